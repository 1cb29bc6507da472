"""The clips that are measured on, each with what is listened for and what was meant."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle
from pathlib import Path
from random import Random

from assistant.audio.samples import Samples
from assistant.dialogue.expectation import Expectation
from assistant.dialogue.phrases import Phrases, expectation_of_grammar
from assistant.files.yaml_file import load_yaml
from assistant.language.command import Command
from assistant.language.grammar import load_grammar
from assistant.language.vocabulary import Vocabulary
from benchmarks.recognition.scenes import load_scenes, table_in
from benchmarks.recognition.sounds import (
    REPORT_VOICES,
    TUNING_VOICES,
    in_noise,
    in_room,
    read_clip,
    read_manifest,
    scraps,
    synthesised,
)
from benchmarks.understanding import rows_of

_HERE = Path(__file__).parent
_TUNING_TALK = ("bokmal-0", "dialect-0", "dialect-2", "dialect-4", "dialect-6")
# The voices can say these styles, but no dialect.
_SPEAKABLE = ("plain", "child", "name", "filler", "chatter")
_MOST_WORDS = 7
_FREE_LINES = 150


@dataclass(frozen=True, eq=False)
class Trial:
    samples: Samples
    said: str
    expectation: Expectation
    # None for what is no command.
    meant: Command | None
    # The moment at the table, if it is not a plain list or grammar.
    scene: str | None = None


@dataclass
class Sets:
    speech: Path
    # The tuning half of everything instead of the half that is reported.
    tuning: bool

    def listed(self, name: str) -> list[Trial]:
        """Against a list of all their texts."""
        return against_own_texts(self._clips(name))

    def unlisted(self, name: str) -> list[Trial]:
        """Every other clip, against a list of the rest."""
        clips = self._clips(name)
        return _against(clips[1::2], [text for _, text in clips[::2]])

    def beside_twins(self, name: str = "sentences") -> list[Trial]:
        clips = self._clips(name)
        texts = [text for _, text in clips]
        return _against(clips, [*texts, *_twins(texts)])

    def only_twins(self, name: str = "sentences") -> list[Trial]:
        clips = self._clips(name)
        return _against(clips, _twins([text for _, text in clips]))

    def orders(self) -> list[Trial]:
        expectation = expectation_of_grammar(load_grammar([_HERE / "orders.yaml"]), Vocabulary())
        return [
            Trial(clip, labels, expectation, Command("orderDrink", json.loads(labels)))
            for clip, labels in self._clips("orders-en")
        ]

    def numbers(self) -> list[Trial]:
        return [_in_scene("roll", clip, text) for clip, text in read_manifest(self.speech, "numbers")]

    def talk_scraps(self, scene: str) -> list[Trial]:
        """Most of `talk/` runs on too long to be taken for a command. Cut up, it is much harder."""
        files = [file for file in self.talk if (file.stem in _TUNING_TALK) == self.tuning]
        clips = (clip for file in files for clip in scraps(read_clip(file), 12))
        return [_in_scene(scene, clip, "", is_command=False) for clip in clips]

    def synthetic(self, game: str, kind: str, voices_each: int) -> list[Trial]:
        """One half of the scenes' `commands`, `others` or `strangers`, each in several voices."""
        voices = cycle(TUNING_VOICES if self.tuning else REPORT_VOICES)
        return [
            _in_scene(name, synthesised(text, next(voices)), text, is_command=kind == "commands")
            for name, scene in load_scenes().items()
            if scene.game == game
            for text in getattr(scene, kind).splitlines()[0 if self.tuning else 1 :: 2]
            for _ in range(voices_each)
        ]

    def near_misses(self) -> list[Trial]:
        """For tuning only."""
        scenes, voices = load_yaml(_HERE / "near_misses.yaml", dict[str, str]), cycle(TUNING_VOICES)
        return [
            _in_scene(scene, synthesised(text, next(voices)), text, is_command=False)
            for scene, texts in scenes.items()
            for text in texts.splitlines()
        ]

    def table_talk(self) -> list[Trial]:
        """Some of the unseen typed lines, which are worded far more freely than those of the scenes."""
        rows = rows_of(_HERE.parent / "unseen_table_talk.tsv")
        rows = [row for row in rows if row["style"] in _SPEAKABLE and row["scene"] != "story"]
        rows = [row for row in rows if row["expect"] != "ask" and len(row["text"].split()) <= _MOST_WORDS]
        reported = Random(1).sample(rows, _FREE_LINES)
        chosen = [row for row in rows if row not in reported][:_FREE_LINES] if self.tuning else reported
        return [
            _in_scene(row["scene"], synthesised(row["text"], voice), row["text"], row["expect"] != "none")
            for row, voice in zip(chosen, cycle(TUNING_VOICES if self.tuning else REPORT_VOICES))
        ]

    def in_noise(self, trials: list[Trial], decibels: int, noise: str = "cafe") -> list[Trial]:
        sound = read_clip(self.speech / "noise" / f"{noise}.ogg")
        return list(_changed(trials, lambda clip, seed: in_noise(clip, sound, decibels, seed)))

    def in_room(self, trials: list[Trial]) -> list[Trial]:
        impulse = read_clip(self.speech / "rooms" / "seminar-room-clap.flac")
        return list(_changed(trials, lambda clip, _seed: in_room(clip, impulse)))

    @cached_property
    def talk(self) -> list[Path]:
        return sorted((self.speech / "talk").glob("*.ogg"))

    def _clips(self, name: str) -> list[tuple[Samples, str]]:
        return read_manifest(self.speech, f"{name}-{'a' if self.tuning else 'b'}/")


def against_own_texts(clips: list[tuple[Samples, str]]) -> list[Trial]:
    return _against(clips, [text for _, text in clips])


def _against(clips: list[tuple[Samples, str]], texts: list[str]) -> list[Trial]:
    expectation = Phrases(texts).expectation
    return [Trial(clip, text, expectation, _command(expectation, text)) for clip, text in clips]


def _in_scene(scene: str, samples: Samples, text: str, is_command: bool = True) -> Trial:
    expectation = table_in(scene).expectation()
    return Trial(samples, text, expectation, _command(expectation, text) if is_command else None, scene)


def _command(expectation: Expectation, text: str) -> Command | None:
    meaning = expectation.meaning(text)
    return meaning and meaning.command


def _changed(trials: list[Trial], change: Callable[[Samples, int], Samples]) -> Iterator[Trial]:
    return (replace(trial, samples=change(trial.samples, seed)) for seed, trial in enumerate(trials))


def _twins(texts: list[str]) -> list[str]:
    """Each text with its longest word swapped for that of a later text."""
    longest = [max(re.findall(r"\w+", text), key=len) for text in texts]
    return [
        text.replace(
            word, next(other for other in (longest * 2)[place + 7 :] if other.lower() != word.lower()), 1
        )
        for place, (text, word) in enumerate(zip(texts, longest, strict=True))
    ]
