"""Entries whose `spot` templates may stand anywhere in a line."""

from collections.abc import Iterator, Sequence

from assistant.language.grammar import Entry
from assistant.language.matcher import Match, Matcher
from assistant.language.morphology import lemma
from assistant.language.own_words.line import Line
from assistant.language.reading import Reading, command_of
from assistant.language.spelling import NEAR_MISS_COST, SAME_WORD_COST
from assistant.language.template import Template
from assistant.language.tokenized import TokenizedText


def spotted(line: Line, entries: Sequence[Entry]) -> Reading | None:
    """The one that accounts for most words, and of those the first."""
    matcher = Matcher(_with_infinitives(line))
    found = [
        (entry, taken, match)
        for entry in entries
        if not matcher.utterance.says_any(entry.never_with)
        for parts in entry.spots
        if all(map(matcher.shortlist.allows, parts))
        for taken, match in _ways(matcher, parts, frozenset(), Match())
        if _rest_is_idle(line, taken, entry)
    ]
    if not found:
        return None
    entry, _, match = min(found, key=lambda way: (-way[2].words, way[2].cost))
    is_sure = not (entry.doubtful or match.is_ambiguous)
    return Reading(command_of(entry, match), entry, match.words, match.cost, is_sure)


def _with_infinitives(line: Line) -> TokenizedText:
    """So that "klatre" also finds "klatrer". Near misses are left out: a few words are little to go on."""
    readings = [
        {key: way for key, way in each.items() if way[1] < NEAR_MISS_COST} for each in line.utterance.readings
    ]
    for token in line.tokens:
        if token.key.endswith("r") and not token.is_a("stating", "wanting"):
            for form in (lemma(token.key), token.key[:-1]):
                readings[token.position].setdefault(form, (token.position + 1, SAME_WORD_COST))
    return line.utterance.read_as(readings)


def _ways(
    matcher: Matcher, parts: Sequence[Template], taken: frozenset[int], so_far: Match
) -> Iterator[tuple[frozenset[int], Match]]:
    if not parts:
        yield taken, so_far
        return
    for start, end, match in matcher.anywhere(parts[0]):
        if taken.isdisjoint(range(start, end)):
            yield from _ways(matcher, parts[1:], taken | frozenset(range(start, end)), so_far.then(match))


def _rest_is_idle(line: Line, taken: frozenset[int], entry: Entry) -> bool:
    rest = [token for token in line.main if token.position not in taken]
    clauses = {line.tokens[position].clause for position in taken}
    if entry.harmless:
        rest = [token for token in rest if token.clause in clauses]
    elsewhere = {token.position for token in line.tokens if token not in rest}
    if not taken or line.is_talk(elsewhere) or any(token.is_a("negation") for token in rest):
        return False
    if line.is_question and line.opening[0].position not in taken and not entry.harmless:
        return False
    others = (
        t for t in rest if t.has_content or t.is_a("person") or (not entry.spare and not t.is_a("filler"))
    )
    return sum(1 for _ in others) <= entry.spare
