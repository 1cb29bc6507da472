"""The epilogues: each role's story, and then the whole litter's, told from what happened."""

from collections.abc import Iterator

from assistant.games.moren.content import find
from assistant.games.moren.move import GameContext, Move
from assistant.games.moren.state import Deed, Seat
from assistant.telling.events import Event, Fact, event

# A role's triumphs inside, in the order they are told. More would make it a list.
TRIUMPHS = ("first_triumph", "second_triumph", "third_triumph")
MOST_TRIALS = 3
# The sets of sentence frames in the lines file: one for each role, so that no frame is heard twice.
TELLINGS = "abcd"
PLACES = ("first", "second", "third")


def tell_next(move: Move) -> None:
    state, place = move.state, move.state.epilogues
    if place >= len(state.seats):
        move.told.extend(_of_the_journey(move))
        return
    seat = state.seats[place]
    state.epilogues += 1
    who = move.who(seat.role)
    # The number of rounds turns the tellings, so that the first player does not always get the same one.
    telling = f"epilogue_{TELLINGS[(place + state.round) % len(TELLINGS)]}"
    is_last = seat is state.seats[-1]
    move.tell(f"epilogue_opens_{'last' if is_last else PLACES[place % len(PLACES)]}", who=who)
    move.told.extend(list(_of_a_role(move, seat, telling)) or [event(f"{telling}_kept_quiet", who=who)])
    skill = _callings(state.seats)[seat.role]
    if fate := move.content.fates.get(skill):
        move.tell("epilogue_fate", who=who, fate=fate)
    else:
        move.tell(f"{telling}_own_fate", who=who, skill=skill)
    move.tell(f"{telling}_invited", who=who)


def _callings(seats: list[Seat]) -> dict[str, str]:
    """Each role's best skill that nobody before it has taken, so that the twins do not share one fate."""
    taken: dict[str, str] = {}
    for seat in seats:
        free = [skill for skill in seat.skills if skill not in taken.values()]
        taken[seat.role] = max(free or seat.skills, key=seat.skills.__getitem__)
    return taken


def _of_a_role(books: GameContext, seat: Seat, telling: str) -> Iterator[Event]:
    state, who = books.state, books.who(seat.role)
    triumphs = iter(TRIUMPHS)
    for deed in _memorable(state.deeds, seat.role):
        facts: dict[str, Fact] = {
            "who": who,
            "skill": deed.skill or "",
            "others": books.everyone(deed.others),
        }
        if deed.kind == "duel":
            yield event(f"{telling}_duel", **facts)
        elif deed.kind == "card":
            yield event(f"{telling}_taught" if deed.skill else f"{telling}_seen", **facts)
        elif deed.entrance:
            kind = "epilogue_got_in" if deed.kind == "overcame" else f"{telling}_failed_entrance"
            yield event(kind, entrance=books.entrance_name(deed.entrance), **facts)
        else:
            frame = next(triumphs) if deed.kind == "overcame" else "failed"
            yield event(f"{telling}_{frame}", trial=_trial(books, deed), **facts)
    if seat.helped:
        rolls = (deed for deed in state.deeds if deed.kind in ("overcame", "failed"))
        helped = list(dict.fromkeys(deed.role for deed in rolls if seat.role in deed.others))
        # A game that was saved before deeds were kept knows only how often.
        friends = books.everyone(helped) or event("the_others")
        yield event(f"{telling}_helped", who=who, friends=friends, count=len(seat.helped))
    if winners := [deed.role for deed in state.deeds if deed.kind == "duel" and seat.role in deed.others]:
        yield event(f"{telling}_lost", who=who, winner=books.who(winners[-1]))
    for achievement, holder in state.holders.items():
        if holder == seat.role:
            yield event(f"epilogue_{achievement}", who=who)


def _memorable(deeds: list[Deed], role: str) -> list[Deed]:
    """The first of each kind, and the last triumphs too, in the order they happened."""
    own = [deed for deed in deeds if deed.role == role]
    triumphs = [deed for deed in own if deed.kind == "overcame"]
    # A failure is forgotten when the role made up for it.
    won = {(deed.round, deed.challenge) for deed in triumphs}
    own = [deed for deed in own if deed.kind != "failed" or (deed.round, deed.challenge) not in won]
    firsts = {deed.kind: deed for deed in reversed(own)}
    kept = [*firsts.values(), *triumphs[1 - len(TRIUMPHS) :]]
    return [deed for deed in own if any(deed is each for each in kept)]


def _trial(books: GameContext, deed: Deed) -> Fact:
    if card := find(books.content.deck, deed.card):
        return card.name
    if deed.challenge is None:
        return event("trial_of_round", round=deed.round)
    if text := books.state.known_challenges.get(deed.challenge):
        return event("trial_in_words", text=text.rstrip(".!?"))
    return event(f"trial_of_{deed.challenge}")


def _of_the_journey(books: GameContext) -> Iterator[Event]:
    state = books.state
    triumphs = [deed for deed in state.deeds if deed.kind == "overcame"]
    babies = books.everyone([seat.role for seat in state.seats])
    if entrance := next((deed.entrance for deed in triumphs if deed.entrance), None):
        yield event("journey_began", babies=babies, entrance=books.entrance_name(entrance))
    if met := [card.name for deed in state.deeds if (card := find(books.content.deck, deed.card))]:
        yield event("journey_met", trials=tuple(dict.fromkeys(met))[:MOST_TRIALS])
    if state.remaining:
        yield event("journey_fell_short" if state.finale_is_drawn else "journey_turned_back")
    elif triumphs:
        yield event("journey_won", who=books.who(triumphs[-1].role))
    waker = state.holders.get("hope")
    yield event("moren_woke", who=books.who(waker)) if waker else event("moren_sleeps")
    yield event("the_end")
