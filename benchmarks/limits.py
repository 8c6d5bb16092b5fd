"""Time and memory of `pnp check` on files over each limit, and of `pnp list` on 20,000 cards.

Prints the table in docs/limits.md. Needs Linux, for a child process's peak memory.
"""

import os
import struct
import subprocess
import sys
import tempfile
import zlib
from multiprocessing import Process
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from support.sources import raw_workbook

DECK = "format: 1\nname: Big\ndecks:\n  big:\n    cards:\n"
CARD = "      - {{name: Card {0}, text: Swim {0} spaces and rest., cost: 3, count: 1}}\n"
CARDS = range(20_000)


def aliases(first, levels):
    rows = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, levels)]
    return "\n".join([f"a0: &a0 {first}", *rows])


def png(side):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress(bytes((side // 8 + 1) * side))
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(pixels) + chunk(b"IEND")


def reused_shapes(levels):
    groups = (f'<g id="g{n}">' + f'<use href="#g{n - 1}"/>' * 9 + "</g>" for n in range(1, levels))
    start = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle id="g0" r="1"/>'
    return start + "".join(groups) + "</svg>"


def table():
    return [("name", "text", "cost"), *((f"Card {n}", f"Swim {n} spaces.", "3") for n in CARDS)]


def workbook(rows):
    cell = '<c t="inlineStr"><is><t>{}</t></is></c>'.format
    return raw_workbook("".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows))


REFUSED = {
    "17 MB of YAML": ("game.yaml", lambda: "#" * 17 * 2**20),
    "8 million YAML values": ("game.yaml", lambda: "[" + "1," * 8_000_000 + "]"),
    "900,000 open brackets": ("game.yaml", lambda: "[" * 900_000),
    "Aliases of aliases, 12 deep": ("game.yaml", lambda: aliases("x", 12)),
    "999,999,999 copies": ("game.yaml", lambda: DECK + "      - {name: A, count: 999999999}"),
    "400,000 CSV rows": ("cards.csv", lambda: "name\n" + "a\n" * 400_000),
    "1.5 million CSV cells": ("cards.csv", lambda: "name," + ('"a",' * 250 + "\n") * 6_000),
    "A workbook that unpacks to 300 MB": ("cards.xlsx", lambda: raw_workbook(" " * 300 * 2**20)),
    "A workbook of 15 million tags": ("cards.xlsx", lambda: raw_workbook("<c/>" * 15_000_000)),
    "A PNG of 1,600 megapixels": ("art.png", lambda: png(40_000)),
    "An SVG of `<use>` in `<use>`, 12 deep": ("art.svg", lambda: reused_shapes(12)),
}
READ = {
    "20,000 cards in YAML": ("game.yaml", lambda: DECK + "".join(map(CARD.format, CARDS))),
    "20,000 cards in CSV": ("cards.csv", lambda: "\n".join(map(",".join, table()))),
    "20,000 cards in XLSX": ("cards.xlsx", lambda: workbook(table())),
}


def write(label, folder):
    name, make = (REFUSED | READ)[label]
    content = make()
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    if name.startswith("art"):
        game = f"{DECK}      - {{name: A, art: {name}}}"
        (folder / "game.yaml").write_text(game, encoding="utf-8")


def measure(label, name, command, expected):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # A child's peak memory starts from its parent's, so the parent must stay small.
        writer = Process(target=write, args=(label, folder))
        writer.start()
        writer.join()
        game = folder / name if name.startswith("cards") else folder
        arguments = [Path(sys.executable).with_name("pnp"), command, game, "--json"]
        with (folder / "log").open("wb") as log:
            child = subprocess.Popen(arguments, stdout=log, stderr=log)
            _, _, usage = os.wait4(child.pid, 0)
        said = (folder / "log").read_bytes()
    if expected not in said:
        sys.exit(f"{label}: {said[:500]!r}")
    print(f"| {label} | {usage.ru_utime + usage.ru_stime:.1f} s | {usage.ru_maxrss // 1024} MB |")


if __name__ == "__main__":
    for label, (name, _) in REFUSED.items():
        measure(label, name, "check", b'"too-')
    for label, (name, _) in READ.items():
        measure(label, name, "list", b"Card 19999")
