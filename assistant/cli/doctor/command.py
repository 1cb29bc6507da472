"""`bordvenn doctor`: tries the voice, the speaker, the microphone, the echo and the recogniser."""

import argparse
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np

from assistant.audio.devices import Kind, list_devices
from assistant.audio.samples import HEARING_RATE
from assistant.audio.source import Captured
from assistant.audio.streams import SPEAKER_BLOCK_SECONDS
from assistant.cli.doctor.findings import Finding, Grade, judge_echo, judge_microphone
from assistant.cli.doctor.practice import practise
from assistant.cli.doctor.sound_check import SoundCheck
from assistant.cli.play.wiring import add_sound_arguments, chosen_settings
from assistant.errors import BordvennError
from assistant.hearing.engines import load_recogniser
from assistant.hearing.self_check import COMMANDS, self_check
from assistant.table.settings import Settings, settings_path
from assistant.voice.engines import load_synthesiser
from assistant.voice.narrator import Narrator
from assistant.voice.synthesiser import Synthesiser

SLOW_SECONDS = 1.5
STOP_SECONDS = 0.1

_TEST_SENTENCE = "Nå prøver jeg høyttaleren, så vær stille litt. Etterpå sier du: alven angriper trollet."
_LISTEN_SECONDS = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--practice", nargs="*", metavar="NAVN", help="la hver spiller øve på ti kommandoer, og få et råd"
    )
    parser.add_argument("--keep", type=Path, metavar="MAPPE", help="ta vare på opptakene fra øvingen her")
    add_sound_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    settings = chosen_settings(arguments)
    if arguments.practice is not None:
        return practise(settings, arguments.practice, arguments.keep)
    if arguments.keep:
        arguments.usage_error("--keep brukes sammen med --practice")
    with ExitStack() as stack:
        grades = Examination(settings, stack).run()
    print(f"Innstillingene leses fra {settings_path()}")
    return 1 if Grade.FAULT in grades else 0


class Examination:
    """A fault in one part does not hide the state of the others."""

    def __init__(self, settings: Settings, stack: ExitStack) -> None:
        self._settings = settings
        self._stack = stack
        self._check = stack.enter_context(closing(SoundCheck(settings)))
        self._synthesiser: Synthesiser | None = None
        self._grades: list[Grade] = []

    def run(self) -> list[Grade]:
        self._report("Stemme", self._voice)
        has_speaker = self._report("Høyttaler", lambda: self._device(Kind.SPEAKER))
        has_microphone = self._report("Mikrofon", lambda: self._device(Kind.MICROPHONE))
        recorded: list[Captured] = []
        if has_speaker and self._synthesiser:
            print(_TEST_SENTENCE, flush=True)
            recorded = self._check.play(Narrator(self._synthesiser).say(_TEST_SENTENCE))
        if has_microphone and self._report("Lydnivå", lambda: self._level(recorded)) and recorded:
            self._report("Ekko", lambda: judge_echo(recorded))
        self._report("Talegjenkjenning", self._recogniser)
        return self._grades

    def _report(self, part: str, examine: Callable[[], Finding]) -> bool:
        try:
            finding = examine()
        except BordvennError as fault:
            finding = Finding(Grade.FAULT, str(fault))
        print(f"{finding.grade:8}{part}: {finding.text}", flush=True)
        self._grades.append(finding.grade)
        return finding.grade is not Grade.FAULT

    def _voice(self) -> Finding:
        warnings: list[str] = []
        synthesiser = self._stack.enter_context(
            closing(load_synthesiser(self._settings.voice, warnings.append))
        )
        if not synthesiser.render(COMMANDS[0]).samples.any():
            return Finding(Grade.FAULT, f"{synthesiser.name} lager ingen lyd. Velg en annen med --voice.")
        self._synthesiser = synthesiser
        return Finding(
            Grade.ADVICE if warnings else Grade.GOOD, " ".join([f"{synthesiser.name}.", *warnings])
        )

    def _device(self, kind: Kind) -> Finding:
        device = self._check.open(kind)
        others = dict.fromkeys(f"«{one.name}»" for one in list_devices(kind) if one.name != device.name)
        option = "--microphone" if kind is Kind.MICROPHONE else "--speaker"
        choice = f" Med {option} kan du også velge {', '.join(others)}." if others else ""
        found = f"«{device.name}», {device.rate} Hz."
        buffered = self._check.speaker.buffer_seconds if kind is Kind.SPEAKER else 0
        if buffered + SPEAKER_BLOCK_SECONDS > STOP_SECONDS:
            lag = f"Lyden henger {buffered * 1000:.0f} ms etter, så «stopp» virker litt sent."
            return Finding(Grade.ADVICE, f"{found} {lag}{choice}")
        return Finding(Grade.GOOD, f"{found}{choice}")

    def _level(self, recorded: list[Captured]) -> Finding:
        print(f"Si «{COMMANDS[0]}» nå, fra plassen din ved bordet.", flush=True)
        speech, room = self._check.next_utterance(_LISTEN_SECONDS)
        return judge_microphone(speech, np.concatenate([room, *(captured.heard for captured in recorded)]))

    def _recogniser(self) -> Finding:
        recogniser = load_recogniser(self._settings.engine, self._settings.model)
        voice = self._synthesiser
        if voice is None or not voice.is_norwegian:
            return Finding(
                Grade.ADVICE, f"{recogniser.name} er lastet, men kan ikke prøves uten norsk stemme."
            )
        clips = {text: voice.render(text).at_rate(HEARING_RATE).samples for text in COMMANDS}
        started = time.perf_counter()
        if fault := self_check(recogniser, clips):
            return Finding(Grade.FAULT, f"{recogniser.name}: {fault} «bordvenn models» viser andre modeller.")
        # The check also tries two kinds of silence.
        seconds = (time.perf_counter() - started) / (len(clips) + 2)
        speed = f"{recogniser.name} bruker omtrent {seconds * 1000:.0f} ms på en kommando."
        if seconds > SLOW_SECONDS:
            return Finding(
                Grade.ADVICE, f"{speed} Det er tregt. Lukk andre programmer, eller velg en mindre."
            )
        return Finding(Grade.GOOD, speed)
