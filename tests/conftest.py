import gc
import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """At Python's defaults, the suite's own objects would be searched for garbage over and over."""
    gc.freeze()
    gc.set_threshold(100_000)


@pytest.fixture(scope="session", autouse=True)
def private_folders(tmp_path_factory):
    """Tests neither read nor write the user's cache and printer profiles."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PNP_CACHE_DIR", str(shared / "cache"))
        patch.setenv("PNP_CONFIG_DIR", str(tmp_path_factory.mktemp("config")))
        # Nor do they speak the user's language.
        for name in ("PNP_LANG", "LC_ALL"):
            patch.delenv(name, raising=False)
        patch.setenv("LANGUAGE", "en")
        yield
