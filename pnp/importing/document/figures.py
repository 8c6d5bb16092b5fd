"""The names, counts and ranges in a document's cells, headings and list items."""

import re
from functools import lru_cache
from typing import NamedTuple

from pnp.importing.document.words import LISTS, bare, either, fold, has, pattern, unbracketed
from pnp.text.markup import EMOJI, escape, plain

NUMBER = rf"(?:(?<![\d.])\d{{1,4}}(?!\d)|{either(' '.join(sorted(LISTS['numbers'])[::-1]))})"
TO = r" ?(?:[-–—~〜至到]|to|or) ?"
_UNIT = pattern("unit").pattern
_EACH = r"(?:每[种类款张]各?|各)(?:打印|列印|有)?"
_COUNT = re.compile(
    rf"(?:[共约各x×*]|总共|全部|all|{_EACH})? ?(?:\d+{TO})?({NUMBER}) ?(?:{_UNIT})?"
    "(?: each| of each| total| in all)?"
)
# Each with the count as its one group.
_IN_NAME = [
    re.compile(each)
    for each in (
        rf" ?[(\[【](?:共计?|总共|合计|total:? )? ?{_COUNT.pattern}(?:[,;、][^()]*)?[)\]】]",
        rf"[ ,:]*(?:(?<![a-z])x|[×*]) ?(\d{{1,4}}) ?(?:{_UNIT})?(?= ?\([^()]*\)$|$)",
        r"^(\d{1,4}) ?(?:x |× ?|copies of |[张枚个颗块份] ?)",
        r"^[x×] ?(\d{1,4}) ",
        rf"[ ,:–—-]*(?:共|{_EACH})? ?(?:\d+{TO})?(\d{{1,4}}) ?"
        r"(?:[张枚个颗块份]|cards?|cop(?:y|ies))(?= ?\([^()]*\)$|$)",
    )
]
_LEADING = re.compile(rf"^(?:\d+{TO})?({NUMBER}|an?(?= ))(?: (?=[^\d ])|[张枚个颗块份副])")
_OF_EACH = re.compile(
    rf"{_EACH} ?({NUMBER}) ?[张份块]"
    rf"|({NUMBER}) (?:(?:cards?|cop(?:y|ies)) )?(?:of each|each(?= ?[).,;]|$))"
)
_ORDINAL = re.compile(
    r"^(?:\d+(?:\.\d+)+\.? ?|\d+(?:[.、)] ?)|[一二三四五六七八九十]+、|\(\d+\) ?"
    r"|(?:[a-z]|[ivx]+)\. )"
)
_AND = r"[,，、;；/+]| and "
_DIVIDER = re.compile(r" ?(?:：|:(?= |$)|——| [-–—]+ |—) ?")


class Named(NamedTuple):
    name: str
    art: str | None = None
    count: int | None = None  # type: ignore[assignment]
    text: str = ""


def number(word: str) -> int:
    return int(word) if word.isdecimal() else int(LISTS["numbers"].get(word.removesuffix("s"), 1))


def count_in(cell: str) -> int | None:
    """Of a cell that is a count and no more: 3, ×3, 各 2 张, 4 (one per player)."""
    text = unbracketed(fold(bare(cell)))
    if product := re.fullmatch(r"(\d{1,3}) ?[张种色]? ?[×x] ?(\d{1,3}) ?[张种色套组]", text):
        return int(product[1]) * int(product[2])
    found = _COUNT.fullmatch(text.rpartition("=")[2].strip())
    return number(found[1]) if found else None


def per_player(text: str) -> int | None:
    """Of "2 per player" or "每人 2 张"."""
    said = r"每[人位](?:玩家)?各? ?(\d\d?)|(\d\d?) ?(?:[张个枚]/人|(?:per|for each) player)"
    found = re.match(said, fold(bare(text)))
    return int(found[1] or found[2]) if found else None


def copies_of_each(text: str) -> int | None:
    found = _OF_EACH.search(fold(bare(text)))
    return number(found[1] or found[2]) if found else None


def art_in(text: str) -> str | None:
    found = EMOJI.search(text)
    return found[0] if found else None


def named(cell: str, *, leading: bool = False) -> Named:
    """With `leading`, a number that starts it is a count too: "12 coins"."""
    name, count = bare(cell)[:400], None
    for place in [*_IN_NAME, *[_LEADING] * leading]:
        found = place.search(fold(name))
        if found and (rest := f"{name[: found.start()]} {name[found.end() :]}".strip()):
            name, count = rest, number(found[1])
            break
    return Named(escape(name.strip(" :：")), art_in(cell), count)


@lru_cache(maxsize=4096)
def heading_name(text: str) -> Named:
    words = bare(text).rstrip(":：")
    ordinal = _ORDINAL.match(fold(words))
    found = named(escape(words[ordinal.end() if ordinal else 0 :]), leading=has(text, "card"))
    return found._replace(art=art_in(text))


@lru_cache(maxsize=4096)
def entry(text: str) -> Named:
    """A list's item, such as "**Dash** ×3: swim", "3 Dash - swim" or "冲刺：3张，前进"."""
    text = " ".join(text.split("\n"))
    head, rest = text, ""
    after = r" ?[(（][^()（）]*[)）]| ?[x×] ?\d+| ?[^\w\s]{1,2}(?=[:：])"
    bold = re.match(rf"([^*:：]{{0,8}}\*\*[^*]+\*\*(?:{after})?)(.*)", text)
    outside = re.sub(r"[(（][^()（）]*[)）]", lambda inner: "_" * len(inner[0]), text)
    if bold and bare(bold[1]) and count_in(bold[1]) is None:
        head, rest = bold[1], bold[2].lstrip(" :：-–—.,，")
    elif divider := _DIVIDER.search(outside):
        head, rest = text[: divider.start()], text[divider.end() :]
    found = named(head.replace("**", ""), leading=True)
    first, *others = re.split(r"[,，;；。]|\. | [-–—] ", rest, maxsplit=1)
    is_marked = not others or not bare(first).isdecimal()
    if found.count is None and is_marked and (count := count_in(first)) is not None:
        keeps = unbracketed(first) != first
        found, rest = found._replace(count=count), rest if keeps else "".join(others).strip()
    last = re.search(r" ?[(（]([^()（）]+)[)）]\.?$", rest)
    if found.count is None and last and has(last[1], "unit") and (count := count_in(last[1])):
        found, rest = found._replace(count=count), rest[: last.start()]
    return found._replace(name=found.name.rstrip(".。"), text=rest)


def breakdown(text: str) -> list[Named]:
    """Of "20 Attack, 14 Heal" or "红×10、蓝×10". Empty unless every part has a count."""
    text, *each = re.split(r"[,，]? ?各 ?(\d+) ?[张張]$", plain(text).strip(" .。"))
    parts = [f"{part} ×{each[0]}" if each else part for part in re.split(_AND, text)]
    found = [named(escape(part.strip()), leading=True) for part in parts if part.strip()]
    return found if len(found) > 1 and all(each.count for each in found) else []


def player_range(cell: str, most: int) -> range | None:
    """Of "2", "3-4 players", "5+" or "2人"."""
    text = unbracketed(fold(bare(cell)))
    if text in ("solo", "单人"):
        return range(1, 2)
    unit = r" ?-?(?:p|pl\.?|players?|[名位]?玩家|人[局时]?(?:游戏)?)?"
    found = re.fullmatch(
        rf"({NUMBER})(?:(?:{TO}|/)({NUMBER}))?(\+)?{unit}(\+|以上)?(?: game)?", text
    )
    if not found:
        return None
    low = number(found[1])
    high = max(most, low) if found[3] or found[4] else number(found[2] or found[1])
    return range(low, high + 1) if 0 < low <= high <= 100 else None


@lru_cache(maxsize=4096)
def stem(name: str) -> str:
    """What names a deck in any of its headings: "The Event Cards (12)" is "event"."""
    text = unbracketed(fold(plain(heading_name(name).name)))
    text = pattern("card", "tile", "filler").sub(" ", re.sub("[卡牌]+$", "", text))
    words = [re.sub(r"(?<=\w\w)(?:ies|y|e?s|e)$", "", w) for w in re.findall(r"[^\W_]+", text)]
    return (" " if text.isascii() else "").join(words)


def likeness(one: str, other: str) -> int:
    """Of two stems: 2 if they are the same, 1 if one holds the other."""
    short, long = sorted((one, other), key=len)
    if short == long:
        return 2 * bool(short)
    return int(
        f" {short} " in f" {long} " if short.isascii() else len(short) > 1 and short in long
    ) * bool(short)
