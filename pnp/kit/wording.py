"""From a text as written to a finished phrase: translated, with its placeholders filled."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pnp.diagnostics import Diagnostic, PnpError, Span, error, warning
from pnp.expressions.paths import Reading
from pnp.kit import by_count
from pnp.kit.pieces import Phrase
from pnp.kit.quotes import Filled, QuoteError, comma, depth_of, locate, narrowed, worded
from pnp.kit.views import View
from pnp.messages import Message
from pnp.model.game import Key, Text
from pnp.model.ids import in_any_case
from pnp.model.labels import bundled_labels
from pnp.model.passages import kept_lines, left_out, marks
from pnp.model.placeholders import Placeholder, has_words, placeholders
from pnp.model.setup import Setup
from pnp.model.tables import parse_range
from pnp.source.limits import MAX_FILLED_TEXT, MAX_QUOTE_DEPTH
from pnp.text.markup import escape, foreign_spellings


class Wording:
    """Fills the texts of one language from `names`, the game as a placeholder can reach it."""

    def __init__(self, setup: Setup, language: str, names: View, report: list[Diagnostic]) -> None:
        self.game, self.language, self.names, self.report = setup.game, language, names, report
        self.setup = setup
        self._chain = self.game.chain(language)
        self._locales = [self.game.locales[tag] for tag in self._chain if tag in self.game.locales]
        self._own_files = {self.game.span.file, *(locale.file for locale in self._locales)}
        self._open: list[tuple[Key, int]] = []
        self._noted: set[tuple[str, str]] = set()

    def phrase(self, text: Text, owner: View) -> Phrase:
        language = self.game.language
        for locale in self._locales:
            if translation := locale.texts.get(text.key):
                text, language = translation, locale.language
                break
        if text.key and self.game.is_foreign(language, self.language) and has_words(text.source):
            facts = {"key": ".".join(text.key), "language": self.language, "source": language}
            missing = warning("untranslated_text", text.span, None, **facts)
            self.report.append(replace(missing, language=self.language))
        if "{" not in text.source:
            self._note_spellings(text.source, text.span)
            return Phrase(text.source, text.span, language)
        if len(self._open) > MAX_QUOTE_DEPTH:
            raise QuoteError("too-large_quote-depth", most=MAX_QUOTE_DEPTH)
        if (text.key, id(owner)) in self._open:
            raise QuoteError("unknown-name_cycle")
        self._open.append((text.key, id(owner)))
        try:
            return self.fill(text.source, text.span, language, owner)
        finally:
            self._open.pop()

    def label(self, name: str, arguments: Mapping[str, Any]) -> Phrase:
        key = ("labels", name)
        labels = self.game.labels
        tags = [tag for tag in self._chain if key in labels[tag]]
        # The designer's own label in en is also the one for en-GB, though pnp has one for that.
        kin = (tag for tag in tags if not self.game.is_foreign(tag, self.language))
        own = (tag for tag in kin if labels[tag][key].span.file in self._own_files)
        found = next(own, tags[0]) if tags else None
        text, language = (
            (labels[found][key], found) if found else (bundled_labels()["en"][key], "en")
        )
        if not found or self.game.is_foreign(language, self.language):
            id = "untranslated-labels" if language == "en" else "untranslated-labels_fallback"
            self.report.append(warning(id, language=self.language, printed=language))
        owner = View(dict(arguments), arguments)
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
        counts = parse_range(players) if players else None
        if not self.game.is_spreadsheet:
            if passages := marks(source):
                lines = self.for_variant(source, passages, lambda _: span)
                source = "\n".join(line for _, line, _ in lines)
            source = by_count.without_other_counts(self.setup, source, counts)
        parts, position, length, depth = [], 0, 0, 0
        for found in placeholders(source):
            typed = source[found.start : found.end]
            counts = None if "\n" in source[position : found.start] else counts
            try:
                if found.insert == "icon":
                    filled = typed
                elif self.game.is_spreadsheet and not is_label:
                    filled = _column(found, owner, language) or escape(typed)
                elif found.insert == "players":
                    counts = parse_range(found.name)
                    if not (own := by_count.own_counts(self.setup, counts)):
                        raise QuoteError("unknown-name_players")
                    filled = self.label("with_players", by_count.counts_for_label(own))
                elif found.is_block:
                    raise QuoteError("unknown-name_insert")
                else:
                    place = narrowed(span, typed)
                    reading = locate(found.name, owner, self.names, place, self.report)
                    figures = _figures(found, reading, owner, language, counts)
                    chosen = self._for_counts(found, figures, language, place, in_booklet)
                    filled = worded(found, reading.value, language) if chosen is None else chosen
                if depth_of(filled) > MAX_QUOTE_DEPTH:
                    raise QuoteError("too-large_quote-depth", most=MAX_QUOTE_DEPTH)
            except QuoteError as problem:
                self.report.append(problem.about(typed, span))
                filled = escape(typed)
            depth = max(depth, depth_of(filled) + 1)
            length += len(filled)
            if length > MAX_FILLED_TEXT:
                raise PnpError(error("too-large_filled", span, most=MAX_FILLED_TEXT))
            parts += [source[position : found.start], filled]
            position = found.end
        phrase = Filled("".join(parts) + source[position:], span, language)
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

        def complain(mark: Placeholder, id: str, hint: Message | None = None, **facts: str) -> None:
            typed = source[mark.start : mark.end]
            span = narrowed(span_of_line(source.count("\n", 0, mark.start)), typed)
            self.report.append(error(id, span, hint, typed=typed, mark=mark.insert, **facts))

        variant, variants = self.setup.variant_id, self.game.variants
        return kept_lines(source, left_out(found, variant, variants, complain))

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
        if not found.insert and not is_listed:
            return None
        # 20 (2 players), 15 (3–4), 12 (5)
        labels: list[str] = []
        for figure, counts in by_count.runs(figures):
            name = "figure_for_more_players" if labels else "figure_for_players"
            facts = {"figure": Phrase(figure, None, language), **by_count.counts_for_label(counts)}
            labels.append(self.label(name, facts))
        return comma(language).join(labels)


def _figures(
    found: Placeholder, reading: Reading, owner: View, language: str, counts: range | None
) -> by_count.Figures:
    """Empty unless the placeholder names a figure that the player count decides."""
    holder, key, _ = reading
    if not isinstance(holder, View) or key not in holder.by_count:
        return {}
    in_play = owner.serves() if owner.serves else None
    if in_play is not None and not in_play and not found.insert:
        return {}
    figures = {n: worded(found, at, language) for n, at in holder.by_count[key]().items()}
    # A limit that leaves nothing is about other counts than these, such as another variant's.
    for limit in (counts, in_play):
        figures = {n: figure for n, figure in figures.items() if n in (limit or ())} or figures
    return figures


def _column(found: Placeholder, owner: View, language: str) -> str | None:
    """A lone sheet's text quotes nothing but its own row."""
    if not found.insert and (keys := in_any_case(found.name, ("count", *owner.written))):
        try:
            return worded(found, owner[keys[-1]], language) if keys[-1] in owner else None
        except QuoteError as problem:
            if problem.id == "too-large_quote-depth":
                raise
    return None
