"""The bundled games are sound, and need nothing but Python."""

import os
import subprocess
import sys

from support.games import run
from support.kits import GAMES, PLAYERS, PRINTED_FILES, PrintedKit
from support.reading import unlikeness

BARE_MACHINE = """
import sys

class NoCairoLibrary:
    def find_spec(self, name, *_):
        if name.startswith(("cairosvg", "cairocffi")):
            raise OSError('no library called "cairo" was found')

def refuse_sockets(event, _):
    if event.startswith("socket."):
        raise SystemExit(f"The build asked for the network: {event}")

sys.meta_path.insert(0, NoCairoLibrary())
sys.addaudithook(refuse_sockets)

import pnp

for game in sys.argv[1:]:
    pnp.build(game, "output", language="en")
"""


def test_a_strict_check_passes():
    result = run("check", "--strict", *GAMES)
    assert result.exit_code == 0, result.stderr


def test_without_cairo_network_or_cache_the_kits_look_the_same(kits, tmp_path):
    result = subprocess.run(
        [sys.executable, "-c", BARE_MACHINE, *GAMES],
        cwd=tmp_path,
        env={**os.environ, "PNP_CACHE_DIR": str(tmp_path / "cache")},
        capture_output=True,
    )
    assert (result.returncode, result.stderr) == (0, b"")
    for game in GAMES:
        bare = PrintedKit(tmp_path / "output" / game / f"en-{PLAYERS[game][-1]}p")
        assert [name for name in PRINTED_FILES if bare.pdf(name).objects("/Image")] == []
        for name in ("cards", "tokens", "board"):
            for one, usual in zip(bare.faces(name), kits(game, "en").faces(name), strict=True):
                assert [run[:-1] for run in one.runs] == [run[:-1] for run in usual.runs]
                assert unlikeness(one.image, usual.image, across=100) < 0.002
