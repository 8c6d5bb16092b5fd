import pytest
from PIL import Image
from support.games import write_game
from support.pdf import Pdf

import pnp

FILLER = "The pickers walk the rows from gate to hedge and fill their baskets as they go. " * 4


def booklet(tmp_path, markdown, language="en", **options):
    files = {f"rules/{language}.md": markdown}
    (kit,) = pnp.build(write_game(tmp_path, files=files), tmp_path, language=language, **options)
    return Pdf(kit.folder / "rules.pdf")


def words(pdf):
    return " ".join(pdf.text.split())


def test_six_pages_are_padded_to_eight_before_the_back_cover(tmp_path):
    pages = "\n{page:break}\n".join(f"Leaf {n}" for n in "ABCD")
    pdf = booklet(tmp_path, f"# Title\n\n{pages}\n{{page:back}}\nThe end")
    expected = ["Title", "Leaf A", "Leaf B", "Leaf C", "Leaf D", "Games played", "Notes", "The end"]
    assert [bool(page.find(text)) for page, text in zip(pdf.pages, expected, strict=True)] == [
        True
    ] * 8
    assert pdf.pages[0].size == pytest.approx((148.5, 210), abs=0.01)
    sheets = Pdf(tmp_path / "orchard/en-4p/booklet.pdf").pages
    held = [{n + 1 for n, text in enumerate(expected) if sheet.find(text)} for sheet in sheets]
    assert held == [{8, 1}, {2, 7}, {6, 3}, {4, 5}]


def test_contents_and_bookmarks_give_each_sections_page_and_no_heading_is_stranded(tmp_path):
    titles = [f"Chapter {letter}" for letter in "ABCDEFGHIJKL"]
    sections = "".join(
        f"## {title}\n\n{FILLER * (1 + n % 3)}\n\n" for n, title in enumerate(titles)
    )
    pdf = booklet(tmp_path, f"# Title\n\n{{list:contents}}\n\n{sections}")
    marks = {
        item.title: pdf.reader.get_destination_page_number(item) for item in pdf.reader.outline
    }
    for title in titles:
        page = pdf.pages[marks[title]]
        (heading,) = (found for found in page.find(title) if found.size > 14)
        assert any(line.y > heading.y for line in page.find("The pickers walk"))
        assert pdf.pages[1].find(f"{marks[title] + 1} {title}")
    assert pdf.reader.root_object["/Lang"] == "en"


def test_a_long_table_repeats_its_header_and_splits_no_row(tmp_path):
    rows = "".join(f"| first{n}x | {FILLER[:120]} last{n}x |\n" for n in range(40))
    pdf = booklet(tmp_path, f"| Key | Meaning |\n|---|---|\n{rows}")
    for n in range(40):
        (page,) = (page for page in pdf.pages if page.find(f"first{n}x"))
        assert page.find(f"last{n}x")
        assert page.find("Meaning")


def test_tables_and_lists_come_from_the_game(tmp_path):
    inserts = (
        "{counts:fruit.*, pests, tokens.basket, values.goal, variants.alone.values.goal}\n"
        "{table:fruit, points, prey}\n{cards:pests}\n{terrain:rows}\n{list:components}\n"
        "| A | B |\n|---|---|\n| {fruit.apple.points} {fruit.apple.points|pip|pips} | x |"
    )
    text = words(booklet(tmp_path, inserts.replace("\n| A", "\n\n| A")))
    for expected in (
        "Players 1 2 3 4 Apple – 4 6 7 Pear – 2 3 3 Plum – 0 0 1 Pests – 3 4 6 Basket – 2 3 5",
        "Goal – 9 7 7 Goal (Alone) 5 – – –",
        "Fruit Points Prey Apple 2 Pear 1 Wasp",
        "Wasp ×2–4 Drop a fruit.",
        "Tree ×2 Draw 1.",
        "Fruit ×6–11",
        "2 pips",
    ):
        assert expected in text


def test_a_variants_booklet_has_its_name_and_its_own_figures(tmp_path):
    pdf = booklet(tmp_path, "{counts:pests, values.goal}", variant="alone")
    assert "Alone" in pdf.pages[0].text
    assert "Players 1 Pests 5 Goal 5" in words(pdf)


def test_a_list_may_start_at_zero(tmp_path):
    pdf = booklet(tmp_path, "0. Shuffle\n1. Deal\n   - Fairly\n2. Play")
    assert "0 Shuffle 1 Deal Fairly 2 Play" in words(pdf)


def test_markdown_within_a_line(tmp_path):
    source = (
        "R&D <fire> `a*b*c` _soft_ snake_case_name [site](https://example.org)<!-- not this -->"
    )
    assert "R&D <fire> a*b*c soft snake_case_name site (https://example.org)" in words(
        booklet(tmp_path, source)
    )


def test_chinese_lines_join_without_a_space_and_bold_closes_after_punctuation(tmp_path):
    pdf = booklet(tmp_path, "**注意：**先摘水果\n再計分。", "zh-TW")
    assert "注意：先摘水果再計分。" in pdf.pages[1].text


def test_a_picture_taller_than_the_page_is_scaled_to_fit(tmp_path):
    (tmp_path / "orchard").mkdir()
    Image.new("RGB", (100, 900), "#ff0000").save(tmp_path / "orchard/tall.png")
    page = booklet(tmp_path, "![Ladder](tall.png)").pages[1]
    image = page.image(25.4)
    red = [y for y in range(image.height) if image.getpixel((74, y)) == (255, 0, 0)]
    assert len(red) > 120
    assert red[0] > 10
    assert red[-1] < page.find("Ladder")[0].y < 195


@pytest.mark.parametrize(
    ("line", "code", "says"),
    [
        ("Win with {gaol}.", "unknown-name", "'goal'"),
        ("{cards:fruits}", "bad-insert", "'fruit'"),
        ("{crads:fruit}", "bad-insert", "'cards'"),
        ("{table:fruit, poins}", "bad-insert", "'points'"),
        ("![x](art/none.png)", "missing-file", "none.png"),
        ("{figure:nothing}", "unknown-template", "nothing"),
    ],
)
def test_a_mistake_is_reported_on_its_own_line(tmp_path, line, code, says):
    with pytest.raises(pnp.PnpError) as caught:
        booklet(tmp_path, f"# Title\n\nA first line\n{line}\n")
    (found,) = caught.value.diagnostics
    assert (found.code, found.line, found.file[-5:]) == (code, 4, "en.md")
    assert says in f"{found.message} {found.hint}"


def test_a_back_cover_that_overflows_starts_inside_with_a_warning(tmp_path):
    pdf = booklet(tmp_path, "{page:back}\n" + f"{FILLER}\n\n" * 12 + "The end")
    assert pdf.count("The pickers walk") == 48
    assert pdf.pages[-1].find("The end")
    assert [found.code for found in pnp.check(tmp_path / "orchard")] == ["back-cover-full"]


def test_own_fields_may_bear_the_names_that_templates_use(tmp_path):
    fields = (
        "front",
        "deck",
        "width",
        "fields",
        "mark",
        "shape",
        "labels",
        "second",
        "ink",
        "seat",
    )
    cards = ", ".join(f"{{name: N{n}, {field}: word{n}}}" for n, field in enumerate(fields))
    game = f"format: 1\ndecks: {{d: {{cards: [{cards}]}}}}"
    files = {"rules/en.md": "{list:components}\n{cards:d}"}
    (kit,) = pnp.build(write_game(tmp_path, game, files), tmp_path)
    for name in ("cards.pdf", "rules.pdf"):
        text = Pdf(kit.folder / name).text
        assert [n for n in range(len(fields)) if f"word{n}" not in text] == []


def test_a_sentence_that_introduces_a_table_stays_with_it(tmp_path):
    table = "| Key | Meaning |\n|---|---|\n" + "| a | b |\n" * 5
    pages = ["Line.\n\n" * lines + f"See below.\n\n{table}" for lines in range(24, 34)]
    pdf = booklet(tmp_path, "\n{page:break}\n".join(pages))
    with_table = [page for page in pdf.pages if page.find("Meaning")]
    assert [bool(page.find("See below")) for page in with_table] == [True] * 10


def test_a_page_knows_the_room_left_under_its_text(tmp_path):
    theme = "format: 1\nextends: booklet\nparts:\n  page:\n    - {text: Roomy, if: spare > 150}\n"
    files = {
        "rules/en.md": f"Short.\n\n{{page:break}}\n\n{FILLER * 4}",
        "templates/booklet.yaml": theme,
    }
    (kit,) = pnp.build(write_game(tmp_path, files=files), tmp_path, language="en")
    short, full = Pdf(kit.folder / "rules.pdf").pages[1:3]
    assert short.find("Roomy")
    assert not full.find("Roomy")


def test_a_slip_in_the_theme_is_reported(tmp_path):
    theme = "format: 1\nextends: booklet\nstyles:\n  body:\n    color: #112233\n"
    files = {"rules/en.md": "Pick.", "templates/booklet.yaml": theme}
    (found,) = pnp.check(write_game(tmp_path, files=files))
    assert (found.severity, found.file[-12:], found.line) == ("warning", "booklet.yaml", 5)


def test_long_contents_run_on_in_order(tmp_path):
    sections = "".join(f"## Rule {n}x\n\nWords\n\n" for n in range(110))
    pdf = booklet(tmp_path, f"# Title\n\n{{list:contents}}\n\n{sections}")
    listed_on = []
    for item in pdf.reader.outline[1:]:
        entry = f"{pdf.reader.get_destination_page_number(item) + 1} {item.title}"
        listed_on += [n for n, page in enumerate(pdf.pages[:4]) if page.find(entry)]
    assert (len(listed_on), set(listed_on)) == (110, {1, 2})
    assert listed_on == sorted(listed_on)


@pytest.mark.parametrize("block", ["> WORDS", "| A | B |\n|---|---|\n| a | WORDS |"])
def test_a_block_taller_than_a_page_runs_on(tmp_path, block):
    written = [f"word{n}x" for n in range(1200)]
    pdf = booklet(tmp_path, block.replace("WORDS", " ".join(written)))
    assert [word for word in pdf.text.split() if word.startswith("word")] == written
