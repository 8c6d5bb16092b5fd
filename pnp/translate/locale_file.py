"""Bringing a locale file in step with the texts that it should hold."""

from collections.abc import Mapping
from typing import Any

from pnp.diagnostics import Diagnostic, PnpError, Span, error, has_errors
from pnp.model.game import Key, Text
from pnp.model.labels import leaves
from pnp.model.read.locales import SETTINGS
from pnp.source.nodes import Map, Node, Scalar, Seq
from pnp.source.yaml_editing import Tree, Value
from pnp.source.yaml_list_editing import ListFile
from pnp.source.yaml_reader import read_yaml


def texts_in(text: str, file: str, report: list[Diagnostic]) -> dict[Key, Text]:
    """All that a locale file holds, whether or not the game has a place for it."""
    found = leaves(read_yaml(text.encode("utf-8"), file, report))
    return {each.key: each for each in found if each.key[:1] not in SETTINGS}


def edit_locale(text: str, file: str, wanted: Mapping[Key, Value], *, whole: bool = True) -> str:
    """The file with these texts and, if they are the `whole`, no others.

    A blank one gets an empty slot.
    """
    tree: Tree = {}
    for key, value in wanted.items():
        branch: Any = tree
        for part in key[:-1]:
            branch = branch.setdefault(part, {})
        branch[key[-1]] = value
    before = texts_in(text, file, [])
    ended = text if text.endswith("\n") or not text else text + "\n"
    edited = ListFile(ended)
    _update(edited, edited.root, tree, (), before, whole)
    if (result := edited.edited()) == ended:
        result = text
    report: list[Diagnostic] = []
    try:
        after = {key: each.source for key, each in texts_in(result, file, report).items()}
    except PnpError:
        after = {}
    meant = {key: each.source for key, each in before.items() if not (whole or key in wanted)}
    meant |= {key: value.text for key, value in wanted.items() if value.text}
    if after != meant or has_errors(report):
        wrong = (key for key in (*meant, *after) if meant.get(key) != after.get(key))
        span = next((before[key].span for key in wrong if key in before), Span(file))
        raise PnpError(error("cannot-update", span))
    return result


def _update(
    file: ListFile, node: Node, tree: Tree, path: Key, before: Mapping[Key, Text], whole: bool
) -> None:
    if isinstance(node, Scalar):
        return file.fill(node, tree)
    are_cards = path[-1:] == ("cards",)
    children = node.entries if isinstance(node, Map) else _items(node, are_cards)
    for name, child in children.items():
        key, wanted = (*path, name), tree.get(name)
        if key in SETTINGS or (wanted is None and (name == "id" or not whole)):
            continue
        if wanted is None and file.remove(child):
            continue
        if wanted is None and isinstance(child, Scalar):
            wanted = Value("")
        if isinstance(wanted, Value):
            file.renew_comment(child, wanted.comment)
            if wanted.text == (before[key].source if key in before else ""):
                continue
            if isinstance(node, Map) and wanted.text and key in before and not whole:
                file.put(node, name, wanted.text)
            else:
                file.set(child, wanted.text)
        else:
            _update(file, child, wanted or {}, key, before, whole)
    if isinstance(node, Map):
        # A text that has no key of its own here comes from `<<`.
        own = {k: v for k, v in tree.items() if k in children or (*path, k) not in before}
        return file.add(node, own)
    new = {name: value for name, value in tree.items() if name not in children}
    if are_cards:
        cards = {id: card for id, card in new.items() if isinstance(card, dict)}
        return file.append(node, [{"id": Value(id), **card} for id, card in cards.items()])
    last = max((int(name) for name in new if name.isdecimal()), default=0)
    numbers = range(len(children) + 1, last + 1)
    return file.append(node, [new.get(str(number), Value("")) for number in numbers])


def _items(node: Seq, are_cards: bool) -> dict[str, Node]:
    """A list's items are known by their number, or a card by its id."""
    items = {}
    for number, item in enumerate(node.items, 1):
        id = item.entries.get("id") if are_cards and isinstance(item, Map) else None
        items[id.text if isinstance(id, Scalar) and id.text else str(number)] = item
    return items
