"""Rewrites docs/game.schema.json."""

from pathlib import Path

from pnp.importing.starter import SCHEMA_FILE, schema_text

if __name__ == "__main__":
    path = Path(__file__).resolve().parent.parent / "docs" / SCHEMA_FILE
    path.write_text(schema_text(), encoding="utf-8", newline="\n")
