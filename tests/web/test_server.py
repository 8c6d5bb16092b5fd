"""pnp serve, seen over HTTP and from the terminal."""

import json
import signal
import socket
import sys
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

import pytest
from support.games import edit_file, run
from support.workbench import PATIENCE, Server

from pnp import bundled
from pnp.web.server import listen


@pytest.fixture(scope="module")
def folder(tmp_path_factory, write_orchard):
    parent = tmp_path_factory.mktemp("served")
    (parent / "private.txt").write_text("Not part of the game.", encoding="utf-8")
    return write_orchard(parent)


@pytest.fixture(scope="module")
def server(folder):
    with Server(folder) as running:
        yield running


@pytest.mark.parametrize(
    ("choices", "flags"),
    [
        ({}, "-l en"),
        (
            {"players": 3, "language": "zh-TW", "second": "en", "paper": "letter", "ink": "low"},
            "-p 3 -l zh-TW+en --paper letter --ink low",
        ),
        (
            {"variant": "alone", "flip": "short", "bleed": 2, "margin": 6, "offset": "1,-0.5"},
            "--variant alone -l en --flip short --bleed 2 --margin 6 --offset 1,-0.5",
        ),
        (
            {"only": ["fruit/apple:2", "tokens/basket"], "layout": "fold", "box": True},
            "-l en --only fruit/apple:2 --only tokens/basket --layout fold --box",
        ),
    ],
)
def test_an_archive_is_the_command_lines_kit(server, folder, tmp_path, choices, flags):
    assert run("build", folder, "-o", tmp_path, *flags.split()).exit_code == 0
    (kit,) = tmp_path.glob("orchard/*")
    with ZipFile(BytesIO(server.request("/download", json.dumps(choices)).data)) as archive:
        found = {name: archive.read(name) for name in archive.namelist()}
    assert found == {f"orchard-{kit.name}/{f.name}": f.read_bytes() for f in kit.iterdir()}


@pytest.mark.parametrize("file", ["kit.pdf", "cards.pdf"])
def test_a_pdf_is_the_command_lines_file(server, folder, tmp_path, file):
    run("build", folder, "-o", tmp_path, "-l", "en", "--combined")
    response = server.request("/download", json.dumps({"file": file}))
    assert response.data == (tmp_path / "orchard/en-4p" / file).read_bytes()


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.org"},
        {"Host": "example.org:PORT"},
        {"Host": "localhost.example.org:PORT"},
        {"Host": "localhost"},
        {"Origin": "http://example.org"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
    ids=str,
)
def test_other_sites_are_refused(server, headers):
    headers = {name: value.replace("PORT", str(server.port)) for name, value in headers.items()}
    for path, body in (("/pieces", "{}"), ("/static/main.js", None), ("/changes", None)):
        assert server.request(path, body, headers).status == 403


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_its_own_page_is_served_under_a_strict_policy(server, name):
    host = f"{name}:{server.port}"
    response = server.request("/", None, {"Host": host, "Origin": f"http://{host}"})
    assert response.status == 200
    policy = response.getheader("Content-Security-Policy")
    assert "default-src 'none'" in policy
    assert not any(word in policy for word in ("unsafe", "*", "http", "data:"))


@pytest.mark.parametrize(
    "path",
    [
        "/game.yaml",
        "/../private.txt",
        "/static/../app.py",
        "/static/..%2Fapp.py",
        "/static/..%5Capp.py",
        "/static/emoji.bin",
        "/pictures/..%2Fprivate.txt/100.png",
        "/pictures/0123456789abcdef/100.png",
    ],
)
def test_no_other_file_is_served(server, path):
    assert server.request(path).status == 404


def test_a_request_cannot_name_another_game_or_file(server):
    assert server.ask("/pieces", game="sitting-ducks")["game"]["id"] == "orchard"
    assert (
        server.ask("/download", file="../private.txt")["diagnostics"][0]["code"] == "unknown-file"
    )


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("", "bad-request"),
        ("[]", "bad-request"),
        ('{"players": "many"}', "bad-request"),
        ('{"only": [1]}', "bad-request"),
        ('{"ink": "gold"}', "bad-ink"),
        ('{"paper": "a44"}', "bad-paper"),
        ('{"layout": "round"}', "bad-layout"),
        ('{"margin": 900}', "bad-margin"),
        ('{"bleed": NaN}', "bad-bleed"),
        ('{"offset": "left"}', "bad-offset"),
        ('{"only": ["kiwi"]}', "unknown-piece"),
    ],
)
def test_a_bad_choice_gets_a_diagnostic(server, body, code):
    for path in ("/kit", "/download"):
        response = server.request(path, body)
        assert response.status == 422
        assert json.loads(response.data)["diagnostics"][0]["code"] == code


def test_it_listens_on_loopback_only():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_a_broken_game_is_not_downloaded(game):
    edit_file(game / "game.yaml", "4: 11}", "4: 12}")
    with Server(game) as server:
        assert server.ask("/download")["diagnostics"][0]["severity"] == "error"
    assert not (game / "output").exists()


def test_without_a_game_it_offers_the_bundled_ones(tmp_path):
    with Server(folder=tmp_path) as server:
        answer = server.ask("/pieces", game="sitting-ducks", reader="zh-TW")
    assert [game["key"] for game in answer["games"]] == bundled.game_ids()
    assert (answer["game"]["id"], answer["chosen"]["language"]) == ("sitting-ducks", "zh-TW")


def test_a_busy_port_is_explained(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("serve", folder, "--no-open", "--port", port)
    assert result.exit_code == 1
    assert f"Port {port} is in use" in result.stderr
    assert "--port" in result.stderr


def test_an_unknown_game_is_explained():
    result = run("serve", "sitting-duck", "--no-open")
    assert (result.exit_code, "Did you mean 'sitting-ducks'?" in result.stderr) == (1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there.")
def test_ctrl_c_stops_it_although_a_page_is_open(folder, request):
    # In a shell's background job the signal is ignored, which the server would inherit.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    with Server(folder) as server, closing(server.connect()) as page:
        page.request("GET", "/changes")
        with page.getresponse() as events:
            assert events.readline().startswith(b"retry")
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(PATIENCE) == 0


def test_diagnostics_are_in_the_language_asked_for(server):
    def said(path, **choices):
        (found,) = server.ask(path, **choices)["diagnostics"]
        return found["code"], found["message"].isascii()

    # One is found while the kit is made, and one before.
    for path, wrong in (("/kit", {"only": ["nothing"]}), ("/pieces", {"ink": "red"})):
        code, is_english = said(path, **wrong, reader="zh-TW")
        assert is_english and said(path, **wrong, messages=[7]) == (code, True)
        assert said(path, **wrong, messages="zh-CN") == (code, False)


def test_only_the_page_itself_can_write(game):
    status, body = game / "locales/zh-TW.status.yaml", '{"translation": "zh-TW"}'
    with Server(game) as server:
        origin = {"Origin": server.address.rstrip("/")}
        assert server.request("/pieces", "{}").getheader("X-Pnp-Secret") is None
        secret = {"X-Pnp-Secret": server.request("/pieces", "{}", origin).getheader("X-Pnp-Secret")}
        wrong = {"X-Pnp-Secret": "é"}
        for headers in ({}, origin, secret, origin | wrong, secret | {"Origin": "null"}):
            assert server.request("/write/translation", body, headers).status == 403
        assert server.request("/write/translation", "{}", origin | secret).status == 422
        assert not status.exists()
        assert server.request("/write/translation", body, origin | secret).status == 200
        assert status.exists()
