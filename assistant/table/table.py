"""The table: words or taps go in, and replies come out. Every change is kept before it is announced."""

import errno
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, Generic

from assistant.games.plug import Audience, Game, Listening, StateT
from assistant.language.command import Command
from assistant.language.expectation import Expectation
from assistant.table.ears import Ears
from assistant.table.journal import Journal, MemoryJournal
from assistant.table.moment import Moment, Narration
from assistant.table.night import Night, Turn
from assistant.table.referee import Referee
from assistant.table.reply import Outcome, Reply
from assistant.table.settings import Settings
from assistant.telling.events import Event, Passage, event
from assistant.telling.lines import Lines, lines_files

MASKED = "(hemmelig)"


class Table(Generic[StateT]):
    """Not thread-safe: one thread runs the game."""

    def __init__(
        self,
        game: Game[StateT],
        *,
        journal: Journal[StateT] | None = None,
        settings: Settings | None = None,
        seed: int | None = None,
        dry_run: bool = False,
    ) -> None:
        seed = secrets.randbits(64) if seed is None else seed
        self.game = game
        self._dry_run = dry_run
        self._journal = journal or MemoryJournal()
        self._lines = Lines(lines_files(game.name), Random(seed))
        self._ears = Ears(game)
        self._referee = Referee(game, self._journal, seed, self._wording)
        self._watchers: dict[str, Callable[[], object]] = {}
        # Added to an index into the last reply, this gives an index into the narration.
        self._narration_offset: int | None = None
        self._narration_start = 0
        self._saved = next(self._journal.newest_first(), None)
        self._night = Night(
            moment=self._saved or Moment(state=game.new_state()),
            settings=settings or Settings(),
        )

    @property
    def state(self) -> StateT:
        return self._night.moment.state

    @property
    def settings(self) -> Settings:
        return self._night.settings

    @property
    def listening(self) -> Listening:
        return self.settings.listening or self.game.listening

    @property
    def paused(self) -> bool:
        return self._night.is_paused

    @property
    def stopped(self) -> bool:
        """Someone said "stopp", and nobody has said "fortsett" yet."""
        return self._night.is_stopped

    @property
    def question(self) -> str | None:
        return self._question(self._night)

    def view(self, audience: Audience) -> dict[str, Any]:
        return self.game.view(self.state, audience)

    def expectation(self) -> Expectation:
        return self._ears.expectation(self._night, self.question)

    def watch_for(self, intent: str, callback: Callable[[], object]) -> None:
        """Calls back after each command with this intent that was carried out."""
        self._watchers[intent] = callback

    def greet(self) -> Reply:
        narration = self._night.moment.narration
        told = [
            *([event("save_was_damaged")] if self._journal.was_damaged else []),
            *self.game.greeting(self.state),
            *([] if narration.is_finished else [event("say_resume")]),
        ]
        if narration.is_finished and any(isinstance(part, Passage) for part in told):
            return self._carry_out(None, Turn(self._night, None, told, is_narration=True))
        sentences = self._lines.sentences(told)
        self._night = replace(
            self._night, last_said=narration.sentences or sentences, is_stopped=not narration.is_finished
        )
        return self._reply(None, Turn(self._night, None), sentences)

    def hear(self, text: str, sure: bool = True) -> Reply:
        interpreter = self._ears.interpreter(self._night)
        reading = interpreter.read(self._without_wake_word(text)) or interpreter.read(text)
        if reading is None:
            return self.ignore(text)
        if reading.entry.secret:
            turn = self._referee.judge(self._night, reading.command)
            return self._carry_out(MASKED, replace(turn, command=Command(reading.command.intent)))
        return self._carry_out(
            text, self._referee.judge(self._night, reading.command, sure and reading.is_sure)
        )

    def tap(self, command: Command) -> Reply:
        return self._carry_out(None, self._referee.judge(self._night, command))

    def ignore(self, heard: str) -> Reply:
        """Other talk also ends a "mente du ...?", so that a "ja" meant for someone else does nothing."""
        if heard.strip() and not self._dry_run:
            self._night = replace(self._night, offer=None)
        return self._reply(heard, Turn(self._night, None, outcome=Outcome.IGNORED), ())

    def announce(self, news: Event) -> Reply:
        """Says something that is no part of the game, and so is never repeated or taken up again."""
        self._narration_offset = None
        return self._reply(None, Turn(self._night, None), self._lines.sentences([news]))

    def reached(self, index: int) -> None:
        """The voice began this sentence of the last reply, or with `len(sentences)` came to its end."""
        if self._narration_offset is None or self._dry_run:
            return
        narration = self._night.moment.narration.at(
            max(index + self._narration_offset, self._narration_start)
        )
        self._night = _with_narration(self._night, narration)
        # The next change reports a full disk; a reading position is not worth stopping the story for.
        with suppress(OSError):
            self._save(self._night.moment)

    def _carry_out(self, heard: str | None, turn: Turn[StateT]) -> Reply:
        sentences = self._lines.sentences(turn.told) + turn.verbatim
        night, offset = turn.night, None
        if turn.is_narration:
            # Told to its end, unless a voice reports otherwise: typed play has no voice.
            night = _with_narration(night, Narration(sentences=sentences, position=len(sentences)))
            night, offset = replace(night, is_stopped=False), 0
        if turn.is_narration or (turn.is_repeatable and sentences):
            night = replace(night, last_said=sentences)
        if turn.narrate_from is not None:
            narration, offset = night.moment.narration, turn.narrate_from - len(sentences)
            sentences += narration.sentences[turn.narrate_from :]
            night = _with_narration(night, narration.at(len(narration.sentences)))
            night = replace(night, last_said=narration.sentences or night.last_said)
        if not self._dry_run:
            try:
                self._save(night.moment)
            except OSError as error:
                return self._unsaved(heard, turn, error)
            self._night = night
            if sentences:
                self._narration_offset, self._narration_start = offset, turn.narrate_from or 0
            if turn.outcome is Outcome.DONE and turn.command and turn.command.intent in self._watchers:
                self._watchers[turn.command.intent]()
        return self._reply(heard, replace(turn, night=night), sentences)

    def _save(self, moment: Moment[StateT]) -> None:
        if self._saved is None and moment.depth:
            # The empty table is saved with the first change, so that undo can reach it.
            self._journal.append(self._night.moment)
            self._saved = self._night.moment
        if self._saved is not None and moment is not self._saved:
            self._journal.append(moment)
            self._saved = moment

    def _unsaved(self, heard: str | None, turn: Turn[StateT], error: OSError) -> Reply:
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        told = [event("disk_full" if is_full else "cannot_save")]
        self._narration_offset = None
        return self._reply(
            heard, Turn(self._night, turn.command, told, Outcome.REFUSED), self._lines.sentences(told)
        )

    def _reply(self, heard: str | None, turn: Turn[StateT], sentences: tuple[str, ...]) -> Reply:
        state = turn.night.moment.state
        return Reply(
            heard=heard,
            outcome=turn.outcome,
            command=turn.command,
            question=self._question(turn.night),
            sentences=sentences,
            state=self.game.summary(state),
            scoreboard=tuple(self.game.scoreboard(state)),
            cue=self._lines.cue(turn.told),
            private=" ".join(self._lines.sentences(turn.private)),
        )

    def _question(self, night: Night[StateT]) -> str | None:
        return "confirm" if night.is_confirming else self.game.question(night.moment.state)

    def _wording(self, night: Night[StateT], command: Command) -> str | None:
        return self._ears.interpreter(night).phrase_for(command)

    def _without_wake_word(self, text: str) -> str:
        wake_word, text = self.settings.wake_word.lower(), text.lstrip()
        rest = text[len(wake_word) :]
        return rest.lstrip(" ,.:!") if text.lower().startswith(wake_word) and not rest[:1].isalnum() else text


def _with_narration(night: Night[StateT], narration: Narration) -> Night[StateT]:
    if narration == night.moment.narration:
        return night
    return replace(night, moment=night.moment.model_copy(update={"narration": narration}))
