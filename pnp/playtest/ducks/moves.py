"""The ways in which each action card may be played."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pnp.playtest.ducks.rules import Action, Rules


@dataclass(slots=True)
class Spot:
    """What lies on one space of the pond, and moves as one."""

    card: str
    # The seat that owns the top card; None for water.
    owner: int | None
    hidden: str | None = None
    # Who laid which action card on the duck.
    dive: tuple[int, str] | None = None


class Move(NamedTuple):
    """Spaces count from 0 at the front. A move with no card is a pass."""

    card: str = ""
    # The markers that are placed, moved or fired; or else the duck that acts.
    spaces: tuple[int, ...] = ()
    # Where a marker, a shot or a duck goes.
    target: int | None = None
    # For a new order: the space that each card comes from.
    order: tuple[int, ...] = ()
    discard: bool = False


def legal_moves(
    rules: Rules, card: str, seat: int, pond: Sequence[Spot], aim: set[int], has_shot_duck: bool
) -> list[Move]:
    """`rearrange` is listed once, and the player fills in its `order`."""
    action = rules.actions[card]
    line = range(len(pond))
    match action.effect:
        case "aim":
            free = [space for space in line if space not in aim]
            spare = rules.markers - len(aim)
            runs = _runs(free, action.markers) if spare >= action.markers else []
            return [Move(card, run) for run in runs or (_runs(free, 1) if spare else [])]
        case "shoot":
            return [Move(card, run) for run in _runs(sorted(aim), action.markers)]
        case "bump":
            slides = [(space, space + action.shift) for space in sorted(aim)]
            return [Move(card, (a,), b) for a, b in slides if b in line and b not in aim]
        case "misfire":
            return [Move(card, (a,), b) for a in sorted(aim) for b in (a - 1, a + 1) if b in line]
        case "quick-shot" | "dive" as effect:
            ducks = [space for space in line if pond[space].owner is not None]
            return [Move(card, (i,)) for i in ducks if effect != "dive" or not pond[i].dive]
        case "swap" | "to-front" | "hide":
            mine = [space for space in line if pond[space].owner == seat]
            return [Move(card, (a,), b) for a in mine for b in _targets(action, pond, a)]
        case "clear":
            return [Move(card)] if aim else []
        case "resurrect":
            return [Move(card)] if has_shot_duck else []
        case _:
            return [Move(card)]


def new_order(action: Action, move: Move, length: int) -> list[int]:
    """For a card that only reorders the line: the space that each card comes from."""
    if move.target is None:
        return list(move.order)
    order, space = list(range(length)), move.spaces[0]
    if action.effect == "swap":
        order[space], order[move.target] = move.target, space
    else:
        order.insert(move.target, order.pop(space))
    return order


def _targets(action: Action, pond: Sequence[Spot], space: int) -> list[int]:
    """Where the player's own duck on `space` may go."""
    if action.effect == "to-front":
        return [0] if space else []
    if action.effect == "swap":
        return [space + action.shift] if 0 <= space + action.shift < len(pond) else []
    if pond[space].hidden or pond[space].dive:
        return []
    beside = [other for other in (space - 1, space + 1) if 0 <= other < len(pond)]
    return [other for other in beside if pond[other].owner is not None and not pond[other].hidden]


def _runs(spaces: list[int], length: int) -> list[tuple[int, ...]]:
    """Every stretch of `length` neighbours among the sorted `spaces`."""
    return [
        tuple(spaces[index : index + length])
        for index in range(len(spaces) - length + 1)
        if spaces[index + length - 1] - spaces[index] == length - 1
    ]
