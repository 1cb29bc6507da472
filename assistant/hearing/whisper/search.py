"""A beam search along the grammar, with a free transcript riding in the same decoder calls."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from assistant.hearing.ways import joined
from assistant.hearing.whisper.evidence import Candidate, Kind
from assistant.hearing.whisper.scorer import Scorer
from assistant.hearing.whisper.token_graph import Branch, TokenGraph

REACH = 7.0
"""A path that falls this far behind the best is dropped."""
# Paths kept after each token. The first tokens say least about which word it is.
_WIDTHS = (16, 10, 8, 6, 4)
# More would fill the beam with ways of saying one thing.
_PATHS_PER_PLACE = 2
_HOPE_PER_TOKEN = 0.8
_MOST_HOPE = 1.6
_UNFINISHED_COST = 3.0
_PHRASES_KEPT = 8


def _outlook(branch: Branch) -> float:
    """What the word will cost, less what the rest of it may gain: the "d" of "dvergen" proves little."""
    return branch.cost - min(_HOPE_PER_TOKEN * branch.lacking, _MOST_HOPE)


class _Path(NamedTuple):
    tokens: tuple[int, ...]
    branch: Branch
    gain: float
    # The words before the one that `branch` is in, and what they cost.
    words: tuple[str, ...]
    cost: float

    @property
    def score(self) -> float:
        return self.gain - self.cost - _outlook(self.branch)


class _End(NamedTuple):
    score: float
    candidate: Candidate


class Search:
    """For one utterance."""

    def __init__(self, scorer: Scorer, graph: TokenGraph) -> None:
        self._scorer = scorer
        self._graph = graph
        self._ends: list[_End] = []
        self._free: list[int] = []

    def run(self, max_tokens: int) -> tuple[list[Candidate], Candidate]:
        """The best phrases and beginnings of phrases, and the free transcript."""
        beam, is_transcribing = [_Path((), self._graph.start, 0.0, (), 0.0)], True
        for step in range(max_tokens):
            self._scorer.prepare([path.tokens for path in beam], sound_only=[self._free])
            is_transcribing = is_transcribing and self._transcribe()
            for path in beam:
                self._ends += self._ended(path)
            beam = self._advance(beam, _WIDTHS[min(step, len(_WIDTHS) - 1)])
            if not beam and not is_transcribing:
                break
        transcript = self._scorer.tokens.decode(self._free)
        while self._free and self._free[-1] in self._scorer.tokens.endings:
            self._free.pop()
        best: dict[str, Candidate] = {}
        for end in sorted(self._ends, key=lambda end: -end.score):
            best.setdefault(end.candidate.text, end.candidate)
        return list(best.values())[:_PHRASES_KEPT], Candidate(transcript, tuple(self._free))

    def _transcribe(self) -> bool:
        """Adds a token to the free transcript, and says whether there is more to come."""
        free, tokens = self._free, self._scorer.tokens
        if (token := self._scorer.likeliest_after(free)) == tokens.end_of_text:
            return False
        free.append(token)
        # Whisper sometimes gets stuck, or says it all over again.
        for length in range(2, len(free) // 2 + 1):
            starts_over = free[-length:] == free[:length] and free[-length - 1] in tokens.endings
            if starts_over or free[-length:] == free[-2 * length : -length]:
                del free[-length:]
                return False
        return True

    def _ended(self, path: _Path) -> Iterator[_End]:
        ways = self._graph.ways
        for way in path.branch.whole:
            kind = Kind.WHOLE if ways.is_final(way.node) else Kind.BEGINNING
            last_cost = ways.cost_of_ending(way.node) if kind is Kind.WHOLE else _UNFINISHED_COST
            cost = path.cost + way.cost + last_cost
            candidate = Candidate(joined((*path.words, way.word)), path.tokens, cost, kind)
            yield _End(path.gain + self._scorer.ending(path.tokens) - cost, candidate)

    def _advance(self, beam: list[_Path], width: int) -> list[_Path]:
        steps = sorted(
            (step for path in beam for step in self._steps(path, width)), key=lambda step: -step.score
        )
        best = max([step.score for step in steps[:1]] + [end.score for end in self._ends], default=0.0)
        kept: list[_Path] = []
        crowd: Counter[Branch] = Counter()
        for step in steps:
            if step.score < best - REACH or len(kept) == width:
                break
            crowd[step.branch] += 1
            if crowd[step.branch] <= _PATHS_PER_PLACE:
                kept.append(step)
        return kept

    def _steps(self, path: _Path, width: int) -> Iterator[_Path]:
        """On within the word, or on to another if this one may be whole."""
        places = [(path.words, path.branch, path.cost)]
        for way in path.branch.whole:
            places.append(((*path.words, way.word), self._graph.words_after(way.node), path.cost + way.cost))
        for words, place, cost in places:
            if not (onward := self._onward(path, place)):
                continue
            gains = self._scorer.gains(path.tokens, [token for token, _ in onward])
            for index in np.argsort([_outlook(branch) for _, branch in onward] - gains)[:width]:
                token, branch = onward[index]
                yield _Path((*path.tokens, token), branch, path.gain + gains[index], words, cost)

    def _onward(self, path: _Path, place: Branch) -> list[tuple[int, Branch]]:
        likeliest, comma = self._scorer.likeliest_after(path.tokens), self._scorer.tokens.comma
        # A comma fits almost anywhere, and would crowd out the real rivals.
        onward = [step for step in place.onward.items() if step[0] != comma or likeliest == comma]
        if place.new_word:
            (gain,) = self._scorer.gains(path.tokens, [likeliest])
            if new_word := self._graph.in_new_word(place, likeliest, gain):
                onward.append((likeliest, new_word))
        return onward
