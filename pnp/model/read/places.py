"""Reading a board's places, and the routes between them."""

from collections.abc import Iterator, Mapping
from itertools import combinations, count

from pnp.diagnostics import note
from pnp.messages import message
from pnp.model import keys
from pnp.model.game import Board, Key, Place, Route, Size, Word
from pnp.model.read.figures import Figures
from pnp.model.read.reader import Reader, is_blank
from pnp.model.sizes import LARGEST_MM
from pnp.model.tables import parse_number
from pnp.source.limits import MAX_PLACES, MAX_ROUTES
from pnp.source.nodes import Map, Scalar, Seq

# The room of one place: for its name, and for a text too.
_NAMED, _DESCRIBED = Size(36, 32), Size(50, 44)
# In mm: places shrink to keep apart, but their names must stay legible.
_NEAREST, _LEAST_ROOM = 18, 30


def with_places(figures: Figures, board: Board, node: Map) -> Board:
    reader, places = figures.reader, {}
    for id, item, span in reader.by_id(node, "places"):
        entry = reader.map(item, message("noun_place", id=id), span, keys.PLACE)
        fields = reader.named(entry, ("boards", board.id, "places", id), span)
        terrain = _terrain(reader, board, entry)
        places[id] = Place(id, fields, span, terrain, _position(reader, entry, board.size))
        if board.picture and is_blank(entry.entries.get("at")):
            reader.error("missing-key_place-at", span, id=id)
    if len(places) > MAX_PLACES or len(reader.items(node, "routes")) > MAX_ROUTES:
        reader.error("too-large_places", board.span, places=MAX_PLACES, routes=MAX_ROUTES)
        return board
    board = board._replace(
        places=places,
        cell=_DESCRIBED if _has_texts(places) else _NAMED,
        row_spans=tuple(place.span for place in places.values()),
    )
    mistakes = len(reader.report)
    board = board._replace(routes=tuple(_routes(figures, board, node)))
    if board.routes and len(reader.report) == mistakes:
        _note_islands(reader, board)
    if _has_room(reader, board, node):
        return board
    # Squeezed in, they would only bring more errors.
    return board._replace(
        size=None, picture=None, places={id: p._replace(at=None) for id, p in places.items()}
    )


def _position(reader: Reader, node: Map, size: Size | None) -> tuple[float, float] | None:
    at = node.entries.get("at")
    if at is None or is_blank(at):
        return None
    items = at.items if isinstance(at, Seq) else ()
    typed = [
        item.text.removesuffix("mm").strip()[:20] for item in items if isinstance(item, Scalar)
    ]
    numbers = [number for number in map(parse_number, typed) if number is not None]
    width, height = size or (LARGEST_MM, LARGEST_MM)
    if len(items) == len(numbers) == 2 and 0 <= numbers[0] <= width and 0 <= numbers[1] <= height:
        return float(numbers[0]), float(numbers[1])
    reader.error("bad-board_at", at.span, width=f"{width:g}", height=f"{height:g}")
    return None


def _routes(figures: Figures, board: Board, parent: Map) -> Iterator[Route]:
    reader, ids = figures.reader, set[str]()
    for item in reader.items(parent, "routes"):
        if not isinstance(item, Map):
            item = Map({"between": item}, {"between": item.span}, item.span)
        node = reader.map(item, message("noun_route"), item.span, keys.ROUTE)
        if not (ends := _ends(reader, board, node)):
            continue
        # From its ends, so that adding a route moves no translation.
        stem = "-".join(ends)
        id = next(id for n in count(1) if (id := f"{stem}-{n}" if n > 1 else stem) not in ids)
        ids.add(id)
        path = ("boards", board.id, "routes", id)
        route = _with_keys(figures, board, Route(id, {}, item.span, ends), node, path)
        stated = [row.figure for row in route.length.rows] if route.length else []
        yield route._replace(drawn=max([1, *(n for n in stated if isinstance(n, int))]))


def _ends(reader: Reader, board: Board, node: Map) -> tuple[str, str] | None:
    between = node.entries.get("between")
    items = between.items if isinstance(between, Seq) else ()
    ends = [Word(end.text, end.span) for end in items if isinstance(end, Scalar)]
    if len(items) != 2 or len({end.text for end in ends}) != 2:
        reader.error("bad-link_route", (between or node).span)
        return None
    known = [reader.known(end, "unknown-place", board.places) for end in ends]
    return (ends[0].text, ends[1].text) if all(known) else None


def _with_keys(figures: Figures, board: Board, route: Route, node: Map, path: Key) -> Route:
    reader = figures.reader
    return route._replace(
        fields={**route.fields, **reader.look_and_data(node, path)},
        length=figures.count(node, "length") or route.length,
        terrain=_terrain(reader, board, node) or route.terrain,
        one_way=reader.flag(node, "one_way") if "one_way" in node.entries else route.one_way,
    )


def _terrain(reader: Reader, board: Board, node: Map) -> str | None:
    return reader.choice(node, "terrain", "unknown-terrain_named", board.terrain)


def with_changes(figures: Figures, board: Board, node: Map, path: Key) -> Board:
    """A variant's `places` and `routes`. A route that is `none` goes; a new id adds one."""
    reader, places = figures.reader, dict(board.places)
    for id, item, span in reader.by_id(node, "places"):
        entry = reader.map(item, message("noun_place", id=id), span, keys.PLACE_CHANGE)
        if reader.known(Word(id, span), "unknown-place", places):
            fields = {**places[id].fields, **reader.look_and_data(entry, (*path, "places", id))}
            terrain = _terrain(reader, board, entry) or places[id].terrain
            places[id] = places[id]._replace(fields=fields, terrain=terrain)
    routes = {route.id: route for route in board.routes}
    for id, item, span in reader.by_id(node, "routes"):
        is_new = id not in routes and isinstance(item, Map) and "between" in item.entries
        if not (is_new or reader.known(Word(id, span), "unknown-route", routes)):
            continue
        if isinstance(item, Scalar) and item.text.lower() == "none":
            del routes[id]
            continue
        entry = reader.map(item, message("noun_route"), span, keys.ROUTE)
        if ends := _ends(reader, board, entry) if "between" in entry.entries else routes[id].ends:
            route = routes.get(id, Route(id, {}, span, ends))._replace(ends=ends)
            routes[id] = _with_keys(figures, board, route, entry, (*path, "routes", id))
    if len(routes) > MAX_ROUTES:
        reader.error("too-large_places", node.span, places=MAX_PLACES, routes=MAX_ROUTES)
        return board
    cell = _DESCRIBED if board.cell == _NAMED and _has_texts(places) else board.cell
    return board._replace(places=places, routes=tuple(routes.values()), cell=cell)


def _has_texts(places: Mapping[str, Place]) -> bool:
    return any("text" in place.fields for place in places.values())


def _note_islands(reader: Reader, board: Board) -> None:
    joined = {id: {id} for id in board.places}
    for route in board.routes:
        both = joined[route.ends[0]] | joined[route.ends[1]]
        joined |= dict.fromkeys(both, both)
    mainland = max(joined.values(), key=len)
    if apart := [place for place in board.places.values() if place.id not in mainland]:
        ids = [place.id for place in apart]
        reader.report.append(note("unreachable-place", apart[0].span, places=ids))


def _has_room(reader: Reader, board: Board, node: Map) -> bool:
    places = board.places
    placed = [(place, place.at) for place in places.values() if place.at]
    for (first, (x, y)), (second, (x2, y2)) in combinations(placed, 2):
        if max(abs(x - x2), abs(y - y2)) < _NEAREST:
            facts = {"first": first.id, "second": second.id, "least": _NEAREST}
            reader.error("bad-board_too-near", second.span, None, **facts)
            return False
    width, height = board.size or (LARGEST_MM, LARGEST_MM)
    if len(placed) < len(places) > (width // _LEAST_ROOM) * (height // _LEAST_ROOM):
        reader.error("bad-board_crowded", node.entries["size"].span, count=len(places))
        return False
    return True
