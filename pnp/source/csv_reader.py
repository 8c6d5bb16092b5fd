"""CSV and TSV. Unlike the csv module, it keeps each cell's place and never drops a stray quote."""

import re
from collections.abc import Callable, Iterator
from itertools import accumulate, islice

from pnp.diagnostics import Diagnostic, Span, error
from pnp.messages import message
from pnp.source import limits
from pnp.source.encoding import span_at
from pnp.source.grid import Grid, Row, tidy
from pnp.source.limits import sheet_too_large, too_large

_DELIMITERS = ",\t;|，；"
_DECLARATION = re.compile(r'"?sep=(.)"?[,;\t ]*(?:\n|$)', re.IGNORECASE)
_BLANK_HEAD = re.compile(rf'(?:[{_DELIMITERS} "]*+\n)*+')
_SAMPLE_ROWS = 50
_SAMPLE_CHARACTERS = 100_000
# No text has it, so a list of names stays one column whatever commas it has.
_NO_DELIMITER = "\0"


def read_csv(
    text: str, file: str, report: list[Diagnostic], merit: Callable[[list[Row]], int]
) -> Grid:
    """Without a `sep=` line, takes the delimiter whose first rows have the most `merit`."""
    if declared := _DECLARATION.match(text):
        delimiter, text = declared[1], "\n" + text[declared.end() :]
    else:
        start = _end(_BLANK_HEAD, text, 0)
        delimiter = _delimiter(text[start : start + _SAMPLE_CHARACTERS], file, merit)
    grid = Grid(file)
    values = delimiters = characters = 0
    for row in _rows(text, delimiter, file, report):
        grid.rows.append(row)
        values += len(row.cells) - row.cells.count("")
        delimiters += max(at for at, cell in enumerate(row.cells) if cell)
        characters += sum(map(len, row.cells))
        if delimiters > limits.MAX_DELIMITERS:
            hint = message("hint_delete-blank-columns")
            raise sheet_too_large(limits.MAX_DELIMITERS, "delimiters", grid.place, hint)
        if characters > limits.MAX_TEXT_BYTES:
            raise sheet_too_large(limits.MAX_TEXT_BYTES, "bytes", grid.place)
        if len(grid.rows) > limits.MAX_ROWS:
            raise sheet_too_large(limits.MAX_ROWS, "rows", grid.place)
        if values > limits.MAX_CELLS:
            raise sheet_too_large(limits.MAX_CELLS, "cells", grid.place)
        if len(row.cells) > limits.MAX_COLUMNS:
            what, hint = message("noun_this-row"), message("hint_split-it")
            raise too_large(what, limits.MAX_COLUMNS, "columns", Span(file, row.line), hint)
    return grid


def _delimiter(sample: str, file: str, merit: Callable[[list[Row]], int]) -> str:
    def rank(delimiter: str) -> tuple[int, int]:
        rows = list(islice(_rows(sample, delimiter, file, []), _SAMPLE_ROWS))
        return merit(rows), sum(len(row.cells) > 1 for row in rows)

    present = [delimiter for delimiter in _DELIMITERS if delimiter in sample]
    best = max(present, key=rank, default=_NO_DELIMITER)
    return _NO_DELIMITER if rank(_NO_DELIMITER)[0] >= max(rank(best)[0], 1) else best


def _rows(text: str, delimiter: str, file: str, report: list[Diagnostic]) -> Iterator[Row]:
    stop = re.escape(delimiter)
    field = re.compile(rf' *+"((?:[^"]++|"")*+)" *+(?=[{stop}\n]|\Z)|([^{stop}\n]*+)')
    # Blank cells are passed over at once, however many a program has saved.
    blanks = rf'(?:[{stop} ]++|(?<![^{stop} \n])""(?= *+(?:[{stop}\n]|\Z)))*+'
    blank_rows, blank_tail = re.compile(rf"(?:{blanks}\n)*+"), re.compile(rf"{blanks}(?=\n|\Z)")

    def quoted_row(start: int) -> tuple[list[str], list[int], int]:
        cells: list[str] = []
        starts, position = [], start
        while len(cells) <= limits.MAX_COLUMNS and (found := field.match(text, position)):
            quoted, bare = found.groups()
            cells.append(bare if quoted is None else quoted.replace('""', '"'))
            starts.append(position - start)
            if bare and bare.lstrip().startswith('"') and bare.count('"') % 2 and len(report) < 100:
                report.append(error("csv-quote", span_at(text, position, file)))
            end = found.end()
            if len(cells) == limits.MAX_COLUMNS:
                end = _end(blank_tail, text, end)
            if end == len(text) or text[end] == "\n":
                break
            position = end + 1
        return cells, starts, end

    position, line = 0, 1
    while (start := _end(blank_rows, text, position)) < len(text):
        line += text.count("\n", position, start)
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        source = text[start:end]
        if '"' in source:
            cells, starts, end = quoted_row(start)
            source, width = text[start:end], len(cells)
        else:
            cells = source.rstrip(delimiter).split(delimiter, limits.MAX_COLUMNS)
            if len(cells) > limits.MAX_COLUMNS and not cells[-1].strip(f"{delimiter} "):
                cells.pop()
            starts = list(accumulate((len(cell) + 1 for cell in cells), initial=0))
            width = source.count(delimiter) + 1
        cells = [cell and tidy(cell) for cell in cells]
        if any(cells):
            yield Row(line, cells, starts, source, width)
        line += source.count("\n") + 1
        position = end + 1
        if position > len(text):
            return


def _end(pattern: re.Pattern[str], text: str, position: int) -> int:
    found = pattern.match(text, position)
    return found.end() if found else position
