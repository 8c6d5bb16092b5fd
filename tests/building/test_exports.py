import json
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image
from support.shop import GAME, one_deck, pnp, write_game

# Floods a card with its colour and puts a black band along its head.
FLAT = """\
format: 1
draw:
  - {rect: "{color or 'red'}", bleed: true}
  - {rect: black, height: 10}
"""


def export(folder, target, *options, text=GAME):
    game = write_game(folder, text)
    (game / "templates").mkdir(exist_ok=True)
    for name in ("card", "back"):
        (game / "templates" / f"{name}.yaml").write_text(FLAT, encoding="utf-8")
    result = pnp("export", game, "--to", target, "-o", folder / "out", *options)
    return Path(result.stdout.strip())


def picture(path):
    with Image.open(path) as image:
        return image.copy()


def objects(folder):
    return json.loads((folder / "otters-en.json").read_bytes())["ObjectStates"]


def slot_color(folder, card, side):
    """Finds a card's picture as the simulator does."""
    sheet = card["CustomDeck"][str(card["CardID"] // 100)]
    image = picture(folder / sheet[side].rpartition("/")[2])
    columns, rows = sheet["NumWidth"], sheet["NumHeight"]
    assert image.mode == "RGB" and max(image.size) <= 4096
    assert 2 <= columns <= 10 and 2 <= rows <= 7
    if side == "BackURL" and not sheet["UniqueBack"]:
        return image.getpixel((image.width // 2, image.height // 2))
    assert image.width % columns == image.height % rows == 0
    row, column = divmod(card["CardID"] % 100, columns)
    assert (row, column) != (rows - 1, columns - 1)
    return image.getpixel(
        ((column + 0.5) * image.width // columns, (row + 0.5) * image.height // rows)
    )


@pytest.mark.parametrize(("shop", "size"), [("gamecrafter", (825, 1125)), ("mpc", (822, 1122))])
def test_a_shop_gets_every_copy_at_its_size_with_bleed(tmp_path, shop, size):
    folder = export(tmp_path, shop)
    assert folder.name == f"en-4p.{shop}"
    fronts = sorted(folder.glob("1-mail-front-*.png"))
    assert [file.stem.rpartition("-")[2] for file in fronts] == ["letter"] * 9 + ["parcel"] * 2
    front, back = picture(fronts[0]), picture(folder / "1-mail-back.png")
    assert front.size == back.size == size
    assert front.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert (front.getpixel((0, 0)), back.getpixel((0, 0))) == ((32, 128, 64), (192, 32, 32))
    band = front.split()[1].point(lambda green: 255 * (green < 10)).crop((0, 0, size[0], 300))
    left, top, right, _ = band.getbbox()
    assert (right - left, top) == pytest.approx((750, (size[1] - 1050) / 2), abs=1)


def test_wide_cards_turn_upright_with_both_heads_on_one_edge(tmp_path):
    folder = export(tmp_path, "mpc", text=one_deck(1, "size: 88.9x63.5mm"))
    back, front = (picture(file) for file in sorted(folder.glob("*.png")))
    assert front.size == (822, 1122)
    assert front.getpixel((822 - 80, 561)) == back.getpixel((80, 561)) == (0, 0, 0)


def test_a_new_export_clears_only_its_own_old_files(tmp_path):
    folder = export(tmp_path, "mpc", text=one_deck(3))
    (folder / "notes.txt").write_bytes(b"mine")
    (folder / "1-mail-back.png").write_bytes(b"retouched")
    export(tmp_path, "mpc", text=one_deck(1))
    assert len(list(folder.glob("*-front-*"))) == 1
    assert (folder / "notes.txt").read_bytes() == b"mine"
    assert (folder / "1-mail-back-kept-1.png").read_bytes() == b"retouched"


def test_the_saved_object_holds_the_whole_game(tmp_path):
    folder = export(tmp_path, "tts", "-p", 3)
    deck, *others = objects(folder)
    cards = deck["ContainedObjects"]
    assert deck["DeckIDs"] == [card["CardID"] for card in cards]
    assert Counter((card["Nickname"], card["Description"]) for card in cards) == {
        ("Letter", "Swim twice."): 9,
        ("Parcel", ""): 2,
    }
    assert slot_color(folder, cards[0], "FaceURL") == (32, 128, 64)
    assert slot_color(folder, cards[-1], "FaceURL") == (208, 128, 16)
    assert slot_color(folder, cards[0], "BackURL") == (192, 32, 32)
    assert Counter((one["Name"], one["Nickname"]) for one in others) == {
        ("Custom_Tile", "Stamp"): 3,
        ("Figurine_Custom", "Otter"): 1,
        ("Custom_Tile", "River"): 1,
    }
    for one in others:
        url = one["CustomImage"]["ImageURL"]
        assert url.startswith("file:///") and url.rpartition("/")[0].endswith(folder.name)
        width, height = picture(folder / url.rpartition("/")[2]).size
        assert one["Nickname"] != "Otter" or width / height == pytest.approx(20 / 32, abs=0.01)


def test_a_large_deck_with_its_own_backs_spans_sheets(tmp_path):
    cards = "".join(
        f"      - {{name: C{n}, color: '#{n:02x}0000', back: {{color: '#0000{n:02x}'}}}}\n"
        for n in range(71)
    )
    text = (
        f"format: 1\nid: otters\nname: O\ndecks:\n  mail:\n    size: 20x30mm\n    cards:\n{cards}"
    )
    folder = export(tmp_path, "tts", "--url", "https://example.com/otters", text=text)
    (deck,) = objects(folder)
    assert list(deck["CustomDeck"]) == ["1", "2"]
    assert deck["CustomDeck"]["1"]["FaceURL"].startswith("https://example.com/otters/mail-1-")
    for n in (11, 68, 70):
        card = deck["ContainedObjects"][n]
        assert slot_color(folder, card, "FaceURL") == (n, 0, 0)
        assert slot_color(folder, card, "BackURL") == (0, 0, n)


def test_one_card_is_no_deck(tmp_path):
    (card,) = objects(export(tmp_path, "tts", text=one_deck(1, "back: none")))
    assert card["Name"] == "Card"


def test_refusals(tmp_path):
    game = write_game(tmp_path, "format: 1\nname: O\ntokens:\n  stamp: {name: Stamp}\n")
    assert "no cards" in pnp("export", game, "--to", "mpc", "-o", tmp_path, status=1).stderr
    assert "https://" in pnp("export", game, "--to", "tts", "--url", "here", status=2).stderr


def test_an_export_reports_what_a_build_does(tmp_path):
    options = ("--to", "mpc", "-o", tmp_path / "out")
    game = write_game(tmp_path, one_deck(3, "total: 4"))
    assert "total-mismatch" in pnp("export", game, *options, status=1).stderr
    assert not (tmp_path / "out").exists()
    write_game(tmp_path, one_deck(1).replace("count:", "cuont:"))
    assert "near-miss-key" in pnp("export", game, *options).stderr


@pytest.mark.parametrize(
    ("shop", "size", "pixels"),
    [
        ("gamecrafter", "tarot", (900, 1500)),
        ("gamecrafter", "standard", (825, 1125)),
        ("gamecrafter", "88x63mm", (825, 1125)),
        ("gamecrafter", "bridge", (750, 1125)),
        ("mpc", "tarot", (897, 1497)),
    ],
)
def test_other_sizes_get_the_shops_own_pixels_filled_to_the_edge(tmp_path, shop, size, pixels):
    folder = export(tmp_path, shop, text=one_deck(1, f"size: {size}"))
    front = picture(next(folder.glob("*-front-*")))
    assert front.size == pixels
    assert front.getpixel((0, 0)) == front.getpixel((pixels[0] - 1, pixels[1] - 1)) == (255, 0, 0)
