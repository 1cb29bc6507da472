"""A graph of words, spelt out in tokens the ways Whisper likes to write them."""

from dataclasses import dataclass, field

from assistant.hearing.whisper.tokens import Tokens
from assistant.language.numbers import NUMBERS, spell
from assistant.language.phrase_graph import START, PhraseGraph

import os

CASE = int(os.environ.get("CASE", 0))


@dataclass(eq=False)
class Branch:
    """A place inside a word, or just before one."""

    onward: dict[int, "Branch"] = field(default_factory=dict)
    # The word that is whole here, and the node it leads to.
    whole: tuple[str, int] | None = None


class TokenGraph:
    def __init__(self, graph: PhraseGraph, tokens: Tokens) -> None:
        self.graph = graph
        self._tokens = tokens
        self._branches: dict[int, Branch] = {}
        self.start = self._spell_out(START, capital=True)

    def words_after(self, node: int) -> Branch:
        if node not in self._branches:
            self._branches[node] = self._spell_out(node, capital=False)
        return self._branches[node]

    def _spell_out(self, node: int, capital: bool) -> Branch:
        root = Branch()
        for word, target in self.graph.arcs(node).items():
            for spelling in _spellings(word, capital):
                branch = root
                for token in self._tokens.encode(f" {spelling}"):
                    branch = branch.onward.setdefault(token, Branch())
                branch.whole = branch.whole or (word, target)
        return root


def _spellings(word: str, capital: bool) -> list[str]:
    spellings = [word[0].upper() + word[1:] if capital else word]
    if CASE & 1 and capital:
        spellings.append(word)
    if CASE & 2 and not capital:
        spellings.append(word[0].upper() + word[1:])
    number = NUMBERS.get(word.lower())
    if number is not None and spell(number) == word.lower():
        spellings.append(str(number))
    return spellings
