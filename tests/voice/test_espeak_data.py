"""Piper's real phonemiser, behind a bridge that fails as eSpeak does on Windows."""

import shutil
import subprocess
import sys

import pytest
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from assistant.errors import BordvennError
from assistant.voice import espeak_data

AS_ON_WINDOWS = """
import os, pathlib, sys
from piper import espeakbridge
from assistant.voice import espeak_data, piper_voice

def narrow(path, real=espeakbridge.initialize):
    if not os.path.exists(path.encode().decode("cp1252")):
        os._exit(1)
    real(path)

espeakbridge.initialize = narrow
espeak_data.platform.system = lambda: "Windows"
piper_voice.ESPEAK_DATA_DIR = pathlib.Path(sys.argv[2])
print(piper_voice.PiperSynthesiser(pathlib.Path(sys.argv[1])).render("Hei på deg.").seconds)
"""


def test_piper_speaks_from_a_home_folder_with_norwegian_letters(tmp_path, monkeypatch, piper_model):
    data = shutil.copytree(ESPEAK_DATA_DIR, tmp_path / "Bjørn" / "espeak-ng-data")
    monkeypatch.setenv("PROGRAMDATA", str(tmp_path / "felles"))
    said = subprocess.check_output([sys.executable, "-c", AS_ON_WINDOWS, piper_model, data])
    assert float(said) > 0.3


def test_with_nowhere_to_put_a_copy_the_cause_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(espeak_data.platform, "system", lambda: "Windows")
    monkeypatch.setenv("PROGRAMDATA", str(tmp_path / "også"))
    with pytest.raises(BordvennError, match="uten æ, ø og å"):
        espeak_data.readable_by_espeak(tmp_path / "Bjørn")
