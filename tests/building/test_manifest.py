import json
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.games import run, write_game

import pnp
from pnp.building.manifest import read_manifest

GAME = "format: 1\ndecks: {d: {cards: [{name: A, count: 2}, {name: B}]}}\n"
MISSING = object()


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manifest")
    (kit,) = pnp.build(write_game(folder, GAME), folder)
    return kit


def changed(kit, *changes):
    data = json.loads((kit.folder / "manifest.json").read_bytes())
    for (*parents, key), value in changes:
        parent = reduce(getitem, parents, data)
        if value is MISSING:
            del parent[key]
        else:
            parent[key] = value
    path = kit.folder.parent / "changed.json"
    path.write_text(json.dumps(data), encoding="ascii")
    return path


@pytest.mark.parametrize(
    ("path", "value", "key"),
    [
        (("pieces", 0, "count"), -5, "pieces[0].count"),
        (("pieces", 0, "count"), 1e999, "pieces[0].count"),
        (("pieces", 0, "count"), True, "pieces[0].count"),
        (("pieces", 1, "mark"), 5, "pieces[1].mark"),
        (("pieces", 1, "look"), "0", "pieces[1].look"),
        (("pieces", 1, "name"), "\ud800", "pieces[1].name"),
        (("pieces", 1, "variants"), "solo", "pieces[1].variants"),
        (("settings", "ink"), "red", "settings.ink"),
        (("settings", "paper"), "a0000", "settings.paper"),
        (("language",), "not a tag", "language"),
        (("edition",), "../../x", "edition"),
        (("rules",), MISSING, "rules"),
        (("format",), "1", "format"),
    ],
)
def test_a_damaged_manifest_is_refused_by_file_and_key(kit, tmp_path, path, value, key):
    file = changed(kit, (path, value))
    result = run("build", kit.folder.parent, "--since", file, "-o", tmp_path / "out")
    assert result.exit_code == 1
    assert "changed.json" in result.stderr and f"'{key}'" in result.stderr
    assert not (tmp_path / "out").exists()


def test_a_manifest_reads_back_as_written(kit):
    file = kit.folder / "manifest.json"
    assert read_manifest(file).to_bytes() == file.read_bytes()


def test_a_manifest_is_indented_as_json_would(kit):
    names = [(("pieces", 0, "name"), 'A "b",\n   鴨'), (("pieces", 1, "variants"), ["a", "b"])]
    stored = read_manifest(changed(kit, *names, (("since",), 2))).to_bytes().decode()
    assert stored == json.dumps(json.loads(stored), ensure_ascii=False, indent=1) + "\n"


KEYS = "format game language players variant edition settings pieces rules files only since"
PATHS = [
    *((key,) for key in [*KEYS.split(), "take_out", "full_kit"]),
    *(("pieces", 0, key) for key in ["kind", "id", "name", "count", "seat", "mark", "variants"]),
    ("settings", "paper"),
    ("files", "cards.pdf"),
]
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12)
VALUES = SCALARS | st.lists(SCALARS, max_size=2) | st.dictionaries(st.text(), SCALARS, max_size=2)


@given(st.sampled_from(PATHS), VALUES)
def test_any_value_in_a_manifest_is_refused_or_prints_no_more_than_the_kit(kit, path, value):
    # Another look has the old piece listed in the guide, with all that the manifest says of it.
    file = changed(kit, (("pieces", 0, "look"), "0" * 16), (path, value))
    try:
        (pack,) = pnp.build(kit.folder.parent, kit.folder.parent / "packs", since=file)
    except pnp.PnpError as problem:
        assert problem.diagnostics[0].severity == "error"
    else:
        assert 2 <= sum(e.count for e in read_manifest(pack.folder / "manifest.json").pieces) <= 3
