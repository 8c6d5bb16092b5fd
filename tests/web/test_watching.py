import shutil
import sys
from contextlib import closing
from itertools import islice
from pathlib import PurePath

import pytest

from pnp.web.watching import changes

EVERYTHING = PurePath()


@pytest.fixture
def wait_for(game):
    """Waits until a path is reported, and returns all that were."""
    with closing(changes([game])) as batches:
        assert next(batches) == {}

        def wait(path):
            seen = set()
            for batch in islice(batches, 300):
                seen |= batch.get(game, set())
                if PurePath(path) in seen:
                    return seen
            pytest.fail(f"{path} was not reported, only {seen}.")

        yield wait


def write(path):
    path.parent.mkdir(exist_ok=True)
    path.write_text("format: 1\n", encoding="utf-8")
    return path


def test_a_file_is_followed_through_repeated_renames(game, wait_for):
    for _ in range(3):
        write(game / "locales/.zh-TW.yaml.tmp").replace(game / "locales/zh-TW.yaml")
        assert wait_for("locales/zh-TW.yaml") == {PurePath("locales/zh-TW.yaml")}


def test_scratch_files_are_ignored(game, wait_for):
    for name in (".game.yaml.swp", "game.yaml~", "~$cards.xlsx", "output/cards.pdf", "game.yaml"):
        write(game / name)
    assert wait_for("game.yaml") == {PurePath("game.yaml")}


def test_a_deletion_is_reported(game, wait_for):
    (game / "rules/en.md").unlink()
    assert wait_for("rules/en.md") == {PurePath("rules/en.md")}


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems watch whole trees themselves.")
def test_new_and_replaced_folders_are_watched(game, wait_for):
    write(game / "templates/card.yaml")
    wait_for(EVERYTHING)
    write(game / "templates/back.yaml")
    wait_for("templates/back.yaml")

    copy = shutil.copytree(game, game.with_name("copy"))
    shutil.rmtree(game)
    wait_for(EVERYTHING)
    copy.rename(game)
    wait_for(EVERYTHING)
    write(game / "rules/de.md")
    assert PurePath("rules/de.md") in wait_for("rules/de.md")
