"""A workbook's numbers as its format codes show them: 25%, +2, 007, $1,200, 1/2, 3 May."""

import math
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from types import MappingProxyType

# Dates that follow the reader's locale are shown in ISO order, which nobody misreads.
BUILT_IN = MappingProxyType(
    {1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00"}
    | dict.fromkeys((5, 6), "$#,##0;($#,##0)")
    | dict.fromkeys((7, 8), "$#,##0.00;($#,##0.00)")
    | {12: "# ?/?", 13: "# ??/??", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM"}
    | {19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 22: "yyyy-mm-dd h:mm"}
    | dict.fromkeys((14, *range(27, 31), 36, *range(50, 58)), "yyyy-mm-dd")
    | {31: "yyyy年m月d日", 58: "m月d日"}
    | dict.fromkeys(range(32, 36), "h:mm:ss")
    | dict.fromkeys((37, 38, 41, 42), "#,##0;(#,##0)")
    | dict.fromkeys((39, 40, 43, 44), "#,##0.00;(#,##0.00)")
    | {45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss", 48: "0.0E+0"}
)
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|y+|m+|d+|h+|s+'
    r"|(?:[#0?]+ +)?[#0?]+/(?:[#?]+|[1-9]\d*)|[#0?.,]*[#0?][#0?.,]*(?:e[+-]0+)?|.",
    re.IGNORECASE | re.DOTALL,
)
_DATE_PART = re.compile(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)\]", re.IGNORECASE)
_DIGITS = re.compile(r"[.,]*[#0?]")
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)\]")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_LONGEST_CODE = 255


def general(number: float) -> str:
    """Whole numbers in full, and others to the ten figures that a cell shows."""
    if number % 1 == 0 and abs(number) < 1e15:
        return str(int(number))
    return f"{number:.10g}"


def is_date(code: str) -> bool:
    return any(map(_DATE_PART.fullmatch, _sections(code)[0]))


def shown(number: float, code: str, *, from_1904: bool = False) -> str:
    if not math.isfinite(number):
        return general(number)
    if is_date(code):
        try:
            return _date(number, _sections(code)[0], from_1904)
        except OverflowError:
            return general(number)
    tokens, signed = _section_for(number, _sections(code))
    size = abs(number) * 100 ** min(tokens.count("%"), 1)
    runs = [token for token in tokens if _DIGITS.match(token)]
    if len(runs) > 1 or size >= 1e30:
        return general(number)
    text = "".join(
        _digits(size, token)
        if token in runs
        else general(size)
        if token.lower() in ("general", "@")
        else _literal(token)
        for token in tokens
    )
    return f"-{text.strip()}" if signed and number < 0 and re.search("[1-9]", text) else text


@lru_cache(maxsize=256)
def _sections(code: str) -> tuple[tuple[str, ...], ...]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:_LONGEST_CODE]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return tuple(map(tuple, sections))


def _section_for(
    number: float, sections: tuple[tuple[str, ...], ...]
) -> tuple[tuple[str, ...], bool]:
    """The part of a code that applies, and whether the minus sign is left to us."""
    if any(map(_CONDITION.fullmatch, sections[0])):
        for section in sections:
            test = next(filter(None, map(_CONDITION.fullmatch, section)), None)
            bound = float(test[2]) if test else 0
            if not test or ("<" if number < bound else ">" if number > bound else "=") in test[1]:
                return section, True
        return ("General",), True
    if number < 0 and len(sections) > 1 and "@" not in sections[1]:
        return sections[1], False
    if number == 0 and len(sections) > 2 and "@" not in sections[2]:
        return sections[2], False
    return sections[0], True


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) > 1 and token[0] in "[_*":
        return ""
    return token[1:] if token[0] == "\\" else token.strip('"')


def _digits(size: float, pattern: str) -> str:
    if "/" in pattern:
        return _fraction(size, pattern)
    pattern, scientific, _ = pattern.lower().partition("e")
    bare = pattern.rstrip(",")
    whole_pattern, point, places = bare.partition(".")
    if scientific:
        return f"{size:.{len(places)}E}"
    exact = Decimal(f"{size:.15g}").scaleb(-3 * (len(pattern) - len(bare)))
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
    numerator = round(Fraction(size) * denominator)
    if " " not in pattern:
        return f"{numerator}/{denominator}"
    whole, rest = divmod(numerator, denominator)
    return f"{whole or ''} {rest}/{denominator}".strip() if rest else str(whole)


def _date(days: float, tokens: tuple[str, ...], from_1904: bool) -> str:
    seconds = round(days * 86_400)
    # Excel counts a 29 February 1900 that never was.
    epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30 + (days < 60))
    moment = epoch + timedelta(seconds=seconds)
    parts = [token.lower() for token in tokens]
    units = [
        (at, part.strip("[")[0]) for at, part in enumerate(parts) if _DATE_PART.fullmatch(part)
    ]
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in parts else moment.hour
    text = [_literal(token) for token in tokens]
    for index, (at, unit) in enumerate(units):
        width = len(parts[at].strip("[]"))
        before = units[index - 1][1] if index else ""
        after = units[index + 1][1] if index + 1 < len(units) else ""
        if parts[at].startswith("["):
            figure = seconds // {"h": 3600, "m": 60, "s": 1}[unit]
        elif unit == "y":
            figure, width = moment.year if width > 2 else moment.year % 100, 2
        elif unit in "md" and width > 2:
            name = _MONTHS[moment.month - 1] if unit == "m" else _DAYS[moment.weekday()]
            text[at] = name if width > 3 else name[:3]
            continue
        elif unit == "m":
            figure = moment.minute if before == "h" or after == "s" else moment.month
        else:
            figure = {"d": moment.day, "h": hour, "s": moment.second}[unit]
        text[at] = str(figure).zfill(width)
    if "am/pm" in parts:
        text[parts.index("am/pm")] = "AM" if moment.hour < 12 else "PM"
    return "".join(text)
