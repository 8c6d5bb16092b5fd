"""Telling a game that prints figures by player count, without building it."""

from collections import Counter

from pnp.model.game import Game
from pnp.model.placeholders import placeholders
from pnp.model.setup import all_setups


def lists_by_count(game: Game) -> bool:
    """Whether it asks for figures by player count, or its booklet quotes one that may differ."""
    texts = [
        *game.texts.values(),
        *(t for own in game.locales.values() for t in own.texts.values()),
    ]
    in_booklets = [found for own in game.rulebooks.values() for found in placeholders(own.markdown)]
    everywhere = [*in_booklets, *(found for text in texts for found in placeholders(text.source))]
    if any(found.insert in ("each", "players") for found in everywhere):
        return True
    # By how a path to it ends, each figure in the base game and in each variant.
    figures: dict[tuple[str | None, str], set[float]] = {}
    for setup in all_setups(game):
        counts = [*setup.token_counts.items(), *setup.aid_counts.items()]
        counts += [(id, setup.figure(supply.count)) for id, supply in game.supplies.items()]
        for id, cards in setup.card_counts.items():
            groups = Counter[str]()
            for card in setup.decks[id].cards.values():
                groups[f"{id}.groups.{card.group}"] += cards[card.id]
            counts += [(id, sum(cards.values())), *cards.items(), *groups.items()]
        named = {f"{id}.count": count for id, count in counts} | dict(setup.values)
        for board in setup.boards.values():
            named |= {f"{board.id}.routes.{route.id}": route.steps for route in board.routes}
            for terrain in board.terrain.values():
                named |= {
                    f"{terrain.id}.draws.{k}": setup.figure(n) for k, n in terrain.draws.items()
                }
        for name, figure in named.items():
            figures.setdefault((setup.variant_id, _as_path(name)), set()).add(figure)
    varying = tuple(name for (_, name), found in figures.items() if len(found) > 1)
    paths = (_as_path(found.name) for found in in_booklets if not found.insert)
    return any(".routes." in name for name in varying) or any(
        path.endswith(varying) and not path.endswith(".players") for path in paths
    )


def _as_path(name: str) -> str:
    return "." + name.replace("/", ".").replace("$", "").casefold()
