"""What a line may mean at one moment of play. The grammar and the classifier propose, and the score ranks."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache

from assistant.dialogue.expectation import Expectation, Meanings
from assistant.dialogue.line import Line
from assistant.dialogue.meaning import Meaning, Stake
from assistant.dialogue.mending import AMENDS, INSTEAD, LastStep, second_thought
from assistant.dialogue.policy import ACT_ON
from assistant.dialogue.question import Question
from assistant.dialogue.responses import filled, response_to, stake_of
from assistant.dialogue.score import Shares, chance_of_reading, chance_of_statement, is_hedged, shares_of
from assistant.dialogue.situations import Situation, situation_of
from assistant.dialogue.sounding import option_sounding_like
from assistant.dialogue.stack import Hold, Stack
from assistant.dialogue.terms import Terms
from assistant.language.acts import Act, Label
from assistant.language.command import TOLD, Command
from assistant.language.grammar import Grammar
from assistant.language.grammar_graph import graph_of
from assistant.language.morphology import forms_of
from assistant.language.reading import Reading
from assistant.language.statements import stated_in
from assistant.language.understanding import Understanding
from assistant.language.vocabulary import Vocabulary
from assistant.language.words import keys_of

_REMEMBERED_TEXTS = 512
# Enough for a round of a fight.
_REMEMBERED_VOCABULARIES = 8
_NEGLIGIBLE = 0.005

# Many moments have the same lists and contexts, and share the work that only those decide.
_understanding = lru_cache(_REMEMBERED_VOCABULARIES)(Understanding)


class Interpreter:
    """It never changes, so it can remember its work, and any thread may use it."""

    def __init__(
        self,
        grammar: Grammar,
        vocabulary: Vocabulary,
        question: Question,
        stack: Stack,
        completed: Callable[[Command], Command] = lambda command: command,
        last: LastStep | None = None,
    ) -> None:
        """`question` is the game's. `completed` gives a command as the rules would fill it in."""
        self.question = stack.facing(question)
        self._grammar = grammar
        self._stack = stack
        self._terms = Terms(self.question, grammar.talk)
        self._vocabulary = replace(vocabulary, contexts=vocabulary.contexts | self._contexts())
        self._understanding = _understanding(grammar, self._vocabulary)
        self._completed = lru_cache(_REMEMBERED_TEXTS)(completed)
        self._last = last
        # A recogniser asks about the same few texts again and again.
        self.meanings = lru_cache(_REMEMBERED_TEXTS)(self._meanings)

    @cached_property
    def expectation(self) -> Expectation:
        lists = {**self._vocabulary.lists, **self._lists_to_listen_for()}
        graph = graph_of(self._grammar, replace(self._vocabulary, lists=lists))
        may_ask_again = self._stack.may_ask_again(self.question)
        return Expectation(graph, self.meanings, self.question, self._sounding_like, may_ask_again)

    def phrase_for(self, command: Command) -> str | None:
        return self._understanding.phrase_for(command)

    def _meanings(self, text: str, is_called: bool) -> Meanings:
        reading = self._understanding.read(text)
        if reading and reading.entry.secret:
            return [(replace(Meaning.of(reading.command), is_secret=True), 1.0)]
        if self._understanding.is_too_long(text) or not keys_of(text):
            return [(Meaning.talk(Act.ROOM), 1.0)] if text else []
        line = Line(self._understanding.utterance_of(text), self.question, self._terms)
        situation = situation_of(line, self.question, self._stack, is_called)
        shares = shares_of(line, self.question, situation.classify)
        exact = self._exact(line, reading, shares)
        if not (exact and (INSTEAD in exact[0][0].said.slots or _is_plain(reading, line))):
            exact = self._with_statement(exact, reading, line, text, is_called)
        if line.opens_with("no") or (reading and AMENDS in reading.command.slots):
            exact = [(self._instead_of_the_ruling(meaning), chance) for meaning, chance in exact]
        rest = 1 - sum(chance for _, chance in exact)
        free = ((meaning, rest * chance) for meaning, chance in self._free(line, shares, situation))
        found = [
            (replace(meaning, command=self._completed(meaning.said)) if meaning.is_a_move else meaning, p)
            for meaning, p in (*exact, *free)
            if p >= _NEGLIGIBLE
        ]
        return sorted(found, key=lambda pair: -pair[1])

    def _exact(self, line: Line, reading: Reading | None, shares: Shares) -> Meanings:
        """What the grammar proposes."""
        if self._last and (mend := second_thought(line.utterance, self._grammar.talk, self._last, reading)):
            return [(mend.meaning, mend.probability)]
        if reading is None:
            return []
        meaning = self._by_grammar(reading)
        # "Æsj eple" and "nei takk til eplet" match the template for a choice, once the fillers are skipped.
        is_turned_down = shares.is_unwanted(meaning.option) and reading.words < len(line.words)
        is_outspoken = is_turned_down or self._is_outspoken(line, reading, meaning, shares)
        return [(meaning, chance_of_reading(reading, meaning.act, line, shares, is_outspoken))]

    def _with_statement(
        self, exact: Meanings, reading: Reading | None, line: Line, text: str, is_called: bool
    ) -> Meanings:
        """What the tagger proposes goes before a template that explains only a part of the line."""
        contexts = self._vocabulary.contexts | ({"called"} if is_called else set())
        if (stated := stated_in(line.utterance, self._grammar, contexts)) is None:
            return exact
        meaning = self._by_grammar(stated.reading)
        is_doubted = meaning.stake is not Stake.HARMLESS and (
            (stated.reading.entry.doubtful and not is_called)
            or self._understanding.is_only_wondering(text)
            or is_hedged(stated, line)
        )
        if reading and (is_doubted or (reading.is_sure and _says_as_much(reading.command, meaning.said))):
            return exact
        if stated.statement.act is not Act.COMMAND:
            meaning = replace(meaning, act=stated.statement.act)
        if meaning.stake is not Stake.HARMLESS:
            meaning = replace(meaning, stake=Stake.STATEMENT)
        chance = chance_of_statement(stated, is_called, is_doubted)
        return [(meaning, chance), *((other, (1 - chance) * share) for other, share in exact)]

    def _instead_of_the_ruling(self, meaning: Meaning) -> Meaning:
        """ "Nei, Nora mister et hjerte", just after it was Emil."""
        said, ruling = meaning.said, self._stack.ruling
        if ruling is None or said.intent != ruling.intent:
            return meaning
        kept = ruling.slots if AMENDS in said.slots else {}
        mended = said.with_slots(**{**kept, **said.slots, INSTEAD: "yes", AMENDS: None})
        return replace(meaning, command=mended, said=mended)

    def _by_grammar(self, reading: Reading) -> Meaning:
        command, entry, question = reading.command, reading.entry, self.question
        if command.intent in ("yes", "no") and (proposed := self._proposed) is not None:
            refusal = Meaning.of(Command("offer_others", {"refused": (proposed,)}), Act.REFUSE, Stake.CHAT)
            return self._taking(proposed) if command.intent == "yes" else refusal
        if command.intent == "no" and self._stack.ruling:
            return Meaning(Command("undo"), Command("undo"), Act.REFUSE, Stake.ANSWER, True)
        if Meaning.of(command).is_stop and question.leads and not self._stack.is_telling:
            # There is no story to stop, and a child who says "vent" must hear that we do.
            command = Command("wait")
        is_answer = bool(question.kind) and (question.kind in entry.when or entry.answer)
        stake = Stake.HARMLESS if entry.harmless else Stake.ANSWER if is_answer else Stake.CHANGE
        index = next((at for at, option in enumerate(question.options) if option.command == command), None)
        act = self._grammar.acts.get(command.intent, Act.COMMAND)
        if index is not None and act in (Act.PICK, Act.REPLY):
            act = question.options[index].act
        return Meaning(command, command, act, stake, is_answer, index, reading.is_complete)

    def _is_outspoken(self, line: Line, reading: Reading, meaning: Meaning, shares: Shares) -> bool:
        """ "Vi går tilbake til slottet" is the choice of that name, and not the command "forrige"."""
        intents = {option.command.intent for option in self.question.options}
        # "Jeg bruker slåss" names an option as a part of the command, which explains the word just as well.
        names = {option.name for option in self.question.options}
        has_it_as_a_slot = not names.isdisjoint(reading.command.slots.values())
        if reading.entry.distinctive or meaning.said.intent in intents or has_it_as_a_slot:
            return False
        if self.question.any_answer and line.echoes_the_question:
            return True
        if reading.entry.harmless:
            return not line.is_all_in(reading) and sum(shares.taken.values()) >= ACT_ON[Stake.ANSWER]
        return line.is_only_an_option and reading.words > 1

    def _free(self, line: Line, shares: Shares, situation: Situation) -> Iterator[tuple[Meaning, float]]:
        """What the classifier proposes. The labels that one command answers are one meaning."""
        for index, chance in shares.taken.items():
            is_overheard = chance < ACT_ON[Stake.ANSWER] and situation.is_silent(Label(Act.PICK))
            yield Meaning.talk(Act.ROOM) if is_overheard else self._taking_as_said(index, line), chance
        by_command: dict[Command, dict[Label, float]] = defaultdict(dict)
        for label, chance in shares.labels.items():
            if situation.is_silent(label):
                yield Meaning.talk(label.act), chance
            elif command := response_to(label, self.question):
                by_command[command][label] = chance
            else:
                yield Meaning.talk(label.act, Stake.UNCLEAR), chance
        for command, labels in by_command.items():
            label = _likeliest(labels)
            said = filled(command, label, line, self.question, shares.refused)
            stake = stake_of(command, label, self.question)
            is_answer = stake is Stake.ANSWER or command == self.question.any_answer
            yield Meaning(said, said, label.act, stake, is_answer), sum(labels.values())

    def _taking_as_said(self, index: int, line: Line) -> Meaning:
        """A line to call out that is only touched on is a reply like any other, and earns no praise."""
        option, any_answer = self.question.known_options[index], self.question.any_answer
        is_to_call_out = option.act is Act.REPLY and not option.is_secret
        if any_answer and is_to_call_out and not any(map(line.has_all_of, option.phrases)):
            said = any_answer.with_slots(manner="along")
            return Meaning(said, said, Act.REPLY, Stake.PLAY, True)
        return self._taking(index)

    def _taking(self, index: int) -> Meaning:
        option = self.question.known_options[index]
        # Calling out a line decides nothing, so it is never read back.
        stake = Stake.PLAY if option.act is Act.REPLY and not option.is_secret else Stake.ANSWER
        return Meaning(option.command, option.command, option.act, stake, True, index)

    def _sounding_like(self, transcript: str) -> Meaning | None:
        index = option_sounding_like(transcript, self.question, self._terms)
        if index is None:
            return None
        return replace(self._taking(index), command=self._completed(self.question.options[index].command))

    @property
    def _proposed(self) -> int | None:
        index, question = self._terms.proposed, self.question
        is_offer = question.kind not in ("", "confirm") and not question.any_answer
        return index if is_offer and index is not None and not question.options[index].is_secret else None

    def _contexts(self) -> set[str]:
        question = self.question
        contexts = {
            "confirm": question.kind == "confirm" or self._proposed is not None,
            "new_game": self._stack.wants_new_game,
            "interrupted": self._stack.is_held,
            "ruled": bool(self._stack.ruling),
            "hurt": self._stack.hold is Hold.HURT,
            "asking": bool(question.kind) and not question.any_answer,
            "any_answer": question.any_answer is not None,
            "options": bool(question.options) and not question.needs_cue,
            question.audience: True,
        }
        # After several in one breath, there is no telling which of them a second thought is about.
        if (ruling := self._stack.ruling) and not ruling.then:
            contexts[f"after_{ruling.intent}"] = True
        return {context for context, is_on in contexts.items() if is_on}

    def _lists_to_listen_for(self) -> dict[str, dict[str, str]]:
        """The words that an answer is likely to hold, for the entries that are `listen_only`."""
        talk = self._grammar.talk
        options = [] if self.question.needs_cue else [*self._terms.options, *self._terms.closed]
        words = [word for terms in options for word in terms.names if word not in talk["light"]]
        is_about_the_story = bool(words) or self.question.any_answer is not None
        told = filter(talk.has_content, keys_of(self.question.text)) if is_about_the_story else ()
        lists = {"answer_word": [form for word in words for form in forms_of(word)], "story_word": told}
        return {name: {word: word for word in found} for name, found in lists.items()}


def _is_plain(reading: Reading | None, line: Line) -> bool:
    """A template that is marked as doubtful has settled that its words are asked about."""
    return reading is not None and (reading.is_sure or reading.entry.doubtful) and line.is_all_in(reading)


def _says_as_much(one: Command, other: Command) -> bool:
    return one.intent == other.intent and not other.then and other.slots.keys() - {TOLD} <= one.slots.keys()


def _likeliest(labels: dict[Label, float]) -> Label:
    """The likeliest manner of the likeliest act."""

    def chance_of_act(label: Label) -> float:
        return sum(chance for other, chance in labels.items() if other.act is label.act)

    return max(labels, key=lambda label: (chance_of_act(label), labels[label]))
