"""Reisen til Morens indre."""

from __future__ import annotations

from typing import TYPE_CHECKING

from assistant.files import places
from assistant.games.descriptor import Cards, Descriptor, Setup

if TYPE_CHECKING:
    from assistant.cards.paper import Paper
    from assistant.files.file_kind import FileKind
    from assistant.games.moren.game import Moren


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


GAME = Descriptor(
    name="moren",
    title="Reisen til Morens indre",
    about="Et fortellerspill for voksne",
    cover=places.ART / "moren.svg",
    page=places.STATIC / "moren",
    load=_load,
    for_adults=True,
    cards=Cards(
        _draw_cards,
        "Si «Bordvenn» først, i samme åndedrag. Et raskt svar på et spørsmål trenger ikke vekkeordet.",
    ),
    file_kinds=_file_kinds,
)
