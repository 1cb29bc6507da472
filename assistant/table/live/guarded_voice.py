"""A voice that cannot stop the game, whether it fails or hangs."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait

from assistant.audio.samples import Sound
from assistant.background import in_background
from assistant.errors import BordvennError
from assistant.voice.narrator import Narrator

PATIENCE_SECONDS = 30.0

_CLOSE_SECONDS = 2.0


class GuardedVoice:
    def __init__(self, narrator: Narrator, warn: Callable[[str], None]) -> None:
        self._narrator = narrator
        self._warn = warn
        self._hanging: Future[Sound | None] | None = None
        self._latest: list[Future[Sound | None]] = []
        self._failing = False

    def sounds(self, sentence: str, speed: float, hurry: bool = False) -> Iterator[Sound]:
        """As much of the sentence as could be made. In a `hurry` it comes in pieces, a short one first."""
        if self._hanging and not self._hanging.done():
            return
        pieces = self._narrator.parts(sentence, speed) if hurry else self._whole(sentence, speed)
        try:
            while sound := self._next(pieces):
                self._failing = False
                yield sound
        except Exception as fault:
            if not self._failing:
                self._warn(f"Stemmen sviktet, så svarene vises bare som tekst til den virker igjen. {fault}")
            self._failing = True

    def close(self) -> None:
        # Native code that is still running when Python exits can crash it.
        wait(self._latest, _CLOSE_SECONDS)
        self._narrator.close()

    def _whole(self, sentence: str, speed: float) -> Iterator[Sound]:
        yield self._narrator.say(sentence, speed)

    def _next(self, pieces: Iterator[Sound]) -> Sound | None:
        piece = in_background(lambda: next(pieces, None), "synthesis")
        self._latest = [piece]
        if not wait([piece], PATIENCE_SECONDS).done:
            self._hanging = piece
            raise BordvennError("Den svarer ikke. Prøv en annen med --voice.")
        return piece.result()
