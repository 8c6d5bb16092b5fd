import gzip
import os
import subprocess
import sys
from base64 import b64encode
from io import BytesIO

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter
from pytest import approx
from support.art import picture_of, printed, seen, svg

from pnp import bundled
from pnp.art import Gallery, svg_plan
from pnp.diagnostics import PnpError, Span
from pnp.source.folder import Folder

RED, WHITE = (255, 0, 0), (255, 255, 255)
LEFT_HALF = '<rect width="50" height="100" fill="red"/>'
STOPS = '<stop offset=".2" stop-color="red"/><stop offset="80%" stop-color="blue" {}/>'
DRAWINGS = {
    "shapes": '<rect x="5" y="5" width="40" height="30" rx="12" fill="teal"/>'
    '<circle cx="70" cy="20" r="15"/><ellipse cx="25" cy="60" rx="20" ry="9" fill="#f80"/>'
    '<polygon points="55,45 95,45 75,80" fill="rgb(0,90,200)"/>'
    '<path d="M5 95q20-35 40 0t40-9a9 9 0 0 1 9 9z" fill="green"/>',
    "strokes": '<g fill="none" stroke="navy" stroke-width="8"><polyline points="9,40 30,9 50,40"/>'
    '<line x1="9" y1="60" x2="90" y2="60" stroke-dasharray="12 8"/>'
    '<path d="M20 85h20" stroke-linecap="round"/>'
    '<circle r="10" transform="translate(75 25) scale(1 2) skewX(20)"/></g>',
    "holes": '<path fill-rule="evenodd" d="M9 9h80v80H9zM30 30h40v40H30z"/>',
    "opacity": '<g opacity=".5"><rect width="60" height="40"/><rect x="30" width="60" height="40"/>'
    '</g><rect x="20" y="60" width="50" height="25" stroke="red" stroke-width="16" opacity=".5"/>',
    "use": '<defs><rect id="r" width="30" height="30"/></defs><use href="#r" fill="red" x="9"/>'
    '<use xlink:href="#r" y="40" opacity=".3" transform="rotate(-20 50 50)"/><use href="#gone"/>',
    "clip": '<clipPath id="c"><circle cx="30" cy="30" r="25"/></clipPath>'
    '<g clip-path="url(#c)" transform="translate(20 20)"><rect width="40" height="99"/></g>',
    "clip by use": '<defs><circle id="s" cx="60" cy="40" r="30"/></defs><clipPath id="c">'
    '<use xlink:href="#s" style="overflow:visible"/><rect y="80" width="30" height="9"/></clipPath>'
    '<rect width="70" height="99" style="clip-path:url(#c)"/>',
    "gradient": f'<linearGradient id="g" x2="0" y2="1">{STOPS.format("")}</linearGradient>'
    '<rect x="20" y="30" width="60" height="60" fill="url(#g)"/>',
    "fade": f"""<linearGradient id="s">{STOPS.format('stop-opacity="0"')}</linearGradient>"""
    '<radialGradient id="g" href="#s" gradientUnits="userSpaceOnUse" cx="40" cy="60" r="40"/>'
    f'{LEFT_HALF}<rect width="100" height="100" fill="url(#g)"/>',
    "classes": '<style>.a,.b{fill:red}.b{fill:blue}</style><rect class="a" width="50" height="50"/>'
    '<rect class="b" fill="green" y="50" width="50" height="50"/>'
    '<rect class="b" style="fill:gold" x="50" width="50" height="50"/>'
    '<g style="display:none"><rect width="100" height="100"/></g>',
}
EFFECTS = {
    "filter": '<filter id="f"><feGaussianBlur stdDeviation="6"/></filter>'
    '<rect x="20" y="20" width="60" height="60" filter="url(#f)"/>',
    "mask": '<mask id="m"><circle cx="50" cy="50" r="30" fill="#888"/></mask>'
    '<rect width="100" height="100" style="mask:url(#m)"/>',
    "paint order": '<circle cx="50" cy="50" r="30" fill="red" stroke="blue" stroke-width="20"'
    ' paint-order="stroke"/>',
    "modern colours": '<rect width="50" height="99" fill="hsl(120,100%,30%)"/>'
    '<rect x="50" width="50" height="99" fill="#ff000080"/>',
}


def differences(picture, source):
    """Pixels, away from edges, in which the print differs from resvg's drawing of the source."""
    png = resvg_py.svg_to_bytes(source, width=100, background="#fff", skip_system_fonts=True)
    apart = ImageChops.difference(seen(picture), Image.open(BytesIO(bytes(png))).convert("RGB"))
    return sum(apart.filter(ImageFilter.MinFilter(3)).convert("L").histogram()[8:])


def png(color):
    file = BytesIO()
    Image.new("RGB", (4, 4), color).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize("converter", ["plain", "cairo"])
@pytest.mark.parametrize("name", DRAWINGS)
def test_plain_drawings_are_right_and_stay_vector(tmp_path, monkeypatch, converter, name):
    monkeypatch.setattr(svg_plan, "_CONVERTERS", {converter: svg_plan._CONVERTERS[converter]})
    picture = picture_of(tmp_path, svg(DRAWINGS[name]))
    assert differences(picture, svg(DRAWINGS[name])) == 0
    assert printed(picture).objects("/Image") == []


@pytest.mark.parametrize("name", EFFECTS)
def test_effects_are_drawn_at_print_resolution(tmp_path, name):
    picture = picture_of(tmp_path, svg(EFFECTS[name]))
    assert differences(picture, svg(EFFECTS[name])) == 0
    assert printed(picture).objects("/Image")[0]["/Width"] >= 300


@pytest.mark.parametrize(
    "tile",
    [
        'width="2" height="2" patternUnits="userSpaceOnUse" patternTransform="scale(20)"',
        'width=".4" height=".4" viewBox="0 0 2 2"',
    ],
)
def test_patterns_repeat(tmp_path, either_converter, tile):
    source = svg(
        f'<pattern id="p" {tile}><circle cx=".7" cy=".7" r=".6" fill="red"/></pattern>'
        '<rect width="100" height="100" fill="url(#p)"/>'
    )
    assert differences(picture_of(tmp_path, source), source) == 0


def test_without_cairo_the_rest_goes_to_resvg(tmp_path, without_cairo):
    source = svg('<style>rect{fill:red}</style><rect width="50%" height="100%"/>')
    assert differences(picture_of(tmp_path, source), source) == 0


def test_a_faded_shape_of_one_paint_needs_no_transparency_group(tmp_path):
    source = svg(
        '<rect width="60" height="60" opacity=".5" fill-opacity=".5"/>'
        '<path d="M0 50h99" fill="none" stroke="red" stroke-width="40" opacity=".4"/>'
    )
    picture = picture_of(tmp_path, source)
    assert differences(picture, source) == 0
    assert "/XObject" not in picture.content.form["/Resources"]


def test_a_plain_drawing_loads_no_library(tmp_path):
    picture_of(tmp_path, svg('<circle r="9" fill="#f80" stroke="none"/><path d="M0 0h9v9z"/>'))
    program = (
        "import pathlib, sys; from pnp.art import Gallery; from pnp.source.folder import Folder;"
        "Gallery(Folder(pathlib.Path(sys.argv[1]))).picture('a.svg', None); print(*sys.modules)"
    )
    cold = os.environ | {"PNP_CACHE_DIR": str(tmp_path / "cold")}
    loaded = subprocess.check_output([sys.executable, "-c", program, tmp_path], env=cold, text=True)
    libraries = {"PIL", "cairosvg", "coloraide", "cssselect2", "fontTools", "pypdf", "tinycss2"}
    assert "pnp.art.plain_svg" in loaded and not libraries.intersection(loaded.split())


@pytest.mark.parametrize("text", ["MMM", "鴨骨头"])
def test_text_prints_in_bundled_fonts(tmp_path, text):
    source = svg(f'<text y="60" font-size="30" font-family="Nonesuch">{text}</text>')
    left, top, right, bottom = ImageChops.invert(seen(picture_of(tmp_path, source))).getbbox()
    assert right - left > 70 and 18 < bottom - top < 34


ILLUSTRATOR = """<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
  <!ENTITY ns_svg "http://www.w3.org/2000/svg">
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
]>
<svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" x="0px" y="0px" width="200px" height="100px"
  style="enable-background:new 0 0 200 100;" xml:space="preserve">
<style type="text/css"><![CDATA[ .st0{fill:#FF0000;} ]]></style>
<switch><foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef/></foreignObject>
<g i:extraneous="self" id="caf\xe9"><rect class="st0" width="100" height="100"/></g></switch>
<i:pgf>eJzt</i:pgf></svg>""".encode("latin-1")
INKSCAPE = svg(
    '<sodipodi:namedview pagecolor="#000"/><metadata><x/></metadata><defs><filter id="unused"/>'
    '</defs><a href="home.html"><rect style="fill:#ff0000;paint-order:normal;stroke:none"'
    ' x="-10" y="5" width="20" height="20"/></a>',
    'width="40mm" height="20mm" viewBox="-10 5 40 20" xmlns:sodipodi="urn:sodipodi"',
)
WIDE = svg('<rect width="96" height="96" fill="red"/>', 'width="2in" height="25.4mm"')


@pytest.mark.parametrize(
    "file",
    [
        ILLUSTRATOR,
        INKSCAPE,
        WIDE,
        gzip.compress(WIDE.encode()),
        WIDE.encode("utf-16"),
        WIDE.encode("utf-8-sig"),
        f'<?xml version="1.0" encoding="GBK"?><!-- 鸭 -->{WIDE}'.encode("gbk"),
        '<svg viewBox="0,0,2,1"><rect width="1" height="1" fill="red"/></svg>',
    ],
    ids=["Illustrator", "Inkscape", "units", "gzip", "UTF-16", "BOM", "GBK", "no namespace"],
)
def test_files_as_programs_save_them(tmp_path, either_converter, file):
    picture = picture_of(tmp_path, file)
    assert picture.width / picture.height == approx(2)
    assert [seen(picture).getpixel((x, 95)) for x in (45, 55)] == [RED, WHITE]


def test_an_embedded_picture_prints(tmp_path):
    link = f"data:image/png;base64,{b64encode(png('red')).decode()}"
    picture = picture_of(tmp_path, svg(f'<image width="99" height="99" xlink:href="{link}"/>'))
    assert seen(picture).getpixel((50, 50)) == RED


def test_a_linked_picture_is_read_afresh(tmp_path):
    source = svg('<image width="99" height="99" href="../my%20photo.png"/>')
    for color in (RED, (0, 0, 255)):
        (tmp_path / "my photo.png").write_bytes(png(color))
        assert seen(picture_of(tmp_path, source, "art/a.svg")).getpixel((50, 50)) == color


def refusal(folder, content):
    with pytest.raises(PnpError) as caught:
        picture_of(folder, content)
    (found,) = caught.value.diagnostics
    assert found.span.file.endswith("a.svg") and found.hint
    return found.code


def test_nothing_outside_the_folder_is_read(tmp_path):
    game, private = tmp_path / "game", tmp_path / "private.png"
    private.write_bytes(png("red"))
    inner = b64encode(svg(f'<image href="{private}"/>').encode()).decode()
    assert refusal(game, svg('<image href="../private.png"/>')) == "outside-folder"
    for body in (
        f'<image href="{private}"/>',
        f'<image xlink:href=" {private.as_uri()}"/>',
        f'<filter><feImage href="{private}"/></filter>',
        f'<image href="data:image/svg+xml;base64,{inner}"/>',
        '<use href="other.svg#a"/>',
        '<rect fill="url(other.svg#a)"/>',
        '<style>@import "other.css";</style>',
        "<style>@font-face{src:URL( 'font.ttf')}</style>",
    ):
        assert refusal(game, svg(body)) == "svg-link"
    entity = f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{private.as_uri()}">]>'
    assert refusal(game, entity + svg("<text>&e;</text>")) == "svg-entity"


def doubling(levels):
    uses = (f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(levels))
    return svg('<g id="g0"/>' + "".join(uses))


BAD_FILES = {
    "nested entities": ('<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]><svg/>', "svg-entity"),
    "long entity": (f'<!DOCTYPE s [<!ENTITY a "{"x" * 9999}">]>{svg("&a;" * 9999)}', "svg-entity"),
    "doubling": (doubling(30), "too-large"),
    "deep": (svg("<g>" * 2000 + "</g>" * 2000), "too-large"),
    "long chain": (
        svg("".join(f'<use id="u{n}" href="#u{n + 1}"/>' for n in range(2000))),
        "too-large",
    ),
    "links to itself": (svg('<image href="a.svg"/>'), "too-large"),
    "loop": (svg('<g id="a"><use href="#a"/></g>'), "bad-picture"),
    "cut short": (svg(LEFT_HALF)[:-9], "bad-picture"),
    "web page": ("<html/>", "bad-picture"),
    "no size": (svg(LEFT_HALF, 'width="100%"'), "bad-picture"),
    "bad gzip": (b"\x1f\x8bnonsense and more", "bad-picture"),
    "bad data": (svg('<image href="data:private.png"/>'), "bad-picture"),
    "missing link": (svg('<image href="gone.png"/>'), "missing-file"),
    "missing glyph": (svg("<text>\u0e01</text>"), "missing-glyph"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_bad_files_are_explained(tmp_path, name):
    content, code = BAD_FILES[name]
    assert refusal(tmp_path, content) == code


def test_a_gzip_that_unpacks_to_too_much_is_refused(tmp_path):
    assert refusal(tmp_path, gzip.compress(b" " * 70_000_000, 1)) == "too-large"


def test_pictures_are_found_in_the_folder_then_art_then_the_bundled_ones(tmp_path, monkeypatch):
    monkeypatch.setattr(bundled, "TEMPLATES", tmp_path / "bundled")
    for width, name in enumerate(["bundled/x.svg", "game/art/x.svg", "game/x.svg"], 1):
        picture_of(tmp_path, svg("", f'viewBox="0 0 {width} 1"'), name)
        assert Gallery(Folder(tmp_path / "game")).picture("x.svg", None).width == width


def test_a_missing_picture_is_reported_where_it_is_named(tmp_path):
    picture_of(tmp_path, svg(""), "art/spear.svg")
    with pytest.raises(PnpError) as caught:
        Gallery(Folder(tmp_path)).picture("spaer.svg", Span("game.yaml", 7))
    (found,) = caught.value.diagnostics
    assert (found.code, found.span.line) == ("missing-file", 7)
    assert "art/spear.svg" in found.hint
