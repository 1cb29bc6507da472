"""Prints weights for models/verdicts.yaml, on the tuning half of the speech and nothing else.

python -m benchmarks.recognition.fit SHARED_FOLDER EVIDENCE_FILE

The evidence takes about 15 minutes to gather, so it is kept in the file. Delete it when the search changes.
"""

import argparse
import pickle
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assistant.audio.samples import Samples
from assistant.hearing.catalogue import default_model
from assistant.hearing.clips import utterances
from assistant.hearing.phrases import Phrases
from assistant.hearing.recogniser import Verdict
from assistant.hearing.scales import load_scales
from assistant.hearing.whisper.evidence import Evidence
from assistant.hearing.whisper.judge import judge
from assistant.hearing.whisper.listener import Listener
from assistant.hearing.whisper.signs import make_case
from assistant.language.expectation import Expectation
from benchmarks.recognition.accuracy import TUNING_TALK
from benchmarks.recognition.scenes import table_in
from benchmarks.recognition.sounds import in_noise, in_room, read_clip, read_manifest, scraps
from benchmarks.recognition.trials import Tally, near_misses, synthetic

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
        ("near misses", synthetic("helter", 4, others=True, tuning=True) + near_misses()),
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


def is_right(trial: Trial, text: str) -> bool:
    if trial.text is None:
        return False
    if isinstance(trial.setting, str):
        table = table_in(trial.setting)
        return table.hear(text).command == table.hear(trial.text).command
    return expectation_in(trial.setting).meaning(text) == trial.text


def fit(gathered: list[tuple[Trial, Evidence]]) -> dict[str, float]:
    """Logistic regression by Newton's method, with a light pull towards zero."""
    cases = [(trial, make_case(evidence, expectation_in(trial.setting))) for trial, evidence in gathered]
    cases = [(trial, case) for trial, case in cases if case]
    signs = np.array([list(case.signs.values()) for _, case in cases])
    right = np.array([is_right(trial, case.phrase.text) for trial, case in cases])
    weights, pull = np.zeros(signs.shape[1]), np.diag(0.3 * signs.var(axis=0))
    for _ in range(20):
        chance = 1 / (1 + np.exp(-signs @ weights))
        slope = signs.T @ (chance - right) + pull @ weights
        weights -= np.linalg.solve(signs.T * (chance * (1 - chance)) @ signs + pull, slope)
    return dict(zip(cases[0][1].signs, weights.round(2).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("evidence", type=Path)
    arguments = parser.parse_args()
    if not arguments.evidence.exists():
        arguments.evidence.write_bytes(pickle.dumps(gather(arguments.shared / "speech")))
    gathered = pickle.loads(arguments.evidence.read_bytes())
    scales = load_scales().model_copy(update={"weights": fit(gathered)})
    print(*(f"{name}: {weight}" for name, weight in scales.weights.items()), sep="\n")

    tallies: dict[str, Tally] = defaultdict(Tally)
    for trial, evidence in gathered:
        heard = judge(evidence, expectation_in(trial.setting), scales)
        if heard.verdict is Verdict.SURE:
            tallies[trial.group]["right" if is_right(trial, heard.text) else "wrong"] += 1
        else:
            tallies[trial.group]["asked" if heard.verdict is Verdict.UNSURE else "ignored"] += 1
    print(*(f"{group}: {tally.as_commands()}" for group, tally in tallies.items()), sep="\n")


if __name__ == "__main__":
    main()
