"""An SVG canvas with an inker's tools: brush strokes, cel shading and rim light."""

import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from .geometry import num, tube
from .palette import INK, WHITE, mix, shadow


def _opacity(paint: str, value: float) -> str:
    return "" if value == 1 else f' {paint}-opacity="{value:.2g}"'


class Canvas:
    def __init__(self, width: float = 600, height: float = 600) -> None:
        self.width, self.height = width, height
        self._defs: dict[str, str] = {}
        self._body: list[str] = []

    def svg(self) -> str:
        defs = [template.replace("@", name) for template, name in self._defs.items()]
        size = f'viewBox="0 0 {self.width} {self.height}"'
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" {size}>',
                *(["<defs>", *defs, "</defs>"] if defs else []),
                *self._body,
                "</svg>\n",
            ]
        )

    def _define(self, template: str) -> str:
        return f"url(#{self._defs.setdefault(template, f'd{len(self._defs)}')})"

    @contextmanager
    def _group(self, attributes: str) -> Iterator[None]:
        self._body.append(f"<g {attributes}>")
        yield
        self._body.append("</g>")

    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, *, wide: float = 1
    ) -> AbstractContextManager[None]:
        """Draw around a new origin. `wide` stretches sideways; -1 mirrors."""
        move = f"translate({num(x)} {num(y)}) rotate({num(turn)})"
        return self._group(f'transform="{move} scale({scale * wide:.3g} {scale:.3g})"')

    def clip(self, data: str) -> AbstractContextManager[None]:
        path = self._define(f'<clipPath id="@"><path d="{data}"/></clipPath>')
        return self._group(f'clip-path="{path}"')

    def flood(self) -> AbstractContextManager[None]:
        """What the ink-saving modes leave out."""
        return self._group('class="flood"')

    def no_flood(self) -> AbstractContextManager[None]:
        """What only the ink-saving modes draw."""
        return self._group('class="no-flood"')

    def fade(self, top: str, bottom: str) -> str:
        """A vertical gradient, for use as a colour."""
        stops = f'<stop offset="0" stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/>'
        return self._define(
            f'<linearGradient id="@" x1="0" y1="0" x2="0" y2="1">{stops}</linearGradient>'
        )

    def fill(self, data: str, color: str = INK, opacity: float = 1) -> None:
        self._body.append(f'<path d="{data}" fill="{color}"{_opacity("fill", opacity)}/>')

    def line(self, data: str, width: float = 4, color: str = INK, opacity: float = 1) -> None:
        alpha = _opacity("stroke", opacity)
        self._body.append(
            f'<path d="{data}" fill="none" stroke="{color}" stroke-width="{num(width)}" '
            f'stroke-linecap="round" stroke-linejoin="round"{alpha}/>'
        )

    def brush(self, data: str, width: float = 5, color: str = INK, opacity: float = 1) -> None:
        """Strokes that swell in the middle and end in points."""
        self.fill(tube(data, width * 0.15, width * 1.5, width * 1.1, width * 0.1), color, opacity)

    def cord(self, data: str, width: float, color: str, edge: float = 3.5) -> None:
        """A coloured line with an inked edge."""
        self.line(data, width + 2 * edge)
        self.line(data, width, color)

    def flat(self, data: str, color: str, edge: float = 3.5) -> None:
        """An outlined shape of one colour, the same in every ink mode."""
        self.line(data, 2 * edge)
        self.fill(data, color)

    def cel(
        self,
        data: str,
        color: str,
        depth: float = 12,
        rim: str | None = None,
        edge: float = 5,
        shade: str | None = None,
    ) -> None:
        """An inked shape lit from the upper left. Ink-saving modes drop the shading."""
        with self._group(f'transform="translate({num(edge * 0.2)} {num(edge * 0.25)})"'):
            self.line(data, 2 * edge)
        # Lightened a little, or dark colours would pass for line work and stay solid.
        self.fill(data, mix(color, WHITE, 0.2))
        with self.flood():
            if not depth:
                self.fill(data, color)
                return
            with self.clip(data):
                shade = shade or shadow(color)
                self.fill(data, rim or shade)
                if rim:
                    with self._group(f'transform="translate({num(-min(depth * 0.4, 7))} 0)"'):
                        self.fill(data, shade)
                with self._group(f'transform="translate({num(-depth)} {num(-depth * 0.6)})"'):
                    self.fill(data, color)

    def glow(self, data: str, color: str, reach: float = 40) -> None:
        with self.flood():
            for share in (1, 0.66, 0.36):
                self.line(data, 2 * reach * share, color, 0.17)

    def backlit(self, draw: Callable[["Canvas"], None], color: str, reach: float) -> None:
        """Draw a figure with a line of light around its whole outline."""
        start = len(self._body)
        draw(self)
        light = [
            re.sub(
                r'stroke="#\w+" stroke-width="([\d.]+)"',
                lambda old: f'stroke="{color}" stroke-width="{num(float(old[1]) + 2 * reach)}"',
                element,
            )
            for element in self._body[start:]
            if not element.startswith("<path")
            or ("stroke=" in element and "opacity" not in element)
        ]
        self._body[start:start] = [
            '<g class="flood">',
            *(e.replace(' class="flood"', "") for e in light),
            "</g>",
        ]

    def neon(self, data: str, color: str, width: float = 5) -> None:
        self.glow(data, color, width * 2.6)
        self.line(data, width, color)
        with self.flood():
            self.line(data, width * 0.36, WHITE)
