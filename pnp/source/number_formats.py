"""A workbook's numbers as its format codes show them: 25%, +2, 007, $1,200, 1/2, 3 May.

Only tokens that we know how Excel shows are followed. A code with any other gives None.
"""

import math
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from pnp.source.yaml_syntax import facts

_FACTS = facts(__file__, "number_formats")
BUILT_IN = {int(number): code for number, code in _FACTS["built in"].items()}
_LANGUAGES: dict[str, str] = _FACTS["languages"]
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|上午/下午|y+|m+|d+|h+|s+|a{3,}|e+'
    r"|(?:[#0?]+ +)?[#0?]+/(?:[#?]+|[1-9]\d*)|[#0?.,]*[#0?][#0?.,]*(?:e[+-]0+)?|.",
    re.IGNORECASE | re.DOTALL | re.ASCII,
)
_DATE_PART = re.compile(r"y+|m+|d+|h+|s+|a{3,}|e+|\[(h+|m+|s+)\]", re.IGNORECASE | re.ASCII)
_DIGITS = re.compile(r"[.,]*[#0?]")
_DECIMAL = re.compile(r"(?:[#0?]+(?:,[#0?]+)*)?(?:\.[#0?]*)?,*")
_SCIENTIFIC = re.compile(r"0(?:\.(0+))?(e)([+-])(0+)", re.IGNORECASE)
_LOCALE = re.compile(r"\[\$([^-\]]*)(?:-([^\]]*))?\]")
# Padding, colours and conditions, which add no text.
_SILENT = re.compile(
    r"[_*].|\[(?:black|blue|cyan|green|magenta|red|white|yellow|color ?\d+|[<=>]+-?[\d.]+)\]",
    re.IGNORECASE,
)
# What stands for itself without quotes. The other letters mean something in some locale.
_BARE = re.compile(r"[-$+/():!^&'~{}<>=|., 1-9cfijklopqtuvwxzCFIJKLOPQTUVWXZ]|[^\0-\x7f]")
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)\]")
_HALF_DAYS = ("am/pm", "a/p", "上午/下午")
_LONGEST_CODE = 255
_Tokens = tuple[str, ...]


class _UnknownError(Exception):
    """We do not know what Excel shows."""


def general(number: float) -> str:
    """Whole numbers in full, and others to the ten figures that a cell shows."""
    if number % 1 == 0 and abs(number) < 1e15:
        return str(int(number))
    return f"{number:.10g}"


def is_date(code: str) -> bool:
    first = next((t for t in _sections(code)[0] if _DATE_PART.fullmatch(t) or _DIGITS.match(t)), "")
    return bool(_DATE_PART.fullmatch(first))


def shown(number: float, code: str, *, from_1904: bool = False) -> str | None:
    if not math.isfinite(number) or len(code) > _LONGEST_CODE:
        return None
    try:
        tokens, signed = _section_for(number, _sections(code))
        language = _language(tokens)
        if any(_DATE_PART.fullmatch(token) or token.lower() in _HALF_DAYS for token in tokens):
            return _date(number, tokens, language, from_1904)
        text = _number(abs(number), tokens)
    except (_UnknownError, OverflowError):
        return None
    return f"-{text.strip()}" if signed and number < 0 and re.search("[1-9]", text) else text


def plain(number: float, code: str, *, from_1904: bool = False) -> str:
    """What stands in where `shown` gives None."""
    if not is_date(code):
        return general(number)
    iso = "h:mm:ss" if number < 1 else "yyyy-mm-dd h:mm:ss" if number % 1 else "yyyy-mm-dd"
    return shown(number, iso, from_1904=from_1904) or general(number)


def shown_text(text: str, code: str) -> str | None:
    """A text follows the fourth part of a code, or a last one that has an @."""
    sections = _sections(code)
    if len(sections) < 4 and "@" not in sections[-1]:
        return text
    try:
        return "".join(
            text if token.lower() in ("@", "general") else _literal(token) for token in sections[-1]
        )
    except _UnknownError:
        return None


@lru_cache(maxsize=256)
def _sections(code: str) -> tuple[_Tokens, ...]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:_LONGEST_CODE]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return tuple(map(tuple, sections))


def _section_for(number: float, sections: tuple[_Tokens, ...]) -> tuple[_Tokens, bool]:
    """The part of a code that applies, and whether the minus sign is left to us."""
    if len(sections) > 1 and "@" in sections[-1]:
        sections = sections[:-1]
    tests = [next(filter(None, map(_CONDITION.fullmatch, part)), None) for part in sections[:3]]
    if not any(tests):
        if number < 0 and len(sections) > 1:
            return sections[1], False
        return sections[2 if number == 0 and len(sections) > 2 else 0], True
    if not tests[0]:
        raise _UnknownError
    for at, test in enumerate(tests):
        # The second of three parts is for negative numbers, unless it says otherwise.
        signs = test[1] if test else "<" if at == 1 and len(tests) == 3 else "<=>"
        bound = float(test[2]) if test else 0
        if ("<" if number < bound else ">" if number > bound else "=") not in signs:
            continue
        if signs == "<" and bound <= 0:
            return sections[at], False
        if number < 0 and any(re.search("[-(]", t) for t in sections[at] if t[0] not in "[_*"):
            raise _UnknownError
        return sections[at], True
    return ("General",), True


def _language(tokens: _Tokens) -> str:
    """The locale that a code names, if its digits and calendar are the usual ones."""
    named = (found[2] for found in map(_LOCALE.fullmatch, tokens) if found and found[2])
    locale = next(named, "").lower()
    if found := re.fullmatch("0?(?:[01]0)?[01]??([0-9a-f]{1,4})", locale):
        locale = found[1].lstrip("0")
        return "en" if int(found[1], 16) % 0x400 == 9 else _LANGUAGES.get(locale, locale)
    if not re.fullmatch("(?:[a-z]{1,3}(?:-[a-z0-9]+)+|[a-z]{2,3})?", locale):
        raise _UnknownError
    return "en" if locale.partition("-")[0] == "en" else _LANGUAGES.get(locale, locale)


def _literal(token: str) -> str:
    if currency := _LOCALE.fullmatch(token):
        return currency[1]
    if _SILENT.fullmatch(token):
        return ""
    if len(token) > 1 and token[0] in '\\"':
        return token[1:] if token[0] == "\\" else token[1:-1]
    if not _BARE.fullmatch(token):
        raise _UnknownError
    return token


def _number(size: float, tokens: _Tokens) -> str:
    size *= 100 ** tokens.count("%")
    runs = [token for token in tokens if _DIGITS.match(token)]
    if runs and size >= 1e30:
        raise _UnknownError
    figures = iter(_spread(size, runs) if len(runs) > 1 else [_digits(size, run) for run in runs])
    text = []
    for token in tokens:
        if token in runs:
            text.append(next(figures))
        elif token.lower() in ("general", "@") and not runs:
            text.append(general(size))
        elif token in (".", ",", "/") and runs:
            # Apart from its digits, such a sign may still be a point, a scale or a fraction.
            raise _UnknownError
        else:
            text.append(token if token == "%" else _literal(token))
    return "".join(text)


def _spread(size: float, runs: list[str]) -> list[str]:
    """Digits fill a code such as 000-00 from the right, and the first run takes the rest."""
    if not re.fullmatch("[#0?]+", pattern := "".join(runs)):
        raise _UnknownError
    digits, figures = _digits(size, pattern), []
    for run in runs[:0:-1]:
        figures.append(digits[-len(run) :])
        digits = digits[: -len(run)]
    return [digits, *reversed(figures)]


def _digits(size: float, pattern: str) -> str:
    if "/" in pattern:
        return _fraction(size, pattern)
    exact = Decimal(f"{size:.15g}")
    if found := _SCIENTIFIC.fullmatch(pattern):
        count = len(found[1] or "")
        rounded = Context(prec=count + 1, rounding=ROUND_HALF_UP).plus(exact)
        power = rounded.adjusted()
        sign = "-" if power < 0 else found[3].strip("-")
        return f"{rounded.scaleb(-power):.{count}f}{found[2]}{sign}{abs(power):0{len(found[4])}}"
    if not _DECIMAL.fullmatch(pattern):
        raise _UnknownError
    bare = pattern.rstrip(",")
    whole_pattern, point, places = bare.partition(".")
    exact = exact.scaleb(-3 * (len(pattern) - len(bare)))
    rounded = exact.quantize(Decimal(1).scaleb(-len(places)), ROUND_HALF_UP, Context(prec=300))
    whole, _, decimals = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(whole_pattern.count("0"))
    if "," in whole_pattern:
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole)
    return whole + point + decimals.rstrip("0").ljust(places.count("0"), "0")


def _fraction(size: float, pattern: str) -> str:
    below = pattern.rpartition("/")[2]
    if below.isdigit():
        denominator = int(below)
    else:
        denominator = Fraction(size).limit_denominator(10 ** len(below) - 1).denominator
    numerator = math.floor(Fraction(size) * denominator + Fraction(1, 2))
    if " " not in pattern:
        return f"{numerator}/{denominator}"
    whole, rest = divmod(numerator, denominator)
    return f"{whole or ''} {rest}/{denominator}".strip() if rest else str(whole)


def _date(days: float, tokens: _Tokens, language: str, from_1904: bool) -> str:
    if days < 0:
        raise _UnknownError
    seconds = round(days * 86_400)
    # Excel counts a 29 February 1900 that never was.
    epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30 + (days < 60))
    moment = epoch + timedelta(seconds=seconds)
    parts = [token.lower() for token in tokens]
    units = [part.strip("[")[0] if _DATE_PART.fullmatch(part) else "" for part in parts]
    hour = (moment.hour - 1) % 12 + 1 if set(parts) & set(_HALF_DAYS) else moment.hour
    text = []
    for at, (token, part, unit) in enumerate(zip(tokens, parts, units, strict=True)):
        width = len(part.strip("[]"))
        if part in _HALF_DAYS:
            text.append(_half_day(token, moment, language))
        elif not unit:
            text.append(_literal(token))
        elif part.startswith("["):
            text.append(str(seconds // {"h": 3600, "m": 60, "s": 1}[unit]).zfill(width))
        elif unit == "y":
            text.append(str(moment.year) if width > 2 else f"{moment.year % 100:02}")
        elif unit == "e" and language == "zh-tw" and moment.year > 1911:
            text.append(str(moment.year - 1911))
        elif unit in "ae" or width > 2:
            text.append(_name(part, moment, language))
        else:
            is_minute = "".join(units[:at])[-1:] == "h" or "".join(units[at + 1 :])[:1] == "s"
            month = moment.minute if is_minute else moment.month
            figure = {"m": month, "d": moment.day, "h": hour, "s": moment.second}[unit]
            text.append(str(figure).zfill(width))
    return "".join(text)


def _half_day(token: str, moment: datetime, language: str) -> str:
    if token.lower() == "am/pm":
        if language not in ("", "en", "zh-cn", "zh-tw"):
            raise _UnknownError
        token = "上午/下午" if language.startswith("zh") else "AM/PM"
    return token.split("/")[moment.hour >= 12]


def _name(part: str, moment: datetime, language: str) -> str:
    if part in ("aaa", "aaaa", "ddd", "dddd") and language in _FACTS["eastern days"]:
        days, *forms = _FACTS["eastern days"][language]
        return str.format(forms[len(part) - 3], days[moment.weekday()])
    if part not in ("ddd", "dddd", "mmm", "mmmm", "mmmmm") or language not in ("", "en"):
        raise _UnknownError
    names, at = ("months", moment.month - 1) if part[0] == "m" else ("days", moment.weekday())
    name: str = _FACTS[names][at]
    return {3: name[:3], 4: name, 5: name[0]}[len(part)]
