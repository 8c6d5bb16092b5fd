"""AVIF, HEIC, TIFF, CMYK, and photographs as large as phones take them."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageCms
from pytest import approx
from support.art import halves, picture_of, printed, saved, seen

from pnp import cache
from pnp.diagnostics import PnpError
from pnp.faces import Box, Color, Shape, rectangle

GREEN_TABLE = Shape(rectangle(Box(0, 0, 30, 30)), Color(0, 1, 0))
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
BEST = {"quality": 100, "subsampling": "4:4:4"}
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
SWAPPED = SRGB.replace(b"rXYZ", b"temp").replace(b"bXYZ", b"rXYZ").replace(b"temp", b"bXYZ")
PLAIN, CLEAR = halves("RGB", "red", "blue"), halves("RGBA", "red", (0, 0, 0, 0))


def heic(name):
    """Like `halves`, and kept as files because pi-heif only reads."""
    return (Path(__file__).with_name("heic") / f"{name}.heic").read_bytes()


def turned(kind, **options):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(PLAIN, kind, exif=exif, **options)


COLOURS = {
    "avif": (saved(PLAIN, "AVIF", **BEST), RED, BLUE),
    "avif alpha": (saved(CLEAR, "AVIF", **BEST), RED, GREEN),
    "avif profile": (saved(PLAIN, "AVIF", icc_profile=SWAPPED, **BEST), BLUE, RED),
    "heic alpha": (heic("alpha"), RED, GREEN),
    "heic 10 bits": (heic("ten-bit"), RED, BLUE),
    "heic Display P3": (heic("p3"), (215, 93, 31), (215, 93, 31)),
    "tiff lzw": (saved(PLAIN, "TIFF", compression="tiff_lzw"), RED, BLUE),
    "tiff alpha": (saved(CLEAR, "TIFF"), RED, GREEN),
    "tiff profile": (saved(PLAIN, "TIFF", icc_profile=SWAPPED), BLUE, RED),
    "tiff 16 bits": (saved(halves("I;16", 0x4000, 0xC000), "TIFF"), (64,) * 3, (192,) * 3),
    "tiff 16 big-endian": (saved(halves("I;16B", 0x4040, 0xC0C0), "TIFF"), (64,) * 3, (192,) * 3),
    "tiff 32 bits": (saved(halves("I", 2**30, -(2**30)), "TIFF"), (64,) * 3, (192,) * 3),
    "tiff float": (saved(halves("F", 0.25, 0.75), "TIFF"), (64,) * 3, (191,) * 3),
    "tiff lab": (saved(halves("RGB", "red", "gray").convert("LAB"), "TIFF"), RED, (128,) * 3),
    "tiff fax": (saved(halves("1", 0, 1), "TIFF", compression="group4"), (0,) * 3, (255,) * 3),
    "tiff cmyk": (
        saved(halves("CMYK", (255, 0, 0, 0), (0, 255, 0, 0)), "TIFF"),
        (0, 174, 239),
        (236, 0, 140),
    ),
}


@pytest.mark.parametrize("case", COLOURS)
def test_colours_and_transparency(tmp_path, case):
    data, left, right = COLOURS[case]
    image = seen(picture_of(tmp_path, data, "a.img"), GREEN_TABLE)
    assert image.getpixel((20, 50)) == approx(left, abs=8)
    assert image.getpixel((80, 50)) == approx(right, abs=8)


@pytest.mark.parametrize(
    "data",
    [turned("AVIF", **BEST), turned("TIFF"), turned("PNG"), turned("WEBP"), heic("turned")],
    ids=["avif", "tiff", "png", "webp", "heic"],
)
def test_a_picture_is_turned_upright_once(tmp_path, data):
    picture = picture_of(tmp_path, data, "a.img")
    assert (picture.width, picture.height) == (32, 64)
    assert seen(picture).getpixel((80, 20)) == approx(RED, abs=8)
    assert seen(picture).getpixel((20, 80)) == approx(BLUE, abs=8)


@pytest.mark.parametrize("icc_profile", [None, b"damaged"])
def test_untagged_cmyk_prints_as_press_inks_and_says_so(tmp_path, icc_profile):
    inks = Image.new("CMYK", (8, 1100), (214, 30, 255, 4))
    picture = picture_of(tmp_path, saved(inks, "JPEG", icc_profile=icc_profile), "a.jpg")
    for y in (5, 50, 97):
        assert seen(picture).getpixel((50, y)) == approx((25, 159, 72), abs=8)
    assert [found.code for found in picture.content.remarks] == ["untagged-cmyk"]


def test_only_a_picture_whose_colours_are_assumed_has_more_in_its_key(tmp_path):
    plain, inks = saved(PLAIN, "JPEG"), saved(PLAIN.convert("CMYK"), "JPEG")
    assert picture_of(tmp_path, plain, "a.jpg").key == f"{cache.key(plain)} full"
    assert picture_of(tmp_path, inks, "a.jpg").key != f"{cache.key(inks)} full"


def test_hdr_is_warned_of(tmp_path):
    data = heic("p3").replace(b"nclx\0\x0c\0\x0d", b"nclx\0\x09\0\x10")
    (found,) = picture_of(tmp_path, data, "a.heic").content.remarks
    assert (found.severity, found.code) == ("warning", "hdr-picture")


def test_a_photograph_of_200_megapixels_prints(tmp_path):
    file = BytesIO()
    Image.new("L", (16320, 12240), 90).save(file, "JPEG")
    picture = picture_of(tmp_path, file.getvalue(), "a.jpg")
    assert (picture.width, picture.height) == (16320, 12240)
    (image,) = printed(picture).objects("/Image")
    assert (image["/Width"], image["/Height"]) == (400, 300)
    assert seen(picture).getpixel((50, 50)) == approx((90,) * 3, abs=2)


@pytest.mark.parametrize("case", ["avif", "heic alpha", "tiff alpha"])
@pytest.mark.parametrize("kept", [0.1, 0.9])
def test_a_file_cut_short_is_refused(tmp_path, case, kept):
    data = COLOURS[case][0]
    with pytest.raises(PnpError, match=r"damaged.*\[bad-picture\]"):
        picture_of(tmp_path, data[: int(len(data) * kept)], "a.img")
