"""Leads routes round the places in their way, and finds each a spot for its sign.

The board is divided into small squares, each of which knows the place and the routes on it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import product
from math import inf

from pnp.faces import Box
from pnp.kit.curves import Point, apart, curve

_Square = tuple[int, int]
_AROUND = tuple(product((-1, 0, 1), repeat=2))
# The cost of a square with a place on it, beside 1 for one with a route.
_BLOCKED = 1000


class Router:
    def __init__(self, size: Point, places: Sequence[Sequence[Box]], grain: float) -> None:
        """Each place is the boxes that it covers. `grain` is the side of a square."""
        self._grain, self._last = grain, (size[0] // grain - 1, size[1] // grain - 1)
        self._places: dict[_Square, set[int]] = defaultdict(set)
        for index, boxes in enumerate(places):
            for square in (square for box in boxes for square in self._under(box, grain / 2)):
                self._places[square].add(index)
        self._routes: dict[_Square, set[int]] = defaultdict(set)
        self._signs: set[_Square] = set()

    def line(
        self, number: int, ends: set[int], start: Point, end: Point, twin: bool
    ) -> list[Point]:
        """A gentle curve if it can be. A `twin` leaves room for another between the same places."""
        length, grain = apart(start, end), self._grain
        usual = grain * 7 if twin else min(length * 0.06, grain * 3) * (1 if number % 2 else -1)
        bends = [(usual, usual), (-usual, -usual)]
        bends += [(n * grain, n * grain) for n in (0, 4, -4, 8, -8, 13, -13, 19, -19, 27, -27)]
        bends += [(a * grain, b * grain) for a, b in product((0, 14, -14), repeat=2) if a != b]
        least, best = inf, []
        for first, second in bends:
            extra = (abs(first - usual) + abs(second - usual)) / grain / 12
            if extra < least:
                steps = int((length + abs(first) + abs(second)) / grain) + 8
                points = curve(start, end, first, second, steps)
                if (cost := sum(self._cost(self._square(p), ends) for p in points) + extra) < least:
                    least, best = cost, points
        if least >= _BLOCKED:
            best = self._detour(ends, start, end)
        for x, y in map(self._square, best):
            for across, down in _AROUND:
                self._routes[x + across, y + down].add(number)
        return best

    def in_the_open(self, line: list[Point]) -> list[Point]:
        return [point for point in line if self._square(point) not in self._places] or line[1:-1]

    def sign(self, number: int, line: list[Point], width: float, height: float) -> Point:
        """As near the middle of what shows of the line as is free."""
        points = self.in_the_open(line)

        def box(index: int) -> Box:
            return Box(points[index][0] - width / 2, points[index][1] - height / 2, width, height)

        def cost(index: int) -> float:
            return abs(index - (len(points) - 1) / 2) / 2 + sum(
                8 * (square in self._places or square in self._signs or self._is_off(square))
                + any(other != number for other in self._routes.get(square, ()))
                for square in self._under(box(index))
            )

        best = min(range(len(points)), key=cost)
        self._signs.update(self._under(box(best)))
        return points[best]

    def is_free(self, box: Box) -> bool:
        taken = (self._places, self._routes, self._signs)
        return not any(square in some for square in self._under(box) for some in taken)

    def _square(self, point: Point) -> _Square:
        return int(point[0] // self._grain), int(point[1] // self._grain)

    def _under(self, box: Box, margin: float = 0) -> Iterator[_Square]:
        left, top = self._square((box.x - margin, box.y - margin))
        right, bottom = self._square((box.x + box.width + margin, box.y + box.height + margin))
        return product(range(left, right + 1), range(top, bottom + 1))

    def _is_off(self, square: _Square) -> bool:
        return not (0 < square[0] <= self._last[0] and 0 < square[1] <= self._last[1])

    def _cost(self, square: _Square, ends: set[int]) -> int:
        if owners := self._places.get(square):
            return 0 if owners <= ends else _BLOCKED
        return _BLOCKED if self._is_off(square) else square in self._routes

    def _detour(self, ends: set[int], start: Point, end: Point) -> list[Point]:
        """The cheapest way from square to square, smoothed."""
        first, goal = self._square(start), self._square(end)
        queue, came_from = [(0.0, 0.0, first, first)], {}
        costs: dict[_Square, float] = {}
        while goal not in came_from:
            _, spent, here, before = heappop(queue)
            if here in came_from:
                continue
            came_from[here] = before
            for step in _AROUND:
                if (there := (here[0] + step[0], here[1] + step[1])) in came_from:
                    continue
                if there not in costs:
                    # What lies beside it counts too, since smoothing cuts corners.
                    near = (self._cost((there[0] + x, there[1] + y), ends) for x, y in _AROUND)
                    costs[there] = self._cost(there, ends) + min(sum(near), 18) / 6
                cost = spent + apart(here, there) + costs[there]
                heappush(queue, (cost + apart(there, goal), cost, there, here))
        squares = [goal]
        while squares[-1] != first:
            squares.append(came_from[squares[-1]])
        middles = [((x + 0.5) * self._grain, (y + 0.5) * self._grain) for x, y in squares[::-1]]
        points = [start, *middles, end]
        for _ in range(12):
            for index in range(1, len(points) - 1):
                (x, y), (x2, y2) = points[index - 1], points[index + 1]
                between = (x + x2) / 2, (y + y2) / 2
                if self._cost(self._square(between), ends) < _BLOCKED:
                    points[index] = between
        return points
