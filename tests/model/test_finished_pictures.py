"""Folders, sheets and decks of finished pictures."""

import pytest
from PIL import Image, ImageCms, ImageDraw
from support.games import run
from support.pdf import Pdf

import pnp

BLEED, EDGE, MARK = (255, 0, 255), (0, 0, 255), (0, 255, 0)


def draw(path, size=(750, 1050), bleed=0, **saving):
    """A blue card with a green top left corner, inside any magenta bleed."""
    image = Image.new("RGB", size, BLEED)
    pen = ImageDraw.Draw(image)
    pen.rectangle((bleed, bleed, size[0] - bleed - 1, size[1] - bleed - 1), EDGE)
    pen.rectangle((bleed, bleed, bleed + size[0] // 4, bleed + size[0] // 4), MARK)
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, **saving)
    return image


def folder_of(tmp_path, *names):
    for name in names:
        draw(tmp_path / "deck" / name, (50, 70), format="PNG")
    return tmp_path / "deck"


def cards(game):
    return [
        (card.fields["art"].text, card.count.rows[0].figure, card.back and card.back["art"].text)
        for deck in game.decks.values()
        for card in deck.cards.values()
    ]


def codes(found):
    return {each.code for each in found}


def printed(source, **options):
    (kit,) = pnp.build(source, source.parent / "output", **options)
    return Pdf(kit.folder / "cards.pdf")


def colors(page, *places, index=0):
    """At mm from the card's top left, or if negative from its bottom right."""
    left, top, width, height = page.placements[index].box
    image = page.image(127)
    points = [(left + x % width, top + y % height) for x, y in places]
    found = (image.getpixel((int(x * 5), int(y * 5))) for x, y in points)
    return [tuple(255 * (part > 127) for part in color) for color in found]


def test_ordinary_names_are_single_cards_in_natural_order(tmp_path):
    names = ["10 of clubs", "backstab", "card 2", "Card 10", "Fox", "Fox (2)", "Fox2"]
    names += ["map 750x1050", "Robot X2", "Strike back", "tile_y1_x0", "火球2", "火球10"]
    files = [f"{name}.png" for name in names]
    assert sorted(cards(pnp.load(folder_of(tmp_path, *files)))) == sorted(
        (f, 1, None) for f in files
    )
    order = [path for path, *_ in cards(pnp.load(tmp_path / "deck"))]
    assert order.index("card 2.png") + 1 == order.index("Card 10.png")
    assert order[-2:] == ["火球2.png", "火球10.png"]


def test_names_give_counts_backs_and_decks(tmp_path):
    names = ["Back.PNG", "a x3.png", "a x3-back.png", "2x b.png", "c_front.png", "c_back.png"]
    game = pnp.load(folder_of(tmp_path, *names, "甲/狐狸x2.png", "z/1.png", "z/背面.png"))
    assert list(game.decks) == ["deck", "z", "甲"]
    assert cards(game) == [
        ("a x3.png", 3, "a x3-back.png"),
        ("2x b.png", 2, "Back.PNG"),
        ("c_front.png", 1, "c_back.png"),
        ("z/1.png", 1, "z/背面.png"),
        ("甲/狐狸x2.png", 2, "Back.PNG"),
    ]
    assert any("'a x3.png' as 3 copies" in found.message for found in game.remarks)


def test_only_junk_is_skipped_in_silence(tmp_path):
    folder = folder_of(tmp_path, "a.png", "._a.png", "__MACOSX/a.png")
    for name in ("Thumbs.db", ".DS_Store", "README.md"):
        (folder / name).write_text("x")
    assert run("export", folder, "--to", "mpc", "-o", folder / "out").exit_code == 0
    assert len(cards(pnp.load(folder))) == 1
    assert "picture-skipped" not in codes(pnp.check(folder))
    for name in ("b.psd", "c.png"):
        (folder / name).write_text("x")
    found = {(each.severity, each.code) for each in pnp.check(folder)}
    assert {("warning", "picture-skipped"), ("error", "bad-picture")} <= found


@pytest.mark.parametrize("name", ["my.yaml", "game.yaml.txt", "cards.csv", "sub/game.yml"])
def test_a_folder_meant_as_a_game_keeps_its_error(tmp_path, name):
    folder = folder_of(tmp_path, "a.png", "sub/b.png")
    (folder / name).write_text("name: x")
    assert codes(pnp.check(folder)) == {"no-game"}


@pytest.mark.parametrize(
    ("names", "code"),
    [(["back.png"], "empty-deck"), (["a.png", "back.png", "back.gif"], "picture-backs")],
)
def test_backs_that_make_no_deck(tmp_path, names, code):
    assert code in codes(pnp.check(folder_of(tmp_path, *names)))


@pytest.mark.parametrize(
    ("pixels", "size", "has_bleed"),
    [
        ((750, 1050), (63.5, 88.9), False),
        ((500, 700), (63.5, 88.9), False),
        ((744, 1039), (63, 88), False),
        ((1050, 750), (88.9, 63.5), False),
        ((822, 1122), (63.5, 88.9), True),
        ((1650, 2250), (63.5, 88.9), True),
        ((1100, 1500), (63.5, 88.9), True),
        ((816, 1110), (63, 88), True),
        ((750, 1125), (57.15, 88.9), True),
        ((900, 1500), (69.9, 120.7), True),
        ((600, 825), (44.45, 63.5), True),
        ((591, 862), (44, 67), True),
        ((640, 640), (63.5, 63.5), False),
        ((600, 800), (63.5, 84.7), False),
    ],
)
def test_size_and_bleed_are_recognised(tmp_path, pixels, size, has_bleed):
    draw(tmp_path / "a.png", pixels)
    game = pnp.load(tmp_path)
    assert [deck.size for deck in game.decks.values()] == [size]
    assert ("picture-bleed" if has_bleed else "picture-no-bleed") in codes(game.remarks)


@pytest.mark.parametrize(
    ("pixels", "bleed", "options", "corner"),
    [
        ((822, 1122), 36, {}, EDGE),
        ((822, 1122), 36, {"size": "45x63mm"}, EDGE),
        ((822, 1122), 36, {"size": "poker", "picture_bleed": "none"}, BLEED),
        ((850, 1150), 50, {"picture_bleed": 4.23}, EDGE),
    ],
)
def test_the_cut_is_inside_the_bleed(tmp_path, pixels, bleed, options, corner):
    draw(tmp_path / "deck/a.png", pixels, bleed)
    (page,) = printed(tmp_path / "deck", bleed=1, **options).pages
    left, top, *_ = page.placements[0].box
    assert colors(page, (-0.4, -0.4)) == [corner]
    assert page.color_at(left - 0.5, top + 30, 254) == BLEED


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_jpeg_keeps_its_bytes_and_stands_upright(tmp_path, orientation):
    turns = [None, 0, 3, 1, 5, 2, 6, 4]
    file, turn = tmp_path / "deck/a.jpg", turns[orientation - 1]
    image = draw(file, (1000, 1400))
    exif = Image.Exif()
    exif[0x0112] = orientation
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    (image if turn is None else image.transpose(turn)).save(file, exif=exif, icc_profile=profile)
    pdf = printed(file.parent, bleed=1)
    data = file.read_bytes()
    assert pdf.data.count(data[data.index(b"\xff\xdb") :]) == 1
    assert colors(pdf.pages[0], (3, 3), (-3, 3), (3, -3)) == [MARK, EDGE, EDGE]


def test_other_shapes_are_turned_or_shown_whole_and_corners_are_filled(tmp_path):
    folder = tmp_path / "deck"
    image = draw(folder / "1.png").convert("RGBA")
    mask = Image.new("L", image.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, 749, 1049), 40, 255)
    image.putalpha(mask)
    image.save(folder / "1.png")
    draw(folder / "2.png", (1050, 750))
    draw(folder / "3.png", (700, 700))
    (page,) = printed(folder).pages
    assert colors(page, (-0.5, -0.5)) == [EDGE]
    assert colors(page, (3, -3), (3, 3), index=1) == [MARK, EDGE]
    assert colors(page, (3, 11), (3, 14), index=2) == [(255, 255, 255), MARK]
    assert {"picture-turned", "picture-shape"} <= codes(pnp.check(folder))


def test_a_repeated_build_sees_each_change(tmp_path, monkeypatch):
    monkeypatch.chdir(folder := folder_of(tmp_path, "a.png"))

    def look():
        assert run("build", ".").exit_code == 0
        (page,) = Pdf(folder / "output/deck/en/cards.pdf").pages
        # The last one is the sheet's footer.
        return len(page.placements) - 1, *colors(page, (-9, -9))

    assert look() == look() == (1, EDGE)
    folder_of(tmp_path, "more/b.png")
    assert look() == (2, EDGE)
    Image.new("RGB", (50, 70), MARK).save(folder / "a.png")
    assert look() == (2, MARK)
    (folder / "a.png").unlink()
    assert look() == (1, EDGE)


def test_a_sheet_a_game_and_a_new_game_print_as_the_folder_does(tmp_path):
    draw(tmp_path / "deck/a x2.png", (822, 1122), 36)
    draw(tmp_path / "deck/back.jpg")
    (tmp_path / "s.csv").write_text("file;qty;back\ndeck/a x2.png;2;deck/back.jpg")
    (tmp_path / "game.yaml").write_text(
        "{format: 1, decks: {d: {template: picture, back: {template: picture, art: deck/back.jpg},"
        " cards: [{art: deck/a x2.png, count: 2}]}}}"
    )
    assert run("new", tmp_path / "new", "--from", tmp_path / "deck").exit_code == 0
    looks = {
        tuple(page.image(20).crop((0, 0, 160, 150)).tobytes() for page in printed(source).pages)
        for source in (tmp_path / name for name in ("deck", "s.csv", "game.yaml", "new"))
    }
    assert [len(pages) for pages in looks] == [2]
    assert pnp.load(tmp_path, size="tarot").decks["d"].size == (69.9, 120.7)


def test_a_sheet_with_names_is_told_of_the_template(tmp_path):
    draw(tmp_path / "a.png")
    (tmp_path / "s.csv").write_text("name,image\nA,a.png")
    (found,) = (each for each in pnp.check(tmp_path / "s.csv") if each.code == "finished-picture")
    assert "template: picture" in found.hint


def test_a_games_own_picture_template_keeps_its_meaning(tmp_path):
    draw(tmp_path / "a.png", (900, 1500))
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/picture.yaml").write_text("{format: 1, draw: [{text: '{name}'}]}")
    (tmp_path / "game.yaml").write_text(
        "{format: 1, decks: {d: {template: picture, cards: [{name: Own, art: a.png}]}}}"
    )
    game = pnp.load(tmp_path)
    assert (game.decks["d"].size, game.remarks) == ((63.5, 88.9), ())
    assert printed(tmp_path / "game.yaml").count("Own") == 1


def test_a_folder_name_that_no_font_has_still_prints(tmp_path):
    draw(tmp_path / "카드/한 {x}.png")
    assert len(printed(tmp_path / "카드").pages) == 1


@pytest.mark.parametrize("flag", ["--size", "--picture-bleed"])
def test_a_bad_flag_is_wrong_usage(tmp_path, flag):
    assert run("list", folder_of(tmp_path, "a.png"), flag, "huge").exit_code == 2
