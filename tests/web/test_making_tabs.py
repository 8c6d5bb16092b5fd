"""Starting, theming and translating a game, in Chromium and in Firefox."""

from contextlib import ExitStack

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.ui import Select
from support.games import edit_file
from support.workbench import Server

import pnp
from pnp.translate import steps

from .test_edit_tab import Tab, browser  # noqa: F401

DROP = """const data = new DataTransfer();
    data.items.add(new File([arguments[1]], arguments[0]));
    const drop = new Event("drop", {bubbles: true, cancelable: true});
    document.querySelector("h1").dispatchEvent(Object.assign(drop, {dataTransfer: data}));"""
# The Enter that picks a candidate in an input method.
COMPOSING = """document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", {key: "Enter", isComposing: true, bubbles: true}));"""


class Making(Tab):
    def settle(self):
        self.find(".panel[aria-busy=false]:not([hidden])")

    def open(self, name):
        self.click(self.find(f"#tab-{name}"))
        self.settle()

    def says(self, selector, words):
        code = "return document.querySelector(arguments[0])?.textContent ?? ''"
        self.until(lambda: words in self.script(code, selector))


@pytest.fixture
def visit(browser, tmp_path):  # noqa: F811
    with ExitStack() as stack:

        def visit(game):
            server = stack.enter_context(Server(game, folder=tmp_path))
            stack.callback(browser.get, "about:blank")
            browser.get(server.address)
            (tab := Making(browser)).find("#tab-theme")
            return tab

        yield visit


def test_from_a_dropped_sheet_to_a_themed_game_in_two_languages(visit, tmp_path):
    tab = visit("sitting-ducks")
    assert tab.find("#start").is_displayed()
    tab.script(DROP, "notes.md", "Dear diary")
    tab.says("#start [role=alert]", "No game was found")
    assert not list(tmp_path.iterdir())

    tab.script(DROP, "race.csv", "name,text,count\nDash,Move 2.,3\nHop,Jump.,2\n")
    tab.says("#made:not([hidden])", str(game := tmp_path / "race"))
    tab.says("h1", "Race")
    tab.open("theme")
    tab.find("[name=look][value=modern]").send_keys(Keys.ENTER)
    tab.says("#panel-theme .saved", "Saved")
    assert pnp.load(game).theme.name == "modern"

    tab.open("translate")
    tab.click(tab.find(".invitation button"))
    Select(tab.find("dialog select")).select_by_value("zh-TW")
    tab.click(tab.find("dialog .main"))
    tab.until(lambda: not tab.browser.find_elements("css selector", "dialog.ask"))
    tab.type("Dash: name", "衝刺")
    tab.script(COMPOSING)
    assert tab.focused() == "Dash: name"
    tab.press(Keys.ENTER)
    tab.find('#panel-translate .live img[alt^="衝刺"]')
    assert "衝刺" in (game / "locales/zh-TW.yaml").read_text("utf-8")


def test_translating_by_keyboard(visit, game):
    steps.update(game, ["zh-TW"])
    edit_file(game / "game.yaml", "Pick again.", "Pick twice.")
    locale = game / "locales/zh-TW.yaml"
    original = locale.read_text("utf-8")
    tab = visit(game)
    tab.open("translate")
    tab.type("Pear: text", "引來它。", Keys.ENTER, Keys.UP)
    tab.says("#panel-translate .live", "lacks {prey}")
    tab.find('.warning > [aria-label="Pear: text"]')
    tab.press("z", held=[Keys.CONTROL])
    tab.until(lambda: locale.read_text("utf-8") == original)
    tab.settle()

    tab.click(tab.find("[name=state][value=stale]"))
    tab.until(lambda: tab.press(Keys.TAB) or tab.focused() == "Plum: text")
    tab.says(".original del", "again")
    tab.says(".original ins", "twice")
    tab.press(Keys.ENTER, held=[Keys.CONTROL])
    tab.until(lambda: not steps.survey(game).catalogs[0].tally()["stale"])

    tab.click(tab.find("[name=state][value=missing]"))
    tab.type("Pests: name", "害蟲", Keys.ENTER, "黃蜂", Keys.ENTER, "掉一個水果。", Keys.ENTER)
    texts = pnp.load(game).locales["zh-TW"].texts
    assert [text.source for key, text in texts.items() if key[1:2] == ("pests",)] == [
        *("害蟲", "黃蜂", "掉一個水果。")
    ]


def test_a_text_that_was_changed_elsewhere_is_not_typed_over(visit, game):
    tab = visit(game)
    tab.open("translate")
    tab.type("Plum: text", "我的")
    edit_file(locale := game / "locales/zh-TW.yaml", "再摘一次。", "別人的")
    tab.press(Keys.ENTER)
    tab.says("#panel-translate > .refusal", "我的")
    assert "別人的" in locale.read_text("utf-8")
    tab.until(lambda: tab.cell("Plum: text").get_property("value") == "別人的")


def test_a_bundled_game_is_copied_before_it_is_translated(visit, tmp_path):
    tab = visit("sitting-ducks")
    tab.open("translate")
    tab.click(tab.find('#panel-translate .row[data-key="1"] [data-key=text] textarea'))
    tab.press("小鴨鴨", Keys.ENTER)
    tab.click(tab.find("dialog .main"))
    copy = tmp_path / "my-sitting-ducks/locales"
    tab.until(lambda: any("小鴨鴨" in file.read_text("utf-8") for file in copy.glob("*.yaml")))
