"""What is fetched, and what is remembered, against a hub that refuses, times out or answers."""

import pytest

from assistant.cli.main import main
from assistant.cli.models import ready_recogniser
from assistant.errors import BordvennError
from assistant.files.download import DownloadFailed
from assistant.hearing import machine
from assistant.voice import catalogue

VOICE, CAST = "no_NO-talesyntese-medium", "no_NO-nvcc-medium"


class Hub:
    def __init__(self):
        self.answer, self.asked, self.fetched = "time-out", [], set()

    def download(self, repository, files, _progress):
        name = files[-1].rpartition("/")[2].removesuffix(".onnx")
        self.asked.append(name)
        if self.answer != "yes":
            raise DownloadFailed(repository, "nei.", refused=self.answer == "no")
        self.fetched.add(files)
        return catalogue.Path()


@pytest.fixture
def hub(tmp_path, monkeypatch):
    hub = Hub()
    monkeypatch.setenv("BORDVENN_CACHE", str(tmp_path))
    monkeypatch.setattr(catalogue, "download", hub.download)
    monkeypatch.setattr(catalogue, "downloaded", lambda _, files: tmp_path if files in hub.fetched else None)
    return hub


@pytest.mark.parametrize(("answer", "times"), [("time-out", 2), ("no", 1)])
def test_a_start_asks_again_for_the_voice_only_after_a_time_out(hub, answer, times):
    hub.answer = answer
    catalogue.fetch_default_voices(print)
    catalogue.fetch_default_voices(print)
    assert hub.asked == [VOICE] * times


def test_models_fetches_the_missing_voices_though_the_recogniser_is_chosen(hub, named_model, capsys):
    hub.answer = "yes"
    assert main(["models"]) == main(["models"]) == 0
    assert hub.asked == [VOICE, CAST]
    assert f"{VOICE} (standard): norsk, én stemme. 63 MB, hentet" in capsys.readouterr().out


def test_a_processor_without_fma_is_named_before_it_can_crash_us(tmp_path, monkeypatch):
    (tmp_path / "cpuinfo").write_text("flags\t: fpu sse4_2 avx avx2 f16c fma4\n")
    monkeypatch.setattr(machine, "_CPU_INFO", tmp_path / "cpuinfo")
    monkeypatch.setattr(machine.platform, "machine", lambda: "x86_64")
    with pytest.raises(BordvennError, match=r"mangler FMA,.*--typed"):
        ready_recogniser()


def test_windows_without_the_c_runtime_is_told_what_to_install(monkeypatch):
    monkeypatch.setattr(machine.platform, "system", lambda: "Windows")
    with pytest.raises(BordvennError, match="Visual C"):
        ready_recogniser()
