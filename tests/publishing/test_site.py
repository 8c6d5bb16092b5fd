"""What `pnp publish` writes, and what it leaves alone."""

import json
import re
from hashlib import sha256

import pytest
from PIL import Image
from support.games import edit_file, run, write_game

import pnp
from pnp.building.orders import Order
from pnp.documents.contents import KitLayout
from pnp.kit.rulebook import rulebook_blocks
from pnp.publishing import downloads
from pnp.publishing import site as publishing
from pnp.publishing.phrases import Writer
from pnp.publishing.rules_html import rules_html

SMALL = """\
format: 1
name: Small
decks:
  main:
    cards:
      - {id: red, name: Red, color: "#d00000"}
      - {id: blue, name: Blue, color: "#0000d0"}
"""


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    monkeypatch.setattr("pnp.cli.publish.cores", lambda: 1)


def publish(game, folder, status=0):
    result = run("publish", game, "-o", folder)
    assert result.exit_code == status, result.output
    return result.stderr


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_file_is_stored_once_under_a_name_that_is_true_of_all_its_kits(site):
    files = files_in(site)
    assert {".nojekyll", "index.html", "index.zh-TW.html"} <= files.keys()
    pdfs = [data for name, data in files.items() if name.endswith(".pdf")]
    assert len(set(pdfs)) == len(pdfs)
    assert files["index.html"].count(b'"kits/orchard-en-a4-rules.pdf"') == 2


def test_a_bare_spreadsheet_has_a_site_in_its_own_language(tmp_path):
    (tmp_path / "牌.csv").write_text(
        "名稱,效果,數量\n衝刺,往前走三格，再抽一張牌,3\n", encoding="utf-8"
    )
    publish(tmp_path / "牌.csv", tmp_path / "site")
    page = (tmp_path / "site/index.html").read_text(encoding="utf-8")
    assert re.findall("<h2>(.*?)</h2>", page) == ["下載列印", "卡牌"]
    assert "<h4>衝刺</h4><p>往前走三格，再抽一張牌</p>" in page and ">×3<" in page


def test_a_repeat_removes_its_own_stale_files_and_no_others(tmp_path):
    game, site = write_game(tmp_path, SMALL, name="small"), tmp_path / "site"
    (site / "kits").mkdir(parents=True)
    theirs = {"CNAME": b"ours", "index.html": b"old page", "kits/small-en-a4-kit.pdf": b"old kit"}
    for name, data in {**theirs, ".nojekyll": b""}.items():
        (site / name).write_bytes(data)
    assert publish(game, site).count("[kept-file]") == 2
    (site / "kits/small-en-a4-cards.pdf").write_bytes(b"annotated")
    record = json.loads((site / publishing.RECORD).read_bytes())
    (tmp_path / "beside").write_bytes(b"")
    record["files"]["../beside"] = sha256(b"").hexdigest()
    (site / publishing.RECORD).write_text(json.dumps(record))

    edit_file(game / "game.yaml", "name: Small", "name: Large\nid: large")
    assert "warning" not in publish(game, site)
    publish(game, tmp_path / "fresh")
    assert files_in(site) == files_in(tmp_path / "fresh") | {
        "CNAME": b"ours",
        "index-kept-1.html": b"old page",
        "kits/small-en-a4-kit-kept-1.pdf": b"old kit",
        "kits/small-en-a4-cards.pdf": b"annotated",
    }
    assert (tmp_path / "beside").exists()


@pytest.mark.parametrize("mistake", ["count: many", "text: '{nothing}'", "art: lost.png"])
def test_a_game_with_an_error_writes_nothing(tmp_path, mistake):
    game = write_game(tmp_path, f"{SMALL}      - {{name: Bad, {mistake}}}\n")
    assert "game.yaml:8" in publish(game, tmp_path / "site", 1)
    assert not (tmp_path / "site").exists()


def test_a_file_in_the_folder_s_place_is_refused(tmp_path):
    (tmp_path / "site").write_text("mine")
    assert "needs a folder" in publish(write_game(tmp_path, SMALL), tmp_path / "site", 1)


def test_a_paper_that_a_piece_does_not_fit_is_not_offered(tmp_path):
    game = write_game(tmp_path, SMALL.replace("main:", "main:\n    size: 150x275mm"))
    assert "[paper-left-out]" in publish(game, tmp_path / "site")
    page = (tmp_path / "site/index.html").read_text(encoding="utf-8")
    assert re.findall('data-paper="(.*?)"', page) == ["A4"]


def test_too_many_files_are_made_fewer(tmp_path, monkeypatch):
    monkeypatch.setattr(publishing, "MOST_FILES", 7)
    monkeypatch.setattr(downloads, "_MOST_KIT_FILES", 2)
    assert "site-too-large" not in publish(write_game(tmp_path, SMALL), tmp_path / "site")
    assert len(files_in(tmp_path / "site")) <= 7
    page = (tmp_path / "site/index.html").read_text(encoding="utf-8")
    cards = re.findall(r'<div><img src="([^"]*)" style="[^"]*:0 ([\d.]+)%"[^>]*height="(\d+)', page)
    for (file, share, height), strongest in zip(cards, (0, 2), strict=True):
        with Image.open(tmp_path / "site" / file) as strip:
            top = round((strip.height - int(height)) * float(share) / 100)
            shown = strip.crop((0, top, strip.width, top + int(height)))
        color = shown.resize((1, 1)).getpixel((0, 0))
        assert color.index(max(color)) == strongest


def test_a_field_that_no_card_prints_stays_private(tmp_path):
    text = SMALL.replace("name: Red", "name: Red, template: own, motto: Be bold, memo: Too strong")
    game = write_game(tmp_path, text, {"templates/own.yaml": "draw: [{text: '{motto}'}]"})
    publish(game, tmp_path / "site")
    page = (tmp_path / "site/index.html").read_text(encoding="utf-8")
    assert "<p>Be bold</p>" in page and "Too strong" not in page


def test_its_labels_can_be_translated(tmp_path):
    game = write_game(tmp_path, f"{SMALL}language: de\n")
    edit_file(game / "game.yaml", "language: de", "language: de\nlabels: {site_print: Drucken}")
    assert "[untranslated-site" in publish(game, tmp_path / "site")
    assert "<h2>Drucken</h2>" in (tmp_path / "site/index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("markdown", "wanted"),
    [
        (
            "# Title\n## A\n### B\n**x** *y* <i>",
            '<h3 id="rules-1">A</h3><h4>B</h4><p><strong>x</strong> <em>y</em> &lt;i&gt;</p>',
        ),
        (
            "0. a\n   - b\n\n   c\n1. d",
            '<ol><li value="0"><p>a</p><ul><li><p>b</p></li></ul><p>c</p></li>'
            '<li value="1"><p>d</p></li></ol>',
        ),
        (
            "{counts:fruit}",
            '<th scope="col" class="center">4</th></tr></thead><tbody><tr>'
            '<th scope="row" class="left">Fruit</th><td class="center">6</td>',
        ),
        ("> Mind", '<div class="callout" role="note"><p>Mind</p></div>'),
        ("{terrain:rows}", "<p>Draw 1.</p>"),
        ("{list:variants}", "<b>Alone</b> <small>Players 1</small>"),
        ("{list:components}", '<b>Fruit</b> <span class="copies">×6–11</span>'),
        ("{board:rows}", 'alt="The rows'),
        ("![A tree](🌳)", "<figcaption>A tree</figcaption>"),
    ],
)
def test_the_rules_are_real_text(tmp_path, markdown, wanted):
    game = pnp.load(write_game(tmp_path, files={"rules/en.md": markdown}))
    kit = Order(game, 3, "en").kit()
    writer = Writer(kit, KitLayout(game).maker, lambda face, width: "picture")
    assert wanted in rules_html(writer, rulebook_blocks(kit))


def test_a_round_token_is_clear_outside_its_cut_in_the_theme_asked_for(tmp_path):
    game = write_game(tmp_path, "format: 1\nname: Coins\ntokens: {coin: {name: Coin}}\n")
    pictures = []
    for theme in ("none", "modern"):
        assert run("publish", game, "-o", tmp_path / theme, "--theme", theme).exit_code == 0
        page = (tmp_path / theme / "index.html").read_text(encoding="utf-8")
        (file,) = re.findall(r'<div><img src="([^"]*)"', page)
        with Image.open(tmp_path / theme / file) as image:
            assert [image.getpixel(at)[3] for at in ((5, 5), (300, 300))] == [0, 255]
            pictures.append(image.tobytes())
    assert pictures[0] != pictures[1]
