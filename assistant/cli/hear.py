"""`bordvenn hear`: which phrase or command each clip holds, if any."""

import argparse
import json
import re
import sys
import time
from pathlib import Path

from assistant.cli.models import ready_recogniser
from assistant.dialogue.expectation import Expectation
from assistant.dialogue.phrases import Phrases, expectation_of_grammar
from assistant.errors import FileFault
from assistant.files.text import read_text
from assistant.hearing.engines import ENGINES
from assistant.hearing.recogniser import Recogniser
from assistant.language.grammar import load_grammar
from assistant.language.languages import NORWEGIAN, NUMBER_WORDS
from assistant.language.phrase_graph import START
from assistant.language.vocabulary import Vocabulary
from assistant.table.settings import load_settings

MAX_PHRASES = 20_000
MAX_PHRASE_LENGTH = 200

# The digits and letters of a colour code would be listened for as words.
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    wanted = parser.add_mutually_exclusive_group(required=True)
    wanted.add_argument("--phrases", type=Path, metavar="FIL", help="én frase på hver linje")
    wanted.add_argument("--grammar", type=Path, metavar="FIL", help="en grammatikk som står i én fil")
    parser.add_argument("--language", choices=NUMBER_WORDS, default=NORWEGIAN, help="en er bare til målinger")
    parser.add_argument("audio", nargs="+", metavar="LYD", help="lydklipp: WAV, FLAC, OGG eller MP3")
    parser.add_argument("--engine", choices=ENGINES, help="motor for talegjenkjenning")
    parser.add_argument("--model", metavar="MODELL", help="navnet på en modell, eller en mappe")


def run(arguments: argparse.Namespace) -> int:
    expectation = (
        read_phrases(arguments.phrases).expectation if arguments.phrases else read_grammar(arguments.grammar)
    )
    settings = load_settings()
    recogniser = ready_recogniser(
        arguments.engine or settings.engine, arguments.model or settings.model, arguments.language
    )
    print(f"Talegjenkjenning: {recogniser.name}", file=sys.stderr)
    recogniser.prepare(expectation)
    status = 0
    for file in arguments.audio:
        try:
            line = _hear(file, recogniser, expectation, with_command=not arguments.phrases)
            print(json.dumps(line, ensure_ascii=False), flush=True)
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


def read_grammar(path: Path) -> Expectation:
    expectation = expectation_of_grammar(load_grammar([path]), Vocabulary())
    if not expectation.graph.arcs(START):
        raise FileFault(path, "grammatikken har ingen setninger som kan sies uten et spill.")
    return expectation


def _hear(
    file: str, recogniser: Recogniser, expectation: Expectation, with_command: bool
) -> dict[str, object]:
    from assistant.audio.files import read_sound
    from assistant.audio.samples import HEARING_RATE
    from assistant.dialogue.policy import decide
    from assistant.listening.clips import recognise_clip

    samples = read_sound(Path(file)).at_rate(HEARING_RATE).samples
    start = time.perf_counter()
    heard = recognise_clip(recogniser, samples, expectation)
    decision = decide(heard)
    milliseconds = round(1000 * (time.perf_counter() - start))
    confidence = round(heard.best.probability, 3) if heard.best else 0.0
    line: dict[str, object] = {"file": file, "text": None, "confidence": confidence, "ms": milliseconds}
    if with_command:
        line["command"] = decision.command and decision.command.to_json()
    if candidate := decision.candidate:
        wording = candidate.text if with_command else candidate.meaning.command.text("text")
        line["text" if decision.command else "guess"] = wording
    return line
