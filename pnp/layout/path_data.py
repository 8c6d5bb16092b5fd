"""A template's path data."""

from functools import lru_cache

from pnp.art import path_data
from pnp.expressions.values import Fault
from pnp.faces import Path


@lru_cache(maxsize=512)
def parse_path(data: str) -> Path:
    try:
        return tuple(path_data.steps(data.strip(), farthest=1e6))
    except (ValueError, ArithmeticError):
        raise Fault("template-value_path", data=data[:40]) from None
