"""A beam search along the grammar, with a free transcript riding in the same decoder calls."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from assistant.hearing.sound_alike import count_sounds, distance, sounding_like
from assistant.hearing.ways import joined
from assistant.hearing.whisper.scorer import Phrase, Scorer
from assistant.hearing.whisper.token_graph import Branch, TokenGraph, as_sentence

REACH = 7.0
"""A path that falls this far behind the best is dropped."""
# Paths kept after each token. The first tokens say least about which word it is.
_WIDTHS = (16, 10, 8, 6, 4)
# More would fill the beam with ways of saying one thing.
_PATHS_PER_PLACE = 2
_SOUND_ALIKES = 5
# A phrase that is this few sounds from the transcript is not looked for again by sound.
_NEAR_ENOUGH = 1.5
_NEIGHBOURS = 4
_HOPELESS = -4.0
_HOPE_PER_TOKEN = 0.8
_MOST_HOPE = 1.6
# The grammar has no chance for the transcript, so it pays what a phrase of its length would.
_TRANSCRIPT_COST = 3.5
_TRANSCRIPT_WORD_COST = 1.0
_DOUBTFUL_GAIN = 0.0
_SOUNDS_IN_A_WORD = 4
_UNFINISHED_COST = 3.0
_PHRASES_KEPT = 12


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
    text: str
    tokens: tuple[int, ...]
    cost: float
    # False for what is only the beginning of a phrase.
    is_whole: bool


class Search:
    """For one utterance."""

    def __init__(self, scorer: Scorer, graph: TokenGraph) -> None:
        self._scorer = scorer
        self._graph = graph
        self._ends: list[_End] = []
        self._free: list[int] = []

    def run(self, max_tokens: int) -> tuple[list[Phrase], Phrase]:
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
        self._add_sound_alikes(transcript)
        if self._ends:
            self._add_neighbours(transcript)
        best = sorted(self._ends, reverse=True)[:_PHRASES_KEPT]
        phrases = [self._scorer.phrase(end.text, end.tokens, end.cost) for end in best]
        cost = _TRANSCRIPT_COST + _TRANSCRIPT_WORD_COST * len(transcript.split())
        return phrases, self._scorer.phrase(transcript, self._free, cost)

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
        for way in path.branch.whole:
            is_whole = self._graph.ways.is_final(way.node)
            cost = (
                path.cost
                + way.cost
                + (self._graph.ways.cost_of_ending(way.node) if is_whole else _UNFINISHED_COST)
            )
            score = path.gain + self._scorer.ending(path.tokens) - cost
            yield _End(score, joined((*path.words, way.word)), path.tokens, cost, is_whole)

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
        likeliest = self._scorer.likeliest_after(path.tokens)
        for words, place, cost in places:
            # A comma fits almost anywhere, and would crowd out the real rivals.
            comma = self._scorer.tokens.comma
            onward = [step for step in place.onward.items() if step[0] != comma or likeliest == comma]
            if place.new_word and (
                new_word := self._graph.in_new_word(
                    place, likeliest, self._scorer.gains(path.tokens, [likeliest])[0]
                )
            ):
                onward.append((likeliest, new_word))
            if not onward:
                continue
            gains = self._scorer.gains(path.tokens, [token for token, _ in onward])
            for index in np.argsort([_outlook(branch) for _, branch in onward] - gains)[:width]:
                token, branch = onward[index]
                yield _Path((*path.tokens, token), branch, path.gain + gains[index], words, cost)

    def _add_sound_alikes(self, transcript: str) -> None:
        """The beam loses a phrase whose first word is unclear. The transcript often still holds the rest."""
        best = max((end for end in self._ends if end.is_whole), default=None)
        to_beat = distance(best.text, transcript) if best else np.inf
        costs = sounding_like(transcript, self._graph.ways, _SOUND_ALIKES) if to_beat > _NEAR_ENOUGH else {}
        self._add({text: cost for text, cost in costs.items() if distance(text, transcript) < to_beat})

    def _add_neighbours(self, transcript: str) -> None:
        """A clear phrase can carry one wrong word. Its rivals at that word must be heard too."""
        best = max(self._ends)
        if best.score < _HOPELESS or not best.is_whole:
            return
        gains = self._scorer.phrase(best.text, best.tokens).word_gains
        costs: dict[str, float] = {}
        if min(gains) < _DOUBTFUL_GAIN:
            costs |= self._graph.ways.neighbours(best.text, gains.index(min(gains)))
        # More was said than the phrase holds, and it is the first word that gets lost.
        if count_sounds(transcript) - count_sounds(best.text) >= _SOUNDS_IN_A_WORD:
            costs |= self._graph.ways.neighbours(best.text, 0)
        known = {end.text for end in self._ends}
        nearest = sorted(
            costs.keys() - known, key=lambda text: (distance(text, transcript) + costs[text], text)
        )
        doubting = self._graph.ways.doubting_twins(best.text).items()
        twins = {text: cost for text, cost in doubting if text not in known}
        self._add({text: costs[text] for text in nearest[:_NEIGHBOURS]} | twins)

    def _add(self, costs: dict[str, float]) -> None:
        runs = {text: tuple(as_sentence(self._scorer.tokens, text)) for text in costs}
        self._scorer.prepare([self._free, *runs.values()])
        for text, run in runs.items():
            score = self._scorer.phrase(text, run, costs[text]).score
            self._ends.append(_End(score, text, run, costs[text], is_whole=True))
