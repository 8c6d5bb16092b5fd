"""Where the data that ships with pnp lives."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it beside the package.
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

GAMES = _ROOT / "card_data"
TEMPLATES = _ROOT / "templates"
FONTS = _ROOT / "fonts"
SCHEMA = _ROOT / "docs" / "game.schema.json"


def game_ids() -> list[str]:
    return sorted(path.parent.name for path in GAMES.glob("*/game.yaml"))
