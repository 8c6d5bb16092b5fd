"""Times this checkout side by side with release 1.0.0. See docs/performance.md.

Both are copied out of git, and run with the libraries of this environment.
"""

import argparse
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from timing import MACHINE, Case, judge, measure, run

ROOT = Path(__file__).resolve().parents[1]
RELEASE = "58acb0fb9f0bad96f57d5f27ec2bc5cd6a00bf2d"
# Debian's fonts-noto-cjk.
CJK_FONT = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
GAMES = ("sitting-ducks", "dandadan-clash")
CARD_TEXT = re.compile(r"\n      ([\w-]+):\n        name: .*\n        text: (?=\w)")
VERSIONS = ("release", "today")


def install(scratch: Path) -> None:
    def git(*arguments: str) -> bytes:
        return subprocess.check_output(["git", *arguments], cwd=ROOT)

    (scratch / "release").mkdir()
    unpack = ["tar", "-x", "-C", scratch / "release"]
    subprocess.run(unpack, input=git("archive", RELEASE), check=True)
    for name in git("ls-files", "-z", "-co", "--exclude-standard").decode().split("\0"):
        if (ROOT / name).is_file():
            (scratch / "today" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / name, scratch / "today" / name)
    for version in VERSIONS:
        # Copies, so that a card can be edited.
        shutil.copytree(scratch / version / "card_data", scratch / f"{version}-games")
        subprocess.run([sys.executable, "-m", "compileall", "-q", scratch / version], check=True)


def pnp(scratch: Path, version: str, *arguments: object, **details) -> Case:
    variables = {"PYTHONPATH": str(scratch / version), "PYTHONPYCACHEPREFIX": ""}
    command = [sys.executable, "-P", "-m", "pnp", *map(str, arguments)]
    return Case(command, variables=variables, **details)


def first_builds(scratch: Path, options: argparse.Namespace) -> None:
    for game in GAMES:
        _compare(scratch, options.runs, f"{game}, empty cache", 1 / 5, "build", game, "-l", "en")


def rebuilds(scratch: Path, options: argparse.Namespace) -> None:
    for game in GAMES:
        locale = scratch / "today-games" / game / "locales/en.yaml"
        text = locale.read_text(encoding="utf-8")
        card = CARD_TEXT.search(text)
        assert card

        def edit(number: int, locale=locale, text=text, card=card) -> None:
            locale.write_text(text.replace(card[0], f"{card[0]}{number}. ", 1), encoding="utf-8")

        def build(version: str, *more: str, game=game, **details) -> Case:
            arguments = ("build", scratch / f"{version}-games" / game, "-l", "en")
            return pnp(scratch, version, *arguments, "-o", f"{version}-kits", *more, **details)

        found = measure(
            {
                f"{game}: the release's second build": build("release"),
                "after one card's text changed": build("today", prepare=edit),
                "nothing changed": build("today"),
                "`--only` one card": build(
                    "today",
                    *("--only", card[1]),
                    prepare=lambda number: _remove(scratch / "today-kits", "*/*.only-*"),
                ),
            },
            scratch,
            options.runs,
        )
        second, *others = found
        judge(
            *(
                (f"{game}, {name}", found[name].seconds / found[second].seconds, limit, "x")
                for name, limit in zip(others, (1 / 2, 1 / 5, 1 / 2), strict=True)
            )
        )


def check(scratch: Path, options: argparse.Namespace) -> None:
    """On a game that has changed since the last run, or there would be nothing to do."""
    cases = {}
    for version in VERSIONS:
        game = scratch / f"{version}-games" / "dandadan-clash"

        def touch(number: int, file=game / "game.yaml") -> None:
            file.write_bytes(file.read_bytes() + b"# %d\n" % number)

        cases[f"check: {version}"] = pnp(scratch, version, "check", game, prepare=touch)
    old, new = measure(cases, scratch, options.runs).values()
    judge(("`pnp check dandadan-clash`", new.seconds / old.seconds, 1 / 2, "x"))


def font(scratch: Path, options: argparse.Namespace) -> None:
    game = scratch / "lettered"
    (game / "fonts").mkdir(parents=True)
    shutil.copyfile(options.font, game / "fonts" / f"body{options.font.suffix}")
    rows = "名稱,效果\n火球,對一名角色造成三點傷害。\n治療,恢復兩點生命，然後抽一張牌。\n"
    (game / "cards.csv").write_text(rows, encoding="utf-8")
    _compare(scratch, 1, "First use of a CJK font", 1 / 10, "build", game / "cards.csv")


def pictures(scratch: Path, options: argparse.Namespace) -> None:
    game = scratch / "painted"
    game.mkdir()
    # In other processes, since a child's peak memory starts from its parent's.
    with ProcessPoolExecutor() as pool:
        list(pool.map(_paint, [game / f"{number}.png" for number in range(300)]))
    rows = "".join(f"Card {number},Draw {number} cards.,{number}.png\n" for number in range(300))
    (game / "cards.csv").write_text(f"name,text,art\n{rows}", encoding="utf-8")
    memory = _compare(
        scratch, 1, "300 cards with their own PNGs", 1 / 3, "build", game / "cards.csv"
    )
    judge(("Their memory", memory / 10**6, 400, " MB"))


def _paint(file: Path) -> None:
    """A poker card at 300 dpi, of soft shapes under a grain, as a painting or a scan is."""
    from PIL import Image

    size = (750, 1050)
    blots = Image.frombytes("RGB", (15, 21), random.Random(file.stem).randbytes(15 * 21 * 3))
    grain = Image.effect_noise(size, 40).convert("RGB")
    Image.blend(blots.resize(size, Image.Resampling.BICUBIC), grain, 0.1).save(file)


def _compare(scratch: Path, runs: int, name: str, limit: float, *arguments: object) -> int:
    """With empty caches. Returns today's peak memory."""
    cases = {f"{name}: {v}": pnp(scratch, v, *arguments, empty_cache=True) for v in VERSIONS}
    old, new = measure(cases, scratch, runs, warm_up=False).values()
    judge((name, new.seconds / old.seconds, limit, "x"))
    return new.memory


def _remove(folder: Path, pattern: str) -> None:
    for path in folder.glob(pattern):
        shutil.rmtree(path)


WORK: dict[str, Callable[[Path, argparse.Namespace], None]] = {
    work.__name__: work for work in (first_builds, rebuilds, check, font, pictures)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=WORK, action="append")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--font", type=Path, default=Path(CJK_FONT), help="A .ttc or .otf file.")
    options = parser.parse_args()
    print(MACHINE)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        install(scratch)
        for version in VERSIONS:
            run(pnp(scratch, version, "--help"), scratch)
        for name in options.only or WORK:
            WORK[name](scratch, options)


if __name__ == "__main__":
    main()
