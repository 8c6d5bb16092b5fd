"""Text elements: fitted to their box, sized with their family, and stacked in two languages."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pnp.art import Gallery
from pnp.diagnostics import PnpError, Span
from pnp.expressions.values import Fault, joined, span_of
from pnp.expressions.variables import Variables
from pnp.faces import BLACK, MM_PER_PT, Box, Glyphs, Image, Ink, Item
from pnp.kit.pieces import Phrase
from pnp.layout.elements import SHARES, Blueprint, Canvas, Keys, Size, Tools
from pnp.layout.keys import FITTING_KEYS, TEXT_STYLE_KEYS
from pnp.layout.pictures import fitted
from pnp.layout.reuse import Memory
from pnp.layout.shapes import Panel
from pnp.layout.sources import Relayed
from pnp.text.blocks import Block, TextStyle
from pnp.text.families import LED_BY

STEP = 0.25
_MIN_SIZE = 6.0
# A family follows its fullest card down to this size, and no further.
_COMFORTABLE_SIZE = 8.0
# In a crowded flow, large text gives up this many points before any goes below that size.
_HEAD_START = 2.5
_SECOND_LANGUAGE_SCALE = 0.88
_LANGUAGE_GAP_EMS = 0.3
_STEPS_PER_SETTING = 5
_ENDLESS = 1e6
# Keeps a text that was measured to the hair from wrapping when it is given just that room.
_SLACK = 0.01


class Overflow(Fault):
    """A text has no room. Its message lacks the field and the design, which `blame` adds."""

    def __init__(self, id: str, phrase: Phrase, word_width: float = 0.0, **facts: Any) -> None:
        super().__init__(id, phrase.span, **facts)
        self.phrase, self.language = phrase, phrase.language
        # Of the word that is too wide, if that is the trouble.
        self.word_width = word_width
        self.is_too_long = bool(facts.get("percent"))
        # Set when an optional text is printed after all.
        self.is_hyphenated = False


def text_style(keys: Keys, tools: Tools) -> TextStyle:
    given = {name: keys[name] for name in TEXT_STYLE_KEYS if name in keys}
    given["color"] = tools.inked(keys.get("color", BLACK))
    if "outline" in given:
        given["outline"] = tools.inked(given["outline"])
        given.setdefault("outline_width", 0.3)
    if first := tools.fonts.get(font := given.get("font", "body")):
        given["font"] = LED_BY.join([font, *first])
    return TextStyle(**given)


def block_items(
    block: Block, x: float, y: float, gallery: Gallery, ink: Ink, span: Span | None
) -> list[Item]:
    """A block's runs and icons, with its corner at (x, y)."""
    items: list[Item] = []
    for line in block.lines:
        for run in line.runs:
            if isinstance(run, Glyphs):
                font, size, left, baseline = run[:4]
                items.append(tuple.__new__(Glyphs, (font, size, left + x, baseline + y, *run[4:])))
            else:
                icon = gallery.in_text(run.source, span, ink, run.color)
                box = run.box._replace(x=run.box.x + x, y=run.box.y + y)
                items.append(Image(icon, fitted(icon.width, icon.height, box, {})))
    return items


class _Rules(NamedTuple):
    style: TextStyle
    min_size: float
    max_lines: int | None
    valign: float
    shared: bool
    bilingual: bool
    optional: bool
    hyphens: bool = False
    # Whether a long word is hyphenated to save a line.
    tight: bool = False


class _Setting(NamedTuple):
    """One block for each language, with the top of each."""

    blocks: Sequence[tuple[Block, float]]
    size: float
    width: float
    height: float


class Lettering(Panel):
    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint)
        self.place_to_edit = str(self.span) if blueprint.draft.own else None
        self.text, self.serial = blueprint.keys["text"], blueprint.draft.serial
        self.rules = blueprint.reader((*TEXT_STYLE_KEYS, *FITTING_KEYS), self._read_rules)
        # A flow measures before it draws, and a family may draw a piece again.
        self._settings: Memory[_Setting | None] = Memory()

    def _read_rules(self, keys: Keys) -> _Rules:
        style = text_style(keys, self.tools)
        return _Rules(
            style,
            min(style.size, keys.get("min_size", _MIN_SIZE)),
            int(keys["max_lines"]) if "max_lines" in keys else None,
            SHARES[keys.get("valign", "top")],
            keys.get("shared", keys.get("font", "body") == "body" and "max_lines" not in keys),
            keys.get("bilingual", "second" not in self.text.names),
            keys.get("optional", False),
        )

    def _read(self, canvas: Canvas, scope: Variables) -> tuple[_Rules, list[Phrase]]:
        """The rules, and the text in each language that has one of its own."""
        key = (self, id(scope), "text")
        if key not in canvas.known:
            rules = self.rules(scope)
            rules = rules._replace(hyphens=True) if canvas.hyphens else rules
            phrases = [_in_language(self.text.run(scope), canvas.language)]
            if canvas.bilingual and rules.bilingual:
                twin = scope.twin()
                second = _in_language(self.text.run(twin), twin["language"] or canvas.language)
                phrases += [second] * (second != phrases[0])
            canvas.known[key] = rules, list(filter(None, phrases))
        return canvas.known[key]  # type: ignore[no-any-return]

    def _largest(self, canvas: Canvas, rules: _Rules) -> float:
        size = rules.style.size
        return canvas.family_sizes.get((self.serial, size), size) if rules.shared else size

    def _hyphenates_first(self, rules: _Rules) -> bool:
        return rules.hyphens and self.tools.typesetter.by_words

    def measure_content(self, canvas: Canvas, scope: Variables, room: Size, squeeze: float) -> Size:
        rules, phrases = self._read(canvas, scope)
        if not phrases:
            return 0, 0
        phrases = self._kept(phrases, rules, room[0], [])
        if not phrases:
            # Not nothing, or a flow would skip the painting that reports it.
            return room[0], _SLACK
        if squeeze and self._hyphenates_first(rules):
            rules, squeeze = rules._replace(tight=True), squeeze - STEP
        asked = rules.style.size
        held = min(asked, _COMFORTABLE_SIZE) - max(0, squeeze - _HEAD_START)
        squeezed = max(asked - squeeze, held)
        size = max(rules.min_size, min(self._largest(canvas, rules), squeezed))
        setting = self._set(canvas, phrases, rules, size, (room[0], _ENDLESS))
        if setting is None:
            return room[0], rules.min_size * MM_PER_PT * (rules.max_lines or 1)
        return setting.width + _SLACK, setting.height

    def paint(self, canvas: Canvas, scope: Variables, box: Box, out: list[Item]) -> None:
        rules, phrases = self._read(canvas, scope)
        canvas.ties += rules.shared or rules.optional or (canvas.bilingual and rules.bilingual)
        canvas.ties += canvas.hyphens != self.tools.typesetter.by_words
        if not phrases:
            return
        box = self.backdrop(canvas, scope, box, out)
        phrases = self._kept(phrases, rules, box.width, canvas.left_off)
        if not phrases:
            return
        setting = self._fit(canvas, phrases, rules, box)
        if setting is None and len(phrases) > 1:
            setting = self._fit(canvas, [_on_one_line(phrases)], rules, box)
        if setting is None:
            raise self._overflow(canvas, phrases, rules, box)
        if len(setting.blocks) < len(phrases):
            phrases = [_on_one_line(phrases)]
        if rules.shared:
            asked, taken = rules.style.size, setting.size
            key, is_cramped = (self.serial, asked), taken < _COMFORTABLE_SIZE <= asked
            canvas.sizes[key] = max(taken, canvas.sizes.get(key, 0))
            if taken < canvas.family_sizes.get(key, asked) and not is_cramped:
                canvas.family_sizes[key] = taken
        y = box.y + (box.height - setting.height) * rules.valign
        for phrase, (block, top) in zip(phrases, setting.blocks, strict=True):
            span = phrase.span or self.span
            try:
                out += block_items(block, box.x, y + top, self.tools.gallery, self.tools.ink, span)
            except PnpError as problem:
                raise Relayed(problem, span) from None

    def _kept(
        self, phrases: list[Phrase], rules: _Rules, width: float, left_off: list[Fault]
    ) -> list[Phrase]:
        """An optional text does without each language that has too wide a word."""
        if not rules.optional:
            return phrases
        faults = {phrase: self._too_wide(phrase, rules, width) for phrase in phrases}
        left_off += filter(None, faults.values())
        return [phrase for phrase in phrases if not faults[phrase]]

    def _too_wide(self, phrase: Phrase, rules: _Rules, width: float) -> Overflow | None:
        if width <= 0 or self._block(phrase, rules._replace(max_lines=None), rules.min_size, width):
            return None
        style = rules.style._replace(size=rules.min_size)
        needs, word = self.tools.typesetter.widest_word(phrase, style, phrase.language or "en")
        facts = {"needs": f"{needs:.1f}", "width": f"{width:.1f}", "word": word[:60]}
        return Overflow("text-overflow_word", phrase, needs, **facts, **self._limits(rules))

    def _limits(self, rules: _Rules) -> dict[str, Any]:
        return {"size": rules.min_size, "lines": rules.max_lines, "place": self.place_to_edit}

    def _fit(
        self, canvas: Canvas, phrases: list[Phrase], rules: _Rules, box: Box
    ) -> _Setting | None:
        size = max(rules.min_size, self._largest(canvas, rules))
        height, endless = box.height + _SLACK, (box.width, _ENDLESS)
        setting = self._set(canvas, phrases, rules, size, endless)
        if setting and setting.height > height and len(phrases) == 1:
            return self._set(canvas, phrases, rules, setting.size, (box.width, height))
        if setting and setting.height > height and self._hyphenates_first(rules):
            rules = rules._replace(tight=True)
            setting = self._set(canvas, phrases, rules, size, endless)
        while setting and setting.height > height:
            if size <= rules.min_size:
                return None
            size = max(rules.min_size, size - STEP * (1 + size // 24))
            setting = self._set(canvas, phrases, rules, size, endless)
        return setting

    def _set(
        self, canvas: Canvas, phrases: list[Phrase], rules: _Rules, size: float, room: Size
    ) -> _Setting | None:
        """The phrases at `size`, or smaller if the width or `max_lines` demands it."""
        if rules.hyphens and not self._hyphenates_first(rules):
            # They are a last resort, so what was set without them serves.
            whole = self._set(canvas, phrases, rules._replace(hyphens=False), size, room)
            if whole:
                return whole
        key = (rules, size, room, phrases[0].language, phrases[-1].language, *phrases)
        if key in self._settings:
            return self._settings[key]
        blocks: list[tuple[Block, float]] = []
        top = widest = 0.0
        for phrase in phrases:
            if blocks:
                smaller = blocks[0][0].size * _SECOND_LANGUAGE_SCALE // STEP * STEP
                size = max(rules.min_size, smaller)
                top += 0 if rules.max_lines else size * MM_PER_PT * _LANGUAGE_GAP_EMS
            canvas.budget.spend(_STEPS_PER_SETTING + len(phrase) // 16)
            block = self._block(phrase, rules, size, *room)
            if block is None:
                return self._settings.keep(key, None)
            blocks.append((block, top))
            top, widest = top + block.height, max(widest, block.width)
        return self._settings.keep(key, _Setting(blocks, blocks[0][0].size, widest, top))

    def _block(
        self, phrase: Phrase, rules: _Rules, size: float, width: float, height: float = _ENDLESS
    ) -> Block | None:
        if width <= 0 or height <= 0:
            return None
        style = rules.style if size == rules.style.size else rules.style._replace(size=size)
        language, least = phrase.language or "en", min(size, rules.min_size)
        try:
            return self.tools.typesetter.fit(
                *(phrase, style, width, height, language),
                min_size=least,
                max_lines=rules.max_lines,
                hyphens=rules.hyphens,
                tight=rules.tight,
            )
        except PnpError as problem:
            of_template = problem.diagnostics[0].code.endswith("font")
            fault = Relayed(problem, self.span if of_template else phrase.span or self.span)
            fault.language = phrase.language
            raise fault from None

    def _overflow(self, canvas: Canvas, phrases: list[Phrase], rules: _Rules, box: Box) -> Fault:
        for phrase in phrases:
            if fault := self._too_wide(phrase, rules, box.width):
                return fault
        free = rules._replace(max_lines=None)
        loose = self._set(canvas, phrases, free, rules.min_size, (box.width, _ENDLESS))
        room = f"{max(0, box.width):.1f} x {max(0, box.height):.1f}"
        share = 0
        if loose and 0 < box.height < loose.height and len(loose.blocks[0][0].lines) > 2:
            share = max(5, round(20 * (1 - box.height / loose.height)) * 5)
        facts = {"room": room, "percent": share, "both": len(phrases) > 1, **self._limits(rules)}
        return Overflow("text-overflow_box", max(phrases, key=len), **facts)


def _in_language(text: str, language: str) -> Phrase:
    if isinstance(text, Phrase) and text.language and not text.isspace():
        return text
    return Phrase(text if text.strip() else "", span_of(text), language)


def _on_one_line(phrases: list[Phrase]) -> Phrase:
    both = joined(phrases, " / ")
    # The language with the later script has the regional glyph forms that matter.
    return Phrase(both, both.span, max(phrases, key=max).language)
