"""Takes docs/images/workbench.png. Needs chromium and chromedriver."""

import sys
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from selenium.webdriver.support.ui import WebDriverWait

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT / "tests"))

from support.workbench import PATIENCE, Server, open_browser, set_screen  # noqa: E402

IS_DRAWN = """return document.fonts.status === "loaded"
    && !document.querySelector("#checkout:not([aria-busy=false]), .loading.near")"""


def main() -> None:
    browser = open_browser() or sys.exit("Install chromium and chromedriver first.")
    with tempfile.TemporaryDirectory() as empty, browser, Server(folder=empty) as server:
        set_screen(browser, 1600, 940)
        browser.get(f"{server.address}?game=sitting-ducks")
        WebDriverWait(browser, PATIENCE).until(lambda _: browser.execute_script(IS_DRAWN))
        picture = Image.open(BytesIO(browser.get_screenshot_as_png()))
    picture.convert("RGB").save(ROOT / "docs/images/workbench.png", optimize=True)


if __name__ == "__main__":
    main()
