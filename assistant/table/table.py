"""The table: words or taps go in, and replies come out. Every change is kept before it is announced."""

import errno
import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, Generic

from assistant.dialogue import silence
from assistant.dialogue.expectation import Expectation
from assistant.dialogue.policy import Action, Decision, decide
from assistant.dialogue.stack import Hold, Stack
from assistant.errors import cause_of
from assistant.games.catalogue import find_game
from assistant.games.plug import CanBePlayedAlone, Game, HasSecrets, Listening, Renames, StateT, Viewer
from assistant.language.command import Command
from assistant.language.wake_word import after_wake_word, is_addressed
from assistant.table.checkpoint import Checkpoint, Excerpt
from assistant.table.dispatcher import Dispatcher, result_of
from assistant.table.interpreters import Interpreters
from assistant.table.journal import Journal, MemoryJournal
from assistant.table.permissions import Barred, Tapper
from assistant.table.reply import Outcome, Reply
from assistant.table.result import CommandResult, worded
from assistant.table.retelling import retelling
from assistant.table.saved_game import SavedGame
from assistant.table.session import Session
from assistant.table.settings import Settings
from assistant.table.whereabouts import Whereabouts
from assistant.telling.events import Event, event
from assistant.telling.lines import Lines, lines_files

MASKED = "(hemmelig)"

_DISK_IS_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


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
        self.whereabouts = Whereabouts(journal.path.parent if isinstance(journal, SavedGame) else None)
        # Called with the new names by the old, as soon as they are kept.
        self.on_renaming: Callable[[Whereabouts, Mapping[str, str]], None] = lambda _game, _names: None
        self._dry_run = dry_run
        self._journal = retelling(journal or MemoryJournal(), game)
        # A game that is not kept promises no next time.
        unsaid = () if journal and not dry_run else ("until_next_time",)
        self._lines = Lines(lines_files(game.name, find_game(game.name).root), Random(seed), unsaid)
        self._interpreters: Interpreters[StateT] = Interpreters(
            game, self._journal, lambda session, command: self._dispatcher.completed(session, command)
        )
        self._dispatcher_for = partial(Dispatcher, game, self._journal, seed, self._interpreters)
        self._dispatcher = self._dispatcher_for()
        self._watchers: dict[str, Callable[[], object]] = {}
        # None when the last reply was no part of the narration.
        self._being_read: Excerpt | None = None
        saved = next(self._journal.newest_first(), None)
        self._has_saved = saved is not None
        self._session = Session(saved or Checkpoint(state=game.new_state()), settings or Settings())
        self._question_id = 0

    @property
    def state(self) -> StateT:
        return self._session.moment.state

    @property
    def settings(self) -> Settings:
        return self._session.settings

    @property
    def listening(self) -> Listening:
        return self.settings.listening or self.game.listening

    @property
    def paused(self) -> bool:
        """Play waits for somebody, whether they asked for a pause or needed care."""
        return self._session.stack.is_waiting

    @property
    def stopped(self) -> bool:
        """Someone said "stopp", and nobody has said "fortsett" yet."""
        return self._session.stack.hold is Hold.STOPPED

    @property
    def question(self) -> str | None:
        return self._kind_of_question(self._session)

    @property
    def is_own_question(self) -> bool:
        return self._session.stack.offered is not None

    @property
    def wants_new_game(self) -> bool:
        return self._session.stack.wants_new_game

    @property
    def question_id(self) -> int:
        """Changes whenever play moves, also where nothing is asked but "neste"."""
        return self._question_id

    @property
    def quiet_after(self) -> float | None:
        """Seconds of silence, from the end of the last reply, after which `quiet` is to be called."""
        question = self._interpreters.at(self._session).question
        return None if self._dry_run else silence.silence_timeout(self._session.stack, question)

    def view(self, viewer: Viewer) -> dict[str, Any]:
        return self.game.view(self.state, viewer)

    def expectation(self) -> Expectation:
        """It holds on to this moment, so another thread may use it."""
        return self._interpreters.at(self._session).expectation

    def wording(self, command: Command) -> str | None:
        return self._interpreters.at(self._session).phrase_for(command)

    def use_settings(self, settings: Settings) -> None:
        self._session = replace(self._session, settings=settings)

    def watch_for(self, intent: str, callback: Callable[[], object]) -> None:
        """Calls back after each command with this intent that was carried out."""
        self._watchers[intent] = callback

    def greet(self) -> Reply:
        narration = self._session.moment.narration
        told = [event("save_was_damaged")] if self._journal.was_damaged else []
        greeting = self.game.greeting(self.state)
        events = [part for part in greeting if isinstance(part, Event)]
        if narration.is_finished and len(events) < len(greeting):
            return self._carry_out(
                None, CommandResult(self._session, None, [*told, *greeting], is_narration=True)
            )
        told += events if narration.is_finished else [*events, event("say_resume")]
        sentences = self._lines.sentences(told, self._is_to_one(self._session))
        is_asking = narration.is_finished and self.question is not None
        last_said = sentences if is_asking else narration.sentences or sentences
        stack = Stack(None if narration.is_finished else Hold.STOPPED)
        self._keep(replace(self._session, last_said=last_said, stack=stack))
        return self._reply(None, CommandResult(self._session, None), sentences)

    def hear(self, text: str) -> Reply:
        """A typed line is weighed and decided like a spoken one that was heard without doubt."""
        expectation = self.expectation()
        wake_word = self.settings.wake_word
        recognition = expectation.typed(
            after_wake_word(text, wake_word) or text, is_addressed(text, wake_word)
        )
        return self.take(text, decide(recognition, expectation, is_owed=bool(text.strip())))

    def quiet(self) -> Reply:
        """Nobody has said anything for `quiet_after` seconds."""
        stack, question = self._session.stack, self._interpreters.at(self._session).question
        if (way_on := silence.way_on(stack, question)) is None:
            return self._carry_out(None, result_of(silence.call_out(stack, question), self._session, None))
        result = self._dispatcher.judge(self._session, way_on)
        counted = replace(result.session.stack, silences=silence.silences_after(stack, question))
        return self._carry_out(None, replace(result, session=result.session.with_stack(counted)))

    def take(self, text: str, decision: Decision) -> Reply:
        result = self._judge(decision)
        meaning = decision.candidate.meaning if decision.candidate else None
        if meaning and meaning.is_secret:
            text, result = MASKED, replace(result, command=Command(meaning.said.intent))
        if meaning and meaning.is_stop and decision.is_called and self._session.moment.narration.is_finished:
            # There was no voice to stop, so silence would be no answer.
            result = replace(result, told=[event("waiting")])
        is_answered = meaning and (decision.is_called or not result.is_retelling)
        reply = self._carry_out(text, result) if is_answered else self._ignore(text)
        return replace(reply, act=decision.act)

    def preview(self, decision: Decision) -> tuple[str, ...]:
        """What `take` would say. It changes nothing."""
        result = self._judge(decision)
        return worded(result, self._lines.rehearsal(), self._is_to_one(result.session)).sentences

    def tap(self, command: Command, answers: int | None = None, tapper: Tapper | None = None) -> Reply:
        """`answers` is the `question_id` that was showing. A stale or barred tap is `turned_away`."""
        if answers is not None and self.is_stale(command, answers):
            return self.turned_away(event("tap_too_late"))
        try:
            result = self._dispatcher_for(tapper).judge(self._session, command)
        except Barred as barred:
            return self.turned_away(barred.why)
        return self._carry_out(None, result)

    def turned_away(self, why: Event) -> Reply:
        """Nothing changes and nothing is said. The reason is the reply's `private`."""
        ignored = self._reply(None, CommandResult(self._session, None, outcome=Outcome.IGNORED), ())
        reason = self._lines.rehearsal().sentences([why], self._is_to_one(self._session))
        return replace(ignored, private=" ".join(reason))

    def is_stale(self, command: Command, question_id: int) -> bool:
        """An answer to an earlier question changes nothing."""
        return question_id != self._question_id and not self.answers_nothing(command)

    def answers_nothing(self, command: Command) -> bool:
        return self._interpreters.answers_nothing(command.intent)

    def announce(self, news: Event) -> Reply:
        """Says something that is no part of the game, and so is never repeated or taken up again."""
        return self._aside(None, CommandResult(self._session, None, [news]))

    def reached(self, index: int) -> None:
        """The voice began this sentence of the last reply, or with `len(sentences)` came to its end."""
        if self._being_read:
            narration = self._session.moment.narration.at(self._being_read.position_of(index))
            self._keep(self._session.with_narration(narration))

    def _ignore(self, heard: str) -> Reply:
        """Other talk also ends a "mente du ...?", so that a "ja" meant for someone else does nothing."""
        stack = self._session.stack
        if heard.strip() and not self._dry_run and not stack.wants_new_game:
            self._keep(self._session.with_stack(stack.lapsed()))
        return self._reply(heard, CommandResult(self._session, None, outcome=Outcome.IGNORED), ())

    def _judge(self, decision: Decision) -> CommandResult[StateT]:
        if decision.candidate is None:
            return CommandResult(self._session, None, outcome=Outcome.IGNORED)
        command, slot = decision.candidate.meaning.said, decision.doubted_slot
        # A paused table is reminded of the pause only once, unless it calls on us.
        session, stack = self._session, self._session.stack
        if decision.is_called and stack.hold is Hold.PAUSED:
            session = session.with_stack(replace(stack, has_called=False))
        # Only the slot in doubt is asked for, if the game can. What has just been asked for is read back
        # instead, since a yes is easier to hear than the same again.
        if slot and slot != self.question:
            result = self._dispatcher.judge(session, command.with_slots(**{slot: None}))
            if result.outcome is Outcome.ASKED and self._kind_of_question(result.session) == slot:
                return result
        if decision.action is Action.ASK and decision.may_ask_on:
            result = self._dispatcher.judge(session, command)
            is_unmoved = self.game.summary(result.session.moment.state) == self.game.summary(self.state)
            if result.outcome is Outcome.ASKED and is_unmoved:
                return result
        return self._dispatcher.judge(session, command, decision.action is Action.ACT)

    def _kind_of_question(self, session: Session[StateT]) -> str | None:
        return session.stack.facing(self._interpreters.question(session)).kind or None

    def _is_to_one(self, session: Session[StateT]) -> bool:
        return isinstance(self.game, CanBePlayedAlone) and self.game.has_one_player(session.moment.state)

    def _carry_out(self, heard: str | None, result: CommandResult[StateT]) -> Reply:
        said = worded(result, self._lines, self._is_to_one(result.session))
        if not self._dry_run:
            try:
                self._keep(said.session)
            except OSError as error:
                told = [event("disk_full" if error.errno in _DISK_IS_FULL else "cannot_save")]
                refused = CommandResult(self._session, result.command, told, Outcome.REFUSED)
                fault = f"Spillet kan ikke lagres i {self.whereabouts.folder} ({cause_of(error)})."
                return replace(self._aside(heard, refused), fault=fault)
            if said.sentences:
                self._being_read = said.excerpt
            if result.outcome is Outcome.DONE and result.command and result.command.intent in self._watchers:
                self._watchers[result.command.intent]()
        return self._reply(heard, replace(result, session=said.session), said.sentences)

    def _keep(self, session: Session[StateT]) -> None:
        """Raises OSError, and changes nothing, if a step in the game cannot be saved."""
        try:
            self._save(session.moment)
        except OSError:
            # How far the voice got is not worth stopping the story for.
            if session.moment.depth != self._session.moment.depth:
                raise
        self._question_id += session.question_key != self._session.question_key
        before, self._session = self.state, session
        if isinstance(self.game, Renames) and (new_names := self.game.renamed(before, self.state)):
            self.on_renaming(self.whereabouts, new_names)

    def _save(self, moment: Checkpoint[StateT]) -> None:
        if moment is self._session.moment:
            return
        if not self._has_saved:
            # The empty table is saved with the first change, so that undo can reach it.
            self._journal.append(self._session.moment)
            self._has_saved = True
        self._journal.append(moment)

    def _aside(self, heard: str | None, result: CommandResult[StateT]) -> Reply:
        self._being_read = None
        return self._reply(heard, result, self._lines.sentences(result.told, self._is_to_one(result.session)))

    def _reply(self, heard: str | None, result: CommandResult[StateT], sentences: tuple[str, ...]) -> Reply:
        state = result.session.moment.state
        return Reply(
            heard=heard and self._shown(heard, result),
            outcome=result.outcome,
            command=result.command,
            question=self._kind_of_question(result.session),
            sentences=sentences,
            state=self.game.summary(state),
            scoreboard=tuple(self.game.scoreboard(state)),
            cue=self._lines.cue(result.told),
            private=" ".join(self._lines.sentences(result.private, self._is_to_one(result.session))),
        )

    def _shown(self, heard: str, result: CommandResult[StateT]) -> str:
        """A secret that is too misspelt to be understood is still a secret."""
        is_plain_command = result.outcome is Outcome.DONE and ":" not in heard
        looks_secret = isinstance(self.game, HasSecrets) and self.game.looks_secret(heard)
        return MASKED if looks_secret and not is_plain_command else heard
