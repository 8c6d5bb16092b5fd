"""Any font file to a face with fixed TrueType outlines, which is what a PDF can hold."""

import io
import re
from collections.abc import Mapping

import uharfbuzz as hb

from pnp import cache
from pnp.source.limits import MAX_FILE_BYTES

_NEEDED_TABLES = ("cmap", "head", "hhea", "hmtx", "maxp")
_GLYPHS_TRIED = 2000
# The furthest that a converted curve may stray, in ems.
_TOLERANCE = 0.001
_REGULAR, _BOLD = 400, 700
_NORMAL_WIDTH = 100
_ITALIC_SLANT = -12
_NAMED_WEIGHT = re.compile(
    r"[-_ ](extra|ultra|semi|demi)?(thin|light|medium|black|heavy)|[ai]bold", re.I
)
_NAMED_WIDTH = re.compile("condensed|narrow|expanded|extended|wide", re.I)


class UnusableFontError(Exception):
    pass


def read_face(data: bytes, region: str) -> hb.Face:
    """The font as its file has it. `region` chooses among those in a collection."""
    if data.startswith((b"wOFF", b"wOF2")):
        data = cache.cached(cache.key("unpacked", data, _converter()), lambda: _unpacked(data))
    face = hb.Face(data, _member(data, region))
    _check_tables(face)
    return face


def style_axes(face: hb.Face, stem: str, bold: bool, italic: bool) -> dict[str, float]:
    """The axes of a variable font that must leave their defaults to give this style.

    A default is only where the font's maker started drawing: often the thinnest or narrowest.
    It is kept where the file's name speaks of it, as in Lora-Light.
    """
    moved = {}
    for axis in face.axis_infos:
        low, default, high = axis.min_value, axis.default_value, axis.max_value
        # Some fonts count weight or width in units of their own.
        if (axis.tag == "wght" and high < 300) or (axis.tag == "wdth" and not 10 <= low <= 100):
            continue
        weight = default if _NAMED_WEIGHT.search(stem) else _REGULAR
        wanted = {
            "wght": max(_BOLD, weight) if bold else weight,
            "wdth": default if _NAMED_WIDTH.search(stem) else _NORMAL_WIDTH,
            "ital": 1 if italic else default,
            "slnt": _ITALIC_SLANT if italic and not default else default,
        }.get(axis.tag, default)
        if (value := float(min(high, max(low, wanted)))) != default:
            moved[axis.tag] = value
    return moved


def printable(face: hb.Face, key: str, axes: Mapping[str, float]) -> hb.Face:
    """`key` stands for the face and the axes."""

    def convert() -> bytes:
        fixed = _instance(face, axes) if axes else face
        data = fixed.blob.data
        return bytes(data) if "glyf" in fixed.table_tags else _to_truetype(data, fixed.index)

    if axes or "glyf" not in face.table_tags:
        result = hb.Face(cache.cached(cache.key("truetype", key, _converter()), convert))
    else:
        result = face
    _try_embedding(result)
    return result


def _converter() -> str:
    return cache.stamp("fontTools", "uharfbuzz", "pnp.text")


def _unpacked(data: bytes) -> bytes:
    from fontTools.ttLib import TTFont

    # Both kinds of web font state their unpacked size here.
    if int.from_bytes(data[16:20], "big") > MAX_FILE_BYTES:
        raise UnusableFontError("it is too large when unpacked")
    font = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
    font.flavor = None
    output = io.BytesIO()
    font.save(output)
    return output.getvalue()


def _instance(face: hb.Face, axes: Mapping[str, float]) -> hb.Face:
    wanted = hb.SubsetInput()
    wanted.keep_everything()
    for axis in face.axis_infos:
        wanted.pin_axis_location(face, axis.tag, axes.get(axis.tag, axis.default_value))
    return hb.Face(hb.subset(face, wanted).blob.data)


def _member(data: bytes, region: str) -> int:
    """In a collection, the first font named for the region, or else the first of all."""
    blob = hb.Blob(data)
    for index in range(min(hb.Face(blob).count, 64) if region else 0):
        if (
            region
            in (hb.Face(blob, index).get_name(hb.OTNameIdPredefined.FONT_FAMILY) or "").split()
        ):
            return index
    return 0


def _check_tables(face: hb.Face) -> None:
    tags = face.table_tags
    if not tags:
        raise UnusableFontError("it is not a TrueType or OpenType font")
    outlines = [tag for tag in ("glyf", "CFF ", "CFF2") if tag in tags]
    if not outlines:
        raise UnusableFontError("it has no outlines, only bitmaps")
    if _is_cut_short(face) or not all(len(face.reference_table(tag)) for tag in _NEEDED_TABLES):
        raise UnusableFontError("it is damaged or incomplete")
    if not face.glyph_count or not len(face.unicodes):
        raise UnusableFontError("it maps no Unicode characters")


def _try_embedding(face: hb.Face) -> None:
    """Raises now, with the file's name at hand, if subsetting for a PDF would fail later."""
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(set(range(min(face.glyph_count, _GLYPHS_TRIED))))
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    for tag in set(face.table_tags) - {*_NEEDED_TABLES, "glyf", "loca", "OS/2", "name", "post"}:
        wanted.drop_table_tag_set.add(int.from_bytes(tag.encode("latin-1"), "big"))
    hb.subset(face, wanted)


def _is_cut_short(face: hb.Face) -> bool:
    """HarfBuzz reads a truncated file without complaint, and would print blanks."""
    data = face.blob.data

    def number(at: int, length: int = 4) -> int:
        return int.from_bytes(data[at : at + length], "big")

    start = number(12 + 4 * face.index) if data.startswith(b"ttcf") else 0
    records = range(start + 12, start + 12 + 16 * number(start + 4, 2), 16)
    return any(number(at + 8) + number(at + 12) > len(data) for at in records)


def _to_truetype(data: bytes, index: int) -> bytes:
    """Redraw cubic outlines as quadratic ones, keeping glyph ids and layout tables."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.ttLib import TTFont, newTable

    font = TTFont(io.BytesIO(data), fontNumber=index, recalcTimestamp=False)
    source = hb.Font(hb.Face(data, index))
    glyphs = {}
    for glyph_id, name in enumerate(font.getGlyphOrder()):
        pen = TTGlyphPen(None)
        curves = Cu2QuPen(pen, _TOLERANCE * source.face.upem, reverse_direction=True)
        source.draw_glyph_with_pen(glyph_id, curves)
        glyphs[name] = pen.glyph()
    metrics = font["hmtx"]
    for tag in ("CFF ", "CFF2", "VORG", "DSIG", "vhea", "vmtx"):
        if tag in font:
            del font[tag]
    font.sfntVersion = "\0\1\0\0"
    font["maxp"] = newTable("maxp")
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupMaxp()
    builder.setupPost(keepGlyphNames=False)
    for name, glyph in glyphs.items():
        metrics[name] = (metrics[name][0], getattr(glyph, "xMin", 0))
    output = io.BytesIO()
    font.save(output)
    return output.getvalue()
