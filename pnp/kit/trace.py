"""What layout can have seen of a kit, to tell whether another kit would show it the same.

A view's entry that is still `Later` was never read, so it may differ. All else must be equal.
"""

from collections.abc import Callable
from typing import Any

from pnp.kit.pieces import Design, Phrase
from pnp.kit.views import Later, View


class Trace:
    """Everything that `root` leads to now, before further reading works more of it out."""

    def __init__(self, root: object) -> None:
        self._root = root
        self._parts: dict[int, dict[Any, Any]] = {}
        waiting = [root]
        while waiting:
            value = waiting.pop()
            if id(value) not in self._parts and (parts := _parts(value)) is not None:
                self._parts[id(value)] = dict(parts)
                waiting += parts.values()

    def matches(self, root: object, drawn_alike: Callable[[Design, Design], bool]) -> bool:
        """`drawn_alike` compares two designs' faces, which also depend on their families."""
        waiting = [(self._root, root)]
        compared = set()
        designs = []
        while waiting:
            old, new = waiting.pop()
            if type(old) is not type(new):
                return False
            seen = self._parts.get(id(old))
            if seen is None:
                if old != new or (isinstance(old, Phrase) and vars(old) != vars(new)):
                    return False
            elif (id(old), id(new)) not in compared:
                compared.add((id(old), id(new)))
                parts = _parts(new) or {}
                if list(seen) != list(parts):
                    return False
                read = new if isinstance(new, View) else parts
                waiting += [(v, read[key]) for key, v in seen.items() if type(v) is not Later]
                if isinstance(old, Design) and isinstance(new, Design):
                    designs.append((old, new))
        return all(drawn_alike(*pair) for pair in designs)


def _parts(value: object) -> dict[Any, Any] | None:
    """None for what is compared whole."""
    if type(value) is View:
        return value.entries
    if isinstance(value, dict):
        return value
    if isinstance(value, list) or type(value) is tuple:
        return dict(enumerate(value))
    return vars(value) if hasattr(value, "__dataclass_fields__") else None
