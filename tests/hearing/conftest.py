import pytest

from assistant.cli.models import ready_recogniser
from assistant.hearing.catalogue import find_model
from assistant.hearing.setup import build
from tests.models import MODEL


@pytest.fixture(scope="session")
def tiny():
    """The smallest real model, built."""
    model = find_model("whisper-tiny")
    build(model, print)
    return model


@pytest.fixture(scope="session")
def recogniser():
    """By name, so that other models on the machine change no result."""
    return ready_recogniser(model=MODEL)
