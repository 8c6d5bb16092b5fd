"""Hex maps, paths, places and pictures: how they are read, laid out, checked and split."""

import json
from itertools import combinations, pairwise, permutations
from math import dist

import pytest
from PIL import Image as Bitmap

import pnp
from pnp.faces import Image, Placed
from pnp.impose.boards import impose_boards
from pnp.impose.geometry import overlap
from pnp.impose.setup import PrintSetup
from pnp.kit.board_paths import slots
from pnp.kit.board_places import plan
from tests.support.drawing import lay_out, leaves, runs
from tests.support.games import run, write_game
from tests.support.pdf import Pdf

TERRAIN = {"r": {"name": "Road"}, "w": {"name": "Ford", "art": "🌊", "text": "Miss a turn."}}
HEXES = {"shape": "hex", "grid": ["r w r", "w r w", "r r r"], "terrain": TERRAIN}
LOOP = {"path": "w r r r w r r", "layout": "loop", "links": [[2, 6]], "terrain": TERRAIN}
COAST = {
    "places": {"bay": {"name": "Bay", "text": "Sell salt."}, "mill": {}, "pans": {}, "cape": {}},
    "routes": [
        {"between": ["bay", "mill"], "length": 2, "name": "Cliff road", "text": "Steep."},
        {"between": ["mill", "pans"], "length": 3},
        {"between": ["pans", "bay"], "terrain": "w", "one_way": True},
        ["pans", "cape"],
    ],
    "terrain": {"w": TERRAIN["w"]},
}


def sections(**parts):
    return "".join(
        f"{key}: {json.dumps(part, ensure_ascii=False)}\n" for key, part in parts.items()
    )


def game(folder, board, **more):
    return write_game(folder, "format: 1\nname: T\n" + sections(boards={"b": board}, **more))


def codes(folder, board, **more):
    return [found.code for found in pnp.check(game(folder, board, **more))]


def network(count, pairs, **at):
    places = {f"p{n}": {"name": f"Town {n}"} for n in range(count)}
    for id, point in at.items():
        places[id]["at"] = point
    return {"places": places, "routes": [[f"p{a}", f"p{b}"] for a, b in pairs]}


def lattice(columns, rows):
    count = columns * rows
    pairs = [(n, n + 1) for n in range(count) if (n + 1) % columns]
    return network(count, pairs + [(n, n + columns) for n in range(count - columns)])


def planned(folder, board):
    return plan(pnp.load(game(folder, board)).boards["b"])


def middle(box):
    return box.x + box.width / 2, box.y + box.height / 2


@pytest.mark.parametrize(
    ("rows", "grid"),
    [
        (["r w", " w r", "r r"], ["rw", "wr", "rr"]),
        (["r w", "w r w", "r r"], [".rw", "wrw", ".rr"]),
        ([" r w", "w r", " r r"], [".rw", "wr.", ".rr"]),
        (["r w", " w r", "  r r"], ["rw.", "wr.", ".rr"]),
    ],
)
def test_hexes_lie_as_they_were_typed(tmp_path, rows, grid):
    board = pnp.load(game(tmp_path, HEXES | {"grid": rows})).boards["b"]
    assert ["".join(id or "." for id in row) for row in board.grid] == grid


def test_every_second_row_of_hexes_is_half_a_cell_to_the_right(tmp_path):
    *_, faces = lay_out(tmp_path, sections(boards={"b": HEXES | {"cell": "30mm"}}))
    at = {found.text: middle(found.box) for found in runs(*faces.values())}
    assert at["A2"][0] - at["A1"][0] == pytest.approx(15, abs=0.05)
    for other in ("A1", "B1", "B2", "A3", "B3"):
        assert dist(at["A2"], at[other]) == pytest.approx(30, abs=0.05)


def test_staggered_squares_get_a_note_unless_their_shape_is_given(tmp_path):
    board = {"grid": ["r w", " w r", "r r"], "terrain": TERRAIN}
    (found,) = pnp.check(game(tmp_path, board))
    assert (found.severity, found.code) == ("note", "staggered-grid")
    assert "shape: hex" in found.hint
    assert codes(tmp_path, board | {"shape": "square"}) == []


@pytest.mark.parametrize("layout", ["loop", "snake", "spiral"])
def test_each_space_of_a_path_lies_beside_the_next_and_on_no_other(tmp_path, layout):
    board = pnp.load(game(tmp_path, LOOP | {"layout": layout})).boards["b"]
    for count in range(4, 70):
        corners = slots(board._replace(grid=(("r",) * count,)))
        assert len(corners) == count + (layout == "loop" and count % 2)
        assert min(dist(a, b) for a, b in combinations(corners, 2)) > 1
        way = corners + corners[:1] * (layout == "loop")
        assert max(dist(a, b) for a, b in pairwise(way)) < 1.4


@pytest.mark.parametrize(
    "board",
    [
        network(5, combinations(range(5), 2)),
        network(13, [(0, n) for n in range(1, 13)]),
        lattice(10, 6),
        lattice(4, 3) | {"size": "200x150mm"},
        network(4, combinations(range(4), 2), **{f"p{n}": [40 + 50 * n, 60] for n in range(4)}),
    ],
)
def test_no_places_overlap_and_no_route_runs_through_one(tmp_path, board):
    laid = planned(tmp_path, board)
    places = dict(zip(board["places"], zip(laid.discs, laid.plates, strict=True), strict=True))
    for one, other in combinations(places.values(), 2):
        assert not any(overlap(a, b) for a in one for b in other)
    for ends, line in zip(board["routes"], laid.lines, strict=True):
        assert dist(line[0], middle(places[ends[0]][0])) < 0.01
        assert dist(line[-1], middle(places[ends[1]][0])) < 0.01
        for x, y, width, height in (b for id in places if id not in ends for b in places[id]):
            assert not any(x < px < x + width and y < py < y + height for px, py in line)


@pytest.mark.parametrize("board", [lattice(10, 6), network(20, pairwise([*range(20), 0]))])
def test_a_lattice_and_a_ring_have_no_crossing(tmp_path, board):
    def turn(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    def straddles(line, other):
        return turn(line[0], line[-1], other[0]) * turn(line[0], line[-1], other[-1]) < -1

    lines = planned(tmp_path, board).lines
    assert not any(straddles(a, b) and straddles(b, a) for a, b in permutations(lines, 2))


def test_a_layout_is_the_same_everywhere_whatever_the_names(tmp_path):
    board = lattice(3, 2)
    board["places"]["p0"]["name"] = "一個名字很長很長的地方"
    found = [tuple(round(n) for n in middle(disc)) for disc in planned(tmp_path, board).discs]
    assert found == [(27, 19), (101, 24), (176, 24), (27, 89), (101, 95), (176, 95)]


def test_places_stay_where_they_are_put(tmp_path):
    laid = planned(tmp_path, network(6, pairwise(range(6)), p0=[40, 40], p4=[200, 120]))
    assert (middle(laid.discs[0]), middle(laid.discs[4])) == ((40, 40), (200, 120))


@pytest.mark.parametrize("ink", ["full", "mono"])
def test_every_word_is_printed_even_beside_data_with_pnps_names(tmp_path, ink):
    data = dict.fromkeys(("cells", "places", "routes", "picture", "road", "line", "disc"), 2)
    long = {"name": "鹽田", "text": "Far. " * 60 + "End.", "data": data}
    coast = COAST | {"places": COAST["places"] | {"pans": long}, "data": data}
    boards = {"coast": coast, "loop": LOOP | {"data": data}, "hexes": HEXES | {"data": data}}
    *_, faces = lay_out(tmp_path, "language: en\n" + sections(boards=boards), ink)
    coast, loop, hexes = ("".join(found.text for found in runs(face)) for face in faces.values())
    for words in ("Bay", "Sell salt.", "鹽田", "End.", "Cliff road", "Steep.", "Miss a turn."):
        assert words in coast
    assert all(words in loop for words in ("→6", "Miss a turn.", *"1234567"))
    assert all(words in hexes for words in ("C3", "Road", "Miss a turn."))


@pytest.mark.parametrize(
    ("board", "start", "goal", "more", "steps"),
    [
        (HEXES, "A1", "B3", {}, 2),
        (HEXES, "A3", "B1", {}, 2),
        (HEXES, "A1", "C2", {}, 3),
        (LOOP, 7, 6, {}, 6),
        (LOOP, 1, 7, {"links": True}, 2),
        (LOOP, 6, 2, {"links": True}, 3),
        (COAST, "bay", "cape", {}, 6),
        (COAST, "cape", "bay", {}, 2),
        (COAST, "cape", "bay", {"walls": ["w"]}, 6),
    ],
)
def test_distances(tmp_path, board, start, goal, more, steps):
    rule = {"rule": "distance", "board": "b", "from": start, "to": goal, **more}
    checks = {"right": rule | {"steps": steps}, "wrong": rule | {"steps": 99}}
    (found,) = pnp.check(game(tmp_path, board, checks=checks))
    assert f"99 steps from '{start}', but {goal} is {steps} away" in found.message


def test_what_a_wall_cuts_off_is_named(tmp_path):
    rule = {"rule": "reachable", "board": "b", "from": "bay", "walls": ["mill"]}
    (found,) = pnp.check(game(tmp_path, COAST, checks={"all": rule}))
    assert found.message == "No route leads from 'bay' to pans, cape."


@pytest.mark.parametrize(
    ("board", "code"),
    [
        (HEXES | {"shape": "round"}, "unknown-shape"),
        (HEXES | {"grid": ["r w r", "r w r", "r w", "r w r"]}, "board-shape"),
        (LOOP | {"layout": "ring"}, "unknown-layout"),
        (LOOP | {"path": "r w"}, "bad-board"),
        (LOOP | {"path": 40}, "bad-board"),
        (LOOP | {"links": [[1, 8]]}, "unknown-cell"),
        (LOOP | {"terrain": TERRAIN | {"w": {"total": 3}}}, "terrain-count"),
        (COAST | {"terrain": {"w": {"total": 2}}}, "terrain-count"),
        (COAST | {"routes": [["bay", "bay"]]}, "bad-link"),
        (COAST | {"routes": [["bay", "mil"]]}, "unknown-place"),
        (COAST | {"routes": [["bay", "mill"]]}, "unreachable-place"),
        (COAST | {"size": "40mm"}, "bad-board"),
        (network(2, [], p0=[1, 1], p1=[2, 2]), "bad-board"),
        (network(2, [], p0=[1]), "bad-board"),
        ({"picture": "🌊"}, "missing-key"),
    ],
)
def test_a_mistake_gets_one_message(tmp_path, board, code):
    assert codes(tmp_path, board) == [code]


def test_a_picture_is_never_stretched(tmp_path):
    Bitmap.new("RGB", (800, 400), "green").save(tmp_path / "land.png")
    *_, faces = lay_out(
        tmp_path, sections(boards={"b": {"picture": "land.png", "size": "80x40mm"}})
    )
    (face,) = faces.values()
    assert (face.width, face.height) == (80, 40)
    assert {i.box[2:] for i, _ in leaves(face.items) if isinstance(i, Image)} == {(80, 40)}
    folder = game(tmp_path, {"picture": "land.png", "size": "80x80mm"})
    (tmp_path / "land.png").rename(folder / "land.png")
    (found,) = pnp.check(folder)
    assert (found.code, found.hint) == ("picture-shape", "It fills 'size: 80x40mm'.")


def test_the_parts_of_a_large_map_cover_it_and_cut_no_name(tmp_path):
    *_, faces = lay_out(tmp_path, sections(boards={"b": lattice(5, 4) | {"size": "330x290mm"}}))
    (face,) = faces.values()
    sheets = impose_boards([face], PrintSetup(bleed=0), clear=[0])
    parts = [item.clip for sheet in sheets for item in sheet.items if isinstance(item, Placed)]
    assert len(parts) > 1
    assert sum(p.width * p.height for p in parts) == pytest.approx(face.width * face.height)
    for found in runs(face):
        assert sum(overlap(found.box, part) for part in parts) == 1, found.text


def test_they_are_listed_translated_shrunk_covered_and_in_the_booklet(tmp_path):
    boards = {"coast": COAST, "loop": LOOP | {"cell": "90mm"}, "hexes": HEXES}
    changes = {"loop": {"cells": {"3": "w"}}, "hexes": {"cells": {"A1": "w"}}}
    parts = sections(boards=boards, variants={"wet": {"in_base_kit": True, "boards": changes}})
    german = {"coast": {"places": {"bay": {"name": "Bucht"}}}}
    files = {
        "locales/de.yaml": "format: 1\n" + sections(boards=german),
        "rules/en.md": "# Map\n\n{board:coast}\n\n{terrain:coast}\n\n{terrain:loop}\n",
    }
    folder = write_game(tmp_path, f"format: 1\nname: T\n{parts}", files)
    listed = json.loads(run("list", folder, "-l", "de", "--json").stdout)
    assert listed["boards"]["coast"]["places"]["bay"] == {"name": "Bucht"}
    assert listed["boards"]["loop"]["path"] == list("wrrrwrr")
    assert [piece["id"] for piece in listed["variant_pieces"]] == ["wet-loop-3", "wet-hexes-A1"]
    built = run("build", folder, "-l", "en", "--small-board", "-o", tmp_path / "out")
    assert built.exit_code == 0, built.output
    made = {file.name for file in (tmp_path / "out").rglob("*.pdf")}
    assert made >= {"board.pdf", "board-small.pdf", "tokens.pdf", "rules.pdf"}


@pytest.mark.parametrize(
    ("grid", "times"), [(["r r r", "r w r"], 1), (["r w r", "w r w"], 4)], ids=["most", "half"]
)
def test_the_plain_terrain_that_fills_a_map_is_named_only_in_the_legend(tmp_path, grid, times):
    (kit,) = pnp.build(game(tmp_path, HEXES | {"grid": grid}), tmp_path / "out")
    assert Pdf(kit.folder / "board.pdf").count("Road") == times
