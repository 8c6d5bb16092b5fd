"""Read-only mappings that work their entries out on first use."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from pnp.expressions.names import HIDDEN, Named


class Later:
    """An entry that is not known yet. Plain callables are left alone."""

    __slots__ = ("args", "function")

    def __init__(self, function: Callable[..., Any], *args: Any) -> None:
        self.function = function
        self.args = args


class View(Named):
    """Texts quote one another and cards refer to cards, so no order of filling would suit all."""

    __slots__ = ("by_count", "entries", "serves")

    def __init__(
        self, entries: dict[str, Any] | None = None, written: Mapping[str, Any] = {}
    ) -> None:
        self.entries = entries or {}
        self.written = written
        self.optional = ()
        # For an entry that the player count decides, what gives its figure at each count.
        self.by_count: Mapping[str, Callable[[], Mapping[int, float]]] = {}
        # What gives the counts at which its texts are read, unless that is all.
        self.serves: Callable[[], Collection[int | None]] | None = None

    def __getitem__(self, key: str) -> Any:
        value = self.entries[key]
        if type(value) is Later:
            value = self.entries[key] = value.function(*value.args)
        return value

    def get(self, key: str, default: Any = None) -> Any:
        value = self.entries.get(key, default)
        return self[key] if type(value) is Later else value

    def __contains__(self, key: object) -> bool:
        return key in self.entries

    def __iter__(self) -> Iterator[str]:
        keys = iter(self.entries)
        return filter(HIDDEN.__ne__, keys) if HIDDEN in self.entries else keys

    def __len__(self) -> int:
        return len(self.entries) - (HIDDEN in self.entries)

    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return id(self)


def overlay(below: View, above: View, **top: Any) -> View:
    """One view of two, with `top` over both. Each entry is still worked out only once."""
    entries = {
        key: Later(layer.__getitem__, key) if type(value) is Later else value
        for layer in (below, above)
        for key, value in layer.entries.items()
    }
    view = View(entries | top, above.written)
    view.optional = above.optional
    return view


def hide(view: View, derived: Mapping[str, Any]) -> None:
    """Keeps within reach of `$` those of pnp's entries whose names the designer has used too."""
    if not derived.keys().isdisjoint(view.written):
        hidden = {key: derived[key] for key in view.written if key in derived}
        earlier = view.entries.get(HIDDEN)
        view.entries[HIDDEN] = overlay(earlier, View(hidden)) if earlier else View(hidden)
