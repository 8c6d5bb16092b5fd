"""Inheritance, mistakes in a template, and the page that documents the language."""

import re
from pathlib import Path

import pytest
from support.drawing import boxes, design, new_maker, problems, shapes, words

from pnp.expressions.functions import functions
from pnp.faces import Color
from pnp.layout.keys import COMMON_KEYS, ELEMENTS, FRAME_SIDES, KEYS, TOP_KEYS
from pnp.layout.remarks import STANDARD_NAMES

MANUAL = (Path(__file__).parents[2] / "docs" / "templates.md").read_text(encoding="utf-8")
PARENT = """
let: {side: 10, color: color or 'red'}
styles: {box: {width: side, height: 5}}
parts: {dot: [{rect: "{color}", style: box}]}
draw: [{part: dot}]
"""


def test_a_replacement_can_build_on_what_it_replaces(tmp_path):
    child = """
    extends: parent
    let: {side: side * 2}
    styles: {box: {y: 1}}
    parts: {dot: [{part: dot, x: 3}]}
    draw: [{part: draw}, {rect: blue, style: box, height: 9}]"""
    face = new_maker(tmp_path, parent=PARENT, t=child).face(design(color="lime"))
    assert boxes(face) == [(3, 1, 20, 5), (0, 1, 20, 9)]
    assert shapes(face)[0].fill == Color(0, 1, 0)


def test_a_template_may_extend_the_bundled_one_of_its_name(tmp_path):
    own = "extends: card\nparts: {heading: [{text: 'My {name}'}]}"
    face = new_maker(tmp_path, card=own).face(design(template="card", name="duck", text="Quack."))
    assert words(face) == "My duck D Quack."


def test_parts_styles_and_values_can_be_asked_for(tmp_path):
    template = """
    let: {big: 2 * n}
    styles: {lead: {size: big, color: red, gap: 2}}
    parts: {note: {text: "{n}", size: 5mm, line_height: 1, padding: 1}}"""
    maker = new_maker(tmp_path, t=template)
    assert maker.part("t", "note", 30, None, {"n": 1}).height == pytest.approx(7)
    assert maker.style("t", "lead", {"n": 6}).size == maker.value("t", "big", {"n": 6}) == 12
    assert maker.style_values("t", "lead", {"n": 6})["gap"] == 2


@pytest.mark.parametrize(
    ("template", "code", "line", "hint"),
    [
        ("format: 2", "newer-format", 1, "Upgrade"),
        ("format: 1\ndarw: []", "unknown-key", 2, "'draw'"),
        ("format: 1\nextends: crad", "unknown-template", 2, "'card'"),
        ("extends: t", "template-cycle", 1, "extends"),
        ("- rect: red", "template-syntax", 1, "draw"),
        ("draw:\n- rect: red\n  widht: 3", "unknown-key", 3, "'width'"),
        ("draw:\n- rect: red\n  left: 3", "unknown-key", 3, "'x'"),
        ("draw:\n- rect: none\n  fill: red", "unknown-key", 3, "rect: teal"),
        ("draw:\n- image: a.png", "unknown-key", 2, "'picture'"),
        ("draw:\n- rect: red\n  x: 3 +", "template-syntax", 3, "expression"),
        ("draw:\n- rect: rde", "template-value", 2, ""),
        ("draw:\n- text: a\n  align: centre", "template-value", 3, "'center'"),
        ("draw:\n- text: a\n  size: cost - 3", "template-value", 3, ""),
        ("draw:\n- text: 'a {name'", "template-syntax", 2, "\\{"),
        ("draw:\n- text: '{csot}'", "unknown-name", 2, "'cost'"),
        ("draw:\n- text: '{terms.swin}'", "unknown-name", 2, "'swim'"),
        ("draw:\n- path: red\n  d: M0 0 L", "template-value", 3, "M0 0"),
        ("draw:\n- piece: cost", "template-value", 2, "decks."),
        ("styles: {body: {size: 9}}\ndraw: [{text: a, style: bdy}]", "unknown-style", 2, "'body'"),
        ("draw:\n- part: marc", "unknown-part", 2, "'mark'"),
        ("parts:\n  a: [{part: b}]\n  b: [{part: a}]", "template-cycle", 3, "repeat"),
        ("styles:\n  a: {style: a}", "template-cycle", 2, ""),
        ("let: {a: b, b: a}", "template-cycle", 1, "piece."),
        ("let:\n  width: 3", "template-syntax", 2, "letters"),
        ("frame: {botom: 3}", "unknown-key", 1, "'bottom'"),
        ("draw:\n- {rect: red, repeat: 99999999}", "template-limit", 2, "repeat"),
        ("draw:\n- {group: {rect: red, repeat: 999}, repeat: 999}", "template-limit", 2, "repeat"),
    ],
)
def test_a_mistake_is_located_and_explained(tmp_path, template, code, line, hint):
    (found,) = problems(tmp_path, template, cost=3, terms={"swim": "Swim"})
    assert (found.severity, found.code, found.span.line) == ("error", code, line)
    assert found.span.file.endswith("t.yaml")
    assert hint in (found.hint or "")


def test_all_mistakes_come_at_once_but_each_only_once(tmp_path):
    assert len(problems(tmp_path, "draw:\n- {rect: rde, wdth: 1}\n- {txt: a}")) == 3
    report = []
    maker = new_maker(tmp_path, t="draw: [{rect: red, x: 6 / n}]")
    assert len(maker.faces([design(n=0), design(n=0), design(n=2)], report)) == len(report) == 1


def test_a_field_that_only_some_pieces_have_is_no_mistake(tmp_path):
    template = 'draw: [{text: "{cost}{piece.rare}"}]'
    assert problems(tmp_path, template, decks={"d": {"cards": {"c": {"cost": 1}}}}) == []
    assert [found.severity for found in problems(tmp_path, 'draw: {text: "{zzz}"}')] == ["warning"]


def test_a_thumbnail_of_itself_is_refused(tmp_path):
    card, report = design(), []
    card.data["front"] = card
    new_maker(tmp_path, t="draw: [{piece: front}]").faces([card], report)
    assert [found.code for found in report] == ["template-cycle"]


def test_a_text_that_doubles_without_end_is_refused(tmp_path):
    lets = "".join(f"  a{n}: a{n - 1} + a{n - 1}\n" for n in range(1, 60))
    template = f"let:\n  a0: name\n{lets}draw: [{{text: '{{a59}}'}}]"
    assert [found.code for found in problems(tmp_path, template, name="x")] == ["template-limit"]


def test_every_key_function_and_name_is_documented():
    assert {*COMMON_KEYS, *ELEMENTS, *(k for keys in ELEMENTS.values() for k in keys)} == set(KEYS)
    names = {*KEYS, *TOP_KEYS, *FRAME_SIDES, *STANDARD_NAMES}
    assert names - set(re.findall(r"`(\w+)[`:]", MANUAL)) == set()
    assert set(functions("full", bool, float)) - set(re.findall(r"`(\w+)\(", MANUAL)) == set()
