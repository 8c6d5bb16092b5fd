"""The Edit tab, used in Chromium and in Firefox as a person would use it."""

from contextlib import ExitStack

import pytest
from PIL import Image
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import WebDriverWait
from support.games import edit_file
from support.workbench import PATIENCE, Server, open_browser, open_firefox

import pnp

IS_IDLE = """return document.querySelector("#panel-edit[aria-busy=false]")
    && !document.querySelector(".loading.near, .art[aria-busy=true]")"""
# Through a text box and the clipboard, as from another program.
COPY = """const box = document.body.appendChild(document.createElement("textarea"));
    box.value = arguments[0]; box.select(); box.oncopy = () => setTimeout(() => box.remove());"""
DROP = """const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(arguments[1])], "狐狸.png", {type: "image/png"}));
    const drop = new Event("drop", {bubbles: true, cancelable: true});
    arguments[0].dispatchEvent(Object.assign(drop, {dataTransfer: data}));"""


class Tab:
    def __init__(self, browser):
        self.browser, self.script = browser, browser.execute_script

    def until(self, condition):
        return WebDriverWait(self.browser, PATIENCE, 0.05).until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.browser.find_element("css selector", selector))

    def cell(self, name):
        return self.find(f'[aria-label="{name}"]')

    def settle(self):
        self.until(lambda: self.script(IS_IDLE))

    def click(self, found):
        self.script("arguments[0].scrollIntoView({block: 'center'})", found)
        found.click()

    def press(self, *keys, held=()):
        actions = ActionChains(self.browser, duration=0)
        for key in held:
            actions.key_down(key)
        actions.send_keys(*keys)
        for key in held:
            actions.key_up(key)
        actions.perform()

    def type(self, name, *keys):
        self.click(self.cell(name))
        self.press(*keys)
        self.settle()

    def focused(self):
        return self.browser.switch_to.active_element.accessible_name

    def picture(self):
        return self.until(lambda: self.find(".live img").get_attribute("src"))


@pytest.fixture(params=[open_browser, open_firefox], ids=["chromium", "firefox"])
def browser(request, window_of):
    return window_of(request.param)


@pytest.fixture
def visit(browser, tmp_path):
    with ExitStack() as stack:

        def visit(game):
            server = stack.enter_context(Server(game, folder=tmp_path))
            stack.callback(browser.get, "about:blank")
            browser.get(server.address)
            tab = Tab(browser)
            tab.click(tab.find("#tab-edit"))
            tab.settle()
            return tab

        yield visit


def cards(game, deck="fruit"):
    return pnp.load(game).decks[deck].cards


def test_editing_by_keyboard(visit, game):
    file = game / "game.yaml"
    original = file.read_text(encoding="utf-8")
    tab = visit(game)
    tab.until(lambda: tab.press(Keys.TAB) or tab.focused() == "Apple: name")
    tab.press(Keys.DOWN, Keys.RIGHT, Keys.TAB, Keys.LEFT)
    tab.settle()
    assert tab.focused() == "Pear: text"
    before = tab.picture()
    tab.press("Dropped", Keys.ESCAPE, "No", Keys.ENTER)
    tab.until(lambda: tab.picture() != before and '"No"' in file.read_text(encoding="utf-8"))
    assert file.read_text(encoding="utf-8") == original.replace("Lures the {prey}.", '"No"')

    tab.press("Take {nope}", Keys.ENTER)
    tab.find('[aria-label="Plum: text"][aria-invalid=true]')
    assert "{nope}" in tab.find(".notes").text
    tab.press("z", held=[Keys.CONTROL])
    tab.until(lambda: tab.cell("Plum: text").get_property("value") == "Pick again.")

    tab.press("d", held=[Keys.CONTROL])
    tab.press("Sloe")
    tab.press(Keys.UP, held=[Keys.ALT])
    tab.press(Keys.ENTER, held=[Keys.CONTROL])
    tab.press("Fig", Keys.ENTER)
    tab.press(Keys.BACKSPACE, held=[Keys.CONTROL, Keys.SHIFT])
    tab.settle()
    names = {id: card.fields["name"].source for id, card in cards(game).items()}
    assert list(names.items())[2:] == [("plum-2", "Sloe"), ("fig", "Fig")]
    tab.press(*"z" * 7, held=[Keys.CONTROL])
    tab.settle()
    assert file.read_text(encoding="utf-8") == original
    tab.press("y", held=[Keys.CONTROL])
    tab.settle()
    assert cards(game)["pear"].fields["text"].source == "No"

    tab.click(tab.cell("Pear: name"))
    tab.cell("Copies for 3 players").send_keys(Keys.BACKSPACE, "5", Keys.ENTER)
    tab.until(lambda: "count: {2: 2, 3: 5, 4: 3}" in file.read_text(encoding="utf-8"))
    tab.settle()

    # What was being typed does not replace what was saved elsewhere meanwhile.
    tab.type("Plum: text", "Mine")
    edit_file(file, "Pick again.", "Theirs.")
    tab.find("#panel-edit[aria-busy=true]")
    tab.press(Keys.ENTER)
    tab.until(lambda: "You typed: Mine" in tab.find("#panel-edit > .refusal").text)
    tab.until(lambda: tab.cell("Plum: text").get_property("value") == "Theirs.")


def test_pasting_and_art_in_a_long_broken_sheet(visit, tmp_path):
    rows = "".join(f"Card {n},Text {n},1\r\n" for n in range(2, 201))
    file = tmp_path / "cards.csv"
    file.write_bytes(f"Name,Text,Count\r\nCard 1,Text 1,many\r\n{rows}".encode())
    tab = visit(file)
    tab.find('[aria-label="Card 1: count"][aria-invalid=true]')
    assert len(tab.browser.find_elements("css selector", ".grid .row")) < 50
    tab.type("Card 1: count", "2", Keys.ENTER)
    tab.picture()

    tab.script(COPY, '衝刺\t"One\n""two"""\t3\nHop\t"Go!"\t1\n')
    tab.press("c", held=[Keys.CONTROL])
    tab.click(tab.cell("Card 2: name"))
    tab.press(Keys.END, held=[Keys.CONTROL])
    tab.press("v", held=[Keys.CONTROL])
    tab.settle()
    assert file.read_bytes().decode().endswith('衝刺,"One\r\n""two""",3\r\nHop,"""Go!""",1\r\n')

    tab.click(tab.find(".live .tool"))
    tab.press("red apple")
    tab.find('.art > :first-child[title="red apple"]')
    tab.settle()
    tab.press(Keys.ENTER, Keys.ENTER)
    tab.until(lambda: ",3,🍎" in file.read_text(encoding="utf-8"))
    Image.new("RGB", (600, 600), "red").save(picture := tmp_path / ".fox.png")
    tab.script(DROP, tab.cell("Hop: name"), list(picture.read_bytes()))
    tab.until(lambda: ",1,art/狐狸.png" in file.read_text(encoding="utf-8"))
    assert (tmp_path / "art" / "狐狸.png").read_bytes() == picture.read_bytes()

    tab.click(tab.find("[name=field]"))
    tab.press("Cost", Keys.ENTER)
    tab.until(lambda: tab.focused() == "Hop: Cost")
    tab.press("010", Keys.ENTER)
    tab.settle()
    assert cards(file, "cards")["hop"].fields["Cost"].source == "010"


def test_a_bundled_game_is_copied_and_an_input_method_keeps_its_enter(visit, tmp_path):
    tab = visit("sitting-ducks")
    file = tmp_path / "my-sitting-ducks" / "game.yaml"
    tab.click(tab.cell("紅色鴨子: name"))
    tab.press("Red", Keys.ENTER)
    tab.find("dialog.ask[open]")
    tab.press(Keys.ENTER)
    tab.until(lambda: file.exists() and "name: Red\n" in file.read_text(encoding="utf-8"))
    tab.settle()
    assert "game=my-sitting-ducks" in tab.browser.current_url

    tab.click(cell := tab.cell("藍色鴨子: name"))
    if tab.browser.name != "firefox":
        send = tab.browser.execute_cdp_cmd
        send("Input.imeSetComposition", {"text": "ㄌㄢ", "selectionStart": 2, "selectionEnd": 2})
        send(
            "Input.dispatchKeyEvent",
            {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229},
        )
        assert tab.focused() == "藍色鴨子: name"
        send("Input.insertText", {"text": "藍鴨"})
    else:
        # Firefox's driver has no input method.
        tab.press("藍鴨")
        enter = "new KeyboardEvent('keydown', {key: 'Enter', isComposing: true, bubbles: true})"
        tab.script(f"arguments[0].dispatchEvent({enter})", cell)
    assert tab.focused() == "藍色鴨子: name"
    tab.press(Keys.ENTER)
    tab.until(lambda: "name: 藍鴨\n" in file.read_text(encoding="utf-8"))
    # The copy is watched too, and its card is shown in the language that is edited.
    edit_file(file, "name: 綠色鴨子", "name: 綠鴨")
    tab.cell("綠鴨: name")
    tab.find('.live img[alt^="綠鴨"]')
