"""Decides what a command leads to. It keeps nothing: the Table does that."""

from dataclasses import replace
from random import Random
from typing import Generic

from assistant.games.plug import Game, Refusal, StateT, Step
from assistant.language.command import Command
from assistant.language.own_words.mending import INSTEAD
from assistant.language.own_words.reader import WHICH
from assistant.language.own_words.several import ALSO, ALSO_AS
from assistant.language.words import keys_of
from assistant.table.checkpoint import Checkpoint
from assistant.table.controls import CONTROLS, change_wake_word
from assistant.table.conversation import Conversation, Handler
from assistant.table.interpreters import Interpreters
from assistant.table.journal import Journal, moment_before
from assistant.table.permissions import Permissions, Tapper
from assistant.table.reply import Outcome
from assistant.table.result import CommandResult
from assistant.table.session import Clarification, Session
from assistant.telling.events import Passage, event

MAX_SUGGESTIONS = 4

_CONFIRMATIONS = ("yes", "no", "confirm_new_game")
# They work during a pause, so the reason why one did not is worth hearing.
_TAKEN_IN_A_PAUSE = (*CONTROLS, "wake_word")


class Dispatcher(Generic[StateT]):
    def __init__(
        self,
        game: Game[StateT],
        journal: Journal[StateT],
        seed: int,
        interpreters: Interpreters[StateT],
        conversation: Conversation[StateT],
        tapper: Tapper | None = None,
    ) -> None:
        """With a `tapper`, `judge` raises Barred for what is not that device's to do."""
        self._game = game
        self._permissions = Permissions(game, tapper)
        self._journal = journal
        self._seed = seed
        self._interpreters = interpreters
        self._own: dict[str, Handler[StateT]] = {
            **CONTROLS,
            **conversation.handlers,
            "undo": self._undo,
            "resume": self._resume,
            "help": self._help,
            "show_screen": lambda session, command: CommandResult(
                session, command, [event("showing_screen")]
            ),
            "new_game": self._ask_for_new_game,
            "wake_word": self._rename,
        }

    def judge(
        self, session: Session[StateT], command: Command, is_sure: bool = True
    ) -> CommandResult[StateT]:
        session = session.reset_idle()
        # Any command at all ends the table's own question, so a late "ja" finds nothing to agree to.
        settled = replace(session, clarification=None, wants_new_game=False)
        try:
            if session.is_confirming and command.intent in _CONFIRMATIONS:
                return (
                    self._answer(session, settled, command)
                    if is_sure
                    else self._ask_to_confirm(session, command)
                )
            handler = self._mend if INSTEAD in command.slots else self._own.get(command.intent, self._play)
            # Only "which?" is about the options that the table's own question has left.
            result = handler(session if command.intent == WHICH else settled, command)
        except Refusal as refusal:
            if session.is_paused and command.intent not in _TAKEN_IN_A_PAUSE:
                return _held_by_the_pause(settled, refusal.command or command)
            refused = refusal.command or command
            return CommandResult(
                settled, refused, refusal.told, Outcome.REFUSED, refusal.private, is_repeatable=True
            )
        self._permissions.check_effect(session, result)
        changes_the_game = (
            result.session.moment.state != session.moment.state or result.session.wants_new_game
        )
        if session.is_paused and (changes_the_game or result.outcome is Outcome.ASKED):
            # The command as the game gave it back, which is without a secret's text.
            return _held_by_the_pause(settled, result.command)
        ends_a_pause = session.is_paused and not result.session.is_paused
        is_weighty = changes_the_game or ends_a_pause or result.session.settings != session.settings
        # A misheard wake word would leave nobody able to call us.
        if (is_weighty and not is_sure) or (command.intent == "wake_word" and session.offered != command):
            return self._ask_to_confirm(settled, command, result.command)
        return result

    def completed(self, session: Session[StateT], command: Command) -> Command:
        """As the game would take it: "jeg fikk fire" and "fire" are one command."""
        if command.intent in (*self._own, *_CONFIRMATIONS) or INSTEAD in command.slots:
            return command
        try:
            return self._play(session, command).command or command
        except Refusal:
            return command

    def _ask_to_confirm(
        self, session: Session[StateT], command: Command, completed: Command | None = None
    ) -> CommandResult[StateT]:
        """Reads back the completed command, which names who would act."""
        completed = completed or command
        earlier = moment_before(session.moment, self._journal) if INSTEAD in command.slots else None
        wording = self._interpreters.at(replace(session, moment=earlier) if earlier else session).phrase_for
        as_heard = wording(command)
        if as_heard is None or command.intent in _CONFIRMATIONS:
            return CommandResult(session, completed, [event("say_again")], Outcome.ASKED)
        # The completed command may name figures that are not yet at the table, and so lose them.
        fullest = max(wording(completed) or "", as_heard, key=lambda phrase: len(phrase.split()))
        clarification = Clarification(
            event("did_you_mend" if earlier else "did_you_mean", phrase=fullest), command
        )
        return CommandResult(
            replace(session, clarification=clarification),
            completed,
            [clarification.question],
            Outcome.ASKED,
            is_repeatable=True,
        )

    def _answer(
        self, session: Session[StateT], settled: Session[StateT], answer: Command
    ) -> CommandResult[StateT]:
        if session.offered and answer.intent == "yes":
            return self.judge(session, session.offered)
        if session.wants_new_game and answer.intent == "confirm_new_game":
            self._permissions.check_new_game()
            state = self._game.new_state()
            told = [event("new_game"), *self._game.greeting(state)]
            return CommandResult(self._advanced(settled, state, answer), answer, told, is_narration=True)
        if session.wants_new_game and answer.intent == "yes":
            return CommandResult(session, answer, [event("new_game_needs_the_words")], Outcome.ASKED)
        told = [event("never_mind"), *self._game.prompt(session.moment.state)]
        return CommandResult(settled, answer, told, is_repeatable=True)

    def _play(self, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        moment = session.moment
        step = self._step_for_each(moment.state, command, Random(f"{self._seed}/{moment.serial}"))
        is_change = step.state != moment.state
        is_narration = is_change or any(isinstance(part, Passage) for part in step.told)
        if is_change:
            session = self._advanced(session, step.state, step.command)
        session = replace(session, is_dozing=step.ends_evening)
        outcome = Outcome.ASKED if step.asked else Outcome.DONE
        return CommandResult(
            session, step.command, step.told, outcome, step.private, is_narration, is_repeatable=True
        )

    def _step_for_each(self, state: StateT, command: Command, dice: Random) -> Step[StateT]:
        """A command about several figures is one step. It stops where the game has to ask something."""
        slot, first = command.text(ALSO_AS), command.with_slots(**{ALSO: None, ALSO_AS: None})
        step = self._permissions.apply(state, first, dice)
        for other in command.values(ALSO) if slot else ():
            if step.asked:
                return replace(step, told=[event("one_at_a_time"), *step.told])
            # Where play stands is said once, at the end.
            passed = [*self._game.prompt(step.state)]
            following = self._permissions.apply(step.state, first.with_slots(**{str(slot): other}), dice)
            told = [part for part in step.told if part not in (*passed, *following.told)]
            step = replace(following, told=[*told, *following.told], command=step.command)
        return step

    def _mend(self, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        """Takes the last step again with another answer, and with the same luck for the enemies."""
        left = session.moment
        earlier = self._back_from(left)
        dice = Random(f"{self._seed}/{left.serial - 1}")
        step = self._permissions.apply(earlier.state, command.with_slots(**{INSTEAD: None}), dice)
        rewound = replace(session, moment=earlier.model_copy(update={"serial": left.serial}))
        told = [event("mended"), *self._game.undone(left.state, earlier.state), *step.told]
        outcome = Outcome.ASKED if step.asked else Outcome.DONE
        session = self._advanced(rewound, step.state, step.command)
        return CommandResult(session, step.command, told, outcome, step.private, is_narration=True)

    def _advanced(self, session: Session[StateT], state: StateT, command: Command) -> Session[StateT]:
        depth, serial = session.moment.depth + 1, session.moment.serial + 1
        moment = Checkpoint(depth=depth, serial=serial, command=command.to_json(), state=state)
        return replace(session, moment=moment, askings=0)

    def _undo(self, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        left = session.moment
        earlier = self._back_from(left)
        told = [
            event("undone"),
            *self._game.undone(left.state, earlier.state),
            *self._game.prompt(earlier.state),
        ]
        restored = earlier.model_copy(
            update={"serial": left.serial, "narration": earlier.narration.finished()}
        )
        return CommandResult(
            replace(session, moment=restored, is_stopped=False, askings=0), command, told, is_repeatable=True
        )

    def _back_from(self, left: Checkpoint[StateT]) -> Checkpoint[StateT]:
        earlier = moment_before(left, self._journal)
        if earlier is None:
            raise Refusal(event("nothing_to_undo"))
        self._permissions.check_undo(left, earlier)
        return earlier

    def _resume(self, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        state, narration = session.moment.state, session.moment.narration
        going = replace(session, is_paused=False, is_stopped=False)
        welcome = [event("resumed")] if session.is_paused else []
        if not narration.is_finished:
            return CommandResult(going, command, welcome, narrate_from=narration.position)
        was_held = session.is_paused or session.is_stopped
        if (
            not was_held
            and not self._game.question(state)
            and "story" in self._game.vocabulary(state).contexts
        ):
            return self._play(session, Command("next"))
        if prompt := self._game.prompt(state):
            return CommandResult(going, command, [*welcome, *prompt], is_repeatable=True)
        return CommandResult(
            going, command, [event("resumed")], narrate_from=max(len(narration.sentences) - 1, 0)
        )

    def _help(self, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        possible = [Command("resume")] if session.is_paused else self._game.possible(session.moment.state)
        worded = dict.fromkeys(map(self._interpreters.at(session).phrase_for, possible))
        phrases = tuple(f"«{phrase}»" for phrase in worded if phrase)[:MAX_SUGGESTIONS]
        told = [event("help", phrases=phrases)] if phrases else self._game.prompt(session.moment.state)
        return CommandResult(session, command, told or [event("no_help")], is_repeatable=True)

    def _rename(self, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        """The wake word is cut from what is said, so a figure's name would lose its commands."""
        word = keys_of(command.text("word") or "")
        lists = self._game.vocabulary(session.moment.state).lists
        if any(keys_of(phrase) == word for phrases in lists.values() for phrase in phrases):
            raise Refusal(event("wake_word_in_use"))
        return change_wake_word(session, command)

    def _ask_for_new_game(self, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        told = [event("confirm_new_game")]
        return CommandResult(
            replace(session, wants_new_game=True), command, told, Outcome.ASKED, is_repeatable=True
        )


def _held_by_the_pause(session: Session[StateT], command: Command | None) -> CommandResult[StateT]:
    told = [] if session.was_reminded else [event("still_paused")]
    return CommandResult(replace(session, was_reminded=True), command, told, Outcome.REFUSED)
