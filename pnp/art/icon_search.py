"""Finding a bundled icon by a few words, in English or Chinese."""

import re
import unicodedata
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from pnp.art import icons

_WORDS = Path(__file__).with_name("icon_words.txt")
_ENDINGS = (("ies", "y"), ("ves", "f"), ("ves", "fe"), ("es", ""), ("s", ""), ("men", "man"))
_LONGEST_QUERY = 100


def search(query: str) -> list[str]:
    """The icons that fit most of its words, best first."""
    query = icons.named(unicodedata.normalize("NFKC", query[:_LONGEST_QUERY]))
    meanings = [_meanings(word) for word in _words(query)]
    ranks = {}
    for name in icons.names():
        if fits := [fit for each in meanings if (fit := _fit(name, each))]:
            ranks[name] = (-len(fits), name != query, -sum(fits), name.count("-"), name)
    best = sorted(ranks, key=ranks.__getitem__)
    return [name for name in best if ranks[name][0] == ranks[best[0]][0]]


def english(query: str) -> list[str]:
    """The likeliest English for each of its Chinese words that is known."""
    return [_synonyms()[word][0] for word in _words(query) if not word.isascii()]


def suggestions(query: str) -> list[str]:
    """For a name that no icon has: those that it may misspell, and those that it may mean."""
    name = icons.named(query[:_LONGEST_QUERY])
    close, meant = get_close_matches(name, icons.names(), 3, 0.8), search(name)
    if not (close or meant):
        parts = {part for each in icons.names() for part in each.split("-")}
        mended = (get_close_matches(word, parts, 1, 0.75) for word in _words(name))
        meant = search(" ".join(word for found in mended for word in found))
    return list(dict.fromkeys([*close, *meant]))[:5]


def _words(query: str) -> list[str]:
    """Chinese is cut into the longest words that are known."""
    chinese = sorted((word for word in _synonyms() if not word.isascii()), key=len, reverse=True)
    return re.findall("|".join(["[a-z0-9]+", *chinese]), query)


def _meanings(word: str) -> list[str]:
    singulars = [word.removesuffix(end) + new for end, new in _ENDINGS if word.endswith(end)]
    forms = [word, *(form for form in singulars if len(form) > 2)]
    return [*forms, *(other for form in forms for other in _synonyms().get(form, ()))]


def _fit(name: str, meanings: list[str]) -> float:
    """A whole name beats a word of one, and that a part of a word, as in broadsword."""
    best = 0.0
    for place, word in enumerate(meanings):
        if word[:-1] in name:
            forms = (word, f"{word}s", f"{word}es", re.sub("y$", "ies", word))
            is_word = any(f"-{form}-" in f"-{name}-" for form in forms)
            is_part = len(word) > 2 and (f"-{word}" in f"-{name}" or f"{word}-" in f"{name}-")
            fit = 3 if name in forms else 2 if is_word else int(is_part)
            best = max(best, fit and fit - place / 100)
    return best


@cache
def _synonyms() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for line in _WORDS.read_text(encoding="utf-8").splitlines()[1:]:
        asked, _, meant = line.partition(":")
        for word in asked.split():
            found.setdefault(word, []).extend(meant.split())
    return found
