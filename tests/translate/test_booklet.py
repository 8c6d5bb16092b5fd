"""Booklets go stale, move and vanish block by block."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from support.games import edit_file
from support.translations import (
    GERMAN,
    GERMAN_RULES,
    RULES,
    entries,
    german_pond,
    pond,
    read,
    translate,
    unfinished,
)

from pnp.model.game import Rulebook
from pnp.translate.blocks import split
from pnp.translate.booklet import Booklet
from pnp.translate.checks import check_translations
from pnp.translate.steps import open_game

DEAL = "Deal 2 cards to each player.\n\n"


def pairs(game):
    return {e.source: (e.id, e.text) for e in entries(game).values() if e.in_booklet and e.text}


def messages(game):
    return [found.message for found in check_translations(open_game(game))]


@given(st.lists(st.sampled_from(["\n", "\n\n", "# ", "- ", "a", " ", "<!--", "-->", "```", "> "])))
def test_splitting_loses_nothing(parts):
    blocks, tail = split("".join(parts))
    assert "".join(block.gap + block.text for block in blocks) + tail == "".join(parts)


def test_an_inserted_paragraph_shifts_nothing(tmp_path):
    game = german_pond(tmp_path)
    before = pairs(game)
    edit_file(game / "rules/en.md", DEAL, f"Deal 2 snacks to each player.\n\n{DEAL}")
    assert messages(game) == ["The de booklet lacks this paragraph."]
    translate(game, "-l", "de")
    assert pairs(game) == before
    assert unfinished(game) == {"Deal 2 snacks to each player.": "missing"}
    expected = "## Aufbau\n\nDeal 2 snacks to each player.\n\n<!-- Ask about the hand size. -->\n"
    assert expected in read(game / "rules/de.md")

    edit_file(game / "rules/en.md", "2 snacks", "2 worms")
    translate(game, "-l", "de")
    edit_file(game / "rules/de.md", "Deal 2 worms to each player.", "Jeder erhält 2 Würmer.")
    assert unfinished(game) == {}


def test_a_reworded_paragraph_beside_a_new_one_goes_stale_under_its_key(tmp_path):
    game = german_pond(tmp_path)
    id, text = pairs(game)[DEAL.strip()]
    edit_file(game / "rules/en.md", DEAL, "Clear the table.\n\nDeal 2 cards to everyone.\n\n")
    assert unfinished(game) == {"Clear the table.": "missing", "Deal 2 cards to everyone.": "stale"}
    assert pairs(game)["Deal 2 cards to everyone."] == (id, text)


def test_moved_sections_move_in_the_translation(tmp_path):
    def swapped(text):
        title, first, second = text.split("\n## ")
        return "\n## ".join([title, second, first])

    game = german_pond(tmp_path)
    (game / "rules/en.md").write_text(swapped(RULES), encoding="utf-8")
    translate(game, "-l", "de")
    assert read(game / "rules/de.md") == swapped(GERMAN_RULES)
    assert unfinished(game) == {}


def test_a_removed_paragraph_is_parked_and_its_comment_stays(tmp_path):
    game = german_pond(tmp_path)
    edit_file(game / "rules/en.md", DEAL, "")
    assert messages(game) == ["The en booklet lacks this paragraph."]
    translate(game, "-l", "de")
    assert "Jeder" not in read(game / "rules/de.md")
    assert "<!-- Ask about" in read(game / "rules/de.md")
    edit_file(game / "rules/en.md", "> Mind", f"{DEAL}> Mind")
    translate(game, "-l", "de")
    assert "Jeder erhält 2 Karten.\n\n> Vorsicht" in read(game / "rules/de.md")


def test_a_changed_insert_follows_the_source(tmp_path):
    game = german_pond(tmp_path)
    edit_file(game / "rules/en.md", "{list:components}", "{cards:moves}")
    assert messages(game) == ["The source now has {cards:moves} here."]
    translate(game, "-l", "de")
    assert read(game / "rules/de.md") == GERMAN_RULES.replace("{list:components}", "{cards:moves}")


def test_a_missing_section_is_found_without_a_status_file(tmp_path):
    start, end = GERMAN_RULES.index("## Aufbau"), GERMAN_RULES.index("## Spielende")
    short = GERMAN_RULES[:start] + GERMAN_RULES[end:]
    game = pond(tmp_path, {"locales/de.yaml": GERMAN, "rules/de.md": short})
    assert messages(game)[0] == 'The de booklet lacks the section "Setting up".'
    assert pairs(game)["Winning"][1] == "Spielende"


def test_a_translator_may_add_a_paragraph_or_leave_one_out(tmp_path):
    game = german_pond(tmp_path)
    id, _ = pairs(game)["Mind the reeds."]
    edit_file(game / "rules/de.md", "\n\n> Vorsicht vor dem Schilf.", "")
    edit_file(game / "rules/de.md", "## Aufbau", "Übersetzt im Winter.\n\n## Aufbau")
    before = read(game / "rules/de.md")
    translate(game, "-l", "de", "--accept", id)
    translate(game, "-l", "de")
    assert (read(game / "rules/de.md"), messages(game)) == (before, [])


OWN, RULE = "Übersetzt im tiefen Winter.\n\n", "Nobody may pass.\n\n"


@pytest.mark.parametrize("own", [OWN, "Übersetzt im letzten Winter.\n\n"])
def test_a_translators_paragraph_never_stands_for_a_new_rule(tmp_path, own):
    game = german_pond(tmp_path)
    edit_file(game / "rules/de.md", "> Vorsicht", f"{OWN}> Vorsicht")
    assert "translator's own" in " ".join(translate(game, "-l", "de").output.split())
    edit_file(game / "rules/de.md", OWN, own)
    edit_file(game / "rules/en.md", "> Mind", f"{RULE}> Mind")
    translate(game, "-l", "de")
    assert unfinished(game) == {RULE.strip(): "missing"}
    assert f"{own}{RULE}> Vorsicht" in read(game / "rules/de.md")


def test_paragraphs_that_are_new_on_both_sides_wait_to_be_accepted(tmp_path):
    game = german_pond(tmp_path)
    edit_file(game / "rules/de.md", "> Vorsicht", f"{OWN}> Vorsicht")
    edit_file(game / "rules/en.md", "> Mind", f"{RULE}> Mind")
    translate(game, "-l", "de")
    assert messages(game) == ['Only its place says that this translates "Nobody may pass.".']
    assert [found.severity for found in check_translations(open_game(game))] == ["note"]
    translate(game, "-l", "de", "--accept", "all")
    assert (messages(game), unfinished(game)) == ([], {})


@pytest.mark.parametrize(
    ("english", "german"),
    [("Rest for 4 turns.", "Ruhe 4 Züge."), ("## Ties\n\nShare.", "## Gleichstand\n\nTeilt.")],
)
def test_a_shared_number_or_heading_bears_a_new_translation_out(tmp_path, english, german):
    game = german_pond(tmp_path)
    edit_file(game / "rules/de.md", "## Spielende", f"{german}\n\n## Spielende")
    edit_file(game / "rules/en.md", "## Winning", f"{english}\n\n## Winning")
    assert unfinished(game) == {}


def words(letters, number):
    """Two sentences that are like no other number's."""
    first, second = (chr(letters + 2 * number + half) * 12 for half in (0, 1))
    return f"{first}. {second}."


EDITS = st.tuples(
    st.sampled_from(["source", "translation"]),
    st.sampled_from(["insert", "delete", "move", "split", "merge"]),
    st.integers(0, 9),
    st.integers(0, 9),
)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@example(
    [[("source", "insert", 0, 0), ("translation", "split", 0, 0)], [("source", "delete", 0, 0)]]
)
@given(st.lists(st.lists(EDITS, min_size=1, max_size=3), max_size=5))
def test_no_edits_make_a_rule_pass_for_translated_or_lose_a_text(rounds):
    # Joining translations, or dropping half of one, is a rewrite: the translator vouches for it.
    of_translation = {edit[1] for edits in rounds for edit in edits if edit[0] == "translation"}
    is_rewritten = "merge" in of_translation or {"split", "delete"} <= of_translation
    english, german = 0x4E00, 0x5E00
    sides = {
        "source": [words(english, number) for number in range(4)],
        "translation": [words(german, number) for number in range(4)],
    }
    records, serial = {}, 4
    for edits in [[], *rounds]:
        # Removing a translation and typing another in its place is how one is rewritten.
        done = {edit[1] for edit in edits if edit[0] == "translation"}
        if len(done) > 1:
            edits = [edit for edit in edits if edit[0] == "source" or edit[1] == min(done)]
        for side, edit, here, there in edits:
            blocks, serial = sides[side], serial + 1
            at = here % len(blocks)
            if edit == "insert":
                blocks.insert(here, words(english if side == "source" else german, serial))
            elif edit == "split":
                blocks[at : at + 1] = blocks[at].split(" ", 1)
            elif edit == "merge":
                blocks[at : at + 2] = [" ".join(blocks[at : at + 2])]
            elif len(blocks) > 1:
                block = blocks.pop(at)
                blocks[there:there] = [block] * (edit == "move")
        source, translation = (Rulebook("\n\n".join(sides[side]), side) for side in sides)
        booklet = Booklet(source, translation, records, lambda text: False)
        text, records = booklet.written()
        for entry in (slot.entry for slot in booklet.slots):
            if entry.state == "missing":
                assert entry.source in text
            elif entry.state == "done" and not is_rewritten:
                for sentence in entry.source.split():
                    assert chr(ord(sentence[0]) + german - english) in text or sentence in text
        kept = text + "".join(parked.text for parked in booklet.gone.values())
        assert {c for c in translation.markdown if ord(c) >= german} <= set(kept)
        sides["translation"] = [block.text for block in split(text)[0]]
