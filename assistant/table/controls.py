"""The commands that steer the voice and the listening, whatever the game."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, get_args

from assistant.games.plug import Listening, Refusal
from assistant.language.command import Command
from assistant.table.night import Night
from assistant.table.settings import SPEEDS, VOLUMES, is_fit_wake_word
from assistant.table.turn import Turn
from assistant.telling.events import event

Control = Callable[[Night[Any], Command], Turn[Any]]

SPEED_STEP = 0.2
VOLUME_STEP = 0.2


def _pause(night: Night[Any], command: Command) -> Turn[Any]:
    if command.text("only") == "speech":
        # Whoever says "stopp" wants quiet, not an answer.
        return Turn(replace(night, is_stopped=True), command)
    return Turn(replace(night, is_paused=True, was_reminded=False), command, [event("paused")])


def _repeat(night: Night[Any], command: Command) -> Turn[Any]:
    narration = night.moment.narration.sentences
    if narration and (command.text("what") == "story" or night.last_said == narration):
        return Turn(replace(night, is_stopped=False), command, narrate_from=0)
    if not night.last_said:
        raise Refusal(event("nothing_to_repeat"))
    return Turn(night, command, verbatim=night.last_said)


def _sentence_back(night: Night[Any], command: Command) -> Turn[Any]:
    narration = night.moment.narration
    if not narration.sentences:
        raise Refusal(event("nothing_to_repeat"))
    return Turn(replace(night, is_stopped=False), command, narrate_from=max(narration.position - 1, 0))


def _adjusting(setting: str, step: float, limits: tuple[float, float]) -> Control:
    def adjust(night: Night[Any], command: Command) -> Turn[Any]:
        old = getattr(night.settings, setting)
        new = round(min(max(old + step, limits[0]), limits[1]), 2)
        if new == old:
            raise Refusal(event(f"no_{command.intent}"))
        narration = night.moment.narration
        goes_on = not (narration.is_finished or night.is_stopped or night.is_paused)
        night = _with_setting(night, **{setting: new})
        if goes_on:
            return Turn(night, command, narrate_from=narration.position)
        return Turn(night, command, [event(command.intent)])

    return adjust


def _listen(night: Night[Any], command: Command) -> Turn[Any]:
    mode = command.text("mode")
    if mode not in get_args(Listening):
        raise Refusal(event("not_now"))
    told = event(f"listening_{mode}", wake_word=night.settings.wake_word)
    return Turn(_with_setting(night, listening=mode), command, [told])


def change_wake_word(night: Night[Any], command: Command) -> Turn[Any]:
    word = (command.text("word") or "").capitalize()
    if not is_fit_wake_word(word):
        raise Refusal(event("poor_wake_word"))
    return Turn(_with_setting(night, wake_word=word), command, [event("new_wake_word", wake_word=word)])


def _with_setting(night: Night[Any], **changes: object) -> Night[Any]:
    return replace(night, settings=night.settings.model_validate(night.settings.model_dump() | changes))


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
