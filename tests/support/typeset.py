"""Reads typeset blocks back as text and positions."""

from pnp.faces import MM_PER_PT, Glyphs

# At this size an em is one millimetre, so widths read as ems.
EM = 1 / MM_PER_PT


def lines(block):
    return [
        "".join("".join(run.texts) if isinstance(run, Glyphs) else run.source for run in line.runs)
        for line in block.lines
    ]


def glyph_runs(block):
    return [run for line in block.lines for run in line.runs if isinstance(run, Glyphs)]


def fonts(block):
    """The name of the font that draws each character."""
    return {text: run.font.name for run in glyph_runs(block) for text in run.texts}


def ink(block):
    """Left, top, right and bottom of what the glyphs paint."""
    import uharfbuzz as hb

    boxes = []
    for run in glyph_runs(block):
        font, x = hb.Font(run.font.harfbuzz_face), run.x
        scale = run.size / font.face.upem
        for glyph, advance in zip(run.ids, run.advances, strict=True):
            bearing, rise, width, height = font.get_glyph_extents(glyph)
            if width:
                left, top = x + bearing * scale, run.y - rise * scale
                boxes.append((left, top, left + width * scale, top - height * scale))
            x += advance * run.size / 1000
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
