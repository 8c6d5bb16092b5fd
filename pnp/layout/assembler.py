"""From a template's plan to elements and expressions, each when it is first drawn."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from pnp.answers import thawed
from pnp.diagnostics import Span
from pnp.expressions.closures import applied
from pnp.expressions.functions import READ_FILES, Functions, functions
from pnp.expressions.parser import Dialect, compile_expression, compile_string
from pnp.expressions.values import Fault
from pnp.expressions.variables import INHERITED, Expr, Variables, constant
from pnp.faces import Ink
from pnp.layout.containers import Column, Container, Row
from pnp.layout.elements import Blueprint, Draft, Element, Tools
from pnp.layout.geometry import parse_path
from pnp.layout.keys import AUTO, KEYS, Key
from pnp.layout.lettering import Lettering
from pnp.layout.pictures import Illustration, Thumbnail
from pnp.layout.shapes import Figure
from pnp.source.nodes import Node, Scalar, Seq

_CLASSES: Mapping[str, type[Element]] = {
    "text": Lettering,
    "picture": Illustration,
    "piece": Thumbnail,
    "group": Container,
    "part": Container,
    "row": Row,
    "column": Column,
}
LET = Key("expression")
DRAW = "draw"
_NAMES_FILE_READER = re.compile("|".join(READ_FILES)).search
_MOST_SHARED = 8192

Lets = dict[str, tuple[Node, frozenset[str]]]
Parser = Callable[..., tuple[Expr, list[tuple[str, str]], bool]]


class Drafts(NamedTuple):
    """A list of elements, with what their parent must know before it draws them."""

    names: frozenset[str] = frozenset()
    has_text: bool = False
    frozen: bytes = b""


class Plan(NamedTuple):
    """All of a template that has been checked, as plain values."""

    span: Span
    # Each with the names it reads. A replaced entry stays on, under its name with a mark added.
    lets: Lets
    # For each name, itself and the entries of `let` that follow from it.
    readers: dict[str, set[str]]
    styles: dict[str, dict[str, Node]]
    # Indexes into `lists`.
    parts: dict[str, int]
    frame: dict[str, Node]
    lists: list[Drafts]
    # Where the game's own files first read each name, and each `name.member`.
    uses: dict[str, Span]
    members: dict[tuple[str, str], Span]


def parser(ink: Ink, own: Functions) -> Parser:
    """Compiles each text once: for all games, unless it may call on this one's files."""
    for_game, for_all = cache(partial(_parse, own)), _parser_for_all(ink)
    return lambda text, *how: (for_game if _NAMES_FILE_READER(text) else for_all)(text, *how)


@cache
def _parser_for_all(ink: Ink) -> Parser:
    """Its stand-ins for the functions that read files are never called."""
    return lru_cache(_MOST_SHARED)(partial(_parse, functions(ink, bool, float)))


def _parse(
    known: Functions, text: str, form: str, whole: str | None, in_points: bool, *renamed: Any
) -> tuple[Expr, list[tuple[str, str]], bool]:
    """It comes with each `name.member` in it, and whether compiling it looked at a file."""
    members: list[tuple[str, str]] = []
    called: set[str] = set()
    dialect = Dialect(
        known, whole, in_points, dict(renamed), lambda *m: members.append(m), called.add
    )
    read = compile_string if form == "string" else compile_expression
    result = read(text if form == "string" else text or "''", dialect)
    return result, members, not called.isdisjoint(READ_FILES)


class Assembler:
    def __init__(self, tools: Tools, parse: Parser, lists: list[Drafts]) -> None:
        self.tools, self.parse, self.lists = tools, parse, lists
        self._own_files: set[str] = set()
        self.uses: dict[str, Span] = {}
        self.members: dict[tuple[str, str], Span] = {}
        # If compiling looked at a file, a change to that may bring a mistake to light.
        self.read_files = False
        self.made: dict[int, Sequence[Element]] = {0: ()}

    def elements(self, index: int) -> Sequence[Element]:
        if index not in self.made:
            self.made[index] = list(map(self._assembled, thawed(self.lists[index].frozen)))
        return self.made[index]

    def _assembled(self, draft: Draft) -> Element:
        keys = {name: self.key(name, node) for name, node in draft.keys.items()}
        lets = {name: self.value(node, LET) for name, node in draft.lets.items()}
        return self.element(draft, keys, lets)

    def element(self, draft: Draft, keys: dict[str, Expr], lets: dict[str, Expr]) -> Element:
        if KEYS[draft.kind].form != "structure":
            keys = {draft.kind: constant(None)} | keys
        names, has_text, _ = self.lists[draft.children]
        children = partial(self.elements, draft.children)
        blueprint = Blueprint(draft, keys, lets, self.tools, children, names, has_text)
        return _CLASSES.get(draft.kind, Figure)(blueprint)

    def value(self, node: Node, key: Key, renamed: Mapping[str, str] | None = None) -> Expr:
        raw = self._raw(node, key, renamed or {})
        run, convert, span = raw.run, key.convert, node.span

        def located(scope: Variables) -> Any:
            try:
                return convert(run(scope))
            except Fault as fault:
                fault.span = fault.span or span
                raise

        return Expr(located, raw.names) if raw.names else constant(located(Variables()))

    def _raw(self, node: Node, key: Key, renamed: Mapping[str, str]) -> Expr:
        if not isinstance(node, Scalar):
            if key.form == "string":
                raise Fault("template-syntax_one-value", node.span)
            inside = node.items if isinstance(node, Seq) else node.entries.values()
            items = [self._raw(item, key, renamed) for item in inside]
            if isinstance(node, Seq):
                return applied(lambda *values: list(values), *items)
            return applied(lambda *values: dict(zip(node.entries, values, strict=True)), *items)
        if not node.text and not node.quoted:
            raise Fault("template-syntax_no-value", node.span)
        try:
            result, members, read_file = self.parse(
                node.text, key.form, key.whole, key.in_points, *renamed.items()
            )
        except Fault as fault:
            fault.span = node.span
            raise
        self.read_files |= read_file
        if node.span.file in self._own_files:
            for name in result.names:
                self.uses.setdefault(name.rstrip(INHERITED), node.span)
            for member in members:
                self.members.setdefault(member, node.span)
        return result

    def let(self, stored: str, node: Node) -> Expr:
        return self.value(node, LET, {stored.rstrip(INHERITED): stored + INHERITED})

    def side(self, name: str, node: Node) -> Expr:
        return self.value(node, KEYS["x" if name in ("left", "right") else "y"])

    def key(self, name: str, node: Node) -> Expr:
        if name in ("width", "height") and isinstance(node, Scalar) and node.text == "auto":
            return constant(AUTO)
        result = self.value(node, KEYS[name])
        if name == "d" and not result.names:
            parse_path(result.run(Variables()))
        return result
