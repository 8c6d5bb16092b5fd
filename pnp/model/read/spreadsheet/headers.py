"""Which row is the header, and what each of its titles means."""

import re
import unicodedata
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from pnp.diagnostics import Diagnostic, PnpError, Span, error, suggest
from pnp.model.tables import ANY_MORE
from pnp.source.grid import Grid, Row
from pnp.source.nodes import Map, Scalar
from pnp.source.yaml_syntax import facts

WORDS = facts(__file__, "words")
_ROWS_SEARCHED = 30
_LONGEST_TITLE = 60
_FOREIGN_RANK = 30
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_COUNT_WORD = "count|quantity|qty|copies|数量|數量|张数|張數"
_PLAYERS = re.compile(
    rf"(?:(?:{_COUNT_WORD})(?:for)?)?([1-9]\d?)(?:(?:p|人)?(?:-|to|至|到)([1-9]\d?))?(\+)?"
    rf"(?:p|players?|人|玩家)(\+|以上)?(?:局|game|游戏|遊戲)?(?:{_COUNT_WORD})?"
)
_NUMERALS = str.maketrans("一二两兩三四五六七八九–—~", "12223456789---")


class Meaning(NamedTuple):
    """Of several columns with one `key`, the lowest `rank` wins; below 0 is the designer's word."""

    key: str
    rank: int = 0
    players: range | None = None


class Header(NamedTuple):
    row: Row
    # The last line of a header that takes two rows.
    last_line: int
    titles: list[str]
    meanings: list[Meaning | None]

    @property
    def keys(self) -> set[str]:
        return {meaning.key for meaning in self.meanings if meaning}

    def indexes(self, *keys: str) -> list[int]:
        return [at for at, meaning in enumerate(self.meanings) if meaning and meaning.key in keys]


@dataclass
class Sheet:
    """A grid with its header found, and where to report on it."""

    grid: Grid
    header: Header
    report: list[Diagnostic]
    # Whether there is no game.yaml.
    alone: bool
    # Those of the grid's rows that are cards.
    rows: list[Row] = field(default_factory=list)

    def heading(self, at: int = 0) -> Span:
        return self.grid.span(self.header.row, at)


def folded(title: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", title).casefold()))


def _meanings(table: str, first_rank: int) -> dict[str, Meaning]:
    return {
        folded(alias): Meaning(key, rank)
        for key, aliases in WORDS[table].items()
        for rank, alias in enumerate(aliases.split(", "), first_rank)
    }


class Aliases:
    """Our frozen aliases, under those that a deck's `columns` gives."""

    def __init__(self, columns: Map | None) -> None:
        self._known = _meanings("aliases", 0)
        # A header has one of these.
        self.needed = {"name", "text"}
        self._named: dict[str, tuple[Meaning, Scalar]] = {}
        for key, title in columns.entries.items() if columns else ():
            if not isinstance(title, Scalar) or not title.text:
                raise PnpError(error("bad-columns_header", title.span, key=key))
            if (spelling := folded(title.text) or title.text) in self._named:
                raise PnpError(error("bad-columns_twice", title.span, column=title.text))
            players = _players(key if key[-1:].isalpha() else f"{key}p")
            self._named[spelling] = Meaning("count" if players else key, -1, players), title

    @cached_property
    def widened(self) -> "Aliases":
        """With the words of other languages, for a sheet that has no header without them."""
        wide = copy(self)
        wide._known = _meanings("foreign", _FOREIGN_RANK) | self._known
        return wide

    @cached_property
    def of_pictures(self) -> "Aliases":
        """For a sheet of finished cards, which has no header even in other languages."""
        wide = copy(self.widened)
        wide._known = _meanings("pictures", 2 * _FOREIGN_RANK) | wide._known
        wide.needed = {"art"}
        return wide

    def meaning(self, title: str) -> Meaning | None:
        if named := self._named.get(folded(title[:1000]) or title):
            return named[0]
        if not title or len(title) > _LONGEST_TITLE:
            return None
        title = unicodedata.normalize("NFKC", title)
        if players := _players(title):
            return Meaning("count", 0, players)
        if found := self._alias(title):
            return found
        # "Qty (in deck)", then "Name 名称".
        halves = [re.sub(script, "", title) for script in ("[^\0-\x7f]", "[\0-\x7f]")]
        first, second = map(self._alias, halves)
        found = self._alias(_ASIDE.sub("", title))
        found = found or (first if first and second and first.key == second.key else None)
        return found and found._replace(rank=found.rank + 100)

    def _alias(self, title: str) -> Meaning | None:
        spelling = folded(title)
        spellings = [spelling, *(spelling.removeprefix(prefix) for prefix in WORDS["prefixes"])]
        return next(filter(None, map(self._known.get, spellings)), None)

    def require_named(self, grid: Grid, row: Row, titles: list[str]) -> None:
        present = {folded(title) or title for title in titles}
        missing, where = [], {"sheet": str(grid.place), "row": row.line}
        for spelling, (_, (text, span, _)) in self._named.items():
            if spelling not in present:
                hint = suggest(text, filter(None, titles))
                missing.append(error("unknown-column_named", span, hint, column=text, **where))
        if missing:
            raise PnpError(*missing)


def _players(title: str) -> range | None:
    found = _PLAYERS.fullmatch(re.sub(r"[\s_()\[\]:.@]", "", title.lower().translate(_NUMERALS)))
    if not found:
        return None
    last = ANY_MORE if found[3] or found[4] else int(found[2] or found[1])
    return range(int(found[1]), last + 1) or None


def find_header(rows: list[Row], aliases: Aliases) -> Header | None:
    """The first row that names a name or text column and is not part of a title above the table."""
    best = None
    for index, row in enumerate(rows[:_ROWS_SEARCHED]):
        header = _header(row, row.line, row.cells, aliases)
        if not header.keys & aliases.needed:
            continue
        if len(header.keys) == 1 and _is_data(header, rows[:index]):
            continue
        if best is None or _outdoes(header, best[1]):
            best = index, header
    if best and "art" in aliases.needed:
        return _of_pictures(best[1], rows[best[0] + 1 :])
    return best and _with_second_row(rows, *best, aliases)


def _of_pictures(header: Header, below: list[Row]) -> Header | None:
    """Columns beside emoji or words may be ones to print, whose headers we do not know."""
    at = min(header.indexes("art"), key=lambda index: header.meanings[index] or Meaning("art"))
    is_known = all(m or not title for title, m in zip(header.titles, header.meanings, strict=True))
    if header.indexes("name", "text") or not (is_known or any("." in r.cell(at) for r in below)):
        return None
    meanings: list[Meaning | None] = [meaning or Meaning("hidden") for meaning in header.meanings]
    # Each missing picture then gets its error.
    meanings[at] = Meaning("art", -1)
    return header._replace(meanings=meanings)


def find_any_header(rows: list[Row], aliases: Aliases) -> Header | None:
    """In another language, if there is none in ours; or else one of pictures."""
    found = find_header(rows, aliases) or find_header(rows, aliases.widened)
    return found or find_header(rows, aliases.of_pictures)


def header_merit(aliases: Aliases, rows: list[Row]) -> int:
    """How well some rows are headed. Any header in our words outdoes all that are foreign."""
    for rank, words in enumerate((aliases, aliases.widened, aliases.of_pictures)):
        if header := find_header(rows, words):
            return (2 - rank) * len(WORDS["aliases"]) + len(header.keys)
    return 0


def _header(row: Row, last_line: int, titles: list[str], aliases: Aliases) -> Header:
    titles = [" ".join(title.split()) for title in titles]
    return Header(row, last_line, titles, [aliases.meaning(title) for title in titles])


def _width(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def _is_data(header: Header, above: list[Row]) -> bool:
    """A card of the type "Effect" is not a header."""
    if not above:
        return False
    has_figures = any(title.lstrip("+-").isdigit() for title in header.titles)
    as_wide = max(_width(row.cells) for row in above) >= max(_width(header.titles), 3)
    return "name" not in header.keys and (has_figures or as_wide)


def _outdoes(later: Header, earlier: Header) -> bool:
    """Rows such as "Title, My game" stand above a header, and are narrow."""
    if _width(earlier.titles) > 2 or len(later.keys) < len(earlier.keys):
        return False
    is_wider = _width(later.titles) > _width(earlier.titles)
    return len(later.keys) > len(earlier.keys) or (is_wider and "name" in later.keys)


def _with_second_row(rows: list[Row], index: int, header: Header, aliases: Aliases) -> Header:
    """Joins a row of subheadings, as when "Copies" spans "2p" and "3p"."""
    if index + 1 == len(rows) or rows[index + 1].line != header.row.line + 1:
        return header
    below = rows[index + 1]
    pairs = list(zip_longest(header.row.cells, below.cells, fillvalue=""))
    names = [pairs[at] for at in header.indexes("name", "text")]
    is_named = any(lower not in ("", upper) for upper, lower in names)
    fills_a_gap = any(lower and not upper for upper, lower in pairs)
    if is_named or not fills_a_gap or any(lower.isdigit() for _, lower in pairs):
        return header
    return _header(header.row, below.line, [lower or upper for upper, lower in pairs], aliases)


def no_header(grid: Grid, aliases: Aliases) -> Diagnostic:
    if not grid.rows:
        return error("empty-sheet_cards", grid.place)
    row = max(grid.rows[:_ROWS_SEARCHED], key=lambda row: min(_width(row.cells), 3))
    aliases.require_named(grid, row, row.cells)
    seen = [cell[:30] for cell in row.cells if cell][:8]
    return error("no-card-columns", grid.span(row), row=row.line, cells=seen)
