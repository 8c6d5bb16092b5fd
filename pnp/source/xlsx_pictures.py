"""Which of a workbook's pictures lies in which cell, or floats over it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from pnp.source.grid import Floating
from pnp.source.xlsx_package import Attributes, Elements, Package

# Drawings are measured in English Metric Units.
POINT, CHARACTER = 12_700, 66_675
_MOST_SPANNED = 200


class CellPictures:
    """Each picture is the name of its part, or empty if the workbook does not hold it."""

    def __init__(self, package: Package, parts: dict[str, str]) -> None:
        self._package = package
        self._parts = {kind.lower(): part for kind, part in parts.items()}

    @cached_property
    def by_metadata(self) -> dict[str, str]:
        """Excel's, by a cell's `vm`: it names a block, which names a rich value."""
        blocks: list[int] = []
        pictures, section, number = {}, "", 0
        values = self._rich_values()
        for tag, found in self._elements("sheetmetadata"):
            if tag in ("futureMetadata", "cellMetadata", "valueMetadata"):
                section = tag
            elif tag == "rvb":
                blocks.append(int(found["i"]))
            elif section == "valueMetadata" and tag == "bk":
                number += 1
            elif section == "valueMetadata" and tag == "rc":
                block = int(found["v"])
                if block < len(blocks) and blocks[block] in values:
                    pictures[str(number)] = values[blocks[block]]
        return pictures

    @cached_property
    def by_name(self) -> dict[str, str]:
        """WPS Office's, by the name that DISPIMG is given."""
        links = self._links("cellimage")
        return {
            _first(picture, "cNvPr").get("name", ""): _embedded(picture, links)
            for picture in _groups(self._elements("cellimage"), "pic")
        }

    def _rich_values(self) -> dict[int, str]:
        links, web_links = self._links("richvaluerel"), self._links("rdrichvaluewebimage")
        placed = _groups(self._elements("richvaluerel"), "rel")
        fetched = _groups(self._elements("rdrichvaluewebimage"), "webImageSrd")
        sources = {
            "_rvRel:LocalImageIdentifier": [links.get(rel[0][1]["id"], "") for rel in placed],
            "WebImageIdentifier": [_embedded(image, web_links) for image in fetched],
        }
        structures = [
            [found["n"] for tag, found in structure if tag == "k"]
            for structure in _groups(self._elements("rdrichvaluestructure"), "s")
        ]
        pictures = {}
        for number, value in enumerate(_groups(self._elements("rdrichvalue"), "rv")):
            figures = [found.get("", "") for tag, found in value if tag == "v"]
            for key, figure in zip(structures[int(value[0][1]["s"])], figures, strict=False):
                if key in sources:
                    pictures[number] = "".join(sources[key][int(figure) : int(figure) + 1])
        return pictures

    def _elements(self, kind: str) -> Elements:
        return self._package.elements(self._parts.get(kind, ""))

    def _links(self, kind: str) -> dict[str, str]:
        return _held(self._package, self._parts[kind]) if kind in self._parts else {}


@dataclass
class Axis:
    """The sizes of a sheet's rows or columns, counted from 0."""

    usual: float
    sizes: dict[int, float] = field(default_factory=dict)

    def middle(self, first: int, start: float, last: int, end: float) -> int:
        """The one that lies halfway between two points, each an index and an offset into it."""
        sizes = [self.sizes.get(first + step, self.usual) for step in range(_MOST_SPANNED)]
        left = (start + sum(sizes[: max(last - first, 0)]) + end) / 2
        for step, size in enumerate(sizes):
            if (left := left - size) < 0:
                return first + step
        return first


def floating(package: Package, drawing: str, rows: Axis, columns: Axis) -> Iterator[Floating]:
    links = _held(package, drawing)
    anchors = ("twoCellAnchor", "oneCellAnchor", "absoluteAnchor")
    for anchor in _groups(package.elements(drawing), *anchors):
        for picture in _groups(anchor, "pic"):
            line = _middle(anchor, rows, "row", "y") + 1
            column = _middle(anchor, columns, "col", "x")
            changes = _first(picture, "srcRect") | _first(picture, "xfrm")
            changes.pop("", None)
            is_altered = not {"0", "false"}.issuperset(changes.values())
            yield Floating(line, column, _embedded(picture, links), is_altered)


def _middle(anchor: Elements, axis: Axis, unit: str, direction: str) -> int:
    corners = [float(found[""]) for tag, found in anchor if tag in (unit, f"{unit}Off")]
    first, start = corners[:2] or (0, float(_first(anchor, "pos").get(direction, 0)))
    size = float(_first(anchor, "ext").get(f"c{direction}", 0))
    last, end = corners[2:4] or (first, start + size)
    return axis.middle(int(first), start, int(last), end)


def _held(package: Package, part: str) -> dict[str, str]:
    return {id: target for id, target in package.related(part).items() if target in package}


def _embedded(picture: Elements, links: dict[str, str]) -> str:
    blip = _first(picture, "blip")
    return links.get(blip.get("embed") or blip.get("id", ""), "")


def _first(elements: Elements, wanted: str) -> Attributes:
    return next((found for tag, found in elements if tag == wanted), {})


def _groups(elements: Elements, *openers: str) -> list[Elements]:
    """Each opening element with all that follows it, up to the next."""
    groups: list[Elements] = []
    for element in elements:
        if element[0] in openers:
            groups.append([])
        if groups:
            groups[-1].append(element)
    return groups
