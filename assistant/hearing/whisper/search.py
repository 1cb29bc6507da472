"""A beam search along the grammar, with a free transcript riding in the same decoder calls.

Every path is scored twice: given the sound, and given silence. The second is the decoder's own liking for
the words, which would swamp the sound if it were not taken away.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nlargest

import numpy as np

from assistant.hearing.whisper.decoder import Decoder, Prefix
from assistant.hearing.whisper.encoder import Hearing
from assistant.hearing.whisper.token_graph import Branch, TokenGraph
from assistant.hearing.whisper.tokens import Tokens

import os

E = lambda k, d: float(os.environ.get(k, d))
PRIOR_WEIGHT = E("LAM", 0.8)
FLOOR = E("FLOOR", -99)
_WIDTHS = tuple(map(int, os.environ.get("W", "16,12,10,8,8,6").split(",")))
_REACH = E("REACH", 9)
MAX_TOKENS = 40


@dataclass(frozen=True)
class Phrase:
    text: str
    # Log-probabilities, end included: given the sound, and given silence.
    heard: float
    prior: float
    tokens: int
    trace: tuple = ()

    @property
    def score(self) -> float:
        return self.heard - PRIOR_WEIGHT * self.prior


@dataclass(frozen=True)
class _Path:
    words: tuple[str, ...]
    branch: Branch
    with_sound: Prefix
    with_silence: Prefix
    heard: float = 0.0
    prior: float = 0.0
    trace: tuple = ()

    @property
    def score(self) -> float:
        return self.heard - PRIOR_WEIGHT * self.prior


class Search:
    """One utterance. The two roots are the opening tokens, listening to the sound and to silence."""

    def __init__(self, decoder: Decoder, tokens: Tokens, hearing: Hearing, roots: tuple[Prefix, Prefix]):
        self._decoder = decoder
        self._tokens = tokens
        self._hearing = hearing
        self._roots = roots
        self._endings = [tokens.end_of_text, tokens.comma, *tokens.sentence_ends]

    def run(self, graph: TokenGraph, max_tokens: int) -> tuple[list[Phrase], list[int]]:
        """The phrases found, best first, and the tokens of the free transcript."""
        beam = [_Path((), graph.start, *self._roots)]
        found: list[Phrase] = []
        free: list[int] = []
        free_end: Prefix | None = self._roots[0]
        self.partial = []
        for step in range(max_tokens):
            wanted = [prefix for path in beam for prefix in (path.with_sound, path.with_silence)]
            self._decoder.run([*wanted, free_end] if free_end else wanted, self._hearing)
            if free_end:
                free_end = self._transcribe(free_end, free)
            found += [self._finished(path) for path in beam if _may_end(path, graph)]
            width = _WIDTHS[min(step, len(_WIDTHS) - 1)]
            beam = self._advance(beam, graph, width, found)
            if not beam and not free_end:
                break
        return sorted(found, key=lambda phrase: -phrase.score), free

    def phrase(self, text: str, tokens: list[int]) -> Phrase:
        """Scores any text, in the grammar or not."""
        while tokens and tokens[-1] in self._endings:
            tokens = tokens[:-1]
        ends = [root.followed_by(tokens) for root in self._roots]
        self._decoder.run(ends, self._hearing)
        parts = []
        for end in ends:
            line = end.lineage()[-len(tokens) - 1 : -1]
            parts.append(
                [self._decoder.scores(p, [t])[0] for p, t in zip(line, tokens)] + [self._ending(end)]
            )
        return Phrase(text, sum(parts[0]), sum(parts[1]), len(tokens), tuple(zip(*parts)))

    def _transcribe(self, end: Prefix, free: list[int]) -> Prefix | None:
        if end.best == self._tokens.end_of_text:
            return None
        free.append(end.best)
        # In a short window Whisper tends to say it all over again.
        for length in range(1, len(free) // 2 + 1):
            again = free[-length:] == free[:length] and free[-length - 1] in self._endings and (length >= 2)
            if again or (length >= 2 and free[-length:] == free[-2 * length : -length]):
                del free[-length:]
                return None
        return end.then(end.best)

    def _advance(self, beam: list[_Path], graph: TokenGraph, width: int, found: list[Phrase]) -> list[_Path]:
        steps = [step for path in beam for step in self._steps(path, graph, width)]
        best = max([step[0] for step in steps] + [phrase.score for phrase in found], default=0.0)
        kept: list[_Path] = []
        crowd: dict[Branch, int] = {}
        for score, path, words, token, branch, heard, prior in sorted(steps, key=lambda step: -step[0]):
            if score < best - _REACH or len(kept) == width:
                break
            crowd[branch] = crowd.get(branch, 0) + 1
            if crowd[branch] <= E("CROWD", 3):
                prefixes = path.with_sound.then(token), path.with_silence.then(token)
                trace = (*path.trace, (heard, prior))
                kept.append(_Path(words, branch, *prefixes, path.heard + heard, path.prior + prior, trace))
        return kept

    def _steps(self, path: _Path, graph: TokenGraph, width: int) -> Iterator[tuple]:
        ways = [(path.words, path.branch)]
        if path.branch.whole:
            word, node = path.branch.whole
            ways.append(((*path.words, word), graph.words_after(node)))
        for words, branch in ways:
            tokens = list(branch.onward)
            heard = self._decoder.scores(path.with_sound, tokens)
            prior = np.maximum(self._decoder.scores(path.with_silence, tokens), FLOOR)
            scores = path.score + heard - PRIOR_WEIGHT * prior
            for index in np.argsort(-scores)[:width]:
                token = tokens[index]
                yield scores[index], path, words, token, branch.onward[token], heard[index], prior[index]

    def _finished(self, path: _Path) -> Phrase:
        assert path.branch.whole
        text = " ".join((*path.words, path.branch.whole[0]))
        heard, prior = self._ending(path.with_sound), self._ending(path.with_silence)
        return Phrase(
            text, path.heard + heard, path.prior + prior, len(path.trace), (*path.trace, (heard, prior))
        )

    def _ending(self, prefix: Prefix) -> float:
        return float(np.logaddexp.reduce(self._decoder.scores(prefix, self._endings)))


def _may_end(path: _Path, graph: TokenGraph) -> bool:
    return path.branch.whole is not None and graph.graph.is_final(path.branch.whole[1])
