"""Choices and answers that a listener could take for one another."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from assistant.errors import FileFault
from assistant.language.sounds import sound_of
from assistant.story.adventure import Adventure
from assistant.story.challenges import Riddle
from assistant.story.core.story import Choice, Section
from assistant.story.format.values import spelt
from assistant.story.sayings import phrases_of

# Words may differ in one sound, or in one of every five, and still be confused.
_SOUNDS_PER_DIFFERENCE = 5


class _Saying(NamedTuple):
    """Phrases that all have one effect."""

    phrases: tuple[str, ...]
    line: int
    choice: Choice | None = None


def sound_faults(adventure: Adventure) -> Iterator[FileFault]:
    for section in adventure.sections.values():
        for first, second in combinations(_sayings(section), 2):
            if first.choice and second.choice and first.choice.when.excludes(second.choice.when):
                continue
            pairs = product(first.phrases, second.phrases)
            if pair := next((pair for pair in pairs if sound_alike(*pair)), None):
                cause = f"«{pair[1]}» høres for likt ut som «{pair[0]}» på linje {first.line}."
                yield FileFault(adventure.path, cause, second.line)


def sound_alike(first: str, second: str) -> bool:
    """Judged by the words that tell them apart, so a long shared opening does not count."""
    first, second = spelt(first), spelt(second)
    shared = set(first.split()) & set(second.split())
    one, other = (
        "".join(sound_of(w) for w in phrase.split() if w not in shared) for phrase in (first, second)
    )
    if not one or not other:
        return one == other
    allowed = max(1, max(len(one), len(other)) // _SOUNDS_PER_DIFFERENCE)
    return Levenshtein.distance(one, other, score_cutoff=allowed) <= allowed


def _sayings(section: Section) -> list[_Saying]:
    sayings = [_Saying(phrases_of(choice), choice.line, choice) for choice in section.choices]
    if isinstance(riddle := section.challenge, Riddle):
        sayings += [_Saying(riddle.answers, riddle.line), _Saying(riddle.wrong_answers, riddle.line)]
    return sayings
