"""Slips that YAML accepts without a word, and that would change what is printed."""

import re
from itertools import pairwise
from typing import Any

from pnp.diagnostics import Diagnostic, Span, error, warning
from pnp.source.nodes import Node, Scalar
from pnp.source.yaml_syntax import quoted

# Scripts written without spaces, and their punctuation. Korean has spaces.
_LETTER = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_PUNCTUATION = "\u3001-\u303f\uff01-\uff60"
# Not compiled here: ranges this wide take milliseconds, and few files need them.
_WIDE = f"[{_LETTER}{_PUNCTUATION}]"
_WIDE_PUNCTUATION = f"[{_PUNCTUATION}]"
_SPACED_LATIN = f"[{_LETTER}] [!-~]|[!-~] [{_LETTER}]"
_COMMENT = re.compile(r"([ \t]+)#(.*)")
_CURLY = re.compile("[“”„]([^“”]*)[”“]|[‘’](.*)[’‘]")
_PROSE_KEYS = frozenset({"name", "text", "tagline"})
_WORD_KEYS = frozenset(
    {"id", "art", "color", "template", "group", "count", "share", "extra", "total", "size"}
    | {"format", "language", "players", "cards", "sheet", "symbol", "shape", "cell", "back"}
)


def text_of(event: Any, key: str, lines: list[str], span: Span, report: list[Diagnostic]) -> str:
    """The text of a scalar event as its writer meant it, or else a report of the doubt."""
    text: str = event.value
    start, end = event.start_mark, event.end_mark
    if start.line != end.line and event.style != "|" and not text.isascii():
        source = lines[start.line : end.line + 1]
        if end.line < len(lines):
            source[-1] = source[-1][: end.column]
        source[0] = "" if event.style == ">" else source[0][start.column :]
        text = _unfolded(text, [line.strip(" \t") for line in source])
    # The joiner in 🧑‍🚀 is not printable either, so there must be a backslash to blame.
    is_path = event.style == '"' and key in ("art", "cards")
    if is_path and not text.isprintable() and text not in lines[start.line]:
        report.append(error("yaml-backslash", span))
    if event.style or not text:
        return text
    line = lines[end.line]
    if len(line) > end.column and (comment := _COMMENT.match(line, end.column)):
        report += _cut_short(text, key, comment[1], comment[2], span)
    if text[0] in "“”„‘’" and (curly := _CURLY.fullmatch(text)):
        return _uncurled(text, curly[1] or curly[2] or "", key, span, report)
    return text.strip("\xa0\u3000") if key in _WORD_KEYS else text


def lost_to_comment(key: str, span: Span) -> list[Diagnostic]:
    """`name: #1 fan` has no value at all."""
    found = re.match(r"[^:]*: +(#[^\s#].*)", span.excerpt[(span.column or 1) - 1 :][:1000])
    if not found or not (key in _PROSE_KEYS or found[1][1].isdigit()):
        return []
    return [error("yaml-comment_no-value", span, key=key, like=quoted(found[1].rstrip()))]


def stray_words(words: str, span: Span, entries: dict[str, Node]) -> Diagnostic:
    """What is wrong with a part of `{...}` that has no key. Rejoins it to the text before it."""
    if re.match(r"[\w+-]+[:：]", words):
        mended = re.sub("[:：] *", ": ", re.sub("， *", ", ", words))
        return error("yaml-colon_flow", span, words=words, like=f"{{{mended}}}")
    key, before = next(reversed(entries.items()), ("", None))
    if not isinstance(before, Scalar) or before.quoted:
        return error("yaml-comma_alone", span, words=words)
    whole = f"{before.text[:1000]}, {words}"
    entries[key] = Scalar(whole, before.span)
    return error("yaml-comma_cut", span, words=words, key=key, like=quoted(whole))


def _unfolded(text: str, source: list[str]) -> str:
    """Takes out the space that YAML puts at each line end, where Chinese has none."""
    spaces_latin = any(re.search(_SPACED_LATIN, line) for line in source)
    kept, cursor = [], 0
    for above, below in pairwise(source):
        edges = above.rstrip("*")[-1:] + below.lstrip("*")[:1]
        wide = len(re.findall(_WIDE, edges))
        if len(edges) < 2 or not wide:
            continue
        if wide == 1 and spaces_latin and not re.search(_WIDE_PUNCTUATION, edges):
            continue
        # Quotes and escapes are spelt differently in the source.
        tail = re.split(r"\\.|['\"]", above)[-1]
        head = re.split(r"[\\'\"]", below)[0]
        at = text.find(f"{tail} {head}", cursor, cursor + 10_000 + len(above) + len(below))
        if at >= 0:
            kept.append(text[cursor : at + len(tail)])
            cursor = at + len(tail) + 1
    return "".join(kept) + text[cursor:]


def _cut_short(text: str, key: str, gap: str, comment: str, span: Span) -> list[Diagnostic]:
    """A comment is set off by spaces, or follows something that is plainly complete."""
    is_figure = not any(map(str.isalpha, text)) and key not in _PROSE_KEYS
    if key in _WORD_KEYS or is_figure or not comment.strip():
        return []
    if comment[0] in " #":
        runs_on = key == "text" or re.match(r" (\d+\W*$|of\b)", comment)
        if gap != " " or text[-1] in ".!?)。！？）" or not runs_on:
            return []
    whole = quoted(f"{text}{gap}#{comment}".rstrip())
    severity = error if comment[0].isdigit() else warning
    return [severity("yaml-comment_cut", span, text=text[-40:], like=whole)]


def _uncurled(text: str, inner: str, key: str, span: Span, report: list[Diagnostic]) -> str:
    """Curly quotes round a colour are a slip; round a line of flavour text they are meant."""
    if key in _WORD_KEYS or re.fullmatch(r"#[0-9a-fA-F]{3,8}|\{[^{}]*\}|[\d.+-]+", inner):
        report.append(warning("yaml-curly-quotes_read", span, like=quoted(inner)))
        return inner
    if key in _PROSE_KEYS:
        report.append(warning("yaml-curly-quotes", span, bare=quoted(inner), kept=quoted(text)))
    return text
