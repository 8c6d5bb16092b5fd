"""Declared checks on a map: its shape, what can be reached, its links, distances and parity."""

import re
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable, Iterator

from pnp.diagnostics import error, note
from pnp.messages import message
from pnp.model.game import Board, Cell, cell_name, cells_of
from pnp.model.setup import Setup
from pnp.model.tables import parse_range, range_text
from pnp.rules.declared import Arguments, Check, UnusableCheckError
from pnp.rules.findings import Finding, listed, map_lines, place


def shape(arguments: Arguments) -> Check:
    id, word = _map(arguments).id, arguments.word("size")
    size = re.fullmatch(r"([0-9]{1,5}) *[x×] *([0-9]{1,5})", word.text)
    if not size:
        expected, hint = message("kind_two-numbers"), message("hint_map-size")
        arguments.reader.wrong_value(arguments.node, "size", expected, hint)
        raise UnusableCheckError
    stated = f"{int(size[1])}x{int(size[2])}"

    def check(setup: Setup) -> Iterator[Finding]:
        board = setup.boards[id]
        if (found := f"{len(board.grid[0])}x{len(board.grid)}") != stated:
            row = place(board.row_spans[0], word.span)
            wrong = error("board-shape", word.span, id=id, stated=stated, found=found, place=row)
            yield arguments.finding(wrong, stated, found)

    return check


def reachable(arguments: Arguments) -> Check:
    board = _map(arguments)
    starts, walls = _cells(arguments, board, "from"), _walls(arguments, board)

    def check(setup: Setup) -> Iterator[Finding]:
        played = setup.boards[board.id]
        reached = _distances(played, starts(played), walls, by_links=True)
        cut_off = [c for c, id in cells_of(played).items() if c not in reached and id not in walls]
        if cut_off:
            diagnostic = error(
                "unreachable-cell" if reached else "unreachable-cell_no-start",
                board.row_spans[cut_off[0][1]],
                start=arguments.word("from").text,
                cells=listed(map(cell_name, cut_off)),
                lines=map_lines(board),
            )
            yield arguments.finding(diagnostic, 0, len(cut_off))

    return check


def pairs(arguments: Arguments) -> Check:
    board = _map(arguments)
    terrain = arguments.choice("terrain", "unknown-terrain_named", board.terrain)

    def check(setup: Setup) -> Iterator[Finding]:
        played = setup.boards[board.id]
        cells = cells_of(played)
        for link in played.links:
            if [cells[end] for end in link.ends].count(terrain) == 1:
                stray = next(end for end in link.ends if cells[end] != terrain)
                row, name = place(board.row_spans[stray[1]], link.span), cell_name(stray)
                yield Finding(
                    error("link-mismatch", link.span, cell=name, terrain=terrain, place=row)
                )
        ends = Counter(end for link in played.links for end in link.ends)
        changed = setup.variant.cells.get(board.id, {}) if setup.variant else {}
        for cell in (cell for cell, id in cells.items() if id == terrain and ends[cell] != 1):
            span = changed[cell].span if cell in changed else board.row_spans[cell[1]]
            causes = [link.span for link in board.links] + [word.span for word in changed.values()]
            places = listed(dict.fromkeys(place(cause, span) for cause in causes))
            facts = {"terrain": terrain, "cell": cell_name(cell), "links": ends[cell]}
            hint = message("hint_pair-cells", terrain=terrain, places=places if causes else None)
            yield Finding(error("unpaired-cell", span, hint, **facts))

    return check


def distance(arguments: Arguments) -> Check:
    board, word = _map(arguments), arguments.word("steps")
    starts, goals = _cells(arguments, board, "from"), _cells(arguments, board, "to")
    walls, by_links = _walls(arguments, board), arguments.reader.flag(arguments.node, "links")
    stated = parse_range(word.text)
    if stated is None:
        expected, hint = message("kind_steps"), message("hint_steps")
        arguments.reader.wrong_value(arguments.node, "steps", expected, hint)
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
            found = steps[nearest] if nearest else "none"
            diagnostic = error(
                "distance-mismatch",
                word.span,
                start=arguments.word("from").text,
                goal=arguments.word("to").text,
                stated=range_text(stated),
                cell=nearest and cell_name(nearest),
                steps=found,
                lines=map_lines(board),
            )
            yield arguments.finding(diagnostic, range_text(stated), found)

    return check


def parity(arguments: Arguments) -> Check:
    board = _map(arguments)
    plain = arguments.choices("plain", "unknown-terrain_named", board.terrain) or {
        arguments.word("plain").text
    }

    def check(setup: Setup) -> Iterator[Finding]:
        special = [cell for cell, id in cells_of(setup.boards[board.id]).items() if id not in plain]
        if len(special) > 1 and len({sum(cell) % 2 for cell in special}) == 1:
            yield Finding(note("board-parity", board.row_spans[0], id=board.id))

    return check


def _map(arguments: Arguments) -> Board:
    maps = {id: board for id, board in arguments.game.boards.items() if board.grid}
    return maps[arguments.choice("board", "unknown-board_map", maps, "boards")]


def _walls(arguments: Arguments, board: Board) -> set[str]:
    return arguments.choices("walls", "unknown-terrain_named", board.terrain)


def _cells(arguments: Arguments, board: Board, key: str) -> Callable[[Board], list[Cell]]:
    """An argument that names a cell, or all cells of a terrain."""
    named = {cell_name(cell): cell for cell in cells_of(board)}
    name = arguments.choice(key, "unknown-terrain_or-cell", [*board.terrain, *named])
    cell = named.get(name)
    return lambda played: [c for c, id in cells_of(played).items() if id == name or c == cell]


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
