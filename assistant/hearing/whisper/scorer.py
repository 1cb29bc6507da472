"""How well a run of tokens fits one utterance.

Every run is scored twice: given the sound, and given padding alone. The second is the decoder's own
liking for the words, which would swamp the sound if it were not taken away.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Prefix as Prefixes

from assistant.hearing.whisper.decoder import Decoder, Prefix
from assistant.hearing.whisper.encoder import Hearing
from assistant.hearing.whisper.evidence import Candidate, Phrase
from assistant.hearing.whisper.tokens import Tokens

Run = Sequence[int]

_PRIOR_WEIGHT = 0.8
_LEAST_CHANCE_OF_GOING_ON = 0.02


@dataclass(frozen=True)
class Scorer:
    decoder: Decoder
    tokens: Tokens
    hearing: Hearing
    # The opening tokens, with the utterance and without.
    with_sound: Prefix
    deaf: Prefix

    def prepare(self, runs: Iterable[Run], sound_only: Iterable[Run] = ()) -> None:
        """One decoder call, after which these runs can be asked about."""
        prefixes = [root.followed_by(run) for run in runs for root in (self.with_sound, self.deaf)]
        self.decoder.run([*prefixes, *map(self.with_sound.followed_by, sound_only)], self.hearing)

    def likeliest_after(self, run: Run) -> int:
        return self.with_sound.followed_by(run).best

    def gains(self, run: Run, tokens: Sequence[int]) -> NDArray[np.float64]:
        """What each of these tokens would add to the run's score."""
        heard = self.decoder.scores(self.with_sound.followed_by(run), tokens)
        return heard - self._weighted_priors(self.deaf.followed_by(run), tokens)

    def ending(self, run: Run) -> float:
        return self._ending(self.with_sound.followed_by(run))

    def turning_off(self, run: Run, other: Run) -> float:
        """The log-probability of the first token in `other` that is not in `run`."""
        shared = min(Prefixes.similarity(run, other), len(other) - 1)
        return float(self.decoder.scores(self.with_sound.followed_by(run[:shared]), [other[shared]])[0])

    def phrase(self, candidate: Candidate) -> Phrase:
        with_sound, deaf, heard = self.with_sound, self.deaf, 0.0
        word_gains: list[float] = []
        for token in candidate.run:
            if not word_gains or self.tokens.piece(token).startswith(" "):
                word_gains.append(0.0)
            (score,) = self.decoder.scores(with_sound, [token])
            heard += float(score)
            word_gains[-1] += float(score - self._weighted_priors(deaf, [token])[0])
            with_sound, deaf = with_sound.then(token), deaf.then(token)
        ending = self._ending(with_sound)
        return Phrase(*candidate, heard + ending, tuple(word_gains), ending)

    def _weighted_priors(self, deaf: Prefix, tokens: Sequence[int]) -> NDArray[np.float64]:
        # Without sound Whisper wants to stop. Left in the prior, that would reward every added word.
        going_on = max(1 - math.exp(self._ending(deaf)), _LEAST_CHANCE_OF_GOING_ON)
        return _PRIOR_WEIGHT * np.minimum(self.decoder.scores(deaf, tokens) - math.log(going_on), 0)

    def _ending(self, prefix: Prefix) -> float:
        if prefix.ending is None:
            prefix.ending = float(np.logaddexp.reduce(self.decoder.scores(prefix, self.tokens.endings)))
        return prefix.ending
