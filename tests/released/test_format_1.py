"""What release 1.0.0 (commit 58acb0f) saved, in format-1/, still opens whole. Never edit those."""

import json
import shutil
from pathlib import Path

import openpyxl
import pytest
from support.games import run
from support.pdf import Pdf

import pnp

SAVED = Path(__file__).parent / "format-1"


def manifest(path):
    return json.loads(path.read_bytes())


@pytest.fixture
def market(tmp_path):
    return shutil.copytree(SAVED / "market", tmp_path / "market")


@pytest.mark.parametrize("language", ["en", "de"])
def test_an_unchanged_game_keeps_its_looks_and_edition(tmp_path, language):
    (kit,) = pnp.build(SAVED / "market", tmp_path, language=language)
    now = manifest(kit.folder / "manifest.json")
    then = manifest(SAVED / "manifests" / f"market-{language}.json")
    for key in then.keys() - {"files", "settings"}:
        assert now[key] == then[key], key
    assert now["settings"].items() >= then["settings"].items()
    assert {name: (f["pages"], f["sheets"]) for name, f in now["files"].items()} == {
        name: (f["pages"], f["sheets"]) for name, f in then["files"].items()
    }


def test_an_upgrade_pack_is_still_a_baseline(tmp_path):
    (pack,) = pnp.build(SAVED / "market", tmp_path, since=SAVED / "manifests/market-en-pack.json")
    assert [file.name for file in pack.files] == ["guide.pdf"]


def test_a_translation_keeps_its_progress(market):
    row = next(
        line for line in run("translate", market).stdout.splitlines() if "de" in line.split()
    )
    _, done, _, stale, draft = row.split()
    assert (done, stale, draft) == ("8", "0", "0")


def german_names(market):
    listed = json.loads(run("list", market, "-l", "de", "--json").stdout)
    return [card["name"] for card in listed["decks"]["goods"]["cards"]]


def test_a_po_file_is_taken_back(market):
    shutil.rmtree(market / "locales")
    (market / "rules/de.md").unlink()
    assert run("translate", market, "--import", SAVED / "de.po").exit_code == 0
    assert german_names(market) == ["Apfel", "Käse", "Maus"]


def test_a_workbook_is_taken_back(market):
    book = openpyxl.load_workbook(SAVED / "de.xlsx")
    (cell,) = (cell for row in book.active for cell in row if cell.value == "Maus")
    cell.value = "Ratte"
    book.save(market.parent / "de.xlsx")
    assert run("translate", market, "--import", market.parent / "de.xlsx").exit_code == 0
    assert german_names(market) == ["Apfel", "Käse", "Ratte"]


def test_a_saved_printer_is_used(tmp_path, monkeypatch):
    monkeypatch.setenv("PNP_CONFIG_DIR", str(shutil.copytree(SAVED / "config", tmp_path / "c")))
    result = run("build", SAVED / "market", "-l", "en", "--printer", "laser", "-o", tmp_path)
    folder = Path(result.stdout.strip())
    assert manifest(folder / "manifest.json")["settings"]["offset"] == [1.5, -0.5, 0]
    assert Pdf(folder / "cards.pdf").pages[0].width == pytest.approx(215.9)
