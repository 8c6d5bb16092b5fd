"""A small game to translate, and a translator's hands."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import openpyxl
from support.games import run, write_game

from pnp.translate.catalog import Catalog
from pnp.translate.steps import open_game

GAME = """\
format: 1
id: pond
name: Pond Race
values: {laps: 3}
terms: {weather: Weather}
decks:
  moves:
    name: Moves
    cards:
      - id: dash
        name: Dash
        text: Swim {steps} {steps|space|spaces}.
        steps: 3
      - id: gust
        name: Gust
        text: The leader drifts back to the last 🌾.
boards:
  pond:
    name: The pond
    terrain:
      reeds: {symbol: r, name: Reeds, text: Stop here.}
    grid: r r
"""
RULES = """\
# {game.name}

## Setting up

Deal 2 cards to each player.

- Put the board on the table.
- Shuffle the deck.

{list:components}

## Winning

The first to finish **{laps}** {laps|lap|laps} wins.

> Mind the reeds.
"""
GERMAN = """\
# Checked against the second printing.
name: Teichrennen
terms: {weather: Wetter}
decks:
  moves:
    name: Züge  # not "Bewegungen"
    cards:
      dash: {name: Spurt, text: "Schwimme {steps} {steps|Feld|Felder}."}
      gust:
        # A sudden wind.
        name: Böe
        text: Wer führt, treibt zum letzten 🌾 zurück.
boards:
  pond:
    name: Der Teich
    terrain:
      reeds: {name: Schilf, text: Halte hier an.}
"""
GERMAN_RULES = """\
# {game.name}

## Aufbau

<!-- Ask about the hand size. -->
Jeder erhält 2 Karten.

- Legt den Plan auf den Tisch.
- Mischt den Stapel.

{list:components}

## Spielende

Wer zuerst **{laps}** {laps|Runde|Runden} schafft, gewinnt.

> Vorsicht vor dem Schilf.
"""
DASH, GUST = "decks.moves.cards.dash", "decks.moves.cards.gust"


def pond(parent, files=None, yaml=GAME):
    return write_game(parent, yaml, {"rules/en.md": RULES, **(files or {})}, "pond")


def german_pond(parent):
    """With German done and recorded, but for the fixed labels."""
    return pond(parent, _german_files())


@cache
def _german_files():
    with TemporaryDirectory() as parent:
        game = pond(Path(parent), {"locales/de.yaml": GERMAN, "rules/de.md": GERMAN_RULES})
        translate(game, "-l", "de")
        return {file.relative_to(game).as_posix(): read(file) for file in game.glob("*/de.*")}


def translate(game, *arguments, exit_code=0):
    result = run("translate", game, *arguments)
    assert result.exit_code == exit_code, result.output
    return result


def entries(game, language="de"):
    found = Catalog(open_game(game), language).entries
    return {entry.id: entry for entry in found if entry.key[0] != "labels"}


def unfinished(game, language="de"):
    """The state of each entry that is not done, by its source."""
    return {e.source: e.state for e in entries(game, language).values() if e.state != "done"}


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def read(path):
    return path.read_text(encoding="utf-8")


def fill_workbook(file, change):
    """`change` takes a row as a dict by heading, and returns the cells to overwrite."""
    book = openpyxl.load_workbook(file)
    header = next(book.worksheets[0].iter_rows())
    for row in (row for sheet in book.worksheets[:-1] for row in sheet.iter_rows(min_row=2)):
        cells = {title.value: cell for title, cell in zip(header, row, strict=True)}
        for title, text in (change({t: cell.value for t, cell in cells.items()}) or {}).items():
            cells[title].value = text
            cells[title].data_type = "s"
    book.save(file)
