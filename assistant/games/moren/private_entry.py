"""Cards and finales that are typed in instead of written on paper.

Nothing here may ask a question or name a cause: both would be heard by the whole table.
"""

from assistant.games.moren.content import FINALE_DIFFICULTIES, MAX_TEXT, Finale
from assistant.games.moren.move import Handler, Move, is_name, refusal
from assistant.games.moren.seating import FEWEST_PLAYERS
from assistant.games.moren.secret_cards import REWARD_POINTS, is_starting_skill
from assistant.games.moren.state import MorenState, Seat, SecretCard, WrittenCard
from assistant.language.command import Command

CHALLENGE_SLOTS = ("ten", "fifteen", "twenty")
_EMOJI_JOINER = "\u200d"


def write_card(move: Move) -> None:
    author = _author(move)
    place, recipient = move.slots.get("card"), move.slots.get("role")
    card = next((card for card in author.cards if card.place == place or card.to == (recipient or "")), None)
    written = _written_card(move, card) if card and card.given_to is None else None
    if card is None or written is None:
        raise refusal("secret_card_invalid")
    card.written = written
    move.tell("secret_kept", player=author.player)


def _written_card(move: Move, card: SecretCard) -> WrittenCard | None:
    reward = next((kind for kind in REWARD_POINTS if kind == move.slots.get("reward")), None)
    deed, skill = move.command.text("deed") or "", move.command.text("skill")
    if reward == "new" and skill is None:
        # A typed line gives both at once: "Svekling: blir skadd".
        skill, _, deed = deed.partition(":")
    deed, skill = _tidy(deed), move.skill_called(_tidy(skill))
    if reward is None or not deed:
        return None
    if reward == "any":
        return WrittenCard(deed=deed, reward=reward)
    if reward == "existing":
        is_allowed = card.to is not None and skill in move.state.seat(card.to).skills
    else:
        is_owned = any(skill in seat.skills for seat in move.state.seats)
        is_allowed = is_name(skill) and not is_owned and not is_starting_skill(move, skill)
    return WrittenCard(deed=deed, reward=reward, skill=skill) if is_allowed else None


def write_finale(move: Move) -> None:
    author = _author(move)
    if move.state.finale_is_drawn:
        raise refusal("finale_already_drawn")
    parts = [move.command.text(slot) or "" for slot in ("text", *CHALLENGE_SLOTS)]
    if not any(parts[1:]):
        parts = parts[0].rstrip("; ").rsplit(";", len(CHALLENGE_SLOTS))
    text, *challenges = map(_tidy, parts)
    if not text or not all(challenges) or len(challenges) != len(FINALE_DIFFICULTIES):
        raise refusal("secret_finale_invalid", limit=MAX_TEXT)
    author.finale = Finale(
        id=author.role, text=text, challenges=dict(zip(FINALE_DIFFICULTIES, challenges, strict=True))
    )
    move.tell("secret_kept", player=author.player)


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
