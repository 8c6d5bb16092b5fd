import os
import sys

import pytest

from pnp.cli import ticker
from pnp.cli.terminal import echo
from pnp.cli.ticker import progress


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a terminal")
def test_a_silent_step_shows_on_a_terminal_and_makes_way_for_output(monkeypatch):
    screen, terminal = os.openpty()
    monkeypatch.setattr(ticker, "_QUICK_SECONDS", 0)
    monkeypatch.setattr(ticker, "_TICK_SECONDS", 0.01)

    def until(text):
        seen = b""
        while text not in seen:
            seen += os.read(screen, 1)
        return seen

    with os.fdopen(terminal, "w") as stream:
        monkeypatch.setattr(sys, "stderr", stream)
        with progress.shown("pnp build"):
            until(b"pnp build ... ")
            progress.update(0.5)
            until(b"[##########----------] 50%")
            echo("Done", err=True)
            assert until(b"Done").split(b"\r")[-2].isspace()
    os.close(screen)
