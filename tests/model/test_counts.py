from math import sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.games import ORCHARD, edited, write_game

import pnp
from pnp.model.read.figures import Figures
from pnp.model.read.reader import Reader
from pnp.model.setup import resolve, split
from pnp.source.yaml_reader import read_yaml

shares = st.lists(st.integers(1, 30), min_size=1, max_size=8)
columns = st.lists(
    st.tuples(st.integers(2, 6), st.integers(0, 4) | st.none(), st.integers(0, 50)),
    min_size=1,
    max_size=5,
    unique_by=lambda column: column[:2],
)


@given(shares, st.integers(0, 60))
def test_shares_use_the_whole_total_and_never_take_a_card_away(weights, spare):
    total = len(weights) + spare
    counts, larger = split(total, weights), split(total + 1, weights)
    assert sum(counts) == total
    assert min(counts) >= 1
    assert all(before <= after for before, after in zip(counts, larger, strict=True))


@given(shares, st.integers(0, 60))
def test_no_card_has_a_better_claim_than_one_that_was_served(weights, spare):
    pairs = list(zip(weights, split(len(weights) + spare, weights), strict=True))
    waiting = max(weight / sqrt(count * (count + 1)) for weight, count in pairs)
    served = [weight / sqrt(count * (count - 1)) for weight, count in pairs if count > 1]
    assert all(waiting <= claim + 1e-9 for claim in served)


def test_a_tie_goes_to_the_earlier_card():
    assert split(4, [1, 1, 1]) == [2, 1, 1]
    assert split(4, [0.1, 0.3]) == split(4, [1, 3]) == [1, 3]


@given(columns)
def test_a_table_is_accepted_exactly_when_it_covers_each_count_once(drawn):
    def key(first, more):
        return f"{first}+" if more is None else f"{first}-{first + more}" if more else str(first)

    text = "{" + ", ".join(f"{key(first, more)}: {figure}" for first, more, figure in drawn) + "}"
    report = []
    node = read_yaml(text.encode(), "table", report)
    table = Figures(Reader(report), range(2, 7)).table(node, "count", is_count=True)
    figures = {
        n: [f for first, more, f in drawn if first <= n and (more is None or n <= first + more)]
        for n in range(2, 7)
    }
    is_sound = all(len(found) == 1 for found in figures.values())
    assert is_sound == (not report)
    if is_sound:
        assert {n: [table.at({}, n)] for n in figures} == figures


def test_a_variant_borrows_a_column_and_adds_extras_outside_the_total(tmp_path):
    setup = resolve(pnp.load(write_game(tmp_path)), variant_id="alone")
    assert setup.values == {"players": 1, "goal": 5, "baskets": 4}
    assert setup.card_counts == {
        "fruit": {"apple": 4, "pear": 2, "plum": 0},
        "pests": {"wasp": 2, "crow": 3},
    }
    assert setup.token_counts == {"basket": 4, "picker": 1}
    assert setup.boards["rows"].grid[1] == ("path", "path", "path")


def test_fixed_counts_come_off_the_total_before_it_is_shared(tmp_path):
    text = edited(ORCHARD, "share: 1}", "share: 1}\n      - {name: Mole, count: 1}")
    counts = resolve(pnp.load(write_game(tmp_path, text)), 4).card_counts["pests"]
    assert counts == {"wasp": 3, "crow": 2, "mole": 1}


@pytest.mark.parametrize("group", ["{total: 3, defaults: {share: 1}}", "{total: 3, share: 1}"])
def test_a_group_shares_its_own_total(tmp_path, group):
    text = f"""
    format: 1
    decks:
      d:
        groups: {{g: {group}}}
        cards: [{{name: A, group: g}}, {{name: B, group: g}}, {{name: C}}]
    """
    counts = resolve(pnp.load(write_game(tmp_path, text))).card_counts["d"]
    assert counts == {"a": 2, "b": 1, "c": 1}


def test_cards_without_ids_take_them_from_their_names(tmp_path):
    text = """
    format: 1
    decks:
      d:
        cards: [{name: Fire Ball!}, {name: fire ball}, {text: x}, {name: 火球}, {id: fire-ball-2}]
    """
    cards = pnp.load(write_game(tmp_path, text)).decks["d"].cards
    assert list(cards) == ["fire-ball", "fire-ball-3", "card-3", "火球", "fire-ball-2"]


@pytest.mark.parametrize(
    ("values", "typed", "copies"),
    [
        ("{gold: 3}", "{Gold}", 3),
        ("{gold: 3}", "{Values.GOLD}", 3),
        ("{gold: 3}", "{Players}", 2),
        ("{gold: 3, Gold: 4}", "{Gold}", 4),
        ("{gold: 3, Gold: 4}", "{GOLD}", None),
    ],
)
def test_a_count_names_a_value_in_another_case_as_a_last_resort(tmp_path, values, typed, copies):
    text = f"""
    format: 1
    players: 2
    values: {values}
    tokens: {{coin: {{count: "{typed}"}}}}
    checks: {{purse: {{rule: each-player, piece: coin, each: "{typed}"}}}}
    """
    folder = write_game(tmp_path, text)
    refused = [found for found in pnp.check(folder) if found.code == "unknown-value"]
    assert len(refused) == (0 if copies else 2)
    if copies:
        assert resolve(pnp.load(folder)).token_counts == {"coin": copies}
