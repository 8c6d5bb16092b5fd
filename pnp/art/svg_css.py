"""The cascade: which of its attributes, style sheets and `style` an element ends up with."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from pnp.art.svg_features import FACTS, NAMES

_MOST_SUBSTITUTIONS = 64
_LONGEST_VALUE = 100_000
# A name, its value, and whether that is from CSS rather than an attribute.
Declaration = tuple[str, str, bool]


class Cascade:
    """`unread` names the rules that were passed over, each with its <style> element."""

    def __init__(self, root: Element) -> None:
        self.unread: list[tuple[str, Element]] = []
        self.has_media_rules = False
        self._has_text = root.find(".//text") is not None
        self._matched: dict[Element, list[Any]] = {}
        if sheets := list(root.iter("style")):
            self._match(root, sheets)

    def of(self, node: Element) -> list[Declaration]:
        """The weakest come first."""
        found = [(name, value.strip(), False) for name, value in node.items()]
        own = _block(node.attrib["style"]) if "style" in node.attrib else []
        parts = self._matched.get(node, []) + own
        declarations = (part for part in parts if part.type == "declaration")
        for part in sorted(declarations, key=lambda part: part.important):
            name = part.name if part.name.startswith("--") else part.lower_name
            found.append((name, _text(part.value), True))
        return found

    def _match(self, root: Element, sheets: list[Element]) -> None:
        import cssselect2
        import tinycss2

        matcher = cssselect2.Matcher()
        for sheet in sheets:
            if not self._applies(sheet.get("media", "all"), sheet):
                continue
            for rule in self._rules(tinycss2.parse_stylesheet("".join(sheet.itertext())), sheet):
                parts = _block(rule.content)
                if any(part.type.endswith("-rule") for part in parts):
                    self.unread.append(("nested-rules", sheet))
                try:
                    for selector in cssselect2.compile_selector_list(rule.prelude):
                        if selector.pseudo_element is None:
                            matcher.add_selector(selector, parts)
                except (cssselect2.SelectorError, NotImplementedError, SyntaxError):
                    self.unread.append((f"selector {_text(rule.prelude)[:60]}", sheet))
        for wrapped in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
            blocks = (match[-1] for match in matcher.match(wrapped))
            self._matched[wrapped.etree_element] = [part for block in blocks for part in block]

    def _rules(self, rules: list[Any], sheet: Element) -> Iterator[Any]:
        import tinycss2

        for rule in rules:
            if rule.type == "qualified-rule":
                yield rule
            elif rule.type != "at-rule" or (name := rule.lower_at_keyword) in NAMES["idle-rules"]:
                continue
            elif name == "media":
                if self._applies(_text(rule.prelude), sheet):
                    self.has_media_rules = True
                    yield from self._rules(tinycss2.parse_rule_list(rule.content or []), sheet)
            elif name != "font-face" or self._has_text:
                self.unread.append((f"@{name}", sheet))

    def _applies(self, media: str, sheet: Element) -> bool:
        doubtful = False
        for query in (media.lower().strip() or "all").split(","):
            terms = re.split(r"\band\b", query.strip().removeprefix("only "))
            answers = {FACTS["media"].get("".join(term.split())) for term in terms}
            if answers == {True}:
                return True
            doubtful |= False not in answers
        if doubtful:
            self.unread.append((f"@media {media[:60]}", sheet))
        return False


def call(name: str, text: str) -> tuple[str, list[str], str] | None:
    """The text before the first call of a function, its arguments, and the text after it."""
    if not (found := re.search(rf"(?i)(?<![\w-]){name}\(", text)):
        return None
    arguments, start, depth = [], found.end(), 0
    for at in range(start, len(text)):
        depth += (text[at] == "(") - (text[at] == ")")
        if depth < 0 or (depth == 0 and text[at] == ","):
            arguments.append(text[start:at].strip())
            start = at + 1
        if depth < 0:
            return text[: found.start()], arguments, text[start:]
    return None


def substituted(value: str, variables: dict[str, str]) -> str | None:
    """None if a `var()` has neither a value nor a fallback, or leads back to itself."""
    for _ in range(_MOST_SUBSTITUTIONS):
        if not (found := call("var", value)):
            return value.strip()
        before, (name, *fallback), after = found
        if (name not in variables and not fallback) or len(value) > _LONGEST_VALUE:
            return None
        value = before + variables.get(name, ",".join(fallback)) + after
    return None


def with_variables(inherited: dict[str, str], declarations: list[Declaration]) -> dict[str, str]:
    """A variable is worked out where it is declared, and handed down as that value."""
    own = {name: value for name, value, _ in declarations if name.startswith("--")}
    own = {name: value for name, value in own.items() if value not in ("inherit", "unset")}
    if not own:
        return inherited
    known = {name: value for name, value in (inherited | own).items() if value != "initial"}
    values = {name: substituted(value, known) for name, value in known.items()}
    return {name: value for name, value in values.items() if value is not None}


def _block(content: Any) -> list[Any]:
    import tinycss2

    return list(tinycss2.parse_blocks_contents(content, skip_comments=True, skip_whitespace=True))


def _text(tokens: list[Any]) -> str:
    import tinycss2

    return re.sub(r"(?s)/\*.*?\*/", "", tinycss2.serialize(tokens)).strip()
