"""A child shouts "fem! fem!", and only the first is a die. A real second five waits to be asked for."""

from assistant.audio.samples import HEARING_RATE
from assistant.language.command import Command
from assistant.table.live.loop import Loop
from assistant.table.live.turns import Stretch
from assistant.table.reply import Outcome, Reply

# Nobody picks up a die, throws it and reads it in less.
_THROW = HEARING_RATE


class Cheering:
    """Knows a die that is said again while we answer it, or too soon to have been thrown again."""

    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._last_face: int | None = None
        self._last_word = 0

    def note(self, reply: Reply, stretch: Stretch) -> None:
        self._last_face, self._last_word = _face_counted(reply), stretch.speech_end

    def forget(self) -> None:
        self._last_face = None

    def is_cheer(self, text: str, stretch: Stretch) -> bool:
        """A cheer starts the wait afresh, so a child can go on shouting."""
        too_soon = self._last_face if stretch.start - self._last_word < _THROW else None
        faces = {_face_counted(self._loop.being_said), too_soon} - {None}
        meaning = self._loop.table.expectation().meaning(text) if faces else None
        if (
            not isinstance(meaning, Command)
            or meaning.intent != "roll"
            or meaning.number("roll") not in faces
        ):
            return False
        self._last_face, self._last_word = meaning.number("roll"), stretch.speech_end
        return True


def _face_counted(reply: Reply | None) -> int | None:
    return reply.command.number("roll") if reply and reply.command and reply.outcome is Outcome.DONE else None
