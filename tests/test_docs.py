"""The docs' examples run, their links lead somewhere, and they leave no option or key out.

The Chinese pages are held to their English ones, section by section.
"""

import json
import re
import shlex
import shutil
from itertools import zip_longest
from pathlib import Path
from textwrap import indent

import pytest
from PIL import Image
from support.games import edit_file, run, write_game
from support.pdf import Pdf

import pnp
from pnp.cli import COMMANDS, main
from pnp.model import keys
from pnp.rules import RULES

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
FENCE = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
FLAG = r"(?<![\w-])--?[a-z][a-z-]*"
LANGUAGES = ("en", "zh-TW", "zh-CN")
TRANSLATED = ("README.md", "docs/tutorial.md", "docs/printing.md")


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def edition(page, language):
    return page if language == "en" else page.replace(".md", f".{language}.md")


def commands_in(text):
    """The lines of pnp in code blocks, without their comments."""
    text = FENCE.sub(lambda fence: indent(fence[3], "    ") if fence[1] == "console" else "", text)
    return re.findall(r"^ {4}(pnp [^#\n]*?) *(?:#.*)?$", text, re.MULTILINE)


def typed(command):
    return run(*shlex.split(command)[1:])


def follow(page):
    """Saves its files, makes its edits and runs its commands, which must say what it quotes."""
    blocks = FENCE.findall(read(page))
    for (kind, name, body), after in zip(blocks, [*blocks[1:], ("", "", "")], strict=True):
        if kind == "diff":
            edit_file(Path(name), *(line[1:] for line in body.splitlines()))
        elif name:
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(body, encoding="utf-8")
        elif kind == "console":
            quoted, said = after[2] if after[0] == "text" else "", ""
            for result in map(typed, body.splitlines()):
                assert result.exit_code == int("^" in quoted), result.output
                assert not re.search("warning:|警告：", result.stderr)
                said += result.output
            assert [part for part in re.split(r"\.\.\.|\n", quoted) if part not in said] == []


@pytest.mark.parametrize(
    ("language", "stamp"), [("en", "Prototype"), ("zh-TW", "試玩版"), ("zh-CN", "测试版")]
)
def test_the_tutorial_leads_to_what_it_promises(language, stamp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PNP_LANG", language)
    follow(edition("docs/tutorial.md", language))
    assert {found.severity for found in pnp.check("alchemy")} == {"note"}
    assert len(Pdf(Path(f"output/potions/{language}/cards.pdf")).pages[0].placements) >= 9
    assert Pdf(Path(f"output/alchemy/{language}-3p/tokens.pdf")).count("3+") == 5
    (pack,) = Path("output/alchemy").glob(f"{language}-3p.since-*")
    assert Pdf(pack / "cards.pdf").count(stamp) == 9
    assert {file.stem for file in pack.glob("*.pdf")} == {"guide", "cards", "rules", "booklet"}


@pytest.mark.parametrize("page", ["README.md", "docs/printing.md"])
def test_the_commands_run(page, tmp_path, monkeypatch):
    """The languages take turns, since a test below holds their commands to be the same."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PNP_CONFIG_DIR", str(tmp_path / "config"))
    shutil.copytree(ROOT / "docs", "docs", ignore=shutil.ignore_patterns("images"))
    Path("cards.csv").write_text("name,text\nDash,Swim.\n", encoding="utf-8")
    Path("pictures").mkdir()
    Image.new("RGB", (750, 1050), "teal").save("pictures/fox.png")
    editions = [commands_in(read(edition(page, language))) for language in LANGUAGES]
    for turn, forms in enumerate(zip_longest(*editions)):
        given = [command for command in forms if command]
        if not (command := given[turn % len(given)]).startswith("pnp serve"):
            result = typed(command)
            assert result.exit_code == 0, f"{command}\n{result.output}"
    assert list(Path("output").glob("*/*.since-3p" if page == "README.md" else "*/*/cards.pdf"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_readme_game_is_sound(language, tmp_path):
    ((_, _, game),) = FENCE.findall(read(edition("README.md", language)))
    assert pnp.check(write_game(tmp_path, game)) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_readme_quotes_a_document_that_imports(language, tmp_path):
    document = edition("docs/lantern-night.md", language)
    excerpt = re.findall(r"^ {4}([#|\d].*|For .*)", read(edition("README.md", language)), re.M)
    assert len(excerpt) == 6
    assert set(excerpt) <= set(read(document).splitlines())
    assert run("new", tmp_path / "game", "--from", ROOT / document).exit_code == 0
    listed = json.loads(run("list", tmp_path / "game", "--json").stdout)
    (deck,) = listed["decks"].values()
    assert [card["count"] for card in deck["cards"]] == [8, 6, 4]
    assert [token["count"] for token in listed["tokens"].values()] == [12]
    assert (listed["language"], listed["players"]) == (language, 4)


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\(docs/([\w-]+\.md)", read("README.md")))
    assert listed == {page.name for page in ROOT.glob("docs/*.md") if ".zh-" not in page.name}


def outline(text):
    """What each section must hold in any language. Chinese readers print on A4."""
    text = re.sub(r"(?<=\w)\.zh-(TW|CN)\.md", ".md", text)
    text = re.sub(r"\b(en|zh-TW|zh-CN)\b", "TAG", text).replace("--paper letter", "--paper a4")
    text = FENCE.sub(lambda fence: re.sub(r"(?m)^#+", "", fence[0]), text)
    sections = []
    for part in re.split(r"^(?=#+ )", text, flags=re.MULTILINE)[1:]:
        prose = FENCE.sub("", part)
        shape = {
            "level": part.partition(" ")[0],
            "commands": commands_in(part),
            "others": re.findall(r"^ {4}((?:pip|python3)(?: [^#\s]+)+)", part, re.MULTILINE),
            "files": [fence[:2] for fence in FENCE.findall(part)],
            "rows and items": len(re.findall(r"^(\||- |\d\. )", prose, re.MULTILINE)),
        }
        code = filter(str.isascii, re.findall(r"`([^`\n]+)`", prose))
        mentions = {*code, *re.findall(rf"{FLAG}|\]\([^)]+\)|\d+(?:[.,]\d+)*", prose)}
        sections.append((shape, mentions))
    return sections


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("page", TRANSLATED)
def test_a_chinese_page_says_all_that_the_english_does(page, language):
    text = read(edition(page, language))
    english, chinese = outline(read(page)), outline(text)
    if page == "docs/printing.md":
        # Its last section stands in for the page on cutting.
        (shape, mentions), cutting = chinese.pop(), outline(read("docs/cutting.md"))
        assert shape["commands"] == [line for each, _ in cutting for line in each["commands"]]
        assert set(re.findall(FLAG, " ".join(shape["commands"]))) <= mentions
    assert [shape for shape, _ in chinese] == [shape for shape, _ in english]
    in_chinese = {"Art", "Cost", "{Cost}", "pnp icons potion"}
    lacking = [
        ours[1] - theirs[1] - in_chinese for ours, theirs in zip(english, chinese, strict=True)
    ]
    assert lacking == [set()] * len(english)
    assert re.search("由模型撰[寫写]", text)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("page", TRANSLATED)
def test_a_page_leads_to_its_other_languages(page, language):
    links = {Path(link).name for link in re.findall(r"\]\(([^)#]+)", read(edition(page, language)))}
    others = {Path(edition(page, other)).name for other in LANGUAGES if other != language}
    assert others <= links
    if page == "README.md":
        assert {Path(edition(guide, language)).name for guide in TRANSLATED[1:]} <= links


def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    ((_, _, code),) = FENCE.findall(read("docs/python.md"))
    exec(code, {})
    assert "cards.pdf" in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", page.read_text(encoding="utf-8")))
    broken = []
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        if not target.exists():
            broken.append(path)
        elif anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            if anchor not in {
                re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings
            }:
                broken.append(f"{path}#{anchor}")
    assert broken == []


def test_every_option_is_documented():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    commands = [main.get_command(None, name) for name in COMMANDS]
    options = {flag for c in commands for p in c.params for flag in p.opts if flag[0] == "-"}
    assert {flag for flag in options if not re.search(rf"(?<![\w-]){flag}\b", manual)} == set()


KEY_SECTIONS = {
    "Top level": ("GAME", "ABOUT", "SEAT", "SUPPLY", "NOT_DATA", "LINE_BREAKS"),
    "Decks": ("DECK", "GROUP", "CARD", "BACK", "FIELD_KINDS", "TILE_SHAPES"),
    "Tokens": ("TOKEN", "TOKEN_BACK", "SHAPES", "LOOK"),
    "Keys": ("BOARD", "BOARD_KINDS", "TERRAIN", "MAP_SHAPES", "PATH_LAYOUTS", "PLACE", "ROUTE"),
    "Variants": ("VARIANT", "TOKEN_CHANGE", "BOARD_CHANGE", "TERRAIN_CHANGE", "PLACE_CHANGE"),
    "Examples": ("EXAMPLE", "STEP"),
    "Errata": ("ERRATUM",),
    "Mats, pads and dice": ("AIDS", "AID_OWN", "AID_CHANGES", "AREA"),
}


def section(page, heading):
    return read(page).partition(f"\n## {heading}\n")[2].partition("\n## ")[0]


def named_in(text):
    """What stands as code: alone, at the head of a path, or as a key of an indented example."""
    quoted = re.findall(r"`(\w+)(?:\.ID[.\w]*)?`", text)
    return {*quoted, *re.findall(r"^ {4,}(\w+):", text, re.MULTILINE)}


def test_every_list_of_keys_has_a_section():
    lists = {name for name, value in vars(keys).items() if isinstance(value, tuple | dict)}
    assert lists - {"__builtins__", "__annotations__", "AID_KINDS"} == {
        name for names in KEY_SECTIONS.values() for name in names
    }


@pytest.mark.parametrize("heading", KEY_SECTIONS)
def test_every_key_is_documented_in_its_own_section(heading):
    named = named_in(
        "".join(section(f"docs/{p}.md", heading) for p in ("format", "boards", "checks", "pieces"))
    )
    for name in KEY_SECTIONS[heading]:
        listed = getattr(keys, name)
        wanted = set().union(*listed.values()) if isinstance(listed, dict) else set(listed)
        assert wanted - named == set(), name


@pytest.mark.parametrize("rule", RULES)
def test_every_rule_is_documented_with_exactly_its_keys(rule):
    (row,) = re.findall(
        rf"^\| `{rule}` \|([^|]*)", section("docs/checks.md", "Declared checks"), re.M
    )
    assert named_in(row) == set(RULES[rule][1])
