"""A compiled template: its names, styles, parts and frame."""

import pickle
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from pnp import cache
from pnp.answers import thawed
from pnp.diagnostics import Diagnostic
from pnp.expressions.names import derived
from pnp.expressions.values import to_list
from pnp.expressions.variables import BUDGET, INHERITED, SHORT_SIDE, Budget, Expr, Root, Variables
from pnp.layout.assembler import Assembler, Parser, Plan
from pnp.layout.elements import Draft, Tools
from pnp.layout.keys import FRAME_SIDES
from pnp.layout.reuse import Memory, remembered
from pnp.layout.sources import Layer
from pnp.source.nodes import Node

MAX_STEPS = 100_000
_STEPS_PER_CELL = 300
_CELLS = ("cells", "places", "routes")


class Template:
    """Its plan is kept once its files prove faultless. Then only what is drawn gets compiled."""

    def __init__(
        self, layers: Sequence[Layer], tools: Tools, parse: Parser, report: list[Diagnostic]
    ) -> None:
        self.key = cache.key("template", tools.ink, *(layer.key for layer in layers))
        tools = tools._replace(
            fonts={k: v for layer in layers[::-1] for k, v in layer.fonts.items()}
        )
        if stored := cache.load(self.key):
            plan: Plan = thawed(stored)
            self._assembler = Assembler(tools, parse, plan.lists)
        else:
            from pnp.layout.compiler import Compiler

            compiler = self._assembler = Compiler(layers, tools, parse, report)
            plan = compiler.plan()
            if not (report or compiler.read_files):
                cache.store(self.key, pickle.dumps(plan))
        self._plan = plan
        self.span, self.uses, self.members = plan.span, plan.uses, plan.members
        self.is_own = not layers[0].bundled
        self.tools, self.ink = tools, tools.ink
        self.lets = {
            name: Expr(partial(self._first_run, name, node), read)
            for name, (node, read) in plan.lets.items()
        }
        self.styles = {
            name: {key: Expr(partial(self._style_value, key, node)) for key, node in style.items()}
            for name, style in plan.styles.items()
        }
        self.parts = {
            name: self._assembler.element(Draft("part", {}, self.span, {}, "", at, False), {}, {})
            for name, at in plan.parts.items()
        }
        self._latest: Memory[Root] = Memory()

    def _first_run(self, name: str, node: Node, scope: Variables) -> Any:
        let = self._assembler.let(name, node)
        if BUDGET in let.names:
            # It goes through a list, which may be the whole deck: do that once.
            let = let._replace(run=remembered(let.names, let.run))
        self.lets[name] = let
        return let.run(scope)

    def _style_value(self, key: str, node: Node, scope: Variables) -> Any:
        return self._assembler.key(key, node).run(scope)

    @cached_property
    def _frame(self) -> dict[str, Expr]:
        return {name: self._assembler.side(name, node) for name, node in self._plan.frame.items()}

    def scope(
        self, data: Mapping[str, Any], width: float, height: float, part: str | None = None
    ) -> Root:
        """It starts with what `let` gave when `part` was last drawn, if from the same names.

        Much of `let` follows from a piece's colour, so the last piece of that colour serves best.
        """
        given = {"width": float(width), "height": float(height), "ink": self.ink}
        given[SHORT_SIDE] = min(width, height)
        cells = sum([len(to_list(derived(data, key))) for key in _CELLS if key in data])
        scope = Root(given | {BUDGET: Budget(MAX_STEPS + _STEPS_PER_CELL * cells)}, self.lets, data)
        latest = self._latest.get(part, scope)
        if "color" in latest and isinstance(color := data.get("color"), str):
            latest = self._latest.get((part, color), latest)
            self._latest.keep((part, color), scope)
        self._latest[part] = scope
        kept = latest.keys() & self.lets.keys()
        for name in (latest.keys() & self._plan.readers.keys()) - kept - {BUDGET}:
            old, new = latest[name], scope[name]
            if not (old is new or ((name in given or name == "color" or new == []) and old == new)):
                kept -= self._plan.readers[name]
        scope.update({name: latest[name] for name in kept})
        return scope

    def frame(self, scope: Variables) -> list[float]:
        """Left, top, right, bottom."""
        given = self._frame
        return [max(0.0, given[s].run(scope) or 0.0) if s in given else 0.0 for s in FRAME_SIDES]

    def names_read(self, parts: Iterable[str]) -> set[str]:
        """What drawing these parts reads from a design's data."""
        waiting = [name for part in parts for name in self.parts[part].names]
        waiting += [name for side in self._frame.values() for name in side.names]
        seen: set[str] = set()
        for name in waiting:
            if name not in seen:
                seen.add(name)
                waiting += self.lets[name].names if name in self.lets else ()
        return {name.rstrip(INHERITED) for name in seen - self.lets.keys()}
