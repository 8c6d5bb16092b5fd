"""The results of everyday formulas, for cells whose inputs an edit has changed.

Whatever spreadsheet programs might work out in another way, such as text in a sum, has no result.
"""

import io
import math
import operator
import re
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from decimal import ROUND_DOWN, ROUND_HALF_UP, ROUND_UP, Decimal
from functools import partial
from typing import Any

import openpyxl
from openpyxl.formula.tokenizer import Tokenizer, TokenizerError
from openpyxl.utils import range_boundaries

from pnp.source.grid import At

Result = float | str | bool
# An empty cell is None, and a range is a list.
_Value = Result | None | list[Any]
_Later = Callable[[], _Value]

_MOST_READS, _LONG_RANGE, _LONGEST_TEXT = 1_000_000, 1000, 32_767
_UNKNOWN = (ValueError, TypeError, LookupError, ArithmeticError, RecursionError, TokenizerError)


def results(data: bytes, sheet: str, cells: Iterable[At]) -> dict[At, Result]:
    """Those that can be worked out, from the workbook's constants."""
    found: dict[At, Result] = {}
    # openpyxl has no one exception for a workbook that it cannot read.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        book = _Book(openpyxl.load_workbook(io.BytesIO(data), keep_links=False))
        for line, column in sorted(cells):
            with suppress(*_UNKNOWN):
                if (value := book.cell(sheet, line, column + 1)) is not None:
                    found[line, column] = value
    return found


class _Book:
    def __init__(self, book: Any) -> None:
        self._book, self._reads = book, 0
        self._known: dict[tuple[str, int, int], Result] = {}

    def cell(self, sheet: str, line: int, column: int) -> Result | None:
        self._reads += 1
        cell = self._book[sheet].cell(line, column)
        if cell.data_type in ("e", "d") or self._reads > _MOST_READS:
            raise ValueError
        if cell.data_type != "f":
            return float(cell.value) if type(cell.value) is int else cell.value
        if (at := (sheet, line, column)) not in self._known:
            tokens = [t for t in Tokenizer(cell.value[:]).items[::-1] if t.type != t.WSPACE]
            value = _one(self._expression(tokens, sheet)())
            if tokens or len(str(value)) > _LONGEST_TEXT or value in (math.inf, -math.inf):
                raise ValueError
            self._known[at] = 0.0 if value is None else value
        return self._known[at]

    def _range(self, sheet: str, text: str) -> _Value:
        name = self._book[sheet].defined_names.get(text) or self._book.defined_names.get(text)
        # Without its $, a name means other cells from each place.
        if name and not re.fullmatch(r".+!(\$[A-Z]+\$\d+:?)+", text := name.attr_text):
            raise ValueError
        other, _, cells = text.rpartition("!")
        sheet = other.strip("'").replace("''", "'") or sheet
        left, top, right, bottom = range_boundaries(cells)
        if not (left and right and (top or ":" in cells)):
            raise ValueError
        # A range may reach far below the last row, and reading a cell makes one.
        if not (top and bottom) or bottom - top > _LONG_RANGE:
            bottom = min(bottom or math.inf, self._book[sheet].max_row)
        lines = range(top or 1, int(bottom) + 1)
        return [self.cell(sheet, line, at) for line in lines for at in range(left, right + 1)]

    def _expression(self, tokens: list[Any], sheet: str, level: int = 0) -> _Later:
        """Takes its tokens from the list's end. IF works out only the branch that it needs."""
        if level == len(_OPERATORS):
            return self._operand(tokens, sheet)
        left = self._expression(tokens, sheet, level + 1)
        while tokens and tokens[-1].type == "OPERATOR-INFIX":
            if not (work := _OPERATORS[level].get(tokens[-1].value)):
                break
            tokens.pop()
            left = partial(_call, work, left, self._expression(tokens, sheet, level + 1))
        return left

    def _operand(self, tokens: list[Any], sheet: str) -> _Later:
        token = tokens.pop()
        text: str = token.value
        if (token.type, text) == ("OPERATOR-PREFIX", "-"):
            return partial(_call, lambda value: -_number(value), self._operand(tokens, sheet))
        if token.subtype == "RANGE":
            return partial(self._range, sheet, text)
        if token.subtype != "OPEN":
            value = _LITERALS[token.subtype](text)
            return lambda: value
        parts = [self._expression(tokens, sheet)]
        while (joint := tokens.pop()).subtype == "ARG":
            parts.append(self._expression(tokens, sheet))
        if joint.subtype != "CLOSE":
            raise ValueError
        if text == "IF(":
            test, yes, no = parts
            return lambda: yes() if _number(test()) else no()
        return partial(_call, _FUNCTIONS[text.removeprefix("_xlfn.")[:-1]], *parts)


def _call(work: Callable[..., _Value], *parts: _Later) -> _Value:
    return work(*(part() for part in parts))


def _one(value: _Value) -> Result | None:
    (one,) = value if isinstance(value, list) else [value]
    return one


def _number(value: _Value) -> float:
    """To the 15 digits that a spreadsheet keeps."""
    if isinstance(one := _one(value), str):
        raise ValueError
    return float(f"{one or 0:.15g}")


def _numbers(*values: _Value) -> list[float]:
    """A range's texts and empty cells do not count."""
    lists = (each if isinstance(each, list) else [_number(each)] for each in values)
    return [number for each in lists for number in each if type(number) is float]


def _text(*values: _Value) -> str:
    ones = list(map(_one, values))
    texts = [f"{one + 0:.15g}" if type(one) is float else one for one in ones if one is not None]
    if any(type(one) is float and "e" in f"{one:.15g}" for one in ones):
        raise ValueError
    return "".join(texts)  # type: ignore[arg-type]  # TRUE is a word of the program's language.


def _compare(test: Callable[[Any, Any], bool], left: _Value, right: _Value) -> bool:
    kinds = {type(_one(side)) for side in (left, right)} - {type(None)}
    if len(kinds) > 1 or (str in kinds and test not in (operator.eq, operator.ne)):
        if test in (operator.eq, operator.ne):
            return test is operator.ne
        raise ValueError
    if str in kinds:
        return test(_text(left).casefold(), _text(right).casefold())
    return test(_number(left), _number(right))


def _round(way: str, value: _Value, digits: _Value) -> float:
    unit = Decimal(1).scaleb(-int(_number(digits)))
    return float(Decimal(str(_number(value))).quantize(unit, way))


def _on_numbers(work: Callable[..., Any]) -> Callable[..., _Value]:
    return lambda *values: float(work(*map(_number, values)))


_LITERALS: dict[str, Callable[[str], Result]] = {
    "NUMBER": float,
    "TEXT": lambda text: text[1:-1].replace('""', '"'),
    "LOGICAL": lambda text: text == "TRUE",
}
_TESTS = {"=": "eq", "<>": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
# The loosest first.
_OPERATORS: list[dict[str, Callable[..., _Value]]] = [
    {sign: partial(_compare, getattr(operator, name)) for sign, name in _TESTS.items()},
    {"&": _text},
    {"+": _on_numbers(operator.add), "-": _on_numbers(operator.sub)},
    {"*": _on_numbers(operator.mul), "/": _on_numbers(operator.truediv)},
]
_FUNCTIONS: dict[str, Callable[..., _Value]] = {
    # Plain brackets.
    "": lambda value: value,
    "SUM": lambda *values: math.fsum(_numbers(*values)),
    "MIN": lambda *values: min(_numbers(*values), default=0.0),
    "MAX": lambda *values: max(_numbers(*values), default=0.0),
    "ABS": _on_numbers(abs),
    "INT": _on_numbers(math.floor),
    "ROUND": partial(_round, ROUND_HALF_UP),
    "ROUNDUP": partial(_round, ROUND_UP),
    "ROUNDDOWN": partial(_round, ROUND_DOWN),
    "CONCATENATE": _text,
    "LEN": lambda value: len(_text(value).encode("utf-16-le")) / 2,
}
