"""Each card and ruling of Sitting Ducks. Red is to play unless a test says otherwise."""

from random import Random

import pytest
from support.playtests import DUCKS, Scene, referee

from pnp.playtest.facts import Illegal

POND = ["red", "yellow", "water", "blue", "red", "yellow"]
WATER = ["water"] * 5


def scene(**start):
    return Scene(DUCKS, 3, **{"pond": POND, "turn": "red", **start})


def line(*spaces):
    return [POND[space - 1] if isinstance(space, int) else space for space in spaces]


CARDS = [
    # card, markers before, the rest of the move, then the line, the markers and the shot ducks
    ("take-aim", [], {"space": 3}, POND, (3,), ()),
    ("double-barrel", [1], {"space": 4}, POND, (1, 4, 5), ()),
    ("bump-left", [4], {"space": 4}, POND, (3,), ()),
    ("bump-right", [4], {"space": 4}, POND, (5,), ()),
    ("give-peace-a-chance", [1, 4, 6], {}, POND, (), ()),
    (
        "shoot",
        [2, 5],
        {"space": 2, "reveals": "blue"},
        line(1, 3, 4, 5, 6, "blue"),
        (5,),
        ("yellow",),
    ),
    ("quick-shot", [], {"space": 4, "reveals": "red"}, line(1, 2, 3, 5, 6, "red"), (), ("blue",)),
    (
        "misfire",
        [3, 4],
        {"space": 3, "target": 4, "reveals": "red"},
        line(1, 2, 3, 5, 6, "red"),
        (4,),
        ("blue",),
    ),
    (
        "two-birds",
        [4, 5, 6],
        {"space": 4, "reveals": ["water", "blue"]},
        line(1, 2, 3, 6, "water", "blue"),
        (6,),
        ("red", "blue"),
    ),
    ("line-forward", [1], {"reveals": "blue"}, line(2, 3, 4, 5, 6, "blue"), (1,), ()),
    ("hang-back", [1], {"space": 1}, line(2, 1, 3, 4, 5, 6), (1,), ()),
    ("move-ahead", [5], {"space": 5}, line(1, 2, 3, 5, 4, 6), (5,), ()),
    ("fast-forward", [5], {"space": 5}, line(5, 1, 2, 3, 4, 6), (5,), ()),
    ("disorderly-conduckt", [2], {"order": [3, 4, 6, 2, 1, 5]}, line(3, 4, 6, 2, 1, 5), (2,), ()),
    ("duck-shuffle", [2], {"reveals": [*WATER, "red"]}, [*WATER, "red"], (2,), ()),
    (
        "duck-and-cover",
        [5],
        {"space": 1, "reveals": "blue"},
        line(2, 3, 4, 5, 6, "blue"),
        (5,),
        (),
    ),
    ("bottoms-up", [2], {"space": 2}, POND, (2,), ()),
]


@pytest.mark.parametrize(("card", "aim", "move", "pond", "markers", "shot"), CARDS)
def test_card(card, aim, move, pond, markers, shot):
    after = scene(aim=aim).turn(play=card, **move)
    assert (after["pond"], after["aim"], after["shot"]) == (pond, markers, shot)
    assert after["turn"] == "yellow"


def test_every_card_is_tested():
    assert {row[0] for row in CARDS} | {"resurrection"} == set(referee(DUCKS).rules.actions)


def test_resurrection_puts_a_shot_duck_under_the_deck():
    after = scene(shot=["red", "blue"]).turn(play="resurrection")
    assert after["shot"] == ("blue",)
    assert after.table.ducks.cards[0] == "red"


@pytest.mark.parametrize(
    ("start", "move"),
    [
        ({"aim": [3]}, {"play": "take-aim", "space": 3}),
        ({"aim": [1, 2, 3, 4, 5, 6]}, {"play": "take-aim", "space": 3}),
        ({"aim": [2]}, {"play": "double-barrel", "space": 1}),
        ({"aim": [1]}, {"play": "bump-left", "space": 1}),
        ({"aim": [6]}, {"play": "bump-right", "space": 6}),
        ({"aim": [3, 4]}, {"play": "bump-right", "space": 3}),
        ({}, {"play": "give-peace-a-chance"}),
        ({"aim": [2]}, {"play": "shoot", "space": 4}),
        ({}, {"play": "quick-shot", "space": 3}),
        ({"aim": [2]}, {"play": "misfire", "space": 2, "target": 4}),
        ({"aim": [2, 4]}, {"play": "two-birds", "space": 2}),
        ({}, {"play": "hang-back", "space": 2}),
        ({"turn": "yellow"}, {"play": "hang-back", "space": 6}),
        ({}, {"play": "move-ahead", "space": 1}),
        ({}, {"play": "fast-forward", "space": 1}),
        ({}, {"play": "disorderly-conduckt", "order": [1, 1, 2, 3, 4, 5]}),
        ({"turn": "blue"}, {"play": "duck-and-cover", "space": 4, "target": 3}),
        ({}, {"play": "bottoms-up", "space": 3}),
        ({"diving": [{"space": 2, "player": "blue"}]}, {"play": "bottoms-up", "space": 2}),
        ({"shot": ["blue"]}, {"play": "resurrection"}),
        # One hidden duck a space; a duck that covers another, or dives, cannot hide.
        ({"hidden": [{"space": 2, "duck": "blue"}]}, {"play": "duck-and-cover", "space": 1}),
        ({"hidden": [{"space": 1, "duck": "blue"}]}, {"play": "duck-and-cover", "space": 1}),
        ({"diving": [{"space": 1, "player": "blue"}]}, {"play": "duck-and-cover", "space": 1}),
        # A pair belongs to the top duck's owner.
        ({"hidden": [{"space": 2, "duck": "red"}]}, {"play": "move-ahead", "space": 2}),
    ],
)
def test_forbidden_play(start, move):
    with pytest.raises(Illegal, match=r"cannot be played|cannot reach|every space once"):
        scene(**start).turn(**move)


def test_the_colour_card_never_enters_play():
    assert referee(DUCKS, 3).rules.duck_counts == {"red": 5, "yellow": 5, "blue": 5, "water": 5}


def test_the_owner_of_the_frontmost_duck_starts():
    assert Scene(DUCKS, 3, pond=["water", "water", "blue", "red", "red", "red"])["turn"] == "blue"


def test_the_deal_gives_the_first_turn_to_the_frontmost_duck():
    for seed in range(20):
        table, _ = referee(DUCKS, 4).deal("random", Random(seed))
        front = next(spot.card for spot in table.pond if spot.card != "water")
        assert table.rules.seats[table.seat] == table.rules.seats[table.first] == front
        assert (len(table.pond), [len(hand) for hand in table.hands]) == (6, [3] * 4)


def test_a_card_is_discarded_only_if_none_can_be_played():
    stuck = ["shoot", "shoot", "bump-left"]
    assert "shoot" in scene().turn(discard="shoot", hand=stuck).table.actions.discards
    with pytest.raises(Illegal, match="'shoot' can be played"):
        scene(aim=[1]).turn(discard="bump-left", hand=stuck)


def test_double_barrel_places_one_marker_when_no_two_circles_adjoin():
    assert scene(aim=[2, 4, 6]).turn(play="double-barrel", space=3)["aim"] == (2, 3, 4, 6)


def test_double_barrel_may_use_up_the_markers():
    after = scene(aim=[1, 2, 3, 4]).turn(play="double-barrel", space=5)
    assert (after["aim"], after.table.log.emptied) == ((1, 2, 3, 4, 5, 6), {"aim"})


def test_a_turn_is_recorded_and_its_card_discarded():
    table = scene().turn(play="take-aim", space=1).turn(play="bottoms-up", space=1).table
    assert (table.log.length, table.actions.discards) == (2, ["take-aim"])
    assert table.log.used == {"actions/take-aim", "actions/bottoms-up"}


def test_a_bottoms_up_that_cannot_be_played_is_discarded_unused():
    after = scene(pond=["red", *WATER], diving=[{"space": 1, "player": "blue"}])
    table = after.turn(discard="bottoms-up", hand=["bottoms-up", "shoot", "shoot"]).table
    assert (table.actions.discards, table.log.used) == (["bottoms-up"], set())


def test_the_rearmost_duck_may_hide():
    after = scene(turn="yellow").turn(play="duck-and-cover", space=6, reveals="blue")
    assert after["hidden"] == ({"space": 5, "duck": "yellow"},)


def test_quick_shot_removes_the_marker_above():
    assert scene(aim=[1, 4]).turn(play="quick-shot", space=4, reveals="red")["aim"] == (1,)


@pytest.mark.parametrize(
    ("aim", "move"),
    [(3, {"play": "shoot", "space": 3}), (2, {"play": "misfire", "space": 2, "target": 3})],
)
def test_water_stays_when_hit(aim, move):
    after = scene(aim=[aim]).turn(**move)
    assert (after["pond"], after["aim"], after["shot"]) == (POND, (), ())


def test_a_hidden_duck_takes_over_the_space():
    after = scene().turn(play="duck-and-cover", space=1, reveals="blue")
    assert after["hidden"] == ({"space": 1, "duck": "red"},)
    after.turn(play="quick-shot", space=1)
    assert (after["pond"][0], after["hidden"], after["shot"]) == ("red", (), ("yellow",))


def test_a_duck_may_hide_under_its_own_colour():
    after = scene(pond=["red", "red", *POND[2:]]).turn(
        play="duck-and-cover", space=1, reveals="red"
    )
    assert after["hidden"] == ({"space": 1, "duck": "red"},)


def test_a_duck_may_hide_under_a_diving_one_and_both_are_safe():
    after = scene(diving=[{"space": 2, "player": "blue"}])
    after.turn(play="duck-and-cover", space=1, reveals="blue").turn(play="quick-shot", space=1)
    assert (after["hidden"], after["shot"]) == (({"space": 1, "duck": "red"},), ())


def test_two_birds_hits_only_the_top_duck_of_a_pair():
    after = scene(aim=[1, 2], hidden=[{"space": 2, "duck": "blue"}])
    after.turn(play="two-birds", space=1, reveals="red")
    assert (after["pond"], after["shot"]) == (line("blue", 3, 4, 5, 6, "red"), ("red", "yellow"))


def test_duck_shuffle_parts_pairs_and_discards_bottoms_up():
    after = scene(hidden=[{"space": 2, "duck": "blue"}], diving=[{"space": 2, "player": "blue"}])
    after.turn(play="duck-shuffle", reveals=[*["blue"] * 5, "red"])
    assert (after["hidden"], after["diving"]) == ((), ())
    assert "bottoms-up" in after.table.actions.discards


def test_a_pair_moves_as_one_and_parts_in_the_deck():
    after = scene(hidden=[{"space": 5, "duck": "blue"}]).turn(play="fast-forward", space=5)
    assert after["hidden"] == ({"space": 1, "duck": "blue"},)
    after.turn(play="line-forward", reveals="water")
    assert (after["hidden"], after.table.ducks.cards[:2]) == ((), ["blue", "red"])


@pytest.mark.parametrize(
    "move",
    [
        {"play": "shoot", "space": 4},
        {"play": "quick-shot", "space": 4},
        {"play": "misfire", "space": 3, "target": 4},
        {"play": "two-birds", "space": 3},
    ],
)
def test_bottoms_up_blocks_every_shot(move):
    after = scene(aim=[3, 4]).turn(play="bottoms-up", space=4).turn(**move)
    assert (after["pond"], after["shot"]) == (POND, ())
    assert move["space"] not in after["aim"]


def test_bottoms_up_moves_with_its_duck_until_its_players_next_turn():
    after = scene().turn(play="bottoms-up", space=2).turn(play="move-ahead", space=2)
    after.turn(play="take-aim", space=1)
    assert after["diving"] == ({"space": 1, "player": "red"},)
    after.turn(play="shoot", space=1, reveals="blue")
    assert (after["diving"], after["shot"]) == ((), ("yellow",))
    assert "bottoms-up" in after.table.actions.discards


def test_bottoms_up_is_discarded_when_its_duck_leaves():
    after = scene().turn(play="bottoms-up", space=1).turn(play="line-forward", reveals="blue")
    assert after["diving"] == ()
    assert "bottoms-up" in after.table.actions.discards


def endgame(pond, **alive):
    shot = [duck for duck in ("red", "yellow", "blue") for _ in range(5 - alive.get(duck, 0))]
    return {"pond": pond, "shot": shot}


def test_line_forward_with_an_empty_deck_returns_the_front_card():
    start = endgame(["red", *WATER], red=1, blue=1) | {"hidden": [{"space": 1, "duck": "blue"}]}
    assert scene(**start).turn(play="line-forward", reveals="red")["pond"] == [*WATER, "red"]


def test_the_last_colour_alive_wins_even_from_the_deck():
    after = scene(**endgame(["yellow", *WATER], yellow=1, blue=1)).turn(play="quick-shot", space=1)
    assert after["winners"] == ("blue",)


def test_ducks_in_the_deck_or_in_hiding_keep_a_colour_alive():
    start = endgame(["yellow", "blue", *WATER[1:]], red=1, yellow=1, blue=1)
    after = scene(**start).turn(play="quick-shot", space=1, reveals="water")
    assert after["winners"] == ()
    hiding = scene(**start, hidden=[{"space": 2, "duck": "red"}])
    assert hiding.turn(play="quick-shot", space=1, reveals="water")["winners"] == ()


def test_the_owners_of_the_last_two_ducks_share_the_win():
    start = endgame(["yellow", "blue", *WATER[1:]], yellow=1, blue=1)
    after = scene(**start, aim=[1, 2]).turn(play="two-birds", space=1)
    assert set(after["winners"]) == {"yellow", "blue"}
    assert after.table.log.ending == "shared"


def test_a_player_without_ducks_plays_on_and_can_come_back():
    after = scene(**endgame(["yellow", "blue", *WATER[1:]], yellow=1, blue=1))
    assert after.turn(play="resurrection").table.lives(0) == 1


def test_a_card_put_under_the_deck_is_not_the_next_to_come_up():
    start = scene(pond=["water", "red", *WATER[1:]])
    with pytest.raises(Illegal, match="'water' cannot be on top"):
        start.turn(play="line-forward", reveals="water")
