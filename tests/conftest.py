import errno
import os

import pytest
from hypothesis import settings

import assistant  # noqa: F401 - turns telemetry off before any test loads ONNX Runtime
from assistant.cli.models import ready_recogniser
from tests.models import MODEL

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


@pytest.fixture
def named_model(tmp_path_factory, monkeypatch):
    """For commands that use the defaults: a machine with one recogniser, and no voice but the system's."""
    from assistant.files.refusals import note_refusal
    from assistant.hearing import catalogue, setup
    from assistant.voice.catalogue import load_catalogue

    model = catalogue.find_model(MODEL)
    setup.build(model, print)
    built = model.built
    cache = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("BORDVENN_CACHE", str(cache))
    monkeypatch.setenv("HF_HUB_CACHE", str(cache / "hub"))
    model.built.parent.mkdir()
    model.built.symlink_to(built)
    catalogue.make_default(model)
    for name in (
        *(catalogue.find_model(name).name for name in catalogue.load_catalogue().defaults),
        load_catalogue().default,
    ):
        note_refusal(name)


@pytest.fixture(scope="module")
def recogniser():
    """It keeps its caches from one test to the next, as it does through an evening."""
    return ready_recogniser(model=MODEL)
