"""A simulated printer shifts and turns each back page; a simulated reader uses the test sheet."""

import json
from math import dist

import pytest
from PIL import Image, ImageOps, ImageStat
from support.games import run
from support.pdf import Pdf
from support.shop import build, one_deck, pnp

from pnp.export.pdf import pdf_bytes
from pnp.faces import BLACK, Box, Face, Shape, rectangle
from pnp.impose.cards import impose_cards
from pnp.impose.piles import Copy
from pnp.impose.setup import PrintSetup, parse_offset

PER_MM = 6


@pytest.fixture(autouse=True)
def config(tmp_path, monkeypatch):
    monkeypatch.setenv("PNP_CONFIG_DIR", str(tmp_path / "config"))
    return tmp_path / "config" / "printers.json"


def against_the_light(pdf, flip, drift):
    """The ink of both sides, as seen from the front."""
    front, back = (ImageOps.invert(page.image(25.4 * PER_MM).convert("L")) for page in pdf.pages)
    right, down, clockwise = drift
    back = back.rotate(-clockwise, Image.BILINEAR, translate=(right * PER_MM, down * PER_MM))
    return front, ImageOps.mirror(back) if flip == "long" else ImageOps.flip(back)


def middle_of_ink(image, x, y, across, down):
    """The centre of the ink near a point, in mm; None if there is none."""
    box = [round(edge * PER_MM) for edge in (x - across, y - down, x + across, y + down)]
    patch = image.crop(box)
    ink = patch.tobytes()
    if not any(ink):
        return None
    xs = sum(value * (index % patch.width) for index, value in enumerate(ink)) / sum(ink)
    ys = sum(value * (index // patch.width) for index, value in enumerate(ink)) / sum(ink)
    return (box[0] + xs) / PER_MM, (box[1] + ys) / PER_MM


def read_scales(pdf, flip, drift):
    front, back = against_the_light(pdf, flip, drift)
    page = pdf.pages[0]
    letters = {c.text: c.y for c in page.characters if c.text in "AB" and c.size > 19}
    misses = {"A": [], "B": [], "C": []}
    for value in (step / 2 for step in range(-10, 11)):
        text = f"{value:+g}".replace("-", "−") if value else "0"
        for label in page.find(text):
            x, y = label.center
            if abs(label.size - 7.5) > 0.1 or page.text_in(x - 4, y - 1, 8, 2) != text:
                continue
            inward = 1 if value.is_integer() else -1
            level = abs(y - page.height / 2) > 100
            scale = min(letters, key=lambda name: abs(letters[name] - y)) if level else "C"
            x, y = (x, y + 5 * inward) if level else (x + 6.8 * inward, y)
            gate = middle_of_ink(front, x, y, *((1.5, 2) if level else (2, 1.5)))
            if line := middle_of_ink(back, *gate, *((1.5, 0.5) if level else (0.5, 1.5))):
                misses[scale].append((abs(line[not level] - gate[not level]), value))
    readings = []
    for found in misses.values():
        (least, best), (next_least, runner_up) = sorted(found)[:2]
        readings.append((best + runner_up) / 2 if next_least - least < 0.25 else best)
    return readings


def worst_misfit(offset, flip, drift):
    """How far apart the middles of a card's two sides land, over a sheet of nine."""
    spot = Face(63.5, 88.9, (Shape(rectangle(Box(30.75, 43.45, 2, 2)), BLACK),))
    sheets = impose_cards([Copy(spot, spot)] * 9, PrintSetup(flip=flip, offset=offset))
    pdf = Pdf(pdf_bytes([sheet.face() for sheet in sheets], title="", language="en"))
    sides = against_the_light(pdf, flip, drift)
    middles = [(105 + 63.5 * x, 148.5 + 88.9 * y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    return max(dist(*(middle_of_ink(side, *at, 7, 7) for side in sides)) for at in middles)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("drift", [(3, -1.5, 0.25), (-1.2, 2.1, -0.4)])
def test_the_readings_cancel_a_printers_drift(tmp_path, flip, drift):
    def measure(*options):
        sheet = pnp("calibrate", "-o", tmp_path, *options).stdout.strip()
        return read_scales(Pdf(tmp_path / sheet), flip, drift)

    readings = ",".join(map(str, measure("--flip", flip)))
    result = pnp("calibrate", "--flip", flip, "--readings", readings, "--save", "home")
    offset = parse_offset(result.stdout.removeprefix("--offset"))
    assert worst_misfit((0, 0, 0), flip, drift) > 2
    assert worst_misfit(offset, flip, drift) < 0.35
    assert measure("--printer", "home") == pytest.approx([0, 0, 0], abs=0.25)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_dot_is_in_the_ring_only_with_the_right_flip(tmp_path, flip):
    pnp("calibrate", "-o", tmp_path, "--flip", flip, "--paper", "letter", "-l", "zh-TW")
    pdf = Pdf(tmp_path / "calibration.pdf")
    x, y = 215.9 / 2 - 80, 279.4 / 2 - 88
    for used in ("long", "short"):
        front, back = against_the_light(pdf, used, (0, 0, 0))
        assert middle_of_ink(front, x, y, 10, 10) == pytest.approx((x, y), abs=0.3)
        dot = back.crop([round(edge * PER_MM) for edge in (x - 1, y - 1, x + 1, y + 1)])
        assert ImageStat.Stat(dot).mean == [255 if used == flip else 0]


def test_a_build_uses_the_saved_printer_under_its_own_options(tmp_path):
    pnp("calibrate", "--paper", "letter", "--flip", "short", "--offset", "1,2", "--save", "辦公室")
    pnp("calibrate", "--save", "other")
    pnp("calibrate", "--printer", "辦公室", "--readings", "1,0,-0.5", "--save", "辦公室")
    kit = build(tmp_path, "--printer", "辦公室", "--margin", 4, text=one_deck(1))
    settings = json.loads((kit / "manifest.json").read_bytes())["settings"]
    assert (settings["flip"], settings["margin"]) == ("short", 4)
    assert settings["offset"] == [1.5, 1.5, 0.25]
    assert Pdf(kit / "cards.pdf").pages[0].size == pytest.approx((215.9, 279.4), abs=0.01)
    assert "'other'" in pnp("calibrate", "--printer", "othre", status=2).stderr
    assert (
        "measured with --flip short"
        in pnp("build", "--printer", "辦公室", "--flip", "long", status=2).stderr
    )


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (("--readings", "1,2"), "scales A, B and C"),
        (("--readings", "1,2,nan"), "scales A, B and C"),
        (("--readings", "9,0,0"), "-5 to 5"),
        (("--paper", "100x150mm"), "184 x 254"),
        (("-l", "de"), "zh-TW"),
        (("--save", " "), "short name"),
        (("--printer", "home"), "--save NAME"),
    ],
)
def test_wrong_usage(tmp_path, options, words):
    assert words in pnp("calibrate", "-o", tmp_path, *options, status=2).stderr


@pytest.mark.parametrize(
    ("stored", "words"),
    [("{", "not valid JSON"), ("[]", "is missing"), ('{"format": 2}', "Upgrade")],
)
def test_an_unreadable_file_is_reported_and_left_alone(config, stored, words):
    config.parent.mkdir()
    config.write_text(stored, encoding="utf-8")
    assert words in pnp("calibrate", "--save", "home", status=1).stderr
    assert config.read_text(encoding="utf-8") == stored


@pytest.mark.parametrize(
    "profile", [3, {}, {"paper": "A4", "flip": "up", "margin": 5, "offset": [0, 0, 0]}]
)
def test_a_damaged_profile_is_named(config, profile):
    config.parent.mkdir()
    config.write_text(json.dumps({"format": 1, "printers": {"home": profile}}), encoding="utf-8")
    assert "Cannot use printer 'home'" in pnp("calibrate", "--printer", "home", status=1).stderr


def test_the_sheet_is_in_the_language_of_messages_unless_told(tmp_path, monkeypatch):
    def sheet(*options):
        assert run("calibrate", "-o", tmp_path, *options).exit_code == 0
        return (tmp_path / "calibration.pdf").read_bytes()

    english, chinese = sheet(), sheet("-l", "zh-TW")
    monkeypatch.setenv("PNP_LANG", "zh-TW")
    assert sheet() == chinese != english == sheet("-l", "en")
