"""The answers that are on offer. The whole table hears them, so they are made of nothing secret."""

from collections.abc import Iterable

from assistant.dialogue.question import Option
from assistant.games.moren.move import GameContext
from assistant.games.moren.state import Asking
from assistant.language.command import Command, Value

Options = tuple[Option, ...]


def answer(value: Value, *phrases: str, picture: str = "") -> Option:
    return Option(Command("answer", {"value": value}), phrases or (str(value),), picture=picture)


def entrances(books: GameContext) -> Options:
    return tuple(
        Option(Command("choose_entrance", {"entrance": each.id}), (each.name, *each.aliases))
        for each in books.content.entrances
        if each.id not in books.state.failed_entrances
    )


def skills(books: GameContext, names: Iterable[str]) -> Options:
    return tuple(answer(name, name, *books.content.skill_aliases.get(name, ())) for name in names)


def roles(books: GameContext, ids: Iterable[str]) -> Options:
    return tuple(
        answer(seat.role, seat.player, books.title(seat.role), *filter(None, [seat.name]), picture=seat.role)
        for seat in map(books.state.seat, ids)
    )


def for_slot(books: GameContext, asking: Asking, kind: str) -> Options:
    state, slots, names = books.state, asking.slots, books.content.secret_cards
    if kind == "role":
        others = (slots.get("author"), slots.get("role"), slots.get("opponent"))
        return roles(books, (seat.role for seat in state.seats if seat.role not in others))
    if kind == "skill" and (seat := state.find_seat(slots.get("role"))):
        is_rolled = asking.intent in ("use_skill", "assist", "duel")
        return skills(books, seat.usable_skills if is_rolled else seat.skills)
    if kind == "card":
        return tuple(answer(card, *phrases) for card, phrases in names.cards.items())
    if kind == "reward":
        possible = (each for each in names.rewards if each != "existing" or _is_for_neighbour(books, asking))
        return tuple(answer(reward, *names.rewards[reward]) for reward in possible)
    return tuple(map(answer, state.remaining)) if kind == "difficulty" and state.phase == "finale" else ()


def _is_for_neighbour(books: GameContext, asking: Asking) -> bool:
    author = books.state.find_seat(asking.slots.get("author"))
    cards = author.cards if author and asking.slots.get("card") != "anyone" else []
    return any(card.to == asking.slots.get("role") for card in cards)
