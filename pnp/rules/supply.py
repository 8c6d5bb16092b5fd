"""Declared checks that the box holds enough: for the deal, for each player, in all."""

from pnp.diagnostics import error, warning
from pnp.expressions.paths import meant
from pnp.messages import message
from pnp.model.game import Word
from pnp.model.setup import Setup, plain
from pnp.model.tables import Table, parse_number
from pnp.rules.findings import Check, listed
from pnp.rules.totals import figure_places


def deal(check: Check) -> None:
    deck = check.choice("deck", "unknown-deck_named", check.game.decks, "decks")
    each, table = check.count("each", 0), check.count("table", 0)

    for setup in check.setups:
        needed = setup.figure(each) * (setup.players or 1) + setup.figure(table)
        held = sum(setup.card_counts[deck].values())
        if held < needed:
            span = check.span("each")
            diagnostic = error(
                "deal-too-large",
                span,
                deck=deck,
                needed=needed,
                held=held,
                missing=needed - held,
                each=setup.figure(each),
                each_places=figure_places(setup, each, span),
                table=setup.figure(table),
                table_places=figure_places(setup, table, span),
            )
            check.fail(setup, diagnostic, needed, held)


def each_player(check: Check) -> None:
    word = check.word("piece")
    path, each = _piece(check, word), check.count("each", 1)

    for setup in check.setups:
        counts = _counts(setup, path)
        held = sum(count for count, _ in counts.values())
        needed = setup.figure(each) * (setup.players or 1)
        if held < needed:
            span = check.span("each")
            tables = [table for _, table in list(counts.values())[:3] if table]
            places = [place for table in tables for place in figure_places(setup, table, span)]
            facts = {"needed": needed, "piece": word.text, "held": held, "places": places}
            check.fail(setup, error("too-few-pieces", span, None, **facts), needed, held)


def total(check: Check) -> None:
    """A claim about the base game, across decks, tokens and the rest."""
    names = (check.reader.scalar(item, "of") for item in check.reader.items(check.node, "of"))
    paths = {name.text: _piece(check, Word(name.text, name.span)) for name in names if name}
    if not paths:
        check.word("of")
    table = check.count("total", gaps=True)

    for setup in check.setups:
        if setup.variant or not table.covers(setup.column):
            continue
        parts = {name: _counts(setup, path) for name, path in paths.items()}
        # A card that is named beside its deck counts once.
        counts = {piece: count for part in parts.values() for piece, (count, _) in part.items()}
        if (found := sum(counts.values())) != (stated := setup.figure(table)):
            figures = listed(
                f"{name} {sum(map(counts.__getitem__, parts[name]))}" for name in parts
            )
            hint = message("hint_correct-total", found=found, parts=figures)
            facts = {"id": check.id, "stated": stated, "found": found}
            span = table.row(setup.column).span
            check.fail(setup, error("total-mismatch_check", span, hint, **facts), stated, found)


def _counts(setup: Setup, path: str) -> dict[str, tuple[int, Table | None]]:
    """How many there are of each piece that a full path covers, and where that is written."""
    section, id, *card = path.split("/")
    if section == "tokens":
        return {path: (setup.token_counts[id], setup.tokens[id].count)}
    if path in setup.aids:
        return {path: (setup.aid_counts[path], setup.aids[path].count)}
    cards, counts = setup.decks[id].cards, setup.card_counts[id]
    return {f"decks/{id}/{name}": (counts[name], cards[name].count) for name in card or cards}


def _piece(check: Check, word: Word) -> str:
    """The full path of the piece or deck that the word names."""
    game = check.game
    short = [(id, f"tokens/{id}") for id in game.tokens]
    short += [(id, f"decks/{id}") for id in game.decks]
    short += [(f"{d.id}/{id}", f"decks/{d.id}/{id}") for d in game.decks.values() for id in d.cards]
    short += [(aid.id, path) for path, aid in game.aids.items()]
    spellings = [*short, *((path, path) for _, path in short)]
    name = meant(word.text, dict(spellings))
    name = name or check.choice(word, "unknown-piece_check", dict(short))
    taken, *others = (path for spelled, path in spellings if spelled == name)
    if others:
        # Where the full path is the ambiguous one, the bare id is not.
        other = others[0].removeprefix("tokens/") if others[0] == name else others[0]
        facts = {"path": word.text, "taken": taken, "other": other}
        check.reader.report.append(warning("ambiguous-name_check", word.span, None, **facts))
    return taken


def score(check: Check) -> None:
    game, reader = check.game, check.reader
    target, sources = check.count("target"), reader.section(check.node, "from")
    if not sources.entries:
        check.word("from")
    fields = {}
    for key, span in sources.key_spans.items():
        field = reader.word(sources, key) or Word("", span)
        id = check.choice(Word(key, span), "unknown-deck_named", game.decks, "decks")
        cards = game.decks[id].cards.values()
        numeric = [name for card in cards for name, value in card.fields.items() if _points(value)]
        fields[id] = check.choice(field, "unknown-field_score", numeric, deck=id)

    for setup in check.setups:
        most = sum(
            _points(card.fields.get(field)) * setup.card_counts[id][card.id]
            for id, field in fields.items()
            for card in setup.decks[id].cards.values()
        )
        if most < (needed := setup.figure(target)):
            span = check.span("target")
            places = figure_places(setup, target, span)
            diagnostic = error(
                "target-out-of-reach", span, target=needed, most=f"{most:g}", places=places
            )
            check.fail(setup, diagnostic, needed, f"{most:g}")


def _points(value: object) -> float:
    return max(parse_number(str(plain(value))) or 0, 0)
