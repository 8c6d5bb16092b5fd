"""Rule documents in several styles become games that build, and other files do not."""

import io
import re
import shutil
import zipfile
from functools import cache
from pathlib import Path

import pytest
import yaml
from support.games import run
from support.pdf import Pdf

import pnp
from pnp.diagnostics import PnpError
from pnp.importing.document import import_document
from pnp.model.read.rule_documents import is_rule_document
from pnp.model.setup import resolve
from pnp.model.tables import range_text

DOCUMENTS = Path(__file__).with_name("documents")
DOCS = Path(__file__).parents[2] / "docs"
LABELS = yaml.safe_load((DOCUMENTS / "labels.yaml").read_bytes())
START = "# Test\n\nFor 2-4 players.\n\n"


@cache
def imported(source, name="rules.md"):
    """The game's keys, its booklet, and the report as (id, line)."""
    files, report = import_document(source.encode() if isinstance(source, str) else source, name)
    (booklet,) = (data.decode() for path, data in files.items() if path.endswith(".md"))
    return yaml.safe_load(files["game.yaml"]), booklet, [(n.said.id, n.line) for n in report]


def ours(name):
    return imported((DOCUMENTS / name).read_bytes(), name)


def counts(game):
    return {str(c["name"]): c.get("count") for d in game["decks"].values() for c in d["cards"]}


@pytest.mark.parametrize("name", LABELS)
def test_each_style_gives_its_cards_and_no_others(name, tmp_path):
    result = run("new", tmp_path / "game", "--from", DOCUMENTS / name)
    assert result.exit_code == 0 and "warning" not in result.stderr, result.output
    game = pnp.load(tmp_path / "game")
    copies = resolve(game).card_counts
    assert range_text(game.players) == LABELS[name]["players"]
    assert LABELS[name]["cards"] == {
        card.fields["name"].source: copies[deck.id][card.id]
        for deck in game.decks.values()
        for card in deck.cards.values()
    }


def test_the_manuals_example_becomes_a_kit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(DOCS / "lantern-night.md", "rules.md")
    assert "pnp new my-game --from" in run("build", "rules.md").stderr
    said = run("new", "my-game", "--from", "rules.md").stderr
    assert "rules.md:11: note: Took the deck 'Lantern cards', with 3 kinds" in said
    manual = (DOCS / "importing.md").read_text(encoding="utf-8")
    assert Path("rules.md").read_text(encoding="utf-8") in manual
    shown = re.search(r"^    decks:\n(?:    .*\n)+", manual, re.MULTILINE)[0]
    assert re.sub("(?m)^    ", "", shown) in Path("my-game/game.yaml").read_text(encoding="utf-8")
    assert [found for found in pnp.check("my-game") if found.severity != "note"] == []
    assert run("build", "my-game").exit_code == 0
    assert Pdf(Path("output/my-game/en-4p/cards.pdf")).count("Draw a card.") == 8


def test_a_rulebook_gives_its_other_parts():
    game, booklet, report = ours("tide-traders.md")
    assert game["about"] == {"credits": "R. Example", "minutes": "45-60", "age": "10+"}
    assert game["line_breaks"] == "words"
    assert game["decks"]["cargo-cards"]["total"] == {2: 24, 3: 36, "4-5": 48}
    assert game["tokens"]["storm-markers"]["count"] == {2: 6, 3: 8, "4-5": 10}
    assert game["tokens"]["coins"]["count"] == 30 and game["tokens"]["ship-pawns"]["per_seat"]
    assert game["dice"]["wind-die"]["faces"] == ["N", "N", "E", "S", "W", "calm"]
    assert game["supplies"]["six-sided-dice"]["count"] == 2
    assert game["boards"]["map"]["grid"].split("\n")[:2] == ["H o o s r", "o o R o o"]
    (erratum,) = game["errata"].values()
    assert (erratum["stated"], erratum["found"]) == (14, 13)
    assert {("import-assumed_erratum", 71), ("import-left_table", 48)} <= {*report}
    assert "{cards:cargo-cards, price}" in booklet and "Indigo" not in booklet


@pytest.mark.parametrize("name", LABELS)
def test_no_word_is_lost(name):
    game, booklet, _ = ours(name)
    kept = (booklet + str(game)).lower()
    words = re.findall(r"[a-z]{3,}|[\u3400-\u9fff]+", (DOCUMENTS / name).read_text("utf-8").lower())
    # The headers of card tables are the game's keys.
    assert {word for word in words if word not in kept} <= {
        *("qty", "notes", "effect", "ability", "rules", "名稱", "張數", "效果")
    }


def test_comments_are_in_the_documents_language():
    files, _ = import_document((DOCUMENTS / "night-market.md").read_bytes(), "a.md")
    assert "小吃卡: # 第 14 行" in files["game.yaml"].decode() and "rules/zh-TW.md" in files


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("| 名称 | 数量 |\n|-|-|\n| 火、水 | 各 2 张 |\n| 风 | ×3 |", {"火": 2, "水": 2, "风": 3}),
        (
            "| Card | Qty |\n|-|-|\n| 1-3 | 2 each |\n| Wild | 1 |",
            {"1": 2, "2": 2, "3": 2, "Wild": 1},
        ),
        (
            "| Card | Qty |\n|-|-|\n| Total War | 2 |\n| Peace | 1 |\n| Total | 3 |",
            {"Total War": 2, "Peace": 1},
        ),
        ("Name\tText\nDash ×3\tRun.\nRest ×2\tSit.", {"Dash": 3, "Rest": 2}),
        ("- **Dash** (3 cards): Run.\n- Rest: 2 copies, sit.", {"Dash": 3, "Rest": 2}),
    ],
)
def test_counts_are_read_however_they_are_written(cards, expected):
    assert counts(imported(f"{START}## Move cards\n\n{cards}\n")[0]) == expected


@pytest.mark.parametrize(
    ("said", "players"),
    [
        ("Players: 2, 3 or 4 (best with 3)", "2-4"),
        ("**人数**：3人以上", "3-8"),
        ("A duel for two players.", 2),
        ("| Players | Time |\n|-|-|\n| 1–5 | 1 hour |", "1-5"),
    ],
)
def test_the_players_are_found(said, players):
    game, _, _ = imported(f"# Test\n\n{said}\n\n## Move cards\n\n- Dash ×2\n- Rest ×1\n")
    assert game["players"] == players


def test_headings_under_cards_are_groups_of_one_deck():
    table = "| Name | Qty |\n|-|-|\n| {} | 2 |\n| {} | 1 |\n\n"
    game, _, _ = imported(
        f"{START}## Cards\n\n### Beasts\n\n{table.format('Rat', 'Owl')}### Spells\n\n"
        f"{table.format('Zap', 'Mend')}## Anatomy of a card\n\n- Corner: cost\n- Foot: set\n"
    )
    assert {id: list(deck["groups"]) for id, deck in game["decks"].items()} == {
        "cards": ["beasts", "spells"]
    }


def test_summaries_and_totals_are_not_cards():
    game, _, report = imported(
        "# 试\n\n## 游戏配件\n\n| 卡牌类型 | 数量 |\n|-|-|\n| 事件卡 | 6张 |\n| ├ 好事 | 6张 |\n"
        "| 角色卡 | 4张 |\n\n**卡牌总数：10张**\n\n"
        "| 人数 | 事件卡 |\n|-|-|\n| 2人 | 4 |\n| 3-4人 | 6 |\n\n"
        "## 事件卡\n\n| 事件 | 效果 |\n|-|-|\n| 晴 | 前进 |\n| 雨 | 后退 |\n"
    )
    assert game["players"] == "2-4" and list(counts(game)) == ["晴", "雨"]
    assert game["decks"]["事件卡"]["total"] == {2: 4, "3-4": 6}
    assert {("import-left_undescribed", 9), ("import-assumed_shared", 22)} <= {*report}


def test_what_would_not_build_is_mended_and_reported():
    wide = "|" + " extraordinarily |" * 12
    game, booklet, report = imported(
        f"{START}## Spell cards\n\n| Name | Text |\n|-|-|\n| Long | {'Many words. ' * 150}|\n"
        f"| Odd | Go ⟶ there. |\n\n## Rules\n\n{wide}\n{'|-' * 12}|\n{wide}\n\n"
        "Say {page:break} and [this](https://example.org).\n"
    )
    deck = game["decks"]["spell-cards"]
    assert deck["size"] and deck["cards"][1]["text"] == "Go → there."
    assert r"Say \{page:break\} and this (https://example.org)." in booklet
    mended = {"import-assumed_size", "import-assumed_glyph", "import-assumed_flattened"}
    assert mended <= {id for id, _ in report} and "import-unmended" not in dict(report)


def test_a_title_too_long_for_the_page_loses_its_subtitle():
    title = "夜市：" + "很长的副标题" * 12
    game, booklet, report = imported(f"# {title}\n\n2-4人\n\n## 事件卡\n\n- 晴 ×2\n- 雨 ×1\n")
    assert game["name"] == "夜市" and title in booklet and "import-unmended" not in dict(report)


def test_a_deck_that_fits_no_card_goes_back_to_prose():
    text = "Many more words. " * 550
    game, booklet, report = imported(f"{START}## Spell cards\n\n- Long ×2: {text}\n- Short ×1: Go.")
    assert "decks" not in game and "Short ×1: Go." in booklet and "import-left_part" in dict(report)


def test_a_drawing_keeps_its_columns_and_a_game_of_prose_builds(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    drawing = "┌──────┬────┐\n│ Mill │ Inn  │\n│ {Well} │ Bay│\n└──────┴────┘"
    Path("rules.md").write_text(
        f"{START}## Rules\n\n```\n{drawing}\n```\n\nWalk.", encoding="utf-8"
    )
    said = run("new", "town", "--from", "rules.md").stderr
    assert "Assumed a marker" in said and "warning" not in said
    lines, *words = yaml.safe_load(Path("town/templates/drawing-8.yaml").read_bytes())["draw"]
    assert {*re.findall(r"M(\d+) \d+v", lines["d"])} == {"1", "15", "25"}
    assert run("build", "town", "-p", "2").exit_code == 0
    booklet = Pdf(Path("output/town/en-2p/rules.pdf"))
    assert (len(words), booklet.count("{Well}"), booklet.count("│")) == (4, 1, 0)


def word_file(body):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", re.sub("<(/?)", r"<\1w:", f"<body>{body}</body>"))
    return packed.getvalue()


def test_word_styles_and_merged_cells():
    def p(text, style=""):
        return f'<p><pPr><pStyle val="{style}"/></pPr><r><t>{text}</t></r></p>'

    def row(*texts, first=""):
        cells = (f"<tc><tcPr>{first * (not at)}</tcPr>{p(t)}</tc>" for at, t in enumerate(texts))
        return f"<tr>{''.join(cells)}</tr>"

    across = '<gridSpan val="3"/>'
    rows = [row("Type", "Name", "Qty"), row("Dogs", first=across), row("Lead", "Husky", "8")]
    rows += [row("", "Pup", "7", first="<vMerge/>"), row("Tools", first=across)]
    body = p("Sled", "Title") + p("2-5 players") + "<p><del><r><t>Cut</t></r></del></p>"
    body += p("Gear cards", "Heading1") + f"<tbl>{''.join(rows)}{row('Iron', 'Axe', '3')}</tbl>"
    game, booklet, _ = imported(word_file(body), "rules.docx")
    cards = [(c["name"], c["group"], c["type"]) for c in game["decks"]["gear-cards"]["cards"]]
    assert cards == [("Husky", "dogs", "Lead"), ("Pup", "dogs", "Lead"), ("Axe", "tools", "Iron")]
    assert (game["name"], game["players"]) == ("Sled", "2-5") and "Cut" not in booklet


REFUSED = {
    "letter.txt": (b"Dear all,\n\nthe meeting has moved.\n", "no-game"),
    "recipe.md": (
        b"# Cake\n\nFor 2-4 people.\n\n| Item | Qty | Notes |\n|-|-|-|\n| Egg | 2 | raw |\n"
        b"| Fig | 9 | ripe |\n\nBake it.\n",
        "no-game",
    ),
    "cut.docx": (word_file("<p/>")[:60], "bad-document"),
    "unclosed.docx": (word_file("<p>"), "bad-document"),
    "deep.docx": (word_file("<p>" * 100 + "</p>" * 100), "too-large"),
    "packed.docx": (word_file("<p/>" * 1_000_001), "too-large"),
    "deep.md": (b"# Deep\n\n" + b">" * 100 + b" text\n", "too-large"),
    "long.md": (b"# Long\n\n" + b"word " * 300_000, "too-large"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_without_a_game_is_refused(name):
    with pytest.raises(PnpError) as refusal:
        import_document(REFUSED[name][0], name)
    assert [(d.code, d.file) for d in refusal.value.diagnostics] == [(REFUSED[name][1], name)]


def test_a_refusal_writes_nothing(tmp_path):
    (tmp_path / "letter.txt").write_bytes(REFUSED["letter.txt"][0])
    result = run("new", tmp_path / "game", "--from", tmp_path / "letter.txt")
    assert result.exit_code == 1 and "No game was found" in result.stderr
    assert not (tmp_path / "game").exists()


@pytest.mark.parametrize(
    ("text", "is_document"),
    [
        ("name\tcount\nDash\t2\nRest\t1\n", False),
        ('name,text\nDash,"Run,\nthen rest"\n', False),
        ("# Moves\n\n| name | count |\n|---|---|\n| Dash | 2 |\n", False),
        ("name\nDash\nRest\n", False),
        ("| name | count |\n|---|---|\n| Dash | 2 |\n\nDraw one, then play one.\n", True),
        ("name\tcount\nDash\t2\n\nDraw one and play one.\n", True),
        (
            "| name | count |\n|-|-|\n| A | 2 |\n\n## More\n\n| name | count |\n|-|-|\n| B | 1 |",
            True,
        ),
    ],
)
def test_one_table_with_nothing_after_it_is_still_a_sheet(text, is_document, tmp_path):
    for name in ("cards.md", "cards.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        assert is_rule_document(tmp_path / name) is is_document
