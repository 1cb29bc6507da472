"""What a good leader does in any game: asks again, asks which, answers a hello, and minds a silence."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Generic

from assistant.games.plug import Game, StateT
from assistant.language.asked import Asked, Option
from assistant.language.command import Command
from assistant.language.own_words.reader import WHICH
from assistant.table.interpreters import Interpreters
from assistant.table.reply import Outcome
from assistant.table.result import CommandResult
from assistant.table.session import Clarification, Session
from assistant.telling.events import Event, Told, event

MAX_ASKINGS = 2
# A story that nobody answers is told no further than this.
MAX_SILENCES = 2

# Seconds of silence: after a passage that asks nothing, after a play-along question, and after any other.
BREATH = 1.5
QUIET_WHILE = 8.0
LONG_SILENCE = 25.0

Handler = Callable[[Session[StateT], Command], CommandResult[StateT]]


class Conversation(Generic[StateT]):
    """Like the referee, it keeps nothing."""

    def __init__(self, game: Game[StateT], interpreters: Interpreters[StateT]) -> None:
        self._game = game
        self._interpreter = interpreters.at
        self.handlers: dict[str, Handler[StateT]] = {
            WHICH: self._which,
            "ask_again": self._ask_again,
            "greet": self._greet,
        }

    def question(self, session: Session[StateT]) -> str | None:
        if session.is_confirming:
            return "confirm"
        return self._game.question(session.moment.state) or self._asked(session).kind or None

    def prompt(self, session: Session[StateT]) -> Sequence[Told]:
        if session.wants_new_game:
            return [event("confirm_new_game")]
        return (
            [session.clarification.question]
            if session.clarification
            else self._game.prompt(session.moment.state)
        )

    def not_understood(self, session: Session[StateT]) -> CommandResult[StateT] | None:
        """None when nothing is asked, or it has been asked again often enough."""
        session, asked = session.reset_idle(), self._asked(session)
        if not self.question(session) or session.is_paused:
            return None
        if session.askings < MAX_ASKINGS:
            return self._asking_again(session, None, "not_caught_again" if session.askings else "not_caught")
        if not asked.leads:
            return None
        # With nobody else there to help, the child gets the very words to say.
        command = Command("yes") if session.is_confirming else asked.suggestion and asked.suggestion.command
        phrase = self._interpreter(session).phrase_for(command or Command("help"))
        return CommandResult(session, None, [event("you_can_say", phrase=phrase or "")], Outcome.REFUSED)

    def silence_timeout(self, session: Session[StateT]) -> float | None:
        """Seconds of silence until `quiet`. None where Bordvenn just waits."""
        asked = self._asked(session)
        if not asked.leads or session.is_paused or session.is_stopped or session.is_dozing:
            return None
        if self._goes_on_by_itself(session):
            return QUIET_WHILE if asked.kind else BREATH
        return LONG_SILENCE

    def quiet(self, session: Session[StateT], judge: Handler[StateT]) -> CommandResult[StateT]:
        asked = self._asked(session)
        if asked.silence and self._goes_on_by_itself(session):
            result = judge(session, asked.silence)
            # A passage that asks nothing counts for less, but a ring of them must not be told for ever.
            silences = session.silences + (1 if asked.kind else 0.1)
            return replace(result, session=replace(result.session, silences=silences))
        if session.has_called:
            return CommandResult(
                replace(session, is_dozing=True, clarification=None), None, [event("dozing")]
            )
        told = [event("anybody_there"), *self._briefly(session)]
        return CommandResult(replace(session, has_called=True), None, told, Outcome.ASKED)

    def _asked(self, session: Session[StateT]) -> Asked:
        return self._interpreter(session).asked

    def _goes_on_by_itself(self, session: Session[StateT]) -> bool:
        has_way_on = self._asked(session).silence is not None and not session.is_confirming
        return has_way_on and session.silences < MAX_SILENCES

    def _ask_again(self, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        """For "vet ikke", "alle tre" and "jeg skjønner ikke"."""
        why = command.text("why")
        return self._asking_again(session, command, f"again_{why if why in ('all', 'unsure') else 'lost'}")

    def _asking_again(
        self, session: Session[StateT], command: Command | None, opening: str
    ) -> CommandResult[StateT]:
        suggestion, question = self._asked(session).suggestion, self._briefly(session)
        if session.askings and suggestion and not session.is_confirming:
            phrase = self._interpreter(session).phrase_for(suggestion.command) or ""
            clarification = Clarification(event(suggestion.line, phrase=phrase), suggestion.command)
            session, question = replace(session, clarification=clarification), [clarification.question]
        session = replace(session, askings=session.askings + 1, is_stopped=False)
        return CommandResult(
            session, command, [event(opening), *(question or [event("no_help")])], Outcome.ASKED
        )

    def _briefly(self, session: Session[StateT]) -> Sequence[Told]:
        asked = self._asked(session)
        if self.question(session) == "confirm":
            return [*self.prompt(session), event("yes_or_no")]
        if len(asked.options) > 1 and not (asked.solution or asked.is_amid_talk):
            return [_naming("pick_one", asked.options)]
        return self.prompt(session)

    def _which(self, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        offered = self._asked(session).options
        options = tuple(option for index, option in enumerate(offered) if index in command.values("among"))
        if len(options) < 2:
            return self._asking_again(replace(session, clarification=None), None, "not_caught")
        clarification = Clarification(_naming("which_one", options), options=options)
        return CommandResult(
            replace(session, clarification=clarification),
            None,
            [clarification.question],
            Outcome.ASKED,
            is_repeatable=True,
        )

    def _greet(self, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        opening = event("hello" if command.text("how") == "hello" else "i_am_here")
        told = [event("still_paused")] if session.is_paused else self.prompt(session)
        return CommandResult(replace(session, is_stopped=False), command, [opening, *told])


def _naming(line: str, options: Sequence[Option]) -> Event:
    return event(line, options=tuple(option.name for option in options))
