"""What each renderer is known to draw as a browser does. Nothing else is taken on trust.

A list maps an element, an attribute or a way of combining them to a pattern for its values.
It describes an SVG whose CSS is worked out. tests/art/test_svg_browser.py draws every entry.
"""

import re
from functools import cache

from pnp.art.path_data import NUMBER
from pnp.art.plain_geometry import TRANSFORMS
from pnp.art.svg_color import OPAQUE, SHEER

Features = dict[str, str]

_ANY = ".*"
_PIXELS = rf"{NUMBER}(?:px)?"
_LENGTH = rf"{NUMBER}(?:px|pt|pc|mm|cm|in|%)?"
_FONT_LENGTH = rf"{_LENGTH}|{NUMBER}e[mx]"
_LINK = r"url\(#[^)]*\)"
_COLOR = rf"{OPAQUE}|(?!transparent|context)[a-zA-Z]+"
_UNITS = "userSpaceOnUse|objectBoundingBox"
_BLENDS = (
    "normal|multiply|screen|overlay|darken|lighten|color-dodge|color-burn|hard-light|soft-light"
    "|difference|exclusion|hue|saturation|color|luminosity"
)
_SIZES = "x y width height rx ry cx cy r x1 y1 x2 y2 fx fy stroke-width stroke-dashoffset"

# Ways of combining elements.
OVERLAPPING_CLIPS = "overlapping shapes in a clip"
CLIPPED_CLIP = "a clip within a clip"
GRADIENT_ON_CURVE = "a gradient that is fitted to a curve"
PERCENTAGES = "lengths in per cent"


def _each(names: str, values: str = _ANY) -> Features:
    return dict.fromkeys(names.split(), values)


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


def _several(value: str) -> str:
    return rf"(?:{value})(?:[\s,]+(?:{value}))*[\s,]*"


def _wider(base: Features, *more: Features) -> Features:
    wider = dict(base)
    for name, values in (entry for part in more for entry in part.items()):
        wider[name] = f"{wider[name]}|{values}" if name in wider else values
    return wider


_VECTOR = _wider(
    _each("<g> <a> <use> <path> <rect> <circle> <ellipse> <line> <polyline> <polygon>"),
    _each("<clipPath> <linearGradient> <radialGradient> <stop> d points href"),
    _each(_SIZES, rf"{_PIXELS}|{NUMBER}%"),
    _each("fill stroke color stop-color", _COLOR),
    _each("opacity fill-opacity stroke-opacity stop-opacity stroke-miterlimit", NUMBER),
    _each("transform gradientTransform", TRANSFORMS),
    _each("filter mask marker marker-start marker-mid marker-end vector-effect", "none"),
    {
        "fill": _LINK,
        "fill-rule": "nonzero|evenodd",
        "stroke-linecap": "butt|round|square",
        "stroke-linejoin": "miter|round|bevel",
        "stroke-dasharray": f"none|{_several(_PIXELS)}",
        "clip-path": f"none|{_LINK}",
        "clip-rule": "nonzero",
        "clipPathUnits": "userSpaceOnUse",
        "gradientUnits": _UNITS,
        "spreadMethod": "pad",
        "offset": f"{NUMBER}%?",
        "fr": "0%?",
        "display": "[a-z-]+",
        "visibility": "visible|hidden",
        "paint-order": "normal|(?:markers )?fill(?: markers| stroke)*|markers",
        "mix-blend-mode": "normal",
        "isolation": "auto|isolate",
        "color-interpolation": "auto|sRGB|srgb",
    },
)
# pnp's own converter.
PLAIN = _wider(_VECTOR, {"fr": f"{NUMBER}%?", "visibility": "collapse", GRADIENT_ON_CURVE: _ANY})
# CairoSVG, where its library is installed.
CAIRO = _wider(
    _VECTOR,
    _each("<pattern> <symbol> <svg> <switch> viewBox"),
    _each(_SIZES, _LENGTH),
    _each("fill stroke stop-color color", SHEER),
    _each("patternUnits", _UNITS),
    {
        PERCENTAGES: _ANY,
        "stroke": _LINK,
        "stroke-dasharray": _several(_LENGTH),
        "patternTransform": TRANSFORMS,
        "patternContentUnits": "userSpaceOnUse",
        "preserveAspectRatio": r"none|x(?:Min|Mid|Max)Y(?:Min|Mid|Max)(?:\s+meet)?",
        "spreadMethod": "reflect",
        "overflow": "visible|auto|hidden|scroll",
        "requiredFeatures": _ANY,
    },
)
_FILTER_PARTS = (
    "<feBlend> <feColorMatrix> <feComponentTransfer> <feFuncR> <feFuncG> <feFuncB> <feFuncA>"
    " <feComposite> <feDropShadow> <feFlood> <feGaussianBlur> <feMerge> <feMergeNode>"
    " <feMorphology> <feOffset> <feTurbulence> <feImage> <feTile> <feConvolveMatrix>"
)
_FILTER_FUNCTION = (
    r"(?:blur|brightness|contrast|drop-shadow|grayscale|hue-rotate|invert|opacity|saturate|sepia)"
    r"\((?:[^()]|rgba?\([^()]*\))*\)"
)
_INPUT = "(?!(?:Background(?:Image|Alpha)|(?:Fill|Stroke)Paint)$).*"
# resvg.
RESVG = _wider(
    CAIRO,
    PLAIN,
    _each(f"<image> <mask> <marker> <filter> {_FILTER_PARTS} <text> <tspan> <textPath>"),
    _each(f"{_SIZES} refX refY markerWidth markerHeight startOffset textLength", _FONT_LENGTH),
    _each("x y dx dy stroke-dasharray", _several(_FONT_LENGTH)),
    _each("fill stroke color stop-color", "#[0-9a-f]{8}"),
    _each("flood-color", f"{_COLOR}|{SHEER}|#[0-9a-f]{{8}}"),
    _each("fill stroke", "context-fill|context-stroke"),
    _each("filter mask marker marker-start marker-mid marker-end", _LINK),
    _each("clipPathUnits patternContentUnits maskUnits maskContentUnits filterUnits", _UNITS),
    _each("primitiveUnits", _UNITS),
    _each("in in2", _INPUT),
    _each("letter-spacing word-spacing", f"normal|{_FONT_LENGTH}"),
    _each("font font-family font-weight font-style systemLanguage requiredExtensions"),
    {
        OVERLAPPING_CLIPS: _ANY,
        CLIPPED_CLIP: _ANY,
        "clip-rule": "evenodd",
        "spreadMethod": "repeat",
        "preserveAspectRatio": r"x(?:Min|Mid|Max)Y(?:Min|Mid|Max)\s+slice",
        "paint-order": _several("fill|stroke|markers"),
        "mix-blend-mode": _BLENDS,
        "mode": _BLENDS,
        "filter": _several(_FILTER_FUNCTION),
        "flood-opacity": NUMBER,
        "color-interpolation-filters": "auto|sRGB|srgb|linearRGB|linearrgb",
        "mask-type": "luminance|alpha",
        "markerUnits": "strokeWidth|userSpaceOnUse",
        "orient": rf"auto|auto-start-reverse|{NUMBER}(?:deg)?",
        "font-size": f"{_FONT_LENGTH}|(?:xx?-)?(?:small|large)r?|smaller|medium",
        "font-kerning": "auto|normal|none",
        "text-anchor": "start|middle|end",
        "text-decoration": "none",
        "dominant-baseline": "auto|alphabetic|middle|central|hanging|text-(?:before|after)-edge",
        "alignment-baseline": "auto|baseline|alphabetic|middle|central|hanging",
        "baseline-shift": f"baseline|sub|super|{_FONT_LENGTH}",
        "writing-mode": "lr|lr-tb|horizontal-tb|tb|tb-rl|vertical-rl",
        "direction": "ltr",
        "text-transform": "none",
        "font-variant": "normal",
    },
)

DRAWN_WHEN_NAMED = _names(
    "defs symbol clipPath mask marker filter pattern linearGradient radialGradient view"
    " meshgradient meshGradient hatch solidColor solidcolor"
)
# Properties that matter to some elements only, though editors write them on all.
TEXT_PROPERTIES = _names(
    "font font-family font-weight font-style font-size font-kerning font-variant text-anchor"
    " text-decoration dominant-baseline alignment-baseline baseline-shift writing-mode"
    " direction text-transform letter-spacing word-spacing"
)
FILTER_PROPERTIES = frozenset(
    {"flood-color", "flood-opacity", "lighting-color", "color-interpolation-filters"}
)
# The inherited properties, and how each begins.
INITIAL = {
    "color": "black",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "visibility": "visible",
}
# These steer how a renderer samples or spaces, and go to it unchecked.
_HINTS = frozenset(
    {"shape-rendering", "image-rendering", "text-rendering", "font-stretch", "unicode-bidi"}
)
_PROPERTIES = _names(
    "opacity stop-color stop-opacity filter mask mask-type marker marker-start marker-mid"
    " marker-end vector-effect clip-path clip-rule display overflow paint-order mix-blend-mode"
    " isolation color-interpolation"
).union(INITIAL, TEXT_PROPERTIES, FILTER_PROPERTIES, _HINTS)
# The other attributes of SVG that change a drawing. Browsers pass over names outside SVG.
_OTHER_ATTRIBUTES = frozenset({"pathLength", "clip", "side", "path"})
_IDLE = re.compile(
    r"-(?:inkscape|moz|ms|o)-.*|(?:-webkit-)?(?:transition|user-select|tap-highlight|animation-"
    r"(?!name)|font-smoothing|backface-visibility|box-sizing).*|solid-.*|enable-background|cursor"
    r"|pointer-events|touch-action|will-change|color-(?:rendering|profile|scheme)|line-height"
    r"|text-(?:align.*|indent|orientation|decoration-(?:color|style))|block-progression|kerning"
    r"|white-space.*|shape-(?:padding|margin|inside|subtract)|inline-size|glyph-orientation-.*"
    r"|font-(?:variant-.*|feature-settings|variation-settings|size-adjust|optical-sizing)"
    r"|(?:margin|padding|flex|min-|max-|overflow-|align-|justify-|outline|background-(?!image)).*"
    r"|vertical-align|position|top|left|right|bottom|float|z-index|aspect-ratio|buffered-rendering"
    r"|(?:-webkit-)?transform-style|stop|word-(?:wrap|break)"
)


def is_property(name: str) -> bool:
    return name in _PROPERTIES


def is_idle(name: str, value: str) -> bool:
    """Whether a CSS property that is on no list leaves the drawing as it is."""
    return value.lower() in ("none", "normal", "auto", "initial", "unset", "0") or bool(
        _IDLE.fullmatch(name)
    )


def is_drawn(attribute: str) -> bool:
    return attribute in RESVG or attribute in _OTHER_ATTRIBUTES


def covers(features: Features, name: str, value: str) -> bool:
    return name in features and _pattern(features[name]).fullmatch(value) is not None


@cache
def _pattern(values: str) -> re.Pattern[str]:
    return re.compile(values, re.DOTALL)
