"""Whisper behind the recogniser interface."""

import threading
from pathlib import Path

from assistant.audio.samples import Samples
from assistant.hearing.recogniser import Recognition, Verdict
from assistant.hearing.whisper.listener import Listener
from assistant.language.expectation import Expectation


class WhisperRecogniser:
    def __init__(self, folder: Path, model_name: str, threads: int | None = None) -> None:
        self.name = f"Whisper {model_name}"
        self._listener = Listener(folder, threads)
        self._lock = threading.Lock()

    def prepare(self, expectation: Expectation) -> None:
        pass

    def recognise(self, samples: Samples, expectation: Expectation) -> Recognition:
        with self._lock:
            evidence = self._listener.listen(samples, expectation)
        transcript = evidence.transcript
        phrases = list(evidence.phrases)
        if expectation.meaning(transcript.text) is not None:
            phrases = sorted([*phrases, transcript], key=lambda phrase: -phrase.score)
        meaning = expectation.meaning(phrases[0].text) if phrases else None
        if meaning is None or expectation.is_vetoed(transcript.text) or phrases[0].score < 3:
            return Recognition(Verdict.NOTHING, None, 0.0, transcript.text)
        return Recognition(Verdict.SURE, phrases[0].text, 0.9, transcript.text)
