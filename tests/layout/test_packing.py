import pickle
import shutil

import pytest
from PIL import Image

from pnp.art import Gallery
from pnp.art.review import review_pictures
from pnp.bundled import FONTS
from pnp.face_digests import FaceDigests
from pnp.layout.face_maker import FaceMaker
from pnp.layout.packing import packed, unpacked
from pnp.source.folder import Folder
from pnp.text.typesetter import Typesetter

TEMPLATE = """
parts:
  all:
    - {picture: shop.png, bleed: true}
    - {picture: 🦆, width: 9, height: 9}
    - {text: Own, font: Mine}
    - {text: Bundled}
"""


def tools(root):
    return Typesetter(folder := Folder(root)), Gallery(folder)


@pytest.fixture
def face(tmp_path):
    for name in ("templates", "fonts"):
        (tmp_path / name).mkdir()
    (tmp_path / "templates/t.yaml").write_text(TEMPLATE, "utf-8")
    shutil.copy(FONTS / "Bangers-Regular.ttf", tmp_path / "fonts/Mine.ttf")
    Image.new("RGB", (822, 1122), "red").save(tmp_path / "shop.png")
    return FaceMaker(Folder(tmp_path), "full", *tools(tmp_path)).part("t", "all", 63.5, 88.9, {})


def test_a_face_comes_back_with_its_fonts_pictures_and_remarks(face, tmp_path):
    typesetter, gallery = tools(tmp_path)
    one, same = unpacked(packed([face, face]), typesetter, gallery)
    assert one is same
    assert one.items == face.items
    assert FaceDigests().of(one) == FaceDigests().of(face)
    assert [found.code for found in review_pictures([one])] == ["picture-bleed"]
    assert not list(typesetter.remarks())


@pytest.mark.parametrize("changed", ["shop.png", "fonts/Mine.ttf"])
def test_a_changed_file_is_noticed(face, tmp_path, changed):
    with (tmp_path / changed).open("ab") as file:
        file.write(b"\0" * 4)
    with pytest.raises(pickle.UnpicklingError):
        unpacked(packed(face), *tools(tmp_path))
