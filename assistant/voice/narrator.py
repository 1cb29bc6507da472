"""A written sentence in, and its sound out, with the pause that follows it."""

import threading
from collections import OrderedDict
from collections.abc import Iterator, Sequence

import numpy as np

from assistant.audio.samples import Samples, Sound
from assistant.telling.speakable.phrases import Phrase, opening_apart, speakable
from assistant.voice.synthesiser import Synthesiser

# About four minutes of speech.
CACHE_BYTES = 20_000_000

# The same for every voice, with room to turn it up.
_PEAK = 0.7
_SILENCE = 0.01
# Kept on each side of the speech, so that a soft first or last consonant is whole.
_MARGIN_SECONDS = 0.015
_USUAL_RATE = 22_050


class Narrator:
    """Safe to use from several threads. Raises BordvennError when the voice fails."""

    def __init__(self, synthesiser: Synthesiser, cache_bytes: int = CACHE_BYTES) -> None:
        self._synthesiser = synthesiser
        self._cache: OrderedDict[tuple[str, float], Sound] = OrderedDict()
        self._room = cache_bytes
        self._lock = threading.Lock()
        # Reading the pronunciation list takes a moment that the first reply should not pay for.
        speakable("Hei.")

    @property
    def name(self) -> str:
        return self._synthesiser.name

    def say(self, sentence: str, speed: float = 1.0) -> Sound:
        """A sentence with nothing to pronounce, such as a rule across the page, is only a pause."""
        return joined([self._with_pause(phrase, speed) for phrase in speakable(sentence)])

    def parts(self, sentence: str, speed: float = 1.0) -> Iterator[Sound]:
        """The sentence in pieces to play one after another. The first is short, so it is ready sooner."""
        first, *rest = speakable(sentence)
        opening = (first,) if (first.text, speed) in self._cache else opening_apart(first)
        for phrase in (*opening, *rest):
            yield self._with_pause(phrase, speed)

    def close(self) -> None:
        self._synthesiser.close()

    def _with_pause(self, phrase: Phrase, speed: float) -> Sound:
        speech = (
            self._speech(phrase.text, speed) if phrase.text else Sound(np.zeros(0, np.float32), _USUAL_RATE)
        )
        return Sound(np.pad(speech.samples, (0, round(speech.rate * phrase.pause / speed))), speech.rate)

    def _speech(self, text: str, speed: float) -> Sound:
        key = (text, speed)
        with self._lock:
            if key in self._cache:
                self._cache.move_to_end(key)
                return self._cache[key]
        rendered = self._synthesiser.render(text, speed)
        speech = Sound(_levelled_and_trimmed(rendered), rendered.rate)
        with self._lock:
            if self._cache.setdefault(key, speech) is speech:
                self._room -= speech.samples.nbytes
            while self._room < 0:
                self._room += self._cache.popitem(last=False)[1].samples.nbytes
        return speech


def joined(sounds: Sequence[Sound]) -> Sound:
    rate = sounds[0].rate
    return Sound(np.concatenate([sound.at_rate(rate).samples for sound in sounds]), rate)


def _levelled_and_trimmed(sound: Sound) -> Samples:
    level = np.abs(sound.samples)
    peak = float(level.max(initial=0))
    if peak < _SILENCE:
        return np.zeros(0, np.float32)
    audible = np.flatnonzero(level > peak * _SILENCE)
    margin = round(sound.rate * _MARGIN_SECONDS)
    return sound.samples[max(0, audible[0] - margin) : audible[-1] + margin] * np.float32(_PEAK / peak)
