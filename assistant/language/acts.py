"""What a line can be doing. docs/conversation.md says what each act is, and how it is answered."""

from enum import StrEnum
from typing import NamedTuple


class Act(StrEnum):
    HURT = "hurt"
    SCARED = "scared"
    WAIT = "wait"
    BACK = "back"
    STOP = "stop"
    BORED = "bored"
    WORD = "word"
    WHY = "why"
    HELP = "help"
    REPEAT = "repeat"
    REQUEST = "request"
    SOCIAL = "social"
    IDEA = "idea"
    PICK = "pick"
    REFUSE = "refuse"
    REPLY = "reply"
    UNSURE = "unsure"
    ROOM = "room"
    DECREE = "decree"
    COMMAND = "command"


CARE = (Act.HURT, Act.SCARED, Act.WAIT, Act.STOP)


class Label(NamedTuple):
    """An act, and for some the manner of it. It is written "hurt.body"."""

    act: Act
    manner: str = ""

    @classmethod
    def named(cls, name: str) -> "Label":
        act, _, manner = name.partition(".")
        return cls(Act(act), manner)

    @property
    def names(self) -> tuple[str, ...]:
        """What data may call it, the most exact first."""
        return (f"{self.act}.{self.manner}", self.act) if self.manner else (self.act,)


class Setting(StrEnum):
    """The kind of question that a line is said at, as far as the classifier tells them apart."""

    OPEN = "open"
    ALONG = "along"
    CHOICE = "choice"
    GUESS = "guess"
    ROLL = "roll"
    TURN = "turn"
    CONFIRM = "confirm"
    WAITING = "waiting"
