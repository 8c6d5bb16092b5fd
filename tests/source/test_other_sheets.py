"""ODS, XLS and JSON. LibreOffice saved the files in workbooks/ from one workbook."""

import io
import json
import random
import zipfile
from pathlib import Path

import pytest
from support.games import run, write_game

from pnp.diagnostics import PnpError
from pnp.model.read.reader import plain_data
from pnp.model.read.spreadsheet import read_cards
from pnp.source.edited_folder import EditedFolder
from pnp.source.folder import Folder
from pnp.source.workbooks import open_workbook
from pnp.web.editing.sheets import SheetDeck

SAVED = Path(__file__).with_name("workbooks")
CSV = 'name,text,count,cost\nDash,"Say ""go""\n😀",2,1.50\n冲刺,,1,1e3\n'
OBJECTS = """[
  {"name": "Dash", "text": "Say \\"go\\"\\n\\ud83d\\ude00", "count": 2, "cost": 1.50},
  {"name": "冲刺", "text": null, "cost": 1e3, "count": 1}
]"""
ROWS = '[["name","text","count","cost"],["Dash","Say \\"go\\"\\n😀",2,1.50],["冲刺","",1,1e3]]'
GAME = "format: 1\nname: Pond\ndecks:\n  a: {cards: %s}\n"


def read(folder, name, data=None, **options):
    if data is not None:
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    report = []
    table = read_cards(Folder(folder), name, None, report, **options)
    return plain_data(table.cards), table.hidden, [each.code for each in report]


def refusal(folder, name, data):
    with pytest.raises(PnpError) as caught:
        read(folder, name, data)
    return caught.value.diagnostics[0]


def ods(rows):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        table = f'<table:table table:name="A">{rows}</table:table>'
        archive.writestr("content.xml", f"<office:spreadsheet>{table}</office:spreadsheet>")
    return data.getvalue()


def row(text, down=1, across=1):
    cell = f'<table-cell number-columns-repeated="{across}"><p>{text}</p></table-cell>'
    return f'<table-row number-rows-repeated="{down}">{cell}</table-row>'


@pytest.mark.parametrize("name", ["cards.ods", "cards.xls"])
def test_a_workbook_reads_as_its_xlsx_does(name):
    (cards, *rest), (wanted, *same) = (read(SAVED, n, emphasis=True) for n in (name, "cards.xlsx"))
    art = cards[0].pop("art", None)
    del wanted[0]["art"]
    lost = ["unused-picture"] * (name == "cards.xls")
    assert (cards, rest[0], sorted(rest[1])) == (wanted, same[0], sorted(same[1] + lost))
    assert [cards[0][key] for key in ("odds", "code", "day")] == ["25%", "007", "3 May 2024"]
    assert (cards[1]["text"], cards[1]["type"]) == ("😀Deal **3** damage", "Move")
    assert name == "cards.xls" or Folder(SAVED).read(art).startswith(b"\x89PNG")
    assert read(SAVED, name, sheet="old")[::2] == ([{"name": "Ghost"}], ["sheet-columns"])


@pytest.mark.parametrize("name", ["cards.ods", "cards.xls"])
def test_a_damaged_workbook_is_read_or_refused(name):
    data, chance, refused = (SAVED / name).read_bytes(), random.Random(1), 0
    for _ in range(60):
        broken = bytearray(data)
        for _ in range(8):
            broken[chance.randrange(8, len(data))] = chance.randrange(256)
        try:
            book = open_workbook(bytes(broken), name)
            for tab in book.tabs:
                book.grid(tab)
        except PnpError:
            refused += 1
    assert refused


def test_repeats_in_ods_are_written_out_unless_blank(tmp_path):
    blank = '<table-row number-rows-repeated="1048000"><table-cell/></table-row>'
    cards = read(tmp_path, "a.ods", ods(row("name") + row("Dash", 2) + blank))[0]
    assert cards == [{"name": "Dash"}] * 2


@pytest.mark.parametrize(("down", "across"), [(10**9, 1), (1, 10**9), (40_000, 200), (1, 300)])
def test_repeats_in_ods_are_limited(tmp_path, down, across):
    assert refusal(tmp_path, "a.ods", ods(row("name") + row("x", down, across))).code == "too-large"


@pytest.mark.parametrize(
    "text",
    [
        OBJECTS,
        OBJECTS.replace("\n", ""),
        OBJECTS.strip("[]").replace("},", "}"),
        ROWS,
        f"```json\n// Cards\n{OBJECTS[:-1]}, /* more */]\n```",
        f'{{"title": "Pond", "tags": ["a"], "data": {{"cards": {OBJECTS}}}}}',
    ],
)
def test_json_reads_as_the_csv_does(tmp_path, text):
    assert read(tmp_path, "a.json", text) == read(tmp_path, "a.csv", CSV)


def test_each_list_in_json_is_a_sheet(tmp_path):
    text = '{"a": [{"name": "A"}], "b": [{"name": "B", "tags": ["x", 2], "back": {"name": "C"}}]}'
    assert "sheet-chosen" in read(tmp_path, "a.json", text)[2]
    cards = read(tmp_path, "a.json", sheet="b")[0]
    assert cards == [{"name": "B", "tags": "x, 2", "back": {"name": "C"}}]


def test_delimited_text_stays_so_whatever_its_name(tmp_path):
    assert read(tmp_path, "a.json", "name\nDash\n")[0] == [{"name": "Dash"}]
    assert read(tmp_path, "a.csv", '["a"],name,qty\n1,Dash,2\n')[0][0]["name"] == "Dash"


@pytest.mark.parametrize(
    ("text", "code", "place"),
    [
        ('[\n{"name": "A"\n "text": "B"}]', "bad-json", (3, 2)),
        ('[{"name": "A", "name": "B"}]', "bad-json", (1, 16)),
        ('[{"name": "\\ud83d"}]', "bad-json", (1, 11)),
        ('[{"name": "A"}, 3]', "bad-json", (1, 17)),
        ('[{"name": "A", "x": [{}]}]', "bad-json", (1, 22)),
        ('[{"name": "A"', "bad-json", (1, 14)),
        ('{"name": "A"}', "bad-json", (1, 1)),
        ('[{"size": 1}]', "no-card-columns", (1, 3)),
        ("[" * 9_000, "too-large", (None, None)),
    ],
    ids=range(9),
)
def test_bad_json_is_refused_at_its_place(tmp_path, text, code, place):
    found = refusal(tmp_path, "a.json", text)
    assert (found.code, found.span[1:3]) == (code, place)


def test_a_bad_value_in_json_is_blamed_where_it_stands(tmp_path):
    (tmp_path / "a.json").write_text('[{"name":"A","count":1},{"name":"B","count":-1}]')
    assert "a.json:1:45: error" in run("check", tmp_path / "a.json").output


@pytest.mark.parametrize("name", ["cards.ods", "cards.xls", "cards.json"])
def test_such_a_file_starts_a_game_and_is_never_written_to(tmp_path, name):
    data = OBJECTS.encode() if name == "cards.json" else (SAVED / name).read_bytes()
    (tmp_path / name).write_bytes(data)
    folder = tmp_path / "game"
    assert run("new", folder, "--from", tmp_path / name).exit_code == 0
    assert run("translate", folder, "-l", "de").exit_code == 0
    assert "Dash" in json.dumps(json.loads(run("list", folder, "--json").stdout))
    deck = SheetDeck(Folder(folder), name, {})
    with pytest.raises(PnpError, match="cannot change a file of that kind"):
        deck.write(EditedFolder(folder), list(range(len(deck.rows()))), {0: {"name": "Rush"}})
    assert (folder / name).read_bytes() == data


def test_a_translator_may_send_back_ods(tmp_path):
    folder = write_game(tmp_path, GAME % "[{id: dash, name: Dash}]")
    assert run("translate", folder, "-l", "de", "--export", tmp_path / "de.xlsx").exit_code == 0
    book, tables = open_workbook((tmp_path / "de.xlsx").read_bytes(), ""), []
    for tab in book.tabs:
        rows = [line.cells + [""] * 9 for line in book.grid(tab).rows]
        for cells in (cells for cells in rows if "Dash" in cells and "Key" in rows[0]):
            cells[rows[0].index("Translation")] = "Spurt"
        texts = ("".join(f"<table-cell><p>{c}</p></table-cell>" for c in cells) for cells in rows)
        tables.append("".join(f"<table-row>{text}</table-row>" for text in texts))
    (tmp_path / "de.ods").write_bytes(ods("</table:table><table:table>".join(tables)))
    result = run("translate", folder, "--import", tmp_path / "de.ods")
    assert "Spurt" in (folder / "locales/de.yaml").read_text(encoding="utf-8"), result.output
