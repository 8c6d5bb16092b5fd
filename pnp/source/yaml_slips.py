"""Mends the lines that people type and YAML cannot read, and says what it did.

A slip with one possible meaning is a warning. One with several is an error, but is mended all the
same so that the rest of the file is checked in the same run.
"""

import re
from itertools import takewhile

from pnp.diagnostics import Diagnostic, Span, error, warning
from pnp.source.yaml_syntax import HEX_COLOR, parses, quoted

_BLANKS = " \t\xa0\u3000"
_LEAD = re.compile(rf"([{_BLANKS}]*+)((?:-(?:[{_BLANKS}]++|$))*+)(.*)")
_ENTRY = re.compile(r"""("[^"]*"|'[^']*'|[^\s"'{\[#*&!|>][^:：#]*+)(:|：)(\s*+)(.*)""")
_PLAIN_KEY = re.compile(r"[a-z0-9][a-zA-Z0-9_+-]*")
_FLOW_START = re.compile(r"""\{\s*(?:[\w+<-]+|"[^"]*")\s*(?:：|:\s)|\{\s*[\d+-]+:|\{\s*$""")
_MOST_SLIPS = 2_000
_MOST_PROBES = 20_000
_LONGEST_LINE = 2_000


class Mender:
    def __init__(self, lines: list[str], file: str, tab_width: int) -> None:
        self.slips: list[Diagnostic] = []
        self._lines = lines
        self._file = file
        self._widths = str.maketrans({"\t": " " * tab_width, "\xa0": " ", "\u3000": "  "})
        self._number = 0
        self._probes = 0
        self._odd_indents: list[Span] = []
        # The kinds of indent under the present top-level key: one alone cannot mislead.
        self._indent_kinds: set[str] = set()
        self._indents_are_mixed = False
        # Lines indented further than this continue the value above them.
        self._value_under: int | None = None
        # Whether that value is quoted or a block after `|`, where even a line of blanks is meant.
        self._is_verbatim = False
        self._key_columns: list[int] = []

    def mend(self) -> str:
        mended = list(self._lines)
        for number, line in enumerate(self._lines):
            self._number = number
            if len(self.slips) >= _MOST_SLIPS:
                break
            mended[number] = self._line(line)
        if self._odd_indents:
            self.slips.append(self._indent_slip())
        return "\n".join(mended)

    def _span(self, column: int) -> Span:
        return Span(self._file, self._number + 1, column + 1, self._lines[self._number])

    def _line(self, line: str) -> str:
        lead = _LEAD.match(line)
        assert lead
        indent, dashes, rest = lead.groups()
        under = self._value_under
        continues = under is not None and len(line) - len(line.lstrip(" ")) > under
        if not rest and not dashes:
            return line if not indent.strip(" ") or (continues and self._is_verbatim) else ""
        if continues:
            # Chinese paragraphs may start with full-width spaces.
            return line
        start = (indent + dashes).translate(self._widths)
        if rest.startswith("#") and not dashes:
            return start + rest
        if odd := (indent + dashes).strip(" -"):
            self._odd_indents.append(self._span(line.index(odd[0])))
        if not indent and not dashes:
            self._indent_kinds.clear()
        self._indent_kinds.update(indent[:1].replace("\xa0", " "))
        self._indents_are_mixed |= len(self._indent_kinds) > 1 or (
            indent.startswith(" ") and bool(indent.strip(" \xa0"))
        )
        depth = len(indent.translate(self._widths))
        if under is not None and depth > under:
            return start + rest
        self._value_under, self._is_verbatim = None, False
        while self._key_columns and self._key_columns[-1] > depth:
            self._key_columns.pop()
        entry = _ENTRY.match(rest)
        if entry and self._is_entry(entry, len(start), bool(dashes)):
            return start + self._entry(entry, len(start))
        if rest and not rest.startswith(("---", "...", "%", "&", "]", "}", "```")):
            self._value_under = start.rindex("-") if dashes else depth - 1
            if dashes or rest[0] in "{[":
                return start + self._value(rest, "", len(start))
        return start + rest

    def _is_entry(self, entry: re.Match[str], column: int, is_item: bool) -> bool:
        key, colon, gap, value = entry.groups()
        if colon == ":" and (gap or not value):
            return True
        if column in self._key_columns[-1:] or key in ("id", "name", "format"):
            return True
        if colon == "：" and _PLAIN_KEY.fullmatch(key):
            return True
        # The first of several keys, rather than a text that has a colon in it.
        below = self._below()
        return (
            (colon == "：" or key.isascii())
            and not is_item
            and re.match(rf" {{{column}}}[\w+-]+:\s|(?: {{{column + 1},}})\S", below) is not None
            and re.fullmatch(r"[\w+-]+", key) is not None
        )

    def _below(self) -> str:
        following = self._lines[self._number + 1 : self._number + 10]
        return next((line for line in following if line.strip()[:1] not in ("", "#")), "")

    def _entry(self, entry: re.Match[str], column: int) -> str:
        key, colon, gap, value = entry.groups()
        if column not in self._key_columns[-1:]:
            self._key_columns.append(column)
        if colon == "：" or gap.strip(" \t") or (value and not gap):
            span, like = self._span(column + len(key)), f"{key}: {value}".rstrip()
            self.slips.append(warning("yaml-colon", span, key=key, wide=colon == "：", like=like))
            gap = " "
        if key == "grid" and re.match(r"\|[+-]?(\s|$)", value):
            value = f"|{self._block_indent(column)}{value[1:]}"
        if re.match(HEX_COLOR, value) or not re.match(r"(?:[&!]\S*+\s*+)*+(?:#|$)", value):
            self._value_under = column
            value = self._value(value, f"{key}: ", column + len(key) + 1 + len(gap))
        return f"{key}:{gap}{value}"

    def _block_indent(self, column: int) -> str:
        """YAML takes a block's indent from its first line, which in a hex map may lie deepest."""
        below = (self._lines[n] for n in range(self._number + 1, len(self._lines)))
        rows = list(takewhile(lambda row: not row[: column + 1].strip(" "), below))
        indents = [len(row) - len(row.lstrip(" ")) for row in rows if row.strip()]
        has_key = any(re.match(r"\s*(#|[\w-]+:(\s|$))", row) for row in rows)
        if has_key or not indents or min(indents) == indents[0]:
            return ""
        return str(min(min(indents) - column, 9))

    def _value(self, value: str, label: str, column: int) -> str:
        span = self._span(column)
        self._is_verbatim = value[0] in "|'\""
        if (color := re.match(HEX_COLOR, value)) and not self._is_continued():
            like = label + quoted(color[0])
            self.slips.append(warning("yaml-comment_color", span, color=color[0], like=like))
            return quoted(color[0]) + value[color.end() :]
        if value.startswith("#"):
            self._value_under = None
            return value
        is_plain = value[0] not in "\"'{}[]*&!|>%@`,?:-" and not re.search(r":(\s|$)", value)
        if is_plain or len(value) > _LONGEST_LINE or self._probes >= _MOST_PROBES:
            return value
        self._probes += 1
        if self._is_continued() or parses(f"key: {value}"):
            return value
        if _FLOW_START.match(value) or (
            value[0] == "[" and not re.search(r"\]\s*[^\s,\]#]", value)
        ):
            return self._flow(value, label, span)
        return self._text(value, label, span)

    def _is_continued(self) -> bool:
        below = self._below().translate(self._widths)
        return len(below) - len(below.lstrip(" ")) > (self._value_under or 0)

    def _flow(self, value: str, label: str, span: Span) -> str:
        mended = re.sub(rf"(?<=[ \[])({HEX_COLOR})", r'"\1"', value)
        mended = re.sub(r"([{,，]\s*[a-z0-9_+-]+)(?:：\s*|:(?=\d))", r"\1: ", mended)
        mended = re.sub(r"，\s*(?=[a-z0-9_+-]+: )", ", ", mended)
        mended = re.sub(
            r"""(?<=: )((?!["'\[])(?:[^,{}:]|\{[^{}:,]*\})++)(?=[,}])""",
            lambda found: (
                quoted(found[1].strip()) if re.search(r"\{|^\*.*\*", found[1]) else found[1]
            ),
            mended,
        )
        if not parses(f"key: {mended}"):
            return value
        self.slips.append(error("yaml-syntax_flow", span, like=label + mended))
        return mended

    def _text(self, value: str, label: str, span: Span) -> str:
        text, *comment = re.split(r"(?<=\S)\s{2,}+(?=# )", value.rstrip(), maxsplit=1)
        severity = error if " #" in text else warning
        if text[0] in "\"'“‘" and text[-1] in "\"'”’" and len(text) > 1:
            # Whether the outer quotes are to be printed is anyone's guess.
            severity, cause, text = error, "unpaired", text[1:-1]
            if "\\" in text and value[0] == '"':
                cause = "backslash"
        elif text[0] in "\"'" and text.count(text[0]) % 2:
            severity, cause = error, "unclosed"
            text = text[1:] if text[0] == '"' else text
        elif text[0] in "\"'{}[]*&!|>%@`,?:-":
            cause = "sign"
        else:
            cause = "colon"
            if re.search(r"(^|\s)(id|name|text|art|color|count|group|[a-z]+(?=: \d+$)):", text):
                severity, cause = error, "keys"
        like, is_read = label + quoted(text), severity is warning
        self.slips.append(
            severity("yaml-quotes", span, cause=cause, sign=text[:1], is_read=is_read, like=like)
        )
        return "  ".join([quoted(text), *comment])

    def _indent_slip(self) -> Diagnostic:
        """One report for the file: the cause is the editor, not the line."""
        first, *others = self._odd_indents
        blank = f"u{ord(first.excerpt[(first.column or 1) - 1]):04x}"
        mixed, line = self._indents_are_mixed, others[0].line if others else None
        say = error if mixed else warning
        return say("yaml-indent", first, blank=blank, more=len(others), line=line, mixed=mixed)
