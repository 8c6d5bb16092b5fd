"""What a kit makes of its bitmaps and fonts, and says about them."""

import shutil
import subprocess
import zlib

import pytest
from PIL import Image, ImageOps
from pytest import approx
from support.art import picture_of, saved
from support.drawing import lay_out

import pnp
from pnp.art.bleed import own_bleed
from pnp.building.exports import export
from pnp.building.kits import build_orders
from pnp.building.orders import Order, Request
from pnp.export.png import rasterize
from pnp.options import PrintOptions

POKER, BRIDGE, SQUARE = (63.5, 88.9), (57.15, 88.9), (63.5, 63.5)


def game(root, text, pixels=(60, 84)):
    Image.new("RGB", pixels, "red").save(root / "a.png")
    (root / "game.yaml").write_text(f"format: 1\nname: Test\n{text}", encoding="utf-8")
    return root


def built(source, output, players, **options):
    ((kit, _),) = build_orders(
        [Order(pnp.load(source), players, "en")], Request.of(PrintOptions(**options)), output
    )
    return kit


def coded(found, code):
    return [diagnostic for diagnostic in found if diagnostic.code == code]


@pytest.mark.parametrize(
    ("pixels", "size", "bleed"),
    [
        ((825, 1125), POKER, 3.175),
        ((822, 1122), POKER, 3.048),
        ((1644, 2244), POKER, 3.048),
        ((1100, 1500), POKER, 3.175),
        ((1125, 825), POKER[::-1], 3.175),
        ((816, 1110), POKER, 3),
        ((825, 1125), (63, 88), 3.175),
        ((750, 1125), BRIDGE, 3.175),
        ((900, 1500), (69.9, 120.7), 3.175),
        ((591, 862), (44, 67), 3),
        ((825, 825), SQUARE, 3.175),
        ((750, 1050), POKER, 0),
        ((825, 1155), POKER, 0),
        ((744, 1039), POKER, 0),
        ((768, 1024), POKER, 0),
        ((1125, 825), POKER, 0),
        ((1024, 1536), BRIDGE, 0),
        ((1024, 1024), SQUARE, 0),
    ],
)
def test_bleed_is_recognised(tmp_path, pixels, size, bleed):
    picture = picture_of(tmp_path, saved(Image.new("1", pixels)), "a.png")
    assert own_bleed(picture, *size) == approx(bleed, abs=0.06)


def test_the_resolution_that_a_file_states_tells_of_bleed(tmp_path):
    picture = picture_of(tmp_path, saved(Image.new("1", (1100, 1100)), dpi=(400, 400)), "a.png")
    assert own_bleed(picture, *SQUARE) == 3.175


@pytest.mark.parametrize(("size", "inside"), [("poker", (750, 1050)), ("63.5x63.5mm", (750, 750))])
def test_a_backs_bleed_lies_outside_the_cut(tmp_path, size, inside):
    ImageOps.expand(Image.new("RGB", inside, "blue"), 36, "red").save(tmp_path / "back.png")
    text = f"decks: {{d: {{size: {size}, back: {{art: back.png}}, cards: [{{name: A}}]}}}}"
    _, (piece,), faces = lay_out(tmp_path, text)
    (image,) = rasterize([faces[piece.back]], 254, bleed=5)
    for x, color in ((5, (255, 0, 0)), (47, (255, 0, 0)), (53, (0, 0, 255))):
        assert image.getpixel((x, 300)) == image.getpixel((300, x)) == color
        assert image.getpixel((-1 - x, 300)) == image.getpixel((300, -1 - x)) == color
    (found,) = pnp.check(tmp_path)
    assert (found.severity, found.code) == ("note", "picture-bleed")
    assert "3 mm" in found.message


@pytest.mark.parametrize(
    "text",
    [
        "decks: {d: {cards: [{name: A, art: a.png}, {name: B, art: a.png, text: Some words}]}}",
        "decks: {d: {back: {art: a.png}, cards: [{name: A, art: ./a.png}]}}",
        "tokens: {t: {name: T, art: a.png, size: 30mm}}",
        "decks: {d: {cards: [{name: A, text: '{icon:a.png}'}]}}",
    ],
    ids=["cards", "back", "token", "icon"],
)
def test_a_coarse_picture_is_warned_of_once(tmp_path, text):
    (found,) = coded(pnp.check(game(tmp_path, text, (10, 14))), "low-dpi")
    assert (found.severity, found.line) == ("warning", 3)


@pytest.mark.parametrize(("pixels", "said"), [((60, 84), ["24 dpi"]), ((375, 525), [])])
def test_resolution_is_judged_at_the_largest_size_printed(tmp_path, pixels, said):
    text = "decks: {d: {back: {art: a.png}, cards: [{name: A, text: '{icon:a.png}'}]}}"
    found = coded(pnp.check(game(tmp_path, text, pixels)), "low-dpi")
    assert [one.message.partition("prints at ")[2].partition(";")[0] for one in found] == said


def test_kits_that_print_a_picture_at_different_sizes_warn_once(tmp_path):
    text = """players: 2-3
decks:
  d: {cards: [{name: A, art: a.png}]}
  e: {back: {art: a.png}, cards: [{name: B, count: {2: 0, 3: 1}}]}
"""
    assert len(coded(pnp.check(game(tmp_path, text)), "low-dpi")) == 1


def test_the_booklet_and_the_box_are_judged_too(tmp_path):
    game(tmp_path, "about: {art: a.png}\ndecks: {d: {cards: [{name: A}]}}")
    kit = built(tmp_path, tmp_path / "out", None, box=True)
    assert len(coded(kit.diagnostics, "low-dpi")) == 1
    game(tmp_path, "decks: {d: {cards: [{name: A}]}}")
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/en.md").write_text("# Rules\n\n![Table](a.png)\n", encoding="utf-8")
    (found,) = coded(pnp.check(tmp_path), "low-dpi")
    assert found.file.endswith("en.md")


def test_an_export_for_a_shop_is_judged_too(tmp_path):
    game(tmp_path, "decks: {d: {back: {art: a.png}, cards: [{name: A}]}}")
    exported = export(Order(pnp.load(tmp_path), None, "en"), "mpc", tmp_path / "out")
    assert len(coded(exported.diagnostics, "low-dpi")) == 1


@pytest.mark.parametrize("cell", ["a.avif", "a"])
def test_a_sheet_finds_an_avif(tmp_path, cell):
    Image.new("RGB", (60, 40), "red").save(tmp_path / "a.avif")
    (tmp_path / "cards.csv").write_text(f"name,art\nDuck,{cell}\n", encoding="utf-8")
    (found,) = coded(pnp.check(tmp_path / "cards.csv"), "low-dpi")
    assert "a.avif" in found.message


def test_a_file_in_fonts_that_goes_unused_is_noted(tmp_path):
    (game(tmp_path, "decks: {d: {cards: [{name: A}]}}") / "fonts").mkdir()
    (tmp_path / "fonts/body.eot").write_bytes(b"")
    assert [(found.severity, found.code) for found in pnp.check(tmp_path)] == [
        ("note", "unused-font")
    ]


READERS = {
    "pdftops": ["-rasterize", "never", "{pdf}", "{out}"],
    "pdftotext": ["{pdf}", "{out}"],
    "qpdf": ["--check", "{pdf}"],
    "mutool": ["draw", "-q", "-r", "10", "-F", "pnm", "-o", "{out}", "{pdf}"],
}


@pytest.fixture(scope="module")
def pdfs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    text = """decks: {d: {cards: [{name: A, art: 🦆}, {name: B, art: 🦆}, {name: 中, art: a.png}]}}
tokens: {s: {name: S}, t: {name: T}}
"""
    (game(folder, text) / "rules").mkdir()
    (folder / "rules/en.md").write_text("# Rules\n\n{cards:d}\n", encoding="utf-8")
    kit = built(folder, folder / "out", None, box=True, combined=True)
    return sorted(kit.folder.glob("*.pdf"))


@pytest.mark.parametrize("reader", READERS)
def test_no_reader_complains_of_any_file(pdfs, tmp_path, reader):
    if not shutil.which(reader):
        pytest.skip(f"{reader} is not installed")
    assert len(pdfs) == 7
    for pdf in pdfs:
        arguments = [word.format(pdf=pdf, out=tmp_path / "out") for word in READERS[reader]]
        run = subprocess.run([reader, *arguments], capture_output=True, text=True)
        # Debian's MuPDF says this of itself, whatever the file.
        said = [line for line in run.stderr.splitlines() if "ICC support" not in line]
        assert (pdf.name, run.returncode, said) == (pdf.name, 0, [])


ROWS = zlib.compress(bytes(range(5)) * 20)


@pytest.mark.parametrize("packed", [ROWS, ROWS[:-9], ROWS[:2] + b"\xff" * 40])
def test_a_png_whose_checksums_hold_round_broken_pixels_is_refused(tmp_path, packed):
    folder = game(tmp_path, "decks: {d: {cards: [{name: A, art: a.png}]}}")
    png, chunk = (folder / "a.png").read_bytes(), b"IDAT" + packed
    middle = len(packed).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    (folder / "a.png").write_bytes(png[:33] + middle + png[-12:])
    assert [found.code for found in pnp.check(folder)] == ["bad-picture"]
    with pytest.raises(pnp.PnpError, match="cannot be read"):
        pnp.build(folder, tmp_path / "out")
