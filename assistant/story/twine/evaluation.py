"""An expression as the core can use it: a condition, or each value that it can have and when."""

import math
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple, TypeAlias

from assistant.story.core.conditions import ALWAYS, Condition
from assistant.story.twine.expressions import COMPARISONS
from assistant.story.twine.logic import NEVER, all_of, any_of, negated
from assistant.story.twine.source import Passage
from assistant.story.twine.timeline import Timeline
from assistant.story.twine.tree import NO_LISTS, Constant, Expression, Operation, Refusal, Variable
from assistant.story.twine.variables import Slot, Variables

MAX_CASES = 400

_TOO_MANY = f"Det kan få for mange ulike verdier. Grensen er {MAX_CASES}."
_TESTS = ("not", "and", "or", "def", "tagged", *COMPARISONS)
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
_ORDER: dict[str, Callable[[Any, Any], bool]] = dict(
    zip(_MIRRORED, (operator.lt, operator.le, operator.gt, operator.ge), strict=True)
)
_ARITHMETIC: dict[str, Callable[[int, int], float]] = dict(
    zip("+-*/%", (operator.add, operator.sub, operator.mul, operator.truediv, math.fmod), strict=True)
)


class Held(NamedTuple):
    """Whatever a variable holds, with a number added."""

    slot: Slot
    plus: int = 0


Term: TypeAlias = Constant | Held
Case: TypeAlias = tuple[Condition, Term]


def visits_key(passage: str) -> str:
    return f"besøk {passage}"


def previous_key(passage: str) -> str:
    return f"før {passage}"


def defined_key(variable: str) -> str:
    return f"satt {variable}"


@dataclass
class Evaluator:
    variables: Variables
    timeline: Timeline
    passage: Passage
    # Told of the work that is done, which has a limit.
    spend: Callable[[int], None]
    # Harlowe tests only true and false. Any other value there is compared or printed instead.
    is_strict: bool

    def both(self, one: Condition, other: Condition) -> Condition:
        return self.timeline.small(all_of(one, other))

    def opposite(self, condition: Condition) -> Condition:
        return self.timeline.small(negated(condition))

    def test(self, expression: Expression) -> Condition:
        match expression:
            case Operation("not", (inner,)):
                return self.opposite(self.test(inner))
            case Operation("and", (left, right)):
                return self.both(self.test(left), self.test(right))
            case Operation("or", (left, right)):
                found = [self.test(left), self.test(right)]
            case Operation("def", (Variable(name),)):
                return self.variables[defined_key(name)].equal_to(1)
            case Operation("tagged", (tag,)):
                found = [when for when, value in self.constants(tag) if value in self.passage.tags]
            case Operation(sign, (left, right)) if sign in COMPARISONS:
                pairs = self._pairs(left, right)
                found = [all_of(when, self._compared(sign, one, other)) for when, one, other in pairs]
            case Operation(name) if name in _TESTS:
                raise Refusal()
            case _:
                return self._is_true(self.cases(expression))
        return self.timeline.small(any_of(found))

    def cases(self, expression: Expression) -> list[Case]:
        """Exactly one of them holds."""
        found = [(when, value) for when, value in self._cases(expression) if when != NEVER]
        if len(found) > MAX_CASES:
            raise Refusal(_TOO_MANY)
        self.spend(len(found))
        return found

    def constants(self, expression: Expression) -> list[tuple[Condition, Constant]]:
        return self.spelt_out(self.cases(expression))

    def spelt_out(self, cases: list[Case]) -> list[tuple[Condition, Constant]]:
        found = [(self.both(when, own), value) for when, term in cases for own, value in _values(term)]
        self.spend(len(found))
        return [(when, value) for when, value in found if when != NEVER]

    def _cases(self, expression: Expression) -> Iterator[Case]:
        match expression:
            case int() | str():
                yield ALWAYS, expression
            case Variable(name):
                yield ALWAYS, Held(self.variables[name])
            case Operation("passage"):
                yield ALWAYS, self.passage.name
            case Operation("previous"):
                yield ALWAYS, Held(self.variables[previous_key(self.passage.name)])
            case Operation("visits" | "earlier visits" as kind, (passage,)):
                for when, value in self.constants(passage):
                    is_now = kind != "visits" and value == self.passage.name
                    yield when, Held(self.variables[visits_key(str(value))], -is_now)
            case Operation(sign, (left, right)) if sign in _ARITHMETIC:
                for when, one, other in self._pairs(left, right):
                    yield from ((self.both(when, own), value) for own, value in _worked_out(sign, one, other))
            case Operation("and" | "or" as sign, (left, right)):
                # "$gull || 0" is the gold itself.
                holds = self._is_true(first := self.cases(left))
                is_settled = holds if sign == "or" else self.opposite(holds)
                yield from ((self.both(when, is_settled), value) for when, value in first)
                yield from self._under(self.opposite(is_settled), right)
            case Operation(name) if name in _TESTS:
                yield from (((holds := self.test(expression)), 1), (self.opposite(holds), 0))
            case Operation():
                yield from self._picked(expression)

    def _picked(self, operation: Operation) -> Iterator[Case]:
        match operation.name, operation.operands:
            case "unset", _:
                yield ALWAYS, 0
            case "random", (low, high):
                for when, one, other in self._pairs(low, high, are_constants=True):
                    yield when, Held(self.timeline.draw(numbers_between(one, other)))
            case "either", options:
                lot = self.timeline.draw(range(1, len(options) + 1))
                for number, option in enumerate(options, 1):
                    yield from self._under(lot.equal_to(number), option)
            case "cond", (test, then, otherwise):
                yield from self._under(holds := self.test(test), then)
                yield from self._under(self.opposite(holds), otherwise)
            case "min" | "max" as pick, (left, right):
                for when, one, other in self._pairs(left, right):
                    is_first = self.timeline.small(self._compared("<" if pick == "min" else ">", one, other))
                    yield self.both(when, is_first), one
                    yield self.both(when, self.opposite(is_first)), other
            case _:
                raise Refusal(NO_LISTS)

    def _under(self, condition: Condition, expression: Expression) -> Iterator[Case]:
        return ((self.both(condition, when), value) for when, value in self.cases(expression))

    def _pairs(
        self, left: Expression, right: Expression, are_constants: bool = False
    ) -> list[tuple[Condition, Term, Term]]:
        ones, others = (self.constants(each) if are_constants else self.cases(each) for each in (left, right))
        if len(ones) * len(others) > MAX_CASES:
            raise Refusal(_TOO_MANY)
        self.spend(len(ones) * len(others))
        return [(self.both(a, b), one, other) for (a, one), (b, other) in product(ones, others)]

    def _is_true(self, cases: list[Case]) -> Condition:
        return self.timeline.small(any_of([all_of(when, self._truth(value)) for when, value in cases]))

    def _truth(self, value: Term) -> Condition:
        if self.is_strict and isinstance(value, Held) and not value.slot.is_a_flag:
            raise Refusal("Et vilkår må være sant eller usant.")
        return all_of(self._compared("!=", value, 0), self._compared("!=", value, ""))

    def _compared(self, sign: str, one: Term, other: Term) -> Condition:
        if sign == "!=":
            return negated(self.timeline.small(self._compared("==", one, other)))
        if isinstance(other, Held):
            if not isinstance(one, Held) or (other.slot.is_counter and not one.slot.is_counter):
                return self._compared(_MIRRORED.get(sign, sign), other, one)
            return any_of(all_of(when, self._compared(sign, one, value)) for when, value in _values(other))
        if not isinstance(one, Held):
            holds = one == other if sign == "==" else type(one) is type(other) and _ORDER[sign](one, other)
            return ALWAYS if holds else NEVER
        if sign == "==":
            return one.slot.equal_to(other if isinstance(other, str) else other - one.plus)
        if isinstance(other, str):
            raise Refusal("Tekst kan ikke sammenlignes med tall.")
        enough = one.slot.at_least(other - one.plus + (sign in (">", "<=")))
        return enough if sign[0] == ">" else negated(enough)


def joined_parts(value: Expression) -> list[Expression]:
    """A sum that begins with mere words is told part by part, so it may hold a counter."""
    parts = [value]
    while isinstance(first := parts[0], Operation) and first.name == "+":
        parts[:1] = first.operands
    has_markup = any(isinstance(each, str) and set(each) & set("[<(") for each in parts)
    return parts if any(isinstance(each, str) for each in parts[:2]) and not has_markup else [value]


def texts_if_any(cases: list[tuple[Condition, Constant]]) -> list[tuple[Condition, Constant]]:
    """Without the 0 that a variable for texts has before it is set."""
    has_texts = any(isinstance(value, str) for _, value in cases)
    return [(when, value) for when, value in cases if value != 0 or not has_texts]


def numbers_between(one: object, other: object) -> range:
    if not (isinstance(one, int) and isinstance(other, int)):
        raise Refusal()
    if abs(one - other) >= MAX_CASES:
        raise Refusal(_TOO_MANY)
    return range(min(one, other), max(one, other) + 1)


def _values(term: Term) -> list[tuple[Condition, Constant]]:
    if not isinstance(term, Held):
        return [(ALWAYS, term)]
    if term.slot.is_counter:
        raise Refusal("En teller kan bare økes, minskes, sies og sammenlignes med et tall.")
    if len(values := term.slot.values) > MAX_CASES:
        raise Refusal(_TOO_MANY)
    return [
        (term.slot.equal_to(each), each + term.plus if isinstance(each, int) else each) for each in values
    ]


def _worked_out(sign: str, one: Term, other: Term) -> Iterator[Case]:
    if sign == "+" and _is_a_number(one) and isinstance(other, Held) and _is_a_number(other):
        # The counter must be the one that is added to.
        one, other = (other, one) if not isinstance(one, Held) or other.slot.is_counter else (one, other)
    if sign in "+-" and isinstance(one, Held) and _is_a_number(one) and _is_a_number(other):
        for when, amount in _values(other):
            yield when, Held(one.slot, one.plus + int(amount) * (1 if sign == "+" else -1))
        return
    ones, others = _values(one), _values(other)
    if len(ones) * len(others) > MAX_CASES:
        raise Refusal(_TOO_MANY)
    for (first, left), (second, right) in product(ones, others):
        if isinstance(left, str) or isinstance(right, str):
            if sign != "+" or len(joined := f"{left}{right}") > 10 * MAX_CASES:
                raise Refusal()
            yield all_of(first, second), joined
        elif right or sign not in "/%":
            if (result := _ARITHMETIC[sign](left, right)) != int(result):
                raise Refusal("Bare hele tall støttes.")
            yield all_of(first, second), int(result)


def _is_a_number(term: Term) -> bool:
    return not term.slot.has_texts if isinstance(term, Held) else isinstance(term, int)
