"""The five regular solids, unfolded. A point of a net is x + yj, in edges, with y growing down."""

import cmath
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, product
from math import atan2, pi
from typing import NamedTuple

Vector = tuple[float, ...]
_GOLD = (1 + 5**0.5) / 2


def _signed(*parts: float) -> list[Vector]:
    """With every sign, and the parts in each cyclic order."""
    signed = product(*((part, -part) if part else (0,) for part in parts))
    return list(dict.fromkeys(point[at:] + point[:at] for point in signed for at in range(3)))


_CUBE, _OCTAHEDRON, _ICOSAHEDRON = _signed(1, 1, 1), _signed(0, 0, 1), _signed(0, 1, _GOLD)
_DODECAHEDRON = _CUBE + _signed(0, _GOLD, 1 / _GOLD)
_STRIP = [(face, 1 + face % 2) for face in range(9)]
# The corners; the directions of the faces; and for each face of the net after the first, the
# earlier face and the edge of it from which it hangs. A face's edge 0 is the one that it hangs by.
_SOLIDS = {
    4: (
        [corner for corner in _CUBE if corner[0] * corner[1] * corner[2] > 0],
        [corner for corner in _CUBE if corner[0] * corner[1] * corner[2] < 0],
        [(0, 0), (0, 1), (0, 2)],
    ),
    6: (_CUBE, _OCTAHEDRON, [(0, 0), (0, 1), (0, 2), (0, 3), (2, 2)]),
    8: (_OCTAHEDRON, _CUBE, [*_STRIP[:5], (2, 2), (3, 1)]),
    12: (
        _DODECAHEDRON,
        _ICOSAHEDRON,
        [*((0, edge) for edge in range(5)), (1, 2), (6, 3), *((7, edge) for edge in range(1, 5))],
    ),
    20: (_ICOSAHEDRON, _DODECAHEDRON, [*_STRIP, *((face, 2 - face % 2) for face in range(10))]),
}
# How deep a tab is, and how far its sides lean in. Between pentagons the gap is only 36°.
_TABS = {3: (0.22, 0.26), 4: (0.3, 0.24), 5: (0.26, 0.39)}


class Side(NamedTuple):
    """One face. Its corners run anticlockwise, as seen from outside and on the printed side."""

    corners: list[int]
    points: list[complex]
    # From 0. Those of opposite faces add up to the highest.
    rank: int


class Net(NamedTuple):
    vertices: list[Vector]
    sides: list[Side]
    # Each tab's points, from one end of its edge to the other.
    tabs: list[list[complex]]
    folds: list[tuple[complex, complex]]
    outline: list[complex]
    size: complex


@cache
def net_of(count: int) -> Net:
    vertices, normals, hinges = _SOLIDS[count]
    rings = [_ring(vertices, normal) for normal in normals]
    ranks: dict[int, int] = {}
    for face, normal in enumerate(normals):
        opposite = tuple(-part for part in normal)
        if opposite not in normals:
            ranks[face] = face
        elif face not in ranks:
            low = len(ranks) // 2
            ranks |= {face: low, normals.index(opposite): count - 1 - low}
    sides = [Side(rings[0], _polygon(0, 1, len(rings[0])), ranks[0])]
    for parent, edge in hinges:
        (a, b), (start, end) = list(_edges(sides[parent]))[edge]
        face = next(n for n, ring in enumerate(rings) if (b, a) in pairwise([*ring, ring[0]]))
        ring = rings[face]
        corners = ring[ring.index(b) :] + ring[: ring.index(b)]
        sides.append(Side(corners, _polygon(end, start, len(ring)), ranks[face]))
    return _lying_flat(_with_tabs(vertices, sides))


def _dot(one: Vector, other: Vector) -> float:
    return sum(a * b for a, b in zip(one, other, strict=True))


def _ring(vertices: Sequence[Vector], normal: Vector) -> list[int]:
    """The corners of the face that looks that way."""
    far = max(_dot(vertex, normal) for vertex in vertices)
    corners = [n for n, vertex in enumerate(vertices) if _dot(vertex, normal) > far - 1e-6]
    share = far / _dot(normal, normal)
    across = tuple(a - b * share for a, b in zip(vertices[corners[0]], normal, strict=True))
    up = tuple(normal[n - 2] * across[n - 1] - normal[n - 1] * across[n - 2] for n in range(3))
    return sorted(
        corners, key=lambda n: round(atan2(_dot(vertices[n], up), _dot(vertices[n], across)), 6)
    )


def _polygon(start: complex, end: complex, corners: int) -> list[complex]:
    points = [start, end]
    while len(points) < corners:
        points.append(points[-1] + (points[-1] - points[-2]) * cmath.rect(1, -2 * pi / corners))
    return points


def _edges(side: Side) -> Iterator[tuple[tuple[int, int], tuple[complex, complex]]]:
    for at, corner in enumerate(side.corners):
        to = (at + 1) % len(side.corners)
        yield (corner, side.corners[to]), (side.points[at], side.points[to])


def _with_tabs(vertices: list[Vector], sides: list[Side]) -> Net:
    """Of two edges that meet, the earlier face's has the tab, so the last face is a lid."""
    edges = dict(edge for side in sides for edge in _edges(side))
    depth, lean = _TABS[len(sides[0].corners)]
    tabs, folds, rim, seen = [], [], [], set()
    for (a, b), (start, end) in edges.items():
        is_first, along = (b, a) not in seen, end - start
        is_hinge = abs(edges[b, a][0] - end) + abs(edges[b, a][1] - start) < 1e-6
        seen.add((a, b))
        folds += [(start, end)] * is_first
        if is_first and not is_hinge:
            shoulders = (start + along * complex(share, depth) for share in (lean, 1 - lean))
            tabs.append([start, *shoulders, end])
            rim.append(tabs[-1])
        elif not is_hinge:
            rim.append([start, end])
    outline = list(rim.pop())
    while rim:
        following = min(rim, key=lambda stretch: abs(stretch[0] - outline[-1]))
        rim.remove(following)
        outline += following[1:]
    return Net(vertices, sides, tabs, folds, outline[:-1], 0)


def _lying_flat(net: Net) -> Net:
    """Turned so that it is lowest, with its bounds starting at 0."""

    def bounds(turn: complex) -> tuple[complex, complex]:
        xs, ys = zip(*(((p * turn).real, (p * turn).imag) for p in net.outline), strict=True)
        return complex(min(xs), min(ys)), complex(max(xs) - min(xs), max(ys) - min(ys))

    corners = len(net.sides[0].corners)
    turns = [cmath.rect(1, 2 * pi * n / corners) for n in range(corners)]
    turn = min(turns, key=lambda turn: round(bounds(turn)[1].imag, 6))
    corner, size = bounds(turn)

    def moved(points: Sequence[complex]) -> list[complex]:
        return [point * turn - corner for point in points]

    return Net(
        net.vertices,
        [side._replace(points=moved(side.points)) for side in net.sides],
        [moved(tab) for tab in net.tabs],
        [(start, end) for start, end in map(moved, net.folds)],
        moved(net.outline),
        size,
    )
