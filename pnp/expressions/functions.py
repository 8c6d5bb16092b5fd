"""Every function that an expression may call."""

import hashlib
import math
import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any

from pnp.art.content import is_icon
from pnp.expressions import colors
from pnp.expressions.values import (
    MAX_LIST,
    Fault,
    Phrase,
    divide,
    equal,
    has,
    is_list,
    joined,
    read_number,
    to_list,
    to_number,
    to_text,
)
from pnp.faces import BLACK, WHITE, Ink
from pnp.text.markup import EMOJI, escape, is_emoji, parse, plain

Functions = Mapping[str, Callable[..., Any]]
# Any other function gives the same in every game, and its calls are compiled once for all.
READ_FILES = ("exists", "aspect", "has_bleed")

_WIDE = ((0x2E80, 0xD7AF), (0xF900, 0xFAFF), (0xFF01, 0xFF60), (0x20000, 0x3FFFF))
_PHOTO = re.compile(r"\.jp|\.(hei[cf]|hif)\b", re.IGNORECASE)


def _numbers(values: tuple[Any, ...]) -> list[float]:
    if len(values) == 1 and is_list(values[0]):
        values = values[0]
    return list(map(to_number, values))


def _range(first: Any, below: Any = None) -> range:
    start, stop = (0, first) if below is None else (first, below)
    numbers = range(int(to_number(start)), math.ceil(to_number(stop)))
    if len(numbers) > MAX_LIST:
        raise Fault("template-limit_range", most=MAX_LIST)
    return numbers


def _unique(values: Any) -> list[Any]:
    return list({to_text(value): value for value in to_list(values) if has(value)}.values())


def _position(values: Any, wanted: Any) -> int | None:
    return next((at for at, value in enumerate(to_list(values)) if equal(value, wanted)), None)


def _length(value: Any) -> int:
    return len(plain(to_text(value)) if isinstance(value, str) else to_list(value))


def _reworded(value: Any, change: Callable[[str], str]) -> Phrase:
    phrase = joined([value])
    return Phrase(change(phrase), phrase.span, phrase.language)


def _recased(value: Any, change: Callable[[str], str]) -> Phrase:
    def spare_paths(markup: str) -> str:
        first, *rest = markup.split("{icon:")
        pieces = (piece.partition("}") for piece in rest)
        return change(first) + "".join(
            f"{{icon:{path}{brace}{change(after)}" for path, brace, after in pieces
        )

    return _reworded(value, spare_paths)


def _initial(markup: str) -> str:
    letters = (letter for letter in EMOJI.sub("", plain(markup)) if letter.isalnum())
    return escape(next(letters, "").upper())


def _letters(value: Any) -> list[Phrase]:
    phrase = joined([value])
    letters: list[str] = []
    for part in parse(phrase):
        letters += [_icon(part.text)] if part.icon else map(escape, part.text)
    return [Phrase(letter, phrase.span, phrase.language) for letter in letters]


def _icon(source: str) -> str:
    return f"{{icon:{source}}}" if source and not is_emoji(source) else source


@cache
def _is_narrow(character: str) -> bool:
    code = ord(character)
    return not any(first <= code <= last for first, last in _WIDE)


@lru_cache(maxsize=256)
def ems(markup: str) -> float:
    return math.fsum(
        1.2 if part.icon else len(part.text) - 0.45 * sum(map(_is_narrow, part.text))
        for part in parse(markup)
    )


def _random(*seeds: Any) -> float:
    digest = hashlib.blake2s(joined(seeds, "\n").encode(), digest_size=4).digest()
    return int.from_bytes(digest) / 2**32


def _modulo(value: Any, by: Any) -> float:
    value, by = to_number(value), to_number(by)
    return float(value - by * math.floor(to_number(divide(value, by))))


def _round(value: Any, digits: Any = 0) -> float:
    scale = 10.0 ** min(9, max(-9, int(to_number(digits))))
    return math.floor(to_number(value) * scale + 0.5) / scale


def functions(
    ink: Ink,
    exists: Callable[[Any], bool],
    aspect: Callable[[Any], float],
    has_bleed: Callable[[Any, float, float], bool] = lambda picture, width, height: False,
) -> Functions:
    return {
        "min": lambda *values: min(_numbers(values) or [0.0]),
        "max": lambda *values: max(_numbers(values) or [0.0]),
        "sum": lambda *values: math.fsum(_numbers(values)),
        "clamp": lambda x, low, high: max(to_number(low), min(to_number(high), to_number(x))),
        "abs": lambda x: abs(to_number(x)),
        "round": _round,
        "floor": lambda x: float(math.floor(to_number(x))),
        "ceil": lambda x: float(math.ceil(to_number(x))),
        "mod": _modulo,
        "sqrt": lambda x: math.sqrt(max(0.0, to_number(x))),
        "sin": lambda degrees: math.sin(math.radians(to_number(degrees))),
        "cos": lambda degrees: math.cos(math.radians(to_number(degrees))),
        "range": _range,
        "len": _length,
        "list": to_list,
        "unique": _unique,
        "position": _position,
        "keys": lambda value: list(value) if isinstance(value, Mapping) else [],
        "join": lambda values, between=None: joined(
            to_list(values), None if between is None else to_text(between)
        ),
        "has": has,
        "number": lambda x: None if isinstance(x, bool) else read_number(x),
        "upper": lambda text: _recased(text, str.upper),
        "lower": lambda text: _recased(text, str.lower),
        "initial": lambda text: _reworded(text, _initial),
        "letters": _letters,
        "ems": lambda value: ems(to_text(value)),
        "icon": lambda path: _reworded(path, _icon),
        "is_emoji": lambda x: isinstance(x, str) and is_emoji(x),
        "is_icon": lambda x: isinstance(x, str) and is_icon(x),
        "exists": exists,
        "aspect": lambda x: aspect(x),
        "has_bleed": lambda x, width, height: has_bleed(x, to_number(width), to_number(height)),
        "is_photo": lambda x: isinstance(x, str) and bool(_PHOTO.search(x)),
        "random": _random,
        "mix": colors.mix,
        "lighten": lambda color, share: colors.mix(color, WHITE, share),
        "darken": lambda color, share: colors.mix(color, BLACK, share),
        "tone": colors.tone,
        "alpha": colors.alpha,
        "readable": lambda ground, color=None: colors.readable(ground, color, ink == "mono"),
        "contrast": colors.contrast,
        "paper": lambda color: color if ink == "full" else WHITE,
        "palette": colors.palette,
        "gradient": colors.gradient,
    }
