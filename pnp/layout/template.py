"""A compiled template: its names, styles, parts and frame."""

from collections.abc import Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Any

from pnp.diagnostics import Diagnostic, Span, error, suggest
from pnp.expressions.names import derived
from pnp.expressions.values import Fault, to_list
from pnp.expressions.variables import (
    BUDGET,
    INHERITED,
    SHORT_SIDE,
    Budget,
    Expr,
    Root,
    Variables,
    constant,
)
from pnp.layout.canvas import Tools
from pnp.layout.compiler import DRAW, Compiler, Parser
from pnp.layout.containers import Container
from pnp.layout.elements import Blueprint
from pnp.layout.keys import FRAME_SIDES, KEYS
from pnp.layout.reuse import remembered
from pnp.layout.sources import Layer, reported
from pnp.source.nodes import Map

MAX_STEPS = 100_000
_STEPS_PER_CELL = 300


class Template:
    def __init__(
        self, layers: Sequence[Layer], tools: Tools, parse: Parser, report: list[Diagnostic]
    ) -> None:
        compiler = Compiler(layers, tools, parse, report)
        self.span = layers[0].node.span
        self.is_own = not layers[0].bundled
        self.ink = tools.ink
        self.lets, spans = compiler.lets()
        for name, let in self.lets.items():
            if BUDGET in let.names:
                # It goes through a list, which may be the whole deck: do that once.
                self.lets[name] = let._replace(run=remembered(let.names, let.run))
        self._readers = self._find_readers(spans, report)
        self._latest: dict[str | None, Root] = {}
        self.styles: dict[str, dict[str, Expr]] = {}
        for name in compiler.names_in("styles"):
            self.styles[name] = {}
            with reported(self.span, report):
                for key, node in compiler.style(name).items():
                    with reported(node.span, report):
                        self.styles[name][key] = compiler.key(key, node)
        self.parts = {
            name: Container(Blueprint("part", {}, self.span, tools, children=compiler.part(name)))
            for name in [*compiler.names_in("parts"), DRAW]
        }
        self._frame = _frame(compiler, report)
        self.uses, self.members = compiler.uses, compiler.members

    def _find_readers(
        self, spans: Mapping[str, Span], report: list[Diagnostic]
    ) -> dict[str, set[str]]:
        """For each name, itself and the entries of `let` that follow from it."""
        try:
            graph = {name: sorted(let.names) for name, let in self.lets.items()}
            order = list(TopologicalSorter(graph).static_order())
        except CycleError as cycle:
            names = [name.rstrip(INHERITED) for name in cycle.args[1]]
            report.append(
                error("template-cycle_names", spans[cycle.args[1][0]], names=" > ".join(names))
            )
            return {}
        readers = {name: {name} for name in order}
        for name in reversed(order):
            for read in graph.get(name, ()):
                readers[read] |= readers[name]
        return readers

    def scope(
        self, data: Mapping[str, Any], width: float, height: float, part: str | None = None
    ) -> Root:
        """It starts with what `let` gave when `part` was last drawn, if from the same names."""
        given = {"width": float(width), "height": float(height), "ink": self.ink}
        given[SHORT_SIDE] = min(width, height)
        cells = len(to_list(derived(data, "cells")))
        scope = Root(given | {BUDGET: Budget(MAX_STEPS + _STEPS_PER_CELL * cells)}, self.lets, data)
        latest = self._latest.get(part, scope)
        self._latest[part] = scope
        kept = latest.keys() & self.lets.keys()
        for name in (latest.keys() & self._readers.keys()) - kept - {BUDGET}:
            old, new = latest[name], scope[name]
            if not (old is new or ((name in given or new == []) and old == new)):
                kept -= self._readers[name]
        scope.update({name: latest[name] for name in kept})
        return scope

    def frame(self, scope: Variables) -> list[float]:
        """Left, top, right, bottom."""
        return [max(0.0, side.run(scope) or 0.0) for side in self._frame]

    def names_read(self, parts: Iterable[str]) -> set[str]:
        """What drawing these parts reads from a design's data."""
        waiting = [name for part in parts for name in self.parts[part].names]
        waiting += [name for side in self._frame for name in side.names]
        seen: set[str] = set()
        while waiting:
            name = waiting.pop()
            if name not in seen:
                seen.add(name)
                waiting += self.lets[name].names if name in self.lets else ()
        return {name.rstrip(INHERITED) for name in seen - self.lets.keys()}


def _frame(compiler: Compiler, report: list[Diagnostic]) -> list[Expr]:
    sides = dict.fromkeys(FRAME_SIDES, constant(0.0))
    for layer in reversed(compiler.layers):
        node = layer.node.entries.get("frame")
        if node is None:
            continue
        given = node.entries if isinstance(node, Map) else dict.fromkeys(FRAME_SIDES, node)
        for side, value in given.items():
            with reported(value.span, report):
                if side not in FRAME_SIDES:
                    raise Fault("unknown-key_frame", hint=suggest(side, FRAME_SIDES), side=side)
                sides[side] = compiler.value(value, KEYS["x" if side in ("left", "right") else "y"])
    return list(sides.values())
