"""What a recogniser is told about the moment it listens in."""

from collections.abc import Callable
from dataclasses import dataclass

from assistant.language.command import Command
from assistant.language.interpreter import Interpreter
from assistant.language.phrase_graph import PhraseGraph
from assistant.language.reading import Reading


@dataclass(frozen=True)
class Meaning:
    """What a text asks for."""

    # With what goes without saying filled in, so that two ways of asking for one thing are equal.
    command: Command
    # What the table takes. A phrase from a plain list has none.
    reading: Reading | None = None
    # It answers the open question.
    is_answer: bool = False
    # It began with the wake word.
    is_addressed: bool = False

    @property
    def is_complete(self) -> bool:
        return self.reading is None or self.reading.is_complete

    @property
    def is_doubtful(self) -> bool:
        """The words themselves leave doubt, however well they were heard."""
        return self.reading is not None and not self.reading.is_sure

    @property
    def is_harmless(self) -> bool:
        return self.reading is None or self.reading.entry.harmless

    @property
    def is_stop(self) -> bool:
        return self.command.intent == "pause" and self.command.text("only") == "speech"


@dataclass(frozen=True, eq=False)
class Expectation:
    # It is equal for as long as the vocabulary is, so it can key a cache.
    graph: PhraseGraph
    # For any text, in the graph or not. None for what is no command.
    meaning: Callable[[str], Meaning | None]
    # What the open question is waiting for ("roll", "target", ...).
    question: str | None = None
    # Where any answer will do: what speech that is no other command means.
    any_answer: Meaning | None = None


def expectation_of(
    interpreter: Interpreter,
    question: str | None = None,
    completed: Callable[[Command], Command] = lambda command: command,
) -> Expectation:
    def meaning(text: str) -> Meaning | None:
        # What is said aloud is no secret.
        if (reading := interpreter.read(text)) is None or reading.entry.secret:
            return None
        is_answer = question is not None and (question in reading.entry.when or reading.entry.answer)
        return Meaning(completed(reading.command), reading, is_answer)

    anything = interpreter.own_words.any_answer
    any_answer = Meaning(completed(anything.command), anything, is_answer=True) if anything else None
    return Expectation(interpreter.graph, meaning, question, any_answer)
