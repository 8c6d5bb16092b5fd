"""Finding the game that a user means, and the languages and counts asked of it."""

import os
from pathlib import Path

from pnp import bundled
from pnp.diagnostics import PnpError, UsageError, closest, error, suggest
from pnp.languages import match_language, tag_of_locale
from pnp.messages import message
from pnp.model.game import Game
from pnp.model.sizes import LARGEST_MM, PRESETS, SMALLEST_MM, parse_bleed, parse_size
from pnp.model.themes import with_theme
from pnp.writing import recover

StrPath = str | os.PathLike[str]


def find_game(name: StrPath) -> Path:
    """A folder, a game.yaml or a spreadsheet; or, if no such path exists, a bundled id.

    What a killed run left half done in the game is finished or undone first.
    """
    path = Path(name)
    if os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a name that is too long
        recover(folder_of(path))
        return path
    if str(name) in bundled.game_ids():
        return bundled.GAMES / name
    nearby = os.listdir(path.parent) if os.path.isdir(path.parent) else []  # noqa: PTH112, PTH208
    match = closest(path.name, [*bundled.game_ids(), *nearby])
    hint = message("suggest_closest", name=path.with_name(match) if match in nearby else match)
    games = bundled.game_ids()
    raise PnpError(error("no-game_at", None, hint if match else None, name=str(name), games=games))


def folder_of(game: Path) -> Path:
    return game if game.is_dir() else game.parent


def game_here() -> Path | None:
    from pnp.model.read.load import GAME_FILES

    recover(Path())
    return Path() if any(Path(name).is_file() for name in GAME_FILES) else None


def default_games(*, every: bool = False) -> list[Path]:
    """The game in the current folder, or else the default bundled games, or `every` one."""
    here = game_here()
    ids = bundled.game_ids() if every else bundled.DEFAULT_GAMES
    return [here] if here else [bundled.GAMES / id for id in ids]


def load(
    game: StrPath,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    source_language: str | None = None,
    theme: str | None = None,
    size: str | None = None,
    picture_bleed: float | str | None = None,
) -> Game:
    """Read a game from a folder, a game.yaml, a spreadsheet or a bundled id.

    `theme` is as `--theme`; the others say how to read a lone spreadsheet or finished pictures.
    Raises PnpError.
    """
    # With PyYAML. A build may have had its game read by a helper.
    from pnp.model.read.load import load_game

    options = reading(sheet, encoding, source_language, size, picture_bleed)
    return with_theme(load_game(find_game(game), **options), theme)


def reading(
    sheet: str | None = None,
    encoding: str | None = None,
    source_language: str | None = None,
    size: str | None = None,
    picture_bleed: float | str | None = None,
) -> dict[str, str | None]:
    """The arguments of `load`, vetted, as `read_game` takes them."""
    bleed = None if picture_bleed is None else str(picture_bleed)
    if bleed is not None and parse_bleed(bleed) is None:
        raise UsageError(error("bad-picture-bleed", text=bleed))
    if size is not None:
        size = str(size)
        # On the command line, a size without a unit is in mm.
        size += "mm" * (parse_size(size) is None and parse_size(f"{size}mm") is not None)
        if not (found := parse_size(size)):
            raise UsageError(error("bad-size_unread", text=size, presets=PRESETS))
        if min(found) < SMALLEST_MM or max(found) > LARGEST_MM:
            raise UsageError(
                error("bad-size_extreme", text=size, least=SMALLEST_MM, most=LARGEST_MM)
            )
    language = source_language and language_tag(source_language)
    given = {"sheet": sheet, "encoding": encoding, "language": language}
    return given | {"size": size, "picture_bleed": bleed}


def language_tag(text: str) -> str:
    if tag := tag_of_locale(text):
        return tag
    raise UsageError(error("bad-language_tag", text=text))


def find_language(game: Game, text: str) -> str:
    if found := match_language(language_tag(text), game.languages):
        return found
    advice = suggest(text, game.languages)
    raise UsageError(error("unknown-language_of-game", game=game.id, text=text, advice=advice))


def find_languages(game: Game, text: str) -> tuple[str, str | None]:
    """`en`, or `zh-TW+en` for two languages on each card."""
    first, *rest = dict.fromkeys(find_language(game, part) for part in text.split("+"))
    if len(rest) > 1:
        raise UsageError(error("bad-language_three", first=first, second=rest[0]))
    return first, rest[0] if rest else None
