"""A graph of words, spelt out in tokens the ways Whisper likes to write them."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import count
from typing import NamedTuple

from assistant.hearing.whisper.tokens import Tokens
from assistant.hearing.word_graph import OPENING, Step, WordGraph, listening_words
from assistant.language.languages import NUMBER_WORDS
from assistant.language.phrase_graph import ANY_WORD, Node, PhraseGraph

_REMEMBERED_NODES = 80
_SHORTEST_NEW_WORD = 3


class Spelling(NamedTuple):
    """What is left of one word."""

    tokens: list[int]
    step: Step


class Branch:
    """A place inside a word, or just before one."""

    def __init__(self, tokens: Tokens, spellings: list[Spelling], new_word: Step | None = None) -> None:
        """Takes the words that pass through here, likeliest first."""
        self._tokens = tokens
        self._spellings = spellings
        # Set where a word that the grammar lacks may begin or go on; it holds the letters so far.
        self._new_word = new_word

    @property
    def likeliest(self) -> Spelling:
        return self._spellings[0]

    @cached_property
    def whole(self) -> list[Step]:
        """The words that are whole here."""
        steps = dict.fromkeys(spelling.step for spelling in self._spellings if not spelling.tokens)
        return [step for step in steps if not step.is_new or len(step.word) >= _SHORTEST_NEW_WORD]

    @cached_property
    def onward(self) -> dict[int, "Branch"]:
        following = defaultdict(list)
        for tokens, step in self._spellings:
            if tokens:
                following[tokens[0]].append(Spelling(tokens[1:], step))
        return {token: Branch(self._tokens, spellings) for token, spellings in following.items()}

    def in_new_word(self, token: int) -> "Branch | None":
        piece = self._tokens.piece(token)
        if (
            not (step := self._new_word)
            or not piece.strip().isalpha()
            or piece.startswith(" ") == bool(step.word)
        ):
            return None
        step = step._replace(word=step.word + piece.strip())
        return Branch(self._tokens, [Spelling([], step)], step)


class TokenGraph:
    def __init__(self, graph: PhraseGraph, tokens: Tokens) -> None:
        self.words = WordGraph(graph)
        self._tokens = tokens
        self.words_after = lru_cache(_REMEMBERED_NODES)(self._spell_out)
        self.start = self.words_after(OPENING)

    def likeliest_runs(self) -> Iterator[tuple[int, ...]]:
        """The beginnings of phrases, short and likely ones first."""
        waiting: list[tuple[float, tuple[int, ...], int, float, Branch]] = [(0.0, (), 0, 0.0, self.start)]
        tie_breaker = count()
        while waiting:
            _, run, _, so_far, branch = heapq.heappop(waiting)
            yield run
            next_words = [(so_far + step.log_chance, self.words_after(step.node)) for step in branch.whole]
            for log_chance, place in [(so_far, branch), *next_words]:
                for token, onward in place.onward.items():
                    rank = len(run) - log_chance - onward.likeliest.step.log_chance
                    heapq.heappush(waiting, (rank, (*run, token), next(tie_breaker), log_chance, onward))

    def _spell_out(self, node: Node) -> Branch:
        steps = self.words.after(node)
        spellings = [
            Spelling(tokens, step)
            for step in steps
            if step.word != ANY_WORD
            for tokens in spellings_of(self._tokens, step.word, node == OPENING)
        ]
        new_word = next((step._replace(word="") for step in steps if step.word == ANY_WORD), None)
        return Branch(self._tokens, spellings, new_word)


@lru_cache(maxsize=30_000)
def spellings_of(tokens: Tokens, word: str, is_first: bool) -> list[list[int]]:
    """The plainest comes first."""
    written = [word]
    for loanword, sound in listening_words().loanwords.items():
        if word.startswith(loanword):
            written.append(word.replace(loanword, sound))
    if word in (numbers := NUMBER_WORDS[tokens.language]):
        written.append(str(numbers.index(word)))
    return [tokens.encode(f" {each[0].upper()}{each[1:]}" if is_first else f" {each}") for each in written]
