"""A riddle that is asked for between adventures. It decides nothing."""

from assistant.dialogue.question import Option, Question
from assistant.games.helter.content import LooseRiddle
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.scene import Scene
from assistant.language.acts import Act
from assistant.language.command import Command

_RIGHT, _WRONG, _TELL = (Command("answer_riddle", {"how": how}) for how in ("right", "wrong", "tell"))


def pose(play: Play) -> None:
    play.state.riddles_told += 1
    play.tell("riddle_opening")
    play.ask_for(Command("answer_riddle"), "loose_riddle")


def _current(scene: Scene) -> LooseRiddle:
    riddles = scene.content.riddles
    return riddles[(scene.state.riddles_told - 1) % len(riddles)]


def question(scene: Scene) -> Question:
    riddle = _current(scene)
    return Question(
        "loose_riddle",
        (scene.event("answer", text=riddle.text),),
        (Option(_RIGHT, riddle.answers, act=Act.REPLY, is_secret=True),),
        help=(scene.event("help_riddle"),),
        responses={"reply.guess": _WRONG, "reply.along": _WRONG, "unsure": _TELL},
        is_amid_talk=False,
    )


def answer(play: Play) -> None:
    """A wrong guess earns one more try."""
    asked = play.awaited
    if asked is None or asked.kind != "loose_riddle":
        play.refuse("nothing_asked")
    how = play.option("how", ("right", "wrong", "tell"))
    if how == "right":
        play.tell("right_answer")
    elif how == "wrong" and not asked.command.text("how"):
        play.tell("wrong_answer")
        play.ask("loose_riddle")
    else:
        play.tell("the_answer_is", answer=_current(play).answers[0])


HANDLERS: dict[str, Handler] = {"answer_riddle": answer}
