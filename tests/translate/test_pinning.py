"""Ids that come from names are written down, so that a rename orphans nothing."""

import zipfile

import openpyxl
import pytest
from support.games import edit_file, write_game
from support.translations import entries, read, translate, unfinished

YAML = """\
format: 1
decks:
  d:
    cards:
      - name: Dash  # quick
        count: 2
      - {name: Dash}
      - id: own
        name: Gust
      -
        text: Rest.
      - &calm
        name: Calm
      - name: Reed
        id:  # later
      - { <<: *calm, name: Wave }
"""
SHEET_GAME = "format: 1\ndecks: {d: {cards: %s}}\n"
LOCALE = {"locales/de.yaml": "decks: {d: {cards: {dash: {name: Spurt, text: Los.}}}}"}


def test_ids_are_written_into_game_yaml(tmp_path):
    game = write_game(tmp_path, YAML, {"locales/de.yaml": "decks: {d: {cards: {dash: {name: Z}}}}"})
    translate(game, "-l", "de")
    assert read(game / "game.yaml") == (
        YAML.replace("- name: Dash", "- id: dash\n        name: Dash")
        .replace("{name", "{id: dash-2, name")
        .replace("text: Rest", "id: card-4\n        text: Rest")
        .replace("name: Calm", "id: calm\n        name: Calm")
        .replace("id:  #", 'id: "reed"  #')
        .replace("<<", "id: wave, <<")
    )
    edit_file(game / "game.yaml", "Dash  #", "Sprint  #")
    assert unfinished(game)["Sprint"] == "stale"


@pytest.mark.parametrize(
    ("before", "after", "encoding"),
    [
        (
            'name,text\r\nDash,"Go,\r\nnow"\r\n\r\nGust\r\n',
            'name,text,id\r\nDash,"Go,\r\nnow",dash\r\n\r\nGust,,gust\r\n',
            "utf-8-sig",
        ),
        ("id;name;text\n;Dash;Go\ng;Gust;\n", "id;name;text\ndash;Dash;Go\ng;Gust;\n", "utf-16"),
        ("name,text,id\nDash,Go,\nA,B,a", "name,text,id\nDash,Go,dash\nA,B,a", "utf-8"),
        (
            "名称,效果\nDash,向前移动三格\n强风,所有玩家后退一格\n",
            "名称,效果,id\nDash,向前移动三格,dash\n强风,所有玩家后退一格,强风\n",
            "gbk",
        ),
    ],
)
def test_a_csv_file_gains_only_its_ids(tmp_path, before, after, encoding):
    game = write_game(tmp_path, SHEET_GAME % "d.csv", LOCALE)
    (game / "d.csv").write_bytes(before.encode(encoding))
    translate(game, "-l", "de")
    assert (game / "d.csv").read_bytes() == after.encode(encoding)


def workbook_game(tmp_path, with_filter):
    game, book = write_game(tmp_path, SHEET_GAME % "d.xlsx", LOCALE), openpyxl.Workbook()
    for row in (["Name", "Text"], ["Dash", "Swim on."], ["Gust", "Drift back."]):
        book.active.append(row)
    book.active["C2"].number_format = "0.00"
    book.active.auto_filter.ref = "A1:B3" if with_filter else None
    book.create_sheet("Sums")["A1"] = "=1+1"
    book.save(game / "d.xlsx")
    return game


def parts(file):
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rename_dash(game):
    book = openpyxl.load_workbook(game / "d.xlsx")
    book.active["A2"] = "Zoom"
    book.save(game / "d.xlsx")
    return [[cell.value for cell in row] for row in book.active.iter_rows()]


def test_a_workbook_gains_only_a_column(tmp_path):
    game = workbook_game(tmp_path, with_filter=False)
    before = parts(game / "d.xlsx")
    translate(game, "-l", "de")
    changed = [name for name, data in parts(game / "d.xlsx").items() if data != before[name]]
    assert changed == ["xl/worksheets/sheet1.xml"]
    assert [row[2] for row in rename_dash(game)] == ["id", "dash", "gust"]
    assert entries(game)["decks.d.cards.dash.name"].state == "stale"


def test_a_filtered_workbook_is_left_alone_and_a_rename_is_followed(tmp_path):
    game = workbook_game(tmp_path, with_filter=True)
    before = (game / "d.xlsx").read_bytes()
    assert "ids-not-pinned" in translate(game, "-l", "de").stderr
    assert (game / "d.xlsx").read_bytes() == before
    rename_dash(game)
    translate(game, "-l", "de")
    name, text = (entries(game)[f"decks.d.cards.zoom.{key}"] for key in ("name", "text"))
    assert (name.text, name.state, text.text, text.state) == ("Spurt", "stale", "Los.", "done")
