"""Entries whose `spot` templates may stand anywhere in a line."""

from collections.abc import Iterator, Sequence

from assistant.language.grammar import Entry
from assistant.language.matcher import Match, Matcher
from assistant.language.morphology import lemma
from assistant.language.reading import Reading, command_of
from assistant.language.spelling import SAME_WORD_COST
from assistant.language.talk_words import TalkWords
from assistant.language.template import Template
from assistant.language.tokenized import TokenizedText


def spotted(utterance: TokenizedText, entries: Sequence[Entry], talk: TalkWords) -> Reading | None:
    """The one that accounts for most words, and of those the first."""
    if not entries:
        return None
    matcher = Matcher(_in_any_form(utterance, talk))
    found = [
        (entry, match)
        for entry in entries
        if not utterance.says_any(entry.never_with)
        for parts in entry.spots
        if all(map(matcher.shortlist.allows, parts))
        for taken, match in _ways(matcher, parts, frozenset(), Match())
        if taken and _rest_is_idle(utterance, taken, entry, talk)
    ]
    if not found:
        return None
    entry, match = min(found, key=lambda way: (-way[1].words, way[1].cost))
    is_sure = not (entry.doubtful or match.is_ambiguous)
    return Reading(command_of(entry, match), entry, match.words, match.cost, is_sure, is_spotted=True)


def _in_any_form(utterance: TokenizedText, talk: TalkWords) -> TokenizedText:
    """So that "klatre" also finds "klatrer". Near misses are left out: a few words are little to go on."""
    readings = utterance.exact_readings()
    for place, word in enumerate(utterance.words):
        if word.key not in talk["small"]:
            readings[place].setdefault(lemma(word.key), (place + 1, SAME_WORD_COST))
    return utterance.read_as(readings)


def _ways(
    matcher: Matcher, parts: Sequence[Template], taken: frozenset[int], so_far: Match
) -> Iterator[tuple[frozenset[int], Match]]:
    if not parts:
        yield taken, so_far
        return
    for start, end, match in matcher.anywhere(parts[0]):
        if taken.isdisjoint(range(start, end)):
            yield from _ways(matcher, parts[1:], taken | frozenset(range(start, end)), so_far.then(match))


def _rest_is_idle(utterance: TokenizedText, taken: frozenset[int], entry: Entry, talk: TalkWords) -> bool:
    lexicon = utterance.lexicon
    if any(start not in taken for start, _ in utterance.spans(lexicon.negations | lexicon.vetoes)):
        return False
    rest = [word.key for place, word in enumerate(utterance.words) if place not in taken | utterance.fillers]
    return sum(not entry.spare or talk.has_content(key) for key in rest) <= entry.spare
