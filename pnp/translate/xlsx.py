"""The translator's workbook."""

import io
import re
from collections.abc import Iterator
from typing import Any

from pnp.diagnostics import PnpError, error
from pnp.messages import message
from pnp.source.grid import Grid
from pnp.source.workbooks import open_workbook
from pnp.translate.context import in_words
from pnp.translate.entries import STATES, fingerprint
from pnp.translate.exchange import DOUBTFUL, FORMAT, OPTIONAL, Parcel, Row, not_ours
from pnp.translate.status import has_format

# Heading, and width in characters.
_COLUMNS = {
    **{"Context": 38, "Source": 48, "English": 48, "Translation": 48, "Status": 10},
    **{"Earlier source": 36, "Key": 36, "Stamp": 18},
}
_FILLS = {"missing": "FDE2E0", "stale": "FFE9B8", "draft": "DCEBFA"}
_UNSTORABLE = re.compile("[\0-\x08\x0b-\x1f\ufffe\uffff]")
_POINTS_PER_LINE, _TALLEST_ROW, _LONGEST_CELL = 15, 409, 32_767


def write_xlsx(parcel: Parcel) -> bytes:
    import openpyxl
    from openpyxl.styles import Alignment, Font, NamedStyle

    for row in parcel.rows:
        if max(len(row.source), len(row.text)) > _LONGEST_CELL:
            raise PnpError(error("too-large_translation", key=row.id, limit=_LONGEST_CELL))
    book = openpyxl.Workbook()
    wrapped = Alignment(wrap_text=True, vertical="top")
    for name, font in (
        ("words", Font(name="Calibri", size=11)),
        ("aside", Font(name="Calibri", size=9, color="5A6270")),
        ("head", Font(name="Calibri", size=11, bold=True)),
    ):
        # "@" keeps what is typed later from becoming a formula, a number or a date.
        book.add_named_style(NamedStyle(name, font=font, alignment=wrapped, number_format="@"))
    book.active.title = parcel.language[:31]
    labels = [row for row in parcel.rows if row.id.startswith("labels.")]
    _fill(book.active, [row for row in parcel.rows if not row.id.startswith("labels.")])
    _fill(book.create_sheet("Labels"), labels)

    about = book.create_sheet("About")
    facts = [("Game", parcel.game), ("From", parcel.source_language), ("Language", parcel.language)]
    task = "advice_editor" if parcel.language == parcel.source_language else "advice_translator"
    advice = [line for id in (task, "advice_both") for line in in_words(message(id)).splitlines()]
    facts += [("Format", str(FORMAT)), *(("", line) for line in advice)]
    for line, fact in enumerate(facts, 1):
        _append(about, line, list(fact), ["head", "words"])
    about.column_dimensions["A"].width, about.column_dimensions["B"].width = 12, 95
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _fill(sheet: Any, rows: list[Row]) -> None:
    from openpyxl.formatting.rule import FormulaRule
    from openpyxl.styles import PatternFill
    from openpyxl.worksheet.datavalidation import DataValidation

    _append(sheet, 1, list(map(_heading, _COLUMNS)), ["head"] * len(_COLUMNS))
    styles = ["aside", *["words"] * 4, *["aside"] * 3]
    for line, row in enumerate(rows, 2):
        words = [row.context, row.source, row.english, row.text]
        _append(sheet, line, [*words, row.state, row.earlier_source, row.id, row.stamp], styles)
        lines = max(map(_lines, words, _COLUMNS.values()))
        sheet.row_dimensions[line].height = min(_TALLEST_ROW, _POINTS_PER_LINE * lines + 3)
    for letter, width in zip("ABCDEFGH", _COLUMNS.values(), strict=True):
        sheet.column_dimensions[letter].width = width
    sheet.column_dimensions["C"].hidden = not any(row.english for row in rows)
    sheet.column_dimensions["H"].hidden = True
    last = len(rows) + 1
    sheet.freeze_panes, sheet.auto_filter.ref = "A2", f"A1:H{last}"
    choices = DataValidation(type="list", formula1=f'"{",".join(STATES)}"', allow_blank=True)
    sheet.add_data_validation(choices)
    choices.add(f"E2:E{last}")
    for state, color in _FILLS.items():
        test = f'AND($D2="",$E2<>"{OPTIONAL}")' if state == "missing" else f'$E2="{state}"'
        rule = FormulaRule(formula=[test], fill=PatternFill(bgColor=color))
        sheet.conditional_formatting.add(f"D2:E{last}", rule)


def _heading(title: str) -> str:
    """The English stays, for the import and for a translator who cannot read the rest."""
    word = in_words(message("context_heading", title=title, key=title.split()[0]))
    return title if word == title else f"{word} ({title})"


def _titles(grid: Grid) -> dict[str, int]:
    """The column of each English heading, be it alone or in brackets after another language's."""
    cells = grid.rows[0].cells
    bracketed = [cell.rpartition(" (")[2].removesuffix(")") for cell in cells]
    found = {title: bracketed.index(title) for title in bracketed}
    return found | {cell: at for at, cell in enumerate(cells)}


def _append(sheet: Any, line: int, texts: list[str], styles: list[str]) -> None:
    for column, (text, style) in enumerate(zip(texts, styles, strict=True), 1):
        cell = sheet.cell(line, column)
        cell.style = style
        if text:
            # A workbook reads _x0041_ as an escape, unless its own first character is one.
            cell.value = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", _UNSTORABLE.sub("", text))
            cell.data_type = "s"
            if text[0] in "=+-@":
                cell.quotePrefix = True


def _lines(text: str, width: int) -> int:
    lines = text.encode("gb18030", "replace").split(b"\n")
    return sum(len(line) // (width - 4) + 1 for line in lines)


def read_xlsx(data: bytes, file: str) -> Parcel:
    book = open_workbook(data, file)
    grids = [grid for tab in book.tabs[:20] if (grid := book.grid(tab)).rows]
    tables = [grid for grid in grids if {"Key", "Translation"} <= set(_titles(grid))]
    about = [row for grid in grids if grid.rows[0].cell(0) == "Game" for row in grid.rows]
    facts = {row.cell(0): row.cell(1) for row in about}
    if not tables:
        raise not_ours(file, message("import_no-headings"))
    if not has_format(facts.get("Format", ""), FORMAT, tables[0].place):
        raise not_ours(file, message("import_no-about"))
    rows = [row for grid in tables for row in _rows(grid)]
    struck = tuple(note for grid in tables for note in grid.struck_notes(list(grid.struck)))
    return Parcel(facts["Game"], facts.get("From", ""), facts.get("Language", ""), rows, struck)


def _rows(grid: Grid) -> Iterator[Row]:
    at = _titles(grid)
    for line in grid.rows[1:]:
        cell = {title: line.cell(at[title]) if title in at else "" for title in _COLUMNS}
        span = grid.span(line, at["Translation"])
        if (line.line, at["Translation"]) in grid.uncalculated:
            raise not_ours(grid.file, message("import_formula", cell=span.cell))
        if not cell["Key"] and cell["Translation"]:
            raise not_ours(grid.file, message("import_no-key", row=line.line))
        state = cell["Status"].lower()
        was, _, exported = cell["Stamp"].partition(" ")
        # Correcting a text clears its mark: nobody should have to change Status as well.
        if state in DOUBTFUL and state == was and exported != fingerprint(cell["Translation"]):
            state = "done"
        yield Row(cell["Key"], cell["Source"], cell["Translation"], state, cell["Stamp"], span=span)
