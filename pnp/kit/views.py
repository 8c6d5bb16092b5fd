"""Read-only mappings that work their entries out on first use."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any


class Later:
    """An entry that is not known yet. Plain callables are left alone."""

    __slots__ = ("args", "function")

    def __init__(self, function: Callable[..., Any], *args: Any) -> None:
        self.function = function
        self.args = args


class View(Mapping[str, Any]):
    """Texts quote one another and cards refer to cards, so no order of filling would suit all."""

    __slots__ = ("by_count", "entries", "serves", "written")

    def __init__(self, entries: dict[str, Any] | None = None) -> None:
        self.entries = entries or {}
        # The fields that the designer wrote, as opposed to those that the kit derives.
        self.written: Mapping[str, Any] = {}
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
        return self[key] if key in self.entries else default

    def __contains__(self, key: object) -> bool:
        return key in self.entries

    def __iter__(self) -> Iterator[str]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)

    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return id(self)


def overlay(*layers: View) -> View:
    """One view of several, the last on top. Each entry is still worked out only once."""
    return View(
        {
            key: Later(layer.__getitem__, key) if type(value) is Later else value
            for layer in layers
            for key, value in layer.entries.items()
        }
    )
