"""Writing beside other processes, without `fork`, so that Windows is tried too."""

import os
import subprocess
import sys

import pytest
from support.games import run, write_game
from support.stopping import contents

from pnp.writing import write_files

COUNTER = """
import sys, time
from pathlib import Path
from pnp.writing import held, write_files

folder = Path(sys.argv[1])
for _ in range(8):
    with held(folder):
        count = (folder / "count").read_bytes()
        time.sleep(0.02)
        write_files(folder, {"count": count + b"|"})
"""
HOLDER = """
import sys
from pathlib import Path
from pnp.writing import held

with held(Path(sys.argv[1])):
    print("held", flush=True)
    input()
"""
GAME = "format: 1\nname: 螞蟻\ndecks: {d: {cards: [{name: Ant}]}}\n"


def python(script, folder):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-c", script, folder], **pipes)


def test_writers_take_turns(tmp_path):
    write_files(folder := tmp_path / "桌遊", {"count": b""})
    writers = [python(COUNTER, folder) for _ in range(3)]
    assert [writer.communicate()[1] for writer in writers] == [b""] * 3
    assert contents(folder) == {"count": b"|" * 24}


def test_a_killed_holder_lets_go(tmp_path):
    with python(HOLDER, tmp_path) as holder:
        assert holder.stdout.readline().strip() == b"held"
        holder.kill()
    write_files(tmp_path, {"a": b"new"})
    assert contents(tmp_path) == {"a": b"new"}


@pytest.mark.skipif(os.name != "nt", reason="only Windows refuses to replace an open file")
def test_a_pdf_that_is_open_in_a_viewer_is_named_and_the_kit_stays_whole(tmp_path):
    build = ("build", write_game(tmp_path, GAME), "-o", tmp_path / "out")
    assert run(*build).exit_code == 0
    old = contents(tmp_path / "out")
    with next(tmp_path.rglob("cards.pdf")).open("rb"):
        result = run(*build, "--paper", "letter")
    assert "cards.pdf" in result.stderr and "[file-in-use]" in result.stderr
    assert contents(tmp_path / "out") == old
    assert run(*build, "--paper", "letter").exit_code == 0
