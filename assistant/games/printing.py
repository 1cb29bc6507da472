"""All that there is to print for one game."""

from assistant.cards.paper import Paper
from assistant.cards.sayings import draw_sayings
from assistant.games.descriptor import Descriptor
from assistant.language.grammar import grammar_files


def printable(game: Descriptor) -> Paper:
    """A game with no cards still has its page of things to say."""
    paper = Paper(f"Bordvenn: kort til {game.title}")
    if game.cards:
        game.cards.draw(paper)
    draw_sayings(paper, grammar_files(game.name, game.root), game.cards.advice if game.cards else game.about)
    return paper
