import os

import pytest


@pytest.fixture(autouse=True)
def no_flushing(monkeypatch):
    """It guards against power cuts, not kills, and is slow."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
