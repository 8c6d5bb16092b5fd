"""A cell's bold and italic as markup."""

import re
import unicodedata

from pnp.source.grid import Run, tidy

# What stars must not split: a placeholder, an escape, an emoji with its modifiers, and a word or
# number, within which they could be taken for times signs.
_PIECE = re.compile(
    r"\{[^{}\n]*\}|\\[\\*{}]|\s+"
    r"|(?:[\dA-Za-z\xc0-\xd6\xd8-\xf6\xf8-\u052f]+|.)(?:[\u0300-\u036f\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff]|\u200d.)*",
    re.DOTALL,
)
# Stars between an operand and a number read as a times sign too, so emphasis runs on past there.
_FACTOR = re.compile(r"(?<=[\w)）%」】}])[(（]?[-+−$€£.]?\d")
_PLAIN = (False, False)


def with_emphasis(runs: list[Run]) -> str:
    """Stars stand against the words they mark, and close at the end of each line."""
    texts = [unicodedata.normalize("NFC", run.text) for run in runs]
    styles = [(run.bold, run.italic) for run, text in zip(runs, texts, strict=True) for _ in text]
    markup, gap, current = [], "", _PLAIN
    for piece in _PIECE.finditer(whole := "".join(texts)):
        if piece[0].isspace():
            gap = piece[0]
            continue
        at = piece.start()
        # Chinese has no spaces, and its emphasis may start at any number.
        may_start = current == _PLAIN and whole[at - 1] >= "\u2e80"
        wanted = current if _FACTOR.match(whole, at) and not may_start else styles[at]
        kept = _PLAIN if "\n" in gap else (current[0] and wanted[0], current[1] and wanted[1])
        typed = f"\\{piece[0]}" if piece[0] in ("*", "\\") else piece[0]
        markup += [_stars(current, kept), gap, _stars(kept, wanted), typed]
        gap, current = "", wanted
    return tidy("".join(markup) + _stars(current, _PLAIN))


def _stars(before: tuple[bool, bool], after: tuple[bool, bool]) -> str:
    return "**" * (before[0] != after[0]) + "*" * (before[1] != after[1])
