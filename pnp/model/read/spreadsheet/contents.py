"""Whether a column holds what its header suggests: "Art" may be briefs, and "Color" suits."""

import re
import unicodedata
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple

from pnp import bundled
from pnp.art.content import is_icon
from pnp.art.gallery import has_icon
from pnp.model.colors import parse_color
from pnp.model.read.spreadsheet.headers import WORDS, Meaning
from pnp.model.tables import parse_number
from pnp.source.folder import Folder

_PICTURES = (".svg", ".png", ".jpg", ".jpeg")
_RARER_PICTURES = (".avif", ".bmp", ".gif", ".heic", ".heif", ".hif", ".tif", ".tiff", ".webp")
_SUFFIX = "|".join(map(re.escape, (*_PICTURES, *_RARER_PICTURES, ".psd", ".ai", ".pdf")))
_FILE = re.compile(rf".*({_SUFFIX})|https?://.*", re.IGNORECASE)
_SYMBOL = "[\u231a-\u23ff\u2600-\u2604\u260e-\u2660\u2663\u2665\u2666\u2668-\u2712\u2714\u2716"
_SYMBOL += "\u2728\u2744-\u2757\u2763\u2764\u2795-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]"
_PART = f"(?:.\ufe0f|{_SYMBOL})[\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_EMOJI = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|{_PART}(?:\u200d{_PART})*")
_NARROW = str.maketrans("０１２３４５６７８９．＋ｘＸ\xa0\u3000", "0123456789.+xx  ")
DASHES = frozenset("-–—－")
# 1,000 and 1.000 are one or a thousand, depending on who typed them.
_COUNT = re.compile(
    r"[x×+]? ?([0-9]{1,9})(?:[.,](?:0{1,2}|0{4,}))? ?(?:[x×]|cop(?:y|ies)|cards?|pcs|张|張|份)?"
)
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,15})?[Ee]\+0[0-8]")


class Misfit(NamedTuple):
    cell: str
    # The id of the message that says why.
    reason: str
    hidden: bool = False


def is_art(cell: str) -> bool:
    return bool(_EMOJI.fullmatch(cell) or _FILE.fullmatch(cell) or _names_icon(cell))


def _names_icon(cell: str) -> bool:
    """Words such as "Icon: a red sword" are a brief for an artist."""
    return is_icon(cell) and (" " not in cell or has_icon(cell))


class Contents:
    """Each check takes a column's distinct cells, and gives those it would mend or a Misfit."""

    def __init__(self, folder: Folder, alone: bool) -> None:
        self._folder, self._alone = folder, alone

    def fit(self, meaning: Meaning, cells: list[str]) -> dict[str, str] | Misfit:
        kind = "extra" if meaning.players else meaning.key.removeprefix("back.")
        is_checked = kind in ("art", "color", "template", "share", "extra", "back")
        fit = getattr(self, kind)(cells) if cells and is_checked else {}
        # What `columns` says holds; any cell that does not fit then gets its own error.
        return {} if meaning.rank < 0 and isinstance(fit, Misfit) else fit

    @cached_property
    def _pictures_by_stem(self) -> dict[str, str]:
        """Of files with one stem, the last listed is taken."""
        return {
            PurePosixPath(file).stem.casefold(): file
            for suffixes in (_RARER_PICTURES, _PICTURES)
            for subfolder in (".", "art")
            for file in self._folder.list(subfolder, *suffixes)
        }

    def art(self, cells: list[str]) -> dict[str, str] | Misfit:
        """A cell that is not art in a column that mostly is, is mended to nothing."""
        others = [cell for cell in cells if not is_art(cell)]
        mended = {cell: self._pictures_by_stem.get(cell.casefold(), "") for cell in others}
        words = [cell for cell in others if not mended[cell]]
        if len(words) == len(cells):
            return Misfit(words[0], "column-as-field_art")
        files = [cell for cell in cells if _FILE.fullmatch(cell)]
        if self._alone and len(files) + len(words) == len(cells) and not self._has_any(files):
            return Misfit(files[0], "column-as-field_no-pictures", True)
        return mended

    def _has_any(self, files: list[str]) -> bool:
        exists = self._folder.exists
        return any(exists(file) or exists(f"art/{file}") for file in files[:200])

    def color(self, cells: list[str]) -> dict[str, str] | Misfit:
        mended: dict[str, str] = {}
        for cell in cells:
            if cell.startswith("#") or (parse_color(cell) and not cell.isdigit()):
                continue
            name = WORDS["colors"].get(cell.removesuffix("色"), cell.replace(" ", ""))
            if not parse_color(name):
                if any(other.startswith("#") for other in cells):
                    return mended
                return Misfit(cell, "column-as-field_color")
            mended[cell] = name
        return mended

    def template(self, cells: list[str]) -> dict[str, str] | Misfit:
        files = [*self._folder.list("templates", ".yaml"), *bundled.TEMPLATES.glob("*.yaml")]
        names = {PurePosixPath(str(file).replace("\\", "/")).stem for file in files}
        if not self._alone and any(cell.lower() in names or cell in names for cell in cells):
            return {c: c.lower() for c in cells if c not in names and c.lower() in names}
        if unknown := [cell for cell in cells if cell not in names]:
            return Misfit(unknown[0], "column-as-field_template")
        return {}

    def share(self, cells: list[str]) -> dict[str, str] | Misfit:
        if self._alone:
            return Misfit(cells[0], "column-as-field_no-total")
        mended = {cell: cell.removesuffix("%").strip() for cell in cells}
        if all(parse_number(figure) is None for figure in mended.values()):
            return Misfit(cells[0], "column-as-field_share")
        return mended

    def extra(self, cells: list[str]) -> dict[str, str] | Misfit:
        counts = (parse_count(cell) is not None or cell.startswith("{") for cell in cells)
        is_fit = DASHES.issuperset(cells) or any(counts)
        return {} if is_fit else Misfit(cells[0], "column-as-field_count")

    def back(self, cells: list[str]) -> dict[str, str] | Misfit:
        files = [cell for cell in cells if _FILE.fullmatch(cell)]
        return self.art(cells) if len(files) == len(cells) else {}


def _words(text: str) -> str:
    """Less case and accents, which people leave out of a header."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(filter(str.isalnum, letters))


def names_a_count(title: str) -> bool:
    """Whether the header says "how many cards" in some language, and nothing else."""
    counts = f"{WORDS['aliases']['count']}, {WORDS['foreign']['count']}, {WORDS['count words']}"
    count, filler = ("|".join(map(_words, each.split(", "))) for each in (counts, WORDS["fillers"]))
    pattern = f"(?:{filler}){{0,3}}(?:{count})(?:{filler}|{count}){{0,3}}"
    return bool(re.fullmatch(pattern, _words(re.sub(r"\(.*\)", "", title[:60]))))


def parse_count(cell: str) -> int | None:
    if _SCIENTIFIC.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        return int(number)
    found = _COUNT.fullmatch(cell[:40].translate(_NARROW).lower())
    return int(found[1]) if found else None
