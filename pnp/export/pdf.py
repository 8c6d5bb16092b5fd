"""Pages to one PDF file. The same pages always give the same bytes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import IO, Any, Literal

from pnp.export.objects import Objects, number, text_string
from pnp.export.painter import Painter
from pnp.faces import MM_PER_PT, Face

PRINT_DPI = 300
_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


def pdf_bytes(pages: Sequence[Face], **details: Any) -> bytes:
    output = BytesIO()
    write_pdf(pages, output, **details)
    return output.getvalue()


def write_pdf(
    pages: Sequence[Face],
    output: IO[bytes],
    *,
    title: str,
    language: str,
    duplex: Literal["long", "short"] | None = None,
    dpi: float = PRINT_DPI,
) -> None:
    """`dpi` is the resolution kept for pictures made of pixels."""
    objects = Objects(output)
    painter = Painter(objects, dpi)
    tree = objects.reserve()
    references = []
    for face in pages:
        width, height = face.width / MM_PER_PT, face.height / MM_PER_PT
        entries = painter.page(face, (1 / MM_PER_PT, 0, 0, -1 / MM_PER_PT, 0, height))
        references.append(objects.reserve())
        objects.define(
            references[-1],
            f"<</Type/Page/Parent {tree}/MediaBox[0 0 {number(width)} {number(height)}]{entries}>>",
        )
    painter.finish()
    objects.define(tree, f"<</Type/Pages/Count {len(pages)}/Kids[{' '.join(references)}]>>")
    catalog = (
        f"/Type/Catalog/Pages {tree}/Lang<{language.encode('ascii', 'ignore').hex()}>"
        f"/ViewerPreferences<</DisplayDocTitle true/PrintScaling/None/Duplex/{_DUPLEX[duplex]}>>"
    )
    if any(face.bookmarks for face in pages):
        catalog += f"/Outlines {_outline(pages, references, objects)}/PageMode/UseOutlines"
    info = f"<</Title{text_string(title)}/Creator(pnp)/Producer(ReportLab)>>"
    objects.finish(objects.add(f"<<{catalog}>>"), objects.add(info))


@dataclass
class _Heading:
    reference: str
    entries: str
    level: float
    children: list["_Heading"] = field(default_factory=list)


def _outline(pages: Sequence[Face], references: list[str], objects: Objects) -> str:
    root = _Heading(objects.reserve(), "/Type/Outlines", float("-inf"))
    trail = [root]
    for face, page in zip(pages, references, strict=True):
        for title, level, y in face.bookmarks:
            while trail[-1].level >= level:
                trail.pop()
            top = number((face.height - y) / MM_PER_PT)
            entries = f"/Title{text_string(title)}/Dest[{page}/XYZ 0 {top} null]"
            heading = _Heading(objects.reserve(), f"{entries}/Parent {trail[-1].reference}", level)
            trail[-1].children.append(heading)
            trail.append(heading)
    _define_heading(root, objects)
    return root.reference


def _define_heading(heading: _Heading, objects: Objects) -> int:
    """Returns the number of headings below this one."""
    children = heading.children
    count = len(children)
    for index, child in enumerate(children):
        if index:
            child.entries += f"/Prev {children[index - 1].reference}"
        if child is not children[-1]:
            child.entries += f"/Next {children[index + 1].reference}"
        count += _define_heading(child, objects)
    if children:
        first, last = children[0].reference, children[-1].reference
        heading.entries += f"/First {first}/Last {last}/Count {count}"
    objects.define(heading.reference, f"<<{heading.entries}>>")
    return count
