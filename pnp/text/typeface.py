"""One font file, opened with HarfBuzz. Lengths are thousandths of an em."""

import unicodedata
from collections import Counter
from functools import cached_property
from itertools import chain, pairwise
from typing import Any, NamedTuple

import uharfbuzz as hb

from pnp.bundled import FONTS
from pnp.faces import Font
from pnp.text.characters import is_full_width, is_invisible
from pnp.text.font_files import is_cubic, redrawn

EM = 1000
_HAN_CENTRE = 380
_CAP_HEIGHT = 700
_TEXT_FONTS = ("Noto", "Inter", "Spectral", "Barlow", "Courier")


class Glyph(NamedTuple):
    id: int
    advance: float
    right: float
    up: float
    text: str


class Shaped(NamedTuple):
    """One entry per character. Where glyphs and characters do not pair off, `clusters` has them."""

    ids: tuple[int, ...]
    advances: tuple[float, ...]
    texts: tuple[str, ...]
    clusters: tuple[tuple[Glyph, ...], ...] | None = None


class Typeface:
    def __init__(self, font: Font, *, bold: bool, italic: bool, trusted: bool = False) -> None:
        self.font = font
        self.bold = bold
        self.italic = italic
        # A trusted font has no blank stand-ins and no language-dependent Han forms.
        self._trusted = trusted
        self._font = _scaled(font.harfbuzz_face)
        self._seen: set[str] = set()
        self._lacking: tuple[set[str], set[str]] = (set(), set())

    def has(self, character: str) -> bool:
        glyph = self._font.get_nominal_glyph(ord(character))
        if not glyph or self._trusted or character.isspace():
            return bool(glyph)
        # Some fonts map characters that they never drew to empty glyphs.
        extents = self._font.get_glyph_extents(glyph)
        return bool(extents and extents.width)

    def has_letters(self, text: str, *, han: bool) -> bool:
        """Whether the font has all the Han in `text`, or else all its European letters."""
        if not self._seen.issuperset(text):
            fresh = set(text) - self._seen
            for character in fresh:
                if character.isalnum() and not self.has(character):
                    if is_full_width(character):
                        self._lacking[1].add(character)
                    elif unicodedata.category(character) in ("Lu", "Ll", "Nd"):
                        self._lacking[0].add(character)
            self._seen |= fresh
        return not self._lacking[han] or self._lacking[han].isdisjoint(text)

    def shape(self, text: str, language: str) -> Shaped:
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.guess_segment_properties()
        buffer.direction = "ltr"
        buffer.language = language
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        # Optional ligatures gain nothing in a sans serif, and they defeat tracking and search.
        hb.shape(self._font, buffer, {"liga": False, "clig": False})
        infos, positions = buffer.glyph_infos, buffer.glyph_positions or []
        shifted = [at for at in positions if at.x_offset or at.y_offset]
        if not shifted and [info.cluster for info in infos] == list(range(len(text))):
            return Shaped(
                tuple([info.codepoint for info in infos]),
                tuple([position.x_advance for position in positions]),
                tuple(text),
            )
        counts = Counter(info.cluster for info in infos)
        meanings = chain.from_iterable(
            _share(text[start:end], counts[start]) for start, end in pairwise([*counts, len(text)])
        )
        clusters: list[list[Glyph]] = [[] for _ in text]
        for info, at, meaning in zip(infos, positions, meanings, strict=True):
            glyph = Glyph(info.codepoint, at.x_advance, at.x_offset, at.y_offset, meaning)
            clusters[info.cluster].append(glyph)
        advances = tuple(sum(glyph.advance for glyph in cluster) for cluster in clusters)
        return Shaped((), advances, (), tuple(map(tuple, clusters)))

    def shape_alone(self, character: str, language: str) -> tuple[int, float, str] | None:
        """Glyph, advance and text of a character out of context, if one plain glyph shows it."""
        if self._trusted and "\u4e00" <= character <= "\u9fff":
            glyph = self._font.get_nominal_glyph(ord(character))
            return glyph, self._font.get_glyph_h_advance(glyph), character
        ids, advances, _, clusters = self.shape(character, language)
        return None if clusters else (ids[0], advances[0], character)

    def blanks(self, glyph: int) -> tuple[float, float]:
        """The space built into a full-width mark, left and right, that may be given up.

        It is read off the glyph, so it follows the region: a mainland full stop sits in a
        corner with half an em behind it, a Taiwanese one in the middle with a quarter each side.
        """
        advance = self._font.get_glyph_h_advance(glyph)
        extents = self._extents(glyph)
        if not extents or advance < 0.8 * EM:
            return 0, 0
        left, right = extents.x_bearing, advance - extents.x_bearing - extents.width
        if min(left, right) >= advance / 5 and abs(left - right) < advance / 5:
            blank = min(advance / 4, left, right)
            return blank, blank
        if max(left, right) < advance / 3:
            return 0, 0
        blank = min(advance / 2, max(left, right) - 20)
        return (blank, 0) if left > right else (0, blank)

    @cached_property
    def latin_centre(self) -> float:
        """Half the height of the capitals."""
        extents = self._extents(self._font.get_nominal_glyph(ord("H")) or 0)
        return float(extents.y_bearing if self.has("H") else _CAP_HEIGHT) / 2

    @cached_property
    def han_centre(self) -> float:
        extents = self._extents(self._font.get_nominal_glyph(ord("中")) or 0)
        return float(extents.y_bearing + extents.height / 2 if self.has("中") else _HAN_CENTRE)

    def _extents(self, glyph: int) -> Any:
        """Of the outline that is printed, which for a redrawn one can differ by a hair."""
        if is_cubic(self.font.harfbuzz_face):
            return _scaled(hb.Face(redrawn(self.font, [glyph]))).get_glyph_extents(0)
        return self._font.get_glyph_extents(glyph)


def _scaled(face: hb.Face) -> hb.Font:
    font = hb.Font(face)
    font.scale = (EM, EM)
    return font


def _share(cluster: str, glyphs: int) -> list[str]:
    """A text for each glyph of a cluster, such that together they read as its characters."""
    visible = [character for character in cluster if not is_invisible(character)]
    visible += [""] * (glyphs - len(visible))
    return [*visible[: glyphs - 1], "".join(visible[glyphs - 1 :])]


def open_bundled(stem: str) -> Typeface:
    file = FONTS / f"{stem}.ttf"
    try:
        blob = hb.Blob.from_file_path(file)
    except hb.HarfBuzzError:
        # HarfBuzz cannot map every path on Windows.
        blob = hb.Blob(file.read_bytes())
    face, stem = hb.Face(blob), stem.rpartition("/")[2]
    checksum = face.reference_table("head").data[8:12].hex()
    return Typeface(
        Font(f"{stem}-{checksum}", stem, face),
        # The heading fonts are heavy and Bangers leans, whatever their names say.
        bold=not stem.endswith(("-Regular", "-Italic")) or not stem.startswith(_TEXT_FONTS),
        italic=stem.endswith("Italic") or stem.startswith("Bangers"),
        trusted=stem.startswith(("Noto", "Chiron", "WenKai")),
    )
