"""What someone asked for, whether they said it, typed it or tapped it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

Value = str | int
Slot = Value | tuple[Value, ...]

# The slot of a command that was said in a storyteller's words, and so may not be meant as one.
TOLD = "told"


@dataclass(frozen=True)
class Command:
    intent: str
    slots: Mapping[str, Slot] = field(default_factory=dict)
    # Others that were said in the same breath. All are one step, and a game gets them one by one.
    then: tuple["Command", ...] = ()

    def __hash__(self) -> int:
        return hash((self.intent, frozenset(self.slots.items()), self.then))

    def text(self, slot: str) -> str | None:
        value = self.slots.get(slot)
        return value if isinstance(value, str) else None

    def number(self, slot: str) -> int | None:
        value = self.slots.get(slot)
        return value if isinstance(value, int) else None

    def values(self, slot: str) -> tuple[Value, ...]:
        value = self.slots.get(slot, ())
        return value if isinstance(value, tuple) else (value,)

    def is_part_of(self, other: "Command") -> bool:
        return self.intent == other.intent and self.slots.items() <= other.slots.items()

    def with_slots(self, **slots: Slot | None) -> "Command":
        """A copy with these slots set; None takes a slot away."""
        merged = {**self.slots, **slots}
        return replace(self, slots={name: value for name, value in merged.items() if value is not None})

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Command":
        slots = {name: tuple(value) if isinstance(value, list) else value for name, value in stored.items()}
        return cls(stored["intent"], slots).with_slots(intent=None)

    def to_json(self) -> dict[str, object]:
        return {"intent": self.intent, **self.slots}
