import io

import pypdfium2
import pytest
import resvg_py
from PIL import Image as Bitmap
from PIL import ImageChops
from support.games import run, write_game

from pnp.art import Gallery, icon_search, icons
from pnp.diagnostics import PnpError
from pnp.export.pdf import write_pdf
from pnp.faces import Box, Color, Face, Image
from pnp.source.folder import Folder

RED = Color(0.8, 0, 0)
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M0 0h2v1H0z"/></svg>'
GAME = """\
format: 1
name: Quest
players: 2
decks:
  loot:
    cards:
      - {name: Sword, color: "#c00000", %s}
      - {name: Duck, art: 🦆}
"""
RULES = {"rules/en.md": "# Quest\n\nTake turns.\n"}
CREDIT = ("game-icons.net", "Lorc", "creativecommons.org/licenses/by/3.0", "recoloured")


def printed(picture):
    pdf, page = io.BytesIO(), Face(25.4, 25.4, (Image(picture, Box(0, 0, 25.4, 25.4)),))
    write_pdf([page], pdf, title="", language="en", duplex=None)
    with pypdfium2.PdfDocument(pdf.getvalue()) as document:
        return document[0].render(scale=2).to_pil().convert("RGB").crop((0, 0, 144, 144))


def commonest_ink(image):
    return max(pair for pair in image.getcolors(99_999) if pair[1] != (255, 255, 255))[1]


def is_credited(file):
    with pypdfium2.PdfDocument(file.read_bytes()) as document:
        text = "".join(page.get_textpage().get_text_range() for page in document)
    return all(words in "".join(text.split()) for words in CREDIT)


def built(folder, *flags):
    result = run("build", folder, "-o", folder.parent / "out", *flags)
    assert result.exit_code == 0, result.output
    return next((folder.parent / "out").rglob("guide.pdf")).parent


def test_icons_print_as_another_renderer_draws_them():
    for name in sorted(icons.names())[::140]:
        svg = (
            '<svg xmlns="http://www.w3.org/2000/svg" width="144" height="144" '
            f'viewBox="0 0 512 512"><path d="{icons.path_data(name)}"/></svg>'
        )
        png = resvg_py.svg_to_bytes(svg_string=svg, background="white", skip_system_fonts=True)
        wanted = Bitmap.open(io.BytesIO(bytes(png))).convert("L")
        found = printed(Gallery(None).picture(f"icon:{name}", None)).convert("L")
        assert sum(ImageChops.difference(found, wanted).histogram()[128:]) < 10, name


def test_an_icon_takes_its_tint_and_is_pale_in_low_ink():
    full, low = (
        Gallery(None).picture("icon:shield", None, ink=i, tint=RED) for i in ("full", "low")
    )
    assert commonest_ink(printed(full)) == (204, 0, 0)
    assert min(commonest_ink(printed(low))) > 170


def test_in_text_it_is_solid_in_the_colour_of_the_letters():
    assert commonest_ink(printed(Gallery(None).in_text("shield", None, "low", RED))) == (204, 0, 0)


@pytest.mark.parametrize("file", ["shield", "art/shield", "art/Shield.svg"])
def test_in_text_a_file_of_that_name_wins(tmp_path, file):
    (tmp_path / "art").mkdir()
    (tmp_path / file).write_text(SQUARE)
    gallery = Gallery(Folder(tmp_path))
    own = gallery.in_text("shield", None, "full", RED)
    assert own.width == 2 * own.height
    assert gallery.in_text("icon:shield", None, "full", RED).key.startswith("icon:shield")


@pytest.mark.parametrize(
    ("source", "advice"),
    [("icon:brodsword", "broadsword"), ("icon:盾", "shield"), ("shield", "icon:shield")],
)
def test_a_wrong_name_gets_suggestions(source, advice):
    with pytest.raises(PnpError) as caught:
        Gallery(None).picture(source, None)
    [found] = caught.value.diagnostics
    assert found.code == "missing-file"
    assert advice in found.hint


@pytest.mark.parametrize(
    ("words", "wanted"),
    [
        (["sword"], "broadsword"),
        (["Swords", "crossed"], "crossed-swords"),
        (["wolves"], "wolf-head"),
        (["金幣"], "two-coins"),
        (["火球"], "fireball"),
    ],
)
def test_the_command_finds_icons(words, wanted):
    assert f"icon:{wanted}" in run("icons", *words).stdout.split()


def test_the_command_says_when_nothing_fits():
    result = run("icons", "qqqzzz")
    assert (result.exit_code, result.stdout) == (1, "")


def test_every_listed_word_finds_an_icon():
    everything = " ".join(icons.names())
    lost = [w for w, meant in icon_search._synonyms().items() if meant[0] not in everything]
    assert lost == []


def test_the_licence_file_names_the_same_authors():
    licence = icons.FILE.with_name("icons-LICENSE.txt").read_text(encoding="utf-8")
    assert icons.AUTHORS in " ".join(licence.split())


@pytest.mark.parametrize("use", ["art: icon:broadsword", 'text: "2 {icon:broadsword}"', "art: 🦆"])
def test_only_a_kit_with_an_icon_credits_them(tmp_path, use):
    kit = built(write_game(tmp_path, GAME % use, RULES), "--combined")
    for file in ("guide.pdf", "rules.pdf", "kit.pdf"):
        assert is_credited(kit / file) == ("icon" in use)


def test_an_icon_in_the_rules_alone_is_credited(tmp_path):
    kit = built(write_game(tmp_path, GAME % "", {"rules/en.md": "Pay {icon:two-coins}.\n"}))
    assert is_credited(kit / "rules.pdf")
    assert is_credited(kit / "guide.pdf")


def test_a_sheet_takes_icons_in_a_tone_of_the_card(tmp_path):
    (tmp_path / "a.csv").write_text("name,art,color\nWall,icon:shield,#c00000\nDuck,,\n")
    kit = built(tmp_path / "a.csv", "--only", "wall")
    assert is_credited(kit / "guide.pdf")
    with pypdfium2.PdfDocument((kit / "cards.pdf").read_bytes()) as document:
        page = document[0].render().to_pil().convert("RGB")
    assert (163, 0, 0) in {color for count, color in page.getcolors(99_999) if count > 2000}


def test_exports_and_the_site_carry_the_credit(tmp_path):
    folder = write_game(tmp_path, GAME % "art: icon:broadsword")
    assert run("export", folder, "--to", "tts", "-o", tmp_path / "out").exit_code == 0
    assert run("publish", folder, "-o", tmp_path / "site").exit_code == 0
    for file in (next((tmp_path / "out").rglob("credits.txt")), tmp_path / "site/index.html"):
        assert all(words in file.read_text(encoding="utf-8") for words in CREDIT)


def test_a_brief_for_an_artist_is_no_icon(tmp_path):
    (tmp_path / "a.csv").write_text("name,art\nWall,Icon: a red shield\n")
    assert not is_credited(built(tmp_path / "a.csv") / "guide.pdf")


def test_a_new_game_takes_the_file_that_beats_an_icon(tmp_path):
    (tmp_path / "a.csv").write_text("name,text\nWall,2 {icon:shield}\n")
    (tmp_path / "shield.svg").write_text(SQUARE)
    assert run("new", tmp_path / "game", "--from", tmp_path / "a.csv").exit_code == 0
    assert (tmp_path / "game/shield.svg").read_text() == SQUARE
