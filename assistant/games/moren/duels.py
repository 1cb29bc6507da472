"""One role against another."""

from assistant.games.moren import achievements
from assistant.games.moren.hands import take_hand
from assistant.games.moren.move import Handler, Move, refusal
from assistant.games.moren.points import owe, postpone_all
from assistant.games.moren.state import Contest, Deed, Hand

POINTS_LOST = 2


def duel(move: Move) -> None:
    move.require_play()
    state = move.state
    if state.contest and state.contest.has_begun:
        raise refusal("finish_roll_first")
    challenger = move.seat(among=move.owners())
    opponent = move.seat("opponent")
    if challenger is opponent:
        raise refusal("no_duel_with_self")
    facts = {"who": move.who(challenger.role), "opponent": move.who(opponent.role)}
    if any({challenger.role, opponent.role} == set(pair) for pair in state.scene.duels):
        raise refusal("one_duel_per_scene", **facts)
    state.contest = Contest(kind="duel", hands=[Hand(role=challenger.role), Hand(role=opponent.role)])
    postpone_all(move)
    move.tell("duel_begins", **facts)
    if "skill" in move.slots or "nth" in move.slots:
        choose_skill(move, state.contest)


def choose_skill(move: Move, contest: Contest) -> None:
    undecided = [hand.role for hand in contest.hands if hand.skill is None]
    seat = move.seat(among=move.owners(undecided)[:1])
    earlier = contest.hand_of(seat.role)
    if earlier is None:
        raise refusal("duel_comes_first")
    if contest.has_begun:
        raise refusal("finish_roll_first")
    hand = take_hand(move, seat)
    earlier.skill, earlier.size = hand.skill, hand.size
    move.tell("duel_skill", who=move.who(seat.role), skill=hand.skill or "", size=hand.size)


def conclude(move: Move, contest: Contest) -> None:
    state = move.state
    loser, winner = sorted(contest.hands, key=lambda hand: hand.total or 0)
    if loser.total == winner.total:
        move.tell("duel_tied", total=winner.total or 0)
        for hand in contest.hands:
            hand.dice, hand.total = (), None
        return
    state.contest = None
    state.scene.duels.append((winner.role, loser.role))
    state.deeds.append(
        Deed(kind="duel", role=winner.role, round=state.round, skill=winner.skill, others=[loser.role])
    )
    move.tell("duel_won", who=move.who(winner.role), high=winner.total or 0, low=loser.total or 0)
    losing_seat = state.seat(loser.role)
    if any(losing_seat.skills.values()):
        owe(move, loser.role, -POINTS_LOST, "duel").chooser = winner.role
    else:
        move.tell("nothing_left_to_lose", who=move.who(loser.role))
    achievements.count_loss(move, losing_seat)


HANDLERS: dict[str, Handler] = {"duel": duel}
