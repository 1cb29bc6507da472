"""All that there is to print for one game."""

from assistant.games.helter import content as helter_content
from assistant.games.moren import content as moren_content
from assistant.screen.cards import helter, moren
from assistant.screen.cards.paper import Paper
from assistant.screen.cards.sayings import draw_sayings


def printable(game: str) -> Paper:
    if game == "moren":
        paper = Paper("Bordvenn: kort til Reisen til Morens indre")
        moren.draw_moren(paper, moren_content.load_content())
        draw_sayings(paper, game, moren.ADVICE)
    else:
        paper = Paper("Bordvenn: heltekort, fiender og gaver")
        helter.draw_helter(paper, helter_content.load_content())
        draw_sayings(paper, game, helter.ADVICE)
    return paper
