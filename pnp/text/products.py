"""Tells asterisks that multiply (`X*2 or Y*3`) from those that stress (`un*believ*able`)."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile

from pnp.patterns import when_used

# Scripts in which emphasis often starts and ends between two letters.
_UNSPACED = (
    *((0x0E00, 0x0EFF), (0x1000, 0x11FF), (0x1780, 0x17FF), (0x2E80, 0xD7FF)),
    *((0xF900, 0xFAFF), (0xFF66, 0xFFDC), (0x20000, 0x3FFFF)),
)
_is_figure = re.compile(r"\d.*|.*\d|[A-Z]{1,3}").fullmatch
_VARIABLE = when_used(r".*\d.*|[A-Z]{1,4}|[A-Z][a-z]+|.")
_BEFORE_NUMBER = r"[(（]?[-+−$€£.]?(?=\d)|[(（]?"
_MOLECULE = r"[CH]\d+[CHOS]+"
_PAUSE = when_used("[,;，；。、\n]")
_LONGEST_OPERAND = 24


class Run:
    """A run of asterisks, and what stands on either side of it."""

    def __init__(self, markup: str, start: int, end: int) -> None:
        self.start, self.end = start, end
        before = markup[max(0, start - _LONGEST_OPERAND) : start]
        after = markup[end : end + _LONGEST_OPERAND]
        self.can_open, self.can_close = bool(after[:1].strip()), bool(before[-1:].strip())
        after = after[len(_leading(_BEFORE_NUMBER, after)) :]
        # The operands, as far as they are in a script with spaces.
        self.left = _first_word(before.rstrip(")）%")[::-1])[::-1]
        self.right = _first_word(after)
        self.after_icon, self.before_icon = _is_icon(before[-1:], "}"), _is_icon(after[:1], "{")
        self.has_left = (
            before[-1:].isalnum() or before.endswith(tuple(")）%」】")) or self.after_icon
        )
        self.has_right = after[:1].isalnum() or self.before_icon
        self.is_infix = self.has_left and self.has_right
        self.is_in_word = bool((self.left or self.after_icon) and (self.right or self.before_icon))
        self.before_number = self.right[:1].isdecimal()
        # As in X*2 and ATK*DEF.
        self.is_formula = bool(self.left) and (
            self.before_number or (_is_figure(self.left) and _is_figure(self.right))
        )


def times_signs(markup: str, spans: Sequence[tuple[int, int]]) -> set[int]:
    """Where those runs of asterisks start that would pair up, but are arithmetic."""
    runs = [Run(markup, *span) for span in spans]
    singles = [run for run in runs if (run.end - run.start) % 2]
    powers = [run for run in runs if 1 < run.end - run.start < 4]
    return {run.start for run in _signs(markup, singles) if run.end - run.start == 1} | {
        run.start for run in _signs(markup, powers) if run.is_formula and run.end - run.start == 2
    }


def _signs(markup: str, runs: list[Run]) -> Iterator[Run]:
    # Those that may mark emphasis and are yet to come, the nearest last.
    later = [run for run in reversed(runs) if not run.is_formula]
    waiting: list[Run] = []
    for run in runs:
        if later and later[-1] is run:
            later.pop()
        if not (waiting and run.can_close):
            waiting += [run] * run.can_open
            continue
        opener = waiting.pop()
        between = markup[opener.end : run.start]
        # With an odd number left, one asterisk prints in any case: the one before a number.
        is_odd = len(later) % 2 == 1
        closer_follows = is_odd and later[-1].can_close and not later[-1].has_right
        if _are_products(opener, between, run):
            yield from (opener, run)
        elif closer_follows and (run.is_formula or (run.is_infix and run.before_number)):
            yield run
            waiting.append(opener)
        elif (opener.is_formula and opener.before_number and " " in between) or (
            opener.is_infix
            and opener.before_number
            and run.can_open
            and (closer_follows or (is_odd and not run.has_left and run.has_right))
        ):
            yield opener
            waiting += [run] * run.can_open


def _are_products(first: Run, between: str, second: Run) -> bool:
    if first.before_number and second.before_number and second.has_left:
        return True
    if not (first.is_infix and second.is_infix) or (first.after_icon and second.before_icon):
        return False
    if first.is_in_word and second.is_in_word:
        # Emphasis inside a word ends in that word, and does not cut it into variables.
        operands = (first.left, first.right, second.left, second.right)
        is_single = first.end - first.start == 1
        is_molecule = re.fullmatch(_MOLECULE, f"{first.left}{between}{second.right}")
        return (
            not _is_one_word(between)
            or first.left[-1:].isdecimal()
            or second.before_number
            or (is_single and all(map(_VARIABLE.fullmatch, operands)) and not is_molecule)
        )
    if _is_figure(first.right) and _PAUSE.match(between, len(first.right)):
        return True
    if _PAUSE.search(between) and second.before_number:
        return True
    sides = ((first.left, second.left), (first.right, second.right))
    return not _is_one_word(between) and any(all(map(_is_figure, side)) for side in sides)


@cache
def _is_letter(character: str) -> bool:
    """Or digit, of a script with spaces. A pattern of these ranges is slow to compile."""
    is_unspaced = any(first <= ord(character) <= last for first, last in _UNSPACED)
    return (character.isalnum() or character == "_") and not is_unspaced


def _first_word(text: str) -> str:
    return "".join(takewhile(_is_letter, text))


def _is_one_word(text: str) -> bool:
    return all(_is_letter(c) or c in "-'’\xad" or "\u0300" <= c <= "\u036f" for c in text)


def _leading(pattern: str, text: str) -> str:
    match = re.match(pattern, text)
    return match[0] if match else ""


def _is_icon(character: str, brace: str) -> bool:
    return character in (brace, "\ufe0f") or (
        bool(character) and unicodedata.category(character) == "So"
    )
