"""The introduction and the opening, one section at a time."""

from assistant.games.moren import epilogue
from assistant.games.moren.content import HAS_STARTED, PLAYER_COUNT
from assistant.games.moren.move import GameContext, Handler, Move, refusal
from assistant.games.moren.seating import FEWEST_PLAYERS
from assistant.language.numbers import spell
from assistant.story.core.page import Place, page_at
from assistant.story.core.run import Cursor, Run
from assistant.telling.events import Passage


def text_of(books: GameContext, section: str) -> str:
    """Until enough have sat down, the story speaks of a full table."""
    seated = len(books.state.seats)
    count = spell(seated if seated >= FEWEST_PLAYERS else len(books.content.roles))
    return page_at(books.content.story, Place(section)).text({PLAYER_COUNT: count})


def read(move: Move, section: str) -> None:
    state = move.state
    move.told.append(Passage(text_of(move, section)))
    if section == move.content.story.start.id:
        state.has_heard_introduction = True
    if (run := _run_to(move, section)) is None:
        return
    state.section = section
    if not run.page.is_ending:
        move.tell("more_to_read")
    elif state.phase == "setup":
        move.tell("start_when_ready")


def forward(move: Move) -> None:
    if move.state.phase == "ended":
        epilogue.tell_next(move)
    elif following := _following(move):
        read(move, following)
    # In front of the entrances, all that is left is the question of where to go in.
    elif not move.state.is_choosing_entrance:
        raise refusal("nothing_more_to_read")


def back(move: Move) -> None:
    run = _run_to(move, move.state.section)
    page = run.go_back() if run else None
    if page is None:
        raise refusal("nothing_earlier")
    read(move, page.id)


def goto(move: Move) -> None:
    section = move.command.text("section")
    if section is None or section not in move.content.story.sections:
        raise refusal("nothing_more_to_read")
    read(move, section)


def page_turns(books: GameContext) -> list[str]:
    """Those of "previous" and "next" that lead to a section."""
    run = _run_to(books, books.state.section)
    return [*(["previous"] if run and run.can_go_back() else []), *(["next"] if _following(books) else [])]


def _following(books: GameContext) -> str | None:
    if run := _run_to(books, books.state.section):
        return run.page.onward
    return books.content.story.start.id if books.state.phase == "setup" else None


def _run_to(books: GameContext, section: str | None) -> Run | None:
    """The story has one way and no values, so a save needs only the section.

    None where "neste" does not lead there. Such a section is only looked up, and play goes on after it.
    """
    state = books.state
    if section is None or not (state.phase == "setup" or state.is_choosing_entrance):
        return None
    run = Run(books.content.story, Cursor(), () if state.phase == "setup" else (HAS_STARTED,))
    page = run.begin()
    while page.id != section and page.onward:
        page = run.go(page.onward)
    return run if page.id == section else None


HANDLERS: dict[str, Handler] = {"next": forward, "previous": back, "goto": goto}
