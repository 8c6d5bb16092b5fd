import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.games import ORCHARD, edit_file, edited, run, write_game
from support.pdf import Pdf

import pnp

RULES = {"rules/en.md": "# Orchard\n\nPick fruit until someone has {fruit.apple.points} apples.\n"}


def snapshot(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path, files=RULES)


@pytest.fixture
def kit(game, tmp_path):
    return pnp.build(game, tmp_path / "out")[0].folder


def test_a_kit_has_its_files_and_a_manifest_of_them(kit, tmp_path):
    assert kit == tmp_path / "out/orchard/en-4p"
    pdfs = {f"{name}.pdf" for name in ("cards", "tokens", "board", "rules", "booklet", "guide")}
    assert set(snapshot(kit)) == {*pdfs, "manifest.json"}
    manifest = json.loads((kit / "manifest.json").read_bytes())
    assert (manifest["format"], manifest["players"]) == (1, 4)
    assert {name: facts["pages"] for name, facts in manifest["files"].items()} == {
        name: len(Pdf(kit / name).pages) for name in pdfs
    }


def test_kits_are_named_by_language_count_and_variant(tmp_path):
    game = write_game(tmp_path, files={"locales/zh-TW.yaml": "name: 果園"})
    built = pnp.build(game, tmp_path, language="zh_tw", players="all")
    built += pnp.build(game, tmp_path, variant="alone")
    names = ["zh-TW-2p", "zh-TW-3p", "zh-TW-4p", "en-1p-alone", "zh-TW-1p-alone"]
    assert [kit.folder.name for kit in built] == names


def test_the_same_input_gives_the_same_bytes_in_any_process_with_any_cache(game, kit, tmp_path):
    unwritable = tmp_path / "a-file"
    unwritable.write_text("", encoding="utf-8")
    environment = {**os.environ, "PYTHONHASHSEED": "7", "PNP_CACHE_DIR": str(unwritable)}
    command = [sys.executable, "-m", "pnp", "build", "-p", "all", "-o", tmp_path / "again"]
    subprocess.run(command, cwd=game, env=environment, check=True, capture_output=True)
    assert snapshot(tmp_path / "again/orchard/en-4p") == snapshot(kit)


def test_a_game_with_an_error_leaves_the_old_kit_whole(game, kit, tmp_path):
    before = snapshot(kit)
    edit_file(game / "game.yaml", "Pick again.", "Pick again. " * 300)
    with pytest.raises(pnp.PnpError, match=r"game.yaml:\d+:\d+: .*card 'fruit/plum' \(en\)"):
        pnp.build(game, tmp_path / "out")
    assert snapshot(kit) == before


@pytest.mark.parametrize("failing_call", [1, 2, 5, 8])
def test_an_interruption_at_any_rename_leaves_the_old_kit_whole(
    game, kit, tmp_path, monkeypatch, failing_call
):
    before, calls, rename = snapshot(kit), [], Path.replace

    def interrupted(source, target):
        if kit in source.parents:
            calls.append(source)
            if len(calls) == failing_call:
                raise KeyboardInterrupt
        return rename(source, target)

    edit_file(game / "game.yaml", "Pick again.", "Pick twice.")
    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        pnp.build(game, tmp_path / "out", paper="letter")
    assert snapshot(kit) == before


@pytest.mark.parametrize(
    ("method", "problem", "says"),
    [
        ("open", OSError(errno.ENOSPC, "No space left"), "disk is full"),
        ("replace", PermissionError(errno.EACCES, "In use", "rules.pdf"), "'rules.pdf' is open"),
    ],
)
def test_a_disk_problem_is_named_and_the_old_kit_stays(
    game, kit, tmp_path, monkeypatch, method, problem, says
):
    before, real = snapshot(kit), getattr(Path, method)

    def failing(path, *arguments, **options):
        if path.match("new/rules.pdf"):
            raise problem
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, method, failing)
    result = run("build", game, "-o", tmp_path / "out", "--paper", "letter")
    assert result.exit_code == 1
    assert says in result.stderr
    assert snapshot(kit) == before


def test_a_rebuild_removes_its_own_old_files_and_no_others(game, kit, tmp_path):
    (kit / "notes.txt").write_text("mine", encoding="utf-8")
    (kit / "cards.pdf").write_bytes(b"annotated")
    (kit / "rules.pdf").write_bytes(b"annotated too")
    (game / "rules/en.md").unlink()
    (built,) = pnp.build(game, tmp_path / "out")
    files = snapshot(kit)
    assert "booklet.pdf" not in files
    assert files["cards.pdf"].startswith(b"%PDF")
    kept = [files[name] for name in ("notes.txt", "cards-kept-1.pdf", "rules.pdf")]
    assert kept == [b"mine", b"annotated", b"annotated too"]
    assert [found.code for found in built.diagnostics] == ["kept-file"]


def test_a_manifest_cannot_name_a_file_outside_its_kit(game, kit, tmp_path):
    manifest = json.loads((kit / "manifest.json").read_bytes())
    manifest["files"]["../outside.pdf"] = manifest["files"]["cards.pdf"]
    (kit / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    (kit.parent / "outside.pdf").write_bytes((kit / "cards.pdf").read_bytes())
    pnp.build(game, tmp_path / "out")
    assert (kit.parent / "outside.pdf").exists()


def test_the_combined_file_keeps_every_front_on_an_odd_page(game, tmp_path):
    assert run("build", game, "-o", tmp_path, "--combined").exit_code == 0
    kit = tmp_path / "orchard/en-4p"
    whole = Pdf(kit / "kit.pdf")
    starts = {
        item.title: whole.reader.get_destination_page_number(item) for item in whole.reader.outline
    }
    assert list(starts) == ["Printing guide", "Cards", "Tokens", "Boards", "Rule booklet"]
    assert all(page % 2 == 0 for page in starts.values())
    assert whole.pages[starts["Tokens"] + 1].text == ""
    assert whole.pages[starts["Cards"]].text == Pdf(kit / "cards.pdf").pages[0].text


def test_the_small_board_fits_one_sheet(tmp_path):
    game = write_game(
        tmp_path, edited(ORCHARD, "    name: The rows\n", "    name: The rows\n    cell: 120mm\n")
    )
    assert run("build", game, "-o", tmp_path, "--small-board").exit_code == 0
    assert len(Pdf(tmp_path / "orchard/en-4p/board.pdf").pages) > 1
    (page,) = Pdf(tmp_path / "orchard/en-4p/board-small.pdf").pages
    assert page.find("Gate")


def test_the_small_board_comes_with_covers_the_size_of_its_cells(tmp_path):
    yaml = edited(ORCHARD, "    name: The rows\n", "    name: The rows\n    cell: 120mm\n")
    yaml = edited(yaml, "    counts_as: 2\n", "    counts_as: 2\n    in_base_kit: true\n")
    assert run("build", write_game(tmp_path, yaml), "-o", tmp_path, "--small-board").exit_code == 0
    pages = Pdf(tmp_path / "orchard/en-4p/board-small.pdf").pages
    (cover,) = (
        placed.box
        for page in pages
        for placed in page.placements
        if "Alone" in page.text_in(*placed.box)
    )
    # The map's two trees are diagonal neighbours, so they lie one cell apart each way.
    first, second = sorted(found.x for found in pages[0].find("Tree"))[:2]
    assert second - first < 120
    assert cover[2:] == pytest.approx((second - first, second - first), abs=0.05)


def test_two_languages_share_each_card(tmp_path):
    locale = "decks: {fruit: {cards: {plum: {name: 李子, text: 再摘一次。}}}}"
    game = write_game(tmp_path, files={"locales/zh-TW.yaml": locale})
    (kit,) = pnp.build(game, tmp_path, language="zh-TW+en")
    assert kit.folder.name == "zh-TW+en-4p"
    cards = [
        page.text_in(*placed.box)
        for page in Pdf(kit.folder / "cards.pdf").pages
        for placed in page.placements
    ]
    (plum,) = (text for text in cards if "李子" in text)
    assert all(words in plum for words in ("Plum", "再摘一次", "Pick again."))


def test_all_adds_to_what_else_is_asked(tmp_path):
    game = write_game(
        tmp_path,
        "format: 1\nplayers: 2\ndecks: {d: {cards: [{id: a, name: Dog}]}}\n",
        {"locales/de.yaml": "decks: {d: {cards: {a: {name: Hund}}}}\n"},
    )
    result = run("build", game, "-l", "all", "-l", "de+en", "-o", tmp_path / "out")
    assert [Path(line).name for line in result.stdout.split()] == ["en-2p", "de-2p", "de+en-2p"]
