"""From text to a command, or to nothing. When in doubt, it is nothing."""

from dataclasses import dataclass, replace
from functools import cached_property

from assistant.language.clauses import clauses
from assistant.language.command import Command, Slot
from assistant.language.corrections import Words, first_correction, repairs, without_contrast
from assistant.language.grammar import Entry, Grammar
from assistant.language.lists import Lists
from assistant.language.matcher import Match, Matcher
from assistant.language.spelling import Speller
from assistant.language.utterance import Span, Utterance
from assistant.language.vocabulary import Vocabulary
from assistant.language.words import Word, split_words

MAX_CHARACTERS = 2000
MAX_WORDS = 40
MAX_CORRECTIONS = 3

# A lone "fire" or "neste" in the middle of other talk is far more often talk than a command.
_SHORTEST_COMMAND_AMID_TALK = 2


@dataclass(frozen=True)
class Reading:
    command: Command
    entry: Entry
    # How many words the command rests on.
    words: int
    # False when it is better to ask "mente du ...?" than to act.
    is_sure: bool = True


class Understanding:
    """One grammar with one vocabulary."""

    def __init__(self, grammar: Grammar, vocabulary: Vocabulary) -> None:
        self.grammar = grammar
        self.entries = grammar.active(vocabulary)
        self.lists = Lists(vocabulary)

    def read(self, text: str) -> Reading | None:
        words = self._words(text)
        if len(text) > MAX_CHARACTERS or len(words) > MAX_WORDS:
            # No command is this long, but a typed secret may be, and must still be kept out of the log.
            reading = self._read(words[:MAX_WORDS], 0)
            return reading if reading and reading.entry.secret else None
        reading = self._read(words, MAX_CORRECTIONS) if words else None
        if reading and not reading.entry.harmless and self._is_only_wondering(text, words):
            return replace(reading, is_sure=False)
        return reading

    def has_stopper(self, text: str) -> bool:
        lexicon = self.grammar.lexicon
        return bool(self._utterance(self._words(text)).spans(lexicon.negations | lexicon.vetoes))

    def _read(self, words: Words, corrections_left: int) -> Reading | None:
        utterance = self._utterance(words)
        matcher = Matcher(utterance)
        if reading := self._best(matcher, 0, len(words)):
            return reading
        if utterance.spans(self.grammar.lexicon.vetoes):
            return self._amid_talk(utterance, matcher, only_harmless=True)
        if correction := first_correction(utterance):
            return self._corrected(utterance, correction, corrections_left - 1) if corrections_left else None
        if (chosen := without_contrast(utterance)) and (reading := self._read(chosen, corrections_left)):
            return reading
        return self._repeated(matcher, len(words)) or self._amid_talk(utterance, matcher)

    def _corrected(self, utterance: Utterance, correction: Span, corrections_left: int) -> Reading | None:
        start, end = correction
        words = tuple(utterance.words)
        for repaired in repairs(utterance, correction):
            if reading := self._best(Matcher(self._utterance(repaired)), 0, len(repaired)):
                return reading
        reading = self._read(words[end:], corrections_left) if words[end:] else None
        if reading is None or reading.entry.harmless or reading.words >= _SHORTEST_COMMAND_AMID_TALK:
            return reading
        # "Vil du ha en til? Nei, to" corrects no command.
        return reading if utterance.is_filler(0, start) or self._read(words[:start], 0) else None

    def _repeated(self, matcher: Matcher, length: int) -> Reading | None:
        """The same command several times over: "seks seks, jeg fikk seks"."""
        said_up_to: dict[int, Reading | None] = {0: None}
        for start in range(length):
            if start not in said_up_to:
                continue
            earlier = said_up_to[start]
            for end in range(start + 1, length + 1):
                reading = self._best(matcher, start, end)
                if reading and (earlier is None or earlier.command == reading.command):
                    said_up_to[end] = reading
        return said_up_to.get(length)

    def _amid_talk(
        self, utterance: Utterance, matcher: Matcher, only_harmless: bool = False
    ) -> Reading | None:
        aside = self.grammar.rules.get("aside")

        def is_known_aside(start: int, end: int) -> bool:
            return aside is not None and matcher.whole(aside, start, end) is not None

        for clause in clauses(utterance, is_known_aside):
            reading = self._best(matcher, clause.start, clause.end)
            if reading is None:
                continue
            is_explained = clause.end == len(utterance) and is_known_aside(0, clause.start)
            is_clear = reading.words >= _SHORTEST_COMMAND_AMID_TALK or is_explained
            if reading.entry.harmless and (is_clear or clause.start == 0) and (not only_harmless or is_clear):
                return reading
            if clause.is_safe and is_clear and not only_harmless:
                other = self._best(matcher, 0, clause.start)
                is_one_of_two = other and not other.entry.harmless and other.command != reading.command
                return replace(reading, is_sure=False) if is_one_of_two else reading
        return None

    def _best(self, matcher: Matcher, start: int, end: int) -> Reading | None:
        matches = ((entry, matcher.whole(entry.template, start, end)) for entry in self.entries)
        found = [(entry, match) for entry, match in matches if match and match.words > match.guesses]
        if not found:
            return None
        entry, match = min(found, key=lambda pair: round(pair[1].cost, 3))
        return Reading(_command(entry, match), entry, match.words, is_sure=not match.is_ambiguous)

    def _is_only_wondering(self, text: str, words: Words) -> bool:
        """ "Ola angriper trollet?" asks whether he does; "kan jeg angripe trollet?" asks to do it."""
        openers = self.grammar.lexicon.question_openers
        return text.rstrip().endswith("?") and not self._utterance(words).spans(openers)

    def _words(self, text: str) -> Words:
        return tuple(part for word in split_words(text[:MAX_CHARACTERS]) for part in self._unglued(word))

    def _unglued(self, word: Word) -> Words:
        """One word that stands for several: "omigjen", "vikke"."""
        phrases = self.grammar.lexicon.variants.get(word.key, ())
        if word.key in self.lists.words or not phrases or len(phrases[0]) == 1:
            return (word,)
        first, *others = phrases[0]
        return (replace(word, key=first, written=first), *(Word(key, key) for key in others))

    def _utterance(self, words: Words) -> Utterance:
        return Utterance(words, self.grammar.lexicon, self._speller, self.lists)

    @cached_property
    def _speller(self) -> Speller:
        return Speller(self.grammar, self.lists.words)


def _command(entry: Entry, match: Match) -> Command:
    command = Command(entry.intent, entry.slots)
    for slot, value, appends in match.captures:
        filled: Slot = (*command.values(slot), value) if appends else value
        command = Command(entry.intent, {**command.slots, slot: filled})
    return command
