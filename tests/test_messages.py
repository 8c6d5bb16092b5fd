"""The source and the catalogue agree, so that no rare message can end in a traceback."""

import ast
import pickle
import shutil
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, visitor
from fluent.syntax import ast as fluent
from support.games import run

import pnp
from pnp import messages
from pnp.diagnostics import Span, suggest
from pnp.messages import Message, message

# What takes a message's id first.
SPEAKERS = {"message", "error", "warning", "note", "Fault"}
FUNCTIONS = {"NUMBER", "CAPITAL", "QUOTED", "AND", "OR"}
SOURCE = [
    (path, node)
    for path in (*Path(pnp.__file__).parent.rglob("*.py"), Path(__file__).parents[1] / "run.py")
    for node in ast.walk(ast.parse(path.read_bytes()))
]
LANGUAGES = messages.languages()
OTHERS = [language for language in LANGUAGES if language != "en"]
BODIES = {
    tag: FluentParser(with_spans=False).parse(messages.catalogue(tag)).body for tag in LANGUAGES
}
CATALOGUES = {
    language: {entry.id.name: entry for entry in body if isinstance(entry, fluent.Message)}
    for language, body in BODIES.items()
}
ENTRIES = CATALOGUES["en"]
PLURALS = {"zero", "one", "two", "few", "many", "other"}


class Uses(visitor.Visitor):
    """`printed` are the variables whose values show, and `cases` the keys that each may choose."""

    def __init__(self, node, language="en"):
        self.language, self.printed, self.cases = language, set(), {}
        self.variables, self.lists, self.messages = set(), set(), set()
        self.visit(node)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)
        self.printed.add(node.id.name)

    def visit_SelectExpression(self, node):
        keys = {getattr(each.key, "name", None) or each.key.value for each in node.variants}
        for name in Uses(node.selector).variables:
            self.variables.add(name)
            self.cases.setdefault(name, set()).update(keys)
        self.visit(node.variants)

    def visit_FunctionReference(self, node):
        assert node.id.name in FUNCTIONS
        if node.id.name in ("QUOTED", "AND", "OR"):
            self.lists |= Uses(node.arguments).variables
        self.generic_visit(node)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)
        entry = CATALOGUES[self.language][node.id.name]
        named = (a for a in entry.attributes if node.attribute and a.id.name == node.attribute.name)
        self.visit(next(named) if node.attribute else entry.value)


def ids_in(node):
    if isinstance(node, ast.IfExp):
        return ids_in(node.body) + ids_in(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def parts(entry):
    return {"": entry.value} | {each.id.name: each.value for each in entry.attributes}


def calls():
    for path, call in SOURCE:
        if isinstance(call, ast.Call) and call.args:
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
            for id in ids_in(call.args[0]) if name in SPEAKERS else ():
                yield f"{path}:{call.lineno}: {id}", id, {k.arg: k.value for k in call.keywords}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_parses_and_stands_once(language):
    body = BODIES[language]
    assert [entry.content for entry in body if isinstance(entry, fluent.Junk)] == []
    ids = Counter(entry.id.name for entry in body if isinstance(entry, fluent.Message))
    assert [id for id, count in ids.items() if count > 1] == []


def test_both_chinese_scripts_are_spoken():
    assert set(OTHERS) >= {"zh-TW", "zh-CN"}


@pytest.mark.parametrize("language", OTHERS)
def test_every_entry_and_hint_is_translated(language):
    def names(entries):
        return {f"{id}.{part}" for id, entry in entries.items() for part in parts(entry)}

    assert sorted(names(CATALOGUES[language]) ^ names(ENTRIES)) == []


@pytest.mark.parametrize("language", OTHERS)
def test_a_translation_has_the_same_arguments(language):
    """It may do without one that only chooses a plural or a capital, or is an English name."""
    wrong = []
    for id in ENTRIES.keys() & CATALOGUES[language].keys():
        theirs = parts(CATALOGUES[language][id])
        for part, pattern in parts(ENTRIES[id]).items():
            source, target = Uses(pattern), Uses(theirs.get(part), language)
            needed = source.printed | {
                name for name, keys in source.cases.items() if keys - PLURALS
            }
            if not needed - {"capital", "english"} <= target.variables <= source.variables:
                wrong.append(f"{id}.{part}: {source.variables ^ target.variables}")
    assert sorted(wrong) == []


def test_every_message_exists_and_gets_its_arguments():
    wrong = []
    for place, id, given in calls():
        if id not in ENTRIES or not (None in given or Uses(ENTRIES[id]).variables <= set(given)):
            wrong.append(place)
    assert wrong == []


def test_every_entry_is_used():
    used = {id for _, node in SOURCE for id in ids_in(node)}
    used.update(*(Uses(entry).messages for entry in ENTRIES.values()))
    # Click's are found by their English, and some ids are completed as pnp runs: f"design_{kind}".
    begun = (
        node.values[0] for _, node in SOURCE if isinstance(node, ast.JoinedStr) and node.values
    )
    families = (
        "click_",
        *(start for node in begun for start in ids_in(node) if start.endswith("_")),
    )
    assert {id for id in ENTRIES.keys() - used if not id.startswith(families)} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_can_be_worded(language):
    for id, entry in CATALOGUES[language].items():
        uses = Uses(entry, language)
        usual = {name: [1, 2] if name in uses.lists else 2 for name in uses.variables}
        for part in parts(entry):
            # Past `words`, which would fall to English.
            assert message(f"{id}.{part}".rstrip("."), **usual)._in(language).strip(), id


def test_a_new_language_is_one_file_and_what_it_lacks_is_english(tmp_path, monkeypatch):
    folder = shutil.copytree(Path(pnp.__file__).parent / "messages", tmp_path / "messages")
    lines = ["click_usage = Aufruf:", "click_options = { unclosed", "click_commands = { $typo }"]
    (folder / "de.ftl").write_text("\n".join(lines), encoding="utf-8")
    monkeypatch.setattr(messages, "FOLDER", folder)
    monkeypatch.setenv("PNP_LANG", "de_AT.UTF-8")
    messages.languages.cache_clear()
    try:
        shown = run("--help").stdout
    finally:
        messages.languages.cache_clear()
    assert shown.startswith("Aufruf: ") and "Options:" in shown and "Commands:" in shown


@pytest.mark.parametrize(
    ("said", "words"),
    [
        (suggest("aple", ["apple"]), "Did you mean 'apple'?"),
        (message("noun_key-column", column="A", key="b", part="none"), "'A' for the b's none"),
        (suggest("x", "ab"), "Choose from: a, b."),
        (
            suggest("x", map(str, range(13))),
            "Choose from: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, ...",
        ),
        (message("list_quoted", text="{ $text } {0} %s"), "'{ $text } {0} %s'"),
        (message("list_and", others=[1.50, Span("a", 2)], last=Path("b")), "1.5, a:2 and b"),
    ],
)
def test_arguments_are_worded_last(said, words):
    assert isinstance(said, Message)
    assert str(pickle.loads(pickle.dumps(said))) == words
