"""Piper: a neural voice that runs in this process."""

import json
import logging
from copy import copy
from pathlib import Path

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from assistant.audio.samples import Sound
from assistant.errors import BordvennError, FileFault
from assistant.files.text import read_text
from assistant.voice.espeak_data import readable_by_espeak

# Each is listened to at the start.
_MOST_SPEAKERS = 10
_NORWEGIAN = ("nb", "no", "nn")


class PiperSynthesiser:
    def __init__(self, model: Path, speaker: int | None = None) -> None:
        if not model.is_file():
            raise FileFault(model, "filen finnes ikke.")
        config = _read_config(model.with_name(f"{model.name}.json"))
        if speaker is not None and speaker >= config.num_speakers:
            raise FileFault(model, f"har ingen stemme {speaker}. Velg fra 0 til {config.num_speakers - 1}.")
        self.name = f"Piper {model.stem}"
        self.is_norwegian = config.espeak_voice in _NORWEGIAN
        # A foreign voice gets Norwegian sounds too: an accent beats English spelling rules.
        config.espeak_voice = "nb"
        # Piper would log each sound that such a voice lacks.
        logging.getLogger("piper").setLevel(logging.ERROR)
        self._speaker = speaker
        self._voice = PiperVoice(
            _open_session(model), config, espeak_data_dir=readable_by_espeak(ESPEAK_DATA_DIR)
        )
        # The first sentence is slow, and shows whether the model is a voice at all.
        self.render("Hei.")

    def other_speakers(self) -> list["PiperSynthesiser"]:
        """They share this one's model."""
        numbers = [each for each in range(self._voice.config.num_speakers) if each != (self._speaker or 0)]
        others = [copy(self) for _ in numbers[:_MOST_SPEAKERS]]
        for other, number in zip(others, numbers, strict=False):
            other._speaker = number
        return others

    def render(self, sentence: str, speed: float = 1.0) -> Sound:
        config = self._voice.config
        manner = SynthesisConfig(speaker_id=self._speaker, length_scale=config.length_scale / speed)
        # Piper reads [[...]] as raw phonemes.
        text = sentence.replace("[", " ").replace("]", " ")
        try:
            chunks = [chunk.audio_float_array for chunk in self._voice.synthesize(text, manner)]
        # ONNX Runtime's errors share no base class.
        except Exception as error:
            raise BordvennError(f"Stemmen {self.name} klarte ikke å lage lyd ({error}).") from error
        return Sound(np.concatenate([np.zeros(0, np.float32), *chunks]), config.sample_rate)

    def close(self) -> None:
        """Holds nothing but memory."""


def _read_config(path: Path) -> PiperConfig:
    if not path.exists():
        raise FileFault(path, "filen finnes ikke. En Piper-stemme består av både .onnx og .onnx.json.")
    try:
        return PiperConfig.from_dict(json.loads(read_text(path)))
    except (ValueError, KeyError, TypeError, AttributeError):
        raise FileFault(path, "dette er ikke oppsettet til en Piper-stemme.") from None


def _open_session(model: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    # Spinning threads would take cores from the recogniser, and an arena never gives memory back.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = False
    try:
        return onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
    except Exception:
        raise FileFault(
            model, "stemmen er skadet eller ufullstendig. Slett den, og hent den på nytt."
        ) from None
