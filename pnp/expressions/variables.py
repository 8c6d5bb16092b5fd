"""The names in force while a face is drawn, and the compiled values that read them."""

from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from pnp.expressions.names import named
from pnp.expressions.values import Fault

# Names that no expression can spell.
BUDGET = "#budget"
SHORT_SIDE = "#short"
# Appended to a name, it means what a `let` of that name replaced.
INHERITED = "^"
_NO_NAMES: frozenset[str] = frozenset()


class Expr(NamedTuple):
    """A compiled value, and the names that it reads."""

    run: Callable[["Variables"], Any]
    names: frozenset[str] = _NO_NAMES


def constant(value: Any) -> Expr:
    return Expr(lambda _: value)


def names_of(expressions: Iterable[Expr | None]) -> frozenset[str]:
    return _NO_NAMES.union(*[found.names for found in expressions if found])


class Budget:
    """The steps that one face may still take."""

    __slots__ = ("left",)

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise Fault("template-limit_steps")


class Variables(dict[str, Any]):
    """A copy of its parent's names plus its `own`, so that a look-up never walks a chain."""

    __slots__ = ("own", "parent", "rebuild", "root")
    own: dict[str, Any]
    parent: "Variables"
    # Makes the same scope again under another parent.
    rebuild: Callable[["Variables"], "Variables"] | None
    root: "Variables | None"

    def __missing__(self, name: str) -> Any:
        assert self.root is not None
        value = self[name] = self.root[name]
        return value

    def child(self, **names: Any) -> "Variables":
        scope = Variables(self, **names)
        scope.own = names
        scope.parent = self
        scope.rebuild = None
        scope.root = self if self.root is None else self.root
        return scope

    def twin(self) -> "Variables":
        """This scope as it would be for the same piece in the second language."""
        parent = self.parent.twin()
        return self.rebuild(parent) if self.rebuild else parent.child(**self.own)


class Root(Variables):
    """A design's data under its template's `let`, each entry worked out when first read."""

    __slots__ = ("data", "given", "lets", "other")

    def __init__(
        self, given: Mapping[str, Any], lets: Mapping[str, Expr], data: Mapping[str, Any]
    ) -> None:
        dict.__init__(self, given)
        self.root = None
        self.given = given
        self.lets = lets
        self.data = data
        self.other: Root | None = None

    def __missing__(self, name: str) -> Any:
        let = self.lets.get(name)
        value = self[name] = let.run(self) if let else named(self.data, name.rstrip(INHERITED))
        return value

    def twin(self) -> Variables:
        if self.other is None:
            second = self.data["second"]
            data = ChainMap({"second": second}, second, self.data)  # type: ignore[arg-type]
            self.other = Root(self.given, self.lets, data)
        return self.other
