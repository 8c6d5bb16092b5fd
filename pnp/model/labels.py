"""The kit's fixed labels, as pnp ships them."""

import pickle
from collections.abc import Iterator, Mapping
from functools import cache as once
from types import MappingProxyType

from pnp import bundled, cache
from pnp.answers import thawed
from pnp.model.game import Key, Text
from pnp.source.nodes import Map, Node, Scalar, Seq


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


@once
def bundled_labels() -> Mapping[str, Mapping[Key, Text]]:
    """By language."""
    folder = bundled.TEMPLATES / "labels"

    def parsed() -> bytes:
        from pnp.source.yaml_reader import read_yaml

        labels: dict[str, dict[Key, Text]] = {}
        for file in sorted(folder.glob("*.yaml")):
            for text in leaves(read_yaml(file.read_bytes(), str(file), [])):
                if text.key[0] == "labels":
                    key, language = text.key[:-1], text.key[-1]
                    labels.setdefault(language, {})[key] = text._replace(key=key)
        return pickle.dumps(labels)

    name = cache.key("labels", cache.stamp("pnp"), str(folder), cache.tree(folder))
    return MappingProxyType(thawed(cache.cached(name, parsed)))
