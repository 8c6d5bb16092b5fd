"""A renamed copy plays by its edits, or is told what the referee cannot play."""

from random import Random

import pytest
from support.playtests import CLASH, DUCKS, Scene, edited, referee

from pnp.diagnostics import PnpError
from pnp.playtest.facts import Illegal
from pnp.playtest.report import playtest


def greedy(game, players):
    return playtest(game, players=players, games=20).results[0]


def test_the_target(tmp_path):
    result = greedy(edited(tmp_path, CLASH, ("target: 12", "target: 500")), 2)
    assert (result.shortest, result.longest, result.endings["target"].value) == (16, 16, 0)


def test_the_map(tmp_path):
    game = edited(tmp_path, CLASH, *[("⬛ 💎", "⬛ ⬛")] * 3, ("looks: 3", "looks: 0"))
    assert "treasures" not in greedy(game, 3).points


def test_a_map_with_no_way_out(tmp_path):
    game = edited(tmp_path, CLASH, ("🚶 ⬛", "🚶 ."), ("⬛ 🌀 ⬛ ⛩️", ". 🌀 ⬛ ⛩️"))
    assert greedy(game, 2).endings["shared"].value == 1


def test_costs_rewards_and_card_ids(tmp_path):
    edits = [
        ("threat: 2\n        reward: 3", "threat: 1\n        reward: 7"),
        ("cost: 1", "cost: 4"),
    ]
    edits += [("id: charm", "id: amulet"), ("counter: charm", "counter: amulet")]
    table = Scene(edited(tmp_path, CLASH, *edits), 2, at={"red": "C1", "blue": "E1"})
    table.turn(roll=2, path=["D1", "E1"], draw="granny", respond="pay")
    table.turn(roll=2, path=["F1", "G1"], forge="garlic")
    assert (table["score"]["red"], table["energy"]) == (7, {"red": 3, "blue": 0})
    assert "amulet" in table.table.tools


def test_a_pawn_that_is_sent_away_from_a_portal_cannot_jump(tmp_path):
    haunted = ("      portal:\n", "      portal:\n        draws: {entities: 1}\n")
    with pytest.raises(Illegal, match="'jump: F6' is not allowed"):
        Scene(edited(tmp_path, CLASH, haunted), 2).turn(
            roll=2, path=["B1", "B2"], draw="granny", jump="F6"
        )


def test_a_long_game_is_no_stalemate(tmp_path):
    game = edited(tmp_path, DUCKS, ("flock: 6", "flock: 150"))
    outcome = referee(game, 6).play("random", Random(1))
    assert (outcome.length > 3000, outcome.ending) == (True, "last-flock")


def test_the_size_of_a_flock(tmp_path):
    small = greedy(edited(tmp_path, DUCKS, ("flock: 6", "flock: 2")), 3)
    assert small.length.high < greedy(edited(tmp_path, DUCKS), 3).length.low / 2


def test_a_pond_that_cannot_be_filled(tmp_path):
    game = edited(tmp_path, DUCKS, ("count: 5", "count: 0"), ("spaces: 6", "spaces: 9"))
    for result in playtest(game, players=3, games=40).results:
        assert (result.short["ducks"].value, result.endings["stalled"].value) == (1, 0)


def test_a_game_that_cannot_end_is_a_stalemate(tmp_path):
    harmless = [
        (f"effect: {e}", "effect: advance") for e in ("shoot", "shoot", "quick-shot", "misfire")
    ]
    report = playtest(edited(tmp_path, DUCKS, *harmless), players=3, games=1)
    assert [result.endings["stalled"].value for result in report.results] == [1, 1]


@pytest.mark.parametrize(
    ("id", "old", "new", "code", "words"),
    [
        (DUCKS, "effect: misfire", "effect: misfier", "unknown-effect", "'actions/misfire'"),
        (DUCKS, "        effect: dive\n", "", "unknown-effect", "'actions/bottoms-up' has no"),
        (DUCKS, "count: 5", "count: 5\n        effect: flood", "unknown-effect", "'ducks/water'"),
        (DUCKS, "markers: 2", "markers: 0", "referee-field", "'actions/double-barrel'"),
        (DUCKS, "direction: left", "direction: up", "referee-field", "'direction: up'"),
        (DUCKS, "flock: 6", "flock: 1", "referee-needs", "a duck for 'red'"),
        (DUCKS, "hand: 3", "hand: 2.5", "referee-needs", "'hand' to be a whole number"),
        (DUCKS, "  actions:", "  deeds:", "referee-needs", "the deck 'actions'"),
        (DUCKS, "referee: sitting-ducks", "referee: chess", "unknown-referee", "'chess'"),
        (DUCKS, "referee: sitting-ducks", f"referee: {CLASH}", "referee-needs", "a board"),
        (CLASH, "effect: turbo", "effect: teleport", "unknown-effect", "'treasures/turbo-core'"),
        (CLASH, "effect: rob", "effect: [a, b]", "unknown-effect", "'entities/granny'"),
        (CLASH, "cost: 1", "cost: free", "referee-field", "'tools/garlic' needs 'cost'"),
        (CLASH, "against: yokai", "against: ghost", "referee-field", "'against: ghost'"),
        (CLASH, "to: hazard", "to: moon", "referee-field", "'to: moon'"),
        (CLASH, "draws: {treasures: 1}", "draws: {tools: 1}", "unknown-effect", "'treasure'"),
        (CLASH, "start: true", "start: false", "referee-needs", "a starting cell"),
    ],
)
def test_what_cannot_be_played_is_named(tmp_path, id, old, new, code, words):
    with pytest.raises(PnpError) as raised:
        playtest(edited(tmp_path, id, (old, new)), games=1)
    (fault,) = raised.value.diagnostics
    assert fault.code == code
    assert words in fault.message
    assert fault.span.line
    assert fault.hint
