"""What lies on the table after cutting out a kit is what the games' documents list."""

import re
from collections import Counter
from itertools import combinations

import pytest
from support.kits import CLASH, DUCKS, GAMES, LANGUAGES, PLAYERS
from support.lines import lines
from support.reading import mark, title, token_name, words

# A column for each player count.
CARDS = {
    DUCKS: {
        "紅色鴨子": (6, 6, 6, 6),
        "黃色鴨子": (6, 6, 6, 6),
        "藍色鴨子": (6, 6, 6, 6),
        "綠色鴨子": (0, 6, 6, 6),
        "橘色鴨子": (0, 0, 6, 6),
        "紫色鴨子": (0, 0, 0, 6),
        "空白湖水": (5, 5, 5, 5),
        "瞄準": (11,) * 4,
        "雙管獵槍": (1,) * 4,
        "瞄準器左移": (2,) * 4,
        "瞄準器右移": (2,) * 4,
        "天下太平": (1,) * 4,
        "射擊": (13,) * 4,
        "快槍俠": (1,) * 4,
        "打錯目標": (1,) * 4,
        "一石二鳥": (1,) * 4,
        "整列前進": (6,) * 4,
        "移至後位": (3,) * 4,
        "移至前位": (3,) * 4,
        "極速前進": (1,) * 4,
        "重訂排序": (1,) * 4,
        "隨機排序": (1,) * 4,
        "找替死鬼": (2,) * 4,
        "屁股朝天": (3,) * 4,
        "復活": (1,) * 4,
        "輪到你時": (3, 4, 5, 6),
    },
    CLASH: {
        "咒力": (20, 28, 36, 44),
        "桃式护符": (2, 2, 3, 3),
        "大蒜束": (2, 2, 3, 3),
        "圣水瓶": (2, 2, 3, 3),
        "灵摆": (2, 2, 3, 3),
        "涡轮鞋": (2, 2, 3, 3),
        "灵能拳套": (2, 2, 3, 3),
        "加速老太婆": (2, 3, 3, 3),
        "平冢夫人": (2, 2, 2, 3),
        "地缚灵": (2, 3, 3, 3),
        "咒语纠缠": (2, 2, 3, 3),
        "飞碟光束": (2, 2, 2, 3),
        "邪视": (2, 2, 3, 3),
        "黄金球": (1, 1, 1, 1),
        "灵能结晶": (2, 3, 3, 4),
        "封印卷轴": (1, 1, 2, 2),
        "灵摆碎片": (3, 4, 4, 5),
        "涡轮核心": (1, 1, 2, 2),
        "轮到你时": (2, 3, 4, 5),
        **{str(number): (2,) * 4 for number in range(1, 7)},
    },
}
# By the name on the back.
DECKS = {
    DUCKS: {"鴨子卡": (23, 29, 35, 41), "行動卡": (54,) * 4, "提示卡": (3, 4, 5, 6)},
    CLASH: {
        "咒力": (20, 28, 36, 44),
        "灵具": (12, 12, 18, 18),
        "妖怪·外星人": (12, 14, 16, 18),
        "灵能宝物": (8, 10, 12, 14),
        "提示卡": (2, 3, 4, 5),
        "数字卡": (12,) * 4,
    },
}
TOKENS = {
    DUCKS: {"aim": (6,) * 4, "owner": (3, 4, 5, 6)},
    CLASH: {
        "seal": (16, 18, 20, 20),
        **dict.fromkeys(["pawn", "score", "skip", "slow"], (2, 3, 4, 5)),
        "first": (1,) * 4,
    },
}
HARD, DUEL, SOLO = "灵能封印危机（困难）", "双人竞速", "单人修炼"
EVERY_KIT = [(game, players) for game in GAMES for players in PLAYERS[game]]


def column(table, game, players):
    return +Counter({name: row[PLAYERS[game].index(players)] for name, row in table[game].items()})


def deck_name(back):
    return max(lines(back), key=lambda line: line.size).text


def is_used(face, players):
    """As the guide has it: "4+" is for four or more, and a name alone is for that variant."""
    fewest = re.match(r"(\d)\+", mark(face))
    return int(fewest[1]) <= players if fewest else not mark(face)


def in_play(kit, game, players):
    cards = [card for card in kit.cards() if is_used(card.front, players)]
    tokens = [copy.face for copy in kit.copies("tokens") if is_used(copy.face, players)]
    return (
        Counter(title(card.front) for card in cards),
        Counter(deck_name(card.back) for card in cards),
        Counter(token_name(game, face) for face in tokens),
    )


def listed(game, players):
    return tuple(column(table, game, players) for table in (CARDS, DECKS, TOKENS))


def contents(kit):
    """Every card and token, by its words and its pixels."""

    def look(face):
        return words(face), hash(face.image.tobytes())

    cards = Counter((look(card.front), look(card.back)) for card in kit.cards())
    return cards + Counter(look(copy.face) for copy in kit.copies("tokens"))


@pytest.mark.parametrize(("game", "players"), EVERY_KIT)
def test_a_kit_has_the_pieces_of_its_player_count(kits, game, players):
    assert in_play(kits(game, players=players), game, players) == listed(game, players)


@pytest.mark.parametrize(("game", "players"), EVERY_KIT)
def test_all_else_in_a_kit_is_what_its_variants_need(kits, game, players):
    kit = kits(game, players=players)
    cards = [card.front for card in kit.cards() if not is_used(card.front, players)]
    tokens = [copy.face for copy in kit.copies("tokens") if not is_used(copy.face, players)]
    spare = Counter((title(face), mark(face)) for face in cards)
    spare += Counter((token_name(game, face), mark(face).split()[-1]) for face in tokens)
    needed = {("邪视", HARD): 2, ("飞碟光束", HARD): 1, ("E3", DUEL): 1, ("B6", DUEL): 1}
    needed["seal", SOLO] = 20 - column(TOKENS, game, players)["seal"]
    assert spare == (+Counter(needed) if game == CLASH else {})


@pytest.mark.parametrize(("game", "players"), EVERY_KIT)
def test_the_largest_set_less_its_marked_copies_serves_any_count(kits, game, players):
    assert in_play(kits(game), game, players) == listed(game, players)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_language_has_the_same_copies_marks_and_figures(kits, game, language):
    def figures(kit):
        faces = [card.front for card in kit.cards()] + [copy.face for copy in kit.copies("tokens")]
        return [(face.width, sorted(re.findall(r"\d+\+?", words(face)))) for face in faces]

    def copies_of_each_name(kit):
        return list(Counter(title(card.front) for card in kit.cards()).values())

    assert figures(kits(game, language)) == figures(kits(game))
    assert copies_of_each_name(kits(game, language)) == copies_of_each_name(kits(game))


@pytest.mark.parametrize(
    ("game", "fewer", "more"),
    [(game, *pair) for game in GAMES for pair in combinations(PLAYERS[game], 2)],
)
def test_a_kit_and_its_upgrade_pack_make_the_larger_kit(kits, game, fewer, more):
    pack = kits(game, players=more, since=fewer)
    small, large = kits(game, players=fewer), kits(game, players=more)
    assert contents(small) + contents(pack) == contents(large)
