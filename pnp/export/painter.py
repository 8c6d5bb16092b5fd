"""Faces as PDF content streams, in millimetres with y growing downwards."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import groupby, pairwise, takewhile
from math import hypot
from operator import itemgetter

from pnp.art.content import Drawing
from pnp.art.path_data import OPERATORS
from pnp.export.fonts import EmbeddedFont, outline
from pnp.export.objects import Objects, number, stream
from pnp.export.pictures import Pictures
from pnp.faces import (
    IDENTITY,
    MAX_BLEED,
    Color,
    Face,
    Font,
    Glyphs,
    Gradient,
    Group,
    Image,
    Item,
    Matrix,
    Path,
    Picture,
    Placed,
    Shape,
    compose,
)

# The largest width and height at which each picture made of pixels is shown.
_Sizes = dict[Picture, tuple[float, float]]
_Painted = tuple[list[str], dict[str, str], Item]
_MOST_PAINTED = 20_000
_MANY_FACES = 200
_KINDS = {kind[0]: kind for kind in ("ExtGState", "Font", "Shading", "XObject")}


class Content:
    """One stream being written, with the resources it names."""

    def __init__(self) -> None:
        self.steps: list[str] = []
        # Each name starts with the first letter of its kind.
        self.resources: dict[str, str] = {}
        self.sizes: _Sizes = {}

    def use(self, kind: str, reference: str) -> str:
        name = f"/{kind[0]}{reference[:-4]}"
        self.resources[name] = reference
        return name

    def need(self, sizes: _Sizes, matrix: Matrix) -> None:
        a, b, c, d, _, _ = matrix
        for picture, (width, height) in sizes.items():
            x, y = self.sizes.get(picture, (0.0, 0.0))
            self.sizes[picture] = max(x, width * hypot(a, b)), max(y, height * hypot(c, d))


class Painter:
    """Paints the pages of one file; each face, picture and font is stored once."""

    def __init__(self, objects: Objects, dpi: float, in_place: Collection[Face] = ()) -> None:
        """The faces `in_place` are painted where they are placed, and not as forms."""
        self._objects, self._in_place = objects, in_place
        self._pictures = Pictures(objects, dpi)
        self._fonts: dict[str, EmbeddedFont] = {}
        self._forms: dict[Face, tuple[str, _Sizes]] = {}
        self._whole_file = Content()
        # Cards share most of their ornament. An item is held so that no other takes its id.
        self._painted: dict[int, _Painted] = {}

    def page(self, face: Face, matrix: Matrix) -> str:
        """The `/Contents` and `/Resources` entries of a page that shows the face."""
        content = Content()
        content.steps.append(_transform(matrix))
        self._paint(face.items, content, IDENTITY)
        self._whole_file.need(content.sizes, IDENTITY)
        contents = self._objects.add(stream("", "\n".join(content.steps)))
        return f"/Contents {contents}/Resources {self._resources(content)}"

    def finish(self) -> None:
        for font in self._fonts.values():
            font.embed()
        self._pictures.embed(self._whole_file.sizes)

    def _paint(self, items: tuple[Item, ...], content: Content, matrix: Matrix) -> None:
        haloed_until = 0
        for index, item in enumerate(items):
            if isinstance(item, Glyphs):
                if item.outline and index >= haloed_until:
                    # All halos of a passage go first, so that none covers a neighbour's letters.
                    passage = list(takewhile(_has_halo, items[index:]))
                    haloed_until = index + len(passage)
                    for run in passage:
                        assert isinstance(run, Glyphs)
                        self._halo(run, content)
                self._glyphs(item, content)
            elif isinstance(item, Placed):
                self._placed(item, content, matrix)
            else:
                steps, resources, _ = self._painted.get(id(item)) or self._art(
                    item, content, matrix
                )
                content.steps += steps
                content.resources |= resources

    def _art(self, item: Shape | Image | Group, whole: Content, matrix: Matrix) -> _Painted:
        content = Content()
        if isinstance(item, Shape):
            for step, alpha, shading in _shape_steps(item):
                if shading:
                    name = content.use("Shading", self._objects.add(shading))
                    step = f"q {step} W n {name} sh Q"
                self._colored(step, alpha, content)
        elif isinstance(item, Image):
            self._image(item, content, matrix)
        else:
            clip = "" if item.clip is None else f"{_path(item.clip) or '0 0 0 0 re'} W n"
            content.steps.append(f"q {_transform(item.matrix)}{clip}")
            self._paint(item.items, content, compose(item.matrix, matrix))
            content.steps.append("Q")
        painted = content.steps, content.resources, item
        # The pixels that a picture needs depend on where it is placed.
        if content.sizes:
            whole.need(content.sizes, IDENTITY)
        elif len(self._painted) < _MOST_PAINTED:
            self._painted[id(item)] = painted
        return painted

    def _colored(self, step: str, alpha: float, content: Content) -> None:
        if alpha >= 1:
            content.steps.append(step)
        elif alpha > 0:
            state = self._objects.add(f"<</ca {number(alpha)}/CA {number(alpha)}>>")
            content.steps.append(f"q {content.use('ExtGState', state)} gs {step} Q")

    def _font(self, run: Glyphs) -> EmbeddedFont:
        if (font := self._fonts.get(run.font.key)) is None:
            font = self._fonts[run.font.key] = EmbeddedFont(run.font, self._objects)
        return font

    def _glyphs(self, run: Glyphs, content: Content) -> None:
        face, size, x, y, ids, advances, texts, color, slant, _, _ = run
        if not ids:
            return
        font = self._fonts.get(face.key) or self._font(run)
        # Runs in one font mostly follow on from each other.
        if (size, color, slant) != font.style:
            font.style = size, color, slant
            font.start = f"{_color(color)} BT{font.name} {size:.4f} Tf 1 0 {number(slant)} -1 "
        content.resources[font.name] = font.reference
        step = f"{font.start}{x:.2f} {y:.2f} Tm{font.show(ids, texts, advances)} ET"
        if color[3] >= 1:
            content.steps.append(step)
        else:
            self._colored(step, color.alpha, content)

    def _halo(self, run: Glyphs, content: Content) -> None:
        """Drawn as paths, because a second copy of the text would be extracted too."""
        if not run.ids or run.outline is None or run.outline_width <= 0 or run.size <= 0:
            return
        font = self._font(run)
        scale = run.size / font.units
        reach = max(1, round(run.outline_width / scale))
        steps = ["q", _transform((scale, 0, run.slant * scale, -scale, run.x, run.y))]
        for glyph, advance in zip(run.ids, run.advances, strict=True):
            if form := _halo_form(run.font, glyph, reach, run.outline):
                steps.append(f"{content.use('XObject', self._objects.add(form))} Do")
            steps.append(f"1 0 0 1 {number(advance * font.units / 1000, 1)} 0 cm")
        self._colored(" ".join([*steps[:-1], "Q"]), run.outline.alpha, content)

    def _image(self, image: Image, content: Content, matrix: Matrix) -> None:
        picture, (x, y, width, height), opacity = image
        if not width or not height:
            return
        opacity *= picture.content.opacity
        name = content.use("XObject", self._pictures.reference(picture, grouped=opacity < 1))
        if not isinstance(picture.content, Drawing):
            content.need({picture: (abs(width), abs(height))}, matrix)
        self._colored(
            f"q {_transform((width, 0, 0, -height, x, y + height))}{name} Do Q", opacity, content
        )

    def _placed(self, placed: Placed, content: Content, matrix: Matrix) -> None:
        clip = "" if placed.clip is None else f"{_numbers(placed.clip)} re W n"
        if placed.face in self._in_place and _is_clipped_to_bleed(placed):
            content.steps.append(f"q {_transform(placed.matrix)}{clip}")
            self._paint(placed.face.items, content, compose(placed.matrix, matrix))
            content.steps.append("Q")
            return
        reference, sizes = self._forms.get(placed.face) or self._form(placed.face)
        if sizes:
            content.need(sizes, compose(placed.matrix, matrix))
        name = content.use("XObject", reference)
        content.steps.append(f"q {_transform(placed.matrix)}{clip}{name} Do Q")

    def _form(self, face: Face) -> tuple[str, _Sizes]:
        content = Content()
        self._paint(face.items, content, IDENTITY)
        bounds = (-MAX_BLEED, -MAX_BLEED, face.width + MAX_BLEED, face.height + MAX_BLEED)
        entries = f"/Subtype/Form/BBox[{_numbers(bounds)}]/Resources {self._resources(content)}"
        reference = self._objects.add(stream(entries, "\n".join(content.steps)))
        form = self._forms[face] = reference, content.sizes
        return form

    def _resources(self, content: Content) -> str:
        """Written in place: Poppler takes one object shared by two forms for a loop."""
        entries = sorted(map(" ".join, content.resources.items()))
        kinds = (
            f"/{_KINDS[letter]}<<{''.join(named)}>>"
            for letter, named in groupby(entries, itemgetter(1))
        )
        return f"<<{''.join(kinds)}>>"


def placed_once(pages: Sequence[Face]) -> set[Face]:
    """None unless they are many. In place, a page's cards are compressed together, and better."""
    uses = Counter(item.face for page in pages for item in page.items if type(item) is Placed)
    lone = {face for face, count in uses.items() if count == 1}
    return lone if len(lone) >= _MANY_FACES else set()


def _is_clipped_to_bleed(placed: Placed) -> bool:
    """Otherwise it needs a form's bounds."""
    if placed.clip is None:
        return False
    (x, y, width, height), face = placed.clip, placed.face
    return max(-x, -y, x + width - face.width, y + height - face.height) <= MAX_BLEED


@lru_cache(maxsize=2048)
def _halo_form(font: Font, glyph: int, reach: int, color: Color) -> bytes | None:
    if not (path := outline(font, glyph)):
        return None
    units = font.harfbuzz_face.upem
    low, high = -units - reach, 4 * units + reach
    entries = f"/Subtype/Form/BBox[{low} {low} {high} {high}]/Resources<<>>"
    return stream(entries, f"{_color(color).upper()} {2 * reach} w 1 j {path} S")


def _has_halo(item: Item) -> bool:
    return isinstance(item, Glyphs) and item.outline is not None


@lru_cache(maxsize=4096)
def _shape_steps(shape: Shape) -> list[tuple[str, float, str]]:
    """Operators, their alpha and any shading that they are the clip of. Cards share most shapes."""
    path, fill, stroke, width, dash = shape
    steps: list[tuple[str, float, str]] = []
    if not path:
        return steps
    line = _path(path)
    if isinstance(fill, Gradient) and len(fill.colors) > 1 and fill.start != fill.end:
        steps.append((line, 1, _shading(fill)))
    elif fill is not None:
        color = fill.colors[-1] if isinstance(fill, Gradient) else fill
        steps.append((f"{_color(color)} {line} f", color.alpha, ""))
    if stroke is not None and width > 0:
        step = f"{_color(stroke).upper()} {number(width)} w 1 j {line} S"
        if any(dash):
            step = f"q [{_numbers(dash)}]0 d {step} Q"
        steps.append((step, stroke.alpha, ""))
    return steps


@lru_cache(maxsize=4096)
def _path(path: Path) -> str:
    return " ".join(" ".join([*map(number, step[1:]), OPERATORS[step[0]]]) for step in path)


@lru_cache(maxsize=1024)
def _color(color: Color) -> str:
    """The operator that sets a fill; in capitals it sets a stroke. Greys print in black ink."""
    red, green, blue = map(number, color[:3])
    return f"{red} g" if red == green == blue else f"{red} {green} {blue} rg"


@lru_cache(maxsize=4096)
def _transform(matrix: Matrix) -> str:
    if matrix == IDENTITY:
        return ""
    parts = [number(part, 7) for part in matrix[:4]] + [number(part) for part in matrix[4:]]
    return f"{' '.join(parts)} cm "


@lru_cache(maxsize=1024)
def _numbers(values: tuple[float, ...]) -> str:
    return " ".join(map(number, values))


def _shading(gradient: Gradient) -> str:
    colors = [_numbers(color[:3]) for color in gradient.colors]
    blends = [f"<</FunctionType 2/Domain[0 1]/N 1/C0[{a}]/C1[{b}]>>" for a, b in pairwise(colors)]
    bounds = " ".join(number(index / len(blends), 5) for index in range(1, len(blends)))
    function = (
        f"<</FunctionType 3/Domain[0 1]/Functions[{''.join(blends)}]"
        f"/Bounds[{bounds}]/Encode[{'0 1 ' * len(blends)}]>>"
    )
    return (
        "<</ShadingType 2/ColorSpace/DeviceRGB/Extend[true true]"
        f"/Coords[{_numbers(gradient.start + gradient.end)}]"
        f"/Function{function if bounds else blends[0]}>>"
    )
