import pytest

from assistant.hearing.catalogue import find_model
from assistant.hearing.setup import build


@pytest.fixture(scope="session")
def tiny():
    """The smallest real model, built."""
    model = find_model("whisper-tiny")
    build(model, print)
    return model
