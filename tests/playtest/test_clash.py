"""Each card, terrain, variant and ruling of DanDaDan Clash. Red plays first."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from support.playtests import CLASH, Scene, edited, referee

from pnp.playtest.clash.town import walks_in
from pnp.playtest.facts import Illegal

# For each terrain: where to stand, and a walk of two steps that stops on it.
WAYS = {
    "start": ("C1", "B1 A1"),
    "road": ("B1", "C1 D1"),
    "energy": ("A1", "B1 C1"),
    "shop": ("E1", "F1 G1"),
    "hazard": ("C1", "D1 E1"),
    "treasure": ("E1", "F1 F2"),
    "portal": ("A1", "B1 B2"),
    "shrine": ("C1", "D1 D2"),
    "ruin": ("C1", "C2 C3"),
    "beach": ("D2", "D3 D4"),
}
BY_SEAT = ("at", "energy", "tools", "treasures", "statuses", "score")


def scene(players=2, variant=None, game=CLASH, others=None, **red):
    start = {key: {"red": value} if key in BY_SEAT else value for key, value in red.items()}
    for key, seats in (others or {}).items():
        start[key] = start.get(key, {}) | seats
    return Scene(game, players, variant, **start)


def stop_on(terrain, move=None, **start):
    at, path = WAYS[terrain]
    return scene(at=at, **start).turn(roll=2, path=path.split(), **move or {})


def red(after, *keys):
    return tuple(after[key]["red"] for key in keys)


def idle(table):
    """A turn in which nothing happens."""
    here = table["at"][table["turn"]]
    path = {"A1": "A2 B2 B1", "B1": "B2 A2 A1"}[here]
    return table.turn(roll=3, path=path.split())


def test_the_deal():
    table, _ = referee(CLASH, 3).deal("random", Random(1))
    assert [(hand.cell, len(hand.energy), hand.tools) for hand in table.hands] == [(0, 4, [])] * 3
    assert (len(table.energy), len(table.entities), len(table.treasures)) == (16, 14, 10)


# Moving


def test_two_dice_are_rolled():
    _, player = referee(CLASH).deal("random", Random(1))
    rolls = Counter(player.roll() for _ in range(7200))
    ways = {total: 6 - abs(total - 7) for total in range(2, 13)}
    assert rolls == pytest.approx({total: 200 * n for total, n in ways.items()}, rel=0.2)


@pytest.mark.parametrize(
    ("roll", "path", "fault"),
    [
        (4, "B1 C1", "exactly 4 steps, not 2"),
        (2, "B1 C1 D1", "exactly 2 steps, not 3"),
        (2, "B2 C2", "B2 is not next to A1"),
        (4, "B1 B2 A2 A1", "on A1 twice"),
        (5, "B1 B2 C2 C1 B1", "on B1 twice"),
        (13, "B1", "cannot roll 13"),
    ],
)
def test_a_move_is_the_exact_total_with_no_cell_twice(roll, path, fault):
    with pytest.raises(Illegal, match=fault):
        scene().turn(roll=roll, path=path.split())


def test_only_the_last_cell_acts_and_pawns_share_cells():
    after = scene(others={"at": {"blue": "D1"}}).turn(roll=3, path=["B1", "C1", "D1"])
    assert red(after, "at", "energy") == ("D1", 4)


def test_the_stops_on_offer_are_those_of_all_legal_walks():
    town = referee(CLASH).rules.town

    def ends(path, steps):
        if not steps:
            return {path[-1]}
        onward = [cell for cell in town.neighbours[path[-1]] if cell not in path]
        return set().union(*(ends([*path, cell], steps - 1) for cell in onward))

    for start, steps in product((0, 1, 3, 8, 24), range(1, 10)):
        assert set(walks_in(town).stops(start, steps)) == ends([start], steps)


@pytest.mark.parametrize("steps", [12, 13, 14, 15, 16, 22, 27, 28])
def test_a_long_move_reaches_every_other_cell_of_one_colour(steps):
    walks = walks_in(referee(CLASH).rules.town)
    for start in range(49):
        assert walks.stops(start, steps) == [
            c for c in range(49) if c != start and (c - start) % 2 == steps % 2
        ]


# Terrain


@pytest.mark.parametrize(
    ("terrain", "energy"), [("start", 4), ("road", 4), ("energy", 6), ("shrine", 5), ("beach", 5)]
)
def test_energy_from_terrain(terrain, energy):
    assert red(stop_on(terrain), "energy", "score") == (energy, 0)


@pytest.mark.parametrize(("terrain", "left"), [("shrine", 0), ("beach", 1), ("energy", 2)])
def test_statuses_cleared_by_terrain(terrain, left):
    at, path = WAYS[terrain]
    after = scene(at=at, statuses=["slow"] * 3).turn(roll=4, path=path.split())
    assert len(after["statuses"]["red"]) == left


@pytest.mark.parametrize(
    ("tool", "cost"),
    [("charm", 2), ("garlic", 1), ("holy-water", 2), ("pendulum", 3), ("shoes", 2), ("glove", 3)],
)
def test_forging(tool, cost):
    assert red(stop_on("shop", {"forge": tool}), "tools", "energy") == ((tool,), 4 - cost)


@pytest.mark.parametrize(
    ("terrain", "forge", "start"),
    [
        ("road", "garlic", {}),
        ("shop", "glove", {"energy": 2}),
        ("shop", ["garlic", "garlic"], {}),
        ("shop", "garlic", {"tools": ["garlic", "garlic"]}),
    ],
)
def test_forging_needs_a_shop_the_energy_and_a_copy(terrain, forge, start):
    with pytest.raises(Illegal, match=r"'forge: \w+' is not allowed"):
        stop_on(terrain, {"forge": forge}, **start)


def test_forging_may_take_the_last_energy():
    assert red(stop_on("shop", {"forge": "glove"}, energy=3), "tools", "energy") == (("glove",), 0)


def test_a_used_tool_refills_its_empty_pile():
    table = stop_on("hazard", {"draw": "bound-spirit", "respond": "garlic"}, tools=["garlic"] * 2)
    idle(table).turn(roll=2, path=["F1", "G1"], forge="garlic")
    assert red(table, "tools") == (("garlic", "garlic"),)


def test_a_portal_leads_to_its_twin_or_nowhere():
    assert red(stop_on("portal"), "at") == ("B2",)
    assert red(stop_on("portal", {"jump": "F6"}), "at") == ("F6",)
    assert red(scene(at="E1").turn(roll=2, path=["E2", "E3"], jump="B6"), "at") == ("B6",)
    for jump in ("E3", ["F6", "B2"]):
        with pytest.raises(Illegal, match=r"'jump: \w+' is not allowed"):
            stop_on("portal", {"jump": jump})


def test_spent_energy_is_reshuffled():
    table = stop_on("shop", {"forge": "glove"}, energy=16)
    assert table.turn(roll=2, path=["B1", "C1"])["energy"] == {"red": 13, "blue": 6}


def test_an_exhausted_energy_deck_gives_what_it_has():
    table = stop_on("energy", energy=15)
    assert red(table, "energy") == (16,)
    assert table.table.log.short == {"energy"}


def test_entities_are_reshuffled():
    table = scene(at="C1")
    pile = table.table.entities
    pile.cards, pile.discards = [], pile.cards
    assert red(table.turn(roll=2, path=["D1", "E1"], draw="curse", respond="pay"), "energy") == (3,)


# Entities and tools

ANSWERS = {
    # (entity, answer): (energy paid, points)
    ("granny", "pay"): (2, 3),
    ("granny", "charm"): (0, 0),
    ("granny", "glove"): (0, 3),
    ("hiratsuka", "glove"): (2, 4),
    ("bound-spirit", "pay"): (3, 3),
    ("bound-spirit", "garlic"): (0, 3),
    ("bound-spirit", "charm"): (0, 0),
    ("bound-spirit", "glove"): (1, 3),
    ("curse", "pay"): (1, 0),
    ("curse", "holy-water"): (0, 0),
    ("beam", "glove"): (3, 4),
    ("evil-eye", "pay"): (2, 3),
    ("evil-eye", "holy-water"): (0, 0),
    ("evil-eye", "charm"): (0, 0),
    ("evil-eye", "glove"): (0, 3),
}
ENTITIES = ("granny", "hiratsuka", "bound-spirit", "curse", "beam", "evil-eye")
TOOLS = ("charm", "garlic", "holy-water", "pendulum", "shoes", "glove")


@pytest.mark.parametrize(("entity", "answer"), list(product(ENTITIES, ("pay", *TOOLS))))
@pytest.mark.parametrize(("terrain", "bonus"), [("hazard", 0), ("ruin", 1)])
def test_every_answer_to_every_entity(entity, answer, terrain, bonus):
    def play():
        return stop_on(terrain, {"draw": entity, "respond": answer}, tools=list(TOOLS))

    if (entity, answer) not in ANSWERS:
        with pytest.raises(Illegal, match="is not allowed here"):
            play()
        return
    paid, points = ANSWERS[entity, answer]
    left = tuple(tool for tool in TOOLS if tool != answer)
    expected = (4 - paid, points and points + bonus, left, ())
    assert red(play(), "energy", "score", "tools", "statuses") == expected


def test_the_glove_gives_no_discount_against_an_alien():
    with pytest.raises(Illegal, match="is not allowed here"):
        stop_on("hazard", {"draw": "beam", "respond": "glove"}, tools=["glove"], energy=2)


@pytest.mark.parametrize(("energy", "left"), [(5, 3), (1, 0)])
def test_granny_takes_energy_and_sends_home(energy, left):
    after = stop_on("hazard", {"draw": "granny"}, energy=energy)
    assert red(after, "at", "energy", "score") == ("A1", left, 0)


@pytest.mark.parametrize("entity", ["hiratsuka", "bound-spirit"])
def test_a_turn_is_skipped_once(entity):
    table = idle(stop_on("hazard", {"draw": entity}))
    assert red(table, "statuses") == (("skip",),)
    idle(table.turn())
    assert red(table.turn(roll=3, path=["D1", "C1", "B1"]), "at", "statuses") == ("B1", ())


def test_a_skipped_turn_has_no_roll():
    with pytest.raises(Illegal, match="skipped"):
        scene(statuses=["skip"]).turn(roll=2, path=["B1", "C1"])


def test_no_tool_is_used_on_a_skipped_turn():
    with pytest.raises(Illegal, match="'use: holy-water' is not allowed"):
        scene(statuses=["skip", "slow"], tools=["holy-water"]).turn(use="holy-water")


def test_the_curse_takes_nothing_from_an_empty_hand_nor_any_treasure():
    after = stop_on("hazard", {"draw": "curse"}, energy=0, treasures=["shard"])
    assert red(after, "energy", "treasures") == (0, ("shard",))


@pytest.mark.parametrize(("lost", "left"), [("energy", (3, ("shoes",))), ("shoes", (4, ()))])
def test_the_curse_takes_energy_or_a_tool(lost, left):
    after = stop_on("hazard", {"draw": "curse", "lose": lost}, tools=["shoes"])
    assert red(after, "energy", "tools") == left


def test_the_beam_moves_to_another_hazard_which_does_not_act():
    assert red(stop_on("hazard", {"draw": "beam", "land": "D6"}), "at", "energy") == ("D6", 4)
    for cell in ("E1", "C3"):
        with pytest.raises(Illegal, match="is not allowed here"):
            stop_on("hazard", {"draw": "beam", "land": cell})


def test_the_beam_takes_a_pawn_from_the_ruin_to_any_hazard():
    assert red(stop_on("ruin", {"draw": "beam", "land": "E1"}), "at", "score") == ("E1", 0)


def test_the_evil_eye_shortens_one_move():
    table = idle(stop_on("hazard", {"draw": "evil-eye"})).turn(roll=3, path=["D1"])
    assert red(table, "at", "statuses") == ("D1", ())


def test_a_move_of_zero_does_not_set_off_the_cell_again():
    assert red(scene(at="C1", statuses=["slow"]).turn(roll=2), "at", "energy") == ("C1", 4)


def test_a_core_and_shoes_and_a_slow_token_add_up():
    table = scene(treasures=["turbo-core"], tools=["shoes"], statuses=["slow"])
    assert red(table.turn(roll=3, dash="shoes", path=["B1", "C1", "D1", "E1", "F1"]), "at") == (
        "F1",
    )


def test_holy_water_clears_every_status():
    table = scene(statuses=["slow"] * 3, tools=["holy-water"]).turn(roll=2, use="holy-water")
    assert red(table, "statuses") == ((),)


def test_holy_water_clears_a_status_just_taken():
    after = stop_on("hazard", {"draw": "hiratsuka", "use": "holy-water"}, tools=["holy-water"])
    assert red(after, "statuses", "tools", "score") == ((), (), 0)


def test_shoes_add_three_steps_to_one_move():
    path = ["B1", "C1", "D1", "E1", "F1"]
    after = scene(tools=["shoes"]).turn(roll=2, dash="shoes", path=path)
    assert red(after, "at", "tools") == ("F1", ())
    with pytest.raises(Illegal, match="'dash: shoes' is not allowed"):
        scene(tools=["shoes"] * 2).turn(roll=2, dash=["shoes"] * 2, path=path)


def test_the_pendulum_scores_one_of_three_and_keeps_the_others_in_order():
    seen = ["shard", "golden-ball", "crystal"]
    move = {"forge": "pendulum", "use": "pendulum", "draw": seen, "keep": "golden-ball"}
    after = stop_on("shop", move)
    assert red(after, "score", "treasures", "tools") == (5, ("golden-ball",), ())
    assert after.table.treasures.cards[-2:] == ["crystal", "shard"]


def test_the_pendulum_looks_at_what_is_left_and_needs_a_treasure():
    taken = ["golden-ball", "scroll", "turbo-core", "crystal", *["shard"] * 3]
    start = {"tools": ["pendulum"], "others": {"treasures": {"blue": taken}}}
    after = stop_on("road", {"use": "pendulum", "draw": "crystal"}, **start)
    assert (red(after, "score"), after.table.log.short) == ((3,), set())
    taken.append("crystal")
    with pytest.raises(Illegal, match="would do nothing"):
        stop_on("road", {"use": "pendulum"}, **start)


# Treasures


@pytest.mark.parametrize(
    ("treasure", "points"),
    [("golden-ball", 5), ("crystal", 3), ("scroll", 4), ("shard", 2), ("turbo-core", 3)],
)
def test_a_treasure_scores_at_once_and_wins_nothing_by_itself(treasure, points):
    after = stop_on("treasure", {"draw": treasure})
    assert (red(after, "score"), after["winners"]) == ((points,), ())


@pytest.mark.parametrize(("purify", "left"), [("blue", ()), ([], ("skip",))])
def test_the_scroll_may_clear_anyones_status(purify, left):
    move, others = {"draw": "scroll", "purify": purify}, {"statuses": {"blue": ["skip"]}}
    assert stop_on("treasure", move, others=others)["statuses"]["blue"] == left


@pytest.mark.parametrize("cores", [1, 2])
def test_turbo_cores_add_one_step_and_do_not_stack(cores):
    after = scene(4, treasures=["turbo-core"] * cores).turn(roll=2, path=["B1", "C1", "D1"])
    assert red(after, "at") == ("D1",)


def test_an_empty_treasure_deck_gives_nothing():
    all_eight = ["golden-ball", "scroll", "turbo-core", *["crystal"] * 2, *["shard"] * 3]
    after = stop_on("treasure", others={"treasures": {"blue": all_eight}})
    assert red(after, "score", "treasures") == (0, ())


# The end


@pytest.mark.parametrize(
    ("players", "variant", "target"), [(2, None, 12), (2, "duel", 10), (1, "solo", 12)]
)
def test_reaching_the_target_wins_at_once(players, variant, target):
    def winners(score):
        start = {"players": players, "variant": variant, "score": score}
        return stop_on("treasure", {"draw": "crystal"}, **start)["winners"]

    assert (winners(target - 4), winners(target - 3)) == ((), ("red",))


def test_one_seal_goes_after_each_full_round():
    table = idle(scene())
    assert table["seals_spent"] == 0
    assert idle(table)["seals_spent"] == 1


@pytest.mark.parametrize(
    ("score", "treasures", "winners"),
    [(7, [], ("red",)), (6, [], ("blue",)), (6, ["shard"], ("red", "blue"))],
)
def test_the_last_seal_goes_by_score_then_treasure_points(score, treasures, winners):
    others = {"score": {"blue": 6}, "treasures": {"blue": ["shard"]}}
    table = scene(score=score, treasures=treasures, others=others, seals_spent=15)
    assert idle(table)["winners"] == ()
    assert idle(table)["winners"] == winners


def test_the_house_rule_needs_no_more_than_the_target(tmp_path):
    game = edited(tmp_path, CLASH, ("finish_round: 0", "finish_round: 1"))
    table = idle(scene(game=game, score=12))
    assert table["winners"] == ()
    assert (idle(table)["winners"], table.table.log.ending) == (("red",), "target")


def test_the_house_rule_finishes_the_round(tmp_path):
    game = edited(tmp_path, CLASH, ("finish_round: 0", "finish_round: 1"))
    others = {"score": {"blue": 11}, "at": {"blue": "E1"}}
    table = stop_on("treasure", {"draw": "shard"}, game=game, score=10, others=others)
    assert table.turn(roll=2, path=["F1", "F2"], draw="shard")["winners"] == ("blue",)


# Variants


def test_duel_closes_one_pair_of_portals():
    assert red(stop_on("portal", {"jump": "F6"}, variant="duel"), "at") == ("F6",)
    with pytest.raises(Illegal, match="did not stop on a portal"):
        scene(2, "duel", at="E1").turn(roll=2, path=["E2", "E3"], jump="B6")


def test_a_team_wins_with_twenty_points_together():
    def winners(mate):
        start = {"players": 5, "variant": "teams", "score": 13, "others": {"score": mate}}
        return stop_on("treasure", {"draw": "shard"}, **start)["winners"]

    assert winners({"green": 4, "blue": 9}) == ()
    assert winners({"green": 4, "purple": 1}) == ("red", "green", "purple")


def test_when_the_seals_run_out_teams_compare_their_totals():
    others = {"score": {"blue": 5, "yellow": 5}}
    table = scene(4, "teams", score=9, others=others, seals_spent=19, turn="yellow")
    assert idle(table)["winners"] == ("blue", "yellow")


def test_mates_pass_energy_in_time_for_a_fight():
    move = {"draw": "granny", "respond": "pay", "borrow": ["green", "green"]}
    after = stop_on("hazard", move, players=4, variant="teams", energy=0)
    assert (after["energy"]["green"], red(after, "energy", "score")) == (2, (0, 3))
    assert stop_on("road", {"give": "green"}, players=4, variant="teams")["energy"]["green"] == 5


def test_mates_pass_energy_in_time_for_the_shop():
    move = {"forge": "garlic", "borrow": "green"}
    after = stop_on("shop", move, players=4, variant="teams", energy=0)
    assert (after["energy"]["green"], red(after, "energy", "tools")) == (3, (0, ("garlic",)))


@pytest.mark.parametrize(
    ("variant", "lender"), [("teams", "blue"), ("teams", "red"), (None, "green")]
)
def test_nobody_else_passes_energy(variant, lender):
    with pytest.raises(Illegal, match="no team-mate"):
        stop_on("road", {"borrow": lender}, players=4, variant=variant)


def test_a_portal_may_lead_to_a_mate_whose_cell_does_not_act():
    start = {"players": 4, "variant": "teams", "others": {"at": {"green": "G7", "blue": "A7"}}}
    assert red(stop_on("portal", {"jump": "G7"}, **start), "at", "energy") == ("G7", 4)
    with pytest.raises(Illegal, match="is not allowed here"):
        stop_on("portal", {"jump": "A7"}, **start)


def test_hard_has_a_poorer_shard_more_entities_and_fewer_seals():
    table = stop_on("treasure", {"draw": "shard"}, variant="hard", seals_spent=10)
    assert red(table, "score") == (1,)
    assert [table.table.entities.cards.count(id) for id in ("evil-eye", "beam")] == [4, 3]
    assert idle(table)["winners"] == ("red",)


def test_solo_is_lost_when_the_twentieth_seal_goes():
    table = idle(scene(1, "solo", score=11, seals_spent=18))
    assert table.table.log.ending == ""
    assert (idle(table)["winners"], table.table.log.ending) == ((), "seals")


# What the report is made from


def test_cards_that_take_effect_are_recorded():
    fight = stop_on("hazard", {"draw": "granny", "respond": "charm"}, tools=["charm", "shoes"])
    assert fight.table.log.used == {"entities/granny", "tools/charm"}
    assert fight.table.entities.discards == ["granny"]
    assert stop_on("treasure", {"draw": "shard"}).table.log.used == {"treasures/shard"}


@pytest.mark.parametrize(("energy", "short"), [(3, {"tools"}), (2, set())])
def test_a_sold_out_tool_is_short_only_for_one_who_could_pay(energy, short):
    assert stop_on("shop", energy=energy, tools=["glove"] * 2).table.log.short == short


@pytest.mark.parametrize(
    ("held", "emptied", "short"), [(0, set(), set()), (1, {"skip"}, set()), (2, {"skip"}, {"skip"})]
)
def test_tokens_that_run_out_are_recorded(held, emptied, short):
    others = {"statuses": {"blue": ["skip"] * held}}
    log = stop_on("hazard", {"draw": "hiratsuka"}, others=others).table.log
    assert (log.emptied, log.short) == (emptied, short)


def test_a_look_at_the_last_treasures_does_not_empty_the_deck():
    taken = ["golden-ball", "scroll", "turbo-core", *["shard"] * 3]
    move = {"use": "pendulum", "draw": ["crystal"] * 2}
    after = stop_on("road", move, tools=["pendulum"], others={"treasures": {"blue": taken}})
    assert (red(after, "score"), after.table.log.emptied) == ((3,), set())
