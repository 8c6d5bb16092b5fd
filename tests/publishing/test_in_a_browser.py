"""The site, opened from a disk in headless Chromium."""

from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from selenium.webdriver.support.ui import WebDriverWait
from support.page import running_browser
from support.pdf import Pdf
from support.workbench import PATIENCE, set_screen


@pytest.fixture(scope="module")
def browser():
    yield from running_browser()


@pytest.fixture
def page(browser, site):
    set_screen(browser, 360, 740)
    browser.get((site / "index.html").as_uri())
    yield browser
    assert browser.get_log("browser") == []


def shown(page, selector, what="textContent"):
    code = """return [...document.querySelectorAll(arguments[0])]
        .filter((each) => each.checkVisibility()).map((each) => each[arguments[1]])"""
    return page.execute_script(code, selector, what)


def click(page, selector):
    found = page.find_element("css selector", selector)
    page.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
    found.click()


def pick(page, **values):
    for name, value in values.items():
        click(page, f'[name={name}][value="{value}"]')


def offered(page):
    (address,) = shown(page, "#kits .button", "href")
    return Pdf(Path(url2pathname(urlparse(address).path)))


def search(page, words):
    box = page.find_element("id", "search")
    box.clear()
    box.send_keys(words)
    return shown(page, "#decks h4")


def test_each_choice_leads_to_its_kit_cards_and_rules(page):
    for variant, players, paper, width, counts, goal in [
        ("", 2, "A4", 210, ["×2"], 9),
        ("alone", 1, "Letter", 216, ["×2"], 5),
        ("", 3, "Letter", 216, ["×4", "×1"], 9),
    ]:
        pick(page, variant=variant, players=players, paper=paper)
        kit = offered(page)
        assert round(kit.pages[0].width) == width
        assert kit.pages[0].find(f"{players} player")
        assert bool(kit.count("Score nothing.")) == bool(variant)
        assert shown(page, ".count") == counts
        assert ("Score nothing." in shown(page, "#decks p")) == bool(variant)
        assert f"Pick {goal} fruit." in shown(page, "#booklet")[0]


def test_only_counts_that_exist_can_be_chosen(page):
    assert shown(page, "[name=players]:enabled", "value") == ["2", "3"]
    pick(page, variant="alone")
    assert shown(page, "[name=players]:enabled", "value") == ["1"]
    assert shown(page, "[name=players]:checked", "value") == ["1"]


def test_another_language_keeps_the_choice_and_can_be_searched(page):
    pick(page, players=2, paper="A4")
    click(page, "#choice [hreflang=zh-TW]")
    WebDriverWait(page, PATIENCE).until(lambda _: shown(page, "#kits h3") == ["2人 · A4"])
    assert offered(page).count("蘋果") == 2
    pick(page, players=3)
    assert search(page, "摘一") == ["李子"]
    assert search(page, "金幣") == ["蘋果"]
    assert search(page, "香蕉") == []
    assert shown(page, "#found") == ["沒有符合的項目。"]


def test_a_search_minds_neither_case_nor_accents(page):
    assert search(page, "ＳＣＯＲＥ creme") == ["Crème apple"]
    assert shown(page, "#found") == ["Found: 1"]


def test_a_game_s_text_stays_text(page):
    assert page.title == "Orchard </title><script>document.title='run'</script>"
    assert shown(page, "#decks h4")[1] == "</script><img src=x onerror=alert(1)>"
    assert shown(page, "#credits p") == ["By <b>Ann</b> & Bo"]
    assert "Click <script>alert(1)</script>" in shown(page, "#booklet")[0]
    assert page.execute_script("return document.scripts.length") == 1


def test_all_that_it_names_is_in_its_folder_and_it_fits_a_phone(page, site):
    code = "return [...document.querySelectorAll('a, [src]')].map((e) => e.href ?? e.src)"
    for address in map(urlparse, page.execute_script(code)):
        file = Path(url2pathname(address.path))
        assert address.scheme == "file" and file.is_relative_to(site) and file.is_file()
    assert page.execute_script("return [document.documentElement.scrollWidth, innerWidth]") == [
        360,
        360,
    ]


def test_without_a_script_every_kit_is_listed(page):
    page.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
    try:
        page.refresh()
        assert len(shown(page, "summary")) == 6
        assert shown(page, "input") == []
        assert shown(page, ".count") == ["×4", "×1"]
        assert offered(page).pages[0].find("3 players")
    finally:
        page.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": False})


def test_it_scrolls_in_a_frame_that_does_not(page, site, tmp_path):
    address = (site / "index.html").as_uri()
    (tmp_path / "host.html").write_text(f'<iframe scrolling="no" src="{address}"></iframe>')
    page.get((tmp_path / "host.html").as_uri())
    page.switch_to.frame(0)
    assert (
        page.execute_script("document.body.scrollTop = 300; return document.body.scrollTop") == 300
    )
