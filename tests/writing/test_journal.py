import json
import os
import stat
from functools import partial
from hashlib import sha256
from importlib import import_module

import pytest
from support.stopping import (
    assert_each_is_whole,
    contents,
    may_fork,
    needs_fork,
    needs_links,
    start,
    status,
    stops,
)

from pnp.diagnostics import PnpError
from pnp.writing import recover, write_file, write_files

pytestmark = may_fork
OLD = {"a": b"old a", "in/b": b"old b", "gone": b"old"}
NEW = {"a": b"new a", "in/b": b"new b", "made/c": b"new c"}


def lay_out(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


@pytest.fixture
def folder(tmp_path):
    return lay_out(tmp_path / "work", OLD)


@pytest.fixture
def change(folder):
    return partial(write_files, folder, NEW, remove=["gone"])


def is_mixed(folder):
    return contents(folder, hidden=False) not in (OLD, NEW)


@needs_fork
def test_a_killed_writer_lets_go_of_the_folder(folder, change):
    def die(event):
        if is_mixed(folder):
            os._exit(77)

    assert status(start(change, folder, die)) == 77
    recover(folder)
    assert contents(folder) == NEW


def test_the_recovery_can_be_killed_too(folder, change):
    seen = 0
    for _ in stops(change, folder):
        for _ in stops(partial(recover, folder), folder) if is_mixed(folder) else ():
            assert_each_is_whole(folder, OLD, NEW)
            recover(folder)
            assert contents(folder) == NEW
            seen += 1
    assert seen > 10


@pytest.mark.parametrize("name", ["in/b", "gone"])
def test_an_edit_after_the_kill_stays_and_the_rest_agrees_with_it(folder, change, name):
    for _ in stops(change, folder):
        edited = contents(folder).get(name)
        if edited:
            (folder / name).write_bytes(b"mine")
            recover(folder)
            assert contents(folder) == (OLD if edited == OLD.get(name) else NEW) | {name: b"mine"}


def test_edits_on_both_sides_stay_and_the_other_versions_are_kept(folder, change):
    next(_ for _ in stops(change, folder) if (folder / "a").read_bytes() == NEW["a"])
    mine = {"a": b"my a", "in/b": b"my b"}
    recover(lay_out(folder, mine))
    assert contents(folder, hidden=False) == OLD | mine
    assert {OLD["a"], NEW["in/b"]} <= set(contents(folder).values())


def test_files_restored_by_the_user_are_not_changed_again(folder, change):
    next(_ for _ in stops(change, folder) if (folder / "a").read_bytes() == NEW["a"])
    recover(lay_out(folder, OLD))
    assert contents(folder) == OLD


def test_each_file_is_on_the_disk_before_it_is_renamed(folder, change, monkeypatch):
    flushed, early, replace = set(), [], os.replace

    def checked(source, target):
        early.append(source.stat().st_ino not in flushed)
        replace(source, target)

    monkeypatch.setattr(os, "fsync", lambda descriptor: flushed.add(os.fstat(descriptor).st_ino))
    monkeypatch.setattr(os, "replace", checked)
    change()
    assert early == [False] * 4


@needs_links
def test_links_and_permissions_survive(folder, change, tmp_path):
    (folder / "a").rename(folder / "real")
    (folder / "a").symlink_to("real")
    (folder / "real").chmod(0o660)
    change()
    assert (folder / "real").read_bytes() == NEW["a"]
    (link := tmp_path / "link").symlink_to(folder / "a")
    write_file(link, b"through both")
    assert link.is_symlink() and (folder / "a").is_symlink()
    assert (folder / "real").read_bytes() == b"through both"
    assert stat.S_IMODE((folder / "real").stat().st_mode) == 0o660


@needs_links
def test_a_link_to_what_is_no_file_is_refused(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "de.po").symlink_to("pipe")
    with pytest.raises(PnpError, match="a device has this name"):
        write_file(tmp_path / "de.po", b"")
    assert (tmp_path / "pipe").is_fifo()


@pytest.mark.skipif(os.name == "nt", reason="Windows never locks a folder")
def test_a_drive_without_hard_links_or_folder_locks_will_do(folder, change, monkeypatch, tmp_path):
    def refuse(*arguments, **options):
        raise OSError

    lock = import_module("fcntl").flock

    def lock_files_only(descriptor, how):
        (refuse if stat.S_ISDIR(os.fstat(descriptor).st_mode) else lock)(descriptor, how)

    monkeypatch.setattr("os.link", refuse)
    monkeypatch.setattr("fcntl.flock", lock_files_only)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    change()
    assert contents(folder) == NEW


@pytest.mark.parametrize("name", ["../outside", pytest.param("link/outside", marks=needs_links)])
def test_a_plan_cannot_reach_out_of_its_folder(folder, tmp_path, name):
    lay_out(tmp_path, {"outside": b"mine"})
    if name.startswith("link"):
        (folder / "link").symlink_to(tmp_path)
    plan = {"steps": [[name, sha256(b"mine").hexdigest(), None]], "folders": []}
    recover(lay_out(folder, {".pnp-writing/finish.json": json.dumps(plan).encode()}))
    assert (tmp_path / "outside").read_bytes() == b"mine"


def left_by_the_release(folder, files):
    return lay_out(folder, {f".pnp-writing-0a1b2c3d/{name}": data for name, data in files.items()})


def test_the_release_killed_at_its_first_file_is_undone(folder):
    (folder / "a").unlink()
    recover(left_by_the_release(folder, {**NEW, "a.old": OLD["a"]}))
    assert contents(folder) == OLD


def test_the_release_killed_later_is_finished(folder):
    (lay_out(folder, {"a": NEW["a"]}) / "in/b").unlink()
    staged = {"a.old": OLD["a"], "in/b.old": OLD["in/b"], "in/b": NEW["in/b"], "made/c": b"new c"}
    recover(left_by_the_release(folder, staged))
    assert contents(folder, hidden=False) == OLD | NEW


def test_what_the_release_left_does_not_replace_a_later_edit(folder):
    left_by_the_release(folder, {"a.old": b"older a", "in/b": NEW["in/b"]})
    os.utime(folder / ".pnp-writing-0a1b2c3d/in/b", (0, 0))
    recover(folder)
    assert contents(folder, hidden=False) == OLD
    assert b"older a" in contents(folder).values()


def test_what_the_release_had_only_begun_to_write_goes(folder):
    recover(left_by_the_release(folder, {"a": b"ne"}))
    assert contents(folder) == OLD
