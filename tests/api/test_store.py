import os

import pytest
from support.games import run

from pnp.api.store import replace_files


def test_a_folder_in_the_way_of_a_file_is_kept(tmp_path):
    mine = tmp_path / "calibration.pdf" / "mine.txt"
    mine.parent.mkdir()
    mine.write_bytes(b"mine")
    result = run("calibrate", "-o", tmp_path)
    assert (result.exit_code, mine.read_bytes()) == (1, b"mine")
    assert "a folder has this name" in result.stderr


@pytest.mark.parametrize(("name", "stays"), [("de.yaml", False), ("de.yaml.old", True)])
def test_what_a_killed_write_left_goes_unless_it_was_the_users(tmp_path, name, stays):
    staging = tmp_path / ".pnp-writing-killed"
    (staging / "locales").mkdir(parents=True)
    (staging / "locales" / name).write_bytes(b"name: Teich")
    os.utime(staging, (0, 0))
    replace_files(tmp_path, {"locales/de.yaml": b""})
    assert (staging / "locales" / name).exists() == stays


@pytest.mark.skipif(os.name != "posix", reason="Windows has no permission bits")
def test_a_replaced_file_keeps_its_permissions(tmp_path):
    file = tmp_path / "game.yaml"
    file.write_bytes(b"old")
    file.chmod(0o660)
    replace_files(tmp_path, {file.name: b"new"})
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (b"new", 0o660)
