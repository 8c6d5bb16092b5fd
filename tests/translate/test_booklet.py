"""Booklets go stale, move and vanish block by block."""

from hypothesis import given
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

from pnp.api.translating import open_game
from pnp.translate.blocks import split
from pnp.translate.checks import check_translations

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
