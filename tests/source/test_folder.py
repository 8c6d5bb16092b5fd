import pickle

import pytest

from pnp.diagnostics import PnpError
from pnp.source.folder import Folder
from pnp.source.limits import MAX_TEXT_BYTES


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "game/art").mkdir(parents=True)
    for name in ("art/Spear.jpg", "art/caf\u00e9.svg", "art/.hidden.svg", "game.yaml"):
        (tmp_path / "game" / name).write_bytes(name.encode())
    (tmp_path / "outside.svg").write_bytes(b"outside")
    return Folder(tmp_path / "game")


def refusal(folder, path):
    with pytest.raises(PnpError) as caught:
        folder.read(path)
    return caught.value.diagnostics[0]


def link(path, target):
    try:
        path.symlink_to(target, target_is_directory=target.is_dir())
    except OSError:
        pytest.skip("This account may not make links.")


@pytest.mark.parametrize(
    "path", ["art/Spear.jpg", "art\\Spear.jpg", "ART/spear.JPG", "./art/../art/Spear.jpg"]
)
def test_a_path_is_found_however_it_is_spelt(folder, path):
    assert folder.exists(path)
    assert folder.read(path) == b"art/Spear.jpg"


def test_accents_match_in_either_unicode_form(folder):
    assert folder.read("art/cafe\u0301.svg") == "art/caf\u00e9.svg".encode()


@pytest.mark.parametrize(
    "path", ["../outside.svg", "art/../../outside.svg", "..\\outside.svg", "C:outside.svg"]
)
def test_no_path_leads_outside(folder, path):
    assert not folder.exists(path)
    assert refusal(folder, path).code == "outside-folder"


def test_absolute_paths_and_addresses_are_refused(folder):
    for path in (folder.root / "game.yaml", (folder.root / "game.yaml").as_uri()):
        assert refusal(folder, str(path)).code == "outside-folder"


def test_links_are_followed_only_inside(folder):
    link(folder.root / "in.jpg", folder.root / "art/Spear.jpg")
    link(folder.root / "out.svg", folder.root.parent / "outside.svg")
    link(folder.root / "up", folder.root.parent)
    link(folder.root / "loop", folder.root / "loop")
    assert folder.read("in.jpg") == b"art/Spear.jpg"
    assert refusal(folder, "out.svg").code == "outside-folder"
    assert refusal(folder, "up/outside.svg").code == "outside-folder"
    assert refusal(folder, "loop").code == "missing-file"
    assert folder.list("up") == []


@pytest.mark.parametrize("path", ["art/Spaer.jpg", "art/spear.png", "spear.jpg"])
def test_a_missing_file_gets_a_suggestion(folder, path):
    assert refusal(folder, path).hint == "Did you mean 'art/Spear.jpg'?"


@pytest.mark.parametrize(
    "path", ["", "art", "a\0b", "x" * 5000, "game.yaml/x", "\ud800"], ids=range(6)
)
def test_what_is_not_a_file_is_missing(folder, path):
    assert not folder.exists(path)
    assert refusal(folder, path).code == "missing-file"


def test_listing(folder):
    assert folder.list("art") == ["art/Spear.jpg", "art/caf\u00e9.svg"]
    assert folder.list("art", ".svg", ".png") == ["art/caf\u00e9.svg"]
    assert folder.list("fonts") == []


def test_a_file_over_the_limit_is_refused(folder):
    with (folder.root / "big.yaml").open("wb") as file:
        file.truncate(MAX_TEXT_BYTES + 1)
    assert refusal(folder, "big.yaml").code == "too-large"


def test_messages_name_a_file_from_the_current_folder(folder, monkeypatch):
    monkeypatch.chdir(folder.root)
    assert folder.display("game.yaml") == "game.yaml"


def test_a_folder_can_be_sent_to_another_process(folder):
    assert pickle.loads(pickle.dumps(folder)).read("game.yaml") == b"game.yaml"
