"""The flat pattern of a tuck box, seen from its printed outside.

      tuck
      lid   dust        dust
      back  side  front side  seam
      under dust  base  dust

The seam is glued inside the back, the base over `under`, and the tuck slides in behind the front.
"""

from pnp.faces import Box, Path
from pnp.impose.geometry import bottom, right
from pnp.impose.marks import Line

# Round the pattern, for colour to run past the cut.
BLEED = 1.0
_TUCK = 14.0
_SEAM = 11.0
# Flaps are this much narrower than their panels, to clear the walls.
_EASE = 0.6
_NOTCH = 9.0
# The control points of a quarter circle.
_ARC = 0.5523


class Net:
    def __init__(self, width: float, height: float, depth: float) -> None:
        """The box's size from crease to crease."""
        self.width, self.height, self.depth = width, height, depth
        self.tuck = Box(BLEED, BLEED, width, min(_TUCK, height / 3))
        self.lid = Box(BLEED, bottom(self.tuck), width, depth)
        self.back = back = Box(BLEED, bottom(self.lid), width, height)
        self.front = front = back._replace(x=right(back) + depth)
        self.sides = [back._replace(x=right(panel), width=depth) for panel in (back, front)]
        self.seam = back._replace(x=right(self.sides[1]), width=min(_SEAM, width / 2))
        self.base = front._replace(y=bottom(front), height=depth)
        self.under = back._replace(y=bottom(back), height=depth - 2 * _EASE)
        self.size = right(self.seam) + BLEED, bottom(self.base) + BLEED

    @property
    def glued(self) -> tuple[Path, Path]:
        """The two flaps that take glue, in the order of gluing."""
        seam, under = self.seam, self.under
        return (
            (("M", seam.x, seam.y), *self._round_seam(), ("Z",)),
            (("M", right(under), under.y), *self._round_under(), ("Z",)),
        )

    @property
    def outline(self) -> Path:
        """Clockwise from the top left corner of the back."""
        back, front, base, (first, second) = self.back, self.front, self.base, self.sides
        top, foot = back.y, bottom(back)
        return (
            ("M", back.x, top),
            *self._round_lid(),
            *self._round_dust(first.x, right(first), top, -1),
            *self._round_notch(),
            ("L", right(front), top),
            *self._round_dust(second.x, right(second), top, -1),
            *self._round_seam(),
            *self._round_dust(right(second), second.x, foot, 1),
            ("L", right(base), bottom(base)),
            ("L", base.x, bottom(base)),
            ("L", base.x, foot),
            *self._round_dust(right(first), first.x, foot, 1),
            *self._round_under(),
            ("Z",),
        )

    @property
    def folds(self) -> tuple[Line, ...]:
        back, front, lid, (first, second) = self.back, self.front, self.lid, self.sides
        top, foot = back.y, bottom(back)
        upright = (first.x, front.x, second.x, right(second))
        return (
            ((lid.x + _EASE, lid.y), (right(lid) - _EASE, lid.y)),
            ((back.x, top), (front.x, top)),
            ((second.x, top), (right(second), top)),
            ((back.x, foot), (right(second), foot)),
            *(((x, top), (x, foot)) for x in upright),
        )

    def _round_lid(self) -> Path:
        lid, top = self.lid, self.tuck.y
        left, far = lid.x + _EASE, right(lid) - _EASE
        radius = min(self.tuck.height * 0.7, self.width / 3)
        pull = radius * (1 - _ARC)
        return (
            ("L", lid.x, lid.y),
            ("L", left, lid.y),
            ("L", left, top + radius),
            ("C", left, top + pull, left + pull, top, left + radius, top),
            ("L", far - radius, top),
            ("C", far - pull, top, far, top + pull, far, top + radius),
            ("L", far, lid.y),
            ("L", right(lid), lid.y),
            ("L", right(lid), bottom(lid)),
        )

    def _round_dust(self, start: float, end: float, y: float, down: int) -> Path:
        reach = down * min(self.depth, self.width / 2 - 1, 18)
        slant = min(3, self.depth / 4) * (1 if end > start else -1)
        return (("L", start + slant, y + reach), ("L", end - slant, y + reach), ("L", end, y))

    def _round_notch(self) -> Path:
        """A thumb's grip, shallower than the tuck, which closes it from behind."""
        x, y = self.front.x + self.width / 2, self.front.y
        half = min(_NOTCH, self.width / 4)
        deep = min(half, self.tuck.height / 2)
        return (
            ("L", x - half, y),
            ("C", x - half, y + deep * _ARC, x - half * _ARC, y + deep, x, y + deep),
            ("C", x + half * _ARC, y + deep, x + half, y + deep * _ARC, x + half, y),
        )

    def _round_seam(self) -> Path:
        seam = self.seam
        slant = min(4, self.height / 4)
        return (
            ("L", right(seam), seam.y + slant),
            ("L", right(seam), bottom(seam) - slant),
            ("L", seam.x, bottom(seam)),
        )

    def _round_under(self) -> Path:
        under = self.under
        return (
            ("L", right(under) - 2 * _EASE, bottom(under)),
            ("L", under.x + 2 * _EASE, bottom(under)),
            ("L", under.x, under.y),
        )
