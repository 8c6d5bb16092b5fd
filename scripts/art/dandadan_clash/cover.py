"""The cover: five students face the night. The top is spare sky, to crop or to letter."""

from .aliens import saucer
from .canvas import Canvas
from .geometry import oval, polygon
from .granny import rider
from .palette import (
    ACID,
    CYAN,
    DUSK,
    INDIGO,
    INK,
    LEMON,
    MAGENTA,
    NIGHT,
    PINK,
    VIOLET,
    WHITE,
)
from .props import cat, imp
from .scenery import burst, halo, pole, sky, skyline, stars
from .students import STUDENTS
from .yokai import eye


def cover() -> Canvas:
    c = Canvas(740, 1150)
    sky(c, INK, DUSK)
    stars(c, 5, 520)
    burst(c, 370, 600, 290, VIOLET, 0.45)
    halo(c, 370, 620, 235, MAGENTA, 84)
    with c.at(0, 100):
        _scene(c)
    return c


def _scene(c: Canvas) -> None:
    with c.at(370, 478, 0.84, -5):
        eye(c)
    with c.flood():
        c.fill("M582 354L618 360L700 760H540Z", c.fade(LEMON, ACID), 0.92)
        c.brush("M576 430Q606 446 634 430M564 530Q610 554 654 528", 5, WHITE)
    with c.at(614, 490, 1, 28):
        cat(c, 0, 20, 0.8)
    with c.at(604, 326, 0.48, 10):
        c.backlit(saucer, CYAN, 5)
    skyline(c, 750, 31, INDIGO, 1.1)
    skyline(c, 810, 6, NIGHT, 1.2)
    pole(c, 716, 600, 1, 2)
    with c.at(18, 262, 0.42, -8):
        c.backlit(rider, PINK, 5)
    with c.flood():
        c.fill("M250 810H490L1000 1050H-260Z", INDIGO)
        c.fill(
            "".join(
                polygon(
                    [(370 + x, 890), (404 + x, 890), (432 + x * 1.8, 1050), (370 + x * 1.8, 1050)]
                )
                for x in range(-227, 220, 70)
            ),
            DUSK,
        )
    imp(c, 96, 552, 0.72, -18)
    for seat, x, y, size, wide in (
        ("purple", 120, 872, 0.82, -1),
        ("green", 622, 866, 0.82, 1),
        ("blue", 236, 942, 0.9, 1),
        ("yellow", 506, 956, 0.9, 1),
        ("red", 370, 954, 0.98, 1),
    ):
        with c.flood():
            c.fill(oval(x, y, 80 * size, 13 * size), INK, 0.6)
        with c.at(x, y, size, (x - 370) / 60, wide=wide):
            c.backlit(STUDENTS[seat], CYAN, 3.5)
