"""What layout can have seen of a kit, to tell whether another kit would show it the same.

What was never read may differ: a view's entry that is still `Later`, or that a stand-in was not
asked for. All else must be equal.
"""

from collections import ChainMap
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from pnp.expressions.names import Named
from pnp.kit.pieces import Design, Phrase
from pnp.kit.views import Later, View

_Parts = dict[Any, Any] | None
_PLAIN = frozenset({str, Phrase, int, float, bool, type(None)})


class _Watched(Named):
    """A view that notes what it is asked."""

    __slots__ = ("_watch", "asked", "is_listed", "read", "view")
    __hash__ = object.__hash__
    __eq__ = object.__eq__

    def __init__(self, view: View, watch: Callable[[Any], Any]) -> None:
        self.view, self._watch = view, watch
        self.written, self.optional = view.written, view.optional
        self.read: dict[str, Any] = {}
        self.asked: set[object] = set()
        self.is_listed = False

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


class Watcher:
    """Makes stand-ins for a kit's values, which show what one reader has read of them."""

    def __init__(self) -> None:
        # One stand-in for each value, which is kept so that no other takes its id.
        self._made: dict[int, tuple[Any, Any]] = {}
        self.originals: dict[Design, Design] = {}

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
            design = replace(value, data=self.watch(value.data))
            self.originals[design] = value
            return design
        if type(value) is ChainMap:
            return ChainMap(*map(self.watch, value.maps))
        if type(value) is dict:
            return {key: self.watch(entry) for key, entry in value.items()}
        return type(value)(map(self.watch, value)) if type(value) in (list, tuple) else value


def snapshot(root: object) -> Callable[[object], _Parts]:
    """Everything that `root` leads to now, before further reading works more of it out."""
    seen: dict[int, _Parts] = {}
    waiting = [root]
    while waiting:
        value = waiting.pop()
        if id(value) not in seen and (parts := _parts(value)) is not None:
            seen[id(value)] = dict(parts)
            waiting += parts.values()
    return lambda value: seen.get(id(value))


def _parts(value: object) -> _Parts:
    """None for what is compared whole."""
    if type(value) in _PLAIN:
        return None
    if type(value) is View:
        return value.entries
    if isinstance(value, dict):
        return value
    if type(value) is ChainMap:
        return dict(enumerate(value.maps))
    if isinstance(value, list) or type(value) is tuple:
        return dict(enumerate(value))
    return vars(value) if hasattr(value, "__dataclass_fields__") else None


def reads_alike(
    earlier: object,
    later: object,
    drawn_alike: Callable[[Design, Design], bool],
    parts_of: Callable[[object], _Parts] = _parts,
) -> bool:
    """`drawn_alike` compares two designs' faces, which also depend on their families."""
    waiting: list[tuple[Any, Any]] = [(earlier, later)]
    compared = set()
    designs = []
    for old, new in waiting:
        if type(old) is _Watched and type(new) is View:
            seen: _Parts = old.read
        elif type(old) is not type(new):
            return False
        else:
            seen = parts_of(old)
        if seen is None:
            if old != new or (type(old) is Phrase and vars(old) != vars(new)):
                return False
        elif (id(old), id(new)) not in compared:
            compared.add((id(old), id(new)))
            parts = new if type(new) is View else _parts(new) or {}
            if not (_named_alike(old, new) if type(new) is View else list(seen) == list(parts)):
                return False
            for key, value in list(seen.items()):
                if type(value) is not Later and (other := parts[key]) is not value:
                    waiting.append((value, other))
            if isinstance(old, Design) and isinstance(new, Design):
                designs.append((old, new))
    return all(drawn_alike(*pair) for pair in designs)


def _named_alike(old: View | _Watched, new: View) -> bool:
    """Whether the two have the same names, as far as anyone can have noticed."""
    view = old.view if isinstance(old, _Watched) else old
    if isinstance(old, _Watched) and not old.is_listed:
        among = old.asked.intersection
        return (
            among(view.entries) == among(new.entries)
            and (view.optional == new.optional or among(view.optional) == among(new.optional))
            and bool(view) == bool(new)
        )
    return list(view.entries) == list(new.entries) and set(view.optional) == set(new.optional)
