"""The page says what it will print, and prints what the command would."""

import json
from io import BytesIO
from zipfile import ZipFile

from PIL import Image
from selenium.webdriver import Keys
from support.games import edit_file, run
from support.page import Page
from support.pdf import Pdf
from support.workbench import open_firefox

from pnp.options import OPTIONS

APPLE, PEAR, PLUM = (f'[data-key="fruit/{id}"]' for id in ("apple", "pear", "plum"))
# Answers to a route wait until the test calls release().
HOLD = """const [route, real] = [arguments[0], window.fetch];
    const held = new Promise((go) => (window.release = go));
    window.fetch = async (to, how) => (to === route && (await held), real(to, how));"""
SPY = """const real = window.fetch;
    window.asked = [];
    window.fetch = (to, how) => (asked.push(JSON.parse(how.body)), real(to, how));"""


def enter(page, name, text):
    page.find(f"[name={name}]").send_keys(Keys.CONTROL, "a", Keys.NULL, text, Keys.TAB)
    page.settle()


def checked(page, name):
    return page.script(f"return document.querySelector('[name={name}]:checked').value")


def downloaded(page):
    for old in page.downloads.glob("*.zip"):
        old.unlink()
    with ZipFile(BytesIO(page.download("#download", "*.zip"))) as archive:
        return {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}


def built(game, output, flags):
    assert run("build", game, "-o", output, *flags.split()).exit_code == 0
    (kit,) = output.glob("*/*")
    return {p.relative_to(kit).as_posix(): p.read_bytes() for p in kit.rglob("*") if p.is_file()}


def test_the_rules_are_text_that_fits_a_phone(visit, game):
    edit_file(game / "rules/en.md", "fruit.", "fruit 🍎. Keep 1 <b 2 & `<img src=x>`.")
    page = visit(game, screen=(360, 700))
    page.click(f"{APPLE} [type=checkbox]")
    page.click("#tab-rules")
    assert page.texts("#gallery h3") == ["Goal"]
    words = page.find("#gallery article p")
    assert "7 (3–4) fruit" in words.text and "<img src=x>" in words.text
    assert words.value_of_css_property("font-size") == "17px"
    assert page.script("return document.documentElement.scrollWidth") == 360
    assert Pdf(page.download("#gallery .save", "orchard-en-4p-rules.pdf")).count("Pick 9") == 1
    page.pick("rules", "pages")
    page.click(".tile .pictures")
    assert page.find("#zoom img").rect["width"] > 700


def test_a_variant_shows_that_it_is_coming_and_says_what_it_moved(visit):
    page = visit()
    page.click("#tab-rules")
    page.script(HOLD, "/kit")
    page.find("[name=variant] [value=alone]").click()
    assert page.text("#waiting") == "Updating…"
    assert page.text("#sheet-count") == ""
    page.until(lambda: page.text("#notice"))
    assert page.text("#notice") == "Alone is not for 4 players, so this kit is for 1."
    assert page.find("#gallery[aria-busy=true]")
    page.script("release()")
    page.settle()
    assert (page.text("#waiting"), page.text("#gallery article p")) == ("", "Pick 5 fruit.")
    page.select("[name=variant]", "")
    assert (page.text("#notice"), checked(page, "players")) == ("", "4")


def test_a_choice_taken_back_before_its_answer_is_not_shown(visit):
    page = visit()
    page.script(HOLD, "/pieces")
    for count in (2, 4):
        page.find(f'[name=players][value="{count}"]').click()
    page.browser.back()
    page.browser.back()
    page.script("release()")
    page.settle()
    assert page.text(f"{APPLE} .count") == "× 7"


def go_back_and_forth(page):
    page.pick("players", 2)
    page.pick("paper", "letter")
    page.click("#tab-token")
    for _ in range(2):
        page.browser.back()
    page.until(lambda: checked(page, "paper") == "a4")
    assert page.text(f"{APPLE} .count") == "× 4"
    page.browser.back()
    page.until(lambda: page.text(f"{APPLE} .count") == "× 7")
    page.browser.forward()
    page.until(lambda: checked(page, "players") == "2")


def test_back_gives_the_previous_choices(visit):
    go_back_and_forth(visit())


def test_back_and_the_rules_in_firefox(orchard_server, window_of, tmp_path):
    browser = window_of(open_firefox)
    browser.get(orchard_server.address)
    page = Page(browser, orchard_server, tmp_path)
    page.settle()
    go_back_and_forth(page)
    page.click("#tab-rules")
    assert page.text("#gallery article p") == "Pick 9 (2 players), 7 (3–4) fruit."
    browser.get("about:blank")


def test_an_older_tab_keeps_the_newer_settings(visit):
    page = visit()
    page.pick("players", 3)
    older = page.browser.current_window_handle
    page.browser.switch_to.new_window("tab")
    page.browser.set_window_size(1280, 900)
    page.browser.get(page.server.address)
    page.settle()
    page.pick("paper", "letter")
    page.browser.close()
    page.browser.switch_to.window(older)
    page.pick("players", 2)
    for _ in range(2):
        page.browser.back()
    page.until(lambda: checked(page, "players") == "4")
    page.pick("ink", "low")
    page.browser.refresh()
    page.settle()
    assert (checked(page, "paper"), checked(page, "ink")) == ("letter", "low")


def test_a_reprint_holds_just_what_is_ticked(visit):
    page = visit()
    page.click("#more summary")
    page.click("[name=box]")
    for tile in (APPLE, PEAR, PLUM):
        page.click(f"{tile} [type=checkbox]")
    assert set(downloaded(page)) == {"cards.pdf", "guide.pdf", "manifest.json"}
    assert page.text("#contents") == "3 cards"
    page.click("#clear")
    assert "Card box" in page.text("#contents")


def test_a_reprint_of_nothing_is_not_the_whole_kit(visit):
    page = visit()
    page.script(SPY)
    page.click(f"{PEAR} [type=checkbox]")
    page.find(f"{PEAR} [type=number]").send_keys(Keys.ARROW_DOWN)
    page.click("#download")
    assert page.text("#reprint-count") == "Reprinting 0 pieces"
    page.click(f"{PEAR} [type=checkbox]")
    page.click(f"{PLUM} [type=checkbox]")
    page.pick("players", 2)
    page.click("#download")
    assert page.text("#contents") == "Tick a piece to reprint, or clear the ticks."
    assert page.script("return asked.filter(({file}) => file)") == []


def test_a_second_download_joins_the_first(visit):
    page = visit()
    page.script(HOLD, "/download")
    page.click("#download")
    page.click("#download-pdf")
    assert page.text("#download-label") == "Preparing…"
    page.script("release()")
    page.until(lambda: page.text("#download-label") == "Download")
    page.until(lambda: {file.suffix for file in page.downloads.glob("*")} == {".zip", ".pdf"})


def test_a_mistake_shows_over_an_enlarged_card(visit, game):
    page = visit(game)
    page.click(f"{APPLE} .pictures")
    edit_file(game / "game.yaml", "**{points}**", "**{pionts}**")
    on_top = """const {x, y} = arguments[0].getBoundingClientRect();
        return document.elementFromPoint(x + 5, y + 5) === arguments[0]"""
    assert page.script(on_top, page.find("#problems .error .message"))
    page.press(Keys.ESCAPE)
    assert page.script(on_top, page.find("main #problems .error .message"))


def test_a_wide_margin_leads_to_its_field(visit, game):
    page = visit()
    page.click("#more summary")
    enter(page, "margin", "80")
    assert "game.yaml" not in "".join(page.texts("#problems .error .place"))
    page.click("#problems .setting")
    assert page.focused() == page.find("[name=margin][aria-invalid=true]")


def test_every_print_option_has_a_control(visit, game, tmp_path, monkeypatch):
    monkeypatch.setenv("PNP_CONFIG_DIR", str(tmp_path / "config"))
    saved = run("calibrate", "--save", "辦公室", "--offset", "1,2", "--paper", "letter")
    assert saved.exit_code == 0
    page = visit(game)
    page.script(SPY)
    page.click("#more summary")
    for name in ("one_sided", "cut_files", "flatten", "box", "sleeved", "small_board"):
        page.click(f"[name={name}]")
    typed = {"margin": "6", "bleed": "1", "stock": "0.4", "paper_size": "220x310mm"}
    for name, text in (typed | {"offset": "1,0"}).items():
        enter(page, name, text)
    page.select("[name=cut_marks]", "crosses")
    assert checked(page, "layout") == "fronts"
    flags = "-l en --one-sided --cut-files --flatten --sleeved --small-board --margin 6 --bleed 1"
    flags += " --stock 0.4 --paper 220x310mm --offset 1,0 --guides crosses"
    assert downloaded(page) == built(game, tmp_path / "a", flags)

    page.select("[name=printer]", "辦公室")
    assert page.find("[name=offset]").get_property("value") == "1,2,0"
    page.select("[name=theme]", "modern")
    page.click("#have summary")
    page.select("[name=owned]", "3")
    page.click(f"{PLUM} [type=checkbox]")
    page.pick("layout", "single")
    assert not page.find("#download-pdf").is_displayed()
    flags = "-l en --printer 辦公室 --theme modern --since 3 --only fruit/plum --layout single"
    flags += " --flatten --bleed 1 --guides crosses"
    assert downloaded(page) == built(game, tmp_path / "b", flags)

    used = {name for asked in page.script("return asked") for name in asked if asked[name]}
    # These two go by other names: `owned`, and the file kit.pdf.
    assert OPTIONS.keys() - used == {"since", "combined"}


def test_finished_pictures_take_a_size_and_a_bleed(visit, tmp_path):
    (folder := tmp_path / "pictures").mkdir()
    Image.new("RGB", (750, 1050), "red").save(folder / "ace.png")
    page = visit(folder)
    page.click("#more summary")
    enter(page, "size", "huge")
    assert page.find("[name=size][aria-invalid=true]")
    enter(page, "size", "50x72mm")
    enter(page, "picture_bleed", "2")
    assert "50 × 72 mm" in page.text(".group header p")
    assert downloaded(page) == built(folder, tmp_path / "out", "--size 50x72mm --picture-bleed 2")


def test_an_upgrade_pack_by_count_manifest_or_code(visit, game, tmp_path):
    page = visit(game)
    page.pick("players", 3)
    page.click("#have summary")
    page.select("[name=owned]", "4")
    assert "1 × Plum 4+" in page.texts("#upgrade-out li")
    page.select("[name=owned]", "")
    code = json.loads(downloaded(page)["manifest.json"])["edition"]
    built(game, tmp_path / "old", "-l zh-TW -p 3")
    edit_file(game / "game.yaml", "art: 🍐", "art: 🍋")

    enter(page, "edition", "bcdfghj")
    assert "bcdfghj" in page.until(lambda: page.text("#have-refusal"))
    enter(page, "edition", code.upper())
    page.until(lambda: page.texts("#upgrade-out li") == ["2 × Pear", "1 × Pear 3+"])
    assert page.texts("#upgrade-add li") == page.texts("#upgrade-out li")

    (manifest,) = tmp_path.glob("old/*/*/manifest.json")
    page.find("[name=manifest]").send_keys(str(manifest))
    page.until(lambda: "2 × 梨子" in page.texts("#upgrade-out li"))
    assert downloaded(page) == built(game, tmp_path / "new", f"--since {manifest}")
