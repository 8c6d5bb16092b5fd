"""A mat's areas, in rows in the order written. A low one may lie under its neighbour."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, log
from typing import Any, NamedTuple

from pnp.diagnostics import PnpError, error
from pnp.kit.aids.plans import Plan, length, lines, shown, too_small
from pnp.kit.views import View
from pnp.kit.wording import Wording
from pnp.model.game import Aid, Size
from pnp.model.keys import AREA_SPACES

# The largest that A4 and Letter both take whole, and the size of a mat without areas.
_SHEET, _BARE = Size(260, 192), Size(190, 125)
_EDGE, _GAP, _PADDING, _HEADING = 5.0, 3.0, 2.5, 8.5
_OPEN, _STEP, _SPACE = Size(50, 26), Size(12, 12), Size(22, 22)
# Round a piece in its space.
_CLEARANCE = 1.5
# Between the seams on offer, and the longest part that any usual paper takes.
_SEAM_STEP, _LONGEST_UNCUT = 3, 180


class _Area(NamedTuple):
    look: dict[str, Any]
    # Its spaces or steps, each of this size and so far apart. An open area has none.
    cells: list[dict[str, Any]]
    cell: Size
    gap: float = 0

    def columns(self, room: float) -> int:
        """As many rows as it takes, of about equal length."""
        count = len(self.cells) or 1
        most = max(1, int((room - 2 * _PADDING + self.gap + 1e-6) / (self.cell.width + self.gap)))
        # A long track is easier to count along in fives.
        if count > max(most, 20) and most >= 10:
            return most - most % 5
        return ceil(count / ceil(count / most))

    def head(self, width: float) -> float:
        count = lines(self.look["text"], 8, width - 2 * _PADDING)
        return _HEADING + 3.8 * count + bool(count)

    def size(self, room: float) -> Size:
        columns = self.columns(room)
        rows = ceil((len(self.cells) or 1) / columns)
        words = max(length(self.look["name"], 10) + 8, min(length(self.look["text"], 8) / 3, 70))
        width = max(columns * (self.cell.width + self.gap) - self.gap, min(words, room - 5, 90))
        width += 2 * _PADDING
        height = self.head(width) + rows * (self.cell.height + self.gap) - self.gap + _PADDING
        return Size(width, height)


# Areas one above another, each with the size that it needs.
_Stack = list[tuple[_Area, Size]]


def plan(aid: Aid, view: View, wording: Wording) -> Plan:
    areas = [_area(area, wording) for area in view.get("areas", {}).values()]
    bare = Size(_BARE.width - 15, _BARE.height - 40) if "size" not in aid.fields else Size(5, 5)
    areas = areas or [_Area(shown({"art": view.get("art")}) | {"kind": "open"}, [], bare)]

    def top(width: float) -> float:
        return 19 + 4.3 * lines(view.get("text"), 9, width - 2 * _EDGE)

    def arranged(room: float) -> Plan:
        rows = _rows(areas, room - 2 * _EDGE)
        width = max(min(room, 110), 50, 2 * _EDGE + max(map(_row_width, rows)))
        needed = Size(width, top(width) + _total(list(map(_row_height, rows))) + _EDGE)
        size = given or Size(ceil(needed.width), ceil(needed.height))
        if needed.width > size.width + 1e-6 or needed.height > size.height + 1e-6:
            too_small(aid, Size(max(needed.width, size.width), max(needed.height, size.height)))
        placed = []
        heights = list(map(_row_height, rows))
        for row, y, height in _spread(rows, heights, top(width), size.height - _EDGE):
            widths = list(map(_stack_width, row))
            for stack, x, wide in _spread(row, widths, _EDGE, size.width - _EDGE):
                needs = [need.height for _, need in stack]
                for (area, _), at, tall in _spread(stack, needs, y, y + height):
                    placed.append(_placed(area, wide, tall) | {"x": x, "y": at})
        cuts = _seams(placed, "x", "width", size.width), _seams(placed, "y", "height", size.height)
        return Plan(size, {"areas": placed, "top": top(width)}, *cuts)

    given = aid.fields.get("size")
    return arranged(given.width) if given else min(map(arranged, range(110, 790, 10)), key=_cost)


def _seams(areas: list[dict[str, Any]], at: str, side: str, whole: float) -> tuple[float, ...]:
    """Where it may be split: through no space, unless the paper would hold none of it otherwise."""
    spaces = sorted(
        (area[at] + cell[at], area[at] + cell[at] + cell[side])
        for area in areas
        if area["kind"] == "spaces"
        for cell in area["cells"]
    )
    seams: list[float] = []
    reached = 0.0
    for start, end in (*spaces, (whole, whole)):
        if start > reached:
            parts = ceil((start - reached) / _SEAM_STEP) + 1
            seams += [reached + (start - reached) * n / parts for n in range(1, parts)]
        reached = max(reached, end)
    for start, end in list(pairwise([0.0, *seams, whole])):
        if end - start > _LONGEST_UNCUT:
            seams += range(ceil(start) + 10, int(end) - 9, 10)
    return tuple(sorted(round(seam, 2) for seam in seams))


def _area(area: View, wording: Wording) -> _Area:
    look, size = shown({}) | {key: area[key] for key in shown({}) if key in area}, area.get("size")
    if steps := [shown(step) for step in area.get("track", ())]:
        widest = max(max(length(s["name"], 8), length(s["text"], 6) / 2) for s in steps)
        is_full = any(sum(bool(s[key]) for key in ("name", "text", "art")) > 1 for s in steps)
        usual = Size(min(max(_STEP.width, widest + 4), 26), 18 if is_full or widest > 22 else 12)
        return _Area(look | {"kind": "track"}, steps, size or usual, 1)
    if "holds" not in area and "spaces" not in area:
        return _Area(look | {"kind": "open"}, [], size or _OPEN)
    shape = "square"
    if "holds" in area:
        section, id = area["holds"].split("/")
        piece = (wording.setup.decks if section == "decks" else wording.setup.tokens)[id]
        shape = piece.shape or shape
        width, height = piece.size
        # A pawn stands on its base, and a square size gives a regular hexagon.
        height = width if shape == "stand" else height
        width *= 0.866 if shape == "hex" and width == height else 1
        size = Size(width + 2 * _CLEARANCE, height + 2 * _CLEARANCE)
        look["holds"] = wording.names[section][id]
    if (count := area.get("spaces", 1)) not in AREA_SPACES:
        facts = {"found": str(count), "most": AREA_SPACES[-1]}
        raise PnpError(error("bad-count_spaces", area["name"].span, None, **facts))
    spaces = [{"number": n + 1, "shape": shape} for n in range(int(count))]
    return _Area(look | {"kind": "spaces"}, spaces, size or _SPACE, 2)


def _rows(areas: Sequence[_Area], room: float) -> list[list[_Stack]]:
    rows: list[list[_Stack]] = []
    for area in areas:
        row = rows[-1] if rows else []
        if row:
            beside = room - _row_width(row) - _GAP
            under = (area, area.size(beside + _GAP + _stack_width(row[-1])))
            stacked = [*row[:-1], [*row[-1], under]]
            if _row_height(stacked) <= _row_height(row) + 6 and _row_width(stacked) <= room:
                rows[-1] = stacked
                continue
            # It may wrap to fit beside the others, if that makes the row no higher.
            whole, wrapped = area.size(room), area.size(beside)
            if wrapped.width <= beside and wrapped.height <= max(whole.height, _row_height(row)):
                row.append([(area, wrapped)])
                continue
        rows.append([[(area, area.size(room))]])
    return rows


def _total(lengths: Sequence[float]) -> float:
    return sum(lengths) + _GAP * (len(lengths) - 1)


def _stack_width(stack: _Stack) -> float:
    return max(size.width for _, size in stack)


def _row_width(row: list[_Stack]) -> float:
    return _total(list(map(_stack_width, row)))


def _row_height(row: list[_Stack]) -> float:
    return max(_total([size.height for _, size in stack]) for stack in row)


def _cost(option: Plan) -> tuple[int, float]:
    """The fewest sheets first; then small, and somewhat wider than high."""
    size = option.size
    sheets = min(
        _parts(option.cuts_x, size.width, width) * _parts(option.cuts_y, size.height, height)
        for width, height in (_SHEET, _SHEET[::-1])
    )
    return sheets, size.width * size.height * (1 + 0.5 * abs(log(size.width / size.height / 1.6)))


def _parts(seams: Sequence[float], whole: float, room: float) -> int:
    count, start = 1, 0.0
    for before, after in pairwise([0.0, *seams, whole]):
        if after - start > room:
            count, start = count + 1, before
    return count


def _spread(
    things: Sequence[Any], lengths: Sequence[float], start: float, end: float
) -> list[tuple[Any, float, float]]:
    """Each thing with its start and its length, stretched so that together they fill the room."""
    scale = (end - start - _GAP * (len(lengths) - 1)) / sum(lengths)
    return [
        (thing, start + sum(lengths[:n]) * scale + _GAP * n, lengths[n] * scale)
        for n, thing in enumerate(things)
    ]


def _placed(area: _Area, width: float, height: float) -> dict[str, Any]:
    """Its cells are centred under its heading. A track's steps widen to fill the area."""
    head, columns, gap = area.head(width), area.columns(width), area.gap
    rows = ceil(len(area.cells) / columns) or 1
    room = Size(width - 2 * _PADDING + gap, height - head - _PADDING + gap)
    across, down = area.cell.width + gap, area.cell.height + gap
    if area.look["kind"] == "track":
        across, down = room.width / columns, min(room.height / rows, 1.5 * down)
    left = _PADDING + (room.width - columns * across) / 2
    top = head + (room.height - rows * down) / 2
    cells = [
        cell
        | {"x": left + n % columns * across, "y": top + n // columns * down}
        | {"width": across - gap, "height": down - gap}
        for n, cell in enumerate(area.cells)
    ]
    return area.look | {"width": width, "height": height, "head": head, "cells": cells}
