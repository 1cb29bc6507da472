"""From sound to evidence: the phrases it may hold, and what it sounds like with no grammar in mind."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.hearing.whisper.decoder import Decoder, Prefix
from assistant.hearing.whisper.encoder import Encoder, hiss
from assistant.hearing.whisper.scorer import Phrase, Scorer
from assistant.hearing.whisper.search import Search
from assistant.hearing.whisper.token_graph import TokenGraph
from assistant.hearing.whisper.tokens import Tokens
from assistant.language.expectation import Expectation

_HISS, _SOUND = 0, 1
_HISS_SECONDS = 1.0
_PRIOR_CACHE_BYTES = 130_000_000
_PREPARED_PREFIXES = 320
_PREPARED_AT_ONCE = 64
_REMEMBERED_EXPECTATIONS = 8
# Room for the fastest speaker, and no more: the rest would be Whisper running on.
_TOKENS_AT_LEAST = 6
_TOKENS_A_SECOND = 7
_TOKENS_AT_MOST = 48


@dataclass(frozen=True)
class Evidence:
    phrases: list[Phrase]
    transcript: Phrase


class Listener:
    def __init__(self, folder: Path, threads: int | None = None) -> None:
        self._tokens = Tokens(folder)
        self._encoder = Encoder(folder, threads)
        self._decoder = Decoder(folder, threads)
        self._graph = lru_cache(_REMEMBERED_EXPECTATIONS)(self._new_graph)
        self._hiss = self._encoder.encode(hiss(_HISS_SECONDS))
        # The prior depends on nothing but the tokens, so this tree lasts from one utterance to the next.
        self._priors = self._opening(_HISS)
        self._decoder.run([self._priors], self._encoder.hearing(self._hiss))

    def prepare(self, expectation: Expectation) -> None:
        """Works out the prior for the likeliest beginnings."""
        self._trim_priors()
        firsts = sorted(self._graph(expectation).start.onward.items(), key=lambda first: first[1].cost)
        runs = [[token] for token, _ in firsts]
        runs += [[token, second] for token, branch in firsts for second in branch.onward]
        prefixes = map(self._priors.followed_by, runs[:_PREPARED_PREFIXES])
        if missing := [prefix for prefix in prefixes if not prefix.is_run]:
            hearing = self._encoder.hearing(self._hiss)
            for start in range(0, len(missing), _PREPARED_AT_ONCE):
                self._decoder.run(missing[start : start + _PREPARED_AT_ONCE], hearing)

    def listen(self, samples: Samples, expectation: Expectation) -> Evidence:
        self._trim_priors()
        seconds = len(samples) / HEARING_RATE
        hearing = self._encoder.hearing(self._hiss, self._encoder.encode(samples))
        scorer = Scorer(self._decoder, self._tokens, hearing, self._opening(_SOUND), self._priors)
        max_tokens = min(_TOKENS_AT_LEAST + int(_TOKENS_A_SECOND * seconds), _TOKENS_AT_MOST)
        phrases, transcript = Search(scorer, self._graph(expectation)).run(max_tokens)
        scorer.with_sound.keep_only(0)
        return Evidence(phrases, transcript)

    def _new_graph(self, expectation: Expectation) -> TokenGraph:
        return TokenGraph(expectation, self._tokens)

    def _opening(self, source: int) -> Prefix:
        first, *rest = self._tokens.opening
        return Prefix(None, first, source).followed_by(rest)

    def _trim_priors(self) -> None:
        """The first tokens are needed most often, so the tree is cut from its far end."""
        room = _PRIOR_CACHE_BYTES // self._priors.memory.nbytes
        if self._priors.size() <= room:
            return
        for depth in range(8, -1, -1):
            self._priors.keep_only(depth)
            if self._priors.size() <= room * 2 // 3:
                return
