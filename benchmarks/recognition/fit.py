"""Fits the weights in models/verdicts.yaml, on the tuning half of the speech and nothing else.

python -m benchmarks.recognition.fit SHARED_FOLDER EVIDENCE_FILE

The evidence takes about ten minutes to gather, so it is kept in the file. Delete it when the search changes.
"""

from collections.abc import Iterator
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from assistant.audio.samples import Samples
from assistant.hearing.catalogue import default_model
from assistant.hearing.clips import utterances
from assistant.hearing.phrases import Phrases
from assistant.hearing.whisper.listener import Evidence, Listener
from assistant.language.expectation import Expectation
from benchmarks.recognition.accuracy import TUNING_TALK
from benchmarks.recognition.scenes import table_in
from benchmarks.recognition.sounds import in_noise, in_room, read_clip, read_manifest, scraps
from benchmarks.recognition.trials import synthetic

# The name of a scene, or a list of phrases.
Setting = str | tuple[str, ...]


class Trial(NamedTuple):
    group: str
    setting: Setting
    # What was said; None for what is no command.
    text: str | None


@cache
def expectation_in(setting: Setting) -> Expectation:
    return table_in(setting).expectation() if isinstance(setting, str) else Phrases(setting).expectation


def trials(speech: Path) -> Iterator[tuple[Trial, Samples]]:
    cafe, room = read_clip(speech / "noise/cafe.ogg"), read_clip(speech / "rooms/mit-livingroom.flac")
    scenes = cycle(("turn", "roll", "turn", "story", "roll", "empty"))
    words = read_manifest(speech, "words-a")
    listed = tuple(text for _, text in words)
    for index, (clip, text) in enumerate(words):
        noisy = in_noise(clip, cafe, 12, index + 1000)
        yield Trial("words", listed, text), clip
        yield Trial("words in noise", listed, text), noisy
        if index % 2:
            yield Trial("words in a room", listed, text), in_noise(in_room(clip, room), cafe, 15, index)
        yield Trial("unlisted words", listed[1 - index % 2 :: 2], None), clip if index % 3 else noisy
        yield Trial("words at the table", next(scenes), None), clip
    for index, (clip, text) in enumerate(read_manifest(speech, "numbers")):
        is_face = 1 <= int(text) <= 6
        yield Trial("dice" if is_face else "other numbers", "roll", text), clip
        if is_face:
            yield Trial("dice in noise", "roll", text), in_noise(in_room(clip, room), cafe, 18, index)
    for name in TUNING_TALK:
        for clip in scraps(read_clip(speech / f"talk/{name}.ogg"), 40):
            yield Trial("scraps of talk", next(scenes), None), clip
    for group, lines in (
        ("commands", synthetic("helter", 4, tuning=True)),
        ("moren", synthetic("moren", 1, tuning=True)),
        ("near misses", synthetic("helter", 4, others=True, tuning=True)),
    ):
        for said in lines:
            yield Trial(group, said.scene, said.text), said.samples


def gather(speech: Path) -> list[tuple[Trial, Evidence]]:
    listener = Listener(default_model().built)
    return [
        (trial, listener.listen(utterance, expectation_in(trial.setting)))
        for trial, samples in trials(speech)
        for utterance in utterances(samples)[:1]
    ]
