"""From a text as written to a finished phrase: translated, with its placeholders filled."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from pnp.diagnostics import Diagnostic, PnpError, Span, error, suggest, warning
from pnp.kit import by_count
from pnp.kit.pieces import Phrase
from pnp.kit.views import View
from pnp.languages import plural_index
from pnp.model.game import Game, Key, Text
from pnp.model.passages import kept_lines, left_out, marks
from pnp.model.placeholders import Placeholder, has_words, placeholders
from pnp.model.read.locales import bundled_labels
from pnp.model.read.reader import parse_number, parse_range
from pnp.model.setup import Setup, player_counts
from pnp.source.limits import MAX_FILLED_TEXT, MAX_QUOTE_DEPTH
from pnp.text.markup import escape
from pnp.text.spellings import foreign_spellings


def untranslated(game: Game, text: Text, language: str) -> Diagnostic:
    message = f"'{'.'.join(text.key)}' has no {language} text, so the {game.language} one prints."
    hint = f"Translate it in locales/{language}.yaml; 'pnp translate' lists all that is missing."
    return Diagnostic("warning", "untranslated", message, text.span, hint, language=language)


class _NameError(Exception):
    """A placeholder cannot be filled; the arguments are a message and a hint."""


class _DepthError(Exception):
    """Texts quote one another too many levels deep."""


class _Filled(Phrase):
    # How many levels of placeholders went into it. A text is filled once and then reused, so
    # counting only the texts still being filled would make the limit depend on their order.
    depth = 0


class Wording:
    """Fills the texts of one language from `names`, the game as a placeholder can reach it."""

    def __init__(self, setup: Setup, language: str, names: View, report: list[Diagnostic]) -> None:
        self.game, self.language, self.names, self.report = setup.game, language, names, report
        self.setup = setup
        locale = self.game.locales.get(language)
        self._translations: Mapping[Key, Text] = locale.texts if locale else {}
        self._open: list[tuple[Key, int]] = []
        self._noted: set[tuple[str, str]] = set()

    def phrase(self, text: Text, owner: View) -> Phrase:
        language = self.game.language
        if translation := self._translations.get(text.key):
            text, language = translation, self.language
        elif language != self.language and text.key and has_words(text.source):
            self.report.append(untranslated(self.game, text, self.language))
        if "{" not in text.source:
            self._note_spellings(text.source, text.span)
            return Phrase(text.source, text.span, language)
        if len(self._open) > MAX_QUOTE_DEPTH:
            raise _DepthError
        if (text.key, id(owner)) in self._open:
            raise _NameError("leads back to the text that holds it", "Write the words out.")
        self._open.append((text.key, id(owner)))
        try:
            return self.fill(text.source, text.span, language, owner)
        finally:
            self._open.pop()

    def label(self, name: str, arguments: Mapping[str, Any]) -> Phrase:
        key = ("labels", name)
        text, language = self.game.labels[self.language].get(key), self.language
        if text is None:
            text, language = bundled_labels()["en"][key], "en"
            message = f"The kit's fixed labels are not all in {self.language}; English prints."
            hint = f"'pnp translate' adds them to locales/{self.language}.yaml for translation."
            self.report.append(warning("untranslated-labels", message, hint=hint))
        owner = View(dict(arguments))
        owner.written = arguments
        return self.fill(text.source, text.span, language, owner, is_label=True)

    def fill(
        self,
        source: str,
        span: Span,
        language: str,
        owner: View,
        *,
        is_label: bool = False,
        in_booklet: bool = False,
        players: str | None = None,
    ) -> Phrase:
        """`players` is that of a `{players:...}` which the text continues."""
        self._note_spellings(source, span)
        if not self.game.is_spreadsheet and (passages := marks(source)):
            lines = self.for_variant(source, passages, lambda _: span)
            source = "\n".join(line for _, line, _ in lines)
        counts = parse_range(players) if players else None
        if not self.game.is_spreadsheet:
            source = self._without_other_counts(source, counts)
        parts, position, length, depth = [], 0, 0, 0
        for found in placeholders(source):
            typed = source[found.start : found.end]
            counts = None if "\n" in source[position : found.start] else counts
            try:
                if found.insert == "icon":
                    filled = typed
                elif self.game.is_spreadsheet and not is_label:
                    filled = self._column(found, owner, language) or escape(typed)
                elif found.insert == "players":
                    counts = self._counts(found)
                    filled = self.label(
                        "with_players", by_count.counts_for_label(self._own(counts))
                    )
                else:
                    figures = self._figures(found, owner, language, counts)
                    place = _narrowed(span, typed)
                    chosen = self._for_counts(found, figures, language, place, in_booklet)
                    filled = self._filled(found, owner, language) if chosen is None else chosen
                if _depth(filled) > MAX_QUOTE_DEPTH:
                    raise _DepthError
            except (_NameError, _DepthError) as problem:
                self.report.append(_unfilled(problem, typed, span))
                filled = escape(typed)
            depth = max(depth, _depth(filled) + 1)
            length += len(filled)
            if length > MAX_FILLED_TEXT:
                message = f"Placeholders add over {MAX_FILLED_TEXT:,} characters to this text."
                raise PnpError(error("too-large", message, span, "Quote fewer other texts."))
            parts += [source[position : found.start], filled]
            position = found.end
        phrase = _Filled("".join(parts) + source[position:], span, language)
        phrase.depth = depth
        return phrase

    def _note_spellings(self, source: str, span: Span) -> None:
        """Once for each kind in a file: a habit shows on every card."""
        for kind, found in foreign_spellings(source, span):
            if (span.file, kind) not in self._noted:
                self._noted.add((span.file, kind))
                self.report.append(found)

    def for_variant(
        self, source: str, found: Sequence[Placeholder], span_of_line: Callable[[int], Span]
    ) -> Iterator[tuple[int, str, bool]]:
        """The `kept_lines` of a text with those marks."""

        def complain(mark: Placeholder, problem: str, hint: str) -> None:
            typed = source[mark.start : mark.end]
            span = _narrowed(span_of_line(source.count("\n", 0, mark.start)), typed)
            self.report.append(error("bad-passage", f"{typed} {problem}.", span, hint))

        variant, variants = self.setup.variant_id, self.game.variants
        return kept_lines(source, left_out(found, variant, variants, complain))

    def _own(self, counts: range) -> list[int]:
        """Those of `counts` that this game or variant is for."""
        return [n for n in player_counts(self.game, self.setup.variant_id) if n and n in counts]

    def _counts(self, found: Placeholder) -> range:
        counts = parse_range(found.name)
        if not counts or not self._own(counts):
            hint = "Write counts that the game or a variant is for, like 2, 3-4 or 4+."
            raise _NameError("names no player count of this game", hint)
        return counts

    def _without_other_counts(self, source: str, counts: range | None) -> str:
        """Drops what is for counts that only other variants have."""

        def is_for_others(counts: range | None) -> bool:
            if not counts or self._own(counts):
                return False
            everyone = (
                n for id in (None, *self.game.variants) for n in player_counts(self.game, id)
            )
            return any(n and n in counts for n in everyone)

        starts = [(0, counts)]
        starts += [
            (p.start, parse_range(p.name)) for p in placeholders(source) if p.insert == "players"
        ]
        end = len(source)
        for start, named in reversed(starts):
            if is_for_others(named):
                is_whole_line = source[start - 1 : start] in ("", "\n")
                rest = re.sub(r"^.*\n?" if is_whole_line else "^.*", "", source[start:end])
                source = source[:start] + rest + source[end:]
            end = start
        return source

    def _figures(
        self, found: Placeholder, owner: View, language: str, counts: range | None
    ) -> by_count.Figures:
        """Empty unless the placeholder names a figure that the player count decides."""
        if found.is_block:
            return {}
        place, key = self._locate(found.name, owner)
        if not isinstance(place, View) or key not in place.by_count:
            return {}
        in_play = owner.serves() if owner.serves else None
        if in_play is not None and not in_play and not found.insert:
            return {}
        figures = {n: self._worded(found, at, language) for n, at in place.by_count[key]().items()}
        return by_count.served(figures, counts, in_play)

    def _for_counts(
        self,
        found: Placeholder,
        figures: by_count.Figures,
        language: str,
        span: Span,
        in_booklet: bool,
    ) -> str | None:
        """None where this kit's own figure has to do."""
        if len(different := set(figures.values())) < 2:
            return next(iter(different), None)
        # A piece has no room to spare, and a plural's word cannot be listed without its number.
        is_listed = in_booklet and not found.forms and not by_count.is_player_count(found)
        if not found.insert:
            variant = self.setup.variant_id
            self.report.append(by_count.remark(found, figures, span, variant, is_listed))
        if found.insert or is_listed:
            return _comma(language).join(by_count.with_counts(figures, self.label, language))
        return None

    def _column(self, found: Placeholder, owner: View, language: str) -> str | None:
        columns = {key.casefold(): key for key in ("count", *owner.written)}
        if found.insert or found.name.casefold() not in columns:
            return None
        try:
            return self._filled(
                found._replace(name=columns[found.name.casefold()]), owner, language
            )
        except _NameError:
            return None

    def _filled(self, found: Placeholder, owner: View, language: str) -> str:
        if found.is_block:
            hint = "A text takes icon:, each:, players:, if:, unless:, else: and end:; a booklet's "
            hint += "inserts need a line of their own. To print braces, write \\{ and \\}."
            raise _NameError("is not an insert that can stand here", hint)
        return self._worded(found, self.look_up(found.name, owner), language)

    def _worded(self, found: Placeholder, value: Any, language: str) -> str:
        if not found.forms:
            return self._printed(value, language)
        number = parse_number(str(value)) if isinstance(value, str | int | float) else None
        if number is None:
            raise _NameError("picks a plural form, but is no number", "Name a number before the |.")
        form = found.forms[plural_index(number, language, len(found.forms))]
        return f"{self._printed(value, language)} {form}" if found.insert else form

    def look_up(self, name: str, owner: View) -> Any:
        place, key = self._locate(name, owner)
        return place[key]

    def _locate(self, name: str, owner: View) -> tuple[Mapping[str, Any], str]:
        """What holds the name's last part, and that part."""
        if name in owner.written:
            return owner, name
        first, *rest = name.split(".")
        values, decks = self.names["values"], self.names["decks"]
        places = [owner] if first in owner.written else [values, owner, decks, self.names]
        place = next((place for place in places if first in place), None)
        if place is None:
            choices = [*owner.written, *values, *decks]
            hint = str(suggest(first, choices)) + " To print braces, write \\{ and \\}."
            raise _NameError("is neither a field here nor one of 'values'", hint)
        holder, last = place, first
        for part in rest:
            members = _members(holder[last])
            if (member := next((m for m in members if part in m), None)) is None:
                hint = suggest(part, [key for member in members for key in member])
                raise _NameError(f"has no '{part}' at that place", hint)
            holder, last = member, part
        return holder, last

    def _printed(self, value: Any, language: str) -> str:
        if isinstance(value, Phrase) and value.language:
            return value
        if isinstance(value, list):
            items = [self._printed(item, language) for item in value]
            listed = _Filled(_comma(language).join(items))
            listed.depth = max(map(_depth, items), default=0)
            return listed
        if isinstance(value, Mapping) and ("name" in value or "id" in value):
            return self._printed(value["name" if "name" in value else "id"], language)
        if isinstance(value, str | int | float):
            return str(value).lower() if isinstance(value, bool) else escape(str(value))
        hint = "Name one part of it"
        hint += f", such as '{next(iter(value))}'." if value and isinstance(value, Mapping) else "."
        raise _NameError("is not something that can be printed", hint)


def _comma(language: str) -> str:
    return "、" if language.split("-")[0] in ("zh", "ja") else ", "


def _depth(text: str) -> int:
    return text.depth if isinstance(text, _Filled) else 0


def _unfilled(problem: _NameError | _DepthError, typed: str, span: Span) -> Diagnostic:
    span = _narrowed(span, typed)
    if isinstance(problem, _NameError):
        return error("unknown-name", f"{typed} {problem.args[0]}.", span, problem.args[1])
    message = f"With {typed}, texts quote one another past the limit of {MAX_QUOTE_DEPTH} levels."
    return error("too-large", message, span, "Write some of the words out.")


def _members(value: Any) -> list[Mapping[str, Any]]:
    """What a dot can reach; a deck's cards come before its own keys."""
    if isinstance(value, list):
        return [{str(number): item for number, item in enumerate(value, 1)}]
    if not isinstance(value, Mapping):
        return []
    cards = value.get("cards")
    return [cards, value] if isinstance(cards, Mapping) else [value]


def _narrowed(span: Span, typed: str) -> Span:
    column = span.excerpt.find(typed) + 1
    return span._replace(column=column) if column and span.sheet is None else span
