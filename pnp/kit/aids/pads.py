"""A score pad's rows and columns."""

from itertools import accumulate
from typing import Any

from pnp.kit.aids.plans import Plan, length, lines, shown, too_small
from pnp.kit.views import View
from pnp.kit.wording import Wording
from pnp.model.game import Aid, Size
from pnp.model.setup import plain

# Two fit across A4 or Letter, and one of the full size fits either whole.
_HALF, _FULL = Size(94, 126), Size(192, 254)
_EDGE, _HEAD, _ROW, _LEAST_ROW, _COLUMN, _LEAST_COLUMN = 4.0, 11.0, 10.0, 6.0, 15.0, 10.0
_TOTALS = {"total", "totals", "sum", "total score", "final score", "grand total", "=", "σ", "∑"}
_TOTALS |= {"總分", "总分", "合計", "合计", "總計", "总计", "總和", "总和", "總得分", "总得分"}


def plan(aid: Aid, view: View, wording: Wording) -> Plan:
    rows = [shown(row) for row in view.get("rows") or [{}]]
    columns = [shown(column) for column in view.get("columns") or ()] or _players(wording)
    # By the words of the source, so that every language has the same rule above its total.
    for row, written in zip(rows, aid.fields.get("rows", ()), strict=False):
        row["is_total"] = plain(written.get("name", "")).strip("*:： ").casefold() in _TOTALS
    wanted = max(
        max(length(r["name"], 9), length(r["text"], 6.5)) + 7 * bool(r["art"]) for r in rows
    )
    labels = min(max(wanted + 5, 14), 44)
    if given := aid.fields.get("size"):
        width, labels = given.width, min(labels, given.width * 0.4)
    else:
        rooms = (_HALF.width, _FULL.width)
        least, usual = (2 * _EDGE + labels + len(columns) * n for n in (_LEAST_COLUMN, _COLUMN))
        width = next((min(room, usual) for room in rooms if least <= room), least)
        width = max(width, _HALF.width)
    inside = width - 2 * _EDGE
    top = _EDGE + 10 + 3.8 * lines(view.get("text"), 8, inside)
    needs = [
        4.2 * lines(row["name"], 9, room) + 3 * lines(row["text"], 6.5, room) + 1.6
        for row in rows
        for room in [labels - 3 - 7 * bool(row["art"])]
    ]
    around = top + _HEAD + _EDGE + 3

    def each(room: float) -> float:
        return (room - around - sum(max(0, need - 8) for need in needs)) / len(rows)

    if given:
        usual = each(given.height)
    else:
        usual = next((min(_ROW, n) for n in (each(_HALF.height), each(_FULL.height)) if n >= 8), 0)
        usual = usual or max(_LEAST_ROW, each(_FULL.height))
    heights = [usual + max(0, need - 8) for need in needs]
    step = (inside - labels) / len(columns)
    if given and (usual < 4.5 or step < 6):
        fit = Size(
            width + max(0, 6 - step) * len(columns) / 0.6,
            given.height + max(0, 4.5 - usual) * len(rows),
        )
        too_small(aid, fit)
    *ys, foot = accumulate(heights, initial=top + _HEAD)
    xs = [_EDGE + labels + n * step for n in range(len(columns))]
    names = {
        "rows": [r | {"y": y, "height": h} for r, y, h in zip(rows, ys, heights, strict=True)],
        "columns": [c | {"x": x, "width": step} for c, x in zip(columns, xs, strict=True)],
        "table": {"x": _EDGE, "y": top, "width": inside, "height": foot - top},
        "head": _HEAD,
        "labels": labels,
    }
    return Plan(Size(width, foot + _EDGE + 3), names, tuple(xs), tuple(ys))


def _players(wording: Wording) -> list[dict[str, Any]]:
    """A game without player counts gets four columns."""
    seats = [shown(seat) for seat in wording.names["seats"].values()]
    count = wording.setup.players or 4
    heads = seats[:count] if len(seats) >= count else [{"name": str(n + 1)} for n in range(count)]
    return [head | {"is_player": True} for head in heads]
