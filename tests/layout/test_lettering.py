import pytest
from support.drawing import design, draw, new_maker, problems, runs, words

from pnp.diagnostics import Span
from pnp.kit.pieces import Phrase

BODY = 'draw: [{text: "{text}", size: 10, height: 20}]'
TYPED = Span("locales/en.yaml", 12, 5)


def sizes(tmp_path, template, lengths, families):
    designs = [design(family=f, text="word " * n) for n, f in zip(lengths, families, strict=True)]
    alone = {}
    faces = new_maker(tmp_path, t=template).faces(designs, [], alone)
    assert [runs(face) for face in new_maker(tmp_path).faces(designs, []).values()] == [
        runs(face) for face in faces.values()
    ]
    return [[runs(found[d])[0].points for d in designs] for found in (faces, alone)]


def test_a_family_takes_the_size_of_its_fullest_card_in_any_order(tmp_path):
    (before, full, after, other), alone = sizes(tmp_path, BODY, [2, 32, 2, 2], "aaab")
    assert 8 <= before == full == after < other == 10
    assert alone == [10, full, 10, 10]


def test_a_card_that_needs_small_print_shrinks_alone(tmp_path):
    (short, crowded), _ = sizes(tmp_path, BODY, [2, 65], "aa")
    assert short == 10
    assert 6 <= crowded < 8


def test_sharing_can_be_turned_off(tmp_path):
    (short, full), _ = sizes(tmp_path, BODY.replace("size", "shared: false, size"), [2, 32], "aa")
    assert full < short == 10


@pytest.mark.parametrize(
    "template",
    [
        'draw: [{text: "Effect: {effect}", height: 12}]',
        'draw: [{column: [{text: Title}, {row: [{text: "{effect}", grow: 1}]}], height: 15}]',
    ],
)
def test_overflow_names_piece_field_language_and_place(tmp_path, template):
    (found,) = problems(tmp_path, template, effect=Phrase("line\n" * 10, TYPED, "fr"))
    assert (found.code, found.span, found.language) == ("text-overflow", TYPED, "fr")
    assert "field 'effect' of card 'd/c' (fr)" in found.message
    assert "Shorten" in found.hint


def test_a_missing_glyph_or_picture_is_placed_where_it_was_typed(tmp_path):
    (glyph,) = problems(tmp_path, BODY, text=Phrase("\U00013000", TYPED, "en"))
    (picture,) = problems(tmp_path, 'draw: [{picture: "{art}"}]', art=Phrase("no.png", TYPED))
    assert glyph.span == picture.span == TYPED
    assert "'d/c'" in glyph.message
    assert "'d/c'" in picture.message


def test_each_phrase_is_set_in_its_own_language(tmp_path):
    faces = [draw(tmp_path, BODY, text=Phrase("骨", None, tag)) for tag in ("zh-TW", "zh-CN")]
    assert faces[0].items[0].font != faces[1].items[0].font


def test_valign(tmp_path):
    top, middle, bottom = (
        runs(draw(tmp_path, f"draw: [{{text: Hi, valign: {where}}}]"))[0].box.y
        for where in ("top", "middle", "bottom")
    )
    assert top < 2 < 76 < bottom
    assert middle == pytest.approx((top + bottom) / 2, abs=0.01)


SECOND = {"language": "fr", "name": "Canard", "cost": 3, "tags": ["rouge", "gros"]}


@pytest.mark.parametrize(
    ("element", "printed", "lines"),
    [
        ('text: "{name}"', "Duck Canard", 2),
        ('text: "{name}", height: 3', "Duck / Canard", 1),
        ('text: "{name}", bilingual: false', "Duck", 1),
        ('text: "{name} ({second.name})"', "Duck (Canard)", 1),
        ('text: "{cost}"', "3", 1),
        ('column: {text: "{n}", repeat: tags, let: {n: upper(item)}}', "RED ROUGE BIG GROS", 4),
    ],
)
def test_the_second_language_follows(tmp_path, element, printed, lines):
    data = {"name": "Duck", "cost": 3, "tags": ["red", "big"], "second": SECOND}
    face = draw(tmp_path, f"draw: [{{{element}}}]", **data)
    assert words(face) == printed
    assert len({run.box.y for run in runs(face)}) == lines
