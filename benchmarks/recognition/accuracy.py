"""The rows that count right and wrong answers. A question counts as a miss."""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from assistant.dialogue.policy import Action, Decision, decide
from assistant.language.languages import NORWEGIAN
from assistant.listening.clips import recognise_clip
from benchmarks.recognition.recognisers import whisper
from benchmarks.recognition.scenes import lines_before
from benchmarks.recognition.sets import Sets, Trial, against_own_texts
from benchmarks.recognition.sounds import read_manifest

DECIBELS = (6, 12, 18, 24)
BASE = "whisper-base"


@dataclass
class Row:
    speech: str
    measure: str
    result: str
    target: str = ""
    # Percent right at each noise level, for the plot.
    curve: dict[int, float] = field(default_factory=dict)


class Tally(Counter):
    """Of "right", "wrong", "asked" and "ignored"."""

    def add(self, trial: Trial, decision: Decision) -> None:
        if decision.command:
            self["right" if decision.command == trial.meant else "wrong"] += 1
        else:
            self["asked" if decision.action is Action.ASK else "ignored"] += 1

    def percent(self, outcome: str) -> float:
        return 100 * self[outcome] / self.total()

    def as_commands(self) -> str:
        return (
            f"{self['right']} of {self.total()} right ({self.percent('right'):.1f}%), "
            f"{self['wrong']} wrong ({self.percent('wrong'):.1f}%), {self['asked']} asked"
        )

    def as_other_talk(self) -> str:
        acted_on = f"{self['wrong']} of {self.total()} acted on ({self.percent('wrong'):.1f}%)"
        return f"{acted_on}, {self['asked']} asked"


@dataclass
class Bench:
    sets: Sets
    model: str
    threads: int

    def __post_init__(self) -> None:
        self._recogniser = cache(lambda model, language: whisper(model, language, self.threads))

    def tally(self, trials: Iterable[Trial], model: str | None = None, language: str = NORWEGIAN) -> Tally:
        """As `bordvenn hear` does it."""
        tally, recogniser = Tally(), self._recogniser(model or self.model, language)
        for trial in trials:
            tally.add(trial, decide(recognise_clip(recogniser, trial.samples, trial.expectation)))
        return tally


def words(bench: Bench) -> Iterator[Row]:
    sets, listed = bench.sets, bench.sets.listed("words")
    yield Row("human", "Words, quiet", bench.tally(listed).as_commands(), "97%")
    yield Row(
        "human", "Words, café noise at 12 dB", bench.tally(sets.in_noise(listed, 12)).as_commands(), "92%"
    )
    yield Row("human", "Words that are not on the list", bench.tally(sets.unlisted("words")).as_other_talk())


def sentences(bench: Bench) -> Iterator[Row]:
    sets, listed = bench.sets, bench.sets.beside_twins()
    yield Row("human", "Sentences beside their twins, quiet", bench.tally(listed).as_commands(), "98%")
    yield Row(
        "human", "The same in a reverberant room", bench.tally(sets.in_room(listed)).as_commands(), "92%"
    )
    yield Row(
        "human", "Only the twin is listed", bench.tally(sets.only_twins()).as_other_talk(), "at most 2%"
    )


def other_models(bench: Bench) -> Iterator[Row]:
    for model in (BASE, "openai/whisper-large-v3-turbo"):
        tally = bench.tally(bench.sets.listed("sentences"), model)
        yield Row("human", f"Sentences, quiet, `{model.removeprefix('openai/')}`", tally.as_commands(), "96%")


def children(bench: Bench) -> Iterator[Row]:
    tally = bench.tally(bench.sets.in_noise(bench.sets.listed("children-en"), 12), BASE, "en")
    yield Row("human", f"Children's sentences in English, 12 dB, `{BASE}`", tally.as_commands(), "96%")


def orders(bench: Bench) -> Iterator[Row]:
    trials = bench.sets.orders()
    tallies = {
        level: bench.tally(bench.sets.in_noise(trials, level, "kitchen"), BASE, "en") for level in DECIBELS
    }
    total = Tally(sum(tallies.values(), Counter()))
    curve = {level: tally.percent("right") for level, tally in tallies.items()}
    measure = f"Picovoice's orders in English, kitchen noise at 6, 12, 18 and 24 dB, `{BASE}`"
    each = ", ".join(f"{right:.1f}" for right in curve.values())
    yield Row("human", measure, f"{total.as_commands()}; by level {each}%", "98.5%", curve)


def dice(bench: Bench) -> Iterator[Row]:
    numbers = bench.sets.numbers()
    faces = [trial for trial in numbers if 1 <= int(trial.said) <= 6]
    others = [trial for trial in numbers if trial not in faces]
    yield Row("human", "1 to 6, die awaited (also tuned on)", bench.tally(faces).as_commands())
    yield Row("human", "0 and 7 to 20, die awaited (also tuned on)", bench.tally(others).as_commands())


def talk(bench: Bench) -> Iterator[Row]:
    """Whole, through the real command, as if beside an open microphone. Then cut up, which is harder."""
    play = [
        sys.executable,
        "-m",
        "assistant",
        "play",
        "--mute",
        "--json",
        "--seed",
        "1",
        "--model",
        bench.model,
    ]
    for scene, moment in (("turn", "in a fight"), ("roll", "die awaited")):
        with TemporaryDirectory() as save:
            before = _play([*play, "--save", save, "--typed"], "\n".join(lines_before(scene)))[-1]
            lines = _play([*play, "--save", save, "--dry-run", "--audio", *bench.sets.talk])
        changes = sum(line["state"] != before["state"] for line in lines)
        replies = sum(bool(line["say"]) for line in lines)
        result = f"{changes} changes and {replies} replies in {len(lines)} utterances"
        yield Row("human", f"Conversation, {moment}", result, "no change")
        scraps = bench.tally(bench.sets.talk_scraps(scene))
        yield Row("human", "The same in scraps of 1 to 3 s", scraps.as_other_talk())


def _play(command: list[str | Path], typed: str = "") -> list[dict]:
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", check=True)
    return [line for line in map(json.loads, done.stdout.splitlines()) if "heard" in line]


def commands(bench: Bench) -> Iterator[Row]:
    tally = bench.tally(bench.sets.synthetic("helter", "commands", 4))
    yield Row("synthetic", "Helter commands, full grammar", tally.as_commands(), "75%, at most 0.5% wrong")


def negations(bench: Bench) -> Iterator[Row]:
    for kind, measure in (
        ("others", "Negations, near misses and chatter"),
        ("strangers", "Attackers who are not in the game"),
    ):
        tally = bench.tally(bench.sets.synthetic("helter", kind, 4))
        yield Row("synthetic", measure, tally.as_other_talk(), "at most 1%")


def free_wordings(bench: Bench) -> Iterator[Row]:
    said = bench.sets.table_talk()
    asked_for = bench.tally(trial for trial in said if trial.meant)
    yield Row("synthetic", "Freely worded commands, from the unseen typed lines", asked_for.as_commands())
    yield Row(
        "synthetic", "Talk, from the same lines", bench.tally(t for t in said if not t.meant).as_other_talk()
    )


def moren(bench: Bench) -> Iterator[Row]:
    tally = bench.tally(bench.sets.synthetic("moren", "commands", 2))
    yield Row("synthetic", "Moren commands, no wake word", tally.as_commands())


def practice(bench: Bench, folder: Path) -> Iterator[Row]:
    tally = bench.tally(against_own_texts(read_manifest(folder)))
    yield Row("human", f"Practice clips in `{folder.name}`, against their own texts", tally.as_commands())
