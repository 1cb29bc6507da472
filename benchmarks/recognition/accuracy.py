"""The rows that count right and wrong answers."""

import json
import subprocess
import sys
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from assistant.audio.samples import Samples
from assistant.cli.hear import read_phrases
from assistant.hearing.phrases import Phrases
from assistant.hearing.recogniser import Recogniser
from benchmarks.recognition.scenes import lines_before
from benchmarks.recognition.sounds import in_noise, in_room, read_clip, read_manifest, scraps
from benchmarks.recognition.trials import Said, against_list, at_the_table, synthetic, table_talk

_FREE_LINES = 150
DECIBELS = (6, 12, 18, 24)
TUNING_TALK = ("bokmal-0", "dialect-0", "dialect-2", "dialect-4", "dialect-6")


@dataclass
class Row:
    speech: str
    measure: str
    result: str
    target: str = ""
    # Percent right at each noise level, for the plot.
    curve: dict[int, float] = field(default_factory=dict)


@dataclass
class Bench:
    speech: Path
    recogniser: Recogniser
    model: str | None
    # Use the tuning half of everything instead of the half that is reported.
    tuning: bool

    @property
    def word_list(self) -> str:
        return "words-a" if self.tuning else "words-b"

    @cached_property
    def words(self) -> list[tuple[Samples, str]]:
        return read_manifest(self.speech, self.word_list)

    @cached_property
    def phrases(self) -> Phrases:
        return read_phrases(self.speech / self.word_list / "phrases.txt")

    @cached_property
    def cafe(self) -> Samples:
        return read_clip(self.speech / "noise" / "cafe.ogg")


def words(bench: Bench) -> list[Row]:
    tally = against_list(bench.recogniser, bench.words, bench.phrases)
    half = Phrases(text for _, text in bench.words[::2])
    unlisted = against_list(bench.recogniser, bench.words[1::2], half)
    return [
        Row("human", f"`{bench.word_list}`, quiet", tally.as_commands(), "97% right, at most 1% wrong"),
        Row("human", "Half of the words, against a list of the other half", unlisted.as_other_talk()),
    ]


def noise(bench: Bench) -> list[Row]:
    rows = []
    for level in DECIBELS:
        clips = [
            (in_noise(clip, bench.cafe, level, seed), text) for seed, (clip, text) in enumerate(bench.words)
        ]
        tally = against_list(bench.recogniser, clips, bench.phrases)
        target = "92% right, at most 1% wrong" if level == 12 else ""
        measure = f"`{bench.word_list}`, café noise at {level} dB"
        rows.append(Row("human", measure, tally.as_commands(), target, {level: tally.percent("right")}))
    return rows


def room(bench: Bench) -> list[Row]:
    impulse = read_clip(bench.speech / "rooms" / "seminar-room-clap.flac")
    tally = against_list(
        bench.recogniser, [(in_room(clip, impulse), text) for clip, text in bench.words], bench.phrases
    )
    return [Row("human", f"`{bench.word_list}`, reverberant seminar room", tally.as_commands())]


def dice(bench: Bench) -> list[Row]:
    said = [Said("roll", clip, text) for clip, text in read_manifest(bench.speech, "numbers")]
    faces = at_the_table(bench.recogniser, [each for each in said if 1 <= int(each.text) <= 6])
    others = at_the_table(bench.recogniser, [each for each in said if not 1 <= int(each.text) <= 6])
    return [
        Row(
            "human",
            "Die numbers 1 to 6, die awaited (also tuned on)",
            faces.as_commands(),
            "17 of 18, none wrong",
        ),
        Row("human", "0 and 7 to 20, die awaited (also tuned on)", others.as_commands()),
    ]


def talk(bench: Bench) -> list[Row]:
    """Through the real command, as if beside an open microphone."""
    files = sorted((bench.speech / "talk").glob("*.ogg"))
    play = [sys.executable, "-m", "assistant", "play", "--mute", "--json", "--seed", "1"]
    play += ["--model", bench.model] if bench.model else []
    rows = []
    for scene, moment, target in (
        ("turn", "in a fight", "no change, at most 3 replies"),
        ("roll", "die awaited", ""),
    ):
        with TemporaryDirectory() as save:
            before = _play([*play, "--save", save, "--typed"], "\n".join(lines_before(scene)))[-1]
            lines = _play([*play, "--save", save, "--dry-run", "--audio", *files])
        changes = sum(line["state"] != before["state"] for line in lines)
        replies = sum(bool(line["say"]) for line in lines)
        result = f"{changes} changes and {replies} replies in {len(lines)} utterances"
        rows.append(Row("human", f"All of `talk/`, {moment}", result, target))
    return rows


def _play(command: list[str | Path], typed: str = "") -> list[dict]:
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", check=True)
    return [line for line in map(json.loads, done.stdout.splitlines()) if "heard" in line]


def talk_scraps(bench: Bench) -> list[Row]:
    """Most of `talk/` runs on too long to be taken for a command. Cut up, it is much harder."""
    files = [
        file
        for file in sorted((bench.speech / "talk").glob("*.ogg"))
        if (file.stem in TUNING_TALK) == bench.tuning
    ]
    clips = [clip for file in files for clip in scraps(read_clip(file), 12)]
    rows = []
    for scene, moment in (("turn", "in a fight"), ("roll", "die awaited")):
        tally = at_the_table(bench.recogniser, [Said(scene, clip, None) for clip in clips])
        rows.append(Row("human", f"`talk/` in scraps of 1 to 3 s, {moment}", tally.as_other_talk()))
    return rows


def commands(bench: Bench) -> list[Row]:
    tally = at_the_table(bench.recogniser, synthetic("helter", 4, tuning=bench.tuning))
    return [
        Row("synthetic", "Helter commands, full grammar", tally.as_commands(), "95% right, at most 1% wrong")
    ]


def commands_in_noise(bench: Bench) -> list[Row]:
    said, rows = synthetic("helter", 4, tuning=bench.tuning)[::7], []
    for level in DECIBELS:
        noisy = [
            each._replace(samples=in_noise(each.samples, bench.cafe, level, seed))
            for seed, each in enumerate(said)
        ]
        tally = at_the_table(bench.recogniser, noisy)
        measure = f"A seventh of them, café noise at {level} dB"
        rows.append(Row("synthetic", measure, tally.as_commands(), curve={level: tally.percent("right")}))
    return rows


def free_wordings(bench: Bench) -> list[Row]:
    said = table_talk(_FREE_LINES)
    asked_for = at_the_table(bench.recogniser, (line for line in said if line.text))
    talk = at_the_table(bench.recogniser, (line for line in said if not line.text))
    return [
        Row("synthetic", "Freely worded commands, from the unseen typed lines", asked_for.as_commands()),
        Row("synthetic", "Talk, from the same lines", talk.as_other_talk()),
    ]


def negations(bench: Bench) -> list[Row]:
    tally = at_the_table(bench.recogniser, synthetic("helter", 4, others=True, tuning=bench.tuning))
    return [
        Row("synthetic", "Negations, near misses and chatter", tally.as_other_talk(), "at most 1% acted on")
    ]


def moren(bench: Bench) -> list[Row]:
    tally = at_the_table(bench.recogniser, synthetic("moren", 2, tuning=bench.tuning))
    return [Row("synthetic", "Moren commands, no wake word", tally.as_commands())]


def practice(recogniser: Recogniser, folder: Path) -> list[Row]:
    clips = read_manifest(folder)
    tally = against_list(recogniser, clips, Phrases(text for _, text in clips))
    return [Row("human", f"Practice clips in `{folder.name}`, against their own texts", tally.as_commands())]
