import sys

import pytest


@pytest.fixture(autouse=True)
def empty_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("PNP_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))


class _NoCairoLibrary:
    def find_spec(self, name, *_):
        if name == "cairosvg":
            raise OSError('no library called "cairo" was found')


@pytest.fixture
def without_cairo(monkeypatch):
    monkeypatch.delitem(sys.modules, "cairosvg", raising=False)
    monkeypatch.setattr(sys, "meta_path", [_NoCairoLibrary(), *sys.meta_path])


@pytest.fixture(params=["with Cairo", "without Cairo"])
def either_converter(request):
    if request.param == "without Cairo":
        request.getfixturevalue("without_cairo")
