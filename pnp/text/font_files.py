"""Any font file to a face of one fixed style, and its glyphs to the TrueType that a PDF holds."""

import io
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import uharfbuzz as hb

from pnp import cache
from pnp.faces import Font
from pnp.messages import message
from pnp.patterns import when_used
from pnp.source.limits import MAX_FILE_BYTES

_NEEDED_TABLES = ("cmap", "head", "hhea", "hmtx", "maxp")
_GLYPHS_TRIED = 2000
_REGULAR, _BOLD = 400, 700
_NORMAL_WIDTH = 100
_ITALIC_SLANT = -12
_NAMED_WEIGHT = when_used(
    r"[-_ ](extra|ultra|semi|demi)?(thin|light|medium|black|heavy)|[ai]bold", re.I
)
_NAMED_WIDTH = when_used("condensed|narrow|expanded|extended|wide", re.I)
# The furthest that a converted curve may stray, in ems.
_TOLERANCE = 0.001
_KEPT_TABLES = ("OS/2", "cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "post")


class UnusableFontError(Exception):
    """Its argument is the reason, as a message."""


def read_face(data: bytes, region: str) -> hb.Face:
    """The font as its file has it. Of a collection, the first named for `region`, if any is."""
    if data.startswith((b"wOFF", b"wOF2")):
        data = cache.cached(cache.key("unpacked", data, converter()), lambda: _unpacked(data))
    blob = hb.Blob(data)
    members = (hb.Face(blob, at) for at in range(min(hb.Face(blob).count, 64) if region else 0))
    family = hb.OTNameIdPredefined.FONT_FAMILY
    named = [each for each in members if region in (each.get_name(family) or "").split()]
    face = named[0] if named else hb.Face(blob)
    tags = face.table_tags
    if not tags:
        raise UnusableFontError(message("font_unknown-kind"))
    if {"glyf", "CFF ", "CFF2"}.isdisjoint(tags):
        raise UnusableFontError(message("font_only-bitmaps"))
    if _is_cut_short(data, face.index) or not all(map(face.reference_table, _NEEDED_TABLES)):
        raise UnusableFontError(message("font_incomplete"))
    if not face.glyph_count or not len(face.unicodes):
        raise UnusableFontError(message("font_no-characters"))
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


def fixed(font: Font, axes: Mapping[str, float]) -> Font:
    """The font at these axes, which its key stands for too."""
    source = face = font.harfbuzz_face
    if axes:
        name = cache.key("instance", font.key, converter())
        face = hb.Face(cache.cached(name, lambda: _instance(source, axes)))
    font = Font(font.key, font.name, face, font.request)
    # Raises now, with the file's name at hand, what would otherwise fail or vanish in a PDF.
    tried = range(min(face.glyph_count, _GLYPHS_TRIED))
    if not is_cubic(face):
        subset(font, set(tried), set())
    elif not any(map(hb.Font(face).get_glyph_extents, tried)):
        raise UnusableFontError(message("font_damaged"))
    return font


def _unpacked(data: bytes) -> bytes:
    from fontTools.ttLib import TTFont

    # Both kinds of web font state their unpacked size here.
    if int.from_bytes(data[16:20], "big") > MAX_FILE_BYTES:
        raise UnusableFontError(message("font_too-large"))
    font = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
    font.flavor = None
    output = io.BytesIO()
    font.save(output)
    return output.getvalue()


def _instance(face: hb.Face, axes: Mapping[str, float]) -> bytes:
    wanted = hb.SubsetInput()
    wanted.keep_everything()
    for axis in face.axis_infos:
        wanted.pin_axis_location(face, axis.tag, axes.get(axis.tag, axis.default_value))
    return bytes(hb.subset(face, wanted).blob.data)


def _is_cut_short(data: bytes, index: int) -> bool:
    """HarfBuzz reads a truncated file without complaint, and would print blanks."""

    def number(at: int, length: int = 4) -> int:
        return int.from_bytes(data[at : at + length], "big")

    start = number(12 + 4 * index) if data.startswith(b"ttcf") else 0
    records = range(start + 12, start + 12 + 16 * number(start + 4, 2), 16)
    return any(number(at + 8) + number(at + 12) > len(data) for at in records)


def is_cubic(face: hb.Face) -> bool:
    return "glyf" not in face.table_tags


def subset(font: Font, glyphs: set[int], characters: set[int]) -> tuple[bytes, dict[int, int]]:
    """The font file, and each glyph's id in it. `characters` lead to most of the glyphs."""
    face = font.harfbuzz_face
    if is_cubic(face):
        order = sorted(glyphs | {0})
        return redrawn(font, order), {glyph: index for index, glyph in enumerate(order)}
    wanted = hb.SubsetInput()
    # By character first: asked for a glyph, HarfBuzz reads a Chinese font's whole cmap.
    wanted.unicode_set.update(characters)
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    for tag in set(face.table_tags).difference(_KEPT_TABLES):
        wanted.drop_table_tag_set.add(int.from_bytes(tag.encode("latin-1"), "big"))
    plan = hb.SubsetPlan(face, wanted)
    if missing := glyphs - {*plan.old_to_new_glyph_mapping}:
        wanted.glyph_set.update(missing)
        plan = hb.SubsetPlan(face, wanted)
    return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())


def redrawn(font: Font, glyphs: Sequence[int]) -> bytes:
    """These glyphs in this order, with their cubic outlines made quadratic."""
    name = cache.key("redrawn", font.key, repr(glyphs), converter())
    return cache.cached(name, lambda: _redraw(font, glyphs))


def converter() -> str:
    return cache.stamp("fontTools", "uharfbuzz", "pnp.text")


def _redraw(font: Font, ids: Sequence[int]) -> bytes:
    from fontTools.fontBuilder import FontBuilder

    source = _source(font)
    glyphs = {f"g{glyph}": _quadratic(font, glyph) for glyph in ids}
    builder = FontBuilder(source.face.upem)
    builder.font.recalcBBoxes = False
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({})
    builder.setupGlyf({name: glyph for name, (glyph, _) in glyphs.items()}, calcGlyphBounds=False)
    builder.setupHorizontalMetrics({name: metrics for name, (_, metrics) in glyphs.items()})
    builder.setupHorizontalHeader()
    builder.setupPost(keepGlyphNames=False)
    builder.font["maxp"].recalc(builder.font)
    output = io.BytesIO()
    builder.save(output)
    return output.getvalue()


@lru_cache(maxsize=4)
def _source(font: Font) -> hb.Font:
    return hb.Font(font.harfbuzz_face)


@lru_cache(maxsize=8192)
def _quadratic(font: Font, id: int) -> tuple[Any, tuple[int, int]]:
    """A glyph, with its advance and left bearing. A kit's files share most of theirs."""
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    source, pen = _source(font), TTGlyphPen(None)
    curves = Cu2QuPen(pen, _TOLERANCE * source.face.upem, reverse_direction=True)
    source.draw_glyph_with_pen(id, curves)
    glyph = pen.glyph()
    glyph.recalcBounds(None)
    return glyph, (source.get_glyph_h_advance(id), glyph.xMin)
