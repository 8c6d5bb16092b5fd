"""A build that takes up the last one's faces gives what a build from nothing gives."""

import random
import shutil

import pytest
from PIL import Image
from support.games import ORCHARD, edit_file, edited, write_game

import pnp
from pnp import cache
from pnp.building.orders import Order
from pnp.bundled import FONTS
from pnp.documents.contents import KitLayout
from pnp.layout import face_maker
from pnp.text.typesetter import Typesetter

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="5" fill="red"/></svg>'
RULES = """\
# Orchard

{list:contents}

## Goal

1. Pick {icon:dot.svg} until you have enough.
2. Stop.

| Fruit | Worth |
|---|--:|
| Quince | 3 |

{list:components}

{counts:fruit.*}

{cards:fruit}

{figure:extra}
"""
FILES = {
    "rules/en.md": RULES,
    "art/dot.svg": SVG,
    "locales/de.yaml": "name: Obstgarten\n",
    "templates/extra.yaml": """\
        draw:
          - {piece: decks.fruit.cards.pear, width: 20}
          - {rect: "{'red' if exists('flag.svg') else 'blue'}", x: 30, width: aspect('ruler.png')}
          - {text: "{decks.pests.cards.crow.text} {terms.ripe}", y: 30}
        """,
    "templates/pest.yaml": """\
        draw:
          - {picture: photo.png, width: 9, height: 9}
          - {text: "{name} {rank}", font: "{lettering or 'body'}", y: 10, optional: true}
          - {text: "{text}", y: 20}
        """,
}
GAME = edited(
    edited(ORCHARD, "{id: crow,", "{id: crow, template: pest, lettering: Own, rank: 1,"),
    "{id: wasp,",
    "{id: wasp, template: pest,",
)


def swap(path, one, other):
    def edit(game, options):
        text = (game / path).read_text("utf-8")
        edit_file(game / path, *((other, one) if other in text else (one, other)))

    return edit


def picture(name, *sizes):
    def edit(game, options):
        file = game / "art" / name
        with Image.open(file) as old:
            size = sizes[old.size == sizes[0]]
        Image.new("RGB", size, "green").save(file)

    return edit


def flag(game, options):
    file = game / "art/flag.svg"
    file.unlink() if file.exists() else file.write_text(SVG)


def font(game, options):
    one, other = ((FONTS / f"{n}.ttf").read_bytes() for n in ("Bangers-Regular", "Fredoka-Bold"))
    file = game / "fonts/Own.ttf"
    file.write_bytes(other if file.read_bytes() == one else one)


def option(name, value):
    return lambda game, options: options.pop(name, None) or options.update({name: value})


WASP, CROW = (line + "\n" for line in GAME.splitlines() if "template: pest" in line)
EDITS = {
    "text": swap("game.yaml", "again.", "twice."),
    "quoted text": swap("game.yaml", "a turn.", "two turns."),
    "family size": swap("game.yaml", "Pick ", "Pick " + "one more piece of fruit and " * 9),
    "shown piece": swap("game.yaml", "art: 🍐", "art: 🍋"),
    "field": swap("game.yaml", "points: 2", "points: 5"),
    "other spelling": swap("game.yaml", "rank:", "Rank:"),
    "term": swap("game.yaml", "ripe: Ripe", "ripe: Sweet"),
    "value": swap("game.yaml", "3: 3, 4: 5}", "3: 3, 4: 6}"),
    "count": swap("game.yaml", "share: 2", "share: 5"),
    "seat": swap("game.yaml", "#c33", "#c93"),
    "map": swap("game.yaml", "G p T", "p G T"),
    "order": swap("game.yaml", "red: {name: Red", "zed: {name: Zed"),
    "lines": swap("game.yaml", "format: 1\n", "format: 1\n\n# A remark.\n"),
    "paragraph": swap("rules/en.md", "Stop.", "Rest.\n\n" + "Then go on. " * 200),
    "heading": swap("rules/en.md", "## Goal", "## Aim\n\nWin.\n\n## Play"),
    "cell": swap("rules/en.md", "Quince", "A very ripe medlar"),
    "alignment": swap("rules/en.md", "|--:|", "|:-:|"),
    "template": swap("templates/pest.yaml", "y: 20", "y: 24"),
    "icon": swap("art/dot.svg", "red", "teal"),
    "bitmap": picture("photo.png", (200, 200), (300, 200)),
    "measured picture": picture("ruler.png", (20, 10), (30, 10)),
    "sought picture": flag,
    "font": font,
    "locale": swap("locales/de.yaml", "Obstgarten", "Garten"),
    "language": option("language", "de"),
    "ink": option("ink", "mono"),
    "paper": option("paper", "letter"),
    "players": option("players", 2),
}
MISTAKES = {
    "unused-font": swap("game.yaml", "lettering: Own", "lettering: body"),
    "left-off": swap("game.yaml", "rank: 1", "rank: " + "W" * 40),
    "unknown-name": swap("game.yaml", "rank:", "flavour:"),
    "text-overflow": swap("game.yaml", "Drop a fruit.", "Drop it. " * 300),
}


@pytest.fixture
def game(tmp_path):
    game = write_game(tmp_path, GAME, FILES)
    Image.new("RGB", (200, 200), "green").save(game / "art/photo.png")
    Image.new("RGB", (20, 10), "green").save(game / "art/ruler.png")
    (game / "fonts").mkdir()
    shutil.copy(FONTS / "Bangers-Regular.ttf", game / "fonts/Own.ttf")
    return game


def built(game, **options):
    try:
        (kit,) = pnp.build(pnp.load(game), game.parent / "out", **{"language": "en"} | options)
    except pnp.PnpError as problem:
        return problem.diagnostics, {}
    return kit.diagnostics, {file.name: file.read_bytes() for file in kit.files}


def built_both_ways(game, **options):
    warm = built(game, **options)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cache, "load", lambda name: None)
        patch.setattr(cache, "store", lambda name, data: None)
        assert built(game, **options) == warm
    return warm


@pytest.fixture
def drawn(monkeypatch):
    labels, paint = [], face_maker._paint
    monkeypatch.setattr(
        face_maker, "_paint", lambda *given: labels.append(str(given[-1].label)) or paint(*given)
    )
    return labels


def test_only_what_shows_an_edited_card_is_laid_out(game, drawn, monkeypatch):
    assert not built(game)[0]
    EDITS["text"](game, {})
    EDITS["lines"](game, {})
    drawn.clear()
    monkeypatch.delattr(Typesetter, "set")
    assert built(game)[1]
    assert {label for label in drawn if not label.startswith("part")} == {"card 'fruit/plum'"}
    assert drawn.count("part 'card'") == 1 and "part 'cover'" not in drawn


def test_random_edits_never_leave_a_stale_page(game):
    edits, options = list(EDITS.items()), {}
    random.Random(12).shuffle(edits)
    built(game)
    for name, edit in edits:
        edit(game, options)
        assert built_both_ways(game, **options)[1], name


@pytest.mark.parametrize("code", MISTAKES)
def test_a_new_mistake_is_reported_as_in_a_first_build(game, code):
    built(game)
    MISTAKES[code](game, {})
    EDITS["lines"](game, {})
    assert code in [found.code for found in built_both_ways(game)[0]]


def test_a_lasting_remark_does_not_make_every_build_start_twice(game, drawn):
    def times_drawn(*edits):
        for edit in edits:
            edit(game, {})
        drawn.clear()
        built(game)
        return drawn.count("card 'pests/crow'")

    once = times_drawn()
    first = times_drawn(MISTAKES["left-off"])
    assert first > times_drawn() >= once
    times_drawn(MISTAKES["left-off"])
    assert times_drawn() == 0


def test_a_second_check_draws_little_and_finds_a_new_mistake(game, drawn):
    (game / "locales/de.yaml").unlink()
    edit_file(game / "rules/en.md", "{counts:fruit.*}", "")
    clean = pnp.check(game)
    drawn.clear()
    EDITS["text"](game, {})
    assert pnp.check(game) == clean
    assert "card 'fruit/plum'" in drawn and "card 'pests/crow'" not in drawn
    MISTAKES["unused-font"](game, {})
    assert "unused-font" in [found.code for found in pnp.check(game)]


def test_a_picture_is_blamed_where_it_is_named_today(game):
    Image.new("RGB", (60, 60), "green").save(game / "art/small.png")
    edit_file(
        game / "templates/pest.yaml", "photo.png, width: 9, height: 9", '"{art}", width: wide'
    )
    edit_file(game / "game.yaml", "art: 🐝", "art: small.png, wide: 9")
    assert not built(game)[0]
    EDITS["lines"](game, {})
    edit_file(game / "game.yaml", "wide: 9", "wide: 30")
    assert [found.code for found in built_both_ways(game)[0]] == ["low-dpi"]


def test_a_picture_of_a_kept_face_still_counts_for_a_repeated_build(game, tmp_path):
    def cards():
        (kit,) = pnp.build(game, tmp_path / "kits", language="en")
        return (kit.folder / "cards.pdf").read_bytes()

    built(game)
    before = cards()
    EDITS["bitmap"](game, {})
    assert cards() != before


def test_the_same_filled_words_in_another_language_are_set_again(tmp_path):
    deck = "decks: {d: {name: D, cards: [{id: a, n: 1, text: 'Angle {n}', template: t}]}}"
    locale = "name: G\ndecks: {d: {name: D, cards: {a: {text: '直角 {n}'}}}}"
    files = {"templates/t.yaml": "draw: {text: '{second.text}'}"}
    files |= {f"locales/{tag}.yaml": locale for tag in ("zh-TW", "zh-CN")}
    game = pnp.load(write_game(tmp_path, f"format: 1\nname: G\nlanguage: en\n{deck}", files))
    layouts = KitLayout(game, for_many=True)
    kits = (Order(game, None, "en", tag).kit() for tag in ("zh-TW", "zh-CN"))
    one, other = (layouts.pieces(kit, [])[0].look for kit in kits)
    assert one != other
