"""The program `pnp`."""

import sys
from contextlib import nullcontext

from pnp.standby import standing_by


def run() -> None:
    # Importing what renders a kit takes as long as reading the command and the game.
    is_build = sys.argv[1:2] == ["build"]
    with standing_by("pnp.building.renderer") if is_build else nullcontext() as renderer:
        from pnp.cli import main

        main(prog_name="pnp", obj=renderer)


if __name__ == "__main__":
    run()
