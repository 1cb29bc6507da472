"""The game's own thread. Only it touches the table; every other thread posts jobs to it."""

import threading
import time
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from assistant.language.command import Command
from assistant.table.live.repeats import RepeatedTaps
from assistant.table.live.speech import Speech
from assistant.table.remote import Receipt, Tap
from assistant.table.reply import Outcome, Reply
from assistant.table.table import Table
from assistant.telling.events import event

Job = Callable[[], None]
Item = TypeVar("Item")

MAX_WAITING_TAPS = 32

# Windows delivers Ctrl-C only between waits.
_WAIT_SECONDS = 0.5


class Loop:
    def __init__(
        self, table: Table[Any], speech: Speech, show: Callable[[Reply], None], onward: Command | None = None
    ) -> None:
        """`onward` is tapped each time a reply has been read aloud to its end, until it is refused."""
        self.table = table
        self.speech = speech
        # The last command that was heard, the last reply, and how far the voice has come in it.
        self.heard = ""
        self.sentences: tuple[str, ...] = ()
        self.reading = 0
        # The sentences whose sound may be in the room.
        self.in_the_air: tuple[str, ...] = ()
        self.being_said: Reply | None = None
        self.listening = False
        self.awaits_first_sound = False
        # Of the question last shown. Unlike the table's own, it may be read from any thread.
        self.question_id = table.question_id
        self._repeats = RepeatedTaps()
        self._show = show
        self._onward = onward
        self._jobs: SimpleQueue[Job] = SimpleQueue()
        self._notices: deque[str] = deque(maxlen=4)
        self._watchers: list[Job] = []
        self._quiet = threading.Event()
        self._last_sound = time.monotonic()
        self._running = True
        self._thread = threading.current_thread()

    # From any thread:

    def post(self, job: Job) -> None:
        self._jobs.put(job)

    def call(self, job: Job) -> None:
        """Returns when the job is done, or the game is over."""
        if threading.current_thread() is self._thread:
            job()
            return
        done = threading.Event()
        self.post(job)
        self.post(done.set)
        while self._running and not done.wait(_WAIT_SECONDS):
            pass

    def try_post(self, job: Job) -> None:
        """Dropped when many are waiting, so that no page can bury the game in them."""
        if self._jobs.qsize() < MAX_WAITING_TAPS:
            self.post(job)

    def tap(self, tap: Tap) -> None:
        self.try_post(partial(self._take_tap, tap))

    def notify(self, kind: str) -> None:
        """Say this line as soon as nothing else is being said."""
        self.post(partial(self._notices.append, kind))

    def note_voice(self) -> None:
        """Someone is talking, so this is no silence."""
        self._last_sound = time.monotonic()

    def end(self) -> None:
        self.post(self._end)

    def start_worker(self, work: Job, then_end: bool = True) -> threading.Thread:
        """Starts work on a thread of its own. A fault in it is raised on the game's."""

        def run() -> None:
            try:
                work()
                if then_end:
                    self._quiet.wait()
                    self.end()
            except Exception as fault:
                self.post(partial(_raise, fault))

        thread = threading.Thread(target=run, name="input", daemon=True)
        thread.start()
        return thread

    def paced(self, items: Iterable[Item]) -> Iterator[Item]:
        """Each item when the reply to the one before has been said."""
        for item in items:
            self._quiet.wait()
            if not self._running:
                return
            yield item

    def feed(self, items: Iterable[Item], handle: Callable[[Item], None], then_end: bool = True) -> None:
        """Handles the items on the game's thread, `paced`. Reading them may block."""

        def hand_over() -> None:
            for item in self.paced(items):
                self.call(partial(handle, item))

        self.start_worker(hand_over, then_end)

    # On the game's thread:

    def run(self) -> None:
        self._thread = threading.current_thread()
        try:
            self.respond(self.table.greet())
            if not self.speaking:
                self._quiet.set()
            while self._running:
                self._run_next_job()
        finally:
            self._running = False
            self._quiet.set()
            self.speech.stop()

    def watch(self, changed: Job) -> None:
        self._watchers.append(changed)

    @property
    def speaking(self) -> bool:
        return self.being_said is not None

    def type_line(self, line: str) -> None:
        self.respond(self.table.hear(line))
        # Whoever types has read the question, and is answering it.
        self._repeats.forget()

    def respond(
        self, reply: Reply, cue: str | None = None, device: Hashable = None, shown_as: str | None = None
    ) -> None:
        """Any reply but silence cuts off the one before. `cue` sounds if the reply has none of its own."""
        has_moved, self.question_id = self.question_id != self.table.question_id, self.table.question_id
        if has_moved:
            self._repeats.note(reply, device)
        if reply.outcome is not Outcome.IGNORED:
            self.hush()
            self._say(reply, reply.cue or cue)
            self.heard = self.heard if reply.heard is None else shown_as or reply.heard
        if reply.outcome is not Outcome.IGNORED or has_moved:
            self._changed()
        self._show(reply)

    def hush(self) -> None:
        if self.being_said:
            self.speech.stop()
            self._fall_quiet()

    def set_listening(self, listening: bool) -> None:
        if listening != self.listening:
            self.listening = listening
            self._changed()

    def _take_tap(self, tap: Tap) -> None:
        asked, was_asked = self.table.question_id, self.table.question is not None
        if self._repeats.is_repeat(tap, self.being_said):
            reply = self.table.turned_away(event("tap_repeated"))
        else:
            reply = self.table.tap(tap.command, tap.answers, tap.tapper)
        if reply.outcome is not Outcome.IGNORED:
            # What is private to a page's tap is not for whoever sits at the terminal.
            self.respond(replace(reply, private="") if tap.tapper else reply, device=tap.device)
        if self.table.question_id != asked and not self.table.answers_nothing(tap.command):
            self._repeats.note_tap(tap.command, was_asked)
        tap.on_receipt(Receipt(reply.outcome, self._why_not(reply)))

    def _why_not(self, reply: Reply) -> str:
        if reply.outcome in (Outcome.DONE, Outcome.ASKED):
            return ""
        # A pause is mentioned aloud only once.
        return reply.private or reply.say or self.table.turned_away(event("still_paused")).private

    def _run_next_job(self) -> None:
        try:
            job = self._jobs.get(timeout=_WAIT_SECONDS)
        except Empty:
            job = self._mind_the_silence
        job()
        if self._notices and not self.speaking:
            self.respond(self.table.announce(event(self._notices.popleft())))

    def _mind_the_silence(self) -> None:
        """Only where it is heard: whoever reads the replies sets their own pace."""
        if self.speaking or not self.speech.is_aloud or (silence_timeout := self.table.quiet_after) is None:
            return
        if time.monotonic() - self._last_sound >= silence_timeout:
            self.note_voice()
            self.respond(self.table.quiet())

    def _say(self, reply: Reply, cue: str | None) -> None:
        if reply.sentences:
            self.being_said = reply
            self.awaits_first_sound = True
            self._quiet.clear()
            self.sentences, self.reading = reply.sentences, 0
        settings = self.table.settings
        self.speech.set_voice(settings.speed, settings.volume)
        self.speech.say(reply.sentences, cue, lambda index: self.post(partial(self._reached, reply, index)))
        if reply.sentences and self.speech.is_aloud:
            # Or the table takes it all as told, and a stop before the first sound would skip it.
            self.table.reached(0)

    def _reached(self, reply: Reply, index: int) -> None:
        if reply is not self.being_said:
            return
        self.awaits_first_sound = False
        self.table.reached(index)
        if index < len(reply.sentences):
            self.reading = index
            self.in_the_air = reply.sentences[max(index - 1, 0) : index + 2]
            self._changed()
            return
        goes_on = (
            self.speech.is_aloud
            and reply.outcome is Outcome.DONE
            and not (self.table.paused or self.table.stopped)
        )
        if self._onward and goes_on and not self._notices:
            self.being_said = None
            self.respond(self.table.tap(self._onward))
        if self.being_said in (None, reply):
            self._fall_quiet()

    def _fall_quiet(self) -> None:
        self.note_voice()
        self.being_said = None
        self.awaits_first_sound = False
        self._quiet.set()
        self._changed()

    def _changed(self) -> None:
        for changed in self._watchers:
            changed()

    def _end(self) -> None:
        self._running = False


def _raise(fault: Exception) -> None:
    raise fault
