"""Every command that writes: killed at each file operation, run twice at once, out of space."""

import errno
import json
import os
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest
from support.games import edit_file, run, write_game
from support.stopping import (
    assert_each_is_whole,
    contents,
    may_fork,
    needs_fork,
    start,
    status,
    stops,
)

from pnp.writing import recover

pytestmark = may_fork
GAME = """
format: 1
name: Tiny
decks:
  main:
    cards:
      - {name: Ant}
"""
# What comes first, and then the command to stop. `@` is the folder that is watched.
COMMANDS = {
    "build": ["build @/tiny -l en -o @", "edit", "build @/tiny -l en -o @ --paper letter"],
    "export": ["export @/tiny -l en -o @ --to mpc", "edit", "export @/tiny -l en -o @ --to mpc"],
    "translate": ["translate @/tiny -l de -l fr"],
    "accept": ["translate @/tiny -l de", "translate @/tiny -l de --accept name"],
    "draft": ["translate @/tiny -l zh-TW", "translate @/tiny -l zh-CN --draft"],
    "import": [
        "translate @/tiny -l de --export @/de.po",
        "fill",
        "translate @/tiny --import @/de.po",
    ],
    "hand-over": [
        "translate @/tiny -l de --export @/de.po",
        "fill",
        "translate @/tiny -l de --export @/de.po",
    ],
    "proof": ["translate @/tiny -l de", "translate @/tiny -l de --proof @/proof.pdf"],
    "new": ["new @/fresh"],
    "calibrate": ["calibrate -o @", "calibrate -o @ --paper letter"],
    "printer": ["calibrate --save home", "calibrate --save office"],
    "playtest": ["playtest sitting-ducks -p 3 --games 2 --jobs 1 --pdf @/charts.pdf"],
}
SLOW = [
    "pnp.building.kits.render_all",
    "pnp.building.exports._for_shop",
    "pnp.documents.calibration.calibration_pdf",
    "pnp.documents.charts.playtest",
]


@pytest.fixture
def work(tmp_path, monkeypatch):
    folder = tmp_path / "work"
    write_game(folder, GAME, {"locales/zh-TW.yaml": "name: 螞蟻\n"}, name="tiny")
    monkeypatch.setenv("PNP_CONFIG_DIR", str(folder / "config"))
    return folder


def pnp(folder, line):
    return run(*(word.replace("@", str(folder)) for word in line.split()))


def do(folder, line):
    if line == "edit":
        edit_file(folder / "tiny/game.yaml", "name: Ant", "name: Bee")
    elif line == "fill":
        edit_file(folder / "de.po", 'msgid "Ant"\nmsgstr ""', 'msgid "Ant"\nmsgstr "Ameise"')
    else:
        result = pnp(folder, line)
        assert result.exit_code == 0, result.output


def once(monkeypatch, target):
    """Drawing takes far longer than writing, and gives the same each time."""
    module, name = target.rsplit(".", 1)
    real, results = getattr(__import__(module, fromlist=[name]), name), []

    def remembered(*arguments, **options):
        results[:] = results or [real(*arguments, **options)]
        return results[0]

    monkeypatch.setattr(target, remembered)


def before_and_after(work, name, monkeypatch):
    *earlier, line = COMMANDS[name]
    for step in earlier:
        do(work, step)
    for slow in SLOW:
        once(monkeypatch, slow)
    old, saved = contents(work), shutil.copytree(work, work.with_name("saved"))
    do(work, line)
    new = contents(work)
    assert new != old
    shutil.rmtree(work)
    saved.rename(work)
    return line, old, new


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_can_be_killed_at_any_file_operation(work, name, monkeypatch):
    line, old, new = before_and_after(work, name, monkeypatch)
    seen = []
    for _ in stops(partial(do, work, line), work):
        assert_each_is_whole(work, old, new)
        visible = contents(work, hidden=False)
        is_new_state = visible not in seen
        seen.append(visible)
        if is_new_state or name == "new":
            do(work, line)
            assert contents(work) == new
        else:
            for staging in list(work.rglob(".pnp-*")):
                recover(staging.parent)
            assert contents(work) in (old, new)
        assert not list(work.rglob(".pnp-*"))
    assert len(seen) > 8 and old in seen and new in seen


@pytest.mark.parametrize("name", COMMANDS)
def test_a_full_disk_is_named_and_changes_nothing(work, name, monkeypatch):
    line, old, _ = before_and_after(work, name, monkeypatch)
    monkeypatch.setattr(os, "fsync", full)
    result = pnp(work, line)
    assert (result.exit_code, contents(work)) == (1, old)
    assert "disk is full" in result.stderr or "No space" in result.stderr


def full(*arguments, **options):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_workbook_that_cannot_be_put_together_is_a_full_disk_too(work, monkeypatch):
    monkeypatch.setattr("openpyxl.Workbook.save", full)
    assert "disk-full" in pnp(work, "translate @/tiny -l de --export @/de.xlsx").stderr


def test_reading_a_game_brings_back_what_the_release_moved_away(work, monkeypatch):
    old, staging = contents(work), work / "tiny/.pnp-writing-0a1b2c3d"
    staging.mkdir()
    (work / "tiny/game.yaml").rename(staging / "game.yaml.old")
    monkeypatch.chdir(work / "tiny")
    assert "Ant" in run("list").stdout
    assert contents(work) == old


def at_once(work, *lines):
    """Each rename is slow, so that runs without a lock would overlap."""

    def dawdle(event):
        time.sleep(0.05 * (event == "os.rename"))

    children = [start(partial(do, work, line), work, dawdle) for line in lines]
    assert [status(child) for child in children] == [0] * len(lines)
    assert not list(work.rglob(".*"))


@needs_fork
def test_two_builds_of_one_kit_leave_one_of_them(work, tmp_path):
    lines = [f"build @/tiny -l en --paper {paper} -o" for paper in ("a4", "letter")]
    for number, line in enumerate(lines):
        do(work, f"{line} @/../alone-{number}")
    at_once(work, *(f"{line} @/out" for line in lines))
    kit = {name: data for name, data in contents(work / "out").items() if "history" not in name}
    assert kit in [contents(tmp_path / f"alone-{number}") for number in range(2)]


@needs_fork
def test_two_translators_lose_none_of_each_others_work(work):
    for word, (source, text) in enumerate([("Ant", "Ameise"), ("Tiny", "Winzig")]):
        do(work, f"translate @/tiny -l de --export @/{word}.po")
        entry = f'msgid "{source}"\nmsgstr '
        file = work / f"{word}.po"
        file.write_text(file.read_text("utf-8").replace(f'{entry}""', f'{entry}"{text}"'), "utf-8")
    at_once(work, "translate @/tiny --import @/0.po", "translate @/tiny --import @/1.po")
    locale = (work / "tiny/locales/de.yaml").read_text("utf-8")
    assert "Ameise" in locale and "Winzig" in locale


@needs_fork
def test_printers_saved_at_once_are_all_kept(work):
    at_once(work, *(f"calibrate --save {name}" for name in "abc"))
    assert set(json.loads((work / "config/printers.json").read_bytes())["printers"]) == set("abc")


@pytest.mark.skipif(not Path("/dev/full").exists() or os.name == "nt", reason="needs a full device")
@pytest.mark.parametrize("line", ["--help", "list tiny --json"])
def test_output_that_cannot_be_written_ends_without_a_traceback(work, line):
    command = [sys.executable, "-m", "pnp", *line.split()]
    send = partial(subprocess.run, command, cwd=work, stderr=subprocess.PIPE, text=True)
    with Path("/dev/full").open("w") as device:
        done = send(stdout=device)
    message = "error: Cannot write the output: No space left on device. [cannot-write]\n"
    assert (done.returncode, done.stderr) == (1, message)
    reader, writer = os.pipe()
    os.close(reader)
    done = send(stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, "")
