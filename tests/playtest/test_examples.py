import pytest
from support.playtests import CLASH, DUCKS, Scene, bundled_game, edited

from pnp.playtest.examples import replay_examples
from pnp.playtest.facts import Illegal

# The example in the original rules of DanDaDan Clash, as nearly as it can be written down.
ORIGINAL = """\
examples:
  original:
    players: 3
    steps:
      seven-to-the-right:
        move: {player: red, dice: [4, 3], roll: 7, path: [B1, C1, D1, E1, F1, G1, H1]}
        state: {energy: {red: 6}}
      garlic-and-glove:
        move:
          player: blue
          dice: [5, 2]
          roll: 7
          path: [A2, B2, B1, C1, C2, D2, D1]
          draw: bound-spirit
          respond: garlic
          forge: glove
      golden-ball:
        move: {player: green, dice: [6, 6], roll: 12, draw: golden-ball, jump: F6}
"""


def faults(folder, id, *edits):
    return list(replay_examples(edited(folder, id, *edits)))


@pytest.mark.parametrize("id", [DUCKS, CLASH])
def test_the_booklets_examples_are_legal(id):
    assert bundled_game(id).examples
    assert list(replay_examples(bundled_game(id))) == []


def test_the_original_example_is_rejected_at_its_first_step(tmp_path):
    (fault,) = faults(tmp_path, CLASH, ("examples:\n", ORIGINAL))
    assert (fault.severity, fault.code) == ("error", "illegal-example")
    assert fault.message == (
        "Step 'seven-to-the-right' of example 'original' is illegal: H1 is not on the map."
    )
    assert "G1, H1]" in fault.span.excerpt


@pytest.mark.parametrize(
    ("roll", "path", "move", "fault"),
    [
        (7, "A2 B2 B1 C1 C2 D2 D1", {"draw": "bound-spirit"}, "no such card is drawn"),
        (4, "B1 C1 D1 E1", {"draw": "bound-spirit", "respond": "garlic"}, "not allowed here"),
        (4, "B1 C1 D1 E1", {"draw": "curse", "forge": "glove"}, "nothing can be forged"),
        (12, "B1 C1 D1 E1 F1 G1 G2 G3 G4 G5 G6 G7", {"draw": "golden-ball"}, "no such card"),
        (6, "B1 C1 D1 E1 F1 F2", {"draw": "golden-ball", "jump": "F6"}, "not stop on a portal"),
    ],
)
def test_so_is_each_of_its_later_slips(roll, path, move, fault):
    with pytest.raises(Illegal, match=fault):
        Scene(CLASH, 3).turn(roll=roll, path=path.split(), **move)


@pytest.mark.parametrize(
    ("id", "old", "new", "code", "words"),
    [
        (CLASH, "blue: 4, green: 5}", "blue: 4, green: 6}", "example-state", "be 5, not 6"),
        (CLASH, "seals_spent: 2", "seals_spnet: 2", "example-state", "no 'seals_spnet'"),
        (CLASH, "dice: [3, 1]", "dice: [3, 2]", "illegal-example", "add up to 4"),
        (CLASH, "{player: red, dice", "{player: blue, dice", "illegal-example", "turn of 'red'"),
        (CLASH, "forge: garlic", "forge: garlick", "illegal-example", "cannot be 'garlick'"),
        (CLASH, "roll: 4,", "roll: [4],", "illegal-example", "whole number"),
        (CLASH, "at: {red: A1,", "at: {red: Z9,", "illegal-example", "The start of"),
        (CLASH, "{red: 4, blue: 4, green: 4}", "lots", "illegal-example", "set of keys"),
        (CLASH, "{red: 4, blue", "{red: 999999999999, blue", "illegal-example", "that much"),
        (CLASH, "draw: golden-ball}", "use: []}", "illegal-example", "does not say which"),
        (DUCKS, "play: shoot, space: 3", "play: shoot, space: 4", "illegal-example", "on space 4"),
        (DUCKS, "reveals: [yellow]", "reveals: [yellow, red]", "illegal-example", "no gap"),
        (DUCKS, "shot: [blue]", "shot: [red]", "example-state", "[blue], not [red]"),
        (DUCKS, "pond: [water, red,", "pond: [red,", "illegal-example", "6 spaces"),
        (DUCKS, "hidden: []", "hidden: [{space: 9}]", "illegal-example", "'duck' is missing"),
        (DUCKS, "aim: []", "aim: {a: b}", "illegal-example", "whole number"),
        (DUCKS, "play: shoot,", "play: shoot, order: [2, 1],", "illegal-example", "not rearrange"),
        (DUCKS, "play: shoot,", "play: shoot, discard: shoot,", "illegal-example", "not both"),
        (CLASH, "score: {red: 0,", "score: {red: 12,", "illegal-example", "already over"),
    ],
)
def test_a_slip_is_reported_at_its_line(tmp_path, id, old, new, code, words):
    (fault,) = faults(tmp_path, id, (old, new))
    assert (fault.severity, fault.code) == ("error", code)
    assert words in fault.message
    assert new in fault.span.excerpt
    assert fault.hint


@pytest.mark.parametrize(
    ("start", "fault"),
    [
        ({"hidden": [{"space": 1, "duck": "blue"}] * 2}, "only one hidden duck"),
        ({"diving": [{"space": 1, "player": seat} for seat in ("red", "blue")]}, "one dive"),
        ({"diving": [{"space": space, "player": "blue"} for space in (1, 2)]}, "one dive"),
        ({"shot": ["blue", "yellow"] * 5}, "already over"),
    ],
)
def test_an_example_cannot_start_from_an_impossible_pond(start, fault):
    with pytest.raises(Illegal, match=fault):
        Scene(DUCKS, 3, pond=["red"] * 2 + ["water"] * 4, **start)


@pytest.mark.parametrize(
    ("id", "old", "card"), [(DUCKS, "effect: aim", "take-aim"), (CLASH, "effect: rob", "granny")]
)
def test_an_example_says_which_card_cannot_be_played(tmp_path, id, old, card):
    warning, fault = faults(tmp_path, id, (old, "effect: zap"))
    assert (warning.code, fault.severity) == ("unknown-effect", "error")
    assert f"cannot be checked: the referee cannot play '{card}'" in fault.message


def test_a_changed_rule_makes_the_example_wrong(tmp_path):
    (fault,) = faults(tmp_path, CLASH, ("points: 5", "points: 6"))
    assert "'score.green' would be 6, not 5" in fault.message


@pytest.mark.parametrize(
    ("id", "old", "new"),
    [
        (DUCKS, "flock: 6", "flock: 4"),
        (DUCKS, "count: 11", "count: 1"),
        (DUCKS, "hand: 3", "hand: 5"),
        (CLASH, "count: {2: 20, 3: 28,", "count: {2: 20, 3: 14,"),
        (CLASH, "count: {2: 2, 3: 2,", "count: {2: 1, 3: 1,"),
        (CLASH, "seals: {2: 16, 3: 18,", "seals: {2: 16, 3: 5,"),
        (CLASH, "starting_energy: 4", "starting_energy: 2"),
    ],
)
def test_a_changed_count_leaves_the_example_legal(tmp_path, id, old, new):
    assert faults(tmp_path, id, (old, new)) == []


def test_a_new_card_is_only_a_warning(tmp_path):
    new_card = "      - {id: decoy, name: 假鴨子, group: move}\n      - id: take-aim"
    (fault,) = faults(tmp_path, DUCKS, ("      - id: take-aim", new_card))
    assert (fault.severity, fault.code) == ("warning", "unknown-effect")
    assert "actions/decoy" in fault.message


def test_without_a_referee_nothing_is_replayed(tmp_path):
    assert faults(tmp_path, DUCKS, ("referee: sitting-ducks", ""), ("aim: [3]", "aim: [4]")) == []
