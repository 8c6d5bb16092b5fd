"""Writing down the ids that cards take from their names, so that a rename orphans nothing."""

from pathlib import PurePath

from pnp.diagnostics import Diagnostic, PnpError, note, warning
from pnp.model.game import Deck, Game
from pnp.source.encoding import decode_text
from pnp.source.nodes import Map, Node, Scalar, Seq
from pnp.source.yaml_reader import read_yaml
from pnp.translate.files import changed_file
from pnp.translate.sheet_ids import with_ids
from pnp.translate.yaml_text import Edit, Place, YamlText, as_key


def pinned_files(game: Game, report: list[Diagnostic]) -> dict[str, bytes]:
    decks = [d for d in game.decks.values() if any(c.id_is_derived for c in d.cards.values())]
    if not decks:
        return {}
    path = PurePath(game.span.file).name
    text = decode_text(game.folder.read(path), path, [])
    files: dict[str, bytes] = {}
    for deck in decks:
        node = _deck_node(text, deck)
        cards = node.entries["cards"]
        if isinstance(cards, Scalar):
            is_pinned = with_ids(game, deck, node, files)
        else:
            pinned = _pinned(YamlText(text), deck)
            is_pinned = _ids(pinned, deck) == list(deck.cards)
            text = pinned if is_pinned else text
        first = next(card for card in deck.cards.values() if card.id_is_derived)
        if is_pinned:
            report.append(note("ids-pinned", first.span._replace(excerpt=""), deck=deck.id))
        else:
            report.append(warning("ids-not-pinned", first.span, deck=deck.id))
    return files | changed_file(game.folder, path, text)


def _pinned(file: YamlText, deck: Deck) -> str:
    place = file.root
    for key in ("decks", deck.id, "cards"):
        place = place.children.get(key) if place else None
    items: list[Place] = list(place.children.values()) if place else []
    edits: list[Edit] = []
    for item, card in zip(items, deck.cards.values(), strict=False):
        if not card.id_is_derived or not item.children:
            continue
        if blank := item.children.get("id"):
            edits.append(
                (blank.start, blank.end, " " * (blank.start == blank.end) + as_key(card.id))
            )
            continue
        at = next(iter(item.children.values())).key[0]
        joint = ", " if item.in_brackets else "\n" + " " * file.column(at)
        edits.append((at, at, f"id: {as_key(card.id)}{joint}"))
    return file.edited(edits)


def _deck_node(text: str, deck: Deck) -> Map:
    node: Node = read_yaml(text.encode("utf-8"), "", [])
    for key in ("decks", deck.id):
        assert isinstance(node, Map)
        node = node.entries[key]
    assert isinstance(node, Map)
    return node


def _ids(text: str, deck: Deck) -> list[str]:
    try:
        cards = _deck_node(text, deck).entries["cards"]
    except PnpError:
        return []
    items = cards.items if isinstance(cards, Seq) else ()
    ids = (card.entries.get("id") for card in items if isinstance(card, Map))
    return [id.text.strip() for id in ids if isinstance(id, Scalar)]
