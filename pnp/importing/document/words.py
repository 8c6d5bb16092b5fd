"""Matching a document's text against words.yaml, in either Chinese script and any case."""

import re
from functools import cache, lru_cache

from pnp.source.yaml_syntax import facts
from pnp.text.markup import EMOJI, plain
from pnp.translate.chinese import foreign_characters

LISTS = facts(__file__, "words")
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 32, 0xA0: 32}
_FOLDED = _NARROW | {ord("’"): ord("'"), ord("İ"): ord("i")}
_FOLDED |= {ord(old): ord(new) for old, new in foreign_characters("zh-CN").items()}


def fold(text: str) -> str:
    """As long as `text`, so that a match in one is a place in the other."""
    return text.translate(_FOLDED).lower()


@lru_cache(maxsize=4096)
def bare(markup: str) -> str:
    """The words alone: no styling and no emoji."""
    return " ".join(EMOJI.sub(" ", plain(markup)).replace("\ufe0f", "").split())


def either(words: str) -> str:
    spelt = [word.replace("_", " ") for word in words.replace("\\_", " ").split()]
    latin = "|".join(word for word in spelt if word.isascii())
    others = [word for word in spelt if not word.isascii()]
    return "(?:" + "|".join([rf"(?<![a-z])(?:{latin})s?(?![a-z])"] * bool(latin) + others) + ")"


@cache
def pattern(*lists: str) -> re.Pattern[str]:
    return re.compile("|".join(either(LISTS["words"][name]) for name in lists))


@lru_cache(maxsize=8192)
def has(text: str, *lists: str) -> bool:
    return bool(pattern(*lists).search(fold(bare(text[:300]))))


@lru_cache(maxsize=8192)
def means(text: str, *lists: str) -> bool:
    """Whether the whole text, less any brackets, is one of those words."""
    return bool(pattern(*lists).fullmatch(unbracketed(fold(bare(text[:300]))).strip(": ")))


def unbracketed(text: str) -> str:
    return re.sub(r" ?[(（\[【][^()（）\[\]【】]*[)）\]】]", "", text).strip() or text


def chosen(table: str, text: str) -> str | None:
    """The first key of `colors` or `pictures` whose words the text has."""
    folded = fold(bare(text))
    return next((k for k, words in LISTS[table].items() if re.search(either(words), folded)), None)
