"""The picture of a finished card: a JPEG keeps its bytes, and transparent corners are filled."""

from io import BytesIO

from PIL import Image, ImageCms

from pnp.art import pixels
from pnp.art.content import Tree, unit_form

# By EXIF orientation, the matrix that shows the stored pixels upright in the unit square.
_UPRIGHT = {
    2: "-1 0 0 1 1 0",
    3: "-1 0 0 -1 1 1",
    4: "1 0 0 -1 0 1",
    5: "0 -1 -1 0 1 1",
    6: "0 -1 1 0 0 1",
    7: "0 1 1 0 0 0",
    8: "0 1 -1 0 1 0",
}
_SPACES = {"L": "Gray", "RGB": "RGB", "CMYK": "CMYK"}
# A rounded corner leaves at most this share of the shorter side empty along its diagonal.
_DEEPEST_CORNER = 0.05
_RADIUS_OVER_DEPTH = 3.5
_OPAQUE = 250


def whole_jpeg(image: Image.Image, file: bytes, orientation: object) -> Tree:
    """The PDF turns it and converts its colours, so that nothing is compressed again."""
    space: object = f"/Device{_SPACES[image.mode]}"
    if _suits(profile := image.info.get("icc_profile"), image.mode):
        space = ["/ICCBased", {"/N": len(image.mode), "/Alternate": space, "encoded": profile}]
    tree = pixels.jpeg_tree(image, file) | {"/ColorSpace": space}
    if image.mode == "CMYK":
        # Such files hold the inks inverted.
        tree["/Decode"] = [1, 0] * 4
    if matrix := isinstance(orientation, int) and _UPRIGHT.get(orientation):
        return unit_form(1, 1, {"/XObject": {"/X": tree}}, f"{matrix} cm /X Do")
    return tree


def _suits(profile: bytes | None, mode: str) -> bool:
    try:
        space = ImageCms.ImageCmsProfile(BytesIO(profile or b"")).profile.xcolor_space
    except (ImageCms.PyCMSError, OSError):
        return False
    return space.strip() == _SPACES[mode].upper()


def opaque(image: Image.Image) -> Image.Image:
    """On white paper. Rounded corners take the colours beside them, so no cut shows a white tip."""
    if image.mode != "RGBA":
        return image
    width, height = image.size
    paper = Image.new("RGBA", image.size, "white")
    if depth := _corner_depth(image.getchannel("A")):
        inner = (depth, depth, width - depth, height - depth)
        paper.alpha_composite(image.resize(image.size, Image.Resampling.NEAREST, inner))
        reach = round(depth * _RADIUS_OVER_DEPTH)
        paper.paste("white", (reach, reach, width - reach, height - reach))
    paper.alpha_composite(image)
    return paper.convert("RGB")


def _corner_depth(alpha: Image.Image) -> int:
    """How far in all four corners are opaque, or 0 if the picture is not a rounded oblong."""
    width, height = alpha.size

    def is_solid(x: int, y: int) -> bool:
        places = [(a, b) for a in (x, width - 1 - x) for b in (y, height - 1 - y)]
        return all(alpha.crop((a, b, a + 1, b + 1)).tobytes()[0] >= _OPAQUE for a, b in places)

    if not (is_solid(width // 2, 2) and is_solid(2, height // 2)):
        return 0
    depths = range(int(min(width, height) * _DEEPEST_CORNER))
    return next((depth and depth + 1 for depth in depths if is_solid(depth, depth)), 0)
