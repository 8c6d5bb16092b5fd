"""Kits that are built together share work, and are still what each would be alone."""

import pytest
from support.games import ORCHARD, edited, write_game

import pnp
from pnp.building.orders import Order, Request
from pnp.building.rendering import render
from pnp.documents.contents import KitLayout
from pnp.face_digests import FaceDigests
from pnp.faces import (
    Bookmark,
    Box,
    Color,
    Face,
    Font,
    Glyphs,
    Gradient,
    Group,
    Image,
    Picture,
    Placed,
    Shape,
)
from pnp.options import PrintOptions

USUAL = Request.of(PrintOptions())
RULES = "# Orchard\n\n{list:components}\n\n{counts:fruit}\n\n{cards:fruit}\n\n"


def figure(element):
    return {
        "rules/en.md": RULES + "{figure:extra}\n",
        "templates/extra.yaml": f"format: 1\ndraw:\n  - {element}\n",
    }


STEADY = {"rules/en.md": RULES}
VARYING = {
    "placeholder": {"rules/en.md": RULES + "Deal {players}.\n"},
    "players": figure('{text: "{game.players}"}'),
    "value": figure("{rect: red, width: values.goal}"),
    "list": figure("{rect: red, width: 'sum([c.count for c in decks.fruit.cards])'}"),
    "design": figure('{text: "{tokens.basket.front.count}"}'),
    "seats": figure("{rect: red, width: len(tokens.picker.copies)}"),
    "member": {**STEADY, "templates/card.yaml": 'format: 1\ndraw: [{text: "{deck.count}"}]\n'},
    "thumbnail": {**STEADY, "templates/token.yaml": 'format: 1\ndraw: [{text: "{count}"}]\n'},
}


def booklets(game, counts):
    layouts = KitLayout(game, for_many=True)
    return [layouts.rules(Order(game, n, "en").kit(), (148, 210), []) for n in counts]


def test_a_booklet_that_is_the_same_at_every_count_is_laid_out_once(tmp_path):
    two, three, four = booklets(pnp.load(write_game(tmp_path, files=STEADY)), (2, 3, 4))
    assert two[1] is three[1] is four[1]


@pytest.mark.parametrize("files", [STEADY, *VARYING.values()], ids=["steady", *VARYING])
def test_a_kit_is_the_same_after_another(tmp_path, files):
    game = pnp.load(write_game(tmp_path, files=files))
    layouts = KitLayout(game, for_many=True)
    two, three = (render(layouts, Order(game, n, "en"), USUAL) for n in (2, 3))
    assert three == render(KitLayout(game), Order(game, 3, "en"), USUAL)
    assert (two.files["rules.pdf"] == three.files["rules.pdf"]) == (files is STEADY)


def test_a_face_is_drawn_again_only_if_what_it_reads_differs(tmp_path):
    files = {
        "templates/token.yaml": 'format: 1\ndraw: [{text: "{count}"}]\n',
        "templates/card.yaml": 'format: 1\ndraw: [{text: "{game.name} {deck.id}"}]\n',
    }
    game = pnp.load(write_game(tmp_path, files=files))
    layouts = KitLayout(game, for_many=True)
    two, three = (
        {design.label: face for design, face in layouts.maker.faces(kit.designs, []).items()}
        for kit in (Order(game, n, "en").kit() for n in (2, 3))
    )
    same = {str(label): two[label] is three[label] for label in two}
    assert same["card 'fruit/apple'"] and same["board 'rows'"] and not same["token 'basket'"]


@pytest.mark.parametrize("reads", ["game.variant", "game.Variant", "len(keys(game))"])
def test_a_name_that_only_some_kits_have_is_noticed(tmp_path, reads):
    own = {"templates/token.yaml": f'format: 1\ndraw: [{{text: "-{{{reads}}}"}}]\n'}
    game = pnp.load(write_game(tmp_path, files=own))
    layouts, order = KitLayout(game, for_many=True), Order(game, 3, "en")
    layouts.pieces(order.kit(), [])
    kit = Order(game, 1, "en", variant="alone").kit
    shared, alone = (each.pieces(kit(), []) for each in (layouts, KitLayout(game)))
    assert [item.look for item in shared] == [item.look for item in alone]


def test_a_mistake_in_a_shared_booklet_is_reported_for_each_kit(tmp_path):
    yaml = edited(ORCHARD, "Pick again.", "Pick {agian}.")
    game = pnp.load(write_game(tmp_path, yaml, figure("{picture: absent.svg}")))
    layouts = KitLayout(game, for_many=True)
    for count in (2, 3):
        found = render(layouts, Order(game, count, "en"), USUAL, dry=True).diagnostics
        assert len({problem.code for problem in found if problem.severity == "error"}) == 2


RED, BOX, PATH = Color(1, 0, 0), Box(0, 0, 1, 1), (("M", 0, 0), ("L", 1, 1))
TURNED = (0, 1, 1, 0, 0, 0)
CHANGES = {
    Shape(PATH): (PATH[:1], Gradient((0, 0), (1, 1), (RED, RED)), RED, 1, (1,)),
    Glyphs(Font("a", "", None), 3, 0, 0, (1,), (500,), ("a",)): (
        *(Font("b", "", None), 4, 1, 1, (2,), (600,), ("b",), RED, 0.2, RED, 0.3),
    ),
    Image(Picture("a", 1, 1, None), BOX): (Picture("b", 1, 1, None), Box(0, 0, 2, 1), 0.5),
    Group(()): ((Shape(PATH),), TURNED, PATH),
    Placed(Face(1, 1)): (Face(1, 2), TURNED, BOX),
}


@pytest.mark.parametrize("item", CHANGES, ids=lambda item: type(item).__name__)
def test_every_field_of_an_item_changes_the_look(item):
    pairs = zip(item._fields, CHANGES[item], strict=True)
    items = [item, *(item._replace(**{name: value}) for name, value in pairs)]
    looks = [FaceDigests().of(Face(9, 9, (each,))) for each in items]
    assert len(set(looks)) == len(items)
    assert FaceDigests().of(Face(9.0, 9.0, (item,))) == looks[0]


def test_a_look_ignores_rounding_errors_but_not_a_micron():
    def look(x):
        line = Shape((("M", x, 0), ("L", 1, 1)))
        return FaceDigests().of(
            Face(9, 9, (line,), (x,), (x,), bookmarks=(Bookmark("Goal", 0, x),))
        )

    assert look(0.1 + 0.2) == look(0.3) != look(0.301)
    assert look(0.1 + 0.2 - 0.3) == look(-0.0) == look(0)
    assert look(900) != look(900.001)
