"""The `booklet` template, as the page engine uses it."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from pnp.diagnostics import PnpError, Span
from pnp.faces import Face, Item
from pnp.kit import Kit
from pnp.kit.pieces import Design, Phrase
from pnp.layout.face_maker import FaceMaker
from pnp.layout.lettering import block_items
from pnp.messages import message
from pnp.text.blocks import Block, TextStyle

T = TypeVar("T")
TEMPLATE = "booklet"


class Theme:
    def __init__(self, maker: FaceMaker, kit: Kit, page: tuple[float, float]) -> None:
        self.maker, self.kit = maker, kit
        self.page_width, self.page_height = page
        self._names = self.design(TEMPLATE, *page, {}).data
        self._numbers: dict[str, float] = {}
        self._styles: dict[str, tuple[TextStyle, dict[str, Any]]] = {}
        self.left, self.top = self.number("margin_side"), self.number("margin_top")
        self.width = self.page_width - 2 * self.left
        self.height = self.page_height - self.top - self.number("margin_bottom")

    def design(self, template: str, width: float, height: float, data: Mapping[str, Any]) -> Design:
        label = message("noun_figure", name=template)
        design = self.kit.design(template, width, height, label, **data)
        span = getattr(template, "span", None)
        return replace(design, template=template, span=span) if span else design

    def number(self, name: str, default: float = 0.0) -> float:
        if name not in self._numbers:
            size = (self.page_width, self.page_height)
            self._numbers[name] = as_length(
                self.maker.value(TEMPLATE, name, self._names, *size), default
            )
        return self._numbers[name]

    def style(self, name: str) -> TextStyle:
        return self._style(name)[0]

    def style_key(self, name: str, key: str) -> Any:
        return self._style(name)[1].get(key)

    def _style(self, name: str) -> tuple[TextStyle, dict[str, Any]]:
        if name not in self._styles:
            asked = (TEMPLATE, name, self._names, self.width, self.height)
            self._styles[name] = (self.maker.style(*asked), self.maker.style_values(*asked))
        return self._styles[name]

    def part(
        self,
        name: str,
        data: Mapping[str, Any],
        span: Span,
        width: float,
        height: float | None = None,
    ) -> Face:
        names = self.design(TEMPLATE, width, height or 0, data).data
        return self.maker.part(TEMPLATE, name, width, height, names, span)

    def height_of(self, name: str, data: Mapping[str, Any], span: Span, width: float) -> float:
        names = self.design(TEMPLATE, width, 0, data).data
        return self.maker.height_of(TEMPLATE, name, width, names, span)

    def set(self, text: Phrase, style: TextStyle, width: float, hyphens: bool = False) -> Block:
        with self.blaming(text):
            language = text.language or self.kit.language
            return self.maker.typesetter.set(text, style, width, language, hyphens)

    def lines(self, text: Phrase, x: float) -> list[tuple[tuple[Item, ...], float]]:
        """Each line of a paragraph that starts at `x`, with its height."""
        style = self.style("body")

        def each_line() -> list[tuple[tuple[Item, ...], float]]:
            block = self.set(text, style, self.width - x)
            return [
                (tuple(self.items(block._replace(lines=(line,)), x, -line.top, text)), line.height)
                for line in block.lines
            ]

        return self.once([text], (style, x), each_line)

    def once(self, texts: Iterable[Phrase], given: Hashable, make: Callable[[], T]) -> T:
        """What is made of these texts across the page. `given` holds all else that it needs."""
        words = tuple((str(text), text.language or self.kit.language) for text in texts)
        return self.maker.once((words, self.width, given), make)

    def widths(self, text: Phrase, style: TextStyle, hyphens: bool) -> tuple[float, float]:
        with self.blaming(text):
            language = text.language or self.kit.language
            return self.maker.typesetter.widths(text, style, language, hyphens)

    def widest_word(self, text: Phrase, style: TextStyle) -> tuple[float, str]:
        with self.blaming(text):
            language = text.language or self.kit.language
            return self.maker.typesetter.widest_word(text, style, language)

    def items(self, block: Block, x: float, y: float, text: Phrase) -> list[Item]:
        with self.blaming(text):
            return block_items(block, x, y, self.maker.gallery, self.maker.ink, text.span)

    @contextmanager
    def blaming(self, text: Phrase) -> Iterator[None]:
        """The typesetter knows what is wrong, but not where."""
        try:
            yield
        except PnpError as problem:
            placed = (replace(found, span=found.span or text.span) for found in problem.diagnostics)
            raise PnpError(*placed) from None


def as_length(value: object, default: float) -> float:
    return min(float(value), 10_000) if isinstance(value, int | float) and value >= 0 else default
