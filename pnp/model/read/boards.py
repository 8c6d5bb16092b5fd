"""Reading a board: a map, a path, places, a picture, a track, or a row of card spaces."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import pairwise

from pnp.diagnostics import Span, has_errors, note
from pnp.messages import message
from pnp.model import keys
from pnp.model.game import Board, Cell, Deck, Link, Size, Terrain, Word
from pnp.model.read.figures import Figures
from pnp.model.read.reader import Reader
from pnp.source.limits import MAX_BOARD_CELLS, MAX_PATH_SPACES
from pnp.source.nodes import Map, Node, Scalar, Seq

HOLE = "."
CARD_SPACE_PLAY_MM = 3
# A regular hexagon's height over its width.
_HEX_RATIO = 1.1547

_CELL_NAME = re.compile(r"([A-Z]{1,3})([1-9][0-9]{0,4})")


def read_cell(reader: Reader, word: Word, board: Board) -> Cell | None:
    name = unicodedata.normalize("NFKC", word.text).strip().upper()
    if board.kind == "path":
        last = len(board.grid[0])
        if re.fullmatch("[0-9]{1,5}", name) and 1 <= int(name) <= last:
            return int(name) - 1, 0
        reader.error("unknown-cell_space", word.span, board=board.id, name=word.text, last=last)
        return None
    if match := _CELL_NAME.fullmatch(name):
        column = 0
        for letter in match[1]:
            column = column * 26 + ord(letter) - ord("A") + 1
        column, row = column - 1, int(match[2]) - 1
        if row < len(board.grid) and column < len(board.grid[row]) and board.grid[row][column]:
            return column, row
    corner = board.label((len(board.grid[0]) - 1, len(board.grid) - 1)) if board.grid else None
    reader.error("unknown-cell_named", word.span, board=board.id, name=word.text, last=corner)
    return None


def read_board(
    figures: Figures, decks: Mapping[str, Deck], id: str, node: Map, span: Span
) -> Board | None:
    reader = figures.reader
    kinds = [kind for kind in keys.BOARD_KINDS if kind in node.entries]
    if kinds == ["places", "picture"]:
        kinds.pop()
    allowed = [key for kind in kinds or keys.BOARD_KINDS for key in keys.BOARD_KINDS[kind]]
    what = message("noun_entry-of", section="boards", id=id)
    reader.map(node, what, span, (*keys.BOARD, *allowed))
    if len(kinds) != 1:
        reader.error("bad-board_kind", span, id=id)
        return None
    board = Board(id, "grid", reader.named(node, ("boards", id), span), Size(35, 35), span)
    reported = len(reader.report)
    if kinds == ["grid"]:
        board = _with_map(figures, decks, board, node)
    elif kinds == ["path"]:
        board = _with_path(figures, decks, board, node)
    elif kinds == ["picture"]:
        board = _with_picture(reader, board._replace(kind="picture"), node)
    elif kinds == ["places"]:
        from pnp.model.read.places import with_places

        terrain, _ = _terrain(figures, decks, board, node)
        board = _with_picture(reader, board._replace(kind="places", terrain=terrain), node)
        board = with_places(figures, board, node)
    elif kinds == ["track"]:
        numbers = reader.span_of_numbers(node, "track", range(MAX_BOARD_CELLS)) or range(0)
        if len(numbers) == 1:
            reader.error(
                "bad-board_track", node.entries["track"].span, id=id, last=numbers[0] or 20
            )
        columns = reader.whole(node, "columns", range(1, 101)) or min(len(numbers), 10)
        board = board._replace(kind="track", cell=Size(20, 20), numbers=numbers, columns=columns)
    else:
        board = _with_card_spaces(reader, decks, board, node)
    if not (board.grid or board.numbers or board.places or (board.picture and board.size)):
        if not has_errors(reader.report[reported:]):
            reader.error("bad-board_empty", node.key_spans[kinds[0]], id=id, key=kinds[0])
        return None
    cell = reader.size(node, "cell", board.cell)
    if board.shape == "hex" and cell.width == cell.height:
        cell = Size(cell.width, round(cell.width * _HEX_RATIO, 3))
    return board._replace(cell=cell)


def _with_picture(reader: Reader, board: Board, node: Map) -> Board:
    picture, given = reader.word(node, "picture"), reader.word(node, "size")
    if picture and not given:
        reader.error("missing-key_board-size", node.key_spans["picture"], id=board.id)
    size = reader.size(node, "size", Size(400, 300)) if given else None
    if board.kind == "picture":
        reader.refuse(node, ["cell"], "unknown-key_picture-board")
    return board._replace(picture=picture, size=size, cell=size or board.cell)


def _with_card_spaces(reader: Reader, decks: Mapping[str, Deck], board: Board, node: Map) -> Board:
    spaces = reader.whole(node, "spaces", range(1, 101)) or 0
    holds = reader.choice(node, "holds", "unknown-deck_named", decks)
    named = filter(None, [reader.scalar(item, "piles") for item in reader.items(node, "piles")])
    piles = [n.text for n in named if reader.known(Word(*n[:2]), "unknown-deck_named", decks)]
    sizes = [decks[id].size for id in (holds, *piles) if id] or [Size(63.5, 88.9)]
    return board._replace(
        kind="spaces",
        cell=Size(*(max(side) + CARD_SPACE_PLAY_MM for side in zip(*sizes, strict=True))),
        numbers=range(1, spaces + 1),
        columns=spaces + len(piles),
        holds=holds,
        piles=tuple(piles),
    )


def _terrain(
    figures: Figures, decks: Mapping[str, Deck], board: Board, node: Map
) -> tuple[dict[str, Terrain], dict[str, str]]:
    """By id, and their ids by symbol."""
    reader = figures.reader
    terrain: dict[str, Terrain] = {}
    by_symbol: dict[str, str] = {}
    for id, entry, span in reader.maps_by_id(node, "terrain", keys.TERRAIN):
        symbol = reader.word(entry, "symbol") or Word(id, span)
        if (other := by_symbol.setdefault(_bare(symbol.text), id)) != id:
            reader.error("duplicate-symbol", symbol.span, other=other, id=id, symbol=symbol.text)
        drawn = reader.section(entry, "draws")
        draws = {
            deck: figures.table(count, "draws", is_count=True)
            for deck, count in drawn.entries.items()
            if reader.known(Word(deck, drawn.key_spans[deck]), "unknown-deck_named", decks)
        }
        fields = reader.named(entry, ("boards", board.id, "terrain", id), span) | {"symbol": symbol}
        terrain[id] = Terrain(id, fields, span, figures.count(entry, "total"), draws)
    return terrain, by_symbol


def _with_map(figures: Figures, decks: Mapping[str, Deck], board: Board, node: Map) -> Board:
    reader = figures.reader
    terrain, by_symbol = _terrain(figures, decks, board, node)
    shape = reader.choice(node, "shape", "unknown-shape_map", keys.MAP_SHAPES)
    mistakes = len(reader.report)
    rows = _rows(reader, node)
    lines = _symbols(rows, by_symbol)
    if shape == "hex":
        lines = _as_drawn(rows, lines)
    grid = _grid(reader, rows, lines, by_symbol)
    board = board._replace(terrain=terrain, shape=shape or "square", grid=grid)
    board = _with_links(reader, board, node, rows, len(reader.report) == mistakes)
    if "shape" not in node.entries and len(rows) > 1 and _indents(rows):
        reader.report.append(note("staggered-grid", rows[1].span, id=board.id))
    return board


def _with_path(figures: Figures, decks: Mapping[str, Deck], board: Board, node: Map) -> Board:
    """A path is kept as a map of one row."""
    reader = figures.reader
    terrain, by_symbol = _terrain(figures, decks, board, node)
    layout = reader.choice(node, "layout", "unknown-layout_path", keys.PATH_LAYOUTS) or "snake"
    mistakes = len(reader.report)
    rows = _rows(reader, node, "path")
    if not any("," in symbol for symbol in by_symbol):
        rows = [Word(row.text.replace(",", " "), row.span) for row in rows]
    spaces: list[Word] = []
    for row, line in zip(rows, _symbols(rows, by_symbol), strict=True):
        spaces += [Word(symbol, row.span) for symbol in line]
    if len(rows) == 1 and rows[0].text.isdecimal() and not by_symbol.keys() & set(rows[0].text):
        reader.error("bad-board_path-number", rows[0].span)
        return board
    for space in dict.fromkeys(spaces):
        if space.text == HOLE and HOLE not in by_symbol:
            reader.error("bad-board_path-hole", space.span)
        else:
            reader.known(space, "unknown-terrain_symbol", by_symbol)
    least, count = 4 if layout == "loop" else 2, len(spaces)
    if count and not least <= count <= MAX_PATH_SPACES:
        facts = {"id": board.id, "count": count, "least": least, "most": MAX_PATH_SPACES}
        reader.error("bad-board_path-length", rows[0].span, None, **facts)
        return board
    widest = max(2, (count + 1) // 2 if layout == "loop" else count)
    board = board._replace(
        kind="path",
        cell=Size(26, 26),
        terrain=terrain,
        layout=layout,
        columns=reader.whole(node, "columns", range(2, widest + 1)) or 0,
        grid=(tuple(by_symbol.get(space.text) for space in spaces),) if spaces else (),
    )
    return _with_links(reader, board, node, rows, len(reader.report) == mistakes)


def _with_links(reader: Reader, board: Board, node: Map, rows: list[Word], sound: bool) -> Board:
    """Unless the cells were read soundly, their totals would be false alarms."""
    if not sound:
        terrain = {id: entry._replace(total=None) for id, entry in board.terrain.items()}
        board = board._replace(terrain=terrain)
    links = [_link(reader, i, board) for i in reader.items(node, "links")] if board.grid else []
    return board._replace(links=tuple(filter(None, links)), row_spans=tuple(r.span for r in rows))


def _bare(symbol: str) -> str:
    """Editors add and drop an emoji's invisible selector at will."""
    return symbol.replace("\ufe0f", "").replace("\ufe0e", "")


def _rows(reader: Reader, node: Map, key: str = "grid") -> list[Word]:
    grid = node.entries[key]
    if isinstance(grid, Scalar):
        first = grid.span.excerpt[(grid.span.column or 1) - 1 :].strip()
        if key == "path" and not first.startswith("|"):
            return [Word(grid.text, grid.span)]
        if first.startswith(">") or (first and grid.text.startswith(f"{first} ")):
            reader.error("board-shape_folded", grid.span)
            return []
        # The rows of a block start on the line after its `|`.
        lines = enumerate(grid.text.split("\n"), (grid.span.line or 0) + first.startswith("|"))
        rows = [Word(text, Span(grid.span.file, line, 1, text)) for line, text in lines]
    else:
        rows = []
        for row in reader.items(node, key):
            symbols = row.items if isinstance(row, Seq) else (row,)
            scalars = [reader.scalar(symbol, key) for symbol in symbols]
            rows.append(Word(" ".join(s.text if s else HOLE for s in scalars), row.span))
    return [row for row in rows if row.text.strip()]


def _symbols(rows: list[Word], by_symbol: Mapping[str, str]) -> list[list[str]]:
    lines = [_bare(row.text).split() for row in rows]
    # Rows typed without spaces are clear enough when every symbol is one character.
    if all(len(symbol) == 1 for symbol in by_symbol):
        return [list("".join(line)) for line in lines]
    return lines


def _indents(rows: list[Word]) -> list[int]:
    """In half cells, if each row is typed half a cell to the side of the one before."""
    typed = [len(row.text) - len(row.text.lstrip()) for row in rows]
    steps = {abs(after - before) for before, after in pairwise(typed)}
    if len(steps) != 1 or 0 in steps:
        return []
    return [(indent - min(typed)) // max(steps) for indent in typed]


def _as_drawn(rows: list[Word], lines: list[list[str]]) -> list[list[str]]:
    """Adds the holes that make a hex map lie as it was typed: centred, or as indented."""
    lengths = [len(line) for line in lines]
    if lines and all((after - before) % 2 for before, after in pairwise(lengths)):
        halves = [max(lengths) - length for length in lengths]
    elif len(set(lengths)) > 1 or not (halves := _indents(rows)):
        return lines
    lines = [
        [HOLE] * ((n + halves[0] % 2) // 2) + row for n, row in zip(halves, lines, strict=True)
    ]
    width = max(map(len, lines))
    return [line + [HOLE] * (width - len(line)) for line in lines]


def _grid(
    reader: Reader, rows: list[Word], lines: list[list[str]], by_symbol: Mapping[str, str]
) -> tuple[tuple[str | None, ...], ...]:
    if not lines:
        return ()
    lengths = [len(line) for line in lines]
    width = max(dict.fromkeys(lengths), key=lengths.count)
    if len(lines) * max(lengths) > MAX_BOARD_CELLS:
        reader.error("too-large_map", rows[0].span, most=MAX_BOARD_CELLS)
        return ()
    grid = []
    for number, (row, line) in enumerate(zip(rows, lines, strict=True), 1):
        if len(line) != width:
            reader.error("board-shape_row", row.span, row=number, cells=len(line), width=width)
        for symbol in dict.fromkeys(line):
            if symbol != HOLE:
                reader.known(Word(symbol, row.span), "unknown-terrain_symbol", by_symbol)
        grid.append(tuple(by_symbol.get(symbol) for symbol in (line + [HOLE] * width)[:width]))
    return tuple(grid)


def _link(reader: Reader, node: Node, board: Board) -> Link | None:
    if isinstance(node, Scalar):
        ends = [Word(end, node.span) for end in re.split(r"[\s,–-]+", node.text.strip())]
    else:
        items = node.items if isinstance(node, Seq) else ()
        ends = [Word(item.text, item.span) for item in items if isinstance(item, Scalar)]
    if len(ends) != 2 or ends[0].text == ends[1].text:
        reader.error("bad-link_spaces" if board.kind == "path" else "bad-link_cells", node.span)
        return None
    start, end = (read_cell(reader, word, board) for word in ends)
    return Link((start, end), node.span) if start and end else None
