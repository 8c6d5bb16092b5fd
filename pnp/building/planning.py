"""From an order to a job: which faces go on which sheets."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from pnp.building.manifest import Entry, Manifest, edition_code
from pnp.building.orders import Options, Order, print_setup
from pnp.building.selection import compare, entries, select
from pnp.diagnostics import Diagnostic, PnpError, has_errors, warning
from pnp.documents.contents import KitLayout, Printed
from pnp.documents.job import Job
from pnp.face_digests import fingerprint
from pnp.faces import Face
from pnp.findings import reporting
from pnp.impose import (
    Copy,
    PrintSetup,
    Sheet,
    booklet_page_size,
    impose_boards,
    impose_booklet,
    impose_cards,
    impose_tokens,
)
from pnp.kit import Kit


class Contents(NamedTuple):
    """A full kit, laid out."""

    printed: list[Printed]
    rules: list[Face]
    rules_look: str | None


def contents(layouts: KitLayout, kit: Kit, setup: PrintSetup, report: list[Diagnostic]) -> Contents:
    printed: list[Printed] = []
    rules: list[Face] = []
    with reporting(report):
        printed = layouts.pieces(kit, report)
    with reporting(report):
        rules = layouts.rules(kit, booklet_page_size(setup), report)
    with reporting(report):
        kit.fill_all_text()
    return Contents(printed, rules, layouts.digests.of_pages(rules) if rules else None)


def plan(
    layouts: KitLayout, order: Order, kit: Kit, options: Options, report: list[Diagnostic]
) -> tuple[Job, Manifest]:
    """The job, and its manifest but for the files. Both are incomplete if `report` has errors."""
    full = contents(layouts, kit, options.setup, report)
    whole, rules_look = entries(full.printed), full.rules_look
    looks = [(entry.look, entry.count) for entry in whole]
    edition = edition_code(fingerprint(order.game.id, order.name, looks, rules_look))
    job = Job(edition, full.printed, full.rules)
    if not has_errors([*report, *kit.report]):
        if options.only or options.since is not None:
            _narrow(job, layouts, order, options, full)
        _impose(job, layouts, kit, options, full, report)
    manifest = Manifest(
        game=order.game.id,
        language=order.languages,
        players=order.players,
        variant=order.variant,
        edition=edition,
        settings=options.settings(),
        pieces=entries(job.printed) if job.is_partial else whole,
        rules=rules_look,
        only=options.only,
        since=job.since,
        take_out=tuple(job.take_out),
        full_kit=whole if job.is_partial else (),
    )
    return job, manifest


def _narrow(job: Job, layouts: KitLayout, order: Order, options: Options, full: Contents) -> None:
    counts, with_rules = [item.count for item in full.printed], True
    if options.since is not None:
        now, before, old_rules = _comparable(layouts, order, options, full)
        counts, job.take_out = compare(entries(now.printed), before)
        with_rules = now.rules_look != old_rules
        job.since = options.since.edition if isinstance(options.since, Manifest) else options.since
    if options.only:
        asked, rules_asked = select(full.printed, options.only, bool(full.rules))
        counts, with_rules = list(map(min, counts, asked)), with_rules and rules_asked
        chosen = {item.piece.id for item, count in zip(full.printed, asked, strict=True) if count}
        job.take_out = [entry for entry in job.take_out if entry.id in chosen]
    wanted = zip(full.printed, counts, strict=True)
    job.printed = [replace(item, count=count) for item, count in wanted if count]
    job.rules = full.rules if with_rules else []
    job.is_partial = True


def _comparable(
    layouts: KitLayout, order: Order, options: Options, full: Contents
) -> tuple[Contents, tuple[Entry, ...], str | None]:
    """Today's kit, and the earlier one's pieces and booklet, all in one ink on one paper."""

    def laid_out(layouts: KitLayout, order: Order, setup: PrintSetup) -> Contents:
        report: list[Diagnostic] = []
        found = contents(layouts, order.kit(), setup, report)
        if has_errors(report):
            raise PnpError(*report)
        return found

    since = options.since
    if not isinstance(since, Manifest):
        earlier = laid_out(layouts, order._replace(players=since), options.setup)
        return full, entries(earlier.printed), earlier.rules_look
    then = Options(
        print_setup(paper=str(since.settings.get("paper", "a4"))),
        since.settings.get("ink", "full"),
    )
    if (then.setup.paper, then.ink) != (options.setup.paper, options.ink):
        full = laid_out(KitLayout(order.game, then.ink), order, then.setup)
    return full, since.full_kit or since.pieces, since.rules


def _impose(
    job: Job,
    layouts: KitLayout,
    kit: Kit,
    options: Options,
    full: Contents,
    report: list[Diagnostic],
) -> None:
    setup = options.setup

    def copies(kind: str) -> list[Printed]:
        return [item for item in job.printed if item.piece.kind == kind for _ in range(item.count)]

    def flat(kind: str) -> tuple[list[Face], PrintSetup, list[str]]:
        items = copies(kind)
        return [item.front for item in items], setup, [item.piece.id for item in items]

    @contextmanager
    def placing(kind: str) -> Iterator[None]:
        """Imposition knows no files, so a piece that is too large gets its place here."""
        found: list[Diagnostic] = []
        with reporting(found):
            yield
        for problem in found:
            named = (
                item.piece.front.span
                for item in copies(kind)
                if f"'{item.piece.deck or item.piece.id}'" in problem.message
            )
            report.append(replace(problem, span=problem.span or next(named, None)))

    def add(name: str, sheets: list[Sheet]) -> None:
        if sheets:
            job.files[name] = sheets

    cards = [Copy(item.front, item.back, item.piece.deck) for item in copies("card")]
    with placing("card"):
        add("cards.pdf", impose_cards(cards, setup))
    with placing("token"):
        add("tokens.pdf", impose_tokens(*flat("token")))
    with placing("board"):
        add("board.pdf", impose_boards(*flat("board")))
    with reporting(report):
        add("booklet.pdf", impose_booklet(job.rules, setup))
    if clipped := max((sheet.clipped for sheet in job.files.get("cards.pdf", ())), default=0):
        message = f"The offset pushes {clipped:.1f} mm of some backs into the margin, unprinted."
        hint = "If your printer reaches that far, lower --margin; or else use --layout fold."
        report.append(warning("back-clipped", message, hint=hint))
    if options.small_board:
        from pnp.documents.small_board import small_board_sheets

        with reporting(report):
            add("board-small.pdf", small_board_sheets(layouts, kit, full.printed, setup, report))
    if options.box:
        from pnp.documents.box import box_sheets

        with reporting(report):
            sheets = box_sheets(
                layouts, kit, full.printed, setup, sleeved=options.sleeved, stock=options.stock
            )
            add("box.pdf", sheets)
