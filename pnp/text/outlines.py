"""A few glyphs of a font as a TrueType font of their own, which is what a PDF holds."""

import io
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import uharfbuzz as hb

from pnp import cache
from pnp.faces import Font

# The furthest that a converted curve may stray, in ems.
_TOLERANCE = 0.001
_KEPT_TABLES = ("OS/2", "cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "post")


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
