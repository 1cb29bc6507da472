"""The one die, and the face that an attack needs."""

from random import Random

from assistant.games.helter.state import Figure

FACES = range(1, 7)
SIMPLE_ROLL = 4
_BASE_TARGET = 5


def needed_to_hit(attacker: Figure, defender: Figure) -> int:
    """The lowest face that hits. A one always misses, and a six always hits."""
    return within_reach(_BASE_TARGET + defender.defence - attacker.attack)


def within_reach(needed: int) -> int:
    return min(max(needed, FACES[1]), FACES[-1])


def throw(dice: Random) -> int:
    return dice.choice(FACES)
