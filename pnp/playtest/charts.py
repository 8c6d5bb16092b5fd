"""What templates/playtest.yaml draws: a report's figures with their names in one language."""

from collections.abc import Mapping, Sequence
from typing import Any

from pnp.kit import Kit
from pnp.playtest.intervals import Estimate, rounded_percent
from pnp.playtest.odds import DRAWS, DeckOdds, distinct
from pnp.playtest.referee import STRATEGIES
from pnp.playtest.report import Report, Result
from pnp.text.markup import plain

# What one page holds legibly. The table and the JSON have the rest.
MAX_SETUPS, MAX_CARDS, MAX_ODDS_ROWS = 14, 20, 100
_LONGEST_NAME = 30


def page_data(report: Report, kit: Kit) -> dict[str, Any]:
    if not report.results:
        return _odds_page(report, kit)
    results = report.results[: MAX_SETUPS * len(STRATEGIES)]
    first = results[0]
    panels = [[result for result in results if result.strategy == s] for s in STRATEGIES]
    return {
        "summary": kit.label("playtest_summary", games=f"{report.games:,}", seed=report.seed),
        "left_out": len(results) < len(report.results),
        "unit": kit.label(f"playtest_{first.unit}"),
        "endings": [kit.label(f"playtest_end_{end.replace('-', '_')}") for end in first.endings],
        "stocks": [_supply_name(kit, supply) for supply in first.emptied],
        "panels": [_panel(kit, panel) for panel in panels],
        "usage": _usage(kit, panels),
        "sheets": [],
    }


def _panel(kit: Kit, results: Sequence[Result]) -> dict[str, Any]:
    return {
        "name": kit.label(f"playtest_{results[0].strategy}"),
        "longest": max(result.length.high for result in results),
        "rows": [
            {
                "name": _setup_name(kit, result.players, result.variant),
                "length": result.length._asdict() | {"text": f"{result.length.value:.1f}"},
                "wins": [_percent(share) for share in result.wins],
                "endings": [_percent(share) for share in result.endings.values()],
                "stocks": [
                    {"emptied": _percent(share), "short": _percent(result.short[supply])}
                    for supply, share in result.emptied.items()
                ],
            }
            for result in results
        ],
    }


def _usage(kit: Kit, panels: Sequence[Sequence[Result]]) -> list[dict[str, Any]]:
    """The cards that the first kind of player uses least, over all setups."""

    def share(results: Sequence[Result], card: str) -> float:
        shares = [result.used[card].value for result in results if card in result.used]
        return sum(shares) / len(shares)

    cards = dict.fromkeys(card for result in panels[0] for card in result.used)
    rarest = sorted(cards, key=lambda card: share(panels[0], card))[:MAX_CARDS]
    return [
        {
            "name": _card_name(kit, *card.split("/")),
            "shares": [_percent(Estimate(*[share(results, card)] * 3)) for results in panels],
        }
        for card in rarest
    ]


def _odds_page(report: Report, kit: Kit) -> dict[str, Any]:
    rows = [row for alike in distinct(report.odds) for row in _odds_rows(kit, alike)]
    shown = rows[:MAX_ODDS_ROWS]
    half = len(shown) if len(shown) <= MAX_ODDS_ROWS // 2 else (len(shown) + 1) // 2
    return {
        "summary": kit.label("playtest_odds"),
        "left_out": len(shown) < len(rows),
        "draws": list(DRAWS),
        "panels": [],
        "sheets": [column for column in (shown[:half], shown[half:]) if column],
    }


def _odds_rows(kit: Kit, alike: Sequence[DeckOdds]) -> list[dict[str, Any]]:
    odds = alike[0]
    setups = [_setup_name(kit, entry.players, entry.variant) for entry in alike]
    heading = [_short(kit.scope["decks"][odds.deck]["name"]), *filter(None, setups[:2])]
    more = " …" if len(setups) > 2 else ""
    rows: list[dict[str, Any]] = [{"name": " / ".join(heading) + more, "chances": []}]
    for card in list(odds.copies)[:MAX_ODDS_ROWS]:
        chances = [_percent(Estimate(*[float(odds.chance(card, n))] * 3)) for n in DRAWS]
        name = f"{_card_name(kit, odds.deck, card)} ×{odds.copies[card]}"
        rows.append({"name": name, "chances": chances})
    return rows


def _percent(share: Estimate) -> dict[str, Any]:
    return share._asdict() | {"text": rounded_percent(share.value, 0)}


def _setup_name(kit: Kit, players: int | None, variant: str | None) -> str:
    names = [_short(kit.scope["variants"][variant]["name"])] if variant else []
    return " · ".join([*names, kit.label("playtest_players", count=players)] if players else names)


def _supply_name(kit: Kit, id: str) -> str:
    pieces: Mapping[str, Any] = kit.scope["decks" if id in kit.setup.decks else "tokens"]
    return _short(pieces[id]["name"])


def _card_name(kit: Kit, deck: str, card: str) -> str:
    return _short(kit.scope["decks"][deck]["cards"][card].get("name") or card)


def _short(markup: str) -> str:
    name = " ".join(plain(markup).split())
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
