"""Whisper behind the recogniser interface."""

import threading
from pathlib import Path

import numpy as np

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.errors import BordvennError, FileFault
from assistant.hearing.memory import give_back_memory
from assistant.hearing.recogniser import Recognition, Verdict
from assistant.hearing.scales import load_scales
from assistant.hearing.whisper.judge import judge
from assistant.hearing.whisper.listener import Listener
from assistant.language.expectation import Expectation

# Whisper's window is 30 seconds, and no command comes near it.
_MAX_SECONDS = 25
_STILLNESS = 1e-4


class WhisperRecogniser:
    def __init__(self, folder: Path, model_name: str, threads: int | None = None) -> None:
        self.name = f"Whisper {model_name}"
        self._scales = load_scales()
        self._lock = threading.Lock()
        try:
            self._listener = Listener(folder, threads)
        except BordvennError:
            raise
        # ONNX Runtime's errors share no base class.
        except Exception as error:
            cause = f"modellen {model_name} er skadet. Slett denne mappen, og kjør «bordvenn models»."
            raise FileFault(folder, cause) from error

    def prepare(self, expectation: Expectation) -> None:
        with self._lock:
            self._listener.prepare(expectation)

    def recognise(self, samples: Samples, expectation: Expectation) -> Recognition:
        samples = np.nan_to_num(samples, posinf=0, neginf=0)
        if len(samples) > _MAX_SECONDS * HEARING_RATE or np.abs(samples).max(initial=0) < _STILLNESS:
            return Recognition(Verdict.NOTHING, None, 0.0)
        with self._lock:
            recognition = judge(self._listener.listen(samples, expectation), expectation, self._scales)
        if recognition.verdict is Verdict.NOTHING:
            # It takes a moment, and now nobody is waiting for a reply.
            give_back_memory()
        return recognition
