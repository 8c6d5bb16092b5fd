"""Backdrops: night skies, halftone, speed lines, rooftops and power lines."""

import math
from collections import defaultdict
from collections.abc import Callable
from random import Random

from .canvas import Canvas
from .geometry import box, glint, num, oval, polar, polygon
from .palette import CYAN, GOLD, INK, MAGENTA, NIGHT, STEEL, WHITE


def sky(c: Canvas, top: str, bottom: str) -> None:
    with c.flood():
        c.fill(box(0, 0, c.width, c.height), c.fade(top, bottom))


def halftone(c: Canvas, color: str, tone: Callable[[float, float], float], pitch: int = 16) -> None:
    """A dot screen whose dots grow with `tone`, from 0 to 1."""
    dots: dict[int, str] = defaultdict(str)
    for row in range(int(c.height * 2 / pitch) + 2):
        for column in range(int(c.width / pitch) + 2):
            x, y = (column + row % 2 / 2) * pitch, row * pitch / 2
            if 0 < (size := round(tone(x, y) * 7)) <= 8:
                dots[size] += f"M{num(x)} {num(y)}h.1"
    with c.flood():
        for size, data in sorted(dots.items()):
            c.line(data, size * pitch / 10.5, color)


def halo(c: Canvas, x: float, y: float, radius: float, color: str, spread: float = 90) -> None:
    """A disc that dissolves into dots."""
    halftone(c, color, lambda a, b: 1 - (math.hypot(a - x, b - y) - radius) / spread)
    with c.flood():
        c.fill(oval(x, y, radius), color)


def burst(c: Canvas, x: float, y: float, clear: float, color: str, opacity: float = 1) -> None:
    """Focus lines that rush towards a point and stop `clear` short of it."""
    dice, data = Random(int(x + y)), ""
    for i in range(56):
        angle, half = (i + dice.random()) * 360 / 56, 0.2 + dice.random() ** 3 * 1.3
        tip = polar(x, y, clear * (1 + dice.random() * 0.45), angle)
        data += polygon([tip, polar(x, y, 800, angle - half), polar(x, y, 800, angle + half)])
    with c.flood():
        c.fill(data, color, opacity)


def rays(c: Canvas, x: float, y: float, color: str, opacity: float, count: int = 14) -> None:
    step = 360 / count
    wedges = (
        polygon([(x, y), polar(x, y, 1100, i * step), polar(x, y, 1100, (i + 0.5) * step)])
        for i in range(count)
    )
    with c.flood():
        c.fill("".join(wedges), color, opacity)


def streaks(c: Canvas, color: str, turn: float, seed: int, opacity: float = 1) -> None:
    """Parallel speed lines."""
    dice, data = Random(seed), ""
    for y in range(-380, 380, 24):
        x, length = dice.uniform(-520, 120), dice.uniform(200, 460)
        data += polygon([(x, y), (x + length * 0.8, y - dice.uniform(2, 8)), (x + length, y)])
    with c.flood(), c.at(300, 300, 1, turn):
        c.fill(data, color, opacity)


def stars(c: Canvas, seed: int, below: float) -> None:
    dice = Random(seed)
    spots = [(dice.random() * c.width, dice.random() * below) for _ in range(44)]
    with c.flood():
        c.fill("".join(glint(x, y, 9) for x, y in spots[:8]), WHITE, 0.9)
        c.fill("".join(oval(x, y, 1.6) for x, y in spots[8:]), WHITE, 0.7)


def skyline(c: Canvas, base: float, seed: int, color: str = NIGHT, size: float = 1) -> None:
    """Tiled roofs, flats, water tanks and shop signs, in silhouette."""
    _outline_town(c, base, seed, size)
    dice, x = Random(seed), -20.0
    with c.flood():
        c.fill(box(0, base - 1, c.width, c.height - base + 1), color)
        while x < c.width:
            with c.at(x, base, size):
                x += size * (_house if dice.random() < 0.5 else _flats)(c, dice, color)


def _outline_town(c: Canvas, base: float, seed: int, size: float) -> None:
    """One thin line of roofs stands in for the silhouette."""
    dice, data = Random(seed), "M0 0"
    for _ in range(int(c.width / size / 60) + 1):
        h = dice.randint(20, 80)
        data += f"v{-h}h44v{h}h16" if h > 46 else f"v{-h}h-8l20 -22h30l20 22h-8v{h}h14"
    with c.no_flood(), c.at(0, base, size):
        c.line(data, 2.2, STEEL)


def _house(c: Canvas, dice: Random, color: str) -> float:
    h = dice.randint(30, 52)
    c.fill(f"M0 0V{-h}h-12q20 -8 28 -28h48q8 20 28 28h-12V0Z", color)
    c.line(f"M52 {-h - 28}v-22m-11 5h22m-18 7h14", 2, color)
    c.fill(box(14, 8 - h, 11, 14) + box(27, 8 - h, 11, 14), GOLD, 0.9)
    return 78


def _flats(c: Canvas, dice: Random, color: str) -> float:
    h = dice.randint(76, 130)
    c.fill(box(0, -h, 58, h) + box(10, -h - 20, 20, 14, 3), color)
    c.line(f"M13 {-h}v-8m14 0v8", 2.5, color)
    windows = [box(x, y, 8, 9) for x in (8, 22, 36) for y in range(10 - h, -12, 18)]
    c.fill("".join(w for w in windows if dice.random() < 0.4), dice.choice((GOLD, CYAN)), 0.8)
    c.fill(box(50, 14 - h, 9, 36, 2), dice.choice((MAGENTA, CYAN)))
    return 57


def pole(c: Canvas, x: float, y: float, size: float = 1, lean: float = 0, color: str = INK) -> None:
    """A utility pole with its top at x, y and wires that sag away to both sides."""
    with c.flood(), c.at(x, y, size, lean):
        c.fill("M-6 0H6L11 800H-11Z" + box(-52, 26, 104, 8) + box(-42, 62, 84, 8), color)
        c.fill(box(12, 100, 34, 54, 7) + box(0, 116, 16, 6), color)
        c.line("M-44 28v-13M-22 28v-13M44 28v-13M22 28v-13M-34 64v-13M34 64v-13", 7, color)
        c.line("M-30 34L0 58L30 34M30 100Q50 80 34 60M-6 190h-14M6 220h14M-6 250h-14", 3, color)
        for dx, dy in ((44, 16), (22, 16), (34, 52)):
            sag = 150 + dx * 2
            c.line(f"M{dx} {dy}q330 {sag} 760 {dx}M{-dx} {dy}q-330 {sag} -760 {dx}", 2.6, color)
