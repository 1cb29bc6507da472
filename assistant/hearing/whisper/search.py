"""A beam search along the grammar, with a free transcript riding in the same decoder calls."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from assistant.hearing.sound_alike import distance, sounding_like
from assistant.hearing.ways import joined
from assistant.hearing.whisper.scorer import Phrase, Scorer
from assistant.hearing.whisper.token_graph import Branch, TokenGraph, as_sentence

REACH = 7.0
"""A path that falls this far behind the best is dropped."""
# Paths kept after each token. The first tokens say least about which word it is.
_WIDTHS = (16, 10, 8, 6, 5)
# More would fill the beam with ways of saying one thing.
_PATHS_PER_PLACE = 2
_SOUND_ALIKES = 8
_UNFINISHED_COST = 2.0


class _Path(NamedTuple):
    tokens: tuple[int, ...]
    branch: Branch
    gain: float
    # The words before the one that `branch` is in, and what they cost.
    words: tuple[str, ...]
    cost: float

    @property
    def score(self) -> float:
        return self.gain - self.cost - self.branch.cost


class Search:
    """For one utterance."""

    def __init__(self, scorer: Scorer, graph: TokenGraph) -> None:
        self._scorer = scorer
        self._graph = graph
        self._found: list[Phrase] = []
        self._free: list[int] = []

    def run(self, max_tokens: int) -> tuple[list[Phrase], Phrase]:
        """The phrases found, and the free transcript."""
        beam, is_transcribing = [_Path((), self._graph.start, 0.0, (), 0.0)], True
        for step in range(max_tokens):
            self._scorer.prepare([path.tokens for path in beam], sound_only=[self._free])
            is_transcribing = is_transcribing and self._transcribe()
            for path in beam:
                self._found += self._ended(path)
            beam = self._advance(beam, _WIDTHS[min(step, len(_WIDTHS) - 1)])
            if not beam and not is_transcribing:
                break
        transcript = self._scorer.tokens.decode(self._free)
        while self._free and self._free[-1] in self._scorer.tokens.endings:
            self._free.pop()
        self._add_sound_alikes(transcript)
        return self._found, self._scorer.phrase(transcript, self._free)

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

    def _ended(self, path: _Path) -> Iterator[Phrase]:
        for way in path.branch.whole:
            is_whole = self._graph.ways.is_final(way.node)
            cost = path.cost + way.cost + (0.0 if is_whole else _UNFINISHED_COST)
            score = path.gain + self._scorer.ending(path.tokens) - cost
            if is_whole or score > path.score - REACH:
                text, heard = joined((*path.words, way.word)), self._scorer.heard(path.tokens)
                yield Phrase(text, heard, score, len(path.tokens), is_whole)

    def _advance(self, beam: list[_Path], width: int) -> list[_Path]:
        steps = sorted(
            (step for path in beam for step in self._steps(path, width)), key=lambda step: -step.score
        )
        best = max([step.score for step in steps[:1]] + [phrase.score for phrase in self._found], default=0.0)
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
        likeliest = self._scorer.likeliest_after(path.tokens)
        for words, place, cost in places:
            onward = list(place.onward.items())
            if new_word := self._graph.in_new_word(place, likeliest):
                onward.append((likeliest, new_word))
            if not onward:
                continue
            gains = self._scorer.gains(path.tokens, [token for token, _ in onward])
            for index in np.argsort([branch.cost for _, branch in onward] - gains)[:width]:
                token, branch = onward[index]
                yield _Path((*path.tokens, token), branch, path.gain + gains[index], words, cost)

    def _add_sound_alikes(self, transcript: str) -> None:
        """The beam loses a phrase whose first word is unclear. The transcript often still holds the rest."""
        whole = [phrase for phrase in self._found if phrase.is_whole]
        best = max(whole, key=lambda phrase: phrase.score, default=None)
        to_beat = distance(best.text, transcript) if best else np.inf
        costs = sounding_like(transcript, self._graph.ways, _SOUND_ALIKES) if to_beat else {}
        runs = {
            text: as_sentence(self._scorer.tokens, text)
            for text in costs
            if distance(text, transcript) < to_beat
        }
        self._scorer.prepare([self._free, *runs.values()])
        self._found += [self._scorer.phrase(text, run, costs[text]) for text, run in runs.items()]
