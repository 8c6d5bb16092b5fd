import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.diagnostics import Span
from pnp.expressions.colors import contrast, palette, readable
from pnp.expressions.functions import functions
from pnp.expressions.parser import Dialect, compile_expression, compile_string
from pnp.expressions.values import Fault
from pnp.expressions.variables import BUDGET, Budget, Root
from pnp.faces import WHITE, Color
from pnp.kit.pieces import Phrase

FUNCTIONS = functions("full", lambda path: False, lambda picture: 1.0)
DATA = {
    "cost": 3,
    "bonus": Phrase("+2"),
    "name": Phrase("**Big** duck", Span("game.yaml", 4, 9), "en"),
    "raw": "a*b*c",
    "費用": 5,
    "group": {"id": "aim", "name": Phrase("Aim")},
    "cards": {"a": {"id": "a", "cost": 1}, "b-c": {"id": "b-c", "cost": 4}},
}


def run(source, compile=compile_expression, **dialect):
    scope = Root({"width": 60.0, BUDGET: Budget(100_000)}, {}, DATA)
    return compile(source, Dialect(FUNCTIONS, **dialect)).run(scope)


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("1 + 2 * 3 - 4 / 2", 5),
        ("10 - 3 - 2", 5),
        ("-cost * -(1 + 1)", 6),
        ("{cost} + bonus + 費用", 10),
        ("absent + 1", 1),
        ("absent.deeper[3] or 'default'", "default"),
        ("not cost > 5 and cost != 4", True),
        ("1 if absent else 2 if cost else 3", 2),
        ("absent and 1 / absent", None),
        ("group == 'aim' and group in ['move', 'aim'] and bonus == 2", True),
        ("'x' not in name and 'a' in cards", True),
        ("cards['b-c'].cost", 4),
        ("sum([c.cost for c in cards if c.cost > 1] + [1])", 5),
        ("'art/' + group.id + '.svg'", "art/aim.svg"),
        ("[has(0), has(''), has([]), has(absent)]", [True, False, False, False]),
        ("[number('50%'), number('３'), number('3a'), number('nan')]", [50, 3, None, None]),
        ("[round(2.5), mod(-1, 4), clamp(9, 0, 5), len(name), len(cards)]", [3, 3, 5, 8, 2]),
        ("[initial(name), upper('a {icon:x.svg} b')]", ["B", "A {icon:x.svg} B"]),
        ("position(unique(['b', '', 'a', 'b']), 'a')", 1),
        ("letters('**漢**🦆{icon:a.svg}')", ["漢", "🦆", "{icon:a.svg}"]),
        ("ems('漢字') + ems('🦆')", 3.2),
        ("mix(#000, 'white', 25%)", Color(0.25, 0.25, 0.25)),
        ("random(name, 1) == random(name, 1) and random(1) != random(2)", True),
    ],
)
def test_value(source, value):
    assert run(source) == value


def test_units_and_percentages_follow_the_key():
    assert run("50% - 2mm", whole="width") == 28
    assert run("72pt") == pytest.approx(25.4)
    assert run("25.4mm", in_points=True) == pytest.approx(72)


@pytest.mark.parametrize("source", ["name.__class__", "name.span", "group.items", "cost.real"])
def test_python_attributes_are_out_of_reach(source):
    assert run(source) is None


@pytest.mark.parametrize(
    ("source", "code", "hint"),
    [
        ("cost = 3", "template-syntax", "=="),
        ("2 ** 99", "template-syntax", "expression"),
        ("1 < cost < 5", "template-syntax", ""),
        ("(1 + 2", "template-syntax", "bracket"),
        ("mix(1)", "template-syntax", "mix(first, second, share)"),
        ("lighen('red', 1)", "unknown-function", "'lighten'"),
        ("open('x')", "unknown-function", ""),
        ("name * 3", "template-value", "number"),
        ("darken('tael', 0.1)", "template-value", "'teal'"),
        ("cost / absent", "template-value", "max(1"),
        ("range(10000000)", "template-limit", ""),
        ("[[1 for a in range(999)] for b in range(999)]", "template-limit", ""),
        ("join(range(40000), name)", "template-limit", ""),
        ("[sum(range(9999 + a)) for a in range(999)]", "template-limit", ""),
        ("(" * 99 + "1" + ")" * 99, "template-limit", "let"),
    ],
)
def test_mistake(source, code, hint):
    with pytest.raises(Fault) as caught:
        run(source)
    assert caught.value.code == code
    assert hint in str(caught.value.hint)


def test_a_string_keeps_markup_place_and_language_but_escapes_plain_data():
    text = run(r"{cost / 2}: {name} {raw} {group} \{x\} {icon:a.svg}", compile_string)
    assert text == r"1.5: **Big** duck a\*b\*c Aim \{x\} {icon:a.svg}"
    assert (text.span.line, text.language) == (4, "en")


_WORDS = [*DATA, *(f"{name}(" for name in FUNCTIONS), *"()[],.+-*/<", "0", "9" * 11, "'a'", "#fff"]


@given(st.lists(st.sampled_from([*_WORDS, *")))", "if", "else", "in", "for"]), max_size=7))
def test_nothing_but_a_fault_escapes(tokens):
    with contextlib.suppress(Fault):
        assert run(" ".join(tokens), compile_string) == " ".join(tokens)
        run(" ".join(tokens))


@pytest.mark.parametrize("name", sorted(FUNCTIONS))
def test_a_function_given_the_wrong_kind_of_value_says_so(name):
    for argument in (
        "absent",
        "name",
        "cards",
        "[cards, [1]]",
        "#fff",
        "-1",
        "gradient(0,#fff,#000)",
    ):
        for count in range(4):
            try:
                run(f"{name}({', '.join([argument] * count)})")
            except Fault as fault:
                assert fault.code.startswith("template-")


_colors = st.builds(Color, *[st.floats(0, 1)] * 3, st.just(1.0))


@given(_colors, st.none() | _colors)
def test_readable_reaches_the_contrast(ground, wanted):
    assert contrast(ground, readable(ground, wanted, False)) >= 4.5


def test_white_is_legible_on_the_whole_palette():
    assert min(contrast(palette(index), WHITE) for index in range(12)) >= 4.5
