"""All the words of both games, in every language, measured where they were printed."""

import re
from collections import defaultdict
from itertools import combinations
from math import dist

import pytest
from support.kits import CLASH, DUCKS, GAMES, LANGUAGES, distinct
from support.lines import HAN, bad_breaks, lettering, lines
from support.reading import heading, mark, only_line, title, words

SAFE_ZONE = 3.0
# The widths of the round tokens.
DISCS = (16, 20, 30)
LONG_MARKS = ("靈能封印危機（困難）", "灵能封印危机（困难）")
PIECES = ("cards", "tokens", "board")
EVERYTHING = (*PIECES, "rules", "guide")
# Fanned or spread, a card shows at least this much of its top and of its left side.
FANNED_TOP, FANNED_SIDE = 16, 22


@pytest.fixture(params=[(game, tag) for game in GAMES for tag in LANGUAGES], ids="-".join)
def edition(request):
    return request.param


@pytest.fixture
def kit(kits, edition):
    return kits(*edition)


def faces(kit, files):
    return [(f"{name} {n + 1}", face) for name in files for n, face in enumerate(kit.faces(name))]


def clearance(box, face):
    left, top, right, bottom = box
    return min(left, top, face.width - right, face.height - bottom)


def clearance_on_a_disc(box, face):
    left, top, right, bottom = box
    middle = (face.width / 2, face.height / 2)
    return face.width / 2 - max(dist(middle, (x, y)) for x in (left, right) for y in (top, bottom))


def is_sentence(text):
    """Anything longer than a label, a coordinate or a mark."""
    if text in LONG_MARKS:
        return False
    return len(re.findall(f"[{HAN}]", text)) > 6 or len(re.findall(r"[A-Za-z]{2,}", text)) > 2


def test_no_word_lies_within_three_millimetres_of_a_cut(kit):
    assert [
        (place, line.text, round(clearance(line.box, face), 2))
        for place, face in faces(kit, ("cards", "board", "rules"))
        for line in lines(face)
        if clearance(line.box, face) < SAFE_ZONE
    ] == []


def test_no_word_on_a_token_lies_within_three_millimetres_of_its_cut(kit):
    found = [
        (
            line.text,
            (clearance_on_a_disc if round(face.width) in DISCS else clearance)(line.box, face),
        )
        for face in kit.faces("tokens")
        for line in lines(face)
    ]
    assert [(text, round(room, 2)) for text, room in found if room < SAFE_ZONE] == []


def test_body_text_has_eight_points_and_no_label_less_than_six(kit):
    assert [
        (place, line.text, line.size)
        for place, face in faces(kit, EVERYTHING)
        for line in lines(face)
        if line.size < (8 if is_sentence(line.text) else 6)
    ] == []


def faint_words(kit, files):
    return [
        (place, run.text, round(run.contrast, 2))
        for place, face in faces(kit, files)
        for run in lettering(face)
        if run.contrast < 4.5
    ]


def test_all_words_stand_out_from_what_is_behind_them(kit):
    assert faint_words(kit, EVERYTHING) == []


@pytest.mark.parametrize("ink", ["low", "mono"])
@pytest.mark.parametrize("game", GAMES)
def test_words_stand_out_when_ink_is_saved(kits, game, ink):
    assert faint_words(kits(game, ink=ink), EVERYTHING) == []


def test_no_words_are_printed_over_others(kit):
    def overlap(one, other):
        left, top, right, bottom = zip(one.box, other.box, strict=True)
        return min(min(right) - max(left), min(bottom) - max(top))

    assert [
        (place, one.text, other.text)
        for place, face in faces(kit, EVERYTHING)
        for one, other in combinations(lettering(face), 2)
        if overlap(one, other) > 0.1 * min(one.size, other.size) * 0.353 + 0.2
    ] == []


def test_the_cards_of_a_deck_share_their_text_sizes(kit):
    sizes = defaultdict(set)
    for card in kit.cards():
        rules = [line for line in lines(card.front) if line.y > card.front.height / 2]
        sizes[words(card.back)].add(frozenset(line.size for line in rules if line.size >= 8))
    assert {deck: found for deck, found in sizes.items() if len(found) > 1} == {}


def test_lines_break_by_the_rules(kit):
    assert [(p, fault) for p, face in faces(kit, EVERYTHING) for fault in bad_breaks(face)] == []


def test_no_markup_or_placeholder_is_left_in_print(kit):
    assert [
        (place, line.text)
        for place, face in faces(kit, EVERYTHING)
        for line in lines(face)
        if re.search(r"[{}*|\\]|\bNone\b|\ufffd", line.text)
    ] == []


def test_a_fanned_card_shows_its_name(kit):
    for front in distinct(card.front for card in kit.cards()):
        name = heading(front)
        assert name.size > 10, name.text
        assert name.box[3] < FANNED_TOP, name.text
        assert name.box[0] < FANNED_SIDE - 3, name.text


def test_a_fanned_clash_card_shows_the_figure_that_the_source_gives(kits):
    costs = {"桃式护符": 2, "大蒜束": 1, "圣水瓶": 2, "灵摆": 3, "涡轮鞋": 2, "灵能拳套": 3}
    threats = {"加速老太婆": 2, "平冢夫人": 2, "地缚灵": 3, "咒语纠缠": 1, "飞碟光束": 3, "邪视": 2}
    points = {"黄金球": 5, "灵能结晶": 3, "封印卷轴": 4, "灵摆碎片": 2, "涡轮核心": 3}
    corners = {
        title(card.front): int(line.text)
        for card in kits(CLASH).cards()
        for line in lines(card.front)
        if line.text.isdigit() and line.box[2] < FANNED_SIDE and line.box[3] < FANNED_TOP
    }
    assert corners.items() >= (costs | threats | points).items()


@pytest.mark.parametrize("language", ["zh-TW", "zh-CN"])
def test_chinese_ducks_cards_also_have_their_english_name(kits, language):
    english, chinese = kits(DUCKS, "en").cards(), kits(DUCKS, language).cards()
    for one, other in zip(chinese, english, strict=True):
        assert only_line(one.front, title(other.front)).y < FANNED_TOP


def test_no_back_carries_a_mark(kit):
    assert {mark(card.back) for card in kit.cards()} == {""}
