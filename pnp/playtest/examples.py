"""Replaying worked examples, so that a booklet cannot teach an illegal move."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from pnp.diagnostics import Diagnostic, PnpError, Span, error
from pnp.messages import message
from pnp.model.game import Example, Game
from pnp.model.setup import Setup, resolve
from pnp.playtest.facts import Facts, Illegal
from pnp.playtest.referee import Referee
from pnp.playtest.referees import referee_for
from pnp.source.nodes import Map, Node


def replay_examples(game: Game) -> Iterator[Diagnostic]:
    """An error at each example's first illegal step. A card that the referee cannot play is only
    a warning here: it prints as well as any other."""
    if game.referee is None:
        return
    found: list[Diagnostic] = []
    for example in game.examples.values() or [None]:
        players, variant = (example.players, example.variant) if example else (None, None)
        try:
            setup = resolve(game, players, variant)
            referee, problems = referee_for(setup)
        except PnpError as failure:
            found += failure.diagnostics
            continue
        found += [replace(problem, severity="warning") for problem in problems]
        if example and (fault := _replay(referee, example, _left_out(setup, referee))):
            found.append(fault)
    for diagnostic in dict.fromkeys(found):
        yield replace(diagnostic, game=game.id)


def _left_out(setup: Setup, referee: Referee) -> set[str]:
    """The cards that are in the game, but that the referee cannot play."""
    decks = {card.partition("/")[0] for card in referee.cards}
    cards = ((deck, id) for deck in decks for id, n in setup.card_counts[deck].items() if n)
    return {id for deck, id in cards if f"{deck}/{id}" not in referee.cards}


def _replay(referee: Referee, example: Example, left_out: set[str]) -> Diagnostic | None:
    where, node, key = message("example_start", example=example.id), example.node, "start"
    try:
        stage = referee.stage(Facts(example.start))
        for step in example.steps:
            where = message("example_step", step=step.id, example=example.id)
            node, key = step.node, "move"
            stage.play(Facts(step.move))
            key = "state"
            _compare(step.state, stage.state(), ())
    except Illegal as illegal:
        place = _place(node, key, *illegal.path)
        if illegal.word in left_out:
            return error("illegal-example_unplayable", place, where=where, card=illegal.word)
        id = "example-state" if key == "state" else "illegal-example"
        return error(id, place, illegal.hint, where=where, reason=illegal.reason)
    return None


def _compare(stated: Any, actual: Any, path: tuple[str, ...]) -> None:
    """An example may leave out whatever it does not care to show."""
    if isinstance(stated, Mapping) and isinstance(actual, Mapping):
        for key, value in stated.items():
            Facts({key: value}, path).allow(*actual)
            _compare(value, actual[key], (*path, key))
        return
    if isinstance(actual, tuple) and isinstance(stated, list):
        same = sorted(map(_written, stated)) == sorted(map(_written, actual))
    else:
        same = _written(stated) == _written(actual)
    if not same:
        key, actual, stated = ".".join(path), _written(actual), _written(stated)
        raise Illegal(message("move_state", key=key, actual=actual, stated=stated), *path)


def _written(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {_written(value[key])}" for key in sorted(value)) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_written, value))}]"
    return str(value)


def _place(node: Node, *path: str) -> Span:
    """As far along `path` as was typed."""
    span = node.span
    for key in path:
        if not isinstance(node, Map) or key not in node.entries:
            break
        span, node = node.key_spans[key], node.entries[key]
    return span
