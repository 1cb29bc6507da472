"""One utterance, with everything that each of its words might be."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property

from assistant.language.command import Value
from assistant.language.lexicon import Lexicon, Phrase
from assistant.language.lists import NUMBER_LISTS, Item, Lists, PhraseSet
from assistant.language.spelling import NEAR_MISS_COST, NUMBER_WORDS, SAME_WORD_COST, Speller
from assistant.language.words import Word

FILLER_COST = 0.02
STRAY_COST = 1.2

_ARTICLES = frozenset(("en", "et", "ett", "ei", "ein", "eit", "enn"))
_LONGEST_LEXICON_PHRASE = 5
_MOST_PIECES = 3

Span = tuple[int, int]


@dataclass(frozen=True)
class Mention:
    """A name or a number, and the lists it belongs to."""

    start: int
    end: int
    kinds: frozenset[str]

    @property
    def is_number(self) -> bool:
        return "die" in self.kinds


class TokenizedText:
    """Positions are the gaps between words, from 0 to `len(words)`."""

    def __init__(self, words: Sequence[Word], lexicon: Lexicon, speller: Speller, lists: Lists) -> None:
        self.words = words
        self.lexicon = lexicon
        self.lists = lists
        # For each position: a word that may start there, where it ends, and what assuming so costs.
        self.readings: list[dict[str, tuple[int, float]]] = [
            {form: (index + 1, cost) for form, cost in speller.readings(word.key).items()}
            for index, word in enumerate(words)
        ]
        self.readings.append({})
        self._keep_exact_after_numbers()
        self._add_joined_words(speller)

    def __len__(self) -> int:
        return len(self.words)

    def read_as(self, readings: list[dict[str, tuple[int, float]]]) -> "TokenizedText":
        other = copy(self)
        other.readings = readings
        return other

    def exact_readings(self) -> list[dict[str, tuple[int, float]]]:
        """A copy of `readings` without the near misses."""
        return [{key: way for key, way in each.items() if way[1] < NEAR_MISS_COST} for each in self.readings]

    def follow(self, phrase: Phrase, start: int) -> tuple[int, float] | None:
        """Where the phrase ends if it is said from `start`, and at what cost."""
        cost = 0.0
        for key in phrase:
            if key not in self.readings[start]:
                return None
            start, word_cost = self.readings[start][key]
            cost += word_cost
        return start, cost

    def items_at(self, phrases: PhraseSet, start: int) -> Iterator[tuple[Item, int, float]]:
        for first in self.readings[start]:
            for item in phrases.by_first_word.get(first, ()):
                if found := self.follow(item.keys, start):
                    yield item, *found

    def value_of(self, mention: Mention, source: str) -> Value:
        found = self.items_at(self.lists[source], mention.start)
        return next(item.value for item, end, _ in found if end == mention.end)

    def spans(self, phrases: frozenset[Phrase]) -> list[Span]:
        return [(start, end) for phrase, start, end in self._plain_phrases if phrase in phrases]

    def says_any(self, phrases: frozenset[Phrase]) -> bool:
        return any(self.follow(phrase, start) for phrase in phrases for start in range(len(self)))

    def has(self, phrases: frozenset[Phrase], start: int, end: int) -> bool:
        return any(start <= first and last <= end for first, last in self.spans(phrases))

    def starts_with(self, phrases: frozenset[Phrase], start: int) -> bool:
        return any(first == start for first, _ in self.spans(phrases))

    @cached_property
    def past_fillers(self) -> list[dict[int, float]]:
        """For each position, those reached by skipping only fillers, itself included."""
        reach: list[dict[int, float]] = [{position: 0.0} for position in range(len(self) + 1)]
        tags = self.spans(self.lexicon.tags)
        for start, end in sorted([*self.spans(self.lexicon.fillers), *tags], reverse=True):
            # A tag is a filler only at the very end: "jeg tar trollet, jeg".
            if (start, end) in tags and (not start or len(self) not in reach[end]):
                continue
            # "Ja nei" may open a sentence, but at its end the "nei" takes it back.
            if start and len(self) in reach[end] and self.words[end - 1].key == "nei":
                continue
            reach[start] |= {position: FILLER_COST * (position - start) for position in reach[end]}
        return reach

    @cached_property
    def past_strays(self) -> list[dict[int, float]]:
        """As `past_fillers`, but a word that nothing here accounts for may be skipped too."""
        # "Jeg fikk to kjeks": the word after a number says what was counted.
        counted = {mention.end for mention in self.mentions if mention.is_number}
        kept = self.weighty | counted | _covered(self.spans(self.lexicon.remarks))
        reach = [dict(positions) for positions in self.past_fillers]
        for start in reversed(range(len(self))):
            steps = (
                self.past_fillers[start]
                if start in kept
                else {start + 1: STRAY_COST} | self.past_fillers[start]
            )
            for middle, cost in steps.items():
                for end, more in list(reach[middle].items()):
                    reach[start][end] = min(cost + more, reach[start].get(end, cost + more))
        return reach

    def is_filler(self, start: int, end: int) -> bool:
        return end in self.past_fillers[start]

    @cached_property
    def fillers(self) -> frozenset[int]:
        return frozenset(_covered(self.spans(self.lexicon.fillers)))

    @cached_property
    def mentions(self) -> list[Mention]:
        """The longest ones, left to right."""
        found: list[Mention] = []
        sources = {**self.lists.weighty, "die": NUMBER_LISTS["die"]}
        for start in range(len(self)):
            if found and start < found[-1].end:
                continue
            ends = [
                (end, name)
                for name, phrases in sources.items()
                for _, end, cost in self.items_at(phrases, start)
                if cost < NEAR_MISS_COST or name != "die"
            ]
            if ends and not self._is_article(start):
                longest = max(end for end, _ in ends)
                found.append(Mention(start, longest, frozenset(name for end, name in ends if end == longest)))
        return found

    @cached_property
    def weighty(self) -> frozenset[int]:
        """The words that carry too much meaning to be skipped."""
        lexicon = self.lexicon
        stoppers = self.spans(lexicon.negations | lexicon.vetoes | lexicon.corrections | lexicon.retractions)
        positions = _covered([*stoppers, *((mention.start, mention.end) for mention in self.mentions)])
        for index, word in enumerate(self.words):
            if not word.key.isalpha() or (word.key in NUMBER_WORDS and word.key not in _ARTICLES):
                positions.add(index)
        return frozenset(positions)

    def _is_article(self, position: int) -> bool:
        return self.words[position].key in _ARTICLES and not self.is_filler(position + 1, len(self))

    @cached_property
    def _plain_phrases(self) -> list[tuple[Phrase, int, int]]:
        """Every short run of words that needs no guess, in order of where it starts."""
        found = []
        for start in range(len(self)):
            runs: list[tuple[Phrase, int]] = [((), start)]
            for _ in range(_LONGEST_LEXICON_PHRASE):
                runs = [
                    ((*phrase, key), end)
                    for phrase, position in runs
                    for key, (end, cost) in self.readings[position].items()
                    if cost < NEAR_MISS_COST and key in self.lexicon.words
                ]
                found += [(phrase, start, end) for phrase, end in runs]
        return found

    def _keep_exact_after_numbers(self) -> None:
        """In "en tor" the second word may be a misheard number, and a guess at it would leave a one."""
        for before, readings in zip(self.words, self.readings[1:], strict=True):
            if before.key in NUMBER_WORDS:
                for form, (_, cost) in list(readings.items()):
                    if cost >= NEAR_MISS_COST and form not in self.lists.words:
                        del readings[form]

    def _add_joined_words(self, speller: Speller) -> None:
        """A transcript often splits a long word: "av snitt", "magi keren"."""
        for start, first in enumerate(self.words):
            joined = first.key
            for end, piece in enumerate(self.words[start + 1 : start + _MOST_PIECES], start + 2):
                if piece.after_pause:
                    break
                joined += piece.key
                if len(joined) > 4:
                    self._add_joined(start, end, joined, speller)

    def _add_joined(self, start: int, end: int, joined: str, speller: Speller) -> None:
        for form, cost in speller.readings_of_joined(joined).items():
            # "Angrip" alone may stand for "angriper" too, but not when its "er" follows.
            if form not in self.readings[start] or form == joined:
                self.readings[start][form] = end, cost + SAME_WORD_COST


def _covered(spans: Iterable[Span]) -> set[int]:
    return {position for start, end in spans for position in range(start, end)}
