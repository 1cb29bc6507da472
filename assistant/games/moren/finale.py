"""Declaring ready, the last round, and the two ways it can end."""

from collections.abc import Sequence
from typing import TypeVar

from assistant.games.moren import achievements
from assistant.games.moren.content import Finale
from assistant.games.moren.dice import SIDES
from assistant.games.moren.move import Handler, Move, as_sentence, refusal, tidy_name
from assistant.games.moren.points import postpone_all
from assistant.games.moren.state import MorenState, Scene, Seat
from assistant.telling.events import Passage, Told, event

READY_PLAYERS_NEEDED = 2

SlipT = TypeVar("SlipT")


def ready(move: Move) -> None:
    move.require_play()
    state = move.state
    if state.phase != "journey":
        raise refusal("not_ready_outside" if state.phase == "entry" else "already_in_finale")
    seat = move.seat()
    who = move.who(seat.role)
    if seat.ready:
        raise refusal("already_ready", who=who)
    seat.ready = True
    if state.last_round is not None:
        move.tell("also_ready", who=who)
        return
    if sum(each.ready for each in state.seats) < READY_PLAYERS_NEEDED:
        move.tell("first_ready", who=who)
    else:
        state.last_round = state.round + 1
        move.tell("second_ready", who=who)
        achievements.award_if_free(move, "supporter", seat)
    warn_if_weak(move)


def unready(move: Move) -> None:
    move.require_play()
    if move.state.last_round is not None:
        raise refusal("too_late_to_withdraw")
    seat = move.seat(among=[each.role for each in move.state.seats if each.ready])
    seat.ready = False
    move.tell("withdrew", who=move.who(seat.role))


def begin(move: Move) -> list[str]:
    """Gives the lines that announce it."""
    state = move.state
    state.phase = "finale"
    if state.finale_is_drawn:
        return ["finale_resumed"]
    state.finale_is_drawn = True
    # Every player has a slip in the bowl, whether it was typed or is on paper.
    state.finale = _by_lot(move, state.seats).finale
    if state.finale is None and state.shipped_finales:
        state.finale = move.dice.choice(move.content.finales)
    return ["finale_begins", "finale_drawn" if state.finale else "finale_from_bowl"]


def draw_without_bowl(move: Move) -> None:
    typed = [seat.finale for seat in move.state.seats if seat.finale]
    move.state.finale = move.state.finale or _by_lot(move, typed or move.content.finales)


def _by_lot(move: Move, slips: Sequence[SlipT]) -> SlipT:
    lot = move.state.finale_lot
    return move.dice.choice(slips) if lot is None else slips[lot % len(slips)]


def use_shipped(move: Move) -> None:
    move.state.shipped_finales = True
    if move.state.finale_is_drawn:
        draw_without_bowl(move)
    move.tell("finale_drawn" if move.state.phase == "finale" else "shipped_finales")


def wording(finale: Finale) -> list[Told]:
    challenges = [challenge_line(difficulty, text) for difficulty, text in finale.challenges.items()]
    return [Passage(as_sentence(finale.text)), *challenges]


def challenge_line(difficulty: int, text: str) -> Told:
    return event("finale_challenge", difficulty=difficulty, text=as_sentence(text))


def what_stands(state: MorenState) -> list[Told]:
    known = state.known_challenges
    worded = [challenge_line(each, known[each]) for each in state.remaining if each in known]
    return [event("finale_remaining", remaining=tuple(state.remaining)), *worded]


def name_challenge(move: Move) -> None:
    """Gives words to a challenge that only the narrator has read, so that it can be chosen by them."""
    move.require_play()
    state = move.state
    if state.phase != "finale":
        raise refusal("finale_not_begun")
    difficulty = move.command.number("difficulty")
    if difficulty is None or difficulty not in state.remaining:
        raise refusal("not_a_finale_challenge", remaining=tuple(state.remaining))
    text = tidy_name(move.slots.get("text"))
    state.challenge_names[difficulty] = text[0].upper() + text[1:]
    move.tell("challenge_named")
    move.told.append(challenge_line(difficulty, state.challenge_names[difficulty]))


def overcome(move: Move, difficulty: int) -> None:
    state = move.state
    state.beaten.append(difficulty)
    state.scene.difficulty, state.scene.failures = None, []
    if not state.remaining:
        _end(move, "finale_won")
        return
    move.tell("finale_remaining", remaining=tuple(state.remaining))
    if len(state.remaining) == 1 and "hope" not in state.holders:
        move.tell("last_chance_to_wake")


def give_up(move: Move) -> None:
    move.require_play()
    move.confirm("agreed")
    _end(move, "glorious_failure" if move.state.phase == "finale" else "journey_abandoned")


def _end(move: Move, kind: str) -> None:
    state = move.state
    state.phase, state.scene, state.contest, state.section = "ended", Scene(), None, None
    postpone_all(move)
    move.tell(kind, narrator=move.who(state.narrator))
    move.tell("time_for_epilogues")


def warn_if_weak(move: Move) -> None:
    state = move.state
    hardest = max(state.remaining)
    if SIDES * max(seat.dice_for(seat.best_skill) for seat in state.seats) >= hardest:
        return
    move.tell("nobody_strong_enough", difficulty=hardest, needed=-(-hardest // SIDES))
    if state.last_round is not None and not is_stuck(state):
        move.tell("may_postpone")


def is_told_stuck(state: MorenState) -> bool:
    """The table hears that the finale is out of reach only once it has heard that it has begun."""
    return is_stuck(state) and not state.scene.announcement


def is_stuck(state: MorenState) -> bool:
    """Whether the finale is out of reach even if every point still to come goes to the best skill."""
    if state.phase != "finale":
        return False
    best = max(_potential(state, seat) for seat in state.seats)
    return any(SIDES * (best + wins) < difficulty for wins, difficulty in enumerate(state.remaining))


def _potential(state: MorenState, seat: Seat) -> int:
    rewards = [owed for owed in state.owed if owed.role == seat.role and owed.points > 0]
    return max(
        seat.dice_for(skill) + sum(owed.points for owed in rewards if skill in state.open_skills(owed))
        for skill in seat.skills
    )


HANDLERS: dict[str, Handler] = {
    "ready": ready,
    "unready": unready,
    "use_shipped_finales": use_shipped,
    "name_challenge": name_challenge,
    "give_up": give_up,
}
