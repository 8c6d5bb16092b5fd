import contextlib
import csv
import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.sources import codes, raw_workbook

from pnp.diagnostics import PnpError
from pnp.source import limits
from pnp.source.csv_reader import read_csv
from pnp.source.number_formats import plain, shown, shown_text
from pnp.source.xlsx_reader import Workbook

seeded = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def csv_grid(text, report=None):
    return read_csv(text, "cards.csv", [] if report is None else report, lambda rows: 0)


def xlsx_grid(data):
    book = Workbook(data, "cards.xlsx")
    return book.grid(book.tabs[0])


def cells(grid):
    return [row.cells for row in grid.rows]


cell_texts = st.text("a中 ,;\t\"'\n", max_size=6).map(lambda text: f"x{text}y")


@seeded
@given(
    st.lists(st.lists(cell_texts, min_size=1, max_size=4), max_size=4),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
)
def test_whatever_the_csv_module_writes_is_read_back(rows, delimiter, quoting):
    buffer, report = io.StringIO(), []
    csv.writer(buffer, delimiter=delimiter, quoting=quoting, lineterminator="\n").writerows(rows)
    grid = csv_grid(f"sep={delimiter}\n{buffer.getvalue()}", report)
    assert cells(grid) == [[cell.replace("\t", " ") for cell in row] for row in rows]
    assert report == []


def test_a_cell_knows_its_place_after_a_cell_of_two_lines():
    grid = csv_grid('a,b\n"one\ntwo",3\nc,4')
    assert grid.span(grid.rows[1], 1)[1:4] == (3, 6, 'two",3')
    assert grid.span(grid.rows[2], 1)[1:4] == (4, 3, "c,4")


def test_quotes_typed_by_hand_are_kept():
    assert cells(csv_grid('"Run!" he said,6" pipe, "a, b"')) == [
        ['"Run!" he said', '6" pipe', "a, b"]
    ]


def test_an_unclosed_quote_swallows_no_rows():
    report = []
    assert len(csv_grid('a,"b\nc,d\ne,"f"', report).rows) == 3
    assert codes(report, "error") == ["csv-quote"]


@pytest.mark.parametrize(
    ("text", "unit"),
    [
        ("a\n" * (limits.MAX_ROWS + 1), "rows"),
        ("a," * (limits.MAX_COLUMNS + 1), "columns"),
        (("a," * 250 + "\n") * 2001, "cells"),
        (("," * 250 + "a\n") * (limits.MAX_DELIMITERS // 250 + 1), "delimiters"),
    ],
    ids=range(4),
)
def test_csv_limits(text, unit):
    with pytest.raises(PnpError, match=f"limit of .* {unit}"):
        csv_grid(text)


@pytest.mark.parametrize(
    ("number", "code", "text"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (174430, "General", "174430"),
        (0.25, "0%", "25%"),
        (0.075, "0.0%", "7.5%"),
        (7, "000", "007"),
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (-0.2, "0", "0"),
        (1.5, "0.0#", "1.5"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (0, "+0;-0;", ""),
        (-2, "0.0", "-2.0"),
        (1200, '"$"#,##0', "$1,200"),
        (1200, "[$€-407] #,##0.00", "€ 1,200.00"),
        (-5, "#,##0_);[Red](#,##0)", "(5)"),
        (0, '_(* #,##0_);_(* (#,##0);_(* "-"_);_(@_)', "-"),
        (3, '0" gold"', "3 gold"),
        (3, 'General"张"', "3张"),
        (1, '[=1]0" day";0" days"', "1 day"),
        (4, '[=1]0" day";0" days"', "4 days"),
        (12000, '0,"k"', "12k"),
        (1.5, "# ?/?", "1 1/2"),
        (0.5, "# ?/?", "1/2"),
        (12345, "0.00E+00", "1.23E+04"),
        (7, "@", "7"),
        (45415, "yyyy-mm-dd", "2024-05-03"),
        (45415, "d-mmm", "3-May"),
        (45415, "m/d/yy", "5/3/24"),
        (45415, "dddd", "Friday"),
        (45415, 'yyyy"年"m"月"d"日"', "2024年5月3日"),
        (0.0625, "h:mm", "1:30"),
        (0.75, "h:mm AM/PM", "6:00 PM"),
        (1.5, "[h]:mm:ss", "36:00:00"),
        (12345, "000-00", "123-45"),
        (45, "000-00", "000-45"),
        (1234567, "000-00", "12345-67"),
        (5551234567, "[<=9999999]###-####;(###) ###-####", "(555) 123-4567"),
        (0.75, "h A/P", "6 P"),
        (0.25, "h:mm a/p", "6:00 a"),
        (0.75, '上午/下午h"时"', "下午6时"),
        (45415, "[$-804]aaaa", "星期五"),
        (45415, "[$-zh-CN]dddd", "星期五"),
        (45415, "[$-411]aaa", "金"),
        (45415, "[$-404]e/m/d", "113/5/3"),
        (45415, "[$-409]mmmm d;@", "May 3"),
        (45415, "[$-1010409]d mmm", "3 May"),
        (45415, "[$-407]dd.mm.yyyy", "03.05.2024"),
        (45415, "mmmmm", "M"),
        (12345, "0.0E+0", "1.2E+4"),
        (-3, '[<0]"lose "0;0', "lose 3"),
        (-3, '[>9]"many";(0);0', "(3)"),
    ],
)
def test_numbers_are_read_as_shown(number, code, text):
    assert shown(number, code) == text


def test_dates_may_count_from_1904():
    assert shown(45415 - 1462, "yyyy-mm-dd", from_1904=True) == "2024-05-03"


@pytest.mark.parametrize(
    ("number", "code", "value"),
    [
        (12, "[DBNum1][$-804]General", "12"),
        (12, "[$-2000401]0", "12"),
        (12345, "##0.0E+0", "12345"),
        (1.5, "0-0.0", "1.5"),
        (3, "0 pts", "3"),
        (45415, "[$-407]d. mmmm", "2024-05-03"),
        (45415, "[$-411]ggge", "2024-05-03"),
        (45415, "[$-107041E]d/m/yyyy", "2024-05-03"),
        (45415, "bbbb-mm", "2024-05-03"),
        (0.5, "mm:ss.00", "12:00:00"),
        (-1, "yyyy", "-1"),
        (1e20, "yyyy", "1e+20"),
    ],
)
def test_a_format_that_we_do_not_know_gives_the_plain_value(number, code, value):
    assert shown(number, code) is None
    assert plain(number, code) == value


@pytest.mark.parametrize(
    ("code", "text"),
    [('@" type"', "Fire type"), ('0;0;0;"("@")"', "(Fire)"), ("0.0", "Fire"), ("[DBNum1]@", None)],
)
def test_a_text_follows_its_part_of_a_format(code, text):
    assert shown_text("Fire", code) == text


format_tokens = st.sampled_from(
    [
        *'0#?.,%/;"\\[]<=1 _*@ymdhsEea+-²٣ſİ',
        *("General", "AM/PM", "A/P", "aaa", "mmm", "[h]", "[$-804]", "[$-404]", "[$-]", "[$€-x]"),
        *("[DBNum1]", "[>1]", "[<0]", "E+0", "?/?", "0.0"),
    ]
)


@settings(seeded, max_examples=1000)
@given(st.floats() | st.integers(-9, 50_000), st.lists(format_tokens, max_size=8).map("".join))
def test_any_format_shows_some_text(number, code):
    assert len(shown(number, code) or plain(number, code)) < 400
    assert len(shown_text("a", code) or "") < 400


@pytest.mark.parametrize("blank", ['<c r="{}" s="1"/>', '<c r="{}" t="str"><f>A1</f><v></v></c>'])
def test_formatted_blank_cells_count_towards_no_limit(blank):
    rows = "".join(f'<row r="{n}">{blank.format(f"B{n}") * 16_000}</row>' for n in range(2, 200))
    first, last = (
        "<row><c><v>1</v></c></row>",
        '<row r="200"/><row><c r="A201"/><c><v>2</v></c></row>',
    )
    grid = xlsx_grid(raw_workbook(first + rows + last))
    assert [(row.line, row.cells) for row in grid.rows] == [(1, ["1"]), (201, ["", "2"])]


def test_a_sheet_may_be_formatted_and_merged_down_to_its_last_row():
    rows = "".join(f'<row r="{n}" s="1"><c r="A{n}" s="1"/></row>' for n in range(2, 2**20 + 1))
    after = '<mergeCell ref="A1:A1048576"/>'
    assert cells(xlsx_grid(raw_workbook(f"<row><c><v>1</v></c></row>{rows}", after=after))) == [
        ["1"]
    ]


def test_kinds_of_cell():
    row = (
        '<row><c t="s"><v>0</v></c><c t="inlineStr"><is><t>a_x000D_\nb</t></is></c>'
        '<c t="b"><v>1</v></c><c><f>1+1</f><v>2</v></c><c t="str"><f>""</f><v/></c>'
        '<c r="G1" t="str"><f>"x"</f><v>x</v></c></row>'
    )
    strings = "<si><r><t>Big </t></r><r><t>火</t></r><rPh><t>ひ</t></rPh></si>"
    grid = xlsx_grid(raw_workbook(row, strings=strings))
    assert cells(grid) == [["Big 火", "a\nb", "TRUE", "2", "", "", "x"]]
    assert grid.uncalculated == set()
    assert str(grid.span(grid.rows[0], 6)) == "cards.xlsx:Cards!G1"


def test_the_zeros_of_a_program_that_cannot_calculate_are_not_results():
    row = "<row><c><f>1+1</f><v>0</v></c></row>"
    assert xlsx_grid(raw_workbook(row)).uncalculated == set()
    grid = xlsx_grid(raw_workbook(row, settings='<calcPr fullCalcOnLoad="1"/>'))
    assert grid.uncalculated == {(1, 0)}


@pytest.mark.parametrize(
    ("rows", "parts", "unit"),
    [
        ((" ", limits.MAX_UNPACKED_BYTES), {}, "MB"),
        (("<c/>", limits.MAX_XML_TAGS), {}, "XML tags"),
        (("<v></v>", limits.MAX_CELLS + 1), {}, "cells"),
        (('<c r="XFD1"><v>1</v></c>', 1), {}, "columns"),
        (("<row><c><v>1</v></c></row>", limits.MAX_ROWS + 1), {}, "rows"),
        (
            ("<row><c><v>1</v></c></row>", 1000),
            {"after": '<mergeCell ref="A1:A9999999"/>' * 501},
            "cells",
        ),
        (('<c t="s"><v>0</v></c>', 300), {"strings": f"<si><t>{'x' * 10**5}</t></si>"}, "char"),
    ],
    ids=range(7),
)
def test_workbook_limits(rows, parts, unit):
    with pytest.raises(PnpError, match=f"limit of .* {unit}"):
        xlsx_grid(raw_workbook(rows[0] * rows[1], **parts))


def test_entities_are_never_expanded():
    data = raw_workbook('<c t="str"><v>&a;</v></c>', prolog='<!DOCTYPE x [<!ENTITY a "b">]>')
    with pytest.raises(PnpError, match="bad-workbook"):
        xlsx_grid(data)


@pytest.mark.parametrize(
    "rows",
    [
        "<a>" * 400_000 + "</a>" * 400_000,
        "".join(f"<a{number}/>" for number in range(200_000)),
        f'<c r="A1" note="{"x" * 10**6}"/>',
    ],
    ids=["deep", "many names", "endless tag"],
)
def test_xml_that_no_spreadsheet_program_writes_is_refused(rows):
    with pytest.raises(PnpError, match="bad-workbook"):
        xlsx_grid(raw_workbook(rows))


def test_another_kind_of_zip_is_refused():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("content.xml", "<a/>")
    with pytest.raises(PnpError, match="bad-workbook"):
        xlsx_grid(buffer.getvalue())


@seeded
@given(st.integers(0, 10_000), st.integers(0, 255))
def test_a_damaged_workbook_is_read_rightly_or_refused(position, byte):
    data = bytearray(raw_workbook("<row><c><v>1</v></c></row>"))
    data[position % len(data)] = byte
    with contextlib.suppress(PnpError):
        assert cells(xlsx_grid(bytes(data))) == [["1"]]
