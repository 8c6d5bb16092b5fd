import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.text.markup import escape, icons, is_emoji, parse, plain

MARKUP = st.lists(st.sampled_from([*"**\\{} a2中：🔆\n", "**", "{icon:a.svg}"])).map("".join)
SEEDED = settings(derandomize=True, database=None, deadline=None)


def styled(markup):
    return "".join(
        f"<{'b' * part.bold}{'i' * part.italic}:{part.text}>"
        if part.bold or part.italic
        else part.text
        for part in parse(markup)
    )


@pytest.mark.parametrize(
    ("markup", "result"),
    [
        ("a **b** *c*", "a <b:b> <i:c>"),
        ("**粗體：**文字", "<b:粗體：>文字"),
        ("用**「瞄準」**牌", "用<b:「瞄準」>牌"),
        ("***both***", "<bi:both>"),
        ("*a **b** c*", "<i:a ><bi:b><i: c>"),
        ("**a *b***", "<b:a ><bi:b>"),
        ("**a***b*", "<b:a><i:b>"),
        ("un*believ*able", "un<i:believ>able"),
        ("UN*BELIEV*ABLE", "UN<i:BELIEV>ABLE"),
        ("H*2*O and S**T**R", "H<i:2>O and S<b:T>R"),
        ("抽*2张*牌", "抽<i:2张>牌"),
        ("抽*2张，弃1张*牌", "抽<i:2张，弃1张>牌"),
        ("抽*X*张，用*Fire Ball*牌", "抽<i:X>张，用<i:Fire Ball>牌"),
        ("获得*金币*2枚和*3点*。", "获得<i:金币>2枚和<i:3点>。"),
        ("抽**2张**3费牌", "抽<b:2张>3费牌"),
        ("🔥*Fire damage*🔥", "🔥<i:Fire damage>🔥"),
        ("*un*do and re*do*", "<i:un>do and re<i:do>"),
        ("*Fire ball*s, Lv*3* (*2 each*)", "<i:Fire ball>s, Lv<i:3> (<i:2 each>)"),
        ("*Deal X*2 damage*", "<i:Deal X*2 damage>"),
        ("*Deal X*2 or Y*3 damage*.", "<i:Deal X*2 or Y*3 damage>."),
        ("**X*2** or **Y*3**, *then* stop", "<b:X*2> or <b:Y*3>, <i:then> stop"),
        ("Deal X*2, *then* heal Y*3", "Deal X*2, <i:then> heal Y*3"),
        ("攻击*2的伤害，*然后*抽牌", "攻击*2的伤害，<i:然后>抽牌"),
        ("*造成攻击*2的伤害*。", "<i:造成攻击*2的伤害>。"),
        ("**3** cards", "<b:3> cards"),
        ("**a** and **b", "<b:a> and **b"),
        (r"\*a\* \{b\} \\ \d", r"*a* {b} \ \d"),
    ],
)
def test_emphasis(markup, result):
    assert styled(markup) == result


@pytest.mark.parametrize(
    "text", ["2*3*4", "2**3**4", "**open", "a * b * c", "****", "*****", "**a*", "R&D <fire> {x}"]
)
def test_prints_as_typed(text):
    assert styled(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "Deal X*2 damage, then heal Y*3.",
        "ATK*DEF or HP*MP",
        "造成攻击*2的伤害，获得层数*3点护甲。",
        "金币*2木材*3石头*1",
        "攻击*X，防御*Y",
        "2*层数，3*等级",
        "攻击*层数，防御*2",
        "level*rank or cost*tier",
        "Урон*уровень или сила*ранг",
        "2*X+3*Y",
        "X*Y*Z",
        "2*level*rank",
        "ATK*2*DEF",
        "(a+b)*c or d*(e+f)",
        "50%*ATK and X*-1",
        "X**2 and Y**3",
        "🪙*2 🪵*3",
        "2*🪙 and 3*🪵",
        "Deal X*2 damage.*",
        "X*2\nY*3",
    ],
)
def test_times_signs_print(text):
    assert styled(text) == text


@pytest.mark.parametrize("emoji", ["🔆", "⚔️", "⚔", "👨‍👩‍👧", "👍🏽", "1️⃣", "*️⃣", "🇹🇼", "➡️", "🏃‍♀️"])
def test_an_emoji_is_one_icon(emoji):
    assert is_emoji(emoji)
    assert icons(f"a{emoji}{emoji}b") == [emoji, emoji]
    assert icons(escape(emoji)) == [emoji]


@pytest.mark.parametrize("sign", [*"×©™1#→↔★♥✓中", "☀\ufe0e"])
def test_signs_stay_text(sign):
    assert not is_emoji(sign)
    assert icons(sign) == []


def test_own_icons():
    assert icons(r"{icon:art/a b.svg} {icon: c.png } \{icon:no.svg} {icon:}") == [
        "art/a b.svg",
        "c.png",
    ]
    assert plain("**Pay** {icon:art/coin.svg}🔆 {icon:a.svg|gold}") == "Pay [coin]🔆 gold"
    assert icons("{icon:a.svg|gold}") == ["a.svg"]


@SEEDED
@given(MARKUP | st.text())
def test_escaped_text_prints_as_it_is(text):
    assert plain(escape(text)) == text
    assert not any(part.bold or part.italic for part in parse(escape(text)))


@SEEDED
@given(MARKUP)
def test_only_stars_and_backslashes_ever_vanish(markup):
    unmarked = str.maketrans("", "", "*\\")
    printed = plain(markup).replace("[a]", "{icon:a.svg}")
    assert printed.translate(unmarked) == markup.translate(unmarked)


def test_markup_loads_no_font_machinery():
    code = "import sys, pnp.text.markup, pnp.languages; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert not {"uharfbuzz", "icu4py"} & set(loaded)
