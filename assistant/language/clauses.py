"""A command with other talk before or after it: "Emma hørte ikke, les det igjen"."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from assistant.language.utterance import Utterance

_LONGEST_ASIDE = 9


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    # Whether the talk around it is safe enough for a command that changes the game.
    is_safe: bool


def clauses(utterance: Utterance, is_known_aside: Callable[[int, int], bool]) -> Iterator[Clause]:
    """The stretches that could be a command of their own, the last and longest first."""
    lexicon, length = utterance.lexicon, len(utterance)
    pauses = {index for index, word in enumerate(utterance.words) if word.after_pause}
    openings = {start for start, _ in utterance.spans(lexicon.subjects | lexicon.links)}
    starts = [0, *(start for start in range(1, length) if start in pauses or is_known_aside(0, start))]
    for end in sorted({length} | pauses | openings, reverse=True):
        for start in starts:
            if start < end and 0 < start + length - end <= _LONGEST_ASIDE:
                is_safe = _is_safe_before(utterance, start) and _is_safe_after(utterance, end, end in pauses)
                yield Clause(start, end, is_safe)


def _is_safe_before(utterance: Utterance, start: int) -> bool:
    """ "Ikke, angrip trollet" has a comma that the speaker never meant."""
    negations = utterance.spans(utterance.lexicon.negations)
    return not any(
        utterance.is_filler(0, first) and utterance.is_filler(last, start) for first, last in negations
    )


def _is_safe_after(utterance: Utterance, end: int, is_paused: bool) -> bool:
    """What follows may comment on the command, but not take it back or go on with its sentence."""
    lexicon, length = utterance.lexicon, len(utterance)
    if utterance.has(lexicon.retractions, end, length):
        return False
    has_subject = any(utterance.starts_with(lexicon.subjects, start) for start in utterance.past_fillers[end])
    if utterance.has(lexicon.negations, end, length) and not has_subject:
        return False
    numbers = [mention for mention in utterance.mentions if mention.start >= end and "die" in mention.kinds]
    return not numbers and (is_paused or end == length or length - end > 1)
