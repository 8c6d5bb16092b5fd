import re
from pathlib import Path

import pytest

from pnp.model.read.spreadsheet.headers import WORDS
from pnp.source import limits

DOCS = Path(__file__).parents[2] / "docs"


ROWS = {
    "A YAML or Markdown file": "TEXT_BYTES LINES",
    "A workbook": "WORKBOOK_BYTES",
    "Any other file, or a picture in a workbook": "FILE_BYTES",
    "Nesting in YAML": "DEPTH",
    "A YAML file with its aliases written out": "VALUES CHARACTERS",
    "A sheet": "ROWS COLUMNS CELLS",
    "A CSV file": "FILE_BYTES TEXT_BYTES DELIMITERS",
    "An XLS file": "UNPACKED_BYTES",
    "A JSON file": "TEXT_BYTES VALUES DEPTH",
    "A workbook's parts": "WORKBOOK_PARTS SCANNED_BYTES UNPACKED_BYTES XML_TAGS CHARACTERS",
    "Cards and tokens in one kit": "COPIES",
    "Fields of one card, defaults included": "FIELDS",
    "Variants": "VARIANTS",
    "A board": "BOARD_CELLS PATH_SPACES PLACES ROUTES",
    "A bitmap": "PIXELS",
    "An SVG with every `<use>` written out": "SVG_ELEMENTS SVG_DEPTH UNPACKED_BYTES",
    "What placeholders add to one text": "FILLED_TEXT QUOTE_DEPTH",
}


def test_every_limit_has_a_row():
    in_rows = {f"MAX_{name}" for names in ROWS.values() for name in names.split()}
    assert in_rows == {name for name in vars(limits) if name.startswith("MAX_")}


@pytest.mark.parametrize("row", ROWS)
def test_a_row_states_exactly_its_own_limits(row):
    page = (DOCS / "limits.md").read_text(encoding="utf-8")
    (stated,) = re.findall(rf"^\| {re.escape(row)} \|(.*)", page, re.MULTILINE)
    values = [(name, getattr(limits, f"MAX_{name}")) for name in ROWS[row].split()]
    assert re.findall(r"\d(?:[\d,]*\d)?(?: MB)?", stated) == [
        f"{value // limits.MEGABYTE} MB" if name.endswith("BYTES") else f"{value:,}"
        for name, value in values
    ]


def test_the_documented_aliases_are_exactly_those_read():
    page = (DOCS / "spreadsheets.md").read_text(encoding="utf-8")
    table = page.partition("| Key | English | Chinese |\n|---|---|---|\n")[2].partition("\n\n")[0]
    rows = [line.strip("| ").split(" | ") for line in table.splitlines()]
    documented = {key.strip("`"): f"{english}, {chinese}" for key, english, chinese in rows}
    documented["hidden"] = documented.pop("not printed")
    assert documented == WORDS["aliases"]
