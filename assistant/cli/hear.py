"""`bordvenn hear`: which phrase each clip holds, if any."""

import argparse
import json
import re
import sys
import time
from pathlib import Path

from assistant.cli.models import ready_recogniser
from assistant.errors import FileFault
from assistant.files.text import read_text
from assistant.hearing.engines import ENGINES
from assistant.hearing.phrases import Phrases
from assistant.hearing.recogniser import Recogniser, Verdict
from assistant.table.settings import load_settings

MAX_PHRASES = 20_000
MAX_PHRASE_LENGTH = 200

# The digits and letters of a colour code would be listened for as words.
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--phrases", type=Path, required=True, metavar="FIL", help="én frase på hver linje")
    parser.add_argument("audio", nargs="+", metavar="LYD", help="lydklipp: WAV, FLAC, OGG eller MP3")
    parser.add_argument("--engine", choices=ENGINES, help="motor for talegjenkjenning")
    parser.add_argument("--model", metavar="MODELL", help="navnet på en modell, eller en mappe")


def run(arguments: argparse.Namespace) -> int:
    phrases = read_phrases(arguments.phrases)
    settings = load_settings()
    recogniser = ready_recogniser(arguments.engine or settings.engine, arguments.model or settings.model)
    print(f"Talegjenkjenning: {recogniser.name}", file=sys.stderr)
    recogniser.prepare(phrases.expectation)
    status = 0
    for file in arguments.audio:
        try:
            print(json.dumps(_hear(file, recogniser, phrases), ensure_ascii=False), flush=True)
        except FileFault as fault:
            print(fault, file=sys.stderr)
            status = 1
    return status


def read_phrases(path: Path) -> Phrases:
    lines = [line.strip() for line in read_text(path).split("\n")]
    for number, line in enumerate(lines, start=1):
        if len(line) > MAX_PHRASE_LENGTH:
            raise FileFault(path, f"frasen er for lang. Grensen er {MAX_PHRASE_LENGTH} tegn.", number)
        if _CONTROL_CHARACTER.search(line):
            raise FileFault(path, "frasen har et styretegn, for eksempel en fargekode. Fjern det.", number)
    if sum(map(bool, lines)) > MAX_PHRASES:
        raise FileFault(path, f"for mange fraser. Grensen er {MAX_PHRASES}.")
    if not (phrases := Phrases(lines)):
        raise FileFault(path, "filen har ingen fraser. Skriv én på hver linje.")
    return phrases


def _hear(file: str, recogniser: Recogniser, phrases: Phrases) -> dict[str, object]:
    from assistant.audio.files import read_sound
    from assistant.audio.samples import HEARING_RATE
    from assistant.hearing.clips import recognise_clip

    samples = read_sound(Path(file)).at_rate(HEARING_RATE).samples
    start = time.perf_counter()
    heard = recognise_clip(recogniser, samples, phrases.expectation)
    milliseconds = round(1000 * (time.perf_counter() - start))
    phrase = heard.text and phrases.find(heard.text)
    line = {"file": file, "text": None, "confidence": round(heard.confidence, 3), "ms": milliseconds}
    return line | {"text" if heard.verdict is Verdict.SURE else "guess": phrase}
