"""One point in a game, and how far the voice got in telling it: what is saved, and what undo goes back to."""

from dataclasses import dataclass
from typing import Annotated, Any, Generic

from pydantic import BaseModel, ConfigDict, SerializeAsAny

from assistant.games.plug import StateT
from assistant.telling.script import Sentence


class Narration(BaseModel):
    model_config = ConfigDict(frozen=True)

    sentences: tuple[Annotated[str, Sentence], ...] = ()
    position: int = 0

    @property
    def is_finished(self) -> bool:
        return self.position >= len(self.sentences)

    def at(self, position: int) -> "Narration":
        return Narration(sentences=self.sentences, position=max(0, min(position, len(self.sentences))))

    def finished(self) -> "Narration":
        return self.at(len(self.sentences))


@dataclass(frozen=True)
class Excerpt:
    """The part of the narration that a reply ends with."""

    start: int = 0
    # How many other sentences the reply has first, such as "Da fortsetter vi."
    lead_in: int = 0

    def position_of(self, index_in_reply: int) -> int:
        return self.start + max(index_in_reply - self.lead_in, 0)


class Checkpoint(BaseModel, Generic[StateT]):
    model_config = ConfigDict(frozen=True)

    # How many steps can be undone.
    depth: int = 0
    # How many steps were ever taken. It seeds the dice, so an undone roll is not rolled alike again.
    serial: int = 0
    # The command that led here. It is never replayed, but a second thought may mend it.
    command: dict[str, Any] | None = None
    state: SerializeAsAny[StateT]
    narration: Narration = Narration()
