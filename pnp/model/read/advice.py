"""What to tell a designer of a key or a file that pnp would refuse or pass over."""

from collections.abc import Collection, Iterator
from itertools import islice

from pnp.diagnostics import Diagnostic, Span, closest, warning
from pnp.languages import judge_language
from pnp.messages import Message, message
from pnp.model import keys
from pnp.model.game import Game
from pnp.source.folder import Folder
from pnp.source.nodes import Map
from pnp.source.yaml_syntax import facts

_TEXTS_SAMPLED = 500
# Where each folder's files are often put instead.
_MISPLACED = {
    "rules": (".md", ("rule", "rulebook")),
    "locales": (".yaml", ("locale", "translations", "lang")),
}


def other_word(word: str) -> str | None:
    """The key or choice of ours that a designer's word stands for."""
    table = facts(__file__, "other_words")
    return next((key for key in table if word.casefold() in table[key]), None)


def key_hint(key: str, allowed: Collection[str]) -> Message:
    meant = other_word(key) or key
    if meant in allowed:
        return message("suggest_closest", name=meant)
    if allowed == keys.GAME:
        meant = "tagline" if meant == "text" else meant
        if meant in keys.ABOUT:
            return message("hint_key-in-about", key=meant)
        if meant in keys.DECK:
            return message("hint_key-in-deck", key=key)
    if allowed == keys.DECK and meant in keys.CARD and meant not in ("id", "pnp"):
        return message("hint_key-in-defaults", key=meant)
    if match := closest(key, allowed, cutoff=0.7):
        return message("suggest_closest", name=match)
    return message("hint_choose-key", keys=allowed, has_data="data" in allowed)


def no_game_hint(folder: Folder) -> Message:
    for path in folder.list("", ".txt", ".yaml", ".yml"):
        if ".y" in path.lower():
            return message("hint_rename-game", path=path)
    for path in folder.list("", ".csv", ".tsv", ".xlsx", ".ods", ".xls"):
        return message("hint_name-spreadsheet", path=folder.display(path))
    return message("hint_give-folder")


def strays(folder: Folder) -> Iterator[Diagnostic]:
    for home, (suffix, others) in _MISPLACED.items():
        if folder.list(home, suffix):
            continue
        paths = [path for other in others for path in folder.list(other, suffix)]
        paths += filter(folder.exists, [name + suffix for name in (home, *others)])
        for path in paths[:1]:
            yield warning("stray-file", Span(folder.display(path)), home=home, suffix=suffix)


def undeclared_language(root: Map, game: Game) -> Iterator[Diagnostic]:
    if "language" in root.entries:
        return
    texts = islice(game.texts.values(), _TEXTS_SAMPLED)
    judged = judge_language(" ".join(text.source[:500] for text in texts))
    if judged != game.language:
        yield warning("missing-language_game", root.span, language=judged)
