"""Workbooks and PO files, out and back."""

import openpyxl
import polib
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from support.games import copy_bundled, edit_file
from support.translations import (
    DASH,
    GAME,
    GUST,
    entries,
    fill_workbook,
    german_pond,
    pond,
    read,
    snapshot,
    translate,
    unfinished,
)

AWKWARD = ["=1+1 Punkte", "+1 Karte", "-2 Felder", "@alle", "010", '"a\\b"\nc', "_x000D_ & <b>"]


@pytest.fixture(params=["xlsx", "po"])
def file(request, tmp_path):
    return tmp_path / f"de.{request.param}"


def type_in(file, texts, doubtful=None):
    """By source text. `doubtful` sets or clears the mark of those entries."""
    if file.suffix == ".xlsx":
        status = {} if doubtful is None else {"Status": "draft" if doubtful else "done"}
        fill_workbook(
            file, lambda r: r["Source"] in texts and {"Translation": texts[r["Source"]], **status}
        )
        return
    po = polib.pofile(str(file))
    for entry in (entry for entry in po if entry.msgid in texts):
        entry.msgstr, entry.flags = texts[entry.msgid], ["fuzzy"] if doubtful else []
    po.save()


def test_export_then_import_changes_no_byte(tmp_path, file):
    game = copy_bundled("dandadan-clash", tmp_path)
    edit_file(game / "game.yaml", "name: 灵能大乱斗", "name: 灵能乱斗")
    (game / "locales/zh-TW.status.yaml").unlink()
    before = snapshot(game)
    for language in ("en", "zh-TW", "de"):
        translate(game, "-l", language, "--export", file)
        assert "Imported 0 entries." in translate(game, "--import", file).stderr
    assert snapshot(game) == before


def test_what_a_translator_struck_out_is_left_out(tmp_path):
    game, file = pond(tmp_path), tmp_path / "de.xlsx"
    translate(game, "-l", "de", "--export", file)
    type_in(file, {"Dash": CellRichText(TextBlock(InlineFont(strike=True), "Lauf "), "Spurt")})
    assert "Left out 'Lauf'" in translate(game, "--import", file).stderr
    assert [entry.text for entry in entries(game).values() if entry.text] == ["Spurt"]


def test_awkward_texts_survive_both_ways(tmp_path, file):
    game = pond(tmp_path)
    sources = ["Pond Race", "Weather", "Moves", "Dash", "Gust", "The pond", "Reeds"]
    texts = dict(zip(sources, AWKWARD, strict=True))
    translate(game, "-l", "de", "--export", file)
    escaped = {key: text.replace("_x0", "_x005F_x0") for key, text in texts.items()}
    type_in(file, escaped if file.suffix == ".xlsx" else texts)
    translate(game, "--import", file)
    assert {e.source: e.text for e in entries(game).values() if e.text} == texts
    translate(game, "-l", "de", "--export", file)
    assert "Imported 0 entries." in translate(game, "--import", file).stderr
    if file.suffix == ".xlsx":
        cells = [row[3] for row in openpyxl.load_workbook(file).active.iter_rows()]
        signed = [cell for cell in cells if cell.value and cell.value[0] in "=+-@"]
        assert [(c.data_type, c.quotePrefix) for c in signed] == [("s", True)] * 4
        assert {cell.number_format for cell in cells} == {"@"}


def test_each_entry_has_its_context(tmp_path):
    game, file = german_pond(tmp_path), tmp_path / "de.po"
    edit_file(game / "game.yaml", "The leader", "In a Dash, the leader")
    translate(game, "-l", "de", "--export", file)
    found = {entry.msgctxt: entry for entry in polib.pofile(str(file))}
    assert found[f"{DASH}.text"].comment.splitlines()[:3] == [
        'Deck "Moves", card "Dash": text',
        "{steps} = 3",
        "Plurals: {n|form for 1|form for 2}",
    ]
    gust = found[f"{GUST}.text"]
    assert "Glossary: Dash = Spurt" in gust.comment
    assert (gust.fuzzy, gust.previous_msgid) == (True, "The leader drifts back to the last 🌾.")
    assert 'Booklet, under "Setting up": a list of 2' in read(file)
    assert found["labels.title_guide"].msgid == "Printing guide"


def test_english_stands_beside_another_source_language(tmp_path):
    file = tmp_path / "de.xlsx"
    translate("sitting-ducks", "-l", "de", "--export", file)
    rows = [row for sheet in openpyxl.load_workbook(file).worksheets[:2] for row in sheet.values]
    english = {source: text for _, source, text, *_ in rows}
    assert [english[text] for text in ("快槍俠", "遊戲準備", "列印指南")] == [
        *("Quick Shot", "Setting up", "Printing guide")
    ]


def test_booklet_blocks_get_their_marks_back(tmp_path, file):
    game = pond(tmp_path)
    translate(game, "-l", "de", "--export", file)
    texts = {"Winning": "Spiel-\nende", "Mind the reeds.": "Vorsicht!\n\nSchilf!"}
    type_in(file, texts | {"Setting up": "## Aufbau"})
    translate(game, "--import", file)
    text = read(game / "rules/de.md")
    assert "\n## Aufbau\n" in text
    assert "\n## Spiel- ende\n" in text
    assert text.endswith("\n\n> Vorsicht!\n> Schilf!\n")
    assert {*texts, "Setting up"}.isdisjoint(unfinished(game))


def test_marks_are_set_and_cleared(tmp_path, file):
    game = german_pond(tmp_path)
    edit_file(game / "game.yaml", "name: Dash", "name: Sprint")
    edit_file(game / "game.yaml", "name: Gust", "name: Gale")
    edit_file(game / "game.yaml", "name: Reeds", "name: Rushes")
    translate(game, "-l", "de", "--export", file)
    type_in(file, {"Sprint": "Spurt"}, doubtful=False)
    type_in(file, {"Gale": "Sturm"})
    type_in(file, {"Moves": "Züge", "Weather": "Witterung"}, doubtful=True)
    translate(game, "--import", file)
    assert unfinished(game) == {"Rushes": "stale", "Moves": "draft", "Weather": "draft"}
    assert '    name: Züge  # not "Bewegungen"\n' in read(game / "locales/de.yaml")


def test_an_old_file_undoes_nothing_and_loses_nothing(tmp_path, file):
    game = german_pond(tmp_path)
    translate(game, "-l", "de", "--export", file)
    edit_file(game / "locales/de.yaml", "Teichrennen", "Entenrennen")
    edit_file(game / "locales/de.yaml", "Der Teich", "Der See")
    edit_file(game / "game.yaml", "name: Dash", "name: Crawl")
    edit_file(game / "game.yaml", "terms: {weather: Weather}\n", "")
    type_in(file, {"Dash": "Sprint", "Weather": "Klima", "Gust": "", "The pond": "Der Weiher"})
    assert 'this replaces "Der See"' in translate(game, "--import", file).stderr
    found = {entry.source: entry.text for entry in entries(game).values()}
    assert [found[key] for key in ("Pond Race", "Crawl", "Gust", "The pond")] == [
        *("Entenrennen", "Sprint", "Böe", "Der Weiher")
    ]
    assert unfinished(game) == {"Crawl": "stale"}
    (game / "game.yaml").write_text(GAME, encoding="utf-8")
    translate(game, "-l", "de")
    assert entries(game)["terms.weather"].text == "Klima"


def test_a_block_reworded_after_the_first_export_is_found(tmp_path, file):
    game = pond(tmp_path)
    translate(game, "-l", "de", "--export", file)
    edit_file(game / "rules/en.md", "Deal 2 cards to each", "Welcome!\n\nGive 2 cards to each")
    type_in(file, {"Deal 2 cards to each player.": "Jeder erhält 2 Karten."})
    translate(game, "--import", file)
    assert unfinished(game)["Give 2 cards to each player."] == "stale"


def test_a_shipped_label_can_be_replaced(tmp_path, file):
    game = pond(tmp_path)
    translate(game, "-l", "zh-TW", "--export", file)
    type_in(file, {"Draw pile": "抽牌堆"})
    translate(game, "--import", file)
    assert read(game / "locales/zh-TW.yaml").endswith('\n  #> Draw pile\n  draw_pile: "抽牌堆"\n')


def test_the_wrong_file_is_refused(tmp_path, file):
    game = pond(tmp_path)
    other = pond(tmp_path / "other", yaml=GAME.replace("id: pond", "id: lake"))
    translate(game, "-l", "de", "--export", file)
    assert "[wrong-game]" in translate(other, "--import", file, exit_code=1).stderr
    assert "[wrong-language]" in translate(game, "--import", file, "-l", "fr", exit_code=1).stderr
    if file.suffix == ".po":
        edit_file(file, "X-Pnp-Format: 1", "X-Pnp-Format: 2")
    else:
        book = openpyxl.load_workbook(file)
        book["About"]["B4"] = 2
        book.save(file)
    assert "[newer-format]" in translate(game, "--import", file, exit_code=1).stderr
    for data in (b"", b"name,text\nDash,Go\n", b'msgid "a"\nnonsense\n', file.read_bytes()[:90]):
        file.write_bytes(data)
        assert "error:" in translate(game, "--import", file, exit_code=1).stderr
    assert not (game / "locales").exists()


def test_an_export_keeps_work_that_is_not_imported(tmp_path, file):
    game = pond(tmp_path)
    translate(game, "-l", "de", "--export", file)
    type_in(file, {"Dash": "Spurt"})
    work = file.read_bytes()
    for _ in range(2):
        translate(game, "-l", "de", "--export", file)
    assert [kept.read_bytes() for kept in tmp_path.glob("de-kept-*")] == [work]


@pytest.mark.parametrize(
    ("exporter", "importer", "heading", "context"),
    [
        ("zh-TW", "en", "譯文 (Translation)", "：名稱"),
        ("zh-CN", "zh-TW", "译文 (Translation)", "：名称"),
        ("en", "zh-CN", "Translation", ": name"),
    ],
)
def test_a_workbook_speaks_to_its_exporter_and_imports_for_anyone(
    tmp_path, monkeypatch, exporter, importer, heading, context
):
    game, file = pond(tmp_path), tmp_path / "de.xlsx"
    monkeypatch.setenv("PNP_LANG", exporter)
    translate(game, "-l", "de", "--export", file)
    book = openpyxl.load_workbook(file)
    (row,) = (row for row in book.active.iter_rows() if row[1].value == "Dash")
    assert book.active["D1"].value == heading
    assert row[0].value.endswith(context)
    row[3].value = "Spurt"
    book.active["I1"], book.active.cell(row[3].row, 9).value = "Mine (Translation)", "Eile"
    book.save(file)
    monkeypatch.setenv("PNP_LANG", importer)
    translate(game, "--import", file)
    assert "Spurt" in (game / "locales/de.yaml").read_text(encoding="utf-8")
