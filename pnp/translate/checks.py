"""What `pnp check` says about translations. The kit reports missing texts, and layout overflow."""

import os
import shlex
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from operator import eq
from pathlib import Path

from pnp.diagnostics import Diagnostic, PnpError, Span, diagnostic, note, warning
from pnp.languages import plural_form_count
from pnp.messages import Message, message
from pnp.model.game import Game
from pnp.model.passages import marks
from pnp.model.placeholders import placeholders
from pnp.text.markup import icons
from pnp.translate.blocks import COMMENT, split
from pnp.translate.catalog import Catalog
from pnp.translate.chinese import foreign_characters, script
from pnp.translate.entries import Entry, numbers, stretches
from pnp.translate.glossary import Glossary, is_name, uses
from pnp.translate.pseudo import is_pseudo
from pnp.translate.status import status_path

# What is wrong with a text's words, and where.
Slip = tuple[Message, Span | None]


def check_translations(game: Game, languages: Sequence[str] = ()) -> list[Diagnostic]:
    languages = languages or game.languages
    has_script = game.language in languages and script(game.language) and not game.is_spreadsheet
    found = list(_source_script(game)) if has_script else []
    for language in (tag for tag in languages if tag != game.language):
        try:
            catalog = Catalog(game, language)
            ours = [*check_states(catalog), *check_wording(catalog), *unrecorded(catalog)]
            ours += _borrowed(catalog, besides=languages)
        except PnpError as problem:
            ours = list(problem.diagnostics)
        found += [replace(each, language=language) for each in ours]
    return found


def check_before_printing(game: Game, language: str) -> list[Diagnostic]:
    """Only what the status files know: a build has to stay quick."""
    if is_pseudo(game, language):
        return []
    try:
        catalog = Catalog(game, language)
        found = list(check_states(catalog)) if game.folder.exists(status_path(language)) else []
        found += [*unrecorded(catalog), *_borrowed(catalog)]
    except PnpError as problem:
        found = [replace(each, severity="warning") for each in problem.diagnostics]
    return [replace(each, language=language) for each in found]


def unrecorded(catalog: Catalog) -> Iterator[Diagnostic]:
    if edited := catalog.unrecorded:
        language, root = catalog.language, catalog.game.folder.root
        path = f"./{root}" if str(root).startswith("-") else str(root)
        quoted = f'"{path}"' if os.name == "nt" else shlex.quote(path)
        words = ["pnp translate", *([] if root == Path() else [quoted]), "-l", language]
        facts = {"count": len(edited), "command": " ".join(words)}
        yield note("unrecorded-translation", edited[0].span, None, **facts)


def _borrowed(catalog: Catalog, besides: Sequence[str] = ()) -> Iterator[Diagnostic]:
    """A fallback's stale texts and drafts, where they print in this language's kit."""
    game = catalog.game
    wanted = {entry.source_span for entry in catalog.entries if entry.state == "missing"}
    for tag in game.chain(catalog.language)[1:]:
        if tag != game.language:
            lent = [e for e in Catalog(game, tag).entries if e.text and e.source_span in wanted]
            wanted -= {entry.source_span for entry in lent}
            yield from () if tag in besides else _states(lent, tag)


def check_states(catalog: Catalog) -> Iterator[Diagnostic]:
    yield from _states(catalog.own_entries, catalog.language)
    yield from _booklet(catalog)


def _states(entries: Iterable[Entry], language: str) -> Iterator[Diagnostic]:
    drafts = []
    for entry in entries:
        state, key, span = entry.state, entry.id, entry.span or entry.source_span
        if state == "stale" or entry.earlier_source:
            old, new = _from_difference(entry.earlier_source, entry.source)
            id = "stale-translation" if state == "stale" else "different-number_source"
            yield warning(id, span, key=key, old=old, new=new, language=language)
        if state == "draft" and entry.record and entry.record.mark == "guess":
            words = " ".join(entry.source.split())
            words = words if len(words) <= 80 else f"{words[:79]}…"
            yield note("draft-translation_guess", span, source=words, key=key, language=language)
        elif state == "draft":
            drafts.append(span)
    if drafts:
        yield warning("draft-translation", drafts[0], count=len(drafts), language=language)


def _booklet(catalog: Catalog) -> Iterator[Diagnostic]:
    booklet, language = catalog.booklet, catalog.language
    if booklet is None or booklet.file is None:
        return
    copies, game = [], catalog.game
    fallback = game.fallbacks.get(language, ())[:1]
    for block, entry, _, position in booklet.slots:
        if entry.state != "missing" or any(not game.is_foreign(tag, language) for tag in fallback):
            continue
        if position is None:
            facts = {"kind": block.kind, "text": block.body, "key": entry.id}
            yield warning("missing-section", entry.source_span, None, language=language, **facts)
        elif block.has_words:
            copies.append(entry.span)
        elif booklet.blocks[position].body != (source := block.body):
            yield warning("stale-translation_block", entry.span, source=source, language=language)
    if copies:
        yield warning("untranslated-booklet", copies[0], count=len(copies), language=language)
    for position in (*booklet.gone, *booklet.extras):
        kind, gone = booklet.blocks[position].kind, position in booklet.gone
        if gone or kind == "heading":
            span = booklet.span(position)
            facts = {"source": catalog.game.language, "kind": kind, "language": language}
            yield warning("missing-section_source", span, None, gone=gone, **facts)


def check_wording(catalog: Catalog) -> Iterator[Diagnostic]:
    for entry, (said, span) in wording_slips(catalog):
        facts = {"advice": said.hint, "language": catalog.language, "key": entry.id}
        yield diagnostic("warning", said, span, message("hint_or-accept", **facts))


def wording_slips(catalog: Catalog) -> Iterator[tuple[Entry, Slip]]:
    glossary, language, booklet = Glossary(catalog), catalog.language, catalog.booklet
    for entry in catalog.entries:
        record = entry.current_record
        # What differs in a stale text is already reported.
        if not entry.text or entry.earlier_source or (record and record.mark == "accepted"):
            continue
        bare = entry
        if slot := catalog.slots.get(entry.id):
            source, text = (COMMENT.sub("", each) for each in (entry.source, entry.text))
            bare = replace(entry, source=source, text=text, record=None)
        found = [
            *placeholder_slips(bare, language),
            *_icons(bare),
            *_glossary(bare, glossary),
            *_wrong_script(bare.text, entry.span, language),
        ]
        if booklet and slot and slot.position is not None:
            ours, theirs = slot.block.shape, booklet.blocks[slot.position].shape
            if ours != theirs:
                place = entry.source_span
                said = message("different-structure", found=theirs, wanted=ours, place=place)
                found.append((said, entry.span))
        yield from ((entry, slip) for slip in found)


def placeholder_slips(entry: Entry, language: str) -> Iterator[Slip]:
    ours, theirs = _printed(entry.source), _printed(entry.text)
    lost, added = _only(ours, theirs), _only(theirs, ours)
    if not lost and not added:
        # A name may be quoted fewer times, but each passage has to be there.
        wanted, present = (
            Counter(_printed(text[mark.start : mark.end])[0] for mark in marks(text))
            for text in (entry.source, entry.text)
        )
        lost, added = list(wanted - present), list(present - wanted)
    our_numbers, their_numbers = numbers(entry.source), numbers(entry.text)
    typed, untyped = _only(their_numbers, our_numbers), _only(our_numbers, their_numbers)
    if lost and typed:
        yield message("typed-number", typed=typed, lost=lost), _narrowed(entry.span, typed[0])
    elif lost or added:
        said = message("different-placeholders", difference=_difference(lost, added))
        yield said, _narrowed(entry.span, *added[:1])
    elif typed and untyped:
        said = message("different-number", typed=typed, lost=untyped)
        yield said, _narrowed(entry.span, typed[0])
    for found in placeholders(entry.text):
        given = len(found.forms)
        # CLDR gives some languages a last form that only fractions take.
        if given > 1 and (
            (forms := plural_form_count(language)) == 1 or given - forms not in (0, 1)
        ):
            words = entry.text[found.start : found.end]
            said = message("plural-forms", typed=words, given=given, language=language, forms=forms)
            yield said, _narrowed(entry.span, words)


def _printed(text: str) -> list[str]:
    """A plural only picks a word, so a language may do without it."""
    return [
        f"{{{found.insert}:{found.name.replace(' ', '')}}}" if found.insert else f"{{{found.name}}}"
        for found in placeholders(text.replace("{values.", "{").replace("{each:values.", "{each:"))
        if (found.insert or not found.forms) and found.insert != "icon"
    ]


def _icons(entry: Entry) -> Iterator[Slip]:
    lost, added = ([i.replace("\ufe0f", "") for i in icons(t)] for t in (entry.source, entry.text))
    for icon in list(lost):
        if icon in added:
            lost.remove(icon)
            added.remove(icon)
    if lost or added:
        said = message("different-icons", difference=_difference(lost, added))
        yield said, _narrowed(entry.span, *added[:1])


def _glossary(entry: Entry, glossary: Glossary) -> Iterator[Slip]:
    terms = [term for term in glossary.used_in(entry) if not uses(entry.text, term)]
    if entry.key[0] != "labels" and not entry.in_booklet:
        # A term's very words, standing alone somewhere else.
        same = [term for term in glossary.names.get(entry.source, ()) if term.id != entry.id]
        settled = [t for t in same if t.id.startswith("terms.") or not is_name(entry)]
        if entry.key[0] != "terms" and not any(uses(entry.text, term) for term in settled):
            terms += settled[:1]
    for source, translation, key in terms:
        yield message("glossary-term", source=source, translation=translation, key=key), entry.span


def _source_script(game: Game) -> Iterator[Diagnostic]:
    texts = [(text.source, text.span) for text in game.texts.values()]
    if rules := game.rulebooks.get(game.language):
        texts += [(block.text, block.span(rules.file)) for block in split(rules.markdown)[0]]
    for text, span in texts:
        for slip in _wrong_script(text, span, game.language):
            yield diagnostic("warning", *slip)


def _wrong_script(text: str, span: Span | None, language: str) -> Iterator[Slip]:
    foreign = foreign_characters(language)
    if not any(character in foreign for character in text):
        return
    words = "".join(part for part, is_words in stretches(text) if is_words)
    if wrong := " ".join([c for c in dict.fromkeys(words) if c in foreign][:10]):
        right, ours = " ".join(foreign[c] for c in wrong.split()), script(language)
        said = message("wrong-script", script=ours, language=language, wrong=wrong, right=right)
        yield said, _narrowed(span, wrong[0])


def _only(these: Iterable[str], those: list[str]) -> list[str]:
    return [each for each in dict.fromkeys(these) if each not in those]


def _difference(lost: list[str], added: list[str]) -> Message:
    id = "difference_both" if lost and added else "difference_lacks" if lost else "difference_adds"
    return message(id, lost=" ".join(lost), added=" ".join(added))


def _from_difference(old: str, new: str) -> tuple[str, str]:
    """Both texts from a little before their first difference."""
    start = sum(takewhile(bool, map(eq, old, new))) - 25
    start = start if start > 15 else 0

    def shown(text: str) -> str:
        return "..." * bool(start) + text[start : start + 90] + "..." * (len(text) > start + 90)

    return shown(old), shown(new)


def _narrowed(span: Span | None, words: str = "") -> Span | None:
    if not words or span is None or span.sheet is not None:
        return span
    column = span.excerpt.find(words, (span.column or 1) - 1) + 1
    return span._replace(column=column) if column else span
