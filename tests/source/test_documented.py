from pathlib import Path

import pytest

from pnp.model.spreadsheet.aliases import ALIASES, HIDDEN
from pnp.source import limits

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("name", [name for name in vars(limits) if name.startswith("MAX_")])
def test_every_limit_is_documented(name):
    limit = getattr(limits, name)
    figure = f"{limit // limits.MEGABYTE} MB" if name.endswith("_BYTES") else f"{limit:,}"
    assert f" {figure} " in (DOCS / "limits.md").read_text(encoding="utf-8")


def test_the_documented_aliases_are_exactly_those_read():
    page = (DOCS / "spreadsheets.md").read_text(encoding="utf-8")
    table = page.partition("| Key | English | Chinese |\n|---|---|---|\n")[2].partition("\n\n")[0]
    rows = [line.strip("| ").split(" | ") for line in table.splitlines()]
    documented = {key.strip("`"): f"{english}, {chinese}" for key, english, chinese in rows}
    assert documented == {**ALIASES, "not printed": HIDDEN}
