"""Vosk behind the recogniser interface."""

import json
import sys
import threading
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import vosk

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.dialogue.expectation import Expectation
from assistant.dialogue.meaning import Recognition
from assistant.errors import FileFault
from assistant.hearing.sound_alike import sounding_like
from assistant.hearing.vosk.sentences import sentences_for
from assistant.hearing.vosk.stoppers import stoppers_in
from assistant.hearing.word_graph import WordGraph
from assistant.language.phrase_graph import PhraseGraph
from assistant.language.sounds import likeness

# A grammar makes a command of anything. This is how much worse than the free transcript it may fit the
# sound, in Vosk's log-likelihood.
_MAX_SHORTFALL_A_SECOND = 9.0
# Without a grammar, how much a phrase must sound like the transcript to be asked about.
_MIN_LIKENESS = 0.7
_ALTERNATIVES = 3
# Vosk gives no probability for a whole phrase: these are for one that it heard, and one that sounds like it.
_HEARD = 0.9
_SOUNDS_LIKE = 0.4
_REMEMBERED_GRAMMARS = 8
_MISSING_WORDS_SHOWN = 40


class _Reading(NamedTuple):
    text: str
    score: float


def _to_standard_error(message: str) -> None:
    print(message, file=sys.stderr)


def takes_grammar(folder: Path) -> bool:
    """Vosk drops a grammar without a word when the model's graph is static."""
    return any(
        (place / "Gr.fst").is_file() and not (place / "HCLG.fst").is_file()
        for place in (folder / "graph", folder)
    )


class VoskRecogniser:
    def __init__(self, folder: Path, warn: Callable[[str], None] = _to_standard_error) -> None:
        if not folder.is_dir():
            raise FileFault(folder, "mappen finnes ikke. Oppgi mappen der Vosk-modellen er pakket ut.")
        vosk.SetLogLevel(-2)
        try:
            self._model = vosk.Model(str(folder))
        except Exception:  # The library raises nothing more exact.
            raise FileFault(
                folder, "dette er ikke en Vosk-modell. Velg mappen som har «am» og «conf»."
            ) from None
        self._takes_grammar = takes_grammar(folder)
        self.name = f"Vosk {folder} ({'med' if self._takes_grammar else 'uten'} grammatikk)"
        self._warn = warn
        self._warned_of: set[str] = set()
        self._free = vosk.KaldiRecognizer(self._model, HEARING_RATE)
        self._guided = lru_cache(_REMEMBERED_GRAMMARS)(self._new_guided)
        self._lock = threading.Lock()

    def prepare(self, expectation: Expectation) -> None:
        with self._lock:
            self._guided(expectation.graph)

    def recognise(self, samples: Samples, expectation: Expectation) -> Recognition:
        sound = (np.clip(samples, -1, 1) * np.iinfo(np.int16).max).astype(np.int16).tobytes()
        with self._lock:
            free = _decode(self._free, sound)[0]
            guided = self._guided(expectation.graph)
            readings = _decode(guided, sound) if guided else []
        if (meaning := expectation.meaning(free.text)) and meaning.is_a_move:
            wordings = [(free.text, _HEARD)]
        elif not free.text or stoppers_in(free.text):
            wordings = []
        elif readings:
            wordings = _by_grammar(readings, free, len(samples) / HEARING_RATE)
        else:
            wordings = _by_sound(free.text, expectation)
        return expectation.spoken(wordings, free.text)

    def _new_guided(self, graph: PhraseGraph) -> vosk.KaldiRecognizer | None:
        found = sentences_for(graph, lambda word: self._model.vosk_model_find_word(word) >= 0)
        self._warn_of(found.missing)
        if not self._takes_grammar or not found.sentences:
            return None
        # Vosk's JSON parser does not read \u escapes.
        return vosk.KaldiRecognizer(
            self._model, HEARING_RATE, json.dumps(found.sentences, ensure_ascii=False)
        )

    def _warn_of(self, missing: set[str]) -> None:
        if news := sorted(missing - self._warned_of):
            self._warned_of |= missing
            shown, more = ", ".join(news[:_MISSING_WORDS_SHOWN]), len(news) - _MISSING_WORDS_SHOWN
            self._warn(
                f"Advarsel: Vosk-modellen mangler ordene {shown}{f' og {more} til' if more > 0 else ''}."
            )


def _decode(recogniser: vosk.KaldiRecognizer, sound: bytes) -> list[_Reading]:
    """Best first, and never empty."""
    recogniser.SetMaxAlternatives(_ALTERNATIVES)
    recogniser.AcceptWaveform(sound)
    found = json.loads(recogniser.FinalResult()).get("alternatives", ())
    return [_Reading(each["text"].strip(), each["confidence"]) for each in found] or [_Reading("", 0.0)]


def _by_grammar(readings: list[_Reading], free: _Reading, seconds: float) -> list[tuple[str, float]]:
    if free.score - readings[0].score > _MAX_SHORTFALL_A_SECOND * seconds:
        return []
    odds = np.exp([reading.score - readings[0].score for reading in readings])
    return [
        (each.text, float(_HEARD * share)) for each, share in zip(readings, odds / odds.sum(), strict=True)
    ]


def _by_sound(transcript: str, expectation: Expectation) -> list[tuple[str, float]]:
    nearest = sounding_like(transcript, WordGraph(expectation.graph), 1)
    texts = (" ".join(step.word for step in steps) for steps in nearest)
    return [(text, _SOUNDS_LIKE) for text in texts if likeness(text, transcript) >= _MIN_LIKENESS]
