import json
import socket

import pytest

from assistant.errors import BordvennError
from assistant.home.models import list_voices
from assistant.voice.catalogue import Catalogue
from assistant.voice.engines import load_synthesiser


@pytest.fixture
def offline(monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("the network was used"))


def default_is(monkeypatch, model):
    monkeypatch.setattr(Catalogue, "find", lambda *_: model)


def test_without_the_default_the_norwegian_system_voice_stands_in(monkeypatch, offline):
    default_is(monkeypatch, None)
    warnings = []
    voice = load_synthesiser(warn=warnings.append)
    assert voice.is_norwegian and voice.name.startswith("systemstemmen")
    assert len(warnings) == 1 and "bordvenn models" in warnings[0]
    voice.close()


def test_a_norwegian_piper_voice_is_preferred_and_needs_no_warning(
    monkeypatch, tmp_path, piper_model, offline
):
    model = tmp_path / "blåbær stemme.onnx"
    model.symlink_to(piper_model)
    config = json.loads(piper_model.with_suffix(".onnx.json").read_text())
    model.with_suffix(".onnx.json").write_text(json.dumps(config | {"espeak": {"voice": "nb"}}))
    default_is(monkeypatch, model)
    assert load_synthesiser(warn=pytest.fail).name == "Piper blåbær stemme"


def test_an_english_piper_voice_speaks_with_a_warning(piper_model, offline):
    warnings = []
    voice = load_synthesiser("en_US-ljspeech-medium", warnings.append)
    assert "ikke en norsk stemme" in warnings[0]
    sentence = "Du må få tre eller mer."
    assert 0.7 < voice.render(sentence, 1.6).seconds < voice.render(sentence, 0.7).seconds < 5


def test_an_english_system_voice_comes_with_a_warning():
    warnings = []
    load_synthesiser("system:gmw/en", warnings.append).close()
    assert "ikke en norsk stemme" in warnings[0]


def test_a_damaged_default_falls_back_but_a_chosen_one_is_a_fault(monkeypatch, tmp_path, piper_model):
    model = tmp_path / "halv.onnx"
    model.write_bytes(b"half a file")
    model.with_suffix(".onnx.json").write_bytes(piper_model.with_suffix(".onnx.json").read_bytes())
    with pytest.raises(BordvennError, match="skadet"):
        load_synthesiser(str(model))
    default_is(monkeypatch, model)
    warnings = []
    load_synthesiser(warn=warnings.append).close()
    assert "Systemstemmen brukes" in warnings[0]


@pytest.mark.parametrize(
    ("voice", "cause"),
    [
        ("kari", "Finner ingen stemme «kari»"),
        ("borte/stemme.onnx", "finnes ikke"),
        ("system:Tusse", "gmq/nb"),
        ("en_US-ljspeech-medium:3", "ingen stemme 3"),
    ],
)
def test_a_wrong_voice_gets_a_plain_message(voice, cause, piper_model):
    with pytest.raises(BordvennError, match=cause):
        load_synthesiser(voice)


def test_the_list_says_what_is_fetched(piper_model, offline):
    assert {voice.name: voice.is_fetched for voice in list_voices()}["en_US-ljspeech-medium"]
