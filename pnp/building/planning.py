"""From an order to a job: what the kit holds, and how much of it to print."""

from contextlib import suppress
from dataclasses import replace

from pnp.building.manifest import Manifest, edition_code
from pnp.building.orders import Order, Request
from pnp.building.selection import compare, select
from pnp.diagnostics import Diagnostic, PnpError, has_errors
from pnp.documents.contents import Contents, KitLayout
from pnp.documents.entries import Entry
from pnp.documents.job import Job
from pnp.face_digests import fingerprint
from pnp.impose.setup import PrintSetup, parse_paper
from pnp.kit import Kit


def plan(
    layouts: KitLayout,
    order: Order,
    kit: Kit,
    full: Contents,
    request: Request,
    report: list[Diagnostic],
) -> Job | None:
    """None if the kit has an error."""
    if has_errors([*report, *kit.report]):
        return None
    looks = [(item.look, item.count) for item in full.printed]
    edition = edition_code(fingerprint(order.game.id, order.name, looks, full.rules_look))
    job = Job(kit, layouts, request.options, request.setup, report, edition, full, full)
    if request.baseline is None and not request.options.only:
        return job
    counts, with_rules, take_out = [item.count for item in full.printed], True, list[Entry]()
    if request.baseline is not None:
        now, before, old_rules = _comparable(job, order, request.baseline)
        counts, take_out = compare(now.entries, before)
        with_rules = now.rules_look != old_rules
    if request.options.only:
        asked, rules_asked = select(full.printed, request.options.only, bool(full.rules_look))
        counts, with_rules = list(map(min, counts, asked)), with_rules and rules_asked
        chosen = {item.piece.id for item, count in zip(full.printed, asked, strict=True) if count}
        take_out = [entry for entry in take_out if entry.id in chosen]
    return replace(job, wanted=full.part(counts, with_rules=with_rules), take_out=take_out)


def manifest_of(job: Job, order: Order, request: Request) -> Manifest:
    """All but its files."""
    baseline = request.baseline
    return Manifest(
        game=order.game.id,
        language=order.languages,
        players=order.players,
        variant=order.variant,
        edition=job.edition,
        settings=request.settings,
        pieces=job.wanted.entries,
        rules=job.full.rules_look,
        only=tuple(job.options.only),
        since=baseline.edition if isinstance(baseline, Manifest) else baseline,
        take_out=tuple(job.take_out),
        full_kit=job.full.entries if job.is_partial else (),
        terms=job.layouts.terms,
    )


def _comparable(
    job: Job, order: Order, baseline: int | Manifest
) -> tuple[Contents, tuple[Entry, ...], str | None]:
    """Today's kit, and the earlier one's pieces and booklet, alike in ink, paper and breaks."""
    now = job.full
    if not isinstance(baseline, Manifest):
        earlier = _laid_out(job.layouts, order._replace(players=baseline), job.setup)
        return now, earlier.entries, earlier.rules_look
    paper, ink = parse_paper(baseline.settings["paper"]), baseline.settings["ink"]
    before = baseline.full_kit or baseline.pieces
    if baseline.terms != job.layouts.terms:
        # No piece is printed again for its line breaks alone, unless the old ones no longer fit.
        layouts = KitLayout(order.game, ink)
        layouts.terms = baseline.terms
        with suppress(PnpError):
            return _laid_out(layouts, order, PrintSetup(paper)), before, baseline.rules
    if (paper, ink) != (job.setup.paper, job.options.ink):
        now = _laid_out(KitLayout(order.game, ink), order, PrintSetup(paper))
    return now, before, baseline.rules


def _laid_out(layouts: KitLayout, order: Order, setup: PrintSetup) -> Contents:
    report: list[Diagnostic] = []
    found = layouts.contents(order.kit(), setup, report)
    if has_errors(report):
        raise PnpError(*report)
    return found
