"""Pictures, and thumbnails of other pieces."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product

from pnp.art.bitmap import as_finished
from pnp.art.bleed import own_bleed
from pnp.diagnostics import PnpError, note
from pnp.expressions.names import derived
from pnp.expressions.values import span_of, wrong_value
from pnp.expressions.variables import Variables
from pnp.faces import WHITE, Box, Group, Image, Item, Picture, Placed, Shape, rectangle
from pnp.kit.pieces import Design
from pnp.layout.elements import SHARES, Blueprint, Canvas, Element, Keys
from pnp.layout.geometry import bled, coincide, moved, padded, turned
from pnp.layout.shapes import Brush
from pnp.layout.sources import Relayed
from pnp.messages import message
from pnp.model.game import Size

# A mirrored edge starts this far under the picture, so that no seam shows at the cut.
_OVERLAP = 0.15
# Up to this size an icon is solid in every ink: an outline would clog it.
_SOLID_ICON = 16.0


def fitted(width: float, height: float, box: Box, keys: Keys) -> Box:
    fit = keys.get("fit")
    if fit == "stretch":
        return box
    scale = (max if fit == "cover" else min)(box.width / width, box.height / height)
    width, height = width * scale, height * scale
    x = box.x + (box.width - width) * SHARES[keys.get("align", "center")]
    y = box.y + (box.height - height) * SHARES[keys.get("valign", "middle")]
    return Box(x, y, width, height)


def _mirrors(start: float, size: float, far: float, far_size: float) -> list[tuple[int, float]]:
    """The factor and shift of each copy along one axis, the unmirrored one first."""
    copies = [(1, 0.0)]
    if far < start:
        copies.append((-1, 2 * start + _OVERLAP))
    if far + far_size > start + size + 1e-6:
        copies.append((-1, 2 * (start + size) - _OVERLAP))
    return copies


def _mirrored_edges(picture: Item, shown: Box, bounds: Box) -> list[Item]:
    reach = bled(shown, bounds)
    across = _mirrors(shown.x, shown.width, reach.x, reach.width)
    down = _mirrors(shown.y, shown.height, reach.y, reach.height)
    copies = [Group((picture,), (a, 0, 0, d, e, f)) for (a, e), (d, f) in product(across, down)]
    return [Group(tuple(reversed(copies[1:])), clip=rectangle(reach))] if copies[1:] else []


def _past_the_cut(picture: Picture, piece: Box) -> tuple[Picture, Box]:
    """The box for a picture of a whole piece: larger than the piece if it brings its own bleed."""
    bleed = own_bleed(picture, piece.width, piece.height)
    if not bleed:
        return picture, piece
    content = picture.content
    assumed = note(
        "picture-bleed",
        content.origin.place,
        path=content.origin.path,
        pixels=f"{picture.width} x {picture.height}",
        bleed=round(bleed, 1),
        piece=f"{piece.width:g} x {piece.height:g}",
    )
    content = replace(content, remarks=(*content.remarks, assumed))
    return replace(picture, content=content), padded(piece, (-bleed,) * 4)


def _finished(picture: Picture, box: Box, bounds: Box, keys: Keys) -> list[Item]:
    """A whole card, cut inside any bleed that it has, and mirrored beyond its edges."""
    from pnp.model.picture_sizes import cut_for

    cut = cut_for(picture, Size(box.width, box.height), keys.get("trim"))
    across, down = (side - 2 * cut.margin for side in (picture.width, picture.height))
    across, down = (down, across) if cut.is_turned else (across, down)
    shown = fitted(across, down, box, {"fit": "cover" if cut.fills else "contain"})
    x, y, width, height = whole = padded(shown, (-cut.bleed,) * 4)
    opacity = keys.get("opacity", 1.0)
    item: Item = Image(picture, whole, opacity)
    if cut.is_turned:
        lying = Box(x + (width - height) / 2, y + (height - width) / 2, height, width)
        angle = 90 if keys.get("align") == "right" else -90
        item = Group((Image(picture, lying, opacity),), turned(whole, {"rotate": angle}))
    reach = bled(box if cut.fills else shown, bounds)
    return [Group((*_mirrored_edges(item, whole, bounds), item), clip=rectangle(reach))]


class Illustration(Element):
    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint)
        self.source = blueprint.keys["picture"]
        self.brush = Brush(blueprint, "fill")
        self.rounded = "radius" in blueprint.keys
        self.keys = blueprint.reader(("fit", "align", "valign", "tint", "opacity", "bleed", "trim"))
        self.icon_keys = blueprint.reader(("icon_tint",))

    def paint(self, canvas: Canvas, scope: Variables, box: Box, out: list[Item]) -> None:
        source = self.source.run(scope)
        if not source or box.width <= 0 or box.height <= 0:
            return
        keys, tools = self.keys(scope), self.tools
        span = span_of(source) or self.span
        tint, ink = keys.get("tint"), tools.ink
        if tools.gallery.is_icon(source):
            tint = tint or self.icon_keys(scope).get("icon_tint")
            ink = ink if min(box.width, box.height) > _SOLID_ICON else "full"
        try:
            picture = tools.gallery.picture(source, span, ink=ink, tint=tint and tools.inked(tint))
        except PnpError as problem:
            raise Relayed(problem, span) from None
        if keys.get("fit") == "finished":
            out += _finished(as_finished(picture), box, canvas.bounds, keys)
            return
        if keys.get("bleed") and not self.rounded and coincide(box, canvas.bounds):
            picture, box = _past_the_cut(picture, box)
        whole = fitted(picture.width, picture.height, box, keys)
        covers = keys.get("fit") == "cover"
        shown = box if covers else whole
        item: Item = Image(picture, whole, keys.get("opacity", 1.0))
        if covers or self.rounded:
            item = Group((item,), clip=self.brush.corners(scope, shown))
        if keys.get("bleed"):
            out += _mirrored_edges(item, shown, canvas.bounds)
        out.append(item)


class Thumbnail(Element):
    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint)
        self.piece = blueprint.keys["piece"]
        self.brush = Brush(blueprint, "fill")
        self.keys = blueprint.reader(("align", "valign"))

    def paint(self, canvas: Canvas, scope: Variables, box: Box, out: list[Item]) -> None:
        piece = self.piece.run(scope)
        if not piece or box.width <= 0 or box.height <= 0:
            return
        design = derived(piece, "front") if isinstance(piece, Mapping) else piece
        if not isinstance(design, Design):
            raise wrong_value(piece, message("wanted_piece"), message("hint_piece-path"))
        canvas.ties += 1
        face = self.tools.thumbnail(design)
        shown = fitted(face.width, face.height, box, self.keys(scope))
        scale = shown.width / face.width
        matrix = (scale, 0, 0, scale, shown.x, shown.y)
        placed = Placed(face, matrix, Box(0, 0, face.width, face.height))
        if face.outline:
            edge = moved(face.outline, shown.x, shown.y, scale, scale)
        else:
            edge = self.brush.corners(scope, shown)
        # A piece is paper: it hides what lies under it even where it has no ink.
        out += [Shape(edge, WHITE), Group((placed,), clip=edge)]
        self.brush.paint(self.brush.keys(scope), edge, shown, out)
