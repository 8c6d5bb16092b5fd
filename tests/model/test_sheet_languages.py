"""Headers in other languages, and sheets that are mostly blank."""

import pytest
from support.sources import codes, plain

from pnp.model.read.spreadsheet import read_cards
from pnp.source.folder import Folder


def read(root, text):
    (root / "cards.csv").write_text(text, encoding="utf-8")
    report = []
    return plain(read_cards(Folder(root), "cards.csv", None, report).cards), report


@pytest.mark.parametrize(
    "title",
    [
        "Anzahl",
        "Anzahl der Karten",
        "Cantidad",
        "Nombre",
        "Počet",
        "Кол-во",
        "枚数",
        "매수",
        "No. in deck",
    ],
)
def test_an_unused_count_column_gets_a_warning_with_the_fix(tmp_path, title):
    cards, report = read(tmp_path, f"Name,{title}\nBär,3\nLöwe,2\n")
    assert cards[0] == {"name": "Bär", title: "3"}
    [found] = [found for found in report if found.severity == "warning"]
    assert f'columns: {{count: "{title}"}}' in found.hint


@pytest.mark.parametrize(
    "text",
    [
        "Name,Anzahl Würfel\nA,3",
        "Name,Kosten\nA,3",
        "Name,Anzahl,count\nA,3,1",
        "Text,Nombre\nA,Oso",
    ],
)
def test_other_columns_get_none(tmp_path, text):
    assert codes(read(tmp_path, text)[1], "warning") == []


@pytest.mark.parametrize(
    "header",
    ["カード名,効果,枚数", "Название;Текст;Количество", "Nom\tTexte\tQuantité", "이름,효과,수량"],
)
def test_a_header_with_none_of_our_words_is_read_in_its_language(tmp_path, header):
    delimiter = next(each for each in ",;\t" if each in header)
    cards, _ = read(tmp_path, f"{header}\n{delimiter.join(['A', 'B', '3'])}\n")
    assert cards == [{"name": "A", "text": "B", "count": "3"}]


def test_foreign_words_change_no_sheet_that_has_a_header_without_them(tmp_path):
    assert read(tmp_path, "Name,Effekt\nA,B\n")[0] == [{"name": "A", "Effekt": "B"}]


@pytest.mark.parametrize(
    ("cell", "columns", "rows"),
    [("", 20, 1_048_574), ('""', 3, 600_000), ("", 16_384, 200), ('""', 999, 9), (" ", 999, 9)],
)
def test_blank_rows_and_columns_count_against_no_limit(tmp_path, cell, columns, rows):
    tail = f",{cell}" * columns + "\n"
    cards, _ = read(tmp_path, f"name,count{tail}Dash,2{tail}{tail * rows}Dive,3")
    assert cards == [{"name": "Dash", "count": "2"}, {"name": "Dive", "count": "3"}]


def test_a_count_may_be_saved_in_scientific_format(tmp_path):
    assert read(tmp_path, "name,count\nA,1.20E+01\n")[0] == [{"name": "A", "count": "12"}]
