"""The bundled games hold the names and figures of the documents that they were made from."""

import re

import pytest
from support.playtests import CLASH, DUCKS, bundled_game

from pnp.kit import Kit
from pnp.model.game import cell_name
from pnp.model.setup import all_setups, plain, resolve

LANGUAGES = ("zh-TW", "zh-CN", "en")

ACTIONS = {
    "aim": [
        ("Take Aim", "瞄準", 11),
        ("Double Barrel", "雙管獵槍", 1),
        ("Bump Left", "瞄準器左移", 2),
        ("Bump Right", "瞄準器右移", 2),
        ("Give Peace a Chance", "天下太平", 1),
    ],
    "shoot": [
        ("Shoot", "射擊", 13),
        ("Quick Shot", "快槍俠", 1),
        ("Misfire", "打錯目標", 1),
        ("Two Birds", "一石二鳥", 1),
    ],
    "move": [
        ("Line Forward", "整列前進", 6),
        ("Hang Back", "移至後位", 3),
        ("Move Ahead", "移至前位", 3),
        ("Fast Forward", "極速前進", 1),
        ("Disorderly Conduckt", "重訂排序", 1),
        ("Duck Shuffle", "隨機排序", 1),
    ],
    "defend": [
        ("Duck and Cover", "找替死鬼", 2),
        ("Bottoms Up", "屁股朝天", 3),
        ("Resurrection", "復活", 1),
    ],
}
MAP = """\
🚶 ⬛ 🔆 ⬛ ⚠️ ⬛ 🛠️
⬛ 🌀 ⬛ ⛩️ ⬛ 💎 ⬛
🔆 ⬛ 🏚️ ⬛ 🌀 ⬛ 🔆
⬛ ⚠️ ⬛ 🏖️ ⬛ ⚠️ ⬛
🛠️ ⬛ 🔆 ⬛ 💎 ⬛ 🔆
⬛ 🌀 ⬛ ⚠️ ⬛ 🌀 ⬛
🏖️ ⬛ 💎 ⬛ ⚠️ ⬛ 🔆"""


def clash(players=None, variant=None):
    return resolve(bundled_game(CLASH), players, variant)


def rows(pieces, *keys):
    return [tuple(plain(piece.fields.get(key)) for key in keys) for piece in pieces.values()]


def by_name(setup, deck):
    counts, cards = setup.card_counts[deck], setup.decks[deck].cards
    return {plain(cards[id].fields["name"]): count for id, count in counts.items() if count}


def links(setup):
    return [tuple(map(cell_name, link.ends)) for link in setup.boards["town"].links]


@pytest.mark.parametrize(
    ("id", "name", "language", "players", "minutes"),
    [
        (DUCKS, "射鴨子", "zh-TW", range(3, 7), "20-30"),
        (CLASH, "灵能大乱斗", "zh-CN", range(2, 6), "40-60"),
    ],
)
def test_the_box(id, name, language, players, minutes):
    game = bundled_game(id)
    assert (plain(game.name), game.language, game.players) == (name, language, players)
    assert (game.about["age"], plain(game.about["minutes"])) == (10, minutes)
    assert set(game.locales) | {language} == set(game.rulebooks) == set(LANGUAGES)


@pytest.mark.parametrize(("players", "total"), [(3, 23), (4, 29), (5, 35), (6, 41)])
def test_ducks_print_table(players, total):
    setup = resolve(bundled_game(DUCKS), players)
    colours = {f"{colour}色鴨子": 6 for colour in "紅黃藍綠橘紫"[:players]}
    assert by_name(setup, "ducks") == colours | {"空白湖水": 5}
    sizes = {deck: sum(counts.values()) for deck, counts in setup.card_counts.items()}
    assert sizes == {"ducks": total, "actions": 54, "reference": players}
    assert setup.token_counts == {"aim": 6, "owner": players}
    assert (setup.values["hand"], len(setup.boards["pond"].numbers)) == (3, 6)


def test_ducks_actions():
    groups = Kit(resolve(bundled_game(DUCKS)), "zh-TW").scope["decks"]["actions"]["groups"]
    found = {
        id: [(card["names"]["en"], card["name"], card["count"]) for card in group["cards"].values()]
        for id, group in groups.items()
    }
    assert found == ACTIONS
    totals = [(group["name"], group["count"]) for group in groups.values()]
    assert totals == [("瞄準", 17), ("射擊", 16), ("調整鴨子隊列", 15), ("其它防禦", 6)]


@pytest.mark.parametrize(
    ("players", "energy", "tools", "entities", "treasures", "seals"),
    [
        (2, 20, 2, [2, 2, 2, 2, 2, 2], [1, 2, 1, 3, 1], 16),
        (3, 28, 2, [3, 2, 3, 2, 2, 2], [1, 3, 1, 4, 1], 18),
        (4, 36, 3, [3, 2, 3, 3, 2, 3], [1, 3, 2, 4, 2], 20),
        (5, 44, 3, [3, 3, 3, 3, 3, 3], [1, 4, 2, 5, 2], 20),
    ],
)
def test_clash_print_table(players, energy, tools, entities, treasures, seals):
    setup = clash(players)
    assert {deck: list(counts.values()) for deck, counts in setup.card_counts.items()} == {
        "energy": [energy],
        "tools": [tools] * 6,
        "entities": entities,
        "treasures": treasures,
        "reference": [players],
        "numbers": [2] * 6,
    }
    each = dict.fromkeys(("pawn", "score", "skip", "slow"), players)
    assert setup.token_counts == {"seal": seals, **each, "first": 1}
    assert [setup.values[name] for name in ("target", "starting_energy", "dice")] == [12, 4, 2]
    assert setup.boards["score"].numbers == range(25)


def test_clash_cards():
    decks = clash().decks
    assert rows(decks["energy"].cards, "name", "icon") == [("咒力", "🔆")]
    assert rows(decks["tools"].cards, "name", "icon", "cost") == [
        ("桃式护符", "🧿", 2),
        ("大蒜束", "🧄", 1),
        ("圣水瓶", "💧", 2),
        ("灵摆", "🔮", 3),
        ("涡轮鞋", "👟", 2),
        ("灵能拳套", "🧤", 3),
    ]
    assert rows(decks["entities"].cards, "name", "icon", "threat", "reward", "counter") == [
        ("加速老太婆", "👵", 2, 3, "charm"),
        ("平冢夫人", "👽", 2, 4, "glove"),
        ("地缚灵", "💀", 3, 3, "garlic"),
        ("咒语纠缠", "🕸️", 1, 0, "holy-water"),
        ("飞碟光束", "🛸", 3, 4, "glove"),
        ("邪视", "👁️", 2, 3, "holy-water"),
    ]
    types = [decks["entities"].groups[card.group] for card in decks["entities"].cards.values()]
    assert " ".join(plain(t.fields["name"]) for t in types) == "妖怪 外星人 妖怪 诅咒 外星人 妖怪"
    assert rows(decks["treasures"].cards, "name", "icon", "points") == [
        ("黄金球", "⚽", 5),
        ("灵能结晶", "💠", 3),
        ("封印卷轴", "📜", 4),
        ("灵摆碎片", "🔯", 2),
        ("涡轮核心", "🔋", 3),
    ]


def test_clash_map():
    setup = clash()
    town = setup.boards["town"]
    symbols = {id: plain(terrain.fields["symbol"]) for id, terrain in town.terrain.items()}
    assert "\n".join(" ".join(symbols[id] for id in row) for row in town.grid) == MAP
    assert links(setup) == [("B2", "F6"), ("E3", "B6")]
    stated = [(plain(t.fields["name"]), setup.figure(t.total)) for t in town.terrain.values()]
    # The document's counts of treasure cells and beaches are wrong, and are kept.
    assert stated == [
        *[("起点", 0), ("街区道路", 0), ("咒力点", 6), ("灵具铺", 2), ("险地", 5)],
        *[("宝物点", 4), ("传送阵", 4), ("神社", 1), ("废楼", 1), ("海滩", 1)],
    ]


def test_clash_variants():
    variants = bundled_game(CLASH).variants
    assert {id: (list(v.players), v.in_base_kit) for id, v in variants.items()} == {
        "duel": ([2], True),
        "teams": ([4, 5], False),
        "hard": ([2, 3, 4, 5], True),
        "solo": ([1], True),
    }
    duel, solo = clash(2, "duel"), clash(1, "solo")
    assert (duel.token_counts["seal"], duel.values["target"]) == (14, 10)
    assert links(duel) == [("B2", "F6")]
    assert duel.boards["town"].grid[2][4] == duel.boards["town"].grid[5][1] == "road"
    assert clash(4, "teams").values["target"] == 20
    assert (solo.token_counts["seal"], solo.values["target"]) == (20, 12)
    for deck in ("energy", "tools", "entities", "treasures"):
        assert solo.card_counts[deck] == clash(2).card_counts[deck]
    for players, seals in zip(range(2, 6), (11, 13, 14, 14), strict=True):
        hard, base = clash(players, "hard"), clash(players).card_counts["entities"]
        added = {id: count - base[id] for id, count in hard.card_counts["entities"].items()}
        assert {id: count for id, count in added.items() if count} == {"evil-eye": 2, "beam": 1}
        assert hard.token_counts["seal"] == seals
        assert hard.decks["treasures"].cards["shard"].fields["points"] == 1


@pytest.mark.parametrize("id", [DUCKS, CLASH])
def test_no_text_of_a_piece_types_a_number(id):
    game = bundled_game(id)
    for texts in (game.texts, *(locale.texts for locale in game.locales.values())):
        assert texts.keys() == game.texts.keys()
        for key, text in texts.items():
            if key[0] in ("decks", "tokens", "boards", "examples"):
                assert not re.search(r"\d", re.sub(r"\{.*?\}", "", text.source)), key


@pytest.mark.parametrize("id", [DUCKS, CLASH])
def test_the_booklets_have_the_same_outline(id):
    def outline(markdown):
        """Each line's kind: a heading, an insert, a list item, a table row, a call-out."""
        return re.findall(r"(?m)^(?:#+ |\{\w+:[^{}]*\}$|\d\. |- |\||> )", markdown)

    first, *others = (outline(book.markdown) for book in bundled_game(id).rulebooks.values())
    assert others == [first, first]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("id", "credits"), [(DUCKS, ["Keith Meyers"]), (CLASH, ["aiworkdb.github.io", "Apache-2.0"])]
)
def test_every_text_fills_in_and_the_booklet_gives_credit(id, credits, language):
    game = bundled_game(id)
    prose = re.sub(r"(?m)^\{\w+:[^{}]*\}$", "", game.rulebooks[language].markdown)
    for setup in all_setups(game):
        kit = Kit(setup, language)
        kit.fill_all_text()
        filled = kit.fill(prose, game.span, language)
        assert kit.report == []
        assert all(credit in filled for credit in credits)
        assert re.search("unofficial|非官方", filled)
