"""From sound to the table: the same path for the microphone and for recordings."""

import time
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.hearing.endpointer import LONG_WAIT, SHORT_WAIT, USUAL_WAIT
from assistant.hearing.patience import patience
from assistant.hearing.recogniser import Recogniser, Recognition, Verdict
from assistant.language.expectation import Expectation
from assistant.table.live.attention import Attention, is_stop
from assistant.table.live.cheering import Cheering
from assistant.table.live.counting import is_counting, trails_off
from assistant.table.live.loop import Loop
from assistant.table.live.own_voice import OwnVoice
from assistant.table.live.turns import Judgement, SpokenTurn, Stretch, TurnTaker

# By then the table has moved on, and acting would only confuse.
TOO_LATE_SECONDS = 4.0

_NOTHING = Recognition(Verdict.NOTHING, None, 0.0)


class Listener:
    """Runs on the game's thread."""

    def __init__(self, loop: Loop, recogniser: Recogniser, warn: Callable[[str], None]) -> None:
        self.turns = TurnTaker(self._judge)
        self._loop = loop
        self._recogniser = recogniser
        self._warn = warn
        self._attention = Attention(loop.table)
        self._cheering = Cheering(loop)
        self._own_voice = OwnVoice(gave_up=lambda: loop.notify("echo_poor"))
        self._prepared: Expectation | None = None
        self._counting_from: int | None = None
        self._has_been_late = False
        loop.watch(self._follow_the_loop)

    @property
    def is_listening(self) -> bool:
        can_hear = self._own_voice.listens_while_speaking or not self._loop.speaking
        return can_hear and (self.turns.in_utterance or self._attention.is_open(self.turns.position))

    def hear(self, heard: Samples, played: Samples | None = None, arrived: float | None = None) -> None:
        """`played` is our own sound at the time, and `arrived` is when the microphone gave it."""
        samples = self._own_voice.clean(heard, np.zeros_like(heard) if played is None else played)
        if not self.turns.in_utterance and not self._attention.is_open(self.turns.position):
            samples = np.zeros_like(samples)
        end, was_in_utterance = self.turns.position + len(samples), self.turns.in_utterance
        for turn in self.turns.feed(samples):
            lateness = (
                0.0 if arrived is None else time.monotonic() - arrived + (end - turn.decided) / HEARING_RATE
            )
            if lateness > TOO_LATE_SECONDS:
                self._let_pass(turn)
            else:
                self._answer(turn)
        if self.turns.in_utterance and not was_in_utterance:
            self._own_voice.get_ready()

    def finish(self) -> None:
        """The recording is over, or the button was let go, so what comes next is a thing of its own."""
        for turn in self.turns.finish():
            self._answer(turn)
        self._cheering.forget()

    def press_button(self) -> None:
        """A terminal cannot tell when a key is let go, so a press is good for one command."""
        self._loop.hush()
        if not self.is_listening:
            self._chime()
        self._attention.invite(self.turns.position)

    def hold_button(self, held: bool) -> None:
        if held:
            self.press_button()
        elif self._attention.button_held:
            self.finish()
            self._attention.end_invitation()
        self._attention.button_held = held

    def _judge(self, stretch: Stretch) -> Judgement:
        theirs = self._own_voice.not_ours(stretch)
        if theirs is None:
            return Judgement(None, SHORT_WAIT)
        if not theirs.is_whole:
            return Judgement(_NOTHING, USUAL_WAIT)
        expectation = self._attention.expectation()
        recognition = self._recogniser.recognise(theirs.samples, expectation)
        text = recognition.text or ""
        if self._own_voice.repeats_us(
            theirs, text, self._loop.in_the_air, is_stop(expectation.meaning(text))
        ):
            return Judgement(None, SHORT_WAIT)
        if expectation.awaited == "roll" and is_counting(recognition):
            # For the rest of the utterance, since a later number may be misheard.
            self._counting_from = stretch.start
        if expectation.awaited == "roll" and trails_off(text):
            recognition = replace(recognition, verdict=Verdict.UNSURE)
        is_counting_on = stretch.start == self._counting_from
        return Judgement(recognition, LONG_WAIT if is_counting_on else patience(recognition, expectation))

    def _answer(self, turn: SpokenTurn) -> None:
        if turn.recognition is None:
            return
        loop, stretch = self._loop, turn.stretch
        over_our_voice = loop.speaking and self._own_voice.was_speaking(stretch)
        recognition = self._attention.admit(turn.recognition, stretch.start, over_our_voice)
        if recognition.text is None:
            if self._attention.is_wake_word_alone(turn.recognition):
                self._attention.invite(turn.decided)
                self._chime()
            loop.respond(loop.table.ignore(recognition.transcript))
            return
        if self._cheering.is_cheer(recognition.text, stretch):
            loop.respond(loop.table.ignore(recognition.text))
            return
        is_sure = recognition.verdict is Verdict.SURE
        if is_sure:
            # Before the table, which waits for the disk.
            loop.hush()
        self._attention.end_invitation()
        reply = loop.table.hear(recognition.text, sure=is_sure)
        self._cheering.note(reply, stretch)
        loop.respond(reply, cue="heard")

    def _let_pass(self, turn: SpokenTurn) -> None:
        if not self._has_been_late:
            self._warn(
                "Maskinen henger etter, så noe ble hoppet over. Lukk andre programmer, eller bytt modell."
            )
        self._has_been_late = True
        if turn.recognition:
            self._loop.respond(self._loop.table.ignore(turn.recognition.transcript))

    def _chime(self) -> None:
        self._loop.speech.say((), "heard", lambda _index: None)

    def _follow_the_loop(self) -> None:
        if self._loop.speaking:
            self._attention.note_our_voice(self.turns.position)
        self._loop.post(self._prepare)

    def _prepare(self) -> None:
        """While the reply is being spoken, and not while its first sound is being made."""
        if self._loop.awaits_first_sound:
            return
        if (expectation := self._attention.expectation()) is not self._prepared:
            self._prepared = expectation
            self._recogniser.prepare(expectation)
