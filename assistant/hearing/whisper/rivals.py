"""Phrases that the beam may have lost, heard beside those that it found."""

import math
from collections.abc import Iterable

from assistant.hearing.listening_words import listening_words
from assistant.hearing.sound_alike import count_sounds, distance, sounding_like
from assistant.hearing.ways import Ways
from assistant.hearing.whisper.evidence import Candidate, Evidence, Kind, Phrase, merit
from assistant.hearing.whisper.scorer import Run, Scorer
from assistant.hearing.whisper.token_graph import as_sentence

_SOUND_ALIKES = 5
# A phrase that is this few sounds from the transcript is not looked for again by sound.
_NEAR_ENOUGH = 1.5
_NEIGHBOURS = 4
_HOPELESS = -4.0
_DOUBTFUL_GAIN = 0.0
_SOUNDS_IN_A_WORD = 4
_TWINS = 3
_TWIN_COST = 1.5
# A twin's promise is counted in sounds: those it has more in common with the transcript than the phrase has,
# less so many for each unit of log-probability that its first token lacks.
_SOUNDS_PER_SURPRISE = 0.5
_MOST_SURPRISE = -7.0
_LEAST_PROMISE = -3.0
# Its prior is very low, so taking the prior away would put it ahead of the right tense.
_COST_OF_A_WRONG_TENSE = 5.0
# The grammar has no chance for the transcript, so it pays what a phrase of its length would.
_TRANSCRIPT_COST = 3.5
_TRANSCRIPT_WORD_COST = 1.0


class Rivals:
    """For one utterance."""

    def __init__(self, scorer: Scorer, ways: Ways, found: Iterable[Candidate], transcript: Candidate) -> None:
        self._scorer = scorer
        self._ways = ways
        self._phrases = [self._heard(candidate) for candidate in found]
        self._transcript = transcript

    def weigh(self) -> Evidence:
        self._add_sound_alikes()
        self._add_neighbours()
        self._add_twins()
        # The search did not need its prior.
        self._scorer.prepare([self._transcript.run])
        cost = _TRANSCRIPT_COST + _TRANSCRIPT_WORD_COST * len(self._transcript.text.split())
        return Evidence(self._phrases, self._scorer.phrase(self._transcript._replace(cost=cost)))

    def _add_sound_alikes(self) -> None:
        """The beam loses a phrase whose first word is unclear. The transcript often still holds the rest."""
        whole = (phrase for phrase in self._phrases if phrase.kind is Kind.WHOLE)
        best = max(whole, key=lambda phrase: phrase.score, default=None)
        to_beat = self._distance(best.text) if best else math.inf
        if to_beat > _NEAR_ENOUGH:
            costs = sounding_like(self._transcript.text, self._ways, _SOUND_ALIKES, to_beat)
            nearer = (text for text in self._new(costs) if self._distance(text) < to_beat)
            self._add(self._spelt(text, costs[text]) for text in nearer)

    def _add_neighbours(self) -> None:
        """A clear phrase can carry one wrong word. Its rivals at that word must be heard too."""
        if not (best := self._leader()):
            return
        costs: dict[str, float] = {}
        if (weakest := min(best.word_gains)) < _DOUBTFUL_GAIN:
            costs |= self._ways.neighbours(best.text, best.word_gains.index(weakest))
        # More was said than the phrase holds, and it is the first word that gets lost.
        if count_sounds(self._transcript.text) - count_sounds(best.text) >= _SOUNDS_IN_A_WORD:
            costs |= self._ways.neighbours(best.text, 0)
        nearest = sorted(self._new(costs), key=lambda text: self._distance(text) + costs[text])
        self._add(self._spelt(text, costs[text]) for text in nearest[:_NEIGHBOURS])

    def _add_twins(self) -> None:
        """A word such as "ikke" is short and easily skipped, and it turns the command into its opposite."""
        if not (best := self._leader()):
            return
        # As it was spelt in the search, so that the twin has no handicap.
        spelt = self._scorer.tokens.decode(best.run).replace(",", "")
        spelt = spelt if best.text[0].isupper() else spelt[0].lower() + spelt[1:]
        twins = listening_words().twins
        costs = dict.fromkeys(self._most_promising(twins.of(spelt), spelt, best.run), best.cost + _TWIN_COST)
        costs |= dict.fromkeys(twins.nearest(spelt), best.cost)
        self._add(self._spelt(text, costs[text], Kind.TWIN) for text in self._new(costs))

    def _most_promising(self, twins: Iterable[str], command: str, run: Run) -> list[str]:
        to_beat, promises = self._distance(command), {}
        for text in twins:
            if (nearer := to_beat - self._distance(text)) > _LEAST_PROMISE:
                turn = self._scorer.turning_off(run, as_sentence(self._scorer.tokens, text))
                promises[text] = nearer + _SOUNDS_PER_SURPRISE * max(turn, _MOST_SURPRISE)
        likeliest = sorted(promises, key=lambda text: -promises[text])[:_TWINS]
        return [text for text in likeliest if promises[text] > _LEAST_PROMISE]

    def _leader(self) -> Phrase | None:
        """The best phrase so far, if it is whole and could be acted on."""
        best = max(self._phrases, key=lambda phrase: merit(phrase, self._transcript.text), default=None)
        return best if best and best.kind is Kind.WHOLE and best.score >= _HOPELESS else None

    def _new(self, texts: Iterable[str]) -> list[str]:
        return sorted(set(texts) - {phrase.text for phrase in self._phrases})

    def _distance(self, text: str) -> float:
        return distance(text, self._transcript.text)

    def _spelt(self, text: str, cost: float, kind: Kind = Kind.WHOLE) -> Candidate:
        return Candidate(text, tuple(as_sentence(self._scorer.tokens, text)), cost, kind)

    def _add(self, candidates: Iterable[Candidate]) -> None:
        candidates = list(candidates)
        self._scorer.prepare([self._transcript.run, *(candidate.run for candidate in candidates)])
        self._phrases += map(self._heard, candidates)

    def _heard(self, candidate: Candidate) -> Phrase:
        if candidate.kind is not Kind.TWIN and listening_words().wrong_tense.search(candidate.text):
            candidate = candidate._replace(cost=candidate.cost + _COST_OF_A_WRONG_TENSE)
        return self._scorer.phrase(candidate)
