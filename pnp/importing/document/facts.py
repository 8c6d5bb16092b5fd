"""The title, the number of players, the age, the time and a theme."""

import re
from collections.abc import Collection, Iterator
from pathlib import PurePath

from pnp.diagnostics import note
from pnp.importing.document.blocks import Block
from pnp.importing.document.draft import Draft
from pnp.importing.document.figures import NUMBER, TO, art_in, number, player_range
from pnp.importing.document.from_text import is_title_like
from pnp.importing.document.words import LISTS, bare, either, fold, has, means, pattern
from pnp.model.tables import range_text
from pnp.text.markup import escape, plain

_RANGE = rf"({NUMBER})(?: ?人?(?:{TO}| and )({NUMBER}))?"
_LIST = rf"({NUMBER})(?:(?:[,、/] ?\d+)*(?:,? or |[,、/或] ?|人?{TO})({NUMBER}))?"
_PLAYERS = r"\+? ?-?(?:players?\b|people\b|[名位个]? ?玩家|人)"
_TIME = r" ?(?:(min|分钟)|(hours?|hrs?|小时))"
_SENTENCES = (
    (
        "players",
        rf"(?:最少|至少) ?{NUMBER} ?[名位个]?(?:人|玩家).{{0,6}}(?:最多|至多).{{0,3}}?{NUMBER}",
    ),
    ("players", rf"{NUMBER}(?:, ?\d+)*(?: ?人?{TO}| and ){NUMBER}{_PLAYERS}(?!最佳)"),
    ("players", rf"{NUMBER}{TO}{NUMBER} ?[名位]|(?:适合|支持|供) ?{NUMBER}{TO}{NUMBER} ?个"),
    ("players", rf"\bfor {NUMBER}{TO}{NUMBER} (?!min|hour|year|round|turn|card|point)[a-z]"),
    ("players", rf"(?:for |an? (?=\w+-)|[一这]款|适合|供) ?{NUMBER}{_PLAYERS}"),
    ("players", rf"(?:^|(?<=[|·•,/] )){NUMBER}{_PLAYERS}(?= ?(?:[|·•,/]|$))"),
    ("players", r"\b(?:solo|solitaire) (?:\w+ )?game|(?<=款)[双单]人"),
    ("minutes", _RANGE + _TIME),
    ("age", r"\bage[sd]? \d+|\d+ ?(?:岁|years? (?:and|or|old))"),
    ("age", r"(?<=[|·•,] )\d+\+(?= ?(?:[|·•,]|$))"),
)
# How many blocks at the start of a document may say such things in passing.
_OPENING = 15
_LEAST_THEME_WORDS = 3


def find_title(draft: Draft) -> None:
    """The document's first heading or line, unless that is a section or a sentence."""
    first = [block for block in draft.blocks if block.kind not in ("rule", "picture")][:4]
    headings = [block for block in draft.blocks if block.kind == "heading"]
    tops = [block for block in first if block.kind == "heading" and block.level == 1]
    for block in (*tops, *first[:1]):
        is_section = means(block.text, "components", "play", "aside", "card") and len(headings) > 1
        is_line = block.kind == "paragraph" and is_title_like(block.text) and "\n" not in block.text
        if (
            (block.kind == "heading" or is_line)
            and not is_section
            and 0 < len(bare(block.text)) < 90
        ):
            draft.title = block
            break
    labelled = (found for found in _labelled(draft.blocks[:8], "title") if found[0].kind != "table")
    quoted = re.search(
        "[《「]([^《》「」]{2,40})[》」]", " ".join(block.text[:40] for block in first)
    )
    # A pasted page may start with anything, but its first sentence names the game.
    if quoted and not tops:
        lines = (b for b in first if quoted[1] in b.text and is_title_like(b.text))
        draft.title = next(lines, None)
    if draft.title:
        name, line = bare(draft.title.text), draft.title.line
    elif found := next(labelled, None):
        name, line = bare(found[2]).strip("\"'"), found[1]
    else:
        name, line = quoted[1] if quoted else re.sub("[-_]+", " ", PurePath(draft.file).stem), 1
        draft.notes.append(note("import-assumed_title", draft.at(line), name=name))
    rules = r"[ :：–—-]*(?:\b(?:official )?rule(?:s| ?book)|(?:游戏|遊戲)?[规規][则則][书書]?)$"
    name = re.sub(rules, "", name, flags=re.IGNORECASE) or name
    name = name.title() if name.isupper() and " " in name else name
    draft.head["name"], draft.lines["name"] = escape(name.strip("《》")[:90]), line


def find_facts(draft: Draft, themes: Collection[str]) -> None:
    about: dict[str, str] = {}
    for key, line, value in _facts(draft):
        if key not in draft.lines:
            draft.lines[key] = line
            (draft.head if key == "players" else about)[key] = value
            draft.notes.append(
                note("import-took_fact", draft.at(line), key=key, value=plain(value))
            )
    rules = [b for b in draft.blocks if not any(has(h.text, "aside") for h in b.under)]
    if "players" not in draft.head and (mentioned := _players_mentioned(rules)):
        draft.lines["players"], draft.head["players"] = mentioned
        draft.notes.append(
            note("import-assumed_players", draft.at(mentioned[0]), players=mentioned[1])
        )
    if players := draft.head.get("players"):
        if players.endswith("+"):
            draft.head["players"] = players = f"{players[:-1]}-{max(int(players[:-1]) + 4, 8)}"
            span = draft.at(draft.lines["players"])
            draft.notes.append(note("import-assumed_most-players", span, players=players))
        low, _, high = players.partition("-")
        draft.players = range(int(low), int(high or low) + 1)
    else:
        draft.notes.append(note("import-assumed_no-players", draft.at(None)))
    if art := draft.title and art_in(draft.title.text):
        about["art"] = art
    draft.head["about"] = about
    draft.head["theme"] = theme = _theme(draft, themes)
    draft.notes.append(note("import-assumed_theme", draft.at(draft.lines["name"]), theme=theme))


def _facts(draft: Draft) -> Iterator[tuple[str, int, str]]:
    """The likeliest first: what has a label, and then what a sentence says."""
    blocks = [b for b in draft.blocks if not any(has(h.text, "aside") for h in b.under)]
    for key in ("players", "minutes", "age", "credits"):
        labelled = _labelled(draft.blocks if key == "credits" else blocks, key)
        values = [(b, line, value) for b, line, text in labelled if (value := _value(key, text))]
        if key == "players":
            # The best number of players may stand just before the range.
            near = [each for each in values if each[1] <= values[0][1] + 3]
            values = sorted(near, key=lambda each: -len(player_range(each[2], 8) or ()))
        for block, line, value in values[:1]:
            draft.read.add(block)
            yield key, line, value
    texts = [(block.line, fold(bare(text))) for block in blocks for text in _texts(block)]
    for key, said in _SENTENCES:
        for line, text in texts[:_OPENING]:
            if (found := re.search(said, text)) and (value := _value(key, found[0])):
                yield key, line, value
                break


def _players_mentioned(blocks: list[Block]) -> tuple[int, str] | None:
    """All the counts that tables are made for, or else that the rules speak of."""
    tables = [
        (block.line, count)
        for block in blocks
        for cells in (block.rows[:1], [[row[0] for row in block.rows]])
        for own in cells
        if own and (means(own[0], "players") or re.search("player|人", "".join(own[1:2]).lower()))
        for cell in own[1:]
        for count in player_range(cell, 1) or ()
    ]
    sentences = [
        (block.line, number(count))
        for block in blocks
        for found in re.finditer(rf"{_LIST}{_PLAYERS}", fold(bare(block.text[:2000])))
        for count in found.groups()
        if count and count.isdecimal() and 1 < int(count) < 21
    ]
    counts = [count for _, count in tables or sentences]
    if len({*counts}) < 2:
        return None
    return (tables or sentences)[0][0], range_text(range(min(counts), max(counts) + 1))


def _texts(block: Block) -> list[str]:
    return [" | ".join(row) for row in block.rows[:1]] or [block.text[:2000]]


def _labelled(blocks: list[Block], key: str) -> Iterator[tuple[Block, int, str]]:
    label = re.compile(
        rf"(?:^|(?<=[|·•,;/(.。] )|(?<=[|,;。 ]))(?:{pattern(key).pattern}) ?: ?([^|·•]+)"
    )
    for block, following in zip(blocks, [*blocks[1:], Block("rule", 0)], strict=False):
        is_across = len(block.rows) == 2 and any(means(c, "minutes", "age") for c in block.rows[0])
        rows = [list(row) for row in zip(*block.rows, strict=True)] if is_across else block.rows
        for at, row in enumerate(rows):
            # A print table has the same label, above or beside several counts.
            for cell in range(0, len(row) - 1, 2):
                is_alone = len(row) == cell + 2 or not re.match(r"\d", bare(row[cell + 2]))
                is_alone &= at > 0 or not any(player_range(other[0], 1) for other in rows[1:2])
                if means(row[cell], key) and is_alone and len(row[cell + 1]) < 80:
                    yield block, block.lines[0 if is_across else at], row[cell + 1]
        for offset, text in enumerate(map(bare, block.text[:2000].split("\n"))):
            if found := label.search(fold(text)):
                yield block, block.line + offset, escape(text[found.start(1) :][: len(found[1])])
        is_said = following.kind == "paragraph" or (not following.rows and len(following.text) < 20)
        if block.kind == "heading" and key != "title" and means(block.text, key) and is_said:
            yield following, following.line, following.text


def _value(key: str, text: str) -> str | None:
    if key == "credits":
        return text.strip() if 0 < len(text.strip()) < 50 else None
    text = fold(bare(text))
    if key == "players":
        text = re.sub(
            "^(?:an? |[一这]款)", "", re.sub("solo|solitaire|单人", "1", text).replace("双人", "2")
        )
        text = re.sub(
            r"[名位个]?(?:人|玩家)[^\d(]{0,6}(?:最多|至多)\D{0,3}?(?=[\d三四五六七八九十])",
            "-",
            text,
        )
        # Such as "1 or 2-4, best with 3".
        stated = re.split(r"[(;。]|best|recommend|最|推荐|建议|\d ?(?:v|分钟|min|岁)", text)[0]
        counts = [int(count) for count in re.findall(r"\d{1,3}", stated)]
        if re.fullmatch(r"(?:[\d ,、/或人-]|or|players?)+", stated) and len(counts) > 2:
            text = f"{min(counts)}-{max(counts)}"
    found = re.match(rf"\D{{0,16}}?{_LIST if key == 'players' else _RANGE}", text)
    if not found:
        return None
    low, high = number(found[1]), number(found[2] or found[1])
    if key == "age":
        return f"{low}+" if 1 < low < 22 else None
    if key == "minutes" and (unit := re.match(_TIME, text[found.end() :])) and unit[2]:
        low, high = 60 * low, 60 * high
    is_open = low == high and re.match(r" ?人?(?:\+|及?以上|or more)", text[found.end() :])
    if key == "players" and is_open and 0 < low < 20:
        return f"{low}+"
    is_sane = 0 < low <= high <= (100 if key == "players" else 1000)
    return range_text(range(low, high + 1)) if is_sane else None


def _theme(draft: Draft, themes: Collection[str]) -> str:
    texts = [block.text for block in draft.blocks[:60]] + [draft.head["name"]] * 5
    text = fold(" ".join(texts)[-30_000:])
    uses = {name: len(re.findall(either(words), text)) for name, words in LISTS["themes"].items()}
    fitting = [name for name in themes if uses.get(name, 0) >= _LEAST_THEME_WORDS]
    return max(fitting, key=uses.__getitem__, default="modern")
