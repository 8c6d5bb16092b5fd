"""Who gets which language, and that a reader of Chinese meets no English."""

import io
import json
import re
import sys
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from support.games import edit_file, run

import pnp
from pnp import bundled
from pnp.cli import COMMANDS, main
from pnp.cli.terminal import width_of
from pnp.messages import message, readers

HAN = re.compile("[\u4e00-\u9fff]")
CHINESE = ("zh-TW", "zh-CN")
# What users type: a command, flag, path, key, id, placeholder or code, or what is in capitals.
TYPED = re.compile(
    r"(pnp|main)( [a-z]+)?|\[[^\]]*\]|\{[^}]*\}|「[^」 ]*」|“[^” ]*”|'[^' ]*'|^ *\w* \| .*"
    r"|(?a:[\w+|]*[-./\\|_\d][-\w./\\|+]*|\b[A-Z]+\b)",
    re.MULTILINE,
)
NAMES = (
    "output id mm en de zh all letter legal duplex long full tts gbk Ctrl poker bridge tarot "
    "The Game Crafter MakePlayingCards Tabletop Simulator gamecrafter mpc "
    "marks none fantasy brush noir modern "
    "goods apple cheese mouse coin name"
)


def english_in(text, *names):
    text = re.sub(rf"^  ({'|'.join(COMMANDS)})  ", "", text, flags=re.MULTILINE)
    return set(re.findall("[A-Za-z]{2,}", TYPED.sub(" ", text))) - {*NAMES.split(), *names}


class Terminal(io.TextIOWrapper):
    def __init__(self, encoding="utf-8"):
        super().__init__(io.BytesIO(), encoding)

    def isatty(self):
        return True


@pytest.fixture
def settings(monkeypatch):
    def apply(text):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.delenv(name, raising=False)
        for pair in text.split():
            monkeypatch.setenv(*pair.split("="))

    return apply


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("new", "市場", "-l", "zh-TW")
    return Path("市場")


@pytest.mark.parametrize(
    ("given", "on_terminal", "in_pipe"),
    [
        ("LANG=zh_TW.UTF-8", "zh-TW", "en"),
        ("LANG=zh_HK.Big5", "zh-TW", "en"),
        ("LANG=zh_SG", "zh-CN", "en"),
        ("LANG=de_DE.UTF-8", "en", "en"),
        ("LANG=en_US LC_MESSAGES=zh_CN.GBK", "zh-CN", "en"),
        ("LC_MESSAGES=zh_CN LC_ALL=en_GB", "en", "en"),
        ("LANG=en_US LANGUAGE=de:zh_TW:en", "zh-TW", "en"),
        ("LC_ALL=C LANGUAGE=zh_TW", "en", "en"),
        ("LANG=zh_CN PNP_LANG=", "zh-CN", "en"),
        ("LANG=zh_CN PNP_LANG=en", "en", "en"),
        ("LANG=zh_CN PNP_LANG=../x", "en", "en"),
        ("LC_ALL=C PNP_LANG=zh-hant", "zh-TW", "zh-TW"),
        ("LANG=zh_TW PNP_LANG=zh", "zh-CN", "zh-CN"),
    ],
)
def test_the_language_is_chosen(settings, given, on_terminal, in_pipe):
    settings(given)
    assert readers.shown_language(Terminal()) == on_terminal
    assert readers.shown_language(io.StringIO()) == in_pipe


def test_a_mac_without_a_locale_speaks_its_desktops_language(settings, monkeypatch, tmp_path):
    import plistlib

    file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["ja-JP", "zh-Hant-HK", "en"]}))
    settings("")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert readers.shown_language(Terminal()) == "zh-TW"


@pytest.mark.parametrize(
    ("language", "encoding", "is_shown"),
    [
        *[("zh-TW", "ascii", False), ("zh-CN", "cp1252", False), ("zh-CN", "cp950", False)],
        *[("zh-TW", "gb2312", False), ("zh-TW", "cp950", True), ("zh-CN", "gbk", True)],
    ],
)
def test_a_console_without_the_characters_gets_english(settings, language, encoding, is_shown):
    settings(f"PNP_LANG={language}")
    shown = CliRunner(charset=encoding).invoke(main, ["build", "--help"]).stdout
    assert bool(HAN.search(shown)) == is_shown and "\\u" not in shown
    assert ("Usage:" in shown) != is_shown
    # A name that it cannot show is no reason to change language.
    said = message("result_wrote", path="🦆")
    assert readers.words_for(Terminal(encoding), said) == said.words(language if is_shown else "en")


def test_programs_get_english_unless_they_ask(game, settings, monkeypatch):
    def messages():
        printed = json.loads(run("check", game, "--json").stdout)["diagnostics"][0]
        found = pnp.check(game)[0]
        with pytest.raises(pnp.PnpError) as raised:
            pnp.load(game)
        assert (printed["severity"], printed["code"]) == ("error", "unknown-key")
        return [printed["message"], printed["hint"], found.hint, raised.value.diagnostics[0].hint]

    edit_file(game / "game.yaml", "checks:", "chekcs:")
    settings("LANG=zh_TW.UTF-8")
    monkeypatch.setattr(sys, "stdout", Terminal())
    assert not any(map(HAN.search, messages()))
    settings("PNP_LANG=zh-TW")
    assert all(map(HAN.search, messages()))


@pytest.mark.parametrize("language", CHINESE)
def test_help_is_chinese_and_fits(settings, language):
    settings(f"PNP_LANG={language}")
    for command in ([], *([name] for name in COMMANDS)):
        shown = run(*command, "--help").stdout
        assert "help_" not in shown and max(map(width_of, shown.splitlines())) <= 80
        # A flag's own choices are typed too.
        choices = re.findall("[a-z]+", " ".join(re.findall(r"\[\S+\]", shown)))
        assert english_in(shown, *choices) == set(), command


@pytest.mark.parametrize(
    "line",
    [
        *["nothing", "buil", "build --papr", "build --s", "build --paper", "build --box=1"],
        *["build --flip up", "build -p x", "build --bleed x", "new", "new a b", "new a b c"],
        *["export", "list -p x", "serve --port 99999", "translate --draft"],
        "translate --draft --accept all",
    ],
)
def test_wrong_usage_is_explained_in_chinese(settings, line):
    settings("PNP_LANG=zh-TW")
    result = run(*line.split())
    assert result.exit_code == 2 and "錯誤：" in result.stderr
    assert english_in(result.stderr) == set()


def test_every_command_speaks_only_chinese(game, settings):
    edit_file(game / "game.yaml", "{2: 20, 3: 28, 4: 36}", "20")
    english = run("build", game, "-p", 2, "--only", "goods/mouse")
    settings("PNP_LANG=zh-TW")
    Path("檔案").touch()
    lines = [
        # The first is a repeat, which is answered from the record of the English one.
        *["build 市場 -p 2 --only goods/mouse", "check 市場", "list 市場", "new 新的"],
        *["calibrate", "calibrate --offset 1,1", "calibrate --offset 1,1 --save 家裡"],
        *["calibrate -o 檔案/裡面", "translate 市場", "translate 市場 -l de", "check 沒有"],
        *["translate 市場 -l de --accept all", "playtest 市場", "serve 沒有", "build 市場 -p 9"],
        *["export 市場 --to tts -p 2", "playtest sitting-ducks -p 3 --games 2 --jobs 1"],
    ]
    edition = re.search(r"edition (\w+)", english.stderr)[1]
    for line in lines:
        shown = run(*line.split()).output.replace(edition, "")
        # Ids begin a table's rows, or stand for a deck.
        shown = re.sub(r"[a-z]+: [a-z, ;:-]+$", "", shown, flags=re.MULTILINE)
        assert HAN.search(shown), line
        assert english_in(shown, "actions") == set(), shown


@pytest.mark.parametrize("language", CHINESE)
def test_a_new_game_is_the_english_one_in_other_words(tmp_path, language, monkeypatch):
    def shape(value):
        if isinstance(value, dict):
            worded = ("name", "text", "tagline", "language")
            return {key: key in worded or shape(item) for key, item in value.items()}
        return [*map(shape, value)] if isinstance(value, list) else value

    (tmp_path / "卡.csv").write_text("name,count\n甲,2\n", encoding="utf-8")
    for number, source in enumerate(([], ["--from", tmp_path / "卡.csv"])):
        english, chinese = tmp_path / f"a{number}", tmp_path / f"b{number}"
        run("new", english, *source), run("new", chinese, "-l", language, *source)
        texts = [(each / "game.yaml").read_text("utf-8") for each in (english, chinese)]
        assert shape(yaml.safe_load(texts[0])) == shape(yaml.safe_load(texts[1]))
        comments = re.findall(r"# (?![\w-]+: ).*", texts[1])
        assert all(map(HAN.search, comments)) and not re.search("[a-z]+ [a-z]+ [a-z]+", texts[1])
        assert pnp.load(chinese).language == language
        assert run("check", chinese, "--strict").exit_code == 0
    rules = (tmp_path / f"b0/rules/{language}.md").read_text("utf-8")
    source = (bundled.TEMPLATES / "new/rules.md").read_text("utf-8")
    assert english_in(rules) == set()
    assert re.findall(r"\{.*?\}", rules) == re.findall(r"\{.*?\}", source)

    monkeypatch.setenv("PNP_LANG", language)
    run("new", tmp_path / "c"), run("new", tmp_path / "d", "-l", "en")
    assert [pnp.load(tmp_path / name).language for name in "cd"] == [language, "en"]


def test_a_language_without_an_example_gets_the_english_one(tmp_path):
    assert "[english-starter]" in run("new", tmp_path / "a", "-l", "no").stderr
    assert pnp.load(tmp_path / "a").language == "no"
    assert run("new", tmp_path / "b", "-l", "../b").exit_code == 2
    assert not (tmp_path / "b").exists()
