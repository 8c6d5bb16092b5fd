"""Groups, rows and columns."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from pnp.expressions.values import Fault
from pnp.expressions.variables import Variables
from pnp.faces import Box, Group, Item
from pnp.layout.elements import SHARES, Blueprint, Canvas, Element, Keys, Size
from pnp.layout.geometry import Extent, Place
from pnp.layout.lettering import STEP, Overflow
from pnp.layout.shapes import Panel
from pnp.records import record

_SLACK = 0.005
# In mm. The padding round a text takes up this much.
_HARMLESS_OVERLAP = 1.4
_MAX_SQUEEZE_STEPS = 256


class Container(Panel):
    """A group or a part: each child takes its own place in the box."""

    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint)
        self.may_clip = "clip" in blueprint.keys
        self._reads_width = "width" in blueprint.names_inside
        self._reads_height = "height" in blueprint.names_inside

    def inside(self, canvas: Canvas, scope: Variables, room: Size) -> Variables:
        """The children's scope. It is the same one for as long as they could not tell."""
        if not (self._reads_width or self._reads_height):
            return scope
        key = (self, id(scope), self._reads_width and room[0], self._reads_height and room[1])
        inner: Variables | None = canvas.known.get(key)
        if inner is None:
            inner = scope.child(width=room[0], height=room[1])
            if self.has_text:
                canvas.known[key] = inner
        return inner

    def paint(self, canvas: Canvas, scope: Variables, box: Box, out: list[Item]) -> None:
        if not self.has_text and (box.width <= 0 or box.height <= 0):
            return
        inside = self.backdrop(canvas, scope, box, out)
        if not (self.may_clip and (keys := self.brush.keys(scope))["clip"]):
            return self.paint_content(canvas, scope, inside, out)
        items: list[Item] = []
        self.paint_content(canvas, scope, inside, items)
        reach = self.brush.reach(canvas, keys, box)
        out.append(Group(tuple(items), clip=self.brush.corners(scope, reach)))

    def paint_content(self, canvas: Canvas, scope: Variables, box: Box, out: list[Item]) -> None:
        inner = self.inside(canvas, scope, box[2:])
        for child in self.children():
            child.draw(canvas, inner, box, out)

    def measure_content(
        self, canvas: Canvas, scope: Variables, room: Size, squeeze: float
    ) -> Size | None:
        inner = self.inside(canvas, scope, room)
        sizes = []
        for child in self.children():
            if not (child.has_text or isinstance(child, Container)):
                continue
            for instance, (across, down, _) in child.instances(canvas, inner):
                offered = (across.room(room[0]), down.room(room[1]))
                if needs := child.measure(canvas, instance, offered, squeeze):
                    width, height = across.size or needs[0], down.size or needs[1]
                    sizes.append((width + across.margins, height + down.margins))
        if not sizes:
            return (0, 0) if self.has_text else None
        return max(width for width, _ in sizes), max(height for _, height in sizes)


@record(frozen=False, slots=True)
class _Slot:
    """One instance of a flow's child. Sizes leave out its margins."""

    element: Element
    scope: Variables
    place: Place
    width: float = 0.0
    height: float = 0.0
    grow: float = 0.0


def _tightest(fits: Callable[[float], bool]) -> float:
    """The least squeeze that fits, or else the greatest there is."""
    if fits(0):
        return 0
    fails, steps = 0, 2
    while not fits(steps * STEP):
        if steps >= _MAX_SQUEEZE_STEPS:
            return steps * STEP
        fails, steps = steps, steps * 2
    return STEP * bisect_left(range(steps), True, fails + 1, key=lambda step: fits(step * STEP))


def _settings(keys: Keys) -> tuple[float, float, float, bool]:
    """The gap, the shares of spare room that go to the left and above, and whether it wraps."""
    align, valign = SHARES[keys.get("align", "left")], SHARES[keys.get("valign", "top")]
    return keys.get("gap", 0.0), align, valign, keys.get("wrap", False)


class _Flow(Container):
    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint)
        self.settings = blueprint.reader(("gap", "align", "valign", "wrap"), _settings)

    def slots(self, canvas: Canvas, scope: Variables, room: Size) -> list[_Slot]:
        inner = self.inside(canvas, scope, room)
        return [
            _Slot(child, instance, place)
            for child in self.children()
            for instance, place in child.instances(canvas, inner)
        ]


def _offset(extent: Extent, whole: float, size: float, share: float) -> float:
    """Where a child starts across the flow."""
    if extent.center is not None or extent.from_end:
        return extent.start(whole, size)
    return extent.before + (whole - extent.margins - size) * share


def _fill(canvas: Canvas, placed: list[tuple[_Slot, float, float]], out: list[Item]) -> None:
    overflows = []
    for slot, x, y in placed:
        try:
            slot.element.fill(canvas, slot.scope, Box(x, y, slot.width, slot.height), out)
        except Fault as fault:
            fault.span = fault.span or slot.element.span
            if not isinstance(fault, Overflow):
                raise
            overflows.append(fault)
    if overflows:
        # A word that is too wide crowds its neighbours, which are not to blame.
        raise max(overflows, key=lambda overflow: overflow.word_width)


def _to_blame(texts: list[_Slot], shortfall: float) -> _Slot:
    """The tallest text takes the shortfall, and so is the one to report it.

    One that grows counts too unless little is lacking: a small part of fixed heights would give
    way in silence, and have the next slot printed over it.
    """

    def rank(slot: _Slot) -> tuple[bool, float]:
        grows = bool(slot.grow) and shortfall > _HARMLESS_OVERLAP
        return grows or slot.place.down.size is None, slot.height

    return max(texts, key=rank)


class Column(_Flow):
    def _size(
        self, canvas: Canvas, slots: list[_Slot], room: Size, gap: float, squeeze: float
    ) -> tuple[list[_Slot], Size]:
        """Gives each slot its least height. Those with nothing to show are left out."""
        shown = []
        widest = total = 0.0
        for slot in slots:
            across, down, slot.grow = slot.place
            slot.width = across.room(room[0])
            given = down.size
            needs = None
            if given is None or slot.grow or across.is_auto:
                offered = (slot.width, down.room(room[1]))
                needs = slot.element.measure(canvas, slot.scope, offered, squeeze)
            if given is None and not slot.grow:
                if needs is None:
                    slot.grow = 1.0
                elif not needs[1]:
                    continue
            fixed = given is not None and not slot.grow
            slot.height = max(given or 0, needs[1] if needs and not fixed else 0)
            if needs and across.is_auto:
                slot.width = min(slot.width, needs[0])
            widest = max(widest, (across.size or (needs[0] if needs else 0)) + across.margins)
            total += slot.height + down.margins
            shown.append(slot)
        return shown, (widest, total + gap * max(0, len(shown) - 1))

    def measure_content(self, canvas: Canvas, scope: Variables, room: Size, squeeze: float) -> Size:
        gap = self.settings(scope)[0]
        return self._size(canvas, self.slots(canvas, scope, room), room, gap, squeeze)[1]

    def paint_content(self, canvas: Canvas, scope: Variables, box: Box, out: list[Item]) -> None:
        gap, align, valign, _ = self.settings(scope)
        room = (box.width, box.height)
        every = self.slots(canvas, scope, room)
        flexible = [slot for slot in every if slot.place.grow or slot.place.down.size is None]
        if len(flexible) == 1 and (only := flexible[0]).place.grow:
            # It gets what the others leave whatever it needs, so it is not measured.
            rest = sum(s.place.down.margins + gap for s in every) - gap
            rest += sum(s.place.down.size or 0 for s in every if s is not only)
            height = max(only.place.down.size or 0, box.height - rest)
            across, (before, after, margins, *_), _ = only.place
            only.place = Place(across, Extent(before, after, margins, height), 0)
        size_at = partial(self._size, canvas, every, room, gap)
        slots, (_, total) = size_at(0)
        if total > box.height + _SLACK and self.has_text:
            squeeze = _tightest(lambda less: size_at(less)[1][1] <= box.height + _SLACK)
            slots, (_, total) = size_at(squeeze)
        spare = box.height - total
        if spare < -_SLACK and (texts := [slot for slot in slots if slot.element.has_text]):
            _to_blame(texts, -spare).height += spare
            spare = 0
        growth = sum(slot.grow for slot in slots)
        y = box.y + (0 if growth else spare * valign)
        placed = []
        for slot in slots:
            across, down, _ = slot.place
            if slot.grow and spare > 0:
                slot.height += spare * slot.grow / growth
            x = box.x + _offset(across, box.width, slot.width, align)
            placed.append((slot, x, y + down.before))
            y += slot.height + down.margins + gap
        _fill(canvas, placed, out)


class Row(_Flow):
    def _lines(
        self,
        canvas: Canvas,
        scope: Variables,
        slots: list[_Slot],
        room: Size,
        squeeze: float,
        measuring: bool = True,
    ) -> list[list[_Slot]]:
        """Gives each slot its least width, and breaks the row where it wraps."""
        gap, _, _, wraps = self.settings(scope)
        lines: list[list[_Slot]] = [[]]
        used = 0.0
        for slot in slots:
            across, down, slot.grow = slot.place
            slot.width = across.size or 0.0
            if across.size is None and not slot.grow:
                offered = (across.room(room[0]), down.room(room[1]))
                needs = slot.element.measure(canvas, slot.scope, offered, squeeze)
                if needs is None:
                    slot.grow = 1.0
                elif not needs[0]:
                    continue
                else:
                    slot.width = needs[0]
            if wraps and lines[-1] and used + slot.width + across.margins > room[0] + _SLACK:
                lines.append([])
                used = 0
            lines[-1].append(slot)
            used += slot.width + across.margins + gap
        for line in lines:
            _share_width(line, room[0], gap)
            for slot in line:
                down = slot.place.down
                slot.height = down.size or 0.0
                # A single line that is being drawn takes the row's height, whatever it needs.
                if down.size is None and (measuring or down.is_auto or len(lines) > 1):
                    offered = (slot.width, down.room(room[1]))
                    needs = slot.element.measure(canvas, slot.scope, offered, squeeze)
                    slot.height = needs[1] if needs else 0.0
        return lines

    def measure_content(self, canvas: Canvas, scope: Variables, room: Size, squeeze: float) -> Size:
        gap = self.settings(scope)[0]
        lines = self._lines(canvas, scope, self.slots(canvas, scope, room), room, squeeze)
        return max(_width(line, gap) for line in lines), _height(lines, gap)

    def paint_content(self, canvas: Canvas, scope: Variables, box: Box, out: list[Item]) -> None:
        gap, align, valign, _ = self.settings(scope)
        room = (box.width, box.height)
        slots = self.slots(canvas, scope, room)
        squeeze = inherited = canvas.squeeze
        lines_at = partial(self._lines, canvas, scope, slots, room)
        lines = lines_at(squeeze, measuring=False)
        if len(lines) > 1 and _height(lines, gap) > box.height + _SLACK:
            squeeze = _tightest(lambda less: _height(lines_at(less), gap) <= box.height + _SLACK)
            lines = lines_at(squeeze)
        y = box.y + (max(0, box.height - _height(lines, gap)) * valign if len(lines) > 1 else 0)
        placed = []
        for line in lines:
            left = box.y + box.height - y
            height = min(left, _height([line], gap)) if len(lines) > 1 else box.height
            x = box.x + (box.width - _width(line, gap)) * align
            for slot in line:
                across, down, _ = slot.place
                if down.size is None:
                    limit = height - down.margins
                    slot.height = min(limit, slot.height) if down.is_auto else limit
                top = y + _offset(down, height, slot.height, valign)
                placed.append((slot, x + across.before, top))
                x += slot.width + across.margins + gap
            y += height + gap
        canvas.squeeze = squeeze
        _fill(canvas, placed, out)
        canvas.squeeze = inherited


def _width(line: list[_Slot], gap: float) -> float:
    return sum(slot.width + slot.place.across.margins + gap for slot in line) - gap * bool(line)


def _height(lines: list[list[_Slot]], gap: float) -> float:
    tallest = (max((s.height + s.place.down.margins for s in line), default=0) for line in lines)
    return sum(tallest) + gap * (len(lines) - 1)


def _share_width(line: list[_Slot], width: float, gap: float) -> None:
    """Hands out spare room to those that grow, or takes what is lacking from the widest texts."""
    spare = width - _width(line, gap)
    if spare >= 0:
        growth = sum(slot.grow for slot in line)
        for slot in line:
            slot.width += spare * slot.grow / growth if slot.grow else 0
        return
    texts = [slot for slot in line if slot.place.across.size is None and not slot.grow]
    left = sum(slot.width for slot in texts) + spare
    for done, slot in enumerate(sorted(texts, key=lambda slot: slot.width)):
        slot.width = min(slot.width, left / (len(texts) - done))
        left -= slot.width
