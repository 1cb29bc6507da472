"""What the grammar makes of a line: a command, or nothing. When in doubt, it is nothing."""

from dataclasses import replace
from functools import cached_property

from assistant.language.amid_talk import reading_amid_talk
from assistant.language.command import Command
from assistant.language.corrections import Words, first_correction, repairs, without_contrast, without_slip
from assistant.language.grammar import Grammar
from assistant.language.lists import Lists
from assistant.language.matcher import Matcher
from assistant.language.phrasing import phrase_for
from assistant.language.reading import Reading, best_reading
from assistant.language.rewording import name_for_pronoun, object_last, subject_first, without_stutter
from assistant.language.several import about_several
from assistant.language.spelling import Speller
from assistant.language.spotting import spotted
from assistant.language.template import lists_in
from assistant.language.tokenized import Span, TokenizedText
from assistant.language.vocabulary import Vocabulary
from assistant.language.words import Word, split_words

MAX_CHARACTERS = 2000
MAX_WORDS = 40
MAX_CORRECTIONS = 3

_SHORTEST_LOOSE_COMMAND = 3
_MAX_LOOSE_COST = 4.0


class Understanding:
    """One grammar with one vocabulary."""

    def __init__(self, grammar: Grammar, vocabulary: Vocabulary) -> None:
        self.grammar = grammar
        self.entries = tuple(entry for entry in grammar.active(vocabulary) if not entry.listen_only)
        # Only these are read loosely: talk that shares a few words with "neste" is everywhere.
        self._specific_entries = [entry for entry in self.entries if entry.is_specific]
        self._spots = [entry for entry in self.entries if entry.spots]
        acted_on = (name for entry in self.entries if not entry.harmless for name in lists_in(entry.template))
        self.lists = Lists(vocabulary, weighty=acted_on)

    def read(self, text: str) -> Reading | None:
        if self.is_too_long(text):
            # No command is this long, but a typed secret may be, and must still be kept out of the log.
            reading = self._read(self._words(text)[:MAX_WORDS], 0)
            return reading if reading and reading.entry.secret else None
        reading = self._about_one(text)
        if reading and reading.entry.secret:
            return reading
        return about_several(self.utterance_of(text), self._about_one, self.grammar.talk) or reading

    def _about_one(self, text: str) -> Reading | None:
        words = self._words(text)
        reading = self._read(words, MAX_CORRECTIONS) if words else None
        if reading is None or not reading.is_complete:
            reading = self._referring_back(words, reading) or reading
        if reading is None or not reading.is_sure:
            reading = spotted(self._utterance(words), self._spots, self.grammar.talk) or reading
        if reading and not reading.entry.harmless and self.is_only_wondering(text):
            return replace(reading, is_sure=False)
        return reading

    def phrase_for(self, command: Command) -> str | None:
        return phrase_for(command, self.entries, self.lists)

    def utterance_of(self, text: str) -> TokenizedText:
        return self._utterance(self._words(text))

    def is_too_long(self, text: str) -> bool:
        return len(text) > MAX_CHARACTERS or len(self._words(text)) > MAX_WORDS

    def _read(self, words: Words, corrections_left: int) -> Reading | None:
        matcher = Matcher(self._utterance(words))
        utterance = matcher.utterance
        if reading := self._whole(matcher) or self._repeated(matcher):
            return reading
        correction = first_correction(utterance)
        if correction and corrections_left and utterance.is_filler(0, correction[0]):
            # An opening "nei" or "unnskyld" corrects nothing, so what follows stands alone.
            return self._read(words[correction[1] :], corrections_left - 1)
        # The "sa" of "jeg sa feil" is part of the correction.
        start, end = correction or (0, 0)
        if any(first < start or last > end for first, last in utterance.spans(self.grammar.lexicon.vetoes)):
            return self._amid_talk(matcher, has_veto=True)
        if correction:
            return self._corrected(utterance, correction, corrections_left - 1) if corrections_left else None
        # One rewording at a time, and it looks for the next itself; trying all would multiply the work.
        reworded = (
            without_stutter(utterance)
            or without_slip(utterance)
            or without_contrast(utterance)
            or subject_first(utterance)
        )
        if reworded and (reading := self._read(reworded, corrections_left)):
            return reading
        return (
            self._amid_talk(matcher, has_veto=False)
            or self._turned_round(utterance)
            or self._loosely(utterance)
        )

    def _referring_back(self, words: Words, unfinished: Reading | None) -> Reading | None:
        reworded = name_for_pronoun(self._utterance(words))
        reading = self._read(reworded, MAX_CORRECTIONS) if reworded else None
        if reading is None or not (reading.is_sure and reading.is_complete and reading.entry.is_specific):
            return None
        return reading if unfinished is None or unfinished.command.is_part_of(reading.command) else None

    def _turned_round(self, utterance: TokenizedText) -> Reading | None:
        words = object_last(utterance)
        return self._whole(Matcher(self._utterance(words))) if words else None

    def _loosely(self, utterance: TokenizedText) -> Reading | None:
        """Most of a command, with a few words that no template knows. Enough to ask, never to act."""
        matcher = Matcher(utterance, skips_strays=True)
        reading = best_reading(matcher, self._specific_entries, 0, len(utterance))
        if (
            reading is None
            or reading.words < _SHORTEST_LOOSE_COMMAND
            or reading.cost >= min(reading.words, _MAX_LOOSE_COST)
        ):
            return None
        return replace(reading, is_sure=False) if reading.is_complete else None

    def _corrected(self, utterance: TokenizedText, correction: Span, corrections_left: int) -> Reading | None:
        start, end = correction
        words = tuple(utterance.words)
        for repaired in repairs(utterance, correction):
            if reading := self._whole(Matcher(self._utterance(repaired))):
                return reading
        reading = self._read(words[end:], corrections_left) if words[end:] else None
        if reading is None or reading.entry.harmless or reading.stands_out:
            return reading
        # "Vil du ha en til? Nei, to" corrects no command.
        return reading if self._read(words[:start], 0) else None

    def _repeated(self, matcher: Matcher) -> Reading | None:
        """The same command several times over: "seks seks, jeg fikk seks"."""
        length = len(matcher.utterance)
        said_up_to: dict[int, Reading | None] = {0: None}
        for start in range(length):
            if start not in said_up_to:
                continue
            earlier = said_up_to[start]
            for end in range(start + 1, length + 1):
                reading = best_reading(matcher, self.entries, start, end)
                if reading and (earlier is None or earlier.command.is_part_of(reading.command)):
                    said_up_to[end] = reading
        return said_up_to.get(length)

    def _amid_talk(self, matcher: Matcher, has_veto: bool) -> Reading | None:
        return reading_amid_talk(matcher, self.entries, self.grammar.rules, has_veto)

    def _whole(self, matcher: Matcher) -> Reading | None:
        return best_reading(matcher, self.entries, 0, len(matcher.utterance))

    def is_only_wondering(self, text: str) -> bool:
        """A question such as "Ola angriper trollet?" is a doubt; "kan jeg angripe trollet?" is a request."""
        words = self._words(text)
        keys = tuple(word.key for word in words)
        if any(keys[: len(doubt)] == doubt for doubt in self.grammar.lexicon.doubts):
            return True
        if not text.rstrip().endswith("?"):
            return False
        utterance = self._utterance(words)
        openings = {
            *utterance.past_fillers[0],
            *(index for index, word in enumerate(words) if word.after_pause),
        }
        return not any(
            utterance.starts_with(self.grammar.lexicon.question_openers, start) for start in openings
        )

    def _words(self, text: str) -> Words:
        return tuple(part for word in split_words(text[:MAX_CHARACTERS]) for part in self._unglued(word))

    def _unglued(self, word: Word) -> Words:
        """One word that stands for several: "omigjen", "vikke", "pilpå"."""
        variants = self.grammar.lexicon.variants.get(word.key)
        keys = variants[0] if variants else self._speller.halves(word.key) or ()
        if len(keys) < 2 or word.key in self.grammar.words:
            return (word,)
        return (replace(word, key=keys[0], written=keys[0]), *(Word(key, key) for key in keys[1:]))

    def _utterance(self, words: Words) -> TokenizedText:
        return TokenizedText(words, self.grammar.lexicon, self._speller, self.lists)

    @cached_property
    def _speller(self) -> Speller:
        return Speller(self.grammar, self.lists.words, self.lists.people)
