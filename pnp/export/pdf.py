"""Pages to one PDF file. The same pages always give the same bytes."""

from collections.abc import Sequence
from io import BytesIO
from itertools import accumulate, pairwise
from typing import IO, Any, Literal

from pnp.export.objects import Objects, number, text_string
from pnp.export.painter import Painter, placed_once
from pnp.export.reportlab_file import Draft, Index, ending, header
from pnp.faces import MM_PER_PT, Face

PRINT_DPI = 300
_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


def pdf_bytes(pages: Sequence[Face], **details: Any) -> bytes:
    output = BytesIO()
    write_pdf(pages, output, **details)
    return output.getvalue()


def write_pdf(pages: Sequence[Face], output: IO[bytes], **details: Any) -> None:
    output.write(header())
    output.write(ending(_write_objects(pages, output, **details)))


def draft_pdf(pages: Sequence[Face], **details: Any) -> Draft:
    index = _write_objects(pages, output := BytesIO(), **details)
    return Draft(output.getvalue(), index)


def _write_objects(
    pages: Sequence[Face],
    output: IO[bytes],
    *,
    title: str,
    language: str,
    duplex: Literal["long", "short", False] | None = None,
    dpi: float = PRINT_DPI,
) -> Index:
    """`dpi` is the resolution kept for pictures made of pixels. With `duplex` False, the file
    does not speak of sides at all."""
    objects = Objects(output)
    painter = Painter(objects, dpi, placed_once(pages))
    tree = objects.reserve()
    references = []
    for face in pages:
        width, height = face.width / MM_PER_PT, face.height / MM_PER_PT
        entries = painter.page(face, (1 / MM_PER_PT, 0, 0, -1 / MM_PER_PT, 0, height))
        for name, (x, y, across, down) in zip(
            ("TrimBox", "BleedBox"), face.trim or (), strict=False
        ):
            corners = (x, face.height - y - down, x + across, face.height - y)
            entries += f"/{name}[{' '.join(number(mm / MM_PER_PT) for mm in corners)}]"
        references.append(objects.reserve())
        objects.define(
            references[-1],
            f"<</Type/Page/Parent {tree}/MediaBox[0 0 {number(width)} {number(height)}]{entries}>>",
        )
    painter.finish()
    objects.define(tree, f"<</Type/Pages/Count {len(pages)}/Kids[{' '.join(references)}]>>")
    sides = "" if duplex is False else f"/Duplex/{_DUPLEX[duplex]}"
    catalog = (
        f"/Type/Catalog/Pages {tree}/Lang<{language.encode('ascii', 'ignore').hex()}>"
        f"/ViewerPreferences<</DisplayDocTitle true/PrintScaling/None{sides}>>"
    )
    if any(face.bookmarks for face in pages):
        catalog += f"/Outlines {_outline(pages, references, objects)}/PageMode/UseOutlines"
    info = f"<</Title{text_string(title)}/Creator(pnp)/Producer(ReportLab)>>"
    return objects.index(objects.add(f"<<{catalog}>>"), objects.add(info))


def _outline(pages: Sequence[Face], references: list[str], objects: Objects) -> str:
    root, headings = objects.reserve(), []
    for face, page in zip(pages, references, strict=True):
        for title, level, y in face.bookmarks:
            top = number((face.height - y) / MM_PER_PT)
            entries = f"/Title{text_string(title)}/Dest[{page}/XYZ 0 {top} null]"
            headings.append((level, objects.reserve(), entries))
    objects.define(root, f"<</Type/Outlines{_below(root, headings, objects)}>>")
    return root


def _below(parent: str, headings: list[tuple[int, str, str]], objects: Objects) -> str:
    """Defines all the headings below one, and gives its entries that lead to them."""
    levels, references = [level for level, _, _ in headings], [own for _, own, _ in headings]
    children = [at for at, least in enumerate(accumulate(levels, min)) if levels[at] == least]
    previous = ""
    for at, end in pairwise([*children, len(headings)]):
        _, own, entries = headings[at]
        following = f"/Next {references[end]}" if end < len(headings) else ""
        inner = _below(own, headings[at + 1 : end], objects)
        objects.define(own, f"<<{entries}/Parent {parent}{previous}{following}{inner}>>")
        previous = f"/Prev {own}"
    return f"/First {references[0]}/Last {own}/Count {len(headings)}" if headings else ""
