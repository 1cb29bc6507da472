"""The rows that measure time, always beside something else in the same run."""

import time
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random
from statistics import mean

from rapidfuzz import fuzz, process, utils

from assistant.audio.samples import Samples
from assistant.files.download import download
from assistant.files.places import cache_folder
from assistant.hearing.catalogue import Model, default_model, find_model
from assistant.hearing.clips import recognise_clip
from assistant.hearing.recogniser import Recogniser, Verdict
from assistant.hearing.whisper.recogniser import WhisperRecogniser
from assistant.hearing.whisper.shape import SOURCE_FILES, TOKENIZER
from assistant.language.expectation import Expectation
from assistant.language.grammar import grammar_files, load_grammar
from assistant.language.interpreter import Interpreter
from assistant.language.vocabulary import Vocabulary
from benchmarks.recognition.accuracy import Bench, Row
from benchmarks.recognition.scenes import load_scenes, table_in
from benchmarks.recognition.trials import synthetic

THREADS = 2

Clip = tuple[Samples, str, Expectation]


@cache
def faster_whisper(model: Model):
    """The same weights, converted for CTranslate2."""
    from ctranslate2.converters import TransformersConverter
    from faster_whisper import WhisperModel

    folder = cache_folder() / "benchmark-peer" / model.built.name
    if not (folder / TOKENIZER).exists():
        files = (*SOURCE_FILES, "generation_config.json", "tokenizer_config.json")
        source = download(model.source, files) if isinstance(model.source, str) else model.source
        TransformersConverter(str(source), copy_files=[TOKENIZER]).convert(
            folder, quantization="int8", force=True
        )
    return WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=THREADS)


def transcribe(peer, samples) -> str:
    segments, _ = peer.transcribe(
        samples, language="no", beam_size=1, temperature=0, without_timestamps=True, max_new_tokens=48
    )
    return "".join(segment.text for segment in segments)


def peer(bench: Bench) -> list[Row]:
    model = _model(bench)
    theirs, ours = faster_whisper(model), WhisperRecogniser(model.built, model.name, THREADS)
    transcribe(theirs, bench.words[0][0])
    words = [(samples, text, bench.phrases.expectation) for samples, text in bench.words[::3]]
    spoken = synthetic("helter", 4, tuning=bench.tuning)[::9]
    commands = [(said.samples, said.text, table_in(said.scene).expectation()) for said in spoken]
    scenes = [scene for scene in load_scenes().values() if scene.game == "helter"]
    every_command = [line for scene in scenes for line in scene.commands.splitlines()]
    return [
        *_race(ours, theirs, words, [text for _, text in bench.words], "human"),
        *_race(ours, theirs, commands, every_command, "synthetic"),
    ]


def _race(ours: Recogniser, theirs, clips: list[Clip], listed: list[str], speech: str) -> list[Row]:
    """The peer takes the nearest of `listed`, which always holds the answer, and never holds back."""
    our_times, their_times, our_right, their_right = [], [], 0, 0
    for samples, text, expectation in clips:
        ours.prepare(expectation)
        start = time.perf_counter()
        heard = recognise_clip(ours, samples, expectation)
        middle = time.perf_counter()
        transcript = transcribe(theirs, samples)
        their_times.append(time.perf_counter() - middle)
        our_times.append(middle - start)
        nearest, _, _ = process.extractOne(
            transcript, listed, scorer=fuzz.ratio, processor=utils.default_process
        )
        meant = expectation.meaning(text)
        our_right += heard.verdict is Verdict.SURE and expectation.meaning(heard.text) == meant
        their_right += expectation.meaning(nearest) == meant
    our_mean, their_mean = mean(our_times), mean(their_times)
    timing = f"{1000 * our_mean:.0f} ms against {1000 * their_mean:.0f} ms: {their_mean / our_mean:.1f} times"
    return [
        Row(speech, f"Mean time beside faster-whisper, {len(clips)} clips", timing, "6 times faster"),
        Row(
            speech,
            "Right, beside faster-whisper with rapidfuzz",
            f"{our_right} against {their_right}",
            "more often",
        ),
    ]


def scale(bench: Bench) -> list[Row]:
    """Each size gets a new recogniser, so that neither gains from what the other has cached."""
    model, table = _model(bench), table_in("turn")
    clips = [said.samples for said in synthetic("helter", 1, tuning=bench.tuning) if said.scene == "turn"][
        ::2
    ]
    vocabulary, grammar = table.game.vocabulary(table.state), load_grammar(grammar_files("helter"))
    means = []
    for words in (vocabulary, _ten_times(vocabulary)):
        interpreter = Interpreter(grammar, words)
        expectation = replace(
            table.expectation(),
            graph=interpreter.graph,
            meaning=interpreter.meaning,
        )
        recogniser = WhisperRecogniser(model.built, model.name, THREADS)
        recogniser.prepare(expectation)
        start = time.perf_counter()
        for samples in clips:
            recognise_clip(recogniser, samples, expectation)
        means.append((time.perf_counter() - start) / len(clips))
    result = f"{1000 * means[1]:.0f} ms against {1000 * means[0]:.0f} ms: {means[1] / means[0]:.2f} times"
    return [Row("synthetic", "Ten times the phrases in every list", result, "at most twice the time")]


def _ten_times(vocabulary: Vocabulary) -> Vocabulary:
    syllables = ["".join(letters) for letters in product("bdfghjklmnprstv", "aeiouyø")]
    random, lists = Random(1), {}
    for name, phrases in vocabulary.lists.items():
        made_up = ["".join(random.choices(syllables, k=3)).title() for _ in range(9 * len(phrases))]
        lists[name] = {**phrases, **{word: word for word in made_up}}
    return replace(vocabulary, lists=lists)


def _model(bench: Bench) -> Model:
    return find_model(bench.model) if bench.model else default_model()
