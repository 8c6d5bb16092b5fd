"""A Tabletop Simulator saved object, and the pictures that it loads."""

import json
from collections.abc import Iterable, Sequence
from math import ceil, hypot
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import quote
from zlib import crc32

from pnp.export.png import as_png, rasterize
from pnp.faces import Face, Placed, translation
from pnp.file_names import safe_name

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 4096
MAX_COLUMNS, MAX_ROWS = 10, 7
# The last slot stays empty: it is the hidden face wherever `BackIsHidden` is switched off.
_PER_SHEET = MAX_COLUMNS * MAX_ROWS - 1
_DPI = 300
# A card at scale 1 stands for a poker card, and a tile at scale 1 is two units on its short side.
_POKER_HEIGHT = 88.9
_MM_PER_UNIT = _POKER_HEIGHT / 3.06
_TILE_TYPES = {"hex": 1, "round": 2}
_CARD_TYPES = {"square": 1, "hex": 3, "round": 4}
_TILE = {"Thickness": 0.1, "Stackable": False, "Stretch": True}
_DIE = {"Convex": True, "MaterialIndex": 3, "TypeIndex": 2}
_SPACING = 0.6

State = dict[str, Any]


class Card(NamedTuple):
    name: str
    text: str
    front: Face
    back: Face
    copies: int


class Token(NamedTuple):
    """`shape` is a token's, `board` or `die`. `height` is that of a pawn's upright side."""

    id: str
    name: str
    face: Face
    shape: str
    copies: int
    height: float
    back: Face | None = None
    # A die's faces. Each corner is x, y and z in space, then x and y on `face`, in mm.
    mesh: Sequence[Sequence[Sequence[float]]] = ()


class Deck(NamedTuple):
    id: str
    name: str
    cards: Sequence[Card]
    # Empty unless they are tiles.
    shape: str = ""


def saved_object(
    stem: str, title: str, decks: Sequence[Deck], tokens: Sequence[Token], base_url: str
) -> dict[str, bytes]:
    """Files by name. The object finds its pictures under `base_url`, which ends with a slash."""
    table = _Table(base_url)
    rows = (
        [table.deck(deck) for deck in decks],
        [table.token(token) for token in tokens if token.shape != "board"],
        [table.token(token) for token in tokens if token.shape == "board"],
    )
    saved = {"SaveName": title, "ObjectStates": list(_spread(rows))}
    text = json.dumps(saved, indent=2) + "\n"
    return {**table.files, safe_name(f"{stem}.json"): text.encode("ascii")}


class _Pile(NamedTuple):
    """Objects that lie on one spot, and the room that they take in table units."""

    states: list[State]
    width: float
    depth: float
    rise: float = 0.2


class _Table:
    def __init__(self, base_url: str) -> None:
        self.files: dict[str, bytes] = {}
        self._base_url = base_url
        self._sheets = 0

    def deck(self, deck: Deck) -> _Pile:
        size = deck.cards[0].front
        scale = size.height / _POKER_HEIGHT
        sheets: dict[str, State] = {}
        cards: list[State] = []
        for start in range(0, len(deck.cards), _PER_SHEET):
            batch = deck.cards[start : start + _PER_SHEET]
            self._sheets += 1
            key = str(self._sheets)
            sheets[key] = self._sheet(f"{deck.id}-{key}", batch)
            if deck.shape:
                sheets[key]["Type"] = _CARD_TYPES[deck.shape]
            for index, card in enumerate(batch):
                own = {"CardID": 100 * self._sheets + index, "CustomDeck": {key: sheets[key]}}
                state = _state("Card", card.name, scale, Description=card.text, **own)
                cards += [state] * card.copies
        # A deck of one card does not exist in the simulator.
        state = cards[0]
        if len(cards) > 1:
            ids = [card["CardID"] for card in cards]
            contents = {"DeckIDs": ids, "CustomDeck": sheets, "ContainedObjects": cards}
            state = _state("DeckCustom", deck.name, scale, **contents)
        face_down = {**state, "Transform": {**state["Transform"], "rotZ": 180}}
        return _Pile([face_down], size.width / _MM_PER_UNIT, size.height / _MM_PER_UNIT)

    def token(self, token: Token) -> _Pile:
        face = token.face
        if token.shape == "stand" and face.height >= 2 * token.height:
            # The upright side lies just below the fold.
            side = Placed(face, translation(0, -face.height / 2))
            face = Face(face.width, token.height, (side,))
        url = self._picture(token.id, next(rasterize([face], _dpi(face.width, face.height))))
        if token.mesh:
            return self._die(token, url)
        image: State = {"ImageURL": url, "ImageSecondaryURL": url}
        if back := token.back:
            picture = next(rasterize([back], _dpi(back.width, back.height)))
            image["ImageSecondaryURL"] = self._picture(f"{token.id}-back", picture)
        scale = min(face.width, face.height) / _MM_PER_UNIT / 2
        if token.shape == "stand":
            state = _state("Figurine_Custom", token.name, 2 * scale, CustomImage=image)
        else:
            image["CustomTile"] = {"Type": _TILE_TYPES.get(token.shape, 0), **_TILE}
            state = _state("Custom_Tile", token.name, scale, CustomImage=image)
        return _Pile([state] * token.copies, face.width / _MM_PER_UNIT, face.height / _MM_PER_UNIT)

    def _die(self, die: Token, picture: str) -> _Pile:
        """A model of the solid, wrapped in the printed pattern."""
        lines, first = [], 1
        for corners in die.mesh:
            normal = [sum(corner[axis] for corner in corners) for axis in range(3)]
            for *at, x, y in corners:
                lines.append("v " + " ".join(f"{part / _MM_PER_UNIT:.4f}" for part in at))
                lines.append(f"vt {x / die.face.width:.5f} {1 - y / die.face.height:.5f}")
                lines.append("vn " + " ".join(f"{part / hypot(*normal):.4f}" for part in normal))
            fan = ((first, n, n + 1) for n in range(first + 1, first + len(corners) - 1))
            lines += ["f " + " ".join(f"{n}/{n}/{n}" for n in triangle) for triangle in fan]
            first += len(corners)
        url = self._file(die.id, "obj", "\n".join([*lines, ""]).encode("ascii"))
        model = {"MeshURL": url, "ColliderURL": url, "DiffuseURL": picture, **_DIE}
        across = 2 * hypot(*die.mesh[0][0][:3]) / _MM_PER_UNIT
        state = _state("Custom_Model", die.name, 1, CustomMesh=model)
        return _Pile([state] * die.copies, across, across, across)

    def _sheet(self, name: str, cards: Sequence[Card]) -> State:
        size = cards[0].front
        grids = [
            (columns, max(2, ceil((len(cards) + 1) / columns)))
            for columns in range(2, MAX_COLUMNS + 1)
            if columns * MAX_ROWS > len(cards)
        ]
        fineness = {(x, y): (_dpi(x * size.width, y * size.height), -x * y) for x, y in grids}
        columns, rows = max(grids, key=fineness.__getitem__)
        fronts = _montage([card.front for card in cards], columns, rows)
        unique = any(card.back is not cards[0].back for card in cards)
        backs = [card.back for card in cards]
        back = _montage(backs, columns, rows) if unique else _montage(backs[:1], 1, 1)
        return {
            "FaceURL": self._picture(f"{name}-fronts", fronts),
            "BackURL": self._picture(f"{name}-backs", back),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": unique,
        }

    def _picture(self, stem: str, image: "Image") -> str:
        return self._file(stem, "png", as_png(image))

    def _file(self, stem: str, ending: str, data: bytes) -> str:
        """The simulator caches by address, so a changed file must get a new name."""
        name = f"{stem}-{crc32(data):08x}.{ending}"
        self.files[name] = data
        return self._base_url + (name if self._base_url.startswith("file:") else quote(name))


def _dpi(width: float, height: float) -> float:
    return min(_DPI, (MAX_PIXELS - MAX_COLUMNS) * 25.4 / max(width, height))


def _montage(faces: Sequence[Face], columns: int, rows: int) -> "Image":
    """Each card is drawn by itself, so that every slot is a whole number of pixels."""
    from PIL import Image

    dpi = _dpi(columns * faces[0].width, rows * faces[0].height)
    images = list(rasterize(faces, dpi))
    width, height = images[0].size
    sheet = Image.new("RGB", (columns * width, rows * height), "white")
    for index, image in enumerate(images):
        sheet.paste(image, (index % columns * width, index // columns * height))
    return sheet


def _state(kind: str, name: str, scale: float, **more: Any) -> State:
    size = round(scale, 3)
    tall = size if kind == "Figurine_Custom" else 1
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    return {
        "Name": kind,
        "Nickname": name,
        "Transform": {**place, "scaleX": size, "scaleY": tall, "scaleZ": size},
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
        "Hands": kind == "Card",
        **more,
    }


def _spread(rows: Iterable[Sequence[_Pile]]) -> Iterable[State]:
    """Each row of piles lies behind the last, centred."""
    z = 0.0
    for piles in filter(None, rows):
        depth = max(pile.depth for pile in piles)
        x = -sum(pile.width + _SPACING for pile in piles) / 2
        for pile in piles:
            for level, state in enumerate(pile.states):
                y = 1 + level * pile.rise
                at = {"posX": x + pile.width / 2, "posY": y, "posZ": z + depth / 2}
                rounded = {key: round(value, 3) for key, value in at.items()}
                yield {**state, "Transform": state["Transform"] | rounded}
            x += pile.width + _SPACING
        z += depth + _SPACING
