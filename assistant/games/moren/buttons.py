"""What can be tapped or typed on the page, when a command has asked for its last piece."""

from collections.abc import Iterator
from typing import Any

from assistant.games.moren.content import MAX_DIFFICULTY, MAX_POINTS
from assistant.games.moren.move import GameContext
from assistant.games.moren.questions import open_question
from assistant.games.moren.state import Asking
from assistant.language.command import Command, Value

Json = dict[str, Any]

_REWARDS = {
    "any": "Ett valgfritt poeng",
    "existing": "To i en ferdighet rollen har",
    "new": "Tre i en ny ferdighet",
}
_ENTRIES: dict[str, Json] = {
    "name": {"label": "Navn"},
    "player": {"label": "Navn"},
    "new_skill": {"label": "Ny ferdighet"},
    "difficulty": {"label": "Skummelhet", "most": MAX_DIFFICULTY},
    "points": {"label": "Poeng", "most": MAX_POINTS},
}


def asking_buttons(books: GameContext) -> Json | None:
    """`answers` are buttons. An `entry` is a field, whose text or number is the `value` of an answer."""
    asking, question = books.state.asking, open_question(books)
    if asking is None or question is None:
        return None
    if question.yes:
        answers = [_button("Ja", Command("yes"), "yes"), _button("Nei", Command("no"), "no")]
        return {"answers": answers, "entry": None, "can_cancel": question.no != Command("cancel")}
    is_listed = asking.slot == "difficulty" and books.state.phase == "finale"
    entry = None if is_listed else _ENTRIES.get(asking.slot)
    return {"answers": list(_answers(books, asking, question.name)), "entry": entry, "can_cancel": True}


def _answers(books: GameContext, asking: Asking, kind: str) -> Iterator[Json]:
    state, slots = books.state, asking.slots
    named = state.find_seat(slots.get("role"))
    if kind == "role":
        others = (slots.get("author"), slots.get("role"), slots.get("opponent"))
        for seat in state.seats:
            if seat.role not in others:
                yield _answer(seat.player, seat.role, picture=seat.role)
    elif kind == "skill" and named:
        is_rolled = asking.intent in ("use_skill", "assist", "duel")
        for skill in named.usable_skills if is_rolled else named.skills:
            yield _answer(skill, skill)
    elif kind == "card":
        yield _answer("Nabokortet", "personal")
        yield _answer("Felleskortet", "anyone")
    elif kind == "reward":
        for reward, label in _REWARDS.items():
            if reward != "existing" or _is_for_neighbour(books, asking):
                yield _answer(label, reward)
    elif kind == "difficulty":
        usual = sorted({card.difficulty for card in books.content.deck})
        for difficulty in state.remaining if state.phase == "finale" else usual:
            yield _answer(str(difficulty), difficulty)


def _is_for_neighbour(books: GameContext, asking: Asking) -> bool:
    author = books.state.find_seat(asking.slots.get("author"))
    cards = author.cards if author and asking.slots.get("card") != "anyone" else []
    return any(card.to == asking.slots.get("role") for card in cards)


def _answer(label: str, value: Value, picture: str | None = None) -> Json:
    return _button(label, Command("answer", {"value": value}), picture)


def _button(label: str, command: Command, picture: str | None) -> Json:
    return {"label": label, "picture": picture, "command": command.to_json()}
