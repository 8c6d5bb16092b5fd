"""Declared checks on a map: its shape, what can be reached, its links, distances and parity."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Iterable

from pnp.diagnostics import error, note
from pnp.messages import message
from pnp.model.game import Board, Cell, cell_name, cells_of
from pnp.model.tables import parse_range, range_text
from pnp.rules.findings import Check, listed, map_lines, place


def shape(check: Check) -> None:
    id, word = _map(check).id, check.word("size")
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
    board = _map(check)
    starts = _cells(check, board, "from")
    walls = check.choices("walls", "unknown-terrain_named", board.terrain)

    for setup in check.setups:
        played = setup.boards[board.id]
        reached = _distances(played, starts(played), walls, by_links=True)
        cut_off = [c for c, id in cells_of(played).items() if c not in reached and id not in walls]
        if cut_off:
            diagnostic = error(
                "unreachable-cell" if reached else "unreachable-cell_no-start",
                board.row_spans[cut_off[0][1]],
                start=check.word("from").text,
                cells=listed(map(cell_name, cut_off)),
                lines=map_lines(board),
            )
            check.fail(setup, diagnostic, 0, len(cut_off))


def pairs(check: Check) -> None:
    board = _map(check)
    terrain = check.choice("terrain", "unknown-terrain_named", board.terrain)

    for setup in check.setups:
        played = setup.boards[board.id]
        cells = cells_of(played)
        for link in played.links:
            if [cells[end] for end in link.ends].count(terrain) == 1:
                stray = next(end for end in link.ends if cells[end] != terrain)
                row, name = place(board.row_spans[stray[1]], link.span), cell_name(stray)
                wrong = error("link-mismatch", link.span, cell=name, terrain=terrain, place=row)
                check.fail(setup, wrong)
        ends = Counter(end for link in played.links for end in link.ends)
        changed = setup.variant.cells.get(board.id, {}) if setup.variant else {}
        for cell in (cell for cell, id in cells.items() if id == terrain and ends[cell] != 1):
            span = changed[cell].span if cell in changed else board.row_spans[cell[1]]
            causes = [link.span for link in board.links] + [word.span for word in changed.values()]
            places = listed(dict.fromkeys(place(cause, span) for cause in causes))
            facts = {"terrain": terrain, "cell": cell_name(cell), "links": ends[cell]}
            hint = message("hint_pair-cells", terrain=terrain, places=places if causes else None)
            check.fail(setup, error("unpaired-cell", span, hint, **facts))


def distance(check: Check) -> None:
    board, word = _map(check), check.word("steps")
    starts, goals = _cells(check, board, "from"), _cells(check, board, "to")
    walls = check.choices("walls", "unknown-terrain_named", board.terrain)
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
                cell=nearest and cell_name(nearest),
                steps=found,
                lines=map_lines(board),
            )
            check.fail(setup, diagnostic, range_text(stated), found)


def parity(check: Check) -> None:
    board = _map(check)
    plain = check.choices("plain", "unknown-terrain_named", board.terrain)
    plain = plain or {check.word("plain").text}

    for setup in check.setups:
        special = [cell for cell, id in cells_of(setup.boards[board.id]).items() if id not in plain]
        if len(special) > 1 and len({sum(cell) % 2 for cell in special}) == 1:
            check.fail(setup, note("board-parity", board.row_spans[0], id=board.id))


def _map(check: Check) -> Board:
    maps = {id: board for id, board in check.game.boards.items() if board.grid}
    return maps[check.choice("board", "unknown-board_map", maps, "boards")]


def _cells(check: Check, board: Board, key: str) -> Callable[[Board], list[Cell]]:
    """An argument that names a cell, or all cells of a terrain."""
    named = {cell_name(cell): cell for cell in cells_of(board)}
    name = check.choice(key, "unknown-terrain_or-cell", [*board.terrain, *named])
    cell = named.get(name)
    return lambda played: [c for c, id in cells_of(played).items() if id == name or c == cell]


def _distances(
    board: Board, starts: Iterable[Cell], walls: Collection[str], by_links: bool
) -> dict[Cell, int]:
    """Orthogonal steps to each cell that can be reached. Following a link takes no step."""
    open_cells = {cell for cell, id in cells_of(board).items() if id not in walls}
    partners = defaultdict(list)
    for (start, end), _ in board.links if by_links else ():
        partners[start].append(end)
        partners[end].append(start)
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
