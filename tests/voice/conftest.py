import pytest

from assistant.voice.catalogue import load_catalogue
from assistant.voice.system_voice import SystemSynthesiser


@pytest.fixture(scope="session")
def piper_model():
    return load_catalogue().fetch("en_US-ljspeech-medium")


@pytest.fixture
def system_voice():
    voice = SystemSynthesiser(timeout=2)
    yield voice
    voice.close()
