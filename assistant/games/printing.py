"""All that there is to print for one game."""

from collections.abc import Iterable
from typing import Any

from assistant.cards.paper import Paper
from assistant.cards.sayings import draw_sayings, sayings
from assistant.games.descriptor import Cards, Descriptor
from assistant.language.grammar import grammar_files


def printable(game: Descriptor, saved_states: Iterable[Any] = ()) -> Paper:
    """A game with no cards still has its page of things to say."""
    paper = Paper(f"Bordvenn: kort til {game.title}")
    cards = game.cards or Cards(lambda _paper: None, game.about)
    if cards.draw_with_saves:
        cards.draw_with_saves(paper, saved_states)
    else:
        cards.draw(paper)
    draw_sayings(paper, sayings(grammar_files(game.name, game.root), cards.first_intents), cards.advice)
    return paper
