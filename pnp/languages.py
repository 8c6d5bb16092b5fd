"""Language tags as people type them, and plural forms."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

_TAG = re.compile(
    r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|[0-9]{3}))?"
    r"((?:-(?:[a-z0-9]{5,8}|[0-9][a-z0-9]{3}))*(?:-x(?:-[a-z0-9]{1,8})+)?)"
)
_TRADITIONAL_REGIONS = ("TW", "HK", "MO")
_SCRIPT_MODIFIERS = {
    "latin": "latn",
    "latn": "latn",
    "iqtelif": "latn",
    "cyrillic": "cyrl",
    "cyrl": "cyrl",
    "devanagari": "deva",
}
_PLURAL_ORDER = ("zero", "one", "two", "few", "many", "other")


def normalize_tag(text: str) -> str | None:
    """The usual spelling of a BCP 47 tag (`zh_tw` gives `zh-TW`), or None if it is not one."""
    match = _TAG.fullmatch(text.strip().lower().replace("_", "-"))
    if not match:
        return None
    language, script, region, rest = match.groups("")
    script, region = script.title(), region.upper()
    # Chinese goes by region, so that one locale never has two names.
    if language == "zh" and (script, region) in (("Hant", ""), ("Hant", "TW")):
        script, region = "", "TW"
    elif language == "zh" and (script, region) in (("Hans", ""), ("Hans", "CN")):
        script, region = "", "CN"
    return "-".join(part for part in (language, script, region) if part) + rest


def tag_of_locale(text: str) -> str | None:
    """Like `normalize_tag`, but also for gettext's spellings: `sr_RS.UTF-8@latin`."""
    name, _, modifier = text.strip().lower().partition("@")
    language, *rest = re.split("[-_]", re.sub(r"\.[\w-]+$", "", name))
    if modifier in _SCRIPT_MODIFIERS:
        rest.insert(0, _SCRIPT_MODIFIERS[modifier])
    elif modifier not in ("", "euro"):
        rest.append(modifier[:8])
    return normalize_tag("-".join([language, *rest]))


def subtags(tag: str) -> tuple[str, str, str]:
    """Language, script and region, each "" if unknown. Chinese always gets its script."""
    match = _TAG.fullmatch(tag.strip().lower().replace("_", "-"))
    if not match:
        return "", "", ""
    language, script, region, _ = match.groups("")
    script, region = script.title(), region.upper()
    if language in ("zh", "yue") and not script:
        traditional = region in _TRADITIONAL_REGIONS or (language == "yue" and not region)
        script = "Hant" if traditional else "Hans"
    return language, script, region


def match_language(tag: str, available: Iterable[str]) -> str | None:
    """The available tag that a reader of `tag` would pick; never one in another script."""
    wanted = normalize_tag(tag)
    if wanted is None:
        return None
    language, script, region = subtags(wanted)
    ranked: list[tuple[int, int, str]] = []
    for position, candidate in enumerate(available):
        if normalize_tag(candidate) == wanted:
            return candidate
        its_language, its_script, its_region = subtags(candidate)
        if its_language != language or (script and its_script and its_script != script):
            continue
        # XA to XZ are private regions, as in the pseudo-language: nobody's mother tongue.
        if not its_region.startswith("X"):
            rank = 0 if its_region == region else 2 if its_region else 1
            ranked.append((rank, position, candidate))
    return min(ranked)[2] if ranked else None


def judge_language(text: str) -> str:
    """Only scripts are told apart: any text in Latin letters counts as English."""
    han = "".join(re.findall("[\u3400-\u9fff]", text))
    kana, hangul = len(re.findall("[ぁ-ゖァ-ヺ]", text)), len(re.findall("[가-힣]", text))
    if len(han) + kana + hangul <= len(re.findall("[A-Za-z]{2,}", text)):
        return "en"
    if hangul > len(han) + kana:
        return "ko"
    if 3 * kana > len(han):
        return "ja"
    traditional = len(han.encode("big5", "ignore")) > len(han.encode("gb2312", "ignore"))
    return "zh-TW" if traditional else "zh-CN"


def plural_index(number: float, language: str, forms: int) -> int:
    """Which of `forms` plural forms, listed in CLDR order, goes with `number`."""
    if forms <= 1:
        return 0
    category = plural_category(abs(number), language)
    used = _categories(language)
    if category not in used and number % 1:
        # A form that only fractions take. Left out, it is nearest to the second of three.
        if forms == len(used) == 3:
            return 1
        used = tuple(each for each in _PLURAL_ORDER if each in (*used, category))
    if category == "other" or category not in used:
        return forms - 1
    return min(used.index(category), forms - 1)


def plural_form_count(language: str) -> int:
    """How many forms the language has for the whole numbers that games use."""
    return len(_categories(language))


@cache
def _categories(language: str) -> tuple[str, ...]:
    found = {plural_category(number, language) for number in (*range(25), 100, 101, 102)}
    return tuple(category for category in _PLURAL_ORDER if category in found)


@lru_cache(maxsize=4096)
def plural_category(number: float, language: str) -> str:
    base, _, region = subtags(language)
    # The commonest cases are spared loading ICU.
    if base == "en":
        return "one" if number == 1 else "other"
    if base in ("zh", ""):
        return "other"
    from icu4py.messageformat import MessageFormat

    cases = " ".join(f"{category} {{{category}}}" for category in _PLURAL_ORDER)
    rules = MessageFormat(f"{{n, plural, {cases}}}", f"{base}_{region}" if region else base)
    return rules.format({"n": float(min(number, 10**15))})
