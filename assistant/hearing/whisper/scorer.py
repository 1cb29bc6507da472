"""How well tokens fit one utterance.

Every token is scored twice: given the sound, and given padding alone. The second is the decoder's own
liking for it, which would swamp the sound if it were not taken away.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from assistant.hearing.hypothesis import Hypothesis, Transcript, Word
from assistant.hearing.whisper.decoder import Decoder, Prefix
from assistant.hearing.whisper.encoder import Encoding
from assistant.hearing.whisper.tokens import Tokens
from assistant.hearing.word_graph import Step, WordGraph

Run = tuple[int, ...]
SpeltWord = tuple[Step, Run]

_LEAST_CHANCE_OF_GOING_ON = 0.02


@dataclass(frozen=True)
class Scorer:
    decoder: Decoder
    tokens: Tokens
    encoding: Encoding
    # The opening tokens, with the utterance and without.
    with_sound: Prefix
    deaf: Prefix

    def prepare(self, runs: Iterable[Run], sound_only: Iterable[Run] = ()) -> None:
        """One decoder call, after which these runs can be asked about."""
        prefixes = [root.followed_by(run) for run in runs for root in (self.with_sound, self.deaf)]
        self.decoder.run([*prefixes, *map(self.with_sound.followed_by, sound_only)], self.encoding)

    def likeliest_after(self, run: Run) -> tuple[int, float]:
        prefix = self.with_sound.followed_by(run)
        return prefix.best, prefix.best_score

    def heard(self, run: Run, tokens: Sequence[int]) -> NDArray[np.float64]:
        return self.decoder.scores(self.with_sound.followed_by(run), tokens)

    def priors(self, run: Run, tokens: Sequence[int]) -> NDArray[np.float64]:
        deaf = self.deaf.followed_by(run)
        # Without sound Whisper wants to stop. Left in the prior, that would reward every added word.
        going_on = max(1 - math.exp(self._ending(deaf)), _LEAST_CHANCE_OF_GOING_ON)
        return np.minimum(self.decoder.scores(deaf, tokens) - math.log(going_on), 0)

    def ending(self, run: Run) -> float:
        return self._ending(self.with_sound.followed_by(run))

    def hypothesis(self, spelt: Sequence[SpeltWord], graph: WordGraph) -> Hypothesis:
        words: list[Word] = []
        run: Run = ()
        for step, tokens in spelt:
            heard = prior = 0.0
            for token in tokens:
                heard += self.heard(run, [token])[0]
                prior += 0.0 if self.tokens.is_mark(token) else self.priors(run, [token])[0]
                run += (token,)
            # Among all new words, this one is as likely as the model finds it.
            expected = step.log_chance + (prior if step.is_new else 0.0)
            words.append(Word(step.word, float(heard), float(prior), float(expected)))
        node = spelt[-1][0].node
        end = Word("", self.ending(run), 0.0, graph.log_chance_of_ending(node))
        return Hypothesis((*words, end), graph.is_final(node))

    def transcript(self, run: Run) -> Transcript:
        """Of a run in which each token was the likeliest."""
        said = [place for place, token in enumerate(run) if token not in self.tokens.endings]
        heard = sum(self.likeliest_after(run[:place])[1] for place in said)
        return Transcript(self.tokens.decode(run), heard, len(said))

    def _ending(self, prefix: Prefix) -> float:
        if prefix.ending is None:
            prefix.ending = float(np.logaddexp.reduce(self.decoder.scores(prefix, self.tokens.endings)))
        return prefix.ending
