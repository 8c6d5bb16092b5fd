"""The keys that each part of game.yaml takes."""

from typing import Literal

FORMAT = 1

LOOK = ("name", "text", "art", "color")
# The sections of player mats, score pads and dice, each with the kind of its pieces.
AID_KINDS: dict[str, Literal["mat", "pad", "die"]] = {"mats": "mat", "pads": "pad", "dice": "die"}
GAME = (
    *("format", "id", "name", "language", "players", "about", "values", "terms", "labels"),
    *("seats", "supplies", "decks", "tokens", "boards", "variants", "examples"),
    *("checks", "errata", "referee", "origin", "line_breaks", "theme"),
    *AID_KINDS,
)
LINE_BREAKS = ("words", "plain")
ABOUT = ("tagline", "credits", "age", "minutes", "art", "color")
SEAT = ("name", "color", "art", "data")
SUPPLY = ("name", "text", "art", "count")
DECK = (
    *(
        "name",
        "shape",
        "size",
        "template",
        "back",
        "total",
        "defaults",
        "groups",
        "fields",
        "per_seat",
    ),
    *("cards", "generate", "sheet", "encoding", "columns", "emphasis", "theme"),
    "picture_bleed",
)
GROUP = ("name", "total", "defaults")
CARD = ("id", *LOOK, "template", "back", "group", "count", "share", "extra", "pnp")
BACK = (*LOOK, "template")
FIELD_KINDS = ("text", "term", "hidden")
# What `data` may not hold, because pnp gives these names a meaning of its own.
NOT_DATA = (*LOOK, "template", "id", "count", "front", "terrain", "at")
TOKEN = (*LOOK, "data", "template", "shape", "size", "count", "per_seat", "back")
TOKEN_BACK = (*BACK, "data")
TILE_SHAPES = ("round", "square", "hex")
SHAPES = (*TILE_SHAPES, "stand")
BOARD = (*LOOK, "data", "template", "cell")
BOARD_KINDS = {
    "grid": ("grid", "shape", "terrain", "links"),
    "path": ("path", "layout", "columns", "terrain", "links"),
    "places": ("places", "routes", "terrain", "picture", "size"),
    "picture": ("picture", "size"),
    "track": ("track", "columns"),
    "spaces": ("spaces", "holds", "piles"),
}
MAP_SHAPES = ("square", "hex")
PATH_LAYOUTS = ("loop", "snake", "spiral")
PLACE = (*LOOK, "data", "terrain", "at")
ROUTE = ("between", "length", "one_way", *LOOK, "data", "terrain")
TERRAIN = ("symbol", *LOOK, "data", "total", "draws")
VARIANT = (
    *("name", "text", "players", "counts_as", "in_base_kit"),
    *("values", "decks", "tokens", "boards"),
    *AID_KINDS,
)
TOKEN_CHANGE = (*LOOK, "data", "count", "extra", "back")
BOARD_CHANGE = (*LOOK, "data", "cells", "terrain", "places", "routes")
TERRAIN_CHANGE = (*LOOK, "data")
PLACE_CHANGE = (*LOOK, "data", "terrain")
AID_OWN = {
    "mats": ("size", "areas"),
    "pads": ("size", "rows", "columns"),
    "dice": ("size", "faces", "stickers"),
}
AIDS = {key: (*LOOK, "data", "template", *own, "count", "per_seat") for key, own in AID_OWN.items()}
AID_CHANGES = {key: (*LOOK, "data", *own, "count", "extra") for key, own in AID_OWN.items()}
AREA = (*LOOK, "size", "spaces", "holds", "track")
AREA_SPACES = range(1, 61)
ERRATUM = ("finding", "stated", "found", "text")
EXAMPLE = ("name", "text", "players", "variant", "start", "steps")
STEP = ("text", "move", "state")
