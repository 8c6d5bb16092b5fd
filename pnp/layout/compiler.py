"""From a template's YAML to a plan, with every mistake located."""

import pickle
from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter

from pnp.diagnostics import Diagnostic, closest, error, suggest
from pnp.expressions.parser import KEYWORDS
from pnp.expressions.values import Fault
from pnp.expressions.variables import INHERITED
from pnp.layout.assembler import DRAW, LET, Assembler, Drafts, Lets, Parser, Plan
from pnp.layout.elements import Draft, Element, Tools
from pnp.layout.keys import COMMON_KEYS, ELEMENTS, FRAME_SIDES, KEYS
from pnp.layout.sources import Layer, reported, word
from pnp.messages import message
from pnp.source.nodes import Map, Node, Seq

_RESERVED = KEYWORDS | {"width", "height", "ink"}
_MAX_NESTING = 40
_KINDS = message("hint_element-kinds", kinds=list(ELEMENTS))
# What other drawing tools call these.
_SYNONYMS = {
    **{"left": "x", "top": "y", "w": "width", "h": "height", "with": "let", "margin": "inset"},
    **{"image": "picture", "circle": "ellipse", "font_size": "size", "background": "fill"},
    **{"cx": "center_x", "cy": "center_y", "for": "repeat", "when": "if", "border": "stroke"},
}


class Compiler(Assembler):
    """Assembles everything at once, which is how it finds the mistakes."""

    def __init__(
        self, layers: Sequence[Layer], tools: Tools, parse: Parser, report: list[Diagnostic]
    ) -> None:
        super().__init__(tools, parse, [Drafts()])
        self.layers = layers
        self.report = report
        self._own_files = {layer.node.span.file for layer in layers if not layer.bundled}
        self._parts: dict[tuple[str, int], int] = {}
        self._open: list[tuple[str, int]] = []
        self._styles: dict[str, dict[str, Node]] = {}
        self._nesting = self._serial = 0

    def plan(self) -> Plan:
        span = self.layers[0].node.span
        lets = self._lets()
        readers = self._readers(lets)
        styles: dict[str, dict[str, Node]] = {}
        for name in self.names_in("styles"):
            with reported(span, self.report):
                styles[name] = self.style(name)
                for key, node in styles[name].items():
                    with reported(node.span, self.report):
                        self.key(key, node)
        parts = {name: self.part(name) for name in [*self.names_in("parts"), DRAW]}
        frame = self._frame()
        return Plan(span, lets, readers, styles, parts, frame, self.lists, self.uses, self.members)

    def _lets(self) -> Lets:
        lets: Lets = {}
        for layer in self.layers:
            section = layer.section("let")
            for name, node in section.entries.items():
                stored = name
                while stored in lets:
                    stored += INHERITED
                lets[stored] = node, frozenset()
                with reported(section.key_spans[name], self.report):
                    _check_name(name)
                    lets[stored] = node, self.let(stored, node).names
        return lets

    def _readers(self, lets: Lets) -> dict[str, set[str]]:
        try:
            graph = {name: sorted(read) for name, (_, read) in lets.items()}
            order = list(TopologicalSorter(graph).static_order())
        except CycleError as cycle:
            names = [name.rstrip(INHERITED) for name in cycle.args[1]]
            span = lets[cycle.args[1][0]][0].span
            self.report.append(error("template-cycle_names", span, names=" > ".join(names)))
            return {}
        readers = {name: {name} for name in order}
        for name in reversed(order):
            for read in graph.get(name, ()):
                readers[read] |= readers[name]
        return readers

    def _frame(self) -> dict[str, Node]:
        sides: dict[str, Node] = {}
        for node in filter(None, (layer.node.entries.get("frame") for layer in self.layers[::-1])):
            given = node.entries if isinstance(node, Map) else dict.fromkeys(FRAME_SIDES, node)
            sides |= given
            for side, value in given.items():
                with reported(value.span, self.report):
                    if side not in FRAME_SIDES:
                        raise Fault("unknown-key_frame", hint=suggest(side, FRAME_SIDES), side=side)
                    self.side(side, value)
        return sides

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

    def part(self, name: str) -> int:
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

    def _elements(self, node: Node) -> int:
        found = []
        self._nesting += 1
        for item in node.items if isinstance(node, Seq) else [node]:
            with reported(item.span, self.report):
                if self._nesting > _MAX_NESTING:
                    raise Fault("template-limit_elements", most=_MAX_NESTING)
                found.append(self._element(item))
        self._nesting -= 1
        elements = self.made[len(self.lists)] = [element for _, element in found]
        names = frozenset[str]().union(*(element.names for element in elements))
        frozen = pickle.dumps([draft for draft, _ in found])
        self.lists.append(Drafts(names, any(element.has_text for element in elements), frozen))
        return len(self.lists) - 1

    def _element(self, node: Node) -> tuple[Draft, Element]:
        kind = _kind(node)
        assert isinstance(node, Map)
        allowed = (kind, *ELEMENTS[kind], *COMMON_KEYS)
        self._check_keys(node, allowed, kind)
        keys, given = {}, {}
        for name, value in self._styled(node.entries).items():
            if name in allowed and KEYS[name].form != "structure":
                with reported(value.span, self.report):
                    keys[name], given[name] = self.key(name, value), value
        if kind == "path" and "d" not in node.entries and "d" not in keys:
            raise Fault("template-syntax_path")
        alias = word(node.entries["as"], "name") if "as" in node.entries else "item"
        _check_name(alias)
        children, inside = 0, node.entries[kind]
        if kind == "part":
            with reported(inside.span, self.report):
                children = self.part(word(inside, "part"))
        elif KEYS[kind].form == "structure":
            children = self._elements(inside)
        section = node.entries.get("let", Map({}, {}, node.span))
        if not isinstance(section, Map):
            raise Fault("template-syntax_let", section.span)
        lets = {}
        for name, value in section.entries.items():
            with reported(section.key_spans[name], self.report):
                _check_name(name)
                lets[name] = self.value(value, LET)
        own = node.span.file in self._own_files
        self._serial += 1
        draft = Draft(kind, given, node.span, section.entries, alias, children, own, self._serial)
        return draft, self.element(draft, keys, lets)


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
