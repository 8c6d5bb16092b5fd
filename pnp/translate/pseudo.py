"""A made-up language, 40% longer than the source, that shows which templates lack room."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pnp.languages import normalize_tag, subtags
from pnp.model.game import Game, Key, Locale, Text
from pnp.model.labels import bundled_labels
from pnp.model.placeholders import has_words
from pnp.translate.entries import reworded

GROWTH = 0.4

_ACCENTED = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")
# A word with what precedes it; a Han character is a word.
_WORD = re.compile(r"([\W\d_]*+)([\u3400-\u9fff]|[^\W\d_\u3400-\u9fff]+)")


def pseudo_tag(game: Game) -> str:
    language, script, _ = subtags(game.language)
    return "-".join(filter(None, (language, script, "XA")))


def is_pseudo(game: Game, text: str) -> bool:
    return text.lower() == "pseudo" or normalize_tag(text) == pseudo_tag(game)


def admit_pseudo(game: Game, languages: Sequence[str]) -> tuple[Game, list[str]]:
    """The game with the pseudo-language if that is asked for, and `pseudo` spelt as its tag."""
    tag = pseudo_tag(game)
    parts = [[tag if is_pseudo(game, p) else p for p in text.split("+")] for text in languages]
    is_asked = any(tag in each for each in parts)
    return with_pseudo(game) if is_asked else game, ["+".join(each) for each in parts]


def with_pseudo(game: Game) -> Game:
    tag = pseudo_tag(game)

    def translated(texts: Mapping[Key, Text]) -> dict[Key, Text]:
        return {key: text._replace(source=lengthened(text.source)) for key, text in texts.items()}

    locales = {**game.locales, tag: Locale(tag, translated(game.texts), game.span.file)}
    labels = translated({**bundled_labels()["en"], **game.labels[game.language]})
    rulebooks = dict(game.rulebooks)
    if rules := rulebooks.get(game.language):
        lines = map(lengthened, re.split(r"(<!--.*?-->|\n)", rules.markdown, flags=re.DOTALL))
        rulebooks[tag] = rules._replace(markdown="".join(lines))
    return replace(game, locales=locales, labels={**game.labels, tag: labels}, rulebooks=rulebooks)


def lengthened(text: str) -> str:
    """Each word repeats its own first letters, so that it grows as much in width as in length."""
    if not has_words(text):
        return text
    owed = 0.5

    def longer(match: re.Match[str]) -> str:
        nonlocal owed
        before, word = match.groups()
        owed += GROWTH * (len(word) + bool(before.strip("*")))
        extra, owed = divmod(owed, 1)
        tail = (word if word.isupper() and len(word) > 1 else word.lower()) * 2
        return before + (word + tail[: int(extra)]).translate(_ACCENTED)

    return reworded(text, lambda words: _WORD.sub(longer, words))
