"""The words that a game has made its own, which a line of Chinese does not split."""

import re

from pnp.model.game import Game

_HAN = re.compile("[\u3040-\u9fff\U00020000-\U0003ffff]")
_PLACEHOLDER = re.compile(r"\{[^{}]*\}")
# Their names are titles, not words of the rules.
_HEADINGS = ("examples", "labels")


def own_terms(game: Game) -> dict[str, list[str]] | None:
    """Its terms and everything's name, by language. None unless its lines break by words."""
    if game.line_breaks != "words":
        return None
    texts = {game.language: game.texts} | {tag: each.texts for tag, each in game.locales.items()}
    found = {
        language: {
            words.strip()
            for key, text in own.items()
            if key[:1] == ("terms",) or (key[-1:] == ("name",) and key[0] not in _HEADINGS)
            for words in _PLACEHOLDER.split(text.source)
            if _HAN.search(words)
        }
        for language, own in texts.items()
    }
    return {language: sorted(terms) for language, terms in found.items() if terms}
