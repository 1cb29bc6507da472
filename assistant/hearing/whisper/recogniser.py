"""Whisper behind the recogniser interface."""

import ctypes
import sys
import threading
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path

import numpy as np

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.dialogue.expectation import Expectation
from assistant.dialogue.meaning import Recognition
from assistant.dialogue.policy import GUESS
from assistant.errors import BordvennError, FileFault
from assistant.hearing.hypothesis import Hypothesis, Transcript
from assistant.hearing.scoring import weigh
from assistant.hearing.whisper.decoder import Decoder, Prefix
from assistant.hearing.whisper.encoder import DEAF, LISTENING, Encoder
from assistant.hearing.whisper.scorer import Scorer
from assistant.hearing.whisper.search import Search
from assistant.hearing.whisper.token_graph import TokenGraph
from assistant.hearing.whisper.tokens import Tokens
from assistant.language.languages import NORWEGIAN

# Whisper's window is 30 seconds, and no command comes near it.
_MAX_SECONDS = 25
_STILLNESS = 1e-5
# Room for the fastest speaker, and no more: the rest would be Whisper running on.
_TOKENS_AT_LEAST = 6
_TOKENS_A_SECOND = 7
_TOKENS_AT_MOST = 48
_PRIOR_CACHE_BYTES = 100_000_000
_PREPARED_PREFIXES = 400
_PREPARED_AT_ONCE = 64
_REMEMBERED_GRAPHS = 4


class WhisperRecogniser:
    def __init__(
        self, folder: Path, model_name: str, language: str = NORWEGIAN, threads: int | None = None
    ) -> None:
        self.name = f"Whisper {model_name}"
        self._lock = threading.Lock()
        try:
            self._tokens = Tokens(folder, language)
            self._encoder = Encoder(folder, threads)
            self._decoder = Decoder(folder, threads)
            # The prior depends on nothing but the tokens, so this tree lasts from one utterance to the next.
            self._priors = Prefix.of(self._tokens.opening, DEAF)
            self._decoder.run([self._priors], self._encoder.encode_nothing())
        except BordvennError:
            raise
        # ONNX Runtime's errors share no base class.
        except Exception as error:
            cause = f"modellen {model_name} er skadet. Slett denne mappen, og kjør «bordvenn models»."
            raise FileFault(folder, cause) from error
        self._graph = lru_cache(_REMEMBERED_GRAPHS)(partial(TokenGraph, tokens=self._tokens))

    def prepare(self, expectation: Expectation) -> None:
        """Works out the prior for the likeliest beginnings."""
        with self._lock:
            self._trim_priors()
            runs = islice(self._graph(expectation.graph).likeliest_runs(), _PREPARED_PREFIXES)
            missing = [prefix for prefix in map(self._priors.followed_by, runs) if not prefix.is_run]
            for start in range(0, len(missing), _PREPARED_AT_ONCE):
                self._decoder.run(missing[start : start + _PREPARED_AT_ONCE], self._encoder.encode_nothing())

    def recognise(self, samples: Samples, expectation: Expectation) -> Recognition:
        recognition = weigh(*self.search(samples, expectation), expectation)
        if not (recognition.best and recognition.best.probability >= GUESS):
            # It takes a moment, and now nobody is waiting for a reply.
            self._give_back_memory()
        return recognition

    def transcribe_full_window(self, samples: Samples) -> str:
        """Slowly, as Whisper was trained to."""
        encoding, written = self._encoder.encode_full_window(samples), list[int]()
        prefix = Prefix.of(self._tokens.opening, LISTENING)
        while len(written) < _max_tokens(samples):
            self._decoder.run([prefix], encoding)
            if prefix.best in self._tokens.endings:
                break
            written.append(prefix.best)
            prefix = prefix.then(prefix.best)
        return self._tokens.decode(written)

    def search(self, samples: Samples, expectation: Expectation) -> tuple[list[Hypothesis], Transcript]:
        samples = np.nan_to_num(samples, posinf=0, neginf=0)
        if len(samples) > _MAX_SECONDS * HEARING_RATE or np.abs(np.diff(samples)).max(initial=0) < _STILLNESS:
            return [], Transcript()
        with self._lock:
            self._trim_priors()
            with_sound = Prefix.of(self._tokens.opening, LISTENING)
            scorer = Scorer(
                self._decoder, self._tokens, self._encoder.encode(samples), with_sound, self._priors
            )
            found = Search(scorer, self._graph(expectation.graph)).run(_max_tokens(samples))
            with_sound.keep_only(0)
        return found

    def _give_back_memory(self) -> None:
        """ONNX Runtime and glibc both keep what the longest utterance needed."""
        with self._lock:
            first = Prefix.of(self._tokens.opening[:1], DEAF)
            self._decoder.run([first], self._encoder.encode_nothing(), shrinks=True)
        if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
            trim(0)

    def _trim_priors(self) -> None:
        """The first tokens are needed most often, so the tree is cut from its far end."""
        room = _PRIOR_CACHE_BYTES // self._priors.memory.nbytes
        if self._priors.size() <= room:
            return
        for depth in range(8, -1, -1):
            self._priors.keep_only(depth)
            if self._priors.size() <= room * 2 // 3:
                return


def _max_tokens(samples: Samples) -> int:
    return min(_TOKENS_AT_LEAST + _TOKENS_A_SECOND * len(samples) // HEARING_RATE, _TOKENS_AT_MOST)
