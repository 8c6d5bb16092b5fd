"""A rule document to a game; docs/importing.md describes the stages."""

import re
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path, PurePath
from typing import NamedTuple

from pnp.diagnostics import Diagnostic, PnpError, Span, error, note
from pnp.importing.document import (
    components,
    counts,
    decks,
    drawings,
    facts,
    from_text,
    maps,
    mending,
    pieces,
)
from pnp.importing.document.blocks import Block, outline
from pnp.importing.document.draft import Draft
from pnp.importing.document.words import bare, has, means
from pnp.languages import judge_language
from pnp.messages import message
from pnp.model.themes import theme_names
from pnp.source import limits
from pnp.source.encoding import decode_text
from pnp.source.folder import Folder
from pnp.text.markup import escape

MAX_CHARACTERS = 500_000
# Paragraphs, list items and rows of tables.
MAX_BLOCKS = 10_000
_MOST_DRAWINGS = 30
_ORDER = ("import-took", "import-assumed", "import-left")


class Imported(NamedTuple):
    # By their paths in the game's folder.
    files: dict[str, bytes]
    # What was taken, then what was assumed, then what was left as prose.
    report: list[Diagnostic]


def import_document(
    data: bytes, file: str, language: str | None = None, encoding: str | None = None
) -> Imported:
    """`file` is its name, for messages. Raises PnpError if it holds no game."""
    report: list[Diagnostic] = []
    blocks = _read(data, file, report, language, encoding)
    texts = [text for block in blocks for text in (block.text, *map(" ".join, block.rows))]
    for amount, limit, unit in (
        (sum(map(len, texts)), MAX_CHARACTERS, "characters"),
        (len(texts), MAX_BLOCKS, "lines"),
        (max((len(b.rows[0]) for b in blocks if b.rows), default=0), limits.MAX_COLUMNS, "columns"),
    ):
        if amount > limit:
            raise limits.file_too_large(limit, unit, file)
    draft = Draft(file, language or judge_language(" ".join(texts)), blocks)
    with tempfile.TemporaryDirectory() as scratch:
        mending.replace_missing(draft, Path(scratch))
        _understand(draft, theme_names(Folder(Path(scratch))))
        files = mending.mended(draft, Path(scratch))
    notes = [*_account(draft), *draft.notes, *(n for part in draft.parts for n in part.notes)]
    notes.sort(key=lambda n: (_ORDER.index(n.code) if n.code in _ORDER else 3, n.line or 0))
    return Imported(files, [*report, *notes])


def _read(
    data: bytes, file: str, report: list[Diagnostic], language: str | None, encoding: str | None
) -> list[Block]:
    if data.startswith(b"PK\x03\x04"):
        from pnp.importing.document import from_word

        return from_word.read(data, file)
    suffix = PurePath(file).suffix.lower()
    if suffix in (".docx", ".doc", ".pdf", ".rtf", ".odt"):
        raise PnpError(error("bad-document", Span(file)))
    text = decode_text(data, file, report, encoding=encoding, language=language)
    if len(text) > 2 * MAX_CHARACTERS:
        raise limits.file_too_large(MAX_CHARACTERS, "characters", file)
    has_headings = re.search(r"^#{1,4} +[^\s#=]{2}", text, re.MULTILINE)
    if has_headings or (
        suffix in (".md", ".markdown") and re.search(r"\*\*|^[-=]{3}", text, re.MULTILINE)
    ):
        from pnp.importing.document import from_markdown

        return from_markdown.read(text, file)
    return from_text.read(escape(text).split("\n"))


def _understand(draft: Draft, themes: list[str]) -> None:
    facts.find_title(draft)
    outline(draft.blocks, draft.title)
    facts.find_facts(draft, themes)
    items = components.find_items(draft)
    stems = decks.add_decks(draft, items)
    decks.share_a_back(draft)
    maps.add_boards(draft)
    pieces.add_pieces(draft, items)
    counts.add_print_tables(draft, stems)
    counts.settle_counts(draft)
    if not _is_a_game(draft, items):
        raise PnpError(error("no-game_in-document", Span(draft.file)))
    pieces.ensure_a_piece(draft)
    used = {block for part in draft.parts for block in part.inserts}
    drawn = ((b, drawings.template(b)) for b in draft.blocks if b.kind == "code" and b not in used)
    draft.drawings = dict(islice(((block, own) for block, own in drawn if own), _MOST_DRAWINGS))


def _is_a_game(draft: Draft, items: list[components.Item]) -> bool:
    """One sign may be chance. A game played with things that everybody owns is all prose."""
    decks = draft.of("decks")
    signs = [
        draft.players,
        decks or draft.of("boards"),
        any(components.names_a_deck(part.name) for part in decks),
        any("count" in card for part in decks for card in part.keys["cards"]),
        any(item.kind and item.count for item in items),
        any(
            means(block.text, "play") or has(block.text, "how_to_play")
            for block in draft.blocks
            if block.kind == "heading"
        ),
    ]
    texts = (text for block in draft.blocks for text in (block.text, *map(" ".join, block.rows)))
    return sum(map(bool, signs)) > 1 and any(has(text, "game", "card") for text in texts)


def _account(draft: Draft) -> Iterator[Diagnostic]:
    name = bare(draft.head["name"])
    yield note(
        "import-took_title", draft.at(draft.lines["name"]), name=name, language=draft.language
    )
    for part in draft.of("decks", "tokens", "dice", "boards", "supplies"):
        kinds = len(part.keys.get("cards", ()))
        what = message("import-took_part", section=part.section, name=part.name, kinds=kinds)
        yield note("import-took", draft.at(part.keys.line), what=what)
    used = {*draft.read, *(block for part in draft.parts for block in part.inserts)}
    for block in (block for block in draft.blocks if block not in used):
        if block.kind == "table":
            yield note(
                "import-left_table", draft.at(block.line), header=[*map(bare, block.rows[0][:4])]
            )
        elif block.kind == "code":
            yield note("import-left_drawing", draft.at(block.line))
        elif block.kind == "picture":
            yield note("import-left_picture", draft.at(block.line))
    yield note(
        "import-left_prose", draft.at(draft.blocks[0].line), file=f"rules/{draft.language}.md"
    )
