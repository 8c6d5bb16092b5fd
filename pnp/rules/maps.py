"""Declared checks on a board: its shape, what can be reached, its links, distances and parity."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from heapq import heappop, heappush

from pnp.diagnostics import Span, error, note
from pnp.messages import message
from pnp.model.game import Board, Cell, cells_of
from pnp.model.tables import parse_range, range_text
from pnp.rules.findings import Check, listed, map_lines, place


def shape(check: Check) -> None:
    id, word = _map(check, "grid").id, check.word("size")
    size = re.fullmatch(r"([0-9]{1,5}) *[x×] *([0-9]{1,5})", word.text)
    if not size:
        check.refuse("size", message("kind_two-numbers"), message("hint_map-size"))
    stated = f"{int(size[1])}x{int(size[2])}"

    for setup in check.setups:
        board = setup.boards[id]
        if (found := f"{len(board.grid[0])}x{len(board.grid)}") != stated:
            row = place(board.row_spans[0], word.span)
            wrong = error("board-shape", word.span, id=id, stated=stated, found=found, place=row)
            check.fail(setup, wrong, stated, found)


def reachable(check: Check) -> None:
    board = _map(check, "grid", "path", "places")
    starts, walls = _spots(check, board, "from"), _walls(check, board)

    for setup in check.setups:
        played = setup.boards[board.id]
        reached = _distances(played, starts(played), walls, by_links=True)
        if cut_off := [name for name in _open(played, walls) if name not in reached]:
            found = "unreachable-cell_place" if board.places else "unreachable-cell"
            diagnostic = error(
                found if reached else "unreachable-cell_no-start",
                _span(played, cut_off[0]),
                start=check.word("from").text,
                cells=listed(cut_off),
                lines=map_lines(board),
            )
            check.fail(setup, diagnostic, 0, len(cut_off))


def pairs(check: Check) -> None:
    board = _map(check, "grid", "path")
    terrain = check.choice("terrain", "unknown-terrain_named", board.terrain)

    for setup in check.setups:
        played = setup.boards[board.id]
        cells = cells_of(played)
        for link in played.links:
            if [cells[end] for end in link.ends].count(terrain) == 1:
                stray = next(end for end in link.ends if cells[end] != terrain)
                row, name = place(board.row_spans[stray[1]], link.span), board.label(stray)
                wrong = error("link-mismatch", link.span, cell=name, terrain=terrain, place=row)
                check.fail(setup, wrong)
        ends = Counter(end for link in played.links for end in link.ends)
        changed = setup.variant.cells.get(board.id, {}) if setup.variant else {}
        for cell in (cell for cell, id in cells.items() if id == terrain and ends[cell] != 1):
            span = changed[cell].span if cell in changed else board.row_spans[cell[1]]
            causes = [link.span for link in board.links] + [word.span for word in changed.values()]
            places = listed(dict.fromkeys(place(cause, span) for cause in causes))
            facts = {"terrain": terrain, "cell": board.label(cell), "links": ends[cell]}
            hint = message("hint_pair-cells", terrain=terrain, places=places if causes else None)
            check.fail(setup, error("unpaired-cell", span, hint, **facts))


def distance(check: Check) -> None:
    board, word = _map(check, "grid", "path", "places"), check.word("steps")
    starts, goals = _spots(check, board, "from"), _spots(check, board, "to")
    walls = _walls(check, board)
    by_links = check.reader.flag(check.node, "links")
    if (stated := parse_range(word.text)) is None:
        check.refuse("steps", message("kind_steps"), message("hint_steps"))

    for setup in (setup for setup in check.setups if not setup.variant):
        played = setup.boards[board.id]
        steps = _distances(played, starts(played), walls, by_links)
        reached = [goal for goal in goals(played) if goal in steps]
        nearest = min(reached, key=steps.__getitem__, default=None)
        if nearest is None or steps[nearest] not in stated:
            found = steps[nearest] if nearest else "none"
            diagnostic = error(
                "distance-mismatch",
                word.span,
                start=check.word("from").text,
                goal=check.word("to").text,
                stated=range_text(stated),
                cell=nearest,
                steps=found,
                lines=map_lines(board),
            )
            check.fail(setup, diagnostic, range_text(stated), found)


def parity(check: Check) -> None:
    board = _map(check, "grid")
    if board.shape == "hex":
        check.refuse("board", message("kind_square-map"), message("hint_no-parity"))
    plain = check.choices("plain", "unknown-terrain_named", board.terrain)
    plain = plain or {check.word("plain").text}

    for setup in check.setups:
        special = [cell for cell, id in cells_of(setup.boards[board.id]).items() if id not in plain]
        if len(special) > 1 and len({sum(cell) % 2 for cell in special}) == 1:
            check.fail(setup, note("board-parity", board.row_spans[0], id=board.id))


def _map(check: Check, *kinds: str) -> Board:
    maps = {id: board for id, board in check.game.boards.items() if board.kind in kinds}
    return maps[check.choice("board", "unknown-board_map", maps, "boards")]


def _open(board: Board, walls: Collection[str] = ()) -> dict[str, str | None]:
    """The terrain of each cell, space or place that is no wall, by its name."""
    spots = {board.label(cell): id for cell, id in cells_of(board).items()}
    places = {id: place.terrain for id, place in board.places.items() if id not in walls}
    return {name: id for name, id in {**spots, **places}.items() if id not in walls}


def _span(board: Board, name: str) -> Span:
    if board.places:
        return board.places[name].span
    return board.row_spans[next(c[1] for c in cells_of(board) if board.label(c) == name)]


def _walls(check: Check, board: Board) -> set[str]:
    unknown = "unknown-terrain_or-place" if board.places else "unknown-terrain_named"
    return check.choices("walls", unknown, [*board.terrain, *board.places])


def _spots(check: Check, board: Board, key: str) -> Callable[[Board], list[str]]:
    """An argument that names a cell, a space or a place, or all those of a terrain."""
    unknown = "unknown-terrain_or-place" if board.places else "unknown-terrain_or-cell"
    name = check.choice(key, unknown, [*board.terrain, *_open(board)])
    if name in board.places:
        return lambda played: [name]
    return lambda played: [spot for spot, id in _open(played).items() if name in (spot, id)]


def _beside(board: Board, cell: Cell) -> list[Cell]:
    x, y = cell
    if board.kind == "path":
        return [((x + 1) % len(board.grid[0]) if board.layout == "loop" else x + 1, y)]
    cells = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    if board.shape == "hex":
        other = x + 1 if y % 2 else x - 1
        cells += [(other, y - 1), (other, y + 1)]
    return cells


def _moves(board: Board, walls: Collection[str], by_links: bool) -> Iterator[tuple[str, str, int]]:
    """From, to, and the steps taken. Following a link takes none."""
    names = {cell: board.label(cell) for cell in cells_of(board)}
    for cell, name in names.items():
        yield from ((name, names[other], 1) for other in _beside(board, cell) if other in names)
    for ends, _ in board.links if by_links else ():
        start, end = map(board.label, ends)
        yield start, end, 0
        if board.kind != "path":
            yield end, start, 0
    for route in board.routes:
        if route.terrain not in walls:
            start, end = route.ends
            yield start, end, route.steps
            if not route.one_way:
                yield end, start, route.steps


def _distances(
    board: Board, starts: Iterable[str], walls: Collection[str], by_links: bool
) -> dict[str, int]:
    """The fewest steps to all that can be reached."""
    open_spots, onward = _open(board, walls), defaultdict(list)
    for start, end, length in _moves(board, walls, by_links):
        onward[start].append((end, length))
    steps: dict[str, int] = {}
    queue = sorted((0, name) for name in starts)
    while queue:
        taken, name = heappop(queue)
        if name in open_spots and name not in steps:
            steps[name] = taken
            for end, length in onward[name]:
                heappush(queue, (taken + length, end))
    return steps
