"""What was last told of the game and how far the voice got, so that it can be stopped and taken up again."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, ConfigDict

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
