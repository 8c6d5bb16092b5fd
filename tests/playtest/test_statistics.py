from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest
from support.playtests import CLASH, DUCKS, bundled_game, referee

from pnp.playtest.intervals import mean, proportion, rounded_percent
from pnp.playtest.odds import DeckOdds
from pnp.playtest.report import playtest


@pytest.mark.parametrize(
    ("hits", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1), (1, 29, 0.0061, 0.1718)],
)
def test_wilson_intervals(hits, games, low, high):
    assert proportion(hits, games) == pytest.approx((hits / games, low, high), abs=1e-4)


def test_the_interval_of_a_mean():
    # The sample's standard deviation is 2.138.
    assert mean(Counter([2, 4, 4, 4, 5, 5, 7, 9])) == pytest.approx((5, 3.5184, 6.4816), abs=1e-4)
    assert mean(Counter([7])) == (7, 7, 7)


@pytest.mark.parametrize("draws", [1, 3, 5, 7])
def test_odds_equal_a_count_of_all_hands(draws):
    copies = {"a": 1, "b": 2, "c": 4}
    hands = list(combinations(Counter(copies).elements(), draws))
    for card in copies:
        counted = Fraction(sum(card in hand for hand in hands), len(hands))
        assert DeckOdds(None, None, "deck", copies).chance(card, draws) == counted


def test_more_draws_than_cards_find_every_card():
    assert DeckOdds(None, None, "deck", {"a": 1, "b": 1}).chance("a", 5) == 1


def test_the_seed_alone_decides_the_result():
    def run(games=310, **options):
        return playtest(bundled_game(CLASH), players=2, games=games, **options).as_json()["results"]

    heard = []
    assert run(seed=7, jobs=2, progress=heard.append) == run(seed=7, jobs=1)
    assert run(10, seed=7) != run(10, seed=8)
    assert heard == sorted(heard)
    assert (len(heard), heard[-1]) == (8, 1)


def test_a_setup_plays_the_same_alone_or_among_others():
    game = bundled_game(DUCKS)
    assert playtest(game, players=4, games=5).results == playtest(game, games=5).results[2:4]


@pytest.mark.parametrize("id", [DUCKS, CLASH])
def test_a_greedy_player_beats_random_ones(id):
    found, wins = referee(id, 3), 0
    for seed in range(60):
        table, greedy = found.deal("greedy", Random(seed))
        _, careless = found.deal("random", Random(seed))
        if id == CLASH:
            careless.table = table
        turn = 0
        while not table.log.ending:
            table.take_turn(greedy if turn % 3 == 2 else careless)
            turn += 1
        wins += 2 in table.log.winners
    assert proportion(wins, 60).low > 0.45


@pytest.mark.parametrize(
    ("share", "whole", "tenths"),
    [(0, "0", "0.0"), (1e-4, "<1", "<0.1"), (0.996, ">99", "99.6"), (0.9999, ">99", ">99.9")],
)
def test_rounding_makes_nothing_certain_or_impossible(share, whole, tenths):
    assert (rounded_percent(share, 0), rounded_percent(share, 1)) == (whole, tenths)
    assert rounded_percent(1, 0) == "100"
