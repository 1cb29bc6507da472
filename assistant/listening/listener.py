"""From sound to decisions: the same path for the microphone and for recordings."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from assistant.audio.samples import HEARING_RATE
from assistant.audio.source import Captured, Source
from assistant.dialogue.meaning import Recognition
from assistant.dialogue.policy import Decision, decide
from assistant.hearing.recogniser import Recogniser
from assistant.language.counting import is_counting
from assistant.language.phrase_graph import PhraseGraph
from assistant.listening.attention import CALL, Attention, listening_for
from assistant.listening.endpointer import LONG_WAIT, SHORT_WAIT, USUAL_WAIT
from assistant.listening.microphone_watch import MicrophoneWatch
from assistant.listening.own_voice import OwnVoice
from assistant.listening.patience import endpoint_timeout
from assistant.listening.situation import Situation, Utterance, UtteranceHandler
from assistant.listening.turns import Judgement, SpeechSegment, SpokenTurn, TurnTaker

# By then the table has moved on, and acting would only confuse.
TOO_LATE_SECONDS = 4.0


class Listener:
    """One thread listens, and it is not the game's. Any thread may work the button."""

    def __init__(
        self, handler: UtteranceHandler, recogniser: Recogniser, warn: Callable[[str], None]
    ) -> None:
        self._handler = handler
        self._recogniser = recogniser
        self._warn = warn
        self._turns = TurnTaker(self._judge)
        self._attention = Attention()
        self._own_voice = OwnVoice(gave_up=partial(handler.notify, "echo_poor"))
        self._watch = MicrophoneWatch(handler.notify)
        self._presses: deque[Callable[[], None]] = deque()
        self._prepared: PhraseGraph | None = None
        self._counting_from: int | None = None
        self._has_been_late = False

    def listen(self, source: Source) -> None:
        for captured in source:
            while self._presses:
                self._presses.popleft()()
            self._hear(captured)
            if captured.is_last:
                self._finish()
            if captured.arrived is not None:
                self._watch.hear(captured.heard, self._handler.situation.is_speaking)
                self._handler.show_listening(self._is_listening() and not self._watch.is_silent)
            self._prepare(self._handler.situation)

    def press_button(self) -> None:
        """A terminal cannot tell when a key is let go, so a press is good for one command."""
        self._presses.append(self._press)

    def hold_button(self, held: bool) -> None:
        self._presses.append(partial(self._hold, held))

    def _press(self) -> None:
        self._handler.acknowledge()
        self._attention.invite(self._turns.position)

    def _hold(self, held: bool) -> None:
        if held:
            self._press()
        elif self._attention.button_held:
            self._finish()
            self._attention.end_invitation()
        self._attention.button_held = held

    def _is_listening(self) -> bool:
        can_hear = self._own_voice.listens_while_speaking or not self._handler.situation.is_speaking
        return can_hear and self._is_open()

    def _is_open(self) -> bool:
        mode = self._handler.situation.mode
        return self._turns.in_utterance or self._attention.is_open(mode, self._turns.position)

    def _hear(self, captured: Captured) -> None:
        turns = self._turns
        if captured.after_gap or captured.after_slip:
            self._own_voice.forget_the_echo()
        if captured.after_gap and (overtaken := turns.note_gap()):
            self._answer(overtaken, is_late=True)
        if not len(captured.heard):
            return
        if self._handler.situation.is_speaking:
            self._attention.note_our_voice(turns.position)
        samples = self._own_voice.clean(captured.heard, captured.played)
        end, was_in_utterance = turns.position + len(samples), turns.in_utterance
        for turn in turns.feed(samples if self._is_open() else np.zeros_like(samples)):
            waited = time.monotonic() - (captured.arrived or 0) + (end - turn.decided) / HEARING_RATE
            self._answer(turn, is_late=captured.arrived is not None and waited > TOO_LATE_SECONDS)
        if turns.in_utterance:
            self._handler.note_voice()
        if turns.in_utterance and not was_in_utterance:
            self._own_voice.get_ready()

    def _finish(self) -> None:
        """The recording is over, or the button was let go."""
        for turn in self._turns.finish():
            self._answer(turn)
        self._handler.start_afresh()

    def _judge(self, segment: SpeechSegment) -> Judgement[Utterance]:
        situation = self._handler.situation
        if (theirs := self._own_voice.not_ours(segment)) is None:
            return Judgement(None, SHORT_WAIT)
        if not theirs.is_whole:
            return Judgement(self._utterance(Recognition(), segment, situation), USUAL_WAIT)
        recognition = self._recogniser.recognise(theirs.samples, listening_for(situation))
        # Before it is known whether this is our own voice, or meant for us.
        at_face_value = decide(recognition)
        likely = at_face_value.candidate
        text, is_stop = (likely.text, likely.meaning.is_stop) if likely else ("", False)
        if self._own_voice.repeats_us(theirs, text, self._handler.situation.in_the_air, is_stop):
            return Judgement(None, SHORT_WAIT)
        if situation.expectation.question.kind == "roll" and is_counting(text, recognition.transcript):
            # For the rest of the utterance, since a later number may be misheard.
            self._counting_from = segment.start
        utterance = self._utterance(recognition, segment, situation)
        if utterance.decision.candidate and utterance.decision.candidate.meaning.command != CALL:
            self._handler.preview(utterance)
        is_counted = segment.start == self._counting_from
        return Judgement(utterance, LONG_WAIT if is_counted else endpoint_timeout(recognition, at_face_value))

    def _utterance(self, recognition: Recognition, segment: SpeechSegment, situation: Situation) -> Utterance:
        over_our_voice = self._handler.situation.is_speaking and self._own_voice.was_speaking(segment)
        for_us = self._attention.for_us(recognition, situation, segment.start, over_our_voice)
        is_owed = bool(recognition.transcript) and self._attention.may_be_an_answer(situation, segment.start)
        decision = decide(for_us, situation.expectation, is_owed=is_owed, over_our_voice=over_our_voice)
        text = (decision.candidate and decision.candidate.text) or recognition.transcript
        return Utterance(decision, text, situation.question_id, segment.start, segment.speech_end)

    def _answer(self, turn: SpokenTurn[Utterance], is_late: bool = False) -> None:
        if is_late and not self._has_been_late:
            self._has_been_late = True
            self._warn(
                "Maskinen henger etter, så noe ble hoppet over. Lukk andre programmer, eller bytt modell."
            )
        if not (utterance := turn.outcome):
            return
        if is_late:
            utterance = replace(utterance, decision=Decision())
        if utterance.decision.command == CALL:
            self._attention.invite(turn.decided)
            self._handler.acknowledge()
        elif utterance.decision.candidate:
            self._attention.end_invitation()
        is_only_a_call = utterance.decision.candidate and utterance.decision.candidate.meaning.command == CALL
        self._handler.take(replace(utterance, decision=Decision()) if is_only_a_call else utterance)
        if utterance.decision.candidate:
            self._attention.note_our_voice(turn.decided)

    def _prepare(self, situation: Situation) -> None:
        """While the reply is being spoken, and not while its first sound is being made."""
        expectation = listening_for(situation)
        if expectation.graph != self._prepared and not (
            situation.awaits_first_sound or self._turns.in_utterance
        ):
            self._prepared = expectation.graph
            self._recogniser.prepare(expectation)
