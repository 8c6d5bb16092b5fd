"""Which column of a table holds a card's name, count, picture and text."""

import re
from collections.abc import Callable, Collection

from pnp.importing.document.draft import Cited, Figure
from pnp.importing.document.figures import (
    art_in,
    copies_of_each,
    count_in,
    named,
    per_player,
    player_range,
)
from pnp.importing.document.words import bare, chosen, fold, has, means, unbracketed
from pnp.model import keys
from pnp.text.markup import EMOJI, escape, is_emoji, plain

_DASH = re.compile("[-–—/]+")


class Columns:
    def __init__(
        self, header: list[str], rows: list[list[str]], players: range | None, stated: set[int]
    ) -> None:
        """`stated` are the totals that the heading and the components give."""
        self.header, self.players = header, players
        self._cells = [[row[at] for row in rows if row[at]] for at in range(len(header))]
        self._free = [at for at, cells in enumerate(self._cells) if cells]
        self.by_players = {
            at: counts
            for at in self._mostly(lambda cell: _amount(cell) is not None)
            if players and not header[at].isdecimal()
            if (counts := player_range(header[at], players[-1]))
        }
        self._free = [at for at in self._free if at not in self.by_players]
        # Numbers that only count the rows are not printed.
        numbers = [str(number + 1) for number in range(len(rows))]
        serials = self._titled("serial")
        self._take([at for at in serials if [*map(bare, self._cells[at])] == numbers])
        counted = self._mostly(lambda cell: _amount(cell) is not None or per_player(cell))
        marked = self._mostly(lambda cell: re.fullmatch(r"[x×] ?\d+|各 ?\d+ ?[张張]", bare(cell)))
        # Numbers such as "04-06" stand for three copies.
        self._spans = self._titled("serial") if not self._titled("count") else []
        # Under any other header, copies are in card units or add up to a total. A price may add
        # up by chance, so the header must be of a number, or the total no multiple of the rows.
        in_units = self._mostly(lambda cell: re.fullmatch(r"\d+ ?(?:[张張]|cop\w+)", bare(cell)))
        marked += [at for at in in_units if stated and not has(header[at], "verb")]
        by_sum = []
        for own in counted:
            total, head = sum(_amount(cell) or 0 for cell in self._cells[own]), fold(header[own])
            is_likely = re.search("[数量]$", head) or (total % len(rows) and not has(head, "point"))
            by_sum += [own] if total in stated and is_likely else []
        self.count = self._take(
            [at for at in self._titled("count") if at in counted],
            [at for at in counted if header[at] in ("", "#")],
            [at for at in marked + by_sum if not has(header[at], "text", "per_player", "factor")],
        )
        # The header of a count column that only its sum vouches for.
        self.guessed = next((header[at] for at in by_sum if at == self.count), "")
        self.guessed *= self.count not in marked and not means(self.guessed, "count")
        pictures = self._mostly(lambda cell: art_in(cell) and len(bare(cell)) < 2)
        # One character beside a picture may be a whole name: "🐔 鸡".
        names = self._mostly(lambda cell: bare(cell).isalpha())
        pictures = [at for at in pictures if at not in names or means(header[at], "art")]
        self.art = self._take([at for at in pictures if at < 2 or means(header[at], "art")])
        worded = self._mostly(lambda cell: re.search(r"[^\W\d]", bare(cell)))
        worded = [at for at in worded if not means(header[at], "serial")]
        titles = [at for at in worded if not has(header[at], "text", "weak_text")]
        # A first column that repeats is a kind of card, and the names follow it.
        repeats = len(titles) > 1 and len({*self._cells[titles[0]]}) < len(rows)
        is_kind = repeats and means(header[titles[0]], "kind")
        self.name = self._take(
            self._titled("name"),
            titles[1:] * is_kind,
            [at for at in worded[:1] if at in titles or at == self._free[0]],
            self._free[:1] * (self.count is not None),
            worded,
        )
        texts = [at for at in self._free if at in worded and has(header[at], "text")]
        weak = [at for at in worded if has(header[at], "weak_text") or not header[at]]
        # Several effects are told apart by their headers.
        self.text = self._take(texts * (len(texts) < 3), weak)
        self.fields: dict[int, str] = {}
        for at in (*self._free, self.count, self.art):
            if at is not None:
                self.fields[at] = field_key(header[at], self.fields.values())

    def _take(self, *choices: list[int]) -> int | None:
        at = next((at for choice in choices for at in choice if at in self._free), None)
        self._free = [other for other in self._free if other != at]
        return at

    def _titled(self, words: str) -> list[int]:
        return [at for at in self._free if means(self.header[at], words)]

    def _mostly(self, test: Callable[[str], object]) -> list[int]:
        passes = {at: sum(bool(test(cell)) for cell in self._cells[at]) for at in self._free}
        return [at for at in passes if 2 * passes[at] > len(self._cells[at])]

    def cards(self, row: list[str], line: int) -> list[Cited]:
        """A row with a count of each may name several: "Fire, Water" or "1-9"."""
        card = self._card(row, line)
        if self.count is None or not has(row[self.count], "each"):
            return [card]
        names = re.split(r" ?(?:[、，,/]| and ) ?(?![^()（）]*[)）])", card["name"])
        if run := re.fullmatch(r"(\D*?)[(（]?(\d\d?) ?[-–~～] ?(\d\d?)[)）]?(\D*)", card["name"]):
            names = [f"{run[1]}{n}{run[4]}" for n in range(int(run[2]), int(run[3]) + 1)]
        if len(names := [*filter(None, names)]) < 2:
            return [card]
        cells = [row[at] for at in (self.name, self.art) if at is not None]
        pictures = EMOJI.findall(" ".join(cells))
        own = pictures if len(pictures) == len(names) else [card["art"]] * len(names)
        return [
            Cited(line, **card | {"name": n, "art": art}) for n, art in zip(names, own, strict=True)
        ]

    def _card(self, row: list[str], line: int) -> Cited:
        def cell(at: int | None) -> str:
            return "" if at is None or _DASH.fullmatch(row[at]) else row[at]

        found = named(cell(self.name))
        count: Figure | None = found.count
        for at in self._spans:
            if span := re.fullmatch(r"\D{0,3}(\d{1,3}) ?[-–~～] ?\D{0,3}(\d{1,3})", bare(row[at])):
                count = count or max(int(span[2]) - int(span[1]) + 1, 1)
        if self.count is not None:
            found = found._replace(name=escape(bare(cell(self.name))))
            count = _amount(row[self.count])
        if self.players and (each := per_player(cell(self.count))):
            count = {players: each * players for players in self.players}
        if self.by_players and self.players:
            given = {n: _amount(row[at]) or 0 for at, own in self.by_players.items() for n in own}
            count = covering(given, self.players)
        art = art_in(cell(self.art)) or found.art
        text = "" if means(cell(self.text), "nothing") else cell(self.text)
        card = Cited(line, name=found.name or cell(self.name), art=art, text=text)
        if count is not None:
            card["count"] = count
        for at, key in self.fields.items():
            # Whatever a cell says beyond its count or its one picture stays, as a field.
            is_count = at == self.count and (count_in(row[at]) is not None or per_player(row[at]))
            is_art = at == self.art and is_emoji(plain(row[at]))
            if cell(at) and not is_art and not (is_count and unbracketed(row[at]) == row[at]):
                card[key] = cell(at)
                if means(key, "color"):
                    card["color"] = chosen("colors", cell(at))
        return card


def _amount(cell: str) -> int | None:
    count = 0 if _DASH.fullmatch(cell) else count_in(cell)
    return copies_of_each(cell) if count is None else count


def covering(given: dict[int, int], players: range) -> dict[int, int]:
    """A number of players that a table lacks gets the figure of the next larger."""
    return {n: given[min((m for m in given if m >= n), default=max(given))] for n in players}


def field_key(header: str, taken: Collection[str] = ()) -> str:
    """The header, but never one of pnp's keys."""
    words = (bare(header) or plain(header)).split()
    key = " ".join(words)[:40].strip() or "·"
    key = key.capitalize() if key in keys.CARD else key
    while key in taken:
        key += "′"
    return key
