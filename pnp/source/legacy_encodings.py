"""Tells GBK, Big5 and the Western encodings apart, which mostly decode each other without error.

Each reading gets a cost: roughly, how surprising its characters are, in natural-log units.
"""

import re
from collections import Counter

_SAMPLE_BYTES = 20_000
_DECISIVE = 5.0
_DECLARED_LANGUAGE = 6.0
_ASCII, _LIKELY, _FREQUENT, _COMMON, _RARE = 3.0, 4.0, 6.5, 9.5, 15.0
_MOST_RARE_SHARE = 0.25

_CHINESE_PUNCTUATION = frozenset(
    "，。、：；！？（）「」『』“”‘’《》【】…—～·×＋－／％　０１２３４５６７８９"
)
# Everyday characters, and those of card games and their column headings.
_FREQUENT_HAN = frozenset(
    "的一是不了在人有我他她它你大中上下到地也子道出而要于就得可年生自那后能着事其里所去行家十用天如然作方成者"
    "多日都三小二同法起看定分好部些主理心本前但因只想意力把又公此已工使情明性知全外第向物手被正新必加重相各每"
    "或和及以之若再至最少任何四五六七八九百千左右回合家玩牌卡抽放移步格目名字效果描述明文量色型功具能源金木水"
    "火土石光暗山林海神王魔怪兵士盾弓箭刀攻防守命血治支付消耗失取交查立即始束普通特殊武器技速度值位置入拿射死"
    "这个们来为国说时会对过发没还进样开从与无长机当经动两点现将问间关并体战"
    "這個們來為國說時會對過發沒還進樣開從與無長機當經動兩點現將問間關並體戰於後裡著"
    "种種称数张类别费击伤获弃选择标敌币宝药龙剑骑师复备注编号图颜组规则结轮换区场鸭级属"
    "稱數張類別費擊傷獲棄選擇標敵幣寶藥龍劍騎師復備註編號圖顏組規則結輪換區場鴨級屬害"
)
_WESTERN_LETTERS = frozenset("àáâãäåæçèéêëìíîïñòóôõöøùúûüßœÀÁÂÄÅÆÇÈÉÊÍÑÓÖØÚÜ")
_WESTERN_SIGNS = frozenset("‘’“”„–—…•€£°×«»¡¿·½©®™\xa0")
_MISPLACED_WESTERN = re.compile(r"[a-z][À-ÖØ-Þ]|[a-zA-Z][‘“”„•€£«»¡¿©®™][a-z]|[^\0-\x7f]{3}")
_HAN_IN_A_WORD = re.compile(r"[a-zA-Z][^\0-\x7f](?![^\0-\x7f])|(?<![^\0-\x7f])[^\0-\x7f][a-z]")


def western_or_chinese(data: bytes, language: str | None) -> list[str]:
    """One codec if the evidence is decisive; else those in doubt, or none if all give nonsense."""
    sample = _sample(data)
    costs = {}
    for codec in ("gb18030", "cp950", "cp1252", "mac-roman"):
        try:
            text = sample.decode(codec)
        except UnicodeDecodeError:
            continue
        if (cost := _cost(text, codec in ("gb18030", "cp950"))) is not None:
            costs[codec] = cost
    if "mac-roman" in costs:
        # Far fewer files have it, so it must win clearly, and never casts doubt.
        costs["mac-roman"] += _DECISIVE
        if costs["mac-roman"] > min(costs.values()):
            del costs["mac-roman"]
    if (declared := _usual_codec(language)) in costs:
        costs[declared] -= _DECLARED_LANGUAGE
    ranked = sorted(costs, key=costs.__getitem__)
    return [codec for codec in ranked if costs[codec] - costs[ranked[0]] < _DECISIVE]


def is_common_han(character: str, codec: str) -> bool:
    """Both standards put their few thousand everyday characters in a first block."""
    first, last = (b"\xb0\xa1", b"\xd7\xf9") if codec == "gb2312" else (b"\xa4\x40", b"\xc6\x7e")
    return first <= character.encode(codec, "ignore") <= last


def _sample(data: bytes) -> bytes:
    """The first stretches of text that are not ASCII; no character of theirs has a byte below 0."""
    kept = bytearray()
    for word in re.split(rb"[\0-/]+", data[_first_high_line(data) :][: 50 * _SAMPLE_BYTES])[:-1]:
        if not word.isascii():
            kept += word + b" "
            if len(kept) > _SAMPLE_BYTES:
                return bytes(kept)
    if len(data) <= 50 * _SAMPLE_BYTES or not kept:
        kept += re.split(rb"[\0-/]+", data[-_SAMPLE_BYTES:])[-1]
    return bytes(kept)


def _first_high_line(data: bytes) -> int:
    found = re.search(rb"[\x80-\xff]", data)
    return data.rfind(b"\n", 0, found.start()) + 1 if found else 0


def _cost(text: str, chinese: bool) -> float | None:
    total, rare, beyond_ascii = 0.0, 0, 0
    for character, times in Counter(text).items():
        if character.isascii():
            total += _ASCII * times
            continue
        cost = _han_cost(character) if chinese else _western_cost(character)
        total += cost * times
        beyond_ascii += times
        rare += times * (cost == _RARE)
    misplaced = len((_HAN_IN_A_WORD if chinese else _MISPLACED_WESTERN).findall(text))
    if not chinese:
        rare += misplaced
    if not beyond_ascii or rare > _MOST_RARE_SHARE * beyond_ascii:
        return None
    return total + misplaced * (_LIKELY if chinese else _COMMON)


def _han_cost(character: str) -> float:
    if character in _CHINESE_PUNCTUATION:
        return _LIKELY
    if character in _FREQUENT_HAN:
        return _FREQUENT
    if is_common_han(character, "gb2312") or is_common_han(character, "big5"):
        return _COMMON
    # Arrows, stars and shapes stand for icons.
    return _COMMON + 2 if "\u2190" <= character <= "\u26ff" else _RARE


def _western_cost(character: str) -> float:
    if character in _WESTERN_SIGNS or (character in _WESTERN_LETTERS and character.islower()):
        return _LIKELY + 1
    return _FREQUENT if character in _WESTERN_LETTERS else _RARE


def _usual_codec(language: str | None) -> str:
    tag = (language or "").lower()
    if not tag.startswith("zh"):
        return ""
    return "cp950" if re.search("hant|tw|hk|mo", tag) else "gb18030"
