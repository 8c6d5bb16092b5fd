"""The booklet as text, which reflows and can be read aloud."""

from contextlib import suppress

from pnp.diagnostics import PnpError
from pnp.faces import Face, Group
from pnp.kit import Kit
from pnp.layout.face_maker import FaceMaker
from pnp.web.preview.data import Describe


def rules_text(kit: Kit, maker: FaceMaker, describe: Describe) -> str:
    """HTML, or nothing if the booklet has a mistake, which laying out its pages reports."""
    from pnp.kit.rulebook import rulebook_blocks
    from pnp.publishing.phrases import Writer
    from pnp.publishing.rules_html import rules_html

    def address(face: Face, width: int) -> str:
        if face.outline:
            face = Face(face.width, face.height, (Group(face.items, clip=face.outline),))
        return f"/pictures/{describe(face)['name']}/{width}.png"

    with suppress(PnpError):
        return rules_html(Writer(kit, maker, address), rulebook_blocks(kit))
    return ""
