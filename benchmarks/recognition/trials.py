"""Plays clips to the recogniser and counts what comes of it."""

from collections import Counter
from collections.abc import Iterable
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

from assistant.audio.samples import Samples
from assistant.files.yaml_file import load_yaml
from assistant.hearing.clips import recognise_clip
from assistant.hearing.phrases import Phrases
from assistant.hearing.recogniser import Recogniser, Verdict
from benchmarks.recognition.scenes import load_scenes, table_in
from benchmarks.recognition.sounds import REPORT_VOICES, TUNING_VOICES, synthesised
from benchmarks.understanding import rows_of

_TABLE_TALK = Path(__file__).parents[1] / "unseen_table_talk.tsv"
# The voices can say these styles, but no dialect.
_SPEAKABLE = ("plain", "child", "name", "filler", "chatter")
_MOST_WORDS = 7


class Said(NamedTuple):
    scene: str
    samples: Samples
    # None for what is no command.
    text: str | None


class Tally(Counter):
    """Of "right", "wrong", "asked" and "ignored"."""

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


def against_list(recogniser: Recogniser, clips: Iterable[tuple[Samples, str]], phrases: Phrases) -> Tally:
    """As `bordvenn hear` does it."""
    tally = Tally()
    recogniser.prepare(phrases.expectation)
    for samples, text in clips:
        heard = recognise_clip(recogniser, samples, phrases.expectation)
        if heard.verdict is Verdict.SURE:
            tally["right" if phrases.find(heard.text) == phrases.find(text) else "wrong"] += 1
        else:
            tally["asked" if heard.verdict is Verdict.UNSURE else "ignored"] += 1
    return tally


def at_the_table(recogniser: Recogniser, lines: Iterable[Said]) -> Tally:
    """Right means that the table takes it as it takes the typed line, in intent and every slot."""
    tally = Tally()
    for scene, samples, text in lines:
        table = table_in(scene)
        heard = recognise_clip(recogniser, samples, table.expectation())
        reply = table.hear(heard.text or "", sure=heard.verdict is Verdict.SURE)
        typed = table.hear(text or "")
        if heard.verdict is Verdict.NOTHING:
            tally["ignored"] += 1
        elif heard.verdict is Verdict.UNSURE or reply.question == "confirm" != typed.question:
            tally["asked"] += 1
        else:
            tally["right" if text and reply.command == typed.command else "wrong"] += 1
    return tally


def near_misses() -> list[Said]:
    """For tuning only, each line in two voices."""
    scenes = load_yaml(Path(__file__).with_name("near_misses.yaml"), dict[str, str])
    lines = [
        (scene, text) for scene, texts in scenes.items() for text in texts.splitlines() for _ in range(2)
    ]
    voices = cycle(TUNING_VOICES)
    return [Said(scene, synthesised(text, next(voices)), None) for scene, text in lines]


def table_talk(count: int) -> list[Said]:
    """Some of the unseen typed lines, which are worded far more freely than those of the scenes."""
    rows = [row for row in rows_of(_TABLE_TALK) if row["style"] in _SPEAKABLE and row["scene"] != "story"]
    rows = [row for row in rows if row["expect"] != "ask" and len(row["text"].split()) <= _MOST_WORDS]
    return [
        Said(row["scene"], synthesised(row["text"], voice), None if row["expect"] == "none" else row["text"])
        for row, voice in zip(Random(1).sample(rows, count), cycle(REPORT_VOICES))
    ]


def synthetic(game: str, voices_each: int, *, others: bool = False, tuning: bool = False) -> list[Said]:
    """One half of the game's lines, each in several voices."""
    voices = TUNING_VOICES if tuning else REPORT_VOICES
    said: list[Said] = []
    for name, scene in load_scenes().items():
        texts = (scene.others if others else scene.commands).splitlines() if scene.game == game else []
        for text in texts[0 if tuning else 1 :: 2]:
            for _ in range(voices_each):
                samples = synthesised(text, voices[len(said) % len(voices)])
                said.append(Said(name, samples, None if others else text))
    return said
