"""A written sentence in, and its sound out, with the pause that follows it."""

import threading
from collections import OrderedDict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from assistant.audio.effects import EFFECTS, effect_sound
from assistant.audio.files import read_sound
from assistant.audio.levels import loudness
from assistant.audio.samples import Samples, Sound
from assistant.errors import FileFault
from assistant.telling.script import LONGEST_SOUND_SECONDS, Effect, Manner, Pause, Voice, Words, parts_of
from assistant.telling.speakable.phrases import COMMA_PAUSE, SENTENCE_PAUSE, Phrase, opening_apart, speakable
from assistant.voice.actors import Actor
from assistant.voice.synthesiser import Synthesiser

# About four minutes of speech.
CACHE_BYTES = 20_000_000

# The same for every voice and sound, with room to turn it up.
_DECIBELS = {Manner.PLAIN: -20, Manner.WHISPER: -26, Manner.CALL: -18}
_HIGHEST_PEAK = 0.95
_SILENCE = 0.01
# Kept on each side of the speech, so that a soft first or last consonant is whole.
_MARGIN_SECONDS = 0.015
_NOTHING = Sound(np.zeros(0, np.float32), 22_050)

_Key = tuple[str, float, Voice | None, Manner]


class Narrator:
    """Safe to use from several threads. Raises BordvennError when the voice fails."""

    def __init__(
        self,
        synthesiser: Synthesiser,
        actors: Mapping[Voice, Actor] | None = None,
        cache_bytes: int = CACHE_BYTES,
    ) -> None:
        """With no `actors`, it says the characters' lines itself."""
        self._synthesiser = synthesiser
        self._actors = actors or {}
        self._cache: OrderedDict[_Key, Sound] = OrderedDict()
        self._room = cache_bytes
        self._lock = threading.Lock()
        # Reading the pronunciation list takes a moment that the first reply should not pay for.
        speakable("Hei.")

    @property
    def name(self) -> str:
        return self._synthesiser.name

    @property
    def has_cast(self) -> bool:
        return bool(self._actors)

    def say(self, sentence: str, speed: float = 1.0) -> Sound:
        """A sentence with nothing to pronounce, such as a rule across the page, is only a pause."""
        return joined(list(self.parts(sentence, speed, opens_short=False)))

    def parts(self, sentence: str, speed: float = 1.0, *, opens_short: bool = True) -> Iterator[Sound]:
        """The sentence in pieces to play one after another. A short first one is ready sooner."""
        parts = parts_of(sentence)
        for index, part in enumerate(parts):
            match part:
                case Pause(seconds):
                    yield _with_pause(_NOTHING, seconds)
                case Effect(source):
                    yield _effect(source)
                case Words():
                    yield from self._words(part, speed, opens_short and not index, is_last=part is parts[-1])

    def close(self) -> None:
        self._synthesiser.close()

    def _words(self, words: Words, speed: float, opens_short: bool, is_last: bool) -> Iterator[Sound]:
        voice = words.role.voice if words.role and words.role.voice in self._actors else None
        phrases: list[Phrase] = list(speakable(words.text))
        if not is_last:
            phrases[-1] = replace(phrases[-1], pause=2 * COMMA_PAUSE)
        if opens_short and (phrases[0].text, speed, voice, words.manner) not in self._cache:
            phrases[:1] = opening_apart(phrases[0])
        for phrase in phrases:
            speech = self._speech((phrase.text, speed, voice, words.manner)) if phrase.text else _NOTHING
            yield _with_pause(speech, phrase.pause / speed)

    def _speech(self, key: _Key) -> Sound:
        text, speed, voice, manner = key
        with self._lock:
            if key in self._cache:
                self._cache.move_to_end(key)
                return self._cache[key]
        rendered = (self._actors[voice] if voice else Actor(self._synthesiser)).render(text, speed, manner)
        speech = Sound(_levelled_and_trimmed(rendered, _DECIBELS[manner]), rendered.rate)
        with self._lock:
            if self._cache.setdefault(key, speech) is speech:
                self._room -= speech.samples.nbytes
            while self._room < 0:
                self._room += self._cache.popitem(last=False)[1].samples.nbytes
        return speech


def joined(sounds: Sequence[Sound]) -> Sound:
    rate = sounds[0].rate
    return Sound(np.concatenate([sound.at_rate(rate).samples for sound in sounds]), rate)


def _with_pause(sound: Sound, seconds: float) -> Sound:
    return Sound(np.pad(sound.samples, (0, round(sound.rate * seconds))), sound.rate)


def _effect(source: str) -> Sound:
    """A file that is missing or damaged is skipped. `check` names it."""
    try:
        sound = effect_sound(source) if source in EFFECTS else read_sound(Path(source), LONGEST_SOUND_SECONDS)
    except FileFault:
        return _NOTHING
    return _with_pause(
        Sound(_levelled_and_trimmed(sound, _DECIBELS[Manner.PLAIN]), sound.rate), SENTENCE_PAUSE
    )


def _levelled_and_trimmed(sound: Sound, decibels: float) -> Samples:
    level = np.abs(sound.samples)
    peak = float(level.max(initial=0))
    if peak < _SILENCE:
        return np.zeros(0, np.float32)
    audible = np.flatnonzero(level > peak * _SILENCE)
    margin = round(sound.rate * _MARGIN_SECONDS)
    gain = min(10 ** ((decibels - loudness(sound)) / 20), _HIGHEST_PEAK / peak)
    return sound.samples[max(0, audible[0] - margin) : audible[-1] + margin] * np.float32(gain)
