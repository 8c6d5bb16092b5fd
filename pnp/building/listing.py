"""The resolved game as plain data."""

from typing import Any

from pnp.building.orders import Order
from pnp.diagnostics import Diagnostic, PnpError, has_errors
from pnp.expressions.names import derived
from pnp.findings import merged, of_kit
from pnp.kit import Kit
from pnp.model.game import Game
from pnp.model.keys import AID_KINDS
from pnp.model.read.finding import find_language
from pnp.model.setup import resolve
from pnp.rules import check_rules
from pnp.text.markup import plain


def listing(
    game: Game,
    report: list[Diagnostic],
    *,
    players: int | None = None,
    language: str | None = None,
    variant: str | None = None,
) -> dict[str, Any]:
    """Text is as printed, less its styling. Pieces whose count is 0 are left out."""
    setup = resolve(game, players, variant)
    tag = find_language(game, language) if language else game.language
    kit = Order(game, setup.players, tag, variant=setup.variant_id).kit()
    names = kit.scope
    data = {
        "format": 1,
        "game": game.id,
        "language": kit.language,
        "players": setup.players,
        "variant": variant,
        "decks": {
            id: {"name": plain(deck["name"]), "cards": _cards(kit, id)}
            | ({"shape": shape} if (shape := game.decks[id].shape) else {})
            for id, deck in names["decks"].items()
            if deck["count"]
        },
        "tokens": {
            id: {"name": plain(names["tokens"][id]["name"]), "count": count}
            for id, count in setup.token_counts.items()
            if count
        },
        "boards": {id: _board(kit, id) for id in setup.boards},
    }
    data |= {section: _aids(kit, section) for section in AID_KINDS}
    if any(entry.in_base_kit for entry in game.variants.values()):
        data["variant_pieces"] = _variant_pieces(kit)
    if has_errors(kit.report):
        raise PnpError(*merged(of_kit(kit, kit.report)))
    # The list is still true when a rule fails, and is what a designer needs to mend it.
    broken_rules = [found for found in check_rules(game) if found.severity == "error"]
    report += merged([*broken_rules, *of_kit(kit, kit.report)])
    return data


def overview(game: Game) -> dict[str, Any]:
    return {
        "id": game.id,
        "name": plain(Kit(resolve(game), game.language).scope["game"]["name"]),
        "players": list(game.players or ()),
        "languages": list(game.languages),
        "variants": list(game.variants),
    }


def _cards(kit: Kit, deck: str) -> list[dict[str, Any]]:
    cards = kit.scope["decks"][deck]["cards"]
    return [
        {
            "id": id,
            "name": plain(cards[id].get("name", "")),
            "text": plain(cards[id].get("text", "")),
            "count": count,
        }
        for id, count in kit.setup.card_counts[deck].items()
        if count
    ]


def _aids(kit: Kit, section: str) -> dict[str, Any]:
    return {
        aid.id: {"name": plain(kit.scope[section][aid.id]["name"]), "count": count}
        for key, aid in kit.setup.aids.items()
        if aid.section == section and (count := kit.setup.aid_counts[key])
    }


def _board(kit: Kit, id: str) -> dict[str, Any]:
    board = kit.setup.boards[id]
    found: dict[str, Any] = {"grid": list(map(list, board.grid))}
    if board.shape == "hex":
        found["shape"] = board.shape
    if board.kind == "path":
        found = {"grid": [], "path": found["grid"][0], "layout": board.layout}
    if board.places:
        places = derived(kit.scope["boards"][id], "places")
        found["places"] = {key: {"name": plain(place["name"])} for key, place in places.items()}
        found["routes"] = [
            {"between": list(route.ends), "length": route.steps, "one_way": route.one_way}
            for route in board.routes
        ]
    return found


def _variant_pieces(kit: Kit) -> list[dict[str, Any]]:
    found: dict[tuple[str, str, tuple[str, ...]], dict[str, Any]] = {}
    for piece in kit.pieces:
        if piece.variants:
            new = {"kind": piece.kind, "id": piece.id, "name": piece.name, "count": 0}
            entry = found.setdefault((piece.kind, piece.id, piece.variants), new)
            entry.update(count=entry["count"] + piece.count, variants=list(piece.variants))
    return list(found.values())
