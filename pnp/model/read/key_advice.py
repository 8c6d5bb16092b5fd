"""What to tell a designer who wrote a key that does not belong where it stands."""

from collections.abc import Collection, Mapping
from types import MappingProxyType

from pnp.diagnostics import closest
from pnp.model import keys

# Other words for our keys, commonest in games begun as a spreadsheet.
OTHER_WORDS: Mapping[str, str] = MappingProxyType(
    {
        word: key
        for key, words in {
            "name": "title 名称 名稱 名字",
            "text": "description desc 效果 描述",
            "art": "image picture img artwork illustration 图片 圖片",
            "color": "colour 颜色 顏色",
            "count": "qty quantity copies 数量 數量 张数 張數",
            "language": "lang",
            "tagline": "subtitle",
            "credits": "author authors designer",
            "minutes": "time duration",
            "round": "circle circular",
            "stand": "standee pawn meeple",
        }.items()
        for word in words.split()
    }
)


def key_hint(key: str, allowed: Collection[str]) -> str:
    meant = OTHER_WORDS.get(key.casefold(), key)
    if meant in allowed:
        return f"Did you mean '{meant}'?"
    if allowed == keys.GAME:
        meant = "tagline" if meant == "text" else meant
        if meant in keys.ABOUT:
            return f"Write it as '{meant}' under 'about'."
        if meant in keys.DECK:
            return f"It belongs in a deck: 'decks:', under it an id such as 'main:', then '{key}:'."
    if allowed == keys.DECK and meant in keys.CARD and meant not in ("id", "pnp"):
        return f"To give it to every card, write 'defaults: {{{meant}: ...}}'."
    if match := closest(key, allowed, cutoff=0.7):
        return f"Did you mean '{match}'?"
    own = " Fields of your own go under 'data'." if "data" in allowed else ""
    return f"Choose from: {', '.join(allowed)}.{own}"
