import pytest
from support.art import printed, seen

from pnp.art import Gallery, emoji
from pnp.diagnostics import PnpError, Span
from pnp.text.markup import EMOJI


def picture(text):
    return Gallery(None).picture(text, Span("game.yaml", 3))


def test_emoji_are_vector_and_need_no_cairo(without_cairo):
    red, green, blue = seen(picture("❤️")).getpixel((50, 50))
    assert red > 200 > 100 > max(green, blue)
    assert printed(picture("🔥")).objects("/Image") == []


@pytest.mark.parametrize(
    ("typed", "base"),
    [
        ("❤️", "❤"),
        ("1️⃣", "1⃣"),
        ("👍🏽", "👍"),
        ("🧑🏿‍🚀", "🧑‍🚀"),
        ("🏳️‍🌈", "🏳‍🌈"),
        ("🫱🏻‍🫲🏿", "🫱‍🫲"),
    ],
)
def test_selectors_and_skin_tones_find_the_base(typed, base):
    assert picture(typed) == picture(base) != picture("🧑")


@pytest.mark.parametrize("text", ["🇹🇼", "🦆🇹🇼", "🦆" * 5, "\U0001fbff"])
def test_an_unknown_emoji_is_named(text):
    with pytest.raises(PnpError, match=rf"game.yaml:3.*U\+{ord(text[0]):X}.*unknown-emoji"):
        picture(text)


def test_every_indexed_emoji_unpacks_to_a_drawing():
    names = emoji._contents()[0]
    assert len(names) > 1600
    for name in names:
        _, form = emoji.find("".join(chr(int(code, 16)) for code in name.split("-")))
        assert form["/BBox"] == [0, 0, 999, 999] and form["stream"]


@pytest.mark.parametrize("typed", ["🐪🫏", "🐪 🫏 🧑‍🚀", "🐪🫏🐪🫏"])
def test_a_few_emoji_make_one_picture(typed):
    forms = list(picture(typed).content.form["/Resources"]["/XObject"].values())
    assert forms[:2] == [picture(each).content.form for each in "🐪🫏"]
    assert len(forms) == len(EMOJI.findall(typed))
