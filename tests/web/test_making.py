"""What the Translate and Theme tabs, and starting a game, write."""

import base64
import io
import json
import shutil

import pytest
from PIL import Image
from support.games import edit_file
from support.workbench import Server

import pnp
from pnp.diagnostics import PnpError
from pnp.translate import steps
from pnp.web.editing import starting, texts, themes
from pnp.web.editing.saving import History
from pnp.web.preview.choice import Choice
from pnp.web.preview.live import Preview
from pnp.web.preview.pictures import Pictures

APPLE, PEAR = "decks.fruit.cards.apple.text", "decks.fruit.cards.pear.text"
SHEET = "name,text,count\nDash,Move 2.,3\nHop,Jump.,2\n"
RULES = """# Race\n\nA card game for 2-4 players.\n\n## Move cards\n
| Name | Effect | Count |\n|---|---|---|\n| Dash | Move 2. | 3 |\n| Hop | Jump. | 2 |\n
## How to play\n\nPlay a card.\n"""


def files(folder):
    found = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def rows(game, tag="zh-TW"):
    return {row["key"]: row for row in texts.table(game, {"translation": tag}, "en")["rows"]}


def change(game, history=None, **asked):
    return texts.change(game, game, history or History(), {"translation": "zh-TW"} | asked, "en")


def revise(game, key, text, tag="zh-TW"):
    table = texts.table(game, {"translation": tag}, "en")
    source = rows(game, tag)[key]["source"]
    change(game, translation=tag, seen=table["seen"], texts=[[key, source, text]])
    return rows(game, tag)[key]


def refusal(folder, action):
    before = files(folder)
    with pytest.raises(PnpError) as caught:
        action()
    assert files(folder) == before
    return caught.value.diagnostics[0].code


def test_the_rows_are_in_order_and_agree_with_the_command(game):
    found = list(rows(game).values())
    groups = [row.get("group", 0) for row in found]
    assert groups == sorted(groups) and set(groups) == {0, 1, 2, 3, 4}
    (catalog,) = steps.survey(game).catalogs
    assert sum(row["state"] == "missing" for row in found) == catalog.tally()["missing"] > 0
    assert rows(game)["tokens.basket.name"]["piece"] == "tokens/basket"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("'甲'  # 待查", "'乙: #1'  # 待查"),
        ('"甲"', '"乙: #1"'),
        ("|\r\n          甲", "|\r\n          乙: #1"),
    ],
)
def test_only_the_one_text_changes(game, old, new):
    form = (
        "\ufeff# 我的\r\ngone: 舊\r\nterms:\r\n  ripe: ''\r\ndecks:\r\n  fruit:\r\n    cards:\r\n"
    )
    form += "      pear:\r\n        text: {}\r\n        name: 梨\r\n"
    (game / "locales/zh-TW.yaml").write_bytes(form.format(old).encode())
    before = files(game)
    revise(game, PEAR, "乙: #1")
    after = files(game)
    assert PEAR.encode() in after.pop("locales/zh-TW.status.yaml")
    assert after == before | {"locales/zh-TW.yaml": form.format(new).encode()}


def test_every_text_can_be_typed_and_emptied_in_a_file_that_lacks_it(game):
    (game / "locales/fr.yaml").write_text("# Mine\n")
    table = texts.table(game, {"translation": "fr"}, "en")
    typed = [[row["key"], row["source"], f"« {row['source']} »"] for row in table["rows"]]
    seen = table["seen"]
    for some in (typed[1::2], typed[::2]):
        seen = change(game, translation="fr", seen=seen, texts=some)["seen"]
    assert {key: row["cells"]["text"]["text"] for key, row in rows(game, "fr").items()} == {
        key: text for key, _, text in typed
    }
    catalog = steps.update(game, ["fr"]).catalogs[0]
    assert catalog.tally()["done"] == len(typed) and not catalog.unrecorded
    seen = texts.table(game, {"translation": "fr"}, "en")["seen"]
    change(game, translation="fr", seen=seen, texts=[[key, was, ""] for key, was, _ in typed])
    assert {row["state"] for row in rows(game, "fr").values()} == {"missing"}


def test_a_stale_text_shows_what_changed_and_accepting_it_hides_no_slip(game):
    revise(game, PEAR, "招來{prey}。")
    edit_file(game / "game.yaml", "Lures the {prey}.", "Scares the {prey} for {points}.")
    row = rows(game)[PEAR]
    assert row["state"] == "stale"
    assert row["changes"][:2] == [("del", "Lures"), ("ins", "Scares")]
    row = revise(game, PEAR, None)
    assert row["state"] == "done" and row["slips"][0]["code"] == "different-placeholders"
    assert "slips" not in revise(game, PEAR, None)


def test_a_block_of_the_booklet_changes_alone(game):
    key = next(key for key, row in rows(game).items() if row["source"] == "Pick {goal} fruit.")
    before = files(game)
    assert revise(game, key, "採{goal}個。\n\n就這樣。")["state"] == "done"
    assert (game / "rules/zh-TW.md").read_text(
        "utf-8"
    ) == "# 果園\n\n## 目標\n\n採{goal}個。\n就這樣。\n"
    assert files(game)["locales/zh-TW.yaml"] == before["locales/zh-TW.yaml"]
    edit_file(game / "rules/en.md", "Pick", "Eat")
    revise(game, APPLE, "{points}分")
    assert rows(game)[key]["state"] == "stale"


def test_nothing_unseen_is_overwritten_or_taken_as_translated(game):
    seen, typed = texts.table(game, {}, "en")["seen"], [[PEAR, "Lures the {prey}.", "來{prey}"]]
    edit_file(game / "game.yaml", "Lures the", "Scares the")
    accepted = [[*typed[0][:2], None]]
    assert refusal(game, lambda: change(game, seen=seen, texts=accepted)) == "changed-elsewhere"
    assert refusal(game, lambda: change(game, seen={}, texts=typed)) == "changed-elsewhere"
    assert refusal(game, lambda: change(game, seen=seen, texts=[[1]])) == "bad-request"
    seen = change(game, seen=seen, texts=typed)["seen"]
    assert rows(game)[PEAR]["state"] == "stale"
    edit_file(game / "locales/zh-TW.yaml", "果園", "園子")
    assert refusal(game, lambda: change(game, seen=seen, texts=typed)) == "changed-elsewhere"


def test_adding_and_drafting_a_language_is_the_commands_and_can_be_undone(game, tmp_path):
    twin, before, history = shutil.copytree(game, tmp_path / "a/orchard"), files(game), History()
    step = change(game, history, translation="zh_cn", draft=True)["step"]
    steps.update(twin, ["zh-CN"], drafting=True)
    assert files(game) == files(twin) and rows(game, "zh-CN")[APPLE]["state"] == "draft"
    history.undo(game, step)
    assert files(game) == before
    for tag in ("en", "../x", "", "jp"):
        assert refusal(game, lambda tag=tag: change(game, translation=tag)) == "bad-language"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", "theme: modern\r\n"),
        ("theme: 'brush'  # ink\r\n", "theme: 'modern'  # ink\r\n"),
        ("theme: {name: brush, colors: {main: red}}", "theme: {name: modern, colors: {main: red}}"),
    ],
)
def test_a_theme_is_written_as_it_was_shown(tmp_path, old, new):
    head = "format: 1\r\nname: R\r\ndecks: {d: {cards: [{name: Dash, text: Go.}]}}\r\n"
    (tmp_path / "game.yaml").write_bytes((head + old).encode())
    preview, pictures = Preview(tmp_path, {}, Pictures()), Pictures()
    found = themes.samples(preview, Choice(), lambda face: pictures.describe(face, []))
    shown = {theme["key"]: theme["cards"][0]["picture"]["name"] for theme in found["themes"]}
    assert len(set(shown.values())) == len(shown) and "none" in shown
    asked = {"name": "modern", "seen": found["seen"]}
    themes.change(preview, History(), asked)
    assert (tmp_path / "game.yaml").read_bytes() == (head + new).encode()
    (piece,) = Preview(tmp_path, {}, pictures).pieces(Choice())["sections"][0]["pieces"]
    assert piece["batches"][0]["front"]["name"] == shown["modern"]
    assert (
        refusal(tmp_path, lambda: themes.change(preview, History(), asked)) == "changed-elsewhere"
    )


def png(color):
    Image.new("RGB", (750, 1050), color).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def uploads(given):
    data = {name: each.encode() if isinstance(each, str) else each for name, each in given.items()}
    return [{"name": name, "data": base64.b64encode(each).decode()} for name, each in data.items()]


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def start(given):
        try:
            return starting.from_uploads(uploads(given), "en")
        except PnpError as problem:
            return None, [each.as_json() for each in problem.diagnostics]

    return start


def names(folder):
    decks = pnp.load(folder).decks.values()
    return [card.fields["name"].source for deck in decks for card in deck.cards.values()]


def test_a_sheet_brings_its_pictures_and_never_takes_an_existing_folder(start, tmp_path):
    (tmp_path / "賽跑").mkdir()
    sheet = "name,art\nDash,dash.png\n"
    folder, report = start({"賽跑.csv": sheet, "dash.png": png("red"), "odd.png": png("blue")})
    assert folder == tmp_path / "賽跑-2" and names(folder) == ["Dash"]
    assert files(folder)["dash.png"] == png("red") and not files(tmp_path / "賽跑")
    assert report[-1]["message"] == "This file was not used: 'odd.png'."


def test_a_document_gives_its_report_by_its_own_name(start):
    folder, report = start({"race.md": RULES})
    assert names(folder) == ["Dash", "Hop"]
    assert report[0]["code"] == "import-took" and report[0]["place"] == "race.md:1"


def test_a_folder_of_pictures_names_the_game(start, tmp_path):
    given = {"Fox x2.png": png("red"), "back.png": png("blue"), "README.txt": "Hi", ".x/y": ""}
    folder, _ = start({f"Zoo/{name}": data for name, data in given.items()})
    assert folder == tmp_path / "Zoo" and names(folder) == ["Fox"]


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({}, "no file"),
        ({"../up.csv": SHEET, "/root.csv": SHEET}, "no file"),
        ({"a.pdf": "%PDF"}, "'a.pdf'"),
        ({"a.csv": SHEET, "b.csv": SHEET}, "several"),
        ({"g/game.yaml": "format: 1"}, "a game already"),
        ({"a.md": "Dear diary"}, "No game was found"),
        ({"a.csv": "name,count\nDash,-3\n"}, "a.csv"),
        ({"a.xlsx": b"PK\3\4"}, "a.xlsx"),
        ({"a.png": "words"}, "a.png"),
        ({f"{n}.png": "" for n in range(2001)}, "2,000 files"),
    ],
)
def test_a_refusal_writes_nothing(start, tmp_path, given, words):
    folder, report = start(given)
    assert folder is None and not list(tmp_path.iterdir())
    assert words in json.dumps(report) and "tmp" not in json.dumps(report)


def test_a_started_game_is_served_again_and_needs_the_secret(tmp_path, game):
    asked = json.dumps({"files": uploads({"race.csv": SHEET})})
    with Server(game, folder=tmp_path) as server:
        origin = {"Origin": server.address.rstrip("/")}
        for route in ("game", "texts", "theme"):
            assert server.request(f"/write/{route}", asked, origin).status == 403
        secret = server.request("/pieces", "{}", origin).headers["X-Pnp-Secret"]
        made = json.loads(
            server.request("/write/game", asked, origin | {"X-Pnp-Secret": secret}).data
        )
        assert made["folder"] == str(tmp_path / "race")
    with Server(game, folder=tmp_path) as server:
        assert [each["key"] for each in server.ask("/pieces")["games"]] == ["orchard", "race"]
