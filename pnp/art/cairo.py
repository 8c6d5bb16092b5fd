"""A prepared SVG to a PDF form, by way of CairoSVG's one-page PDF."""

import re
from io import BytesIO
from typing import Any

from pnp.art.content import GRID, Tree, sized, unit_form
from pnp.art.svg_document import Document

_PATH_STEP = re.compile(r"(?:-?[\d.]+ )+(?:[mlc]|re)\b")
_LEFT_OUT = frozenset({"/Filter", "/Length", "/FormType", "/ProcSet"})


def to_form(document: Document, grid: int = GRID) -> Tree | None:
    """None if Cairo cannot keep it vector. Points snap to `grid` steps along the longer side."""
    import cairosvg
    from pypdf import PdfReader

    class Surface(cairosvg.surface.PDFSurface):  # type: ignore[misc]
        def draw(self, node: Any) -> None:
            # CairoSVG asks for arcs 10,000 times finer than Cairo's default, which is finer than
            # the grid already. That would cost a quarter of the time and a tenth of the size.
            self.context.set_tolerance = lambda tolerance: None
            # It never sets a pen back to the default, so a group's would stay on.
            self.context.set_line_cap(0)
            self.context.set_line_join(0)
            self.context.set_dash([])
            super().draw(node)

    scale = grid / max(document.width, document.height)
    width, height = (max(1, round(side * scale)) for side in (document.width, document.height))
    try:
        # At 96 dpi a pixel is three quarters of a point.
        svg = sized(document.text, width / 0.75, height / 0.75).encode("utf-8")
        page = PdfReader(BytesIO(Surface.convert(bytestring=svg))).pages[0]
        operators = _tree(page["/Contents"])["stream"]
        return unit_form(width, height, _tree(page["/Resources"]), operators)
    except Exception:  # CairoSVG has no exception of its own; resvg gets the next try
        return None


def _tree(value: Any, snap: bool = True) -> Any:
    """A pattern's tile has small units of its own, so its points are not snapped."""
    from pypdf import generic

    value = value.get_object()
    if isinstance(value, dict):
        if value.get("/Subtype") == "/Image":
            raise ValueError("Cairo fell back on pixels")
        snap = snap and "/PatternType" not in value
        tree = {str(key): _tree(part, snap) for key, part in value.items() if key not in _LEFT_OUT}
        if isinstance(value, generic.StreamObject):
            operators = " ".join(value.get_data().decode("ascii").split())
            tree["stream"] = _PATH_STEP.sub(_snapped, operators) if snap else operators
        return tree
    if isinstance(value, list):
        return [_tree(part, snap) for part in value]
    if isinstance(value, generic.BooleanObject):
        return bool(value.value)
    if isinstance(value, generic.NameObject):
        return str(value)
    return int(value) if value == int(value) else float(value)


def _snapped(step: re.Match[str]) -> str:
    *numbers, operator = step[0].split()
    values = [float(number) for number in numbers]
    if operator == "re":
        x, y, width, height = values
        values = [x, y, round(x + width) - round(x), round(y + height) - round(y)]
    return " ".join([*(str(round(value)) for value in values), operator])
