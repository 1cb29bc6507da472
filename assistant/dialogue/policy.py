"""Act, ask or ignore: a probability, weighed against what a mistake would cost. For any line."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from assistant.dialogue.expectation import Expectation
from assistant.dialogue.meaning import Candidate, Meaning, Recognition, Stake
from assistant.dialogue.question import Question
from assistant.language.acts import CARE, Act
from assistant.language.command import Command
from assistant.language.counting import trails_off

# The least probability at which to act.
ACT_ON = {
    Stake.CHAT: 0.4,
    Stake.PLAY: 0.5,
    Stake.HARMLESS: 0.6,
    Stake.ANSWER: 0.8,
    Stake.STATEMENT: 0.7,
    Stake.CHANGE: 0.9,
}
# Missing a child's need is far worse than stopping once too often.
ACT_ON_CARE = 0.3
ASK_IF_HURT = 0.12
# "Mente du ...?" costs one "nei", and stopping by mistake one "fortsett".
ASK = 0.25
# A statement that only leads to a question of the game's, such as for a die, needs no other before it.
ASK_ON = 0.5
# Speech that is not made out is asked for again, and then it is as well to name the likeliest answer.
GUESS = 0.05
# With this much for talk in the room, a line that is not understood is left in peace. An adult who
# leads can ask again herself, and is more troubled by an interruption.
LEAVE_A_CHILD = 0.6
LEAVE_AN_ADULT = 0.25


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
    # What the line was taken to be doing.
    act: Act = Act.ROOM
    # It had the wake word, and did not break in on our voice.
    is_called: bool = False

    @property
    def may_ask_on(self) -> bool:
        best = self.candidate
        return best is not None and best.meaning.stake is Stake.STATEMENT and best.probability >= ASK_ON

    @property
    def command(self) -> Command | None:
        """What to act on."""
        return self.candidate.meaning.command if self.candidate and self.action is Action.ACT else None


def decide(
    recognition: Recognition,
    expectation: Expectation | None = None,
    *,
    is_owed: bool = True,
    over_our_voice: bool = False,
) -> Decision:
    """A line that came just after our question, and was free to answer it, `is_owed` a reply."""
    question = expectation.question if expectation else Question()
    may_ask = question.is_listened_for and not over_our_voice
    decision = _for_care(recognition, may_ask) or _for_the_likeliest(recognition, over_our_voice)
    if decision is None and expectation and is_owed and not over_our_voice:
        decision = _for_the_question(recognition, expectation)
    if decision is None and recognition.is_called and not over_our_voice:
        decision = _own(Command("not_understood"), recognition.act, recognition)
    return replace(
        decision or Decision(act=recognition.act), is_called=recognition.is_called and not over_our_voice
    )


def _for_care(recognition: Recognition, may_ask: bool) -> Decision | None:
    """Care comes before the game, so it need not be the likeliest."""
    needs = [each for each in recognition.candidates if each.meaning.act in CARE]
    pain = [each for each in needs if each.meaning.act is Act.HURT]
    if _total(pain) >= ACT_ON_CARE:
        return _taking(Action.ACT, pain[0])
    asking = [each for each in needs if each.meaning.stake is Stake.CHAT]
    if _total(asking) >= ACT_ON_CARE and needs[0] in asking and needs[0] not in pain:
        return _taking(Action.ACT, needs[0])
    if _total(pain) >= ASK_IF_HURT and may_ask:
        return _own(Command("ask_if_hurt"), Act.HURT, recognition)
    return None


def _for_the_likeliest(recognition: Recognition, over_our_voice: bool) -> Decision | None:
    if not (best := recognition.best):
        return None
    meaning = best.meaning
    if not meaning.is_a_move:
        # A story is not broken off for talk.
        return None if over_our_voice else _for_talk(recognition)
    needed = ASK if over_our_voice and meaning.is_stop else ACT_ON[meaning.stake]
    is_cut_short = meaning.is_answer and trails_off(best.text)
    if best.probability >= needed and not is_cut_short:
        return _taking(Action.ACT, best)
    if best.probability < ASK or over_our_voice:
        return None
    rivals = {
        option
        for each in recognition.candidates
        if (option := each.meaning.option) is not None and each.probability >= best.probability / 2
    }
    if len(rivals) > 1 and meaning.option in rivals:
        return _own(Command("which", {"among": tuple(sorted(rivals))}), meaning.act, recognition)
    slot = None if is_cut_short else _doubted_slot(recognition, meaning.command, needed)
    return Decision(Action.ASK, best, slot, meaning.act)


def _for_talk(recognition: Recognition) -> Decision | None:
    """Taking one kind of talk for another hardly matters, so they count together."""
    talk = [each for each in recognition.candidates if not each.meaning.is_a_move]
    play = [each for each in talk if each.meaning.stake is Stake.PLAY]
    if talk[0] in play and _total(play) >= ACT_ON[Stake.PLAY]:
        return _taking(Action.ACT, talk[0])
    chat = [each for each in talk if each not in play and each.meaning.act not in CARE]
    is_enough = _total(talk) >= max(ACT_ON[Stake.CHAT], recognition.talk) and _total(chat) >= ASK
    return _taking(Action.ACT, chat[0]) if is_enough else None


def _for_the_question(recognition: Recognition, expectation: Expectation) -> Decision | None:
    """Nothing is likely enough, but our question is still open."""
    question = expectation.question
    is_for_us = recognition.talk < (LEAVE_A_CHILD if question.leads else LEAVE_AN_ADULT)
    if question.any_answer:
        return _own(question.any_answer, Act.REPLY, recognition) if is_for_us else None
    if not (question.kind and expectation.may_ask_again):
        return None
    least = GUESS if recognition.unheard else ASK
    guesses = (each for each in recognition.candidates if each.meaning.is_answer)
    if (guess := next(guesses, None)) and guess.probability >= least:
        return _taking(Action.ASK, guess)
    return _own(Command("ask_again"), recognition.act, recognition) if is_for_us else None


def _doubted_slot(recognition: Recognition, command: Command, needed: float) -> str | None:
    def support(slot: str) -> float:
        rest = command.with_slots(**{slot: None})
        return _total([each for each in recognition.candidates if rest.is_part_of(each.meaning.command)])

    slot = max(command.slots, key=support, default=None)
    return slot if slot and support(slot) >= needed else None


def _taking(action: Action, candidate: Candidate) -> Decision:
    return Decision(action, candidate, act=candidate.meaning.act)


def _own(command: Command, act: Act, recognition: Recognition) -> Decision:
    return _taking(Action.ACT, Candidate(Meaning.of(command, act, Stake.CHAT), recognition.transcript, 0.0))


def _total(candidates: Sequence[Candidate]) -> float:
    return sum(candidate.probability for candidate in candidates)
