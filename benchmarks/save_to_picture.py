"""Times saving a card to its new picture in the workbench, against one Typst run of the deck.

The clock runs from before the file is written until Chromium has loaded and decoded the picture.
Needs chromium and chromedriver. Usage: python benchmarks/save_to_picture.py [SAVES]
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from compare import typst_command
from deck import cards, write_deck
from timing import Case, run

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))

from support.workbench import Server, open_browser, set_screen

CARDS, FACES = 95, 25
AWAIT_PICTURE = """
const image = document.querySelector(".tile img");
window.drawn = new Promise((resolve) => {
  const decoded = () => image.decode().then(() => resolve(Date.now() / 1000));
  image.addEventListener("load", decoded, { once: true });
});
"""
IS_IDLE = "return !document.querySelector('#checkout:not([aria-busy=false]), .loading.near')"


def cpu_seconds(process: subprocess.Popen) -> float:
    """Of all its threads; 0 where there is no /proc."""
    files = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(file.read_bytes().split()[0]) for file in files) / 1e9


def measure(scratch: Path, saves: int) -> list[tuple[float, ...]]:
    deck = write_deck(scratch / "deck", CARDS, FACES)
    typst = Case(typst_command(write_deck(scratch / "typst", CARDS, FACES)))
    file, text = deck / "game.yaml", cards(CARDS, FACES)[0].text
    original = file.read_text(encoding="utf-8")
    browser = open_browser() or sys.exit("Install chromium and chromedriver first.")
    samples = []
    with browser, Server(deck) as server:
        set_screen(browser, 1440, 900)
        browser.get(server.address)
        for number in range(saves + 1):
            while not browser.execute_script(IS_IDLE):
                time.sleep(0.1)
            reference = run(typst, scratch)
            browser.execute_script(AWAIT_PICTURE)
            # Each text is new, so no picture can come from a cache.
            edited = original.replace(text, f"{text}{number}", 1)
            started, cpu = time.time(), cpu_seconds(server.process)
            file.write_text(edited, encoding="utf-8")
            seconds = browser.execute_script("return window.drawn") - started
            cpu = cpu_seconds(server.process) - cpu
            samples.append((seconds, cpu, reference.seconds, reference.cpu_seconds))
    # The first round only fills Typst's file caches.
    return samples[1:]


def main() -> None:
    saves = int(sys.argv[1]) if len(sys.argv) > 1 else 15
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PNP_CACHE_DIR"] = str(Path(scratch, "cache"))
        samples = measure(Path(scratch), saves)
    seconds, cpu, typst, typst_cpu = map(median, zip(*samples, strict=True))
    print(f"| Medians of {saves} | Time | CPU time |\n|---|--:|--:|")
    print(
        f"| Save to picture (CPU: the server's) | {seconds * 1000:.0f} ms | {cpu * 1000:.0f} ms |"
    )
    print(f"| One Typst run | {typst * 1000:.0f} ms | {typst_cpu * 1000:.0f} ms |")
    print(f"| Ratio (target: under 1) | {seconds / typst:.2f} | {cpu / typst_cpu:.2f} |")


if __name__ == "__main__":
    main()
