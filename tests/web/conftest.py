from contextlib import ExitStack, contextmanager
from functools import cache

import pytest
from support.games import write_game
from support.page import Page, running_browser
from support.workbench import Server, set_screen

FILES = {
    "locales/zh-TW.yaml": """\
        name: 果園
        terms: {ripe: 熟了}
        seats: {red: {name: 紅}, blue: {name: 藍}, green: {name: 綠}, grey: {name: 灰}}
        decks:
          fruit:
            name: 水果
            cards:
              apple: {name: 蘋果, text: "得**{points}**分。"}
              pear: {name: 梨子, text: "引來{prey}。"}
              plum: {name: 李子, text: 再摘一次。}
        """,
    "rules/en.md": "# Orchard\n\n## Goal\n\nPick {goal} fruit.\n",
    "rules/zh-TW.md": "# 果園\n\n## 目標\n\n摘{goal}個水果。\n",
}


@pytest.fixture(scope="session")
def write_orchard():
    return lambda parent: write_game(parent, files=FILES)


@pytest.fixture
def game(tmp_path, write_orchard):
    return write_orchard(tmp_path)


@pytest.fixture(scope="session")
def orchard_server(tmp_path_factory, write_orchard):
    """For the tests that change no file."""
    with Server(write_orchard(tmp_path_factory.mktemp("shared"))) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    yield from running_browser()


@pytest.fixture(scope="session")
def window_of():
    """One window of each browser, which unlike `browser` has nothing emulated."""
    with ExitStack() as stack:

        @cache
        def window_of(start):
            browser = stack.enter_context(contextmanager(running_browser)(start))
            browser.set_window_size(1400, 1000)
            return browser

        yield window_of


@pytest.fixture
def visit(browser, tmp_path, request):
    with ExitStack() as stack:

        def visit(game=None, *, language="en-US", screen=(1280, 900)):
            if game is None:
                server = request.getfixturevalue("orchard_server")
            else:
                server = stack.enter_context(Server(game))
            page = Page(browser, server, tmp_path / "downloads")
            # Leaves before the server stops, and with a clean slate for a port that comes again.
            stack.callback(browser.get, "about:blank")
            stack.callback(page.script, "localStorage.clear()")
            saving = {"behavior": "allow", "downloadPath": str(page.downloads)}
            browser.execute_cdp_cmd("Browser.setDownloadBehavior", saving)
            agent = {"userAgent": "test", "acceptLanguage": language}
            browser.execute_cdp_cmd("Emulation.setUserAgentOverride", agent)
            # Without a graphics card, animations take most of a core.
            still = {"features": [{"name": "prefers-reduced-motion", "value": "reduce"}]}
            browser.execute_cdp_cmd("Emulation.setEmulatedMedia", still)
            set_screen(browser, *screen)
            browser.get(page.server.address)
            page.settle()
            return page

        yield visit
        # Script errors and breaches of the content policy. Refusals are part of normal use.
        assert [entry for entry in browser.get_log("browser") if entry["source"] != "network"] == []
