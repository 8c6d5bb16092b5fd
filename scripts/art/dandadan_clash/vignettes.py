"""Small scenes for the foot of a booklet page. They have no sky, so they sit on white."""

from . import students
from .aliens import saucer
from .canvas import Canvas
from .geometry import oval
from .granny import rider
from .landmarks import torii
from .palette import ACID, CYAN, GOLD, LEMON, LILAC, WHITE, mix
from .props import cat, imp, impact, ofuda, twinkles, wisp
from .scenery import skyline

FLOOR = 324
HAZE = mix(LILAC, WHITE, 0.6)


def _street(seed: int) -> Canvas:
    c = Canvas(900, 340)
    with c.clip(oval(450, FLOOR, 430, 300)), c.clip(f"M0 0H900V{FLOOR}H0Z"):
        skyline(c, FLOOR, seed, HAZE, 1.15)
    c.brush(f"M6 {FLOOR}L894 {FLOOR}", 8, LILAC)
    return c


def home_run() -> Canvas:
    c = _street(4)
    with c.at(270, FLOOR):
        students.slugger(c)
    impact(c, 470, 170, 70, LEMON)
    c.brush("M520 130Q570 90 620 84M540 176Q590 140 630 134", 6)
    imp(c, 710, 100, 1.1, 50, dazed=True)
    twinkles(c, GOLD, (810, 60, 20), (790, 190, 14))
    return c


def chase() -> Canvas:
    c = _street(17)
    with c.at(110, 24, 0.62):
        rider(c)
    c.brush("M470 170L560 170M490 206L570 206M460 242L550 242", 6)
    with c.at(690, FLOOR, 1, 4):
        students.torchbearer(c)
    return c


def scoop() -> Canvas:
    c = _street(6)
    with c.at(270, FLOOR):
        students.photographer(c)
    c.fill(f"M590 110H650L710 {FLOOR}H530Z", ACID, 0.55)
    with c.at(620, 226, 1, 24):
        cat(c, 0, 34, 1.15)
    with c.at(620, 92, 0.58, 6):
        saucer(c)
    return c


def warding() -> Canvas:
    c = _street(27)
    with c.at(720, FLOOR - 4, 1.1):
        torii(c)
    with c.at(560, FLOOR):
        students.shrine_girl(c)
    ofuda(c, 370, 130, 0.5, -64, LEMON)
    imp(c, 220, 150, 1.15, -24)
    ofuda(c, 300, 240, 0.42, -110, LEMON)
    return c


def seance() -> Canvas:
    c = _street(31)
    with c.at(450, FLOOR - 2):
        students.listener(c)
    wisp(c, 270, 150, 0.8, -12)
    wisp(c, 170, 230, 0.55, -12, CYAN)
    imp(c, 670, 130, 1, 14)
    cat(c, 760, FLOOR, 1.1)
    return c


VIGNETTES = (home_run, chase, scoop, warding, seance)
