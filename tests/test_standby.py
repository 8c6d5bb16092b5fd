"""The process that renders for `pnp build`. It is forked, so each test runs a program."""

import os
import signal
import subprocess
import sys

import pytest
from PIL import Image
from support.games import write_game

import pnp

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it is forked only on Linux")

MODULE = """
import os, signal, tempfile, time
from pnp.diagnostics import PnpError, UsageError, error

def get_ready():
    yield "once"

def work(job, on_progress):
    on_progress(0)
    on_progress(0.5)
    return eval(job)

def refuse():
    raise UsageError(error("duplicate-id_games"))

def filed(data):
    file = tempfile.TemporaryFile()
    file.write(data)
    return file

def linger():
    os.write(1, b"started\\n")
    time.sleep(30)
    os.write(1, b"lived on\\n")
"""
START = """
import os, signal, pnp.standby
signal.signal(signal.SIGINT, signal.default_int_handler)
pnp.standby.cores = lambda: 2
"""


def program(folder, *lines):
    (folder / "jobs.py").write_text(MODULE, encoding="utf-8")
    code = f"{START}with pnp.standby.standing_by('jobs') as standby:\n    " + "\n    ".join(lines)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", code], cwd=folder, text=True, **pipes)


def outcome(folder, job, shown="result"):
    lines = [f"standby.call({job})", "result = standby.result(print)", f"print({shown})"]
    with program(folder, *lines) as running:
        output, errors = running.communicate()
    return output.split(), errors


def test_progress_and_the_result_come_from_another_process(tmp_path):
    found = outcome(tmp_path, "'os.getppid()'", "result == os.getpid()")
    assert found == (["0.0", "0.5", "True"], "")


def test_an_open_file_arrives_open(tmp_path):
    words, _ = outcome(tmp_path, """'filed(b"pages")'""", "result.read().decode()")
    assert words[-1] == "pages"


def test_a_games_error_is_raised_in_the_caller(tmp_path):
    assert "UsageError: error: " in outcome(tmp_path, "'refuse()'")[1]


@pytest.mark.parametrize(
    "job",
    ["'1 / 0'", "'os.kill(os.getpid(), signal.SIGKILL)'", "'lambda: 0'", "lambda: 0"],
    ids=["raises", "dies", "result unsendable", "job unsendable"],
)
def test_any_other_failure_is_left_to_the_caller_in_silence(tmp_path, job):
    words, errors = outcome(tmp_path, job)
    assert (words[-1], errors) == ("None", "")


@pytest.mark.parametrize("ending", ["SIGKILL", "SIGINT"])
def test_it_ends_with_the_command(tmp_path, ending):
    with program(tmp_path, "standby.call('linger()')", "standby.result(float)") as running:
        assert running.stdout.readline() == "started\n"
        running.send_signal(getattr(signal, ending))
        assert running.stdout.read() == ""


@pytest.fixture
def game(tmp_path):
    cards = "".join(f"      - {{name: Card {n}, text: Take {n}.}}\n" for n in range(70))
    pieces = (
        f"decks:\n  main:\n    cards:\n{cards}tokens: {{coin: {{name: Coin, art: coin.png}}}}\n"
    )
    folder = write_game(tmp_path, f"format: 1\nname: Deck\n{pieces}", {"rules/en.md": "# Deck\n"})
    Image.frombytes("RGB", (200, 200), os.urandom(120_000)).save(folder / "coin.png")
    return folder


def built(game, output, *before):
    """The modules that the command's own process imported."""
    lines = [START, *before, "import atexit, sys, pnp.__main__, pnp.cli", "pid = os.getpid()"]
    lines += ["pnp.cli._leave_at_once = lambda _: os.getpid() == pid and print(*sys.modules)"]
    code = "\n".join([*lines, "pnp.__main__.run()"])
    command = [sys.executable, "-c", code, "build", game, "-o", output]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


def same_files(kit, output):
    other = output / kit.folder.relative_to(kit.folder.parents[1])
    own, theirs = ({f.name: f.read_bytes() for f in each.iterdir()} for each in (kit.folder, other))
    return own == theirs


def test_the_command_stores_what_one_process_would_and_imports_no_layout(game, tmp_path):
    (kit,) = pnp.build(game, tmp_path / "one")
    # So that the tokens' PDF, with its bitmap, comes as a file.
    spooling = "import pnp.writing.spool as spool; spool._MOST_IN_MEMORY = 10_000"
    modules = built(game, tmp_path / "two", spooling)
    assert same_files(kit, tmp_path / "two")
    assert "yaml" in modules and not {"pnp.layout", "pnp.kit", "uharfbuzz"} & set(modules)


def test_the_command_renders_for_itself_if_it_must(game, tmp_path):
    (kit,) = pnp.build(game, tmp_path / "one")
    modules = built(game, tmp_path / "two", "pnp.standby.import_module = lambda name: 1 / 0")
    assert same_files(kit, tmp_path / "two") and "pnp.layout" in modules


def test_the_renderer_leaves_reading_and_reportlab_to_the_command():
    code = "import sys, pnp.building.renderer as r; list(r.get_ready()); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"yaml", "click", "reportlab", "pnp.rules", "pnp.translate"} & set(loaded)
