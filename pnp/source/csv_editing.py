"""Cells and rows of a CSV file changed in its text. All else stays as it was typed."""

import re
from collections.abc import Mapping, Sequence
from itertools import accumulate

from pnp.source.grid import Row
from pnp.source.text_editing import Order, placed

# A spreadsheet program would calculate these, unless a space comes first. pnp drops the space.
_FORMULA = re.compile(r"[=@].|[+-](?![\d.]*\Z).", re.DOTALL)


def csv_with_rows(
    text: str,
    top: Row,
    rows: Sequence[Row],
    order: Order,
    cells: Mapping[int, Mapping[int, str]],
    titles: Mapping[int, str],
) -> str:
    """`cells` is by index in `order`, then by column. `titles` head new columns in row `top`."""
    delimiter = top.source[top.starts[1] - 1] if top.width > 1 else "\t" if "," in text else ","
    stop = re.escape(delimiter)
    field = re.compile(rf'(?:\A|(?<={stop}))( *"(?:[^"]|"")*" *(?={stop}|\Z)|[^{stop}]*)')
    is_all_quoted = all(each.endswith('"') for each in field.findall(top.source))
    width = max([top.width, *(column + 1 for column in titles)])

    def line(source: str, changes: Mapping[int, str], least: int) -> str:
        fields = field.findall(source)
        wanted = max([least, *(column + 1 for column in changes)])
        fields += ['""' * is_all_quoted] * (wanted - len(fields))
        for column, new in changes.items():
            new = " " * bool(_FORMULA.match(new)) + new
            is_quoted = is_all_quoted or fields[column].lstrip().startswith('"')
            # In a file of one column, any sign might be taken for the delimiter.
            if is_quoted or re.search(rf'[{stop}"\n]' if width > 1 else '[,;|"\n]', new):
                new = '"' + new.replace('"', '""') + '"'
            fields[column] = new
        return delimiter.join(fields)

    def planned(index: int) -> str:
        if (source := order[index]) is None:
            return line("", cells.get(index, {}), width)
        row = rows[source]
        if index not in cells and not titles:
            return row.source
        return line(row.source, cells.get(index, {}), width * (row.width >= top.width))

    changes = [(top, [line(top.source, titles, 0)])]
    for row, place in zip(rows, placed(order, len(rows)), strict=True):
        changes.append((row, [planned(index) for index in place]))
    starts = list(accumulate((len(each) + 1 for each in text.split("\n")), initial=0))
    parts, position = [], 0
    for row, lines in changes:
        parts += [text[position : starts[row.line - 1]], *(f"{each}\n" for each in lines)]
        position = starts[row.line - 1] + len(row.source) + 1
    edited = "".join(parts) + text[position:]
    return edited if position <= len(text) else edited.removesuffix("\n")
