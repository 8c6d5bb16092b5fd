"""What `pnp check` says about translations. The kit reports missing texts, and layout overflow."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from pnp.diagnostics import Diagnostic, PnpError, Span, note, warning
from pnp.languages import plural_form_count
from pnp.model.game import Game
from pnp.model.passages import marks
from pnp.model.placeholders import placeholders
from pnp.text.markup import icons
from pnp.translate.blocks import COMMENT, split
from pnp.translate.catalog import Catalog
from pnp.translate.chinese import foreign_characters, script
from pnp.translate.entries import Entry, numbers
from pnp.translate.glossary import Glossary, is_name, uses
from pnp.translate.prose import reworded
from pnp.translate.status import status_path


def check_translations(game: Game) -> list[Diagnostic]:
    found = [] if game.is_spreadsheet else list(_source_script(game))
    for language in game.languages[1:]:
        try:
            catalog = Catalog(game, language)
            ours = [*check_states(catalog), *check_wording(catalog), *_unrecorded(catalog)]
        except PnpError as problem:
            ours = list(problem.diagnostics)
        found += [replace(diagnostic, language=language) for diagnostic in ours]
    return found


def check_before_printing(game: Game, language: str) -> list[Diagnostic]:
    """Only what the status file knows: a build has to stay quick."""
    if not game.folder.exists(status_path(language)):
        return []
    try:
        found = list(check_states(Catalog(game, language)))
    except PnpError as problem:
        found = [replace(diagnostic, severity="warning") for diagnostic in problem.diagnostics]
    return [replace(diagnostic, language=language) for diagnostic in found]


def check_states(catalog: Catalog) -> Iterator[Diagnostic]:
    command = f"pnp translate -l {catalog.language}"
    drafts = []
    for entry in catalog.own_entries:
        state, was = entry.state, entry.earlier_source
        span = entry.span or entry.source_span
        hint = f"Correct the translation, or keep it with '{command} --accept {entry.id}'."
        if state == "stale":
            message = f"The source of '{entry.id}' has changed: {_change(was, entry.source)}"
            yield warning("stale-translation", message, span, hint)
        elif was:
            message = f"A number in the source of '{entry.id}' has changed: "
            yield warning("different-number", message + _change(was, entry.source), span, hint)
        if state == "draft" and entry.record and entry.record.mark == "guess":
            message = f'Only its place says that this translates "{_opening(entry.source)}".'
            hint = (
                f"If it does, run '{command} --accept {entry.id}'. "
                "If not, the booklet lacks that text: add its translation above this."
            )
            yield warning("draft-translation", message, span, hint)
        elif state == "draft":
            drafts.append(span)
    if drafts:
        message = f"Drafts that nobody has accepted: {len(drafts)}, from here on."
        hint = f"Correct what is wrong, then run '{command} --accept all'."
        yield warning("draft-translation", message, drafts[0], hint)
    yield from _booklet(catalog, command)


def _opening(text: str) -> str:
    words = " ".join(text.split())
    return words if len(words) <= 80 else f"{words[:79]}…"


def _booklet(catalog: Catalog, command: str) -> Iterator[Diagnostic]:
    booklet, language = catalog.booklet, catalog.language
    if booklet is None or booklet.file is None:
        return
    copies = []
    for slot in booklet.slots:
        entry, block = slot.entry, slot.block
        if entry.state != "missing":
            continue
        if slot.position is None:
            what = (
                f'the section "{block.body}"' if block.kind == "heading" else f"this {block.kind}"
            )
            hint = f"'{command}' copies it in, to translate; '--accept {entry.id}' leaves it out."
            message = f"The {language} booklet lacks {what}."
            yield warning("missing-section", message, entry.source_span, hint)
        elif block.has_words:
            copies.append(entry.span)
        elif booklet.blocks[slot.position].body != block.body:
            message = f"The source now has {block.body} here."
            yield warning("stale-translation", message, entry.span, f"Run '{command}'.")
    if copies:
        message = f"Blocks of the booklet that are not translated: {len(copies)}, from here on."
        yield warning("untranslated-booklet", message, copies[0], f"'{command}' lists them.")
    for position in (*booklet.gone, *booklet.extras):
        block = booklet.blocks[position]
        if position in booklet.gone or block.kind == "heading":
            message = f"The {catalog.game.language} booklet lacks this {block.kind}."
            hint = f"'{command}' puts it aside." if position in booklet.gone else "Add it there."
            yield warning("missing-section", message, booklet.span(position), hint)


def _unrecorded(catalog: Catalog) -> Iterator[Diagnostic]:
    if catalog.status.records and (edited := catalog.unrecorded):
        message = f"Translations typed since the last update: {len(edited)}, from here on."
        hint = (
            f"Run 'pnp translate -l {catalog.language}', so that they go stale with their source."
        )
        yield note("unrecorded-translation", message, edited[0].span, hint)


def check_wording(catalog: Catalog) -> Iterator[Diagnostic]:
    glossary, language, booklet = Glossary(catalog), catalog.language, catalog.booklet
    slots = {slot.entry.id: slot for slot in booklet.slots} if booklet else {}
    for entry in catalog.entries:
        record = entry.current_record
        # What differs in a stale text is already reported.
        if not entry.text or entry.earlier_source or (record and record.mark == "accepted"):
            continue
        bare = entry
        if slot := slots.get(entry.id):
            source, text = (COMMENT.sub("", each) for each in (entry.source, entry.text))
            bare = replace(entry, source=source, text=text, record=None)
        found = [
            *_placeholders(bare, language),
            *_icons(bare),
            *_glossary(bare, glossary),
            *_wrong_script(bare.text, entry.span, language),
        ]
        if booklet and slot and slot.position is not None:
            ours, theirs = slot.block.shape, booklet.blocks[slot.position].shape
            if ours != theirs:
                message = f"This is {theirs}, but its source is {ours}."
                hint = f"Match {entry.source_span}."
                found.append(warning("different-structure", message, entry.span, hint))
        accept = f" If it is meant: 'pnp translate -l {language} --accept {entry.id}'."
        yield from (replace(each, hint=f"{each.hint}{accept}") for each in found)


def _placeholders(entry: Entry, language: str) -> Iterator[Diagnostic]:
    ours, theirs = _printed(entry.source), _printed(entry.text)
    lost, added = _only(ours, theirs), _only(theirs, ours)
    if not lost and not added:
        wanted, given = _marks(entry.source), _marks(entry.text)
        lost, added = list(wanted - given), list(given - wanted)
    our_numbers, their_numbers = numbers(entry.source), numbers(entry.text)
    typed, untyped = _only(their_numbers, our_numbers), _only(our_numbers, their_numbers)
    if lost and typed:
        message = f"{', '.join(typed)} is typed where the source has {', '.join(lost)}."
        hint = "Write the placeholder, so that the number follows the game."
        yield warning("typed-number", message, _at(entry, typed[0]), hint)
    elif lost or added:
        message = f"The placeholders differ from the source's: {_difference(lost, added)}."
        hint = "Placeholders keep their names in every language."
        yield warning("different-placeholders", message, _at(entry, *added[:1]), hint)
    elif typed and untyped:
        message = f"This has {', '.join(typed)} where the source has {', '.join(untyped)}."
        yield warning("different-number", message, _at(entry, typed[0]), "Correct the number.")
    for found in placeholders(entry.text):
        if len(found.forms) > 1 and len(found.forms) != (forms := plural_form_count(language)):
            typed_as = entry.text[found.start : found.end]
            message = f"{typed_as} has {len(found.forms)} plural forms, but {language} has {forms}."
            hint = "Give each, in CLDR order: zero, one, two, few, many, other."
            hint = "Write the word itself." if forms == 1 else hint
            # CLDR gives some languages a last form that only fractions take.
            if forms == 1 or len(found.forms) != forms + 1:
                yield warning("plural-forms", message, _at(entry, typed_as), hint)


def _printed(text: str) -> list[str]:
    """A plural only picks a word, so a language may do without it."""
    return [
        f"{{{found.insert}:{found.name.replace(' ', '')}}}" if found.insert else f"{{{found.name}}}"
        for found in placeholders(text.replace("{values.", "{").replace("{each:values.", "{each:"))
        if (found.insert or not found.forms) and found.insert != "icon"
    ]


def _marks(text: str) -> Counter[str]:
    """A name may be quoted fewer times, but each passage has to be there."""
    return Counter(_printed(text[mark.start : mark.end])[0] for mark in marks(text))


def _icons(entry: Entry) -> Iterator[Diagnostic]:
    lost, added = ([i.replace("\ufe0f", "") for i in icons(t)] for t in (entry.source, entry.text))
    for icon in list(lost):
        if icon in added:
            lost.remove(icon)
            added.remove(icon)
    if lost or added:
        message = f"The icons differ from the source's: {_difference(lost, added)}."
        yield warning("different-icons", message, _at(entry, *added[:1]), "Use the same icons.")


def _glossary(entry: Entry, glossary: Glossary) -> Iterator[Diagnostic]:
    terms = [term for term in glossary.used_in(entry) if not uses(entry.text, term)]
    if entry.key[0] != "labels" and not entry.in_booklet:
        # A term's very words, standing alone somewhere else.
        same = [term for term in glossary.names.get(entry.source, ()) if term.id != entry.id]
        settled = [t for t in same if t.id.startswith("terms.") or not is_name(entry)]
        if entry.key[0] != "terms" and not any(uses(entry.text, term) for term in settled):
            terms += settled[:1]
    for term in terms:
        where = f"at '{term.id}'" if term.id else "in the glossary"
        message = f'"{term.source}" is "{term.translation}" {where}, but not here.'
        yield warning("glossary-term", message, entry.span, "Translate it one way.")


def _source_script(game: Game) -> Iterator[Diagnostic]:
    if not script(game.language):
        return
    for text in game.texts.values():
        yield from _wrong_script(text.source, text.span, game.language)
    if rules := game.rulebooks.get(game.language):
        for block in split(rules.markdown)[0]:
            span = Span(rules.file, block.line, 1, block.text.partition("\n")[0])
            yield from _wrong_script(block.text, span, game.language)


def _wrong_script(text: str, span: Span | None, language: str) -> Iterator[Diagnostic]:
    foreign = foreign_characters(language)
    if not any(character in foreign for character in text):
        return
    words: list[str] = []

    def keep(part: str) -> str:
        words.append(part)
        return part

    reworded(text, keep)
    if wrong := [c for c in dict.fromkeys("".join(words)) if c in foreign]:
        other = "Simplified" if script(language) == "Hant" else "Traditional"
        message = f"{other} characters in {language} text: {' '.join(wrong[:10])}."
        hint = f"Write {' '.join(foreign[c] for c in wrong[:10])}."
        yield warning("wrong-script", message, _narrowed(span, wrong[0]), hint)


def _only(these: Iterable[str], those: list[str]) -> list[str]:
    return [each for each in dict.fromkeys(these) if each not in those]


def _difference(lost: list[str], added: list[str]) -> str:
    parts = (("lacks", lost), ("adds", added))
    return "it " + " and ".join(f"{verb} {' '.join(some)}" for verb, some in parts if some)


def _change(old: str, new: str) -> str:
    """Both texts from a little before their first difference."""
    same = next(
        (at for at, pair in enumerate(zip(old, new, strict=False)) if len(set(pair)) > 1), None
    )
    start = max(0, (min(len(old), len(new)) if same is None else same) - 25)
    start = start if start > 15 else 0

    def shown(text: str) -> str:
        return "..." * bool(start) + text[start : start + 90] + "..." * (len(text) > start + 90)

    return f'"{shown(old)}" is now "{shown(new)}".'


def _at(entry: Entry, words: str = "") -> Span | None:
    return _narrowed(entry.span, words) if words else entry.span


def _narrowed(span: Span | None, words: str) -> Span | None:
    if span is None or span.sheet is not None:
        return span
    column = span.excerpt.find(words, (span.column or 1) - 1) + 1
    return span._replace(column=column) if column else span
