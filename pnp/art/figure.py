"""Rough measures of a path in a PDF content stream."""

from math import hypot
from typing import NamedTuple

from pnp.faces import Matrix, apply


class Figure(NamedTuple):
    """Curves count as the polygon of their control points. `turn` is the area, with a sign."""

    steps: str
    matrix: Matrix
    rings: list[list[tuple[float, float]]]
    turn: float
    area: float
    length: float
    box: tuple[float, float, float, float]

    @property
    def thickness(self) -> float:
        return 2 * self.area / self.length if self.length else 0.0

    def holds(self, x: float, y: float) -> bool:
        left, top, right, bottom = self.box
        if not (left <= x <= right and top <= y <= bottom):
            return False
        crossings = sum(
            (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
            for ring in self.rings
            for (x0, y0), (x1, y1) in zip(ring, ring[1:] + ring[:1], strict=True)
        )
        return crossings % 2 == 1


def measure(steps: list[tuple[str, str]], matrix: Matrix) -> Figure:
    """`steps` are pairs of operands and operator."""
    rings: list[list[tuple[float, float]]] = []
    for operands, operator in steps:
        values = [float(value) for value in operands.split()]
        if operator == "re":
            x, y, width, height = values
            values = [x, y, x + width, y, x + width, y + height, x, y + height]
        if operator in ("m", "re") or not rings:
            rings.append([])
        rings[-1] += [apply(matrix, *values[at : at + 2]) for at in range(0, len(values), 2)]
    edges = [edge for ring in rings for edge in zip(ring, ring[1:] + ring[:1], strict=True)]
    turn = sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges) / 2
    length = sum(hypot(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in edges)
    xs, ys = zip(*(start for start, _ in edges), strict=True) if edges else ((0.0,), (0.0,))
    text = " ".join(operands + operator for operands, operator in steps)
    box = min(xs), min(ys), max(xs), max(ys)
    return Figure(text, matrix, rings, turn, abs(turn), length, box)
