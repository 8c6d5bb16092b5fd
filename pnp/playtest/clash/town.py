"""Walking the map: exactly so many steps, orthogonally, and no cell twice."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Self

from pnp.diagnostics import column_letters
from pnp.model.game import Board, Cell

# Proving that a long walk does not exist can take for ever on a maze; give up after this.
MAX_TRIES = 20_000


@dataclass(frozen=True)
class Town:
    """Cells are numbered in reading order, without the holes."""

    labels: tuple[str, ...]
    terrain: tuple[str, ...]
    neighbours: tuple[tuple[int, ...], ...]
    links: tuple[tuple[int, int], ...]

    @classmethod
    def of(cls, board: Board) -> Self:
        cells = {(x, y): id for y, row in enumerate(board.grid) for x, id in enumerate(row) if id}
        numbers: Mapping[Cell, int] = {cell: number for number, cell in enumerate(cells)}
        around = [((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)) for x, y in cells]
        return cls(
            labels=tuple(f"{column_letters(x + 1)}{y + 1}" for x, y in cells),
            terrain=tuple(cells.values()),
            neighbours=tuple(tuple(numbers[c] for c in four if c in numbers) for four in around),
            links=tuple((numbers[link.ends[0]], numbers[link.ends[1]]) for link in board.links),
        )

    def partners(self, cell: int) -> list[int]:
        return [a + b - cell for a, b in self.links if cell in (a, b)]


class Walks:
    """Where a pawn can stop. The answers are kept, since every game asks the same questions."""

    def __init__(self, town: Town) -> None:
        self._neighbours = town.neighbours
        self._around = [sum(1 << other for other in others) for others in town.neighbours]
        self.stops, self.distances = cache(self._stops), cache(self._distances)

    def _stops(self, start: int, steps: int) -> list[int]:
        return [
            end
            for end, distance in sorted(self.distances(start).items())
            if 0 < distance <= steps < len(self._neighbours)
            # Each step changes the checkerboard colour.
            and distance % 2 == steps % 2
            and (distance == steps or self._can_walk(start, end, steps))
        ]

    def _distances(self, start: int) -> dict[int, int]:
        found, queue = {start: 0}, [start]
        for cell in queue:
            for other in self._neighbours[cell]:
                if other not in found:
                    found[other] = found[cell] + 1
                    queue.append(other)
        return found

    def _can_walk(self, start: int, end: int, steps: int) -> bool:
        distance = self.distances(end)
        around = self._around
        # Each walk so far: its last cell, its steps left, and its cells as bits.
        walks = [(start, steps, 1 << start | 1 << end)]
        for _ in range(MAX_TRIES):
            if not walks:
                break
            cell, left, visited = walks.pop()
            if left == 1:
                return True
            if around[end] & ~visited:
                # Tried first: the cell furthest from the end, then the one with least room round
                # it. Such a walk uses up its steps without walling itself in.
                onward = sorted(
                    (distance[other], -(around[other] & ~visited).bit_count(), other)
                    for other in self._neighbours[cell]
                    if not visited >> other & 1 and distance[other] < left
                )
                walks += [(other, left - 1, visited | 1 << other) for _, _, other in onward]
        return False


walks_in = lru_cache(maxsize=8)(Walks)
