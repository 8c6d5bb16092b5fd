"""A running `pnp serve`, and a headless browser to use it with."""

import http.client
import json
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

PATIENCE = 60


class Server:
    def __init__(self, *arguments, folder=None):
        command = [sys.executable, "-m", "pnp", "serve", *map(str, arguments)]
        self.process = subprocess.Popen(
            [*command, "--no-open", "--port", "0"],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            cwd=folder,
        )
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.stop()
        self.port = urlsplit(self.address).port

    def __enter__(self):
        return self

    def __exit__(self, *_):
        assert "Traceback" not in (messages := self.stop()), messages

    def stop(self):
        if self.process.stderr.closed:
            return ""
        self.process.terminate()
        return self.process.communicate(timeout=PATIENCE)[1]

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    def request(self, path, body=None, headers=None):
        """The response, with its body as `data`."""
        connection = self.connect()
        try:
            connection.request("GET" if body is None else "POST", path, body, headers or {})
            response = connection.getresponse()
            response.data = response.read()
        finally:
            connection.close()
        return response

    def ask(self, path, **choices):
        return json.loads(self.request(path, json.dumps(choices)).data)


def open_browser():
    """The system's Chromium, or None if it or its driver is missing. Nothing is downloaded."""
    names = ("chromium", "chromium-browser", "google-chrome")
    browser, driver = (
        next(filter(None, map(shutil.which, names)), None),
        shutil.which("chromedriver"),
    )
    if not (browser and driver):
        return None
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = browser
    # Containers run as root, where Chromium cannot start its sandbox, and have little /dev/shm.
    for flag in ("headless=new", "no-sandbox", "disable-dev-shm-usage", "disable-gpu"):
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def open_firefox():
    """Likewise the system's Firefox."""
    browser = shutil.which("firefox-esr") or shutil.which("firefox")
    if not (browser and (driver := shutil.which("geckodriver"))):
        return None
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def set_screen(browser, width, height, scale=1):
    metrics = {"width": width, "height": height, "deviceScaleFactor": scale, "mobile": width < 500}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
