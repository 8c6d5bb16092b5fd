"""Sets up a virtual environment beside this file, then runs pnp or the tests in it.

python run.py build      any pnp command and its options
python run.py test       the test suite; further arguments go to pytest
"""

import hashlib
import os
import re
import subprocess
import sys
import sysconfig
import venv
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Each process keeps to its own run of tests, and so seldom waits for a kit that another builds.
SHARING = ("-n", "auto", "--dist", "worksteal")
# What pip says when it lacks the network, and when it lacks a wheel and cannot compile one.
OFFLINE = rb"Retrying|Could not fetch URL|ConnectionError|timed out"
NO_WHEEL = rb"Failed (building|to build)|subprocess-exited|generation-failed|No matching distrib"


def say(id: str) -> str:
    """A line of pnp's catalogue, read without the libraries that are yet to be installed."""
    language = os.environ.get("PNP_LANG", "en")
    # An old Python cannot import this.
    with suppress(ImportError, SyntaxError, TypeError):
        from pnp.messages.readers import shown_language

        language = shown_language(sys.stderr)
    texts = [(ROOT / f"pnp/messages/{tag}.ftl").read_text("utf-8") for tag in (language, "en")]
    return str(re.findall(f"^{id} = (.*)", "\n".join(texts), re.MULTILINE)[0])


def advice(complaint: bytes) -> str:
    """The id of what to say when pip has failed."""
    if re.search(OFFLINE, complaint) or not re.search(NO_WHEEL, complaint):
        return "setup_failed"
    return "setup_no-wheel-arm" if sysconfig.get_platform() == "win-arm64" else "setup_no-wheel"


def link_source() -> None:
    """Python on Windows may misread pip's path to this folder, unless it is ASCII."""
    for file in ENVIRONMENT.glob("Lib/site-packages/*pnp_forge*.pth"):
        file.write_text("../../..\n", encoding="ascii")


def install(extras: str) -> None:
    """Installs again only when pyproject.toml has changed or the folder has moved."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"pnp{extras}.stamp"
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="ascii") == wanted:
        return
    print(say("setup_started"), file=sys.stderr)
    try:
        link_source()
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, OSError):
        sys.exit(say("setup_failed"))
    # An older release with a wheel is better than a newer one that needs a compiler.
    pip = [PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check", "install"]
    done = subprocess.run(
        [*pip, "--prefer-binary", "--editable", f".{extras}"], cwd=ROOT, stderr=subprocess.PIPE
    )
    link_source()
    sys.stderr.flush()
    sys.stderr.buffer.write(done.stderr)
    if done.returncode:
        sys.exit(say(advice(done.stderr)))
    # What serves the tests serves pnp too.
    for file in {stamp, ENVIRONMENT / "pnp.stamp"}:
        file.write_text(wanted, encoding="ascii")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - any Python may start this file
        sys.exit(say("setup_old-python"))
    if arguments[:1] == ["test"]:
        install("[dev]")
        # On Windows, pytest's workers cannot start from a path that is not ASCII.
        sharing = SHARING if os.name != "nt" or str(ROOT).isascii() else ()
        return subprocess.call([PYTHON, "-m", "pytest", *sharing, *arguments[1:]], cwd=ROOT)
    install("")
    try:
        return subprocess.call([PYTHON, "-m", "pnp", *arguments])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
