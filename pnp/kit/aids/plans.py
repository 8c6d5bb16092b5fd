"""What the plans of mats, pads and dice share."""

from collections.abc import Mapping
from math import ceil
from typing import Any, NamedTuple, NoReturn

from pnp.diagnostics import PnpError, error
from pnp.expressions.functions import ems
from pnp.messages import Message, message
from pnp.model.game import Aid, Size
from pnp.text.markup import is_emoji


class Plan(NamedTuple):
    size: Size
    # The template's `$plan`.
    names: dict[str, Any]
    cuts_x: tuple[float, ...] = ()
    cuts_y: tuple[float, ...] = ()


def shown(entry: Mapping[str, Any]) -> dict[str, Any]:
    """A face, row or step. A lone emoji is its picture."""
    look = {key: entry.get(key) or "" for key in ("name", "text", "art", "color")}
    if not look["art"] and is_emoji(look["name"]):
        look |= {"art": look["name"], "name": ""}
    return look


def length(words: str | None, points: float) -> float:
    """About how many mm the words take on one line, erring long."""
    return ems(words or "") * points * 0.37


def lines(words: str | None, points: float, width: float) -> int:
    room = max(width * 0.92, 5)
    return sum(int(length(line, points) / room) + 1 for line in words.split("\n")) if words else 0


def label_of(aid: Aid) -> Message:
    ids = {"mat": "design_mat", "pad": "design_pad", "die": "design_die"}
    return message(ids[aid.kind], id=aid.id)


def too_small(aid: Aid, enough: Size) -> NoReturn:
    size = f"{ceil(enough.width)}x{ceil(enough.height)}mm"
    raise PnpError(error("bad-size_contents", aid.span, design=label_of(aid), size=size))
