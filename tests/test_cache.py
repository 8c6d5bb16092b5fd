import os
import time

import platformdirs
import pytest

from pnp import cache


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PNP_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def entries(folder):
    return [file for file in folder.rglob("*") if file.is_file()]


def test_a_value_is_made_once(folder):
    assert cache.cached(cache.key("a"), lambda: b"first") == b"first"
    assert cache.cached(cache.key("a"), lambda: b"second") == b"first"
    assert len(entries(folder)) == 1


def test_keys_keep_their_parts_apart():
    assert cache.key("ab", "c") != cache.key("a", "bc")


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda data: data[:-1], lambda data: data.replace(b"v", b"w")]
)
def test_a_damaged_entry_is_made_again(folder, damage):
    cache.store(cache.key("a"), b"value")
    (file,) = entries(folder)
    file.write_bytes(damage(file.read_bytes()))
    assert cache.cached(cache.key("a"), lambda: b"fresh") == b"fresh"
    assert cache.load(cache.key("a")) == b"fresh"


def test_an_entry_under_another_name_is_not_believed(folder):
    cache.store(cache.key("a"), b"one")
    cache.store(cache.key("b"), b"two")
    first, second = entries(folder)
    data = first.read_bytes()
    first.write_bytes(second.read_bytes())
    second.write_bytes(data)
    assert cache.load(cache.key("a")) is None


def test_an_unwritable_cache_is_ignored(folder):
    folder.write_bytes(b"a file where the folder should be")
    assert cache.cached(cache.key("a"), lambda: b"value") == b"value"


def test_old_entries_make_way(folder):
    cache.store("00old", b"old")
    os.utime(entries(folder)[0], (0, 0))
    cache.store("00new", b"new")
    assert (cache.load("00old"), cache.load("00new")) == (None, b"new")


def test_a_stamp_follows_the_libraries_versions(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "converter-1.0.dist-info").mkdir()
    before = cache.stamp.__wrapped__()
    (tmp_path / "converter-1.0.dist-info").rename(tmp_path / "converter-1.1.dist-info")
    assert cache.stamp.__wrapped__() != before


def test_a_stamp_notices_an_edit_that_keeps_size_and_date(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "__file__", str(tmp_path / "cache.py"))
    monkeypatch.setattr(cache, "_SETTLED", -1)
    code, stamps = tmp_path / "shapes.py", set()
    for sides in (b"4", b"5"):
        time.sleep(0.02)
        code.write_bytes(b"SIDES = " + sides)
        os.utime(code, (0, 0))
        stamps |= {cache.stamp.__wrapped__("pnp"), cache.stamp.__wrapped__("pnp")}
    assert len(stamps) == 2


@pytest.mark.parametrize("chosen", ["", "elsewhere"])
def test_the_folder_is_the_systems_usual_one(tmp_path, monkeypatch, chosen):
    monkeypatch.delenv("PNP_CACHE_DIR")
    monkeypatch.setenv("XDG_CACHE_HOME", chosen and str(tmp_path / chosen))
    assert cache.folder() == platformdirs.user_cache_path("pnp", appauthor=False)


@pytest.mark.skipif(os.name != "posix", reason="Windows asks for a right to make links.")
@pytest.mark.parametrize("target", ["nowhere", ".", ".#card.yaml"])
def test_a_link_that_cannot_be_read_hides_no_change_beside_it(tmp_path, target):
    (tmp_path / ".#card.yaml").symlink_to(target)
    (tmp_path / "card.yaml").write_bytes(b"a")
    before = cache.tree(tmp_path)
    (tmp_path / "card.yaml").write_bytes(b"b")
    assert cache.tree(tmp_path) != before
