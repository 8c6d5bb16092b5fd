"""What player counts and variants change: routes, places, token backs and split totals."""

import pytest
from support.games import run, write_game
from support.pdf import Pdf

import pnp
from pnp.documents.contents import KitLayout
from pnp.export.png import png_bytes
from pnp.kit import Kit
from pnp.model.read.load import read_game
from pnp.model.setup import plain, resolve

COAST = """\
format: 1
players: 2-4
values: {tide: 4}
tokens:
  coin: {name: One, back: {name: Five, color: teal}}
boards:
  coast:
    places: {quay: {name: Quay}, mill: {name: Mill}, pans: {name: Pans}}
    routes:
      - {between: [quay, mill], length: {2: 7, 3-4: 5}}
      - {between: [mill, pans], length: "{tide}", text: "{length} days"}
    terrain: {ferry: {name: Ferry}}
checks:
  far: {rule: distance, board: coast, from: mill, to: pans, steps: 4}
variants:
  calm:
    values: {tide: 2}
    tokens: {coin: {back: {name: Ten}}}
    boards: {coast: {routes: {quay-mill: {length: 9}}}}
  storm:
    players: 1
    counts_as: 2
    tokens: {coin: {back: none}}
    boards:
      coast:
        name: Stormy coast
        terrain: {ferry: {name: Raft}}
        places: {mill: {name: Ruin}}
        routes:
          mill-pans: none
          crossing: {between: [quay, pans], terrain: ferry, length: {1: 8}}
"""


def lengths(game, *at):
    return {route.id: route.steps for route in resolve(game, *at).boards["coast"].routes}


def test_lengths_go_by_count_value_and_variant(tmp_path):
    game = pnp.load(write_game(tmp_path, COAST))
    assert lengths(game, 2) == {"quay-mill": 7, "mill-pans": 4}
    assert lengths(game, 4) == {"quay-mill": 5, "mill-pans": 4}
    assert lengths(game, 4, "calm") == {"quay-mill": 9, "mill-pans": 2}
    assert lengths(game, 1, "storm") == {"quay-mill": 7, "crossing": 8}
    boards = [Kit(resolve(game, 4, id), "en").scope["boards"]["coast"] for id in (None, "calm")]
    assert len({repr([p["disc"] for p in board["places"].values()]) for board in boards}) == 1


def test_one_board_serves_every_count_and_a_variant_gets_its_own(tmp_path):
    folder = write_game(tmp_path, COAST)
    assert run("check", folder, "--strict").exit_code == 0

    def printed(*flags):
        out = tmp_path / f"out{flags[-1]}"
        assert run("build", folder, "--only", "boards", "-o", out, *flags).exit_code == 0
        return " ".join(Pdf(next(out.rglob("board.pdf"))).text.split())

    base, storm = printed("-p", "3"), printed("--variant", "storm")
    assert "7/5" in base
    assert "4 days" in base
    assert "7 (2 players), 5 (3–4)" in base
    assert all(word in storm and word not in base for word in ("Stormy", "Ruin", "Raft"))


def test_a_variant_changes_a_back_key_by_key_or_drops_it(tmp_path):
    game = pnp.load(write_game(tmp_path, COAST))
    assert plain(resolve(game, 2, "calm").tokens["coin"].back) == {"name": "Ten", "color": "teal"}
    assert resolve(game, 1, "storm").tokens["coin"].back is None


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("mill-pans: none", "pans-mill: none", "unknown-route"),
        ("mill-pans: none", "mill-pans: 3", "wrong-type"),
        ("{mill: {name: Ruin}}", "{mil: {name: Ruin}}", "unknown-place"),
        ("{name: Ruin}", "{at: [1, 2]}", "unknown-key"),
        ("between: [quay, pans]", "between: [quay, pan]", "unknown-place"),
        ("{2: 7, 3-4: 5}", "{2: 7}", "table-gap"),
    ],
)
def test_a_mistake_gets_one_message(tmp_path, old, new, code):
    game = read_game(write_game(tmp_path, COAST.replace(old, new)))
    assert [each.code for each in game.remarks] == [code]


SHARED = """\
format: 1
players: 1-4
decks:
  d:
    total: {1: 6, 2: 10, 3: 15, 4: 20}
    defaults: {share: 1}
    groups: {big: {total: {4: 16}}, small: {total: {4: 4}}}
    cards:
      - {id: a, group: big}
      - {id: b, group: small}
      - {id: c, group: small}
variants:
  long: {decks: {d: {total: 43, cards: {c: {extra: 3}}}}, players: 4}
"""


def test_shares_follow_a_total_for_one_count_or_one_variant(tmp_path):
    folder = write_game(tmp_path, SHARED)
    game = pnp.load(folder)
    found = [list(resolve(game, n).card_counts["d"].values()) for n in (1, 2, 3, 4)]
    assert found == [[4, 1, 1], [8, 1, 1], [11, 2, 2], [16, 2, 2]]
    assert resolve(game, 4, "long").card_counts["d"] == {"a": 32, "b": 4, "c": 7}
    assert run("check", folder, "--strict").exit_code == 0


def test_a_hex_map_may_start_with_its_deepest_row(tmp_path):
    def grid(name, rows):
        head = "format: 1\nboards:\n  m:\n    shape: hex\n    grid: |\n"
        typed = "".join(f"      {row}\n" for row in rows)
        game = pnp.load(write_game(tmp_path / name, f"{head}{typed}    terrain: {{a: , b: }}\n"))
        assert game.remarks == ()
        return game.boards["m"].grid

    assert grid("drawn", [" a b", "a a a", " b a"]) == grid("flush", ["a b", "a a a", "b a"])


def test_a_joined_emoji_in_double_quotes_is_no_broken_path(tmp_path):
    game = read_game(write_game(tmp_path, 'format: 1\ntokens: {t: {art: "🧑‍🚀"}}\n'))
    assert game.remarks == ()


def test_the_stretches_of_one_road_share_a_line_of_the_legend(tmp_path):
    yaml = (
        "format: 1\nboards:\n  b:\n    places: {a: , b: , c: }\n    routes:\n"
        "      - {between: [a, b], name: Dyke, text: Windy}\n"
        "      - {between: [b, c], name: Dyke, text: Windy}\n"
        "      - {between: [c, a], text: Windy}\n"
    )
    assert run("build", write_game(tmp_path, yaml), "-o", tmp_path).exit_code == 0
    assert Pdf(next(tmp_path.rglob("board.pdf"))).text.count("Windy") == 2


def test_a_terrain_takes_its_natural_colour_from_its_name_too(tmp_path):
    def board(id):
        yaml = (
            "format: 1\nboards: {b: {shape: hex, grid: w w, terrain: {%s: {symbol: w, name: Sea}}}}"
        )
        game = pnp.load(write_game(tmp_path / id, yaml % id))
        return png_bytes(KitLayout(game).pieces(Kit(resolve(game), "en"), [])[0].front, 20)

    assert board("w") == board("sea")
