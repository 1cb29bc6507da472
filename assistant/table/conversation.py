"""What a good leader does in any game: asks again, asks which, answers a hello, and minds a silence."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Generic

from assistant.games.plug import Game, StateT
from assistant.language.asked import Asked, Option
from assistant.language.command import Command
from assistant.language.own_words.reader import WHICH
from assistant.table.interpreters import Interpreters
from assistant.table.night import Night, Offer
from assistant.table.reply import Outcome
from assistant.table.turn import Turn
from assistant.telling.events import Event, Told, event

MAX_ASKINGS = 2
# A story that nobody answers is told no further than this.
MAX_SILENCES = 2

# Seconds of silence: after a passage that asks nothing, after a play-along question, and after any other.
BREATH = 1.5
QUIET_WHILE = 8.0
LONG_SILENCE = 25.0

Handler = Callable[[Night[StateT], Command], Turn[StateT]]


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

    def question(self, night: Night[StateT]) -> str | None:
        if night.is_confirming:
            return "confirm"
        return self._game.question(night.moment.state) or self._asked(night).kind or None

    def prompt(self, night: Night[StateT]) -> Sequence[Told]:
        if night.wants_new_game:
            return [event("confirm_new_game")]
        return [night.offer.question] if night.offer else self._game.prompt(night.moment.state)

    def not_understood(self, night: Night[StateT]) -> Turn[StateT] | None:
        """None when nothing is asked, or it has been asked again often enough."""
        night, asked = night.with_company(), self._asked(night)
        if not self.question(night) or night.is_paused:
            return None
        if night.askings < MAX_ASKINGS:
            return self._asking_again(night, None, "not_caught_again" if night.askings else "not_caught")
        if not asked.leads:
            return None
        # With nobody else there to help, the child gets the very words to say.
        command = Command("yes") if night.is_confirming else asked.suggestion and asked.suggestion.command
        phrase = self._interpreter(night).phrase_for(command or Command("help"))
        return Turn(night, None, [event("you_can_say", phrase=phrase or "")], Outcome.REFUSED)

    def patience(self, night: Night[StateT]) -> float | None:
        """Seconds of silence until `quiet`. None where Bordvenn just waits."""
        asked = self._asked(night)
        if not asked.leads or night.is_paused or night.is_stopped or night.is_dozing:
            return None
        if self._goes_on_by_itself(night):
            return QUIET_WHILE if asked.kind else BREATH
        return LONG_SILENCE

    def quiet(self, night: Night[StateT], judge: Handler[StateT]) -> Turn[StateT]:
        asked = self._asked(night)
        if asked.silence and self._goes_on_by_itself(night):
            turn = judge(night, asked.silence)
            # A passage that asks nothing counts for less, but a ring of them must not be told for ever.
            silences = night.silences + (1 if asked.kind else 0.1)
            return replace(turn, night=replace(turn.night, silences=silences))
        if night.has_called:
            return Turn(replace(night, is_dozing=True, offer=None), None, [event("dozing")])
        told = [event("anybody_there"), *self._briefly(night)]
        return Turn(replace(night, has_called=True), None, told, Outcome.ASKED)

    def _asked(self, night: Night[StateT]) -> Asked:
        return self._interpreter(night).asked

    def _goes_on_by_itself(self, night: Night[StateT]) -> bool:
        has_way_on = self._asked(night).silence is not None and not night.is_confirming
        return has_way_on and night.silences < MAX_SILENCES

    def _ask_again(self, night: Night[StateT], command: Command) -> Turn[StateT]:
        """For "vet ikke", "alle tre" and "jeg skjønner ikke"."""
        why = command.text("why")
        return self._asking_again(night, command, f"again_{why if why in ('all', 'unsure') else 'lost'}")

    def _asking_again(self, night: Night[StateT], command: Command | None, opening: str) -> Turn[StateT]:
        suggestion, question = self._asked(night).suggestion, self._briefly(night)
        if night.askings and suggestion and not night.is_confirming:
            phrase = self._interpreter(night).phrase_for(suggestion.command) or ""
            offer = Offer(event(suggestion.line, phrase=phrase), suggestion.command)
            night, question = replace(night, offer=offer), [offer.question]
        night = replace(night, askings=night.askings + 1, is_stopped=False)
        return Turn(night, command, [event(opening), *(question or [event("no_help")])], Outcome.ASKED)

    def _briefly(self, night: Night[StateT]) -> Sequence[Told]:
        asked = self._asked(night)
        if self.question(night) == "confirm":
            return [*self.prompt(night), event("yes_or_no")]
        if len(asked.options) > 1 and not (asked.solution or asked.is_amid_talk):
            return [_naming("pick_one", asked.options)]
        return self.prompt(night)

    def _which(self, night: Night[StateT], command: Command) -> Turn[StateT]:
        offered = self._asked(night).options
        options = tuple(option for index, option in enumerate(offered) if index in command.values("among"))
        if len(options) < 2:
            return self._asking_again(replace(night, offer=None), None, "not_caught")
        offer = Offer(_naming("which_one", options), options=options)
        return Turn(replace(night, offer=offer), None, [offer.question], Outcome.ASKED, is_repeatable=True)

    def _greet(self, night: Night[StateT], command: Command) -> Turn[StateT]:
        opening = event("hello" if command.text("how") == "hello" else "i_am_here")
        told = [event("still_paused")] if night.is_paused else self.prompt(night)
        return Turn(replace(night, is_stopped=False), command, [opening, *told])


def _naming(line: str, options: Sequence[Option]) -> Event:
    return event(line, options=tuple(option.name for option in options))
