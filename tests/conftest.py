import gc
import os
from functools import partial

import pytest
from hypothesis import settings

from pnp.processes import on_roomy_stack

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# At Python's defaults, the suite's own objects would be searched for garbage over and over.
gc.set_threshold(100_000)


def pytest_collection_finish():
    gc.freeze()


def pytest_runtest_setup(item):
    """As the command does: small builds take a tenth longer on Python's usual stack."""
    item.runtest = partial(on_roomy_stack, item.runtest)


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
