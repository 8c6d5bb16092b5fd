from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.imposed import Rect, assert_cuts_marked, assert_tidy, bounds, faces_on, shapes_on

from pnp.diagnostics import PnpError
from pnp.faces import Box, Face, Group, Placed
from pnp.impose.boards import impose_boards
from pnp.impose.setup import A4, LETTER, PAPERS, PrintSetup
from pnp.impose.tokens import impose_tokens

SETUPS = st.builds(
    PrintSetup,
    paper=st.sampled_from(list(PAPERS.values())),
    bleed=st.sampled_from([0, 0, 3]),
    margin=st.sampled_from([0, 5, 6.35]),
)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=50)


def token(width, height, shaped=False):
    x, y = width / 2, height / 2
    diamond = (("M", x, 0), ("L", width, y), ("L", x, height), ("L", 0, y), ("Z",))
    return Face(width, height, outline=diamond if shaped else None)


def board(columns, rows, width, height=None):
    height = height or width
    cuts_x = tuple(width * column for column in range(1, columns))
    cuts_y = tuple(height * row for row in range(1, rows))
    return Face(columns * width, rows * height, cuts_x=cuts_x, cuts_y=cuts_y)


def parts_on(sheet) -> list[tuple[Face, Box]]:
    return [(item.face, item.clip) for item in sheet.items if isinstance(item, Placed)]


@seeded
@given(
    st.lists(
        st.tuples(st.integers(12, 60), st.integers(12, 90), st.booleans(), st.integers(1, 12)),
        min_size=1,
        max_size=5,
    ),
    SETUPS,
)
def test_any_tokens_on_any_paper(kinds, setup):
    faces = [face for *shape, count in kinds for face in [token(*shape)] * count]
    sheets = impose_tokens(faces, setup)
    assert Counter(seen.face for sheet in sheets for seen in faces_on(sheet)) == Counter(faces)
    for sheet in sheets:
        seen = faces_on(sheet)
        assert sheet.side == "front" and sheet.strip
        assert_tidy(sheet, setup)
        assert all(one.ink.holds(one.cut.grown(setup.bleed)) for one in seen)
        assert_cuts_marked(sheet, [one.cut for one in seen if not one.face.outline])
        guides = [box for shape, box in shapes_on(sheet) if shape.path[-1] == ("Z",)]
        seen.sort(key=lambda one: not one.face.outline)
        assert guides == [pytest.approx(one.cut) for one in seen]


def test_small_tokens_fill_the_room_beside_tall_ones():
    faces = [token(22, 90)] * 5 + [token(20, 20, shaped=True)] * 80
    assert len(impose_tokens(faces, PrintSetup())) == 1


def test_each_size_gets_its_own_rows_while_there_is_room():
    (sheet,) = impose_tokens([token(22, 90), token(20, 20)], PrintSetup())
    tall, small = faces_on(sheet)
    assert small.cut.top > tall.cut.bottom


def test_square_tokens_share_their_cuts():
    (sheet,) = impose_tokens([token(20, 20)] * 2, PrintSetup())
    one, other = faces_on(sheet)
    assert one.cut.right == other.cut.left


def test_a_token_too_large_is_named():
    with pytest.raises(PnpError, match=r"Token 'giant' needs 250 x 250 mm(.|\n)*--paper a3"):
        impose_tokens([token(250, 250)], PrintSetup(), ["giant"])


@seeded
@given(
    st.lists(
        st.tuples(st.integers(1, 9), st.integers(1, 9), st.integers(15, 95), st.integers(15, 95)),
        min_size=1,
        max_size=3,
    ),
    st.sampled_from(list(PAPERS.values())),
)
def test_any_boards_are_split_only_between_cells_and_printed_whole(shapes, paper):
    setup, boards = PrintSetup(paper), [board(*shape) for shape in shapes]
    area = Counter()
    for sheet in impose_boards(boards, setup):
        assert sheet.strip
        assert_tidy(sheet, setup)
        assert_cuts_marked(sheet, [seen.ink for seen in faces_on(sheet)])
        assert [boards[tile.board] for tile in sheet.tiles] == [f for f, _ in parts_on(sheet)]
        for face, (x, y, width, height) in parts_on(sheet):
            assert {round(x), round(x + width)} <= {0, *face.cuts_x, face.width}
            assert {round(y), round(y + height)} <= {0, *face.cuts_y, face.height}
            area[face] += width * height
    assert dict(area) == pytest.approx({face: face.width * face.height for face in boards})


@pytest.mark.parametrize("paper", [A4, LETTER], ids=lambda paper: paper.name)
@pytest.mark.parametrize("bleed", [0, 3])
@pytest.mark.parametrize(
    ("boards", "count"),
    [
        ([Face(268, 188)], 1),
        ([Face(200, 269.4)], 1),
        ([board(9, 5, 45, 38)], 2),
        ([board(7, 7, 35)], 2),
        ([board(8, 1, 66, 92)], 1),
        ([board(9, 3, 20), board(5, 5, 20)], 1),
    ],
    ids=["268x188", "largest", "just-over-two-upright", "map", "halves-share", "two-share"],
)
def test_boards_take_the_fewest_sheets(paper, bleed, boards, count):
    setup = PrintSetup(paper, bleed=bleed)
    sheets = impose_boards(boards, setup)
    assert len(sheets) == count
    for sheet in sheets:
        assert sheet.strip
        assert_tidy(sheet, setup)


def test_parts_are_as_even_as_the_cells_allow():
    sheets = impose_boards([board(6, 7, 38)], PrintSetup())
    assert len({(round(c.width), round(c.height)) for s in sheets for _, c in parts_on(s)}) == 1


@pytest.mark.parametrize("face", [board(3, 3, 180), board(2, 2, 268, 188)])
def test_each_join_has_one_number_on_both_of_its_edges(face):
    labelled = {}
    for sheet in impose_boards([face], PrintSetup(LETTER)):
        (tile,), (part,) = sheet.tiles, faces_on(sheet)
        for label in (item for item in sheet.items if isinstance(item, Group)):
            figures = [step[1:] for step in label.items[0].path]
            assert not bounds(label.matrix, figures).overlaps(Rect(*part.ink))
            left = min(x for x, _ in figures)
            number = tuple((round(x - left, 2), y) for x, y in figures)
            labelled.setdefault(number, []).append((tile.row, tile.column))
    assert len(labelled) == 2 * tile.rows * (tile.columns - 1)
    for (row, column), (other_row, other_column) in labelled.values():
        assert abs(row - other_row) + abs(column - other_column) == 1


def test_a_cell_larger_than_the_paper_is_an_error_with_a_fix():
    with pytest.raises(PnpError, match=r"board 'pond' needs 220 x 220 mm(.|\n)*`cell`"):
        impose_boards([board(2, 2, 220)], PrintSetup(), ["pond"])


def test_the_joins_of_two_boards_have_different_numbers():
    def figures(sheets):
        labels = (item for sheet in sheets for item in sheet.items if isinstance(item, Group))
        return Counter(label.items[0].path for label in labels if len(label.items) == 2)

    one, two = ([board(8, 6, 40)] * number for number in (1, 2))
    single = figures(impose_boards(one, PrintSetup()))
    assert len(figures(impose_boards(two, PrintSetup()))) > len(single) > 0
