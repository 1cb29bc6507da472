"""The recognisers that are measured, and their peer."""

import sys
from functools import cache

from assistant.files.download import download
from assistant.files.places import cache_folder
from assistant.hearing.catalogue import find_model
from assistant.hearing.setup import build
from assistant.hearing.whisper.recogniser import WhisperRecogniser
from assistant.hearing.whisper.shape import SOURCE_FILES, TOKENIZER
from assistant.language.languages import NORWEGIAN

THREADS = 2


def whisper(name: str, language: str = NORWEGIAN, threads: int = THREADS) -> WhisperRecogniser:
    model = find_model(name)
    build(model, lambda message: print(message, file=sys.stderr))
    return WhisperRecogniser(model.built, model.name, language, threads)


@cache
def faster_whisper(name: str):
    """The same weights, converted for CTranslate2."""
    from ctranslate2.converters import TransformersConverter
    from faster_whisper import WhisperModel

    model = find_model(name)
    folder = cache_folder() / "benchmark-peer" / model.built.name
    if not (folder / TOKENIZER).exists():
        files = (*SOURCE_FILES, "generation_config.json", "tokenizer_config.json")
        source = download(model.source, files) if isinstance(model.source, str) else model.source
        converter = TransformersConverter(str(source), copy_files=[TOKENIZER])
        converter.convert(folder, quantization="int8", force=True)
    return WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=THREADS)
