"""Which themes there are, and which one a game is printed in."""

from dataclasses import replace

from pnp.bundled import TEMPLATES
from pnp.diagnostics import Diagnostic, Span, UsageError, closest, error
from pnp.messages import message
from pnp.model.game import Game, Theme
from pnp.source.folder import Folder

NONE = "none"
# Every theme's `let` has these, and a game may set them.
COLORS = ("main", "accent", "paper", "text")


def theme_names(folder: Folder | None) -> list[str]:
    """The bundled themes, then those in the game's own templates/themes/."""
    names = [path.parent.name for path in sorted(TEMPLATES.glob("themes/*/theme.yaml"))]
    for path in sorted(folder.entries("templates/themes")) if folder else ():
        if folder and folder.exists(f"{path}/theme.yaml"):
            names.append(path.rpartition("/")[2])
    return list(dict.fromkeys(names))


def find_theme(text: str, folder: Folder, span: Span | None) -> str | Diagnostic:
    """A theme's name in its own spelling, or what is wrong with it."""
    names = [*theme_names(folder), NONE]
    if found := [name for name in names if name.lower() == text.strip().lower()]:
        return text if text in found else found[0]
    meant = closest(text, names)
    hint = message("suggest_closest", name=meant) if meant else None
    return error("unknown-theme", span, hint, name=text, names=names)


def with_theme(game: Game, asked: str | None) -> Game:
    """The game as `--theme` has it. Its colours stay if it has that theme already."""
    if asked is None:
        return game
    name = find_theme(str(asked), game.folder, None)
    if isinstance(name, Diagnostic):
        raise UsageError(name)
    return game if game.theme and game.theme.name == name else replace(game, theme=Theme(name))
