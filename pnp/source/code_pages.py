"""Which older encoding a file has, among those of all languages.

chardet knows the languages, but errs on a few Western or Chinese words, where our own costs do
better. So their reading stands unless chardet is clearly against it.
"""

import re

from pnp.languages import subtags
from pnp.source.legacy_encodings import western_or_chinese

# Each with the languages, or scripts, that Windows saves in it.
_USUAL = {
    "cp1252": "ca da de es fi fr is it nb nl nn no pt sv",
    "cp1250": "bs cs hr hu pl ro sk sl sq",
    "cp1251": "be bg mk ru uk",
    "cp1253": "el",
    "cp1254": "tr",
    "cp1257": "et lt lv",
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "gb18030": "Hans",
    "cp950": "Hant",
}
# Far fewer files have these, so they never cast doubt. Each with a factor of its score.
_UNUSUAL = {"mac-roman": 1, "iso8859-2": 1, "koi8-r": 0.6, "euc_jis_2004": 0.8}
_WESTERN = ("cp1252", "mac-roman")
CODECS = (*_USUAL, *_UNUSUAL)

# Factors of chardet's confidence.
_DECLARED = 2.5
_TO_OVERRULE, _TO_DECIDE, _TO_DECIDE_ON_LITTLE = 1.65, 1.25, 2.0
_TO_OVERRULE_ENGLISH = 2.5
_LITTLE_BYTES, _FEW_KINDS = 12, 16
_SAMPLE_BYTES = 20_000

_WESTERN_ALPHABETS = [
    frozenset(f"{letters}éºª²")
    for letters in (
        "àâæçèêëîïôœùûüÿ",
        "äöüßå",
        "áíñóúü",
        "áâãàçêíóôõú",
        "àèìòù",
        "àçèíïòóúü",
        "åæø",
    )
]
_ICELANDIC = re.compile("[þáíóúýæöéa-z][ðáíóúýæöéa-z]*")
_ENGLISH = re.compile(r"\b(?:the|and|of|you|your|cards?|with|each)\b", re.IGNORECASE)
_CONTROLS = re.compile("[\x80-\x9f\ue000-\uf8ff]")


def likely_codecs(data: bytes, language: str | None) -> list[str]:
    """One codec if the evidence is decisive; else those in doubt, the likeliest first."""
    sample = _sample(data)
    ours = western_or_chinese(data, language)
    scores = _scores(sample, language)
    if not scores:
        return ours
    best, *others = scores

    def reading(codec: str) -> str:
        return sample.decode(codec, "replace")

    if len(ours) == 1:
        text = reading(ours[0])
        score = next((score for codec, score in scores.items() if reading(codec) == text), 0)
        if scores[best] <= _lead_to_overrule(ours[0], text, best) * score:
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
    if best in _WESTERN or (len(ours) > 1 and is_little) or (is_chinese and is_monotonous):
        rivals = [*ours, *rivals]
    return list(dict.fromkeys([best, *rivals]))[:4]


def _lead_to_overrule(ours: str, text: str, rival: str) -> float:
    if ours not in _WESTERN:
        # Korean reads as everyday GBK characters.
        return _TO_DECIDE if (ours, rival) == ("gb18030", "cp949") else _TO_OVERRULE
    if not _is_western(text):
        return 1
    # Only English borrows the letters of several alphabets.
    if _ENGLISH.search(text):
        return _TO_OVERRULE_ENGLISH
    return _TO_OVERRULE if ours == "cp1252" and _fits_an_alphabet(text) else _TO_DECIDE


def _is_declared(codec: str, language: str | None) -> bool:
    base, script, _ = subtags(language or "")
    return not {base, script}.isdisjoint(_USUAL.get(codec, "").split())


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
