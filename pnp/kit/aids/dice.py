"""A die's faces, on its net or as stickers."""

import cmath
import re
from collections.abc import Iterable, Sequence
from math import ceil, cos, degrees, dist, pi, sin, tan
from typing import Any

from pnp.diagnostics import note
from pnp.kit.aids.nets import Net, net_of
from pnp.kit.aids.plans import Plan, length, shown
from pnp.kit.pieces import Phrase
from pnp.kit.views import View
from pnp.kit.wording import Wording
from pnp.model.game import Aid, Size
from pnp.model.tables import parse_number

_Face = dict[str, Any]
_Ring = list[complex]

# By the number of faces: the edge of a paper die and of a usual blank one, and the side of the
# square in which a result is drawn, in edges.
_MEASURES = {
    4: (44, 18, 0.215),
    6: (22, 16, 0.72),
    8: (30, 15, 0.38),
    12: (17, 8, 0.92),
    20: (24, 13, 0.38),
}
# A sticker stays clear of a blank die's rounded edges.
_STICKER = 0.88
_BETWEEN_STICKERS = 3 + 3j
# Round the pattern, for colour to run past the cut; and above it, for the die's name.
_MARGIN, _CAPTION = 1.5, 7.0
# Of the size that is easy to read, the share below which words are hard to.
_LEGIBLE = 0.75
# Each of Unicode's die faces, as the places of its pips on a grid of three by three.
_PIPS = {"⚀": "4", "⚁": "26", "⚂": "246", "⚃": "0268", "⚄": "02468", "⚅": "023568"}
_UPSIDE_DOWN = str.maketrans("69", "96", "23457")


def plan(aid: Aid, view: View, wording: Wording) -> Plan:
    faces, stickers = _faces(aid, view), bool(aid.fields.get("stickers"))
    net, (paper, blank, room) = net_of(len(faces)), _MEASURES[len(faces)]
    if "size" in aid.fields:
        whole = aid.fields["size"].width
    else:
        # A paper die grows somewhat for its words.
        whole = blank if stickers else round(min(max(paper, _needs(faces) / room), 1.4 * paper))
    edge = whole * _STICKER if stickers else whole
    if (enough := ceil(whole * _needs(faces) * _LEGIBLE / (room * edge))) > whole:
        wording.report.append(note("small-words", aid.span, id=aid.id, size=enough))

    def placed(points: Iterable[complex]) -> _Ring:
        return [complex(_MARGIN, _MARGIN + _CAPTION) + point * edge for point in points]

    if stickers:
        net = _apart(net, _BETWEEN_STICKERS / edge)
    rings = [placed(side.points) for side in net.sides]
    cells, mesh = [], []
    scale = whole / dist(*(net.vertices[corner] for corner in net.sides[0].corners[:2]))
    for side, ring in zip(net.sides, rings, strict=True):
        # A d4 lands on a face, so each result is at a corner, on the three faces round it.
        own = [faces[n] for n in side.corners] if len(faces) == 4 else [faces[side.rank]]
        cells.append(_cell(own, ring, room * edge))
        corners = ([part * scale for part in net.vertices[corner]] for corner in side.corners)
        mesh.append([(*xyz, at.real, at.imag) for xyz, at in zip(corners, ring, strict=True)])
    names = {
        "faces": cells,
        "outline": " ".join(map(_path, rings if stickers else [placed(net.outline)])),
        "folds": " ".join(_path(placed(fold), closed=False) for fold in net.folds),
        "tabs": [_tab(placed(tab)) for tab in net.tabs],
        "stickers": stickers,
        # Each face's corners, in space and on the paper.
        "mesh": mesh,
    }
    (far,) = placed([net.size])
    return Plan(Size(max(far.real + _MARGIN, 60), far.imag + _MARGIN), names)


def _faces(aid: Aid, view: View) -> list[_Face]:
    """Numbers are sorted, so that the highest lies opposite the lowest."""
    numbered = [{"name": Phrase(str(number), aid.span)} for number in range(1, 7)]
    faces = [shown(face) for face in view.get("faces") or numbered]
    if all(parse_number(face["name"]) is not None for face in faces):
        faces.sort(key=lambda face: parse_number(face["name"]) or 0)
    names = [face["name"] for face in faces]
    for face, name in zip(faces, names, strict=True):
        turned = name[::-1].translate(_UPSIDE_DOWN)
        has_twin = name.isdecimal() and len(turned) == len(name) and turned in {*names} - {name}
        face["underlined"] = has_twin or (name in ("6", "9") and names != list("123456"))
        face["pips"] = [[*divmod(int(place), 3)] for place in _PIPS.get(name, "")]
        face["name"] = "" if face["pips"] else name
    return faces


def _needs(faces: Sequence[_Face]) -> float:
    """The side of a square that holds any face's words at a size that is easy to read."""
    texts = [f"{face['name']} {face['text']}" for face in faces]
    words = [word for text in texts for word in re.findall("[!-\u024f]+", text)]
    blocks = ((length(text, 7) * 4) ** 0.5 for text in texts)
    return max([*blocks, *(length(word, 7) for word in words)])


def _apart(net: Net, gap: complex) -> Net:
    """Its faces upright in rows, in their order."""
    count, corners = len(net.sides), len(net.sides[0].corners)
    reach = 0.5 / sin(pi / corners)
    angles = (-pi / 2 - (2 * n + (corners == 4)) * pi / corners for n in range(corners))
    ring = [cmath.rect(reach, angle) for angle in angles]
    middle = complex(max(point.real for point in ring), -ring[0].imag)
    step = complex(2 * middle.real, middle.imag + reach * cos(pi / corners)) + gap
    columns = {8: 4, 12: 6, 20: 5}.get(count, count)
    sides = []
    for side in sorted(net.sides, key=lambda side: side.rank):
        row, column = divmod(side.rank, columns)
        at = middle + complex(column * step.real, row * step.imag)
        sides.append(side._replace(points=[at + point for point in ring]))
    size = complex(columns * step.real, count // columns * step.imag) - gap
    return Net(net.vertices, sides, [], [], [], size)


def _cell(faces: Sequence[_Face], ring: _Ring, size: float) -> dict[str, Any]:
    middle = sum(ring) / len(ring)
    spokes = [point - middle for point in ring]
    if len(faces) > 1:
        spots = [(middle + spoke * 0.39, spoke) for spoke in spokes]
    else:
        ups = [spoke * (1 + 1j) for spoke in spokes] if len(ring) == 4 else spokes
        spots = [(middle, min(ups, key=lambda up: (round(up.imag, 6), round(up.real, 6))))]
    results = [
        face | {"x": at.real, "y": at.imag, "size": size, "turn": _degrees(up * 1j)}
        for face, (at, up) in zip(faces, spots, strict=True)
    ]
    rim = (0.035 if len(faces) > 1 else 0.05 if len(ring) == 3 else 0.07) * 2 * tan(pi / len(ring))
    return {
        "edge": _path(ring),
        "plate": _path([middle + spoke * (1 - rim) for spoke in spokes]),
        "color": "" if len(faces) > 1 else faces[0]["color"],
        "results": results,
    }


def _tab(points: _Ring) -> dict[str, Any]:
    middle, along = sum(points) / 4, points[-1] - points[0]
    depth = abs(((points[1] - points[0]) / along).imag * along)
    box = {"x": middle.real, "y": middle.imag, "width": abs(along) * 0.5, "height": depth}
    return box | {"edge": _path(points, closed=False), "turn": (_degrees(along) + 90) % 180 - 90}


def _degrees(direction: complex) -> float:
    return round(degrees(cmath.phase(direction)), 3)


def _path(points: Sequence[complex], closed: bool = True) -> str:
    return "M" + " L".join(f"{at.real:.3f} {at.imag:.3f}" for at in points) + " Z" * closed
