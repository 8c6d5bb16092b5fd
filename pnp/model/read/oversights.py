"""What a designer meant to be part of the game, but pnp would pass over."""

from collections.abc import Iterator
from itertools import islice

from pnp.diagnostics import Diagnostic, Span, warning
from pnp.languages import judge_language
from pnp.model.game import Game
from pnp.source.folder import Folder
from pnp.source.nodes import Map

_TEXTS_SAMPLED = 500
# Where each folder's files are often put instead.
_MISPLACED = {
    "rules": (".md", ("rule", "rulebook")),
    "locales": (".yaml", ("locale", "translations", "lang")),
}


def no_game_hint(folder: Folder) -> str:
    for path in folder.list("", ".txt", ".yaml", ".yml"):
        if ".y" in path.lower():
            return f"If '{path}' is the game, rename it game.yaml."
    for path in folder.list("", ".csv", ".tsv", ".xlsx"):
        return f"To print a spreadsheet, name the file itself: {folder.display(path)}"
    return "Give the folder that holds game.yaml, or start a game with 'pnp new'."


def strays(folder: Folder) -> Iterator[Diagnostic]:
    for home, (suffix, others) in _MISPLACED.items():
        if folder.list(home, suffix):
            continue
        paths = [path for other in others for path in folder.list(other, suffix)]
        paths += filter(folder.exists, [name + suffix for name in (home, *others)])
        for path in paths[:1]:
            message = "This file is not read, so nothing of it is printed."
            hint = f"Move it into {home}/ and name it after its language, such as en{suffix}."
            yield warning("stray-file", message, Span(folder.display(path)), hint)


def undeclared_language(root: Map, game: Game) -> Iterator[Diagnostic]:
    if "language" in root.entries:
        return
    texts = islice(game.texts.values(), _TEXTS_SAMPLED)
    judged = judge_language(" ".join(text.source[:500] for text in texts))
    if judged != game.language:
        message = f"The text looks like {judged}, but without 'language' it counts as English."
        hint = f"Add 'language: {judged}', for the right characters, labels and guide."
        yield warning("missing-language", message, root.span, hint)
