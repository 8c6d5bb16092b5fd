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
