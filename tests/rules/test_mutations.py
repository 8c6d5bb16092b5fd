"""Changes each checked figure and reference of the bundled games, one at a time."""

import re
from collections import Counter

import pytest
import yaml

from pnp import bundled
from pnp.diagnostics import PnpError, has_errors
from pnp.kit import Kit
from pnp.model.read.load import read_game
from pnp.model.setup import resolve
from pnp.rules import check_rules

NUMBER = r"\d+"
# By path, with * for any one key: the figures that a total, a claim or an erratum pins exactly.
EXACT = [
    "decks.*.total(.*)?",
    "decks.*.groups.*.total",
    "decks.(energy|ducks|actions).cards.*.count(.*)?",
    "values.flock",
    "boards.*.terrain.*.total",
    "errata.*.(stated|found)",
    "checks.*.(size|steps)",
]
# Figures that only have to be within reach.
BOUNDED = ["values.(hand|starting_energy|target)", "variants.*.values.target", "checks.*.table"]
REFERENCES = [
    "decks.*.cards.*.(group|counter)",
    "decks.*.fields.counter",
    "boards.*.(holds|piles.*|links.*.*)",
    "variants.*.boards.*.cells.*",
    "checks.*.(rule|deck|piece|board|terrain|plain|from|to|from.*)",
    "errata.*.finding",
]
KEY_REFERENCES = [
    "boards.*.terrain.*.draws.*",
    "variants.*.(values.*|decks.*|decks.*.cards.*|boards.*|boards.*.cells.*)",
    "checks.*.from.*",
]
# Their totals are split by shares, so any total is true of them.
SHARED = ["decks.(entities|treasures).total(.*)?"]


def matches(path, patterns):
    return any(re.fullmatch(p.replace(".", r"\.").replace("*", "[^.]+"), path) for p in patterns)


def walk(node, path=""):
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield f"{path}{key.value}", key, True
            yield from walk(value, f"{path}{key.value}.")
    elif isinstance(node, yaml.SequenceNode):
        for index, item in enumerate(node.value):
            yield from walk(item, f"{path}{index}.")
    else:
        yield path[:-1], node, False


def mutations(text):
    """Yields (kind, start, end, replacement)."""
    for path, node, is_key in walk(yaml.compose(text)):
        start, end = node.start_mark.index, node.end_mark.index
        typed = text[start:end]
        if is_key:
            if matches(path, KEY_REFERENCES):
                yield "reference", end, end, "x"
            elif re.search(r"\.(total|count)\.[0-9-]+$|^values\.seals\.", path):
                yield "column", start, end, "9"
        elif matches(path, REFERENCES):
            yield "reference", end, end, "x"
        elif path.endswith(".grid"):
            for symbol in list(re.finditer(r"\S+", typed))[1:]:
                other = "🔆" if symbol[0] != "🔆" else "⬛"
                yield "cell", start + symbol.start(), start + symbol.end(), other
        elif "{" in typed:
            for name in re.finditer(r"(?<=\{)[\w.-]+", typed):
                yield "placeholder", start + name.end(), start + name.end(), "x"
        elif matches(path, EXACT + BOUNDED) and not matches(path, SHARED):
            step = 1 if matches(path, EXACT) else 900
            for number in re.finditer(NUMBER, typed):
                yield (
                    "figure",
                    start + number.start(),
                    start + number.end(),
                    str(int(number[0]) + step),
                )


def findings(path):
    """Stage by stage, so that the search for one can stop early."""
    try:
        game = read_game(path)
        yield from game.remarks
        yield from (broken := check_rules(game))
        if not has_errors([*game.remarks, *broken]):
            for variant in (None, *game.variants):
                kit = Kit(resolve(game, variant_id=variant), game.language)
                kit.fill_all_text()
                yield from kit.report
    except PnpError as problem:
        yield from problem.diagnostics


def errors(path):
    return (diagnostic for diagnostic in findings(path) if diagnostic.severity == "error")


def lines_named(diagnostic):
    """A sum has no one wrong line: its hint names those of its parts."""
    named = {diagnostic.line}
    for first, last in re.findall(r"lines? (\d+)(?:-(\d+))?", diagnostic.hint or ""):
        named.update(range(int(first), int(last or first) + 1))
    return named


def not_named_together(path, text, misspellings):
    """Those left over by a few runs that each misspell many names, one to a line.

    An error must quote the misspelt name at its line, so that no other's can pass for it.
    """
    waiting = {end: text.count("\n", 0, end) + 1 for _, _, end, _ in misspellings}
    while waiting:
        batch, changed = {line: end for end, line in waiting.items()}, text
        for end in sorted(batch.values(), reverse=True):
            changed = f"{changed[:end]}x{changed[end:]}"
        path.write_text(changed, encoding="utf-8")
        named = {
            end
            for found in errors(path)
            if (end := batch.get(found.line))
            and re.search(r"[\w-]*$", text[end - 40 : end])[0] + "x" in found.message
        }
        if not named:
            break
        waiting = {end: line for end, line in waiting.items() if end not in named}
    return [each for each in misspellings if each[2] in waiting]


@pytest.mark.parametrize(
    ("id", "least"),
    [
        ("sitting-ducks", {"figure": 30, "reference": 25, "placeholder": 15, "column": 8}),
        ("dandadan-clash", {"figure": 25, "reference": 60, "placeholder": 50, "cell": 49}),
    ],
)
def test_every_change_is_caught_at_its_line(tmp_path, id, least):
    text = (bundled.GAMES / id / "game.yaml").read_text(encoding="utf-8")
    path = tmp_path / "game.yaml"
    path.write_text(text, encoding="utf-8")
    assert list(errors(path)) == []
    everything, missed = list(mutations(text)), []
    tried = Counter(kind for kind, *_ in everything)
    alone = [each for each in everything if each[0] not in ("reference", "placeholder")]
    for kind in ("reference", "placeholder"):
        alone += not_named_together(path, text, [each for each in everything if each[0] == kind])
    for _, start, end, new in alone:
        changed = text[:start] + new + text[end:]
        path.write_text(changed, encoding="utf-8")
        line = text.count("\n", 0, start) + 1
        if not any(line in lines_named(found) for found in errors(path)):
            missed.append(f"{line}: {changed.splitlines()[line - 1].strip()}")
    assert missed == []
    assert all(tried[kind] >= number for kind, number in least.items()), tried
