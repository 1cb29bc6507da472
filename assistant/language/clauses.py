"""A command with other talk before or after it: "Emma hørte ikke, les det igjen"."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from assistant.language.tokenized import TokenizedText

_LONGEST_ASIDE = 9
_PRESENT_TENSE = ("er", "ar", "år", "ir")
_SPEAKERS_OWN = frozenset({("jeg",), ("nå",)})


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    follows_a_pause: bool
    has_clear_start: bool
    # Whether it is a new sentence about the speaker, with no pause before it: "flytt dere jeg slår trollet".
    runs_on: bool
    is_question: bool
    # Whether all the talk around it is a remark that the grammar knows, by its rule `aside`.
    is_explained: bool
    # Whether the talk around it is safe enough for a command that changes the game.
    is_safe: bool


def clauses(utterance: TokenizedText, opens_with: Callable[[str, int], bool]) -> Iterator[Clause]:
    """The stretches that could be a command of their own, the last and longest first.

    `opens_with` tells whether a grammar rule matches all the words before a position.
    """
    lexicon, length = utterance.lexicon, len(utterance)
    pauses = {index for index, word in enumerate(utterance.words) if word.after_pause}
    openings = {start for start, _ in utterance.spans(lexicon.subjects | lexicon.links)}
    explained = {
        start
        for start in range(1, length)
        if opens_with("aside", start) and not _is_bare_verb(utterance, start)
    }
    run_ups = {start for start in _own_sentences(utterance) if opens_with("run_up", start)}
    starts = {0} | pauses | explained
    for end in sorted({length} | pauses | openings, reverse=True):
        for start in range(end):
            if 0 < start + length - end <= _LONGEST_ASIDE:
                yield Clause(
                    start,
                    end,
                    follows_a_pause=start in pauses,
                    has_clear_start=start in starts,
                    runs_on=end == length and start in run_ups,
                    is_question=utterance.starts_with(lexicon.question_openers, start),
                    is_explained=start in explained and end == length,
                    is_safe=_is_safe_before(utterance, start, start in pauses)
                    and _is_safe_after(utterance, end, end in pauses),
                )


def _is_bare_verb(utterance: TokenizedText, start: int) -> bool:
    """Then the talk before it is its subject, and no aside: "pappa helbreder Ola"."""
    word = utterance.words[start]
    is_named = any(mention.start == start for mention in utterance.mentions)
    return word.key.endswith(_PRESENT_TENSE) and not (word.after_pause or is_named)


def _own_sentences(utterance: TokenizedText) -> list[int]:
    """Where "jeg" or "nå" may begin a new sentence, which it does not in "jeg er glad jeg slår trollet"."""
    limit = min((start for start, _ in utterance.spans(utterance.lexicon.embedders)), default=len(utterance))
    return [start for start, _ in utterance.spans(_SPEAKERS_OWN) if 0 < start <= limit]


def _is_safe_before(utterance: TokenizedText, start: int, is_paused: bool) -> bool:
    """A negation just before may belong to the command: "jeg fikk ikke seks", or "ikke, angrip trollet"."""
    return not any(
        utterance.is_filler(last, start) and (not is_paused or utterance.is_filler(0, first))
        for first, last in utterance.spans(utterance.lexicon.negations)
    )


def _is_safe_after(utterance: TokenizedText, end: int, is_paused: bool) -> bool:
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
