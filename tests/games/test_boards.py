"""The printed boards, against the map and the pond that the games' documents describe."""

from ctypes import c_float, c_int
from dataclasses import replace
from itertools import pairwise

import pypdfium2
import pytest
from pypdfium2 import raw
from support.cutouts import cut_out
from support.kits import CLASH, DUCKS, LANGUAGES
from support.lines import lines
from support.reading import lines_in, map_cells, only_line, unlikeness

MAP = """\
起点   .     咒力点 .    险地   .     灵具铺
.     传送阵 .     神社  .     宝物点 .
咒力点 .     废楼   .    传送阵 .     咒力点
.     险地   .     海滩  .     险地   .
灵具铺 .     咒力点 .    宝物点 .     咒力点
.     传送阵 .     险地  .     传送阵 .
海滩   .     宝物点 .    险地   .     咒力点"""
CELLS = {
    f"{letter}{row}": name
    for row, line in enumerate(MAP.splitlines(), 1)
    for letter, name in zip("ABCDEFG", line.split(), strict=True)
}
PORTALS = {"B2": "F6", "F6": "B2", "E3": "B6", "B6": "E3"}
POKER = (63.5, 88.9)
PAPERS = [{}, {"paper": "letter"}]


def town(kit):
    return max(kit.faces("board"), key=lambda face: face.height)


def captions(board):
    """What each cell says, less its own label and its twin's."""
    return {
        cell: [text for text in lines_in(board, box) if text[-2:] not in CELLS]
        for cell, box in map_cells(board).items()
    }


def parts_printed(kit, board):
    """What each page shows of a board, upright and at the scale of the board's own picture."""
    scale = board.image.width / board.width
    for _, page, placed in (copy for copy in kit.copies("board") if copy.face == board):
        x, y, width, height = placed.box
        sheet = kit.pdf("board").pages[page].image(scale * 25.4)
        part = sheet.crop([round(side * scale) for side in (x, y, x + width, y + height)])
        yield page, replace(board, image=part.rotate(placed.angle, expand=True))


def sheets_showing(parts, board, box):
    """The pages on which this area of a board is printed whole."""
    wanted = board.crop(*box)
    return [page for page, part in parts if unlikeness(part.crop(*box), wanted, across=12) < 0.02]


def test_the_map_is_the_sources_cell_for_cell(kits):
    said = captions(town(kits(CLASH)))
    assert {cell: texts[0] if texts else "." for cell, texts in said.items()} == CELLS


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_terrain_has_its_own_name_and_effect_on_all_its_cells(kits, language):
    said = captions(town(kits(CLASH, language)))
    pairs = {(CELLS[cell], tuple(texts)) for cell, texts in said.items()}
    assert len(pairs) == len({texts for _, texts in pairs}) == 10
    assert all(len(texts) >= 2 for terrain, texts in pairs if terrain != ".")


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_portal_names_its_twin(kits, language):
    board = town(kits(CLASH, language))
    named = {
        cell: text[-2:]
        for cell, box in map_cells(board).items()
        for text in lines_in(board, box)
        if text[-2:] in CELLS and text[-2:] != cell
    }
    assert named == PORTALS


@pytest.mark.parametrize("paper", PAPERS, ids=["a4", "letter"])
def test_the_map_takes_two_sheets_and_no_cell_is_cut(kits, paper):
    kit = kits(CLASH, **paper)
    board = town(kit)
    cells = map_cells(board)
    parts = list(parts_printed(kit, board))
    pages = {cell: sheets_showing(parts, board, inset(box, 1)) for cell, box in cells.items()}
    assert {tuple(found) for found in pages.values()} == {(0,), (1,)}
    assert [copy.page for copy in kit.copies("board") if copy.face == board] == [0, 1]
    left, top, right, bottom = cells["A1"]
    assert min(right - left, bottom - top) >= 30


def inset(box, by):
    left, top, right, bottom = box
    return left + by, top + by, right - by, bottom - by


def test_the_score_track_runs_from_0_to_24(kits):
    track = min(kits(CLASH).faces("board"), key=lambda face: face.height)
    figures = [line for line in lines(track) if line.text.isdigit()]
    figures.sort(key=lambda line: (line.y // 15, line.center[0]))
    assert [int(line.text) for line in figures] == list(range(25))


def outlines(kit):
    """The room inside each line that the board draws, outside its pictures."""
    data = cut_out(kit.pdf("board"), [kit.copies("board")[0].placement.form])
    with pypdfium2.PdfDocument(data) as document:
        for path in document[0].get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=2):
            raw.FPDFPath_GetDrawMode(path, c_int(), stroked := c_int())
            raw.FPDFPageObj_GetStrokeWidth(path, thickness := c_float())
            if stroked.value:
                xs, ys = zip(*points(path), strict=True)
                yield inset((min(xs), min(ys), max(xs), max(ys)), thickness.value / 2)


def points(path):
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x := c_float(), y := c_float())
        yield path.get_matrix().on_point(x.value, y.value)


@pytest.mark.parametrize("paper", PAPERS, ids=["a4", "letter"])
def test_real_cards_fit_the_six_spaces_and_the_deck_lies_to_their_right(kits, paper):
    kit = kits(DUCKS, **paper)
    (pond,) = kit.faces("board")
    width, height = POKER
    frames = {
        box
        for box in outlines(kit)
        if width < box[2] - box[0] < width + 6 and height < box[3] - box[1] < height + 6
    }
    spaces = sorted({round((box[0] + box[2]) / 2): box for box in sorted(frames)}.values())
    assert len(spaces) == 7
    assert all(one[2] <= other[0] for one, other in pairwise(spaces))
    for number, (left, top, right, bottom) in enumerate(spaces[:6], 1):
        x, y = only_line(pond, str(number)).center
        assert left < x < right
        assert top < y < bottom
    parts = list(parts_printed(kit, pond))
    assert [len(sheets_showing(parts, pond, inset(box, 1))) for box in spaces] == [1] * 7
    assert len(kit.pdf("board").pages) == 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_lies_within_three_millimetres_of_a_join_between_rows(kits, language):
    board = town(kits(CLASH, language))
    cells = map_cells(board)
    joins = [cells[f"A{row}"][1] for row in range(2, 8)]
    assert [
        (line.text, round(room, 2))
        for line in lines(board)
        for y in joins
        if (room := max(line.box[1] - y, y - line.box[3])) < 3
    ] == []
