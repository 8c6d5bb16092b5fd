"""What a designer meant to be part of the game, but pnp would pass over."""

from collections.abc import Iterator
from itertools import islice

from pnp.diagnostics import Diagnostic, Span, warning
from pnp.languages import judge_language
from pnp.messages import Message, message
from pnp.model.game import Game
from pnp.source.folder import Folder
from pnp.source.nodes import Map

_TEXTS_SAMPLED = 500
# Where each folder's files are often put instead.
_MISPLACED = {
    "rules": (".md", ("rule", "rulebook")),
    "locales": (".yaml", ("locale", "translations", "lang")),
}


def no_game_hint(folder: Folder) -> Message:
    for path in folder.list("", ".txt", ".yaml", ".yml"):
        if ".y" in path.lower():
            return message("hint_rename-game", path=path)
    for path in folder.list("", ".csv", ".tsv", ".xlsx"):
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
