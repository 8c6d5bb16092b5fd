"""The fonts in a game's own fonts/ folder."""

import io
import re
from pathlib import PurePosixPath

import uharfbuzz as hb

from pnp import cache
from pnp.diagnostics import PnpError, Span, error
from pnp.faces import Font
from pnp.source.folder import Folder
from pnp.text.typeface import Typeface

_STYLE = re.compile(r"(.+?)(?:[-_ ](?:regular|(bold)?[-_ ]?(italic|oblique)?))?", re.IGNORECASE)
_NEEDED_TABLES = ("cmap", "head", "hhea", "hmtx", "maxp")
_REGIONS = {"zh-Hant": "TC", "zh-Hans": "SC", "ja": "JP", "ko": "KR"}
_HEAVY = 600
_GLYPHS_TRIED = 2000
# The furthest that a converted curve may stray, in ems.
_TOLERANCE = 0.001


class GameFonts:
    """Files that differ only by -Regular, -Bold, -Italic or -BoldItalic are one family."""

    def __init__(self, folder: Folder | None) -> None:
        self._folder = folder
        self._opened: dict[tuple[str, str], Typeface] = {}
        self._families: dict[str, dict[tuple[bool, bool], str]] = {}
        self.stems: list[str] = []
        for path in folder.list("fonts", ".ttf", ".otf", ".ttc") if folder else ():
            stem = PurePosixPath(path).stem
            family, bold, italic = _parse(stem)
            self._families.setdefault(family, {}).setdefault((bold, italic), path)
            self.stems.append(stem)

    @property
    def families(self) -> list[str]:
        return list(self._families)

    def __contains__(self, name: str) -> bool:
        return _parse(name)[0] in self._families

    def typeface(self, name: str, bold: bool, italic: bool, writing: str) -> Typeface:
        """The family's nearest style. `writing` chooses among the regions in a collection."""
        family, named_bold, named_italic = _parse(name)
        bold, italic = bold or named_bold, italic or named_italic
        styles = self._families[family]
        style = min(styles, key=lambda has: (has[0] != bold, has[1] != italic))
        path = styles[style]
        region = _REGIONS.get(writing, "") if path.lower().endswith(".ttc") else ""
        if (path, region) not in self._opened:
            font = self._open(path, region)
            probe = hb.Font(font.harfbuzz_face)
            self._opened[path, region] = Typeface(
                font,
                bold=style[0] or probe.get_style_value(hb.StyleTag.WEIGHT) >= _HEAVY,
                italic=style[1] or probe.get_style_value(hb.StyleTag.SLANT_ANGLE) != 0,
            )
        return self._opened[path, region]

    def _open(self, path: str, region: str) -> Font:
        assert self._folder is not None
        data = self._folder.read(path)
        try:
            index = _member(data, region)
            key = cache.key(data, str(index))
            face = hb.Face(data, index)
            _check_tables(face)
            if "glyf" not in face.table_tags:
                name = cache.key("truetype", key, cache.stamp("fontTools", "pnp.text"))
                face = hb.Face(cache.cached(name, lambda: _to_truetype(data, index)))
            _try_embedding(face)
        # fontTools has no one exception for a malformed file.
        except Exception as problem:
            reason = str(problem) if isinstance(problem, _UnusableError) else "it is damaged"
            raise PnpError(
                error(
                    "bad-font",
                    f"The font '{path}' cannot be used: {reason}.",
                    Span(self._folder.display(path)),
                    "Replace it with a whole .ttf, .otf or .ttc file, or take it out of fonts/.",
                )
            ) from None
        return Font(key, re.sub(r"[^A-Za-z0-9-]", "", PurePosixPath(path).stem) or "Font", face)


class _UnusableError(Exception):
    pass


def _parse(stem: str) -> tuple[str, bool, bool]:
    match = _STYLE.fullmatch(stem)
    return (match[1].casefold(), bool(match[2]), bool(match[3])) if match else ("", False, False)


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
        raise _UnusableError("it is not a TrueType or OpenType font")
    outlines = [tag for tag in ("glyf", "CFF ", "CFF2") if tag in tags]
    if not outlines:
        raise _UnusableError("it has no outlines, only bitmaps")
    if _is_cut_short(face) or not all(len(face.reference_table(tag)) for tag in _NEEDED_TABLES):
        raise _UnusableError("it is damaged or incomplete")
    if not face.glyph_count or not len(face.unicodes):
        raise _UnusableError("it maps no Unicode characters")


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
