"""What a leader does when nobody says anything: goes on a little, calls once, and then waits."""

from dataclasses import replace

from assistant.dialogue.patterns import Move, briefly
from assistant.dialogue.question import Question
from assistant.dialogue.stack import Hold, Stack
from assistant.language.command import Command
from assistant.telling.events import event

# A story that nobody answers is told no further than this.
MAX_SILENCES = 2

# Seconds of silence: after a passage that asks nothing, after a play-along question, and after any other.
BREATH = 1.5
QUIET_WHILE = 8.0
LONG_SILENCE = 25.0


def silence_timeout(stack: Stack, question: Question) -> float | None:
    """None where Bordvenn just waits."""
    if not question.leads or stack.is_held:
        return None
    if way_on(stack, question):
        return QUIET_WHILE if question.kind else BREATH
    return LONG_SILENCE


def way_on(stack: Stack, question: Question) -> Command | None:
    return question.silence if stack.silences < MAX_SILENCES else None


def silences_after(stack: Stack, question: Question) -> float:
    """A passage that asks nothing counts for less, but a ring of them must not be told for ever."""
    return stack.silences + (1 if question.kind else 0.1)


def call_out(stack: Stack, question: Question) -> Move:
    if stack.has_called:
        return Move(stack.holding(Hold.DOZING), [event("dozing")])
    return Move(replace(stack, has_called=True), [event("anybody_there"), *briefly(question)], asked=True)
