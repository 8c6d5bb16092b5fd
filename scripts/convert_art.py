"""Convert the bundled SVG pictures into pnp/art/converted/. Needs the Cairo library.

Run it after changing a picture: python scripts/convert_art.py
After changing how pictures are converted, delete that folder first.
"""

import pickle
import zlib
from pathlib import Path

from pnp import bundled
from pnp.art.origin import Origin
from pnp.art.svg import SHIPPED, shipped_file
from pnp.art.svg_convert import convert
from pnp.source.folder import Folder


def converted(file: Path, full_ink: bool) -> bytes:
    """The picture, and what of it differs when it is given a tint."""
    origin = Origin(Folder(file.parent), file.name, None)
    found, with_tint = (
        convert(file.read_bytes(), origin, full_ink=full_ink, for_tint=for_tint)
        for for_tint in (False, True)
    )
    if found["linked"] or found["lacked_cairo"]:
        raise SystemExit(f"{file} links to another file, or the Cairo library is missing.")
    changes = {name: value for name, value in with_tint.items() if value != found[name]}
    return zlib.compress(pickle.dumps([found, changes], protocol=4), 9)


def main() -> None:
    wanted = {
        shipped_file(file.read_bytes(), full_ink=full_ink): (file, full_ink)
        for file in [*bundled.GAMES.rglob("*.svg"), *bundled.TEMPLATES.rglob("*.svg")]
        for full_ink in (True, False)
    }
    SHIPPED.mkdir(exist_ok=True)
    for target in set(SHIPPED.iterdir()) - wanted.keys():
        target.unlink()
    for target, source in wanted.items():
        if not target.exists():
            target.write_bytes(converted(*source))
    print(f"{len(wanted)} files, {sum(file.stat().st_size for file in wanted):,} bytes")


if __name__ == "__main__":
    main()
