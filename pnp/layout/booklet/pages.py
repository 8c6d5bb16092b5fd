"""A booklet's pages: the cover, the text, padding to whole sheets, and the back cover."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from pnp.art.review import has_icons
from pnp.diagnostics import Diagnostic, PnpError, Span, error, warning
from pnp.faces import Bookmark, Face, Group, Item
from pnp.kit import Kit
from pnp.kit.rulebook.blocks import Block, Figure, Heading, PageBreak, Step
from pnp.layout.booklet.breaking import Setting, paginate
from pnp.layout.booklet.flow import Flow
from pnp.layout.booklet.slabs import Slab
from pnp.layout.booklet.theme import TEMPLATE, Theme
from pnp.layout.face_maker import FaceMaker
from pnp.text.markup import plain

_SMALLEST_TEXT_AREA = 40
_PAGES_PER_SHEET = 4


def booklet_pages(
    maker: FaceMaker,
    kit: Kit,
    blocks: Sequence[Block],
    size: tuple[float, float],
    report: list[Diagnostic],
    credited: bool = False,
) -> list[Face]:
    """A multiple of four pages. A block that cannot be set is reported and left out.

    The text ends with the icons' credit if it is to be `credited`, or shows one itself.
    """
    found: list[Diagnostic] = []
    try:
        pages = _pages(maker, kit, blocks, size, found, credited)
        if not credited and has_icons(pages):
            found.clear()
            pages = _pages(maker, kit, blocks, size, found, True)
        return pages
    finally:
        report += found


def _pages(
    maker: FaceMaker,
    kit: Kit,
    blocks: Sequence[Block],
    size: tuple[float, float],
    report: list[Diagnostic],
    credited: bool,
) -> list[Face]:
    theme = Theme(maker, kit, size)
    if min(theme.width, theme.height) < _SMALLEST_TEXT_AREA:
        raise PnpError(error("piece-too-large_booklet", width=size[0], height=size[1]))
    title = next((b for b in blocks if isinstance(b, Heading) and b.level == 1), None)
    blocks = [block for block in blocks if block is not title]
    sections = [block for block in blocks if isinstance(block, Heading) and block.level < 3]
    figures = {b.template for b in blocks if isinstance(b, Figure | Step) and b.template}
    for template in (TEMPLATE, *sorted(figures)):
        report += [found for found in maker.remarks(template) if found.severity != "error"]
    flow = Flow(theme, sections)
    runs, back_run = _runs(flow, blocks, report)
    if credited:
        from pnp.layout.credit import small_print

        credit = small_print(maker, kit, theme.width, theme.style("body").color)
        last_run = next((run for run in reversed(runs) if run), runs[-1])
        last_run.append(Slab(credit.items, credit.height, kit.game.span, above=3.0))
    pages = _text_pages(runs, theme.height, covers=1 + bool(back_run))
    *spilled, back = paginate(back_run, theme.height) or [[]]
    if spilled:
        report.append(warning("back-cover-full", back_run[0].span))
        pages += spilled
    # An empty back cover is not worth a sheet of its own.
    ends_on_text = not back and (len(pages) + 1) % _PAGES_PER_SHEET == 0
    padding = 0 if ends_on_text else -(len(pages) + 2) % _PAGES_PER_SHEET
    last = len(pages) + padding + 2
    numbered = [*enumerate(pages, 2), (last, back)]
    page_of = {id(slab.heading): number for number, page in numbered for slab, _, _ in page}
    name = title.text if title else kit.scope["game"]["name"]
    span = title.span if title else kit.game.span

    def face(part: str, number: int, page: Sequence[Setting] = (), **data: Any) -> Face:
        ground = theme.part(part, {"title": name, "page": number, **data}, span, *size)
        items = [_placed(flow, setting, page_of) for setting in page]
        marks = [Bookmark(plain(name))] if number == 1 else []
        marks += [
            Bookmark(plain(heading.text), int(heading.level == 3 and bool(sections)), theme.top + y)
            for slab, y, _ in page
            if (heading := slab.heading)
        ]
        made = Face(*size, (*ground.items, *items), bookmarks=tuple(marks))
        # An earlier page of the same items has its look worked out.
        return maker.once((size, made.items, made.bookmarks), lambda: made)

    faces = [face("cover", 1)]
    faces += [face("page", n, page, spare=_spare(page, theme.height)) for n, page in numbered[:-1]]
    for index in range(padding):
        faces.append(face("notes" if index else "scores", len(faces) + 1))
    return faces if ends_on_text else [*faces, face("back", last, back, empty=not back)]


def _spare(page: Sequence[Setting], height: float) -> float:
    """The room left under a page's last block."""
    return max(0.0, height - max((y + slab.height * scale for slab, y, scale in page), default=0))


def _runs(
    flow: Flow, blocks: Sequence[Block], report: list[Diagnostic]
) -> tuple[list[list[Slab]], list[Slab]]:
    """The slabs between forced breaks, and those of the back cover."""
    runs: list[list[Slab]] = [[]]
    back: list[Slab] = []
    back_from: Span | None = None
    for block, following in zip_longest(blocks, blocks[1:]):
        if isinstance(block, PageBreak) and back_from:
            report.append(error("bad-insert_after-back", block.span, line=back_from.line))
        elif isinstance(block, PageBreak):
            back_from = block.span if block.to_back_cover else None
            runs.append(back if back_from else [])
        else:
            try:
                runs[-1] += flow.slabs(block, following)
            except PnpError as problem:
                report += problem.diagnostics
    return runs[:-1] if back_from else runs, back


def _text_pages(runs: Sequence[Sequence[Slab]], height: float, covers: int) -> list[list[Setting]]:
    """The best breaks that need no more paper than the tightest do."""

    def attempt(thrift: float) -> list[list[Setting]]:
        return [page for run in runs for page in paginate(run, height, thrift)]

    def sheets(pages: list[list[Setting]]) -> int:
        return (len(pages) + covers - 1) // _PAGES_PER_SHEET

    tightest = attempt(1)
    return next((p for p in map(attempt, (0.02, 0.1)) if sheets(p) <= sheets(tightest)), tightest)


def _placed(flow: Flow, setting: Setting, page_of: dict[int, int]) -> Item:
    slab, y, scale = setting
    theme = flow.theme
    items = (flow.contents(slab.span, slab.contents, page_of) if slab.contents else slab).items
    x = theme.left + theme.width * (1 - scale) / 2
    return Group(items, (scale, 0.0, 0.0, scale, x, theme.top + y))
