"""What every referee offers, whichever game it knows."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal, Protocol

from pnp.playtest.facts import Facts

Strategy = Literal["greedy", "random"]
STRATEGIES: tuple[Strategy, ...] = ("greedy", "random")


@dataclass
class Outcome:
    """The record of one game, filled in as it is played."""

    length: int = 0
    ending: str = ""
    # Places in the order of play, from 0.
    winners: tuple[int, ...] = ()
    # Supplies whose last piece was taken, and those that then had none for a player.
    emptied: set[str] = field(default_factory=set)
    short: set[str] = field(default_factory=set)
    # Cards that took effect, as "deck/card".
    used: set[str] = field(default_factory=set)
    # Points scored, by the deck that gave them.
    points: dict[str, int] = field(default_factory=dict)


class Stage(Protocol):
    """A table laid out for a worked example. Chance does what each move says it does."""

    def play(self, move: Facts) -> None:
        """Plays one turn, or raises Illegal."""

    def state(self) -> Mapping[str, Any]:
        """The table, in the keys of an example's `state`. A tuple's order does not count."""


class Referee(Protocol):
    """One game's rules for one player count and variant. Plain data, so workers can take it."""

    # What a game's length is counted in.
    unit: Literal["turns", "rounds"]
    # The ways in which a game can end.
    endings: tuple[str, ...]
    # The decks and tokens that can run out.
    supplies: tuple[str, ...]
    # The cards that can take effect, as "deck/card".
    cards: tuple[str, ...]

    def play(self, strategy: Strategy, rng: Random) -> Outcome: ...

    def stage(self, start: Facts) -> Stage: ...
