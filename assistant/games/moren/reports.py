"""Answers to questions about the game. They change nothing, and use no secret."""

from assistant.games.moren.content import find
from assistant.games.moren.move import GameContext, Handler, Move, refusal
from assistant.games.moren.questions import about_entrance, open_question
from assistant.telling.events import Event, event


def standing(books: GameContext) -> Event:
    """Where the evening has come to, in one sentence."""
    state = books.state
    if state.phase == "setup":
        missing = len(books.content.roles) - len(state.seats)
        if not state.seats:
            return event("how_to_seat")
        players = tuple(seat.player for seat in state.seats)
        return event("at_seating" if missing else "at_preparations", players=players, missing=missing)
    narrator = books.who(state.narrator)
    return event(f"at_{state.phase}", round=state.round, narrator=narrator, remaining=tuple(state.remaining))


def where(move: Move) -> None:
    state = move.state
    move.told.append(standing(move))
    if state.phase == "journey" and state.scene.difficulty:
        move.tell("difficulty_is", difficulty=state.scene.difficulty)
    if state.phase == "journey" and state.last_round:
        move.tell("finale_comes", round=state.last_round)


def whose_turn(move: Move) -> None:
    move.told.append(standing(move))
    if question := open_question(move):
        move.told.extend(question.prompt)


def choices(move: Move) -> None:
    move.told.extend(about_entrance(move).prompt if move.state.is_choosing_entrance else [standing(move)])


def status(move: Move) -> None:
    # Whoever has just been asked for a skill is the one who wonders what there is to choose from.
    asked = move.state.asking
    choosing = [str(asked.slots["role"])] if asked and asked.slot == "skill" and "role" in asked.slots else []
    seat = move.seat("who", among=choosing)
    who = move.who(seat.role)
    if "skill" in move.slots:
        skill = move.command.text("skill") or ""
        if skill in seat.skills:
            move.tell("skill_is", who=who, skill=skill, points=seat.skills[skill])
            return
    move.tell("status", who=who, skills=move.skills(seat))
    if unspent := _unspent(move, seat.role):
        move.tell("has_unspent", who=who, points=unspent)


def overview(move: Move) -> None:
    move.told.append(standing(move))
    for seat in move.state.seats:
        move.tell("status", who=move.who(seat.role), skills=move.skills(seat))


def describe(move: Move) -> None:
    seat = move.seat()
    role = find(move.content.roles, seat.role)
    who = move.who(seat.role)
    move.tell("describe_role", who=who, about=role.about if role else "")
    if seat.name:
        move.tell("role_is_called", who=who)
    if seat.gender:
        move.tell("role_gender", who=who, gender=seat.gender)


def list_owed(move: Move) -> None:
    state = move.state
    for seat in state.seats:
        if unspent := _unspent(move, seat.role):
            move.tell("has_unspent", who=move.who(seat.role), points=unspent)
    for owed in state.owed:
        if owed.points < 0:
            move.tell("has_loss_to_take", who=move.who(owed.role), winner=move.who(owed.chooser))
    for tie in state.ties:
        move.tell(f"open_{tie.prize}_tie", roles=move.everyone(tie.roles))
    if not move.told:
        move.tell("nobody_is_owed")


def _unspent(books: GameContext, role: str) -> int:
    rewards = [owed for owed in books.state.owed if owed.role == role and owed.points > 0]
    return sum(owed.points * (owed.times - len(owed.spent_on)) for owed in rewards)


def list_ready(move: Move) -> None:
    ready = [seat.role for seat in move.state.seats if seat.ready]
    move.tell("these_are_ready" if ready else "nobody_is_ready", roles=move.everyone(ready))


def list_achievements(move: Move) -> None:
    holders = move.state.holders
    for achievement, role in holders.items():
        move.tell("achievement_taken", title=move.achievement_title(achievement), who=move.who(role))
    if free := tuple(each.title for each in move.content.achievements if each.id not in holders):
        move.tell("achievements_free", titles=free)


def explain_achievement(move: Move) -> None:
    achievement = find(move.content.achievements, move.slots.get("achievement"))
    if achievement is None:
        raise refusal("unknown_command")
    move.tell("achievement_is", title=achievement.title, deed=achievement.deed, reward=achievement.reward)
    if holder := move.state.holders.get(achievement.id):
        move.tell("achievement_taken", title=achievement.title, who=move.who(holder))


def tally(move: Move) -> None:
    seats = [move.seat()] if "role" in move.slots else move.state.seats
    counts_help = move.slots.get("of") != "losses"
    for seat in seats:
        if count := len(seat.helped) if counts_help else seat.duels_lost:
            move.tell("has_helped" if counts_help else "has_lost", who=move.who(seat.role), count=count)
    if not move.told:
        move.tell("tally_is_empty")


def list_cards(move: Move) -> None:
    author = move.seat("author")
    left = [card for card in author.cards if card.given_to is None]
    cards = tuple(
        event("card_for", who=move.who(card.to)) if card.to else event("card_for_anyone") for card in left
    )
    move.tell("cards_left" if cards else "no_cards_left", author=move.who(author.role), cards=cards)


HANDLERS: dict[str, Handler] = {
    "where": where,
    "whose_turn": whose_turn,
    "choices": choices,
    "status": status,
    "overview": overview,
    "describe": describe,
    "list_owed": list_owed,
    "list_ready": list_ready,
    "list_achievements": list_achievements,
    "explain_achievement": explain_achievement,
    "tally": tally,
    "list_cards": list_cards,
}
