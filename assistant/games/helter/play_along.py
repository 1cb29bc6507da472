"""Replies to the story's own questions when Bordvenn leads. Every child gets to answer before it goes on."""

from assistant.games.helter import journey, story_moves
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.state import Hero
from assistant.language.command import Command
from assistant.story.adventure import Choice

# The child said just what the story asked for.
ECHO = "echo"
_UNDERSTOOD = ("along", "guess", "remark")


def choose(play: Play) -> None:
    """Nothing is chosen by calling out a line or guessing a thing, so that is a reply like any other."""
    asked_for = play.line_to_call_out or play.thing_to_guess
    if play.state.leads and asked_for and asked_for.label == play.command.text("choice"):
        _reply(play, ECHO)
    else:
        story_moves.choose(play)


def play_along(play: Play) -> None:
    """`manner` is what kind of reply it was, and is missing if that is not known. `quiet` is no reply."""
    journey.place(play)
    if not play.state.leads or not play.has_one_way_on or play.state.fight:
        play.refuse("not_now")
    if play.command.text("quiet"):
        _go_on(play)
    elif play.roll_call_was in ("all_here", "who_is_missing"):
        # The story's question has not been asked this evening.
        play.prompts = True
    else:
        _reply(play, play.command.text("manner"))


def _reply(play: Play, manner: str | None) -> None:
    if thing := play.thing_to_guess:
        _guess(play, thing, manner)
        return
    if manner == ECHO:
        play.tell("praise")
    # A line is called out in chorus, so it is heard only once.
    is_chorus = manner == ECHO and play.line_to_call_out
    if not is_chorus and (left := _count_reply(play)):
        play.told += [play.event("heard_you")] if manner in _UNDERSTOOD else []
        _invite(play, left)
        return
    if not is_chorus and (child := _spoken_for(play)):
        play.told += [play.event("heard_you")] if manner in _UNDERSTOOD else []
        play.tell("invite_by_name", who=child)
        return
    play.told += [play.event("acknowledged")] if manner in _UNDERSTOOD else []
    _go_on(play)


def after_an_answer(play: Play) -> None:
    """For an answer that has had its own reply, such as a name that is given."""
    if left := _count_reply(play):
        _invite(play, left)
    else:
        _go_on(play)


def _spoken_for(play: Play) -> Hero | None:
    """The last reply was about a sibling, who then gets one chance to speak."""
    story, _ = journey.place(play)
    child, present = play.state.hero(play.command.text("about")), _present(play)
    is_last = story.replies == len(present) > 1 and play.is_asking
    return child if is_last and child in present else None


def _present(play: Play) -> list[Hero]:
    return [hero for hero in play.state.heroes if not hero.has_stepped_out]


def _invite(play: Play, left: int) -> None:
    play.tell("invite_the_others" if left > 1 else "invite_the_last")


def _guess(play: Play, thing: Choice, manner: str | None) -> None:
    if manner == "remark":
        play.tell("remark")
        play.prompts = True
    elif manner == ECHO:
        play.tell("right_answer")
        journey.leave(play, thing.target)
    elif _count_reply(play):
        play.told += [play.event("not_that")] if manner == "guess" else []
        play.tell("invite_a_guess")
    elif manner == "guess":
        play.tell("no_it_is", thing=thing.label)
        journey.leave(play, thing.target)
    else:
        _go_on(play)


def _count_reply(play: Play) -> int:
    """Gives how many children have yet to answer. A voice does not tell which of them it was."""
    story, _ = journey.place(play)
    story.replies += 1
    return max(len(_present(play)) - story.replies, 0) if play.is_asking else 0


def _go_on(play: Play) -> None:
    _, section = journey.place(play)
    if section.is_ending:
        play.ask_for(Command("offer_adventures"), "confirm", "ask_one_more", enough="yes")
    story_moves.go_on(play)


HANDLERS: dict[str, Handler] = {"choose": choose, "play_along": play_along}
