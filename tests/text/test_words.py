"""`line_breaks: words`, and the hyphens that any game gets rather than an overflow."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.drawing import runs
from support.games import write_game
from support.typeset import EM, lines

import pnp
from pnp.building.orders import Order
from pnp.documents.contents import KitLayout
from pnp.text.blocks import TextStyle
from pnp.text.hyphens import hyphen_points
from pnp.text.typesetter import Typesetter

PLAIN, WORDS = Typesetter(), Typesetter(None, {})
TERMS = Typesetter(None, {"zh-TW": ["瞄準器", "桃式護符", "超級無敵瞄準器大師"]})
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=80)
CHINESE = st.lists(
    st.sampled_from(
        ["玩家", "移動", "把", "「瞄準器」，", "瞄準器", "桃式護符", "結束。", "2張", "🔆"]
    ),
    min_size=1,
    max_size=30,
).map("".join)
ALIGN = st.sampled_from(["left", "center", "justify"])
RULE = "所有的玩家可以選擇移動自己的棋子"


def broken(typesetter, text, ems, language="zh-TW", align="left"):
    return lines(typesetter.set(text, TextStyle(size=EM, align=align), ems, language))


def fitted(typesetter, text, width, height=99, language="de", **limits):
    style = TextStyle(size=10)
    return typesetter.fit(text, style, width, height, language, min_size=5, hyphens=True, **limits)


def game(tmp_path, text, by_words, files=None):
    head = "format: 1\nid: g\nname: G\n" + "line_breaks: words\n" * by_words
    return write_game(tmp_path, head + text, files or {})


def first_face(folder):
    loaded = pnp.load(folder)
    return runs(KitLayout(loaded).pieces(Order(loaded, None, loaded.language).kit(), [])[0].front)


@pytest.mark.parametrize(
    ("language", "text", "ems", "filled", "by_words"),
    [
        ("zh-TW", RULE, 10, "所有的玩家可以選擇移", "所有的玩家可以選擇"),
        (
            "zh-CN",
            "所有的玩家可以选择移动自己的棋子",
            10,
            "所有的玩家可以选择移",
            "所有的玩家可以选择",
        ),
        ("zh-TW", "玩家可以放置瞄準器然後結束", 8, "玩家可以放置瞄準", "玩家可以放置"),
    ],
)
def test_chinese_breaks_between_words(language, text, ems, filled, by_words):
    assert broken(PLAIN, text, ems, language)[0] == filled
    assert broken(WORDS, text, ems, language)[0] == by_words


@SEEDED
@given(CHINESE, st.floats(5, 20), ALIGN)
def test_whole_words_cost_no_line(text, ems, align):
    block = WORDS.set(text, TextStyle(size=EM, align=align), ems, "zh-TW")
    assert len(block.lines) == len(broken(PLAIN, text, ems, align=align))
    assert "".join(lines(block)) == text
    assert block.width <= ems + 0.001


@SEEDED
@given(CHINESE, st.floats(7, 20), ALIGN)
def test_a_term_is_never_split(text, ems, align):
    printed = "/".join(broken(TERMS, text, ems, align=align))
    for term in ("瞄準器", "桃式護符"):
        assert printed.count(term) == text.count(term)


def test_a_term_wider_than_the_line_keeps_the_terms_in_it():
    assert broken(TERMS, "超級無敵瞄準器大師", 6) == ["超級無敵", "瞄準器大師"]


def test_the_names_of_pieces_are_terms(tmp_path):
    deck = "language: zh-TW\ndecks: {d: {cards: [{name: 甲, text: 所有的玩家可以選擇移動棋子}]}}\n"
    files = {"templates/card.yaml": "format: 1\ndraw: [{text: '{text}', size: 10, width: 32}]"}
    folder = game(tmp_path, deck + "supplies: {s: {name: 選擇移動標記}}", True, files)
    assert [run.text for run in first_face(folder)] == ["所有的玩家可以", "選擇移動棋子"]


@pytest.mark.parametrize(
    ("language", "word", "parts"),
    [
        ("de", "Handelsniederlassung", "Han-dels-nie-der-las-sung"),
        ("de-AT", "STARTSPIELER", "START-SPIE-LER"),
        ("ru", "взаимодействие", "вза-и-мо-дей-ствие"),
        ("fi", "voittopistemerkki", "voittopistemerkki"),
        ("de", "Handels\xadniederlassung", "Handels\xadniederlassung"),
    ],
)
def test_hyphens_follow_the_language(language, word, parts):
    points = hyphen_points(word, language, False)
    assert "".join("-" * (at in points) + letter for at, letter in enumerate(word)) == parts


def test_a_long_word_is_hyphenated_rather_than_shrunk():
    small, full = (fitted(each, "Handelsniederlassung", 26) for each in (PLAIN, WORDS))
    assert (lines(small), small.size < 8) == (["Handelsniederlassung"], True)
    assert (lines(full), full.size) == (["Handels-", "niederlassung"], 10)


def test_hyphens_that_gain_nothing_are_not_used():
    text = "Baue eine Handelsniederlassung"
    assert lines(fitted(WORDS, text, 40)) == ["Baue eine", "Handelsniederlassung"]
    assert lines(fitted(WORDS, text, 40, max_lines=1)) == [text]


def test_hyphens_save_a_line():
    text = "Baue eine Handelsniederlassung im Wald"
    plain, by_words = (fitted(each, text, 40, 9) for each in (PLAIN, WORDS))
    assert (by_words.size, len(by_words.lines), plain.size < 10) == (10, 2, True)


@pytest.mark.parametrize("by_words", [False, True])
def test_a_tokens_long_name_is_hyphenated(tmp_path, by_words):
    folder = game(tmp_path, "language: de\ntokens: {t: {name: Siegpunktmarker, art: ⭐}}", by_words)
    assert [run.text for run in first_face(folder)] == ["Siegpunkt", "-", "marker"]
    assert ("hyphenated" in [found.code for found in pnp.check(folder)]) != by_words


def test_what_would_overflow_is_hyphenated_in_any_game(tmp_path):
    word = "Donaudampfschifffahrtsgesellschaft"
    deck = (
        f"language: de\ndecks: {{d: {{size: mini-euro, cards: [{{name: A, text: {word * 2}}}]}}}}"
    )
    table = f"# A\n\n{f'| {word} ' * 4}|\n{'|-' * 4}|\n{'| 1 ' * 4}|\n"
    found = pnp.check(game(tmp_path, deck, False, {"rules/de.md": table}))
    assert [each.code for each in found] == ["untranslated-labels"]


def test_a_wrong_value_is_refused(tmp_path):
    (found,) = pnp.check(game(tmp_path, "line_breaks: true\ntokens: {t: {}}", False))
    assert (found.code, found.line) == ("unknown-line-breaks", 4)


def test_line_breaks_alone_are_no_reason_to_reprint(tmp_path):
    files = {"templates/card.yaml": "format: 1\ndraw: [{text: '{text}', size: 10, width: 36}]"}

    def build(by_words, other, since=None):
        cards = f"[{{id: a, text: {RULE}}}, {{id: b, name: {other}, text: {other}}}]"
        folder = game(
            tmp_path, f"language: zh-TW\ndecks: {{d: {{cards: {cards}}}}}", by_words, files
        )
        (kit,) = pnp.build(folder, tmp_path / f"out-{by_words}-{other}", since=since)
        manifest = json.loads((kit.folder / "manifest.json").read_bytes())
        assert ("terms" in manifest) == by_words
        return kit.folder, {piece["id"]: piece["look"] for piece in manifest["pieces"]}

    earlier, before = build(False, "甲")
    for other in ("乙", "選擇移動"):
        assert list(build(True, other, earlier)[1]) == ["d/b"]
        earlier, looks = build(True, other)
        assert looks["d/a"] != before["d/a"]
        before = looks
