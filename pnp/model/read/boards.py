"""Reading a board: a map, a track, or a row of card spaces."""

import re
import unicodedata
from collections.abc import Mapping

from pnp.diagnostics import Span, has_errors
from pnp.messages import message
from pnp.model import keys
from pnp.model.game import Board, Cell, Deck, Link, Size, Terrain, Word, cell_name
from pnp.model.read.figures import Figures
from pnp.model.read.reader import Reader
from pnp.source.limits import MAX_BOARD_CELLS
from pnp.source.nodes import Map, Node, Scalar, Seq

HOLE = "."
CARD_SPACE_PLAY_MM = 3

_CELL_NAME = re.compile(r"([A-Z]{1,3})([1-9][0-9]{0,4})")


def read_cell(reader: Reader, word: Word, board: Board) -> Cell | None:
    match = _CELL_NAME.fullmatch(unicodedata.normalize("NFKC", word.text).strip().upper())
    if match:
        column = 0
        for letter in match[1]:
            column = column * 26 + ord(letter) - ord("A") + 1
        column, row = column - 1, int(match[2]) - 1
        if row < len(board.grid) and column < len(board.grid[row]) and board.grid[row][column]:
            return column, row
    last = cell_name((len(board.grid[0]) - 1, len(board.grid) - 1)) if board.grid else None
    reader.error("unknown-cell_named", word.span, board=board.id, name=word.text, last=last)
    return None


def read_board(
    figures: Figures, decks: Mapping[str, Deck], id: str, node: Map, span: Span
) -> Board | None:
    reader = figures.reader
    kinds = [kind for kind in keys.BOARD_KINDS if kind in node.entries]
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
    if not (board.grid or board.numbers):
        if not has_errors(reader.report[reported:]):
            reader.error("bad-board_empty", node.key_spans[kinds[0]], id=id, key=kinds[0])
        return None
    return board._replace(cell=reader.size(node, "cell", board.cell))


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


def _with_map(figures: Figures, decks: Mapping[str, Deck], board: Board, node: Map) -> Board:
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
    mistakes = len(reader.report)
    rows = _rows(reader, node)
    grid = _grid(reader, rows, by_symbol)
    if len(reader.report) > mistakes:
        terrain = {id: entry._replace(total=None) for id, entry in terrain.items()}
    board = board._replace(terrain=terrain, grid=grid, row_spans=tuple(row.span for row in rows))
    links = [_link(reader, item, board) for item in reader.items(node, "links")] if grid else []
    return board._replace(links=tuple(link for link in links if link))


def _bare(symbol: str) -> str:
    """Editors add and drop an emoji's invisible selector at will."""
    return symbol.replace("\ufe0f", "").replace("\ufe0e", "")


def _rows(reader: Reader, node: Map) -> list[Word]:
    grid = node.entries["grid"]
    if isinstance(grid, Scalar):
        first = grid.span.excerpt[(grid.span.column or 1) - 1 :].strip()
        if first.startswith(">") or (first and grid.text.startswith(f"{first} ")):
            reader.error("board-shape_folded", grid.span)
            return []
        # The rows of a block start on the line after its `|`.
        lines = enumerate(grid.text.split("\n"), (grid.span.line or 0) + first.startswith("|"))
        rows = [Word(text, Span(grid.span.file, line, 1, text)) for line, text in lines]
    else:
        rows = []
        for row in reader.items(node, "grid"):
            symbols = row.items if isinstance(row, Seq) else (row,)
            scalars = [reader.scalar(symbol, "grid") for symbol in symbols]
            rows.append(Word(" ".join(s.text if s else HOLE for s in scalars), row.span))
    return [row for row in rows if row.text.strip()]


def _grid(
    reader: Reader, rows: list[Word], by_symbol: Mapping[str, str]
) -> tuple[tuple[str | None, ...], ...]:
    lines = [_bare(row.text).split() for row in rows]
    if not lines:
        return ()
    # Rows typed without spaces are clear enough when every symbol is one character.
    if all(len(symbol) == 1 for symbol in by_symbol):
        lines = [list("".join(line)) for line in lines]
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
        reader.error("bad-link_cells", node.span)
        return None
    start, end = (read_cell(reader, word, board) for word in ends)
    return Link((start, end), node.span) if start and end else None
