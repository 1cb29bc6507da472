"""Replies to the story's own questions when Bordvenn leads. Every child gets to answer before it goes on."""

from assistant.games.helter import journey, lone_choice, story_moves
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.state import Hero
from assistant.language.command import Command
from assistant.story.core.story import Choice

# The child said the very line or thing that the story asked for. An "echo" only has words from the question.
_SAID_IT = "said_it"
_UNDERSTOOD = ("along", "echo", "guess", "remark")
_GUESSES = ("echo", "guess")


def choose(play: Play) -> None:
    """Nothing is chosen by calling out a line or guessing a thing, so that is a reply like any other."""
    asked_for = play.line_to_call_out or play.thing_to_guess
    if play.state.leads and asked_for and asked_for.label == play.command.text("choice"):
        _reply(play, _SAID_IT)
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
    if manner == _SAID_IT:
        # A line is called out in chorus, so it is heard only once.
        play.tell("praise")
        _go_on(play)
        return
    if manner in _UNDERSTOOD:
        _acknowledge(play)
    if left := _count_reply(play):
        _invite(play, left)
    elif child := _spoken_for(play):
        play.tell("invite_by_name", who=child)
    else:
        _go_on(play)


def _acknowledge(play: Play) -> None:
    """The question's own line is said once, to the first who answers it."""
    story, page = journey.place(play)
    own = play.written_for(play.content.knowledge.acknowledgements, page)
    if own and play.closing_question and not story.replies:
        play.tell("answer", text=own)
    else:
        play.tell("acknowledged")


def call_out(play: Play) -> None:
    """For a child who dares not."""
    line = play.line_to_call_out or play.refuse("not_now")
    play.tell("called_out", words=line.label)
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
    if lone_choice.is_to_do_together(play.closing_question):
        play.tell("invite_to_join_in")
    else:
        play.tell("invite_the_others" if left > 1 else "invite_the_last")


def _guess(play: Play, thing: Choice, manner: str | None) -> None:
    if manner == "remark":
        play.tell("remark")
        play.prompts = True
    elif manner == _SAID_IT:
        play.tell("right_answer")
        journey.leave(play, thing.target)
    elif _count_reply(play):
        play.told += [play.event("not_that_guess")] if manner in _GUESSES else []
        play.tell("invite_a_guess")
    elif manner in _GUESSES:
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
    _, page = journey.place(play)
    if page.is_ending:
        play.ask_for(Command("offer_adventures"), "confirm", "ask_one_more", enough="yes")
    story_moves.go_on(play)


HANDLERS: dict[str, Handler] = {"choose": choose, "play_along": play_along, "call_out": call_out}
