"""A graph of words, spelt out in tokens the ways Whisper likes to write them."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import count

from assistant.hearing.listening_words import listening_words
from assistant.hearing.ways import OPENING, Way, Ways
from assistant.hearing.whisper.tokens import Tokens
from assistant.language.expectation import Expectation
from assistant.language.numbers import NUMBERS, spell
from assistant.language.phrase_graph import ANY_WORD, Node

# A new word follows the sound freely, so it must pay for its length.
_NEW_TOKEN_COST = 2.0
# The further into a phrase, the fewer paths the search keeps.
_COST_OF_DEPTH = 0.5
_REMEMBERED_NODES = 80


class Branch:
    """A place inside a word, or just before one."""

    def __init__(
        self, spellings: list[tuple[list[int], Way]], depth: int, new_word: Way | None = None
    ) -> None:
        """Takes the words that pass through here, cheapest first. `depth` tokens of each are behind."""
        self._spellings = spellings
        self._depth = depth
        self.cost = spellings[0][1].cost if depth else 0.0
        # How many tokens the cheapest word lacks.
        self.lacking = len(spellings[0][0]) - depth if depth else 0
        # Set where a new word may begin or go on; it holds the letters so far.
        self.new_word = new_word

    @cached_property
    def whole(self) -> list[Way]:
        """The words that are whole here."""
        return [way for tokens, way in self._spellings if len(tokens) == self._depth]

    @cached_property
    def onward(self) -> dict[int, "Branch"]:
        following = defaultdict(list)
        for spelling in self._spellings:
            if len(spelling[0]) > self._depth:
                following[spelling[0][self._depth]].append(spelling)
        return {token: Branch(spellings, self._depth + 1) for token, spellings in following.items()}


class TokenGraph:
    def __init__(self, expectation: Expectation, tokens: Tokens) -> None:
        self.ways = Ways(expectation)
        self._tokens = tokens
        self.words_after = lru_cache(_REMEMBERED_NODES)(self._spell_out)
        self.start = self.words_after(OPENING)

    def likeliest_runs(self) -> Iterator[tuple[int, ...]]:
        """The beginnings of phrases, by rising cost."""
        waiting: list[tuple[float, tuple[int, ...], int, float, Branch]] = [(0.0, (), 0, 0.0, self.start)]
        tie_breaker = count()
        while waiting:
            _, run, _, spent, branch = heapq.heappop(waiting)
            yield run
            next_words = [(spent + way.cost, self.words_after(way.node)) for way in branch.whole]
            for cost, place in [(spent, branch), *next_words]:
                for token, onward in place.onward.items():
                    rank = cost + onward.cost + _COST_OF_DEPTH * len(run)
                    heapq.heappush(waiting, (rank, (*run, token), next(tie_breaker), cost, onward))

    def in_new_word(self, branch: Branch, token: int, gain: float) -> Branch | None:
        """Where this token leads if it begins or goes on with a new word."""
        if branch.new_word is None:
            return None
        piece = self._tokens.piece(token)
        if not piece.strip().isalpha() or piece.startswith(" ") == bool(branch.new_word.word):
            return None
        letters, node, cost = branch.new_word
        way = Way(letters + piece.strip(), node, cost + _NEW_TOKEN_COST + max(gain, 0))
        return Branch([([token], way)], 1, new_word=way)

    def _spell_out(self, node: Node) -> Branch:
        ways = self.ways.after(node)
        spellings = [
            (tokens, way)
            for way in ways
            if way.word != ANY_WORD
            for tokens in _spellings(self._tokens, way.word, node == OPENING)
        ]
        return Branch(
            spellings, 0, next((way._replace(word="") for way in ways if way.word == ANY_WORD), None)
        )


def as_sentence(tokens: Tokens, text: str) -> list[int]:
    return tokens.encode(f" {text[:1].upper()}{text[1:]}")


@lru_cache(maxsize=30_000)
def _spellings(tokens: Tokens, word: str, is_first: bool) -> list[list[int]]:
    if is_first:
        spellings = [as_sentence(tokens, word)]
    else:
        spellings = [tokens.encode(word if word.startswith(",") else f" {word}")]
    for loanword, sound in listening_words().loanwords.items():
        if word.startswith(loanword):
            spellings += _spellings(tokens, word.replace(loanword, sound), is_first)
    number = NUMBERS.get(word)
    if number is not None and spell(number) == word:
        spellings.append(tokens.encode(f" {number}"))
    return spellings
