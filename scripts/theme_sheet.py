"""Pictures of a theme on every kind of piece, for whoever designs one.

python scripts/theme_sheet.py THEME FOLDER [--only SHEET...] [--game PATH] [--pixels N]
"""

import argparse
import sys
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pypdfium2

import pnp
from pnp.building.orders import Request, orders_for
from pnp.building.planning import plan
from pnp.documents.contents import KitLayout
from pnp.documents.kit_files import documents_of
from pnp.export.pdf import write_pdf
from pnp.faces import Box, Color, Face, Group, Placed, Shape, rectangle, translation
from pnp.options import PrintOptions

SAMPLER = Path(__file__).with_name("theme_sampler")
CARDS, LARGE = ("card", "card back"), ("board", "mat", "pad", "page", "box")
SHEETS = ("cards", "chinese", "small", "large", "low", "mono")
_GAP = 4


class Specimen(NamedTuple):
    # A kind of piece, with " back" for its back; or "page" or "box".
    kind: str
    id: str
    face: Face


def specimens(
    theme: str, game: Path, language: str = "", ink: str = "full", with_box: bool = True
) -> tuple[list[Specimen], list[pnp.Diagnostic]]:
    """Each distinct face of a kit, and what there is to say about it."""
    loaded = pnp.load(game, theme=theme)
    (order,) = orders_for(loaded, [], [language or loaded.language], None)
    request = Request.of(PrintOptions(ink=ink, box=True))
    kit, layouts, report = order.kit(), KitLayout(loaded, ink), []
    full = layouts.contents(kit, request.setup, report)
    found = []
    for item in full.printed:
        found.append(Specimen(item.piece.kind, item.piece.id, item.front))
        found.append(Specimen(f"{item.piece.kind} back", item.piece.id, item.back))
    found += [Specimen("page", str(number), page) for number, page in enumerate(full.rules, 1)]
    if with_box and (job := plan(layouts, order, kit, full, request, report)):
        found += [Specimen("box", "box", d.pages[0]) for d in documents_of(job) if d.id == "box"]
    return list({each.face: each for each in found if each.face}.values()), report + kit.report


def pdf_of(faces: Iterable[Face]) -> bytes:
    file = BytesIO()
    write_pdf(list(faces), file, title="", language="en")
    return file.getvalue()


def contact_sheet(faces: Iterable[Face], width: float) -> Face:
    items, x, y, tallest = [], _GAP, _GAP, 0
    for face in faces:
        if x + face.width > width and x > _GAP:
            x, y, tallest = _GAP, y + tallest + _GAP, 0
        cut = face.outline or rectangle(Box(0, 0, face.width, face.height))
        items.append(Group((Shape(cut, Color(1, 1, 1)), Placed(face)), translation(x, y), cut))
        x, tallest = x + face.width + _GAP, max(tallest, face.height)
    table = Box(0, 0, width, y + tallest + _GAP)
    return Face(*table[2:], (Shape(rectangle(table), Color(0.6, 0.6, 0.6)), *items))


def sheet(name: str, theme: str, game: Path | None) -> Face:
    kits = [(game or SAMPLER / "pieces", "", name if name in ("low", "mono") else "full")]
    if name == "chinese":
        kits = [(SAMPLER / "chinese", tag, "full") for tag in ("zh-TW", "zh-CN", "zh-TW+en")]
    found = []
    for kit in kits:
        more, report = specimens(theme, *kit, with_box=name == "large")
        found += more
        for problem in report:
            print(problem, file=sys.stderr)
    if name == "small":
        return contact_sheet((s.face for s in found if s.kind not in CARDS + LARGE), 300)
    if name == "large":
        return contact_sheet((s.face for s in found if s.kind in LARGE), 900)
    cards = [each.face for each in found if each.kind in CARDS][:24]
    others = [each.face for each in found if each.kind not in CARDS + LARGE and name != "cards"]
    return contact_sheet(cards + others, 275 if name == "chinese" else 410)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("theme")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=SHEETS, default=SHEETS)
    parser.add_argument("--game", type=Path, help="A game or spreadsheet, in the sampler's place.")
    parser.add_argument("--pixels", type=int, default=1800, help="The width of each picture.")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in options.only:
        page = pypdfium2.PdfDocument(pdf_of([sheet(name, options.theme, options.game)]))[0]
        file = options.folder / f"{options.theme}-{name}.png"
        page.render(scale=options.pixels / page.get_width()).to_pil().save(file)
        print(file)


if __name__ == "__main__":
    main()
