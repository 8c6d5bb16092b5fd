import struct
import zlib

import pytest
from PIL import Image, ImageCms
from pytest import approx
from support.art import halves, picture_of, printed, saved, seen
from support.pdf import Pdf

from pnp import faces
from pnp.diagnostics import PnpError
from pnp.export import pdf_bytes
from pnp.faces import Box, Color, Face, Group, Placed, Shape, rectangle

GREEN_TABLE = Shape(rectangle(Box(0, 0, 30, 30)), Color(0, 1, 0))


def palette():
    image = halves("P", 0, 1)
    image.putpalette([255, 0, 0, 0, 0, 255])
    return image


@pytest.mark.parametrize(
    ("data", "left", "right"),
    [
        (saved(halves("RGBA", (255, 0, 0, 128), (0, 0, 0, 0))), (128, 127, 0), (0, 255, 0)),
        (saved(halves("LA", (60, 255), (0, 0))), (60, 60, 60), (0, 255, 0)),
        (saved(halves("RGB", "red", "blue"), transparency=(0, 0, 255)), (255, 0, 0), (0, 255, 0)),
        (saved(palette()), (255, 0, 0), (0, 0, 255)),
        (saved(palette(), transparency=1), (255, 0, 0), (0, 255, 0)),
        (saved(halves("I;16", 0x4000, 0xC000)), (64, 64, 64), (192, 192, 192)),
        (saved(halves("I;16", 0x4000, 7), transparency=7), (64, 64, 64), (0, 255, 0)),
        (saved(halves("1", 0, 1)), (0, 0, 0), (255, 255, 255)),
        (saved(halves("RGB", "red", "blue"), "JPEG", progressive=True), (255, 0, 0), (0, 0, 255)),
        (saved(halves("CMYK", (0, 255, 255, 0), (0, 0, 0, 0)), "JPEG"), (237, 28, 36), (255,) * 3),
        (saved(halves("RGB", "red", "blue"), icc_profile=b"damaged"), (255, 0, 0), (0, 0, 255)),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_colours_are_true_and_transparency_shows_through(tmp_path, data, left, right):
    image = seen(picture_of(tmp_path, data, "a.png"), GREEN_TABLE)
    assert image.getpixel((20, 50)) == approx(left, abs=4)
    assert image.getpixel((80, 50)) == approx(right, abs=4)


def test_a_colour_profile_is_applied(tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"temp").replace(b"bXYZ", b"rXYZ").replace(b"temp", b"bXYZ")
    data = saved(Image.new("RGB", (8, 8), "red"), "JPEG", icc_profile=swapped)
    assert seen(picture_of(tmp_path, data, "a.jpg")).getpixel((9, 9)) == approx((0, 0, 255), abs=6)


def test_a_turned_photograph_prints_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    picture = picture_of(tmp_path, saved(halves("RGB", "red", "blue"), "JPEG", exif=exif), "a.jpg")
    assert (picture.width, picture.height) == (32, 64)
    assert seen(picture).getpixel((80, 20)) == approx((255, 0, 0), abs=4)


def test_a_small_jpeg_is_kept_as_it_is_less_its_private_notes(tmp_path):
    exif = Image.Exif()
    exif[0x013B] = "Photographer's name"
    data = saved(halves("RGB", "red", "blue"), "JPEG", exif=exif)
    pdf = printed(picture_of(tmp_path, data, "a.jpg")).data
    assert data[data.index(b"\xff\xdb") :] in pdf
    assert b"Photographer" not in pdf


def test_fine_art_is_embedded_once_for_its_largest_placement(tmp_path):
    picture = picture_of(tmp_path, saved(Image.new("RGB", (2400, 1200), "red")), "a.png")
    card = Face(30, 20, (faces.Image(picture, Box(0, 0, 12.7, 6.35)),))
    doubled = Face(99, 99, (Group((Placed(card),), (0, 2, -2, 0, 50, 0)),))
    pages = [card, Face(99, 99, (Placed(doubled), Placed(card)))]
    (image,) = Pdf(pdf_bytes(pages, title="", language="en")).objects("/Image")
    assert (image["/Width"], image["/Height"]) == (300, 150)


def claiming(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + b"\x08\x02\0\0\0"
    data = saved(Image.new("RGB", (1, 1)))
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "bad-picture"),
        (b"just words", "bad-picture"),
        (saved(Image.linear_gradient("L"))[:200], "bad-picture"),
        (saved(Image.linear_gradient("L"), "JPEG")[:900], "bad-picture"),
        (claiming(17_000, 17_000), "too-large"),
        (claiming(90_000, 90_000), "too-large"),
    ],
    ids=["empty", "text", "short PNG", "short JPEG", "large", "huge"],
)
def test_bad_files_are_refused_before_printing(tmp_path, data, code):
    with pytest.raises(PnpError, match=rf"'a\.png'.*\[{code}\]"):
        picture_of(tmp_path, data, "a.png")
