"""The one interface that every voice has."""

from typing import Protocol

from assistant.audio.samples import Sound


class Synthesiser(Protocol):
    @property
    def name(self) -> str:
        """The engine and voice in use, for people."""

    @property
    def is_norwegian(self) -> bool: ...

    def render(self, sentence: str, speed: float = 1.0) -> Sound:
        """One sentence of already speakable text. Raises BordvennError if it fails; never hangs."""

    def close(self) -> None: ...
