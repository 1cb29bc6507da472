"""The one interface for speech going out, and the voice that says nothing."""

from collections.abc import Callable, Sequence
from typing import Protocol

Reached = Callable[[int], None]
"""Told each sentence's index as it begins, and the number of sentences at the end. Any thread may call it."""


class Speech(Protocol):
    @property
    def is_aloud(self) -> bool:
        """Whether someone can hear it now, so that saying a thing takes time."""

    def say(self, sentences: Sequence[str], cue: str | None, reached: Reached) -> None:
        """Reaches the end even if the voice fails, unless it is stopped."""

    def get_ready(self, sentences: Sequence[str]) -> None:
        """These will probably be said next."""

    def set_voice(self, speed: float, volume: float) -> None: ...

    def stop(self) -> None: ...


class Muted:
    is_aloud = False

    def say(self, sentences: Sequence[str], cue: str | None, reached: Reached) -> None:
        reached(len(sentences))

    def get_ready(self, sentences: Sequence[str]) -> None:
        pass

    def set_voice(self, speed: float, volume: float) -> None:
        pass

    def stop(self) -> None:
        pass
