"""A few of the game's own cards in each theme, and writing down the one that is chosen."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pnp.diagnostics import Diagnostic, PnpError, Span, UsageError, error
from pnp.findings import reporting
from pnp.kit.pieces import Piece
from pnp.model.game import Theme
from pnp.model.read.load import GAME_FILES
from pnp.model.themes import NONE, find_theme, theme_names
from pnp.source.edited_folder import EditedFolder
from pnp.source.folder import Folder
from pnp.source.nodes import Map, below
from pnp.source.yaml_list_editing import ListFile, plain
from pnp.web.editing.decks import parsed, with_text
from pnp.web.editing.saving import History, versions
from pnp.web.preview.choice import Choice
from pnp.web.preview.data import Describe, Json, diagnostics_data
from pnp.web.preview.live import Preview

_SAMPLES = 3


def game_file(path: Path, folder: Folder) -> str:
    """Empty for a lone spreadsheet or a folder of pictures."""
    if path.is_dir():
        return next(filter(folder.exists, GAME_FILES), "")
    return path.name if path.suffix.lower() in (".yaml", ".yml") else ""


def samples(preview: Preview, choice: Choice, describe: Describe) -> Json:
    folder = Folder(preview.folder)
    name = game_file(preview.path, folder)
    seen = versions(folder, [name] if name else [])
    try:
        game = preview.load(choice, theme=None)
    except PnpError:
        # The page shows the game's mistakes anyway.
        return {"themes": []}
    themes, colors = [], game.theme.colors if game.theme else ()
    choice = replace(choice, options=replace(choice.options, theme=None))
    for theme in (NONE, *theme_names(folder)):
        report: list[Diagnostic] = []
        cards = []
        with suppress(PnpError), reporting(report):
            order = choice.order(replace(game, theme=Theme(theme, colors)))
            pieces = _few(order.kit().pieces)
            maker = preview.tools.layouts(order.game, choice.options.ink).maker
            faces = maker.faces([piece.front for piece in pieces], report)
            drawn = (piece for piece in pieces if piece.front in faces)
            cards = [{"name": each.name, "picture": describe(faces[each.front])} for each in drawn]
        errors = [found for found in report if found.severity == "error"][:1]
        mistakes = diagnostics_data(errors, choice.messages)
        themes.append({"key": theme, "cards": cards, "mistakes": mistakes})
    return {"themes": themes, "theme": game.theme.name if game.theme else NONE, "seen": seen}


def _few(pieces: Sequence[Piece]) -> list[Piece]:
    """Cards from the start, middle and end of the kit, or else whatever it has."""
    cards = [piece for piece in pieces if piece.kind == "card"] or pieces
    distinct = list({piece.front: piece for piece in cards}.values())
    return distinct[:: max(1, len(distinct) // _SAMPLES)][:_SAMPLES]


def change(preview: Preview, history: History, asked: Json) -> Json:
    seen: dict[str, str] = {}

    def write(folder: EditedFolder) -> None:
        _write(preview.path, folder, asked)
        seen.update(versions(folder, asked["seen"]))

    return {"step": history.save(preview.folder, asked.get("seen"), write), "seen": seen}


def _write(path: Path, folder: EditedFolder, asked: Json) -> None:
    """A theme's `colors` stay. Raises unless the file then reads as before, but for this."""
    if (name := game_file(path, folder)) not in asked["seen"]:
        raise UsageError(error("bad-request"))
    if isinstance(theme := find_theme(str(asked.get("name")), folder, None), Diagnostic):
        raise UsageError(theme)
    chosen, shown = theme, folder.display(name)
    meant: Any = plain(parsed(folder.read(name), shown))
    if not isinstance(meant, dict):
        raise UsageError(error("bad-request"))
    owner, key = (meant["theme"], "name") if type(meant.get("theme")) is dict else (meant, "theme")
    if owner.get(key, NONE) == chosen:
        return
    owner[key] = chosen

    def edited(text: str) -> str:
        file = ListFile(text if text.endswith("\n") else text + "\n")
        if isinstance(node := below(file.root, "theme") if key == "name" else file.root, Map):
            file.put(node, key, chosen)
        return file.edited() if text.endswith("\n") else file.edited().removesuffix("\n")

    data = with_text(folder, name, edited)
    if plain(parsed(data, shown)) != meant:
        raise PnpError(error("cannot-edit_yaml", Span(shown), path=name))
    folder.write(name, data)
