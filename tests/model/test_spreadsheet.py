import contextlib
import datetime
import io

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support.sources import codes, plain

from pnp.diagnostics import PnpError
from pnp.model.read.load import load_game
from pnp.model.read.spreadsheet import read_cards
from pnp.model.read.spreadsheet.headers import WORDS, Aliases
from pnp.source.folder import Folder
from pnp.source.yaml_reader import read_yaml

CLEAN = "name,text,count\nDash,Swim far.,2\nDive,Hide.,3\n"
CARDS = [
    {"name": "Dash", "text": "Swim far.", "count": "2"},
    {"name": "Dive", "text": "Hide.", "count": "3"},
]
ROWS = [["name", "text", "count"], ["Dash", "Swim far.", 2], ["Dive", "Hide.", 3]]


class Sheet:
    def __init__(self, root, content, columns=None, **options):
        if isinstance(content, openpyxl.Workbook):
            content.save(buffer := io.BytesIO())
            content = buffer.getvalue()
        (root / "cards").write_bytes(content if isinstance(content, bytes) else content.encode())
        named = None if columns is None else read_yaml(columns.encode(), "game.yaml", [])
        self.report = []
        self.result = read_cards(Folder(root), "cards", None, self.report, columns=named, **options)
        self.cards = plain(self.result.cards)
        self.problems = codes(self.report, "error", "warning")

    def said(self, code):
        [found] = [found for found in self.report if found.code == code]
        return found


@pytest.fixture
def read(tmp_path):
    return lambda content, **options: Sheet(tmp_path, content, **options)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        *(CLEAN.replace(",", delimiter) for delimiter in (";", "\t", "|", "，", " , ")),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", ",,\r\n"),
        CLEAN.replace("\n", "\n,,\n  \n"),
        ",name,text,count\n,Dash,Swim far.,2\n,Dive,Hide.,3",
        "QTY,Card Name, card_text \n2,Dash,Swim far.\n3,Dive,Hide.",
        CLEAN.replace("name,text,count", "Title*,Effect (rules),# of copies"),
        CLEAN.replace("name,text,count", "Name 名稱,效能,張數").encode("big5"),
        CLEAN.replace("name,text,count", "卡牌名称,效果,数量（张）").encode("gbk"),
        "Pond Race, a game; v2\n\n" + CLEAN,
        "Title,Pond Race\nAuthor,Me\n" + CLEAN,
        "Card,,Print\n" + CLEAN,
        CLEAN + "Total,,5\n",
        CLEAN + ",合计：,5\n",
        CLEAN + ",,5\n",
        CLEAN + "Total: 5 cards\n",
        CLEAN + ",,0\n",
        f"```csv\n{CLEAN}```",
        CLEAN.replace("Dash", ",,(copies)\nDash"),
        CLEAN.replace("Dash", "\x1b[32mDash\x1b[0m\0"),
        CLEAN.replace("Dive", "NAME,Text,Count\nDive"),
        CLEAN.replace("Dive,Hide.,3", "count,name,text\n3,Dive,Hide."),
        CLEAN.replace("Dive", "---,---,---\n# Tricks\n== More ==\nDive"),
        CLEAN.replace("Dive", "# Tricks, mostly\nDive"),
        CLEAN.replace("Dash", "\xa0Dash\u200b\u3000"),
    ],
)
def test_a_sheet_as_people_save_it_reads_like_the_clean_one(read, content):
    sheet = read(content)
    assert (sheet.cards, sheet.problems) == (CARDS, [])


def test_every_alias_means_its_key():
    aliases = Aliases(None)
    for key, spellings in WORDS["aliases"].items():
        assert {aliases.meaning(alias.upper()).key for alias in spellings.split(", ")} == {key}


def test_a_note_says_what_each_column_was_taken_for(read):
    sheet = read("Title,Description,Effect,Qty,Gold cost,Notes\nDash,Fast,Swim.,2,3,weak")
    assert sheet.said("sheet-columns").message == (
        "Took 'Title' for the name, 'Effect' for the text, 'Qty' for the count. "
        "Your own fields: 'Description', 'Gold cost'. Not printed: 'Notes'."
    )
    assert sheet.result.hidden == {"Notes"}
    assert sheet.cards[0]["Gold cost"] == "3"


def test_rows_that_are_left_out_are_named(read):
    assert read(CLEAN + "Total,,5").said("rows-skipped").message == "Left out row 4: a total."


@pytest.mark.parametrize("row", ["Total,Add it all up.,1", "Sum,,1", "Total War,,5", "Name,Text,1"])
def test_cards_that_resemble_totals_or_headers_are_kept(read, row):
    assert len(read(CLEAN + row).cards) == 3


@pytest.mark.parametrize(
    ("cell", "count"),
    [("", None), ("0", "0"), (" 2 ", "2"), ("2.0", "2"), ("２", "2"), ("x2", "2"), ("2张", "2")],
)
def test_quantities(read, cell, count):
    sheet = read(f"name,qty\nDash,{cell}")
    assert (sheet.cards[0].get("count"), sheet.problems) == (count, [])


@pytest.mark.parametrize("cell", ["-1", "1a", "2.5", "1.000", "two", "-", "1e3", "2-3", "²"])
def test_what_is_not_a_quantity_is_an_error_at_its_cell(read, cell):
    found = read(f"name,qty\nDash,{cell}").said("bad-count")
    assert (found.severity, found.span.line, found.span.column) == ("error", 2, 6)


def test_a_numeric_id_is_not_a_quantity(read):
    assert read("id,name\n174430,Dash").cards == [{"id": "174430", "name": "Dash"}]


@pytest.mark.parametrize(
    "titles",
    [
        "2-3p,4+ players",
        "2～3人,4人以上",
        "Qty (2 to 3 players),Qty 4P+",
        "二至三人局,4+人",
        "Copies,\n,2-3p,4+p",
    ],
)
def test_print_table_columns(read, titles):
    sheet = read(f"name,{titles}\nDash,-,6")
    assert sheet.cards == [{"name": "Dash", "count": {"2-3": "0", "4+": "6"}}]
    assert sheet.result.players == range(2, 5)


def test_a_blank_in_a_print_table_is_the_count_or_else_one(read):
    assert read("name,count,2p,3p\nDash,4,,6").cards[0]["count"] == {"2": "4", "3": "6"}
    sheet = read("name,2p,3p\nDash,,6")
    assert (sheet.cards[0]["count"], sheet.problems) == ({"2": "1", "3": "6"}, ["blank-count"])


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("", "empty-sheet"),
        ("name,text\n", "empty-deck"),
        ("Monster,Power\nOgre,3", "no-card-columns"),
        ("Monster,Type,Power\nBolt,Effect,3\nOgre,Beast,4", "no-card-columns"),
        ("name,2p,4p\nDash,1,2", "table-coverage"),
        ("name,2-3p,3p\nDash,1,2", "table-coverage"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "bad-workbook"),
        (b"PK\x03\x04 cut short", "bad-workbook"),
    ],
)
def test_refusals(read, content, code):
    with pytest.raises(PnpError) as caught:
        read(content)
    assert codes(caught.value.diagnostics) == [code]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("name,count,text\nAim,1,Aim, then shoot", "ragged-row"),
        ("name,text,,\nAim,Aim, then shoot,", "unnamed-column"),
        ("name,text,notes\nAim,Aim, then shoot", "split-text"),
        ("name,text,notes\nA,B,\nAim,Aim, Then shoot,", "split-text"),
        ("name,text\nDash,Swim.<br>Rest.", "html-in-text"),
        ("name,text,cost\nDash,Pay {cost}.,", "blank-field"),
        ("name\nCafÃ©", "lost-character"),
        ("name,count,qty\nDash,1,2", "duplicate-column"),
        ("name,cost,cost\nDash,1,2", "duplicate-column"),
        ("name,Quantty\nDash,2", "near-miss-key"),
        ("name,Amount\nDash,2", "near-miss-key"),
        ("name,text\nDash,#REF!", "formula-error"),
        (CLEAN + "Exported yesterday", "doubtful-row"),
        (CLEAN + ",,7", "doubtful-row"),
        ("name,art\nDash,🦆\nDive,a duck diving", "not-art"),
    ],
)
def test_what_may_be_misread_is_reported(read, content, problem):
    assert read(content).problems == [problem]


def test_braces_name_a_column_by_its_header(read):
    sheet = read("Title,Text,Cost\nDash,{title} costs {COST|coin|coins} {R},2")
    assert sheet.cards[0]["text"] == "{name} costs {Cost|coin|coins} {R}"


def test_text_with_only_no_break_spaces_can_wrap(read):
    cards = read("text\nDraw\xa0two\xa0cards\nDraw 2\xa0cards").cards
    assert cards == [{"text": "Draw two cards"}, {"text": "Draw 2\xa0cards"}]


def test_short_rows_leave_their_last_cells_blank(read):
    assert read("name,text,count\nDash,Swim.").cards == [{"name": "Dash", "text": "Swim."}]


def test_a_list_of_texts_keeps_its_commas(read):
    assert read('text\nAim, then shoot\n"Run, hide"').cards == [
        {"text": "Aim, then shoot"},
        {"text": "Run, hide"},
    ]


@pytest.mark.parametrize(
    ("title", "cell"),
    [
        ("art", "A duck in a hat"),
        ("color", "Hearts"),
        ("template", "Creature"),
        ("share", "3"),
        ("extra", "Draw again"),
    ],
)
def test_a_column_that_is_not_what_its_header_says_is_a_plain_field(read, title, cell):
    sheet = read(f"name,{title}\nDash,{cell}")
    assert sheet.cards == [{"name": "Dash", title.capitalize(): cell}]
    assert sheet.said("column-as-field").severity == "note"


def test_pictures_are_found_by_name_or_else_left_out(read, tmp_path):
    sheet = read("name,image\nDash,duck.png")
    assert (sheet.result.hidden, sheet.problems) == ({"image"}, ["column-as-field"])
    (tmp_path / "art").mkdir()
    (tmp_path / "art/duck.png").touch()
    cards = read("name,image\nA,duck.png\nB,Duck\nC,🧙‍♀️\nD,⚔️").cards
    assert [card["art"] for card in cards] == ["duck.png", "art/duck.png", "🧙‍♀️", "⚔️"]


def test_colours(read):
    cards = read("name,顏色\nA,红色\nB,Light Blue\nC,#28b").cards
    assert [card["color"] for card in cards] == ["red", "LightBlue", "#28b"]


def test_ids_are_mended(read):
    sheet = read("id,name\na,A\na,B\nB 1/2,C\na-2,D")
    assert [card["id"] for card in sheet.cards] == ["a", "a-3", "b-1-2", "a-2"]
    assert sheet.said("id-mended").severity == "note"


def test_backs(read):
    cards = read("name,back,back color\nA,🦆,teal\nB,Moves,\nC,None,\nD,,").cards
    backs = [{"art": "🦆", "color": "teal"}, {"name": "Moves"}, "none", None]
    assert [card.get("back") for card in cards] == backs


def test_columns_maps_our_keys_to_headers(read):
    columns = "{name: monster, count: N, cost: Gold, 5+: Big game, hidden_one: Name}"
    sheet = read("Monster,N,Gold,Big game,Name\nOgre,2,3,4,x", columns=columns)
    assert sheet.cards == [{"name": "Ogre", "count": {"5+": "4"}, "cost": "3", "hidden_one": "x"}]
    with pytest.raises(PnpError, match="Did you mean 'Monster'"):
        read("Monster,N\nOgre,2", columns="name: Monstre")


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Draw a card 中", "en"),
        ("抽两张牌 HP", "zh-CN"),
        ("抽兩張牌", "zh-TW"),
        ("カードを引く", "ja"),
    ],
)
def test_the_language_is_judged_from_the_text(read, text, language):
    assert read(f"text\n{text}").result.language == language


def test_japanese_that_passes_for_chinese_is_noted(read):
    assert "'く'" in read("name,text\n剣,一枚引く。").said("missing-language").message


def test_the_first_visible_sheet_with_cards_is_read(read):
    book = workbook(Old=[["name"], ["Gone"]], Cover=[["Pond Race"]], Moves=ROWS, More=ROWS[:2])
    book["Old"].sheet_state = "hidden"
    book.active = 1
    sheet = read(book)
    assert sheet.cards == CARDS
    assert "'Moves', and not 'Cover', 'More'" in sheet.said("sheet-chosen").message
    assert read(book, sheet="old").cards == [{"name": "Gone"}]
    with pytest.raises(PnpError, match="Did you mean 'Moves'"):
        read(book, sheet="Mvoes")


def test_merged_cells(read):
    rows = [["Pond Race"], ["group", "name", "Copies"], [None, None, "2p", "3p"], ["Tricks"]]
    book = workbook(Cards=[*rows, ["swim", "Dash", 1, 2], [None, "Dive", 3, 4]])
    for area in ("A1:D1", "A2:A3", "B2:B3", "C2:D2", "A4:D4", "A5:A6"):
        book["Cards"].merge_cells(area)
    assert read(book).cards == [
        {"group": "swim", "name": "Dash", "count": {"2": "1", "3": "2"}},
        {"group": "swim", "name": "Dive", "count": {"2": "3", "3": "4"}},
    ]


def test_cells_are_read_as_shown_but_counts_as_numbers(read):
    book = workbook(Cards=[["name", "odds", "day", "qty"], [7, 0.25, datetime.date(2024, 5, 3), 0]])
    for cell, code in {"A2": "000", "B2": "0%", "D2": '0;-0;"-"'}.items():
        book["Cards"][cell].number_format = code
    assert read(book).cards == [{"name": "007", "odds": "25%", "day": "2024-05-03", "count": "0"}]


def test_a_count_that_its_format_hides_is_still_the_count(read):
    book = workbook(Cards=[["name", "qty"], ["Dash", 0]])
    book["Cards"]["B2"].number_format = "#"
    assert read(book).cards == [{"name": "Dash", "count": "0"}]


def test_a_formula_without_a_result_is_an_error_unless_it_is_a_total(read):
    assert read(workbook(Cards=[*ROWS, ["Total", None, "=SUM(C2:C3)"]])).problems == []
    found = read(workbook(Cards=[*ROWS, ["Rest", None, "=1+1"]])).said("uncalculated-formula")
    assert (found.severity, found.span.cell) == ("error", "C4")


def test_hidden_rows_are_cards_and_hidden_columns_are_not_printed(read):
    book = workbook(Cards=[["name", "helper"], ["Dash", 1], ["Dive", 2]])
    book["Cards"].row_dimensions[3].hidden = True
    book["Cards"].column_dimensions["B"].hidden = True
    sheet = read(book)
    assert (len(sheet.cards), sheet.result.hidden) == (2, {"helper"})
    assert sheet.problems == ["hidden-rows"]


def test_a_deck_takes_its_cards_from_a_sheet(tmp_path):
    (tmp_path / "moves.csv").write_text("Move;Qty\nDash;2\n", encoding="utf-8")
    game = "format: 1\nname: Pond\ndecks:\n  moves: {cards: moves.csv, columns: {name: Move}}"
    (tmp_path / "game.yaml").write_text(game, encoding="utf-8")
    assert load_game(tmp_path).decks["moves"].cards["dash"].count.at({}, None) == 2


pieces = st.sampled_from(
    [*',,,\n\n";-#2 ', "name", "text", "qty", "id", "art", "back", "color", "2p", "3+p", "Total"]
)


@settings(
    max_examples=200,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.lists(pieces, max_size=30))
def test_any_sheet_gives_cards_with_places_or_a_message(read, parts):
    with contextlib.suppress(PnpError):
        cards = read("name," + "".join(parts)).result.cards.items
        assert cards
        assert all(card.span.line > 1 for card in cards)
