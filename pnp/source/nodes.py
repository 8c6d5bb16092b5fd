"""Values as they were typed, each with its place."""

from dataclasses import dataclass
from typing import TypeAlias

from pnp.diagnostics import Span


@dataclass(frozen=True, slots=True)
class Scalar:
    """Always text: `No`, `010` and `+3` mean nothing else yet. A key with no value holds ""."""

    text: str
    span: Span
    quoted: bool = False


@dataclass(frozen=True, slots=True)
class Seq:
    items: tuple["Node", ...]
    span: Span


@dataclass(frozen=True, slots=True)
class Map:
    entries: dict[str, "Node"]
    key_spans: dict[str, Span]
    span: Span


Node: TypeAlias = Scalar | Seq | Map
