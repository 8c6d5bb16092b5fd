"""A deck of finished pictures: its size, and what is assumed of each picture."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from pnp.art import Gallery
from pnp.diagnostics import Diagnostic, PnpError, Span, error, note, warning
from pnp.faces import Picture
from pnp.model.game import Card, Deck, Fields, Game, Size, Word
from pnp.model.picture_sizes import cut_for, made_for
from pnp.model.read.picture_folder import some
from pnp.model.sizes import PRESETS
from pnp.source.folder import Folder
from pnp.source.nodes import Map, Scalar, keyed

# Cards that differ by less than this many mm are of one size.
_NEAR = 1


def is_finished(fields: Fields | None) -> bool:
    return fields is not None and "template" in fields and fields["template"].text == "picture"


def overruled(decks: Map, ids: Iterable[str], asked: Mapping[str, str]) -> Map:
    """With the keys that the command line gives, in those decks."""
    entries = dict(decks.entries)
    for id in ids:
        if isinstance(deck := entries[id], Map):
            span = decks.key_spans[id]
            given = keyed({key: Scalar(text, span) for key, text in asked.items()}, span)
            entries[id] = Map(
                {**deck.entries, **given.entries}, {**deck.key_spans, **given.key_spans}, deck.span
            )
    return decks._replace(entries=entries)


def overruled_game(
    root: Map, game: Game, asked: Mapping[str, str], report: list[Diagnostic]
) -> Map:
    """Only decks of pictures change. `game` is the root as it reads by itself."""
    decks = root.entries.get("decks")
    ids = [
        d.id for d in game.decks.values() if any(is_finished(c.fields) for c in d.cards.values())
    ]
    if not (ids and isinstance(decks, Map)):
        report.append(warning("unused-option_size", Span(root.span.file)))
        return root
    return root._replace(entries={**root.entries, "decks": overruled(decks, ids, asked)})


def finished(deck: Deck, folder: Folder, report: list[Diagnostic], *, has_size: bool) -> Deck:
    """Without `has_size`, a deck whose fronts are all pictures takes its size from them."""
    deck = deck._replace(cards={id: _with_back(deck, card) for id, card in deck.cards.items()})
    gallery = Gallery(folder)
    pictures: dict[str, Picture] = {}
    fronts = []
    for card in deck.cards.values():
        for side in filter(is_finished, (card.fields, card.back)):
            if not (art := (side or {}).get("art")):
                report.append(error("missing-key_picture", card.span, card=card.id))
                continue
            # Drawing the card reports a picture that cannot be read.
            with suppress(PnpError):
                pictures[art.text] = gallery.picture(*art)
                fronts += [pictures[art.text]] if side is card.fields else []
    if fronts and not has_size and all(is_finished(card.fields) for card in deck.cards.values()):
        deck = deck._replace(size=_size(deck, fronts, report))
    report += _assumptions(deck, pictures)
    return deck


def _with_back(deck: Deck, card: Card) -> Card:
    """A back that is only a picture file is as finished as its front."""
    back = card.back or {}
    is_bare = back.keys() == {"name", "art"} and back["name"] == deck.name
    if not (is_finished(card.fields) and is_bare and "." in back["art"].text):
        return card
    return card._replace(back={**back, "template": Word("picture", back["art"].span)})


def _size(deck: Deck, fronts: list[Picture], report: list[Diagnostic]) -> Size:
    """That of most of the pictures, which are then counted again for portrait or landscape."""
    guesses = [made_for(picture, deck.picture_bleed) for picture in fronts]
    votes = Counter(Size(*sorted(guess.size)) for guess in guesses)

    def is_near(one: Size, other: Size) -> bool:
        return all(abs(a - b) < _NEAR for a, b in zip(sorted(one), other, strict=True))

    def support(size: Size) -> tuple[int, bool, int]:
        near = sum(count for other, count in votes.items() if is_near(other, size))
        return near, size in PRESETS.values(), votes[size]

    upright = max(votes, key=support)
    alike = [guess for guess in guesses if is_near(guess.size, upright)]
    is_wide = 2 * sum(guess.size.width > guess.size.height for guess in alike) > len(alike)
    size = Size(*upright[::-1]) if is_wide else upright
    preset = next((name for name in PRESETS if PRESETS[name] == upright), None)
    basis = Counter(guess.basis for guess in alike).most_common(1)[0][0]
    report.append(note("picture-size", deck.span, size=_text(size), preset=preset, basis=basis))
    return size


def _text(size: Size) -> str:
    return f"{size.width:g} x {size.height:g}"


def _assumptions(deck: Deck, pictures: dict[str, Picture]) -> Iterator[Diagnostic]:
    cuts = {path: cut_for(art, deck.size, deck.picture_bleed) for path, art in pictures.items()}
    by_bleed = defaultdict(list)
    for path, cut in cuts.items():
        by_bleed[round(cut.bleed, 1)].append(path)
    for bleed, paths in by_bleed.items() if deck.picture_bleed is None else ():
        id = "picture-bleed_deck" if bleed else "picture-no-bleed"
        yield note(id, deck.span, bleed=bleed, path=paths[0], more=len(paths) - 1)
    if turned := [path for path, cut in cuts.items() if cut.is_turned]:
        yield note("picture-turned", deck.span, None, **some(turned))
    if odd := [path for path, cut in cuts.items() if not cut.fills]:
        yield warning("picture-shape", deck.span, None, size=_text(deck.size), **some(odd))


def note_finished_art(art: Word, folder: Folder, report: list[Diagnostic]) -> None:
    """For a sheet with names, whose first picture may be a whole card."""
    with suppress(PnpError):
        guess = made_for(Gallery(folder).picture(*art))
        if guess.basis in ("pixels", "shape") and guess.size.width < guess.size.height:
            report.append(note("finished-picture", art.span, path=art.text))
