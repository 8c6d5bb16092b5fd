"""Editing a locale file in place: its order, quoting and comments stay as they are."""

import re
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from pnp.diagnostics import Diagnostic, PnpError, Span, error, has_errors
from pnp.model.game import Key, Text
from pnp.model.read.locales import leaves
from pnp.source.yaml_reader import read_yaml
from pnp.translate.yaml_text import Edit, Place, YamlText, as_key, as_value, in_quotes

# Starts the comment that shows a text's source. Only these comments are ours to rewrite.
_SOURCE = "#> "
_NOT_TEXTS = (("format",), ("language",))


class Wanted(NamedTuple):
    text: str
    source: str


Tree: TypeAlias = dict[str, "Tree | Wanted"]


def texts_in(text: str, file: str, report: list[Diagnostic]) -> dict[Key, Text]:
    """All that a locale file holds, whether or not the game has a place for it."""
    found = leaves(read_yaml(text.encode("utf-8"), file, report))
    return {each.key: each for each in found if each.key not in _NOT_TEXTS}


def new_locale(language: str) -> str:
    return (
        f"# The {language} text. Type between the quotes, and keep every {{placeholder}}.\n"
        f"# Lines that start with {_SOURCE}show the source; 'pnp translate' renews them.\n"
    )


def edit_locale(text: str, file: str, wanted: Mapping[Key, Wanted]) -> str:
    """The file with exactly these texts. A blank one gets an empty slot."""
    tree: Tree = {}
    for key, value in wanted.items():
        branch = tree
        for part in key[:-1]:
            child = branch.setdefault(part, {})
            assert isinstance(child, dict)
            branch = child
        branch[key[-1]] = value
    before = texts_in(text, file, [])
    ended = text if text.endswith("\n") or not text else text + "\n"
    editor = _Editor(YamlText(ended), before)
    result = editor.result(tree)
    if result == ended:
        result = text
    report: list[Diagnostic] = []
    try:
        after = {key: each.source for key, each in texts_in(result, file, report).items()}
    except PnpError:
        after = {}
    meant = {key: value.text for key, value in wanted.items() if value.text}
    if after != meant or has_errors(report):
        wrong = (key for key in (*meant, *after) if meant.get(key) != after.get(key))
        span = next((before[key].span for key in wrong if key in before), Span(file))
        raise PnpError(error("cannot-update", span))
    return result


class _Editor:
    def __init__(self, file: YamlText, before: Mapping[Key, Text]) -> None:
        self.file, self.before = file, before
        self.edits: list[Edit] = []

    def result(self, tree: Tree) -> str:
        if self.file.root is None:
            return self.file.text + _block(tree, 0)
        self._branch(self.file.root, tree, ())
        return self.file.edited(self.edits)

    def _branch(self, place: Place, tree: Tree, path: Key) -> None:
        children = {
            _card_id(child, path) or name if place.kind == "list" else name: child
            for name, child in place.children.items()
        }
        is_block = place.kind == "map" and not place.in_brackets
        for name, child in children.items():
            key, wanted = (*path, name), tree.get(name)
            if key in _NOT_TEXTS or name == "<<" or (name == "id" and wanted is None):
                continue
            if wanted is None:
                self._remove(child, key, is_block)
            elif isinstance(wanted, Wanted):
                self._set(child, key, wanted, place)
            elif child.kind in ("map", "list"):
                self._branch(child, wanted, key)
            elif child.kind == "text":
                self._grow(child, wanted, is_block)
        if place.kind == "map":
            self._add(place, tree, path)
        else:
            self._append(place, {k: v for k, v in tree.items() if k not in children}, path)

    def _set(self, place: Place, key: Key, wanted: Wanted, parent: Place) -> None:
        file = self.file
        if parent.kind == "map" and not parent.in_brackets:
            start, end = self._source_comment(place.key[0])
            if start < end:
                self.edits.append((start, end, _comment(wanted.source, file.column(place.key[0]))))
        if wanted.text == (self.before[key].source if key in self.before else ""):
            return
        value = as_value(wanted.text, parent.in_brackets)
        rest = file.text[place.end : file.line_end(place.end)]
        if place.style == '"' or (rest.strip() and not parent.in_brackets):
            value = in_quotes(wanted.text)
        if place.style in ("|", ">"):
            header = file.text[place.start : file.line_end(place.start)].rstrip()
            if "#" in header:
                value = f"{in_quotes(wanted.text)}  {header[header.index('#') :]}"
        self.edits.append((place.start, place.end, " " * (place.start == place.end) + value))

    def _grow(self, place: Place, tree: Tree, is_block: bool) -> None:
        """Fills a key that was left empty."""
        if is_block:
            self.edits.append((place.start, place.end, ""))
            at = self.file.line_end(place.end)
            self.edits.append((at, at, _block(tree, self.file.column(place.key[0]) + 2)))
        else:
            self.edits.append((place.start, place.end, f" {{{_flow(tree)}}}"))

    def _add(self, place: Place, tree: Tree, path: Key) -> None:
        new = {name: value for name, value in tree.items() if name not in place.children}
        if "<<" in place.children:
            new = {name: value for name, value in new.items() if (*path, name) not in self.before}
        if not new:
            return
        if place.in_brackets:
            last = next(reversed(place.children.values()), None)
            at = last.end if last else place.end - 1
            self.edits.append((at, at, (", " if last else "") + _flow(new)))
            return
        # Each goes after the one that it follows in the game.
        children = list(place.children.values())
        indent = self.file.column(children[0].key[0])
        after = children[-1]
        for name, value in tree.items():
            if name in new:
                at = self.file.line_end(after.end)
                self.edits.append((at, at, _block({name: value}, indent)))
            else:
                after = place.children.get(name, after)

    def _append(self, place: Place, new: Tree, path: Key) -> None:
        """A list's items are known by their number, or a card by its id."""
        values: list[Tree | Wanted] = []
        if path[-1:] == ("cards",):
            cards = {id: card for id, card in new.items() if isinstance(card, dict)}
            values += [{"id": Wanted(id, ""), **card} for id, card in cards.items()]
        else:
            last = max((int(name) for name in new if name.isdecimal()), default=0)
            numbers = range(len(place.children) + 1, last + 1)
            values += [new.get(str(number), Wanted("", "")) for number in numbers]
        for index, value in enumerate(values, len(place.children)):
            item = in_quotes(value.text) if isinstance(value, Wanted) else f"{{{_flow(value)}}}"
            if place.in_brackets:
                final = next(reversed(place.children.values()), None)
                at = final.end if final else place.end - 1
                self.edits.append((at, at, ", " * bool(index) + item))
            else:
                at = self.file.line_end(place.end)
                self.edits.append((at, at, f"{' ' * self.file.column(place.start)}- {item}\n"))

    def _remove(self, place: Place, key: Key, is_block: bool) -> None:
        file = self.file
        start, end = file.line_start(place.key[0]), file.line_end(place.end)
        if not is_block or file.text[start : place.key[0]].strip():
            if place.children:
                self._branch(place, {}, key)
            elif key in self.before:
                self.edits.append((place.start, place.end, '""'))
            return
        between, position = [], place.key[1]
        for text in place.texts():
            is_folded = text.style in ("|", ">")
            between.append(
                file.text[position : file.line_end(text.start) if is_folded else text.start]
            )
            position = text.end
        between.append(file.text[position:end])
        indent = " " * file.column(place.key[0])
        comments = re.findall(r"(?<!\S)#.*", "\n".join(between))
        kept = "".join(f"{indent}{line}\n" for line in comments if not line.startswith(_SOURCE))
        self.edits.append((self._source_comment(place.key[0])[0], end, kept))

    def _source_comment(self, index: int) -> tuple[int, int]:
        start = end = self.file.line_start(index)
        while start:
            above = self.file.line_start(start - 1)
            if not self.file.text[above:start].lstrip().startswith(_SOURCE):
                break
            start = above
        return start, end


def _card_id(place: Place, path: Key) -> str:
    id = place.children.get("id") if path[-1:] == ("cards",) else None
    return id.text if id else ""


def _comment(source: str, indent: int) -> str:
    lines = ("".join(filter(str.isprintable, line)) for line in source.split("\n"))
    return "".join(f"{' ' * indent}{_SOURCE}{line}\n" for line in lines if line.strip())


def _block(tree: Tree, indent: int) -> str:
    lines = []
    for name, value in tree.items():
        head = f"{' ' * indent}{as_key(name)}:"
        if isinstance(value, Wanted):
            lines.append(f"{_comment(value.source, indent)}{head} {in_quotes(value.text)}\n")
        else:
            lines.append(f"{head}\n{_block(value, indent + 2)}")
    return "".join(lines)


def _flow(tree: Tree) -> str:
    return ", ".join(
        f"{as_key(name)}: "
        + (as_value(value.text, True) if isinstance(value, Wanted) else f"{{{_flow(value)}}}")
        for name, value in tree.items()
    )
