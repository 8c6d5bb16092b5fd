"""Where the data that ships with pnp lives."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it beside the package.
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

GAMES = _ROOT / "card_data"
TEMPLATES = _ROOT / "templates"
FONTS = _ROOT / "fonts"
SCHEMA = _ROOT / "docs" / "game.schema.json"

# What a command works on when it is given no game. Scripts rely on these being all.
DEFAULT_GAMES = ("dandadan-clash", "sitting-ducks")


def game_ids() -> list[str]:
    """All of them, the default ones first."""
    ids = (path.parent.name for path in GAMES.glob("*/game.yaml"))
    return sorted(ids, key=lambda id: (id not in DEFAULT_GAMES, id))
