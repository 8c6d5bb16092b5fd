"""Bytes to text, in whichever encoding people saved them."""

import codecs
import re
from itertools import islice

from pnp.diagnostics import Diagnostic, PnpError, Span, error, note, warning
from pnp.messages import message
from pnp.source.limits import MAX_LINES, MAX_TEXT_BYTES, file_too_large
from pnp.source.yaml_syntax import facts

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKED = ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_NOT_FOR_FILES = frozenset({"idna", "punycode", "unicode-escape", "raw-unicode-escape"})
_GARBLED = re.compile("Ã[¡-¼]|â€|ðŸ|锟斤拷")
# Beyond what GBK's everyday characters can pass for, or an accented letter within a word.
_SURELY_UTF8 = re.compile("[^\0-\u05ff]|[a-zA-Z][^\0-\x7f]|[^\0-\x7f][a-zA-Z]")
_UNUSUAL_LETTER = "[^\0-\xff\u0386-\u03ce\u0400-\u045f]"
_NOT_A_SIGN = "[^\0-\xbf×÷]"


def decode_text(
    data: bytes,
    file: str,
    report: list[Diagnostic],
    *,
    encoding: str | None = None,
    language: str | None = None,
    is_sheet: bool = False,
) -> str:
    """The file's text, with no byte order mark and with every line ending in a line feed.

    A sheet may be mostly blank, so its size is left to its reader.
    """
    if not is_sheet and len(data) > MAX_TEXT_BYTES:
        raise file_too_large(MAX_TEXT_BYTES, "bytes", file)
    text = _decode(data, file, report, encoding and _codec(encoding, file), language)
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Files joined end to end keep their marks, and old tools end a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a\0")
    if text.count("\0") > 1 + len(text) // 1000:
        raise PnpError(error("not-text", Span(file)))
    text = text.replace("\0", "")
    if not is_sheet and text.count("\n") > MAX_LINES:
        raise file_too_large(MAX_LINES, "lines", file)
    if (lost := text.find("\ufffd")) >= 0:
        report.append(warning("lost-character_replaced", span_at(text, lost, file)))
    if not text.isascii() and (garbled := _GARBLED.search(text)):
        span = span_at(text, garbled.start(), file)
        report.append(warning("lost-character_garbled", span, text=garbled[0]))
    return text


def span_at(text: str, index: int, file: str) -> Span:
    start = text.rfind("\n", 0, index) + 1
    end = text.find("\n", index)
    line = text[start : end if end >= 0 else None].rstrip("\r")
    return Span(file, text.count("\n", 0, index) + 1, index - start + 1, line)


def _decode(
    data: bytes, file: str, report: list[Diagnostic], codec: str | None, language: str | None
) -> str:
    for marked in _MARKED if data[:1] in b"\0\xef\xfe\xff" else ():
        if data.startswith("\ufeff".encode(marked)):
            return _strictly(data, marked, file)
    if codec and codec != "utf-16":
        if codec != "utf-8" and not data.isascii() and _is_utf8(data):
            report.append(warning("encoding-doubtful_asked", Span(file), encoding=_name(codec)))
        return _strictly(data, codec, file)
    if codec or _has_wide_characters(data[:4096]):
        return _strictly(data, _byte_order(data, file), file)
    if _is_utf8(data):
        text = data.decode("utf-8")
        report += _chance_utf8(text, file, language)
        return text
    if _is_mostly_utf8(data):
        return _strictly(data, "utf-8", file)

    from pnp.source.code_pages import likely_codecs

    likely = likely_codecs(data, language)
    line, texts = _excerpt(data, likely)
    if len(likely) != 1:
        readings = [
            message("noun_reading", text=text, encoding=_name(each), is_first=each == likely[0])
            for text, each in zip(texts, likely, strict=True)
        ]
        raise PnpError(error("unclear-encoding", Span(file, line), readings=readings))
    report.append(note("encoding-judged", Span(file), encoding=_name(likely[0]), text=texts[0]))
    return _strictly(data, likely[0], file)


def _codec(encoding: str, file: str) -> str:
    try:
        name = codecs.lookup(encoding.strip()).name
        "".encode(name)
    except (LookupError, ValueError):
        name = None
    if name is None or name in _NOT_FOR_FILES:
        raise PnpError(error("unknown-encoding", Span(file), encoding=encoding))
    return str(facts(__file__, "encodings")["supersets"].get(name, name))


def _name(codec: str) -> str:
    names: dict[str, str] = facts(__file__, "encodings")["names"]
    return names.get(codec, re.sub("^CP(?=125)", "Windows-", codec.upper()))


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True


def _chance_utf8(text: str, file: str, language: str | None) -> list[Diagnostic]:
    """A fifth of GBK's everyday characters are valid UTF-8 too, so a short list of them can be."""
    if text.isascii() or _SURELY_UTF8.search(text):
        return []
    from pnp.source.code_pages import is_common_han

    readings = {c: c.encode().decode("gbk") for c in set(text) if not c.isascii()}
    is_chinese = (language or "").lower().startswith("zh")
    odd = re.search(_NOT_A_SIGN if is_chinese else _UNUSUAL_LETTER, text)
    if not odd or not all(is_common_han(han, "gb2312") for han in readings.values()):
        return []
    span = span_at(text, odd.start(), file)
    return [warning("encoding-doubtful_chance", span, text=odd[0], other=readings[odd[0]])]


def _is_mostly_utf8(data: bytes) -> bool:
    """Other encodings form a few UTF-8 sequences by chance, but never most of their text."""
    text = data[:1_000_000].decode("utf-8", "replace")
    broken = text.count("\ufffd")
    whole = len(text) - len(text.encode("ascii", "ignore")) - broken
    return whole >= 4 and whole > 3 * broken


def _has_wide_characters(sample: bytes) -> bool:
    """UTF-16 has a zero byte in every line end; a stray one in other text has no such company."""
    zeros = sample.rstrip(b"\0").count(0) + sample.endswith(b"\0")
    return zeros >= max(2, sample.count(b"\n") // 2)


def _byte_order(data: bytes, file: str) -> str:
    """UTF-16 without a mark: the zero halves of its commas and line ends give the order away."""
    sample = data[:4096]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    codec = "utf-16-le" if odd > even else "utf-16-be"
    has_controls = re.search("[\0-\x08]", sample.decode(codec, "ignore"))
    if has_controls or max(even, odd) < 2 * min(even, odd):
        raise PnpError(error("not-text", Span(file)))
    return codec


def _strictly(data: bytes, codec: str, file: str) -> str:
    try:
        return data.decode(codec)
    except UnicodeDecodeError as problem:
        before = data[: problem.start].decode(codec, "replace")
        span = span_at(data.decode(codec, "replace"), len(before), file)
        raise PnpError(error("bad-encoding", span, encoding=_name(codec))) from None


def _excerpt(data: bytes, likely: list[str]) -> tuple[int, list[str]]:
    """The line and the readings of the first words that tell the most codecs apart."""
    found = islice(re.finditer(rb"(?<![A-Za-z])[A-Za-z]*+[\x80-\xff][^\r\n]{0,23}", data), 1000)
    best = max(found, key=lambda words: len({words[0].decode(c, "ignore") for c in likely}))
    texts = [best[0].decode(codec, "ignore")[-40:] for codec in likely]
    return data.count(b"\n", 0, best.start()) + 1, texts
