"""Matches templates against an utterance, keeping the cheapest way to reach each position."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from assistant.language.command import Value
from assistant.language.first_names import is_first_name
from assistant.language.lists import FREE_TEXT_LENGTHS
from assistant.language.shortlist import Shortlist
from assistant.language.spelling import LIKE_A_PERSON_COST, NEAR_MISS_COST
from assistant.language.template import (
    Choice,
    FixedSlot,
    ListSlot,
    Literal,
    Repeat,
    Series,
    Template,
    TextOnly,
    Wildcard,
)
from assistant.language.tokenized import TokenizedText

WILDCARD_WORDS = 6
SKIPPED_WORD_COST = 1.0
FREE_WORD_COST = 0.7


class Capture(NamedTuple):
    slot: str
    value: Value
    appends: bool


class Match(NamedTuple):
    cost: float = 0.0
    captures: tuple[Capture, ...] = ()
    # How many words the template accounts for, and how many it takes to outweigh its near misses.
    words: int = 0
    guesses: int = 0
    # True when a near miss fits two names equally well, or is a person's name.
    is_ambiguous: bool = False

    def then(self, other: "Match") -> "Match":
        return Match(
            self.cost + other.cost,
            self.captures + other.captures,
            self.words + other.words,
            self.guesses + other.guesses,
            self.is_ambiguous or other.is_ambiguous,
        )


Matches = dict[int, Match]
"""By the position where the match ends."""


class Matcher:
    def __init__(self, utterance: TokenizedText, skips_strays: bool = False) -> None:
        self._skips = utterance.past_strays if skips_strays else utterance.past_fillers
        self.utterance = utterance
        self.shortlist = Shortlist(utterance)
        self._known: dict[tuple[Template, int], Matches] = {}

    def whole(self, template: Template, start: int, end: int) -> Match | None:
        """The best match that leaves nothing but fillers between `start` and `end`."""
        if not self.shortlist.allows(template):
            return None
        matches = (
            match._replace(cost=match.cost + self._skips[position][end])
            for position, match in self._match(template, start).items()
            if end in self._skips[position] and match.words
        )
        return min(matches, key=lambda match: match.cost, default=None)

    def anywhere(self, template: Template) -> Iterator[tuple[int, int, Match]]:
        """Every run of words that matches, with its start and end."""
        for start in range(len(self.utterance)):
            yield from ((start, end, match) for end, match in self._match(template, start).items())

    def _match(self, template: Template, start: int) -> Matches:
        known = self._known.get((template, start))
        if known is None:
            known = self._known[template, start] = _cheapest(self._ways(template, start))
        return known

    def _ways(self, template: Template, start: int) -> Iterable[tuple[int, Match]]:
        match template:
            case Literal():
                return self._word((template.key,), start)
            case Choice():
                return self._choice(template, start)
            case Series():
                return self._series(template, start).items()
            case Repeat():
                return self._repeat(template, start).items()
            case TextOnly():
                return self._match(template.inner, start).items()
            case FixedSlot():
                return [(start, Match(captures=(Capture(template.slot, template.value, template.appends),)))]
            case ListSlot():
                return self._slot(template, start)
            case Wildcard():
                return self._wildcard(start)

    def _word(self, keys: tuple[str] | frozenset[str], start: int) -> Iterator[tuple[int, Match]]:
        for position, skipped in self._skips[start].items():
            for key, (end, cost) in self.utterance.readings[position].items():
                if key in keys:
                    yield end, Match(skipped + cost, words=1, guesses=round(cost / NEAR_MISS_COST))

    def _choice(self, choice: Choice, start: int) -> Iterator[tuple[int, Match]]:
        if choice.single_words:
            yield from self._word(choice.single_words, start)
        for option in self.shortlist.options(choice):
            yield from self._match(option, start).items()

    def _series(self, series: Series, start: int) -> Matches:
        reached = {start: Match()}
        for part in series.parts:
            reached = _cheapest(self._extended(reached, part))
            if not reached:
                break
        return reached

    def _repeat(self, repeat: Repeat, start: int) -> Matches:
        reached = {start: Match()}
        for position in range(start, len(self.utterance)):
            if position in reached:
                further = self._extended({position: reached[position]}, repeat.inner)
                reached = _cheapest([*reached.items(), *(way for way in further if way[0] > position)])
        return reached

    def _extended(self, reached: Matches, part: Template) -> Iterator[tuple[int, Match]]:
        for position, before in reached.items():
            for end, match in self._match(part, position).items():
                yield end, before.then(match)

    def _slot(self, slot: ListSlot, start: int) -> Iterator[tuple[int, Match]]:
        words = self.utterance.words
        if slot.source not in FREE_TEXT_LENGTHS:
            yield from self._list(slot, start)
        elif slot.source != "rest":
            yield from self._free_text(slot, start)
        elif start < len(words):
            capture = Capture(slot.slot, words[start].onwards, slot.appends)
            yield len(words), Match(FREE_WORD_COST * (len(words) - start), (capture,), words=1)

    def _list(self, slot: ListSlot, start: int) -> Iterator[tuple[int, Match]]:
        for position, skipped in self._skips[start].items():
            found = list(self.utterance.items_at(self.utterance.lists[slot.source], position))
            for item, end, cost in found:
                has_twin = any(way[1:] == (end, cost) and way[0].value != item.value for way in found)
                is_person = not self.utterance.lists.people.isdisjoint(item.keys)
                is_guess = (has_twin and cost > 0) or (is_person and cost >= LIKE_A_PERSON_COST)
                capture = Capture(slot.slot, item.value, slot.appends)
                yield end, Match(skipped + cost, (capture,), len(item.keys), 0, is_guess)

    def _free_text(self, slot: ListSlot, start: int) -> Iterator[tuple[int, Match]]:
        utterance = self.utterance
        for position, skipped in self._skips[start].items():
            last = min(position + FREE_TEXT_LENGTHS[slot.source], len(utterance))
            if slot.source == "person" and not self._is_a_person(position):
                continue
            if slot.source == "newcomer" and not (self._is_a_person(position) or self._is_strange(position)):
                continue
            if slot.source in ("name", "word") and not self._could_be_name(position):
                continue
            if slot.source == "word" and self._is_telling(position):
                continue
            if slot.source in ("name", "person", "newcomer") and (double := self._double_name(position)):
                capture = Capture(slot.slot, double, slot.appends)
                yield position + 2, Match(skipped + FREE_WORD_COST, (capture,), words=2)
                continue
            for end in range(position + 1, last + 1):
                text = " ".join(word.written for word in utterance.words[position:end])
                cost = skipped + FREE_WORD_COST * (end - position)
                yield end, Match(cost, (Capture(slot.slot, text, slot.appends),), end - position)

    def _double_name(self, position: int) -> str | None:
        """ "Anne-Marie" is two words and one child."""
        words = self.utterance.words[position : position + 2]
        joined = "-".join(word.written for word in words)
        return joined if words[1:] and words[0].onwards.startswith(joined) else None

    def _could_be_name(self, position: int) -> bool:
        utterance, lexicon = self.utterance, self.utterance.lexicon
        if position == len(utterance) or utterance.is_filler(position, position + 1):
            return False
        small_words = lexicon.not_names | lexicon.subjects | lexicon.links | lexicon.question_openers
        stoppers = lexicon.negations | lexicon.vetoes
        is_number = any(utterance.items_at(utterance.lists["die"], position))
        is_word = utterance.words[position].key.isalpha()
        return is_word and not is_number and not utterance.has(small_words | stoppers, position, position + 1)

    def _is_a_person(self, position: int) -> bool:
        if not self._could_be_name(position):
            return False
        # "Hans" is a name, and "hans" is not.
        written = self.utterance.words[position].written
        return is_first_name(written) and not (written.islower() and self._is_a_remark(position))

    def _is_strange(self, position: int) -> bool:
        """It has a capital among other words, or would be a first name if it had one."""
        if not self._could_be_name(position) or self._is_telling(position):
            return False
        written = self.utterance.words[position].written
        return (written.istitle() and len(self.utterance) > 1) or is_first_name(written.capitalize())

    def _is_a_remark(self, position: int) -> bool:
        return self.utterance.starts_with(self.utterance.lexicon.remarks, position)

    def _is_telling(self, position: int) -> bool:
        return position in self.utterance.weighty or self._is_a_remark(position)

    def _wildcard(self, start: int) -> Iterator[tuple[int, Match]]:
        yield start, Match()
        for position in range(start, min(start + WILDCARD_WORDS, len(self.utterance))):
            if position in self.utterance.weighty:
                return
            yield position + 1, Match(SKIPPED_WORD_COST * (position + 1 - start))


def _cheapest(ways: Iterable[tuple[int, Match]]) -> Matches:
    best: Matches = {}
    for end, match in ways:
        if end not in best or match.cost < best[end].cost:
            best[end] = match
    return best
