"""What every element does: repeat, test, take its box, and reuse what it drew before."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from functools import partial
from typing import Any, NamedTuple

from pnp.art import Gallery
from pnp.art.ink import grey
from pnp.diagnostics import Span
from pnp.expressions.values import Fault, to_list, to_number
from pnp.expressions.variables import Budget, Expr, Variables, constant, names_of
from pnp.faces import Box, Color, Face, Group, Ink, Item, Path
from pnp.kit.pieces import Design
from pnp.layout.geometry import Place, read_place, turned
from pnp.layout.keys import PLACE_KEYS
from pnp.layout.reuse import Memory, key_reader, remembered
from pnp.records import record
from pnp.source.nodes import Node
from pnp.text.typesetter import Typesetter

# How far across its spare room each alignment puts a thing.
SHARES: Mapping[str, float] = {
    "left": 0,
    "top": 0,
    "justify": 0,
    "center": 0.5,
    "middle": 0.5,
    "right": 1,
    "bottom": 1,
}
Size = tuple[float, float]
Keys = Mapping[str, Any]


class Tools(NamedTuple):
    ink: Ink
    typesetter: Typesetter
    gallery: Gallery
    thumbnail: Callable[[Design], Face]
    # The fonts that a template puts first for `title` and `body`.
    fonts: Mapping[str, tuple[str, ...]] = {}

    def inked(self, color: Color) -> Color:
        return grey(color) if self.ink == "mono" else color


@record(frozen=False, slots=True)
class Canvas:
    """What elements share while one face is drawn."""

    # The face with its frame, in the template's coordinates.
    bounds: Box
    budget: Budget
    language: str
    bilingual: bool
    # The largest size that each shared text may take in this design's family.
    family_sizes: dict[Any, float]
    # Whether words may be hyphenated.
    hyphens: bool = False
    # The size that each shared text took here.
    sizes: dict[Any, float] = field(default_factory=dict)
    # What each element with text made of each scope, since a flow measures before it draws.
    # The scopes are in here too, so that their ids stay their own.
    known: dict[Any, Any] = field(default_factory=dict)
    # Counts the drawing that depends on this face or tells it something, and so cannot be reused.
    ties: int = 0
    # How many points smaller the row that is being drawn measured its texts.
    squeeze: float = 0.0
    outline: Path | None = None
    # Why each optional text that is missing had no room.
    left_off: list[Fault] = field(default_factory=list)


class Draft(NamedTuple):
    """An element as it was written, with its styles merged in."""

    kind: str
    keys: dict[str, Node]
    span: Span
    lets: dict[str, Node]
    alias: str
    # An index into the template's lists.
    children: int
    # Whether the game's author wrote it, and so can be sent to change it.
    own: bool
    # Tells it from the template's other elements, in any process.
    serial: int = 0


class Blueprint(NamedTuple):
    """A draft with its keys compiled."""

    draft: Draft
    keys: Mapping[str, Expr]
    lets: Mapping[str, Expr]
    tools: Tools
    # Its children are made when they are first needed, but these two facts about them are known.
    children: Callable[[], Sequence["Element"]]
    names_inside: frozenset[str]
    holds_text: bool

    def reader(
        self, names: Iterable[str], finish: Callable[[Keys], Any] = lambda keys: keys
    ) -> Callable[[Variables], Any]:
        """Reads those of `names` that are given and not empty."""
        given = [(name, self.keys[name]) for name in names if name in self.keys]
        varying = [(name, key) for name, key in given if key.names]
        fixed = _values([(name, key) for name, key in given if not key.names], Variables())
        if not varying:
            return constant(finish(fixed)).run
        read = names_of(key for _, key in varying)
        return remembered(read, lambda scope: finish(fixed | _values(varying, scope)))


def _values(keys: list[tuple[str, Expr]], scope: Variables) -> dict[str, Any]:
    return {name: value for name, key in keys if (value := key.run(scope)) is not None}


class Element:
    def __init__(self, blueprint: Blueprint) -> None:
        keys = blueprint.keys
        self.kind, self.span = blueprint.draft.kind, blueprint.draft.span
        self.tools = blueprint.tools
        self.children = blueprint.children
        self.repeat = keys.get("repeat")
        self.alias = blueprint.draft.alias
        self.lets = blueprint.lets
        flood = keys.get("flood") if self.tools.ink != "full" else None
        holds = keys.get("if", constant(True)).run
        self._is_shown = (lambda s: holds(s) and flood.run(s) != "true") if flood else holds
        self.place: Callable[[Variables], Place] = blueprint.reader(PLACE_KEYS, read_place)
        turns = keys.keys() & {"rotate", "scale", "flip"}
        self.turn = blueprint.reader(turns) if turns else None
        self.holds_text = blueprint.holds_text
        self.has_text: bool = self.kind == "text" or self.holds_text
        names = names_of(value for key, value in keys.items() if key != "repeat")
        names |= blueprint.names_inside - {"width", "height"}
        for name, value in reversed(list(self.lets.items())):
            names = names - {name} | value.names
        # What it reads from outside.
        self.names = names - {self.alias, "index"} | self.repeat.names if self.repeat else names
        self._key = key_reader(self.names)
        self._drawn: Memory[list[Item]] = Memory()

    def paint(self, canvas: Canvas, scope: Variables, box: Box, out: list[Item]) -> None:
        raise NotImplementedError

    def measure(self, canvas: Canvas, scope: Variables, room: Size, squeeze: float) -> Size | None:
        """The size that the content needs, if it has one, with texts `squeeze` points smaller."""
        return None

    def draw(self, canvas: Canvas, scope: Variables, parent: Box, out: list[Item]) -> None:
        """Reuses what it drew from the same names. A group of texts would seldom find any."""
        if self.holds_text:
            return self._draw_all(canvas, scope, parent, out)
        # Testing first spares working out names that only a hidden element reads.
        if not (self.repeat or self.lets or self._is_shown(scope)):
            return None
        try:
            key = (parent, canvas.bounds, canvas.bilingual, self._key(scope))
            items = self._drawn.get(key)
        except (TypeError, Fault):
            # A map or list is no key, and a faulty name may be one that `if` guards.
            return self._draw_all(canvas, scope, parent, out)
        if items is None:
            items, ties = [], canvas.ties
            self._draw_all(canvas, scope, parent, items)
            if canvas.ties == ties:
                self._drawn.keep(key, items)
        else:
            canvas.budget.spend(len(items))
        out += items

    def _draw_all(self, canvas: Canvas, scope: Variables, parent: Box, out: list[Item]) -> None:
        left, top, whole_width, whole_height = parent
        try:
            for inner, (across, down, _) in self.instances(canvas, scope):
                width, height = across.room(whole_width), down.room(whole_height)
                if across.is_auto or down.is_auto:
                    needs = self.measure(canvas, inner, (width, height), 0) or (0, 0)
                    width = min(width, needs[0]) if across.is_auto else width
                    height = min(height, needs[1]) if down.is_auto else height
                x, y = across.start(whole_width, width), down.start(whole_height, height)
                self.fill(canvas, inner, Box(left + x, top + y, width, height), out)
        except Fault as fault:
            fault.span, fault.element = fault.span or self.span, fault.element or self.span
            raise

    def fill(self, canvas: Canvas, scope: Variables, box: Box, out: list[Item]) -> None:
        """Draws one instance in a box that is already decided."""
        turn = self.turn and self.turn(scope)
        if not turn or turn == {"rotate": 0}:
            return self.paint(canvas, scope, box, out)
        items: list[Item] = []
        self.paint(canvas, scope, box, items)
        if items and turn.get("scale") != 0:
            out.append(Group(tuple(items), turned(box, turn)))

    def instances(self, canvas: Canvas, scope: Variables) -> list[tuple[Variables, Place]]:
        """A scope and a place for each time that the element is drawn."""
        if not (self.repeat or self.lets):
            canvas.budget.spend(1)
            return [(scope, self.place(scope))] if self._is_shown(scope) else []
        found: list[tuple[Variables, Place]] | None = canvas.known.get((self, id(scope)))
        if found is not None:
            canvas.budget.spend(len(found))
            return found
        entries = self._entries(scope) if self.repeat else [None]
        canvas.budget.spend(len(entries))
        found = []
        for index in range(len(entries)):
            if self._is_shown(inner := self._bind(index, scope, entries)):
                found.append((inner, self.place(inner)))
        if self.has_text:
            canvas.known[self, id(scope)] = found
        return found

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
