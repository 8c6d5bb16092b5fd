"""Where a board's places and routes lie. No text is measured, so all languages get one layout."""

import pickle
from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import combinations, groupby, product
from math import sqrt
from typing import Any, NamedTuple

from pnp import cache
from pnp.answers import thawed
from pnp.faces import Box
from pnp.kit.arranging import arrange
from pnp.kit.curves import Point, apart, arrowhead, path_data
from pnp.kit.pieces import Phrase
from pnp.kit.routing import Router
from pnp.kit.views import Later, View, hide, overlay
from pnp.kit.wording import Wording
from pnp.model.game import Board, Route, Size
from pnp.model.setup import Setup

# In mm: between the places and the edge, and the sign on a route with and without a name.
_MARGIN = 9.0
_SIGN, _NAMED_SIGN = Size(9, 9), Size(26, 15)


class _Way(NamedTuple):
    start: int
    end: int
    length: int
    sign: Size


class Plan(NamedTuple):
    """In mm. `scale` is less than 1 where places had to shrink to keep apart."""

    size: Size
    scale: float
    # Of each place: the disc that its routes lead to, and the room for its words.
    discs: list[Box]
    plates: list[Box]
    # Of each route: its points, the room for its sign, and the last points that show.
    lines: list[list[Point]]
    signs: list[Box]
    heads: list[list[Point]]
    # Room for an ornament.
    clearing: Box | None


def plan(board: Board) -> Plan:
    index = {id: number for number, id in enumerate(board.places)}
    ways = tuple(
        _Way(
            index[r.ends[0]],
            index[r.ends[1]],
            r.drawn,
            _NAMED_SIGN if "name" in r.fields else _SIGN,
        )
        for r in board.routes
    )
    return _kept_plan(
        tuple(place.at for place in board.places.values()), ways, board.cell, board.size
    )


@lru_cache(maxsize=16)
def _kept_plan(*given: Any) -> Plan:
    key = cache.key("places", cache.stamp("pnp"), repr(given))
    found: Plan = thawed(cache.cached(key, lambda: pickle.dumps(_plan(*given))))
    return found


def _plan(
    pins: tuple[Point | None, ...], ways: tuple[_Way, ...], cell: Size, size: Size | None
) -> Plan:
    disc = min(cell.width * 0.56, cell.height * 0.62, 20 + min(cell) / 25)
    points = _points(pins, ways, cell, disc, size)
    scale = _fitting(points, cell)
    width, height, disc = cell.width * scale, cell.height * scale, disc * scale
    if size is None:
        # Places that were put in a line need room beside it, for routes to pass them.
        spreads = (max(p[n] for p in points) - min(p[n] for p in points) for n in (0, 1))
        margins = [_MARGIN * (3 if spread < height and len(ways) > 2 else 1) for spread in spreads]
        least = (width / 2 + margins[0], disc / 2 + margins[1])
        # Places stay where `at` says, unless the edge is too near for them.
        shift = [edge - min(p[n] for p in points) for n, edge in enumerate(least)]
        shift = [max(0, move) for move in shift] if any(pins) else shift
        points = [(x + shift[0], y + shift[1]) for x, y in points]
        right, bottom = (max(p[n] for p in points) + margins[n] for n in (0, 1))
        size = Size(max(round(right + width / 2), 70), round(bottom + height - disc / 2))
    # A disc stays whole, however near the edge it was put.
    edge = disc / 2 + 1
    points = [
        (min(max(x, edge), size.width - edge), min(max(y, edge), size.height - edge))
        for x, y in points
    ]
    discs = [Box(x - disc / 2, y - disc / 2, disc, disc) for x, y in points]
    plates, tall = [], height - disc * 0.88
    for x, y in points:
        left = min(max(x - width / 2, 1), size.width - width - 1)
        below = y + disc * 0.38
        top = below if below + tall < size.height else y - disc * 0.38 - tall
        plates.append(Box(left, top, width, tall))
    router = Router(size, list(zip(discs, plates, strict=True)), max(disc / 9, max(size) / 500))
    twins = Counter(frozenset(way[:2]) for way in ways)
    lines: list[list[Point]] = [[] for _ in ways]
    shortest_first = sorted(
        enumerate(ways), key=lambda w: apart(points[w[1].start], points[w[1].end])
    )
    for number, (start, end, *_) in shortest_first:
        is_twin = twins[frozenset((start, end))] > 1
        lines[number] = router.line(number, {start, end}, points[start], points[end], is_twin)
    signs = [Box(0, 0, 0, 0)] * len(ways)
    for number, way in shortest_first:
        wide, high = (side * scale for side in way.sign)
        x, y = router.sign(number, lines[number], wide, high)
        signs[number] = Box(x - wide / 2, y - high / 2, wide, high)
    heads = []
    for line in lines:
        last = max(1, line.index(router.in_the_open(line)[-1]))
        heads.append(line[last - 1 : last + 1])
    side = min(34, min(size) / 4)
    corners = product((size.height - side - 6, 6), (size.width - side - 6, 6))
    clearing = next(filter(router.is_free, (Box(x, y, side, side) for y, x in corners)), None)
    return Plan(size, scale, discs, plates, lines, signs, heads, clearing)


def _fitting(points: list[Point], cell: Size) -> float:
    """The share of their size at which places keep apart."""
    gaps = (
        max(abs(a[0] - b[0]) / cell.width, abs(a[1] - b[1]) / cell.height)
        for a, b in combinations(points, 2)
    )
    return min(1.0, min(gaps, default=2) / 1.03)


def _points(
    pins: tuple[Point | None, ...],
    ways: tuple[_Way, ...],
    cell: Size,
    disc: float,
    size: Size | None,
) -> list[Point]:
    """The middle of each place's disc."""
    count = len(pins)
    sign = max((way.sign for way in ways), default=Size(0, 0))
    unit = [
        max(side * 1.36, side + min(room, 18) + 6) for side, room in zip(cell, sign, strict=True)
    ]
    corner = [cell.width / 2 + _MARGIN, disc / 2 + _MARGIN]
    area = count * (1.7 + max(0, len(ways) / count - 1.3))
    room = [max(sqrt(area * 1.5) - 1, 1), max(sqrt(area / 1.5) - 1, 0)]
    if size:
        shrink = min(1.0, sqrt(size.width * size.height / (area * unit[0] * unit[1])))
        unit, corner = [side * shrink for side in unit], [edge * shrink for edge in corner]
        room = [max(0, (size[n] - (cell[n] + 2 * _MARGIN) * shrink) / unit[n]) for n in (0, 1)]
    fixed = {
        index: ((pin[0] - corner[0]) / unit[0], (pin[1] - corner[1]) / unit[1])
        for index, pin in enumerate(pins)
        if pin
    }
    if not size:
        room = [max([room[n], *(pin[n] for pin in fixed.values())]) for n in (0, 1)]
    # A longer route is drawn longer, though not in proportion.
    lengths = {(min(way[:2]), max(way[:2])): way.length for way in ways}
    least, most = min(lengths.values(), default=1), max(lengths.values(), default=1)
    edges = [(*ends, 1 + 0.6 * (n - least) / max(most - least, 2)) for ends, n in lengths.items()]
    points = arrange(count, edges, fixed, (room[0], room[1]))
    if not (size or fixed):
        fit = _fitting([(x * unit[0], y * unit[1]) for x, y in points], cell)
        unit = [side / max(0.5, fit) for side in unit]
    return [
        pin or (round(corner[0] + x * unit[0], 1), round(corner[1] + y * unit[1], 1))
        for pin, (x, y) in zip(pins, points, strict=True)
    ]


def place_entries(
    board: Board, cell: Size, wording: Wording, view_of: Callable[..., View]
) -> dict[str, Any]:
    """The entries of the view of a board of places, or of a picture."""
    entries: dict[str, Any] = {"picture": board.picture and Phrase(*board.picture)}
    if not board.places:
        return entries
    laid, zoom = plan(board), cell.width / board.cell.width

    def box(found: Box) -> dict[str, float]:
        return {key: value * zoom for key, value in found._asdict().items()}

    def zoomed(points: list[Point]) -> list[Point]:
        return [(x * zoom, y * zoom) for x, y in points]

    def view(own: View, **derived: Any) -> View:
        made = overlay(View(), own, **{key: derived[key] for key in derived if key not in own})
        made.by_count = own.by_count
        hide(made, derived)
        return made

    places = {
        id: view(
            view_of(place.fields),
            id=id,
            terrain=place.terrain,
            disc=box(disc),
            line=None,
            plate=box(plate),
        )
        for (id, place), disc, plate in zip(
            board.places.items(), laid.discs, laid.plates, strict=True
        )
    }
    has_lengths = any(route.length is not None for route in board.routes)
    routes = {}
    for route, line, sign, head in zip(
        board.routes, laid.lines, laid.signs, laid.heads, strict=True
    ):
        before, tip = zoomed(head)
        length = {"length": partial(_steps, board.id, route.id)}
        figure = view_of({}, length)
        routes[route.id] = view(
            view_of(route.fields, length if has_lengths else {}),
            id=route.id,
            terrain=route.terrain,
            start=places[route.ends[0]],
            end=places[route.ends[1]],
            length=Later(figure.__getitem__, "length") if has_lengths else None,
            **_shown_length(route, figure, wording)
            if has_lengths
            else {"figure": None, "each": None},
            line=path_data(zoomed([*line[: -1 : len(line) // 400 + 1], line[-1]])),
            head=arrowhead(before, tip, 4.4 * laid.scale * zoom) if route.one_way else None,
            sign=box(sign),
        )
    clearing = laid.clearing and box(laid.clearing)
    return entries | {
        "places": places,
        "routes": routes,
        "scale": laid.scale * zoom,
        "cell_width": cell.width * laid.scale,
        "cell_height": cell.height * laid.scale,
        "clearing": clearing,
    }


def _steps(board: str, route: str, setup: Setup) -> int:
    return next(each.steps for each in setup.boards[board].routes if each.id == route)


def _shown_length(route: Route, figure: View, wording: Wording) -> dict[str, str | None]:
    """One board serves every player count: the sign says "3/2", and the legend for whom."""
    by_count = figure.by_count["length"]() if figure.by_count else {0: route.steps}
    figures = [str(steps) for steps, _ in groupby(by_count.values())]
    each = len(figures) > 1 and wording.fill("{each:length}", route.span, wording.language, figure)
    return {"figure": "/".join(figures), "each": each or None}
