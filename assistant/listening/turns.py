"""Decides when a speaker has finished. Recognition starts at the first short pause, and sets the wait."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.listening.endpointer import (
    FRAME,
    FRAME_SECONDS,
    SHORT_WAIT,
    USUAL_WAIT,
    Ended,
    Endpointer,
    Paused,
)

Outcome = TypeVar("Outcome")

# Longer speech is seldom a command, and recognising it at every pause would not keep up with steady talk.
_EARLY_SECONDS = 4.0


@dataclass(frozen=True, eq=False)
class SpeechSegment:
    """Speech with a little silence on each side. Positions count samples since listening began."""

    samples: Samples
    end: int
    speech_end: int
    # False when its start or end is missing. Half a sentence can mean the opposite of the whole.
    is_whole: bool

    @property
    def start(self) -> int:
        return self.end - len(self.samples)


@dataclass(frozen=True)
class Judgement(Generic[Outcome]):
    # None when it was our own voice.
    outcome: Outcome | None
    # Seconds of silence to wait for more.
    silence_timeout: float


@dataclass(frozen=True)
class SpokenTurn(Generic[Outcome]):
    segment: SpeechSegment
    outcome: Outcome | None
    # Where the silence had lasted long enough.
    decided: int


class TurnTaker(Generic[Outcome]):
    """It counts in samples, so a recording is cut exactly as the microphone would have been."""

    def __init__(self, judge: Callable[[SpeechSegment], Judgement[Outcome]]) -> None:
        self.position = 0
        self._judge = judge
        self._endpointer = Endpointer()
        self._unread: Samples = np.zeros(0, np.float32)
        self._last_gap = -1
        self._paused: SpeechSegment | None = None
        self._judgement: Judgement[Outcome] | None = None
        # From the latest pause in this utterance that was judged.
        self._silence_timeout = USUAL_WAIT

    @property
    def in_utterance(self) -> bool:
        return self._endpointer.in_utterance

    def feed(self, samples: Samples) -> Iterator[SpokenTurn[Outcome]]:
        self._unread = np.concatenate([self._unread, samples])
        while len(self._unread) >= FRAME:
            frame, self._unread = self._unread[:FRAME], self._unread[FRAME:]
            self.position += FRAME
            for endpoint in self._endpointer.feed(frame):
                if isinstance(endpoint, Ended):
                    yield self._turn(endpoint)
                self._paused = self._segment(endpoint) if isinstance(endpoint, Paused) else None
                self._judgement = None
            if self._paused and not self._judgement:
                self._set_the_wait(self._paused)

    def finish(self) -> Iterator[SpokenTurn[Outcome]]:
        """The recording is over, or the button was let go."""
        if ended := self._endpointer.finish():
            yield self._turn(ended)
        self.forget()

    def forget(self) -> None:
        self._endpointer.reset()
        self._paused = self._judgement = None

    def note_gap(self) -> SpokenTurn[Outcome] | None:
        """Gives the turn that was judged but had not ended. How it went on is lost."""
        paused, judgement = self._paused, self._judgement
        self.forget()
        self._last_gap = self.position
        return SpokenTurn(paused, judgement.outcome, self.position) if paused and judgement else None

    def _set_the_wait(self, paused: SpeechSegment) -> None:
        if len(paused.samples) > _EARLY_SECONDS * HEARING_RATE:
            self._endpointer.end_after(max(self._silence_timeout, USUAL_WAIT))
            return
        # Sound that is already here may show that the speaker goes on, which saves the work.
        silence = (self.position - paused.speech_end) / HEARING_RATE
        if len(self._unread) < FRAME or silence + FRAME_SECONDS >= SHORT_WAIT:
            self._judgement = self._judge(paused)
            self._silence_timeout = self._judgement.silence_timeout
            self._endpointer.end_after(self._silence_timeout)

    def _turn(self, ended: Ended) -> SpokenTurn[Outcome]:
        self._silence_timeout = USUAL_WAIT
        segment = self._paused or self._segment(ended)
        judgement = self._judgement or self._judge(segment)
        return SpokenTurn(segment, judgement.outcome, self.position)

    def _segment(self, endpoint: Paused | Ended) -> SpeechSegment:
        is_overlong = isinstance(endpoint, Ended) and endpoint.overlong
        follows_gap = self.position - len(endpoint.samples) <= self._last_gap
        speech_end = round(endpoint.speech_ended_at * HEARING_RATE)
        return SpeechSegment(endpoint.samples, self.position, speech_end, not is_overlong and not follows_gap)
