"""And, or and not for the core's conditions, which are lists of alternatives."""

from collections.abc import Iterable
from itertools import product

from assistant.story.core.conditions import ALWAYS, Clause, Condition

NEVER = Condition(())

_MOST_SIMPLIFIED = 40


def all_of(*conditions: Condition) -> Condition:
    return _simplified(sum(parts, ()) for parts in product(*(each.alternatives for each in conditions)))


def any_of(conditions: Iterable[Condition]) -> Condition:
    return _simplified(each for condition in conditions for each in condition.alternatives)


def negated(condition: Condition) -> Condition:
    return _simplified(product(*([~clause for clause in each] for each in condition.alternatives)))


def _simplified(alternatives: Iterable[tuple[Clause, ...]]) -> Condition:
    kept = [*dict.fromkeys(each for each in map(_essentials, alternatives) if each is not None)]
    if () in kept:
        return ALWAYS
    for one, other in product(kept, repeat=2) if 1 < len(kept) <= _MOST_SIMPLIFIED else ():
        extra = [clause for clause in one if clause not in other]
        if one is not other and not extra:
            return _simplified(each for each in kept if each is not other)
        # "a, or b and not a" is "a or b".
        if len(extra) == 1 and ~extra[0] in other:
            shorter = tuple(clause for clause in other if clause != ~extra[0])
            return _simplified(shorter if each is other else each for each in kept)
    return Condition(tuple(kept))


def _essentials(clauses: tuple[Clause, ...]) -> tuple[Clause, ...] | None:
    """Without those that follow from another. None if they cannot all hold."""
    kept = [*dict.fromkeys(clauses)]
    for one, other in product(tuple(kept), repeat=2):
        if one is not other and one.name == other.name:
            if _implies(one, ~other):
                return None
            if _implies(one, other) and one in kept and other in kept:
                kept.remove(other)
    return tuple(kept)


def _implies(one: Clause, other: Clause) -> bool:
    if one.equals is not None and one.wanted:
        return other.holds({one.name: one.equals})
    if one.equals is None and other.equals is None and one.wanted == other.wanted:
        return one.at_least >= other.at_least if one.wanted else one.at_least <= other.at_least
    return one == other
