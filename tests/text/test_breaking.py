import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.typeset import EM, ink, lines

from pnp.text.blocks import Icon, TextStyle
from pnp.text.typesetter import Typesetter

TYPESETTER = Typesetter()
# W3C clreq, basic level.
NO_START = "。．，、：；！？」』”’）》〉】〗〕］｝～·"
NO_END = "「『“‘（《〈【〖〔［｛"
WORDS = st.sampled_from(
    ["鴨子", "抽", "向前移動", "𨋢字", "🔆×2", "+3分", "HP", "好——好", "好……", "**粗體**", "甲～乙"]
    + [f"牌{mark}" for mark in "。．，、：；！？·"]
    + [f"{a}名字{b}" for a, b in zip(NO_END, "」』”’）》〉】〗〕］｝", strict=True)]
    + ["「好！」，"]
)
ALIGN = st.sampled_from(["left", "center", "right", "justify"])
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def block(text, ems, language="zh-TW", **style):
    return TYPESETTER.set(text, TextStyle(size=EM, **style), ems, language)


@SEEDED
@given(
    st.lists(WORDS, min_size=2, max_size=30).map("".join),
    st.floats(8, 24),
    st.sampled_from(["zh-TW", "zh-CN"]),
    ALIGN,
)
def test_chinese_rules_hold_at_any_width(text, ems, language, align):
    result = block(text, ems, language, align=align)
    found = lines(result)
    assert "".join(found) == text.replace("**", "")
    assert not any(line[0] in NO_START or line[-1] in NO_END for line in found)
    for whole in ("🔆×2", "+3分", "HP", "——", "……"):
        assert sum(line.count(whole) for line in found) == text.count(whole)
    assert len(found) == 1 or len(re.findall(r"[\w🔆]", found[-1])) > 1
    left, _, right, _ = ink(result)
    assert left > -0.03
    assert right < ems + 0.03
    assert len(found) <= len(block(text, ems, language).lines)


@SEEDED
@given(st.text("ab .-/\n\t\xad\u200b\u0301中「。—🔆2×*\u3000", max_size=30), st.floats(0, 9), ALIGN)
def test_no_text_is_lost_however_odd(text, ems, align):
    letters = re.compile("[b中「。🔆2×]")
    found = "".join(lines(block(text, ems, align=align)))
    assert letters.findall(found) == letters.findall(text)


@pytest.mark.parametrize(
    ("text", "ems", "expected"),
    [
        ("一二三四，五六七", 4, ["一二三", "四，五", "六七"]),
        ("一二三「四五」", 4, ["一二三", "「四五」"]),
        ("一二三四五。", 4, ["一二三", "四五。"]),
        ("一二三🔆靈力", 4.3, ["一二三", "🔆靈力"]),
        ("一二三 2 張牌", 4.3, ["一二三", "2 張牌"]),
        ("\n一\r\n\n二 \n", 9, ["一", "", "二"]),
    ],
)
def test_chinese_lines(text, ems, expected):
    assert lines(block(text, ems)) == expected


@pytest.mark.parametrize(
    ("text", "ems", "expected"),
    [
        ("Then pay 2 🔆 more", 5.6, ["Then pay", "2 🔆 more"]),
        ("Then pay 🔆 ×2 now", 6, ["Then pay", "🔆 ×2 now"]),
        ("Plays 2–5 well", 4, ["Plays", "2–5 well"]),
        ("Go to room 7.", 5.8, ["Go to", "room 7."]),
        ("Dampf\xadschiff", 4, ["Dampf-", "schiff"]),
        ("Dampf\xadschiff", 9, ["Dampfschiff"]),
    ],
)
def test_latin_lines(text, ems, expected):
    assert lines(block(text, ems, "en")) == expected


def test_a_mainland_stop_gives_up_its_blank_half_at_the_line_end():
    assert lines(block("一二三四。五六", 4.5, "zh-CN")) == ["一二三四。", "五六"]


def test_centred_lines_are_balanced():
    text = "Move one duck to the very front"
    assert lines(block(text, 13, "en")) == ["Move one duck to the very", "front"]
    assert lines(block(text, 13, "en", align="center")) == ["Move one duck", "to the very front"]


def test_centred_chinese_breaks_at_pauses_and_between_words():
    centred = {"ems": 9, "language": "zh-CN", "align": "center"}
    assert lines(block("抽一张牌，然后向前移动两格", **centred)) == [
        "抽一张牌，",
        "然后向前移动两格",
    ]
    assert lines(block("所有的鸭子马上向前移动", **centred))[0] in ("所有的鸭子", "所有的鸭子马上")


def test_justified_lines_end_flush_but_the_last():
    *full, last = block("選擇一隻鴨子並且把牠向前移動2格之後再抽牌", 8.6, align="justify").lines
    for line in full:
        run = line.runs[-1]
        assert run.x + sum(run.advances) / 1000 == pytest.approx(8.6)
    assert len(full) == 2
    assert last.width < 6


@pytest.mark.parametrize("align", ["left", "center", "right", "justify"])
def test_icons_stay_inside_their_line_and_box(align):
    for tenths in range(13, 90, 4):
        result = block("🔆 pay 🔆🔆 and ⚔️", tenths / 10, "en", align=align, line_height=1.0)
        boxes = [(line, r.box) for line in result.lines for r in line.runs if isinstance(r, Icon)]
        assert len(boxes) == 4
        for line, (x, y, width, height) in boxes:
            assert -1e-6 <= x <= tenths / 10 - width + 1e-4
            assert line.top - 1e-6 <= y <= line.top + line.height - height + 1e-6
            assert 0 < y + height - line.baseline < 0.2


def test_a_soft_hyphen_never_prints_a_missing_glyph():
    assert lines(block("⚀⚀\xad⚀⚀", 2, "en")) == ["⚀⚀", "⚀⚀"]
