"""What goes to a translator and comes back, whichever kind of file carries it."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.diagnostics import Diagnostic, PnpError, Span, error, note, warning
from pnp.languages import match_language
from pnp.messages import Message, message
from pnp.source.grid import tidy
from pnp.translate.catalog import Catalog
from pnp.translate.context import Context, in_words
from pnp.translate.entries import RULES, Entry, Parked, fingerprint, squeezed
from pnp.translate.pairing import likeness

FORMAT = 1
DOUBTFUL = ("stale", "draft")
OPTIONAL = "optional"


class Row(NamedTuple):
    id: str
    source: str
    text: str
    state: str
    # The state and the translation's fingerprint when it left, to tell what was done to it.
    stamp: str
    context: str = ""
    earlier_source: str = ""
    # For a translator who cannot read the source.
    english: str = ""
    span: Span | None = None


class Parcel(NamedTuple):
    game: str
    source_language: str
    language: str
    rows: list[Row]
    # What reading the file had to say.
    remarks: tuple[Diagnostic, ...] = ()


def not_ours(file: str, reason: Message) -> PnpError:
    return PnpError(error("bad-import", Span(file), reason=reason))


def pack(catalog: Catalog) -> Parcel:
    context, rows, game = Context(catalog), [], catalog.game
    tag = match_language("en", game.languages)
    is_third = tag not in (game.language, catalog.language)
    english = catalog.entries_in(tag) if tag and is_third else {}
    for entry in catalog.entries:
        text, state, about = entry.text or entry.shipped, str(entry.state), context.of(entry)
        if catalog.language == game.language:
            text, state = entry.source, "done"
        elif entry.is_optional and not text:
            state = OPTIONAL
        helper = english.get(entry.id)
        if helper and helper.state == "stale":
            about += "\n" + in_words(message("context_stale-english"))
        facts = f"{state} {fingerprint(text)}", about, entry.earlier_source
        in_english = helper.text or helper.shipped if helper else ""
        rows.append(Row(entry.id, entry.source, text, state, *facts, in_english))
    return Parcel(game.id, game.language, catalog.language, rows)


def changed_rows(parcel: Parcel) -> Iterator[Row]:
    """A row that was left alone must not undo what was done in the game meanwhile."""
    seen: dict[str, Row] = {}
    for row in parcel.rows:
        state, _, exported = row.stamp.partition(" ")
        is_remarked = (state in DOUBTFUL) != (row.state in DOUBTFUL)
        if not tidy(row.text) or (exported == fingerprint(row.text) and not is_remarked):
            continue
        if (first := seen.setdefault(row.id, row)).text != row.text:
            raise PnpError(error("duplicate-key_import", row.span, key=row.id, first=first.span))
        yield row


def unpack(catalog: Catalog, parcel: Parcel, report: list[Diagnostic]) -> int:
    """Takes over what the translator changed, and says how many entries that was."""
    entries = {entry.id: entry for entry in catalog.entries}
    named = {row.id for row in parcel.rows}
    unnamed = [entry for entry in catalog.entries if entry.in_booklet and entry.id not in named]
    taken = 0
    for row in changed_rows(parcel):
        mark = "draft" if row.state in DOUBTFUL else ""
        if entry := entries.get(row.id) or _reworded_block(row, unnamed):
            taken += _take(entry, row, mark, report)
        elif (parked := Parked(row.id, row.source, clean(row.text), mark)) not in catalog.parked:
            catalog.parked.append(parked)
            taken += 1
            report.append(warning("parked_import", row.span, key=row.id))
    return taken


def _reworded_block(row: Row, candidates: list[Entry]) -> Entry | None:
    if row.id.startswith(f"{RULES}.") and candidates:
        best = max(candidates, key=lambda entry: likeness(entry.source, row.source))
        if likeness(best.source, row.source) >= 0.5:
            candidates.remove(best)
            return best
    return None


def _take(entry: Entry, row: Row, mark: str, report: list[Diagnostic]) -> bool:
    now = entry.text or entry.shipped
    is_same = fingerprint(now) == fingerprint(row.text)
    is_outdated = bool(row.source) and squeezed(row.source) != squeezed(entry.source)
    if is_same and (is_outdated or (entry.state in DOUBTFUL) == bool(mark)):
        return False
    exported = row.stamp.partition(" ")[2]
    if entry.text and not is_same and exported not in ("", fingerprint(now)):
        if exported == fingerprint(row.text):
            return False
        report.append(note("replaced-translation", row.span, key=entry.id, text=now))
    entry.translate(now if is_same else clean(row.text), row.source if is_outdated else None, mark)
    if entry.state == "stale":
        key, source = entry.id, entry.source
        report.append(warning("stale-translation_import", row.span, key=key, source=source))
    return True


def clean(text: str) -> str:
    """Zero-width spaces stay: Thai and Khmer break their lines there."""
    return tidy(text.replace("\u200b", "\ufdd1")).replace("\ufdd1", "\u200b")
