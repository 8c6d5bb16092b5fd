"""Two simulated players. Neither looks at a hidden card."""

from random import Random

from pnp.playtest.ducks.moves import Move, new_order
from pnp.playtest.ducks.table import Table

# What a duck is worth to the greedy player as a target, and how much more a sure hit counts.
OWN_DUCK, RIVAL_DUCK, HIT = -2, 1, 3


def random_move(rng: Random, table: Table, options: list[list[Move]]) -> Move:
    """Any playable card, played in any legal way."""
    move = rng.choice(rng.choice(options))
    if _rearranges(table, move):
        return move._replace(order=tuple(rng.sample(range(len(table.pond)), len(table.pond))))
    return move


def greedy_move(rng: Random, table: Table, options: list[list[Move]]) -> Move:
    """The move that shoots or endangers most rivals and fewest of its own ducks."""
    by_owner = {None: 0, table.seat: OWN_DUCK}
    worth = [0 if spot.dive else by_owner.get(spot.owner, RIVAL_DUCK) for spot in table.pond]
    worth += [0] * (table.rules.spaces + 1 - len(worth))
    moves = [move for moves in options for move in moves]
    if moves[0].discard or not moves[0].card:
        return rng.choice(moves)
    moves = [_best_order(table, worth, m) if _rearranges(table, m) else m for m in moves]
    return max(moves, key=lambda move: _gain(table, worth, move) + rng.random() / 2)


def _rearranges(table: Table, move: Move) -> bool:
    action = table.rules.actions.get(move.card)
    return action is not None and action.effect == "rearrange" and not move.discard


def _best_order(table: Table, worth: list[int], move: Move) -> Move:
    line = range(len(table.pond))
    ranked = sorted(line, key=worth.__getitem__, reverse=True)
    places = sorted(line, key=lambda space: space not in table.aim)
    return move._replace(order=tuple(card for _, card in sorted(zip(places, ranked, strict=True))))


def _gain(table: Table, worth: list[int], move: Move) -> int:
    action, aim = table.rules.actions[move.card], table.aim

    def change(after: list[int]) -> int:
        return sum(after[space] - worth[space] for space in aim if space < len(after))

    match action.effect, move.target:
        case "aim", _:
            return sum(worth[space] for space in move.spaces)
        case "bump", int(target):
            return worth[target] - worth[move.spaces[0]]
        case "clear" | "shuffle", _:
            return -sum(worth[space] for space in aim)
        case "shoot" | "quick-shot", _:
            return HIT * sum(worth[space] for space in move.spaces)
        case "misfire", int(target):
            return HIT * worth[target] - min(0, worth[move.spaces[0]])
        case "advance", _:
            return change(worth[1:])
        case "swap" | "to-front" | "rearrange", _:
            return change([worth[space] for space in new_order(action, move, len(table.pond))])
        case "hide", _:
            return 1 + change(worth[: move.spaces[0]] + worth[move.spaces[0] + 1 :])
        case "dive", _:
            return -worth[move.spaces[0]] * (move.spaces[0] in aim)
        case _:
            return -HIT * OWN_DUCK
