"""Keeps Bordvenn from obeying itself.

First the echo canceller. What gets past it is compared with the sound we played, and then with the words.
If much gets past, the microphone is closed while we speak. Anyone else is restored for the recogniser.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from rapidfuzz import fuzz, process

from assistant.audio.echo import MAX_DELAY, Canceller, Echo, find_echo
from assistant.audio.echo_path import EchoPath
from assistant.audio.history import History
from assistant.audio.samples import HEARING_RATE, Samples
from assistant.listening.endpointer import PRE_ROLL
from assistant.listening.turns import SpeechSegment

# Likeness from which a sound is ours whatever it says, and from which it is ours if it has our words.
SURELY_OURS = 0.45
PERHAPS_OURS = 0.15
# A needless stop costs little, so while the canceller does well it takes more to disbelieve a "stopp".
PROBABLY_OURS = 0.38
# Cancellation is poor when this many seconds of our voice get through in a minute.
POOR_SECONDS = 5.0

_LEAK = 0.3
_MINUTE = 60 * HEARING_RATE
# After a hiccup in the sound card, the canceller needs a few seconds to find the echo again.
_SETTLING = 4 * HEARING_RATE
_REMEMBERED = 20 * HEARING_RATE
_LESSON = 6 * HEARING_RATE
_LEAST_LESSON = 3 * HEARING_RATE // 2
_USUAL_DELAY = HEARING_RATE * 120 // 1000
_RINGING = HEARING_RATE * 80 // 1000
_SHORTEST_ANSWER = HEARING_RATE * 150 // 1000
_AUDIBLE = 0.002
_SAME_WORD = 80


class OwnVoice:
    def __init__(self, gave_up: Callable[[], None]) -> None:
        """`gave_up` is called once, if we have to stop listening while we speak."""
        self.listens_while_speaking = True
        self._gave_up = gave_up
        self._recent = History(_REMEMBERED)
        self._delay = _USUAL_DELAY
        self._last_sound = -_REMEMBERED
        # The start of each stretch that was our voice, and its length.
        self._leaks: dict[int, int] = {}
        self.forget_the_echo()

    def forget_the_echo(self) -> None:
        """When it has got another delay. A canceller that trusts the old one lets seconds through."""
        self._canceller = Canceller()
        # Only the times when we were speaking, joined together.
        self._lessons = History(_LESSON)
        self._path: EchoPath | None = None
        self._learnt_at = 0

    def clean(self, heard: Samples, played: Samples) -> Samples:
        start, sound_before = self._recent.end, self._last_sound
        self._recent.add(heard, played)
        if len(audible := np.flatnonzero(np.abs(played) > _AUDIBLE)):
            self._last_sound = start + int(audible[-1])
        if start - self._last_sound < MAX_DELAY:
            self._lessons.add(heard, played)
        cleaned = self._canceller.clean(heard, played)
        # A new canceller lets scraps of words through, and they sound like "stopp" or "au".
        if self.listens_while_speaking and self._lessons.end >= _LEAST_LESSON:
            return cleaned
        sounds = np.full(len(heard), sound_before)
        sounds[audible] = start + audible
        since_sound = start + np.arange(len(heard)) - np.maximum.accumulate(sounds)
        return np.where(since_sound > self._delay + _RINGING, cleaned, np.float32(0))

    def get_ready(self) -> None:
        """Someone has begun to speak. Learning the echo's path now saves time when they have finished."""
        if self._recent.end - self._last_sound < 2 * MAX_DELAY:
            self._echo_path()

    def not_ours(self, segment: SpeechSegment) -> SpeechSegment | None:
        """The stretch; or, if it sounds like us, an answer that came on the heels of our last word."""
        echo = self._echo(segment)
        if echo.likeness < SURELY_OURS:
            return self._restored(segment)
        self._delay = echo.delay
        self._note_leak(segment)
        voice_end = self._voice_end(segment)
        if segment.speech_end - voice_end < _SHORTEST_ANSWER:
            return None
        return replace(segment, samples=segment.samples[max(voice_end - segment.start, 0) :])

    def was_speaking(self, segment: SpeechSegment) -> bool:
        """Whether our voice was in the room right up to the stretch's last word."""
        return segment.speech_end - self._voice_end(segment) < _SHORTEST_ANSWER

    def repeats_us(
        self, segment: SpeechSegment, text: str, sentences: Sequence[str], is_stop: bool = False
    ) -> bool:
        if not self.was_speaking(segment):
            return False
        likeness = self._echo(segment).likeness
        is_settled = all(start + length < segment.start - _SETTLING for start, length in self._leaks.items())
        limit = PROBABLY_OURS if is_stop and is_settled else PERHAPS_OURS
        is_ours = likeness >= limit and _mostly_among(_words(text), _words(" ".join(sentences)))
        if likeness >= _LEAK and (is_ours or not text):
            self._note_leak(segment)
        return is_ours

    def _echo(self, segment: SpeechSegment) -> Echo:
        return find_echo(segment.samples, self._played_between(segment.start - MAX_DELAY, segment.end))

    def _voice_end(self, segment: SpeechSegment) -> int:
        start = segment.start - MAX_DELAY
        audible = np.flatnonzero(np.abs(self._played_between(start, segment.speech_end)) > _AUDIBLE)
        return start + int(audible[-1]) + self._delay + _RINGING if len(audible) else start

    def _played_between(self, start: int, end: int) -> Samples:
        return self._recent.between(start, end)[1]

    def _restored(self, segment: SpeechSegment) -> SpeechSegment:
        """The speech as it was before the canceller, with only the echo taken out."""
        heard, played = self._recent.between(segment.start - MAX_DELAY, segment.end)
        if not played.any():
            return segment
        has_died_away = not played[PRE_ROLL:].any()
        if has_died_away or (path := self._echo_path()) is None:
            # The echo is not subtracted, but what came after our last word has none.
            quiet = max(self._voice_end(segment) - segment.start, 0)
            return replace(
                segment, samples=np.concatenate([segment.samples[:quiet], heard[MAX_DELAY + quiet :]])
            )
        restored = path.subtract(heard[MAX_DELAY:], played)
        return (
            replace(segment, samples=restored)
            if find_echo(restored, played).likeness < SURELY_OURS
            else segment
        )

    def _echo_path(self) -> EchoPath | None:
        if not self.listens_while_speaking:
            return None
        if self._lessons.end - self._learnt_at >= _LEAST_LESSON:
            self._learnt_at = self._lessons.end
            self._path = EchoPath(*self._lessons.between(max(self._learnt_at - _LESSON, 0), self._learnt_at))
        return self._path

    def _note_leak(self, segment: SpeechSegment) -> None:
        self._leaks = {
            start: length for start, length in self._leaks.items() if start > segment.end - _MINUTE
        }
        self._leaks[segment.start] = len(segment.samples)
        if self.listens_while_speaking and sum(self._leaks.values()) > POOR_SECONDS * HEARING_RATE:
            self.listens_while_speaking = False
            self._gave_up()


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _mostly_among(words: list[str], others: list[str]) -> bool:
    found = [
        word for word in words if process.extractOne(word, others, scorer=fuzz.ratio, score_cutoff=_SAME_WORD)
    ]
    return bool(words) and 2 * len(found) >= len(words)
