"""What a screen can see and do. Every method is safe to call from any thread, and returns at once."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from assistant.games.plug import Listening, Role, Viewer
from assistant.language.command import Command
from assistant.table.permissions import Tapper
from assistant.table.reply import Outcome
from assistant.table.whereabouts import Whereabouts


@dataclass(frozen=True)
class Receipt:
    """What came of a tap, for that device alone."""

    outcome: Outcome
    # Why nothing changed, if so.
    why: str = ""


@dataclass(frozen=True)
class Tap:
    """A command from a finger or a key."""

    command: Command
    # The `question_id` that the person was looking at. None answers whatever is asked when it arrives.
    answers: int | None = None
    # Tells one page or keyboard from another.
    device: Hashable = None
    # None for the terminal's keys, which may do anything.
    tapper: Tapper | None = None
    # Called from any thread.
    on_receipt: Callable[[Receipt], None] = lambda _receipt: None


@dataclass(frozen=True)
class Snapshot:
    game: str
    view: dict[str, Any]
    question: str | None
    paused: bool
    mode: Listening
    # Whether speech would be heard right now.
    listening: bool
    speaking: bool
    heard: str
    # The last reply, each sentence with its "text" and its "speaker", and which is being read.
    sentences: tuple[dict[str, str | None], ...]
    reading: int | None = None
    # A tap hands it back, to say which question it answers.
    question_id: int = 0
    microphone: bool = False
    # The open question is whether to start the game anew.
    wants_new_game: bool = False
    # It is the table that asks for a yes, and not the game.
    is_own_question: bool = False
    # Whose device this is for.
    role: Role = Role.TABLE
    player: str | None = None


class Remote(Protocol):
    whereabouts: Whereabouts

    def snapshot(self, viewer: Viewer) -> Snapshot: ...

    def players(self) -> Sequence[str]: ...

    def tap(self, tap: Tap) -> None: ...

    def type_line(self, line: str) -> None: ...

    def hold_to_talk(self, held: bool) -> None: ...
