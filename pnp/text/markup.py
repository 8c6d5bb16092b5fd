"""Card markup: `**bold**`, `*italic*`, emoji, `{icon:PATH}` and backslash escapes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pnp.diagnostics import Diagnostic, Span, note
from pnp.patterns import when_used
from pnp.text.products import times_signs

# Pictographs that are icons as they stand: those that Unicode shows as emoji by default, and
# those that nobody types for their text form (a bare sword or warning sign).
_PICTURE = (
    "\u21a9\u21aa"
    "\u231a\u231b\u2328\u23cf\u23e9-\u23f3\u23f8-\u23fa\u25fd\u25fe\u2600-\u2604\u260e\u2611"
    "\u2614\u2615\u2618\u261d\u2620\u2622\u2623\u2626\u262a\u262e\u262f\u2638-\u263a\u2648-\u2653"
    "\u2668\u267b\u267e\u267f\u2692-\u2697\u2699\u269b\u269c\u26a0\u26a1\u26a7\u26aa\u26ab"
    "\u26b0\u26b1\u26bd\u26be\u26c4\u26c5\u26c8\u26ce\u26cf\u26d1\u26d3\u26d4\u26e9\u26ea"
    "\u26f0-\u26f5\u26f7-\u26fa\u26fd\u2702\u2705\u2708-\u270d\u270f\u2712\u271d\u2721\u2728"
    "\u2733\u2734\u2744\u2747\u274c\u274e\u2753-\u2755\u2757\u2763\u2764\u2795-\u2797\u27b0\u27bf"
    "\u2b1b\u2b1c\u2b50\u2b55\U0001f004\U0001f0cf\U0001f18e\U0001f191-\U0001f19a\U0001f201"
    "\U0001f21a\U0001f22f\U0001f232-\U0001f236\U0001f238-\U0001f23a\U0001f250\U0001f251"
    "\U0001f300-\U0001f64f\U0001f680-\U0001f6ff\U0001f7e0-\U0001f7f0\U0001f90c-\U0001f9ff"
    "\U0001fa70-\U0001faff"
)
# Signs that stay text unless U+FE0F follows: marks, arrows, card suits, ticks.
_SIGN = (
    "\xa9\xae\u203c\u2049\u2122\u2139\u2194-\u2199\u24c2\u25aa\u25ab\u25b6\u25c0"
    "\u25fb\u25fc\u2640\u2642\u265f\u2660\u2663\u2665\u2666\u2714\u2716\u27a1\u2934\u2935"
    "\u2b05-\u2b07\u3030\u303d\u3297\u3299\U0001f170\U0001f171\U0001f17e\U0001f17f\U0001f202"
    "\U0001f237"
)
_TAIL = "\ufe0f?[\U0001f3fb-\U0001f3ff]?[\U000e0020-\U000e007f]*"
EMOJI = when_used(
    "[\U0001f1e6-\U0001f1ff]{2}|[0-9#*]\ufe0f?\u20e3"
    f"|(?:[{_PICTURE}](?!\ufe0e)|[{_SIGN}](?=\ufe0f)){_TAIL}(?:\u200d[{_PICTURE}{_SIGN}]{_TAIL})*"
)
_TOKEN = when_used(
    r"\\(?P<escaped>[\\{}]|\*(?!\ufe0f?\u20e3))|\\?(?P<keycap>\*\ufe0f?\u20e3)"
    r"|\{icon: *(?P<path>[^{}|\s][^{}|\n]*)(?:\|[^{}\n]*)?\}"
    rf"|(?P<emoji>{EMOJI.pattern})|(?P<stars>(?:\*(?!\ufe0f?\u20e3))+)"
)
# A quick, generous test for whether a text can hold any token at all.
_MAYBE_MARKED = re.compile("[\\\\*{\u20e3\ufe0f\u21a9-\u2b55\U0001f000-\U0001faff]")
_SPECIAL = re.compile(r"[\\*{}]")
_MAYBE_FOREIGN = re.compile(r"[\\{<%[]")
_FOREIGN = when_used(
    r"\\[\\{}*]|(?P<line>(?:\\r)?\\n|\\r(?![a-z]))|(?P<tab>\\t)|(?P<code>\\u[0-9A-Fa-f]{4})"
    r"|(?P<braces>\{\{[^{}\n]+\}\})|(?P<field><<[\w ]+>>|%[^\W\d]\w+%)"
    r"|(?P<style>\[(?P<tag>[bi])\][^\[\n]*\[/(?P=tag)\])"
)


class Fragment(NamedTuple):
    """A stretch of text in one style, or one icon, whose `text` is its emoji or path."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False


def escape(text: str) -> str:
    """Markup that prints `text` as it is. Emoji still become icons."""
    return _SPECIAL.sub(r"\\\g<0>", text)


def plain(markup: str) -> str:
    """The text as printed, less its styling. Emoji stay; `{icon:PATH|WORD}` gives its word."""
    if "{icon:" in markup:
        markup = _TOKEN.sub(_icon_in_words, markup)
    return "".join(part.text for part in parse(markup))


def _icon_in_words(token: re.Match[str]) -> str:
    if not token["path"]:
        return token[0]
    file_stem = re.split(r"[/\\]", token["path"].strip())[-1].rsplit(".", 1)[0]
    file_stem = file_stem.removeprefix("icon:")
    return escape(token[0][:-1].partition("|")[2].strip() or f"[{file_stem}]")


def is_emoji(text: str) -> bool:
    """Whether `text` is exactly one emoji."""
    return not text.isascii() and EMOJI.fullmatch(text) is not None


def icons(markup: str) -> list[str]:
    """The emoji and icon paths in `markup`, in order."""
    return [part.text for part in parse(markup) if part.icon]


def parse(markup: str) -> list[Fragment]:
    if not _MAYBE_MARKED.search(markup):
        return [Fragment(str(markup))] if markup else []
    tokens: list[tuple[str, bool] | _Stars] = []
    position = 0
    for match in _TOKEN.finditer(markup):
        tokens.append((markup[position : match.start()], False))
        position = match.end()
        if match.lastgroup == "stars":
            tokens.append(_Stars(markup, *match.span()))
        else:
            tokens.append((match[match.lastgroup or 0].strip(), match.lastgroup != "escaped"))
    tokens.append((markup[position:], False))
    runs = [run for run in tokens if isinstance(run, _Stars) and (run.can_open or run.can_close)]
    # Only with something on both sides can an asterisk multiply.
    is_infix = any(run.can_open and run.can_close for run in runs)
    signs = times_signs(markup, [run.span for run in runs]) if is_infix else set()
    _pair([run for run in runs if run.span[0] not in signs])
    fragments: list[Fragment] = []
    bold = italic = 0
    for token in tokens:
        if isinstance(token, _Stars):
            bold -= token.closes.count(2)
            italic -= token.closes.count(1)
            _append(fragments, "*" * token.spare, False, bold > 0, italic > 0)
            bold += token.opens.count(2)
            italic += token.opens.count(1)
        else:
            _append(fragments, *token, bold > 0, italic > 0)
    return fragments


class _Stars:
    """A run of asterisks, and the emphasis (1 italic, 2 bold) that it closes and opens."""

    def __init__(self, markup: str, start: int, end: int) -> None:
        count, before, after = end - start, markup[start - 1 : start], markup[end : end + 1]
        literal = count > 4 or (before.isdecimal() and after.isdecimal())
        self.span = (start, end)
        self.spare = count
        self.can_open = not literal and bool(after.strip())
        self.can_close = not literal and bool(before.strip())
        self.opens: list[int] = []
        self.closes: list[int] = []


def _pair(runs: list[_Stars]) -> None:
    """Only `**` closes `**` and only `*` closes `*`, so a stray one prints as typed."""
    waiting: dict[int, list[_Stars]] = {2: [], 1: []}
    for run in runs:
        for width, openers in waiting.items():
            if run.can_close and openers and _holds(run.spare, width):
                opener = openers.pop()
                opener.spare -= width
                opener.opens.append(width)
                run.spare -= width
                run.closes.append(width)
        for width, openers in waiting.items():
            if run.can_open and _holds(run.spare, width):
                openers.append(run)


def _holds(count: int, width: int) -> bool:
    return count >= 2 if width == 2 else count % 2 == 1


def _append(fragments: list[Fragment], text: str, icon: bool, bold: bool, italic: bool) -> None:
    if not text:
        return
    if not icon and fragments and fragments[-1][1:] == (bold, italic, False):
        text = fragments.pop().text + text
    fragments.append(Fragment(text, bold, italic, icon))


def foreign_spellings(text: str, span: Span) -> Iterator[tuple[str, Diagnostic]]:
    """What other programs take for markup, by kind. Notes, since it may be meant as typed."""
    for match in _FOREIGN.finditer(text) if _MAYBE_FOREIGN.search(text) else ():
        if kind := match.lastgroup:
            words, name = match[0][:40], match[0].strip("{}<>% ")
            yield kind, note("foreign-markup", span, words=words, kind=kind, name=name)
