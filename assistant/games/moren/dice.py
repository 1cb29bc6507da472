"""Picking dice from a pool, and the exact odds of doing so."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

SIDES = 6


class Die(NamedTuple):
    role: str
    face: int


def best(pool: Sequence[Die], count: int) -> list[Die]:
    """The highest dice. Among equals the earlier wins, so list the active role's first."""
    return sorted(pool, key=lambda die: -die.face)[:count]


def with_faces(pool: Sequence[Die], faces: Sequence[int]) -> list[Die] | None:
    """The earliest dice that show these faces, or None if they are not on the table."""
    left = list(pool)
    picked = []
    for face in faces:
        die = next((die for die in left if die.face == face), None)
        if die is None:
            return None
        left.remove(die)
        picked.append(die)
    return picked


def earners(kept: Sequence[Die], active: str) -> list[str]:
    """Who supplied most of the kept dice. The active role wins a tie; several helpers can share one."""
    counts = Counter(die.role for die in kept)
    most = max(counts.values())
    return [active] if counts[active] == most else [role for role in counts if counts[role] == most]


def chance(keep: int, extra: int, difficulty: int) -> Fraction:
    """That the best `keep` of `keep + extra` dice add up to `difficulty` or more."""
    rolled = keep + extra
    wins = 0
    # Faces are handed out from the highest down, so the first `keep` dice placed are the kept ones.
    ways = Counter({(0, 0): 1})
    for face in range(SIDES, 0, -1):
        following: Counter[tuple[int, int]] = Counter()
        for (placed, total), count in ways.items():
            for showing in range(rolled - placed + 1):
                ways_now = count * comb(rolled - placed, showing)
                if placed + showing < keep:
                    following[placed + showing, total + face * showing] += ways_now
                elif total + face * (keep - placed) >= difficulty:
                    wins += ways_now * (face - 1) ** (rolled - placed - showing)
        ways = following
    return Fraction(wins, SIDES**rolled)


def duel_chance(own: int, other: int) -> Fraction:
    """That `own` dice beat `other` dice, with ties rolled again."""
    own_sums, other_sums = _sums(own), _sums(other)
    outcomes = [(mine - theirs, a * b) for mine, a in own_sums.items() for theirs, b in other_sums.items()]
    wins = sum(ways for lead, ways in outcomes if lead > 0)
    return Fraction(wins, sum(ways for lead, ways in outcomes if lead != 0))


def _sums(count: int) -> Counter[int]:
    sums = Counter({0: 1})
    for _ in range(count):
        following: Counter[int] = Counter()
        for total, ways in sums.items():
            for face in range(1, SIDES + 1):
                following[total + face] += ways
        sums = following
    return sums
