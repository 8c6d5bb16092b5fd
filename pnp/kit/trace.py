"""What layout can have seen of a kit, to tell whether another kit would show it the same.

A view's entry that is still `Later` was never read, so it may differ. All else must be equal.
"""

from collections import ChainMap
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from typing import Any

from pnp.kit.pieces import Design, Phrase
from pnp.kit.views import Later, View

_Parts = dict[Any, Any] | None
_PLAIN = frozenset({str, Phrase, int, float, bool, type(None)})


class Watcher:
    """Makes stand-ins whose entries are all `Later`, so that they show what one reader read."""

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
            view = copy(value)
            view.entries = {key: Later(self._read, value, key) for key in value.entries}
            return view
        if type(value) is Design:
            design = replace(value, data=self.watch(value.data))
            self.originals[design] = value
            return design
        if type(value) is ChainMap:
            return ChainMap(*map(self.watch, value.maps))
        if type(value) is dict:
            return {key: self.watch(entry) for key, entry in value.items()}
        return type(value)(map(self.watch, value)) if type(value) in (list, tuple) else value

    def _read(self, view: View, key: str) -> Any:
        return self.watch(view[key])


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
    waiting = [(earlier, later)]
    compared = set()
    designs = []
    for old, new in waiting:
        if type(old) is not type(new):
            return False
        seen = parts_of(old)
        if seen is None:
            if old != new or (type(old) is Phrase and vars(old) != vars(new)):
                return False
        elif (id(old), id(new)) not in compared:
            compared.add((id(old), id(new)))
            parts = _parts(new) or {}
            if list(seen) != list(parts):
                return False
            if getattr(old, "optional", None) != getattr(new, "optional", None):
                return False
            read = new if type(new) is View else parts
            waiting += [(v, read[key]) for key, v in list(seen.items()) if type(v) is not Later]
            if isinstance(old, Design) and isinstance(new, Design):
                designs.append((old, new))
    return all(drawn_alike(*pair) for pair in designs)
