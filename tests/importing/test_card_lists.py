"""Which of a document's tables and lists are cards, and how many there are of each."""

import pytest
import yaml

from pnp.importing.document import import_document, mending

BOX = "## 配件\n\n- 怪物卡 6 张\n\n"
MONSTERS = "## 怪物卡\n\n| 怪物 | 生命 | 数量 |\n|-|-|-|\n| 蝠 | 1 | 4 |\n| 熊 | 5 | 2 |\n\n"


@pytest.fixture
def read(monkeypatch):
    """A game's keys and its booklet. Laying it out is slow, and changes no card."""
    monkeypatch.setattr(mending, "_faults", lambda folder: [])

    def read(text, start="# Test\n\nA game for 2-4 players.\n\n"):
        files, _ = import_document((start + text).encode(), "rules.md")
        (booklet,) = (data.decode() for path, data in files.items() if path.endswith(".md"))
        return yaml.safe_load(files["game.yaml"]), booklet

    return read


def counts(game):
    return {c["name"]: c.get("count") for d in game["decks"].values() for c in d["cards"]}


@pytest.mark.parametrize(
    "other",
    [
        "### 可选阵容\n\n| 阵容 | 特点 | 加成 |\n|-|-|-|\n| 群攻 | 快 | 无 |\n| 固守 | 慢 | 无 |",
        "**刷新表**\n\n| 天数 | 张数 |\n|-|-|\n| 前期 | 2张 |\n| 后期 | 4张 |",
        "## 翻到卡片時\n\n| 翻到 | 怎麼做 |\n|-|-|\n| 相同 | 拿走 |\n| 不同 | 蓋回 |",
        "## 卡牌系统\n\n### 连招\n\n| 连招 | 奖励 |\n|-|-|\n| 三连 | 加二 |\n| 回马 | 加一 |",
        "## 规则\n\n### 红黄牌\n\n| 犯规 | 处罚 |\n|-|-|\n| 推人 | 警告 |\n| 绊人 | 罚下 |",
        "## 初始手牌\n\n| 卡牌 | 数量 |\n|-|-|\n| 武器 | 1张 |\n| 补给 | 2张 |",
        "## 打印指南\n\n| 文件 | 张数 |\n|-|-|\n| 卡牌页 | 5张 |\n| 地图页 | 2张 |",
        "## 规则\n\n### 卡牌摆放\n\n| 层 | 张数 |\n|-|-|\n| 表层 | 4张 |\n| 深层 | 2张 |",
        "## 金币卡\n\n- **面值**：一或五\n- **获得方式**：卖货\n- **找零**：随时",
        "## Card changes\n\n| Card | Why |\n|-|-|\n| Gale | Swingy |\n| Orca | Dull |",
    ],
)
def test_what_stands_near_a_deck_is_not_cards(read, other):
    assert counts(read(BOX + MONSTERS + other)[0]) == {"蝠": 4, "熊": 2}


def test_a_table_of_rolls_is_not_the_deck_of_its_name(read):
    rolls = "## 规则\n\n| 骰子 | 劫难 |\n|-|-|\n| 1-2 | 迷路 |\n| 3-6 | 平安 |"
    game, booklet = read(f"{BOX}- 劫难卡 9 张\n\n{MONSTERS}{rolls}")
    assert list(game["decks"]) == ["怪物卡"] and "迷路" in booklet


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("| 属性 | 蝠 | 熊 |\n|-|-|-|\n| 技能 | 飞 | 撞 |\n| 数量 | 4 | 2 |", [4, 2]),
        ("| 怪物 | 發行數量 |\n|-|-|\n| 蝠 | 4 |\n| 熊 | 2 |\n| … | … |", [4, 2]),
        ("蝠4张、熊2张。\n\n| 怪物 | 掉落数量 |\n|-|-|\n| 蝠 | 1 |\n| 熊 | 3 |", [4, 2]),
        ("| 编号 | 名称 |\n|-|-|\n| 01-04 | 蝠 |\n| 05-06 | 熊 |", [4, 2]),
        ("**蝠** x4\n会飞。\n\n**熊** x2\n会撞。", [4, 2]),
        ("| 怪物 | 习性 | 数量 |\n|-|-|-|\n| 🦇 蝠 | 会飞 | 4 |\n| 🐻 熊 | 会撞 | 2 |", [4, 2]),
        ("**蝠 ×4**\n会飞。\n\n**熊 ×2**\n会撞。", [4, 2]),
        ("> **蝠**（×4）：会飞。\n>\n> **熊**（×2）：会撞。", [4, 2]),
        ("**蝠** 🦇：会飞\n**熊** 🐻：会撞", [None] * 2),
        ("".join(f"**{n}**\n- 生命：1\n- 攻击：2\n\n" for n in "蝠熊狼"), [None] * 3),
        ("".join(f"### {n}\n\n会咬人。\n\n" for n in "蝠熊狼"), [None] * 3),
        ("| 类别 | 内容 |\n|-|-|\n| 林 | 蝠、熊、狼 |\n| 水 | 鱼、蛙、蟹 |", [None] * 6),
    ],
)
def test_cards_are_read_in_any_shape(read, cards, expected):
    game, _ = read(f"{BOX}## 怪物卡\n\n{cards}\n")
    assert counts(game) == dict(zip("蝠熊狼鱼蛙蟹", expected, strict=False))


def test_one_table_may_hold_every_deck(read):
    game, booklet = read(
        "## Contents\n\n| Item | Qty | Item | Qty |\n|-|-|-|-|\n| Sky deck | 5 | Sea deck | 4 |\n\n"
        "## Card list\n\n| Deck | Title | # |\n|-|-|-|\n"
        "| Sky | Fog | 3 |\n| Sea | Tug | 4 |\n| Sky | Sun | 2 |\n"
    )
    decks = {id: (len(deck["cards"]), deck["total"]) for id, deck in game["decks"].items()}
    assert decks == {"sky-deck": (2, 5), "sea-deck": (1, 4)}
    assert "{cards:sky-deck}" in booklet and "{cards:sea-deck}" in booklet


def test_the_rules_may_name_a_deck_that_no_list_of_components_does(read):
    game, _ = read(
        "## Setup\n\nShuffle the favour cards.\n\n## Favours\n\nThere are 3 copies of each.\n\n"
        "| Favour | Effect |\n|-|-|\n| Bribe | Go again. |\n| Pardon | Return. |\n"
    )
    assert counts(game) == {"Bribe": 3, "Pardon": 3}


def test_pieces_for_each_player_are_counted_for_the_most(read):
    game, _ = read("## Components\n\n- 3 flag tokens per player\n")
    assert game["tokens"]["flag-tokens"]["count"] == 12


@pytest.mark.parametrize(
    "said",
    [
        "最少3人，最多6人，4-5人最佳。",
        "支持3至6位船长。",
        "A caper for three to six crooks.",
        "- 建议人数：4人\n- 支援人數：3-6人",
    ],
)
def test_the_whole_range_of_players_is_found(read, said):
    assert read(BOX + MONSTERS, f"# Test\n\n{said}\n\n")[0]["players"] == "3-6"


@pytest.mark.parametrize(
    ("header", "cells", "wanted"),
    [
        ("存栏", ("4张", "2张"), {"蝠": 4, "熊": 2}),
        ("投放量", ("4", "2"), {"蝠": 4, "熊": 2}),
        ("生命", ("4", "2"), {"蝠": None, "熊": None}),
        ("点数", ("4", "3"), {"蝠": None, "熊": None}),
    ],
)
def test_copies_are_known_by_their_units_or_their_sum(read, header, cells, wanted):
    table = f"| 怪物 | {header} |\n|-|-|\n| 蝠 | {cells[0]} |\n| 熊 | {cells[1]} |"
    assert counts(read(f"{BOX}## 怪物卡\n\n{table}")[0]) == wanted


def test_a_table_with_no_sign_of_cards_stays_prose(read):
    other = "## 天候卡\n\n| 风向 | 后果 |\n|-|-|\n| 东 | 顺 |\n| 西 | 逆 |"
    game, booklet = read(BOX + MONSTERS + other)
    assert counts(game) == {"蝠": 4, "熊": 2}
    assert "风向" in booklet


@pytest.mark.parametrize(("header", "is_guess"), [("投放量", True), ("数量", False)])
def test_copies_known_only_by_their_sum_are_reported(read, header, is_guess):
    table = f"## 怪物卡\n\n| 怪物 | {header} |\n|-|-|\n| 蝠 | 4 |\n| 熊 | 2 |"
    _, report = import_document(f"# Test\n\n2-4人\n\n{BOX}{table}".encode(), "rules.md")
    assert any(f"column '{header}' gives the copies" in str(each) for each in report) == is_guess
