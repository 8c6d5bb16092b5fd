"""Draws designs with their templates."""

from collections import ChainMap
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar, cast
from weakref import WeakKeyDictionary

from pnp.art import Gallery
from pnp.art.bleed import own_bleed
from pnp.art.gallery import has_icon
from pnp.bundled import TEMPLATES
from pnp.diagnostics import Diagnostic, PnpError, Span, has_errors, suggest
from pnp.expressions.functions import functions
from pnp.expressions.values import Fault, span_of
from pnp.expressions.variables import BUDGET
from pnp.face_digests import FaceDigests
from pnp.faces import Box, Color, Face, Group, Ink, Item, Picture, translation
from pnp.kit.pieces import Design, Phrase
from pnp.layout.assembler import DRAW, parser
from pnp.layout.earlier import Earlier
from pnp.layout.elements import Canvas, Tools
from pnp.layout.geometry import ellipse, moved, polygon
from pnp.layout.lettering import Overflow, text_style
from pnp.layout.remarks import Blamed, blame, omissions, unknown_names
from pnp.layout.repeats import at_the_template, once_each
from pnp.layout.sources import Relayed, Sources
from pnp.layout.template import Template
from pnp.messages import message
from pnp.model.game import Theme
from pnp.source.folder import Folder
from pnp.text.blocks import TextStyle
from pnp.text.markup import is_emoji
from pnp.text.typesetter import Typesetter

T = TypeVar("T")
_Name = tuple[str, Theme | None]
_Sizes = dict[Any, float]
# The room in which a part is measured when its height is left to it.
_TALL = 1000.0


class Drawn(NamedTuple):
    """A face, with what its canvas noted."""

    face: Face
    # The size that each shared text took, and the largest that it leaves to the family.
    sizes: _Sizes
    limits: _Sizes
    left_off: list[Fault]


class FaceMaker:
    """Reads each template once, so make a new one when a game's files change."""

    def __init__(
        self,
        folder: Folder | None,
        ink: Ink,
        typesetter: Typesetter,
        gallery: Gallery,
        sharing: FaceDigests | None = None,
        theme: Theme | None = None,
    ) -> None:
        """With `sharing`, it notes what each design read, which pays only over kits or runs."""
        self.ink, self._theme = ink, theme
        self.typesetter = typesetter
        self.gallery = gallery
        self._folder = folder
        self.earlier = sharing and Earlier(sharing, self._thumbnail)
        thumbnail = self.earlier.thumbnail if self.earlier else self._thumbnail
        self._tools = Tools(ink, typesetter, gallery, thumbnail)
        exists = cache(self._exists)
        known = functions(
            ink, lambda path: isinstance(path, str) and exists(path), self._aspect, self._has_bleed
        )
        self._parse = parser(ink, known)
        self._sources = Sources(folder)
        self._templates: dict[_Name, tuple[Template | None, list[Diagnostic]]] = {}
        self._faces: WeakKeyDictionary[Design, Face] = WeakKeyDictionary()
        self._families: WeakKeyDictionary[Design, _Sizes] = WeakKeyDictionary()
        self._left_off: WeakKeyDictionary[Design, list[Fault]] = WeakKeyDictionary()
        self._drawing: list[Design] = []

    def faces(
        self,
        designs: Sequence[Design],
        report: list[Diagnostic],
        alone: dict[Design, Face] | None = None,
        draw_alone: Callable[[Design], Drawn] | None = None,
    ) -> dict[Design, Face]:
        """Every design that can be drawn; what is wrong with the others goes to `report`.

        `alone` is filled with the face that each would have without its family, which
        `draw_alone` may have a quicker way to.
        """
        by_template: dict[_Name, list[Design]] = {}
        for design in dict.fromkeys(designs):
            by_template.setdefault((design.template, design.theme), []).append(design)
        faces: dict[Design, Face] = {}
        found: list[Diagnostic] = []
        for (name, theme), users in by_template.items():
            template, remarks = self._load(name, span_of(name) or users[0].span, theme)
            found += remarks
            if template:
                found += unknown_names(template, users)
                failures: list[PnpError] = []
                drawn = self._draw_together(users, failures, alone, draw_alone or self.alone)
                said = [each for failure in failures for each in failure.diagnostics]
                said += omissions(template, drawn, self._left_off)
                blamed = (each for each in failures if isinstance(each, Blamed))
                elements = {each.diagnostics[0]: each.element for each in blamed if each.element}
                found += at_the_template(said, elements, template, len(users))
                faces |= drawn
        report += once_each(found)
        self._faces.update(faces)
        return {design: faces[design] for design in designs if design in faces}

    def _draw_together(
        self,
        designs: list[Design],
        failures: list[PnpError],
        alone: dict[Design, Face] | None,
        draw_alone: Callable[[Design], Drawn],
    ) -> dict[Design, Face]:
        families: dict[Any, _Sizes] = {}
        drawn: dict[Design, tuple[Face, _Sizes, _Sizes]] = {}
        while designs:
            for design in designs:
                family = families.setdefault(design.family or design, {})
                self._families[design] = family
                try:
                    if alone is None or design in drawn:
                        face, sizes = self._settle(design, family)
                    else:
                        face, sizes, own, self._left_off[design] = draw_alone(design)
                        alone[design] = face
                        family |= {key: min(own[key], family.get(key, own[key])) for key in own}
                    drawn[design] = face, sizes, family
                except PnpError as problem:
                    drawn.pop(design, None)
                    failures.append(problem)
                    if problem.diagnostics[0].code == "template-limit":
                        return {}
            # Only those that took more than their family's fullest member are drawn again.
            designs = [design for design, (_, *both) in drawn.items() if _too_large(*both)]
        return {design: face for design, (face, _, _) in drawn.items()}

    def alone(self, design: Design) -> Drawn:
        limits: _Sizes = {}
        return Drawn(*self._settle(design, limits), limits, self._left_off[design])

    def _settle(self, design: Design, family: _Sizes) -> tuple[Face, _Sizes]:
        """Draws until the repeats of each shared text agree on a size."""
        face, sizes = self._draw(design, family)
        while _too_large(sizes, family):
            face, sizes = self._draw(design, family)
        return face, sizes

    def face(self, design: Design) -> Face:
        """The face that `faces` last gave this design, or else the design drawn by itself."""
        if design not in self._faces:
            self._faces[design] = self._settle(design, {})[0]
        return self._faces[design]

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """`key` holds all that the result is made from, but for fonts, pictures and the ink."""
        return self.earlier.result(key, make) if self.earlier else make()

    def marked(self, design: Design, face: Face, mark: Phrase | None) -> Face:
        if not mark:
            return face
        template = self._template(design.template, design.span, design.theme)
        if "mark" not in design.data and "mark" in template.names_read([design.part or DRAW]):
            # The template makes room for the mark, so the face under it differs too.
            roomy = replace(design, data=_with(design.data, mark=mark))
            face, _ = self._settle(roomy, dict(self._families.get(design, {})))
        data = _with(design.data, mark=mark, second=None, mark_in_outline=bool(face.outline))
        marking = replace(design, data=data, part="mark")
        overlay, _ = self._draw(marking, {}, framed=design.part is None)
        return replace(face, items=face.items + overlay.items)

    def part(
        self,
        template: str,
        name: str,
        width: float,
        height: float | None,
        data: Mapping[str, Any],
        span: Span | None = None,
    ) -> Face:
        """One part as a face. Without a height, it takes what its texts, rows and columns need."""
        height = self.height_of(template, name, width, data, span) if height is None else height
        return self.face(self._part(template, name, width, height, data, span))

    def height_of(
        self, template: str, name: str, width: float, data: Mapping[str, Any], span: Span | None
    ) -> float:
        compiled = self._template(template, span)

        def measure(design: Design) -> float:
            scope = compiled.scope(design.data, width, _TALL, name)
            canvas = _canvas(design, Box(0, 0, width, _TALL), scope, {}, hyphens=True)
            needs = compiled.parts[name].measure(canvas, scope, (width, _TALL), 0)
            return needs[1] if needs else 0.0

        design = self._part(template, name, width, _TALL, data, span)
        return self._once(design, "height", measure) if name in compiled.parts else 0.0

    def _part(
        self, template: str, name: str, width: float, height: float, data: Any, span: Span | None
    ) -> Design:
        span = span or self._template(template, None).span
        label = message("noun_template-part", name=name)
        return Design(label, template, width, height, data, span, part=name)

    def value(
        self, template: str, name: str, data: Mapping[str, Any], width: float = 0, height: float = 0
    ) -> Any:
        """An entry of a template's `let`, or None."""
        compiled = self._template(template, None)
        label = message("list_quoted", text=name)
        design = Design(label, template, width, height, data, compiled.span, part="let")
        return self._once(design, "let", lambda it: compiled.scope(it.data, width, height)[name])

    def style(
        self, template: str, name: str, data: Mapping[str, Any], width: float = 0, height: float = 0
    ) -> TextStyle:
        keys = self._style_keys(template, name, data, width, height)
        return text_style(keys, self._template(template, None).tools)

    def style_values(
        self, template: str, name: str, data: Mapping[str, Any], width: float = 0, height: float = 0
    ) -> dict[str, Any]:
        """The keys that a style sets, with colours as this maker's ink prints them."""
        return {
            key: self._tools.inked(value) if isinstance(value, Color) else value
            for key, value in self._style_keys(template, name, data, width, height).items()
        }

    def _style_keys(
        self, template: str, name: str, data: Mapping[str, Any], width: float, height: float
    ) -> dict[str, Any]:
        compiled = self._template(template, None)
        label = message("noun_template-style", name=name)

        def keys(design: Design) -> dict[str, Any]:
            if name not in compiled.styles:
                raise Fault(
                    "unknown-style_asked", hint=suggest(name, compiled.styles), template=template
                )
            scope = compiled.scope(design.data, width, height)
            values = ((key, value.run(scope)) for key, value in compiled.styles[name].items())
            return {key: value for key, value in values if value is not None}

        return self._once(
            Design(label, template, width, height, data, compiled.span), "style", keys
        )

    def _load(
        self, name: str, span: Span | None, theme: Theme | None = None
    ) -> tuple[Template | None, list[Diagnostic]]:
        if (name, theme) not in self._templates:
            report: list[Diagnostic] = []
            template = None
            try:
                layers = self._sources.layers(name, span, report, theme or self._theme)
                template = Template(layers, self._tools, self._parse, report)
            except PnpError as problem:
                report += problem.diagnostics
            report = sorted(set(report), key=_reading_order)
            self._templates[name, theme] = (None if has_errors(report) else template, report)
        return self._templates[name, theme]

    def remarks(self, template: str) -> list[Diagnostic]:
        """What reading a template found."""
        return self._load(template, span_of(template))[1]

    def _template(self, name: str, span: Span | None, theme: Theme | None = None) -> Template:
        template, report = self._load(name, span_of(name) or span, theme)
        if template is None:
            raise PnpError(*report)
        return template

    def _once(self, design: Design, given: Hashable, work: Callable[[Design], T]) -> T:
        self._drawing.append(design)
        try:
            return self.earlier.result(given, work, design) if self.earlier else work(design)
        except (Fault, RecursionError) as fault:
            raise blame(design, fault) from None
        finally:
            self._drawing.pop()

    def _draw(self, design: Design, family: _Sizes, framed: bool = False) -> tuple[Face, _Sizes]:
        template = self._template(design.template, design.span, design.theme)
        paint = partial(_paint, template, dict(family), framed or design.part is None)
        work = partial(_either_way, paint, self.typesetter.by_words)
        drawn = self._once(design, (framed, *family.items()), work)
        family |= drawn.limits
        self._left_off[design] = drawn.left_off
        return drawn.face, drawn.sizes

    def _thumbnail(self, design: Design) -> Face:
        if design in self._drawing:
            raise Fault("template-cycle_thumbnail")
        return self.face(design)

    def _exists(self, path: str) -> bool:
        if self.gallery.is_icon(path):
            return has_icon(path)
        own = self._folder and (self._folder.exists(path) or self._folder.exists(f"art/{path}"))
        return bool(is_emoji(path) or own or Folder(TEMPLATES).exists(path))

    def _aspect(self, source: Any) -> float:
        picture = self._picture(source)
        return picture.width / picture.height if picture else 1.0

    def _has_bleed(self, source: Any, width: float, height: float) -> bool:
        picture = self._picture(source)
        return bool(picture and own_bleed(picture, width, height))

    def _picture(self, source: Any) -> Picture | None:
        if not isinstance(source, str) or not source:
            return None
        try:
            return self.gallery.picture(source, span_of(source), ink=self.ink)
        except PnpError as problem:
            raise Relayed(problem, span_of(source)) from None


def _either_way(paint: Callable[[bool, Design], Drawn], hyphens: bool, design: Design) -> Drawn:
    """A face that fails with `hyphens` as given is tried the other way, and no other face is."""
    try:
        drawn = paint(hyphens, design)
    except Overflow as first:
        try:
            return paint(not hyphens, design)
        except Overflow as second:
            split, whole = (first, second) if hyphens else (second, first)
            # A word that hyphens would mend is not to blame for a text that is too long.
            raise split if split.is_too_long and not whole.is_too_long else whole from None
    if drawn.left_off and not hyphens:
        with suppress(Overflow):
            fuller = paint(True, design)
            still = {(fault.span, fault.language) for fault in fuller.left_off}
            for fault in cast(list[Overflow], drawn.left_off):
                fault.is_hyphenated = (fault.span, fault.language) not in still
            return fuller._replace(left_off=drawn.left_off)
    return drawn


def _paint(
    template: Template, family: _Sizes, framed: bool, hyphens: bool, design: Design
) -> Drawn:
    width, height, name = design.width, design.height, design.part or DRAW
    if name not in template.parts:
        raise Fault("unknown-part_asked", template.span, template=design.template, name=name)
    scope = template.scope(design.data, width, height, name)
    left, top, right, bottom = template.frame(scope) if framed else (0, 0, 0, 0)
    bounds = Box(-left, -top, left + width + right, top + height + bottom)
    canvas, box = _canvas(design, bounds, scope, dict(family), hyphens), Box(0, 0, width, height)
    items: list[Item] = []
    for element in template.parts[name].children():
        element.draw(canvas, scope, box, items)
    outline = canvas.outline
    if design.shape in ("hex", "round"):
        outline = polygon(box, [1] * 6) if design.shape == "hex" else ellipse(box)
    if left or top:
        items = [Group(tuple(items), translation(left, top))]
        outline = outline and moved(outline, left, top)
    cuts_x = tuple(cut + left for cut in design.cuts_x)
    cuts_y = tuple(cut + top for cut in design.cuts_y)
    face = Face(bounds.width, bounds.height, tuple(items), cuts_x, cuts_y, outline)
    return Drawn(face, canvas.sizes, canvas.family_sizes, canvas.left_off)


def _with(data: Mapping[str, Any], **names: Any) -> Mapping[str, Any]:
    """Not a copy, which would work out every entry."""
    return ChainMap(names, cast(dict[str, Any], data))


def _canvas(
    design: Design, bounds: Box, scope: Mapping[str, Any], family: _Sizes, hyphens: bool
) -> Canvas:
    data = design.data
    bilingual = isinstance(data.get("second"), Mapping)
    return Canvas(bounds, scope[BUDGET], data.get("language") or "en", bilingual, family, hyphens)


def _too_large(taken: _Sizes, family: _Sizes) -> bool:
    return any(size > family.get(key, size) for key, size in taken.items())


def _reading_order(found: Diagnostic) -> tuple[str, int, int, str]:
    span = found.span or Span("")
    return span.file, span.line or 0, span.column or 0, found.message
