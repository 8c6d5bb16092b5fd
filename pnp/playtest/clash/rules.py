"""The figures that DanDaDan Clash is played by."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pnp.messages import message
from pnp.model.game import Board
from pnp.model.setup import plain
from pnp.playtest.clash.town import Town
from pnp.playtest.reading import MAX_FIGURE, Entry, Reading

# Each effect, and the field that says how strong it is.
TOOL_EFFECTS = {
    "ward": None,
    "banish": None,
    "cleanse": None,
    "dowse": "looks",
    "dash": "steps",
    "punch": "power",
}
ENTITY_EFFECTS = {
    "rob": "loses",
    "skip": "turns",
    "discard": "loses",
    "abduct": None,
    "slow": "steps",
}
TREASURE_EFFECTS = {"score": None, "purify": "statuses", "turbo": "steps"}
DRAWN_DECKS = ("energy", "entities", "treasures")


class Tool(NamedTuple):
    effect: str
    amount: int
    cost: int
    # The type of entity that it works on, besides those that name it as their counter.
    against: str


class Entity(NamedTuple):
    effect: str
    amount: int
    type: str | None
    threat: int
    reward: int
    counter: str
    needs_counter: bool
    # The terrain that its victim is sent to.
    to: str


class Treasure(NamedTuple):
    effect: str
    amount: int
    points: int


class Terrain(NamedTuple):
    energy: int
    entities: int
    treasures: int
    forges: int
    cleanses: int
    # Added to the points for an entity that is repelled here.
    bonus: int


@dataclass(frozen=True)
class Rules:
    seats: tuple[str, ...]
    # 0 if everyone plays alone. Otherwise the seats alternate between the teams.
    teams: int
    target: int
    seals: int
    starting_energy: int
    dice: int
    sides: int
    finish_round: bool
    town: Town
    start: int
    terrain: Mapping[str, Terrain]
    tools: Mapping[str, Tool]
    entities: Mapping[str, Entity]
    treasures: Mapping[str, Treasure]
    # Copies by deck and card.
    counts: Mapping[str, Mapping[str, int]]
    # How many "skip" and "slow" tokens the box holds.
    tokens: Mapping[str, int]


def read_rules(reading: Reading) -> Rules:
    board = reading.board("grid")
    town = Town.of(board)
    reading.deck("energy", lambda entry: None)
    # Entities come first, as the tools are checked against their types.
    entities = reading.deck("entities", partial(_entity, board))
    tools = reading.deck("tools", partial(_tool, tuple(reading.setup.decks["entities"].groups)))
    treasures = reading.deck("treasures", _treasure)
    reading.no_effects_outside("tools", "entities", "treasures")
    starts = [id for id, terrain in board.terrain.items() if terrain.fields.get("start") is True]
    start = next((cell for cell, id in enumerate(town.terrain) if id in starts), None)
    if start is None:
        raise reading.error("referee-needs_start", board.span)
    if not reading.tokens("seal"):
        raise reading.error("referee-needs_seal", reading.setup.tokens["seal"].span)
    return Rules(
        seats=reading.seats(),
        teams=reading.value("teams", 0),
        target=reading.value("target", least=1),
        seals=reading.tokens("seal"),
        starting_energy=reading.value("starting_energy"),
        dice=reading.value("dice", least=1),
        sides=reading.value("sides", least=1),
        finish_round=bool(reading.value("finish_round", 0)),
        town=town,
        start=start,
        terrain={id: _terrain(reading, board, id) for id in board.terrain},
        tools=tools,
        entities=entities,
        treasures=treasures,
        counts=reading.counts,
        tokens={id: reading.tokens(id) for id in ("skip", "slow")},
    )


def _effect(entry: Entry, known: Mapping[str, str | None]) -> tuple[str, int]:
    effect = entry.effect(known)
    field = known.get(effect)
    return effect, entry.number(field) if field else 0


def _tool(types: tuple[str, ...], entry: Entry) -> Tool:
    effect, amount = _effect(entry, TOOL_EFFECTS)
    return Tool(effect, amount, entry.number("cost"), entry.word("against", types, needed=False))


def _entity(board: Board, entry: Entry) -> Entity:
    effect, amount = _effect(entry, ENTITY_EFFECTS)
    return Entity(
        effect,
        amount,
        type=entry.group,
        threat=entry.number("threat"),
        reward=entry.number("reward"),
        counter=str(plain(entry.fields.get("counter", ""))),
        needs_counter=entry.flag("needs_counter"),
        to=entry.word("to", board.terrain, needed=effect == "abduct"),
    )


def _treasure(entry: Entry) -> Treasure:
    return Treasure(*_effect(entry, TREASURE_EFFECTS), points=entry.number("points"))


def _terrain(reading: Reading, board: Board, id: str) -> Terrain:
    terrain = board.terrain[id]
    what = message("referee_terrain", name=id)
    entry = Entry(reading.problems, id, what, terrain.fields, terrain.span)
    if "effect" in terrain.fields:
        entry.unknown_effect(message("hint_terrain-effect"))
    for deck in [deck for deck in terrain.draws if deck not in DRAWN_DECKS]:
        entry.fail("unknown-effect_draws", "draws", deck=deck, decks=DRAWN_DECKS)
    energy, entities, treasures = (reading.setup.figure(terrain.draws.get(d)) for d in DRAWN_DECKS)
    cleanses_all = plain(terrain.fields.get("cleanses")) == "all"
    return Terrain(
        energy,
        entities,
        treasures,
        forges=entry.number("forges", 0),
        cleanses=MAX_FIGURE if cleanses_all else entry.number("cleanses", 0),
        bonus=entry.number("bonus", 0),
    )
