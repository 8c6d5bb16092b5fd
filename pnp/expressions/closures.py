"""Ways to build one compiled expression from others.

A deck runs each of these thousands of times, so the usual shapes have closures of their own.
"""

from collections.abc import Callable
from typing import Any

from pnp.expressions.names import HIDDEN
from pnp.expressions.values import MAX_NUMBER, add, to_list, to_number
from pnp.expressions.variables import BUDGET, Expr, Variables, constant, names_of

_FREE_LENGTH = 32
_LEAST = -MAX_NUMBER
_NO_NAMES = Variables()


def applied(function: Callable[..., Any], *arguments: Expr) -> Expr:
    """A call, made at once if its arguments are constant."""
    runs = [argument.run for argument in arguments]
    if not (names := names_of(arguments)):
        return constant(function(*(run(_NO_NAMES) for run in runs)))
    if len(runs) == 1:
        only = runs[0]
        return Expr(lambda scope: function(only(scope)), names)
    if len(runs) == 2:
        first, second = runs
        if not arguments[1].names:
            fixed = second(_NO_NAMES)
            return Expr(lambda scope: function(first(scope), fixed), names)
        return Expr(lambda scope: function(first(scope), second(scope)), names)
    return Expr(lambda scope: function(*[run(scope) for run in runs]), names)


def numeric(operation: Callable[[float, float], Any], left: Expr, right: Expr) -> Expr:
    """An operator that takes both of its sides as numbers."""
    first, second, names = left.run, right.run, left.names | right.names

    def run(scope: Variables) -> Any:
        a, b = first(scope), second(scope)
        if type(a) is not float or not _LEAST < a < MAX_NUMBER:
            a = to_number(a)
        if type(b) is not float or not _LEAST < b < MAX_NUMBER:
            b = to_number(b)
        return operation(a, b)

    def by_fixed(scope: Variables) -> Any:
        a = first(scope)
        return operation(a if type(a) is float and _LEAST < a < MAX_NUMBER else to_number(a), fixed)

    if not names:
        return constant(run(_NO_NAMES))
    fixed: Any = None if right.names else second(_NO_NAMES)
    return Expr(by_fixed if type(fixed) is float and abs(fixed) < MAX_NUMBER else run, names)


def metered(function: Callable[..., Any], *arguments: Expr) -> Expr:
    """A call that goes through its arguments, and so pays for long ones."""
    if not (names := names_of(arguments)):
        return applied(function, *arguments)
    runs = [argument.run for argument in arguments]
    first, last = runs[0], runs[-1]

    def with_one(scope: Variables) -> Any:
        a = first(scope)
        return function(a if type(a) is float else _paid(scope, a))

    def with_two(scope: Variables) -> Any:
        a, b = first(scope), last(scope)
        if type(a) is float is type(b):
            return a + b if function is add else function(a, b)
        return function(_paid(scope, a), _paid(scope, b))

    def with_any(scope: Variables) -> Any:
        return function(*[a if type(a := run(scope)) is float else _paid(scope, a) for run in runs])

    return Expr({1: with_one, 2: with_two}.get(len(runs), with_any), names)


def _paid(scope: Variables, value: Any) -> Any:
    if hasattr(value, "__len__") and len(value) > _FREE_LENGTH:
        scope[BUDGET].spend(len(value) // (32 if isinstance(value, str) else 4))
    return value


def lookup_derived(name: str, stored: str) -> Expr:
    """`$name`, which is the variable `stored` unless a designer's field hides pnp's."""

    def run(scope: Variables) -> Any:
        hidden = scope[HIDDEN]
        return hidden[name] if hidden and name in hidden else scope[stored]

    return Expr(run, frozenset({HIDDEN, stored}))


def logical(word: str, left: Expr, right: Expr) -> Expr:
    first, second, names = left.run, right.run, left.names | right.names
    if word == "and":
        return Expr(lambda scope: first(scope) and second(scope), names)
    return Expr(lambda scope: first(scope) or second(scope), names)


def choice(condition: Expr, chosen: Expr, otherwise: Expr) -> Expr:
    test, yes, no = condition.run, chosen.run, otherwise.run
    names = names_of([condition, chosen, otherwise])
    return Expr(lambda scope: yes(scope) if test(scope) else no(scope), names)


def comprehension(entry: Expr, name: str, source: Expr, condition: Expr) -> Expr:
    def run(scope: Variables) -> list[Any]:
        values = to_list(source.run(scope))
        if not values:
            return []
        scope[BUDGET].spend(len(values))
        inner = scope.child()
        kept = []
        for inner[name] in values:
            if condition.run(inner):
                kept.append(entry.run(inner))
        return kept

    return Expr(run, (entry.names | condition.names) - {name} | source.names | {BUDGET})
