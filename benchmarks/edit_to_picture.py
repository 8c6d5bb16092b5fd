"""Times an edit in the workbench's table to its new picture, and the frames of a long table.

The clock runs from the key that saves a cell until Chromium has loaded and decoded the picture.
Needs chromium and chromedriver. Usage: python benchmarks/edit_to_picture.py [EDITS]
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from deck import write_deck
from save_to_picture import CARDS, FACES, Server, cpu_seconds, open_browser, set_screen
from selenium.webdriver import ActionChains, Keys

LONG = 1000
IS_IDLE = """return document.querySelector("#panel-edit[aria-busy=false]")
    && !document.querySelector("#checkout:not([aria-busy=false]), .loading.near")"""
AWAIT_PICTURE = """
const image = document.querySelector(".live img");
window.drawn = new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) => {
  const decoded = () => image.decode().then(() => resolve(performance.now() - timeStamp));
  image.addEventListener("load", decoded, { once: true });
}, { once: true, capture: true }));
"""
# The time between frames, while each scrolls two rows or presses the down arrow.
FRAMES = """
const grid = document.querySelector(".grid");
const down = () => new KeyboardEvent("keydown", { key: "ArrowDown", bubbles: true });
const times = [];
for (let last = await new Promise(requestAnimationFrame); times.length < 200; ) {
  if (arguments[0]) document.activeElement.dispatchEvent(down());
  else grid.scrollTop += 96;
  times.push(-last + (last = await new Promise(requestAnimationFrame)));
}
return times;
"""


def settle(browser) -> None:
    while not browser.execute_script(IS_IDLE):
        time.sleep(0.1)


def edits(browser, server: Server, count: int) -> tuple[float, float]:
    """The median time and the server's median CPU time, in milliseconds."""
    samples = []
    for number in range(count + 1):
        settle(browser)
        # Each text is new, so no picture can come from a cache.
        ActionChains(browser).send_keys(Keys.F2, str(number % 10)).perform()
        browser.execute_script(AWAIT_PICTURE)
        cpu = cpu_seconds(server.process)
        # Tab saves as Enter does, and stays on the card.
        ActionChains(browser).send_keys(Keys.TAB).perform()
        taken = browser.execute_script("return window.drawn")
        samples.append((taken, (cpu_seconds(server.process) - cpu) * 1000))
        ActionChains(browser).send_keys(Keys.LEFT).perform()
    # The first edit also imports the code that writes.
    return median(s[0] for s in samples[1:]), median(s[1] for s in samples[1:])


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 15
    browser = open_browser() or sys.exit("Install chromium and chromedriver first.")
    print("| Medians | Time | The server's CPU time |\n|---|--:|--:|")
    with browser, tempfile.TemporaryDirectory() as scratch:
        os.environ["PNP_CACHE_DIR"] = str(Path(scratch, "cache"))
        set_screen(browser, 1440, 900)
        browser.set_script_timeout(300)
        for cards, faces in ((CARDS, FACES), (CARDS, CARDS), (LONG, LONG)):
            with Server(write_deck(Path(scratch, str(faces)), cards, faces)) as server:
                browser.get(f"{server.address}?tab=edit")
                settle(browser)
                browser.find_element("css selector", '.row [data-key="text"] textarea').click()
                taken, cpu = edits(browser, server, count if cards < LONG else 3)
                label = f"Edit to picture, {cards} cards with {faces} faces"
                print(f"| {label} | {taken:.0f} ms | {cpu:.0f} ms |")
                for name, by_key in (("scrolling", False), ("arrow key", True)) * (cards == LONG):
                    settle(browser)
                    times = browser.execute_script(FRAMES, by_key)
                    label = f"A frame of {cards} rows, {name} (95% within)"
                    print(
                        f"| {label} | {median(times):.0f} ms ({quantiles(times, n=20)[-1]:.0f}) | |"
                    )
                browser.get("about:blank")


if __name__ == "__main__":
    main()
