"""Replies as numbered WAV files instead of through the speaker."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from assistant.audio.files import write_wav
from assistant.audio.samples import Sound
from assistant.errors import FileFault, cause_of
from assistant.table.live.guarded_voice import GuardedVoice
from assistant.table.live.speech import Reached


class SpokenToFiles:
    """The numbers go on from those already in the folder, so nothing is overwritten."""

    is_aloud = False

    def __init__(self, voice: GuardedVoice, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileFault(
                folder, f"kan ikke brukes som mappe ({cause_of(error)}). Velg en annen."
            ) from None
        self._voice = voice
        self._folder = folder
        self._number = max(
            (int(path.stem) for path in folder.glob("*.wav") if path.stem.isdecimal()), default=0
        )
        self._speed = 1.0
        self._volume = 1.0

    def get_ready(self, sentences: Sequence[str]) -> None:
        pass

    def set_voice(self, speed: float, volume: float) -> None:
        self._speed, self._volume = speed, volume

    def say(self, sentences: Sequence[str], cue: str | None, reached: Reached) -> None:
        sounds = [sound for sentence in sentences for sound in self._voice.sounds(sentence, self._speed)]
        if sounds:
            rate = sounds[0].rate
            samples = np.concatenate([sound.at_rate(rate).samples for sound in sounds])
            self._number += 1
            write_wav(self._folder / f"{self._number:04}.wav", Sound(samples * self._volume, rate))
        reached(len(sentences))

    def stop(self) -> None:
        pass
