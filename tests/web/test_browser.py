"""The page, used in headless Chromium as a person would use it."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import ImageChops
from selenium.webdriver import Keys
from support.games import edit_file, edited, run
from support.pdf import Pdf

APPLE, PLUM = '[data-key="fruit/apple"]', '[data-key="fruit/plum"]'


def test_choose_and_download(visit, game, tmp_path):
    page = visit()
    tabs = ["Cards", "Tokens", "Boards", "Rules", "Sheets", "Edit", "Translate", "Theme"]
    assert page.texts("#tabs button") == tabs
    assert page.text(f"{APPLE} .count") == "× 7"
    in_colour = page.pixels(APPLE)
    page.pick("players", 2)
    assert (page.text(f"{APPLE} .count"), page.texts(PLUM)) == ("× 4", [])
    page.select("[name=language]", "zh-TW")
    page.select("[name=second]", "en")
    for name, value in (("paper", "letter"), ("layout", "fold"), ("ink", "mono")):
        page.pick(name, value)
    assert page.text(f"{APPLE} .name") == "蘋果"
    assert in_colour.convert("HSV").getextrema()[1][1] > 100
    assert page.pixels(APPLE).convert("HSV").getextrema()[1][1] < 10

    flags = "-p 2 -l zh-TW+en --paper letter --layout fold --ink mono --combined"
    result = run("build", game, "-o", tmp_path, *flags.split())
    kit = tmp_path / "orchard/zh-TW+en-2p"
    assert f", {page.text('#sheet-count')}," in result.stderr
    with ZipFile(BytesIO(page.download("#download", "orchard-zh-TW+en-2p.zip"))) as archive:
        assert archive.read("orchard-zh-TW+en-2p/cards.pdf") == (kit / "cards.pdf").read_bytes()
    one_pdf = page.download("#download-pdf", "orchard-zh-TW+en-2p.pdf")
    assert one_pdf == (kit / "kit.pdf").read_bytes()

    brief = page.text("#settings-brief")
    page.browser.refresh()
    page.settle()
    assert page.text("#settings-brief") == brief
    page.select("[name=variant]", "alone")
    assert page.texts("#players label") == ["1"]


def test_ticked_cards_are_reprinted(visit):
    page = visit()
    page.click(f"{APPLE} [type=checkbox]")
    page.find(f"{APPLE} [type=number]").send_keys(Keys.ARROW_UP)
    page.find('[data-key="fruit/apple.3+"] input').send_keys(Keys.ARROW_UP)
    page.click(f"{PLUM} [type=checkbox]")
    assert (page.text("#contents"), page.text("#sheet-count")) == ("4 cards", "1 sheet")
    page.click("#tab-sheets")
    assert page.texts(".tile .name") == ["Sheet 1", "Sheet 1, back", "Printing guide"]
    cards = Pdf(page.download('[data-key="cards.pdf"] .save', "orchard-en-4p.only-*-cards.pdf"))
    assert [cards.count(text) for text in ("Apple", "3+", "Plum", "Pear")] == [3, 1, 1, 0]
    page.click("#clear")
    assert "Rules" in page.text("#contents")


def test_a_save_changes_one_picture_and_nothing_else(visit, game):
    page = visit(game, screen=(1280, 600))
    page.pick("players", 4)
    page.click(f"{PLUM} [type=checkbox]")
    scroll, focus = page.script("return scrollY"), page.focused()
    assert scroll > 0
    old_picture, old_pixels = page.picture(PLUM), page.pixels(PLUM)
    page.script("performance.clearResourceTimings()")

    text = edited((game / "game.yaml").read_text("utf-8"), "Pick again.", "Pick twice.")
    (game / "game.yaml.tmp").write_text(text, encoding="utf-8")
    (game / "game.yaml.tmp").replace(game / "game.yaml")
    page.until(lambda: page.picture(PLUM) != old_picture)
    page.settle()

    assert page.find(f"{PLUM} img").get_attribute("alt") == "Plum: Pick twice."
    assert ImageChops.difference(old_pixels, page.pixels(PLUM)).getbbox()
    fetched = page.script("return performance.getEntriesByType('resource').map((e) => e.name)")
    assert [address for address in fetched if "/pictures/" in address] == [page.picture(PLUM)]
    assert (page.script("return scrollY"), page.focused()) == (scroll, focus)
    assert focus.is_selected()


def test_a_mistake_is_shown_over_the_last_good_preview(visit, game):
    page = visit(game)
    good = page.picture(APPLE)
    edit_file(game / "game.yaml", "**{points}**", "**{pionts}**")
    assert page.find("#problems.error[open]").is_displayed()
    lines = (game / "game.yaml").read_text("utf-8").splitlines()
    number, line = next(found for found in enumerate(lines, 1) if "pionts" in found[1])
    assert f"game.yaml:{number}:{line.index('{') + 1}" in page.text("#problems .error .place")
    assert page.text("#problems .error pre") == f"{number}{line}"
    assert page.text("#problems .error mark") == "{pionts}"
    assert "Did you mean 'points'?" in page.text("#problems .error .hint")
    assert page.text("#problem-note") == "Showing the last good preview."
    assert page.picture(APPLE) == good
    assert page.find("#download").get_attribute("aria-disabled") == "true"

    edit_file(game / "game.yaml", "**{pionts}**", "only **{points}**")
    page.until(lambda: page.picture(APPLE) != good)
    assert page.find("#download[aria-disabled=false]")
    assert page.texts("#problems .error") == []


def test_it_starts_on_a_broken_game_and_says_when_it_has_stopped(visit, game):
    edit_file(game / "game.yaml", "players: 2-4", "players: [2-4")
    page = visit(game)
    assert "game.yaml:" in page.find("#problems .error .place").text
    assert page.texts(".tile") == []
    edit_file(game / "game.yaml", "[2-4", "2-4")
    assert page.picture(APPLE)
    page.server.stop()
    assert "pnp serve" in page.find("#connection.offline").text


def test_a_spreadsheets_text_is_shown_as_text(visit, tmp_path):
    markup = "<img src=x><b>R&D"
    sheet = tmp_path / "cards.csv"
    sheet.write_text(f"name,text,count\n{markup},Hello,2\n", encoding="utf-8")
    page = visit(sheet)
    assert page.texts("label .name") == [markup]
    sheet.write_text(f"name,text,count\nOne,Hello,{markup}\n", encoding="utf-8")
    assert markup in page.find("#problems .error .message").text
    assert page.texts("img[src=x]") == []


def test_every_view_draws(visit, game):
    page = visit(game)
    front = page.picture(APPLE)
    page.pick("side", "back")
    assert page.picture(APPLE) == page.picture(PLUM) != front
    page.pick("side", "front")

    page.select("[name=compare]", "zh-TW")
    assert page.texts(f"{APPLE} .caption") == ["English", "繁體中文"]
    assert page.picture(f"{APPLE} .pictures") == front
    assert page.find(f"{APPLE} .picture:last-child img").get_attribute("alt") == "蘋果: 得2分。"

    assert not page.find(f"{APPLE} .safe").is_displayed()
    page.click("[name=guides]")
    face, safe = page.find(f"{APPLE} img").rect, page.find(f"{APPLE} .safe").rect
    assert (safe["x"] - face["x"]) / face["width"] * 63.5 == pytest.approx(3, abs=0.3)

    for tab, tile in (("token", "tokens/basket"), ("board", "boards/rows"), ("rules", 0)):
        page.click(f"#tab-{tab}")
        if tab == "rules":
            page.pick("rules", "pages")
        assert page.picture(f'.tile[data-key="{tile}"]')
    cover = page.picture(".tile")
    edit_file(game / "rules/en.md", "# Orchard", "# The old orchard")
    page.until(lambda: page.picture(".tile") != cover)
    fetched = page.script("return performance.getEntriesByType('resource').map((e) => e.name)")
    assert all(address.startswith(page.server.address) for address in fetched)


def test_it_works_by_keyboard(visit):
    page = visit()

    def tab_to(selector):
        for _ in range(40):
            page.press(Keys.TAB)
            if page.script("return document.activeElement.matches(arguments[0])", selector):
                return
        pytest.fail(f"Tab never reaches {selector}.")

    tab_to("[name=players]")
    page.press(Keys.ARROW_LEFT)
    page.until(lambda: page.text(f"{APPLE} .count") == "× 6")
    tab_to("#download")
    page.press(Keys.ENTER)
    page.until((page.downloads / "orchard-en-3p.zip").exists)
    tab_to("#tab-card")
    page.press(Keys.ARROW_RIGHT)
    assert page.focused().text == page.text("[aria-selected=true]") == "Tokens"
    page.press(Keys.HOME)
    tab_to(f"{APPLE} .pictures")
    page.press(Keys.ENTER)
    assert page.texts("#zoom[open] .caption") == ["× 4", "2 marked 3+", "Back"]
    assert page.picture("#zoom")
    page.press(Keys.ARROW_RIGHT)
    assert page.text("#zoom-name") == "Pear"
    page.press(Keys.ESCAPE, Keys.TAB, Keys.SPACE)
    assert page.text("#reprint-count") == "Reprinting 1 piece"
    controls = page.browser.find_elements("css selector", "button, input, select, summary")
    assert [c.tag_name for c in controls if c.is_displayed() and not c.accessible_name] == []


def test_a_mistake_is_explained_in_the_pages_language(visit, game):
    edit_file(game / "game.yaml", "tokens:", "tokns:")
    page = visit(game, language="zh-TW")
    page.until(lambda: "「tokens」" in page.text("#problem-list"))
    page.select("#reader", "en")
    page.until(lambda: "Did you mean 'tokens'?" in page.text("#problem-list"))
    assert "「" not in page.text("#problem-list")


def test_a_chinese_phone_gets_chinese_and_no_sideways_scrolling(visit, game):
    page = visit(language="zh-HK", screen=(360, 700))
    assert (page.text("#download-label"), page.text(f"{APPLE} .name")) == ("下載", "蘋果")
    page.select("#reader", "zh-CN")
    # The game has no Simplified Chinese, so its cards are in its own language.
    page.until(lambda: page.text(f"{APPLE} .name") == "Apple")
    assert page.text("#download-label") == "下载"
    page.click("#settings > summary")
    for reader, tab in (("zh-TW", "token"), ("en", "sheets"), ("en", "card")):
        page.select("#reader", reader)
        page.click(f"#tab-{tab}")
        assert page.script("return document.documentElement.scrollWidth") == 360
        button = page.script("return document.getElementById('download').getBoundingClientRect()")
        assert 0 < button["top"] < button["bottom"] <= 700


def test_a_button_records_typed_translations(visit, game):
    (game / "locales/zh-TW.status.yaml").unlink(missing_ok=True)
    page = visit(game)
    page.click("#problems summary")
    assert page.texts("#problems button") == ["Record the zh-TW translations"]
    page.click("#problems button")
    page.until(lambda: not page.texts("#problems button"))
    assert (game / "locales/zh-TW.status.yaml").exists()
