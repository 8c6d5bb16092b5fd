"""What the Edit tab writes to a game's files."""

import base64
import csv
import io
import json
import zipfile
from pathlib import PurePath

import openpyxl
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.comments import Comment
from openpyxl.drawing.image import Image as SheetImage
from openpyxl.styles import Font
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.table import Table
from PIL import Image
from support.workbench import Server

import pnp
from pnp import bundled
from pnp.diagnostics import PnpError
from pnp.source.edited_folder import EditedFolder
from pnp.source.grid import tidy
from pnp.web.editing import answers
from pnp.web.editing.cards import Cards
from pnp.web.editing.saving import History
from pnp.web.preview.live import Preview
from pnp.web.preview.pictures import Pictures

HEAD = "format: 1\nname: Race\nplayers: 2-3\ndecks:\n  moves:\n"
CARDS = """\
    defaults: {count: 2}
    cards:
      # Quick ones
      - name: Dash  # the first
        text: 'Move **2**.'
        count: {2: 1,  3: 2}

      - {name: Hop, text: "Jump, then rest.", cost: 1}

      - name: Wait
        text: |
          Stay.
          Draw.
        count:
          2: 3  # plenty
          3: 4
    # The end
"""
ROWS = 'My cards\r\nTitle;Effect;Qty\r\nDash;"Move\n2.";2\r\n\r\n"Hop"; Jump ;1\nWait;Stay.;3'


class Editor:
    def __init__(self, folder, files, path="."):
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        self.folder, self.history = folder, History()
        self.preview = Preview(folder / path, {}, Pictures())

    def table(self):
        return answers.table(self.preview, {})

    def column(self, field):
        return [row["cells"].get(field, {}).get("text") for row in self.table()["rows"]]

    def change(self, *cells, **more):
        table = self.table()
        asked = {"deck": table["deck"], "seen": table["seen"], "cells": list(map(list, cells))}
        return answers.change(self.preview, self.history, asked | more)["step"]

    def refusal(self, *cells, **more):
        before = self.files()
        with pytest.raises(PnpError) as caught:
            self.change(*cells, **more)
        assert self.files() == before
        return caught.value.diagnostics[0].said.id

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def text(self, name="game.yaml"):
        return (self.folder / name).read_bytes().decode()


@pytest.fixture
def race(tmp_path):
    return Editor(tmp_path / "race", {"game.yaml": HEAD + CARDS})


def png(color="red"):
    Image.new("RGB", (8, 8), color).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def upload(name, data):
    return {"name": name, "data": base64.b64encode(data).decode()}


@pytest.mark.parametrize(
    ("cell", "old", "new"),
    [
        ((0, "name", "Run"), "name: Dash  #", "name: Run  #"),
        ((0, "text", "It's 3."), "'Move **2**.'", "'It''s 3.'"),
        ((0, "count", "2：1，3：5"), "{2: 1,  3: 2}", "{2: 1,  3: 5}"),
        ((0, "count", "{2-3: {many}}"), "{2: 1,  3: 2}", '{2-3: "{many}"}'),
        ((0, "count", ""), "        count: {2: 1,  3: 2}\n", ""),
        ((0, "art", "🍎"), "3: 2}\n", "3: 2}\n        art: 🍎\n"),
        ((0, "back", "{name: B}"), "3: 2}\n", "3: 2}\n        back: {name: B}\n"),
        ((1, "text", "Go"), '"Jump, then rest."', '"Go"'),
        ((1, "text", ""), 'text: "Jump, then rest.", ', ""),
        ((1, "cost", ""), ", cost: 1", ""),
        ((1, "cost", "12"), "cost: 1", "cost: 12"),
        ((1, "count", "5"), "cost: 1", "cost: 1, count: 5"),
        *(((1, "cost", t), "cost: 1", f'cost: "{t}"') for t in ("No", "010", "#x", "{a}", "1e3")),
        ((2, "text", "Sit.\n\nThink."), "Stay.\n          Draw.", "Sit.\n\n          Think."),
        ((2, "count", "{2: 6, 3: 4}"), "2: 3  #", "2: 6  #"),
        ((2, "name", ""), "name: Wait\n        ", ""),
    ],
)
def test_only_the_value_changes(race, cell, old, new):
    race.change(cell)
    assert race.text() == HEAD + CARDS.replace(old, new)


def test_cards_move_with_their_comments_and_deleting_one_keeps_those_above(race):
    race.change(order=[1, 0, 2])
    assert "cards:\n      - {name: Hop" in race.text()
    assert "cost: 1}\n\n      # Quick ones\n      - name: Dash  # the first\n" in race.text()
    race.change(order=[1, 0, 2])
    assert race.text() == HEAD + CARDS
    race.change((1, "name", "Hop 2"), (2, "name", "New"), order=[1, 1, None])
    assert race.text().endswith(
        "      # Quick ones\n\n"
        '      - {name: Hop, text: "Jump, then rest.", cost: 1}\n\n'
        '      - {name: Hop 2, text: "Jump, then rest.", cost: 1}\n\n'
        "      - name: New\n    # The end\n"
    )
    race.change(order=[])
    race.change((0, "name", "Again"), order=[None])
    assert race.column("name") == ["Again"]


def test_values_that_are_not_the_cards_own(tmp_path):
    cards = """\
    defaults: {count: 2}
    cards:
      - &base {id: a, name: A, cost: &price 1, text: Go}
      - {<<: *base, id: b, name: B, cost: *price}
    generate:
      - {for: {rank: [1, 2]}, name: "N{rank}"}
"""
    editor = Editor(tmp_path, {"game.yaml": HEAD + cards})
    rows = editor.table()["rows"]
    origins = {field: cell.get("origin") for field, cell in rows[1]["cells"].items()}
    assert origins == {
        "id": None,
        "name": None,
        "cost": "shared",
        "text": "default",
        "count": "default",
    }
    assert [(row["pattern"], row["cells"]["rank"]["text"]) for row in rows[2:]] == [
        (11, "1"),
        (11, "2"),
    ]
    assert editor.refusal((0, "cost", "5")) == "cannot-edit_yaml"
    assert editor.refusal(order=[1]) == "cannot-edit_yaml"
    editor.change((1, "cost", "5"), (1, "text", "Stop"))
    assert (editor.column("cost")[:2], editor.column("text")[:2]) == (["1", "5"], ["Go", "Stop"])
    editor.change(order=[0, 1, 1])
    assert editor.column("id")[:3] == ["a", "b", "b-2"]


def test_a_broken_game_can_be_mended(tmp_path):
    editor = Editor(
        tmp_path, {"game.yaml": HEAD + "    cards:\n      - {name: A, count: x}\n      - B\n"}
    )
    editor.change((0, "count", "2"), (1, "name", "Bee"))
    assert list(pnp.load(tmp_path).decks["moves"].cards) == ["a", "bee"]


@pytest.mark.parametrize("cards", [CARDS, "    cards: cards.csv\n"])
def test_a_renamed_card_keeps_its_translations(tmp_path, cards):
    locale = "decks: {moves: {cards: {dash: {name: 衝刺}}}}"
    files = {"game.yaml": HEAD + cards, "cards.csv": ROWS, "locales/zh-TW.yaml": locale}
    editor = Editor(tmp_path, files)
    editor.change((0, "name", "Sprint"), (1, "name", "Leap"))
    assert list(pnp.load(tmp_path).decks["moves"].cards) == ["dash", "leap", "wait"]


def test_a_renamed_card_is_still_found_by_what_quotes_it(race):
    race.change((1, "text", "Like {moves.dash}."))
    race.change((0, "name", "Sprint"))
    assert race.column("id") == ["dash", None, None]


def test_a_file_changed_elsewhere_is_not_overwritten_even_by_undo(race):
    seen = race.table()["seen"]
    step = race.change((0, "name", "Run"))
    assert race.refusal((1, "name", "Skip"), seen=seen) == "changed-elsewhere"
    assert race.refusal((1, "name", "Skip"), seen={}) == "bad-request"
    redo = race.history.undo(race.preview.folder, step)
    assert race.text() == HEAD + CARDS
    step = race.history.undo(race.preview.folder, redo)
    (race.folder / "game.yaml").write_text(theirs := race.text() + "# Mine\n")
    with pytest.raises(PnpError, match="changed elsewhere"):
        race.history.undo(race.preview.folder, step)
    assert race.text() == theirs and "Run" in theirs


def test_a_dropped_picture_replaces_no_other_and_goes_with_undo(race):
    race.change((0, "art", ""), picture=upload("../My Fox.PNG", png()))
    before = race.files()
    step = race.change((1, "art", ""), picture=upload("my fox.png", png("blue")))
    assert race.column("art") == ["art/my-fox.png", "art/my-fox-2.png", None]
    race.history.undo(race.preview.folder, step)
    assert race.files() == before
    for name, data in (("a.png", b"words"), ("a.yaml", png())):
        assert race.refusal((0, "art", ""), picture=upload(name, data)) == "bad-picture_dropped"


def test_a_link_does_not_lead_a_picture_out_of_the_folder(race, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (race.folder / "art").symlink_to(outside)
    assert race.refusal((0, "art", ""), picture=upload("a.png", png())) == "outside-folder"
    assert not any(outside.iterdir())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "big5"])
def test_a_csv_file_keeps_its_encoding_quotes_and_line_ends(tmp_path, encoding):
    rows = ROWS.replace("Stay.", "留在原地，然後抽一張牌。")
    editor = Editor(tmp_path, {"c.csv": rows.encode(encoding)}, "c.csv")
    editor.change((1, "name", "跳躍"), (2, "count", "4"), (0, "text", "=1+1"))
    rows = rows.replace("Hop", "跳躍").replace(";3", ";4").replace("Move\n2.", " =1+1")
    assert (tmp_path / "c.csv").read_bytes() == rows.encode(encoding)
    assert editor.column("text")[0] == "=1+1"
    if encoding == "big5":
        assert editor.refusal((0, "art", "🍎")) == "cannot-edit_encoding"


def test_rows_and_columns_of_a_csv_file(tmp_path):
    editor = Editor(tmp_path, {"c.csv": "name,2p,3p\r\nA,1,2\r\nB,3,4\r\nTotal,4,6\r\n"}, "c.csv")
    editor.change((0, "count 3", "5"), (2, "name", "C"), (2, "cost", "a,b"), order=[1, 0, None])
    assert (
        editor.text("c.csv") == 'name,2p,3p,cost\r\nB,3,5,\r\nA,1,2,\r\nC,,,"a,b"\r\nTotal,4,6\r\n'
    )
    assert editor.refusal((2, "name", ""), (2, "cost", "")) == "cannot-edit_sheet"
    assert editor.refusal(order=[]) == "cannot-edit_last-row"


def workbook(rows, dress=lambda sheet: None, results=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    dress(book.active)
    book.save(plain := io.BytesIO())
    results = iter(results)
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(data := io.BytesIO(), "w") as new:
        for name in old.namelist():
            first, *rest = (
                old.read(name)
                .replace(b"<v></v>", b"<v />")
                .replace(b"<v/>", b"<v />")
                .split(b"<v />")
            )
            new.writestr(name, first + b"".join(b"<v>%d</v>" % next(results) + r for r in rest))
    return data.getvalue()


def test_a_workbook_keeps_its_styles_formulas_and_other_sheets(tmp_path):
    def dress(sheet):
        sheet["A2"].font = Font(color="FF0000")
        sheet["A3"].hyperlink = "https://example.com/"
        sheet["A2"].comment = Comment("Mine", "Me")
        sheet.add_table(Table(displayName="Cards", ref="A1:D3"))
        sheet.parent.create_sheet("Notes")["A1"] = "=Sheet!B3"

    rows = [["name", "count", "cost", "price"], ["A", 1, 2, "=C2*2"], ["B", 2, 3, "=C3*2"]]
    data = workbook([*rows, [None, "=SUM(B2:B3)"]], dress, [4, 6, 3, 2])
    editor = Editor(tmp_path, {"c.xlsx": data}, "c.xlsx")
    assert editor.table()["rows"][0]["cells"]["price"]["formula"] == "=C2*2"
    assert editor.refusal((0, "price", "9")) == "cannot-edit_formula"
    editor.change((0, "name", "=1+1"), (0, "count", "4"))
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(tmp_path / "c.xlsx") as new:
        changed = {name for name in old.namelist() if old.read(name) != new.read(name)}
    assert changed <= {"xl/worksheets/sheet1.xml", "xl/workbook.xml"}

    editor.change((2, "name", "C"), (2, "tag", "010"), order=[1, 0, 0])
    book = openpyxl.load_workbook(tmp_path / "c.xlsx")
    assert list(book.active.values)[1:] == [
        ("B", 2, 3, "=C2*2", None),
        ("=1+1", 4, 2, "=C3*2", None),
        ("C", 4, 2, "=C4*2", "010"),
        (None, "=SUM(B2:B4)", None, None, None),
    ]
    moved = book.active["A3"]
    assert (moved.data_type, moved.font.color.rgb, moved.comment.text) == ("s", "00FF0000", "Mine")
    assert book.active["A2"].hyperlink and book["Notes"]["A1"].value == "=Sheet!B2"
    table = book.active.tables["Cards"]
    assert (table.ref, table.column_names[-1]) == ("A1:E4", "tag")
    assert editor.column("price") == ["6", "4", "4"]

    editor.change((0, "cost", "5"))
    assert editor.column("price") == ["10", "4", "4"]

    # The old result must not be printed.
    editor.change((0, "cost", "free"))
    assert editor.column("price") == ["=C2*2", "4", "4"]
    with pytest.raises(PnpError, match="uncalculated-formula"):
        pnp.load(tmp_path / "c.xlsx")


@pytest.mark.parametrize(
    ("formula", "result"),
    [
        ("ROUND(B2*Rate + E2, 0)-1", "2"),
        ("-B2+2*(B2-1)/4", "-3"),
        ('IF(B2=0, 1/0, IF(B2<5, "early", "<late>"))', "<late>"),
        ('A2&": "&B2/2&E2', "Ox: 2.5"),
        ('IF(A2="OX", MAX(A2:B2, 3), 0)+LEN(A2)', "7"),
        ("ROUNDDOWN(B2*1.15*100, 0)", "575"),
        ("Cost*3", "15"),
        ("'My rates'!B1+1", "6"),
        *((text, None) for text in ("B2^2", "B2%", "1/(B2-5)", "B2+A2", "B2+C2", "SQRT(B2)")),
    ],
)
def test_a_formula_follows_its_inputs_or_has_no_result(tmp_path, formula, result):
    def dress(sheet):
        sheet.parent.create_sheet("My rates").append([0.5, "=SUM(Sheet!B:B)"])
        for name, cell in (("Rate", "'My rates'!$A$1"), ("Cost", "Sheet!$B$2")):
            sheet.parent.defined_names[name] = DefinedName(name, attr_text=cell)

    data = workbook([["name", "cost", "price"], ["Ox", 1, f"={formula}"]], dress, [99, 1])
    editor = Editor(tmp_path, {"c.xlsx": data}, "c.xlsx")
    editor.change((0, "cost", "5"))
    assert editor.column("price") == [result or f"={formula}"]


def test_slips_on_other_lines_stay_as_typed(tmp_path):
    board = "boards:\n  pond:\n    grid: |\n       w\n      w w\n    name：Pond\n"
    editor = Editor(tmp_path, {"game.yaml": HEAD + CARDS + board})
    editor.change((2, "name", "Sit"), (2, "cost", "1"))
    editor.change(order=[2, 1, 0])
    assert editor.text().endswith(board)


def test_a_number_stays_one_unless_its_cell_would_show_a_date(tmp_path):
    def dress(sheet):
        sheet["C2"].number_format = "yyyy-mm-dd"

    data = workbook([["name", "count", "era"], ["A", 1, 45000]], dress)
    Editor(tmp_path, {"c.xlsx": data}, "c.xlsx").change((0, "count", "9"), (0, "era", "7"))
    assert list(openpyxl.load_workbook(tmp_path / "c.xlsx").active.values)[1] == ("A", 9, "7")


def test_art_is_found_in_english_and_chinese(tmp_path):
    editor = Editor(tmp_path, {"game.yaml": HEAD + CARDS, "art/cards/dragon.png": png()})
    for words in ("Dragon", "龍"):
        found = answers.found_art(editor.preview, Pictures(), [], {"words": words})["art"]
        assert {"art/cards/dragon.png", "🐉", "icon:dragon-head"} <= {art["key"] for art in found}


def test_pictures_in_a_workbook_follow_their_rows(tmp_path):
    def dress(sheet):
        for cell, color in (("B2", "red"), ("B3", "blue")):
            sheet.add_image(SheetImage(io.BytesIO(png(color))), cell)

    editor = Editor(
        tmp_path, {"c.xlsx": workbook([["name", "art"], ["A"], ["B"]], dress)}, "c.xlsx"
    )
    red, blue = editor.column("art")
    editor.change(order=[1, 0])
    assert editor.column("art") == [blue, red] and red != blue
    editor.change(order=[1])
    assert editor.column("art") == [red]


SIGNS = [
    "No",
    "010",
    "#",
    " #",
    ": ",
    "- ",
    "{a}",
    "=1+1",
    "“",
    "”",
    "_x000A_",
    *"\n\"',;|&*[]\\ 字，：🍎x1",
]
TEXTS = st.lists(st.sampled_from(SIGNS) | st.characters(codec="utf-8"), max_size=5).map("".join)
FILES = {
    "block": {"game.yaml": "\ufeff" + (HEAD + CARDS).replace("\n", "\r\n")},
    "brackets": {
        "game.yaml": HEAD + "    cards: [{name: Dash}, {name: Hop},\n      {name: Wait, text: x}]"
    },
    "unindented": {
        "game.yaml": HEAD
        + "    cards:\n    - text: >-\n        a\n      name: Dash\n"
        + "    -\n      name: Hop\n      text:\n    - name: Wait\n"
    },
    "csv": {"game.yaml": HEAD + "    cards: c.csv\n", "c.csv": ROWS},
    "xlsx": {
        "game.yaml": HEAD + "    cards: c.xlsx\n",
        "c.xlsx": workbook([["name"], ["Dash"], [], ["Hop"], ["Wait"]]),
    },
}


def read_by_another(kind, folder):
    """Each card's name, text and note."""
    if kind == "csv":
        text = io.StringIO(folder.read("c.csv").decode(), newline="")
        _, top, *rows = filter(None, csv.reader(text, delimiter=";"))
        cards = [dict(zip(["name", "text", *top[2:]], row, strict=False)) for row in rows]
    elif kind == "xlsx":
        book = openpyxl.load_workbook(io.BytesIO(folder.read("c.xlsx")), data_only=True)
        top, *rows = filter(any, book.active.values)
        cards = [dict(zip(top, row, strict=True)) for row in rows]
    else:
        cards = yaml.safe_load(folder.read("game.yaml"))["decks"]["moves"]["cards"]
    return [{key: str(card.get(key) or "") for key in ("name", "text", "note")} for card in cards]


@pytest.mark.parametrize("kind", FILES)
def test_any_change_reads_back_in_another_library(tmp_path, kind):
    seen = Editor(tmp_path, FILES[kind]).table()["seen"]
    before = read_by_another(kind, EditedFolder(tmp_path))
    cells = st.tuples(st.integers(0, 4), st.sampled_from(["text", "note"]), TEXTS)

    def alike(text):
        text = text.replace("\r\n", "\n").replace("\r", "\n").replace("_x005F_", "_")
        text = text.replace("\ufffe", "").replace("\uffff", "")
        return tidy(text) if kind in ("csv", "xlsx") else text.rstrip("\n") * bool(text.strip())

    @settings(max_examples=40, deadline=None, database=None, derandomize=True)
    @given(
        st.lists(st.sampled_from([0, 1, 2, None]), min_size=1, max_size=5),
        st.lists(cells, max_size=4),
    )
    def check(order, changes):
        changes = [[row % len(order), field, text] for row, field, text in changes]
        changes += [[row, "name", "New"] for row, source in enumerate(order) if source is None]
        meant = [dict.fromkeys(before[0], "") if at is None else dict(before[at]) for at in order]
        for row, field, text in changes:
            meant[row][field] = text
        folder = EditedFolder(tmp_path)
        asked = {"deck": "moves", "seen": seen, "order": order, "cells": changes}
        Cards(tmp_path, {}, folder, "moves").change(asked)
        for card, wanted in zip(read_by_another(kind, folder), meant, strict=True):
            assert list(map(alike, card.values())) == list(map(alike, wanted.values()))
        if kind == "block":
            text = folder.read("game.yaml").decode()
            assert text.startswith("\ufeff") and "\n" not in text.replace("\r\n", "")
            assert "# Quick ones" in text and "# The end" in text

    check()


def test_writing_needs_the_page_and_a_bundled_game_is_copied_first(tmp_path):
    original = (bundled.GAMES / "sitting-ducks" / "game.yaml").read_bytes()
    with Server("sitting-ducks", folder=tmp_path) as server:
        page = {"Origin": server.address.rstrip("/")}
        secret = server.request("/cards", "{}", page).headers["X-Pnp-Secret"]

        def write(route, **asked):
            answer = server.request(
                f"/write/{route}", json.dumps(asked), page | {"X-Pnp-Secret": secret}
            )
            return json.loads(answer.data)

        def code(route, **asked):
            return write(route, **asked)["diagnostics"][0]["code"]

        def rename(game):
            seen = server.ask("/cards", game=game)["seen"]
            return {"game": game, "deck": "ducks", "seen": seen, "cells": [[0, "name", "鴨王"]]}

        for route in ("cards", "undo", "copy"):
            assert server.request(f"/write/{route}", "{}", page).status == 403
        assert code("cards", **rename("sitting-ducks")) == "workbench"
        assert {code("copy", folder=name) for name in ("../up", "a/b", "", ".git", 7)} == {
            "bad-name"
        }
        assert write("copy", folder="我的鴨子") == {"key": "我的鴨子"}
        assert code("copy", folder="我的鴨子") == "folder-exists"
        asked = rename("我的鴨子")
        for wrong in ({"order": [99]}, {"cells": [[99, "a", "b"]]}, {"cells": 1}, {"picture": 1}):
            assert code("cards", **asked | wrong) == "bad-request"
        assert code("cards", **asked | {"game": "gone"}) == "no-game"
        assert server.ask("/cards", deck="x" * 5_000_000)["diagnostics"][0]["code"] == "too-large"
        assert write("cards", **asked)["step"]
    assert "name: 鴨王" in (tmp_path / "我的鴨子" / "game.yaml").read_text(encoding="utf-8")
    assert (bundled.GAMES / "sitting-ducks" / "game.yaml").read_bytes() == original


def test_only_the_pages_own_save_is_taken_for_an_echo(race):
    root, named = race.folder.resolve(), [PurePath("game.yaml")]
    assert not race.history.is_echo(root, named)
    race.change((0, "name", "Run"))
    saved = race.text()
    assert race.history.is_echo(root, named)
    for text in (saved + "# Elsewhere\n", saved):
        (root / "game.yaml").write_bytes(text.encode())
        assert not race.history.is_echo(root, named)
    race.change((0, "name", "Walk"))
    assert not race.history.is_echo(root, [*named, PurePath("art/gone.png")])


def test_a_card_is_edited_beside_aliases_and_later_sections(tmp_path):
    cards = (
        "    cards:\n      - &a {name: A}\n      - name: B\n      - *a\n      -\n        name: D\n"
    )
    for number, listed in enumerate([cards, cards.replace("*a", "{<<: *a, name: C}")]):
        text = HEAD + listed + "tokens:\n  coin: {count: 1}\n"
        editor = Editor(tmp_path / str(number), {"game.yaml": text})
        editor.change((1, "name", "Bee"))
        editor.change((3, "name", "Dee"))
        assert editor.text() == text.replace(": B\n", ": Bee\n").replace(": D\n", ": Dee\n")
