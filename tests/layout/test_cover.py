"""The booklet's cover."""

import pytest
from support.drawing import lay_out, runs

from pnp.expressions.colors import contrast
from pnp.kit import Kit
from pnp.model.read.load import read_game
from pnp.model.setup import resolve


@pytest.mark.parametrize(("color", "foot"), [("#b86e00", "#814d00"), ("#ffe040", "#b39d2d")])
def test_credits_can_be_read_on_the_darker_foot(tmp_path, color, foot):
    game = f"about: {{color: '{color}', credits: Ann, art: 🦆}}\ntokens: {{t: {{name: A}}}}"
    maker, *_ = lay_out(tmp_path, game)
    kit = Kit(resolve(read_game(tmp_path)), "en")
    cover = maker.part("booklet", "cover", 148, 210, {**kit.scope, "title": "Test"})
    assert contrast(runs(cover)[-1].color, foot) >= 3
