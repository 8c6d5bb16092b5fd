"""The kit's fixed labels, as pnp ships them."""

import pickle
from collections.abc import Callable, Iterator, Mapping
from functools import cache as once
from pathlib import PurePath
from types import MappingProxyType

from pnp import bundled, cache
from pnp.answers import thawed
from pnp.model.game import Game, Key, Text
from pnp.source.nodes import Map, Node, Scalar, Seq

_FOLDER = bundled.TEMPLATES / "labels"
# The files of labels that only some games print, and how to tell those games.
_PRINTED_IF: Mapping[str, Callable[[Game], bool]] = {
    "mats": lambda game: _has(game, "mats"),
    "pads": lambda game: _has(game, "pads"),
    "dice": lambda game: _has(game, "dice"),
    "by-count": lambda game: _lists_by_count(game),
    "tiles": lambda game: (
        any(deck.shape for deck in game.decks.values())
        or any(token.back is not None for token in game.tokens.values())
    ),
}
# The files of labels that follow from how a game is printed or shared: no language lacks them.
_OPTIONAL = ("cutting", "icons", "site")


def _has(game: Game, section: str) -> bool:
    return any(aid.section == section for aid in game.aids.values())


def _lists_by_count(game: Game) -> bool:
    from pnp.model.varying import lists_by_count

    return lists_by_count(game)


def leaves(node: Node, path: Key = ()) -> Iterator[Text]:
    """Each text of a locale file with its key; the items of a list are keyed from 1."""
    if isinstance(node, Map):
        for key, value in node.entries.items():
            yield from leaves(value, (*path, key))
    elif isinstance(node, Seq):
        for number, item in enumerate(node.items, 1):
            is_card = path[-1:] == ("cards",)
            id = item.entries.get("id") if is_card and isinstance(item, Map) else None
            for text in leaves(item, (*path, id.text if isinstance(id, Scalar) else str(number))):
                if not id or text.key[len(path) + 1 :] != ("id",):
                    yield text
    elif node.text:
        yield Text(path, node.text.rstrip("\n"), node.span)


def labels_to_translate(game: Game) -> dict[Key, Text]:
    """In the game's language if possible, without those of pieces that it does not have."""
    unused = {file for file, is_printed in _PRINTED_IF.items() if not is_printed(game)}
    english = bundled_labels()["en"]
    return {
        key: text
        for key, text in {**english, **game.labels[game.language]}.items()
        if key not in english or PurePath(english[key].span.file).stem not in unused
    }


def is_optional(key: Key) -> bool:
    label = bundled_labels()["en"].get(key)
    return label is not None and PurePath(label.span.file).stem in _OPTIONAL


@once
def bundled_labels() -> Mapping[str, Mapping[Key, Text]]:
    """By language."""

    def parsed() -> bytes:
        from pnp.source.yaml_reader import read_yaml

        labels: dict[str, dict[Key, Text]] = {}
        for file in sorted(_FOLDER.glob("*.yaml")):
            for text in leaves(read_yaml(file.read_bytes(), str(file), [])):
                if text.key[0] == "labels":
                    key, language = text.key[:-1], text.key[-1]
                    labels.setdefault(language, {})[key] = text._replace(key=key)
        return pickle.dumps(labels)

    name = cache.key("labels", cache.stamp("pnp"), str(_FOLDER), cache.tree(_FOLDER))
    return MappingProxyType(thawed(cache.cached(name, parsed)))
