"""The words that a game has made its own, which a line of Chinese does not split."""

import re

from pnp.model.game import Game

_PLACEHOLDER = r"\{[^{}]*\}"
# The rules call a 瞄準器標記 a 瞄準器.
_KIND = "(?:標記|标记|指示物|卡牌?|牌)$"
# Their names are titles, not words of the rules.
_HEADINGS = ("examples", "labels")


def own_terms(game: Game) -> dict[str, list[str]] | None:
    """Its terms and everything's name, by language. None unless its lines break by words."""
    if game.line_breaks != "words":
        return None
    texts = {game.language: game.texts} | {tag: each.texts for tag, each in game.locales.items()}
    found = {
        language: {
            term
            for key, text in own.items()
            if key[:1] == ("terms",) or (key[-1:] == ("name",) and key[0] not in _HEADINGS)
            for words in map(str.strip, re.split(_PLACEHOLDER, text.source))
            for term in (words, re.sub(_KIND, "", words))
            if len(term) > 1 and any("\u3040" <= c <= "\u9fff" or c >= "\U00020000" for c in term)
        }
        for language, own in texts.items()
    }
    return {language: sorted(terms) for language, terms in found.items() if terms}
