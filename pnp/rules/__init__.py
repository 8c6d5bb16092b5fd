"""Running every check at every count and in every variant, and settling the errata."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from pnp.diagnostics import Diagnostic, Span, diagnostic, error, has_errors, suggest
from pnp.messages import message
from pnp.model.game import Erratum, Game
from pnp.model.read.figures import Figures
from pnp.model.read.reader import Reader
from pnp.model.setup import Setup, all_setups
from pnp.model.tables import Table, parse_range, range_text
from pnp.rules import maps, supply, totals
from pnp.rules.findings import Check, Finding, UnusableCheckError, listed, place

# Each rule that `checks` can declare, with its keys.
RULES = {
    "deal": (supply.deal, ("deck", "each", "table")),
    "each-player": (supply.each_player, ("piece", "each")),
    "total": (supply.total, ("of", "total")),
    "score": (supply.score, ("target", "from")),
    "shape": (maps.shape, ("board", "size")),
    "reachable": (maps.reachable, ("board", "from", "walls")),
    "pairs": (maps.pairs, ("board", "terrain")),
    "distance": (maps.distance, ("board", "from", "to", "steps", "walls", "links")),
    "parity": (maps.parity, ("board", "plain")),
}

# A count that cannot be read has a stand-in, and findings about that would be false alarms.
_UNREAD_COUNTS = ("table-gap", "bad-table", "bad-count", "unknown-value", "too-few-seats")
_OF_COUNTS = ("count-falls", "deal-too-large", "too-few-pieces", "target-out-of-reach")


def check_rules(game: Game) -> list[Diagnostic]:
    report: list[Diagnostic] = []
    setups = list(all_setups(game))
    declared = list(_declared_checks(game, setups, report))
    where: dict[Finding, list[Setup]] = {}
    for setup in setups:
        claims = totals.stated_totals(setup)
        own = (finding for check in declared for at, finding in check.findings if at is setup)
        for finding in (*claims, *totals.cards_fit_spaces(setup), *own):
            where.setdefault(finding, []).append(setup)
    for _, by_count in groupby(setups, lambda setup: setup.variant_id):
        for finding in totals.counts_never_fall(list(by_count)):
            where.setdefault(finding, [])

    if any(remark.code in _UNREAD_COUNTS for remark in game.remarks):
        where = {f: found for f, found in where.items() if f.diagnostic.code not in _OF_COUNTS}

    unmatched = dict(game.errata)
    for finding, affected in where.items():
        found, subject, stated, actual = finding
        if erratum := next((e for e in game.errata.values() if _acknowledges(e, finding)), None):
            unmatched.pop(erratum.id, None)
            found = _reworded(found, "finding_acknowledged", erratum=erratum.id)
            found = replace(found, severity="note", hint=None, advised=None)
        elif subject:
            facts = {"subject": subject, "stated": stated, "found": actual}
            hint = message("hint_erratum", advice=found.advised, **facts)
            found = replace(found, hint=str(hint), advised=hint)
        report.append(_placed(found, affected, setups))
    # A finding may be missing only because its check could not be read.
    if not has_errors(game.remarks) and len(declared) == len(game.checks):
        report += [_stale(game, erratum, list(where)) for erratum in unmatched.values()]
    return report


def _declared_checks(game: Game, setups: list[Setup], report: list[Diagnostic]) -> Iterator[Check]:
    """Those that can be read, with their findings."""
    reader = Reader(report)
    columns = {*(game.players or ())}
    columns.update(n for v in game.variants.values() if not v.counts_as for n in v.players or ())
    names = [*game.values, "players"] if game.players else list(game.values)
    figures = Figures(reader, sorted(columns), value_names=names)
    for id, node in game.checks.items():
        check = Check(game, id, node, reader, figures, setups, [])
        with suppress(UnusableCheckError):
            run, keys = RULES[check.choice("rule", "unknown-rule", RULES)]
            noun = message("noun_entry-of", section="checks", id=id)
            reader.map(node, noun, node.span, ("rule", *keys))
            run(check)
            yield check


def _figure(text: str) -> str:
    numbers = parse_range(text)
    return range_text(numbers) if numbers else text


def _acknowledges(erratum: Erratum, finding: Finding) -> bool:
    figures = (_figure(erratum.stated.text), _figure(erratum.found.text))
    return (erratum.finding.text, *figures) == finding[1:]


def _reworded(found: Diagnostic, id: str, **arguments: object) -> Diagnostic:
    """The same finding, with its message inside another."""
    said = message(id, finding=found.said, **arguments)
    return replace(diagnostic(found.severity, said, found.span, found.advised), code=found.code)


def _placed(found: Diagnostic, affected: Sequence[Setup], setups: Sequence[Setup]) -> Diagnostic:
    """Names the counts and variants that have the finding, unless the whole base game does."""
    if not affected:
        return found
    variant = affected[0].variant_id
    counts = [setup.players for setup in affected if setup.variant_id == variant]
    is_some = len(counts) < sum(setup.variant_id == variant for setup in setups)
    if not (is_some or variant):
        return found
    variants = listed(dict.fromkeys(message("list_quoted", text=s.variant_id) for s in affected))
    where = "both" if is_some and variant else "counts" if is_some else "variants"
    facts = {"where": where, "counts": listed(counts), "variants": variants}
    found = _reworded(found, "finding_placed", **facts)
    return replace(found, players=counts[0] if len(counts) == 1 else None, variant=variant)


def _stale(game: Game, erratum: Erratum, findings: Sequence[Finding]) -> Diagnostic:
    """An error, because the booklet would print it."""
    subject = erratum.finding
    if now := next((finding for finding in findings if finding.subject == subject.text), None):
        wrong = erratum.stated if _figure(erratum.stated.text) != now.stated else erratum.found
        facts = {"stated": erratum.stated.text, "found": erratum.found.text}
        facts |= {"now_stated": now.stated, "now_found": now.found}
        return error("stale-erratum_figures", wrong.span, None, id=erratum.id, **facts)
    claims = _claims(game)
    hint = suggest(subject.text, claims)
    if subject.text in claims:
        hint = message("hint_remove-erratum", place=place(claims[subject.text], subject.span))
    return error("stale-erratum", subject.span, hint, id=erratum.id)


def _claims(game: Game) -> dict[str, Span]:
    """Everything that an erratum can be about."""
    stated: dict[str, Table | None] = {
        totals.subject_of(variant, *where).removesuffix(".total"): total
        for variant in (None, *game.variants.values())
        for where, total in totals.totals_of(game, variant).items()
    }
    for id, board in game.boards.items():
        stated |= {f"boards.{id}.terrain.{key}": kind.total for key, kind in board.terrain.items()}
    claims = {f"{path}.total": table.span for path, table in stated.items() if table}
    return claims | {f"checks.{id}": node.span for id, node in game.checks.items()}
