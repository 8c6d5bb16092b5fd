"""Sheets for a cutting machine, and an SVG of the outlines on each."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress

from pnp.diagnostics import note
from pnp.documents.document import CutFile
from pnp.documents.job import Job
from pnp.faces import Path
from pnp.impose.geometry import between
from pnp.impose.outlines import Cut, transformed, whole
from pnp.impose.registration import for_machine, with_marks
from pnp.impose.setup import Paper, PrintSetup
from pnp.impose.sheets import Sheet, TooLarge
from pnp.layout.geometry import rounded as rounded_box

_CARD_RADIUS = 3.0


def machine_sheets(job: Job, id: str, impose: Callable[[PrintSetup], list[Sheet]]) -> list[Sheet]:
    """If a piece does not fit whole between the marks, its file is cut by hand."""
    with suppress(TooLarge):
        sheets = impose(for_machine(job.setup))
        if not any(tile.rows * tile.columns > 1 for sheet in sheets for tile in sheet.tiles):
            return with_marks(sheets)
    sheets = impose(job.setup)
    job.report.append(note("cut-by-hand", file=f"{id}.pdf", paper=job.setup.paper.name))
    return sheets


def cut_files(id: str, sheets: Sequence[Sheet], rounded: bool) -> list[CutFile]:
    """One for all the sheets that are cut alike. Oblongs may have their corners `rounded`."""
    alike = defaultdict(list)
    for sheet in sheets:
        if sheet.cuts:
            alike[tuple(_outline(cut, rounded) for cut in sheet.cuts)].append(sheet.number)
    files = []
    for number, (paths, numbers) in enumerate(alike.items(), 1):
        xs, ys = zip(*(point for path in paths for point in _points(path)), strict=True)
        bounds, svg = between(min(xs), min(ys), max(xs), max(ys)), _svg(paths, sheets[0].paper)
        files.append(CutFile(f"{id}-cut-{number}.svg", svg, numbers, bounds))
    return files


def _outline(cut: Cut, rounded: bool) -> Path:
    face, matrix = cut
    if rounded and not face.outline:
        return transformed(rounded_box(whole(face), _CARD_RADIUS), matrix)
    return cut.path


def _points(path: Path) -> list[tuple[float, float]]:
    """Along the line itself: a curve's control points may lie outside it."""
    points: list[complex] = []
    for kind, *at in path:
        given = list(map(complex, at[::2], at[1::2]))
        if kind == "C":
            a, (b, c, d), shares = points[-1], given, [(1 - n / 16, n / 16) for n in range(17)]
            given = [a * s**3 + 3 * s * t * (b * s + c * t) + d * t**3 for s, t in shares]
        points += given
    return [(point.real, point.imag) for point in points]


def _svg(paths: Sequence[Path], paper: Paper) -> bytes:
    """Nothing but the cuts, since a machine would cut a frame or a mark too."""
    width, height = f"{paper.width:g}", f"{paper.height:g}"
    data = (" ".join(" ".join([kind, *(f"{n:.3f}" for n in at)]) for kind, *at in p) for p in paths)
    lines = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm"'
        f' viewBox="0 0 {width} {height}">',
        *(f'<path d="{d}" fill="none" stroke="#f00" stroke-width="0.1"/>' for d in data),
        "</svg>\n",
    )
    return "\n".join(lines).encode()
