"""Act, ask or ignore: a probability, weighed against what a mistake would cost."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from assistant.hearing.recogniser import Candidate, Recognition
from assistant.language.command import Command
from assistant.language.expectation import Meaning
from assistant.language.numbers import DIE_FACES, NUMBERS
from assistant.language.words import split_words
from assistant.listening.endpointer import LONG_WAIT, SHORT_WAIT, USUAL_WAIT

# The least probability at which to act on what changes nothing, on an answer, and on any other change.
ACT_ON_HARMLESS = 0.6
ACT_ON_ANSWER = 0.8
ACT_ON_CHANGE = 0.9
# "Mente du ...?" costs one "nei", and stopping by mistake one "fortsett".
ASK = 0.25
# An answer that is not understood is asked for again, and then it is as well to name the likeliest.
GUESS = 0.05

_VALUES = NUMBERS | {face: value for value, face in enumerate(DIE_FACES, 1)}


class Action(Enum):
    ACT = auto()
    ASK = auto()
    IGNORE = auto()


@dataclass(frozen=True)
class Decision:
    action: Action = Action.IGNORE
    # None with IGNORE.
    candidate: Candidate | None = None
    # With ASK: the one slot that is in doubt, if all the rest could have been acted on.
    doubted_slot: str | None = None
    # With IGNORE: the likeliest answer to the open question.
    guess: Command | None = None

    @property
    def command(self) -> Command | None:
        """What to act on."""
        return self.candidate.meaning.command if self.candidate and self.action is Action.ACT else None


def decide(recognition: Recognition, *, over_our_voice: bool = False) -> Decision:
    if not (best := recognition.best) or best.probability < ASK:
        answers = (
            each for each in recognition.candidates if each.meaning.is_answer and each.probability >= GUESS
        )
        return Decision(guess=next((each.meaning.command for each in answers), None))
    meaning = best.meaning
    needed = ASK if over_our_voice and meaning.is_stop else _needed_for(meaning)
    is_in_doubt = meaning.is_doubtful or (meaning.is_answer and trails_off(best.text))
    if best.probability >= needed and not is_in_doubt:
        return Decision(Action.ACT, best)
    # A story is not broken off to ask.
    if over_our_voice:
        return Decision()
    return Decision(
        Action.ASK, best, None if is_in_doubt else _doubted_slot(recognition, meaning.command, needed)
    )


def endpoint_timeout(so_far: Recognition, decision: Decision) -> float:
    """Seconds of silence to wait for more, given what was heard up to a pause."""
    if so_far.unfinished >= ASK or (decision.candidate and not decision.candidate.meaning.is_complete):
        return LONG_WAIT
    return SHORT_WAIT if decision.action is Action.ACT else USUAL_WAIT


def _needed_for(meaning: Meaning) -> float:
    if meaning.is_harmless:
        return ACT_ON_HARMLESS
    return ACT_ON_ANSWER if meaning.is_answer else ACT_ON_CHANGE


def _doubted_slot(recognition: Recognition, command: Command, needed: float) -> str | None:
    def support(slot: str) -> float:
        rest = command.with_slots(**{slot: None})
        agreeing = (each for each in recognition.candidates if rest.is_part_of(each.meaning.command))
        return sum(each.probability for each in agreeing)

    slot = max(command.slots, key=support, default=None)
    return slot if slot and support(slot) >= needed else None


def is_counting(*wordings: str) -> bool:
    """A child who counts the dots says "en", "en to", "en to tre", and must be allowed to finish."""
    return any(map(_ends_in_a_count, wordings))


def trails_off(text: str) -> bool:
    """Whether a count ends in some other word, which may be the last number misheard."""
    numbers = _numbers(text)
    return (1, 2) in pairwise(numbers) and numbers[-1] is None


def _ends_in_a_count(text: str) -> bool:
    numbers = _numbers(text)
    if not numbers or not (last := numbers[-1]):
        return False
    return numbers[-last:] == list(range(1, last + 1))


def _numbers(text: str) -> list[int | None]:
    return [_VALUES.get(word.key) for word in split_words(text)]
