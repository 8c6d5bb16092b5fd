import os

import pytest
from support.kits import Kits


@pytest.fixture(scope="session")
def kits(tmp_path_factory):
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared
    (shared / "kits").mkdir(exist_ok=True)
    return Kits(shared / "kits")
