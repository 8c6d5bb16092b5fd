"""From a kit's pieces and booklet to faces."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from pnp.art import Gallery
from pnp.art.review import has_icons
from pnp.diagnostics import Diagnostic, PnpError
from pnp.documents.entries import Entry
from pnp.documents.shares import drawn_in_shares
from pnp.face_digests import FaceDigests, fingerprint
from pnp.faces import Face, Ink
from pnp.findings import reporting
from pnp.impose.booklet import booklet_page_size
from pnp.impose.setup import PrintSetup
from pnp.kit import Kit
from pnp.kit.pieces import Design, Piece
from pnp.layout.face_maker import FaceMaker
from pnp.layout.repeats import once_each
from pnp.model.game import Game
from pnp.model.terms import own_terms
from pnp.records import record
from pnp.text.markup import plain
from pnp.text.typesetter import Typesetter
from pnp.text.words import Terms

T = TypeVar("T")


@record()
class Printed:
    """A piece laid out; `front` carries its mark."""

    piece: Piece
    count: int
    front: Face
    back: Face | None
    # Changes with what the piece shows, but not with a text size that it takes from its family.
    look: str


@record()
class Contents:
    """A kit's pieces, and its booklet in reading order."""

    printed: Sequence[Printed]
    rules: Sequence[Face]
    rules_look: str | None

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(
            Entry(
                *(piece.kind, piece.id, piece.name, item.count, item.look, piece.seat),
                mark=piece.mark and plain(piece.mark),
                variants=piece.variants,
            )
            for item in self.printed
            for piece in [item.piece]
        )

    def part(self, counts: Iterable[int], *, with_rules: bool) -> "Contents":
        pairs = zip(self.printed, counts, strict=True)
        printed = [replace(item, count=count) for item, count in pairs if count]
        return replace(self, printed=printed, rules=self.rules if with_rules else ())


class KitLayout:
    """Keeps a game's fonts, pictures and templates ready for any number of kits in one ink."""

    def __init__(
        self,
        game: Game,
        ink: Ink = "full",
        *,
        for_many: bool = False,
        helpers: int = 0,
        keeps: bool = False,
    ) -> None:
        """`helpers` is how many more processes may work on one kit. If it `keeps` its faces for the
        next run, the files that they are made from are noted apart from the game's others.
        """
        self.game, self.ink, self._for_many, self.helpers = game, ink, for_many or keeps, helpers
        self.folder = replace(game.folder) if keeps else game.folder
        self.digests = FaceDigests()
        self._made: dict[Hashable, Any] = {}

    @cached_property
    def terms(self) -> Terms | None:
        return own_terms(self.game)

    @cached_property
    def maker(self) -> FaceMaker:
        folder, sharing = self.folder, self.digests if self._for_many else None
        typesetter = Typesetter(folder, self.terms)
        return FaceMaker(folder, self.ink, typesetter, Gallery(folder), sharing, self.game.theme)

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """`key` holds all that the result is made from."""
        if key not in self._made:
            self._made[key] = make()
        made: T = self._made[key]
        return made

    def contents(self, kit: Kit, setup: PrintSetup, report: list[Diagnostic]) -> Contents:
        printed: list[Printed] = []
        rules: list[Face] = []
        with reporting(report):
            printed = self.pieces(kit, report)
        with reporting(report):
            rules = self.rules(kit, booklet_page_size(setup), report, printed)
        with reporting(report):
            kit.fill_all_text()
        return Contents(printed, rules, self.digests.of_pages(rules) if rules else None)

    def pieces(
        self, kit: Kit, report: list[Diagnostic], some: Sequence[Piece] | None = None
    ) -> list[Printed]:
        """The pieces that can be laid out, of all or of `some`; the others are reported."""
        designs = kit.designs
        if some is not None:
            sides = (design for piece in some for design in (piece.front, piece.back) if design)
            families = {design.family or design for design in sides}
            designs = tuple(design for design in designs if (design.family or design) in families)
        alone: dict[Design, Face] = {}
        # In the order in which the maker takes them: one template after another.
        templates = list(dict.fromkeys((design.template, design.theme) for design in designs))
        in_turn = sorted(designs, key=lambda each: templates.index((each.template, each.theme)))
        # What a helper's faces read is not noted, so they could not be used again.
        helpers = 0 if self._for_many else self.helpers
        with drawn_in_shares(in_turn, kit, self.maker, self.digests, helpers) as draw:
            faces = self.maker.faces(designs, report, alone, draw)
        looks = {design: self.digests.of(face) for design, face in alone.items()}
        printed, unmarked = [], list[Diagnostic]()
        for piece in kit.pieces if some is None else some:
            if piece.front not in faces or (piece.back and piece.back not in faces):
                continue
            front, back = faces[piece.front], faces[piece.back] if piece.back else None
            try:
                front = self.maker.marked(piece.front, front, piece.mark)
            except PnpError as problem:
                unmarked += problem.diagnostics
                continue
            look = fingerprint(looks[piece.front], piece.back and looks[piece.back], piece.mark)
            printed.append(Printed(piece, piece.count, front, back, look))
        report += once_each(unmarked)
        return printed

    def rules(
        self,
        kit: Kit,
        page: tuple[float, float],
        report: list[Diagnostic],
        printed: Sequence[Printed] = (),
    ) -> list[Face]:
        """The booklet's pages in reading order; none if the game has no booklet."""
        if not self.game.rulebooks:
            return []
        from pnp.kit.rulebook import rulebook_blocks
        from pnp.layout.booklet import booklet_pages

        credited = has_icons(side for item in printed for side in (item.front, item.back))
        return booklet_pages(self.maker, kit, rulebook_blocks(kit), page, report, credited)
