"""The source and the catalogue agree, so that no rare message can end in a traceback."""

import ast
import pickle
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, visitor
from fluent.syntax import ast as fluent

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
BODY = [
    entry
    for entry in FluentParser().parse(messages.catalogue("en")).body
    if not isinstance(entry, fluent.BaseComment)
]
ENTRIES = {entry.id.name: entry for entry in BODY if isinstance(entry, fluent.Message)}


class Uses(visitor.Visitor):
    def __init__(self, node):
        self.variables, self.lists, self.messages = set(), set(), set()
        self.visit(node)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_FunctionReference(self, node):
        assert node.id.name in FUNCTIONS
        if node.id.name in ("QUOTED", "AND", "OR"):
            self.lists |= Uses(node.arguments).variables
        self.generic_visit(node)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)
        entry = ENTRIES[node.id.name]
        named = (a for a in entry.attributes if node.attribute and a.id.name == node.attribute.name)
        self.visit(next(named) if node.attribute else entry.value)


def ids_in(node):
    if isinstance(node, ast.IfExp):
        return ids_in(node.body) + ids_in(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def test_every_entry_parses_and_stands_once():
    assert [entry.content for entry in BODY if isinstance(entry, fluent.Junk)] == []
    ids = [entry.id.name for entry in BODY]
    assert [id for id in ENTRIES if ids.count(id) > 1] == []


def test_every_message_exists_and_gets_its_arguments():
    wrong = []
    for path, call in SOURCE:
        if not (isinstance(call, ast.Call) and call.args):
            continue
        if getattr(call.func, "id", None) in SPEAKERS or getattr(call.func, "attr", "") in SPEAKERS:
            given = {keyword.arg for keyword in call.keywords}
            for id in ids_in(call.args[0]):
                if id not in ENTRIES or not (None in given or Uses(ENTRIES[id]).variables <= given):
                    wrong.append(f"{path}:{call.lineno}: {id}")
    assert wrong == []


def test_every_entry_is_used():
    used = {id for _, node in SOURCE for id in ids_in(node)}
    used.update(*(Uses(entry).messages for entry in ENTRIES.values()))
    # Click's are found by their English.
    assert {id for id in ENTRIES.keys() - used if not id.startswith("click_")} == set()


def test_every_entry_can_be_worded():
    for id, entry in ENTRIES.items():
        uses = Uses(entry)
        said = message(id, **{name: [1, 2] if name in uses.lists else 2 for name in uses.variables})
        assert str(said).strip() and (said.hint is None or str(said.hint).strip()), id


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
