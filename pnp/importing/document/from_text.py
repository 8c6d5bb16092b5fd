"""Plain text to blocks: its headings, lists and tables are told by their shape."""

import re
from collections.abc import Iterator
from itertools import takewhile

from pnp.importing.document.blocks import Block, table
from pnp.importing.document.words import bare, has, means
from pnp.text.markup import EMOJI

_RULE = re.compile(r"[-=_+|:~─━═┌┐└┘├┤┬┴┼ ]{3,}")
_ITEM = re.compile(r"(\s*)(?:(?:[-+–]|\\?\*)\s+|[•·●○▪◦・‧]\s*|(\d{1,3})[.)]\s+)(\S.*)")
_NUMBERED = re.compile(r"(\d+[.．、]|[一二三四五六七八九十]+、)|[(（]\d+[)）]")
_HAN = re.compile("[\u3400-\u9fff]")
# In a Chinese table whose tabs became spaces: the spaces that lie within a cell.
_WITHIN = re.compile(r"(?<=\d) (?=[张張个個颗顆枚人种種分岁歲点點步])| (?=[/×+] |×)|(?<= [/×+]) ")


def read(lines: list[str]) -> list[Block]:
    blocks: list[Block] = []
    at, indents = 0, [0]
    while at < len(lines):
        text, line = lines[at].strip(), at + 1
        found, length = _table(lines, at, 1, loose=True)
        at += length or 1
        before, after = lines[line - 2] if line > 1 else "", "".join(lines[at : at + 1])
        item = _ITEM.fullmatch(lines[line - 1].rstrip())
        if found:
            blocks.append(found)
        elif not text or _RULE.fullmatch(text):
            continue
        elif level := _heading_level(text, before, after, bool(item)):
            blocks.append(Block("heading", line, text.strip("=#- "), level))
        elif item:
            indent = len(item[1].expandtabs())
            is_first = not blocks or blocks[-1].kind != "item"
            indents = [*(each for each in indents if each < indent and not is_first), indent]
            marker = f"{item[2]}." if item[2] else "-"
            blocks.append(Block("item", line, item[3], min(len(indents), 6), marker))
        elif blocks and _continues(blocks[-1], before, lines[line - 1]):
            blocks[-1].text += "\n" + (text if blocks[-1].level else lines[line - 1].rstrip())
        else:
            blocks.append(Block("paragraph", line, lines[line - 1].rstrip()))
    return blocks


def paragraph(lines: list[str], first: int) -> Iterator[Block]:
    """What Markdown takes for a paragraph may hold a table with tabs, or with no line of dashes."""
    start = at = 0
    while at <= len(lines):
        found, length = _table(lines, at, first) if at < len(lines) else (None, 0)
        if (found or at == len(lines)) and start < at:
            yield Block("paragraph", first + start, "\n".join(lines[start:at]))
        at += length or 1
        if found:
            yield found
            start = at


def is_title_like(text: str) -> bool:
    words = bare(text)
    width = len(words) + len(_HAN.findall(words))
    is_sentence = re.search(r"[.。!！,;；…]$|[，。]|[:：].|\d ?[-~–] ?\d| = ", words)
    return 1 < width <= 44 and not is_sentence and any(map(str.isalpha, words))


def _heading_level(text: str, before: str, after: str, is_item: bool) -> int:
    if not is_title_like(text) or (len(text.split()) > 2 and max(map(len, text.split())) < 3):
        return 0
    if underline := re.fullmatch(r"\s*([=-])\1{2,}\s*", after):
        return 2 if underline[1] == "=" or text.isupper() or has(text, "play", "components") else 3
    if is_item and (before.strip() or not text[0].isdigit() or _ITEM.match(after)):
        return 2 if text.isupper() and text[0].isdigit() else 0
    is_chinese = bool(_HAN.search(text))
    if numbered := is_chinese and _NUMBERED.match(text):
        return 3 if numbered[1] else 4
    is_apart = not before.strip() or _RULE.fullmatch(before)
    if not is_chinese and not (is_apart and not text[0].islower()):
        return 0
    if text[0].isdigit() and not is_item:
        return 0
    # Lines that each end in a count are a list.
    if all(re.search(r"\d\)?$", line.strip()) for line in (text, after)) and "\t" not in after:
        return 0
    if text.isupper() and not is_chinese:
        return 2
    is_section = has(text, "components", "aside", "section") or EMOJI.match(text)
    if is_section or (has(text, "play") and len(bare(text)) < (5 if is_chinese else 20)):
        return 2
    return 0 if text[-1] in ":：" and not has(text, "card") else 3


def _continues(last: Block, before: str, line: str) -> bool:
    if not before.strip() or last.kind not in ("paragraph", "item"):
        return False
    if last.kind == "item":
        return line[0].isspace() or line[0].islower()
    # Chinese is seldom wrapped: each line is a paragraph.
    return not (_HAN.search(before) and _HAN.search(line))


def _table(lines: list[str], at: int, first: int, loose: bool = False) -> tuple[Block | None, int]:
    """The table that starts at that line, if one does, and how many lines it takes."""
    if lines[at].strip() == "|" and "".join(lines[at + 1 : at + 2]).strip() != "|":
        return _cell_per_line(lines, at, first)
    for divider in (r"\t+" if "\t\t" in lines[at] else r"\t", r"[|│｜]", r" {2,}", " ")[
        : 2 + 2 * loose
    ]:
        if len(header := _cells(lines[at], divider, 0)) < 2 or _ITEM.match(lines[at]):
            continue
        if divider == " " and not all(
            re.fullmatch(r"[\u3400-\u9fff·（）]{2,16}", c) for c in header
        ):
            continue
        is_aligned = " " in divider
        if is_aligned and all(len(bare(cell)) < 2 for cell in header):
            continue
        rows, numbers, end = [], [], at
        for index in range(at, len(lines)):
            if not _RULE.fullmatch(lines[index].replace("\t", " ")) or not lines[index].strip():
                cells = _cells(lines[index], divider, len(header))
                if len(cells) < 2 or (is_aligned and len(cells) > len(header)):
                    break
                rows.append(cells)
                numbers.append(first + index)
            end = index + 1
        # Spaces alone may line up by chance, unless the header is one that we know.
        is_sure = not is_aligned or any(means(cell, "count", "art") for cell in header)
        if len(rows) > (1 if is_sure else 2):
            return table(rows, numbers), end - at
    return None, 0


def _cells(line: str, divider: str, wanted: int) -> list[str]:
    if divider == " ":
        cells = _WITHIN.sub("\0", line.strip()).split()[:200]
        while wanted and len(cells) > wanted:
            at = max(range(1, len(cells)), key=lambda at: _closeness(cells, at))
            cells[at - 1 : at + 1] = [f"{cells[at - 1]} {cells[at]}"]
        return [cell.replace("\0", " ") for cell in cells]
    line = line.strip(" ") if divider == r"\t" else line.strip()
    if not line.strip():
        return []
    if "|" in divider:
        line = re.sub(f"^{divider}|{divider}$", "", line)
    return [cell.strip() for cell in re.split(divider, line)]


def _closeness(cells: list[str], at: int) -> tuple[bool, int]:
    """Chinese has spaces only round figures and signs, so a space between two Han divides cells."""
    left, right = cells[at - 1], cells[at]
    is_soft = not (_HAN.match(right) and re.match(r"[\u3400-\u9fff）！」]", left[-1]))
    is_own_cell = at == 1 or (at < 4 and not (bare(left) and bare(right)))
    return is_soft and not is_own_cell, at


def _cell_per_line(lines: list[str], at: int, first: int) -> tuple[Block | None, int]:
    """As a web page's table is pasted: a bar starts each row, and another ends each cell."""
    rows: list[list[str]] = []
    numbers = []
    own = list(takewhile(lambda i: lines[i].rstrip().endswith("|"), range(at, len(lines))))
    for index in own:
        if cell := lines[index].strip()[:-1].strip():
            rows[-1].append(cell)
        elif not rows or rows[-1]:
            rows.append([])
            numbers.append(first + index + 1)
    return (table(rows, numbers), len(own)) if len(rows) > 1 else (None, 0)


def has_header(row: list[str]) -> bool:
    """A list of components typed with tabs starts at once with its first."""
    return not any(re.fullmatch(r"[x×]? ?\d+ ?[x×张張个個枚]?", bare(cell)) for cell in row) or any(
        means(cell, "name", "players", "component") for cell in row
    )
