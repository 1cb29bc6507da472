"""A line, with the options and names that it mentions. What it does with them is the classifier's to say."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from assistant.dialogue.likeness import KIND_OF, SYNONYM, likeness
from assistant.dialogue.question import Question
from assistant.dialogue.terms import CLUE, WAY, OptionTerms, Terms
from assistant.language.classifier import ENEMY, OPTION, OTHER_OPTION, PERSON, PLACEHOLDERS
from assistant.language.command import Value
from assistant.language.morphology import roots, same_word
from assistant.language.numbers import NUMBERS, ORDINALS
from assistant.language.reading import Reading
from assistant.language.tokenized import TokenizedText
from assistant.language.words import keys_of

# "Smake på kaka" and "ta med deg egget" are each one mention.
_WIDEST_GAP = 2
# Whoever acts is named this early: "nå sniker Emma seg bak".
_LATEST_ACTOR = 2
_REACH_OF_A_NEGATION = 3


@dataclass(frozen=True)
class OptionMention:
    # By position, how far each word stands for the option.
    weights: dict[int, float]

    @property
    def strength(self) -> float:
        return max(self.weights.values())

    @property
    def places(self) -> list[int]:
        """Beside its name, a clue is something that is said of it: "tromma bråker for mye"."""
        is_named = self.strength >= KIND_OF
        return sorted(place for place, weight in self.weights.items() if not (is_named and weight == CLUE))

    @property
    def evidence(self) -> float:
        """Many hints do not add up to a name."""
        return sum(weight if weight >= KIND_OF else weight**3 for weight in self.weights.values())


class Line:
    def __init__(self, utterance: TokenizedText, question: Question, terms: Terms) -> None:
        self.utterance = utterance
        self.words = [word.key for word in utterance.words]
        self._question = question
        self._terms = terms
        self._talk = terms.talk

    @cached_property
    def options(self) -> dict[int, OptionMention]:
        """By their place in the question. A place is taken for an option only when none is named."""
        if self._lacks_its_cue:
            return {}
        by_words = self._by_words
        if not self.names_an_option:
            return self._by_place() or by_words
        unnamed = [index for index in self._terms.in_order if index not in by_words]
        other = {place: KIND_OF for place, word in enumerate(self.words) if word in self._talk["other"]}
        return by_words | ({unnamed[0]: OptionMention(other)} if other and len(unnamed) == 1 else {})

    @property
    def names_an_option(self) -> bool:
        strengths = (mention.strength for mention in self._by_words.values())
        return not self._lacks_its_cue and max(strengths, default=0.0) >= SYNONYM

    @property
    def is_pointed_to(self) -> bool:
        """Whether an option is mentioned by a word with a meaning of its own, and not by name or place."""
        return bool(self.options) and not self.names_an_option and not self._by_place()

    @property
    def is_only_an_option(self) -> bool:
        named = {
            place for each in self.options.values() if each.strength >= KIND_OF for place in each.weights
        }
        return bool(named) and named >= set(self._content)

    @property
    def echoes_the_question(self) -> bool:
        """ "Kan dere si god natt til ugla?" """
        return bool(self._content) and all(map(self._is_in_the_question, self._content))

    @property
    def touches_the_question(self) -> bool:
        return any(map(self._is_in_the_question, self._content))

    @property
    def actor(self) -> Value | None:
        return self._named(self._question.actors, range(_LATEST_ACTOR + 1))

    @property
    def target(self) -> Value | None:
        return self._named(self._question.targets, range(1, len(self.words)))

    @property
    def left_over(self) -> int:
        """How many words mean something, and are about no option."""
        telling = {place for place in self._content if not self._terms.is_background(self.words[place])}
        return len(telling.difference(*(each.weights for each in self.options.values())))

    @property
    def is_negated(self) -> bool:
        return bool(self.utterance.spans(self.utterance.lexicon.negations))

    @property
    def has_cue(self) -> bool:
        quotable = [each.name for each in self._question.options if each.is_quotable]
        # A choice's own verb is as good as a cue: "vi klatrer".
        has_verb = any(
            same_word(word, verb) for name in quotable for verb in keys_of(name)[:1] for word in self.words
        )
        is_cued = (has_verb or any(map(self._terms.is_background, self.words))) and not self._points_elsewhere
        return bool(self._question.cue) and (is_cued or any(map(self._quotes, quotable)))

    @property
    def is_supposed(self) -> bool:
        return bool(self.utterance.spans(self.utterance.lexicon.vetoes))

    def has_one_of(self, talk_list: str) -> bool:
        return not self._talk[talk_list].isdisjoint(self.words)

    def opens_with(self, talk_list: str) -> bool:
        return self.words[0] in self._talk[talk_list]

    @property
    def weighs_options(self) -> bool:
        return len(self.options) > 1 and self.has_one_of("either")

    def has_negation_by(self, index: int) -> bool:
        """Whether a negation stands near this option, and no nearer to another."""

        def distance(option: int, start: int) -> int:
            return min(abs(place - start) for place in self.options[option].weights)

        return any(
            distance(index, start)
            <= min(_REACH_OF_A_NEGATION, *(distance(each, start) for each in self.options))
            for start, _ in self.utterance.spans(self.utterance.lexicon.negations)
            if not any(
                self.words[start] in keys_of(each) for each in self._question.known_options[index].phrases
            )
        )

    def names_another(self, index: int) -> bool:
        """ "Den grønne døra", with "den røde døra" on offer."""
        phrases, named = self._question.known_options[index].phrases, self.options[index].weights
        triples = (own[at : at + 3] for own in map(keys_of, phrases) for at in range(len(own) - 2))
        frames = {(before, after) for before, word, after in triples if self._talk.has_content(word)}
        return not any(map(self.has_all_of, phrases)) and any(
            at not in named and at + 1 in named and (self.words[at - 1], self.words[at + 1]) in frames
            for at in self._content
            if at
        )

    def has_all_of(self, phrase: str) -> bool:
        wanted = [*filter(self._talk.has_content, keys_of(phrase))] or keys_of(phrase)
        return all(any(likeness(word, each, self._talk) >= SYNONYM for word in self.words) for each in wanted)

    def is_all_in(self, reading: Reading) -> bool:
        return reading.words + len(self.utterance.fillers) >= len(self.words)

    def masked(self, focus: int | None = None, with_options: bool = True) -> list[str]:
        """With placeholders for the option in focus, the other options, the players and the enemies."""
        words = list(self.words)
        for mention in self.utterance.mentions:
            for source, placeholder in ((self._question.targets, ENEMY), (self._question.actors, PERSON)):
                if source in mention.kinds:
                    words[mention.start : mention.end] = [placeholder] * (mention.end - mention.start)
        for index in sorted(self.options if with_options else (), key=lambda index: index == focus):
            for place in self._spanned(self._to_its_end(index)):
                words[place] = OPTION if index == focus else OTHER_OPTION
        return [each for word, run in groupby(words) for each in ([word] if word in PLACEHOLDERS else run)]

    @cached_property
    def _content(self) -> list[int]:
        return [
            place
            for place, word in enumerate(self.words)
            if self._talk.has_content(word) and place not in self.utterance.fillers
        ]

    @property
    def _lacks_its_cue(self) -> bool:
        return self._question.needs_cue and not self.has_cue

    @cached_property
    def _points_elsewhere(self) -> bool:
        """Whether it has a word that is no part of choosing: "ta litt vann", with a boat trip on offer."""
        if not self._question.beside_cue:
            return False
        mentions = (*self._by_words.values(), *self._by_place().values())
        hesitations = (at for at in self.utterance.fillers if self.words[at] not in self._talk["small"])
        explained = {*hesitations, *(place for each in mentions for place in each.weights)}
        own = [keys_of(phrase) for each in self._question.options for phrase in each.phrases]
        allowed = set[str]().union(self._talk[self._question.beside_cue], self._talk["ways"], *own)
        # "Vann" is any water, and not the "vannet" of the story.
        bare = {root for words in own for word in words[1:] for root in roots(word)}
        return any(
            word in bare or place not in explained
            for place, word in enumerate(self.words)
            if not (word in allowed or self._terms.is_background(word))
        )

    def _quotes(self, phrase: str) -> bool:
        own = keys_of(phrase)
        has_every_word = all(any(same_word(word, each) for word in self.words) for each in own)
        return has_every_word or set(self.words) <= set(own)

    def _is_in_the_question(self, place: int) -> bool:
        return any(same_word(self.words[place], word) for word in self._terms.last_question)

    def _named(self, source: str, among: range) -> Value | None:
        found = (each for each in self.utterance.mentions if source in each.kinds and each.start in among)
        return next((self.utterance.value_of(mention, source) for mention in found), None)

    def _to_its_end(self, index: int) -> list[int]:
        """A small word that closes the option's own phrase belongs to it: "stikke hånda nedi"."""
        places, phrases = self.options[index].places, self._question.known_options[index].phrases
        closing = tuple(self.words[places[-1] : places[-1] + 2]) if places else ()
        is_its_end = closing[1:] and any(keys_of(each)[-2:] == closing for each in phrases)
        return [*places, places[-1] + 1] if is_its_end else places

    def _spanned(self, places: Sequence[int]) -> list[int]:
        spanned = list(places)
        for place, following in pairwise(places):
            between = range(place + 1, following)
            if len(between) <= _WIDEST_GAP and all(self.words[at] in self._talk["links"] for at in between):
                spanned += between
        return spanned

    @cached_property
    def _by_words(self) -> dict[int, OptionMention]:
        """The closed options count only when a word names one of them better than any open one."""
        offered, closed = self._terms.options, self._terms.closed
        found = self._mentions([*offered, *closed]) if closed else {}
        taken = {place for index, each in found.items() if index < len(offered) for place in each.weights}
        own = (
            weight for each in found.values() for place, weight in each.weights.items() if place not in taken
        )
        return found if max(own, default=0.0) >= SYNONYM else self._mentions(offered)

    def _mentions(self, options: Sequence[OptionTerms]) -> dict[int, OptionMention]:
        """A word counts for the options that it fits best, unless it fits them all."""
        found: dict[int, dict[int, float]] = defaultdict(dict)
        for place, word in enumerate(self.words):
            if word in self.utterance.lists.people or self._terms.is_background(word):
                continue
            fits = [self._fit(word, terms) for terms in options]
            best = max(fits, default=0.0)
            if best and (len(fits) == 1 or min(fits) < best):
                for index in (index for index, fit in enumerate(fits) if fit == best):
                    found[index][place] = best
        mentions = {index: OptionMention(weights) for index, weights in found.items()}
        strong = {index: each for index, each in mentions.items() if each.strength >= WAY}
        # "Krabbe under elefanten" is no mention of "vaske elefanten".
        return {
            index: each
            for index, each in strong.items()
            if not any(each.weights.keys() < other.weights.keys() for other in strong.values())
        }

    def _fit(self, word: str, terms: OptionTerms) -> float:
        if not self._talk.has_content(word):
            is_verb = word in self._talk["light"]
            alike = (name for name in terms.names if name == word or (is_verb and same_word(word, name)))
            return max((terms.names[name] for name in alike), default=0.0)
        named = max(
            (weight * likeness(word, name, self._talk) for name, weight in terms.names.items()), default=0.0
        )
        if terms.option.is_secret and named < SYNONYM:
            # A "sommerfugl" is no bird, so what is only like the answer is asked about.
            return WAY if named >= KIND_OF else 0.0
        is_clue = any(likeness(word, clue, self._talk) >= KIND_OF for clue in terms.clues)
        return max(named, CLUE * is_clue)

    def _by_place(self) -> dict[int, OptionMention]:
        order = [index for index in self._terms.in_order if not self._question.options[index].is_secret]
        places = {at: self._place(at, len(order)) for at in range(len(self.words))} if order[1:] else {}
        return {
            order[place]: OptionMention({at: KIND_OF})
            for at, place in places.items()
            if place is not None and 0 <= place < len(order)
        }

    def _place(self, at: int, count: int) -> int | None:
        word, talk = self.words[at], self._talk
        if word in ORDINALS:
            return ORDINALS.index(word)
        if word in NUMBERS and at and self.words[at - 1] in talk["numbering"]:
            return NUMBERS[word] - 1
        places = {"first": 0, "last": count - 1, "middle": count // 2 if count % 2 else None}
        return next((place for name, place in places.items() if word in talk[name]), None)
