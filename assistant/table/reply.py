"""The table's answer to one utterance or tap."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from assistant.language.acts import Act
from assistant.language.command import Command


class Outcome(StrEnum):
    DONE = "done"
    ASKED = "asked"
    REFUSED = "refused"
    IGNORED = "ignored"


@dataclass(frozen=True)
class Reply:
    # None for the greeting, a tap, and other lines that answer no utterance.
    heard: str | None
    outcome: Outcome
    command: Command | None
    question: str | None
    sentences: tuple[str, ...]
    state: dict[str, Any]
    scoreboard: tuple[str, ...] = ()
    # A sound to play first: "hit", "miss" or "magic".
    cue: str | None = None
    # For one person's eyes.
    private: str = ""
    # What went wrong on the machine, for an adult to read. It is never spoken.
    fault: str = ""
    # What the utterance was taken to be doing.
    act: Act | None = None

    @property
    def say(self) -> str:
        return " ".join(self.sentences)

    def to_json(self) -> dict[str, Any]:
        return {
            **({} if self.heard is None else {"heard": self.heard, "act": self.act}),
            "outcome": self.outcome,
            "command": self.command.to_json() if self.command else None,
            "question": self.question,
            "say": self.say,
            "state": self.state,
        }
