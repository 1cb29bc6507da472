"""One point in a game: what is saved, and what undo goes back to."""

from typing import Any, Generic

from pydantic import BaseModel, ConfigDict, SerializeAsAny

from assistant.games.plug import StateT
from assistant.table.narration import Narration


class Moment(BaseModel, Generic[StateT]):
    model_config = ConfigDict(frozen=True)

    # How many steps can be undone.
    depth: int = 0
    # How many steps were ever taken. It seeds the dice, so an undone roll is not rolled alike again.
    serial: int = 0
    # The command that led here. It is never replayed, but a second thought may mend it.
    command: dict[str, Any] | None = None
    state: SerializeAsAny[StateT]
    narration: Narration = Narration()
