"""Dataclasses that are quick to define.

`dataclass` compiles six methods for a frozen class, which came to a tenth of a small build.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(*, frozen: bool = True, eq: bool = True, **more: bool) -> Callable[[type[T]], type[T]]:
    """Takes the options of `dataclass`. Only `__init__` is compiled, and mypy enforces `frozen`."""

    def define(plain: Any) -> Any:
        # Or one is made from the signature, slowly.
        plain.__doc__ = plain.__doc__ or plain.__name__
        made = dataclass(plain, repr=False, eq=False, **more)
        made.__repr__ = _shown
        if eq:
            values = attrgetter("__class__", *(each.name for each in fields(made) if each.compare))
            made.__eq__ = lambda self, other: (
                values(self) == values(other) if type(other) is type(self) else NotImplemented
            )
            made.__hash__ = (lambda self: hash(values(self))) if frozen else None
        return made

    return define


def _shown(self: Any) -> str:
    parts = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(parts)})"
