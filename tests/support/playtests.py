"""The bundled games on a referee's table, as they are or edited."""

from functools import cache
from pathlib import Path

from pnp import bundled
from pnp.model.game import Game
from pnp.model.read.load import load_game
from pnp.model.setup import resolve
from pnp.playtest.facts import Facts
from pnp.playtest.referees import referee_for

DUCKS, CLASH = "sitting-ducks", "dandadan-clash"


@cache
def bundled_game(id: str) -> Game:
    return load_game(bundled.GAMES / id)


def edited(folder: Path, id: str, *edits: tuple[str, str]) -> Game:
    """A copy of game.yaml alone, under another id. Each edit replaces its first match."""
    text = (bundled.GAMES / id / "game.yaml").read_text(encoding="utf-8")
    for old, new in ((f"id: {id}", "id: my-copy"), *edits):
        assert old in text, old
        text = text.replace(old, new, 1)
    (folder / "game.yaml").write_text(text, encoding="utf-8")
    return load_game(folder)


def referee(game: Game | str, players: int | None = None, variant: str | None = None):
    setup = resolve(bundled_game(game) if isinstance(game, str) else game, players, variant)
    found, problems = referee_for(setup)
    assert problems == []
    return found


class Scene:
    """A staged table whose moves are made by whoever is to play."""

    def __init__(self, game: Game | str, players: int, variant: str | None = None, /, **start):
        self.stage = referee(game, players, variant).stage(Facts(start))
        self.table = self.stage.table

    def turn(self, **move) -> "Scene":
        self.stage.play(Facts({"player": self["turn"], **move}))
        return self

    def __getitem__(self, key: str):
        return self.stage.state()[key]
