"""Whatever is typed, pnp answers with a result or a diagnostic, and plain text prints as typed.

To search at length, set PNP_TEST_EFFORT to a multiple such as 50.
"""

import contextlib
import json
import os
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.drawing import design, new_maker
from support.games import ORCHARD, write_game

import pnp
from pnp.diagnostics import Span
from pnp.expressions.functions import functions
from pnp.kit import Kit
from pnp.kit.rulebook import rulebook_blocks
from pnp.layout.booklet import booklet_pages
from pnp.model.setup import resolve
from pnp.rules import RULES, check_rules
from pnp.text.blocks import TextStyle
from pnp.text.markup import parse, plain
from pnp.text.typesetter import Typesetter

EFFORT = int(os.environ.get("PNP_TEST_EFFORT", "1"))
HERE = Span("game.yaml", 1, 1)


def tries(count):
    return settings(max_examples=count * EFFORT)


def strung(*parts, between="", most=12):
    piece = st.one_of(st.sampled_from(part) if isinstance(part, list) else part for part in parts)
    return st.lists(piece, max_size=most).map(between.join)


MARKS = [*"*\\{}|:. \n\t_-,()2Xa中，🔆\ufe0f\u20e3\u200d\xad\u0301", "**", "{icon:", "{{", "}}"]
PATHS = "goal values fruit apple pear cards count text name prey variants alone boards rows terrain"
PATHS += (
    " tree cells at A1 tokens basket picker copies front back names en seats red game labels 1 0"
)
PLACEHOLDER = st.builds(
    "{{{}{}}}".format,
    strung(PATHS.split(), between=".", most=5),
    st.sampled_from(["", "", "|", "|a|b", "|a|b|c|d"]),
)
WORDING = strung(MARKS, PLACEHOLDER, st.text(max_size=2))
UNMARKED = st.text(st.characters(codec="utf-8", exclude_characters="*\\{}"))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("any"), files={"rules/en.md": "x"})


@pytest.fixture(scope="module")
def new_kit(folder):
    game = pnp.load(folder)

    def kit(markdown=""):
        rulebooks = {"en": game.rulebooks["en"]._replace(markdown=markdown)}
        return Kit(resolve(replace(game, rulebooks=rulebooks)), "en")

    return kit


@pytest.fixture(scope="module")
def maker(folder):
    return new_maker(folder)


@pytest.fixture(scope="module")
def typesetter():
    return Typesetter()


@tries(100)
@given(strung(MARKS, st.text(max_size=2)), st.sampled_from(["en", "zh-TW", "ko"]))
def test_any_markup_is_set_or_refused(typesetter, markup, language):
    style = TextStyle(align="center")
    with contextlib.suppress(pnp.PnpError):
        needs, _ = typesetter.widest_word(markup, style, language)
        assert typesetter.fit(markup, style, needs + 0.1, 1e4, language, min_size=style.size)
        typesetter.set(markup, style, 3, language)


@tries(100)
@given(UNMARKED)
def test_text_without_markup_prints_as_typed(new_kit, text):
    kit = new_kit()
    assert "".join(part.text for part in parse(kit.fill(text, HERE, "en"))) == text
    assert all(found.severity == "note" for found in kit.report)


FACTOR = st.sampled_from(["2", "10", "X", "ATK", "n", "Level", "(X+1)"])
PRODUCT = st.lists(FACTOR, min_size=2, max_size=4).map("*".join)


@tries(100)
@given(st.lists(PRODUCT, max_size=4), st.sampled_from([" or ", ", ", "+", "\n", "，", "或"]))
def test_products_print_as_typed(products, between):
    assert plain(between.join(products)) == between.join(products)


@tries(100)
@given(WORDING, st.sampled_from(["en", "ru"]))
def test_any_placeholder_is_filled_or_reported(new_kit, text, language):
    kit = new_kit()
    filled = kit.fill(text, HERE, language)
    assert filled.language == language
    assert all(found.span and found.hint for found in kit.report)


ATOMS = (
    "0 1 -1 0.5 50% 3pt 99999999999 '' 'a' 'nan' '1e999' '⭐' #fff none true [] n name card absent"
)
FUNCTIONS = sorted(functions("full", bool, float))
OPERATORS = ["+", "-", "*", "/", "<", "==", "in", "and", "or", "if n else"]
EXPRESSION = st.recursive(
    st.sampled_from(ATOMS.split()),
    lambda inner: st.one_of(
        st.builds("({} {} {})".format, inner, st.sampled_from(OPERATORS), inner),
        st.builds("{}({})".format, st.sampled_from(FUNCTIONS), strung(inner, between=",", most=3)),
        st.builds("{}[{}]".format, inner, inner),
        st.builds("[{}, {}]".format, inner, inner),
        st.builds("[{} for n in {}]".format, inner, inner),
    ),
    max_leaves=6,
)
KEYS = (
    "text color size x width height rotate scale repeat if tracking line_height max_lines padding"
)


@tries(100)
@given(EXPRESSION | strung(MARKS, ATOMS.split()), st.sampled_from(KEYS.split()))
def test_any_expression_is_drawn_or_reported(folder, expression, key):
    value = f"{{{expression}}}" if key in ("text", "color") else expression
    template = json.dumps({"format": 1, "draw": [{"text": "a b", key: value}]}, ensure_ascii=False)
    report = []
    card = design(n=3, name="**A**", card={"id": "a", "cost": 2})
    faces = new_maker(folder, t=template).faces([card], report)
    assert faces or any(found.severity == "error" for found in report)


WORDS = (
    "fruit pests rows gate tree path basket fruit/apple points state A1 C2 Z9 A0 3x2 0x0 2-4 4-2"
)
WORDS += " {goal} {players} {} 0 -1 1.5 ² 99999999999999999999 3+"
WORD = st.sampled_from([*WORDS.split(), "", None, True])
ARGUMENT = WORD | st.lists(WORD, max_size=2) | st.dictionaries(WORD.map(str), WORD, max_size=2)
USUAL = {"deck": "fruit", "each": 1, "piece": "basket", "target": 3, "board": "rows", "size": "3x2"}
USUAL |= {"from": "gate", "to": "tree", "steps": 2, "terrain": "tree", "plain": "path"}


@tries(40)
@given(st.data(), st.sampled_from(sorted(RULES)))
def test_any_declared_check_is_run_or_reported(folder, data, rule):
    keys = RULES[rule][1]
    usual = USUAL | ({"from": {"fruit": "points"}} if rule == "score" else {})
    check = {"rule": rule, **{key: usual[key] for key in keys if key in usual}}
    check |= data.draw(st.dictionaries(st.sampled_from(keys), ARGUMENT, min_size=1, max_size=2))
    path = write_game(
        folder.parent, f"{ORCHARD}checks: {json.dumps({'it': check})}", name="checked"
    )
    try:
        found = check_rules(pnp.load(path))
    except pnp.PnpError as problem:
        found = problem.diagnostics
    assert all(each.span for each in found)


KINDS = "list counts table cards board terrain figure example page"
INSERT = st.builds(
    "\n{{{}:{}}}\n".format,
    st.sampled_from(KINDS.split()),
    strung(f"{PATHS} * contents components break back".split(), [*".,/"], most=3),
)
BLOCKS = ["\n", "\n\n", "\n# ", "\n## ", "\n> ", "\n- ", "\n0. ", "\n    ", "\n```", "\n---\n"]
BLOCKS += [
    "\n|a|b|\n|-|-:|\n",
    "![a](b)",
    "[a](b)",
    "<!--",
    "-->",
    "<br>",
    "`",
    "\r",
    "\0",
    "\ufdd0",
]


@tries(40)
@given(strung(MARKS, BLOCKS, PLACEHOLDER, INSERT))
def test_any_markdown_makes_a_booklet_or_is_reported(new_kit, maker, markdown):
    kit = new_kit(markdown)
    with contextlib.suppress(pnp.PnpError):
        assert len(booklet_pages(maker, kit, rulebook_blocks(kit), (148, 210), [])) % 4 == 0


@tries(100)
@given(strung([*"ab Z中，é.,;:!?'\"&%$#@/=+-~^()<>]"], PRODUCT, between=" ", most=20))
def test_a_line_without_markup_prints_as_typed_in_a_booklet(new_kit, words):
    line = re.sub(" +", " ", f"Say {words}").strip()
    (paragraph,) = rulebook_blocks(new_kit(line))
    assert plain(paragraph.text) == line


@pytest.mark.parametrize(
    ("markdown", "lines"),
    [
        ("|a|b|\n|-|-|\n|1|2|\n|1|2|lost|", [4]),
        ("a|b\n-|-\n{goal|pip|pips}|1 \\| 2|", []),
        ("Fine\n\n" + "> " * 120 + "lost", [3]),
        ("".join(f"{'  ' * depth}- kept\n" for depth in range(14)), []),
    ],
)
def test_words_that_markdown_drops_are_reported(new_kit, markdown, lines):
    kit = new_kit(markdown)
    blocks = rulebook_blocks(kit)
    assert [(found.code, found.line) for found in kit.report] == [("left-off", n) for n in lines]
    assert sum(getattr(block, "text", "") == "kept" for block in blocks) == markdown.count("kept")
