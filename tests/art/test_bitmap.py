import random
import struct
import zlib

import pytest
from PIL import Image, ImageCms
from pytest import approx
from support.art import halves, picture_of, printed, saved, seen
from support.pdf import Pdf

from pnp import faces
from pnp.diagnostics import PnpError
from pnp.export.pdf import pdf_bytes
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


def rows(png):
    return png[png.index(b"IDAT") + 4 : png.index(b"IEND") - 8]


def test_a_plain_png_is_decoded_once_and_kept_as_it_is(tmp_path, monkeypatch):
    data = saved(halves("RGB", "red", "blue"), compress_level=1)
    decoders, make = [], Image._getdecoder
    monkeypatch.setattr(Image, "_getdecoder", lambda *given: decoders.append(1) or make(*given))
    assert rows(data) in printed(picture_of(tmp_path, data, "a.png")).data
    assert len(decoders) == 1


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


@pytest.mark.parametrize("before", [b"IDAT", b"IEND"])
def test_a_turned_png_prints_upright(tmp_path, before):
    exif = Image.Exif()
    exif[0x0112] = 6
    data = saved(halves("RGB", "red", "blue"))
    at = data.index(before) - 4
    data = data[:at] + chunk(b"eXIf", exif.tobytes()[6:]) + data[at:]
    picture = picture_of(tmp_path, data, "a.png")
    assert (picture.width, picture.height) == (32, 64)
    assert seen(picture).getpixel((80, 20)) == approx((255, 0, 0), abs=4)


@pytest.mark.parametrize(
    ("depth", "kind", "interlaced", "lines"),
    [
        (4, 0, 0, b"\0" + b"\x44" * 32),
        (16, 2, 0, b"\0" + b"\x44\x00" * 192),
        (8, 0, 1, None),
    ],
    ids=["4 bits", "16 bits", "interlaced"],
)
def test_other_pngs_are_not_taken_for_plain(tmp_path, depth, kind, interlaced, lines):
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 64, 64, depth, kind, 0, 0, interlaced))
    passes = ((8, 8), (8, 8), (16, 8), (16, 16), (32, 16), (32, 32), (64, 32))
    woven = b"".join((b"\0" + b"\x44" * width) * height for width, height in passes)
    packed = chunk(b"IDAT", zlib.compress(woven if interlaced else lines * 64))
    data = b"\x89PNG\r\n\x1a\n" + header + packed + chunk(b"IEND", b"")
    assert seen(picture_of(tmp_path, data, "a.png")).getcolors() == [(100 * 100, (68, 68, 68))]


def test_many_grainy_pictures_each_print_in_their_place(tmp_path):
    grains = [Image.frombytes("L", (30, 30), random.Random(n).randbytes(900)) for n in range(9)]
    pages = [
        Face(9, 9, (faces.Image(picture_of(tmp_path, saved(grain), f"{n}.png"), Box(0, 0, 9, 9)),))
        for n, grain in enumerate(grains)
    ]
    shown = Pdf(pdf_bytes(pages, title="", language="en")).reader.pages
    assert [page.images[0].image.tobytes() for page in shown] == [g.tobytes() for g in grains]


def test_a_file_that_changes_before_it_is_printed_is_refused(tmp_path):
    picture = picture_of(tmp_path, saved(halves("RGB", "red", "blue")), "a.png")
    (tmp_path / "a.png").write_bytes(saved(halves("RGB", "blue", "red")))
    with pytest.raises(PnpError, match=r"'a\.png' was changed"):
        printed(picture)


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
