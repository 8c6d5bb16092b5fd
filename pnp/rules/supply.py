"""Declared checks that the box holds enough: for the deal, for each player, for the target."""

from collections.abc import Iterator

from pnp.diagnostics import counted, error
from pnp.model.game import Word
from pnp.model.read.reader import parse_number
from pnp.model.setup import Setup, plain
from pnp.rules.declared import Arguments, Check, UnusableCheckError
from pnp.rules.findings import Finding
from pnp.rules.totals import figure_places


def deal(arguments: Arguments) -> Check:
    deck = arguments.choice("deck", "deck", arguments.game.decks)
    each, table = arguments.count("each", 0), arguments.count("table", 0)

    def check(setup: Setup) -> Iterator[Finding]:
        needed = setup.figure(each) * (setup.players or 1) + setup.figure(table)
        held = sum(setup.card_counts[deck].values())
        if held < needed:
            span = arguments.span("each")
            message = (
                f"The opening deal takes {counted(needed, 'card')}, but deck '{deck}' has {held}."
            )
            hint = (
                f"Add {needed - held} to the deck, or deal fewer than {setup.figure(each)} each "
                f"({figure_places(setup, each, span)}) and {setup.figure(table)} to the table "
                f"({figure_places(setup, table, span)})."
            )
            yield arguments.finding(error("deal-too-large", message, span, hint), needed, held)

    return check


def each_player(arguments: Arguments) -> Check:
    game = arguments.game
    cards = {
        f"{deck.id}/{card.id}": (deck.id, card.id)
        for deck in game.decks.values()
        for card in deck.cards.values()
    }
    piece = arguments.choice("piece", "piece", [*game.tokens, *game.decks, *cards])
    each = arguments.count("each", 1)

    def check(setup: Setup) -> Iterator[Finding]:
        if piece in game.tokens:
            held, tables = setup.token_counts[piece], [setup.tokens[piece].count]
        else:
            deck = setup.decks[cards[piece][0] if piece in cards else piece]
            ids = [cards[piece][1]] if piece in cards else list(deck.cards)
            held = sum(setup.card_counts[deck.id][id] for id in ids)
            tables = [count for id in ids[:3] if (count := deck.cards[id].count)]
        needed = setup.figure(each) * (setup.players or 1)
        if held < needed:
            span = arguments.span("each")
            message = f"The players need {needed} of '{piece}' between them, but there are {held}."
            places = ", ".join(figure_places(setup, table, span) for table in tables)
            hint = f'Raise its count ({places or "its total"}); "{{players}}" gives one each.'
            yield arguments.finding(error("too-few-pieces", message, span, hint), needed, held)

    return check


def score(arguments: Arguments) -> Check:
    game, reader = arguments.game, arguments.reader
    target, sources = arguments.count("target"), reader.section(arguments.node, "from")
    if not sources.entries:
        arguments.word("from")
    fields = {}
    for id, span in sources.key_spans.items():
        field = reader.word(sources, id) or Word("", span)
        if not reader.known(Word(id, span), "deck", game.decks):
            raise UnusableCheckError
        cards = game.decks[id].cards.values()
        numeric = [key for card in cards for key, value in card.fields.items() if _points(value)]
        if not reader.known(field, f"field with numbers in deck '{id}' called", numeric):
            raise UnusableCheckError
        fields[id] = field.text

    def check(setup: Setup) -> Iterator[Finding]:
        most = sum(
            _points(card.fields.get(field)) * setup.card_counts[id][card.id]
            for id, field in fields.items()
            for card in setup.decks[id].cards.values()
        )
        if most < (needed := setup.figure(target)):
            span = arguments.span("target")
            message = f"The target is {needed}, but all the cards together score {most:g}."
            hint = f"Lower the target ({figure_places(setup, target, span)}), or add scoring cards."
            diagnostic = error("target-out-of-reach", message, span, hint)
            yield arguments.finding(diagnostic, needed, f"{most:g}")

    return check


def _points(value: object) -> float:
    return max(parse_number(str(plain(value))) or 0, 0)
