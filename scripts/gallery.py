"""Redraws the pictures of docs/gallery.md, and the README's, from real kits."""

from collections import defaultdict
from dataclasses import dataclass
from math import cos, radians, sin
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageChops, ImageDraw, ImageFilter

import pnp
from pnp.building.orders import Order
from pnp.diagnostics import has_errors
from pnp.documents.contents import KitLayout
from pnp.export.png import rasterize
from pnp.faces import BLACK, Face, Shape
from pnp.importing.starter import start_game

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
A5 = (148.5, 210.0)
DESK = "#e9e4da"
WIDTH = 1600
GAP = 16
CARD_CORNER = 3.0
# The hero is a table top, in millimetres.
TABLE = (690, 300)
TABLE_COLOR = "#f1e6d0"
HERO_WIDTH = 1840


@dataclass(frozen=True)
class Faces:
    """A kit's distinct faces by id, without the marks of single copies."""

    cards: dict[str, Face]
    backs: list[Face]
    tokens: dict[str, Face]
    boards: dict[str, Face]
    rules: list[Face]
    # Tiles, mats, pads and dice, by kind.
    others: dict[str, dict[str, Face]]


def faces_of(game: str | Path, language: str, theme: str | None = None) -> Faces:
    loaded, report = pnp.load(game, theme=theme), []
    layouts, kit = KitLayout(loaded), Order(loaded, loaded.players[-1], language).kit()
    printed = layouts.pieces(kit, report)
    rules = layouts.rules(kit, A5, report)
    if has_errors(report):
        raise pnp.PnpError(*report)
    fronts: dict[str, dict[str, Face]] = defaultdict(dict)
    for piece in (one.piece for one in printed):
        name = f"{piece.id}.{piece.seat}" if piece.seat else piece.id
        fronts[piece.kind][name] = layouts.maker.face(piece.front)
    backs = list(dict.fromkeys(one.back for one in printed if one.back))
    usual = [fronts.pop(kind, {}) for kind in ("card", "token", "board")]
    return Faces(usual[0], backs, usual[1], usual[2], rules, fronts)


def cut_out(face: Face, per_mm: float, corner: float = 0.0) -> Image.Image:
    """Drawn large and reduced, so that fine lines keep their weight."""
    (image,) = rasterize([face], 2 * per_mm * 25.4)
    if face.outline:
        stencil = Face(face.width, face.height, (Shape(face.outline, BLACK),))
        mask = ImageChops.invert(next(rasterize([stencil], 2 * per_mm * 25.4)).convert("L"))
    else:
        mask, edge = Image.new("L", image.size), (0, 0, image.width - 1, image.height - 1)
        ImageDraw.Draw(mask).rounded_rectangle(edge, 2 * per_mm * corner, 255)
    image.putalpha(mask)
    return image.reduce(2)


def lay(table: Image.Image, piece: Image.Image, x: float, y: float, lift: float = 2) -> None:
    """Puts a piece's top left corner at a pixel, over its shadow."""
    reach = round(4 * lift)
    shadow = Image.new("L", (piece.width + 2 * reach, piece.height + 2 * reach))
    shadow.paste(piece.getchannel("A").point(lambda value: value * 0.45), (reach, reach))
    shadow = shadow.filter(ImageFilter.GaussianBlur(lift))
    table.paste("#24121c", (round(x) - reach, round(y + lift * 0.7) - reach), shadow)
    table.paste(piece, (round(x), round(y)), piece)


def save(name: str, *groups: list[Image.Image]) -> None:
    """Lays pieces out in centred rows. Each group starts a new row."""
    rows: list[list[Image.Image]] = []
    for first, *others in groups:
        rows.append([first])
        for piece in others:
            if sum(one.width + GAP for one in [*rows[-1], piece]) + GAP > WIDTH:
                rows.append([])
            rows[-1].append(piece)
    heights = [max(piece.height for piece in row) for row in rows]
    desk, y = Image.new("RGB", (WIDTH, sum(heights) + GAP * (len(rows) + 1)), DESK), GAP
    for row, height in zip(rows, heights, strict=True):
        x = (WIDTH - sum(piece.width + GAP for piece in row) + GAP) / 2
        for piece in row:
            lay(desk, piece, x, y + (height - piece.height) / 2)
            x += piece.width + GAP
        y += height + GAP
    desk.save(IMAGES / "gallery" / f"{name}.webp", quality=74, method=6)


def scale_for(across: int, width: float) -> float:
    """Pixels to the millimetre at which so many pieces fill a row."""
    return ((WIDTH - GAP) // across - GAP - 1) / width


def cards(faces: list[Face], across: int) -> list[Image.Image]:
    return [cut_out(face, scale_for(across, face.width), CARD_CORNER) for face in faces]


def tokens(kit: Faces, per_mm: float) -> list[Image.Image]:
    faces = sorted(kit.tokens.values(), key=lambda face: -face.height)
    return [cut_out(face, per_mm) for face in faces]


def spread(kit: Faces, left: int, per_mm: float) -> Image.Image:
    """The booklet lying open at an even page. Page 0 is the back cover."""
    first, second = (cut_out(kit.rules[number - 1], per_mm) for number in (left, left + 1))
    both = Image.new("RGBA", (2 * first.width, first.height))
    both.paste(first, (0, 0))
    both.paste(second, (first.width, 0))
    fold = Image.new("L", (both.width, 1))
    away = (abs(x + 0.5 - first.width) / per_mm for x in range(both.width))
    fold.putdata([round(255 - 50 * 0.6**distance) for distance in away])
    return ImageChops.multiply(both, fold.resize(both.size).convert("RGBA"))


def spreads(kit: Faces, lefts: list[int]) -> list[Image.Image]:
    return [spread(kit, left, scale_for(2, 2 * A5[0])) for left in lefts]


def hero(ducks: dict[str, Faces], clash: dict[str, Faces]) -> None:
    per_mm = 2 * HERO_WIDTH / TABLE[0]
    table = Image.new("RGB", [round(side * per_mm) for side in TABLE], TABLE_COLOR)

    def put(face: Face, x: float, y: float, turn: float, zoom: float, corner: float = 0) -> None:
        """Centred on a point of the table, and turned clockwise. Nearer things are larger."""
        piece = cut_out(face, per_mm * zoom, corner)
        if corner:  # the card's white core, which parts it from a dark neighbour
            edge = (0, 0, piece.width - 1, piece.height - 1)
            ImageDraw.Draw(piece).rounded_rectangle(
                edge, per_mm * zoom * corner, None, "#fffaf0", 2
            )
        piece = piece.rotate(-turn, Image.Resampling.BICUBIC, expand=True)
        lay(table, piece, x * per_mm - piece.width / 2, y * per_mm - piece.height / 2, 1.6 * per_mm)

    def fan(faces: list[Face], x: float, y: float) -> None:
        radius, step = 250, 11.5
        for index, face in enumerate(faces):
            turn = (index - (len(faces) - 1) / 2) * step
            across, down = radius * sin(radians(turn)), radius * (1 - cos(radians(turn)))
            put(face, x + across, y + down, turn, 1.3, CARD_CORNER)

    middle = TABLE[0] / 2
    put(clash["en"].boards["town"], middle, 150, 0, 0.84)
    put(ducks["en"].rules[0], middle - 205, 110, -7, 0.88)
    put(clash["zh-CN"].rules[0], middle + 205, 110, 7, 0.88)
    for token, x, y, turn in (("aim", 33, 62, 12), ("owner.blue", 38, 106, -14)):
        put(ducks["en"].tokens[token], x, y, turn, 1.25)
    for token, x, y, turn in (("first", 33, 62, 10), ("seal", 38, 106, -8)):
        put(clash["en"].tokens[token], TABLE[0] - x, y, turn, 1.25)
    hand = [("en", "actions/take-aim"), ("zh-TW", "actions/bottoms-up"), ("en", "ducks/yellow")]
    hand += [("zh-CN", "actions/shoot"), ("en", "ducks/red")]
    fan([ducks[language].cards[card] for language, card in hand], middle - 172, 199)
    hand = [("en", "tools/charm"), ("zh-TW", "treasures/golden-ball"), ("en", "entities/beam")]
    hand += [("zh-CN", "entities/bound-spirit"), ("en", "entities/granny")]
    fan([clash[language].cards[card] for language, card in hand], middle + 172, 199)
    table = table.reduce(2).quantize(256, Image.Quantize.MEDIANCUT, kmeans=2)
    table.save(IMAGES / "hero.png", optimize=True)


def new_game() -> Faces:
    with TemporaryDirectory() as scratch:
        start_game(Path(scratch) / "my-game")
        return faces_of(Path(scratch) / "my-game", "en")


def sample() -> None:
    kit = faces_of("honey-meadow", "en")
    boards = [cut_out(face, 3.5) for face in kit.boards.values()]
    aids = [next(iter(kit.others[kind].values())) for kind in ("mat", "pad", "die")]
    save("honey-boards", boards[:2], [boards[2], *(cut_out(face, 2.9) for face in aids)])
    shaped = [back for back in kit.backs if back.outline]
    pieces = [cut_out(face, 4.4) for face in [*kit.others["tile"].values(), *shaped]]
    pieces += [cut_out(kit.tokens[id], 4.4) for id in ("bloom", "day", "wax.red", "bee.red")]
    orders = list(kit.cards.values())
    save("honey-pieces", cards([*orders[:4], *orders[5::3]], 7), pieces)


def themes() -> None:
    deck = Path(__file__).with_name("theme_sampler") / "gallery"
    for theme in ("none", "fantasy", "sci-fi", "brush", "noir", "modern"):
        kit = faces_of(deck, "en", theme)
        save(f"theme-{theme}", cards([*kit.cards.values(), *kit.backs], 6))


def main() -> None:
    (IMAGES / "gallery").mkdir(parents=True, exist_ok=True)
    ducks, clash = (
        {language: faces_of(game, language) for language in ("zh-TW", "zh-CN", "en")}
        for game in ("sitting-ducks", "dandadan-clash")
    )
    hero(ducks, clash)
    for name, kit in (("ducks", ducks["en"]), ("clash", clash["en"])):
        save(f"{name}-cards", cards([*kit.cards.values(), *kit.backs], 8))
        save(f"{name}-booklet", spreads(kit, [0, 2, 4, len(kit.rules) - 6]))
    pond = ducks["en"].boards["pond"]
    per_mm = scale_for(1, pond.width)
    save("ducks-board", [cut_out(pond, per_mm), *tokens(ducks["en"], per_mm)])
    boards = [cut_out(face, 4.6) for face in clash["en"].boards.values()]
    save("clash-board", boards, tokens(clash["en"], 3.3))
    samples = [kit.cards["actions/misfire"] for kit in ducks.values()]
    samples += [kit.cards["entities/granny"] for kit in clash.values()]
    save("languages", cards(samples, 6))
    sample()
    themes()
    starter = new_game()
    pieces = cards([*starter.cards.values(), *starter.backs], 6)
    save("new-game", [*pieces, *tokens(starter, scale_for(6, 63.5))])


if __name__ == "__main__":
    main()
