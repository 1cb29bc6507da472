"""Whether a command still counts when there is other talk around it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from assistant.language.clauses import Clause, clauses
from assistant.language.grammar import Entry
from assistant.language.matcher import Matcher
from assistant.language.reading import Reading, best_reading
from assistant.language.template import Template

_SHORTEST_QUESTION_IN_A_RUN_OF_TALK = 4


def reading_amid_talk(
    matcher: Matcher, entries: Sequence[Entry], rules: Mapping[str, Template], has_veto: bool
) -> Reading | None:
    """The rules `aside` and `run_up` match the talk that is known to leave a command standing."""

    def opens_with(rule: str, end: int) -> bool:
        return rule in rules and matcher.whole(rules[rule], 0, end) is not None

    for clause in clauses(matcher.utterance, opens_with):
        if not clause.has_clear_start and has_veto:
            continue
        reading = best_reading(matcher, entries, clause.start, clause.end)
        if reading is None or not _holds(reading, clause, has_veto):
            continue
        if not reading.entry.harmless and _is_rival(best_reading(matcher, entries, 0, clause.start), reading):
            return replace(reading, is_sure=False)
        return reading
    return None


def _is_rival(earlier: Reading | None, reading: Reading) -> bool:
    return (
        earlier is not None and not earlier.entry.harmless and not earlier.command.is_part_of(reading.command)
    )


def _holds(reading: Reading, clause: Clause, has_veto: bool) -> bool:
    if clause.is_explained:
        return reading.entry.harmless or (clause.is_safe and (reading.stands_out or clause.follows_a_pause))
    if not clause.has_clear_start:
        if reading.entry.harmless:
            is_long = reading.words >= _SHORTEST_QUESTION_IN_A_RUN_OF_TALK
            return is_long and (clause.is_safe or clause.is_question)
        return clause.runs_on and clause.is_safe and reading.entry.is_specific and reading.is_complete
    if reading.entry.harmless:
        return reading.stands_out
    # A veto further on is part of the reason given: "angre, hun skulle ikke angripe".
    is_vetoed = has_veto and not (reading.entry.distinctive and clause.start == 0)
    return reading.stands_out and clause.is_safe and not is_vetoed
