import pytest
from support.drawing import boxes, design, draw, leaves, new_maker, path_box, runs, shapes

from pnp.export.png import rasterize
from pnp.faces import BLACK, WHITE, Color, Image, Placed
from pnp.kit.pieces import Design

RED, BLUE = Color(1, 0, 0), Color(0, 0, 1)


@pytest.mark.parametrize(
    ("keys", "box"),
    [
        ("x: 0", (0, 0, 60, 80)),
        ("x: 5, right: 10, y: 25%", (5, 20, 45, 60)),
        ("right: 2, bottom: 3, width: 10, height: 50%", (48, 37, 10, 40)),
        ("inset: [1, 2], y: 9", (2, 9, 56, 70)),
        ("inset: [1, 2, 3, 4]", (4, 1, 54, 76)),
        ("center_x: 50%, center_y: 10, width: 8, height: 4", (26, 8, 8, 4)),
        ("height: 10, bleed: true", (-6, -6, 72, 16)),
        ("inset: 1, bleed: true", (1, 1, 58, 78)),
        ("width: 20, height: 10, rotate: 90", (5, -5, 10, 20)),
        ("scale: 0.5", (15, 20, 30, 40)),
    ],
)
@pytest.mark.parametrize("kind", ["rect", "ellipse", "polygon", "star"])
def test_every_shape_fills_its_box(tmp_path, kind, keys, box):
    assert boxes(draw(tmp_path, f"draw: [{{{kind}: red, {keys}}}]")) == [box]


def test_path_data_is_stretched_from_its_view(tmp_path):
    face = draw(tmp_path, "draw: [{path: red, d: 'M0 0h5q5 0 5 5v5z', view: [10, 20], x: 20}]")
    assert boxes(face) == [(20, 0, 40, 40)]


def test_a_group_has_its_own_coordinates_and_still_knows_the_edge(tmp_path):
    template = "draw: [{group: [{rect: red, x: 50%, bleed: true}], x: 20, y: 10, height: 5}]"
    assert boxes(draw(tmp_path, template)) == [(40, 10, 26, 5)]


def test_repeat_let_and_if_work_in_that_order(tmp_path):
    template = """draw:
      - {rect: red, repeat: sizes, as: n, let: {big: n * 2}, if: big != 4, x: index, width: big}"""
    assert boxes(draw(tmp_path, template, sizes=[1, 2, 3])) == [(0, 0, 2, 80), (2, 0, 6, 80)]


def test_reuse_never_carries_one_pieces_look_to_another(tmp_path):
    template = """
    let: {shade: color}
    parts: {dot: [{rect: "{shade}", width: n, bleed: true}]}
    draw: [{rect: black}, {part: dot, let: {n: cost}}]"""
    maker = new_maker(tmp_path, t=template)
    first, second, third = (
        maker.face(design(size, color=color, cost=cost))
        for size, color, cost in [((60, 80), "red", 1), ((60, 80), "blue", 2), ((9, 9), "red", 1)]
    )
    assert shapes(first)[0] is shapes(second)[0]
    assert [shapes(face)[1].fill for face in (first, second)] == [RED, BLUE]
    assert [boxes(face)[1][2:] for face in (first, second, third)] == [(7, 92), (8, 92), (7, 21)]


def test_floods_go_in_low_ink_and_colours_in_mono(tmp_path):
    template = """draw:
      - {rect: red, flood: true}
      - {rect: blue, flood: outline}
      - {rect: "{gradient(90, 'red', 'blue')}"}
      - {text: x, color: red}"""
    assert len(shapes(draw(tmp_path, template))) == 3
    outline, blend = shapes(draw(tmp_path, template, "low"))
    assert (outline.fill, outline.stroke, blend.fill.colors) == (None, BLUE, (RED, BLUE))
    mono = draw(tmp_path, template, "mono")
    colors = [shapes(mono)[0].stroke, *shapes(mono)[1].fill.colors, runs(mono)[0].color]
    assert all(color.red == color.green == color.blue for color in colors)


def test_a_column_gives_text_its_height_and_the_rest_to_what_grows(tmp_path):
    template = """draw:
      - gap: 2
        column:
          - {rect: red, height: 10}
          - {text: "{absent}"}
          - {rect: red, grow: 1}
          - {rect: red, grow: 3, x: 5}
          - {text: Hello, size: 10mm, line_height: 1, fill: white, padding: 2}"""
    expected = [(0, 0, 60, 10), (0, 12, 60, 12.5), (5, 26.5, 55, 37.5), (0, 66, 60, 14)]
    assert boxes(draw(tmp_path, template)) == expected


def test_a_picture_gives_way_before_text_shrinks(tmp_path):
    template = 'draw: [{column: [{rect: red, grow: 1, height: 20}, {text: "{text}"}]}]'
    short, long, longer = (draw(tmp_path, template, text="word " * n) for n in (5, 90, 150))
    assert boxes(short)[0].height > boxes(long)[0].height > boxes(longer)[0].height >= 20
    assert runs(short)[0].points == runs(long)[0].points == 9 > runs(longer)[0].points


def test_a_row_aligns_and_wraps(tmp_path):
    template = """draw:
      - {row: {rect: red, repeat: 3, width: 25, height: 5}, wrap: true, gap: 2, align: center}"""
    assert boxes(draw(tmp_path, template)) == [(4, 0, 25, 5), (31, 0, 25, 5), (17.5, 7, 25, 5)]


def test_auto_hugs_text(tmp_path):
    face = draw(tmp_path, "draw: [{text: Hi, fill: red, padding: 1, right: 3, width: auto}]")
    (pill,), (run,) = boxes(face), runs(face)
    assert pill.x + pill.width == pytest.approx(57, abs=0.01)
    assert pill.width == pytest.approx(run.box.width + 2, abs=0.05)


def test_pictures_keep_their_proportions(tmp_path):
    def placed(keys):
        face = draw(tmp_path, f"draw: [{{picture: 🦆, {keys}}}]")
        return next(item.box for item, _ in leaves(face.items) if isinstance(item, Image))

    assert placed("valign: bottom") == (0, 20, 60, 60)
    assert placed("fit: cover") == (-10, 0, 80, 80)


def test_bleed_mirrors_a_picture_instead_of_cropping_it(tmp_path):
    from PIL import Image as Bitmap

    art = Bitmap.new("RGB", (60, 80), "blue")
    art.paste("red", (0, 0, 2, 80))
    art.resize((600, 800), Bitmap.Resampling.NEAREST).save(tmp_path / "art.png")
    face = draw(tmp_path, "draw: [{picture: art.png, bleed: true}]")
    (image,) = rasterize([face], 4 * 25.4, bleed=5)

    def is_red(x, y):
        red, _, blue = image.convert("RGB").getpixel((4 * (x + 5), 4 * (y + 5)))
        assert abs(red - blue) > 200
        return red > blue

    assert [is_red(x, 40) for x in (-4, -1, 1, 3, 64)] == [False, True, True, False, False]
    assert [is_red(-1, -4), is_red(64, 84)] == [True, False]


def test_a_thumbnail_places_the_other_face(tmp_path):
    maker = new_maker(tmp_path, t="draw: [{piece: other, width: 15}]", small="draw: [{rect: red}]")
    other = design((30, 40), template="small")
    (paper, _), (placed, _) = leaves(maker.face(design(other={"front": other})).items)
    assert (paper.fill, path_box(paper.path)) == (WHITE, (0, 30, 15, 20))
    assert isinstance(placed, Placed)
    assert (placed.face, placed.matrix) == (maker.face(other), (0.5, 0, 0, 0.5, 0, 30))


def test_a_frame_grows_the_face_and_moves_its_cuts(tmp_path):
    template = "frame: {left: 5, top: 10%, bottom: 1}\ndraw: [{ellipse: black, cut: true}]"
    board = Design("board 'b'", "t", 60, 80, {}, design().span, cuts_x=(30,), cuts_y=(40,))
    face = new_maker(tmp_path, t=template).face(board)
    assert (face.width, face.height, face.cuts_x, face.cuts_y) == (65, 89, (35,), (48,))
    assert path_box(face.outline) == boxes(face)[0] == (5, 8, 60, 80)
    assert shapes(face)[0].fill == BLACK


def test_pills_in_a_tight_wrapping_row_shrink_whole(tmp_path):
    template = """draw:
      - wrap: true
        height: 5
        row:
          repeat: 3
          row: [{text: MOVEMENT, size: 7, max_lines: 1}, {text: "12", size: 30, max_lines: 1}]"""
    face = draw(tmp_path, template)
    assert [run.text for run in runs(face)] == ["MOVEMENT", "12"] * 3
    assert len({run.box.y for run in runs(face)}) == 2
