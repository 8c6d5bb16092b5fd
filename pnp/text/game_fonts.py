"""The fonts in a game's own fonts/ folder."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import PurePosixPath

import uharfbuzz as hb

from pnp import cache
from pnp.diagnostics import Diagnostic, PnpError, Span, error, note
from pnp.faces import Font
from pnp.messages import message
from pnp.patterns import when_used
from pnp.source.folder import Folder
from pnp.text.characters import script_of
from pnp.text.font_files import UnusableFontError, fixed, read_face, style_axes
from pnp.text.typeface import Typeface

# Where two files give the same style, one from the earlier group is taken.
_SUFFIXES = ((".ttf", ".otf", ".ttc"), (".otc", ".woff2"), (".woff",))
_STYLE = when_used(r"(.+?)(?:[-_ ](?:regular|(bold)?[-_ ]?(italic|oblique)?))?", re.IGNORECASE)
# As in Lora[wght], Lora-Italic-VariableFont_wght and Lora-VF.
_VARIABLE = when_used(r"\[.*\]|[-_ ]?variable(font_[a-z,]+)?|[-_ ]vf\b", re.IGNORECASE)
_PAPERS = when_used(r".*\.(txt|md|pdf|html?|rtf|css|json|ini|db)|[^.]*", re.IGNORECASE)
_REGIONS = {"zh-Hant": "TC", "zh-Hans": "SC", "ja": "JP", "ko": "KR"}
_HEAVY = 600
# A font with fewer letters of other scripts than this has them only as symbols.
_ALPHABET = 20

_Styles = dict[tuple[bool, bool], str]


class GameFonts:
    """Files that differ only by -Regular, -Bold, -Italic or -BoldItalic are one family."""

    def __init__(self, folder: Folder | None) -> None:
        self._folder = folder
        self.typeface = lru_cache(None)(self._typeface)
        self._faces: dict[tuple[str, str], tuple[hb.Face, str]] = {}
        self._opened: dict[tuple[str, str], Typeface] = {}
        listed = (folder.list("fonts", *kinds) for kinds in _SUFFIXES if folder)
        self._paths = [path for paths in listed for path in paths]
        self.stems = [PurePosixPath(path).stem for path in self._paths]
        self.families = _by_family(self.stems, self._paths)
        short = _by_family([_VARIABLE.sub("", stem) or stem for stem in self.stems], self._paths)
        for family, styles in short.items():
            self.families.setdefault(family, styles)

    def __contains__(self, name: str) -> bool:
        return _parse(name)[0] in self.families

    def _typeface(self, name: str, bold: bool, italic: bool, writing: str) -> Typeface:
        """The family's nearest style. `writing` chooses among the regions in a collection."""
        family, named_bold, named_italic = _parse(name)
        return self.nearest(family, bold or named_bold, italic or named_italic, writing)

    def opened(self) -> list[Font]:
        """Those that have been tried for some text, whether or not they print it."""
        return [typeface.font for typeface in self._opened.values()]

    def nearest(self, family: str, bold: bool, italic: bool, writing: str) -> Typeface:
        styles = self.families[family]
        style = min(styles, key=lambda has: (has[0] != bold, has[1] != italic))
        path = styles[style]
        stem = PurePosixPath(path).stem
        region = _REGIONS.get(writing, "") if path.lower().endswith((".ttc", ".otc")) else ""
        assert self._folder is not None
        try:
            if (path, region) not in self._faces:
                data = self._folder.read(path)
                face = read_face(data, region)
                self._faces[path, region] = face, cache.key(data, str(face.index))
            face, key = self._faces[path, region]
            axes = style_axes(face, stem, bold or style[0], italic or style[1])
            key = cache.key(key, repr(axes)) if axes else key
            if (path, key) not in self._opened:
                name = re.sub(r"[^A-Za-z0-9-]", "", stem) or "Font"
                probe = hb.Font(face)
                probe.set_variations(axes)
                self._opened[path, key] = Typeface(
                    fixed(Font(key, name, face, (family, bold, italic, writing)), axes),
                    bold=style[0] or probe.get_style_value(hb.StyleTag.WEIGHT) >= _HEAVY,
                    italic=style[1]
                    or "ital" in axes
                    or probe.get_style_value(hb.StyleTag.SLANT_ANGLE) != 0,
                )
        except PnpError:
            raise
        # fontTools has no one exception for a malformed file.
        except Exception as problem:
            known = isinstance(problem, UnusableFontError)
            reason = problem.args[0] if known else message("font_damaged")
            place = Span(self._folder.display(path))
            raise PnpError(error("bad-font", place, path=path, reason=reason)) from None
        return self._opened[path, key]

    def remarks(self) -> Iterator[Diagnostic]:
        """A note for each file that has had no part in the text set so far, and why."""
        if (folder := self._folder) is None:
            return
        opened = {path for path, _ in self._faces}
        families = [set(styles.values()) for styles in self.families.values()]
        for path in folder.entries("fonts"):
            if folder.list(path):
                yield note("unused-font_folder", Span(folder.display(path)), path=path)
        for path in folder.list("fonts"):
            file, place = PurePosixPath(path), Span(folder.display(path))
            relatives = {member for family in families if path in family for member in family}
            if path not in self._paths:
                if not _PAPERS.fullmatch(file.name):
                    yield note("unused-font_kind", place, path=path)
            elif not relatives:
                family, bold, italic = _parse(file.stem)
                rival = self.families[family][bold, italic]
                yield note("unused-font_twin", place, path=path, rival=rival)
            elif not relatives & opened and not _is_for_another_script(folder, path):
                yield note("unused-font", place, path=path, stem=file.stem, suffix=file.suffix)


def _is_for_another_script(folder: Folder, path: str) -> bool:
    """Such a font waits for its language, and needs no naming."""
    try:
        letters = map(chr, read_face(folder.read(path), "").unicodes)
        return sum(bool(script_of(letter)) for letter in letters) >= _ALPHABET
    except Exception:  # what is wrong with it is reported once it is used
        return False


def _by_family(stems: list[str], paths: list[str]) -> dict[str, _Styles]:
    families: dict[str, _Styles] = {}
    for stem, path in zip(stems, paths, strict=True):
        family, bold, italic = _parse(stem)
        families.setdefault(family, {}).setdefault((bold, italic), path)
    return families


@lru_cache
def _parse(stem: str) -> tuple[str, bool, bool]:
    match = _STYLE.fullmatch(stem)
    return (match[1].casefold(), bool(match[2]), bool(match[3])) if match else ("", False, False)
