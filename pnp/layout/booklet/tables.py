"""A table as one slab per row."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from pnp.diagnostics import PnpError, error
from pnp.faces import Box, Item, Shape, rectangle
from pnp.kit.pieces import Phrase
from pnp.kit.rulebook.blocks import Table
from pnp.layout.booklet.slabs import Slab
from pnp.layout.booklet.theme import Theme
from pnp.text.blocks import Align

_PAD_X, _PAD_Y = 2.0, 1.2
_RULE = 0.2
# A shorter table is never split.
_ROWS_TO_SPLIT = 6


def table_slabs(theme: Theme, table: Table) -> Iterator[Slab]:
    texts = [cell for row in (table.header, *table.rows) for cell in row]
    given = theme.style("table_head"), theme.style("table_cell"), len(table.header)
    widths = theme.once(texts, given, lambda: _column_widths(theme, table))
    gap = theme.number("block_gap")
    header = None
    if any(table.header):
        header = _row(theme, table, table.header, widths, "table_head")
        yield replace(header, above=gap, keep_with_next=True)
    count = len(table.rows)
    for index, cells in enumerate(table.rows):
        slab = _row(theme, table, cells, widths, "table_stripe" if index % 2 else "table_cell")
        is_last = index == count - 1
        yield replace(
            slab,
            above=gap if not header and not index else 0.0,
            below=gap if is_last else 0.0,
            keep_with_next=not is_last and (count < _ROWS_TO_SPLIT or index in (0, count - 2)),
            cohesion=0.33,
            header=header,
        )


def _column_widths(theme: Theme, table: Table, hyphens: bool = False) -> list[float]:
    """Short columns keep their natural width; the long ones share what is left."""
    measured = [[theme.widths(cell, theme.style("table_head"), hyphens) for cell in table.header]]
    measured += [
        [theme.widths(cell, theme.style("table_cell"), hyphens) for cell in row]
        for row in table.rows
    ]
    least, most = (
        [
            max(cell[side] for cell in column) + 2 * _PAD_X + 0.05
            for column in zip(*measured, strict=True)
        ]
        for side in (0, 1)
    )
    if sum(most) <= theme.width:
        return [width + (theme.width - sum(most)) / len(most) for width in most]
    if sum(least) > theme.width and not hyphens:
        return _column_widths(theme, table, hyphens=True)
    if sum(least) > theme.width:
        cells = [cell for row in (table.header, *table.rows) for cell in row]
        _, word = max(theme.widest_word(cell, theme.style("table_cell")) for cell in cells)
        needs, room = round(sum(least)), round(theme.width)
        raise PnpError(
            error("text-overflow_table", table.span, needs=needs, room=room, word=word[:60])
        )
    fair = theme.width / len(most)
    settled = [wide if wide <= fair else narrow for narrow, wide in zip(least, most, strict=True)]
    least = settled if sum(settled) <= theme.width else least
    share = (theme.width - sum(least)) / (sum(most) - sum(least))
    return [narrow + (wide - narrow) * share for narrow, wide in zip(least, most, strict=True)]


def _row(
    theme: Theme, table: Table, cells: Sequence[Phrase], widths: list[float], style: str
) -> Slab:
    lettering = theme.style(style)
    fill, stroke = theme.style_key(style, "fill"), theme.style_key(style, "stroke")

    def draw() -> tuple[tuple[Item, ...], float]:
        blocks = [
            theme.set(cell, lettering._replace(align=cast(Align, align)), width - 2 * _PAD_X, True)
            for cell, align, width in zip(cells, table.aligns, widths, strict=True)
        ]
        height = max(block.height for block in blocks) + 2 * _PAD_Y
        items: list[Item] = []
        if fill:
            items.append(Shape(rectangle(Box(0, 0, theme.width, height)), fill))
        if stroke:
            items.append(Shape(rectangle(Box(0, height - _RULE, theme.width, _RULE)), stroke))
        x = _PAD_X
        for cell, block, width in zip(cells, blocks, widths, strict=True):
            items += theme.items(block, x, (height - block.height) / 2, cell)
            x += width
        return tuple(items), height

    given = lettering, fill, stroke, *table.aligns, *widths
    return Slab(*theme.once(cells, given, draw), cells[0].span or table.span)
