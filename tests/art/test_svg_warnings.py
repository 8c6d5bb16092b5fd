"""What is on no renderer's list is named; what editors ordinarily write is not."""

import pytest
from support.art import picture_of, seen, svg

from pnp.art.review import review_pictures
from pnp.faces import Box, Face, Image

RECT = '<rect width="50" height="50" {}/>'
UNKNOWN = {
    "<flowRoot>": "<flowRoot><flowRegion><rect/></flowRegion><flowPara>Hi</flowPara></flowRoot>",
    "<foreignObject>": '<foreignObject width="9" height="9">Hi</foreignObject>',
    "<animate>": '<rect><animate attributeName="x" to="9"/></rect>',
    "<meshgradient>": '<meshgradient id="m"/>' + RECT.format('fill="url(#m)"'),
    "non-scaling-stroke": RECT.format('stroke="red" vector-effect="non-scaling-stroke"'),
    "pathLength": RECT.format('stroke="red" stroke-dasharray="1" pathLength="4"'),
    "animation": RECT.format('style="animation:spin 1s"'),
    "calc(": RECT.format('style="width:calc(1px + 2%)"'),
    "circle(": RECT.format('style="clip-path:circle(40%)"'),
    "rotateX": RECT.format('style="transform:rotateX(40deg)"'),
    "plus-lighter": RECT.format('style="mix-blend-mode:plus-lighter"'),
    "from red": RECT.format('fill="rgb(from red b g r)"'),
    "offset-path": RECT.format('style="offset-path:ray(9deg)"'),
    "@supports": "<style>@supports (fill:red){rect{fill:red}}</style>",
    "@media": "<style>@media (min-width:9px){rect{fill:red}}</style>",
}
ORDINARY = (
    '<flowRoot><flowRegion><rect x="50" width="50" height="99"/></flowRegion><flowPara/></flowRoot>'
    '<defs><meshgradient id="unused"/></defs><g style="display:none"><foreignObject/></g>'
    '<rect data-name="A" p-id="1" aria-hidden="true" width="50" height="99" style="color:#000;'
    "font-variant-caps:normal;text-indent:0;line-height:1.25;-inkscape-stroke:none;fill:red;"
    "solid-color:#000;enable-background:accumulate;vector-effect:non-scaling-stroke;marker:none;"
    'overflow:visible;isolation:auto;paint-order:normal;color-interpolation-filters:linearRGB"/>'
)


def findings(picture):
    return review_pictures([Face(9, 9, (Image(picture, Box(0, 0, 9, 9)),))])


@pytest.mark.parametrize("feature", UNKNOWN)
def test_an_unknown_feature_is_named_with_its_line(tmp_path, either_converter, feature):
    for ink in ("full", "full", "low", "mono"):
        (found,) = findings(picture_of(tmp_path, svg("\n" + UNKNOWN[feature]), ink=ink))
        assert (found.severity, found.code, found.line) == ("warning", "svg-feature", 2)
        assert feature in found.message and found.file.endswith("a.svg") and found.hint


def test_what_editors_leave_behind_is_no_finding(tmp_path, either_converter):
    picture = picture_of(tmp_path, svg(ORDINARY))
    assert findings(picture) == []
    assert [seen(picture).getpixel((x, 50)) for x in (25, 75)] == [(255, 0, 0), (255, 255, 255)]


@pytest.mark.parametrize("ink", ["full", "low", "mono"])
def test_css_prints_as_its_plain_spelling_in_every_ink(tmp_path, either_converter, ink):
    css, plain = 'style="fill:var(--c,light-dark(green,red));scale:2"', 'fill="green"'
    one = picture_of(tmp_path, svg(RECT.format(css)), ink=ink)
    other = picture_of(tmp_path, svg(RECT.format(f'{plain} transform="scale(2)"')), ink=ink)
    assert seen(one).tobytes() == seen(other).tobytes()


def test_a_picture_keeps_the_key_that_manifests_hold(tmp_path, either_converter):
    source = (
        '<svg viewBox="0 0 9 9"><style>.a{fill:red}</style>'
        '<rect class="a" width="5" height="5" stroke="blue" opacity=".5"/></svg>'
    )
    key = "9966914bc61119348dc80e25b393c7d84231c36e"
    assert picture_of(tmp_path, source).key == key
