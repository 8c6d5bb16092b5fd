"""Each net is folded up from its flat points alone, and must close into its solid."""

from collections import Counter
from itertools import combinations, pairwise
from math import acos, cos, dist, pi, sin, sqrt

import pytest

from pnp.kit.aids.nets import net_of

DIHEDRAL = {
    4: acos(1 / 3),
    6: pi / 2,
    8: acos(-1 / 3),
    12: acos(-1 / sqrt(5)),
    20: acos(-sqrt(5) / 3),
}
CORNERS = {4: 4, 6: 8, 8: 6, 12: 20, 20: 12}
each_solid = pytest.mark.parametrize("count", DIHEDRAL)


def key(*parts):
    return tuple(round(part, 4) + 0 for part in parts)


def flat(point):
    return key(point.real, point.imag)


def edges(ring):
    return list(pairwise([*ring, ring[0]]))


def turned(point, start, end, angle):
    """About the line through two points that are 1 apart."""
    k = [b - a for a, b in zip(start, end, strict=True)]
    v = [p - a for a, p in zip(start, point, strict=True)]
    along = sum(a * b for a, b in zip(k, v, strict=True))
    cross = [k[n - 2] * v[n - 1] - k[n - 1] * v[n - 2] for n in range(3)]
    return [
        start[n] + v[n] * cos(angle) + cross[n] * sin(angle) + k[n] * along * (1 - cos(angle))
        for n in range(3)
    ]


def folded(count):
    """For each face, where its flat points come to lie. Only drawn creases are bent."""
    net = net_of(count)
    creases = {frozenset(map(flat, fold)) for fold in net.folds}
    hinges, waiting = {0: []}, [0]
    for parent in waiting:
        for start, end in edges(net.sides[parent].points):
            for child, side in enumerate(net.sides):
                shared = frozenset((flat(start), flat(end)))
                if (
                    child not in hinges
                    and shared in creases
                    and shared <= {*map(flat, side.points)}
                ):
                    hinges[child] = [(start, end), *hinges[parent]]
                    waiting.append(child)

    def lifted(point, face):
        at = (point.real, point.imag, 0)
        for a, b in hinges[face]:
            at = turned(at, (a.real, a.imag, 0), (b.real, b.imag, 0), pi - DIHEDRAL[count])
        return key(*at)

    return [{flat(p): lifted(p, n) for p in side.points} for n, side in enumerate(net.sides)]


@each_solid
def test_it_closes_into_its_solid(count):
    faces = [list(face.values()) for face in folded(count)]
    assert len({corner for face in faces for corner in face}) == CORNERS[count]
    assert len({frozenset(face) for face in faces}) == count
    assert set(Counter(frozenset(e) for face in faces for e in edges(face)).values()) == {2}


@each_solid
def test_each_seam_has_one_tab_and_the_last_face_none(count):
    net, seams = net_of(count), {}
    for face in folded(count):
        for a, b in edges(list(face)):
            seams.setdefault(frozenset((face[a], face[b])), set()).add(frozenset((a, b)))
    tabs = {frozenset((flat(tab[0]), flat(tab[-1]))) for tab in net.tabs}
    cut = [halves for halves in seams.values() if len(halves) == 2]
    assert [len(halves & tabs) for halves in cut] == [1] * len(net.tabs)
    assert not tabs & {frozenset(map(flat, edge)) for edge in edges(net.sides[-1].points)}


@each_solid
def test_nothing_overlaps_and_the_cut_goes_round_it_all(count):
    net = net_of(count)
    shapes = [*(side.points for side in net.sides), *net.tabs]

    def apart(one, other):
        for a, b in [*edges(one), *edges(other)]:
            first, second = ([((p - a) / (b - a)).imag for p in ring] for ring in (one, other))
            if max(first) <= min(second) + 1e-6 or max(second) <= min(first) + 1e-6:
                return True
        return False

    def area(ring):
        return abs(sum((a.conjugate() * b).imag for a, b in edges(ring))) / 2

    assert all(apart(*pair) for pair in combinations(shapes, 2))
    assert area(net.outline) == pytest.approx(sum(map(area, shapes)))


@pytest.mark.parametrize("count", [6, 8, 12, 20])
def test_opposite_faces_add_up_alike(count):
    middles = {
        side.rank + 1: [sum(axis) / len(face) for axis in zip(*face.values(), strict=True)]
        for side, face in zip(net_of(count).sides, folded(count), strict=True)
    }
    assert sorted(middles) == list(range(1, count + 1))
    for number, middle in middles.items():
        assert number + max(middles, key=lambda n: dist(middle, middles[n])) == count + 1


def test_the_three_results_round_a_corner_of_a_d4_agree():
    results = {
        (at, corner)
        for side, face in zip(net_of(4).sides, folded(4), strict=True)
        for at, corner in zip(face.values(), side.corners, strict=True)
    }
    assert sorted(corner for _, corner in results) == [0, 1, 2, 3]
