"""The booklet's cover, and its pictures of pieces."""

import pytest
from support.drawing import lay_out, runs
from support.games import write_game

from pnp.expressions.colors import contrast
from pnp.kit import Kit
from pnp.kit.rulebook import rulebook_blocks
from pnp.model.read.load import read_game
from pnp.model.setup import resolve


@pytest.mark.parametrize(("color", "foot"), [("#b86e00", "#814d00"), ("#ffe040", "#b39d2d")])
def test_credits_can_be_read_on_the_darker_foot(tmp_path, color, foot):
    game = f"about: {{color: '{color}', credits: Ann, art: 🦆}}\ntokens: {{t: {{name: A}}}}"
    maker, *_ = lay_out(tmp_path, game)
    kit = Kit(resolve(read_game(tmp_path)), "en")
    cover = maker.part("booklet", "cover", 148, 210, {**kit.scope, "title": "Test"})
    assert contrast(runs(cover)[-1].color, foot) >= 3


@pytest.mark.parametrize(("theme", "part"), [("none", None), ("modern", "standing")])
def test_a_themed_booklet_lists_a_pawn_by_one_side(tmp_path, theme, part):
    yaml = f"format: 1\ntheme: {theme}\ntokens: {{p: {{shape: stand}}}}"
    game = read_game(write_game(tmp_path, yaml, {"rules/en.md": "{list:components}\n"}))
    (tiles,) = rulebook_blocks(Kit(resolve(game), "en"))
    assert tiles.entries[0]["front"].part == part
