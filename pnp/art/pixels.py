"""Pillow images to PDF images, in any ink."""

import pickle
import zlib
from collections.abc import Iterator
from io import BytesIO

from PIL import Image, ImageChops, ImageFilter

from pnp.art.content import Tree
from pnp.art.ink import CHROMA_KEPT, GREY_KEPT, MONO_KEPT
from pnp.faces import Ink

_JPEG_QUALITY = 92
# An image that packs to less than this share of its bytes is flat art.
_FLAT = 0.25
# Differences below the threshold are grain or shading, not an edge.
_EDGE_THRESHOLD = 10
_EDGE_GAIN = 5
_LINE_THRESHOLD = 30
_DARK = 120


def in_ink(image: Image.Image, ink: Ink, *, line: float, lightened: bool = True) -> Image.Image:
    """Areas turn pale and their edges dark. `line` is an edge's width in pixels."""
    if ink == "full" or (ink == "low" and not lightened):
        return image
    alpha = image.getchannel("A") if image.mode == "RGBA" else None
    colors = image.convert("RGB")
    result = colors.convert("L") if ink == "mono" else colors
    if lightened:
        on_paper = colors
        if alpha is not None:
            on_paper = Image.composite(colors, Image.new("RGB", image.size, "white"), alpha)
        darker = ImageChops.subtract(on_paper.filter(ImageFilter.BoxBlur(line)), on_paper)
        edges = _lightest(darker).point(lambda step: (step - _EDGE_THRESHOLD) * _EDGE_GAIN)
        # Ink lines and lettering are wider than an edge, and would otherwise turn hollow.
        lightness = on_paper.convert("L")
        near_light = ImageChops.subtract(lightness.filter(ImageFilter.BoxBlur(8 * line)), lightness)
        dark = _lightest(on_paper).point(lambda level: (_DARK - level) * 8)
        lines = ImageChops.darker(dark, near_light.point(lambda step: (step - _LINE_THRESHOLD) * 8))
        edges = ImageChops.lighter(edges, lines)
        result = Image.composite(result.point(lambda level: level // 2), _pale(result), edges)
    if alpha is not None:
        result.putalpha(alpha)
    return result


def _lightest(image: Image.Image) -> Image.Image:
    red, green, blue = image.split()
    return ImageChops.lighter(red, ImageChops.lighter(green, blue))


def _pale(image: Image.Image) -> Image.Image:
    """`ink.pale` for every pixel."""
    if image.mode == "L":
        return image.point(lambda level: 255 - (255 - level) * MONO_KEPT)
    lightest = _lightest(image).convert("RGB")
    chroma = ImageChops.subtract(lightest, image, scale=1 / CHROMA_KEPT)
    return ImageChops.subtract(lightest.point(lambda v: 255 - (255 - v) * GREY_KEPT), chroma)


def encode(image: Image.Image, *, photograph: bool) -> bytes:
    """The image's tree, pickled. Only a photograph is stored with loss."""
    colors = image.convert(image.mode.removesuffix("A"))
    if photograph:
        file = BytesIO()
        colors.save(file, "JPEG", quality=_JPEG_QUALITY, subsampling=0, comment=b"")
        tree = _tree(colors, file.getvalue(), "/DCTDecode")
    else:
        tree = _lossless(colors)
    if image.mode.endswith("A") and (alpha := image.getchannel("A")).getextrema() != (255, 255):
        tree["/SMask"] = _lossless(alpha)
    return pickle.dumps(tree)


def encode_as_is(image: Image.Image, file: bytes) -> bytes:
    """`file` is the PNG or JPEG that the image was read from."""
    if file.startswith(b"\x89PNG"):
        return pickle.dumps(_png_tree(image, file))
    return pickle.dumps(jpeg_tree(image, file))


def jpeg_tree(image: Image.Image, file: bytes) -> Tree:
    return _tree(image, _without_metadata(file), "/DCTDecode")


def png_chunks(png: bytes) -> Iterator[tuple[bytes, memoryview, int]]:
    """Each one's kind, body and stated checksum."""
    view, at = memoryview(png), 8
    while at < len(png):
        end = at + 8 + int.from_bytes(png[at : at + 4])
        yield png[at + 4 : at + 8], view[at + 8 : end], int.from_bytes(png[end : end + 4])
        at = end + 4


def _without_metadata(jpeg: bytes) -> bytes:
    """EXIF, XMP and IPTC can say where a photograph was taken, and kits get passed on."""
    kept, at = [jpeg[:2]], 2
    while jpeg[at : at + 1] == b"\xff" and jpeg[at + 1 : at + 2] >= b"\xe0" and jpeg[at + 1] < 255:
        end = at + 2 + int.from_bytes(jpeg[at + 2 : at + 4], "big")
        if jpeg[at + 1] in (0xE0, 0xEE):  # these two say how the colours are stored
            kept.append(jpeg[at:end])
        at = end
    return b"".join([*kept, jpeg[at:]])


def _lossless(image: Image.Image) -> Tree:
    """Searching for repeats pays only in flat art: in grain it takes five times as long."""
    file = BytesIO()
    image.save(file, "PNG", compress_type=zlib.Z_RLE)
    if file.tell() < _FLAT * image.width * image.height * len(image.mode):
        file = BytesIO()
        image.save(file, "PNG")
    return _png_tree(image, file.getvalue())


def _png_tree(image: Image.Image, png: bytes) -> Tree:
    """PDF reads a PNG's filtered rows as they are."""
    rows = b"".join(body for kind, body, _ in png_chunks(png) if kind == b"IDAT")
    layout = {"/Predictor": 15, "/Colors": len(image.mode), "/Columns": image.width}
    return _tree(image, rows, "/FlateDecode") | {"/DecodeParms": layout}


def _tree(image: Image.Image, data: bytes, codec: str) -> Tree:
    return {
        "/Subtype": "/Image",
        "/Width": image.width,
        "/Height": image.height,
        "/ColorSpace": "/DeviceGray" if image.mode == "L" else "/DeviceRGB",
        "/BitsPerComponent": 8,
        "/Filter": codec,
        "encoded": data,
    }
