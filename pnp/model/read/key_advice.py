"""What to tell a designer who wrote a key that does not belong where it stands."""

from collections.abc import Collection, Mapping
from types import MappingProxyType

from pnp.diagnostics import closest
from pnp.messages import Message, message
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


def key_hint(key: str, allowed: Collection[str]) -> Message:
    meant = OTHER_WORDS.get(key.casefold(), key)
    if meant in allowed:
        return message("suggest_closest", name=meant)
    if allowed == keys.GAME:
        meant = "tagline" if meant == "text" else meant
        if meant in keys.ABOUT:
            return message("hint_key-in-about", key=meant)
        if meant in keys.DECK:
            return message("hint_key-in-deck", key=key)
    if allowed == keys.DECK and meant in keys.CARD and meant not in ("id", "pnp"):
        return message("hint_key-in-defaults", key=meant)
    if match := closest(key, allowed, cutoff=0.7):
        return message("suggest_closest", name=match)
    return message("hint_choose-key", keys=allowed, has_data="data" in allowed)
