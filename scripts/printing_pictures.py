"""Redraws the pictures of docs/printing.md from real kits."""

from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageOps

import pnp
from pnp.building.orders import Order, Request
from pnp.building.rendering import render
from pnp.documents.calibration import calibration_pdf
from pnp.documents.contents import KitLayout
from pnp.impose.setup import PrintSetup
from pnp.options import PrintOptions

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
DESK = "#e4e7eb"
GAP = 12


def page(data: bytes, index: int = 0, per_mm: float = 1.1) -> Image.Image:
    """Drawn large and reduced, so that hairlines stay faint instead of vanishing."""
    with pypdfium2.PdfDocument(data) as document:
        return document[index].render(3 * per_mm * 25.4 / 72).to_pil().convert("RGB").reduce(3)


def files(game: str, ink: str = "full", only: tuple[str, ...] = (), **settings) -> dict[str, bytes]:
    loaded = pnp.load(game)
    options = Request.of(PrintOptions(**settings, ink=ink, only=only, box=not only))
    rendered = render(KitLayout(loaded, ink), Order(loaded, loaded.players[-1], "en"), options)
    if not rendered.files:
        raise pnp.PnpError(*rendered.diagnostics)
    return rendered.files


def save(name: str, pictures: list[Image.Image]) -> None:
    width = sum(picture.width + GAP for picture in pictures) + GAP
    row = Image.new("RGB", (width, max(picture.height for picture in pictures) + 2 * GAP), DESK)
    x = GAP
    for picture in pictures:
        row.paste(picture, (x, GAP))
        x += picture.width + GAP
    row.quantize(256, Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)


def one_card(ink: str) -> Image.Image:
    sheet = files("sitting-ducks", ink, ("actions/shoot:1",))["cards.pdf"]
    return page(sheet, per_mm=3).crop((15, 30, 235, 326))


def against_the_light() -> Image.Image:
    """A printer that puts the back 1.5 mm to the left, with the back showing through."""
    sheet = calibration_pdf(PrintSetup(offset=(-1.5, 0, 0)))
    front, back = (page(sheet, index, per_mm=7) for index in (0, 1))
    through = ImageOps.mirror(back).point(lambda value: 110 + value * 145 // 255)
    return ImageChops.multiply(front, through).crop((520, 160, 1240, 320))


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    ducks = [
        files("sitting-ducks", only=("ducks",), **settings)["cards.pdf"]
        for settings in ({}, {"bleed": 3}, {"layout": "fold"})
    ]
    save("layouts", [page(ducks[0]), page(ducks[0], 1), page(ducks[1]), page(ducks[2])])
    clash = files("dandadan-clash")
    save("pieces", [page(clash[f"{name}.pdf"]) for name in ("tokens", "board", "booklet", "box")])
    save("inks", [one_card(ink) for ink in ("full", "low", "mono")])
    save("calibration", [against_the_light()])


if __name__ == "__main__":
    main()
