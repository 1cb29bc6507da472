"""Handing over a secret achievement card, from paper or from what was typed."""

from assistant.games.moren.content import RewardKind
from assistant.games.moren.move import Handler, Missing, Move, as_sentence, refusal, tidy_name
from assistant.games.moren.points import change_skill, owe
from assistant.games.moren.state import Deed, Seat, SecretCard, WrittenCard

REWARD_POINTS: dict[RewardKind, int] = {"any": 1, "existing": 2, "new": 3}
AUTHOR_BONUS = 1


def give_card(move: Move) -> None:
    move.require_play()
    author = move.seat("author")
    recipient = move.seat()
    if author is recipient:
        raise refusal("not_your_own_card")
    reward = named_reward(move)
    card = _which_card(move, author, recipient, reward)
    written = card.written
    if reward is not None:
        skill = _named_skill(move, reward, recipient)
    elif written:
        reward, skill = written.reward, _written_skill(move, written, recipient)
    else:
        raise Missing("reward")
    card.given_to = recipient.role
    move.state.deeds.append(
        Deed(kind="card", role=recipient.role, round=move.state.round, skill=skill, others=[author.role])
    )
    move.tell("card_given", author=move.who(author.role), who=move.who(recipient.role))
    if written:
        move.tell("card_says", deed=as_sentence(written.deed))
    if skill is None:
        move.tell("free_point", who=move.who(recipient.role))
        owe(move, recipient.role, REWARD_POINTS[reward], "card")
    else:
        change_skill(move, recipient, skill, REWARD_POINTS[reward])
    move.tell("author_bonus", author=move.who(author.role))
    owe(move, author.role, AUTHOR_BONUS, "author")


def named_reward(move: Move) -> RewardKind | None:
    """The kind of reward, which its number of points is enough to tell."""
    named, points = move.slots.get("reward"), move.slots.get("points")
    if named is None and points is None:
        return None
    for kind, size in REWARD_POINTS.items():
        if named in (None, kind) and points in (None, size):
            return kind
    raise refusal("no_such_reward")


def is_starting_skill(move: Move, skill: str) -> bool:
    """Another card may have invented the same skill, but none may hand out one the roles began with."""
    roles = [role for role in move.content.roles if move.state.find_seat(role.id)]
    return any(
        skill in (name, *move.content.skill_aliases.get(name, ())) for role in roles for name in role.skills
    )


def _named_skill(move: Move, reward: RewardKind, recipient: Seat) -> str | None:
    if reward == "any":
        return None
    if reward == "existing":
        return move.skill(recipient)
    if "skill" not in move.slots:
        raise Missing("new_skill")
    skill = move.slots["skill"] = tidy_name(move.slots["skill"]).lower()
    if is_starting_skill(move, skill):
        raise refusal("skill_not_new", skill=skill)
    move.confirm("spelt_right")
    return skill


def _written_skill(move: Move, written: WrittenCard, recipient: Seat) -> str | None:
    if not is_outdated(written, recipient):
        return written.skill
    if "skill" not in move.slots and "nth" not in move.slots:
        raise Missing("skill", "ask_skill_after_swap")
    return move.skill(recipient)


def is_outdated(written: WrittenCard, recipient: Seat) -> bool:
    """Two points in a skill that went with the role that the recipient used to have."""
    return written.reward == "existing" and written.skill not in recipient.skills


def _which_card(move: Move, author: Seat, recipient: Seat, reward: RewardKind | None) -> SecretCard:
    facts = {"author": move.who(author.role), "who": move.who(recipient.role)}
    named = move.slots.get("card")
    personal = next((card for card in author.cards if card.to == recipient.role), None)
    common = author.cards[-1]
    if reward == "existing" and (personal is None or named == "anyone"):
        raise refusal("two_points_need_own_card")
    if named == "anyone":
        fitting = [common]
    elif named is not None or reward == "existing":
        fitting = [personal] if personal and named in (None, "personal", personal.place) else []
        if personal and personal.assumed and common.given_to is None and not common.written:
            personal.given_to, personal.assumed, common.given_to = None, False, recipient.role
    else:
        fitting = [card for card in (personal, common) if card]
    left = [card for card in fitting if card.given_to is None]
    if not left:
        raise refusal("no_card_left", **facts)
    if len(left) > 1 and any(card.written for card in left):
        raise Missing("card")
    left[0].assumed = len(left) > 1
    return left[0]


def reveal_cards(move: Move) -> None:
    if move.state.phase != "ended":
        raise refusal("cards_stay_secret")
    author = move.seat("author")
    unearned = [card for card in author.cards if card.given_to is None]
    for card in unearned:
        if card.written:
            _read_unearned(move, card.to, card.written)
    on_paper = sum(card.written is None for card in unearned)
    if on_paper or not unearned:
        move.tell("unearned_on_paper", author=move.who(author.role), count=on_paper)


def _read_unearned(move: Move, to: str | None, written: WrittenCard) -> None:
    if to is None:
        move.tell("unearned_for_anyone", deed=as_sentence(written.deed))
    else:
        move.tell("unearned_for", who=move.who(to), deed=as_sentence(written.deed))
    if written.skill:
        move.tell("unearned_reward", points=REWARD_POINTS[written.reward], skill=written.skill)


HANDLERS: dict[str, Handler] = {"give_card": give_card, "reveal_cards": reveal_cards}
