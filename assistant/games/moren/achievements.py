"""The four open achievements, and ties over who gets what."""

from assistant.games.moren.content import find
from assistant.games.moren.move import Handler, Move, refusal
from assistant.games.moren.points import change_skill, owe
from assistant.games.moren.state import Seat, Tie

DUELS_TO_LOSE = 2
CHALLENGES_TO_HELP_IN = 3
HOPE_POINTS = 3
HELPER_SKILLS = 3
CHOSEN_SKILL_POINTS = 2


def award_if_free(move: Move, achievement: str, seat: Seat) -> None:
    state = move.state
    if achievement in state.holders:
        return
    state.holders[achievement] = seat.role
    state.ties = [tie for tie in state.ties if tie.prize != achievement]
    move.tell(f"earned_{achievement}", who=move.who(seat.role), title=move.achievement_title(achievement))
    if achievement == "hope":
        lowest = [skill for skill, points in seat.skills.items() if points == min(seat.skills.values())]
        if len(lowest) == 1:
            change_skill(move, seat, lowest[0], HOPE_POINTS)
        else:
            owe(move, seat.role, HOPE_POINTS, achievement).only = lowest
    elif achievement == "helper":
        owe(move, seat.role, 1, achievement).times = HELPER_SKILLS
    else:
        owe(move, seat.role, CHOSEN_SKILL_POINTS, achievement)


def count_loss(move: Move, loser: Seat) -> None:
    loser.duels_lost += 1
    if loser.duels_lost >= DUELS_TO_LOSE:
        award_if_free(move, "loser", loser)


def count_help(move: Move, helpers: list[Seat], challenge: str) -> None:
    state = move.state
    for helper in helpers:
        if challenge not in helper.helped:
            helper.helped.append(challenge)
    if "helper" in state.holders or any(tie.prize == "helper" for tie in state.ties):
        return
    worthy = [helper for helper in helpers if len(helper.helped) >= CHALLENGES_TO_HELP_IN]
    if len(worthy) == 1:
        award_if_free(move, "helper", worthy[0])
    elif worthy:
        roles = [helper.role for helper in worthy]
        state.ties.append(Tie(prize="helper", roles=roles, judge=state.seat(state.narrator).role))


def award(move: Move) -> None:
    """The narrator's ruling. It is the only way to Et nytt håp, and settles doubt about the others."""
    state = move.state
    achievement = find(move.content.achievements, move.slots.get("achievement"))
    if achievement is None:
        raise refusal("unknown_command")
    if not any(tie.prize == achievement.id for tie in state.ties):
        move.require_play()
    if holder := state.holders.get(achievement.id):
        raise refusal("achievement_taken", title=achievement.title, who=move.who(holder))
    if achievement.id == "hope" and state.phase != "finale":
        raise refusal("hope_only_in_finale")
    award_if_free(move, achievement.id, move.seat())


def settle(move: Move) -> None:
    state = move.state
    ties = [tie for tie in state.ties if tie.prize == move.slots.get("prize", tie.prize)]
    if not ties:
        raise refusal("no_tie")
    seat = move.seat()
    ties.sort(key=lambda tie: tie.postponed)
    tie = next((tie for tie in ties if seat.role in tie.roles), None)
    if tie is None:
        raise refusal("not_in_tie", roles=move.everyone(ties[0].roles))
    state.ties.remove(tie)
    if tie.prize == "point":
        move.tell("point_goes_to", who=move.who(seat.role))
        owe(move, seat.role, 1, "challenge")
    else:
        award_if_free(move, tie.prize, seat)


HANDLERS: dict[str, Handler] = {"award": award, "settle": settle}
