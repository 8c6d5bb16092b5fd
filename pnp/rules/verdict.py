"""Running every check at every count and in every variant, and settling the errata."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from types import MappingProxyType

from pnp.diagnostics import Diagnostic, Span, error, has_errors, note, suggest
from pnp.model.game import Erratum, Game
from pnp.model.read.figures import Figures
from pnp.model.read.reader import Reader, parse_range
from pnp.model.setup import Setup, all_setups
from pnp.model.tables import range_text
from pnp.rules import maps, supply, totals
from pnp.rules.declared import Arguments, Check, UnusableCheckError
from pnp.rules.findings import Finding, listed, place

# Each rule that `checks` can declare, with its keys.
RULES = MappingProxyType(
    {
        "deal": (supply.deal, ("deck", "each", "table")),
        "each-player": (supply.each_player, ("piece", "each")),
        "score": (supply.score, ("target", "from")),
        "shape": (maps.shape, ("board", "size")),
        "reachable": (maps.reachable, ("board", "from", "walls")),
        "pairs": (maps.pairs, ("board", "terrain")),
        "distance": (maps.distance, ("board", "from", "to", "steps", "walls", "links")),
        "parity": (maps.parity, ("board", "plain")),
    }
)

# A count that cannot be read has a stand-in, and findings about that would be false alarms.
_UNREAD_COUNTS = ("table-gap", "bad-table", "bad-count", "unknown-value", "too-few-seats")
_OF_COUNTS = ("count-falls", "deal-too-large", "too-few-pieces", "target-out-of-reach")


def check_rules(game: Game) -> list[Diagnostic]:
    report: list[Diagnostic] = []
    declared = list(_declared_checks(game, report))
    setups = list(all_setups(game))
    where: dict[Finding, list[Setup]] = {}
    for setup in setups:
        # A total is a claim about the base game.
        claims: list[Check] = [] if setup.variant else [totals.card_totals, totals.terrain_totals]
        for check in (*claims, totals.cards_fit_spaces, *declared):
            for finding in check(setup):
                where.setdefault(finding, []).append(setup)
    for _, by_count in groupby(setups, lambda setup: setup.variant_id):
        for finding in totals.counts_never_fall(list(by_count)):
            where.setdefault(finding, [])

    if any(remark.code in _UNREAD_COUNTS for remark in game.remarks):
        where = {f: found for f, found in where.items() if f.diagnostic.code not in _OF_COUNTS}

    unmatched = dict(game.errata)
    for finding, affected in where.items():
        erratum = next((e for e in game.errata.values() if _acknowledges(e, finding)), None)
        if erratum:
            unmatched.pop(erratum.id, None)
            message = f"{finding.diagnostic.message} Erratum '{erratum.id}' acknowledges this."
            diagnostic = note(finding.diagnostic.code, message, finding.diagnostic.span)
        else:
            diagnostic = _with_erratum_advice(finding)
        report.append(_placed(diagnostic, affected, setups))
    # A finding may be missing only because its check could not be read.
    if not has_errors(game.remarks) and len(declared) == len(game.checks):
        report += [_stale(game, erratum, list(where)) for erratum in unmatched.values()]
    return report


def _declared_checks(game: Game, report: list[Diagnostic]) -> Iterator[Check]:
    reader = Reader(report)
    columns = {*(game.players or ())}
    columns.update(n for v in game.variants.values() if not v.counts_as for n in v.players or ())
    names = [*game.values, "players"] if game.players else list(game.values)
    figures = Figures(reader, sorted(columns), value_names=names)
    for id, node in game.checks.items():
        arguments = Arguments(game, id, node, figures)
        try:
            build, keys = RULES[arguments.choice("rule", "rule", RULES)]
            reader.map(node, f"Check '{id}'", node.span, ("rule", *keys))
            yield build(arguments)
        except UnusableCheckError:
            continue


def _figure(text: str) -> str:
    numbers = parse_range(text)
    return range_text(numbers) if numbers else text


def _acknowledges(erratum: Erratum, finding: Finding) -> bool:
    figures = (_figure(erratum.stated.text), _figure(erratum.found.text))
    return (erratum.finding.text, *figures) == finding[1:]


def _with_erratum_advice(finding: Finding) -> Diagnostic:
    diagnostic, subject, stated, found = finding
    if subject is None:
        return diagnostic
    advice = f"To keep it, add an erratum with finding: {subject}, stated: {stated}, found: {found}"
    return replace(diagnostic, hint=f"{diagnostic.hint} {advice}")


def _placed(
    diagnostic: Diagnostic, affected: Sequence[Setup], setups: Sequence[Setup]
) -> Diagnostic:
    """Names the counts and variants that have the finding, unless the whole base game does."""
    if not affected:
        return diagnostic
    variant = affected[0].variant_id
    counts = [setup.players for setup in affected if setup.variant_id == variant]
    parts = []
    if len(counts) < sum(setup.variant_id == variant for setup in setups):
        parts.append(f"for {listed(map(str, counts))} players")
    if variant:
        parts.append("in variant " + listed(dict.fromkeys(f"'{s.variant_id}'" for s in affected)))
    if not parts:
        return diagnostic
    lead = " ".join(parts)
    message = f"{lead[0].upper()}{lead[1:]}: {diagnostic.message}"
    players = counts[0] if len(counts) == 1 else None
    return replace(diagnostic, message=message, players=players, variant=variant)


def _stale(game: Game, erratum: Erratum, findings: Sequence[Finding]) -> Diagnostic:
    """An error, because the booklet would print it."""
    subject = erratum.finding
    if now := next((finding for finding in findings if finding.subject == subject.text), None):
        message = (
            f"Erratum '{erratum.id}' is about {erratum.stated.text} against {erratum.found.text}, "
            f"but the check now finds {now.stated} against {now.found}."
        )
        wrong = erratum.stated if _figure(erratum.stated.text) != now.stated else erratum.found
        return error("stale-erratum", message, wrong.span, "Bring its figures and text up to date.")
    claims = _claims(game)
    hint = suggest(subject.text, claims)
    if subject.text in claims:
        where = place(claims[subject.text], subject.span)
        hint = f"That figure ({where}) is right now, so remove the erratum."
    return error("stale-erratum", f"Erratum '{erratum.id}' matches no finding.", subject.span, hint)


def _claims(game: Game) -> dict[str, Span]:
    """Everything that an erratum can be about."""
    stated = {f"decks.{id}": deck.total for id, deck in game.decks.items()}
    for id, deck in game.decks.items():
        stated |= {f"decks.{id}.groups.{key}": group.total for key, group in deck.groups.items()}
    for id, board in game.boards.items():
        stated |= {f"boards.{id}.terrain.{key}": kind.total for key, kind in board.terrain.items()}
    claims = {f"{path}.total": table.span for path, table in stated.items() if table}
    return claims | {f"checks.{id}": node.span for id, node in game.checks.items()}
