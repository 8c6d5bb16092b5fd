"""A build is skipped only if nothing that it read or wrote has changed."""

import ctypes
import os
import pickle
import shutil
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from support.art import svg
from support.games import edit_file, run, write_game

import pnp
from pnp import answers, bundled, cache
from pnp.answers import Answers, kind, thawed
from pnp.art import svg_convert
from pnp.building import kits
from pnp.documents.contents import KitLayout
from pnp.source.folder import Folder

GAME = """\
format: 1
name: Tiny
players: 2-3
decks:
  deck:
    template: own
    cards: [{id: one, name: One, text: Draw two., art: dot.svg}]
"""
FILES = {
    "locales/de.yaml": "decks: {deck: {cards: {one: {name: Eins, text: Zieh zwei.}}}}\n",
    "rules/en.md": "# Tiny\n\nDeal four.\n",
    "templates/own.yaml": 'format: 1\ndraw: [{picture: "{art}", y: 20}, {text: "{text}", y: 9}]\n',
    "art/dot.svg": svg('<circle r="40"/>'),
}
KIT = Path("output/tiny/de-3p")


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """In a game that has just been built: whether a command makes its kits again."""
    monkeypatch.chdir(write_game(tmp_path, GAME, FILES, "tiny"))
    monkeypatch.setenv("PNP_CONFIG_DIR", str(tmp_path / "config"))
    Path("fonts").mkdir()
    shutil.copy(bundled.FONTS / "Bangers-Regular.ttf", "fonts/body.ttf")
    calls, render_all = [], kits.render_all
    monkeypatch.setattr(kits, "render_all", lambda *a, **k: calls.append(1) or render_all(*a, **k))

    def builds(*arguments):
        calls.clear()
        builds.result = run("build", "-l", "de", *arguments)
        assert builds.result.exit_code == 0, builds.result.output
        return bool(calls)

    builds.calls = calls
    assert builds()
    return builds


def slyly(path, old, new):
    """Keeps the file's size and time."""
    before, data = Path(path).stat(), Path(path).read_bytes()
    assert old in data and len(old) == len(new)
    Path(path).write_bytes(data.replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.glob("*.*")}


def test_a_repeat_says_the_same_and_loads_no_game(builds):
    first = builds.result.output
    assert not builds() and builds.result.output == first
    command = [sys.executable, "-X", "importtime", "-m", "pnp", "build", "-l", "de"]
    runs = [subprocess.run(command, capture_output=True, text=True, check=True) for _ in range(2)]
    assert "pnp.model.read.load" not in runs[1].stderr and "1 card, " in runs[1].stderr


def test_each_kind_of_input_is_noticed(builds):
    shadow = Path("templates/strip.yaml")
    strip = "format: 1\nparts: {strip: [{rect: red}]}\n"
    for number, change in enumerate(
        [
            lambda: slyly("game.yaml", b"name: Tiny", b"name: Tidy"),
            lambda: slyly("locales/de.yaml", b"zwei", b"drei"),
            lambda: slyly("rules/en.md", b"four", b"five"),
            lambda: Path("rules/de.md").write_text("# Klein\n\nGib vier.\n", encoding="utf-8"),
            lambda: slyly("templates/own.yaml", b"y: 20", b"y: 30"),
            lambda: slyly("art/dot.svg", b'r="40"', b'r="50"'),
            lambda: Path("DOT.svg").write_text(svg('<circle r="9"/>'), encoding="utf-8"),
            lambda: shutil.copy(bundled.FONTS / "Fredoka-Bold.ttf", "fonts/body.ttf"),
            lambda: Path("fonts/body.ttf").unlink(),
            lambda: shadow.write_text(strip, encoding="utf-8"),
        ]
    ):
        before = contents(KIT)
        change()
        assert builds() and contents(KIT) != before, number
    pnp.build(pnp.load("."), "fresh", language="de")
    assert contents(KIT) == contents(Path("fresh/tiny/de-3p"))


def test_options_and_saved_printers_are_noticed(builds):
    a4 = contents(KIT)
    assert builds("--paper", "letter") and contents(KIT) != a4
    assert builds() and contents(KIT) == a4
    for margin in ("6", "7"):
        run("calibrate", "--margin", margin, "--save", "home")
        assert builds("--printer", "home") and not builds("--printer", "home")
    assert builds("--since", str(KIT)) and builds("--since", str(KIT))


def test_what_workers_read_is_noticed(builds, monkeypatch):
    monkeypatch.setattr("pnp.cli.build.cores", lambda: 2)
    assert builds("-p", "all") and not builds("-p", "all")
    slyly("art/dot.svg", b'r="40"', b'r="50"')
    assert builds("-p", "all")


def test_another_pnp_is_noticed(builds, monkeypatch, tmp_path):
    code = tmp_path / "pnp/layout/shapes.py"
    code.parent.mkdir(parents=True)
    code.write_bytes(b"SIDES = 4")
    with monkeypatch.context() as patch:
        patch.setattr(cache, "__file__", str(tmp_path / "pnp/cache.py"))
        before = cache.stamp.__wrapped__("pnp")
        slyly(code, b"4", b"5")
        assert cache.stamp.__wrapped__("pnp") != before
    stamp = cache.stamp
    monkeypatch.setattr(
        cache, "stamp", lambda *names: "2.0" if names == ("pnp",) else stamp(*names)
    )
    assert builds()
    monkeypatch.setattr(bundled, "TEMPLATES", shutil.copytree(bundled.TEMPLATES, tmp_path / "copy"))
    # As if each build were a process of its own, and no file had yet to settle.
    monkeypatch.setattr(answers, "_shipped", answers._shipped.__wrapped__)
    monkeypatch.setattr(cache, "_SETTLED", -1)
    assert builds() and not builds()
    edit_file(bundled.TEMPLATES / "strip.yaml", "format: 1", "format:  1")
    assert builds()


def test_a_missing_damaged_or_edited_file_is_made_again(builds):
    good = contents(KIT)
    (KIT / "guide.pdf").unlink()
    assert builds() and contents(KIT) == good
    for name, old, new in (("cards.pdf", b"%PDF", b"%pdf"), ("manifest.json", b"Eins", b"Zwei")):
        slyly(KIT / name, old, new)
        assert builds() and contents(KIT)[name] == good[name]
    builds()
    assert "kept-file" not in builds.result.output and not builds()


def test_a_damaged_record_costs_only_time(builds, monkeypatch):
    names, store = [], cache.store
    monkeypatch.setattr(cache, "store", lambda name, data: names.append(name) or store(name, data))
    assert builds("--box")
    for damage in (b"", b"\x80\x04junk", pickle.dumps(os.getcwd)):
        store(names[-1], damage)
        assert builds("--box")


def test_a_reprint_of_an_unchanged_kit_lays_out_no_booklet(builds, monkeypatch):
    def reprint(game, output):
        laid_out.clear()
        (kit,) = pnp.build(game, output, language="de", only="one")
        return contents(kit.folder), kit.diagnostics

    laid_out, rules, older = [], KitLayout.rules, pnp.load(".")
    monkeypatch.setattr(KitLayout, "rules", lambda *given: laid_out.append(1) or rules(*given))
    first = reprint(".", "a")
    assert not laid_out
    slyly("rules/en.md", b"four", b"five")
    second = reprint(".", "b")
    assert laid_out and second != first
    assert reprint(".", "c") == second and not laid_out
    assert reprint(older, "d") == first and laid_out


def test_python_skips_a_repeat_unless_it_is_given_a_loaded_game(builds):
    first, loaded = pnp.build(".", language="de"), pnp.load(".")
    builds.calls.clear()
    assert pnp.build(".", language="de") == first and not builds.calls
    old = contents(KIT)
    slyly("locales/de.yaml", b"zwei", b"drei")
    pnp.build(loaded, language="de")
    assert contents(KIT) == old
    pnp.build(".", language="de")
    assert contents(KIT) != old


def test_a_link_that_leads_elsewhere_is_noticed(builds):
    Path("art/dot.svg").rename("art/small.svg")
    Path("art/large.svg").write_text(svg('<circle r="70"/>'), encoding="utf-8")
    looks = []
    for name in ("small.svg", "large.svg"):
        Path("art/dot.svg").unlink(missing_ok=True)
        Path("art/dot.svg").symlink_to(name)
        assert builds() and not builds()
        looks.append(contents(KIT))
    assert looks[0] != looks[1]


def test_what_a_renderer_made_is_the_same_kit_and_is_watched_as_closely(builds):
    assert run("translate", ".", "-l", "de").exit_code == 0
    edit_file(Path("game.yaml"), "Draw two.", "Draw three.")
    assert builds() and "stale-translation" in builds.result.stderr
    kit, said = contents(KIT), builds.result.stderr
    code = "import pnp.__main__ as m, pnp.standby; pnp.standby.cores = lambda: 2; m.run()"
    command = [sys.executable, "-c", code, "build", ".", "-l", "de"]
    (KIT / "guide.pdf").unlink()
    assert subprocess.run(command, capture_output=True, text=True, check=True).stderr == said
    assert contents(KIT) == kit and not builds(".")
    # Only the renderer reads the first, and only the command the second.
    slyly("art/dot.svg", b'r="40"', b'r="70"')
    assert builds(".") and contents(KIT) != kit
    (KIT / "guide.pdf").unlink()
    subprocess.run(command, capture_output=True, check=True)
    Path("locales/de.status.yaml").unlink()
    assert builds(".") and "stale-translation" not in builds.result.stderr


def test_another_cairo_is_noticed_where_it_drew(builds, monkeypatch):
    def upgrade(version):
        library = SimpleNamespace(cairo_version=lambda: version)
        monkeypatch.setattr(ctypes, "CDLL", lambda name: library)
        answers.cairo_version.cache_clear()

    # Before the stand-in library is in place.
    with suppress(OSError):
        import cairosvg  # noqa: F401
    pattern = '<pattern id="p" width="9" height="9" patternUnits="userSpaceOnUse"><circle r="4"/>'
    try:
        upgrade(1)
        assert not builds()
        dots = svg(f'{pattern}</pattern><circle r="40" fill="url(#p)"/>')
        Path("art/dot.svg").write_text(dots, encoding="utf-8")
        assert builds() and not builds()
        upgrade(2)
        converted, convert = [], svg_convert.convert
        monkeypatch.setattr(
            svg_convert, "convert", lambda *a, **k: converted.append(1) or convert(*a, **k)
        )
        assert builds() and converted
    finally:
        answers.cairo_version.cache_clear()


def test_a_file_that_comes_out_the_same_is_left_alone(builds):
    before = {file.name: file.stat().st_ino for file in KIT.glob("*.pdf")}
    edit_file(Path("locales/de.yaml"), "zwei", "drei")
    assert builds()
    replaced = {name for name, inode in before.items() if (KIT / name).stat().st_ino != inode}
    assert "cards.pdf" in replaced and "rules.pdf" in before.keys() - replaced


@pytest.mark.parametrize("name", ["pnp.answers\nPath", "pnp.cache\nFileIO", "os\nsystem"])
def test_a_record_cannot_name_a_class_that_pnp_has_only_imported(name):
    with pytest.raises(pickle.UnpicklingError):
        thawed(f"c{name}\n.".encode())


def test_a_workbook_swapped_for_one_of_its_size_and_time_gives_its_own_pictures(tmp_path):
    book = tmp_path / "cards.xlsx"
    for sizes in ((3, 9), (9, 3)):
        with zipfile.ZipFile(book, "w") as archive:
            for name, size in zip("ab", sizes, strict=True):
                archive.writestr(f"xl/media/{name}.png", bytes(size))
        os.utime(book, (1e9, 1e9))
        assert Folder(tmp_path).read("cards.xlsx/xl/media/a.png") == bytes(sizes[0])


def test_answers_can_be_taken_while_another_thread_adds_to_them():
    shared = Answers({(kind, "a"): None, (kind, "b"): None})

    class Interrupted(Answers):
        def note(self, *given):
            shared.ask(kind, str(len(shared)))
            super().note(*given)

    (taken := Interrupted()).add(shared)
    assert len(taken) == 2 and len(shared) == 4
