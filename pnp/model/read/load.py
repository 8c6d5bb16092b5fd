"""From a game's folder, or a lone spreadsheet, to a Game."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from pnp.diagnostics import Diagnostic, PnpError, Span, error, has_errors, warning
from pnp.languages import judge_language, normalize_tag
from pnp.messages import message
from pnp.model import keys
from pnp.model.game import Aid, Deck, Game, Token, Word
from pnp.model.ids import is_id, slug
from pnp.model.read import sections
from pnp.model.read.advice import no_game_hint, strays, undeclared_language
from pnp.model.read.boards import read_board
from pnp.model.read.decks import DeckReader
from pnp.model.read.figures import Figures, is_count_figure
from pnp.model.read.locales import (
    labels_for,
    read_fallbacks,
    read_labels,
    read_locales,
    read_rulebooks,
)
from pnp.model.read.reader import Reader
from pnp.model.read.variants import PLAYER_COUNTS, ChangeReader, read_seating
from pnp.model.tables import range_text
from pnp.source.folder import Folder
from pnp.source.limits import MAX_VARIANTS, too_large
from pnp.source.nodes import Map, Node, Scalar, keyed
from pnp.source.yaml_reader import read_game_file

GAME_FILES = ("game.yaml", "game.yml")
# Deck keys that the command line overrules.
_Asked = Mapping[str, str] | None


def load_game(path: Path, **options: str | None) -> Game:
    game = read_game(path, **options)
    if has_errors(game.remarks):
        raise PnpError(*game.remarks)
    return game


def read_game(path: Path, **options: str | None) -> Game:
    """As much of the game as can be read; its `remarks` may hold errors.

    The options are a lone spreadsheet's `sheet`, `encoding` and `language`, and the `size` and
    `picture_bleed` of finished pictures.
    """
    report: list[Diagnostic] = []
    asked = {key: text for key in ("size", "picture_bleed") if (text := options.pop(key, None))}
    try:
        if path.is_dir() and (game := _read_pictures(path, report, options, asked)):
            return game
        if path.is_dir() or path.suffix.lower() in (".yaml", ".yml"):
            if any(options.values()):
                report.append(warning("unused-option_sheet", Span(str(path))))
            return _read_folder(path, report, asked=asked)
        if path.suffix.lower() not in (".csv", ".xlsx"):
            from pnp.model.read.rule_documents import is_rule_document

            if is_rule_document(path, options.get("encoding"), options.get("language")):
                raise PnpError(error("no-game_document", Span(str(path)), path=path))
        return _read_spreadsheet(path, report, options, asked)
    except PnpError as problem:
        raise PnpError(*dict.fromkeys([*report, *problem.diagnostics])) from None


def read_edited(path: Path, folder: Folder) -> Game:
    """The game as it will be once that folder's edits are saved."""
    return _read_folder(path, [], folder)


def _read_folder(
    path: Path, report: list[Diagnostic], folder: Folder | None = None, asked: _Asked = None
) -> Game:
    folder = folder or Folder(path if path.is_dir() else path.parent)
    name = next(filter(folder.exists, GAME_FILES), None) if path.is_dir() else path.name
    if name is None:
        raise PnpError(error("no-game_in-folder", Span(str(path)), no_game_hint(folder)))
    root, slips = read_game_file(folder.read(name), folder.display(name))
    report += slips
    if not isinstance(root, Map):
        raise PnpError(error("wrong-type_game", root.span))
    reader = Reader(report)
    if "format" not in root.entries:
        reader.warning("missing-format_game", root.span, format=keys.FORMAT)
    reader.check_format(root)
    if asked:
        from pnp.model.read.picture_decks import overruled_game

        root = overruled_game(root, _read_root(Reader([]), folder, root, ""), asked, report)
    game = _read_root(reader, folder, root, folder.root.resolve().name)
    report += [*strays(folder), *undeclared_language(root, game)]
    locales = read_locales(reader, game)
    rulebooks = read_rulebooks(reader, folder, [game.language, *locales])
    game = replace(game, locales=locales, rulebooks=rulebooks)
    labels = {
        tag: game.labels.get(tag) or labels_for(tag, locales[tag].texts if tag in locales else {})
        for tag in game.languages
    }
    fallbacks = read_fallbacks(reader, game)
    return replace(game, labels=labels, fallbacks=fallbacks, remarks=tuple(dict.fromkeys(report)))


def _read_pictures(
    path: Path, report: list[Diagnostic], options: dict[str, Any], asked: _Asked
) -> Game | None:
    folder = Folder(path)
    if any(map(folder.exists, GAME_FILES)):
        return None
    from pnp.model.read.picture_folder import heading, picture_decks

    title = path.resolve().name
    if (decks := picture_decks(folder, title, report)) is None:
        return None
    if options.get("sheet") or options.get("encoding"):
        report.append(warning("unused-option_sheet", decks.span))
    names = [Path(name).stem for name in folder.entries(".")]
    judged = judge_language(" ".join([title, *names]))
    # Only the guide has words, and it comes in English and Chinese.
    language = options.get("language") or (judged if judged.startswith("zh") else "en")
    root = {"name": heading(title, decks.span), "language": Scalar(language, decks.span)}
    game = _read_alone(folder, root, decks, title, report, asked)
    return replace(game, is_picture_folder=True)


def _read_spreadsheet(
    path: Path, report: list[Diagnostic], options: dict[str, Any], asked: _Asked
) -> Game:
    from pnp.model.read.spreadsheet import read_cards

    folder = Folder(path.parent)
    span = Span(folder.display(path.name))
    table = read_cards(folder, path.name, span, report, **options)
    name = Scalar(path.stem, span)
    # Declaring every column keeps a header such as "Colors" from being taken for a slip.
    columns = {key for card in table.cards.items if isinstance(card, Map) for key in card.entries}
    kinds: dict[str, Node] = {
        key: Scalar("hidden" if key in table.hidden else "text", span)
        for key in sorted(columns.difference(keys.CARD))
    }
    deck: dict[str, Node] = {"name": name, "cards": table.cards, "fields": keyed(kinds, span)}
    if table.is_pictures:
        deck |= {"template": Scalar("picture", span), "back": Scalar("none", span)}
    root = {
        "name": name,
        "language": Scalar(table.language, span),
        "players": Scalar(range_text(table.players) if table.players else "", span),
    }
    decks = keyed({slug(path.stem) or "cards": keyed(deck, span)}, span)
    return _read_alone(folder, root, decks, path.stem, report, asked)


def _read_alone(
    folder: Folder,
    root: Mapping[str, Node],
    decks: Map,
    title: str,
    report: list[Diagnostic],
    asked: _Asked,
) -> Game:
    """A game that has no game.yaml."""
    if asked:
        from pnp.model.read.picture_decks import overruled

        decks = overruled(decks, decks.entries, asked)
    whole = keyed({**root, "decks": decks}, decks.span)
    game = _read_root(Reader(report), folder, whole, slug(title) or "cards", is_alone=True)
    return replace(game, remarks=tuple(dict.fromkeys(report)))


def _read_language(reader: Reader, root: Map) -> str:
    word = reader.word(root, "language")
    tag = normalize_tag(word.text) if word else None
    if word and not tag:
        reader.error("bad-language_tag", word.span, text=word.text)
    return tag or "en"


def _read_root(
    reader: Reader, folder: Folder, root: Map, default_name: str, *, is_alone: bool = False
) -> Game:
    reader.map(root, message("noun_whole-game"), root.span, keys.GAME)
    word = reader.word(root, "id")
    id = default_name if is_id(default_name) else slug(default_name) or "game"
    game = Game(
        id=word.text if word and reader.valid_id(*word) else id,
        name=reader.name(root, (), default_name, root.span),
        language=_read_language(reader, root),
        about=sections.read_about(reader, root),
        terms=sections.read_terms(reader, root),
        seats=sections.read_seats(reader, root),
        players=(players := reader.span_of_numbers(root, "players", PLAYER_COUNTS)),
        folder=folder,
        span=root.span,
        texts=reader.texts,
        is_spreadsheet=is_alone,
    )
    if players is None and reader.word(root, "players"):
        # Every print table hangs on it, so going on would bury this error under others.
        raise PnpError()
    variant_nodes = list(reader.maps_by_id(root, "variants", keys.VARIANT))
    if len(variant_nodes) > MAX_VARIANTS:
        span, hint = root.key_spans["variants"], message("hint_split-game")
        raise too_large(message("noun_whole-game"), MAX_VARIANTS, "variants", span, hint)
    seatings = [read_seating(reader, players, *entry) for entry in variant_nodes]
    own_columns = [n for v in seatings if not v.counts_as for n in v.players or ()]
    figures = Figures(reader, sorted({*(players or ()), *own_columns}))
    values = {}
    for key, node, span in reader.by_id(root, "values"):
        if key == "players":
            reader.error("reserved-key_players", span)
        else:
            values[key] = figures.table(node, key, is_count=False)
    figures.value_names = [*values, "players"] if players else list(values)

    deck_nodes = list(reader.maps_by_id(root, "decks", keys.DECK))
    deck_ids = [id for id, _, _ in deck_nodes]
    decks, card_fields = {}, {}
    for id, deck_node, span in deck_nodes:
        deck = DeckReader(figures, game, id, deck_node, span)
        decks[id], card_fields[id] = deck.read(deck_ids), deck.fields
    if any("theme" in node.entries for node in (root, *(node for _, node, _ in deck_nodes))):
        from pnp.model.read.themes import read_theme

        game = replace(game, theme=read_theme(reader, folder, root))
        for id, deck_node, _ in deck_nodes:
            decks[id] = decks[id]._replace(theme=read_theme(reader, folder, deck_node))
    tokens = sections.read_tokens(figures, root)
    read = (read_board(figures, decks, *entry) for entry in reader.maps_by_id(root, "boards"))
    boards = {board.id: board for board in read if board}
    supplies = sections.read_supplies(figures, root)
    game = replace(game, values=values, decks=decks, tokens=tokens, boards=boards)
    if root.entries.keys() & keys.AID_KINDS:
        from pnp.model.read.aids import read_aids

        game = replace(game, aids=read_aids(figures, game, root))
    changes = ChangeReader(figures, game, card_fields)
    variants = {
        seating.id: changes.read(seating, node)
        for seating, (_, node, _) in zip(seatings, variant_nodes, strict=True)
    }
    for id, card, span in reader.references:
        if decks[id].cards:
            reader.known(Word(card, span), "unknown-card_referred", decks[id].cards, deck=id)
    game = replace(
        game,
        supplies=supplies,
        variants=variants,
        checks={key: node for key, node, _ in reader.maps_by_id(root, "checks")},
        errata=sections.read_errata(reader, root),
        examples=sections.read_examples(reader, root, players, variants),
        referee=reader.word(root, "referee"),
        origin=origin.text if (origin := reader.word(root, "origin")) else None,
        line_breaks=reader.choice(root, "line_breaks", "unknown-line-breaks", keys.LINE_BREAKS),
        labels={game.language: labels_for(game.language, read_labels(reader, root))},
    )
    _check_whole_game(reader, game, figures.counted_values)
    return game


def _check_whole_game(reader: Reader, game: Game, counted_values: Mapping[str, Span]) -> None:
    for values in (game.values, *(variant.values for variant in game.variants.values())):
        for name, used_at in counted_values.items():
            for row in values[name].rows if name in values else ():
                if not isinstance(row.figure, str) and not is_count_figure(row.figure):
                    facts = {"name": name, "figure": str(row.figure), "place": str(used_at)}
                    raise PnpError(error("bad-count_value", row.span, None, **facts))
    if not (game.decks or game.tokens or game.boards or game.aids or has_errors(reader.report)):
        reader.error("empty-game", game.span)
    seatings = [game.players, *(variant.players for variant in game.variants.values())]
    most = max((counts[-1] for counts in seatings if counts), default=0)
    pieces: list[Deck | Token | Aid] = [*game.decks.values(), *game.tokens.values()]
    # Without seats, every player's mat, pad or die is the same.
    pieces += game.aids.values() if game.seats or not most else ()
    seating = {"seats": len(game.seats), "most": most, "more": most - len(game.seats)}
    for piece in pieces:
        if piece.per_seat and not 0 < most <= len(game.seats):
            reader.error("too-few-seats", piece.span, None, id=piece.id, **seating)
