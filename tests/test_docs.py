"""The docs' examples run, their links lead somewhere, and they leave no option or key out."""

import re
import shlex
from pathlib import Path

import pytest
from support.games import run, write_game
from support.pdf import Pdf

import pnp
from pnp.cli import COMMANDS, main
from pnp.model import keys
from pnp.rules import RULES

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
FENCE = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_tutorial_leads_to_what_it_promises(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for kind, name, body in FENCE.findall(read("docs/tutorial.md")):
        if name:
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(body, encoding="utf-8")
        for line in body.splitlines() if kind == "console" else ():
            result = run(*shlex.split(line)[1:])
            assert result.exit_code == 0, result.output
            assert "warning:" not in result.stderr
    assert len(Pdf(Path("output/potions/en/cards.pdf")).pages[0].placements) >= 9
    assert Pdf(Path("output/alchemy/en-3p/tokens.pdf")).count("3+") == 5
    (pack,) = Path("output/alchemy").glob("en-3p.since-*")
    assert Pdf(pack / "cards.pdf").count("Prototype") == 9
    assert {file.stem for file in pack.glob("*.pdf")} == {"guide", "cards", "rules", "booklet"}


def test_the_readme_game_is_sound(tmp_path):
    ((_, _, game),) = FENCE.findall(read("README.md"))
    assert pnp.check(write_game(tmp_path, game)) == []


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
