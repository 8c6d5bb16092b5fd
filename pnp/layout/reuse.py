"""Results remembered by the names that they read, since most are the same on many pieces."""

from collections.abc import Callable
from itertools import repeat
from operator import itemgetter
from typing import Any, TypeVar

from pnp.expressions.values import Fault
from pnp.expressions.variables import BUDGET, Variables

T = TypeVar("T")
_MOST_REMEMBERED = 2048
_LANGUAGE = repeat("language")


class Memory(dict[Any, T]):
    def keep(self, key: Any, result: T) -> T:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        self[key] = result
        return result


def key_reader(names: frozenset[str]) -> Callable[[Variables], Any]:
    read = itemgetter("ink", "language", *sorted(names - {BUDGET}))

    def key_of(scope: Variables) -> Any:
        values = read(scope)
        # True equals 1, and a phrase its twin in another language, but they print differently.
        return *values, *map(getattr, values, _LANGUAGE, map(type, values))

    return key_of


def remembered(
    names: frozenset[str], compute: Callable[[Variables], T]
) -> Callable[[Variables], T]:
    """`compute`, run once for each combination of the values of `names`."""
    memory: Memory[T] = Memory()
    key_of = key_reader(names)

    def recall(scope: Variables) -> T:
        try:
            key = key_of(scope)
            result = memory.get(key)
        except (TypeError, Fault):
            # A map or list is no key, and a faulty name may be one that `compute` never reads.
            return compute(scope)
        return memory.keep(key, compute(scope)) if result is None else result

    return recall
