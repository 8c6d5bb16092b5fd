"""A two-sided test sheet that measures how far a printer shifts and turns the back.

The front has three scales of numbered gates. Behind each gate the back has a line, displaced by
the gate's number. The printer's drift cancels one displacement, and that line shows in its gate:
its number is the correction needed at that place.
"""

import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from math import degrees
from pathlib import Path
from typing import Any

from pnp.art import Gallery
from pnp.diagnostics import UsageError, error
from pnp.export.pdf import pdf_bytes
from pnp.faces import Face, Group, Placed, apply, compose, rectangle, translation
from pnp.impose.setup import PrintSetup
from pnp.languages import match_language
from pnp.layout.face_maker import FaceMaker
from pnp.text.typesetter import Typesetter
from pnp.writing import disk_errors, write_files

LANGUAGES = ("en", "zh-TW", "zh-CN")
_FILE = "calibration.pdf"
_WIDTH, _HEIGHT = 184.0, 254.0
_STEP, _STEPS = 0.5, 10
_PITCH = 8.5
# Gates stand in two staggered rows, so that no line can stray into its neighbour's.
_STAGGER = 3.0
# Scales A and B lie so far apart that a degree of rotation makes them differ by 4 mm.
_MM_PER_DEGREE = 4
_APART = degrees(_MM_PER_DEGREE)
# From the middle of the sheet; no wrong flip can bring the dot behind it.
_RING = (-80.0, -88.0)


def write_test_sheet(setup: PrintSetup, language: str, output: Path) -> Path:
    data = calibration_pdf(setup, language)
    with disk_errors(output):
        write_files(output, {_FILE: data})
    return output / _FILE


def calibration_pdf(setup: PrintSetup, language: str = "en") -> bytes:
    """Its back has the offset of `setup`, so a second sheet shows what is left of the drift."""
    tag = match_language(language, LANGUAGES)
    if tag is None:
        raise UsageError(error("unknown-language_test-sheet", language=language, known=LANGUAGES))
    if setup.printable.width < _WIDTH or setup.printable.height < _HEIGHT:
        raise UsageError(error("paper-too-small_test-sheet", width=_WIDTH, height=_HEIGHT))
    maker = FaceMaker(None, "full", Typesetter(None), Gallery(None))
    data = {"language": tag, "flip": setup.flip, "paper_name": setup.paper.name, **_targets(setup)}
    _, width, height = setup.paper
    centred = translation((width - _WIDTH) / 2, (height - _HEIGHT) / 2)
    pages = []
    for part, matrix in (("front", centred), ("back", compose(centred, setup.correction))):
        placed = Placed(maker.part("calibration", part, _WIDTH, _HEIGHT, data), matrix)
        pages.append(Face(width, height, (Group((placed,), clip=rectangle(setup.printable)),)))
    return pdf_bytes(pages, title="pnp calibrate", language=tag, duplex=setup.flip)


def corrected(setup: PrintSetup, readings: str) -> PrintSetup:
    """`setup`, with which a test sheet was printed, corrected by that sheet's `A,B,C`."""
    try:
        typed = unicodedata.normalize("NFKC", readings).replace("−", "-")
        a, b, c = map(float, typed.split(","))
    except ValueError:
        a = b = c = float("nan")
    if not all(abs(reading) <= _STEP * _STEPS for reading in (a, b, c)):
        raise UsageError(error("bad-readings", readings=readings))
    right, down, turn = setup.offset
    offset = (right + (a + b) / 2, down + c, turn + (a - b) / _MM_PER_DEGREE)
    return replace(setup, offset=(round(offset[0], 3), round(offset[1], 3), round(offset[2], 3)))


def _targets(setup: PrintSetup) -> dict[str, Any]:
    """Places for the template, measured from the middle of each side."""
    mirror = (*setup.turn_over[:4], 0, 0)
    # A is the scale that lies at the top of the back, whichever way the sheet is flipped.
    _, a_y = apply(mirror, 0, -_APART / 2)
    gates, lines = [], []
    for level, along, aside, value in _gates():
        for x, y in [(along, a_y + aside), (along, aside - a_y)] if level else [(aside, along)]:
            label = f"{value:+g}".replace("-", "−") if value else "0"
            gates.append({"x": x, "y": y, "level": level, "side": aside / _STAGGER, "label": label})
            x, y = apply(mirror, x, y)
            lines.append({"x": x + value * level, "y": y + value * (not level), "level": level})
    return {
        "gates": gates,
        "lines": lines,
        "scales": [{"name": "A", "y": a_y}, {"name": "B", "y": -a_y}],
        "ring": list(_RING),
        "dot": list(apply(mirror, *_RING)),
    }


def _gates() -> Iterator[tuple[bool, float, float, float]]:
    for level in (True, False):
        for step in range(-_STEPS, _STEPS + 1):
            yield level, step * _PITCH, _STAGGER if step % 2 else -_STAGGER, step * _STEP
