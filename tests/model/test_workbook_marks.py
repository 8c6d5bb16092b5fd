"""What a workbook says with its fonts, formats and pictures."""

import io
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as SheetImage
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font
from PIL import Image
from support.sources import codes, plain, raw_workbook

from pnp.art import Gallery
from pnp.diagnostics import PnpError
from pnp.importing.starter import start_game
from pnp.model.read.load import load_game
from pnp.model.read.spreadsheet import read_cards
from pnp.model.read.spreadsheet.emphasis import with_emphasis
from pnp.source import limits
from pnp.source.folder import Folder
from pnp.source.grid import Run
from pnp.text import markup

HEADER = ["name", "text", "count"]
PICTURE = "cards.xlsx/xl/media/image1.png"


def book(*rows, struck=()):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    for cell in struck:
        workbook.active[cell].font = Font(strike=True)
    return workbook


def rich(text, **font):
    """What stands between tildes is in the font."""
    parts = enumerate(text.split("~"))
    return CellRichText([TextBlock(InlineFont(**font), p) if n % 2 else p for n, p in parts if p])


def png(color="red"):
    Image.new("RGB", (20, 10), color).save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        file, report = tmp_path / "cards.xlsx", []
        file.write_bytes(content) if isinstance(content, bytes) else content.save(file)
        cards = read_cards(Folder(tmp_path), file.name, None, report, **options).cards
        return plain(cards), [found for found in report if found.code != "sheet-columns"]

    return read


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("Draw ~three ~two cards.", "Draw two cards."),
        ("Draw ~three~ two cards.", "Draw two cards."),
        ("Draw~ three ~two cards.", "Draw two cards."),
        ("Draw two ~cards~.", "Draw two."),
        ("One.\n~Two.~\nThree.", "One.\nThree."),
        ("One. ~Two.\n~Three.", "One.\nThree."),
        ("抽~三~两张牌", "抽两张牌"),
    ],
)
def test_struck_words_are_left_out(read, typed, text):
    cards, report = read(book(HEADER, ["Spark", rich(typed, strike=True)]))
    assert cards == [{"name": "Spark", "text": text}]
    assert codes(report) == codes(report, "note") == ["struck-text"]


def test_a_shared_string_is_struck_by_its_cell_except_where_a_run_has_a_font(read):
    strings = "<si><t>name</t></si><si><r><t>Old </t></r>"
    strings += '<r><rPr><strike val="0"/></rPr><t>New</t></r></si>'
    rows = "".join(f'<row><c t="s" s="{s}"><v>{v}</v></c></row>' for s, v in ("00", "11", "01"))
    styles = (
        "<styleSheet><fonts><Choice><font/></Choice><Fallback><font/></Fallback>"
        "<font><strike/></font></fonts>"
        '<cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs></styleSheet>'
    )
    parts = {"linked": {"styles": "styles.xml"}, "files": {"xl/styles.xml": styles}}
    cards, _ = read(raw_workbook(rows, strings=strings, **parts))
    assert cards == [{"name": "New"}, {"name": "Old New"}]


def test_struck_rows_and_columns_are_left_out(read):
    rows = [[*HEADER, "cost"], *([name, "Go.", rich("~3~ 2", strike=True), 1] for name in "ABC")]
    cards, report = read(book(*rows, struck=["D1", "A2", "B2", "A3", "B3", "C3", "D3"]))
    assert cards == [{"name": "C", "text": "Go.", "count": "2"}]
    assert [found.message for found in report] == [
        "Left out column D: its header is struck out.",
        "Left out rows 2, 3: struck out.",
        "Left out '3', which is struck out.",
    ]


@pytest.mark.parametrize("cell", ["A2", "C2"])
def test_a_struck_name_or_count_alone_is_warned_of(read, cell):
    workbook = book(HEADER, ["A", "Go.", 3], struck=[cell])
    workbook.active["C2"].number_format = "00"
    [card], report = read(workbook)
    assert len(card) == 2
    assert codes(report, "warning") == ["struck-text"]


def test_striking_by_a_rule_is_noted(read):
    workbook = book(HEADER, ["A", "Go.", 3])
    rule = FormulaRule(formula=["$C2=3"], font=Font(strike=True))
    workbook.active.conditional_formatting.add("A2:C9", rule)
    assert codes(read(workbook)[1], "note") == ["struck-text"]


def test_bold_and_italic_carry_over_if_the_deck_asks(tmp_path):
    text = rich("~Quick: ~pay {co~st}.~", b=True)
    workbook = book(["name", "text", "cost", "lore", "kind"], ["A", text, "2", "Hm.", "fire"])
    for cell in ("C2", "D2", "E2"):
        workbook.active[cell].font = Font(italic=True)
    workbook.save(tmp_path / "cards.xlsx")

    def fields(option):
        deck = f"{{cards: cards.xlsx, fields: {{kind: term}}, {option}}}"
        game = f"format: 1\nname: G\nterms: {{fire: Fire}}\ndecks: {{d: {deck}}}"
        (tmp_path / "game.yaml").write_text(game, encoding="utf-8")
        found = load_game(tmp_path).decks["d"].cards["a"].fields
        return found["text"].source, found["lore"].source, found["cost"]

    assert fields("") == ("Quick: pay {cost}.", "Hm.", 2)
    assert fields("emphasis: true") == ("**Quick:** pay {cost}**.**", "*Hm.*", 2)


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(
    st.lists(
        st.builds(
            Run, st.text("ab12中 .:+*\n", min_size=1, max_size=4), st.booleans(), st.booleans()
        ),
        max_size=5,
    )
)
def test_emphasis_never_changes_the_words(runs):
    assert markup.plain(with_emphasis(runs)) == "".join(run.text for run in runs).strip()


def test_formats_dress_cards_but_not_headers_and_an_unknown_one_warns(read):
    workbook = book(["name", "kind", "cost", "count"], ["A", "Fire", 12, 2])
    for cell in ("A1", "B1", "B2"):
        workbook.active[cell].number_format = '@" type"'
    for cell in ("C2", "D2"):
        workbook.active[cell].number_format = "[DBNum1]General"
    cards, [found] = read(workbook)
    assert cards == [{"name": "A", "kind": "Fire type", "cost": "12", "count": "2"}]
    assert (found.severity, found.span.cell) == ("warning", "C2")


def test_a_count_keeps_its_figure_below_a_header_in_another_order(read):
    workbook = book(["name", "count", "cost"], ["A", 1, 5], ["name", "cost", "count"], ["B", 7, 2])
    workbook.active["B4"].number_format = "+0"
    assert read(workbook)[0][1] == {"name": "B", "count": "2", "cost": "+7"}


LINK = '<all><Relationship Id="p" Type="image" Target="/xl/media/image1.png"/></all>'
METADATA = (
    '<metadata><futureMetadata><bk><rvb i="1"/></bk></futureMetadata>'
    '<valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></metadata>'
)


def rich_value(key, **more):
    return {
        "sheetMetadata": METADATA,
        "rdRichValue": '<rvData><rv s="0"><v>9</v></rv><rv s="1"><v>5</v><v>0</v></rv></rvData>',
        "rdRichValueStructure": f'<all><s><k n="a"/></s><s><k n="b"/><k n="{key}"/></s></all>',
        **more,
    }


PLACED = '<c t="e" vm="1"><v>#VALUE!</v></c>'
IN_CELL = {
    "Excel": (
        PLACED,
        rich_value("_rvRel:LocalImageIdentifier", richValueRel='<all><rel r:id="p"/></all>'),
    ),
    "IMAGE": (
        '<c t="e" vm="1"><f>_xlfn.IMAGE(A9)</f><v>#VALUE!</v></c>',
        rich_value(
            "WebImageIdentifier",
            rdRichValueWebImage='<all><webImageSrd><blip r:id="p"/></webImageSrd></all>',
        ),
    ),
    "WPS": (
        '<c t="str"><f>_xlfn.DISPIMG("ID_1",1)</f><v>=DISPIMG("ID_1",1)</v></c>',
        {"cellImage": '<all><pic><cNvPr name="ID_1"/><a:blip r:embed="p"/></pic></all>'},
    ),
}


def with_picture(cell, parts, title="art", name="Spark", picture=None):
    typed = '<c t="str"><v>{}</v></c>'.format
    files = {f"xl/{kind}.xml": xml for kind, xml in parts.items()}
    files |= {f"xl/_rels/{kind}.xml.rels": LINK for kind in parts}
    return raw_workbook(
        f"<row>{typed('name')}{typed(title)}</row><row>{typed(name)}{cell}</row>",
        linked={kind: f"{kind}.xml" for kind in parts},
        files=files | {"xl/media/image1.png": picture or png()},
    )


@pytest.mark.parametrize("title", ["art", "Portrait"])
@pytest.mark.parametrize("kind", IN_CELL)
def test_a_picture_in_a_cell_is_the_art(read, tmp_path, kind, title):
    assert read(with_picture(*IN_CELL[kind], title)) == ([{"name": "Spark", "art": PICTURE}], [])
    assert Folder(tmp_path).read(PICTURE) == png()


@pytest.mark.parametrize(
    "workbook",
    [
        with_picture('<c t="str"><f>IMAGE("https://example.com/a.png")</f><v/></c>', {}),
        with_picture(*IN_CELL["Excel"], "text"),
    ],
    ids=["only linked", "in the text"],
)
def test_a_picture_that_cannot_be_printed_is_warned_of(read, workbook):
    cards, report = read(workbook)
    assert cards == [{"name": "Spark"}]
    assert codes(report, "warning") == ["unused-picture"]


def test_a_picture_of_a_kind_that_cannot_print_or_in_a_header_is_warned_of(read):
    cell, parts = IN_CELL["Excel"]
    files = {
        "xl/_rels/richValueRel.xml.rels": LINK.replace("png", "emf"),
        "xl/media/image1.emf": "",
    }
    files |= {f"xl/{kind}.xml": xml for kind, xml in parts.items()}
    name, art = (f'<c t="str"><v>{title}</v></c>' for title in ("name", "art"))
    rows = f'<row>{name}{art}{cell}</row><row><c t="str"><v>A</v></c>{cell}</row>'
    cards, report = read(raw_workbook(rows, linked={k: f"{k}.xml" for k in parts}, files=files))
    assert cards == [{"name": "A"}]
    assert [(found.severity, found.span.cell) for found in report] == [
        ("warning", "C1"),
        ("warning", "B2"),
    ]


def test_a_floating_picture_belongs_to_the_cell_under_its_middle(read):
    workbook = book(["name", "art"], ["A"], ["B"], ["C"])
    overhanging = TwoCellAnchor(
        _from=AnchorMarker(0, 590_000, 2, 180_000), to=AnchorMarker(2, 9_000, 4, 9_000)
    )
    for anchor in ("B2", overhanging, "F2"):
        workbook.active.add_image(SheetImage(io.BytesIO(png())), anchor)
    cards, [found] = read(workbook)
    assert [bool(card.get("art")) for card in cards] == [True, False, True]
    assert (found.code, found.span.cell) == ("unused-picture", "F2")


@pytest.mark.parametrize("name", ["Spark", "{inlined}"])
def test_a_game_started_from_a_workbook_keeps_its_pictures(tmp_path, name):
    (sheet := tmp_path / "cards.xlsx").write_bytes(with_picture(*IN_CELL["Excel"], name=name))
    start_game(tmp_path / "new", str(sheet))
    sheet.unlink()
    game = load_game(tmp_path / "new")
    [card] = game.decks["cards"].cards.values()
    picture = Gallery(game.folder).picture(card.fields["art"].text, None)
    assert picture.width == 2 * picture.height


def test_a_packed_picture_has_a_limit_and_is_all_that_a_workbook_offers(tmp_path):
    huge = bytes(limits.MAX_FILE_BYTES + 1)
    (tmp_path / "cards.xlsx").write_bytes(with_picture(*IN_CELL["Excel"], picture=huge))
    assert not Folder(tmp_path).exists("cards.xlsx/xl/workbook.xml")
    with pytest.raises(PnpError, match="too-large"):
        Folder(tmp_path).read(PICTURE)


def test_a_workbook_may_be_larger_than_other_files(read):
    data = with_picture(*IN_CELL["Excel"])
    with zipfile.ZipFile(buffer := io.BytesIO(data), "a") as archive:
        archive.writestr("xl/media/image2.png", bytes(limits.MAX_FILE_BYTES))
    assert read(buffer.getvalue())[0] == [{"name": "Spark", "art": PICTURE}]
