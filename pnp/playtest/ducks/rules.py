"""The figures that Sitting Ducks is played by."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pnp.playtest.reading import Entry, Reading

EFFECTS = (
    *("aim", "bump", "clear"),
    *("shoot", "quick-shot", "misfire"),
    *("advance", "swap", "to-front", "rearrange", "shuffle"),
    *("hide", "dive", "resurrect"),
)


class Action(NamedTuple):
    effect: str
    # How many markers side by side it places or fires.
    markers: int = 1
    # How far it moves a marker or a duck; negative is left, to the front.
    shift: int = 0


@dataclass(frozen=True)
class Rules:
    seats: tuple[str, ...]
    spaces: int
    markers: int
    hand: int
    actions: Mapping[str, Action]
    action_counts: Mapping[str, int]
    # The duck deck, without the cards that show the players' colours.
    duck_counts: Mapping[str, int]
    # The seat that each duck belongs to. Water is not listed.
    owners: Mapping[str, int]


def read_rules(reading: Reading) -> Rules:
    seats = reading.seats()
    actions = reading.deck("actions", _action)
    duck_counts: dict[str, int] = {}
    owners: dict[str, int] = {}
    for entry, count in reading.cards("ducks"):
        owner = entry.word("owner", reading.setup.game.seats, needed=False)
        if not owner:
            duck_counts[entry.id] = count
        elif owner in seats:
            shows_colour = seats.index(owner) not in owners.values()
            duck_counts[entry.id] = count - shows_colour
            owners[entry.id] = seats.index(owner)
    reading.no_effects_outside("actions")
    swimming = {seat for card, seat in owners.items() if duck_counts[card]}
    if len(seats) < 2:
        raise reading.error("referee-needs_players")
    for index, seat in enumerate(seats):
        if index not in swimming:
            raise reading.error("referee-needs_duck", reading.setup.decks["ducks"].span, seat=seat)
    return Rules(
        seats=seats,
        spaces=len(reading.board("spaces").numbers),
        markers=reading.tokens("aim"),
        hand=reading.value("hand", least=1),
        actions=actions,
        action_counts=reading.counts["actions"],
        duck_counts=duck_counts,
        owners=owners,
    )


def _action(entry: Entry) -> Action:
    effect = entry.effect(EFFECTS)
    if effect in ("aim", "shoot"):
        return Action(effect, markers=entry.number("markers", least=1))
    if effect in ("bump", "swap"):
        sign = -1 if entry.word("direction", ("left", "right")) == "left" else 1
        return Action(effect, shift=sign * entry.number("spaces", 1, least=1))
    return Action(effect)
