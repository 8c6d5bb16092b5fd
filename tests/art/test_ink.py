from io import BytesIO

import pytest
from PIL import Image, ImageDraw
from pytest import approx
from support.art import picture_of, seen, svg
from support.pdf import coverage

from pnp.art import Gallery
from pnp.art.ink import grey
from pnp.faces import Color

WHITE = (255, 255, 255)
FLOOD = '<rect class="sky flood" width="100" height="100" fill="navy"/>'
DISC = '<circle cx="50" cy="50" r="30" fill="{}" stroke="#111" stroke-width="4"/>'
RASTER = '<text x="-50">.</text>'


def is_colourless(image):
    return image.getchannel("R") == image.getchannel("G") == image.getchannel("B")


@pytest.mark.parametrize("extra", ["", RASTER], ids=["vector", "raster"])
def test_floods_give_way_to_their_stand_ins(tmp_path, either_converter, extra):
    source = svg(
        f'{FLOOD}<path class="no-flood" d="M0 50h99" stroke="#000" stroke-width="2"/>{extra}'
    )
    full, low = (seen(picture_of(tmp_path, source, ink=ink)) for ink in ("full", "low"))
    assert full.getpixel((9, 9)) == full.getpixel((50, 50)) == (0, 0, 128)
    assert low.getpixel((9, 9)) == WHITE and max(low.getpixel((50, 50))) < 60


def disc_png():
    image, file = Image.new("RGBA", (300, 300)), BytesIO()
    ImageDraw.Draw(image).ellipse((54, 54, 246, 246), "#06f", "#111", 12)
    image.save(file, "PNG")
    return file.getvalue()


BLEND = '<linearGradient id="g"><stop stop-color="#06f"/><stop offset="1" stop-color="#08f"/>'
BLUE_DISCS = {
    "flat": svg(DISC.format("#06f")),
    "gradient": svg(f"{BLEND}</linearGradient>{DISC.format('url(#g)')}"),
    "group": svg(f'<g opacity=".95">{DISC.format("#06f")}</g>'),
    "pattern": svg(
        '<pattern id="p" width="9" height="9" patternUnits="userSpaceOnUse">'
        f'<rect width="9" height="9" fill="#06f"/></pattern>{DISC.format("url(#p)")}'
    ),
    "raster": svg(DISC.format("#06f") + RASTER),
    "bitmap": disc_png(),
}


@pytest.mark.parametrize("name", BLUE_DISCS)
def test_areas_turn_pale_and_outlines_stay_dark(tmp_path, either_converter, name):
    low, mono = (seen(picture_of(tmp_path, BLUE_DISCS[name], ink=ink)) for ink in ("low", "mono"))
    red, green, blue = low.getpixel((50, 50))
    assert 160 < red < green < blue and blue - red > 60
    assert is_colourless(mono) and 190 < mono.getpixel((50, 50))[0] < 235
    for image in (low, mono):
        assert max(image.getpixel((20, 50))) < 90 and image.getpixel((5, 5)) == WHITE


def test_low_saves_most_of_an_areas_ink(tmp_path):
    for color in ("red", "navy", "gold", "black", "#2a8f99"):
        source = svg(f'<rect x="-9" y="-9" width="120" height="120" fill="{color}"/>')
        images = (seen(picture_of(tmp_path, source, ink=ink)) for ink in ("full", "low"))
        full, low = (coverage(image.crop((9, 9, 90, 90))) for image in images)
        assert 0.1 * full < low < 0.35 * full


@pytest.mark.parametrize("text", "⭐🌙🟡☁🔥🙂🎲")
def test_light_emoji_do_not_vanish(text):
    low, mono = (seen(Gallery(None).picture(text, None, ink=ink)) for ink in ("low", "mono"))
    assert is_colourless(mono)
    assert sum(mono.convert("L").histogram()[:140]) > 100
    assert sum(low.convert("L").histogram()[:190]) > 100


@pytest.mark.parametrize("extra", ["", RASTER], ids=["vector", "raster"])
def test_a_tint_keeps_its_strength(tmp_path, either_converter, extra):
    source = svg(DISC.format("currentcolor") + extra, 'viewBox="0 0 100 100" color="green"')

    def middle(**options):
        return seen(picture_of(tmp_path, source, **options)).getpixel((50, 50))

    assert middle() == (0, 128, 0)
    assert middle(tint=Color(1, 0, 0)) == middle(tint=Color(1, 0, 0), ink="low") == (255, 0, 0)
    assert middle(tint=Color(1, 0, 0), ink="mono") == approx((76, 76, 76), abs=1)
    assert middle(tint=Color(0, 0, 1, 0.5)) == approx((128, 128, 255), abs=2)


def test_grey_keeps_lightness_and_alpha():
    assert grey(Color(1, 1, 0, 0.5)) == approx((0.886, 0.886, 0.886, 0.5))
