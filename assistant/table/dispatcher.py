"""Decides what a command leads to. It keeps nothing: the Table does that."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Generic

from assistant.dialogue.mending import INSTEAD
from assistant.dialogue.patterns import PATTERNS, Move, Pattern
from assistant.dialogue.question import Option
from assistant.dialogue.stack import NEW_GAME, Hold, Stack
from assistant.games.plug import Doubt, Game, Refusal, Retelling, StateT
from assistant.language.command import TOLD, Command
from assistant.language.words import keys_of, listed
from assistant.table.controls import CONTROLS, change_wake_word
from assistant.table.interpreters import Interpreters
from assistant.table.journal import Journal, moment_before
from assistant.table.permissions import Permissions, Tapper
from assistant.table.reply import Outcome
from assistant.table.result import CommandResult
from assistant.table.session import Session
from assistant.table.steps import Steps
from assistant.telling.events import Event, Told, event

MAX_SUGGESTIONS = 4

Handler = Callable[[Session[StateT], Command], CommandResult[StateT]]

_CONFIRMATIONS = ("yes", "no", NEW_GAME.intent)
# They work during a pause, so the reason why one did not is worth hearing.
_TAKEN_IN_A_PAUSE = (*CONTROLS, "wake_word")
# They ask for an answer that was not understood, so they carried out no command.
_ASKING_AGAIN = ("ask_again", "not_on_offer", "which")


class Dispatcher(Generic[StateT]):
    def __init__(
        self,
        game: Game[StateT],
        journal: Journal[StateT],
        seed: int,
        interpreters: Interpreters[StateT],
        tapper: Tapper | None = None,
    ) -> None:
        """With a `tapper`, `judge` raises Barred for what is not that device's to do."""
        self._game = game
        self._permissions = Permissions(game, tapper)
        self._journal = journal
        self._steps = Steps(game, journal, seed, interpreters, self._permissions)
        self._interpreters = interpreters
        self._own: dict[str, Handler[StateT]] = {
            **CONTROLS,
            **{intent: partial(self._follow, pattern) for intent, pattern in PATTERNS.items()},
            "undo": self._steps.undo,
            "resume": self._resume,
            "back": self._welcome_back,
            "help": self._help,
            "not_understood": self._not_understood,
            "show_screen": lambda session, command: CommandResult(
                session, command, [event("showing_screen")]
            ),
            "new_game": self._ask_for_new_game,
            "wake_word": self._rename,
        }

    def judge(
        self, session: Session[StateT], command: Command, is_sure: bool = True
    ) -> CommandResult[StateT]:
        """What is not sure is read back first, unless it would change nothing."""
        session = session.with_stack(session.stack.woken())
        if is_sure and command.intent not in self._own and self._interpreters.is_a_return(command.intent):
            session = session.with_stack(replace(session.stack, hold=None))
        stack, is_paused = session.stack, session.stack.hold is Hold.PAUSED
        # Any command at all ends the table's own question, so a late "ja" finds nothing to agree to.
        settled = session.with_stack(stack.lapsed())
        if stack.is_waiting and not stack.offered and command.intent in ("yes", "no"):
            # It is about the wait, and not about a question that was asked before it.
            command = Command("back" if command.intent == "yes" else "wait")
        try:
            if stack.offered and command.intent in _CONFIRMATIONS:
                return (
                    self._answer(session, settled, command)
                    if is_sure
                    else self._ask_to_confirm(session, command)
                )
            handler = (
                self._steps.mend
                if INSTEAD in command.slots
                else self._own.get(command.intent, self._steps.play)
            )
            result = handler(settled, command)
        except Refusal as refusal:
            if isinstance(refusal, Retelling):
                return CommandResult(settled, command, refusal.told, Outcome.REFUSED, is_retelling=True)
            if isinstance(refusal, Doubt) and not is_paused:
                asking = self._ask_to_confirm(settled, _as_meant(command))
                return replace(asking, told=[*refusal.told, *asking.told])
            if is_paused and command.intent not in _TAKEN_IN_A_PAUSE:
                return _held_by_the_pause(settled, refusal.command or command)
            refused = refusal.command or command
            return CommandResult(
                settled, refused, refusal.told, Outcome.REFUSED, refusal.private, is_repeatable=True
            )
        self._permissions.check_effect(session, result)
        after = result.session
        changes_the_game = after.moment.state != session.moment.state or after.stack.wants_new_game
        if is_paused and (changes_the_game or result.outcome is Outcome.ASKED):
            # The command as the game gave it back, which is without a secret's text.
            return _held_by_the_pause(settled, result.command)
        ends_a_wait = stack.is_waiting and not after.stack.is_waiting
        ends_the_evening = after.stack.hold is Hold.DOZING and stack.hold is not Hold.DOZING
        is_weighty = changes_the_game or ends_a_wait or ends_the_evening or after.settings != session.settings
        # A misheard wake word would leave nobody able to call us.
        if (is_weighty and not is_sure) or (command.intent == "wake_word" and stack.offered != command):
            return self._ask_to_confirm(settled, command, result.command)
        return result

    def completed(self, session: Session[StateT], command: Command) -> Command:
        """As the game would take it: "jeg fikk fire" and "fire" are one command."""
        if command.intent in (*self._own, *_CONFIRMATIONS) or INSTEAD in command.slots:
            return command
        try:
            return self._steps.play(session, command).command or command
        except Refusal:
            return command

    def _ask_to_confirm(
        self, session: Session[StateT], command: Command, completed: Command | None = None
    ) -> CommandResult[StateT]:
        """Reads back the completed command, which names who would act."""
        completed = completed or command
        earlier = moment_before(session.moment, self._journal) if INSTEAD in command.slots else None
        wording = self._interpreters.at(replace(session, moment=earlier) if earlier else session).phrase_for
        as_heard = wording(replace(command, then=())) or (
            wording(completed) if TOLD in command.slots else None
        )
        option = next((each for each in self._options(session) if each.command == command), None)
        if as_heard is None or command.intent in _CONFIRMATIONS or (option and option.is_secret):
            return CommandResult(session, completed, [event("say_again")], Outcome.ASKED)
        # The completed command may name figures that are not yet at the table, and so lose them.
        fullest = max(wording(completed) or "", as_heard, key=lambda phrase: len(phrase.split()))
        # Where the first of several only retells, the completed command is one of the others.
        phrases = dict.fromkeys([fullest, *filter(None, map(wording, command.then))])
        phrase = option.name if option else listed([*phrases])
        prompt = event("did_you_mend" if earlier else "did_you_mean", phrase=phrase)
        stack = replace(session.stack.confirming(prompt, command), askings=session.stack.askings + 1)
        return CommandResult(
            session.with_stack(stack), completed, [prompt], Outcome.ASKED, is_repeatable=True
        )

    def _options(self, session: Session[StateT]) -> tuple[Option, ...]:
        return self._interpreters.question(session).options

    def _answer(
        self, session: Session[StateT], settled: Session[StateT], answer: Command
    ) -> CommandResult[StateT]:
        stack = session.stack
        if stack.wants_new_game and answer.intent == NEW_GAME.intent:
            self._permissions.check_new_game()
            state = self._game.new_state()
            told = [event("new_game"), *self._game.greeting(state)]
            return CommandResult(
                self._steps.advanced(settled, state, answer), answer, told, is_narration=True
            )
        if stack.wants_new_game and answer.intent == "yes":
            return CommandResult(session, answer, [event("new_game_needs_the_words")], Outcome.ASKED)
        if stack.own and (meant := stack.own.yes if answer.intent == "yes" else stack.own.no):
            return self.judge(session, meant)
        back = [event("still_waiting")] if stack.is_waiting else [event("never_mind"), *self._prompt(session)]
        return CommandResult(settled, answer, back, is_repeatable=True)

    def _follow(self, pattern: Pattern, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        move = pattern(session.stack, self._interpreters.question(session), command)
        return result_of(move, session, None if command.intent in _ASKING_AGAIN else command)

    def _prompt(self, session: Session[StateT]) -> tuple[Told, ...]:
        return self._interpreters.question(session).prompt

    def _resume(self, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        """Where nothing was held or is asked, "fortsett" means "neste"."""
        state, question = session.moment.state, self._interpreters.question(session)
        is_idle = session.moment.narration.is_finished and not session.stack.is_held
        asks_nothing = question.any_answer is not None or not question.kind
        # Then nobody has asked for it, and the game may refuse where "neste" would choose a way.
        by_itself = command.text("by_itself")
        if is_idle and (asks_nothing or by_itself) and "story" in self._game.vocabulary(state).contexts:
            return self._steps.play(session, Command("next").with_slots(by_itself=by_itself))
        return self._take_up(session, command, [event("resumed")] if session.stack.is_waiting else [])

    def _welcome_back(self, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        is_well = session.stack.hold is Hold.HURT or command.text("manner") == "fine"
        line = "glad_you_are_well" if is_well else "good_to_have_you_back"
        return self._take_up(
            session, command, [event(line if session.stack.is_waiting or is_well else "resumed")]
        )

    def _take_up(
        self, session: Session[StateT], command: Command, welcome: list[Event]
    ) -> CommandResult[StateT]:
        narration, going = session.moment.narration, session.with_stack(Stack())
        if not narration.is_finished:
            return CommandResult(going, command, welcome, narrate_from=narration.position)
        if prompt := self._prompt(session):
            return CommandResult(going, command, [*welcome, *prompt], is_repeatable=True)
        if "story" not in self._game.vocabulary(session.moment.state).contexts:
            # The last thing said was a result, and would sound like a new one.
            return CommandResult(going, command, welcome or [event("resumed")])
        last = max(len(narration.sentences) - 1, 0)
        return CommandResult(going, command, welcome or [event("resumed")], narrate_from=last)

    def _help(self, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        question = self._interpreters.question(session)
        if session.stack.is_waiting:
            return CommandResult(session, command, [event("still_paused")], is_repeatable=True)
        if question.help:
            return CommandResult(session, command, question.help, is_repeatable=True)
        possible = self._game.possible(session.moment.state)
        worded = dict.fromkeys(map(self._interpreters.at(session).phrase_for, possible))
        phrases = tuple(f"«{phrase}»" for phrase in worded if phrase)[:MAX_SUGGESTIONS]
        told = [event("help", phrases=phrases)] if phrases else question.prompt
        return CommandResult(session, command, told or [event("no_help")], is_repeatable=True)

    def _not_understood(self, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        told = [event("not_caught"), *self._help(session, command).told]
        return CommandResult(session, None, told, Outcome.ASKED, is_repeatable=True)

    def _rename(self, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        """The wake word is cut from what is said, so a figure's name would lose its commands."""
        word = keys_of(command.text("word") or "")
        lists = self._game.vocabulary(session.moment.state).lists
        if any(keys_of(phrase) == word for phrases in lists.values() for phrase in phrases):
            raise Refusal(event("wake_word_in_use"))
        return change_wake_word(session, command)

    def _ask_for_new_game(self, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        prompt = event("confirm_new_game")
        asking = Move(session.stack.confirming(prompt, NEW_GAME), [prompt], asked=True)
        return result_of(asking, session, command)


def result_of(move: Move, session: Session[StateT], command: Command | None) -> CommandResult[StateT]:
    """Only a question of our own is worth saying again: otherwise "om igjen" wants the story."""
    outcome = Outcome.ASKED if move.asked else Outcome.DONE
    return CommandResult(
        session.with_stack(move.stack),
        command,
        move.told,
        outcome,
        is_repeatable=move.stack.own is not None,
    )


def _as_meant(command: Command) -> Command:
    return replace(command.with_slots(**{TOLD: None}), then=tuple(map(_as_meant, command.then)))


def _held_by_the_pause(session: Session[StateT], command: Command | None) -> CommandResult[StateT]:
    told = [] if session.stack.has_called else [event("still_paused")]
    reminded = session.with_stack(replace(session.stack, has_called=True))
    return CommandResult(reminded, command, told, Outcome.REFUSED)
