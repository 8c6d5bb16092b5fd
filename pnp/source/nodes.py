"""Values as they were typed, each with its place."""

from typing import NamedTuple, TypeAlias

from pnp.diagnostics import Span


class Scalar(NamedTuple):
    """Always text: `No`, `010` and `+3` mean nothing else yet. A key with no value holds ""."""

    text: str
    span: Span
    quoted: bool = False


class Seq(NamedTuple):
    items: tuple["Node", ...]
    span: Span


class Map(NamedTuple):
    entries: dict[str, "Node"]
    key_spans: dict[str, Span]
    span: Span


Node: TypeAlias = Scalar | Seq | Map


def keyed(entries: dict[str, Node], span: Span) -> Map:
    """A map that was not typed as one, so that each key has its value's place."""
    return Map(entries, {key: node.span for key, node in entries.items()}, span)


def below(node: Node | None, *keys: str) -> Node | None:
    for key in keys:
        node = node.entries.get(key) if isinstance(node, Map) else None
    return node
