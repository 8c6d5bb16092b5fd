import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.diagnostics import PnpError
from pnp.source.yaml_editing import Value
from pnp.translate.locale_file import edit_locale, texts_in

EVERY_STYLE = """\
# top
a:
  plain: one  # after plain
  quoted: 'two'
  folded: >  # after folded
    three
    four
  # between
  empty:
  flow: {x: five, y: "six"}  # after flow
  list:
    - seven  # after item
    - eight
b:
c: {}
# bottom"""
COMMENTS = ["top", "after plain", "after folded", "between", "after flow", "after item", "bottom"]
KEYS = [
    *(("a", name) for name in ("plain", "quoted", "folded", "empty", "new")),
    *(("a", "flow", name) for name in "xyz"),
    *(("a", "list", name) for name in "1234"),
    *(("b", "deep", "er"), ("c", "x"), ("Hit points", "名: 字")),
]
TEXTS = st.text("aé字 :：#'\"\\{}[],-*&!|>%@`\n“”😀1", max_size=12).map(str.strip)


def edit(text, texts):
    wanted = {key: Value(value, "source") for key, value in texts.items()}
    return edit_locale(text, "de.yaml", wanted)


@settings(max_examples=200)
@given(st.dictionaries(st.sampled_from(KEYS), TEXTS))
def test_any_edit_reads_back_and_keeps_every_comment(texts):
    result, report = edit(EVERY_STYLE, texts), []
    found = {key: text.source for key, text in texts_in(result, "", report).items()}
    assert found == {key: text for key, text in texts.items() if text}
    assert report == []
    assert [comment for comment in COMMENTS if f"# {comment}" not in result] == []
    assert edit(result, texts) == result


def test_a_change_touches_only_its_own_text():
    texts = {key: text.source for key, text in texts_in(EVERY_STYLE, "", []).items()}
    texts |= {("a", "empty"): "", ("a", "flow", "x"): "neu, so"}
    expected = EVERY_STYLE.replace("five", '"neu, so"').replace("b:\nc: {}\n", "")
    assert edit(EVERY_STYLE, texts) == expected + "\n"


def test_cards_and_items_are_added_to_lists():
    text = "cards:\n- id: a\n  steps: [x]\n"
    texts = {("cards", "a", "steps", "1"): "x", ("cards", "a", "steps", "2"): "y"}
    result = edit(text, texts | {("cards", "b", "name"): "z"})
    assert result == 'cards:\n- id: a\n  steps: [x, "y"]\n- {id: b, name: z}\n'


def test_a_source_comment_follows_its_source():
    assert edit("#> old\n#> lines\nname: x\n", {("name",): "x"}) == "#> source\nname: x\n"


def test_slips_that_the_loader_forgives_can_be_edited():
    assert edit("a：甲\nb: 乙\n", {("a",): "甲", ("b",): "丙"}).endswith("b: 丙\n")


def test_texts_that_a_merge_brings_are_not_written_again():
    text = "a: &m\n  x: one\nb:\n  <<: *m\n"
    texts = {("a", "x"): "one", ("b", "x"): "one", ("b", "y"): "two"}
    assert edit(text, texts) == text + '  #> source\n  y: "two"\n'


def test_a_removed_text_leaves_its_comments_and_nothing_else():
    text = 'a:  # why\n  "b # c": "d # e"\n  <<: {f: "g # h"}\n  i: |  # how\n    j # k\n'
    assert edit(text, {}) == "# why\n# how\n"


def test_an_edit_that_would_spread_through_an_alias_is_refused():
    with pytest.raises(PnpError, match="cannot-update"):
        edit('a: &same "one"\nb: *same\n', {("a",): "two", ("b",): "one"})
