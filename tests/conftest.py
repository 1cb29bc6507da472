import errno
import os

import pytest
from hypothesis import settings

import assistant  # noqa: F401 - turns telemetry off before any test loads ONNX Runtime

settings.register_profile("bordvenn", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("bordvenn")


@pytest.fixture(autouse=True)
def own_folders(tmp_path_factory, monkeypatch):
    """No test touches the user's settings or saved games. The model cache is shared on purpose."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("BORDVENN_CONFIG", str(home / "config"))
    monkeypatch.setenv("BORDVENN_DATA", str(home / "data"))
    monkeypatch.setenv("BORDVENN_DEBUG", "1")


@pytest.fixture
def fill_the_disk(monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr(os, "fsync", full)
