"""A template that has proved faultless is compiled as it is drawn, from its kept plan."""

import pytest
from support.drawing import design, draw, new_maker, problems, words

from pnp.faces import WHITE, Color
from pnp.layout import assembler
from pnp.source import yaml_reader

TEMPLATE = """\
extends: under
let: {greeting: "greeting + '!'", unread: 111 + width}
styles: {loud: {size: 14}}
parts:
  spare: {text: "{222 + width}"}
draw:
  - {if: false, group: [{text: "{333 + width}"}]}
  - column: [{text: "{greeting}", style: loud}, {part: foot}]
"""
UNDER = "let: {greeting: \"'%s'\"}\nframe: {left: 2}\nparts: {foot: {text: Foot}}\n"


def test_the_second_time_only_what_is_drawn_is_compiled(tmp_path, monkeypatch):
    first = new_maker(tmp_path, t=TEMPLATE, under=UNDER % "Hello").face(design())
    compiled, real = [], assembler.compile_expression
    # As in a new process.
    assembler._parser_for_all.cache_clear()
    monkeypatch.setattr(yaml_reader, "Builder", None)
    monkeypatch.setattr(assembler, "compile_string", spy(compiled, assembler.compile_string))
    monkeypatch.setattr(assembler, "compile_expression", spy(compiled, real))
    assert vars(new_maker(tmp_path).face(design())) == vars(first)
    assert words(first) == "Hello! Foot"
    assert "{greeting}" in compiled
    assert not [text for text in compiled if "+ width" in text]


def spy(texts, compile):
    return lambda text, dialect: texts.append(text) or compile(text, dialect)


def test_one_expression_answers_for_each_games_own_files_and_ink(tmp_path):
    template = """
    draw:
      - text: "{'yes' if exists('a.txt') else 'no'}"
      - rect: "{paper('red')}"
    """
    for name in ("with", "without"):
        (tmp_path / name).mkdir()
    (tmp_path / "with/a.txt").touch()
    full, low = draw(tmp_path / "with", template), draw(tmp_path / "without", template, "low")
    assert (words(full), words(low)) == ("yes", "no")
    assert (full.items[-1].fill, low.items[-1].fill) == (Color(1, 0, 0), WHITE)


def test_a_change_to_a_file_that_it_extends_shows(tmp_path):
    new_maker(tmp_path, t=TEMPLATE, under=UNDER % "Hello").face(design())
    assert words(new_maker(tmp_path, under=UNDER % "Howdy").face(design())) == "Howdy! Foot"


@pytest.mark.parametrize(
    "template",
    [
        "parts: {spare: {rect: red, x: 1 +}}",
        "colour: red",
        "extends: nowhere",
        "draw: {text: '{nmae}'}",
        "draw: {text: '{values.lost}'}",
        "draw: {rect: red}\ndraw: {rect: blue}",
    ],
)
def test_a_mistake_is_reported_every_time(tmp_path, template):
    first = problems(tmp_path, template, values={})
    assert first
    assert problems(tmp_path, template, values={}) == first


def test_a_picture_that_goes_missing_is_missed_in_a_part_that_is_not_drawn(tmp_path):
    picture = tmp_path / "a.svg"
    picture.write_text('<svg viewBox="0 0 2 1"><rect width="2" height="1"/></svg>')
    template = "parts: {spare: {rect: red, width: \"aspect('a.svg')\"}}"
    draw(tmp_path, template)
    picture.unlink()
    assert [found.code for found in problems(tmp_path, template)] == ["missing-file"]
