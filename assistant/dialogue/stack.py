"""What lies on top of the game's question: a hold on play, and above that a question of the table's own."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from assistant.dialogue.question import Question
from assistant.language.command import Command
from assistant.telling.events import Told

MAX_ASKINGS = 2
NEW_GAME = Command("confirm_new_game")

# From a child who is waited for, all of these may only mean that she is back.
_SIGNS_OF_LIFE = ("reply", "idea", "pick", "refuse", "unsure", "request", "bored", "word", "why", "help")


class Hold(Enum):
    """Why play stands still. A move in the game ends any hold but a pause."""

    # The voice was told to stop, and "fortsett" takes up the thread instead of moving on.
    STOPPED = auto()
    # After good night, or when nobody answers.
    DOZING = auto()
    WAITING = auto()
    HURT = auto()
    PAUSED = auto()


@dataclass(frozen=True)
class Stack:
    hold: Hold | None = None
    # It lapses as soon as anything else is said, so it can trap nobody.
    own: Question | None = None
    # The voice is in the middle of the story, so the game's question has not been heard yet.
    is_telling: bool = False
    # How often the open question has been asked again, and how many silences have come in a row.
    askings: int = 0
    silences: float = 0
    # We have called out to a silent table, or reminded a busy one of the pause. Each is done once.
    has_called: bool = False
    # The last line, if that was a ruling. A "nei" takes it back, until anything else is said.
    ruling: Command | None = None

    @property
    def is_held(self) -> bool:
        return self.hold is not None

    @property
    def is_waiting(self) -> bool:
        """Somebody has asked us to wait, or needs to be waited for."""
        return self.hold in (Hold.WAITING, Hold.HURT, Hold.PAUSED)

    @property
    def offered(self) -> Command | None:
        """The command that "ja" would carry out."""
        return self.own.yes if self.own else None

    @property
    def wants_new_game(self) -> bool:
        return self.offered == NEW_GAME

    def facing(self, question: Question) -> Question:
        """The game's question as it stands under all this. Its answers are always good."""
        if self.is_held or self.is_telling or self.offered:
            # A shout in mid-story, or a no to our own question, must not skip the rest.
            moves_on = question.any_answer
            responses = {name: each for name, each in question.responses.items() if each != moves_on}
            question = replace(question, any_answer=None, silence=None, responses=responses)
        if self.is_held:
            signs = dict.fromkeys(_SIGNS_OF_LIFE, Command("ask_if_ready"))
            kept = {name: each for name, each in question.responses.items() if name in ("scared", "stop")}
            question = replace(question, responses=kept | signs)
        if own := self.own:
            text = f"{question.text} {own.text}".strip()
            kind = own.kind or question.kind
            question = replace(question, kind=kind, prompt=own.prompt, text=text)
            question = replace(question, yes=own.yes, no=own.no, no_decides=own.no_decides)
        return question

    def may_ask_again(self, question: Question) -> bool:
        """With nobody else there to help, a child is never left without an answer."""
        return not (self.is_held or self.is_telling) and (question.leads or self.askings < MAX_ASKINGS)

    def confirming(self, prompt: Told, yes: Command, no: Command | None = None) -> "Stack":
        return replace(self, own=Question("confirm", (prompt,), yes=yes, no=no))

    def holding(self, hold: Hold) -> "Stack":
        """A graver hold is not ended by a lighter one."""
        graver = max(self.hold or hold, hold, key=lambda each: each.value)
        return Stack(graver)

    def lapsed(self) -> "Stack":
        return replace(self, own=None, ruling=None)

    def woken(self) -> "Stack":
        """Somebody is there after all."""
        if self.hold is Hold.PAUSED:
            return self
        return replace(self, silences=0, askings=0 if self.has_called else self.askings, has_called=False)

    def going_on(self) -> "Stack":
        return self if self.hold is Hold.PAUSED else replace(self, hold=None, askings=0)

    def talking_again(self) -> "Stack":
        """Being spoken to ends a stop or a doze, but whoever is waited for is still waited for."""
        return self if self.is_waiting else replace(self, hold=None)
