"""A file of pixels, read with Pillow: upright, in sRGB, and no finer than it is printed."""

import json
import re
import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from math import ceil

from PIL import Image, ImageOps

from pnp import cache
from pnp.art import finished, pixels, srgb
from pnp.art.content import Tree
from pnp.art.origin import Origin
from pnp.faces import Ink
from pnp.source.limits import MAX_PIXELS

# Pillow's other readers are little used, and one of them runs an outside program.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
# Resampling blurs, so a picture is left alone until it is this much finer than needed.
_SLACK = 1.2
# A quick, rough reduction stops at this many times the size wanted.
_ROUGH = 3
_ORIENTATION = 0x0112
_PNG_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
# So many packed bytes are unpacked at a time.
_BITE = 2**15
# HEIC and AVIF share a container. Its first colour box numbers the primaries and the curve.
_COLOR_BOX = re.compile(rb"colr(?:nclx\0(.)\0(.)|prof|rICC)", re.DOTALL)
_HDR_CURVES = (16, 18)


def sample(
    data: bytes, origin: Origin, size: tuple[int, int], scale: float, ink: Ink, *, whole: bool
) -> bytes:
    """`whole` is for the picture of a finished card."""
    image = _decode(data, origin, scale * _ROUGH)
    image = finished.opaque(image) if whole else image
    if scale * _SLACK < 1:
        width, height = (max(1, round(side * scale)) for side in size)
        image = image.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=_ROUGH)
    elif ink == "full" and _is_plain(data, origin):
        return pixels.encode_as_is(image, data)
    inked = pixels.in_ink(image, ink, line=2 / max(1, scale))
    return pixels.encode(inked, photograph=data.startswith(b"\xff\xd8") or _is_heif(data))


def whole_jpeg(data: bytes, origin: Origin) -> Tree:
    image = opened(data, origin)
    with _reading(origin):
        return finished.whole_jpeg(image, data, _orientation(image))


def as_png(data: bytes, origin: Origin) -> bytes:
    def convert() -> bytes:
        file = BytesIO()
        _decode(data, origin).save(file, "PNG", compress_level=1, icc_profile=None)
        return file.getvalue()

    return cache.cached(cache.key("png", data, cache.stamp("pnp.art")), convert)


def _is_heif(data: bytes) -> bool:
    return data[4:8] == b"ftyp"


def _color_numbers(data: bytes) -> tuple[int, int]:
    box = _COLOR_BOX.search(data, 0, 2**16) if _is_heif(data) else None
    return (ord(box[1]), ord(box[2])) if box and box[1] else (0, 0)


def opened(data: bytes, origin: Origin) -> Image.Image:
    formats: tuple[str, ...] = _FORMATS
    if _is_heif(data):
        from pi_heif import register_heif_opener

        register_heif_opener()
        formats = ("AVIF", "HEIF")
    # Pillow refuses more than twice this figure, which by default is less than a phone takes.
    if Image.MAX_IMAGE_PIXELS:
        Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MAX_PIXELS // 2)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=formats)
    except Image.DecompressionBombError:
        raise origin.too_large(MAX_PIXELS, "pixels") from None
    except Exception:  # Pillow's readers raise many kinds
        is_known = _is_heif(data) or data.startswith((b"II*\0", b"MM\0*"))
        raise origin.damaged("variety" if is_known else "format" if data else "empty") from None
    if image.width * image.height > MAX_PIXELS:
        raise origin.too_large(MAX_PIXELS, "pixels")
    return image


def _is_plain(data: bytes, origin: Origin) -> bool:
    """Whether a PDF viewer would show this file's own bytes as they are meant."""
    image = opened(data, origin)
    if image.mode not in ("L", "RGB") or image.info.keys() & {"icc_profile", "transparency"}:
        return False
    # A PNG must have 8 bits and no interlacing, and be worth its size.
    packed = len(data) < image.width * image.height * len(image.mode)
    usual_png = packed and _is_sound_png(data) and (data[24], data[28]) == (8, 0)
    with _reading(origin):
        return (usual_png or data.startswith(b"\xff\xd8")) and _orientation(image) == 1


def _is_sound_png(data: bytes) -> bool:
    """Whether every checksum holds, and nothing after the pixels says how to show them."""
    if not data.startswith(b"\x89PNG"):
        return False
    begun = False
    for kind, body, checksum in pixels.png_chunks(data):
        begun = begun or kind == b"IDAT"
        harmless = kind in (b"IDAT", b"IEND", b"tIME") or bytes(body[:5]) == b"date:"
        if checksum != zlib.crc32(body, zlib.crc32(kind)) or (begun and not harmless):
            return False
        if kind == b"IEND":
            return begun
    return False


def _inflate(png: bytes) -> None:
    """A PNG's checksums can hold round pixels that were broken or cut short before it was saved."""
    width, height, depth, kind = struct.unpack_from(">IIBB", png, 16)
    missing = height * (1 + ceil(width * depth * _PNG_CHANNELS[kind] / 8))
    stream = zlib.decompressobj()
    for name, body, _ in pixels.png_chunks(png):
        for at in range(0, len(body) if name == b"IDAT" else 0, _BITE):
            missing -= len(stream.decompress(body[at : at + _BITE]))
            if missing <= 0:
                return
    raise EOFError("the pixels end early")


def _orientation(image: Image.Image) -> object:
    """Of what has been read so far: a PNG's own `getexif` would decode its pixels."""
    return Image.Image.getexif(image).get(_ORIENTATION, 1)


@contextmanager
def _reading(origin: Origin) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Exception as problem:
        raise origin.damaged("pixels", problem) from None


def measure(data: bytes, origin: Origin) -> bytes:
    """Finds damage before anything is printed: by unpacking, or else by reading every pixel."""
    image = opened(data, origin)
    with _reading(origin):
        width, height = image.size
        if image.format == "PNG":
            _inflate(data)
        if not _is_sound_png(data):
            _load(image, 1 / 8)
        # The readers that turn a picture themselves have dropped the tag by now.
        if _orientation(image) in (5, 6, 7, 8):
            width, height = height, width
        dpi = float(image.info.get("dpi", (0,))[0])
        facts = [width, height, dpi if 0 < dpi < 10_000 else 0, srgb.is_bare_cmyk(image)]
    return json.dumps([*facts, _color_numbers(data)[1] in _HDR_CURVES]).encode("ascii")


def _decode(data: bytes, origin: Origin, scale: float = 1) -> Image.Image:
    """Upright sRGB pixels in mode L, RGB or RGBA, at no less than `scale` of their size."""
    image = opened(data, origin)
    with _reading(origin):
        _load(image, scale)
        profile = image.info.get("icc_profile") or srgb.profile_for(_color_numbers(data)[0])
        ImageOps.exif_transpose(image, in_place=True)
        return srgb.in_srgb(image, profile)


def _load(image: Image.Image, scale: float) -> None:
    """A JPEG can be read at a fraction of its size, in a fraction of the memory."""
    if scale < 1 and image.format in ("JPEG", "MPO"):
        image.draft(None, (ceil(image.width * scale), ceil(image.height * scale)))
    image.load()
