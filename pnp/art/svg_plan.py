"""Which converters may draw an SVG, and what in it no renderer is known to draw rightly."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pnp.art.svg_features import CAIRO, FACTS, PLAIN, RESVG, covers
from pnp.art.svg_flat import Flat, restore_css
from pnp.art.svg_parser import Parsed
from pnp.art.svg_survey import Survey
from pnp.art.svg_transform import Box

_CONVERTERS = {"cairo": CAIRO, "plain": PLAIN}
_MOST_GAPS = 8
# A feature, its line, and the advice for it.
Gap = tuple[str, int | None, str]


class Plan(NamedTuple):
    """`restyled` says that no renderer would draw the file rightly as it is written."""

    root: Element
    converters: frozenset[str]
    gaps: list[Gap]
    restyled: bool


def plan(parsed: Parsed, box: Box, *, nested: bool) -> Plan:
    flat = Flat(parsed.root, box)
    survey = Survey(flat.root)
    sources = {node: flat.sources.get(node, parsed.root) for node in survey.drawn}
    shown = set(sources.values())
    found: list[tuple[str, int | None]]
    found = [(f"<{tag}>", line) for tag, line, parent in parsed.left_out if parent in shown]
    found += [(what, parsed.lines[sheet]) for what, sheet in flat.unread_rules]
    for node, source in sources.items():
        found += [(what, parsed.lines[source]) for what in flat.unread.get(node, ())]
        # Inkscape leaves empty text frames behind.
        if node.tag == "flowRoot" and "".join(node.itertext()).strip():
            found.append(("<flowRoot>", parsed.lines[source]))
        if node.tag == "text" and nested:
            found.append(("nested-text", None))
    converters = set(_CONVERTERS)
    for (name, value), node in survey.needs.items():
        if covers(RESVG, name, value):
            converters = {kind for kind in converters if covers(_CONVERTERS[kind], name, value)}
        elif name != "<flowRoot>":
            found.append((f"{name}: {value}" if value else name, parsed.lines[sources[node]]))
    restyled = flat.restyled or ("(overlapping-clips)", "") in survey.needs
    # CairoSVG would draw what is inside an element that it does not know.
    for parent in list(flat.root.iter()):
        if parent.tag in ("svg", "g", "a", "symbol"):
            restyled |= any(child.tag == "flowRoot" for child in parent)
            parent[:] = [n for n in parent if n not in survey.drawn or f"<{n.tag}>" in RESVG]
        elif parent.tag == "clipPath":
            parent[:] = [child for child in parent if child.get("display") != "none"]
    # CairoSVG applies `opacity` properly only to an element with children.
    for node in survey.faded_strokes:
        node.append(Element("g"))
    restore_css(flat.root)
    return Plan(flat.root, frozenset(converters), _gaps(found), restyled)


def _gaps(found: list[tuple[str, int | None]]) -> list[Gap]:
    """One for each feature, whatever its values."""
    gaps: dict[str, Gap] = {}
    for what, line in found:
        fix = next(fix for fix, starts in FACTS["fixes"].items() if re.match(starts, what))
        gaps.setdefault(what.partition(":")[0], (" ".join(what.split())[:100], line, fix))
    return list(gaps.values())[:_MOST_GAPS]
