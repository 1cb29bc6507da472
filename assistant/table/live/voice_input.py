"""Brings what the listener decided to the game's thread, and shows the listener how the game stands."""

from collections.abc import Hashable
from functools import partial

from assistant.audio.samples import HEARING_RATE
from assistant.dialogue.policy import Action, Decision
from assistant.language.command import Command
from assistant.listening.situation import Situation, Utterance
from assistant.table.live.loop import Loop
from assistant.table.live.repeats import LEAST_SECONDS, REPEATED, answer_in
from assistant.table.reply import Outcome, Reply


class VoiceInput:
    """The listener's `UtteranceHandler`."""

    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._repeats = _RepeatedSpeech()
        self.situation = self._look()
        loop.watch(self._follow)

    def preview(self, utterance: Utterance) -> None:
        self._loop.post(partial(self._get_ready, utterance))

    def take(self, utterance: Utterance) -> None:
        self._loop.call(partial(self._take, utterance))

    def start_afresh(self) -> None:
        self._loop.call(self._repeats.forget)

    def acknowledge(self) -> None:
        self._loop.call(self._acknowledge)

    def show_listening(self, is_listening: bool) -> None:
        if is_listening != self._loop.listening:
            self._loop.post(partial(self._loop.set_listening, is_listening))

    def note_voice(self) -> None:
        self._loop.note_voice()

    def notify(self, kind: str) -> None:
        self._loop.notify(kind)

    def _follow(self) -> None:
        self.situation = self._look()

    def _look(self) -> Situation:
        loop, table = self._loop, self._loop.table
        return Situation(
            table.expectation(),
            table.question_id,
            table.listening,
            table.settings.wake_word,
            loop.speaking,
            loop.awaits_first_sound,
            loop.in_the_air,
        )

    def _get_ready(self, utterance: Utterance) -> None:
        self._loop.speech.get_ready(self._loop.table.preview(self._still_good(utterance)))

    def _take(self, utterance: Utterance) -> None:
        loop, decision = self._loop, self._still_good(utterance)
        meaning = decision.candidate.meaning if decision.candidate else None
        if meaning is None or self._repeats.is_repeat(meaning.said, utterance, loop.being_said):
            loop.respond(loop.table.take(utterance.text, Decision(act=decision.act)))
            return
        if decision.action is Action.ACT:
            # Before the table, which waits for the disk.
            loop.hush()
        # The search is sure of a move's meaning, but its wording may be one that nobody would use.
        plainly = loop.table.wording(meaning.said) if meaning.is_a_move else None
        reply = loop.table.take(utterance.text, decision)
        self._repeats.note(reply, utterance)
        loop.respond(reply, cue="heard" if meaning.is_a_move else None, shown_as=plainly)

    def _still_good(self, utterance: Utterance) -> Decision:
        """Not if a tap has answered the question in the meantime."""
        decision = utterance.decision
        said = decision.candidate.meaning.said if decision.candidate else None
        is_stale = said is not None and self._loop.table.is_stale(said, utterance.question_id)
        return Decision(act=decision.act) if is_stale else decision

    def _acknowledge(self) -> None:
        self._loop.hush()
        self._loop.speech.say((), "heard", lambda _index: None)


class _RepeatedSpeech:
    """A child shouts "fem! fem!", and only the first is a die. A real second five waits to be asked for."""

    def __init__(self) -> None:
        self._last_answer: Hashable | None = None
        self._last_word = 0

    def note(self, reply: Reply, utterance: Utterance) -> None:
        self._last_answer, self._last_word = _answer_taken(reply), utterance.end

    def forget(self) -> None:
        self._last_answer = None

    def is_repeat(self, command: Command, utterance: Utterance, being_said: Reply | None) -> bool:
        """A cheer starts the wait afresh, so a child can go on shouting."""
        if command.intent not in REPEATED or (answer := answer_in(command)) is None:
            return False
        is_soon = utterance.start - self._last_word < LEAST_SECONDS * HEARING_RATE
        is_unheard = command.intent == "roll" and answer == _answer_taken(being_said)
        if not (is_unheard or (is_soon and answer == self._last_answer)):
            return False
        self._last_answer, self._last_word = answer, utterance.end
        return True


def _answer_taken(reply: Reply | None) -> Hashable | None:
    return answer_in(reply.command) if reply and reply.outcome is Outcome.DONE else None
