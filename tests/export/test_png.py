from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image
from pytest import approx

from pnp.export.png import png_bytes, rasterize
from pnp.faces import Box, Color, Face, Shape, rectangle


def card(shade=0.0):
    bleeding = Shape(rectangle(Box(-6, -6, 80, 110)), Color(1, shade, 0))
    return Face(63.5, 88.9, (bleeding, Shape(rectangle(Box(0, 0, 63.5, 88.9)), Color(0, shade, 1))))


@pytest.mark.parametrize(
    ("dpi", "bleed", "size"),
    [
        (300, 0, (750, 1050)),
        (300, 3.175, (825, 1125)),
        (300, 3.048, (822, 1122)),
        (72, 0, (180, 252)),
    ],
)
def test_sizes_are_exact_and_the_resolution_is_recorded(dpi, bleed, size):
    image = Image.open(BytesIO(png_bytes(card(), dpi, bleed=bleed)))
    assert (image.size, image.mode) == (size, "RGB")
    assert image.info["dpi"] == approx((dpi, dpi), abs=0.02)
    corner = (255, 0, 0) if bleed else (0, 0, 255)
    assert image.getpixel((0, 0)) == image.getpixel((size[0] - 1, size[1] - 1)) == corner


def test_the_cut_lies_one_bleed_in():
    (image,) = rasterize([card()], 300, bleed=3.048)
    assert [image.getpixel((x, 500)) for x in (34, 37)] == [(255, 0, 0), (0, 0, 255)]


def test_many_faces_come_in_order():
    images = rasterize((card(level / 255) for level in range(150)), 4)
    assert [image.getpixel((5, 5))[1] for image in images] == list(range(150))


def test_threads_get_the_same_pictures():
    cards = [card(level / 24) for level in range(24)]
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda face: png_bytes(face, 30), cards))
    assert together == [png_bytes(face, 30) for face in cards]
