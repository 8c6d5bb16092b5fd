"""A translated booklet, matched block by block with its source."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from typing import NamedTuple

from pnp.diagnostics import Span
from pnp.messages import message
from pnp.model.game import Rulebook
from pnp.model.placeholders import placeholders
from pnp.text.markup import icons
from pnp.translate.blocks import COMMENT, Block, dressed, split
from pnp.translate.entries import RULES, Entry, Parked, Record, fingerprint, numbers, squeezed
from pnp.translate.pairing import Pairs, likeness, pair_between, pair_equal

# The first part of the key under which a block of the translator's own is recorded.
ADDED = "added"
_ALIKE = 0.6
_PARAGRAPH = message("block_any", kind="paragraph")


class Slot(NamedTuple):
    """A block of the source, and its place among the translation's blocks."""

    block: Block
    entry: Entry
    # The heading that it stands under, unless it is one.
    section: str
    position: int | None


class Booklet:
    """A block that is not translated has an entry with no text; the source stands in the file."""

    def __init__(
        self,
        source: Rulebook,
        translation: Rulebook | None,
        records: Mapping[str, Record],
        needs_no_change: Callable[[str], bool],
    ) -> None:
        self.file = translation.file if translation else None
        self.blocks, self._tail = split(translation.markdown) if translation else ([], "\n")
        self._sources = split(source.markdown)[0]
        ids = [id for id in records if id.startswith(f"{RULES}.")]
        self._known = known = [records[id] for id in ids]
        # From a record to the block that it was made for, and from a source block to its record.
        self._written = written = pair_equal(
            [record.fingerprint for record in known],
            [fingerprint(block.body) for block in self.blocks],
        )
        self._recorded = recorded = self._find_records()
        # Blocks whose source has gone, by position. A mere copy is not worth parking.
        self.gone: dict[int, Parked] = {}
        for old in sorted(written.keys() - recorded.values()):
            text = self.blocks[written[old]].body
            self.gone[written[old]] = Parked(ids[old], known[old].source, text, known[old].mark)
        added = [record for id, record in records.items() if id.startswith(f"{ADDED}.")]
        own = self._find_additions(added)
        positions = self._find_translations(own)
        guessed = set(self._guesses(positions) if known else ())
        self.slots: list[Slot] = []
        section, taken = "", set(ids)
        for index, block in enumerate(self._sources):
            at, position = recorded.get(index), positions.get(index)
            id = _new_id(block, taken) if at is None else ids[at]
            entry = Entry((RULES, id.partition(".")[2]), block.body, block.span(source.file))
            record = entry.record = records.get(id)
            if position is not None:
                found = self.blocks[position]
                entry.text, entry.span = found.body, self.span(position)
                record = entry.current_record
                is_same = squeezed(entry.text) == squeezed(entry.source)
                is_copy = is_same and not (found.has_words and needs_no_change(entry.text))
                if record.mark == "copy" if record else is_copy:
                    entry.text = ""
            if record and record.mark == "copy":
                entry.record = None
            if entry.text and index in guessed:
                entry.translate(entry.text, mark="guess")
            is_heading = block.kind == "heading"
            self.slots.append(Slot(block, entry, "" if is_heading else section, position))
            section = block.body if is_heading else section
        # Blocks that the translator added.
        self.extras = sorted(set(range(len(self.blocks))) - {*positions.values(), *self.gone})
        self.new_extras = [position for position in self.extras if position not in own]

    def _find_records(self) -> Pairs:
        sources, known, written = self._sources, self._known, self._written

        def score(index: int, at: int) -> float:
            alike = likeness(sources[index].body, known[at].source)
            if at in written and self.blocks[written[at]].kind != sources[index].kind:
                return alike if alike > _ALIKE else 0
            return 0.01 + alike**2

        same = pair_equal(
            [squeezed(block.body) for block in sources], [squeezed(each.source) for each in known]
        )
        return pair_between(same, len(sources), len(known), score)

    def _find_additions(self, added: list[Record]) -> set[int]:
        """The translator's own blocks, moved or reworded, are never taken for a translation."""
        free = sorted(set(range(len(self.blocks))).difference(self._written.values()))
        bodies = [self.blocks[position].body for position in free]
        pairs = pair_equal([each.fingerprint for each in added], list(map(fingerprint, bodies)))
        for index, record in enumerate(added):
            if index not in pairs and (left := set(range(len(free))).difference(pairs.values())):
                alike, at = max((likeness(record.source, bodies[at]), at) for at in left)
                if alike > _ALIKE:
                    pairs[index] = at
        return {free[at] for at in pairs.values()}

    def _find_translations(self, own: set[int]) -> Pairs:
        """What was recorded is known by its fingerprint, the rest by its place and its shape."""
        sources, recorded, written = self._sources, self._recorded, self._written
        left = sorted(set(range(len(self.blocks))).difference(self.gone, own))
        rank = {position: at for at, position in enumerate(left)}
        sure = {index: rank[written[at]] for index, at in recorded.items() if at in written}
        if len(sure) == len(left):
            return {index: left[at] for index, at in sure.items()}
        ours, theirs = _traits(sources), _traits([self.blocks[at] for at in left])
        scale = sum(each[2] for each in theirs) / max(1, sum(each[2] for each in ours))

        def score(index: int, at: int) -> float:
            (kind, marks, length), (its_kind, its_marks, its_length) = ours[index], theirs[at]
            if kind != its_kind and {kind, its_kind} & {"heading", "insert"}:
                return 0
            sizes = length * scale, its_length
            shared = len(marks & its_marks) / len(marks | its_marks)
            return (kind == its_kind) + 2 * shared + min(sizes) / max(sizes) + (index in recorded)

        pairs = pair_between(sure, len(sources), len(left), score)
        return {index: left[at] for index, at in pairs.items()}

    def _guesses(self, positions: Pairs) -> Iterator[int]:
        """The source blocks for whose translation nothing speaks but its place."""
        sources, known, recorded = self._sources, self._known, self._recorded
        lost = {index for index, at in recorded.items() if known[at].fingerprint != fingerprint("")}
        lost_kinds = {sources[index].kind for index in lost - positions.keys()}
        unpaired = set(range(len(self.blocks))).difference(positions.values())
        of_new_blocks = {positions[index] for index in positions.keys() - recorded.keys()}
        in_new_section = False
        for index, source in enumerate(sources):
            at = recorded.get(index)
            if source.kind == "heading":
                in_new_section = at is None and index in positions
            if index not in positions or at in self._written or not source.has_words:
                continue
            block = self.blocks[position := positions[index]]
            ours, theirs = squeezed(source.body), squeezed(block.body)
            if at is None:
                is_doubtful = not in_new_section
            else:
                is_replaced = likeness(source.body, known[at].source) < _ALIKE
                # Cutting a translation in two does not bring it up to date.
                is_behind = known[at].mark or squeezed(known[at].source) != ours
                # Nor does it translate a new block, which would take that half away with it.
                beside = {position - 1, position + 1}
                is_cut = bool((is_behind and unpaired & beside) or of_new_blocks & beside)
                is_doubtful = is_replaced or is_cut or source.kind in lost_kinds
            is_borne_out = _marks(source) == _marks(block) != {_PARAGRAPH}
            # A stand-in that was cut in two, or run together with its neighbour.
            is_part = len(min(ours, theirs, key=len)) > 10 and (ours in theirs or theirs in ours)
            if ours != theirs and (is_part or (is_doubtful and not is_borne_out)):
                yield index

    def span(self, position: int) -> Span:
        return self.blocks[position].span(self.file or "")

    def written(self) -> tuple[str, dict[str, Record]]:
        """The file in the source's order, and a record of each block."""
        followers: dict[int | None, list[tuple[int | None, str]]] = defaultdict(list)
        leader = -1
        for position, block in enumerate(self.blocks):
            if position in self.gone or position in self.extras:
                followers[leader].append((position, "" if position in self.gone else block.text))
            else:
                leader = position
        order, records = followers[-1], {}
        for slot in self.slots:
            text, records[slot.entry.id] = self._text_of(slot)
            order += [(slot.position, text), *followers[slot.position]]
        for number, position in enumerate(self.extras, 1):
            body = self.blocks[position].body
            records[f"{ADDED}.{number}"] = Record(body, fingerprint(body))
        return self._joined(order), records

    def as_it_stands(self) -> dict[str, Record]:
        """A record of each block that the file has, without rewriting it."""
        present = (slot for slot in self.slots if slot.position is not None)
        return {slot.entry.id: self._text_of(slot)[1] for slot in present}

    def _text_of(self, slot: Slot) -> tuple[str, Record]:
        source, entry, _, position = slot
        old = None if position is None else self.blocks[position]
        record = entry.current_record
        if not entry.text and record:
            return "", record
        if not entry.text:
            is_same = old and squeezed(old.text) == squeezed(source.text)
            block = old if old and is_same else source
            return block.text, Record(entry.source, fingerprint(block.body), "copy")
        is_same = old and old.body == entry.text
        block = old if old and is_same else Block("", dressed(entry.text, source), 0)
        record = record or Record(entry.source, "")
        return block.text, record._replace(fingerprint=fingerprint(block.body))

    def _joined(self, order: list[tuple[int | None, str]]) -> str:
        parts: list[str] = []
        previous: int | None = -1
        for position, text in order:
            old = Block("", "", 0) if position is None else self.blocks[position]
            dropped = [each for each in COMMENT.findall(old.text) if each not in text]
            if text and not dropped and previous is not None and position == previous + 1:
                parts += [old.gap, text]
            else:
                for part in filter(None, [*COMMENT.findall(old.gap), *dropped, text]):
                    parts += ["\n\n" * bool(parts), part]
            previous = position if text else previous if position is None else None
        return "".join(parts) + ("\n\n" if self._tail[:1].strip() else "") + self._tail


def _marks(block: Block) -> set[object]:
    names = (found.name for found in placeholders(block.text))
    return {block.shape, *numbers(block.text), *icons(block.text), *names}


def _traits(blocks: list[Block]) -> list[tuple[str, set[object], int]]:
    """What a translation keeps of each block: kind, marks and, roughly, length."""
    marks = [_marks(block) for block in blocks]
    # Headings are all alike, but for what follows them.
    return [
        (block.kind, own | below if block.kind == "heading" else own, len(block.text))
        for block, own, below in zip(blocks, marks, [*marks[1:], set()], strict=False)
    ]


def _new_id(block: Block, taken: set[str]) -> str:
    stem = f"{RULES}.{fingerprint(block.body)[:6]}"
    ids = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    taken.add(id := next(id for id in ids if id not in taken))
    return id
