"""What layout has read of a kit, to tell whether another kit would show it the same.

Layout is given stand-ins, which note what they are asked. Stored, they keep only those notes.
What was never read may differ, and so may the place where a text was typed.
"""

from collections import ChainMap
from collections.abc import Callable, Iterator
from typing import Any

from pnp.expressions.names import Named
from pnp.kit.pieces import Design, Phrase
from pnp.kit.quotes import Filled
from pnp.kit.views import View

# Stand-ins with values, by their ids, which no other can take while they are held here.
Pairs = dict[tuple[int, int], object]
_WORDS = frozenset({Phrase, Filled})
_PLAIN = _WORDS | {str, int, float, bool, type(None)}


class _Watched(Named):
    __slots__ = ("_watch", "asked", "is_listed", "names", "read", "view")
    __hash__ = object.__hash__
    __eq__ = object.__eq__

    def __init__(self, view: View, watch: Callable[[Any], Any]) -> None:
        self.view, self._watch = view, watch
        self.written, self.optional = view.written, view.optional
        self.read: dict[str, Any] = {}
        self.asked: set[object] = set()
        self.is_listed = False
        # Stands for the view, once that is gone.
        self.names: object = None

    def __getitem__(self, key: str) -> Any:
        if key not in self.read:
            self.asked.add(key)
            self.read[key] = self._watch(self.view[key])
        return self.read[key]

    def get(self, key: str, default: Any = None) -> Any:
        self.asked.add(key)
        return self[key] if key in self.view.entries else default

    def __contains__(self, key: object) -> bool:
        self.asked.add(key)
        return key in self.view.entries

    def __iter__(self) -> Iterator[str]:
        self.is_listed = True
        return iter(self.view)

    def __len__(self) -> int:
        self.is_listed = True
        return len(self.view)

    def __bool__(self) -> bool:
        return bool(self.view)

    def names_in(self, view: View) -> object:
        """Its names, as far as whoever asked this stand-in would notice them."""
        if self.is_listed:
            return list(view.entries), set(view.optional)
        asked = self.asked
        return view.entries.keys() & asked, asked.intersection(view.optional), bool(view)

    def __getstate__(self) -> object:
        notes = {"read": self.read, "asked": self.asked, "is_listed": self.is_listed}
        return None, notes | {"names": self.names or self.names_in(self.view)}


class WatchedDesign(Design):
    def __init__(self, design: Design, data: Any) -> None:
        vars(self).update(vars(design), data=data)
        self.original = design
        # The looks that it has been shown with, which also depend on its family.
        self.looks: set[str] = set()

    def __getstate__(self) -> object:
        return {"data": self.data, "looks": self.looks}


class Watcher:
    """Makes stand-ins for a kit's values, which show what one reader has read of them."""

    def __init__(self) -> None:
        # One stand-in for each value, which is kept so that no other takes its id.
        self._made: dict[int, tuple[Any, Any]] = {}

    def watch(self, value: Any) -> Any:
        if type(value) in _PLAIN:
            return value
        if id(value) not in self._made:
            self._made[id(value)] = self._stand_in(value), value
        return self._made[id(value)][0]

    def _stand_in(self, value: Any) -> Any:
        if type(value) is View:
            return _Watched(value, self.watch)
        if type(value) is Design:
            return WatchedDesign(value, self.watch(value.data))
        if type(value) is ChainMap:
            return ChainMap(*map(self.watch, value.maps))
        if type(value) is dict:
            return {key: self.watch(entry) for key, entry in value.items()}
        return type(value)(map(self.watch, value)) if type(value) in (list, tuple) else value


def reads_alike(
    stand_in: object, value: object, look: Callable[[Design], str], alike: Pairs
) -> bool:
    """Whether `value` gives all the answers that the stand-in gave.

    `alike` has, and gets, the pairs that do. It holds until a stand-in is asked something new.
    """
    waiting: list[tuple[Any, Any]] = [(stand_in, value)]
    compared: Pairs = {}
    shown = []
    for old, new in waiting:
        kind, other = type(old), type(new)
        if kind in _PLAIN:
            if kind is not other or old != new or (kind in _WORDS and old.language != new.language):
                return False
        elif (pair := (id(old), id(new))) not in compared and pair not in alike:
            compared[pair] = old, new
            if other is not _STOOD_FOR.get(kind, kind):
                return False
            if kind is _Watched:
                if (old.names or old.names_in(old.view)) != old.names_in(new):
                    return False
                waiting += zip(old.read.values(), map(new.__getitem__, old.read), strict=True)
            elif kind is WatchedDesign:
                waiting.append((old.data, new.data))
                shown += [(old.looks, new)] * bool(old.looks)
            elif kind is ChainMap:
                waiting.append((old.maps, new.maps))
            elif kind is dict and list(old) == list(new):
                waiting += zip(old.values(), new.values(), strict=True)
            elif kind in (list, tuple) and len(old) == len(new):
                waiting += zip(old, new, strict=True)
            elif kind is dict or old != new:
                return False
    # A design's look changes once its family is drawn.
    if not shown:
        alike |= compared
    return all(looks == {look(design)} for looks, design in shown)


_STOOD_FOR: dict[type, type] = {_Watched: View, WatchedDesign: Design}
