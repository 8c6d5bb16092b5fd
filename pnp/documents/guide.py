"""What a kit says about its own printing: the strip on every sheet, and the one-page guide."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pnp.diagnostics import PnpError
from pnp.documents.contents import KitLayout, Printed
from pnp.documents.job import Job
from pnp.faces import Box, Face, Placed
from pnp.impose import PrintSetup, Sheet, is_two_sided
from pnp.kit import Kit
from pnp.kit.pieces import Phrase, Piece
from pnp.text.markup import escape, plain

_RULER = 50
_LONGEST_NAME = 40
# The guide is laid out at this width and shrunk if the paper is too small for it.
_GUIDE_WIDTH = 182.0
_GUIDE_MARGIN = 12.0
_MOST_TO_TAKE_OUT = 45


def strip_face(
    layouts: KitLayout, kit: Kit, edition: str, file: str, sheet: Sheet, sheets: Sequence[Sheet]
) -> Face:
    """The ruler and caption for one of the `sheets` of `file`."""
    length, height = sheet.strip or (0, 0)
    ruler = min(_RULER, int(length / 30) * 10)

    def strip(caption: str) -> Face:
        text = Phrase(caption, kit.game.span, kit.language)
        return _part(layouts, kit, "strip", "strip", length, height, ruler=ruler, caption=text)

    for caption in _captions(kit, edition, file, sheet, sheets[-1].number):
        try:
            return strip(caption)
        except PnpError as problem:
            if problem.diagnostics[0].code != "text-overflow":
                raise
    return strip(str(sheet.number))


def guide_page(layouts: KitLayout, kit: Kit, job: Job, setup: PrintSetup) -> Face:
    files = {name.removesuffix(".pdf"): sheets for name, sheets in job.files.items()}
    leaving = [
        {
            "count": old.count,
            "name": escape(_short(old.name or old.id)),
            "mark": escape(old.mark or ""),
        }
        for old in job.take_out
    ]
    unlisted = sum(old.count for old in job.take_out[_MOST_TO_TAKE_OUT:])
    body = _part(
        layouts,
        kit,
        "guide",
        "page",
        _GUIDE_WIDTH,
        None,
        subtitle=" · ".join([*_kit_names(kit)[1:], escape(setup.paper.name)]),
        edition=kit.label("print_edition", code=job.edition),
        partial=job.is_partial,
        files=[_file_row(kit, setup, file, sheets, job.printed) for file, sheets in files.items()],
        settings=list(_settings(kit, setup, files)),
        turn_by_hand=any(map(is_two_sided, files.values())),
        flip=setup.flip,
        steps=list(_assembly(kit, files, [item.piece for item in job.printed])),
        take_out=leaving[:_MOST_TO_TAKE_OUT],
        unlisted=kit.label("print_take_out_more", count=unlisted) if unlisted else "",
    )
    return _on_paper(body, setup)


def _part(
    layouts: KitLayout,
    kit: Kit,
    template: str,
    part: str,
    width: float,
    height: float | None,
    /,
    **data: Any,
) -> Face:
    design = kit.design(template, width, height or 0, f"the {template}", **data)
    return layouts.maker.part(design.template, part, width, height, design.data, design.span)


def _short(name: str) -> str:
    name = " ".join(name.split())
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def _kit_names(kit: Kit) -> list[str]:
    """The game, then what tells this kit from its others."""
    names = [escape(_short(plain(kit.scope["game"]["name"])))]
    names.append(f"{kit.language} + {kit.second}" if kit.second else kit.language)
    if kit.setup.players:
        names.append(kit.label("print_players", count=kit.setup.players))
    if kit.setup.variant_id:
        names.append(escape(_short(plain(kit.scope["variants"][kit.setup.variant_id]["name"]))))
    return names


def _captions(kit: Kit, edition: str, file: str, sheet: Sheet, total: int) -> Iterator[str]:
    """Ever shorter, for ever narrower paper."""
    names = _kit_names(kit)
    label = "print_sheet_back" if sheet.side == "back" else "print_sheet"
    number = f"**{kit.label(label, number=sheet.number, total=total)}**"
    places = [
        kit.label("print_tile", row=tile.row, column=tile.column)
        for tile in sheet.tiles
        if tile.rows * tile.columns > 1
    ]
    yield " · ".join([*names, edition, file, number, *places])
    yield " · ".join([*names, edition, number])
    yield " · ".join([*names[1:3], number])


def _file_row(
    kit: Kit, setup: PrintSetup, file: str, sheets: Sequence[Sheet], printed: Sequence[Printed]
) -> dict[str, Any]:
    count = sum(item.count for item in printed if item.piece.kind == file.removesuffix("s"))
    sides = f"print_flip_{setup.flip}" if is_two_sided(sheets) else "print_one_sided"
    plain_paper = file == "booklet" or all(sheet.folded for sheet in sheets)
    return {
        "id": file.partition("-")[0],
        "name": f"{file}.pdf",
        "holds": kit.label("print_file_" + file.replace("-", "_"), count=count),
        "sheets": sheets[-1].number,
        "paper": kit.label("print_paper" if plain_paper else "print_card_stock"),
        "sides": kit.label(sides),
    }


def _settings(kit: Kit, setup: PrintSetup, files: Mapping[str, Sequence[Sheet]]) -> Iterator[str]:
    yield kit.label("print_actual_size", paper=setup.paper.name)
    if is_two_sided(files.get("cards", ())):
        offset = ",".join(f"{number:g}" for number in setup.offset)
        yield kit.label("print_offset" if any(setup.offset) else "print_try_first", offset=offset)
    if "booklet" in files:
        yield kit.label("print_rules_on_screen")


def _assembly(
    kit: Kit, files: Mapping[str, Sequence[Sheet]], pieces: Sequence[Piece]
) -> Iterator[dict[str, Any]]:
    cards = files.get("cards", ())
    folded = any(sheet.folded for sheet in cards)
    backs_left_out = any(piece.back for piece in pieces) and not (folded or is_two_sided(cards))
    tiles = [tile for sheet in files.get("board", ()) for tile in sheet.tiles]
    split = any(tile.rows * tile.columns > 1 for tile in tiles)
    applies = {
        "fold": folded,
        "cut": bool(cards),
        "sleeve": bool(cards) and backs_left_out,
        "marks": any(piece.mark for piece in pieces),
        "tokens": "tokens" in files,
        "pawns": any(p.kind == "token" and p.front.data.get("shape") == "stand" for p in pieces),
        "board": bool(tiles) and not split,
        "join": split,
        "booklet": "booklet" in files,
        "box": "box" in files,
    }
    for step, wanted in applies.items():
        if wanted:
            yield {"id": step, "text": kit.label(f"print_step_{step}")}


def _on_paper(body: Face, setup: PrintSetup) -> Face:
    _, width, height = setup.paper
    margin = max(setup.margin, min(_GUIDE_MARGIN, width / 16))
    scale = min(1, (width - 2 * margin) / body.width, (height - 2 * margin) / body.height)
    matrix = (scale, 0, 0, scale, (width - scale * body.width) / 2, margin)
    return Face(width, height, (Placed(body, matrix, Box(0, 0, body.width, body.height)),))
