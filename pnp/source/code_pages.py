"""Which older encoding a file has, among those of all languages.

chardet knows the languages, but errs on a few Western or Chinese words, where our own costs do
better. So their reading stands unless chardet is clearly against it. GBK, Big5 and the Western
encodings mostly decode each other without error, so decoding alone tells nothing.
"""

import re
from collections import Counter
from math import inf

from pnp.languages import subtags
from pnp.source.yaml_syntax import facts

_FACTS = facts(__file__, "encodings")
# Far fewer files have these, so they never cast doubt. Each with a factor of its score.
_UNUSUAL = {"mac-roman": 1, "iso8859-2": 1, "koi8-r": 0.6, "euc_jis_2004": 0.8}
_WESTERN = ("cp1252", "mac-roman")
CODECS = (*_FACTS["usual"], *_UNUSUAL)

# Factors of chardet's confidence. That shifts between its versions, so pyproject.toml caps them.
_DECLARED = 2.5
_TO_OVERRULE, _TO_DECIDE, _TO_DECIDE_ON_LITTLE = 1.65, 1.25, 2.0
_TO_OVERRULE_ENGLISH, _TO_OVERRULE_AS_BALTIC = 2.5, 3.2
_LITTLE_BYTES, _FEW_KINDS = 12, 16
_SAMPLE_BYTES = 20_000

_WESTERN_ALPHABETS = [frozenset(f"{letters}éºª²") for letters in _FACTS["alphabets"]]
_ICELANDIC = re.compile("[þáíóúýæöéa-z][ðáíóúýæöéa-z]*")
_ENGLISH = re.compile(r"\b(?:the|and|of|you|your|cards?|with|each)\b", re.IGNORECASE)
_SPANISH = re.compile(r"(?<!\w)(?:¿[A-Z][^\n?]*\?|¡[A-Z][^\n!]*!)")
_CONTROLS = re.compile("[\x80-\x9f\ue000-\uf8ff]")
# Our own costs: roughly, how surprising a character is, in natural-log units.
_DECISIVE = 5.0
_DECLARED_LANGUAGE = 6.0
_ASCII, _LIKELY, _FREQUENT, _COMMON, _RARE = 3.0, 4.0, 6.5, 9.5, 15.0
_MOST_RARE_SHARE = 0.25

_MISPLACED_WESTERN = re.compile(r"[a-z][À-ÖØ-Þ]|[a-zA-Z][‘“”„•€£«»¡¿©®™][a-z]|[^\0-\x7f]{3}")
_HAN_IN_A_WORD = re.compile(r"[a-zA-Z][^\0-\x7f](?![^\0-\x7f])|(?<![^\0-\x7f])[^\0-\x7f][a-z]")


def likely_codecs(data: bytes, language: str | None) -> list[str]:
    """One codec if the evidence is decisive; else those in doubt, the likeliest first."""
    sample = _sample(data)
    ours = _western_or_chinese(data, language)
    scores = _scores(sample, language)
    if not scores:
        return ours
    best, *others = scores

    def reading(codec: str) -> str:
        return sample.decode(codec, "replace")

    if len(ours) == 1:
        text = reading(ours[0])
        score = next((score for codec, score in scores.items() if reading(codec) == text), 0)
        if scores[best] / _lead_to_overrule(ours[0], text, best) <= score:
            return ours
    if _is_declared(best, language):
        return [best]
    is_little = len(re.findall(rb"[\x80-\xff]", sample)) < _LITTLE_BYTES
    least = scores[best] / (_TO_DECIDE_ON_LITTLE if is_little else _TO_DECIDE)
    rivals = [codec for codec in others if scores[codec] >= least and codec not in _UNUSUAL]
    if best in _WESTERN and not _is_western(reading(best)):
        rivals = rivals or others[:1]
    # One character repeated says no more than it does once.
    is_monotonous = len(set(re.findall(rb"[\x80-\xff]", sample))) < _FEW_KINDS
    is_chinese = bool(ours) and ours[0] not in _WESTERN
    # A few Portuguese words read as well in Romanian.
    is_open = len(ours) > 1 or (ours == ["cp1252"] and _fits_an_alphabet(reading("cp1252")))
    if best in _WESTERN or (is_open and is_little) or (is_chinese and is_monotonous):
        rivals = [*ours, *rivals]
    return list(dict.fromkeys([best, *rivals]))[:4]


def _lead_to_overrule(ours: str, text: str, rival: str) -> float:
    if ours not in _WESTERN:
        # Korean reads as everyday GBK characters.
        return _TO_DECIDE if (ours, rival) == ("gb18030", "cp949") else _TO_OVERRULE
    if not _is_western(text):
        return 1
    if _SPANISH.search(text):
        return inf
    # French accents read as Latvian.
    if rival == "cp1257" and _fits_an_alphabet(text):
        return _TO_OVERRULE_AS_BALTIC
    # Only English borrows the letters of several alphabets.
    if _ENGLISH.search(text):
        return _TO_OVERRULE_ENGLISH
    return _TO_OVERRULE if ours == "cp1252" and _fits_an_alphabet(text) else _TO_DECIDE


def _is_declared(codec: str, language: str | None) -> bool:
    base, script, _ = subtags(language or "")
    return not {base, script}.isdisjoint(_FACTS["usual"].get(codec, ()))


def _sample(data: bytes) -> bytes:
    """The first lines that are not ASCII; no character here has a byte below the digit 0."""
    lines = (line for line in data.splitlines() if not line.isascii())
    sample = b"\n".join(lines)
    if len(sample) > _SAMPLE_BYTES:
        words = (word for word in re.split(rb"[\0-/]", sample) if not word.isascii())
        sample = b" ".join(words)[:_SAMPLE_BYTES]
        sample = sample.rpartition(b" ")[0] or sample
    return sample + b"\n"


def _scores(sample: bytes, language: str | None) -> dict[str, float]:
    """One codec for each different reading, the likeliest first."""
    import chardet

    readings: dict[str, tuple[float, str]] = {}
    for found in chardet.detect_all(sample, True, include_encodings=CODECS, compat_names=False):
        codec = {"big5hkscs": "cp950"}.get(name := found["encoding"] or "", name)
        try:
            text = sample.decode(codec) if codec in CODECS else None
        except UnicodeDecodeError:
            continue
        if text is None or _CONTROLS.search(text):
            continue
        weight = _DECLARED if _is_declared(codec, language) else _UNUSUAL.get(codec, 1)
        readings[text] = max(readings.get(text, (0, "")), (found["confidence"] * weight, codec))
    return {codec: score for score, codec in sorted(readings.values(), reverse=True)}


def _fits_an_alphabet(text: str) -> bool:
    letters = {letter for letter in text.lower() if letter.isalpha() and not letter.isascii()}
    return any(map(letters.issubset, _WESTERN_ALPHABETS))


def _is_western(text: str) -> bool:
    """Whether some Western language could have each word: none has both í and ø."""
    return all(
        (word[1:] == word[1:].lower() or word.isupper())
        and (_fits_an_alphabet(word) or _ICELANDIC.fullmatch(word.lower()))
        for word in re.findall(r"[^\W\d_]+", text)
        if not word.isascii()
    )


def _western_or_chinese(data: bytes, language: str | None) -> list[str]:
    """One codec if the evidence is decisive; else those in doubt, or none if all give nonsense."""
    sample = _first_words(data)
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
    tag = (language or "").lower()
    declared = "cp950" if re.search("hant|tw|hk|mo", tag) else "gb18030"
    if tag.startswith("zh") and declared in costs:
        costs[declared] -= _DECLARED_LANGUAGE
    ranked = sorted(costs, key=costs.__getitem__)
    return [codec for codec in ranked if costs[codec] - costs[ranked[0]] < _DECISIVE]


def is_common_han(character: str, codec: str) -> bool:
    """Both standards put their few thousand everyday characters in a first block."""
    first, last = (b"\xb0\xa1", b"\xd7\xf9") if codec == "gb2312" else (b"\xa4\x40", b"\xc6\x7e")
    return first <= character.encode(codec, "ignore") <= last


def _first_words(data: bytes) -> bytes:
    """The first stretches of text that are not ASCII; no character of theirs has a byte below 0."""
    kept, high = bytearray(), re.search(rb"[\x80-\xff]", data)
    start = data.rfind(b"\n", 0, high.start()) + 1 if high else 0
    for word in re.split(rb"[\0-/]+", data[start : start + 50 * _SAMPLE_BYTES])[:-1]:
        if not word.isascii():
            kept += word + b" "
            if len(kept) > _SAMPLE_BYTES:
                return bytes(kept)
    if len(data) <= 50 * _SAMPLE_BYTES or not kept:
        kept += re.split(rb"[\0-/]+", data[-_SAMPLE_BYTES:])[-1]
    return bytes(kept)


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
    if character in _FACTS["chinese punctuation"]:
        return _LIKELY
    if character in _FACTS["frequent han"]:
        return _FREQUENT
    if is_common_han(character, "gb2312") or is_common_han(character, "big5"):
        return _COMMON
    # Arrows, stars and shapes stand for icons.
    return _COMMON + 2 if "\u2190" <= character <= "\u26ff" else _RARE


def _western_cost(character: str) -> float:
    is_letter = character in _FACTS["western letters"]
    if character in _FACTS["western signs"] or (is_letter and character.islower()):
        return _LIKELY + 1
    return _FREQUENT if is_letter else _RARE
