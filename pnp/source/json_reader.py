"""JSON as a workbook: each list of objects, or of rows, is a sheet. Numbers keep their spelling."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any, NamedTuple

from pnp.diagnostics import PnpError, Span, error
from pnp.source.grid import At, Grid, Row
from pnp.source.grid_maker import GridMaker
from pnp.source.limits import MAX_COLUMNS, MAX_DEPTH, MAX_VALUES, file_too_large
from pnp.source.xlsx_text import Style

# With comments, and the fence of a pasted code block.
_SPACE = re.compile(r"(?:\s++|(?://|```).*+|/\*(?s:.*?)\*/)*+")
_SCALAR = re.compile(
    r'"(?:[^"\\]++|\\.)*+"|-?[0-9]++(?:\.[0-9]++)?(?:[eE][-+]?[0-9]++)?|true|false|null|NaN'
)
_HALF_A_PAIR = re.compile("[\ud800-\udfff]")
_LONGEST_EXCERPT = 5_000


class _Value(NamedTuple):
    start: int
    # A text, or a list or dict of values. A dict's are pairs: where the key starts, and the value.
    held: Any


class Tab(NamedTuple):
    name: str
    visible: bool
    items: list[_Value]


class _Source:
    def __init__(self, text: str, file: str) -> None:
        self.text, self.file = text, file
        self._starts = [0, *(found.end() for found in re.finditer("\n", text))]
        self._excerpts: dict[int, str] = {}

    def span(self, index: int) -> Span:
        line = bisect_right(self._starts, index)
        start = self._starts[line - 1]
        if line not in self._excerpts:
            end = min([*self._starts[line : line + 1], start + _LONGEST_EXCERPT])
            self._excerpts[line] = self.text[start:end].rstrip("\n")
        return Span(self.file, line, index - start + 1, self._excerpts[line])


class _JsonGrid(Grid):
    """Several rows may share a line of the file, so each cell has a place of its own."""

    source: _Source
    starts: dict[At, int]

    def span(self, row: Row, column: int = 0) -> Span:
        of_row = self.starts.get((row.line, -1), 0)
        return self.source.span(self.starts.get((row.line, column), of_row))


def open_json(text: str, file: str) -> "JsonBook | None":
    """None if it is delimited text, in which a header may start with a bracket too."""
    start = _SPACE.match(text).end()  # type: ignore[union-attr]
    try:
        return JsonBook(text, file) if text.startswith(("[", "{"), start) else None
    except PnpError:
        if file.lower().endswith((".json", ".jsonl")):
            raise
        return None


class JsonBook:
    def __init__(self, text: str, file: str) -> None:
        self._source = _Source(text, file)
        top = _Parser(self._source).document()
        self.tabs = list(_tabs(top, ""))
        if not self.tabs:
            raise PnpError(error("bad-json_no-list", self._source.span(top.start)))

    def grid(self, tab: Tab) -> Grid:
        source = self._source
        grid = _JsonGrid(source.file, is_editable=False)
        grid.source, grid.starts = source, {}
        maker, kind = GridMaker(grid), type(tab.items[0].held)
        titles: dict[str, int] = {}
        # The keys of objects make a header in row 1.
        line = int(kind is dict)

        def put(at: At, start: int, text: str) -> None:
            grid.starts[at] = start
            maker.write(at, [(text, None)], Style(), is_text=False)

        for item in tab.items:
            if type(item.held) is not kind:
                raise PnpError(error("bad-json_mixed", source.span(item.start)))
            line = max(line + 1, source.span(item.start).line or 0)
            grid.starts[line, -1] = item.start
            for column, value in enumerate(item.held if kind is list else ()):
                put((line, column), value.start, self._text(value))
            for key, start, value in _flat(item.held if kind is dict else {}, ""):
                if key not in titles:
                    put((1, titles.setdefault(key, len(titles))), start, key)
                put((line, titles[key]), value.start, self._text(value))
        for row in maker.finish().rows:
            # No delimiter can have split a text.
            row.width = MAX_COLUMNS
        return grid

    def _text(self, value: _Value) -> str:
        items = value.held if isinstance(value.held, list) else [value]
        if nested := [item for item in items if not isinstance(item.held, str)]:
            raise PnpError(error("bad-json_nested", self._source.span(nested[0].start)))
        return ", ".join(item.held for item in items if item.held)


def _tabs(value: _Value, name: str) -> Iterator[Tab]:
    if isinstance(value.held, dict):
        for key, (_, inner) in value.held.items():
            yield from _tabs(inner, f"{name}.{key}" if name else key)
    elif isinstance(value.held, list):
        items = [item for item in value.held if item.held != ""]
        if any(not isinstance(item.held, str) for item in items):
            yield Tab(name, True, items)


def _flat(entries: dict[str, Any], above: str) -> Iterator[tuple[str, int, _Value]]:
    """{"back": {"name": ...}} is the column "back name"."""
    for key, (start, value) in entries.items():
        if isinstance(value.held, dict):
            yield from _flat(value.held, f"{above}{key} ")
        else:
            yield above + key, start, value


class _Parser:
    """The json module keeps neither places nor repeated keys."""

    def __init__(self, source: _Source) -> None:
        self._source, self._text = source, source.text
        self._at = self._count = 0

    def document(self) -> _Value:
        """Several values, one after another, are a list."""
        values = [self._value(0)]
        while self._next():
            values.append(self._value(0))
        return _Value(0, values) if values[1:] else values[0]

    def _next(self) -> str:
        self._at = _SPACE.match(self._text, self._at).end()  # type: ignore[union-attr]
        return self._text[self._at : self._at + 1]

    def _takes(self, sign: str) -> bool:
        if is_next := self._next() == sign:
            self._at += 1
        return is_next

    def _broken(self, wanted: str) -> PnpError:
        at = min(self._at, len(self._text.rstrip()))
        return PnpError(error("bad-json", self._source.span(at), wanted=wanted))

    def _value(self, depth: int) -> _Value:
        self._count += 1
        if self._count > MAX_VALUES:
            raise file_too_large(MAX_VALUES, "values", self._source.file)
        if depth > MAX_DEPTH:
            raise file_too_large(MAX_DEPTH, "levels", self._source.file)
        opening, start = self._next(), self._at
        if opening not in ("[", "{"):
            return _Value(start, self._scalar())
        self._at += 1
        closing, items, entries = "]" if opening == "[" else "}", [], {}
        while not self._takes(closing):
            if opening == "[":
                items.append(self._value(depth + 1))
            else:
                key, at = self._key()
                if key in entries:
                    raise PnpError(error("bad-json_twice", self._source.span(at), key=key[:60]))
                entries[key] = at, self._value(depth + 1)
            if not self._takes(",") and self._next() != closing:
                raise self._broken("comma")
        return _Value(start, items if opening == "[" else entries)

    def _key(self) -> tuple[str, int]:
        if self._next() != '"':
            raise self._broken("key")
        at, key = self._at, self._scalar()
        if not self._takes(":"):
            raise self._broken("colon")
        return key, at

    def _scalar(self) -> str:
        if not (found := _SCALAR.match(self._text, self._at)):
            raise self._broken("value")
        text = "" if found[0] in ("null", "NaN") else found[0]
        if text.startswith('"'):
            try:
                text = json.loads(text, strict=False) if "\\" in text else text[1:-1]
            except ValueError:
                raise self._broken("escape") from None
            if _HALF_A_PAIR.search(text):
                raise self._broken("escape")
        self._at = found.end()
        return text
