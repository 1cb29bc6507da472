"""The introduction and the opening, one section at a time, and the epilogues at the other end."""

from assistant.games.moren.content import Section, find
from assistant.games.moren.move import GameContext, Handler, Move, refusal
from assistant.games.moren.seating import FEWEST_PLAYERS
from assistant.language.numbers import spell
from assistant.telling.events import Passage


def text_of(books: GameContext, section: Section) -> str:
    """Until enough have sat down, the story speaks of a full table."""
    seated = len(books.state.seats)
    return section.text.replace(
        "{antall}", spell(seated if seated >= FEWEST_PLAYERS else len(books.content.roles))
    )


def read(move: Move, section: Section) -> None:
    state, content = move.state, move.content
    move.told.append(Passage(text_of(move, section)))
    if section == content.introduction[0]:
        state.has_heard_introduction = True
    sections = _sections(move)
    if section not in sections:
        return
    state.section = section.id
    if section != sections[-1]:
        move.tell("more_to_read")
    elif state.phase == "setup":
        move.tell("start_when_ready")


def forward(move: Move) -> None:
    if move.state.phase == "ended":
        _invite_epilogue(move)
        return
    sections = _sections(move)
    following = _position(move) + 1
    if move.state.is_choosing_entrance and following in (0, len(sections)):
        # All that is left is the question of where to go in.
        return
    if following == len(sections):
        raise refusal("nothing_more_to_read")
    read(move, sections[following])


def back(move: Move) -> None:
    position = _position(move)
    if position < 1:
        raise refusal("nothing_earlier")
    read(move, _sections(move)[position - 1])


def goto(move: Move) -> None:
    section = find(move.content.sections, move.slots.get("section"))
    if section is None:
        raise refusal("nothing_more_to_read")
    read(move, section)


def page_turns(books: GameContext) -> list[str]:
    """Those of "previous" and "next" that lead to a section."""
    position, count = _position(books), len(_sections(books))
    has_next = position + 1 < count and (position >= 0 or books.state.phase == "setup")
    return [*(["previous"] if position > 0 else []), *(["next"] if has_next else [])]


def _sections(books: GameContext) -> tuple[Section, ...]:
    """What "neste" steps through. Later on, a section is only looked up, and play goes on after it."""
    state, content = books.state, books.content
    if state.phase == "setup":
        return content.introduction
    return content.introduction + content.opening if state.is_choosing_entrance else ()


def _position(books: GameContext) -> int:
    ids = [section.id for section in _sections(books)]
    return ids.index(books.state.section) if books.state.section in ids else -1


def _invite_epilogue(move: Move) -> None:
    state = move.state
    if state.epilogues >= len(state.seats):
        move.tell("the_end")
        return
    seat = state.seats[state.epilogues]
    state.epilogues += 1
    who = move.who(seat.role)
    move.tell("epilogue_skill", who=who, skill=seat.best_skill, points=seat.skills[seat.best_skill])
    if seat.helped:
        move.tell("epilogue_helped", who=who, count=len(seat.helped))
    if seat.duels_lost:
        move.tell("epilogue_lost", who=who, count=seat.duels_lost)
    move.tell("epilogue_invited", who=who)


HANDLERS: dict[str, Handler] = {"next": forward, "previous": back, "goto": goto}
