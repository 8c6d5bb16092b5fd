"""Pixels of any depth and colour space to 8-bit sRGB."""

import struct
from io import BytesIO

from PIL import Image, ImageCms, ImageMath

from pnp.art.pdfium import render_page

# HEIC and AVIF may name their primaries by a number from ITU-T H.273 instead of holding a profile.
# Each row is the XYZ of red, green and blue under D50: BT.2020, then Display P3.
_PRIMARIES = {
    9: ((0.6735, 0.2790, -0.0019), (0.1657, 0.6753, 0.0300), (0.1250, 0.0456, 0.7968)),
    12: ((0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841)),
}
_TIFF_BITS, _TIFF_PHOTOMETRIC, _WHITE_IS_ZERO = 258, 262, 0
_CMYK_PAGE = b"""%%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 1 1]/Contents 4 0 R
/Resources<</XObject<</X 5 0 R>>>>>> endobj
4 0 obj <</Length 5>> stream
/X Do
endstream endobj
5 0 obj <</Subtype/Image/Width %d/Height %d/ColorSpace/DeviceCMYK/BitsPerComponent 8/Length %d>>
stream
%b
endstream endobj
trailer <</Root 1 0 R>>
"""
_ROWS_AT_ONCE = 512


def in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """The image in mode L, RGB or RGBA."""
    alpha = None
    if image.mode.startswith(("I", "F")):
        if (hole := image.info.get("transparency")) is not None:
            levels = [0 if level == hole else 255 for level in range(2**16)]
            alpha = image.convert("I").point(levels, "L")
        image = _eight_bit_grey(image)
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
        image = _as_press_inks(image)
    if alpha is not None and alpha.getextrema() != (255, 255):
        image = image.convert("RGB")
        image.putalpha(alpha)
    return image


def is_bare_cmyk(image: Image.Image) -> bool:
    """Whether the image is CMYK and has no profile that says which inks are meant."""
    if image.mode != "CMYK":
        return False
    corner = image.crop((0, 0, 1, 1))
    return _through_profile(corner, image.info.get("icc_profile") or b"").mode == "CMYK"


def profile_for(primaries: int) -> bytes | None:
    """sRGB's profile with other primaries; None for those that are sRGB's, or near them."""
    if primaries not in _PRIMARIES:
        return None
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    for tag, color in zip((b"rXYZ", b"gXYZ", b"bXYZ"), _PRIMARIES[primaries], strict=True):
        (start,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, start + 8, *(round(part * 2**16) for part in color))
    return bytes(profile)


def _eight_bit_grey(image: Image.Image) -> Image.Image:
    if image.mode == "F":
        return image.point(lambda level: level * 255 + 0.5).convert("L")
    tags = getattr(image, "tag_v2", {})
    bits = tags.get(_TIFF_BITS, (16,))[0]
    if bits > 16:
        # Pillow holds these as signed, so the lighter half has turned negative.
        top: Image.Image = ImageMath.lambda_eval(lambda x: x["a"] >> 24 & 255, a=image)
        return top.convert("L")
    levels = [min(255, level >> (bits - 8)) for level in range(2**16)]
    if tags.get(_TIFF_PHOTOMETRIC) == _WHITE_IS_ZERO:
        levels = [255 - level for level in levels]
    return image.convert("I").point(levels, "L")


def _through_profile(image: Image.Image, profile: bytes) -> Image.Image:
    try:
        srgb = ImageCms.createProfile("sRGB")
        source = ImageCms.ImageCmsProfile(BytesIO(profile))
        return ImageCms.profileToProfile(image, source, srgb, outputMode="RGB") or image
    except (ImageCms.PyCMSError, OSError):
        return image  # viewers also ignore a profile that is damaged or for another mode


def _as_press_inks(image: Image.Image) -> Image.Image:
    """Pillow takes inks for ideal filters, which gives neon. PDFium knows a printing press's."""
    result = Image.new("RGB", image.size)
    for top in range(0, image.height, _ROWS_AT_ONCE):
        band = image.crop((0, top, image.width, min(image.height, top + _ROWS_AT_ONCE)))
        inks = band.tobytes()
        page = _CMYK_PAGE % (*band.size, len(inks), inks)
        result.paste(render_page(page, 0, *band.size), (0, top))
    return result
