"""The machine's own voice through pyttsx3, in a process that is replaced if it hangs or dies."""

import json
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from typing import Any

import soundfile

from assistant.audio.samples import Sound
from assistant.errors import BordvennError

_WORKER = Path(__file__).with_name("system_worker.py")
_START_SECONDS = 20.0


class _WorkerFailed(Exception):
    """The message is the cause, in Bokmål."""


class _WorkerDied(_WorkerFailed):
    pass


class _Worker:
    def __init__(self, voice: str) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", str(_WORKER), voice],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._listen, name="system-voice", daemon=True).start()

    def ask(self, request: dict[str, Any], seconds: float) -> None:
        assert self.process.stdin
        # A dead worker shows itself in the answer.
        with suppress(OSError):
            self.process.stdin.write(f"{json.dumps(request)}\n".encode())
            self.process.stdin.flush()
        self.answer(seconds)

    def answer(self, seconds: float) -> dict[str, Any]:
        try:
            line = self._answers.get(timeout=seconds)
        except Empty:
            raise _WorkerFailed("den svarer ikke") from None
        if not line:
            raise _WorkerDied("den stoppet uventet")
        message: dict[str, Any] = json.loads(line)
        if "error" in message:
            raise _WorkerFailed(message["error"])
        return message

    def stop(self) -> None:
        assert self.process.stdin
        self.process.kill()
        self.process.wait()
        with suppress(OSError):
            self.process.stdin.close()

    def _listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as lines:
            for line in lines:
                self._answers.put(line)
        self._answers.put(b"")


class SystemSynthesiser:
    def __init__(self, voice: str = "", *, timeout: float = 5.0) -> None:
        """With no `voice`, a Norwegian one if the machine has any."""
        self._wanted = voice
        self._timeout = timeout
        self._lock = threading.Lock()
        self._worker: _Worker | None = None
        try:
            chosen = self._start()
        except _WorkerFailed as failure:
            self.close()
            raise BordvennError(
                f"Fant ingen stemme å snakke med ({failure}). Hent en med «bordvenn models», installer "
                "espeak-ng (på Linux: sudo apt install espeak-ng), eller spill uten lyd med --mute."
            ) from None
        if "id" not in chosen:
            self.close()
            known = ", ".join(chosen["norwegian_voices"]) or "ingen"
            raise BordvennError(f"Maskinen har ingen stemme «{voice}». Norske stemmer her: {known}.")
        self.name = f"systemstemmen {chosen['name']}"
        self.is_norwegian = bool(chosen["norwegian"])

    def render(self, sentence: str, speed: float = 1.0) -> Sound:
        with self._lock, TemporaryDirectory(prefix="bordvenn-", ignore_cleanup_errors=True) as folder:
            # macOS writes AIFF whatever the name; soundfile goes by the content.
            path = Path(folder, "speech.wav")
            request = {"text": sentence.strip() or ".", "speed": speed, "path": str(path)}
            try:
                try:
                    self._ask(request)
                except _WorkerDied:
                    self.close()
                    self._ask(request)
                samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
            except (_WorkerFailed, soundfile.SoundFileError) as failure:
                self.close()
                raise BordvennError(f"Systemstemmen klarte ikke å lage lyd ({failure}).") from None
        return Sound(samples.mean(axis=1), rate)

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.stop()

    def _start(self) -> dict[str, Any]:
        self._worker = _Worker(self._wanted)
        return self._worker.answer(_START_SECONDS)

    def _ask(self, request: dict[str, Any]) -> None:
        if not self._worker:
            self._start()
        assert self._worker
        self._worker.ask(request, self._timeout)
