"""Quantities as people type them in a cell, and the words that they head them with."""

import re
import unicodedata

from pnp.model.read.spreadsheet.aliases import ALIASES, FOREIGN_ALIASES

_NARROW = str.maketrans("０１２３４５６７８９．＋ｘＸ\xa0\u3000", "0123456789.+xx  ")
DASHES = frozenset("-–—－")
# 1,000 and 1.000 are one or a thousand, depending on who typed them.
_COUNT = re.compile(
    r"[x×+]? ?([0-9]{1,9})(?:[.,](?:0{1,2}|0{4,}))? ?(?:[x×]|cop(?:y|ies)|cards?|pcs|张|張|份)?"
)
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,15})?[Ee]\+0[0-8]")
# Count words that are no aliases, since they have other meanings too.
_ALSO = (
    "amount, number, no in deck, nombre, nb, menge, stück, stk, anz, cant, qta, sztuk, szt, "
    "kusů, ks, db, sayı, sayısı, штук, шт, копий, копии, число, αριθμός, 個数, 个数, 個數, "
    "部数, 数, 數, 枚, 张, 張, 갯수"
)
# What may stand beside one: "Anzahl der Karten", "Number in deck".
_FILLERS = (
    "card, cards, deck, box, print, total, how, many, in, of, per, to, the, karten, der, im, "
    "stapel, cartes, cartas, carte, de, di, d, número, numero, kaarten, kort, kart, karet, "
    "карт, в, колоде, カード, の, デッキ, 投入, 카드, 卡牌, 卡片, 印刷, 打印, 列印"
)


def _words(text: str) -> str:
    """Less case and accents, which people leave out of a header."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(filter(str.isalnum, letters))


def names_a_count(title: str) -> bool:
    """Whether the header says "how many cards" in some language, and nothing else."""
    counts = f"{ALIASES['count']}, {FOREIGN_ALIASES['count']}, {_ALSO}, how many, in deck"
    count, filler = ("|".join(map(_words, each.split(", "))) for each in (counts, _FILLERS))
    pattern = f"(?:{filler}){{0,3}}(?:{count})(?:{filler}|{count}){{0,3}}"
    return bool(re.fullmatch(pattern, _words(re.sub(r"\(.*\)", "", title[:60]))))


def parse_count(cell: str) -> int | None:
    if _SCIENTIFIC.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        return int(number)
    found = _COUNT.fullmatch(cell[:40].translate(_NARROW).lower())
    return int(found[1]) if found else None
