"""After a fight, the others tell how they help, and only then is the fallen hero told to wake.

The books have the heart from the start, so that nothing is lost if nobody answers.
"""

from assistant.dialogue.question import Question
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Hero
from assistant.language.command import Command
from assistant.telling.events import Event

_HELP = Command("help_up")
_ANSWERS = ("help_up", "play_along", "idea", "accept_idea", "wake")


def sleepers(scene: Scene) -> list[Hero]:
    return [hero for hero in scene.state.heroes if hero.is_waking]


def question(scene: Scene) -> Question:
    quiet = _HELP.with_slots(quiet="yes") if scene.state.leads else None
    return Question(
        "help",
        (asking(scene),),
        responses={"reply": _HELP},
        any_answer=_HELP,
        silence=quiet,
        is_amid_talk=False,
    )


def asking(scene: Scene) -> Event:
    if len(helpers := _helpers(scene)) == 1:
        return scene.event("ask_one_to_help", who=sleepers(scene), helper=helpers[0])
    return scene.event("ask_how_to_help", who=sleepers(scene))


def _helpers(scene: Scene) -> list[Hero]:
    return [hero for hero in scene.state.heroes if not hero.is_waking]


def finish(play: Play) -> None:
    """Any move ends the wait."""
    if woken := sleepers(play):
        if play.command.intent in _ANSWERS and not play.command.text("quiet"):
            play.tell("help_worked")
            for hero in _helpers(play):
                hero.deeds["healed"] = play.name(woken[0])
        play.tell("rescued_wake", who=woken)
        play.woken = [hero.id for hero in woken]
        for hero in woken:
            hero.is_waking = False


def help_up(play: Play) -> None:
    if not play.woken:
        play.refuse("nothing_asked")
    play.prompts = True


HANDLERS: dict[str, Handler] = {"help_up": help_up}
