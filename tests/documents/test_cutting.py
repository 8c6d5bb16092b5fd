"""One-sided kits, cutting guides, cut files and a card a page, read from the finished files."""

import json
import re
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter
from support.kits import pieces_on
from support.pdf import Pdf, coverage
from support.shop import GAME, build, one_deck, pnp, write_game

from pnp.art.path_data import steps
from pnp.faces import MM_PER_PT, Box
from pnp.impose.marks import cutting_guides
from pnp.impose.setup import PrintSetup

ISLE = """\
format: 1
name: Isle
players: 2
decks:
  mail:
    back: {name: Sealed}
    cards: [{name: Letter, count: 6}, {name: Parcel}, {name: Day, back: {name: Night}}]
  quiz: {back: {name: "{answer}"}, cards: [{name: Sum, answer: Seven}, {name: Hue, answer: Teal}]}
  help: {cards: [{name: Turn, count: 2, back: {name: Scoring}}]}
  land: {shape: hex, cards: [{name: Mine, count: 3, back: {name: Rubble}}]}
tokens:
  coin: {name: Penny, count: 2, back: {name: Pound}}
  crate: {name: Crate, shape: square}
boards:
  river: {name: River, track: 1-10, cell: 40mm}
mats: {farm: {name: Farm}}
pads: {score: {name: Score, rows: [Gold]}}
dice: {luck: {name: Luck}}
"""
BACKS = {"cards": ["Night", "Seven", "Teal", "Scoring"], "tiles": ["Rubble"], "tokens": ["Pound"]}
PER_MM = 4


def isle(folder, *options):
    (folder / "game/rules").mkdir(parents=True)
    (folder / "game/rules/en.md").write_text("# Isle\n\n## Setup\n\nShuffle the mail.\n")
    return build(folder, *options, text=ISLE)


@pytest.fixture(scope="module")
def one_sided(tmp_path_factory):
    return isle(tmp_path_factory.mktemp("one"), "--one-sided", "--combined")


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    return isle(tmp_path_factory.mktemp("cut"), "--cut-files", "--box", "--combined")


def numbers(ranges):
    spans = [[int(n) for n in span.split("–")] for span in ranges.split(", ")]
    return [page for span in spans for page in range(span[0], span[-1] + 1)]


def outlines(file):
    return [list(steps(path.get("d"))) for path in ElementTree.parse(file).getroot()]


def test_a_one_sided_kit_has_no_blank_page_and_no_duplex_flag(one_sided):
    for file in one_sided.glob("*.pdf"):
        pdf = Pdf(file)
        assert "/Duplex" not in pdf.reader.trailer["/Root"]["/ViewerPreferences"]
        assert all(coverage(page.image(15)) > 0 for page in pdf.pages)
    settings = json.loads((one_sided / "manifest.json").read_text())["settings"]
    assert (settings["layout"], settings["one_sided"]) == ("fronts", True)


def test_a_one_sided_kit_prints_the_backs_that_play_needs(one_sided):
    for name, backs in BACKS.items():
        assert all(map(Pdf(one_sided / f"{name}.pdf").count, backs))
    assert not Pdf(one_sided / "cards.pdf").count("Sealed")
    guide = Pdf(one_sided / "guide.pdf")
    assert guide.count("has a dashed line") and guide.count("opaque sleeves")
    assert guide.count("staple the open edges") and not guide.count("odd pages")


def test_one_sided_rules_are_in_reading_order(one_sided):
    rules = ["".join(page.text.split()) for page in Pdf(one_sided / "rules.pdf").pages]
    sheets = ["".join(page.text.split()) for page in Pdf(one_sided / "booklet.pdf").pages]
    pairs = zip(rules[::2], rules[1::2], strict=True)
    assert [sorted(sheet) for sheet in sheets] == [sorted(a + b) for a, b in pairs]


@pytest.mark.parametrize("options", [("--cut-files",), ("--paper", "105x130mm")])
def test_backs_that_cannot_be_folded_follow_their_fronts(tmp_path, options):
    text = one_deck(2) + "      - {name: Day, back: {name: Night}}\n      - {name: Dusk}\n"
    kit = build(tmp_path, "--one-sided", *options, text=text)
    assert re.search("Day.*Night.*Dusk", Pdf(kit / "cards.pdf").text, re.S)
    assert Pdf(kit / "guide.pdf").count("back to back")


def test_text_on_a_back_that_is_left_out_gets_a_note(tmp_path):
    game = write_game(tmp_path, one_deck(2, "back: {text: Draw two.}") + "      - {name: Dusk}\n")
    assert "backs-left-out" in pnp("build", game, "-o", tmp_path / "out", "--one-sided").stderr


def test_a_reprint_of_a_two_faced_card_has_both_sides(tmp_path):
    isle(tmp_path)
    kit = build(tmp_path, "--one-sided", "--only", "day", "--only", "parcel", text=ISLE)
    assert Pdf(kit / "cards.pdf").count("Night") and not Pdf(kit / "cards.pdf").count("Sealed")


@pytest.mark.parametrize("fixture", ["one_sided", "machine"])
def test_the_guide_of_a_combined_file_gives_its_page_ranges(request, fixture):
    pdf = Pdf(request.getfixturevalue(fixture) / "kit.pdf")
    starts = [pdf.reader.get_destination_page_number(mark) + 1 for mark in pdf.reader.outline]
    guide, ends = pdf.pages[0], [start - 1 for start in starts[2:]] + [len(pdf.pages)]
    assert ".pdf" not in guide.text
    top, foot = guide.find("Pages")[0], guide.find("Choose")[0]
    column = guide.text_in(top.x, top.y + 1, 24, foot.y - top.y - 5)
    listed = [numbers(span) for span in re.findall(r"[\d–]+", column)]
    assert listed == [list(range(a, b + 1)) for a, b in zip(starts[1:], ends, strict=True)]


def test_a_saved_printer_can_be_one_sided(tmp_path, monkeypatch):
    monkeypatch.setenv("PNP_CONFIG_DIR", str(tmp_path))
    pnp("calibrate", "--save", "home", "--one-sided")
    for options, pages in [((), 1), (("--layout", "duplex"), 2)]:
        kit = build(tmp_path, "--printer", "home", *options, text=one_deck(1))
        assert len(Pdf(kit / "cards.pdf").pages) == pages


@pytest.mark.parametrize(
    "options",
    [
        "--one-sided --layout duplex",
        "--one-sided --layout single",
        "--cut-files --layout fold",
        "--cut-files --layout single",
        "--cut-files --margin 12",
        "--cut-files --paper 100x150mm",
        "--combined --layout single",
    ],
)
def test_options_that_conflict_are_refused(tmp_path, options):
    result = pnp("build", write_game(tmp_path), "-o", tmp_path / "out", *options.split(), status=2)
    assert "conflicting-options" in result.stderr and options.split()[0] in result.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("guides", "inked"),
    [("marks", [1, 3]), ("lines", [1, 3, 8]), ("crosses", [1]), ("none", [])],
)
def test_each_kind_of_guide_reaches_as_far_as_it_should(tmp_path, guides, inked):
    page = Pdf(build(tmp_path, "--guides", guides, text=one_deck(1)) / "cards.pdf").pages[0]
    ((x, y, _, height),) = [placed.box for placed in pieces_on(page)]
    image = page.image(254).convert("L")

    def is_inked(below):
        spot = [round(10 * n) for n in (x - 0.3, y + height + below, x + 0.3)]
        return image.crop((*spot, spot[1] + 1)).getextrema()[0] < 220

    assert [at for at in (1, 3, 8) if is_inked(at)] == inked


def test_a_line_stops_short_of_a_piece_in_its_way():
    cuts = [Box(10, 10, 20, 20), Box(40, 5, 30, 40)]
    (shape,) = cutting_guides(cuts, Box(0, 0, 100, 100), PrintSetup(guides="lines"))
    lines = [(*a[1:], *b[1:]) for a, b in zip(shape.path[::2], shape.path[1::2], strict=True)]
    ends = {line[1]: line[2] for line in lines if line[1] == line[3]}
    assert ends == pytest.approx({10: 39.4, 30: 39.4, 5: 100, 45: 100}, abs=0.1)


def listed_cuts(guide):
    return re.findall(r"(\S+\.svg) cuts pages? ([\d–, ]+) \(", Pdf(guide).pages[0].text)


def test_every_cut_file_is_listed_and_as_large_as_the_paper(machine):
    names = {file.name for file in machine.glob("*.svg")}
    assert {name for name, _ in listed_cuts(machine / "guide.pdf")} == names
    assert names < json.loads((machine / "manifest.json").read_text())["files"].keys()
    kinds = {"cards", "tiles", "tokens", "mats", "pads", "dice", "box"}
    assert {name.partition("-")[0] for name in names} == kinds
    for name in names:
        root = ElementTree.parse(machine / name).getroot()
        assert root.attrib == {"width": "210mm", "height": "297mm", "viewBox": "0 0 210 297"}


def test_card_outlines_are_the_printed_cards_with_round_corners(machine):
    pdf = Pdf(machine / "cards.pdf")
    listed = [row for row in listed_cuts(machine / "guide.pdf") if row[0].startswith("cards")]
    assert sorted(n for _, pages in listed for n in numbers(pages)) == [
        *range(1, len(pdf.pages) + 1)
    ]
    for name, pages in listed:
        boxes = []
        for path in outlines(machine / name):
            xs, ys = zip(*(step[-2:] for step in path[:-1]), strict=True)
            boxes += [min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)]
            assert [step[0] for step in path].count("C") == 4 and path[-1] == ("Z",)
        for number in numbers(pages)[::2]:
            printed = [n for placed in pieces_on(pdf.pages[number - 1]) for n in placed.box]
            assert printed == pytest.approx(boxes, abs=0.01)


@pytest.mark.parametrize("kind", ["cards", "tiles", "tokens", "mats", "dice", "box"])
def test_the_outlines_follow_the_ink_of_the_pages_that_the_guide_names(machine, kind):
    name, pages = next(row for row in listed_cuts(machine / "kit.pdf") if row[0].startswith(kind))
    page = Pdf(machine / "kit.pdf").pages[numbers(pages)[0] - 1]
    ink = page.image(25.4 * PER_MM).convert("L").point(lambda grey: 255 * (grey < 250))
    near = ink.filter(ImageFilter.MaxFilter(3))
    inside = Image.new("L", ink.size)
    for path in outlines(machine / name):
        corners = [(step[-2] * PER_MM, step[-1] * PER_MM) for step in path[:-1]]
        assert all(near.getpixel((round(x), round(y))) for x, y in corners)
        ImageDraw.Draw(inside).polygon(corners, fill=255, outline=255, width=1)
    # What is left is the marks, the strip, a die's name or a box's key, and the bleed.
    left = ImageChops.subtract(ink, inside).histogram()[255]
    assert left < 0.45 * ink.histogram()[255]


def test_registration_marks_lie_alone_in_their_corners(machine):
    for name in ("cards", "tiles", "tokens", "mats", "pads", "dice", "box"):
        ink = ImageChops.invert(Pdf(machine / f"{name}.pdf").pages[0].image(127).convert("L"))
        corners = {(0, 0): (10, 10, 15, 15), (179, 0): (1, 9.75, 21.25, 30)}
        for (x, y), bounds in (corners | {(0, 266): (9.75, 1, 30, 21.25)}).items():
            found = ink.crop([5 * n for n in (x, y, x + 31, y + 31)]).getbbox()
            assert [n / 5 for n in found] == pytest.approx(bounds, abs=0.4)
    assert Pdf(machine / "cards.pdf").pages[0].find("50 mm")
    assert Pdf(machine / "board.pdf").pages[0].color_at(12, 12) == (255, 255, 255)


def test_cut_files_go_when_a_kit_is_built_without_them(tmp_path):
    result = pnp("build", write_game(tmp_path), "-o", tmp_path / "out", "--cut-files")
    assert "board.pdf has no cut file" in result.stderr and list(tmp_path.rglob("*.svg"))
    kit = build(tmp_path, text=GAME)
    assert not list(kit.glob("*.svg"))
    settings = json.loads((kit / "manifest.json").read_text())["settings"]
    assert list(settings) == ["paper", "layout", "flip", "bleed", "margin", "offset", "ink"]


@pytest.mark.parametrize(
    ("options", "bleed", "edge"), [((), 3, 3), (("--bleed", 2, "--guides", "marks"), 2, 7)]
)
def test_a_card_a_page_has_trim_and_bleed_boxes(tmp_path, options, bleed, edge):
    pdf = Pdf(build(tmp_path, "--layout", "single", *options, text=one_deck(2)) / "cards.pdf")
    assert [bool(page.find("Letter")) for page in pdf.pages] == [True, False, True, False]
    for page, shown in zip(pdf.reader.pages, pdf.pages, strict=True):
        for box, by in ((page.trimbox, 0), (page.bleedbox, bleed), (page.mediabox, edge)):
            wanted = (edge - by, edge - by, edge + 63.5 + by, edge + 88.9 + by)
            assert [float(n) * MM_PER_PT for n in box] == pytest.approx(wanted, abs=0.01)
        assert pieces_on(shown)[0].box == pytest.approx((edge, edge, 63.5, 88.9), abs=0.01)
        assert shown.color_at(edge - bleed + 0.5, 40) != (255, 255, 255)
