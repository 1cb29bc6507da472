"""A story's variables, and the values that each can have. These are learnt as the story is compiled."""

from dataclasses import dataclass, field

from assistant.story.core.conditions import ALWAYS, Clause, Condition, Value, as_said
from assistant.story.format.values import MAX_NUMBER
from assistant.story.twine.logic import NEVER
from assistant.story.twine.naming import can_stand_in_a_condition, variable_for, variable_names
from assistant.story.twine.tree import Constant, Refusal


@dataclass(eq=False)
class Slot:
    name: str
    # Each with what the core keeps for it.
    values: dict[Constant, Value] = field(default_factory=lambda: {0: 0})
    # Something is added to it, so it may be any number.
    is_counter: bool = False
    is_set: bool = False
    has_texts: bool = False
    # A text that could not stand in a condition is kept under a number.
    has_codes: bool = False

    @property
    def is_a_flag(self) -> bool:
        return not self.is_counter and self.values.keys() <= {0, 1}

    def equal_to(self, value: Constant) -> Condition:
        if self.is_counter:
            return NEVER if isinstance(value, str) else self._clause(equals=within_limits(value))
        if value not in self.values or len(self.values) == 1:
            return ALWAYS if value in self.values else NEVER
        if self.values.keys() == {0, 1}:
            return self._clause(wanted=bool(value))
        return self._clause(equals=as_said(self.values[value]))

    def at_least(self, number: int) -> Condition:
        if self.has_texts:
            raise Refusal("Tekst kan ikke sammenlignes med tall.")
        outcomes = {int(each) >= number for each in self.values}
        if self.is_counter or len(outcomes) > 1:
            return self._clause(at_least=within_limits(number))
        return ALWAYS if True in outcomes else NEVER

    def _clause(self, wanted: bool = True, at_least: int = 1, equals: Value | None = None) -> Condition:
        return Condition.that(Clause(self.name, wanted, at_least, equals))


class Variables:
    def __init__(self) -> None:
        # It grows with all that is learnt. What was compiled before that may be wrong.
        self.knowledge = 0
        self._slots: dict[str, Slot] = {}
        self._names = variable_names()
        self._texts: dict[Value, str] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._slots

    def __getitem__(self, key: str) -> Slot:
        if key not in self._slots:
            self._slots[key] = Slot(self._names.name(variable_for(key), gap=""))
            self.knowledge += 1
        return self._slots[key]

    def keep(self, slot: Slot, value: Constant) -> Value:
        """Notes that it may be given this value."""
        self.knowledge += not slot.is_set or value not in slot.values
        slot.is_set = True
        if value not in slot.values and isinstance(value, str):
            is_plain = (
                can_stand_in_a_condition(value) and self._texts.setdefault(as_said(value), value) == value
            )
            slot.values[value] = value if is_plain else f"tekst{len(slot.values)}"
            slot.has_texts, slot.has_codes = True, slot.has_codes or not is_plain
        elif isinstance(value, int):
            slot.values[value] = within_limits(value)
        _check(slot)
        return slot.values[value]

    def count(self, slot: Slot) -> None:
        self.knowledge += not slot.is_counter
        slot.is_counter = slot.is_set = True
        _check(slot)


def within_limits(number: int) -> int:
    if abs(number) >= MAX_NUMBER:
        raise Refusal(f"Tallene må være mindre enn {MAX_NUMBER}.")
    return number


def _check(slot: Slot) -> None:
    if slot.is_counter and slot.has_texts:
        raise Refusal("Variabelen brukes både til tekst og til å telle med.")
