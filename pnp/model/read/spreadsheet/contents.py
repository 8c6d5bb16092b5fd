"""Whether a column holds what its header suggests: "Art" may be briefs, and "Color" suits."""

import re
from functools import cached_property
from pathlib import PurePosixPath
from types import MappingProxyType
from typing import NamedTuple

from pnp import bundled
from pnp.model.colors import parse_color
from pnp.model.read.spreadsheet.counts import DASHES, parse_count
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
_CHINESE_COLORS = MappingProxyType(
    {
        character: name
        for name, characters in {
            **{"red": "红紅", "orange": "橙橘", "yellow": "黄黃", "green": "绿綠", "blue": "蓝藍"},
            **{"purple": "紫", "pink": "粉", "brown": "棕褐", "black": "黑", "white": "白"},
            **{"gray": "灰", "gold": "金", "silver": "银銀"},
        }.items()
        for character in characters
    }
)


class Misfit(NamedTuple):
    cell: str
    # The id of the message that says why.
    reason: str
    hidden: bool = False


def is_art(cell: str) -> bool:
    return bool(_EMOJI.fullmatch(cell) or _FILE.fullmatch(cell))


class Contents:
    """Each check takes a column's distinct cells, and gives those it would mend or a Misfit."""

    def __init__(self, folder: Folder, alone: bool) -> None:
        self._folder, self._alone = folder, alone

    @cached_property
    def _pictures_by_stem(self) -> dict[str, str]:
        """Of files with one stem, the last listed is taken."""
        files = [
            file
            for suffixes in (_RARER_PICTURES, _PICTURES)
            for subfolder in (".", "art")
            for file in self._folder.list(subfolder, *suffixes)
        ]
        return {PurePosixPath(file).stem.casefold(): file for file in files}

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

    def colors(self, cells: list[str]) -> dict[str, str] | Misfit:
        mended: dict[str, str] = {}
        for cell in cells:
            if cell.startswith("#") or (parse_color(cell) and not cell.isdigit()):
                continue
            name = _CHINESE_COLORS.get(cell.removesuffix("色"), cell.replace(" ", ""))
            if not parse_color(name):
                if any(other.startswith("#") for other in cells):
                    return mended
                return Misfit(cell, "column-as-field_color")
            mended[cell] = name
        return mended

    def templates(self, cells: list[str]) -> dict[str, str] | Misfit:
        files = [*self._folder.list("templates", ".yaml"), *bundled.TEMPLATES.glob("*.yaml")]
        names = {PurePosixPath(str(file).replace("\\", "/")).stem for file in files}
        if not self._alone and any(cell.lower() in names or cell in names for cell in cells):
            return {c: c.lower() for c in cells if c not in names and c.lower() in names}
        if unknown := [cell for cell in cells if cell not in names]:
            return Misfit(unknown[0], "column-as-field_template")
        return {}

    def shares(self, cells: list[str]) -> dict[str, str] | Misfit:
        if self._alone:
            return Misfit(cells[0], "column-as-field_no-total")
        mended = {cell: cell.removesuffix("%").strip() for cell in cells}
        if all(parse_number(figure) is None for figure in mended.values()):
            return Misfit(cells[0], "column-as-field_share")
        return mended

    def counts(self, cells: list[str]) -> dict[str, str] | Misfit:
        if DASHES.issuperset(cells) or any(
            parse_count(cell) is not None or cell.startswith("{") for cell in cells
        ):
            return {}
        return Misfit(cells[0], "column-as-field_count")

    def backs(self, cells: list[str]) -> dict[str, str] | Misfit:
        files = [cell for cell in cells if _FILE.fullmatch(cell)]
        return self.art(cells) if len(files) == len(cells) else {}
