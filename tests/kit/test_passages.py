"""Text that only some variants print."""

import pytest

from pnp.kit.kit import Kit
from pnp.kit.rulebook import rulebook_blocks
from pnp.kit.rulebook.blocks import Table
from pnp.model.read.load import read_game
from pnp.model.setup import resolve
from pnp.translate.checks import check_translations
from tests.support.games import run, write_game

GAME = """
format: 1
players: 2-4
values: {goal: 20}
variants:
  solo: {name: Solo, players: 1, values: {goal: 9}}
  teams: {name: Teams}
decks: {d: {cards: [{name: A, text: "TEXT", steps: ["Draw.", "{if:teams}Confer.{end:}"]}]}}
"""
WINNING = "{if:solo}Reach {goal}.{else:}Lead.{end:} Stop."


def folder_of(tmp_path, text="Go.", files=None, yaml=GAME):
    return write_game(tmp_path, yaml.replace("TEXT", text), files)


def kit_of(folder, variant=None, *languages):
    return Kit(resolve(read_game(folder), None, variant), *(languages or ["en"]))


def card(kit):
    return kit.scope["decks"]["d"]["cards"]["a"]


@pytest.mark.parametrize(
    ("text", "base", "solo", "teams"),
    [
        (WINNING, "Lead. Stop.", "Reach 9. Stop.", "Lead. Stop."),
        ("A {unless:solo, teams}B{end:} C", "A B C", "A C", "A C"),
        ("{if:base}A{end:} B", "A B", "B", "B"),
        ("{unless:base}A{if:solo}B{else:}C{end:}{end:}", "", "AB", "AC"),
        (r"A\n{if:solo}B{end:}\nC", "A\nC", "A\nB\nC", "A\nC"),
    ],
)
def test_each_kit_prints_its_own_passages(tmp_path, text, base, solo, teams):
    folder = folder_of(tmp_path, text)
    kits = [kit_of(folder, variant) for variant in (None, "solo", "teams")]
    assert [card(kit)["text"] for kit in kits] == [base, solo, teams]
    assert [card(kit)["steps"] for kit in kits[1:]] == [["Draw."], ["Draw.", "Confer."]]
    assert not any(kit.report for kit in kits)


def test_a_variant_called_base_keeps_its_name(tmp_path):
    folder = folder_of(tmp_path, "{if:base}A{end:}", yaml=GAME.replace("teams", "base"))
    assert [card(kit_of(folder, variant))["text"] for variant in (None, "base")] == ["", "A"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{if:teams}{if:sollo}A{end:}{end:}", "'solo'"),
        ("{if:solo}A", "never ends"),
        ("A{end:}", "in no passage"),
        ("{if:solo}A{else:}B{else:}C{end:}", "second"),
        ("{if:solo}A{else:teams}B{end:}", "Write {else:}"),
    ],
)
def test_a_wrong_mark_is_an_error(tmp_path, text, words):
    kit = kit_of(folder_of(tmp_path, text))
    card(kit)["text"]
    [found] = kit.report
    assert (found.severity, found.code) == ("error", "bad-passage")
    assert words in found.message + found.hint


BOOKLET = """\
{unless:solo}
## Trading

{list:components}
{end:}

1. Shuffle.
2. {if:teams}Pair up.{end:}
3. Deal {oops}.

| A | B |
|---|---|
{if:teams}| 1 | 2 |{end:}
| 3 | 4 |

```
{if:typed}
```
"""


def test_a_booklet_loses_blocks_items_and_rows_and_keeps_its_line_numbers(tmp_path):
    folder = folder_of(tmp_path, files={"rules/en.md": BOOKLET})
    kit = kit_of(folder, "solo")
    shuffle, deal, table, code = rulebook_blocks(kit)
    assert (shuffle.number, deal.number, table.rows) == (1, 2, [["3", "4"]])
    assert code.text.strip() == r"\{if:typed\}"
    assert [(found.code, found.span.line) for found in kit.report] == [("unknown-name", 9)]
    blocks = rulebook_blocks(kit_of(folder, "teams"))
    assert blocks[0].text == "Trading"
    assert [len(block.rows) for block in blocks if isinstance(block, Table)] == [2]


def test_a_translation_keeps_every_passage(tmp_path):
    def translated(name, text):
        locale = f'format: 1\ndecks: {{d: {{cards: {{a: {{text: "{text}"}}}}}}}}'
        return folder_of(tmp_path / name, f"{WINNING} {WINNING}", {"locales/de.yaml": locale})

    german = "{if:solo}Hol {goal}.{else:}Führe.{end:}"
    whole, short = translated("a", german * 2), translated("b", german)
    assert card(kit_of(whole, "solo", "de"))["text"] == "Hol 9.Hol 9."
    codes = [[each.code for each in check_translations(read_game(f))] for f in (whole, short)]
    typed = "unrecorded-translation"
    assert codes == [[typed], ["different-placeholders", typed]]


def test_a_booklet_copied_for_translation_has_the_same_passages(tmp_path):
    folder = folder_of(tmp_path, files={"rules/en.md": BOOKLET.replace("{oops}", "{goal}")})
    assert run("translate", folder, "-l", "de").exit_code == 0
    kit = kit_of(folder, "solo", "de")
    assert [block.text for block in rulebook_blocks(kit)[:2]] == ["Shuffle.", "Deal 9."]
