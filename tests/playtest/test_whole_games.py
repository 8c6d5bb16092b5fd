"""Over thousands of seeded games, no piece is created or lost and every game ends."""

from collections import Counter
from random import Random

import pytest
from support.playtests import CLASH, DUCKS, bundled_game, referee

from pnp.model.setup import all_setups
from pnp.playtest.referee import STRATEGIES


def setups(id):
    return [
        pytest.param(setup, id=f"{setup.players}-{setup.variant_id}")
        for setup in all_setups(bundled_game(id))
    ]


def games(setup, strategy, count):
    """Each game's table after every turn of the first few games, and at the end of all."""
    found = referee(setup.game, setup.players, setup.variant_id)
    for seed in range(count):
        table, player = found.deal(strategy, Random(seed))
        for _ in range(1000):
            table.take_turn(player)
            if seed < 5 or table.log.ending:
                yield table
            if table.log.ending:
                break
        assert table.log.ending in found.endings


def cards(*piles):
    return [card for pile in piles for card in pile.cards + pile.discards]


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("setup", setups(DUCKS))
def test_ducks(setup, strategy):
    printed = {deck: +Counter(setup.card_counts[deck]) for deck in ("ducks", "actions")}
    for table in games(setup, strategy, 125):
        ducks = [*cards(table.ducks), *(seat.id for seat in setup.seats)]
        ducks += [duck for spot in table.pond for duck in (spot.card, spot.hidden) if duck]
        ducks += [duck for shot in table.shot for duck in shot]
        actions = [*cards(table.actions), *(spot.dive[1] for spot in table.pond if spot.dive)]
        actions += [card for hand in table.hands for card in hand]
        assert {"ducks": Counter(ducks), "actions": Counter(actions)} == printed
        assert table.aim <= set(range(6))
        if table.log.ending:
            assert len(table.log.winners) == (2 if table.log.ending == "shared" else 1)
        else:
            assert len(table.pond) == 6
            assert {len(hand) for hand in table.hands} == {3}


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("setup", setups(CLASH))
def test_clash(setup, strategy):
    for table in games(setup, strategy, 85):
        piles = {"energy": [table.energy], "tools": table.tools.values()}
        piles |= {"treasures": [table.treasures], "entities": [table.entities]}
        for deck, drawn_from in piles.items():
            held = [card for hand in table.hands for card in getattr(hand, deck, ())]
            assert Counter(cards(*drawn_from) + held) == Counter(setup.card_counts[deck])
        scores = [hand.score for hand in table.hands]
        assert sum(scores) == sum(table.log.points.values())
        assert max(scores) in setup.boards["score"].numbers
        assert table.log.length <= setup.token_counts["seal"]
        assert not table.log.short & {"skip", "slow", "entities"}
