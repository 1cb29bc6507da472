"""A graph of words, spelt out in tokens the ways Whisper likes to write them."""

import math
from dataclasses import dataclass, field
from functools import lru_cache

from assistant.hearing.ways import OPENING, Way, Ways
from assistant.hearing.whisper.tokens import Tokens
from assistant.language.expectation import Expectation
from assistant.language.numbers import NUMBERS, spell
from assistant.language.phrase_graph import ANY_WORD

# A new word follows the sound freely, so it must pay for its length.
_NEW_TOKEN_COST = 1.5


@dataclass(eq=False)
class Branch:
    """A place inside a word, or just before one."""

    # That of the cheapest word that passes through here.
    cost: float = math.inf
    onward: dict[int, "Branch"] = field(default_factory=dict)
    # The words that are whole here.
    whole: list[Way] = field(default_factory=list)
    # Set where a new word may begin or go on; it holds the letters so far.
    new_word: Way | None = None


class TokenGraph:
    def __init__(self, expectation: Expectation, tokens: Tokens) -> None:
        self.ways = Ways(expectation)
        self._tokens = tokens
        self._branches: dict[int, Branch] = {}
        self.start = self.words_after(OPENING)

    def words_after(self, node: int) -> Branch:
        if node not in self._branches:
            self._branches[node] = self._spell_out(node)
        return self._branches[node]

    def in_new_word(self, branch: Branch, token: int) -> Branch | None:
        """Where this token leads if it begins or goes on with a new word."""
        if branch.new_word is None:
            return None
        piece = self._tokens.piece(token)
        if not piece.strip().isalpha() or piece.startswith(" ") == bool(branch.new_word.word):
            return None
        letters, node, cost = branch.new_word
        way = Way(letters + piece.strip(), node, cost + _NEW_TOKEN_COST)
        return Branch(way.cost, whole=[way], new_word=way)

    def _spell_out(self, node: int) -> Branch:
        root = Branch(cost=0.0)
        for way in self.ways.after(node):
            if way.word == ANY_WORD:
                root.new_word = way._replace(word="")
                continue
            for spelling in _spellings(self._tokens, way.word, node == OPENING):
                branch = root
                for token in spelling:
                    branch = branch.onward.setdefault(token, Branch())
                    branch.cost = min(branch.cost, way.cost)
                branch.whole.append(way)
        return root


def as_sentence(tokens: Tokens, text: str) -> list[int]:
    return tokens.encode(f" {text[:1].upper()}{text[1:]}")


@lru_cache(maxsize=30_000)
def _spellings(tokens: Tokens, word: str, is_first: bool) -> list[list[int]]:
    if is_first:
        spellings = [as_sentence(tokens, word)]
    else:
        spellings = [tokens.encode(word if word.startswith(",") else f" {word}")]
    number = NUMBERS.get(word)
    if number is not None and spell(number) == word:
        spellings.append(tokens.encode(f" {number}"))
    return spellings
