"""A command from a finger or a key."""

from collections.abc import Hashable
from dataclasses import dataclass

from assistant.language.command import Command


@dataclass(frozen=True)
class Tap:
    command: Command
    # The `question_id` that the person was looking at. None answers whatever is asked when it arrives.
    answers: int | None = None
    # Tells one page or keyboard from another.
    device: Hashable = None
