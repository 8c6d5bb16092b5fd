"""Seeded properties of decoding and sniffing. PNP_EXAMPLES sets how long they search."""

import contextlib
import csv
import io
import os
from functools import partial

from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.diagnostics import PnpError
from pnp.model.read.spreadsheet.headers import Aliases, header_merit
from pnp.source.code_pages import CODECS
from pnp.source.csv_reader import read_csv
from pnp.source.encoding import decode_text
from pnp.source.grid import tidy

EXAMPLES = int(os.environ.get("PNP_EXAMPLES", "100"))
seeded = settings(max_examples=EXAMPLES, derandomize=True, deadline=None, database=None)
ALIASES = Aliases(None)
PIECES = [*',;\t|，；" \n\\]^-', '""', "name", "text", "sep=", "a", "é", "牌", "3"]
scraps = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


def sniffed(text, report):
    return read_csv(text, "f", report, partial(header_merit, ALIASES))


@seeded
@given(
    st.lists(st.tuples(scraps, scraps, scraps), max_size=4),
    st.sampled_from(",;\t|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_what_a_program_saved_is_read_as_typed(rows, delimiter, quoting, codec):
    rows = [("name", "text", "count"), *rows]
    csv.writer(saved := io.StringIO(), delimiter=delimiter, quoting=quoting).writerows(rows)
    report = []
    grid = sniffed(decode_text(saved.getvalue().encode(codec), "f", report), report)
    typed = [[tidy(cell) for cell in row] for row in rows]
    assert [[row.cell(at) for at in range(3)] for row in grid.rows] == list(filter(any, typed))
    assert report == []


@seeded
@given(st.lists(scraps, max_size=4).map("".join))
def test_any_text_gives_rows_in_their_places_and_loses_no_letter(text):
    grid, lines = sniffed(text, []), text.split("\n")
    assert all(row.source.partition("\n")[0] == lines[row.line - 1] for row in grid.rows)
    if "sep=" not in text:
        assert sum("".join(row.cells).count("a") for row in grid.rows) == text.count("a")


@seeded
@given(
    st.one_of(
        st.binary(max_size=40),
        st.builds(str.encode, st.text(max_size=30), st.sampled_from(CODECS), st.just("ignore")),
        st.lists(st.integers(0x80, 0xFF) | st.sampled_from(b"a ,\n\r"), max_size=40).map(bytes),
    ),
    st.sampled_from([None, "en", "cs", "ja", "zh-TW"]),
)
def test_any_bytes_give_rows_or_a_message(data, language):
    with contextlib.suppress(PnpError):
        text = decode_text(data, "f", [], language=language)
        assert not {"\r", "\0", "\ufeff"} & set(text)
        assert all(any(row.cells) for row in sniffed(text, []).rows)
