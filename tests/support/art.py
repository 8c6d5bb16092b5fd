"""Print one picture from a folder of test files, and look at the result."""

from io import BytesIO
from pathlib import Path

from PIL import Image as Pillow
from support.pdf import Pdf

from pnp.art import Gallery
from pnp.export.pdf import pdf_bytes
from pnp.faces import Box, Face, Image, Picture
from pnp.source.folder import Folder


def svg(body: str, attributes: str = 'viewBox="0 0 100 100"') -> str:
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {attributes}>{body}</svg>"


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def halves(mode, left, right):
    image = Pillow.new(mode, (64, 32), right)
    image.paste(Pillow.new(mode, (32, 32), left))
    return image


def picture_of(folder: Path, content: str | bytes, name: str = "a.svg", **options) -> Picture:
    file = folder / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    return Gallery(Folder(folder)).picture(name, None, **options)


def printed(picture: Picture, *below) -> Pdf:
    """The picture stretched over a page of one square inch."""
    face = Face(25.4, 25.4, (*below, Image(picture, Box(0, 0, 25.4, 25.4))))
    return Pdf(pdf_bytes([face], title="", language="en"))


def seen(picture: Picture, *below) -> Pillow.Image:
    """The picture as printed, in 100 by 100 pixels."""
    return printed(picture, *below).pages[0].image(200).resize((100, 100), Pillow.Resampling.BOX)
