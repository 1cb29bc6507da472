"""From sound to evidence: the phrases it may hold, and what it sounds like with no grammar in mind."""

from functools import lru_cache
from itertools import islice
from pathlib import Path

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.hearing.whisper.decoder import Decoder, Prefix
from assistant.hearing.whisper.encoder import DEAF, LISTENING, Encoder
from assistant.hearing.whisper.evidence import Evidence
from assistant.hearing.whisper.rivals import Rivals
from assistant.hearing.whisper.scorer import Scorer
from assistant.hearing.whisper.search import Search
from assistant.hearing.whisper.token_graph import TokenGraph
from assistant.hearing.whisper.tokens import Tokens
from assistant.language.expectation import Expectation

_PRIOR_CACHE_BYTES = 100_000_000
_PREPARED_PREFIXES = 400
_PREPARED_AT_ONCE = 64
_REMEMBERED_EXPECTATIONS = 4
# Room for the fastest speaker, and no more: the rest would be Whisper running on.
_TOKENS_AT_LEAST = 6
_TOKENS_A_SECOND = 7
_TOKENS_AT_MOST = 48


class Listener:
    def __init__(self, folder: Path, threads: int | None = None) -> None:
        self._tokens = Tokens(folder)
        self._encoder = Encoder(folder, threads)
        self._decoder = Decoder(folder, threads)
        self._graph = lru_cache(_REMEMBERED_EXPECTATIONS)(self._new_graph)
        # The prior depends on nothing but the tokens, so this tree lasts from one utterance to the next.
        self._priors = self._opening(DEAF)
        self._decoder.run([self._priors], self._encoder.hear_nothing())

    def prepare(self, expectation: Expectation) -> None:
        """Works out the prior for the likeliest beginnings."""
        self._trim_priors()
        runs = islice(self._graph(expectation).likeliest_runs(), _PREPARED_PREFIXES)
        missing = [prefix for prefix in map(self._priors.followed_by, runs) if not prefix.is_run]
        for start in range(0, len(missing), _PREPARED_AT_ONCE):
            self._decoder.run(missing[start : start + _PREPARED_AT_ONCE], self._encoder.hear_nothing())

    def listen(self, samples: Samples, expectation: Expectation) -> Evidence:
        self._trim_priors()
        seconds = len(samples) / HEARING_RATE
        hearing = self._encoder.hear(samples)
        scorer = Scorer(self._decoder, self._tokens, hearing, self._opening(LISTENING), self._priors)
        max_tokens = min(_TOKENS_AT_LEAST + int(_TOKENS_A_SECOND * seconds), _TOKENS_AT_MOST)
        graph = self._graph(expectation)
        found, transcript = Search(scorer, graph).run(max_tokens)
        evidence = Rivals(scorer, graph.ways, found, transcript).weigh()
        scorer.with_sound.keep_only(0)
        return evidence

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
