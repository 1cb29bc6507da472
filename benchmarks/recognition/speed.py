"""The rows that measure time, always beside something else in the same run."""

import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random
from statistics import mean

from rapidfuzz import fuzz, process, utils

from assistant.dialogue.phrases import expectation_of_grammar
from assistant.dialogue.policy import decide
from assistant.language.grammar import grammar_files, load_grammar
from assistant.language.vocabulary import Vocabulary
from assistant.listening.clips import recognise_clip
from benchmarks.recognition.accuracy import Bench, Row
from benchmarks.recognition.recognisers import faster_whisper, whisper
from benchmarks.recognition.scenes import table_in
from benchmarks.recognition.sets import Trial


def transcribe(peer, samples) -> str:
    segments, _ = peer.transcribe(
        samples, language="no", beam_size=1, temperature=0, without_timestamps=True, max_new_tokens=48
    )
    return "".join(segment.text for segment in segments)


def peer(bench: Bench) -> Iterator[Row]:
    yield _race(bench.model, bench.sets.listed("words"), 3, "human", "Words")
    yield _race(bench.model, bench.sets.synthetic("helter", "commands", 4), 9, "synthetic", "Commands")


def _race(model: str, trials: list[Trial], step: int, speech: str, what: str) -> Row:
    """The peer takes the nearest of all the texts, which always hold the answer, and never holds back."""
    ours, theirs = whisper(model), faster_whisper(model)
    transcribe(theirs, trials[0].samples)
    listed = [trial.said for trial in trials]
    our_times, their_times, our_right, their_right = [], [], 0, 0
    for trial in trials[::step]:
        ours.prepare(trial.expectation)
        start = time.perf_counter()
        decision = decide(recognise_clip(ours, trial.samples, trial.expectation))
        middle = time.perf_counter()
        transcript = transcribe(theirs, trial.samples)
        their_times.append(time.perf_counter() - middle)
        our_times.append(middle - start)
        nearest, _, _ = process.extractOne(
            transcript, listed, scorer=fuzz.ratio, processor=utils.default_process
        )
        their_meaning = trial.expectation.meaning(nearest)
        our_right += decision.command == trial.meant
        their_right += bool(their_meaning and their_meaning.command == trial.meant)
    our_mean, their_mean = mean(our_times), mean(their_times)
    result = (
        f"{1000 * our_mean:.0f} ms against {1000 * their_mean:.0f} ms: {their_mean / our_mean:.1f} times. "
        f"Right: {our_right} against {their_right} of {len(our_times)}"
    )
    return Row(speech, f"{what}, beside faster-whisper with rapidfuzz", result, "10 times faster")


def scale(bench: Bench) -> Iterator[Row]:
    """Each size gets a new recogniser, so that neither gains from what the other has cached."""
    table = table_in("turn")
    clips = [each.samples for each in bench.sets.synthetic("helter", "commands", 1) if each.scene == "turn"]
    vocabulary, grammar = table.game.vocabulary(table.state), load_grammar(grammar_files("helter"))
    means = []
    for words in (vocabulary, _ten_times(vocabulary)):
        expectation, recogniser = expectation_of_grammar(grammar, words), whisper(bench.model)
        recogniser.prepare(expectation)
        start = time.perf_counter()
        for samples in clips[::2]:
            recognise_clip(recogniser, samples, expectation)
        means.append((time.perf_counter() - start) / len(clips[::2]))
    result = f"{1000 * means[1]:.0f} ms against {1000 * means[0]:.0f} ms: {means[1] / means[0]:.2f} times"
    yield Row("synthetic", "Ten times the phrases in every list", result, "at most twice the time")


def _ten_times(vocabulary: Vocabulary) -> Vocabulary:
    syllables = ["".join(letters) for letters in product("bdfghjklmnprstv", "aeiouyø")]
    random, lists = Random(1), {}
    for name, phrases in vocabulary.lists.items():
        made_up = ["".join(random.choices(syllables, k=3)).title() for _ in range(9 * len(phrases))]
        lists[name] = {**phrases, **{word: word for word in made_up}}
    return replace(vocabulary, lists=lists)
