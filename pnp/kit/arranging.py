"""Spreads places over a rectangle, with routes as long as asked and few that cross.

The unit is the distance that places keep. Only arithmetic, `sqrt` and `Random.random` are used,
which give the same digits on every platform and in every Python.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import fsum, inf, sqrt
from random import Random

from pnp.kit.curves import Point, apart

# Two places, and the length that their route should have beside the others.
Edge = tuple[int, int, float]

# What each fault costs, beside the square of a route's error in length.
_CROSSING, _TOO_NEAR, _IN_THE_WAY = 12.0, 240.0, 70.0
# How far a route keeps from the middle of a place.
_CLEARANCE = 0.66


def arrange(
    count: int, edges: Sequence[Edge], pins: Mapping[int, Point], room: Point
) -> list[Point]:
    """The best of several sketches, each improved by moving one place at a time."""
    if len(pins) == count:
        return [pins[index] for index in range(count)]
    random = Random(1)
    spacing = max(1.15, sqrt((room[0] + 1) * (room[1] + 1) / count) * 0.82)
    edges = [(a, b, length * spacing) for a, b, length in edges]
    distances = _distances(count, edges, spacing)
    sketches = [
        _Layout(_sketch(distances, pins, room, spacing, turn % 3, random), edges, pins, room)
        for turn in range(12 if count <= 30 else 9)
    ]
    for sweeps, kept in ((3, len(sketches)), (14, 6 if count <= 30 else 2), (24, 1)):
        sketches = sorted(sketches, key=_Layout.total)[:kept]
        for sketch in sketches:
            sketch.improve(sweeps, spacing, random)
    return sketches[0].points


def _distances(count: int, edges: Sequence[Edge], spacing: float) -> list[list[float]]:
    """Along the routes. What no route joins lies beside the place that was written before it."""
    table = [[0.0 if a == b else inf for b in range(count)] for a in range(count)]

    def join(a: int, b: int, length: float) -> None:
        from_a, from_b = table[a][:], table[b][:]
        for row in table:
            via_a, via_b = row[a] + length, row[b] + length
            row[:] = map(min, row, [via_a + d for d in from_b], [via_b + d for d in from_a])

    for edge in edges:
        join(*edge)
    for index in range(1, count):
        if table[0][index] == inf:
            join(index - 1, index, spacing * 1.2)
    return table


def _sketch(
    distances: list[list[float]],
    pins: Mapping[int, Point],
    room: Point,
    spacing: float,
    curl: int,
    random: Random,
) -> list[Point]:
    """Pulls each pair towards its distance. `curl` shortens long ones, so that a chain winds."""
    count, pairs = len(distances), []
    for a, b in sorted(combinations(range(count), 2), key=lambda _: random.random()):
        steps = distances[a][b] / spacing
        wanted = (steps, sqrt(steps * sqrt(steps)), sqrt(steps))[curl] * spacing
        pairs.append((a, b, wanted, 1 / (steps * steps), a not in pins, b not in pins))
    start = [
        pins.get(n) or (random.random() * room[0], random.random() * room[1]) for n in range(count)
    ]
    xs, ys = [x for x, _ in start], [y for _, y in start]
    pull = 1 / min((pair[3] for pair in pairs), default=1)
    while pull > 0.1:
        for a, b, wanted, weight, moves_a, moves_b in pairs:
            across, down = xs[b] - xs[a], ys[b] - ys[a]
            found = sqrt(across * across + down * down) or 1
            share = (0.5 if pull * weight > 1 else pull * weight / 2) * (found - wanted) / found
            if moves_a:
                xs[a], ys[a] = xs[a] + across * share, ys[a] + down * share
            if moves_b:
                xs[b], ys[b] = xs[b] - across * share, ys[b] - down * share
        pull *= 0.72
    if not pins:
        return _filling(xs, ys, room)
    return [pins.get(n) or _within(xs[n], ys[n], room) for n in range(count)]


def _within(x: float, y: float, room: Point) -> Point:
    return min(max(x, 0), room[0]), min(max(y, 0), room[1])


def _filling(xs: list[float], ys: list[float], room: Point) -> list[Point]:
    """Turned to fill the room best, and with the first place towards the top left."""

    def turned(slope: float) -> list[list[float]]:
        scale = sqrt(1 + slope * slope)
        return [
            [(x * a + y * b) / scale for x, y in zip(xs, ys, strict=True)]
            for a, b in ((1, slope), (-slope, 1))
        ]

    def reach(values: list[float]) -> float:
        return max(values) - min(values) or 1

    turns = (turned(slope / 8) for slope in range(-8, 8))
    axes = sorted(min(turns, key=lambda both: reach(both[0]) * reach(both[1])), key=reach)
    spread = []
    for values, length in zip(axes[:: -1 if room[0] > room[1] else 1], room, strict=True):
        shares = [(value - min(values)) / reach(values) for value in values]
        spread.append([(1 - share if shares[0] > 0.5 else share) * length for share in shares])
    return list(zip(*spread, strict=True))


class _Layout:
    def __init__(
        self, points: list[Point], edges: Sequence[Edge], pins: Mapping[int, Point], room: Point
    ) -> None:
        self.points, self.room = points, room
        self.free = [index for index in range(len(points)) if index not in pins]
        self.own = [
            [(a + b - n, length) for a, b, length in edges if n in (a, b)]
            for n in range(len(points))
        ]
        self.edges = [edge[:2] for edge in edges]

    def total(self) -> float:
        return fsum(self.cost(n, self.points[n], self._others(n), inf) for n in self.free)

    def improve(self, sweeps: int, spacing: float, random: Random) -> None:
        points = self.points
        for sweep in range(sweeps):
            for index in self.free:
                others, own = self._others(index), self.own[index]
                least = self.cost(index, points[index], others, inf)
                # A place in trouble also tries its luck beside those that it is joined to.
                for attempt in range(14 if least > _CROSSING / 2 else 4):
                    (x, y), reach = points[index], spacing * (1.05 - sweep / sweeps) / (attempt + 1)
                    if attempt >= 4:
                        x, y = points[own[attempt % len(own)][0]] if own else (x, y)
                        reach = spacing * 3.5
                    x, y = x + (random.random() - 0.5) * reach, y + (random.random() - 0.5) * reach
                    point = _within(x, y, self.room)
                    if (cost := self.cost(index, point, others, least)) < least:
                        least, points[index] = cost, point

    def _others(self, index: int) -> list[tuple[float, ...]]:
        """The routes that do not end there, each with its bounds."""
        ends = (self.points[a] + self.points[b] for a, b in self.edges if a != index != b)
        return [
            (x, y, x2, y2, *((x, x2) if x < x2 else (x2, x)), *((y, y2) if y < y2 else (y2, y)))
            for x, y, x2, y2 in ends
        ]

    def cost(self, index: int, at: Point, others: list[tuple[float, ...]], limit: float) -> float:
        """Of having one place at a point. Gives up once that passes `limit`."""
        (x, y), cost, clear = at, 0.0, _CLEARANCE
        points = self.points[:index] + self.points[index + 1 :]
        for other, length in self.own[index]:
            error = apart(at, self.points[other]) - length
            cost += error * error
        for px, py in points:
            if (square := (px - x) * (px - x) + (py - y) * (py - y)) < 4:
                gap = sqrt(square)
                cost += (2 - gap) * (2 - gap) * 0.7 + (_TOO_NEAR * (1 - gap) if gap < 1 else 0)
        if cost > limit:
            return cost
        for ax, ay, bx, by, left, right, top, bottom in others:
            if left - clear < x < right + clear and top - clear < y < bottom + clear:
                cost += _in_the_way(x, y, ax, ay, bx, by)
        for other, _ in self.own[index]:
            if cost > limit:
                break
            x2, y2 = self.points[other]
            west, east, north, south = min(x, x2), max(x, x2), min(y, y2), max(y, y2)
            across, down = x2 - x, y2 - y
            for ax, ay, bx, by, left, right, top, bottom in others:
                if left < east and right > west and top < south and bottom > north:
                    a, b = across * (ay - y) - down * (ax - x), across * (by - y) - down * (bx - x)
                    if a * b < 0:
                        here = (bx - ax) * (y - ay) - (by - ay) * (x - ax)
                        there = (bx - ax) * (y2 - ay) - (by - ay) * (x2 - ax)
                        cost += _CROSSING * (here * there < 0)
            west, east, north, south = west - clear, east + clear, north - clear, south + clear
            for px, py in points:
                if west < px < east and north < py < south:
                    cost += _in_the_way(px, py, x, y, x2, y2)
        return cost


def _in_the_way(x: float, y: float, ax: float, ay: float, bx: float, by: float) -> float:
    across, down = bx - ax, by - ay
    square = across * across + down * down
    if not 0 < (x - ax) * across + (y - ay) * down < square:
        return 0
    lack = _CLEARANCE - abs((x - ax) * down - (y - ay) * across) / sqrt(square)
    return _IN_THE_WAY * lack * lack + lack if lack > 0 else 0
