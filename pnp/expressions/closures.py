"""Ways to build one compiled expression from others."""

from collections.abc import Callable
from typing import Any

from pnp.expressions.values import to_list
from pnp.expressions.variables import BUDGET, Expr, Variables, constant, names_of

_FREE_LENGTH = 32


def applied(function: Callable[..., Any], *arguments: Expr) -> Expr:
    """A call, made at once if its arguments are constant."""
    names = names_of(arguments)
    runs = [argument.run for argument in arguments]
    if not names:
        return constant(function(*(run(Variables()) for run in runs)))
    if len(runs) == 1:
        only = runs[0]
        return Expr(lambda scope: function(only(scope)), names)
    if len(runs) == 2:
        first, second = runs
        return Expr(lambda scope: function(first(scope), second(scope)), names)
    return Expr(lambda scope: function(*[run(scope) for run in runs]), names)


def metered(function: Callable[..., Any], *arguments: Expr) -> Expr:
    """A call that goes through its arguments, and so pays for long ones."""
    names = names_of(arguments)
    runs = [argument.run for argument in arguments]

    def run(scope: Variables) -> Any:
        values = [argument(scope) for argument in runs]
        for value in values:
            if hasattr(value, "__len__") and len(value) > _FREE_LENGTH:
                scope[BUDGET].spend(len(value) // (32 if isinstance(value, str) else 4))
        return function(*values)

    return Expr(run, names) if names else applied(function, *arguments)


def lookup(name: str) -> Expr:
    return Expr(lambda scope: scope[name], frozenset({name}))


def logical(operator: str, left: Expr, right: Expr) -> Expr:
    first, second, names = left.run, right.run, left.names | right.names
    if operator == "and":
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
