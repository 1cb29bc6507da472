"""The commands that steer the voice and the listening, whatever the game."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, get_args

from assistant.dialogue.stack import Hold
from assistant.games.plug import Listening, Refusal
from assistant.language.command import Command
from assistant.table.result import CommandResult
from assistant.table.session import Session
from assistant.table.settings import SPEEDS, VOLUMES, is_fit_wake_word
from assistant.telling.events import event

Control = Callable[[Session[Any], Command], CommandResult[Any]]

SPEED_STEP = 0.2
VOLUME_STEP = 0.2


def _pause(session: Session[Any], command: Command) -> CommandResult[Any]:
    if command.text("only") == "speech":
        # Whoever says "stopp" wants quiet, not an answer.
        return CommandResult(session.with_stack(session.stack.holding(Hold.STOPPED)), command)
    return CommandResult(session.with_stack(session.stack.holding(Hold.PAUSED)), command, [event("paused")])


def _repeat(session: Session[Any], command: Command) -> CommandResult[Any]:
    narration = session.moment.narration.sentences
    if narration and (command.text("what") == "story" or session.last_said == narration):
        return CommandResult(session.with_stack(session.stack.talking_again()), command, narrate_from=0)
    if not session.last_said:
        raise Refusal(event("nothing_to_repeat"))
    return CommandResult(session, command, verbatim=session.last_said)


def _sentence_back(session: Session[Any], command: Command) -> CommandResult[Any]:
    narration = session.moment.narration
    if not narration.sentences:
        raise Refusal(event("nothing_to_repeat"))
    return CommandResult(
        session.with_stack(session.stack.talking_again()),
        command,
        narrate_from=max(narration.position - 1, 0),
    )


def _adjusting(setting: str, step: float, limits: tuple[float, float]) -> Control:
    def adjust(session: Session[Any], command: Command) -> CommandResult[Any]:
        old = getattr(session.settings, setting)
        new = round(min(max(old + step, limits[0]), limits[1]), 2)
        if new == old:
            raise Refusal(event(f"no_{command.intent}"))
        narration = session.moment.narration
        goes_on = not (narration.is_finished or session.stack.is_held)
        session = _with_setting(session, **{setting: new})
        if goes_on:
            return CommandResult(session, command, narrate_from=narration.position)
        return CommandResult(session, command, [event(command.intent)])

    return adjust


def _listen(session: Session[Any], command: Command) -> CommandResult[Any]:
    mode = command.text("mode")
    if mode not in get_args(Listening):
        raise Refusal(event("not_now"))
    told = event(f"listening_{mode}", wake_word=session.settings.wake_word)
    return CommandResult(_with_setting(session, listening=mode), command, [told])


def change_wake_word(session: Session[Any], command: Command) -> CommandResult[Any]:
    word = (command.text("word") or "").capitalize()
    if not is_fit_wake_word(word):
        raise Refusal(event("poor_wake_word"))
    return CommandResult(
        _with_setting(session, wake_word=word), command, [event("new_wake_word", wake_word=word)]
    )


def _with_setting(session: Session[Any], **changes: object) -> Session[Any]:
    return replace(session, settings=session.settings.model_validate(session.settings.model_dump() | changes))


CONTROLS: dict[str, Control] = {
    "pause": _pause,
    "repeat": _repeat,
    "sentence_back": _sentence_back,
    "faster": _adjusting("speed", SPEED_STEP, SPEEDS),
    "slower": _adjusting("speed", -SPEED_STEP, SPEEDS),
    "louder": _adjusting("volume", VOLUME_STEP, VOLUMES),
    "softer": _adjusting("volume", -VOLUME_STEP, VOLUMES),
    "listen": _listen,
}
