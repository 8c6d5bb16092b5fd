"""What prints in place of a translation that is missing, or that quotes something deleted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.diagnostics import Diagnostic, PnpError, Span, warning
from pnp.kit import Kit
from pnp.kit.rulebook import rulebook_blocks
from pnp.model.game import Game, Rulebook, Text
from pnp.model.placeholders import placeholders
from pnp.model.setup import player_counts, resolve
from pnp.translate.blocks import Block
from pnp.translate.booklet import Booklet
from pnp.translate.catalog import Catalog
from pnp.translate.entries import RULES


class _Part(NamedTuple):
    block: Block
    file: str
    language: str


def printable(game: Game, languages: Sequence[str], report: list[Diagnostic]) -> Game:
    """The game as a kit in these languages prints it."""
    tags = dict.fromkeys(tag for each in languages for tag in game.chain(each))
    try:
        catalogs = [Catalog(game, tag) for tag in tags if tag != game.language]
    except PnpError:
        # A damaged status file is reported with the stale texts.
        return game
    locales, rulebooks = dict(game.locales), dict(game.rulebooks)
    parts: dict[str, dict[int, _Part]] = {}
    # A language comes after those that it falls back to.
    for catalog in sorted(catalogs, key=lambda each: len(game.chain(each.language))):
        language, booklet = catalog.language, catalog.booklet
        broken = _Deleted(catalog, report)
        if locale := locales.get(language):
            texts = dict(locale.texts)
            for entry in catalog.entries:
                # An item of a list may have moved since it was translated.
                if entry.key in texts and not entry.text:
                    del texts[entry.key]
                elif entry.text and entry.span and not entry.in_booklet:
                    texts[entry.key] = Text(entry.key, entry.text, entry.span)
                made_from = [entry.record.source] if entry.record else []
                if entry.key in texts and broken(entry.text, entry.span, [entry.source], made_from):
                    del texts[entry.key]
            locales[language] = locale._replace(texts=texts)
        if booklet and booklet.file:
            lenders = [parts[tag] for tag in game.chain(language) if tag in parts]
            printed, parts[language] = _parts(catalog, booklet, lenders, broken)
            if [part.block for part in printed] != booklet.blocks or game.fallbacks.get(language):
                rulebooks[language] = _joined(printed, booklet.file)
    return replace(game, locales=locales, rulebooks=rulebooks)


def mistakes(game: Game, language: str) -> list[Diagnostic]:
    """The errors in a language's words, found without laying them out."""
    found: list[Diagnostic] = []
    for variant in (None, *game.variants):
        try:
            kit = Kit(resolve(game, player_counts(game, variant)[-1], variant), language)
            kit.fill_all_text()
            if game.rulebooks:
                rulebook_blocks(kit)
            found += kit.report
        except PnpError as problem:
            found += problem.diagnostics
    return [each for each in dict.fromkeys(found) if each.severity == "error"]


class _Deleted:
    """Tells whether a text quotes what the game has lost. A translator's slip stays an error."""

    def __init__(self, catalog: Catalog, report: list[Diagnostic]) -> None:
        self.catalog, self.report = catalog, report
        lost = [each.id for each in (*catalog.parked, *catalog.orphans())]
        self.ids = {part for id in lost for part in id.split(".")}
        self.ids -= {part for key in catalog.sources for part in key}
        self.places: list[Span] | None = None

    def __call__(self, text: str, span: Span | None, now: list[str], before: list[str]) -> bool:
        for name, typed in _quoted(text):
            was_there = self.ids.intersection(re.split(r"[./\s]", name)) or _has(before, name)
            if was_there and span and not _has(now, name) and self._fails(span, text):
                language = self.catalog.language
                found = warning("stale-translation_deleted", span, typed=typed, language=language)
                self.report.append(replace(found, language=language))
                return True
        return False

    def _fails(self, span: Span, text: str) -> bool:
        if self.places is None:
            found = mistakes(self.catalog.game, self.catalog.language)
            self.places = [each.span for each in found if each.span]
        lines = range(span.line or 0, (span.line or 0) + text.count("\n") + 1)
        return any(place.file == span.file and place.line in lines for place in self.places)


def _quoted(text: str) -> Iterator[tuple[str, str]]:
    return ((found.name, text[found.start : found.end]) for found in placeholders(text))


def _has(texts: list[str], name: str) -> bool:
    return any(found.name == name for text in texts for found in placeholders(text))


def _parts(
    catalog: Catalog, booklet: Booklet, lenders: list[dict[int, _Part]], broken: _Deleted
) -> tuple[list[_Part], dict[int, _Part]]:
    """The blocks to print, and the translated ones by the number of their source."""
    game, language = catalog.game, catalog.language
    falls_back, source_file = game.fallbacks.get(language), game.rulebooks[game.language].file
    now = [slot.block.text for slot in booklet.slots]
    before = [record.source for id, record in catalog.records.items() if id.startswith(RULES)]
    # By position in the file: the block, and those that the file lacks after it.
    rows: dict[int, list[_Part]] = {-1: []}
    for at, block in enumerate(booklet.blocks):
        is_broken = broken(block.text, booklet.span(at), now, before)
        rows[at] = [] if is_broken else [_Part(block, booklet.file or "", language)]
    translated, last = {}, -1
    for index, (block, entry, _, position) in enumerate(booklet.slots):
        lent = (lender[index] for lender in lenders if index in lender)
        stand_in = next(lent, _Part(block, source_file, game.language))
        if position is None:
            rows[last] += [stand_in] if falls_back and entry.state == "missing" else []
            continue
        last = position
        if entry.text and rows[position]:
            translated[index] = rows[position][0]
        elif not rows[position] or (falls_back and block.has_words):
            rows[position] = [stand_in]
    return [part for row in rows.values() for part in row], translated


def _joined(parts: list[_Part], file: str) -> Rulebook:
    lines = [
        (Span(source, block.line + offset, 1, line), language)
        for block, source, language in parts
        for offset, line in enumerate([*block.text.split("\n"), ""])
    ]
    return Rulebook("\n".join(span.excerpt for span, _ in lines), file, tuple(lines))
