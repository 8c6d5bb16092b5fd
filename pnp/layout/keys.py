"""Every key of the template language, and how its value is read."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from pnp.diagnostics import suggest
from pnp.expressions.colors import Blend, optional_color, to_color
from pnp.expressions.values import Fault, is_list, span_of, to_list, to_number, to_text, wrong_value
from pnp.expressions.variables import SHORT_SIDE
from pnp.messages import message

# As a width or height: whatever the content needs.
AUTO = float("-inf")
_MAX_LENGTH = 100_000


class Key(NamedTuple):
    """A `string` is typed as it is, with expressions in braces; `convert` checks the result."""

    form: Literal["expression", "string", "structure"]
    convert: Callable[[Any], Any] = lambda value: value
    # The name of which a percentage is taken.
    whole: str | None = None
    in_points: bool = False


def _between(low: float, high: float) -> Callable[[Any], float | None]:
    def convert(value: Any) -> float | None:
        if value is None:
            return None
        number = to_number(value)
        if not low <= number <= high:
            raise wrong_value(round(number, 3), message("wanted_between", low=low, high=high))
        return number

    return convert


_length = _between(-_MAX_LENGTH, _MAX_LENGTH)
_thickness = _between(0, 1000)


def _sides(value: Any) -> tuple[float, ...]:
    """Top, right, bottom, left."""
    sides = tuple(_length(side) or 0.0 for side in (value if is_list(value) else [value]))
    if len(sides) not in (1, 2, 4):
        raise Fault("template-value_sides", count=len(sides))
    return sides * (4 // len(sides))


def _dash(value: Any) -> tuple[float, ...]:
    lengths = tuple(_thickness(length) or 0.0 for length in to_list(value))
    return lengths if sum(lengths) >= 0.05 else ()


def _view(value: Any) -> tuple[float, ...]:
    if not is_list(value) or len(value) != 2:
        raise Fault("template-value_view")
    return tuple(_between(0.001, _MAX_LENGTH)(side) or 1.0 for side in value)


def _word(*choices: str) -> Key:
    def convert(value: Any) -> str | None:
        word = str(value).lower() if isinstance(value, bool) else to_text(value)
        if word in choices:
            return str(word)
        if word in ("", "none", "false"):
            return None
        raise Fault("template-value_choice", span_of(value), suggest(word, choices), word=word)

    return Key("string", convert)


def _source(value: Any) -> str | None:
    if isinstance(value, str) or not value:
        return value or None
    raise wrong_value(value, message("wanted_picture"))


ACROSS_KEYS = ("x", "right", "width", "center_x")
DOWN_KEYS = ("y", "bottom", "height", "center_y")
_ACROSS = Key("expression", _length, "width")
_FLAG = Key("expression", bool)
_FILL = Key("string", lambda value: value if isinstance(value, Blend) else optional_color(value))

KEYS: Mapping[str, Key] = {
    **dict.fromkeys(ACROSS_KEYS, _ACROSS),
    **dict.fromkeys(DOWN_KEYS, Key("expression", _length, "height")),
    **dict.fromkeys(("inset", "padding"), Key("expression", _sides, "width")),
    **dict.fromkeys(("rect", "ellipse", "polygon", "star", "path", "fill"), _FILL),
    **dict.fromkeys(
        ("line", "stroke", "tint", "icon_tint", "outline"), Key("string", optional_color)
    ),
    **dict.fromkeys(("group", "row", "column", "part", "style", "let", "as"), Key("structure")),
    **dict.fromkeys(("bold", "italic", "shared", "bilingual", "optional"), _FLAG),
    **dict.fromkeys(("bleed", "clip", "cut", "wrap", "if"), _FLAG),
    **dict.fromkeys(("stroke_width", "outline_width", "grow"), Key("expression", _thickness)),
    **dict.fromkeys(("repeat", "piece"), Key("expression")),
    **dict.fromkeys(("size", "min_size"), Key("expression", _between(1, 2000), in_points=True)),
    "color": Key("string", lambda value: to_color(value) if value else None),
    "text": Key("string", to_text),
    "picture": Key("string", _source),
    "font": Key("string", lambda value: str(to_text(value)) or None),
    "d": Key("string", lambda value: str(to_text(value))),
    "view": Key("expression", _view),
    "dash": Key("expression", _dash),
    "radius": Key("expression", _length, SHORT_SIDE),
    "gap": _ACROSS,
    "rotate": Key("expression", to_number),
    "scale": Key("expression", _between(0, 1000)),
    "opacity": Key("expression", _between(0, 1)),
    "inner": Key("expression", _between(0.01, 10)),
    "sides": Key("expression", _between(3, 360)),
    "points": Key("expression", _between(2, 360)),
    "max_lines": Key("expression", _between(1, 1000)),
    "line_height": Key("expression", _between(0.5, 10)),
    "tracking": Key("expression", _between(-0.5, 10)),
    "align": _word("left", "center", "right", "justify"),
    "valign": _word("top", "middle", "bottom"),
    "fit": _word("contain", "cover", "stretch", "finished"),
    "trim": Key("expression", _between(0, 100)),
    "flip": _word("horizontal", "vertical", "both"),
    "flood": _word("true", "outline"),
}

PLACE_KEYS = (*ACROSS_KEYS, *DOWN_KEYS, "inset", "grow")
COMMON_KEYS = (
    *PLACE_KEYS,
    *("rotate", "scale", "flip", "style", "repeat", "as", "let", "if", "bleed", "flood"),
)
TEXT_STYLE_KEYS = (
    *("font", "size", "bold", "italic", "color", "align"),
    *("line_height", "tracking", "outline", "outline_width"),
)
FITTING_KEYS = ("min_size", "valign", "max_lines", "shared", "bilingual", "optional")
_STROKE = ("stroke", "stroke_width", "dash")
_SHAPE = (*_STROKE, "cut")
_PANEL = (*_STROKE, "fill", "radius", "padding")
_FLOW = (*_PANEL, "clip", "gap", "align", "valign")
# Each kind of element, with the keys that it takes beside the common ones.
ELEMENTS: Mapping[str, tuple[str, ...]] = {
    "rect": (*_SHAPE, "radius"),
    "ellipse": _SHAPE,
    "polygon": (*_SHAPE, "sides"),
    "star": (*_SHAPE, "points", "inner"),
    "path": (*_SHAPE, "d", "view"),
    "line": ("stroke_width", "dash"),
    "text": (*_PANEL, *TEXT_STYLE_KEYS, *FITTING_KEYS),
    "picture": ("fit", "align", "valign", "tint", "icon_tint", "opacity", "radius", "trim"),
    "piece": (*_STROKE, "align", "valign", "radius"),
    "group": (*_PANEL, "clip"),
    "part": (*_PANEL, "clip"),
    "row": (*_FLOW, "wrap"),
    "column": _FLOW,
}
TOP_KEYS = ("format", "extends", "fonts", "let", "styles", "parts", "draw", "frame")
FRAME_SIDES = ("left", "top", "right", "bottom")
