"""Derive fonts/icons.bin from the game-icons set. Needs npm.

Run it from anywhere: python scripts/fetch_icons.py
"""

import json
import re
import shutil
import subprocess
import tarfile
import tempfile
import zlib
from pathlib import Path

from pnp.art import icons
from pnp.art.path_data import steps

PACKAGE = "@iconify-json/game-icons@1.2.4"
ONE_PATH = re.compile(r'<path fill="currentColor" d="([^"]+)"/>')


def download() -> dict:
    with tempfile.TemporaryDirectory() as folder:
        command = [shutil.which("npm") or "npm", "pack", "--silent", PACKAGE]
        subprocess.run(command, cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            return json.load(archive.extractfile("package/icons.json"))


def main() -> None:
    found = download()
    index, packed = {}, bytearray()
    for name, icon in sorted(found["icons"].items()):
        if icon.get("hidden"):
            continue
        path, size = ONE_PATH.fullmatch(icon["body"]), (found | icon)
        if not (path and list(steps(path[1])) and size["width"] == size["height"] == icons.SIDE):
            raise SystemExit(f"'{name}' is not one path in the usual square.")
        data = zlib.compress(path[1].encode("ascii"), 9)
        index[name] = [len(packed), len(data)]
        packed += data
    line = json.dumps({"format": 1, "source": PACKAGE, "index": index}, separators=(",", ":"))
    icons.FILE.write_bytes(line.encode("ascii") + b"\n" + packed)
    print(f"{len(index)} icons, {icons.FILE.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
