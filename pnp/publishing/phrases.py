"""A kit's texts and faces as HTML."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from pnp.diagnostics import PnpError
from pnp.expressions.values import span_of, to_text
from pnp.faces import Box, Color, Face, Glyphs, Group, Image, Item, Placed
from pnp.kit import Kit
from pnp.layout.face_maker import FaceMaker
from pnp.publishing.elements import Html, html, tag
from pnp.text.markup import Fragment, icons, parse, plain

_ICON = re.compile(r"\{icon:[^{}\n]+\}")
_ICON_PIXELS = 72
# An icon shows in this on a light page and on a dark one.
_GREY = Color(0.45, 0.45, 0.45)
_WIDE = "\u2e80-\u9fff\uff00-\uffef"
_SPACE_IN_CHINESE = re.compile(f"(?<=[{_WIDE}]) (?=[{_WIDE}])")


class Writer(NamedTuple):
    kit: Kit
    maker: FaceMaker
    # Gives the address of a face's picture, at a width in pixels.
    address: Callable[[Face, int], str]

    def text(self, value: Any) -> Html:
        """Card markup, or any value that a text could quote."""
        markup = to_text(value)
        names = {path: plain(icon) for icon in _ICON.findall(markup) for path in icons(icon)}
        found = html(self._fragment(part, names) for part in parse(markup))
        language = getattr(value, "language", None)
        is_foreign = found and language and language != self.kit.language
        return tag("span", found, lang=language) if is_foreign else found

    def plain(self, value: Any) -> str:
        return plain(to_text(value))

    def label(self, name: str, /, **arguments: Any) -> Html:
        return self.text(self.kit.label(name, **arguments))

    def picture(self, face: Face, longest: int, alt: str = "", **attributes: object) -> Html:
        """`longest` is its longer side in pixels."""
        scale = longest / max(face.width, face.height)
        width, height = (max(1, round(side * scale)) for side in (face.width, face.height))
        own = {"class_": "shaped" if face.outline else "piece", "loading": "lazy"}
        size = {"width": width, "height": height}
        return tag("img", src=self.address(face, width), **size, alt=alt, **own | attributes)

    def art(self, source: str) -> Face:
        """An emoji, an icon or a picture's file."""
        picture = self.maker.gallery.in_text(source, span_of(source), "full", _GREY)
        scale = 100 / max(picture.width, picture.height)
        box = Box(0, 0, picture.width * scale, picture.height * scale)
        return Face(box.width, box.height, (Image(picture, box),))

    def _fragment(self, part: Fragment, names: dict[str, str]) -> Html:
        words = names.get(part.text, part.text) if part.icon else part.text
        # An emoji is a picture too, as on the cards: a reader's fonts may lack it.
        if part.icon:
            # A text that the kit does not print has never had its icons checked.
            with suppress(PnpError):
                return self.picture(self.art(part.text), _ICON_PIXELS, words, class_="icon")
        found = Html(html(words).replace("\n", "<br>\n"))
        found = tag("em", found) if part.italic else found
        return tag("strong", found) if part.bold else found


def words_on(face: Face) -> str:
    """What a picture of it says, for a search or a screen reader."""
    return _SPACE_IN_CHINESE.sub("", " ".join("".join(_words(face.items)).split()))


def _words(items: Iterable[Item]) -> Iterator[str]:
    last: Glyphs | None = None
    for item in items:
        if isinstance(item, Glyphs):
            end = last.x + sum(last.advances) * last.size / 1000 if last else 0
            follows = last and last.y == item.y and abs(item.x - end) < item.size / 5
            yield ("" if follows else " ") + "".join(item.texts)
            last = item
        elif isinstance(item, Group | Placed):
            yield from _words(item.items if isinstance(item, Group) else item.face.items)
            last = None
