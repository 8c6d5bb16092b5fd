"""A grid drawn in symbols, with its legend, as a board."""

import re
from collections import Counter
from collections.abc import Iterator
from string import ascii_lowercase

from pnp.diagnostics import note
from pnp.importing.document.blocks import Block
from pnp.importing.document.draft import Cited, Draft, new_id
from pnp.importing.document.figures import count_in, heading_name
from pnp.importing.document.words import bare, chosen, has, means
from pnp.text.markup import EMOJI, escape, is_emoji, plain

_SYMBOL = re.compile(rf"{EMOJI.pattern}|\S\ufe0f?")
_FRAME = re.compile(r"[|\[\]\u2500-\u257f]|[-+=]{3,}")
_ENTRY = re.compile(
    rf"(?:^|(?<=[\s,，;；:：、|]))"
    rf"({EMOJI.pattern}|\S(?= ?[=＝:：]| [-–—] )|[^\w\s=(（|–—-](?= )) ?(?:[=＝:：]|[-–—] )? ?"
)
_LARGEST = 30
_MOST_GRIDS = 30
_COORDINATES = f"{ascii_lowercase.upper()} {''.join(map(str, range(_LARGEST)))}"


def add_boards(draft: Draft) -> None:
    taken = {block for part in draft.parts for block in part.inserts}
    tried = 0
    for block in draft.blocks:
        if block in taken or any(has(heading.text, "aside") for heading in block.under):
            continue
        grid, others = _grid(block)
        if not grid or (tried := tried + 1) > _MOST_GRIDS:
            continue
        section = [b for b in draft.blocks if b.under[-1:] == block.under[-1:] and b is not block]
        section = sorted(section, key=lambda other: abs(other.line - block.line))[:30]
        uses = Counter(symbol for row in grid for symbol in row)
        legend: dict[str, Cited] = {}
        texts = [
            (block.line, others),
            *((b.line, plain(b.text)) for b in section if b.kind != "heading"),
        ]
        for symbol, terrain in (*_of_tables(section), *_of_texts(texts)):
            legend.setdefault(symbol, terrain)
        near = " ".join([*(h.text for h in block.under), *(b.text[:200] for b in section[:4])])
        is_hex = any(has(word, "hex") for word in near.split()) or bool({*"⬢⬡"} & {*uses})
        is_even = len({*map(len, grid)}) == 1
        if 2 * len(legend.keys() & uses.keys()) > len(uses) > 1 and (is_even or is_hex):
            _add_board(draft, block, grid, legend, is_hex, section, others)


def _plain_symbol(symbol: str) -> str:
    return symbol.replace("\ufe0f", "")


def _grid(block: Block) -> tuple[list[list[str]], str]:
    """The rows of symbols, and the block's other lines."""
    rows, others = [], []
    lines = [" ".join(row) for row in block.rows] or block.text.split("\n")
    for line in map(plain, lines if block.kind in ("code", "paragraph", "table") else ()):
        line, *remark = re.split(r" (?:←|<-|//) ", line, maxsplit=1)
        others += remark * (not re.search(r"[行列]|row|column", "".join(remark)))
        words = _FRAME.sub(" ", line).split()
        symbols = [_plain_symbol(s) for word in words for s in _SYMBOL.findall(word)]
        is_packed = (
            len(words) == 1
            and block.kind == "code"
            and not re.search(r"[a-z\u3400-\u9fff]{3}", line)
        )
        is_spaced = all(len(_SYMBOL.findall(w)) == 1 or not bare(w) or w.isdecimal() for w in words)
        if len(symbols) > 1 and (is_spaced or is_packed) and "=" not in symbols[1:2]:
            rows.append(words if any(w.isdecimal() and len(w) > 1 for w in words) else symbols)
        elif words:
            others.append(re.sub(r"[\u2500-\u257f]", " ", line))
    # Letters above the columns and numbers beside the rows are not cells.
    rows = [row for row in rows if "".join(row).upper() not in _COORDINATES]
    if "".join(row[0] for row in rows).upper() in _COORDINATES:
        rows = [row[1:] for row in rows]
    is_grid = 2 < len(rows) <= _LARGEST and 2 < max(map(len, rows)) <= _LARGEST
    return [[*map(_plain_symbol, row)] for row in rows] if is_grid else [], "\n".join(others)


def _of_tables(blocks: list[Block]) -> Iterator[tuple[str, Cited]]:
    for block in (block for block in blocks if len(block.rows) > 2):
        header = block.rows[0]
        for row, line in zip(block.rows[1:], block.lines[1:], strict=True):
            signs = [plain(cell) for cell in row[:2] if _SYMBOL.fullmatch(plain(cell))]
            signs = signs or [found[0] for found in EMOJI.finditer(row[0])]
            names = [bare(cell) for cell in row[:2] if bare(cell) and plain(cell) not in signs[:1]]
            if len(signs) and names and "/" not in names[0]:
                cells = dict(zip(header, row, strict=True))
                texts = [cell for title, cell in cells.items() if has(title, "text", "weak_text")]
                colors = [cell for title, cell in cells.items() if means(title, "color")]
                terrain = Cited(
                    line, name=escape(names[0]), symbol=signs[0], text="".join(texts[:1])
                )
                terrain["color"] = chosen("colors", "".join(colors))
                yield _plain_symbol(signs[0]), terrain


def _of_texts(texts: list[tuple[int, str]]) -> Iterator[tuple[str, Cited]]:
    """Such as "S = start, # = wall" or "🚶 起点  ⬛ 道路"."""
    for line, text in texts:
        for row in text[:2000].split("\n"):
            parts = _ENTRY.split(row)[1:]
            for symbol, words in zip(parts[::2], parts[1::2], strict=True):
                name, *rest = re.split(
                    r" ?[:：(（] ?| [-–—] ", words.strip(" ,，;；、|.。"), maxsplit=1
                )
                if 0 < len(name) < 30:
                    detail = escape("".join(rest).rstrip(")）"))
                    yield (
                        _plain_symbol(symbol),
                        Cited(
                            line,
                            name=escape(name[:1].upper() + name[1:]),
                            symbol=symbol,
                            text=detail,
                        ),
                    )


def _add_board(
    draft: Draft,
    block: Block,
    grid: list[list[str]],
    legend: dict[str, Cited],
    is_hex: bool,
    section: list[Block],
    others: str,
) -> None:
    symbols = list(dict.fromkeys(symbol for row in grid for symbol in row))
    totals = {
        bare(row[0]): count_in(cell)
        for other in section
        for row in other.rows[1:]
        for title, cell in zip(other.rows[0], row, strict=True)
        if means(title, "count")
    }
    terrain: dict[str, Cited] = {}
    letters: dict[str, str] = {}
    for symbol in symbols:
        kind = legend.get(symbol, Cited(block.line, name=escape(symbol), symbol=symbol))
        art = (
            kind["symbol"]
            if is_emoji(kind["symbol"]) and symbol not in "⬛⬜🟫🟩🟦🟨🟧🟥🟪"
            else None
        )
        # A full stop would be a hole, and other signs need quoting.
        initial = re.sub("[^a-z\u3400-\u9fff]", "", kind["name"].lower())
        spare = (c for c in initial + ascii_lowercase if c not in (*symbols, *letters.values()))
        letters[symbol] = kind["symbol"] if art or symbol.isalnum() else next(spare, symbol)
        kind |= {
            "symbol": letters[symbol],
            "art": art or chosen("pictures", kind["name"]),
            "total": totals.get(plain(kind["name"])),
        }
        # The booklet has the words of the ordinary cell, which would crowd the board.
        if 5 * sum(row.count(symbol) for row in grid) > 2 * sum(map(len, grid)):
            kind["text"] = None
        terrain[new_id(kind["name"], terrain)] = kind
    headings = [heading.text for heading in block.under if has(heading.text, "map")]
    is_generic = not headings or not headings[0].isascii()
    name = draft.head["name"] if is_generic else heading_name(headings[0]).name
    rows = "".join(" ".join(letters[symbol] for symbol in row) + "\n" for row in grid)
    part = draft.add(
        "boards",
        Cited(
            block.line,
            name=name,
            shape="hex" if is_hex else None,
            cell=None,
            grid=rows,
            terrain=terrain,
        ),
        "map",
    )
    part.inserts[block] = f"{{board:{part.id}}}"
    if others:
        draft.captions[block] = escape(others)
    draft.read.update(b for b in section if {*b.lines} & {kind.line for kind in terrain.values()})
    if unknown := [symbol for symbol in symbols if symbol not in legend]:
        part.notes.append(note("import-assumed_symbols", draft.at(block.line), symbols=unknown))
