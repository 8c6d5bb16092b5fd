"""A PNG or JPEG file to a picture: upright, in sRGB, and no finer than it is printed."""

import json
import warnings
from dataclasses import dataclass
from io import BytesIO
from typing import TYPE_CHECKING

from pnp import cache
from pnp.art import pixels
from pnp.art.content import Tree
from pnp.art.origin import Origin
from pnp.faces import Ink, Picture
from pnp.source.limits import MAX_PIXELS

if TYPE_CHECKING:
    from PIL.Image import Image

# Pillow's other readers are little used, and one of them runs an outside program.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
# Resampling blurs, so a picture is left alone until it is this much finer than needed.
_SLACK = 1.2


def open_bitmap(data: bytes, origin: Origin, ink: Ink) -> Picture:
    key = cache.key(data)
    measured = cache.cached(
        cache.key("size", key, _converter()),
        lambda: json.dumps(_decode(data, origin).size).encode("ascii"),
    )
    width, height = json.loads(measured)
    return Picture(f"{key} {ink}", width, height, _Bitmap(key, data, (width, height), origin, ink))


def pixel_count(data: bytes, origin: Origin) -> int:
    image = _open(data, origin)
    return image.width * image.height


def as_png(data: bytes, origin: Origin) -> bytes:
    def convert() -> bytes:
        file = BytesIO()
        _decode(data, origin).save(file, "PNG", compress_level=1, icc_profile=None)
        return file.getvalue()

    return cache.cached(cache.key("png", data, _converter()), convert)


@dataclass(frozen=True)
class _Bitmap:
    key: str
    data: bytes
    size: tuple[int, int]
    origin: Origin
    ink: Ink
    opacity: float = 1.0

    def image(self, width: int, height: int) -> Tree:
        scale = max(width / self.size[0], height / self.size[1])
        key = cache.key("image", self.key, _converter(), f"{scale!r} {self.ink}")
        return dict(json.loads(cache.cached(key, lambda: self._sample(scale))))

    def _sample(self, scale: float) -> bytes:
        from PIL.Image import Resampling

        image = _decode(self.data, self.origin)
        is_jpeg = self.data.startswith(b"\xff\xd8")
        if scale * _SLACK < 1:
            width, height = (max(1, round(side * scale)) for side in self.size)
            image = image.resize((width, height), Resampling.LANCZOS, reducing_gap=3)
        elif is_jpeg and self.ink == "full" and _is_plain(_open(self.data, self.origin)):
            return pixels.encode_jpeg_as_is(image, self.data)
        inked = pixels.in_ink(image, self.ink, line=2 / max(1, scale))
        return pixels.encode(inked, photograph=is_jpeg)


def _converter() -> str:
    return cache.stamp("pnp.art", "PIL")


def _open(data: bytes, origin: Origin) -> "Image":
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise origin.too_large(MAX_PIXELS, "pixels") from None
    except Exception:  # Pillow's readers raise many kinds
        raise origin.damaged(
            "it is not an SVG, PNG or JPEG file" if data else "it is empty"
        ) from None
    if image.width * image.height > MAX_PIXELS:
        raise origin.too_large(MAX_PIXELS, "pixels")
    return image


def _is_plain(image: "Image") -> bool:
    """Whether a PDF viewer would show this JPEG's own bytes as they are meant."""
    with warnings.catch_warnings(action="ignore"):
        upright = image.getexif().get(0x0112, 1) == 1
    return upright and image.mode in ("L", "RGB") and not image.info.get("icc_profile")


def _decode(data: bytes, origin: Origin) -> "Image":
    """Upright sRGB pixels in mode L, RGB or RGBA."""
    from PIL import ImageOps

    image = _open(data, origin)
    try:
        with warnings.catch_warnings(action="ignore"):
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
            return _in_srgb(image)
    except Exception as problem:
        raise origin.damaged(f"it is damaged ({problem})") from None


def _in_srgb(image: "Image") -> "Image":
    profile = image.info.get("icc_profile")
    alpha = None
    if image.mode.startswith("I"):
        deep = image.convert("I")
        if (hole := image.info.get("transparency")) is not None:
            alpha = deep.point([0 if level == hole else 255 for level in range(2**16)], "L")
        image = deep.point([level >> 8 for level in range(2**16)], "L")
    elif image.has_transparency_data:
        image = image.convert("LA" if image.mode in ("1", "L", "LA") else "RGBA")
        alpha = image.getchannel("A")
    mode = {"1": "L", "L": "L", "LA": "L", "CMYK": "CMYK"}.get(image.mode, "RGB")
    image.info.pop("transparency", None)
    if image.mode != mode:
        image = image.convert(mode)
    if profile:
        image = _through_profile(image, profile)
    if image.mode == "CMYK":
        image = image.convert("RGB")
    if alpha is not None and alpha.getextrema() != (255, 255):
        image = image.convert("RGB")
        image.putalpha(alpha)
    return image


def _through_profile(image: "Image", profile: bytes) -> "Image":
    from PIL import ImageCms

    try:
        srgb = ImageCms.createProfile("sRGB")
        source = ImageCms.ImageCmsProfile(BytesIO(profile))
        return ImageCms.profileToProfile(image, source, srgb, outputMode="RGB") or image
    except (ImageCms.PyCMSError, OSError):
        return image  # viewers also ignore a profile that is damaged or for another mode
