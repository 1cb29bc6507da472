"""Reisen til Morens indre."""

from __future__ import annotations

from typing import TYPE_CHECKING

from assistant.files import places
from assistant.games.descriptor import Cards, Descriptor, Recap, Setup

if TYPE_CHECKING:
    from assistant.cards.paper import Paper
    from assistant.files.file_kind import FileKind
    from assistant.games.moren.game import Moren
    from assistant.games.moren.state import MorenState


def _load(_setup: Setup) -> Moren:
    from assistant.games.moren.game import load_moren

    return load_moren()


def _draw_cards(paper: Paper) -> None:
    from assistant.games.moren.content import load_content
    from assistant.games.moren.printed import draw_moren

    draw_moren(paper, load_content())


def _file_kinds() -> list[FileKind]:
    from assistant.files.file_kind import of_model
    from assistant.games.moren.content import FILES

    return [of_model(file_name, model) for file_name, model in FILES.items()]


def _recap(_game: Moren, state: MorenState) -> Recap:
    return Recap(f"Runde {state.round}" if state.round else "", [seat.role for seat in state.seats])


GAME = Descriptor(
    name="moren",
    title="Reisen til Morens indre",
    about="Et fortellerspill for voksne",
    cover=places.ART / "moren.svg",
    page=places.STATIC / "moren",
    load=_load,
    cards=Cards(
        _draw_cards,
        "Si «Bordvenn» først, i samme åndedrag. Et raskt svar på et spørsmål trenger ikke vekkeordet.",
        (
            "seat",
            "start",
            "choose_entrance",
            "use_skill",
            "assist",
            "roll",
            "raise_skill",
            "next",
            "undo",
            "help",
        ),
    ),
    recap=_recap,
    file_kinds=_file_kinds,
)
