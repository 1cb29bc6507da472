"""Cards and finales that are typed in instead of written on paper.

Nothing here may ask a question or tell a cause: both would be heard by the whole table. A cause is private.
"""

from assistant.games.moren.content import FINALE_DIFFICULTIES, MAX_TEXT, Finale
from assistant.games.moren.move import MAX_NAME, Handler, Move, is_name, refusal
from assistant.games.moren.seating import FEWEST_PLAYERS
from assistant.games.moren.secret_cards import REWARD_POINTS, is_starting_skill
from assistant.games.moren.state import MorenState, Seat, SecretCard, WrittenCard
from assistant.games.plug import Refusal
from assistant.language.command import Command
from assistant.telling.events import Event, Fact, event

CHALLENGE_SLOTS = ("ten", "fifteen", "twenty")
_EMOJI_JOINER = "\u200d"


def write_card(move: Move) -> None:
    author = _author(move)
    place, recipient = move.slots.get("card"), move.slots.get("role")
    card = next((card for card in author.cards if card.place == place or card.to == (recipient or "")), None)
    if card is None:
        raise _invalid_card("card_has_no_place")
    if card.given_to:
        raise _invalid_card("card_is_given")
    card.written = _written_card(move, card)
    move.tell("secret_kept", player=author.player, secret=event(f"secret_{card.place}"))


def _written_card(move: Move, card: SecretCard) -> WrittenCard:
    reward = next((kind for kind in REWARD_POINTS if kind == move.slots.get("reward")), None)
    deed, skill = move.command.text("deed") or "", move.command.text("skill")
    if reward == "new" and skill is None and ":" in deed:
        # A typed line gives both at once: "Svekling: blir skadd".
        skill, _, deed = deed.partition(":")
    deed, skill = _tidy(deed), move.skill_called(_tidy(skill))
    if reward is None:
        raise _invalid_card("no_such_reward")
    if not deed:
        raise _invalid_card("card_needs_deed", limit=MAX_TEXT)
    if reward == "any":
        return WrittenCard(deed=deed, reward=reward)
    if reward == "existing":
        if card.to is None:
            raise _invalid_card("two_points_need_own_card")
        if skill not in (skills := move.state.seat(card.to).skills):
            raise _invalid_card("card_needs_their_skill", who=move.who(card.to), skills=tuple(skills))
    elif not is_name(skill):
        raise _invalid_card("card_needs_new_skill", limit=MAX_NAME)
    elif any(skill in seat.skills for seat in move.state.seats) or is_starting_skill(move, skill):
        raise _invalid_card("skill_not_new", skill=skill)
    return WrittenCard(deed=deed, reward=reward, skill=skill)


def _invalid_card(cause: str, **facts: Fact) -> Refusal:
    return Refusal(event("secret_card_invalid"), private=[Event(cause, facts)])


def write_finale(move: Move) -> None:
    author = _author(move)
    if move.state.finale_is_drawn:
        raise refusal("finale_already_drawn")
    parts = [move.command.text(slot) or "" for slot in ("text", *CHALLENGE_SLOTS)]
    if not any(parts[1:]):
        parts = parts[0].rstrip("; ").rsplit(";", len(CHALLENGE_SLOTS))
    text, *challenges = map(_tidy, parts)
    if not text or not all(challenges) or len(challenges) != len(FINALE_DIFFICULTIES):
        advice = [event("finale_needs_four_texts", limit=MAX_TEXT)]
        if not any(slot in move.slots for slot in CHALLENGE_SLOTS):
            advice.append(event("finale_needs_semicolons"))
        raise Refusal(event("secret_finale_invalid"), private=advice)
    author.finale = Finale(
        id=author.role, text=text, challenges=dict(zip(FINALE_DIFFICULTIES, challenges, strict=True))
    )
    move.tell("secret_kept", player=author.player, secret=event("secret_finale"))


def explain(move: Move) -> None:
    raise refusal("secret_not_understood")


def author_of(state: MorenState, command: Command) -> Seat | None:
    """A page names the `writer`, whose role may change while the text is being written."""
    return state.find_seat(command.slots.get("author")) or state.seat_of(command.text("writer"))


def _author(move: Move) -> Seat:
    if move.state.phase == "ended":
        raise refusal("game_over")
    if len(move.state.seats) < FEWEST_PLAYERS:
        raise refusal("too_few_players", count=len(move.state.seats))
    author = author_of(move.state, move.command)
    if author is None:
        raise refusal("secret_not_understood")
    return author


def _tidy(text: str | None) -> str:
    """Empty when the text is too long, or has characters that a terminal would obey."""
    line = " ".join((text or "").split()).lstrip(":, ")
    return line if len(line) <= MAX_TEXT and line.replace(_EMOJI_JOINER, "").isprintable() else ""


HANDLERS: dict[str, Handler] = {"write_card": write_card, "write_finale": write_finale, "write": explain}
