"""Passages that only some variants print: `{if:solo}...{else:}...{end:}` and `{unless:solo}`."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from pnp.diagnostics import suggest
from pnp.model.placeholders import Placeholder, placeholders

MARKS = ("if", "unless", "else", "end")
# The game without a variant, unless a variant has this id.
BASE = "base"

# Told of a wrong mark, with the id of a message, which may take a hint and arguments.
Complain = Callable[..., None]


def marks(text: str) -> list[Placeholder]:
    return [found for found in placeholders(text) if found.insert in MARKS]


def without_marks(text: str) -> str:
    for mark in reversed(marks(text)):
        text = text[: mark.start] + text[mark.end :]
    return text


def left_out(
    found: Sequence[Placeholder], variant: str | None, variants: Collection[str], complain: Complain
) -> Iterator[range]:
    """The stretches of a text that `variant` does not print, its marks among them."""
    # Each open passage: its first mark, whether it holds, and whether it is past its {else:}.
    opened: list[tuple[Placeholder, bool, bool]] = []
    position = 0
    for mark in found:
        yield range(mark.start if all(holds for _, holds, _ in opened) else position, mark.end)
        position = mark.end
        if mark.insert in ("if", "unless"):
            is_named = variant in _named(mark, variants, complain)
            opened.append((mark, is_named == (mark.insert == "if"), False))
            continue
        if mark.name:
            complain(mark, "bad-passage_argument")
        if not opened:
            complain(mark, "bad-passage_outside")
            continue
        first, holds, is_past_else = opened.pop()
        if mark.insert == "else":
            if is_past_else:
                complain(mark, "bad-passage_second")
            opened.append((first, not holds, True))
    for first, _, _ in opened:
        complain(first, "bad-passage_open")


def kept_lines(text: str, gaps: Iterable[range]) -> Iterator[tuple[int, str, bool]]:
    """Each line that is left: its index, its text, and whether it lost any."""
    is_kept = [True] * len(text)
    for gap in gaps:
        is_kept[gap.start : gap.stop] = [False] * len(gap)
    start = 0
    for index, line in enumerate(text.split("\n")):
        # With its line break, by which a blank line counts as left out.
        flags = is_kept[start : start + len(line) + 1]
        start += len(line) + 1
        if all(flags):
            yield index, line, False
            continue
        kept, follows_gap = "", False
        for character, flag in zip(line, flags, strict=False):
            # The spaces on both sides of a gap become one.
            if flag and not (follows_gap and character == " " and kept[-1:] in ("", " ")):
                kept += character
            follows_gap = not flag
        if kept.strip():
            yield index, kept.rstrip(" ") if follows_gap else kept, True


def _named(mark: Placeholder, variants: Collection[str], complain: Complain) -> set[str | None]:
    named: set[str | None] = set()
    for name in map(str.strip, re.split("[,，、]", mark.name)):
        if name in variants or name == BASE:
            named.add(name if name in variants else None)
        else:
            complain(mark, "bad-passage_variant", suggest(name, [*variants, BASE]), name=name)
    return named
