"""Declared checks on a map: its shape, what can be reached, its links, distances and parity."""

import re
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable, Iterator

from pnp.diagnostics import counted, error, note
from pnp.model.game import Board, Cell
from pnp.model.read.boards import cell_name, cells_of
from pnp.model.read.reader import parse_range
from pnp.model.setup import Setup
from pnp.model.tables import range_text
from pnp.rules.declared import Arguments, Check, UnusableCheckError
from pnp.rules.findings import Finding, listed, place


def shape(arguments: Arguments) -> Check:
    id, word = _map(arguments).id, arguments.word("size")
    size = re.fullmatch(r"([0-9]{1,5}) *[x×] *([0-9]{1,5})", word.text)
    if not size:
        node, hint = arguments.node.entries["size"], "Write columns, then rows: 'size: 7x7'."
        arguments.reader.wrong_kind(node, "'size'", "two numbers", hint)
        raise UnusableCheckError
    stated = f"{int(size[1])}x{int(size[2])}"

    def check(setup: Setup) -> Iterator[Finding]:
        board = setup.boards[id]
        if (found := f"{len(board.grid[0])}x{len(board.grid)}") != stated:
            message = f"Board '{id}' should be {stated}, but its map is {found}."
            hint = (
                f"Correct the map ({place(board.row_spans[0], word.span)}), or write {found} here."
            )
            yield arguments.finding(error("board-shape", message, word.span, hint), stated, found)

    return check


def reachable(arguments: Arguments) -> Check:
    board = _map(arguments)
    starts, walls = _cells(arguments, board, "from"), _walls(arguments, board)

    def check(setup: Setup) -> Iterator[Finding]:
        played = setup.boards[board.id]
        reached = _distances(played, starts(played), walls, by_links=True)
        cut_off = [c for c, id in cells_of(played).items() if c not in reached and id not in walls]
        if cut_off:
            start = arguments.word("from").text
            message = f"No path leads from '{start}' to {listed(map(cell_name, cut_off))}."
            hint = "Open a way through the walls and holes round it, or add a link."
            if not reached:
                message = f"The map has no '{start}' cell to start from."
                hint = f"Put one on the map (lines {_lines(board)})."
            diagnostic = error("unreachable-cell", message, board.row_spans[cut_off[0][1]], hint)
            yield arguments.finding(diagnostic, 0, len(cut_off))

    return check


def pairs(arguments: Arguments) -> Check:
    board = _map(arguments)
    terrain = arguments.choice("terrain", "terrain", board.terrain)

    def check(setup: Setup) -> Iterator[Finding]:
        played = setup.boards[board.id]
        cells = cells_of(played)
        for link in played.links:
            if [cells[end] for end in link.ends].count(terrain) == 1:
                stray = next(end for end in link.ends if cells[end] != terrain)
                message = f"This link ends on {cell_name(stray)}, which is not a '{terrain}' cell."
                row = place(board.row_spans[stray[1]], link.span)
                hint = f"Link two '{terrain}' cells, or correct the map ({row})."
                yield Finding(error("link-mismatch", message, link.span, hint))
        ends = Counter(end for link in played.links for end in link.ends)
        changed = setup.variant.cells.get(board.id, {}) if setup.variant else {}
        for cell in (cell for cell, id in cells.items() if id == terrain and ends[cell] != 1):
            links = counted(ends[cell], "link")
            message = f"The '{terrain}' at {cell_name(cell)} is in {links}, not in one."
            span = changed[cell].span if cell in changed else board.row_spans[cell[1]]
            causes = [link.span for link in board.links] + [word.span for word in changed.values()]
            places = listed(dict.fromkeys(place(cause, span) for cause in causes))
            hint = f"Pair each '{terrain}' cell with one other, under 'links'"
            hint += f" ({places})." if places else "."
            yield Finding(error("unpaired-cell", message, span, hint))

    return check


def distance(arguments: Arguments) -> Check:
    board, word = _map(arguments), arguments.word("steps")
    starts, goals = _cells(arguments, board, "from"), _cells(arguments, board, "to")
    walls, by_links = _walls(arguments, board), arguments.reader.flag(arguments.node, "links")
    stated = parse_range(word.text)
    if stated is None:
        node, hint = arguments.node.entries["steps"], "Write it like 6, 8-10 or 8+."
        arguments.reader.wrong_kind(node, "'steps'", "a number or a range", hint)
        raise UnusableCheckError

    def check(setup: Setup) -> Iterator[Finding]:
        if setup.variant:
            return
        played = setup.boards[board.id]
        steps = _distances(played, starts(played), walls, by_links)
        nearest = min(
            (goal for goal in goals(played) if goal in steps), key=steps.__getitem__, default=None
        )
        if nearest is None or steps[nearest] not in stated:
            start, goal = (arguments.word(key).text for key in ("from", "to"))
            fact = (
                f"{cell_name(nearest)} is {steps[nearest]} away"
                if nearest
                else "no path leads there"
            )
            message = (
                f"The nearest '{goal}' is stated to be {range_text(stated)} steps from '{start}', "
                f"but {fact}."
            )
            found = steps[nearest] if nearest else "none"
            hint = f"Correct this figure, or the map (lines {_lines(board)})."
            diagnostic = error("distance-mismatch", message, word.span, hint)
            yield arguments.finding(diagnostic, range_text(stated), found)

    return check


def parity(arguments: Arguments) -> Check:
    board = _map(arguments)
    plain = arguments.choices("plain", "terrain", board.terrain) or {arguments.word("plain").text}

    def check(setup: Setup) -> Iterator[Finding]:
        special = [cell for cell, id in cells_of(setup.boards[board.id]).items() if id not in plain]
        if len(special) > 1 and len({sum(cell) % 2 for cell in special}) == 1:
            message = (
                f"Parity: all special cells of board '{board.id}' lie on one checkerboard colour, "
                "so an odd number of steps from one of them always ends on a plain cell."
            )
            hint = "If that is not meant, move some of them by one cell."
            yield Finding(note("board-parity", message, board.row_spans[0], hint))

    return check


def _map(arguments: Arguments) -> Board:
    maps = {id: board for id, board in arguments.game.boards.items() if board.grid}
    return maps[arguments.choice("board", "board with a map called", maps)]


def _lines(board: Board) -> str:
    return f"{board.row_spans[0].line}-{board.row_spans[-1].line}"


def _walls(arguments: Arguments, board: Board) -> set[str]:
    return arguments.choices("walls", "terrain", board.terrain)


def _cells(arguments: Arguments, board: Board, key: str) -> Callable[[Board], list[Cell]]:
    """An argument that names a cell, or all cells of a terrain."""
    name = arguments.choice(
        key, "terrain or cell", [*board.terrain, *map(cell_name, cells_of(board))]
    )
    return lambda played: [c for c, id in cells_of(played).items() if name in (id, cell_name(c))]


def _distances(
    board: Board, starts: Iterable[Cell], walls: Collection[str], by_links: bool
) -> dict[Cell, int]:
    """Orthogonal steps to each cell that can be reached. Following a link takes no step."""
    open_cells = {cell for cell, id in cells_of(board).items() if id not in walls}
    partners: dict[Cell, list[Cell]] = {}
    for (start, end), _ in board.links if by_links else ():
        partners.setdefault(start, []).append(end)
        partners.setdefault(end, []).append(start)
    steps: dict[Cell, int] = {}
    queue = deque((cell, 0) for cell in starts)
    while queue:
        (x, y), taken = queue.popleft()
        if (x, y) in open_cells and (x, y) not in steps:
            steps[x, y] = taken
            queue.extendleft((cell, taken) for cell in partners.get((x, y), ()))
            beside = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
            queue.extend((cell, taken + 1) for cell in beside)
    return steps
