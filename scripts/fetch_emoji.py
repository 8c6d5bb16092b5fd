"""Derive fonts/emoji.bin from Noto Emoji. Needs npm and the Cairo library.

Run it from anywhere: python scripts/fetch_emoji.py
"""

import json
import re
import shutil
import subprocess
import tarfile
import tempfile
import zlib
from pathlib import Path

from pnp.art import emoji
from pnp.art.cairo import to_form
from pnp.art.origin import Origin
from pnp.art.svg_document import prepare
from pnp.source.folder import Folder

PACKAGE = "@iconify-json/noto@1.2.9"
# Points snap to this many steps across: 0.05 mm on an emoji 50 mm wide.
GRID = 999
SKIN_TONES = re.compile(r"(-(medium-light|medium-dark|light|medium|dark)-skin-tone)+")


def download() -> tuple[dict, dict]:
    """The icons by name, and their names by code points."""
    with tempfile.TemporaryDirectory() as folder:
        command = [shutil.which("npm") or "npm", "pack", "--silent", PACKAGE]
        subprocess.run(command, cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            icons, names = (
                json.load(archive.extractfile(f"package/{name}.json"))
                for name in ("icons", "chars")
            )
    return icons, names


def choose(icons: dict, names: dict) -> dict[str, str]:
    """The icon for each sequence without skin tones."""
    chosen = {}
    for codes, name in sorted(names.items(), key=lambda entry: (len(entry[0]), entry[0])):
        text = "".join(chr(int(code, 16)) for code in codes.split("-"))
        base = SKIN_TONES.sub("", name)
        name = base if len(text) > 1 and base in icons["icons"] else name
        while name in icons["aliases"]:
            name = icons["aliases"][name]["parent"]
        if not text.isascii():
            chosen.setdefault(emoji.base_name(text), name)
    return chosen


def whole_svg(body: str) -> bytes:
    # In three faces, the package's minifier made a gradient inherit a flip that turns it orange.
    body = re.sub(
        r'(fy="(62.9|62.47|61.82)") href=', r'\1 gradientTransform="scale(1)" href=', body
    )
    opening = '<svg xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 128 128">'
    return f"{opening}{body}</svg>".encode()


def convert(name: str, body: str) -> bytes:
    document = prepare(whole_svg(body), Origin(Folder(Path()), name, None), floods=True)
    form = to_form(document, GRID)
    if form is None:
        raise SystemExit(f"Cairo cannot keep '{name}' vector.")
    return json.dumps(form, separators=(",", ":")).encode("ascii")


def main() -> None:
    icons, names = download()
    chosen = choose(icons, names)
    forms = {
        name: convert(name, icons["icons"][name]["body"]) for name in sorted({*chosen.values()})
    }
    # Two typical forms teach zlib the words that all of them share.
    dictionary = forms["fire"] + forms["grinning-face"]
    places, packed = {}, bytearray()
    for name, form in forms.items():
        packer = zlib.compressobj(9, zdict=dictionary)
        data = packer.compress(form) + packer.flush()
        places[name] = [len(packed), len(data)]
        packed += data
    header = {
        "format": 1,
        "source": PACKAGE,
        "dictionary": len(dictionary),
        "index": {codes: places[name] for codes, name in sorted(chosen.items())},
    }
    line = json.dumps(header, separators=(",", ":")).encode("ascii")
    emoji.FILE.write_bytes(line + b"\n" + dictionary + packed)
    print(f"{len(forms)} emoji, {emoji.FILE.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
