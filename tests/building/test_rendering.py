from support.games import write_game

import pnp
from pnp.building.orders import Request, orders_for
from pnp.building.rendering import render
from pnp.documents.contents import KitLayout
from pnp.options import PrintOptions
from pnp.writing.spool import chunks


def test_a_one_sided_kit_takes_no_file_with_a_duplex_flag_from_an_earlier_kit(tmp_path):
    game = pnp.load(write_game(tmp_path, files={"rules/en.md": "# Orchard\n\nPick fruit.\n"}))
    layouts, (order,) = KitLayout(game), orders_for(game, [], ["en"], None)
    for one_sided in (False, True):
        files = render(layouts, order, Request.of(PrintOptions(one_sided=one_sided))).files
        assert (b"/Duplex" in b"".join(chunks(files["rules.pdf"]))) != one_sided
