"""What a path such as `moves.dash.cost` or `tokens/water` leads to."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from pnp.diagnostics import suggest
from pnp.expressions.names import HIDDEN, PNP, Named, derived
from pnp.expressions.values import Drawing
from pnp.messages import Message, message
from pnp.model.ids import spelling

_BETWEEN = re.compile("[./]")
_DATA = "data"


class Reading(NamedTuple):
    """One meaning of a path: `holder[key]`, which may not be worked out yet."""

    holder: Mapping[str, Any]
    key: str
    # A way to write the path that has no other meaning.
    spelled: str

    @property
    def value(self) -> Any:
        return self.holder[self.key]


# Where a step may lead: a holder, which of its keys, and what to write before one to say so.
_Places = list[tuple[Mapping[str, Any], Collection[str], str]]


def readings(path: str, owner: Named, names: Named) -> list[Reading]:
    """All that a path in a text of `owner` can mean, the likeliest first."""
    if path in owner.written:
        return [Reading(owner, path, path)]
    places = _starts(owner, names)
    found: dict[tuple[int, str], Reading] = {}
    for reading in _follow(path.split("."), places, "", False):
        found.setdefault((id(reading.holder), reading.key), reading)
    if found:
        return list(found.values())
    if key := spelling(path, owner.written):
        return [Reading(owner, key, key)]
    loose = partial(_follow, _BETWEEN.split(path), places, "", True)
    # What a piece's back shows comes last, so that it never hides a deck or card called "back".
    return (list(loose()) or list(loose(_on_faces)))[:1]


def dead_end(path: str, owner: Named, names: Named) -> tuple[str | None, Message]:
    """For a path without readings, the step that fails (None for the first), and a hint."""
    step, *rest = _BETWEEN.split(path)
    places = _starts(owner, names)
    if not _steps(step, places, True):
        choices = [*owner.written, *names["values"], *names["decks"]]
        return None, message("hint_or-braces", suggestion=suggest(step, choices))
    while rest and (found := _steps(step, places, True)):
        step, places = rest.pop(0), _on_faces(found[0].value)
    return step, suggest(step, [key for _, keys, _ in places for key in keys])


def meant(path: str, choices: Collection[str], section: str = "") -> str | None:
    """The choice that an id names. Its section may stand before it, and a dot for a slash."""
    steps = _BETWEEN.split(path)
    inside = steps[1:] if steps[0].casefold() == section else steps
    typed = (path, "/".join(steps), "/".join(inside))
    exact = next((each for each in typed if each in choices), None)
    return exact or next(filter(None, (spelling(each, choices) for each in typed)), None)


def _starts(owner: Named, names: Named) -> _Places:
    values, decks, hidden = names["values"], names["decks"], owner.get(HIDDEN) or {}
    return [
        (owner, owner.written, ""),
        (values, values, "values."),
        (hidden, hidden, PNP),
        (owner, owner.keys() - owner.written.keys(), PNP),
        (decks, decks, "decks."),
        (names, names, PNP),
    ]


def _members(value: Any) -> _Places:
    """What a dot can reach. A deck's cards come before its own entries."""
    if isinstance(value, list):
        value = {str(number): item for number, item in enumerate(value, 1)}
    if not isinstance(value, Mapping):
        return []
    places: _Places = [(value, value, PNP)]
    if isinstance(value, Named) and (hidden := value.get(HIDDEN)):
        places = [(value, value.written, f"{_DATA}."), (hidden, hidden, PNP), *places]
    if isinstance(cards := derived(value, "cards"), Mapping):
        is_taken = "cards" in cards or cards is not value["cards"]
        places.insert(0, (cards, cards, f"{PNP * is_taken}cards."))
    return places


def _on_faces(value: Any) -> _Places:
    return _members(value.data.get("piece") if isinstance(value, Drawing) else value)


def _steps(step: str, places: _Places, any_case: bool) -> list[Reading]:
    found: dict[tuple[int, str], Reading] = {}
    for holder, keys, prefix in places:
        wanted = step.removeprefix(PNP) if prefix == PNP and step not in keys else step
        key = wanted if wanted in keys else spelling(wanted, keys) if any_case else None
        if key is not None:
            found.setdefault((id(holder), key), Reading(holder, key, prefix + key))
    several = list(found.values())
    if len(several) > 1 and not step.startswith(PNP):
        return several
    return [first._replace(spelled=step) for first in several[:1]]


def _follow(
    path: list[str],
    places: _Places,
    before: str,
    any_case: bool,
    members: Callable[[Any], _Places] = _members,
) -> Iterator[Reading]:
    step, *rest = path
    for found in _steps(step, places, any_case):
        spelled = before + found.spelled
        if not rest:
            yield found._replace(spelled=spelled)
            continue
        value = found.value
        yield from _follow(rest, members(value), f"{spelled}.", any_case, members)
        if rest[1:] and rest[0] == _DATA and isinstance(value, Named):
            written: _Places = [(value, value.written, "")]
            yield from _follow(rest[1:], written, f"{spelled}.{_DATA}.", any_case)
