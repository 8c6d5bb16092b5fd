import re

import pytest
from support.games import edit_file, run, write_game
from support.pdf import Pdf
from support.translations import entries, german_pond, pond, read, snapshot, translate, unfinished

from pnp.translate.checks import check_translations
from pnp.translate.pseudo import lengthened
from pnp.translate.steps import open_game

MAINLAND = """\
format: 1
name: 游戏
language: zh-CN
decks:
  d:
    name: 牌组
    cards:
      - {id: a, name: 准星, 数量: 2, text: "选择类型和对象，打印“准星”，头发后面放{数量}个筹码。"}
"""
TEXT = "decks.d.cards.a.text"


def test_a_draft_follows_the_glossary_and_not_software_usage(tmp_path):
    files = {
        "locales/zh-TW.yaml": "decks: {d: {cards: {a: {name: 瞄準器}}}}",
        "locales/zh-TW.glossary.yaml": "format: 1\nwords: {筹码: 代幣|籌碼}",
        "rules/zh-CN.md": "## 规则\n\n![图](art/规则.png)\n",
    }
    game = write_game(tmp_path, MAINLAND, files)
    assert "Drafted 5 entries." in translate(game, "-l", "zh-Hant", "--draft").stderr
    text = entries(game, "zh-TW")[TEXT].text
    assert text == "選擇類型和對象，列印「瞄準器」，頭髮後面放{数量}個代幣。"
    assert read(game / "rules/zh-TW.md") == "## 規則\n\n![圖](art/规则.png)\n"
    assert [found.code for found in check_translations(open_game(game))] == ["draft-translation"]
    translate(game, "-l", "zh-TW", "--accept", "all")
    assert check_translations(open_game(game)) == []


def test_a_second_draft_renews_drafts_and_spares_a_translators_work(tmp_path):
    game = write_game(tmp_path, MAINLAND)
    translate(game, "-l", "zh-TW", "--draft")
    edit_file(game / "locales/zh-TW.yaml", '"遊戲"', '"桌遊"')
    translate(game, "-l", "zh-TW")
    edit_file(game / "game.yaml", "游戏", "新游戏")
    edit_file(game / "game.yaml", "牌组", "新牌组")
    translate(game, "-l", "zh-TW", "--draft")
    found = entries(game, "zh-TW")
    assert (found["name"].text, found["name"].state) == ("桌遊", "stale")
    assert (found["decks.d.name"].text, found["decks.d.name"].state) == ("新牌組", "draft")


def test_a_draft_may_start_from_a_translation(tmp_path):
    rules = "# {game.name}\n\n## 準備\n\n每人發2張「牌」。\n"
    game = pond(tmp_path, {"locales/zh-TW.yaml": "name: 池塘競速", "rules/zh-TW.md": rules})
    translate(game, "-l", "zh-CN", "--draft")
    drafts = [entry.text for entry in entries(game, "zh-CN").values() if entry.text]
    assert drafts == ["池塘竞速", "准备", "每人发2张“牌”。"]
    assert unfinished(game, "zh-CN")["Dash"] == "missing"


@pytest.mark.parametrize(
    "text", ["The leader drifts back to the last reed passed.", "把这张牌盖在任意一只鸭子上面"]
)
def test_the_pseudo_language_is_two_fifths_longer(text):
    assert len(lengthened(text * 10)) / len(text * 10) == pytest.approx(1.4, abs=0.02)


def test_the_pseudo_language_leaves_all_but_words_alone():
    text = lengthened("**Go** {n} {n|step|steps} 🦆 {icon:art/a.svg} ![Map](art/map.png) 12")
    skeleton = re.sub(r"(Gó|stép|Máp)\w+", "_", text)
    assert skeleton == "**_** {n} {n|_|_} 🦆 {icon:art/a.svg} ![_](art/map.png) 12"


def test_the_pseudo_language_builds_without_a_file(tmp_path):
    game = pond(tmp_path)
    before = snapshot(game)
    result = run("build", game, "-l", "pseudo", "-o", tmp_path / "out")
    assert (result.exit_code, "warning" in result.stderr) == (0, False)
    assert Pdf(tmp_path / "out/pond/en-XA/cards.pdf").count("Dáshdá") == 1
    assert Pdf(tmp_path / "out/pond/en-XA/rules.pdf").count("Wínníngwín") == 1
    assert snapshot(game) == before


def test_the_proof_sets_languages_side_by_side_and_flags_what_is_wrong(tmp_path):
    game, file = german_pond(tmp_path), tmp_path / "proof.pdf"
    edit_file(game / "game.yaml", "name: Dash", "name: Sprint")
    edit_file(game / "locales/de.yaml", "Wer führt,", "viel zu lang " * 400)
    assert "text-overflow" in translate(game, "--proof", file).stderr
    proof = Pdf(file)
    (source,), (german,), (flag,) = map(proof.pages[0].find, ("Sprint", "Spurt", "stale"))
    assert german.y == pytest.approx(source.y, abs=0.5)
    assert source.x + 50 < german.x < flag.x
    assert [proof.count(words) for words in ("Gust", "Böe", "This cannot be drawn")] == [1, 0, 1]
    assert proof.count("Der Teich") == 1


def test_the_proof_pairs_backs_that_only_one_language_tells_apart(tmp_path):
    cards = "[{id: a, name: A, back: {name: Pond}}, {id: b, name: B, back: {name: Pool}}]"
    german = "decks: {d: {cards: {a: {back: {name: Teich}}, b: {back: {name: Teich}}}}}"
    yaml = f"format: 1\ndecks: {{d: {{cards: {cards}}}}}"
    translate(
        write_game(tmp_path, yaml, {"locales/de.yaml": german}), "--proof", tmp_path / "p.pdf"
    )
    proof = Pdf(tmp_path / "p.pdf")
    assert [proof.count(word) for word in ("Pond", "Pool", "Teich")] == [1, 1, 2]
