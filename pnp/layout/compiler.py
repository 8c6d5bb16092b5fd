"""From a template's YAML to elements and expressions, with every mistake located."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from pnp.diagnostics import Diagnostic, Span, closest, suggest
from pnp.expressions.closures import applied
from pnp.expressions.functions import Functions
from pnp.expressions.parser import KEYWORDS, Dialect, compile_expression, compile_string
from pnp.expressions.values import Fault
from pnp.expressions.variables import INHERITED, Expr, Variables, constant
from pnp.layout.canvas import Tools
from pnp.layout.containers import Column, Container, Row
from pnp.layout.elements import Blueprint, Element
from pnp.layout.keys import AUTO, COMMON_KEYS, ELEMENTS, KEYS, Key
from pnp.layout.lettering import Lettering
from pnp.layout.paths import parse_path
from pnp.layout.pictures import Illustration, Thumbnail
from pnp.layout.shapes import Figure
from pnp.layout.sources import Layer, reported, word
from pnp.messages import message
from pnp.source.nodes import Map, Node, Scalar, Seq

DRAW = "draw"
_CLASSES: Mapping[str, type[Element]] = {
    "text": Lettering,
    "picture": Illustration,
    "piece": Thumbnail,
    "group": Container,
    "part": Container,
    "row": Row,
    "column": Column,
}
_RESERVED = KEYWORDS | {"width", "height", "ink"}
_MAX_NESTING = 40
_KINDS = message("hint_element-kinds", kinds=list(ELEMENTS))
# What other drawing tools call these.
_SYNONYMS = {
    **{"left": "x", "top": "y", "w": "width", "h": "height", "with": "let", "margin": "inset"},
    **{"image": "picture", "circle": "ellipse", "font_size": "size", "background": "fill"},
    **{"cx": "center_x", "cy": "center_y", "for": "repeat", "when": "if", "border": "stroke"},
}


Parser = Callable[..., tuple[Expr, list[tuple[str, str]]]]


def parser(functions: Functions) -> Parser:
    """Compiles each text once, for all templates. It comes with each `name.member` in it."""

    @cache
    def parse(text: str, form: str, whole: str | None, in_points: bool, *renamed: Any) -> Any:
        members: list[tuple[str, str]] = []
        dialect = Dialect(functions, whole, in_points, dict(renamed), lambda *m: members.append(m))
        if form == "string":
            return compile_string(text, dialect), members
        return compile_expression(text or "''", dialect), members

    return parse


class Compiler:
    def __init__(
        self, layers: Sequence[Layer], tools: Tools, parse: Parser, report: list[Diagnostic]
    ) -> None:
        self.layers = layers
        self.tools = tools
        self.parse = parse
        self.report = report
        # Where the game's own files first read each name, and each `name.member`.
        self.uses: dict[str, Span] = {}
        self.members: dict[tuple[str, str], Span] = {}
        self._own_files = {layer.node.span.file for layer in layers if not layer.bundled}
        self._parts: dict[tuple[str, int], list[Element]] = {}
        self._open: list[tuple[str, int]] = []
        self._styles: dict[str, dict[str, Node]] = {}
        self._nesting = 0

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
        if isinstance(node, Scalar):
            return self._scalar(node, key, renamed)
        if key.form == "string":
            raise Fault("template-syntax_one-value", node.span)
        if isinstance(node, Seq):
            items = [self._raw(item, key, renamed) for item in node.items]
            return applied(lambda *values: list(values), *items)
        names = list(node.entries)
        items = [self._raw(item, key, renamed) for item in node.entries.values()]
        return applied(lambda *values: dict(zip(names, values, strict=True)), *items)

    def _scalar(self, node: Scalar, key: Key, renamed: Mapping[str, str]) -> Expr:
        if not node.text and not node.quoted:
            raise Fault("template-syntax_no-value", node.span)
        try:
            result, members = self.parse(
                node.text, key.form, key.whole, key.in_points, *renamed.items()
            )
        except Fault as fault:
            fault.span = node.span
            raise
        if node.span.file in self._own_files:
            for name in result.names:
                self.uses.setdefault(name.rstrip(INHERITED), node.span)
            for member in members:
                self.members.setdefault(member, node.span)
        return result

    def key(self, name: str, node: Node) -> Expr:
        if name in ("width", "height") and isinstance(node, Scalar) and node.text == "auto":
            return constant(AUTO)
        result = self.value(node, KEYS[name])
        if name == "d" and not result.names:
            parse_path(result.run(Variables()))
        return result

    def lets(self) -> tuple[dict[str, Expr], dict[str, Span]]:
        """A replaced entry stays on, under its name with a mark added."""
        lets: dict[str, Expr] = {}
        spans: dict[str, Span] = {}
        for layer in self.layers:
            section = layer.section("let")
            for name, node in section.entries.items():
                stored = name
                while stored in lets:
                    stored += INHERITED
                lets[stored], spans[stored] = constant(None), node.span
                with reported(section.key_spans[name], self.report):
                    _check_name(name)
                    lets[stored] = self.value(node, Key("expression"), {name: stored + INHERITED})
        return lets, spans

    def names_in(self, section: str) -> list[str]:
        names = (name for layer in self.layers for name in layer.section(section).entries)
        return list(dict.fromkeys(names))

    def style(self, name: str, inside: tuple[str, ...] = ()) -> dict[str, Node]:
        if name in inside or len(inside) > _MAX_NESTING:
            raise Fault("template-cycle_style", name=name)
        if name in self._styles:
            return self._styles[name]
        found = [layer.section("styles").entries.get(name) for layer in reversed(self.layers)]
        if not any(found):
            hint = suggest(name, self.names_in("styles"))
            raise Fault("unknown-style", hint=hint, name=name)
        entries: dict[str, Node] = {}
        for node in filter(None, found):
            if not isinstance(node, Map):
                raise Fault("template-syntax_style", node.span)
            allowed = [key for key in KEYS if key not in (*ELEMENTS, "let", "as", "repeat")]
            self._check_keys(node, allowed, "style")
            entries |= {key: value for key, value in node.entries.items() if key in allowed}
        return self._styles.setdefault(name, self._styled(entries, (*inside, name)))

    def _styled(self, entries: dict[str, Node], inside: tuple[str, ...] = ()) -> dict[str, Node]:
        node = entries.get("style")
        merged: dict[str, Node] = {}
        for name in node.items if isinstance(node, Seq) else [node] if node else []:
            with reported(name.span, self.report):
                merged |= self.style(word(name, "style"), inside)
        return merged | {key: value for key, value in entries.items() if key != "style"}

    def _check_keys(self, node: Map, allowed: Sequence[str], owner: str) -> None:
        for key in node.entries.keys() - set(allowed):
            with reported(node.key_spans[key], self.report):
                meant = _SYNONYMS.get(key, key)
                hint = suggest(meant, allowed)
                if key in ("fill", "color") and meant not in allowed and allowed[0] in ELEMENTS:
                    hint = message("hint_shape-color", kind=allowed[0])
                raise Fault("unknown-key_element", hint=hint, kind=owner, key=key)

    def part(self, name: str) -> list[Element]:
        """Inside its own definition, a part's name means the one that it replaced."""
        start = self._open[-1][1] + 1 if self._open and self._open[-1][0] == name else 0
        for depth, layer in enumerate(self.layers[start:], start):
            holder = layer.node if name == DRAW else layer.section("parts")
            if name not in holder.entries:
                continue
            if (name, depth) in self._open:
                break
            if (name, depth) not in self._parts:
                self._open.append((name, depth))
                self._parts[name, depth] = self._elements(holder.entries[name])
                self._open.pop()
            return self._parts[name, depth]
        if any(name == opened for opened, _ in self._open):
            raise Fault("template-cycle_part", name=name)
        raise Fault("unknown-part", hint=suggest(name, self.names_in("parts")), name=name)

    def _elements(self, node: Node) -> list[Element]:
        elements = []
        self._nesting += 1
        for item in node.items if isinstance(node, Seq) else [node]:
            with reported(item.span, self.report):
                if self._nesting > _MAX_NESTING:
                    raise Fault("template-limit_elements", most=_MAX_NESTING)
                elements.append(self._element(item))
        self._nesting -= 1
        return elements

    def _element(self, node: Node) -> Element:
        kind = _kind(node)
        assert isinstance(node, Map)
        allowed = (kind, *ELEMENTS[kind], *COMMON_KEYS)
        self._check_keys(node, allowed, kind)
        keys = {kind: constant(None)} if KEYS[kind].form != "structure" else {}
        for name, value in self._styled(node.entries).items():
            if name in allowed and KEYS[name].form != "structure":
                with reported(value.span, self.report):
                    keys[name] = self.key(name, value)
        if kind == "path" and "d" not in node.entries and "d" not in keys:
            raise Fault("template-syntax_path")
        alias = word(node.entries["as"], "name") if "as" in node.entries else "item"
        _check_name(alias)
        children = self._children(kind, node.entries[kind])
        lets = self._local_lets(node.entries.get("let"))
        own = node.span.file in self._own_files
        blueprint = Blueprint(kind, keys, node.span, self.tools, lets, alias, children, own)
        build: Callable[[Blueprint], Element] = _CLASSES.get(kind, Figure)
        return build(blueprint)

    def _children(self, kind: str, node: Node) -> list[Element]:
        if kind == "part":
            with reported(node.span, self.report):
                return self.part(word(node, "part"))
        elif KEYS[kind].form == "structure":
            return self._elements(node)
        return []

    def _local_lets(self, node: Node | None) -> dict[str, Expr]:
        if node is None:
            return {}
        if not isinstance(node, Map):
            raise Fault("template-syntax_let", node.span)
        lets = {}
        for name, value in node.entries.items():
            with reported(node.key_spans[name], self.report):
                _check_name(name)
                lets[name] = self.value(value, Key("expression"))
        return lets


def _kind(node: Node) -> str:
    if not isinstance(node, Map) or not node.entries:
        raise Fault("template-syntax_element", hint=_KINDS)
    if kind := next((key for key in node.entries if key in ELEMENTS), None):
        return kind
    first = next(iter(node.entries))
    meant = closest(_SYNONYMS.get(first, first), ELEMENTS)
    hint = message("suggest_closest", name=meant) if meant else _KINDS
    raise Fault("unknown-key_kind", hint=hint, name=first)


def _check_name(name: str) -> None:
    if name in _RESERVED or not name.isidentifier():
        raise Fault("template-syntax_own-name", name=name, reserved=sorted(_RESERVED))
