"""Fetching, building, checking and falling back, with the smallest real model."""

import json
import shutil
import socket

import numpy as np
import pytest

from assistant.cli.main import main
from assistant.errors import BordvennError
from assistant.files.download import DownloadFailed
from assistant.files.refusals import forget_refusals
from assistant.hearing import catalogue, setup
from assistant.hearing.catalogue import default_model, find_model
from assistant.hearing.engines import load_recogniser
from assistant.hearing.self_check import COMMANDS, self_check
from assistant.hearing.whisper import graphs
from assistant.hearing.whisper.shape import PADDING, SOURCE_FILES
from tests.listening.room import Scripted
from tests.spoken import record, scene, silence


@pytest.fixture
def asked_for(tiny, tmp_path, monkeypatch):
    """An empty cache, and a hub that refuses NbAiLab and answers all else with the tiny model."""
    source, asked = tiny.fetch(), []

    def download(repository, _files, _progress):
        asked.append(repository)
        if repository.startswith("NbAiLab"):
            raise DownloadFailed(repository, "HTTP 403.", refused=True)
        return source

    monkeypatch.setenv("BORDVENN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(catalogue, "download", download)
    return asked


@pytest.fixture
def folder(tiny, tmp_path):
    """A model folder as a user would bring it."""
    folder = tmp_path / "min modell"
    folder.mkdir()
    for name in SOURCE_FILES:
        (folder / name).symlink_to(tiny.fetch() / name)
    return folder


def no_voice(_texts):
    return {}


def test_a_refused_default_gives_way_and_is_not_asked_for_again(asked_for):
    told = []
    assert setup.set_up_default(no_voice, told.append).name == "openai/whisper-small"
    assert "NbAiLab/nb-whisper-base" in told[0]
    setup.set_up_default(no_voice, told.append)
    assert asked_for == ["NbAiLab/nb-whisper-base", "openai/whisper-small"]
    forget_refusals()
    setup.set_up_default(no_voice, told.append)
    assert asked_for[2:] == ["NbAiLab/nb-whisper-base"]


def test_a_default_that_timed_out_is_tried_again_at_the_next_start(asked_for, tiny, monkeypatch):
    source = tiny.fetch()

    def times_out(repository, _files, _progress):
        if repository.startswith("NbAiLab"):
            raise DownloadFailed(repository, "ingen kontakt med tjeneren.")
        return source

    monkeypatch.setattr(catalogue, "download", times_out)
    assert setup.set_up_default(no_voice, print).name == "openai/whisper-small"
    monkeypatch.setattr(catalogue, "download", lambda *_: source)
    assert setup.set_up_default(no_voice, print).name == default_model().name == "NbAiLab/nb-whisper-base"


def test_a_model_that_fails_the_check_is_never_the_default(asked_for):
    told = []
    with pytest.raises(BordvennError, match="--typed"):
        setup.set_up_default(lambda texts: dict.fromkeys(texts, silence(1)), told.append)
    assert told[-1] == "openai/whisper-small besto ikke selvtesten: den forsto bare 0 av 6 kommandoer."
    assert default_model() is None
    with pytest.raises(BordvennError, match="bordvenn models"):
        load_recogniser()


def test_an_interrupted_build_leaves_no_model(asked_for, monkeypatch):
    def interrupt(_encoder, _folder):
        raise KeyboardInterrupt

    model = find_model("whisper-base")
    monkeypatch.setattr(graphs, "write_padding", interrupt)
    with pytest.raises(KeyboardInterrupt):
        setup.build(model, print)
    assert not [path for path in model.built.parent.iterdir() if path.is_dir()]


def test_a_folder_serves_as_a_model_and_a_damaged_build_is_named(asked_for, folder):
    asked_for.clear()
    model = setup.set_up(str(folder), no_voice, print)
    assert load_recogniser(model=str(folder)).name == f"Whisper {folder}"
    assert asked_for == []
    (model.built / "decoder.weights").write_bytes(b"")
    with pytest.raises(BordvennError, match="Slett denne mappen"):
        load_recogniser(model=str(folder))


@pytest.mark.parametrize("name", SOURCE_FILES)
def test_a_missing_or_damaged_file_is_named(asked_for, folder, name):
    (folder / name).unlink()
    with pytest.raises(BordvennError, match=f"mangler {name}"):
        setup.set_up(str(folder), no_voice, print)
    (folder / name).write_text("{")
    with pytest.raises(BordvennError, match=name):
        setup.set_up(str(folder), no_voice, print)


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(BordvennError, match="nb-whisper-base"):
        find_model("stor")


def test_nothing_touches_the_network_after_set_up(named_model, tmp_path, monkeypatch, capsys):
    attempts = []
    monkeypatch.setattr(socket.socket, "connect", lambda _socket, address: attempts.append(address))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *address, **_options: attempts.append(address))
    clip = record(tmp_path / "klipp.wav", "alven angriper trollet")
    assert main(["models", "--list"]) == 0
    assert "i bruk" in capsys.readouterr().out
    assert main(["play", "--json", "--audio", str(clip), "--speak-to", str(tmp_path / "svar")]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["command"]["intent"] == "attack"
    assert attempts == []


def test_the_check_finds_a_deaf_model_and_one_that_hears_things():
    clips = dict.fromkeys(COMMANDS, silence(1))
    assert self_check(Scripted(), clips) == "den forsto bare 0 av 6 kommandoer."
    assert "ingen snakker" in self_check(Scripted({COMMANDS[0]: 1.0}), clips)


def says(texts):
    return {text: scene(0.2, text, 0.2) for text in texts}


def test_a_model_whose_stand_ins_mislead_it_is_refused_and_not_kept(asked_for, monkeypatch):
    write_padding = graphs.write_padding

    def spoil(encoder, folder):
        write_padding(encoder, folder)
        padding = dict(np.load(folder / PADDING))
        np.savez(folder / PADDING, **padding | {"weights": padding["weights"] + 20})

    model = setup.set_up("whisper-base", says, print)
    shutil.rmtree(model.built)
    monkeypatch.setattr(graphs, "write_padding", spoil)
    with pytest.raises(BordvennError, match="fulle vindu"):
        setup.set_up("whisper-base", says, print)
    assert not model.built.exists()


def test_a_model_that_the_first_release_built_is_built_and_checked_anew(asked_for, tmp_path):
    old = tmp_path / "cache" / "recognisers-2" / "openai--whisper-base"
    old.mkdir(parents=True)
    told = []
    assert setup.set_up("whisper-base", no_voice, told.append).built.is_dir()
    assert (told[-1], old.exists()) == ("Prøver openai/whisper-base …", False)
