"""The workbench's page, as a person uses it."""

import base64
import os
from io import BytesIO

import pytest
from PIL import Image
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.ui import Select, WebDriverWait
from support.workbench import PATIENCE, open_browser

# The page may redraw an element between our finding it and clicking it.
REDRAWN = (ElementClickInterceptedException, StaleElementReferenceException)


class Page:
    def __init__(self, browser, server, downloads):
        self.browser, self.server, self.downloads = browser, server, downloads

    def script(self, code, *arguments):
        return self.browser.execute_script(code, *arguments)

    def until(self, condition):
        return WebDriverWait(self.browser, PATIENCE, 0.05, REDRAWN).until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.browser.find_element("css selector", selector))

    def texts(self, selector):
        code = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.script(code, selector)

    def text(self, selector):
        return "".join(self.texts(selector))

    def settle(self):
        self.find("#checkout[aria-busy=false]")
        self.until(lambda: not self.texts(".loading.near"))

    def click(self, selector):
        def clicked():
            found = self.find(selector)
            self.script("arguments[0].scrollIntoView({block: 'center'})", found)
            found.click()
            return True

        self.until(clicked)
        self.settle()

    def pick(self, name, value):
        self.click(f'[name={name}][value="{value}"]')

    def select(self, selector, value):
        Select(self.find(selector)).select_by_value(value)
        self.settle()

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def focused(self):
        return self.browser.switch_to.active_element

    def picture(self, tile):
        """The address of a tile's picture, once that has been drawn."""
        code = """const image = document.querySelector(arguments[0]);
            return image?.naturalWidth > 0 && !image.closest(".loading") && image.src;"""
        return self.until(lambda: self.script(code, f"{tile} img"))

    def pixels(self, tile):
        self.picture(tile)
        code = """const image = document.querySelector(arguments[0]);
            const canvas = document.createElement("canvas");
            [canvas.width, canvas.height] = [image.naturalWidth, image.naturalHeight];
            canvas.getContext("2d").drawImage(image, 0, 0);
            return canvas.toDataURL().split(",")[1];"""
        return Image.open(BytesIO(base64.b64decode(self.script(code, f"{tile} img")))).convert(
            "RGB"
        )

    def download(self, selector, name):
        self.click(selector)
        return self.until(lambda: [file.read_bytes() for file in self.downloads.glob(name)])[0]


def running_browser(start=open_browser):
    """The body of a fixture. CI must have Chromium; any other missing browser skips its tests."""
    browser = start()
    if browser is None:
        reason = "The browser or its driver is not installed."
        is_required = os.environ.get("CI") and start is open_browser
        pytest.fail(reason) if is_required else pytest.skip(reason)
    yield browser
    browser.quit()
