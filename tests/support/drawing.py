"""Draws templates and reads back what is on the faces."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pnp.art import Gallery
from pnp.diagnostics import Span
from pnp.export.png import rasterize
from pnp.expressions.colors import contrast
from pnp.faces import IDENTITY, MM_PER_PT, Box, Color, Glyphs, Group, Shape, apply, compose
from pnp.kit import Kit
from pnp.kit.pieces import Design
from pnp.layout.face_maker import FaceMaker
from pnp.model.read.load import load_game
from pnp.model.setup import resolve
from pnp.source.folder import Folder
from pnp.text.typesetter import Typesetter

CARD = Span("game.yaml", 7, 3)


class Run(NamedTuple):
    text: str
    # From the baseline up to about the height of a capital.
    box: Box
    points: float
    color: Color


@cache
def _typesetter() -> Typesetter:
    return Typesetter(None)


def new_maker(root: Path, ink="full", **templates: str) -> FaceMaker:
    (root / "templates").mkdir(exist_ok=True)
    for name, text in templates.items():
        (root / "templates" / f"{name}.yaml").write_text(text, encoding="utf-8")
    return FaceMaker(Folder(root), ink, _typesetter(), Gallery(Folder(root)))


def design(size=(60, 80), family="", template="t", **data) -> Design:
    return Design("card 'd/c'", template, *size, {"language": "en", **data}, CARD, family)


def draw(root: Path, template: str, ink="full", size=(60, 80), **data):
    return new_maker(root, ink, t=template).face(design(size, **data))


def problems(root: Path, template: str, **data):
    report = []
    new_maker(root, t=template).faces([design(**data)], report)
    return report


def lay_out(root: Path, game: str, ink="full", language="en", second=None):
    """The maker, pieces and faces of a game's largest kit, which must have no problem."""
    (root / "game.yaml").write_text(f"format: 1\nname: Test\n{game}", encoding="utf-8")
    loaded = load_game(root)
    kit = Kit(resolve(loaded, loaded.players and max(loaded.players), None), language, second)
    maker, report = new_maker(root, ink), []
    faces = maker.faces([d for p in kit.pieces for d in (p.front, p.back) if d], report)
    assert [str(found) for found in report] == []
    return maker, kit.pieces, faces


def leaves(items, matrix=IDENTITY):
    for item in items:
        if isinstance(item, Group):
            yield from leaves(item.items, compose(item.matrix, matrix))
        else:
            yield item, matrix


def bounds(points, matrix=IDENTITY) -> Box:
    xs, ys = zip(*(apply(matrix, *point) for point in points), strict=True)
    return Box(*(round(n, 3) for n in (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))))


def path_box(path, matrix=IDENTITY) -> Box:
    return bounds([step[-2:] for step in path if len(step) > 1], matrix)


def shapes(face) -> list[Shape]:
    return [item for item, _ in leaves(face.items) if isinstance(item, Shape)]


def boxes(face) -> list[Box]:
    return [path_box(i.path, matrix) for i, matrix in leaves(face.items) if isinstance(i, Shape)]


def runs(face) -> list[Run]:
    found = []
    for run, matrix in leaves(face.items):
        if isinstance(run, Glyphs):
            right = run.x + sum(run.advances) * run.size / 1000
            box = bounds([(run.x, run.y - 0.72 * run.size), (right, run.y)], matrix)
            found.append(Run("".join(run.texts), box, round(run.size / MM_PER_PT, 2), run.color))
    return found


def words(face) -> str:
    return " ".join(run.text.strip() for run in runs(face))


def _without_text(items):
    return tuple(
        item._replace(items=_without_text(item.items)) if isinstance(item, Group) else item
        for item in items
        if not isinstance(item, Glyphs)
    )


def least_contrast(face) -> float:
    """Of any text against the pixels that lie under its middle."""
    (ground,) = rasterize([replace(face, items=_without_text(face.items))], 4 * 25.4)
    ratios = [21.0]
    for run in runs(face):
        x, y, width, height = run.box
        pixel = ground.convert("RGB").getpixel((4 * (x + width / 2), 4 * (y + height / 2)))
        ratios.append(contrast(run.color, Color(*(part / 255 for part in pixel))))
    return min(ratios)
