"""Each action as a wordless before and after. The front of the line is at the left."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .emblems import symbol
from .miniatures import arrow, card, circle, deck, diving, gap, then, yours
from .palette import ABYSS, CRIMSON, INK, LEMON, WHITE
from .pen import box, document, flood, line, move, paint, shape, star
from .props import cork, marker

WIDTH, HEIGHT = 600, 154
SIDE = 276
FLOOR = 143
TRIO = "yellow red blue"


@dataclass(frozen=True)
class Row:
    """One side of a diagram: card names from the front back, and which circles hold markers."""

    cards: str
    aimed: Sequence[int] | None = None

    @property
    def pitch(self) -> float:
        return min(90, (SIDE - 4) / len(self.cards.split()))

    @property
    def scale(self) -> float:
        return self.pitch / 90

    def x(self, space: float) -> float:
        return SIDE / 2 + (space - (len(self.cards.split()) - 1) / 2) * self.pitch

    def on(self, space: float, art: str) -> str:
        return move(art, self.x(space), FLOOR - 48 * self.scale, self.scale)

    def hop(self, start: int, end: int, rise: float = 36, colour: str = CRIMSON) -> str:
        """An arrow that leaps from one card to another."""
        a, b, y = self.x(start), self.x(end), FLOOR - 96 * self.scale - 8
        lean = (b - a) * 0.16
        return arrow(
            f"{a},{y} {a + lean},{y - rise} {b - lean * 1.6},{y - rise - 4} "
            f"{b - lean * 0.4},{y - 9}",
            colour,
        )

    def draw(self, *extras: str) -> str:
        parts = []
        for space, name in enumerate(self.cards.split()):
            parts.append(self.on(space, _piece(name)))
            if self.aimed is not None:
                ring = move(marker(), scale=0.42) if space in self.aimed else circle()
                parts.append(move(ring, self.x(space), 22))
        return "".join((*parts, *extras))


def _piece(name: str) -> str:
    if name == "deck":
        return deck()
    if name == "gap":
        return gap() + arrow("20,0 10,0 0,0 -10,0")
    if name == "mine":
        return card("yellow") + move(yours(), 25, -32)
    return card(name)


def _hit(row: Row, space: int) -> str:
    return row.on(space, move(_struck(), 14, 19))


def _fresh(row: Row, *spaces: int) -> str:
    """Ticks that draw the eye to a marker that has just arrived."""
    ticks = line("M-27,-9 l-8,-5 M-28,6 l-9,3 M27,-9 l8,-5 M28,6 l9,3", 3.6, CRIMSON)
    return "".join(move(ticks, row.x(space), 22) for space in spaces)


def _aiming() -> Iterator[tuple[str, str, str]]:
    clear, middle, pair = Row(TRIO, ()), Row(TRIO, (1,)), Row(TRIO, (1, 2))
    yield "take-aim", clear.draw(), middle.draw(_fresh(middle, 1))
    yield "double-barrel", clear.draw(), pair.draw(_fresh(pair, 1, 2))
    for name, way in (("bump-left", -1), ("bump-right", 1)):
        x, after = middle.x(1), Row(TRIO, (1 + way,))
        nudge = arrow(" ".join(f"{x + way * step},22" for step in (29, 38, 46, 54)), CRIMSON, 6.5)
        yield name, middle.draw(nudge), after.draw(_fresh(after, 1 + way))
    yield "give-peace-a-chance", Row(TRIO, (0, 1, 2)).draw(), clear.draw()


def _shooting() -> Iterator[tuple[str, str, str]]:
    clear, middle, pair = Row(TRIO, ()), Row(TRIO, (1,)), Row(TRIO, (0, 1))
    one_gone = Row("yellow gap blue", ()).draw()
    yield "shoot", middle.draw(_hit(middle, 1)), one_gone
    yield "quick-shot", clear.draw(_hit(clear, 1)), one_gone
    x = middle.x(1)
    stray = arrow(f"{x - 26},20 {x - 48},20 {x - 58},32 {x - 62},52", CRIMSON)
    yield "misfire", middle.draw(_hit(middle, 0), stray), Row("gap red blue", ()).draw()
    yield "two-birds", pair.draw(_hit(pair, 0), _hit(pair, 1)), Row("gap gap blue", ()).draw()


def _deck_above(row: Row, gather: bool) -> str:
    """The deck over a row, with the cards going into it or coming out."""
    parts = [move(deck(), row.x(1.5), 32, 0.62)]
    for way in (-1, 1):
        curve = [
            f"{row.x(1.5) + way * dx},{y}" for dx, y in ((102, 52), (96, 32), (76, 28), (44, 28))
        ]
        parts.append(arrow(" ".join(curve if gather else reversed(curve)), CRIMSON))
    return "".join(parts)


def _moving() -> Iterator[tuple[str, str, str]]:
    queue = Row("yellow red blue deck")
    dealt = Row("red blue green deck")
    tucked = dealt.on(3, move(card("yellow"), 0, -44, 0.9) + deck())
    yield "line-forward", queue.draw(queue.hop(0, 3, 56)), dealt.draw(tucked)
    trio = Row("red mine blue")
    yield "hang-back", trio.draw(trio.hop(1, 2)), Row("red blue mine").draw()
    yield "move-ahead", trio.draw(trio.hop(1, 0)), Row("mine red blue").draw()
    last, first = Row("red blue green mine"), Row("mine red blue green")
    yield "fast-forward", last.draw(last.hop(3, 0, 56), _flag(last)), first.draw(_flag(first))
    line_up = Row("yellow red blue green")
    hops = (line_up.hop(0, 2, 50), line_up.hop(3, 1, 50, INK))
    yield "disorderly-conduckt", line_up.draw(*hops), Row("blue green yellow red").draw()
    new = Row("purple yellow water orange")
    mixing = arrow("-18,-16 -2,-16 -2,16 10,16", WHITE, 5) + arrow(
        "-18,16 -2,16 -2,-16 10,-16", WHITE, 5
    )
    shuffled = move(
        shape(box(-24, -36, 48, 57, 6), ABYSS, 2.4) + move(mixing, 0, -8, 0.9), line_up.x(1.5), 38
    )
    yield (
        "duck-shuffle",
        line_up.draw(_deck_above(line_up, True), shuffled),
        new.draw(_deck_above(new, False)),
    )


def _flag(row: Row) -> str:
    """A chequered flag at the front of the line."""
    squares = "".join(box(x, y, 8, 8) for x, y in ((0, 0), (16, 0), (8, 8), (0, 16), (16, 16)))
    cloth = shape(box(0, 0, 24, 24), WHITE, 2.6) + shape(squares, INK, 0.1)
    return move(line("M0,0 V48", 3.6) + cloth, row.x(0) - 29, 20)


def _defending() -> Iterator[tuple[str, str, str]]:
    trio, hidden = Row("blue red mine"), Row("blue red gap")
    stacked = hidden.on(1, move(_piece("mine"), 4, -42, 0.96, 5) + card("red"))
    yield "duck-and-cover", trio.draw(trio.hop(2, 1)), hidden.draw(stacked)
    target = move(card("red"), 78, 73, 1.36)
    shooting = line("M222,60 h34 M228,74 h38 M222,88 h34", 4) + move(cork(), 186, 74, 1.1, 180)
    rebound = arrow("262,120 176,100 176,84 214,52", CRIMSON) + move(cork(), 244, 26, 0.85, -42)
    safe = move(diving("red"), 68, 73, 1.36) + move(symbol("defend"), 146, 88, 0.92)
    yield "bottoms-up", target + shooting, safe + rebound
    shot = move(_piece("mine") + move(_struck(), -16, 26, 0.85), 62, 66, 1, -10)
    under = arrow("98,124 124,144 176,146 194,124", CRIMSON)
    beneath = move(card("yellow"), 166, 86, 1, 14) + move(deck(), 104, 62)
    yield "resurrection", shot + move(deck(), 204, 56) + under, beneath


def diagrams() -> Iterator[tuple[str, str]]:
    """Each action's id and its diagram."""
    panel = flood(paint(box(0, -4, SIDE, HEIGHT, 12), "#dcefe8"))
    for family in (_aiming, _shooting, _moving, _defending):
        for name, before, after in family():
            sides = panel + before + move(panel + after, WIDTH - SIDE)
            yield name, document(WIDTH, HEIGHT, sides, move(then(), WIDTH / 2 - 1, 75), y=-4)


def _struck() -> str:
    return shape(star(0, 0, 27, 9, 0.68), LEMON, 2.6) + line(
        "M-9,-9 L9,9 M9,-9 L-9,9", 6.5, CRIMSON
    )
