"""Replies through the speaker. Synthesis runs ahead of playback, so they start soon and have no gaps."""

import threading
from collections.abc import Sequence
from functools import partial

from assistant.audio.cues import cue_sound
from assistant.audio.player import Player
from assistant.table.live.guarded_voice import GuardedVoice
from assistant.table.live.speech import Reached

# The next sentence is begun when less than this is left to play. More would be wasted by an interruption.
AHEAD_SECONDS = 6.0

_LOOK_SECONDS = 0.1


class SpokenAloud:
    def __init__(self, voice: GuardedVoice, player: Player) -> None:
        self._voice = voice
        self._player = player
        self._speed = 1.0
        self._stopped = threading.Event()
        # Held while sound is queued, so that none slips in behind a stop.
        self._queueing = threading.Lock()
        self._getting_ready = threading.Lock()

    @property
    def is_aloud(self) -> bool:
        return self._player.connected

    def set_voice(self, speed: float, volume: float) -> None:
        self._speed = speed
        self._player.volume = volume

    def get_ready(self, sentences: Sequence[str]) -> None:
        """The first piece is rendered now, and waits in the narrator's cache."""
        if sentences and self._getting_ready.acquire(blocking=False):
            threading.Thread(
                target=self._render, args=sentences[:1], name="getting ready", daemon=True
            ).start()

    def say(self, sentences: Sequence[str], cue: str | None, reached: Reached) -> None:
        if cue:
            self._player.cue(cue_sound(cue))
        if not self._player.connected:
            reached(len(sentences))
        elif sentences:
            self.stop()
            self._stopped = threading.Event()
            arguments = (sentences, reached, self._stopped)
            threading.Thread(target=self._narrate, args=arguments, name="narration", daemon=True).start()

    def stop(self) -> None:
        with self._queueing:
            self._stopped.set()
            self._player.stop()

    def _render(self, sentence: str) -> None:
        try:
            next(self._voice.sounds(sentence, self._speed, hurry=True), None)
        finally:
            self._getting_ready.release()

    def _narrate(self, sentences: Sequence[str], reached: Reached, stopped: threading.Event) -> None:
        # What is being rendered is most likely our first piece.
        with self._getting_ready:
            pass
        for index, sentence in enumerate(sentences):
            while self._player.seconds_waiting > AHEAD_SECONDS and not stopped.is_set():
                stopped.wait(_LOOK_SECONDS)
            if stopped.is_set():
                return
            for piece, sound in enumerate(self._voice.sounds(sentence, self._speed, hurry=index == 0)):
                with self._queueing:
                    if stopped.is_set():
                        return
                    if piece == 0:
                        self._player.mark(partial(reached, index))
                    self._player.play(sound)
        self._player.mark(partial(reached, len(sentences)))
