"""Commands in free words. The tagger finds what a line states, and the grammar reads the slots around it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from assistant.language.command import Command
from assistant.language.grammar import Grammar, Statement
from assistant.language.matcher import Match, Matcher
from assistant.language.reading import Reading, command_of
from assistant.language.tagger import features, load_tagger, plain
from assistant.language.template import Template
from assistant.language.tokenized import Span, TokenizedText

_NEGLIGIBLE = 0.05
# Beside the likeliest statement, another counts from here.
_LIKELY = 0.5

Found = tuple[Span, Match]


@dataclass(frozen=True)
class Stated:
    reading: Reading
    statement: Statement
    probability: float
    # The words that it is about. None for the line as a whole.
    span: Span | None
    # All the words that gave it slots.
    read: tuple[Span, ...]
    # The line names something else that could have filled one of them, or may say the opposite.
    is_contested: bool = False


def stated_in(utterance: TokenizedText, grammar: Grammar, contexts: frozenset[str]) -> Stated | None:
    """Several statements become one command, in the order they were said and as sure as the least sure."""
    lexicon = grammar.lexicon
    has_stopper = bool(utterance.spans(lexicon.negations | lexicon.vetoes | lexicon.retractions))
    active = [
        each
        for each in grammar.statements
        if each.entry.is_on(contexts) and not (each.is_strict and has_stopper)
    ]
    finder = _Finder(utterance, grammar)
    found = sorted(finder.all(active), key=lambda each: -each.probability)
    kept = found[:1]
    for each in found[1:]:
        if each.probability >= _LIKELY and not any(_exclude(each, other) for other in kept):
            kept.append(each)
    if not kept:
        return None
    first, *others = sorted(kept, key=lambda each: each.span or (len(utterance), 0))
    command = replace(first.reading.command, then=tuple(each.reading.command for each in others))
    is_contested = finder.has_left_over(grammar.rivals, kept) or any(map(finder.denies, kept))
    reading = replace(first.reading, command=command)
    return replace(first, reading=reading, probability=kept[-1].probability, is_contested=is_contested)


def _exclude(one: Stated, other: Stated) -> bool:
    """Only changes are made together, and the same words state only one thing."""
    if one.reading.command == other.reading.command or not (one.statement.joins and other.statement.joins):
        return True
    return bool(one.span and other.span and one.span[0] < other.span[1] and other.span[0] < one.span[1])


class _Finder:
    def __init__(self, utterance: TokenizedText, grammar: Grammar) -> None:
        self._utterance = utterance
        self._stand_ins = grammar.stand_ins
        # A few words in a long line are too little to guess a name from.
        self._matcher = Matcher(utterance.read_as(utterance.exact_readings()))

    def all(self, statements: Sequence[Statement]) -> Iterator[Stated]:
        if not statements:
            return
        tagger, words = load_tagger(statements[0].game), [word for word, _ in self._tokens]
        for place in (None, *range(len(words))):
            span = None if place is None else self._tokens[place][1]
            for label, chance in zip(tagger.labels, tagger.chances(features(words, place)), strict=True):
                if chance < _NEGLIGIBLE:
                    continue
                fitting = (each for each in statements if each.label == label)
                if stated := next(filter(None, (self._read(each, span, chance) for each in fitting)), None):
                    yield stated

    def denies(self, stated: Stated) -> bool:
        return any(map(self._matches, stated.statement.denied_by))

    def has_left_over(self, sources: Sequence[str], stated: Sequence[Stated]) -> bool:
        """Whether a list that gave a value has another in the line, which no statement accounts for."""
        utterance, commands = self._matcher.utterance, [each.reading.command for each in stated]
        used = {value for command in commands for slot in command.slots for value in command.values(slot)}
        read = {place for each in stated for span in each.read for place in range(*span)}
        for source in sources:
            named = [
                (item.value, start)
                for start in range(len(utterance))
                for item, _, _ in utterance.items_at(utterance.lists[source], start)
            ]
            is_in_use = any(value in used for value, _ in named)
            if is_in_use and any(value not in used and start not in read for value, start in named):
                return True
        return False

    @cached_property
    def _tokens(self) -> list[tuple[str, Span]]:
        """The words, with a sign for each name."""
        utterance, start = self._matcher.utterance, 0
        tokens = []
        while start < len(utterance):
            names = (
                (end, sign)
                for sign, sources in self._stand_ins.items()
                for source in sources
                for _, end, _ in utterance.items_at(utterance.lists[source], start)
            )
            word = start + 1, plain(utterance.words[start].key)
            end, token = max(names, key=lambda name: name[0], default=word)
            tokens.append((token, (start, end)))
            start = end
        return tokens

    def _read(self, statement: Statement, word: Span | None, chance: float) -> Stated | None:
        entry, span, match = statement.entry, word, Match()
        if word and entry.template.options:
            covering = (each for each in self._matches(entry.template) if each[0][0] <= word[0] < each[0][1])
            covering = (each for each in covering if each[0][1] == word[1] or not statement.is_last)
            if not (longest := min(covering, key=_by_length, default=None)):
                return None
            span, match = longest
        command = command_of(entry, match)
        around = [*self._around(statement, span)]
        for _, part in around:
            slots = command_of(replace(entry, slots={}), part).slots
            command = Command(command.intent, {**slots, **command.slots})
        reading = Reading(command, entry, len(self._utterance), match.cost)
        read = tuple(filter(None, (span, *(words for words, _ in around))))
        return Stated(reading, statement, chance, span, read) if reading.is_complete else None

    def _around(self, statement: Statement, span: Span | None) -> Iterator[Found]:
        for template in statement.before:
            earlier = [each for each in self._matches(template) if span is None or each[0][1] <= span[0]]
            nearest = sorted(
                earlier, key=lambda each: (-each[0][1] if span else each[0][0], *_by_length(each))
            )
            yield from nearest[:1]
        for template in statement.after:
            later = [each for each in self._matches(template) if span is None or each[0][0] >= span[1]]
            nearest = sorted(later, key=lambda each: (each[0][0], *_by_length(each)))
            yield from nearest[:1]

    def _matches(self, template: Template) -> list[Found]:
        return [
            ((start, end), match) for start, end, match in self._matcher.anywhere(template) if match.words
        ]


def _by_length(found: Found) -> tuple[int, float]:
    """The longest first, and of those the most exact."""
    return -found[1].words, found[1].cost
