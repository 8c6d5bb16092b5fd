"""What every element does: repeat, test, take its box, and reuse what it drew before."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from pnp.diagnostics import Span
from pnp.expressions.values import Fault, to_list, to_number
from pnp.expressions.variables import Expr, Variables, key_reader, names_of, remember, remembered
from pnp.faces import Box, Group, Item
from pnp.layout.canvas import Canvas, Tools
from pnp.layout.keys import AUTO, PLACE_KEYS
from pnp.layout.placing import Place, read_place, turned

Size = tuple[float, float]
Keys = Mapping[str, Any]


class Blueprint(NamedTuple):
    """An element's compiled keys, with its styles merged in."""

    kind: str
    keys: Mapping[str, Expr]
    span: Span
    tools: Tools
    lets: Mapping[str, Expr] = {}
    alias: str = "item"
    children: Sequence["Element"] = ()
    # Whether the game's author wrote it, and so can be sent to change it.
    own: bool = False

    def reader(
        self, names: Iterable[str], finish: Callable[[Keys], Any] = lambda keys: keys
    ) -> Callable[[Variables], Any]:
        """Reads those of `names` that are given and not empty."""
        given = {name: self.keys[name] for name in names if name in self.keys}

        def read(scope: Variables) -> Any:
            values = ((name, expression.run(scope)) for name, expression in given.items())
            return finish({name: value for name, value in values if value is not None})

        return remembered(names_of(given.values()), read)


class Element:
    def __init__(self, blueprint: Blueprint) -> None:
        keys, children = blueprint.keys, blueprint.children
        self.span = blueprint.span
        self.tools = blueprint.tools
        self.children = children
        self.repeat = keys.get("repeat")
        self.alias = blueprint.alias
        self.lets = blueprint.lets
        self.condition = keys.get("if")
        self.place: Callable[[Variables], Place] = blueprint.reader(PLACE_KEYS, read_place)
        turns = keys.keys() & {"rotate", "scale", "flip"}
        self.turn = blueprint.reader(turns) if turns else None
        self.flood = keys.get("flood") if self.tools.ink != "full" else None
        self.has_text: bool = blueprint.kind == "text" or any(c.has_text for c in children)
        # Text reports to its family and a cut to its face, so those are drawn each time.
        self.reusable: bool = (
            blueprint.kind not in ("text", "piece")
            and "cut" not in keys
            and all(child.reusable for child in children)
        )
        self.names: frozenset[str] = self._free_names(keys)
        self._can_test_first = self.condition is not None and not (self.repeat or self.lets)
        self._key = key_reader(self.names)
        self._drawn: dict[Any, list[Item]] = {}

    def _free_names(self, keys: Mapping[str, Expr]) -> frozenset[str]:
        names = names_of(value for key, value in keys.items() if key != "repeat")
        names = names.union(*(child.names for child in self.children))
        for name, value in reversed(list(self.lets.items())):
            names = names - {name} | value.names
        return names - {self.alias, "index"} | self.repeat.names if self.repeat else names

    def paint(self, canvas: Canvas, scope: Variables, box: Box, out: list[Item]) -> None:
        raise NotImplementedError

    def measure(self, canvas: Canvas, scope: Variables, room: Size, squeeze: float) -> Size | None:
        """The size that the content needs, if it has one, with texts `squeeze` points smaller."""
        return None

    def draw(self, canvas: Canvas, scope: Variables, parent: Box, out: list[Item]) -> None:
        if not self.reusable:
            return self._draw_all(canvas, scope, parent, out)
        # Testing first spares working out names that only a hidden element reads.
        if self._can_test_first and not self._is_shown(scope):
            return None
        try:
            key = (parent, canvas.bounds, self._key(scope))
            items = self._drawn.get(key)
        except (TypeError, Fault):
            # A map or list is no key, and a faulty name may be one that `if` guards.
            return self._draw_all(canvas, scope, parent, out)
        if items is None:
            items = []
            self._draw_all(canvas, scope, parent, items)
            remember(self._drawn, key, items)
        else:
            canvas.budget.spend(len(items))
        out += items

    def _draw_all(self, canvas: Canvas, scope: Variables, parent: Box, out: list[Item]) -> None:
        try:
            for inner in self.instances(canvas, scope):
                across, down, _ = self.place(inner)
                width, height = across.room(parent.width), down.room(parent.height)
                if AUTO in (across.size, down.size):
                    needs = self.measure(canvas, inner, (width, height), 0) or (0, 0)
                    width = min(width, needs[0]) if across.size == AUTO else width
                    height = min(height, needs[1]) if down.size == AUTO else height
                x, y = across.start(parent.width, width), down.start(parent.height, height)
                self.fill(canvas, inner, Box(parent.x + x, parent.y + y, width, height), out)
        except Fault as fault:
            fault.span = fault.span or self.span
            raise

    def fill(self, canvas: Canvas, scope: Variables, box: Box, out: list[Item]) -> None:
        """Draws one instance in a box that is already decided."""
        turn = self.turn(scope) if self.turn else None
        if not turn or (turn.keys() == {"rotate"} and not turn["rotate"]):
            return self.paint(canvas, scope, box, out)
        items: list[Item] = []
        self.paint(canvas, scope, box, items)
        if items and turn.get("scale") != 0:
            out.append(Group(tuple(items), turned(box, turn)))

    def instances(self, canvas: Canvas, scope: Variables) -> list[Variables]:
        """A scope for each time that the element is drawn."""
        if not self.repeat:
            canvas.budget.spend(1)
            inner = self._bind(0, scope) if self.lets else scope
            return [inner] if self._is_shown(inner) else []
        entries = self._entries(scope)
        canvas.budget.spend(len(entries))
        scopes = (self._bind(index, scope, entries) for index in range(len(entries)))
        return list(filter(self._is_shown, scopes))

    def _is_shown(self, scope: Variables) -> bool:
        if self.condition and not self.condition.run(scope):
            return False
        return not self.flood or self.flood.run(scope) != "true"

    def _entries(self, scope: Variables) -> Sequence[Any]:
        value = self.repeat.run(scope) if self.repeat else None
        return range(int(to_number(value))) if isinstance(value, int | float) else to_list(value)

    def _bind(
        self, index: int, scope: Variables, entries: Sequence[Any] | None = None
    ) -> Variables:
        inner = scope.child()
        inner.rebuild = partial(self._bind, index)
        if self.repeat:
            entries = self._entries(scope) if entries is None else entries
            inner[self.alias] = entries[index] if index < len(entries) else None
            inner["index"] = index
        for name, value in self.lets.items():
            inner[name] = value.run(inner)
        return inner
