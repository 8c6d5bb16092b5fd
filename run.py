"""Sets up a virtual environment beside this file, then runs pnp or the tests in it.

python run.py build      any pnp command and its options
python run.py test       the test suite; further arguments go to pytest
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Each process keeps to its own run of tests, and so seldom waits for a kit that another builds.
SHARING = ("-n", "auto", "--dist", "worksteal")


def install(extras: str) -> None:
    """Installs again only when pyproject.toml has changed or the folder has moved."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"pnp{extras}.stamp"
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="ascii") == wanted:
        return
    print("Setting up .venv; this happens once.", file=sys.stderr)
    try:
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
        pip = [PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "install", "--editable", f".{extras}"], cwd=ROOT, check=True)
    except subprocess.CalledProcessError:
        sys.exit("Set-up failed. It needs the network once and, on Debian, python3-venv.")
    stamp.write_text(wanted, encoding="ascii")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - any Python may start this file
        sys.exit("pnp needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("[dev]")
        return subprocess.call([PYTHON, "-m", "pytest", *SHARING, *arguments[1:]], cwd=ROOT)
    install("")
    try:
        return subprocess.call([PYTHON, "-m", "pnp", *arguments])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
