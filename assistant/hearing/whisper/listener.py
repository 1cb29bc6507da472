"""From sound to evidence: the phrases it may hold, and what it sounds like with no grammar in mind."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.hearing.whisper.decoder import Decoder, Prefix
from assistant.hearing.whisper.encoder import Encoder, hiss
from assistant.hearing.whisper.search import MAX_TOKENS, Phrase, Search, E
from assistant.hearing.whisper.token_graph import TokenGraph
from assistant.hearing.whisper.tokens import Tokens
from assistant.language.expectation import Expectation
import os

_SILENCE, _SOUND = 0, 1
_MAX_PRIORS = int(E("MAXP", 1500))


@dataclass(frozen=True)
class Evidence:
    phrases: list[Phrase]
    transcript: Phrase
    seconds: float


class Listener:
    def __init__(self, folder: Path, threads: int | None = None) -> None:
        self._tokens = Tokens(folder)
        self._decoder = Decoder(folder, threads)
        self._encoder = Encoder(folder, threads)
        self._silence = self._encoder.encode(hiss(E("REFS", 1)))
        if os.environ.get("REF0"):
            self._silence = self._silence[:, :, :0]
        self._spelt = lru_cache(8)(lambda graph: TokenGraph(graph, self._tokens))
        self._prompt = None

    def _set_prompt(self, text):
        if text == self._prompt:
            return
        self._prompt = text
        self._before = None
        if text:
            self._before = Prefix(None, self._tokens.before_prompt).followed_by(
                self._tokens.encode(" " + text)
            )
        self._priors = self._opening(_SILENCE)
        self._decoder.run([self._priors], self._encoder.hearing(self._silence))

    def _opening(self, source):
        first, *rest = self._tokens.opening
        return Prefix(self._before, first, source).followed_by(rest)

    def listen(self, samples: Samples, expectation: Expectation) -> Evidence:
        self._set_prompt(os.environ.get("PROMPT", ""))
        if self._priors.size() > _MAX_PRIORS:
            self._priors.keep_only(2)
        seconds = len(samples) / HEARING_RATE
        hearing = self._encoder.hearing(self._silence, self._encoder.encode(samples))
        root = self._opening(_SOUND)
        search = Search(self._decoder, self._tokens, hearing, (root, self._priors))
        phrases, free = search.run(self._spelt(expectation.graph), min(MAX_TOKENS, int(6 + 9 * seconds)))
        transcript = search.phrase(self._tokens.decode(free), free)
        root.keep_only(0)
        return Evidence(phrases, transcript, seconds)
