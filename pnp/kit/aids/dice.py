"""A die's faces, on its net or as stickers."""

import cmath
from collections.abc import Iterable, Sequence
from math import ceil, cos, degrees, pi, sin, tan
from typing import Any

from pnp.kit.aids.nets import net_of
from pnp.kit.aids.plans import Plan, shown
from pnp.kit.pieces import Phrase
from pnp.kit.views import View
from pnp.kit.wording import Wording
from pnp.model.game import Aid, Size
from pnp.model.tables import parse_number

# By the number of faces, the length of an edge: of a paper die, and of a usual blank one.
_EDGES = {4: (40, 18), 6: (22, 16), 8: (30, 15), 12: (17, 8), 20: (24, 13)}
_UPSIDE_DOWN = str.maketrans("69", "96", "23457")
# Round the net, for colour to run past the cut; and above it, for the die's name.
_MARGIN, _CAPTION = 1.5, 7.0
_BETWEEN_STICKERS = 3.0


def plan(aid: Aid, view: View, wording: Wording) -> Plan:
    faces = _faces(aid, view)
    net, stickers = net_of(len(faces)), bool(aid.fields.get("stickers"))
    edge = aid.fields["size"].width if "size" in aid.fields else _EDGES[len(faces)][stickers]
    corners = len(net.sides[0].corners)
    # A sticker stays clear of a blank die's rounded edges.
    edge *= 0.88 if stickers else 1
    reach, inner = edge / 2 / sin(pi / corners), edge / 2 / tan(pi / corners)
    origin = complex(_MARGIN, _MARGIN + _CAPTION)
    if stickers:
        up = [
            cmath.rect(reach, -pi / 2 - (2 * n + (corners == 4)) * pi / corners)
            for n in range(corners)
        ]
        half = complex(max(point.real for point in up), -up[0].imag)
        step = complex(2 * half.real, half.imag + reach * cos(pi / corners))
        step += _BETWEEN_STICKERS * (1 + 1j)
        columns = len(faces) if len(faces) <= 6 else len(faces) // (2 if len(faces) < 20 else 4)
        sides = sorted(net.sides, key=lambda side: side.rank)
        places = [
            complex(n % columns * step.real, n // columns * step.imag) for n in range(len(faces))
        ]
        rings = [[origin + half + place + point for point in up] for place in places]
        size = complex(columns * step.real, ceil(len(faces) / columns) * step.imag)
        size -= _BETWEEN_STICKERS * (1 + 1j)
        names: dict[str, Any] = {"outline": " ".join(map(_path, rings)), "folds": "", "tabs": []}
    else:

        def placed(points: Iterable[complex]) -> list[complex]:
            return [origin + point * edge for point in points]

        sides, size = net.sides, net.size * edge
        rings = [placed(side.points) for side in sides]
        names = {
            "outline": _path(placed(net.outline)),
            "folds": " ".join(_path(placed(fold), closed=False) for fold in net.folds),
            "tabs": [_tab(placed(tab)) for tab in net.tabs],
            # For a table that can roll it.
            "mesh": [
                [
                    (*net.vertices[n], at.real, at.imag)
                    for n, at in zip(side.corners, ring, strict=True)
                ]
                for side, ring in zip(sides, rings, strict=True)
            ],
        }
    cells = []
    for side, ring in zip(sides, rings, strict=True):
        middle = sum(ring) / corners
        if len(faces) == 4:
            # It lands on a face, so each result is at a corner, on the three faces round it.
            marks = [
                _mark(faces[n], middle + (at - middle) * 0.43, at - middle, inner * 0.86)
                for n, at in zip(side.corners, ring, strict=True)
            ]
        else:
            ups = [(at - middle) * (cmath.rect(1, pi / 4) if corners == 4 else 1) for at in ring]
            top = min(ups, key=lambda up: (round(up.imag, 6), round(up.real, 6)))
            marks = [_mark(faces[side.rank], middle, top, inner * (1.56 if corners == 4 else 1.36))]
        plate = [middle + (at - middle) * (1 - edge * 0.055 / inner) for at in ring]
        color = marks[0]["color"] if len(marks) == 1 else ""
        cells.append({"edge": _path(ring), "plate": _path(plate), "color": color, "marks": marks})
    names |= {"faces": cells, "edge": edge, "stickers": stickers}
    return Plan(Size(max(size.real + 2 * _MARGIN, 60), size.imag + origin.imag + _MARGIN), names)


def _faces(aid: Aid, view: View) -> list[dict[str, Any]]:
    """Numbers are sorted, so that the highest lies opposite the lowest."""
    numbered = [{"name": Phrase(str(number), aid.span)} for number in range(1, 7)]
    faces = [shown(face) for face in view.get("faces") or numbered]
    if all(parse_number(face["name"]) is not None for face in faces):
        faces.sort(key=lambda face: parse_number(face["name"]) or 0)
    names = [face["name"] for face in faces]
    for face, name in zip(faces, names, strict=True):
        turned = name[::-1].translate(_UPSIDE_DOWN)
        has_twin = (
            name.isdecimal() and len(turned) == len(name) and turned != name and turned in names
        )
        is_plain_six = names == list("123456")
        face["underlined"] = has_twin or (name in ("6", "9") and not is_plain_six)
    return faces


def _mark(face: dict[str, Any], middle: complex, up: complex, size: float) -> dict[str, Any]:
    turn = round(degrees(cmath.phase(up * 1j)), 3)
    return face | {"x": middle.real, "y": middle.imag, "size": size, "turn": turn}


def _tab(points: Sequence[complex]) -> dict[str, Any]:
    middle, along = sum(points) / 4, points[-1] - points[0]
    depth = abs(((points[1] - points[0]) / along).imag * along)
    turn = (round(degrees(cmath.phase(along)), 3) + 90) % 180 - 90
    box = {"x": middle.real, "y": middle.imag, "width": abs(along) * 0.5, "height": depth}
    return box | {"edge": _path(points), "turn": turn}


def _path(points: Sequence[complex], closed: bool = True) -> str:
    return "M" + " L".join(f"{at.real:.3f} {at.imag:.3f}" for at in points) + " Z" * closed
