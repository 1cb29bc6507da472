"""What can be tapped or typed on the page, when a command has asked for its last piece."""

from typing import Any

from assistant.dialogue.question import Option
from assistant.games.moren.content import MAX_DIFFICULTY, MAX_POINTS
from assistant.games.moren.move import GameContext
from assistant.games.moren.options import answer
from assistant.games.moren.questions import open_question
from assistant.language.command import Command

Json = dict[str, Any]

_YES_AND_NO = (Option(Command("yes"), ("Ja",), picture="yes"), Option(Command("no"), ("Nei",), picture="no"))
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
    options = _YES_AND_NO if question.yes else question.options
    entry = None if options else _ENTRIES.get(asking.slot)
    if entry and question.kind == "difficulty":
        # Any number will do, but the deck's own save typing.
        options = tuple(map(answer, sorted({card.difficulty for card in books.content.deck})))
    answers = [
        {"label": each.name, "picture": each.picture or None, "command": each.command.to_json()}
        for each in options
    ]
    return {"answers": answers, "entry": entry, "can_cancel": question.no != Command("cancel")}
