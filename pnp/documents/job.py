"""What a kit's documents are made from."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from pnp.diagnostics import Diagnostic, PnpError
from pnp.documents.contents import Contents, KitLayout, Printed
from pnp.documents.entries import Entry
from pnp.faces import Face
from pnp.impose.setup import PrintSetup
from pnp.impose.sheets import TooLarge
from pnp.kit import Kit
from pnp.messages import message
from pnp.options import PrintOptions
from pnp.records import record


@record()
class Job:
    kit: Kit
    layouts: KitLayout
    options: PrintOptions
    setup: PrintSetup
    report: list[Diagnostic]
    # A short code for what the full kit holds, which `--since` takes.
    edition: str
    full: Contents
    # What to print of it.
    wanted: Contents
    # The pieces of an earlier kit that no longer belong.
    take_out: Sequence[Entry] = ()
    # Whether the documents are made only to find what is wrong with them.
    dry: bool = False

    @property
    def is_partial(self) -> bool:
        return self.wanted is not self.full

    def copies(self, kind: str) -> list[Printed]:
        """Each piece of that kind, as often as it is to be printed."""
        printed = (item for item in self.wanted.printed if item.piece.kind == kind)
        return [item for item in printed for _ in range(item.count)]

    def part(
        self, template: str, part: str, width: float, height: float | None, /, **data: Any
    ) -> Face:
        def draw() -> Face:
            label = message("noun_own-design", name=template)
            design = self.kit.design(template, width, height or 0, label, **data)
            maker = self.layouts.maker
            return maker.part(design.template, part, width, height, design.data, design.span)

        if not self.dry:
            return draw()
        # What can be drawn with some numbers and one edition can be with others.
        words = re.sub(r"\d+", "", repr(data).replace(self.edition, ""))
        return self.layouts.once((template, part, width, height, self.kit.language, words), draw)

    @contextmanager
    def placing(self) -> Iterator[None]:
        """Imposition knows no files, so a piece that is too large gets its place here."""
        try:
            yield
        except TooLarge as problem:
            spans = (i.piece.front.span for i in self.wanted.printed if i.front is problem.face)
            raise PnpError(replace(problem.diagnostics[0], span=next(spans, None))) from None
