"""The bundled pictures ship converted. `python scripts/convert_art.py` mends what fails here."""

import pytest
from PIL import ImageChops
from support.art import picture_of, seen

from pnp import bundled
from pnp.art import svg, svg_convert
from pnp.art.content import Drawing
from pnp.faces import Color

FILES = [*bundled.GAMES.rglob("*.svg"), *bundled.TEMPLATES.rglob("*.svg")]
FILES.sort(key=lambda file: (-file.stat().st_size, file))
# The smallest of each folder, and of those that take a tint: all of them take too long.
SAMPLES = {(file.parent, b"currentColor" in file.read_bytes()): file for file in FILES}
SMALL = [file for file in SAMPLES.values() if file.stat().st_size < 12_000]


def test_every_bundled_picture_is_shipped_and_no_other():
    names = {svg.shipped_file(f.read_bytes(), full_ink=ink) for f in FILES for ink in (True, False)}
    assert set(svg.SHIPPED.iterdir()) == names


@pytest.mark.parametrize("options", [{}, {"tint": Color(1, 0, 0)}, {"ink": "low"}], ids=str)
def test_what_is_shipped_is_what_would_be_converted(tmp_path, monkeypatch, options):
    if "ink" in options:
        try:
            import cairosvg  # noqa: F401
        except OSError:
            pytest.skip("the Cairo library is not installed")
    with monkeypatch.context() as patch:
        patch.delattr(svg_convert, "convert")
        copies = [picture_of(tmp_path, file.read_bytes(), **options) for file in SMALL]
    monkeypatch.setattr(svg, "SHIPPED", tmp_path)
    assert len(copies) > 10
    for file, shipped in zip(SMALL, copies, strict=True):
        fresh = picture_of(tmp_path, file.read_bytes(), **options)
        assert fresh.key == shipped.key and isinstance(fresh.content, Drawing), file
        # Other versions of zlib and Cairo write other bytes.
        if fresh.content != shipped.content:
            apart = ImageChops.difference(seen(fresh), seen(shipped))
            assert apart.convert("L").getextrema()[1] < 24, file


def test_an_edited_picture_is_converted_afresh(tmp_path):
    cover = b'<rect x="-9999" y="-9999" width="99999" height="99999" fill="#f00"/></svg>'
    edited = FILES[-1].read_bytes().replace(b"</svg>", cover)
    assert seen(picture_of(tmp_path, edited)).getpixel((50, 50)) == (255, 0, 0)
