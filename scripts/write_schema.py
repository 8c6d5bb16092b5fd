"""Rewrites docs/game.schema.json, for editors. The loader, not the schema, has the last word."""

import json
from collections.abc import Iterable
from typing import Any

from pnp import bundled
from pnp.model import keys
from pnp.model.sizes import PRESETS
from pnp.model.themes import COLORS
from pnp.rules import RULES

Schema = dict[str, Any]

_WORDS: Schema = {"type": ["string", "number", "boolean"]}
_RANGE: Schema = {"type": ["integer", "string"], "pattern": r"^[0-9]+( *[-–] *[0-9]+|\+)?$"}
_FREE: Schema = {"type": "object"}
_FLAG: Schema = {"type": "boolean"}
_COUNT: Schema = {"$ref": "#/definitions/count"}
_CARD: Schema = {"$ref": "#/definitions/card"}
_SIZE: Schema = {"anyOf": [{"enum": list(PRESETS)}, {"type": "string", "pattern": "(mm|cm|in)$"}]}

# What a key means wherever it stands, unless a section says otherwise.
_COMMON: dict[str, tuple[Schema, str]] = {
    "id": (_WORDS, "Letters, digits, - and _."),
    "name": (_WORDS, "The name, as printed."),
    "text": (_WORDS, "Text, with {placeholders}, **bold**, *italic* and emoji."),
    "art": (_WORDS, "An emoji, or the path of an SVG, PNG or JPEG file."),
    "color": (_WORDS, 'A colour: "#2a7fb8", in quotes, or a CSS name.'),
    "template": (_WORDS, "A template's name: templates/NAME.yaml."),
    "data": (_FREE, "Your own untranslated fields."),
    "size": (_SIZE, "A preset, or a size such as 63x88mm."),
    "cell": (_SIZE, "The size of one cell."),
    "count": (_COUNT, "The number of copies."),
    "extra": (_COUNT, "Copies on top, outside the total."),
    "total": (_COUNT, "The stated number, which pnp checks."),
    "share": ({"type": "number", "exclusiveMinimum": 0}, "Its weight in splitting the total."),
    "per_seat": (_FLAG, "Print it once for each player."),
    "emphasis": (_FLAG, "Print the bold and italic of a workbook's cells."),
    "picture_bleed": (_WORDS, "The bleed that finished pictures include: 3mm, or none."),
    "players": (_RANGE, "A player count, or a range such as 2-5."),
    "defaults": (_CARD, "The card keys that every card starts from."),
    "back": ({"$ref": "#/definitions/back"}, "A face like a card's, or none."),
}


def _section(names: Iterable[str], *, own_fields: bool = False, **special: Schema) -> Schema:
    properties = {}
    for name in names:
        kind, description = _COMMON.get(name, (_WORDS, ""))
        described = {"allOf": [kind], "description": description} if description else kind
        properties[name] = special.get(name, described)
    return {"type": "object", "properties": properties, "additionalProperties": own_fields}


def _by_id(entry: Schema) -> Schema:
    return {"type": "object", "additionalProperties": entry}


def _by_players(figure: Schema) -> Schema:
    table = {**_by_id(figure), "propertyNames": {"pattern": _RANGE["pattern"]}}
    return {"anyOf": [figure, table]}


def game_schema() -> Schema:
    values = _by_id(_by_players({"type": "number"}))
    one_or_more = {"type": ["array", "string"]}
    figure = {"type": ["integer", "string"], "minimum": 0, "pattern": r"^\{.+\}$"}
    names = _by_id({"type": ["array", "object", "string"]})
    pattern = _section(
        ["for", *keys.CARD], own_fields=True, share=_WORDS, pnp={"not": {}}, **{"for": names}
    ) | {"required": ["for"]}
    deck_change = _section(
        ["cards", "total", "groups"], cards=_by_id(_CARD), groups=_by_id(_section(["total"]))
    )
    colors = _section(COLORS, **dict.fromkeys(COLORS, _WORDS))
    named = {"type": "string", "examples": ["fantasy", "sci-fi", "brush", "noir", "modern", "none"]}
    theme = {"anyOf": [named, _section(["name", "colors"], name=named, colors=colors)]}
    deck = _section(
        keys.DECK,
        theme=theme,
        shape={"enum": list(keys.TILE_SHAPES), "description": "Makes it a deck of tiles."},
        groups=_by_id(_section(keys.GROUP, own_fields=True)),
        fields=_by_id({"type": "string", "examples": list(keys.FIELD_KINDS)}),
        cards={"anyOf": [{"type": "array", "items": _CARD}, {"type": "string"}]},
        generate={"type": "array", "items": pattern},
        columns=_by_id(_WORDS),
    )
    pair = {"type": "array", "items": _WORDS, "minItems": 2, "maxItems": 2}
    route = _section(keys.ROUTE, between=pair, one_way=_FLAG, length=_COUNT)
    board = _section(
        [*keys.BOARD, *(key for kind in keys.BOARD_KINDS.values() for key in kind)],
        grid=one_or_more,
        terrain=_by_id(_section(keys.TERRAIN, draws=_by_id(_COUNT))),
        links=one_or_more,
        shape={"enum": list(keys.MAP_SHAPES)},
        path=one_or_more,
        layout={"enum": list(keys.PATH_LAYOUTS)},
        places=_by_id({**_section(keys.PLACE, at=pair), "type": ["object", "null"]}),
        routes={
            "type": "array",
            "items": {"anyOf": [pair, route]},
        },
        track=_RANGE,
        piles=one_or_more,
    )
    entries = {"type": ["array", "integer", "string"]}
    area = _section(keys.AREA, spaces={"type": ["integer", "string"], "minimum": 1}, track=entries)
    of_aids: dict[str, Any] = {"rows": entries, "columns": entries, "faces": entries}
    of_aids |= {"areas": _by_id({"anyOf": [_WORDS, {"type": "null"}, area]}), "stickers": _FLAG}

    def aids(sections: dict[str, tuple[str, ...]]) -> dict[str, Any]:
        return {name: _by_id(_section(own, **of_aids)) for name, own in sections.items()}

    token_back = {"anyOf": [{"const": "none"}, _section(keys.TOKEN_BACK)]}
    board_change = _section(
        keys.BOARD_CHANGE,
        cells=_by_id(_WORDS),
        terrain=_by_id(_section(keys.TERRAIN_CHANGE)),
        places=_by_id(_section(keys.PLACE_CHANGE)),
        routes=_by_id({"anyOf": [{"const": "none"}, route]}),
    )
    variant = _section(
        keys.VARIANT,
        **aids(keys.AID_CHANGES),
        counts_as={"type": "integer"},
        in_base_kit=_FLAG,
        values=values,
        decks=_by_id(deck_change),
        tokens=_by_id(_section(keys.TOKEN_CHANGE, back=token_back)),
        boards=_by_id(board_change),
    )
    checks = [
        _section(()) | {"properties": {"rule": {"const": rule}, **{name: {} for name in names}}}
        for rule, (_, names) in RULES.items()
    ]
    step = _section(keys.STEP, move=_FREE, state=_FREE)
    root = _section(
        keys.GAME,
        **aids(keys.AIDS),
        format={"const": keys.FORMAT},
        theme=theme,
        line_breaks={"enum": list(keys.LINE_BREAKS)},
        about=_section(keys.ABOUT, age={"type": ["integer", "string"]}, minutes=_RANGE),
        values=values,
        terms=_by_id(_WORDS),
        labels=_by_id(_WORDS),
        seats=_by_id(_section(keys.SEAT)),
        supplies=_by_id(_section(keys.SUPPLY)),
        decks=_by_id({**deck, "anyOf": [{"required": ["cards"]}, {"required": ["generate"]}]}),
        tokens=_by_id(_section(keys.TOKEN, shape={"enum": list(keys.SHAPES)}, back=token_back)),
        boards=_by_id(board),
        variants=_by_id(variant),
        examples=_by_id(_section(keys.EXAMPLE, start=_FREE, steps=_by_id(step))),
        checks=_by_id({"anyOf": checks, "required": ["rule"]}),
        errata=_by_id({**_section(keys.ERRATUM), "required": list(keys.ERRATUM)}),
    )
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A pnp game",
        **root,
        "required": ["format"],
        "definitions": {
            "count": _by_players(figure),
            "card": _section(keys.CARD, own_fields=True, pnp={"not": {}}),
            "back": {"anyOf": [{"const": "none"}, _section(keys.BACK, own_fields=True)]},
        },
    }


def schema_text() -> str:
    return json.dumps(game_schema(), indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    bundled.SCHEMA.write_text(schema_text(), encoding="utf-8", newline="\n")
