"""What scripts may count on, what a request may name, and which preview is the last good one."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from support.games import edit_file, run
from support.workbench import Server

from pnp.web.app import Workbench
from pnp.web.preview.choice import Choice
from pnp.web.preview.live import Preview
from pnp.web.preview.pictures import Pictures

# As the first release's page sent it.
RELEASED = {
    **{"reader": "en", "game": "", "players": 3, "variant": "", "language": "", "second": ""},
    **{"ink": "full", "paper": "a4", "layout": "duplex", "flip": "long", "offset": ""},
    **{"box": False, "margin": None, "bleed": None, "only": []},
}


@pytest.fixture(scope="module")
def home(tmp_path_factory, write_orchard):
    game = write_orchard(tmp_path_factory.mktemp("home"))
    assert run("build", game, "-l", "en", "-p", 2, "-o", game.parent / "output").exit_code == 0
    return game.parent


@pytest.fixture(scope="module")
def server(home):
    with Server(home / "orchard", folder=home) as server:
        yield server


def test_the_released_routes_answer_as_they_did(server):
    pieces = server.ask("/pieces", **RELEASED)
    assert pieces.keys() >= {"games", "key", "game", "chosen", "sections", "stale", "diagnostics"}
    assert pieces["chosen"] == {"players": 3, "variant": None, "language": "en", "second": None}
    apple = pieces["sections"][0]["pieces"][0]
    assert (apple["key"], apple["count"]) == ("fruit/apple", 6)
    picture = server.request(f"/pictures/{apple['batches'][0]['front']['name']}/100.png")
    assert picture.data.startswith(b"\x89PNG")

    totals = server.ask("/kit", **RELEASED)["totals"]
    assert totals["counts"] == {"card": 13, "token": 6, "board": 1}
    assert totals["sheets"] == sum(file["sheets"] for file in totals["files"])
    page = server.ask("/kit", **RELEASED, part="rules")["rules"][0]
    assert page.keys() == {"name", "width", "height", "cut"}
    assert server.ask("/kit", **RELEASED, part="sheets")["pages"]["cards.pdf"][1]["side"] == "back"

    reprint = RELEASED | {"only": ["fruit/pear"], "box": True, "file": "kit.zip"}
    with ZipFile(BytesIO(server.request("/download", json.dumps(reprint)).data)) as archive:
        names = {name.partition("/")[2] for name in archive.namelist()}
    assert names == {"cards.pdf", "box.pdf", "guide.pdf", "manifest.json"}
    refusal = server.request("/kit", json.dumps(RELEASED | {"paper": "a9"}))
    assert refusal.status == 422
    assert json.loads(refusal.data)["diagnostics"][0]["code"] == "bad-paper"


def test_keys_that_the_release_ignored_count_only_on_request(server):
    more = {"printer": "office", "theme": 7, "guides": True, "size": "big"}
    for route in ("/pieces", "/kit"):
        assert server.ask(route, **RELEASED, **more) == server.ask(route, **RELEASED)
    assert "office" in server.ask("/kit", version=2, printer="office")["diagnostics"][0]["message"]


def test_an_earlier_kit_is_never_named_by_its_path(server, home):
    kit = home / "output/orchard/en-2p"
    whole = server.ask("/kit", players=3)["totals"]
    for path in (kit, kit / "manifest.json", kit.relative_to(home)):
        assert server.ask("/kit", version=2, players=3, since=str(path))["totals"] == whole
        for route in ("/kit", "/owned", "/download"):
            (refusal,) = server.ask(route, version=2, players=3, owned=str(path))["diagnostics"]
            assert refusal["code"] == "bad-baseline"
    code = json.loads((kit / "manifest.json").read_bytes())["edition"]
    by_code, by_count = (
        server.ask("/kit", version=2, players=3, owned=owned) for owned in (code, "2")
    )
    assert by_code["upgrade"] == by_count["upgrade"]
    assert {"count": 2, "name": "Apple", "mark": "3+"} in by_code["upgrade"]["add"]


def test_a_manifest_that_will_not_do_is_refused(server, home):
    good = json.loads((home / "output/orchard/en-2p/manifest.json").read_bytes())
    changes = ({"game": "chess"}, {"only": ["pear"]}, {"edition": "../../x"}, {"format": 9})
    texts = ["", "\ud800", str(home / "output/orchard/en-2p/manifest.json")]
    texts += (json.dumps(good | change) for change in changes)
    codes = [server.ask("/owned", manifest=text)["diagnostics"][0]["code"] for text in texts]
    assert codes == [*["bad-manifest"] * 3, *["bad-baseline"] * 2, "bad-manifest", "newer-format"]


class Queue:
    """A worker that does nothing until it is told to."""

    def __init__(self, is_held_up):
        self.is_held_up, self.tasks = is_held_up, []

    def submit(self, turn, task):
        self.tasks.append(task)

    def run(self):
        while self.tasks:
            self.tasks.pop(0)()


@pytest.mark.parametrize("is_held_up", [True, False], ids=["busy", "hidden"])
@pytest.mark.parametrize("slip", ["Pick {twise}.", "[Pick"])
def test_the_last_good_save_is_shown_though_nobody_asked_for_it(game, is_held_up, slip):
    pictures, worker = Pictures(), Queue(is_held_up)
    preview = Preview(game, {}, pictures)
    workbench = Workbench([preview], pictures, worker)
    preview.pieces(Choice())
    preview.kit(Choice(), "rules")
    edit_file(game / "rules/en.md", "Pick", "Gather")
    for old, new in (("Pick again.", "Pick twice."), ("Pick twice.", slip)):
        edit_file(game / "game.yaml", old, new)
        workbench.changed(preview)
        if not is_held_up:
            worker.run()
    worker.run()
    pieces, kit = preview.pieces(Choice()), preview.kit(Choice(), "rules")
    assert pieces["sections"][0]["pieces"][2]["text"] == "Pick twice."
    assert "Gather" in kit["text"]
    assert pieces["stale"] and kit["stale"]
    assert pieces["diagnostics"][0]["severity"] == "error"
