"""How well a run of tokens fits one utterance.

Every run is scored twice: given the sound, and given padding alone. The second is the decoder's own
liking for the words, which would swamp the sound if it were not taken away.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from assistant.hearing.whisper.decoder import Decoder, Prefix
from assistant.hearing.whisper.encoder import Hearing
from assistant.hearing.whisper.tokens import Tokens

Run = Sequence[int]

_PRIOR_WEIGHT = 0.8
_LEAST_CHANCE_OF_GOING_ON = 0.02


@dataclass(frozen=True)
class Phrase:
    text: str
    # The log-probability given the sound, ending included.
    heard: float
    # The same, less the prior and the grammar's costs.
    score: float
    run: tuple[int, ...]
    cost: float
    # What each word adds to the score.
    word_gains: tuple[float, ...]

    @property
    def ending(self) -> float:
        """The log-probability that nothing more was said."""
        return self.score + self.cost - sum(self.word_gains)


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
        deaf = self.deaf.followed_by(run)
        # Without sound Whisper wants to stop. Left in the prior, that would reward every added word.
        going_on = max(1 - math.exp(self._ending(deaf)), _LEAST_CHANCE_OF_GOING_ON)
        priors = np.minimum(self.decoder.scores(deaf, tokens) - math.log(going_on), 0)
        heard = self.decoder.scores(self.with_sound.followed_by(run), tokens)
        return np.asarray(heard - _PRIOR_WEIGHT * priors)

    def ending(self, run: Run) -> float:
        return self._ending(self.with_sound.followed_by(run))

    def _heard(self, run: Run) -> float:
        line = self.with_sound.followed_by(run).lineage()[self.with_sound.position :]
        steps = (self.decoder.scores(prefix, [token])[0] for prefix, token in zip(line, run, strict=False))
        return float(sum(steps)) + self.ending(run)

    def phrase(self, text: str, run: Run, cost: float = 0.0) -> Phrase:
        gains: list[float] = []
        for index, token in enumerate(run):
            if not gains or self.tokens.piece(token).startswith(" "):
                gains.append(0.0)
            gains[-1] += float(self.gains(run[:index], [token])[0])
        return Phrase(
            text, self._heard(run), sum(gains) + self.ending(run) - cost, tuple(run), cost, tuple(gains)
        )

    def _ending(self, prefix: Prefix) -> float:
        if prefix.ending is None:
            prefix.ending = float(np.logaddexp.reduce(self.decoder.scores(prefix, self.tokens.endings)))
        return prefix.ending
