import contextlib

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from support.sources import codes, plain

from pnp.diagnostics import PnpError
from pnp.source.limits import MAX_DEPTH
from pnp.source.yaml_reader import read_yaml

seeded = settings(max_examples=150, derandomize=True, deadline=None, database=None)

CLEAN = """\
name: 池塘
cards:
  - name: 冲刺
    text: 向前移动三格，然后抽一张牌。
    count: 3
"""
CLEAN_DATA = {
    "name": "池塘",
    "cards": [{"name": "冲刺", "text": "向前移动三格，然后抽一张牌。", "count": "3"}],
}


def read(text):
    report = []
    data = text if isinstance(text, bytes) else text.encode()
    return plain(read_yaml(data, "game.yaml", report)), report


def findings(text):
    try:
        return read(text)[1]
    except PnpError as problem:
        return list(problem.diagnostics)


@pytest.mark.parametrize("text", ["No", "010", "1:30", "+3", "~", "null", "1e3", "2024-01-02", "="])
def test_values_stay_as_typed(text):
    assert read(f"a: {text}") == ({"a": text}, [])


def test_values_know_their_place_and_line():
    root = read_yaml(CLEAN.encode(), "game.yaml", [])
    card = root.entries["cards"].items[0]
    assert card.entries["count"].span[:4] == ("game.yaml", 5, 12, "    count: 3")
    assert card.key_spans["text"][1:3] == (4, 5)


@pytest.mark.parametrize("text", ["", "\n\n", "# nothing yet\n", "---\n", "\ufeff"])
def test_an_empty_file_is_an_empty_map(text):
    assert read(text) == ({}, [])


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("gbk"),
        f"---\n{CLEAN}...\n---\n".encode(),
        CLEAN.replace("  ", "\t").encode(),
        CLEAN.replace("  ", "\u3000").encode(),
        CLEAN.replace(" ", "\xa0").encode(),
        CLEAN.replace(": ", "：").replace("cards:", "cards：").encode(),
        CLEAN.replace("count: ", "count:").encode(),
        CLEAN.replace("name: ", "name:").encode(),
        CLEAN.replace("count: ", "count\xa0: ").encode(),
        CLEAN.replace("3", "“3”").encode(),
        CLEAN.replace("三格", "\n      三格").encode(),
        CLEAN.replace("text: ", "text: >-\n      ").replace("，", "，\n      ").encode(),
        CLEAN.replace("text: ", 'text: "').replace("牌。", '\n      牌。"').encode(),
        CLEAN.replace("    count", "\t\n    count").encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(data):
    result, report = read(data)
    assert result == CLEAN_DATA
    assert codes(report, "error") == []


@pytest.mark.parametrize(
    "value",
    [
        *("#ff0000", "#F00", "{cost} gold", "**Bold** start", "*Italic* start", "Aim: shoot"),
        *("Choose one:", "[Reaction] Draw.", "@home", "% chance", "- 1 life", "> 3 cards", "-"),
        *('"Run!" he said', "{a} or {b}", "{n|card|cards} left", "`code`", "? what"),
    ],
)
def test_text_that_yaml_cannot_read_is_read_as_typed_with_the_fix(value):
    result, [found] = read(f"cards:\n  - text: {value}\n    count: 2  # two\n")
    assert result == {"cards": [{"text": value, "count": "2"}]}
    assert (found.severity, found.span.line, found.span.column) == ("warning", 2, 11)
    assert yaml.safe_load(found.hint.removeprefix("Put it in quotes: ")) == {"text": value}


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("text: {cost}", {"text": "{cost}"}),
        ("a: {count: {seals}}", {"a": {"count": "{seals}"}}),
        ("text: {n|card|cards}", {"text": "{n|card|cards}"}),
        ("count: 3  # three", {"count": "3"}),
        ("count: 3 #three", {"count": "3"}),
        ("name: Mad Dash # 3 in the box", {"name": "Mad Dash"}),
        ("text: Draw a card. # reworded", {"text": "Draw a card."}),
        ("text: Draw a card  # reworded", {"text": "Draw a card"}),
        ('text: "Card #1" #first', {"text": "Card #1"}),
        ("text: C# major", {"text": "C# major"}),
        ("flavor: “Quack.”", {"flavor": "“Quack.”"}),
        ("cards: #add more\n  - a", {"cards": ["a"]}),
        ("text: 注意：抽牌", {"text": "注意：抽牌"}),
        ("text:\n  注意：抽牌", {"text": "注意：抽牌"}),
        ("a:\n  - 注意：抽牌\n  - 12:30", {"a": ["注意：抽牌", "12:30"]}),
        ("a: |-\n  \u3000一\n  hp：3\n  c: #fff", {"a": "\u3000一\nhp：3\nc: #fff"}),
        ("a: one\n  two", {"a": "one two"}),
        ("a: 甲 乙\n  丙 丁", {"a": "甲 乙丙 丁"}),
        ("a: 抽\n  2张", {"a": "抽2张"}),
        ("a: 抽 2 张，弃\n  1 张", {"a": "抽 2 张，弃 1 张"}),
        ("a: 하나\n  둘", {"a": "하나 둘"}),
        ("a: one\u2028two", {"a": "one\ntwo"}),
        ("a: !!str 3", {"a": "3"}),
    ],
)
def test_sound_yaml_is_read_without_remark(text, data):
    assert read(text) == (data, [])


@pytest.mark.parametrize(
    ("text", "severity", "code", "line", "fix"),
    [
        ("text: Draw card #1", "error", "yaml-comment", 1, '"Draw card #1"'),
        ("text: Discard # cards", "warning", "yaml-comment", 1, '"Discard # cards"'),
        ("text: Gain a #fire token", "warning", "yaml-comment", 1, '"Gain a #fire token"'),
        ("name: Agent # 7", "warning", "yaml-comment", 1, '"Agent # 7"'),
        ("text: #1 fan", "error", "yaml-comment", 1, '"#1 fan"'),
        ("a: {text: Aim, then shoot}", "error", "yaml-comma", 1, '"Aim, then shoot"'),
        ("a: {text: Pay {cost} gold}", "error", "yaml-syntax", 1, '"Pay {cost} gold"'),
        ("a: {color: #fff, b: 1}", "error", "yaml-syntax", 1, '"#fff"'),
        ("a: {2：4，3：6}", "error", "yaml-colon", 1, "{2: 4, 3: 6}"),
        ("a: {2: 4，3: 6}", "error", "yaml-syntax", 1, "{2: 4, 3: 6}"),
        ("text: “Draw.”", "warning", "yaml-curly-quotes", 1, '"Draw."'),
        ("text: “Aim: shoot”", "error", "yaml-quotes", 1, '"Aim: shoot"'),
        ("text: 'Don't'", "error", "yaml-quotes", 1, '"Don\'t"'),
        ('text: "Draw\nb: 1', "error", "yaml-quotes", 1, '"Draw"'),
        ('text: "2 \\* 3"', "error", "yaml-quotes", 1, "'2 \\* 3'"),
        ('art: "art\\new.png"', "error", "yaml-backslash", 1, "/"),
        ("name: Dash count: 3", "error", "yaml-quotes", 1, "quotes"),
        ("name: !Boom", "error", "yaml-tag", 1, "quotes"),
        ("name: *Boom", "error", "yaml-alias", 1, "quotes"),
        ("name: &co traders", "warning", "yaml-unused-anchor", 1, "quotes"),
        ("a:\n  b: 1\n\tc: 2", "error", "yaml-indent", 3, "spaces"),
        ("a:\n  b: 1\n    c: 2", "error", "yaml-syntax", 3, "same column"),
        ("a:\n    b: 1\n  c: 2", "error", "yaml-syntax", 3, "same column"),
        ("a: 1\nb 2\nc: 3", "error", "yaml-syntax", 2, "colon"),
        ("a: [1, 2\nb: 3", "error", "yaml-syntax", 1, "[one, two]"),
        ("a: 1\n---\nb: 2", "error", "yaml-documents", 2, "Delete"),
        ("a: 1\nb: \x07", "error", "yaml-syntax", 2, "Delete"),
        ("```yaml\na: 1\n```", "error", "yaml-syntax", 1, "```"),
        ("a: {<<: 3}", "error", "yaml-merge", 1, "<<: *name"),
    ],
)
def test_a_slip_is_named_with_its_place_and_fix(text, severity, code, line, fix):
    [found] = findings(text)
    assert (found.severity, found.code, found.span.line) == (severity, code, line)
    assert fix in found.hint


def test_tabs_in_a_section_of_their_own_cannot_mislead():
    result, report = read("a:\n\tb: 1\nc:\n    d: 2")
    assert result == {"a": {"b": "1"}, "c": {"d": "2"}}
    assert codes(report, "error") == []


def test_all_slips_are_reported_in_one_run():
    _, report = read("a: {x} y\nb: #fff\nc: No #1\nd：1\na: 2")
    assert [found.span.line for found in report] == [1, 2, 3, 4, 5]


def test_a_duplicate_key_names_both_places():
    [found] = findings("a: 1\nb: 2\na: 3")
    assert (found.severity, found.code, found.span.line) == ("error", "duplicate-key", 3)
    assert "line 1" in found.message


def test_merge_keys_follow_yaml():
    text = "a: &a {x: a, y: a}\nb: &b {y: b, z: b}\nc: {x: c, <<: [*a, *b], z: c}\nd: *a"
    assert read(text) == (yaml.safe_load(text), [])


def test_a_tag_constructs_nothing(tmp_path):
    target = tmp_path / "made"
    result, report = read(f"a: !!python/object/apply:os.mkdir ['{target}']")
    assert result == {"a": [str(target)]}
    assert codes(report, "error") == ["yaml-tag"]
    assert not target.exists()


def aliases_of_aliases(first, levels):
    rows = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, levels)]
    return "\n".join([f"a0: &a0 {first}", *rows])


@pytest.mark.parametrize(
    ("text", "unit"),
    [
        ("[" * 100_000, "levels"),
        ("- " * (MAX_DEPTH + 1) + "x", "levels"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99)), "levels"),
        (aliases_of_aliases("x", 9), "values"),
        (aliases_of_aliases("x" * 100_000, 4), "characters"),
        ("[" + "1," * 1_000_000 + "]", "values"),
        ("\n" * 600_000, "lines"),
    ],
    ids=range(7),
)
def test_limits(text, unit):
    [found] = findings(text)
    assert found.code == "too-large"
    assert unit in found.message


def test_a_run_of_signs_is_one_slip():
    assert read(f"a: {'&' * 200} x")[0] == {"a": f"{'&' * 200} x"}


def test_a_line_of_odd_blanks_counts_only_inside_a_block_or_quotes():
    assert read("a: 'b\n\n  \u3000\n\n  c'\n") == ({"a": "b\n\u3000\nc"}, [])
    assert read("a: |\n  b\n  \u3000\n  c\n") == ({"a": "b\n\u3000\nc\n"}, [])
    assert read("a: |\n  b\n\t\nc: d\n  \u3000\n") == ({"a": "b\n", "c": "d"}, [])


def test_an_alias_cannot_hold_itself():
    assert codes(findings("a: &a [*a]")) == ["yaml-alias"]


words = st.text("abc 中文：，#:{}[]*&!'\"-\\\t\u3000\n", max_size=12)
keys = st.text("abc_", min_size=1, max_size=4)
trees = st.recursive(
    words, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3)
)


@seeded
@given(st.dictionaries(keys, trees, max_size=4), st.sampled_from(['"', "'", "|"]), st.booleans())
def test_whatever_a_yaml_library_writes_is_read_back(data, style, flow):
    text = yaml.safe_dump(
        data, allow_unicode=True, default_style=style, default_flow_style=flow, width=10_000
    )
    assert read(text) == (data, [])


@seeded
@given(st.text("ab1 中：#:{}[]*&!|>'\"-,.?%\\", min_size=1, max_size=10).map(str.strip))
def test_an_unquoted_text_is_never_changed_in_silence(value):
    with contextlib.suppress(PnpError):
        result, report = read(f"text: Go {value}")
        whole = f"Go {value}".strip()
        assert report or result["text"] == whole or whole[len(result["text"]) :].lstrip()[0] == "#"


@seeded
@given(st.text("ab1 \n\t\u3000：#:{}[]*&!|>'\"-,?<“”\\", max_size=40))
def test_any_text_gives_a_value_or_a_placed_message(text):
    assert all(found.span.line and found.hint for found in findings(text))
