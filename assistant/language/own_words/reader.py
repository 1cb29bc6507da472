"""Reads a line that the grammar does not spell out, by the question that is open."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache

from assistant.language.command import Command
from assistant.language.grammar import entry_for
from assistant.language.morphology import forms_of
from assistant.language.own_words.choosing import Pick, pick
from assistant.language.own_words.guessing import Guess, guess_in
from assistant.language.own_words.ideas import idea_in
from assistant.language.own_words.likeness import is_same
from assistant.language.own_words.line import Line
from assistant.language.own_words.recalling import sentence_about
from assistant.language.own_words.sounding import option_sounding_like
from assistant.language.own_words.spotting import spotted
from assistant.language.own_words.terms import Question
from assistant.language.reading import Reading
from assistant.language.understanding import Understanding
from assistant.language.vocabulary import Vocabulary

WHICH = "which"
RECALL = "recall"

_REMEMBERED_LINES = 256
_SHORT_ANSWER = 2
_LONGEST_MISHEARD = 10


class OwnWords:
    def __init__(self, understanding: Understanding, vocabulary: Vocabulary) -> None:
        self._understanding = understanding
        self._asked = vocabulary.asked
        self._told = vocabulary.told
        self._spots = [entry for entry in understanding.entries if entry.spots]
        self.line = lru_cache(_REMEMBERED_LINES)(self._new_line)

    def read(self, text: str, by_grammar: Reading | None) -> Reading | None:
        if by_grammar and by_grammar.is_sure:
            return self._instead_of(text, by_grammar) or by_grammar
        return (
            next(filter(None, self._candidates(self.line(text), by_grammar)), None) if text.strip() else None
        )

    @property
    def any_answer(self) -> Reading | None:
        """What words that cannot be made out are, where any answer will do."""
        return self._reading(self._asked.any_answer, self.line("")) if self._asked.any_answer else None

    def is_an_answer(self, text: str, is_misheard: bool = False) -> bool:
        """Whether a line that was not understood was meant for us, and not for someone at the table."""
        if self._understanding.is_too_long(text):
            return False
        line, asked = self.line(text), self._asked
        topic = {token.position for token in line.main if self._question.is_topic(token)}
        is_for_us = not asked.is_amid_talk
        if asked.leads:
            return bool(line.tokens) and not line.has("family")
        if is_misheard and is_for_us and len(line.tokens) <= _LONGEST_MISHEARD:
            return not line.has("household", "family")
        if line.is_talk(topic) or line.is_past:
            return False
        if not line.opening:
            return is_for_us and line.has("yes", "no")
        is_bare = not line.has("choosers", "listeners", "person", "stating", "wanting", "asking", "negation")
        is_short = is_bare and len(line.content) <= _SHORT_ANSWER and not line.opening[0].is_a("orders")
        if not is_for_us:
            return is_short and len(line.opening) <= _SHORT_ANSWER
        # "Jonas dytter meg" and "kan du flytte deg" are for someone in the room.
        is_for_another = (
            line.opening[0].is_a("person", "orders") or line.has("listeners", "anyone") or line.is_question
        )
        return is_short or bool(topic) or not line.content or not (is_for_another or line.has("me"))

    def sounding_like(self, transcript: str) -> Command | None:
        line = self.line(transcript)
        is_for_us = not line.has("household", "family") and len(line.tokens) <= _LONGEST_MISHEARD
        option = option_sounding_like(transcript, self._question) if is_for_us else None
        return option.command if option else None

    def lists_to_listen_for(self) -> dict[str, dict[str, str]]:
        """The words that an answer is likely to hold, for the entries that are `listen_only`."""
        asked = self._asked
        if asked.needs_cue:
            return {}
        answers = (*asked.options, *([asked.solution] if asked.solution else ()))
        lines = [self.line(phrase) for option in answers for phrase in option.phrases]
        words = [
            token.key for line in lines for token in line.tokens if token.has_content or token.is_a("ways")
        ]
        told = [token.key for token in self.line(asked.text).tokens if token.has_content] if words else []
        lists = {"answer_word": [form for word in words for form in forms_of(word)], "story_word": told}
        return {name: {word: word for word in found} for name, found in lists.items()}

    def _candidates(self, line: Line, by_grammar: Reading | None) -> Iterator[Reading | None]:
        """The likeliest first."""
        asked, question = self._asked, self._question
        picked = self._pick(line)
        guess = guess_in(line, asked.solution, self.line) if asked.solution else None
        if picked and picked.is_sure and not picked.is_described:
            yield self._picking(picked, line)
        if asked.solution and guess is Guess.RIGHT:
            yield self._reading(asked.solution.command, line)
        if asked.any_answer and self._echoes_the_question(line):
            yield self._reading(asked.any_answer, line)
        yield spotted(line, self._spots)
        if line.gives_a_reason and (without_reason := self._understanding.read(line.main_text)):
            yield without_reason if without_reason.stands_out and not line.has("negation") else None
        if picked and picked.is_sure:
            yield self._picking(picked, line)
        if (sentence := sentence_about(line, self._told)) is not None:
            yield self._reading(Command(RECALL, {"sentence": sentence}), line)
        if asked.any_answer:
            # "Vil ikke" and "lillesøster gråter" get no cheer.
            is_cheerless = line.has("negation") or line.is_talk(set())
            yield self._reading(asked.any_answer.with_slots(quiet="yes" if is_cheerless else None), line)
        if picked and (not asked.is_amid_talk or (line.is_wish and asked.ideas)):
            yield self._picking(picked, line)
        yield by_grammar
        if asked.solution and guess is Guess.PERHAPS:
            yield self._reading(asked.solution.command, line, is_sure=False)
        if asked.wrong_guess and guess is Guess.WRONG:
            yield self._reading(asked.wrong_guess, line)
        if idea := idea_in(line, question):
            yield self._reading(idea, line)

    def _instead_of(self, text: str, by_grammar: Reading) -> Reading | None:
        """ "Vi går tilbake til slottet" is the choice of that name, and not the command "forrige"."""
        asked = self._asked
        is_an_answer = any(option.command.intent == by_grammar.command.intent for option in asked.options)
        if (
            is_an_answer
            or by_grammar.entry.secret
            or not (asked.options or asked.solution or asked.any_answer)
        ):
            return None
        line = self.line(text)
        if asked.any_answer and self._echoes_the_question(line) and not by_grammar.entry.distinctive:
            return self._reading(asked.any_answer, line)
        if asked.solution and guess_in(line, asked.solution, self.line) is Guess.RIGHT:
            return self._reading(asked.solution.command, line)
        picked = self._pick(line)
        if (
            picked
            and picked.is_sure
            and by_grammar.entry.harmless
            and by_grammar.words + 2 < len(line.tokens)
        ):
            return self._picking(picked, line)
        is_command = by_grammar.entry.harmless or by_grammar.entry.distinctive or by_grammar.words == 1
        return self._picking(picked, line) if picked and picked.is_plain and not is_command else None

    def _pick(self, line: Line) -> Pick | None:
        picked = pick(self.line(line.conclusion), self._question) if line.conclusion else None
        return picked if picked and picked.is_sure else pick(line, self._question)

    def _echoes_the_question(self, line: Line) -> bool:
        """ "Kan dere si god natt til ugla?" """
        question = [token.key for token in self._question.last_question.tokens]
        words = [token.key for token in line.content]
        return bool(words) and all(any(is_same(word, key) for key in question) for word in words)

    def _picking(self, picked: Pick, line: Line) -> Reading:
        commands = [option.command for option in picked.options]
        if len(commands) == 1:
            return self._reading(commands[0], line, picked.is_sure)
        among = tuple(self._asked.options.index(option) for option in picked.options)
        return self._reading(Command(WHICH, {"among": tuple(sorted(among))}), line)

    def _reading(self, command: Command, line: Line, is_sure: bool = True) -> Reading:
        entry = entry_for(command.intent, self._understanding.entries)
        is_answer = command.intent != RECALL
        entry = replace(entry, answer=is_answer, harmless=not is_answer, needs=())
        return Reading(command, entry, len(line.tokens), 0.0, is_sure)

    @cached_property
    def _question(self) -> Question:
        return Question(self._asked, self.line, self._told)

    def _new_line(self, text: str) -> Line:
        return Line(self._understanding.utterance_of(text), self._understanding.grammar.talk)
