"""Where a language's patterns let a word be hyphenated.

The patterns are Pyphen's. It parses a whole file before the first word, most of a second for
German, and forgets which points are the joints of a compound; so they are looked up here.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

# Latin, Greek and Cyrillic. A word in which the writer put a soft hyphen is left as it is.
_WORD = re.compile(r"(?<![\w\xad])(?:(?=[\0-\u052f\u1e00-\u1fff])[^\W\d_]){5,160}(?![\w\xad])")
_VALUE = re.compile(r"(\d?)(?:\D|$)")
# Letters in a word that is hyphenated rather than made smaller. English seldom joins words.
_LONG, _LONG_IN_ENGLISH = 10, 13
_USUAL = {"de": "de_DE", "en": "en_US", "pt": "pt_PT"}
# Each pattern as written, by its letters.
_Patterns = dict[str, str]


def hyphen_points(text: str, language: str, only_long: bool) -> dict[int, bool]:
    """Each place where a line may start, and whether it is the joint of a compound."""
    is_english = language.partition("-")[0] == "en"
    shortest = (_LONG_IN_ENGLISH if is_english else _LONG) if only_long else 0
    head, tail = 3 if only_long else 2, 3 if only_long or is_english else 2
    return {
        match.start() + at: is_joint
        for match in _WORD.finditer(text)
        if len(match[0]) >= shortest
        for at, is_joint in _in_word(match[0].replace("İ", "i").lower(), language)
        if head <= at <= len(match[0]) - tail
    }


@lru_cache(10_000)
def _in_word(word: str, language: str) -> list[tuple[int, bool]]:
    compounds, syllables = _dictionary(language)
    joints = list(_points(word, compounds))
    found = [(at, True) for at in joints]
    for start, end in zip([0, *joints], [*joints, len(word)], strict=True):
        found += [(start + at, False) for at in _points(word[start:end], syllables)]
    return found


def _points(word: str, patterns: _Patterns) -> Iterator[int]:
    """Liang's rule: the highest figure that any pattern puts in a gap decides, and odd allows."""
    dotted = f".{word}."
    values = [0] * (len(dotted) + 1)
    for start in range(len(dotted) if patterns else 0):
        for end in range(start + 1, len(dotted) + 1):
            pattern, respelt, _ = patterns.get(dotted[start:end], "").partition("/")
            figures = _VALUE.findall(pattern) if pattern else ()
            for at, figure in zip(range(start, end + 1), figures, strict=False):
                value = int(figure or 0)
                # A break that would change the spelling is not taken.
                values[at] = max(values[at], value + value % 2 if respelt else value)
    return (at for at in range(2, len(word) - 1) if values[at + 1] % 2)


@cache
def _dictionary(language: str) -> tuple[_Patterns, _Patterns]:
    """The patterns of compounds and those of syllables; empty for a language that has none."""
    import pyphen

    name = pyphen.language_fallback("nb" if language.partition("-")[0] == "no" else language)
    if not name:
        return {}, {}
    encoding, _, data = pyphen.LANGUAGES[_USUAL.get(name, name)].read_bytes().partition(b"\n")
    text = data.decode(encoding.decode().strip().removeprefix("microsoft-"))
    text = re.sub(r"\^\^([0-9a-f]{2})", lambda match: chr(int(match[1], 16)), text)
    compounds, _, syllables = re.sub(r"\n(?:[%#]|[A-Z]*HYPHEN).*", "", f"\n{text}").rpartition(
        "NEXTLEVEL"
    )
    return _by_letters(compounds), _by_letters(syllables)


def _by_letters(text: str) -> _Patterns:
    patterns = text.split()
    # Bytes lose their digits far sooner than text does.
    letters = re.sub("/.*", "", "\n".join(patterns)).encode().translate(None, b"0123456789")
    return dict(zip(letters.decode().split("\n"), patterns, strict=False))
