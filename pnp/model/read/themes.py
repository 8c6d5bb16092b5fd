"""Reading the `theme` of a game or a deck."""

from pnp.diagnostics import Diagnostic
from pnp.messages import message
from pnp.model.colors import parse_color
from pnp.model.game import Theme
from pnp.model.read.reader import Reader
from pnp.model.themes import COLORS, find_theme
from pnp.source.folder import Folder
from pnp.source.nodes import Map, Seq


def read_theme(reader: Reader, folder: Folder, parent: Map) -> Theme | None:
    node, colors = parent.entries.get("theme"), []
    if isinstance(node, Seq):
        reader.wrong_value(parent, "theme", message("kind_single"), message("hint_write-theme"))
        return None
    if isinstance(node, Map):
        reader.section(parent, "theme", ("name", "colors"))
        section = reader.section(node, "colors", COLORS)
        for key in filter(section.entries.__contains__, COLORS):
            word = reader.word(section, key)
            if word and (color := parse_color(word.text)):
                colors.append((key, "#" + bytes(round(part * 255) for part in color[:3]).hex()))
            else:
                reader.error("bad-color_theme", section.entries[key].span, key=key)
        if not (name := reader.word(node, "name")):
            reader.error("missing-key_theme", node.span, message("hint_write-theme"))
    else:
        name = reader.word(parent, "theme")
    found = name and find_theme(name.text, folder, name.span)
    if isinstance(found, Diagnostic):
        reader.report.append(found)
    return Theme(found, tuple(colors)) if isinstance(found, str) else None
