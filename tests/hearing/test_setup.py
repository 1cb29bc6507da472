"""Fetching, building, checking and falling back, with the smallest real model."""

import json
import socket

import pytest

from assistant.cli.main import main
from assistant.errors import BordvennError
from assistant.files.download import DownloadFailed
from assistant.files.refusals import forget_refusals
from assistant.hearing import catalogue, setup
from assistant.hearing.catalogue import default_model, find_model
from assistant.hearing.engines import load_recogniser
from assistant.hearing.recogniser import Recognition, Verdict
from assistant.hearing.self_check import COMMANDS, self_check
from assistant.hearing.whisper import graphs
from assistant.hearing.whisper.shape import SOURCE_FILES
from tests.spoken import record, silence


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


def passes(_recogniser):
    return None


def test_a_refused_default_gives_way_and_is_not_asked_for_again(asked_for):
    told = []
    assert setup.set_up_default(passes, told.append).name == "openai/whisper-small"
    assert "NbAiLab/nb-whisper-base" in told[0]
    setup.set_up_default(passes, told.append)
    assert asked_for == ["NbAiLab/nb-whisper-base", "openai/whisper-small"]
    forget_refusals()
    setup.set_up_default(passes, told.append)
    assert asked_for[2:] == ["NbAiLab/nb-whisper-base"]


def test_a_default_that_timed_out_is_tried_again_at_the_next_start(asked_for, tiny, monkeypatch):
    source = tiny.fetch()

    def times_out(repository, _files, _progress):
        if repository.startswith("NbAiLab"):
            raise DownloadFailed(repository, "ingen kontakt med tjeneren.")
        return source

    monkeypatch.setattr(catalogue, "download", times_out)
    assert setup.set_up_default(passes, print).name == "openai/whisper-small"
    monkeypatch.setattr(catalogue, "download", lambda *_: source)
    assert setup.set_up_default(passes, print).name == default_model().name == "NbAiLab/nb-whisper-base"


def test_a_model_that_fails_the_check_is_never_the_default(asked_for):
    told = []
    with pytest.raises(BordvennError, match="--typed"):
        setup.set_up_default(lambda _recogniser: "den er døv.", told.append)
    assert told[-1] == "openai/whisper-small besto ikke selvtesten: den er døv."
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
    model = setup.set_up(str(folder), passes, print)
    assert load_recogniser(model=str(folder)).name == f"Whisper {folder}"
    assert asked_for == []
    (model.built / "decoder.weights").write_bytes(b"")
    with pytest.raises(BordvennError, match="Slett denne mappen"):
        load_recogniser(model=str(folder))


@pytest.mark.parametrize("name", SOURCE_FILES)
def test_a_missing_or_damaged_file_is_named(asked_for, folder, name):
    (folder / name).unlink()
    with pytest.raises(BordvennError, match=f"mangler {name}"):
        setup.set_up(str(folder), passes, print)
    (folder / name).write_text("{")
    with pytest.raises(BordvennError, match=name):
        setup.set_up(str(folder), passes, print)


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


class Stubborn:
    def __init__(self, verdict, text):
        self.recognise = lambda _samples, _expectation: Recognition(verdict, text, 1.0)


def test_the_check_finds_a_deaf_model_and_one_that_hears_things():
    clips = dict.fromkeys(COMMANDS, silence(1))
    assert self_check(Stubborn(Verdict.NOTHING, None), clips) == "den forsto bare 0 av 6 kommandoer."
    assert "ingen snakker" in self_check(Stubborn(Verdict.SURE, COMMANDS[0]), clips)
