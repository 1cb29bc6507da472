"""What the listener and the game tell each other."""

from dataclasses import dataclass
from typing import Protocol

from assistant.dialogue.expectation import Expectation
from assistant.dialogue.policy import Decision
from assistant.games.plug import Listening


@dataclass(frozen=True)
class Situation:
    """The table as it was a moment ago. It never changes, so any thread may read it."""

    expectation: Expectation
    question_id: int
    mode: Listening
    wake_word: str
    is_speaking: bool = False
    awaits_first_sound: bool = False
    # The sentences whose sound may be in the room.
    in_the_air: tuple[str, ...] = ()


@dataclass(frozen=True)
class Utterance:
    decision: Decision
    # The command's wording, or else the free transcript.
    text: str
    # The question that was open when it was recognised.
    question_id: int
    # In samples since listening began.
    start: int
    end: int


class UtteranceHandler(Protocol):
    """The game's side. All of it is called from the listener's thread."""

    @property
    def situation(self) -> Situation: ...

    def preview(self, utterance: Utterance) -> None:
        """It will be taken unless the speaker goes on. This must leave no trace in the game."""

    def take(self, utterance: Utterance) -> None:
        """Returns when `situation` shows what came of it."""

    def start_afresh(self) -> None:
        """What comes next has nothing to do with what came before."""

    def acknowledge(self) -> None:
        """Stop talking, and sound that we are listening."""

    def show_listening(self, is_listening: bool) -> None: ...

    def note_voice(self) -> None:
        """Someone is talking."""

    def notify(self, kind: str) -> None:
        """Say this line when there is room for it."""
