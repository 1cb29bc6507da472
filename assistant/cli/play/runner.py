"""Keeps one game going at a time, on the main thread, and changes it when the page asks."""

import argparse
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import lru_cache, partial
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any

from assistant.cli.play.launches import Launch, launch_for
from assistant.cli.play.sound import SoundSystem
from assistant.cli.play.typed_input import TypedInput
from assistant.cli.terminal.display import Terminal
from assistant.cli.terminal.keyboard import Bindings
from assistant.cli.terminal.keys import has_keyboard
from assistant.errors import BordvennError, for_people
from assistant.games.catalogue import DEFAULT_GAME, find_game, playable_games
from assistant.home.host import Choice, Phase, Play, ReadAloud, Status
from assistant.home.jobs import Jobs
from assistant.home.texts import reading_of, stamp_of
from assistant.language.command import Command
from assistant.table.live.loop import Loop
from assistant.table.live.remote_control import RemoteControl
from assistant.table.settings import Settings
from assistant.table.table import Table

if TYPE_CHECKING:
    from assistant.hearing.recogniser import Recogniser

_MODELS_JOB = "models"
# The loop reads these for every reply. Any other setting needs the sound set up again.
_TAKEN_UP_AT_ONCE = {"speed", "volume"}
# Windows delivers Ctrl-C only between waits.
_WAIT_SECONDS = 0.5


class GameRunner:
    """The `Host` of the page. Its changes are queued, and made on the main thread between two loops."""

    def __init__(
        self, arguments: argparse.Namespace, settings: Settings, terminal: Terminal, stack: ExitStack
    ) -> None:
        self.status = Status()
        self.remote: RemoteControl | None = None
        self.jobs = Jobs(self._changed)
        self.on_show_screen: Callable[[], None] = lambda: None
        self._arguments = arguments
        self._settings = settings
        self._terminal = terminal
        # Loading takes seconds, so one game hands it on to the next.
        self._recognisers = lru_cache(maxsize=1)(self._load_recogniser)
        self._input = TypedInput(terminal, stack, self.quit)
        self._table_stack = stack.enter_context(ExitStack())
        self._open: tuple[Launch, Table[Any]] | None = None
        self._opening: Sequence[Command] = ()
        # Of the texts that the open game has loaded.
        self._stamp: object = None
        self._loop: Loop | None = None
        self._hold: Callable[[bool], None] | None = None
        self._requests: SimpleQueue[tuple[Callable[[], None], Future[None]]] = SimpleQueue()
        self._handover = threading.Lock()
        self._watchers: list[Callable[[], None]] = []
        self._is_from_page = False
        self._outlives_input = False
        self._is_over = False

    # On the main thread:

    def run(self, first: Launch, when_ready: Callable[[], None]) -> None:
        """Until the input ends. A fault in the first game ends the program."""
        self._seat(first)
        self._play(when_ready)
        self._serve()

    def run_for_page(self, first: Launch) -> None:
        """Until someone quits. There may be no terminal, so faults are shown on the page."""
        self._is_from_page = self._outlives_input = True
        try:
            self._seat(first)
        except BordvennError as fault:
            self._terminal.note(str(fault))
            self._set(fault=for_people(fault))
        self._serve()

    def watch(self, changed: Callable[[], None]) -> None:
        self._watchers.append(changed)
        self._connect_remote()

    # From any other thread:

    @property
    def settings(self) -> Settings:
        opened = self._open
        return opened[1].settings if opened else self._settings

    def open(self, choice: Choice) -> None:
        launch = launch_for(choice, self.settings, self._arguments)
        self._is_from_page = True
        booklet = choice.shelved if isinstance(choice, ReadAloud) else None
        self._ask(partial(self._seat, launch, booklet, is_chosen=True)).result()

    def switch_party(self, party: str) -> None:
        game = self.status.game if self.status.game in playable_games() else None
        launch = launch_for(Play(game or DEFAULT_GAME, party), self.settings, self._arguments)
        self._is_from_page = True
        self._ask(partial(self._seat, launch)).result()

    def take_up_mends(self) -> None:
        if self._has_old_texts():
            self._is_from_page = True
            self._ask(self._renew_texts).result()

    def close(self) -> None:
        self._ask(self._clear).result()

    def rest(self) -> None:
        if self.status.phase in (Phase.STARTING, Phase.PLAYING):
            self._ask(partial(self._go_to, Phase.RESTING)).result()

    def resume(self) -> None:
        if self.status.phase is Phase.RESTING:
            self._ask(partial(self._go_to, Phase.STARTING)).result()

    def change_settings(self, changes: Mapping[str, object]) -> None:
        self._is_from_page = True
        with self._handover:
            if self._loop and self._requests.empty() and changes.keys() <= _TAKEN_UP_AT_ONCE:
                self._loop.post(partial(self._use_settings, changes))
                return
        self._ask(partial(self._use_settings, changes)).result()

    def fetch_models(self) -> None:
        from assistant.home.models import fetch_missing

        work = partial(fetch_missing, retry=_MODELS_JOB in self.jobs.all())
        self.jobs.start(
            _MODELS_JOB,
            "Henter stemme og talegjenkjenning",
            work,
            partial(self._ask, self._recognisers.cache_clear),
        )

    def quit(self) -> None:
        self._ask(self._end)

    def _ask(self, change: Callable[[], None]) -> Future[None]:
        """Any request ends the loop. A game that is still meant to play then gets a new one."""
        done: Future[None] = Future()
        with self._handover:
            self._requests.put((change, done))
            if self._loop:
                self._loop.end()
        return done

    # The main thread's own:

    def _serve(self) -> None:
        while not self._is_over:
            if self.status.phase is Phase.STARTING and self._requests.empty():
                self._play()
                continue
            with suppress(Empty):
                change, done = self._requests.get(timeout=_WAIT_SECONDS)
                try:
                    change()
                except (BordvennError, OSError) as fault:
                    done.set_exception(fault)
                else:
                    done.set_result(None)
                self._changed()

    def _seat(self, launch: Launch, booklet: str | None = None, *, is_chosen: bool = False) -> None:
        # First, since the new game may need the lock that the old one holds. The status stays
        # meanwhile: without it, a page would be shown another party, and its tap would go there.
        self._close_table()
        try:
            table = self._table_stack.enter_context(launch.open_table(self._settings))
        except (BordvennError, OSError):
            self._clear()
            raise
        table.watch_for("show_screen", lambda: self.on_show_screen())
        self._open, self._opening = (launch, table), launch.opening(table.state)
        self._stamp = stamp_of(table.game.name, booklet)
        self._set(
            phase=Phase.STARTING,
            game=table.game.name,
            party=launch.party,
            number=self.status.number + 1,
            is_chosen=is_chosen,
            is_trial=launch.is_trial,
            booklet=booklet,
            fault="",
        )

    def _has_old_texts(self) -> bool:
        status = self.status
        return self._can_reopen() and self._stamp != stamp_of(status.game, status.booklet)

    def _renew_texts(self) -> None:
        """A game that was chosen while this waited has them already, and must not lose its opening."""
        if self._has_old_texts():
            self._reopen()

    def _can_reopen(self) -> bool:
        """A game that is not saved would be lost."""
        status = self.status
        is_saved = status.party or status.booklet or getattr(self._arguments, "save", None)
        return bool(is_saved) and not status.is_trial and not getattr(self._arguments, "dry_run", False)

    def _reopen(self) -> None:
        """The same game where it was, with the texts and the house rules as they are now."""
        if not self._open:
            return
        launch, before = self._open[0], self.status
        if before.booklet:
            # First, so that the old text is not read on if the new one will not load.
            self._clear()
            self._seat(launch_for(reading_of(before.booklet), self.settings, self._arguments), before.booklet)
        else:
            self._seat(replace(launch, opening=lambda _state: ()))
        if before.phase is Phase.RESTING:
            self._go_to(Phase.RESTING)

    def _clear(self) -> None:
        self._close_table()
        self.status = Status(number=self.status.number)

    def _close_table(self) -> None:
        # A way of listening that was chosen by voice was for that game alone.
        self._settings = self.settings.model_copy(update={"listening": self._settings.listening})
        self._open = None
        self._table_stack.close()

    def _end(self) -> None:
        self._is_over = True
        self._set(is_ending=True)

    def _go_to(self, phase: Phase) -> None:
        if self._open:
            self._set(phase=phase)

    def _use_settings(self, changes: Mapping[str, object]) -> None:
        self._settings = self._settings.model_copy(update=changes)
        if self._open:
            launch, table = self._open
            table.use_settings(self.settings.model_copy(update=changes))
            # A game takes its house rules as it is loaded, and a party's is opened again where it was.
            if launch.party and changes.keys() & find_game(table.game.name).house_rules.keys():
                self._reopen()

    def _play(self, when_ready: Callable[[], None] = lambda: None) -> None:
        assert self._open
        launch, table = self._open
        with ExitStack() as stack:
            sound = self._set_up_sound(table.settings, stack)
            loop = Loop(table, sound.speech, self._terminal.show, launch.onward)
            listener = sound.connect(loop)
            self._queue_opening(loop)
            with self._handover:
                if not self._requests.empty():
                    loop.end()
                self._loop, self._hold = loop, listener.hold_button if listener else None
            self._connect_remote()
            self._set(phase=Phase.PLAYING)
            when_ready()
            self._take_input(loop, launch, listener.press_button if listener else None)
            loop.run()
            with self._handover:
                self._loop = self.remote = None
                self._is_over = self._requests.empty()
            self._set(phase=Phase.STARTING)

    def _set_up_sound(self, settings: Settings, stack: ExitStack) -> SoundSystem:
        """A game that the page asked for goes on by tapping when a model is missing or will not load."""

        def sound_system(**options: bool) -> SoundSystem:
            arguments = argparse.Namespace(**vars(self._arguments) | options)
            return SoundSystem(arguments, settings, self._recognisers, self._terminal.note, stack)

        if not self._is_from_page:
            return sound_system()
        self._set(fault="")
        if self.jobs.is_running(_MODELS_JOB):
            # The default voice is on its way, and must not be waited for here.
            settings = settings.model_copy(update={"voice": settings.voice or "system"})
        else:
            try:
                return sound_system()
            except BordvennError as fault:
                self._terminal.note(str(fault))
                self._set(fault=for_people(fault))
        try:
            return sound_system(typed=True)
        except BordvennError:
            return sound_system(typed=True, mute=True, speak_to=False)

    def _load_recogniser(self, engine: str, model: str | None) -> "Recogniser":
        from assistant.cli.models import ready_recogniser

        recogniser = ready_recogniser(engine, model)
        self._terminal.note(f"Talegjenkjenning: {recogniser.name}")
        return recogniser

    def _queue_opening(self, loop: Loop) -> None:
        if self._opening:
            *silent, last = self._opening
            for command in silent:
                loop.table.tap(command)
            loop.post(lambda: loop.respond(loop.table.tap(last)))
            self._opening = ()

    def _take_input(self, loop: Loop, launch: Launch, button: Callable[[], None] | None) -> None:
        if self._arguments.audio:
            return
        if has_keyboard():
            self._input.give_keys(Bindings(loop, launch.keys, button))
        else:
            self._input.give_lines(loop, not (button or self._outlives_input))

    def _connect_remote(self) -> None:
        """Only once a page is there, since snapshots take time."""
        if self._loop and self._watchers and not self.remote:
            self.remote = RemoteControl(self._loop, self._hold)
            self.remote.watch(self._changed)

    def _set(self, **changes: Any) -> None:
        self.status = replace(self.status, **changes)
        self._changed()

    def _changed(self) -> None:
        for changed in self._watchers:
            changed()
