"""A command with other talk before or after it: "Emma hørte ikke, les det igjen"."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from assistant.language.utterance import Utterance

_LONGEST_ASIDE = 9


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    follows_a_pause: bool
    has_clear_start: bool
    # Whether all the talk around it is a remark that the grammar knows, by its rule `aside`.
    is_explained: bool
    # Whether the talk around it is safe enough for a command that changes the game.
    is_safe: bool


def clauses(utterance: Utterance, is_known_aside: Callable[[int, int], bool]) -> Iterator[Clause]:
    """The stretches that could be a command of their own, the last and longest first."""
    lexicon, length = utterance.lexicon, len(utterance)
    pauses = {index for index, word in enumerate(utterance.words) if word.after_pause}
    openings = {start for start, _ in utterance.spans(lexicon.subjects | lexicon.links)}
    explained = {start for start in range(1, length) if is_known_aside(0, start)}
    starts = {0} | pauses | explained
    for end in sorted({length} | pauses | openings, reverse=True):
        for start in range(end):
            if 0 < start + length - end <= _LONGEST_ASIDE:
                yield Clause(
                    start,
                    end,
                    follows_a_pause=start in pauses,
                    has_clear_start=start in starts,
                    is_explained=start in explained and end == length,
                    is_safe=_is_safe_before(utterance, start, start in pauses)
                    and _is_safe_after(utterance, end, end in pauses),
                )


def _is_safe_before(utterance: Utterance, start: int, is_paused: bool) -> bool:
    """A negation just before may belong to the command: "jeg fikk ikke seks", or "ikke, angrip trollet"."""
    return not any(
        utterance.is_filler(last, start) and (not is_paused or utterance.is_filler(0, first))
        for first, last in utterance.spans(utterance.lexicon.negations)
    )


def _is_safe_after(utterance: Utterance, end: int, is_paused: bool) -> bool:
    """What follows may comment on the command, but not take it back or go on with its sentence."""
    lexicon, length = utterance.lexicon, len(utterance)
    if utterance.has(lexicon.retractions, end, length):
        return False
    # A negation needs a subject and a verb of its own: "det er ikke nok", but not "to ble det ikke".
    subjects = [
        start for start in utterance.past_fillers[end] if utterance.starts_with(lexicon.subjects, start)
    ]
    own_clause_from = max(subjects) + 2 if subjects else length
    if utterance.has(lexicon.negations, end, own_clause_from):
        return False
    numbers = [mention for mention in utterance.mentions if mention.start >= end and mention.is_number]
    return not numbers and (is_paused or end == length or length - end > 1)
