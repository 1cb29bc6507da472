"""A beam search along the grammar, with a free transcript riding in the same decoder calls."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from assistant.hearing.hypothesis import Hypothesis, Transcript
from assistant.hearing.rivals import other_openings, rivals_of, suppositions_of
from assistant.hearing.scoring import evidence_of, load_calibration, probabilities
from assistant.hearing.sound_alike import sounding_like
from assistant.hearing.whisper.scorer import Run, Scorer, SpeltWord
from assistant.hearing.whisper.token_graph import Branch, TokenGraph, spellings_of
from assistant.hearing.word_graph import Step
from assistant.language.sounds import distance, sounds_in

# Paths kept after each token. The first tokens say least about which word it is.
BEAM_WIDTHS = (16, 10, 8, 6, 4)
# A path that falls this far behind the best is dropped.
BEAM_REACH = 9.0
HYPOTHESES_KEPT = 16
# These only steer the beam. The calibration weighs what it finds.
PRIOR_WEIGHT = 0.6
GRAMMAR_WEIGHT = 0.9
# A rare word is misheard in its first token and borne out by the next two, so each of those is paid ahead.
GAIN_TO_COME = 1.5
# A word that the grammar lacks follows the sound freely, so it has no gain to show, and pays for its length.
NEW_TOKEN_COST = 2.0
# Phrases that sound like the transcript are added, unless the beam found one within this many sounds of it.
SOUND_ALIKES = 5
NEAR_ENOUGH = 1.5
# So is talk that is one word away from a phrase with this probability.
WORTH_A_RIVAL = 0.3
RIVALS = 4

_Found = dict[tuple[SpeltWord, ...], Hypothesis]


class _Path(NamedTuple):
    run: Run
    # The whole words, and the tokens of the word that `branch` is in.
    words: tuple[SpeltWord, ...]
    unfinished: Run
    branch: Branch
    score: float

    def then(self, token: int, branch: Branch, gain: float) -> "_Path":
        return _Path((*self.run, token), self.words, (*self.unfinished, token), branch, self.score + gain)


class Search:
    """For one utterance."""

    def __init__(self, scorer: Scorer, graph: TokenGraph) -> None:
        self._scorer = scorer
        self._graph = graph
        self._ends: list[tuple[float, tuple[SpeltWord, ...]]] = []
        self._free: list[int] = []

    def run(self, max_tokens: int) -> tuple[list[Hypothesis], Transcript]:
        beam, is_transcribing = [_Path((), (), (), self._graph.start, 0.0)], True
        for position in range(max_tokens):
            self._scorer.prepare([path.run for path in beam], sound_only=[tuple(self._free)])
            is_transcribing = is_transcribing and self._transcribe()
            for path in beam:
                self._ends += self._ended(path)
            beam = self._advance(beam, BEAM_WIDTHS[min(position, len(BEAM_WIDTHS) - 1)])
            if not beam and not is_transcribing:
                break
        best: dict[tuple[str, ...], tuple[SpeltWord, ...]] = {}
        for _, words in sorted(self._ends, key=lambda end: -end[0]):
            best.setdefault(tuple(step.word for step, _ in words), words)
        found = {words: self._hypothesis(words) for words in list(best.values())[:HYPOTHESES_KEPT]}
        transcript = self._scorer.transcript(tuple(self._free))
        found |= self._scored(_new(self._sound_alikes(transcript.text, found.values()), found))
        found |= self._scored(self._rivals(transcript, found))
        return list(found.values()), transcript

    def _hypothesis(self, words: tuple[SpeltWord, ...]) -> Hypothesis:
        return self._scorer.hypothesis(words, self._graph.words)

    def _sound_alikes(self, transcript: str, found: Iterable[Hypothesis]) -> list[tuple[Step, ...]]:
        """The beam loses a phrase whose first word is misheard, but the whole transcript gives it away."""
        nearest = min((distance(each.text, transcript) for each in found if each.is_whole), default=math.inf)
        if nearest <= NEAR_ENOUGH:
            return []
        return sounding_like(transcript, self._graph.words, SOUND_ALIKES, nearest + 1)

    def _rivals(self, transcript: Transcript, found: _Found) -> list[tuple[Step, ...]]:
        """Of a phrase that is about to win, though the transcript differs from it."""
        chances, _ = probabilities(evidence_of(list(found.values()), transcript), load_calibration())
        for (words, hypothesis), chance in zip(found.items(), chances, strict=False):
            if chance == chances.max() >= WORTH_A_RIVAL and distance(hypothesis.text, transcript.text):
                return self._rivals_of(tuple(step for step, _ in words), transcript.text, found)
        return []

    def _rivals_of(self, phrase: tuple[Step, ...], transcript: str, found: _Found) -> list[tuple[Step, ...]]:
        others = rivals_of(phrase, transcript, RIVALS)
        if not sounds_in(transcript).startswith(sounds_in(phrase[0].word)):
            others += other_openings(phrase, self._graph.words, RIVALS)
        # The beam may have a supposition already, but only as a stray word, which is far less likely.
        rivals = *_new(others, found), *suppositions_of(phrase)
        return list({_text(steps): steps for steps in rivals}.values())

    def _scored(self, phrases: list[tuple[Step, ...]]) -> _Found:
        """In one decoder call."""
        spelt = [self._spelt(steps) for steps in phrases]
        self._scorer.prepare([sum((run for _, run in words), ()) for words in spelt])
        return {words: self._hypothesis(words) for words in spelt}

    def _spelt(self, steps: tuple[Step, ...]) -> tuple[SpeltWord, ...]:
        plainest = (spellings_of(self._scorer.tokens, s.word, not at)[0] for at, s in enumerate(steps))
        return tuple(zip(steps, map(tuple, plainest), strict=True))

    def _transcribe(self) -> bool:
        """Adds a token to the free transcript, and says whether there is more to come."""
        free, tokens = self._free, self._scorer.tokens
        if (token := self._scorer.likeliest_after(tuple(free))[0]) in tokens.stops:
            return False
        free.append(token)
        # Whisper sometimes gets stuck, or says it all over again.
        for length in range(2, len(free) // 2 + 1):
            starts_over = free[-length:] == free[:length] and free[-length - 1] in tokens.endings
            if starts_over or free[-length:] == free[-2 * length : -length]:
                del free[-length:]
                return False
        return True

    def _ended(self, path: _Path) -> Iterator[tuple[float, tuple[SpeltWord, ...]]]:
        for step in path.branch.whole:
            log_chance = step.log_chance + self._graph.words.log_chance_of_ending(step.node)
            score = path.score + self._scorer.ending(path.run) + GRAMMAR_WEIGHT * log_chance
            yield score, (*path.words, (step, path.unfinished))

    def _advance(self, beam: list[_Path], width: int) -> list[_Path]:
        longer = (each for path in beam for each in self._longer(path, width))
        ranked = sorted(((path.score + _outlook(path.branch), path) for path in longer), key=lambda p: -p[0])
        best = max([score for score, _ in (*ranked[:1], *self._ends)], default=0.0)
        # One path to each place, or the beam would fill up with ways of saying one thing.
        kept: dict[Branch, _Path] = {}
        for score, path in ranked:
            if score < best - BEAM_REACH or len(kept) == width:
                break
            kept.setdefault(path.branch, path)
        return list(kept.values())

    def _longer(self, path: _Path, width: int) -> Iterator[_Path]:
        """On within the word, or on to another if this one may be whole."""
        scorer = self._scorer
        likeliest, heard = scorer.likeliest_after(path.run)
        if path.run and scorer.tokens.is_mark(likeliest):
            yield path.then(likeliest, path.branch, heard)
        places = [path]
        for step in path.branch.whole:
            words, score = (
                (*path.words, (step, path.unfinished)),
                path.score + GRAMMAR_WEIGHT * step.log_chance,
            )
            places.append(_Path(path.run, words, (), self._graph.words_after(step.node), score))
        for place in places:
            if new_word := place.branch.in_new_word(likeliest):
                yield place.then(likeliest, new_word, heard - NEW_TOKEN_COST)
            onward = place.branch.onward
            if tokens := list(onward):
                gains = scorer.heard(path.run, tokens) - PRIOR_WEIGHT * scorer.priors(path.run, tokens)
                for index in np.argsort(-gains - list(map(_outlook, onward.values())))[:width]:
                    yield place.then(tokens[index], onward[tokens[index]], gains[index])


def _new(phrases: list[tuple[Step, ...]], found: _Found) -> list[tuple[Step, ...]]:
    known = {each.text for each in found.values()}
    return [steps for steps in phrases if _text(steps) not in known]


def _text(steps: tuple[Step, ...]) -> str:
    return " ".join(step.word for step in steps)


def _outlook(branch: Branch) -> float:
    """What the likeliest word that this may become has yet to add to the score."""
    tokens_left, step = branch.likeliest
    return GRAMMAR_WEIGHT * step.log_chance + GAIN_TO_COME * min(len(tokens_left), 2)
