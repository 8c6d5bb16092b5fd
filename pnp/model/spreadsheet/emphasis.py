"""A cell's bold and italic as markup."""

import re
import unicodedata

from pnp.source.grid import Run, tidy

# What stars must not split: a placeholder, an escape, a number, an emoji with its modifiers.
_PIECE = re.compile(
    r"\{[^{}\n]*\}|\\[\\*{}]|\s+"
    r"|(?:\d+|.)(?:[\u0300-\u036f\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff]|\u200d.)*",
    re.DOTALL,
)
_PLAIN = (False, False)


def with_emphasis(runs: list[Run]) -> str:
    """Stars stand against the words they mark, and close at the end of each line."""
    texts = [unicodedata.normalize("NFC", run.text) for run in runs]
    styles = [(run.bold, run.italic) for run, text in zip(runs, texts, strict=True) for _ in text]
    markup, gap, current = [], "", _PLAIN
    for piece in _PIECE.finditer("".join(texts)):
        if piece[0].isspace():
            gap = piece[0]
            continue
        wanted = styles[piece.start()]
        kept = _PLAIN if "\n" in gap else (current[0] and wanted[0], current[1] and wanted[1])
        typed = f"\\{piece[0]}" if piece[0] in ("*", "\\") else piece[0]
        markup += [_stars(current, kept), gap, _stars(kept, wanted), typed]
        gap, current = "", wanted
    return tidy("".join(markup) + _stars(current, _PLAIN))


def _stars(before: tuple[bool, bool], after: tuple[bool, bool]) -> str:
    return "**" * (before[0] != after[0]) + "*" * (before[1] != after[1])
