"""Fits models/calibration.yaml on the tuning half, and shows what each part of it is worth.

python -m benchmarks.recognition.fit SHARED_FOLDER [--write] [--prove]
"""

import argparse
import pickle
import re
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from assistant.files.places import MODELS, cache_folder
from assistant.hearing.scoring import Calibration, Evidence, evidence_of, load_calibration, probabilities
from assistant.listening.clips import utterances
from benchmarks.recognition.recognisers import whisper
from benchmarks.recognition.sets import Sets, Trial

# Human speech outranks synthetic, and a wrong act is worse than a miss.
_SYNTHETIC_WEIGHT = 0.5
_NO_COMMAND_WEIGHT = 2.0
# The share of clips that are taken to be beyond hope, so that they do not bend the weights.
_HOPELESS = 0.01
# Keeps a weight that few clips bear on from growing without end.
_WEIGHT_DECAY = 0.1

_HUMAN: dict[str, Callable[[Sets], list[Trial]]] = {
    "words": lambda sets: sets.listed("words"),
    "words in noise": lambda sets: sets.in_noise(sets.listed("words"), 12),
    "unlisted words": lambda sets: sets.unlisted("words"),
    "sentences": lambda sets: sets.beside_twins(),
    "sentences in a room": lambda sets: sets.in_room(sets.beside_twins()),
    "only twins": lambda sets: sets.only_twins(),
    "numbers": lambda sets: sets.numbers(),
    "talk": lambda sets: sets.talk_scraps("turn") + sets.talk_scraps("roll"),
}
_SYNTHETIC: dict[str, Callable[[Sets], list[Trial]]] = {
    "commands": lambda sets: sets.synthetic("helter", "commands", 2),
    "negations": lambda sets: sets.synthetic("helter", "others", 1) + sets.near_misses(),
    "strangers": lambda sets: sets.synthetic("helter", "strangers", 2),
}
_ENGLISH: dict[str, Callable[[Sets], list[Trial]]] = {
    "children": lambda sets: sets.in_noise(sets.listed("children-en"), 12),
    "children, only twins": lambda sets: sets.only_twins("children-en"),
    "orders": lambda sets: sets.in_noise(sets.orders(), 6, "kitchen"),
}
_TRACKS = [
    *(("whisper-small", "no", name) for name in _SYNTHETIC | _HUMAN),
    *(("whisper-base", "no", name) for name in _HUMAN),
    *(("whisper-base", "en", name) for name in _ENGLISH),
]


class Batch(NamedTuple):
    model: str
    language: str
    name: str
    evidence: Evidence
    # [clips, hypotheses + 1]: which texts are a command, and which the right one. The transcript is last.
    is_command: np.ndarray
    is_right: np.ndarray
    # [clips]
    was_command: np.ndarray


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder that holds speech/")
    parser.add_argument("--write", action="store_true", help="put the weights in models/calibration.yaml")
    parser.add_argument("--prove", action="store_true", help="fit without each feature, model and language")
    parser.add_argument("--again", action="store_true", help="search afresh, after a change to the search")
    arguments = parser.parse_args()
    with ProcessPoolExecutor(2) as pool:
        jobs = [
            pool.submit(_batch, arguments.shared / "speech", *track, arguments.again) for track in _TRACKS
        ]
        batches = [job.result() for job in jobs]
    fitted = fit(batches, load_calibration())
    print(fitted, f"Loss: {loss(batches, fitted):.0f}", sep="\n")
    if arguments.write:
        _write(fitted)
    if arguments.prove:
        _prove(batches, fitted)


def searched(speech: Path, model: str, language: str, name: str, again: bool = False) -> list[tuple]:
    """Each trial with what the search found. That takes minutes, so it is kept on disk."""
    trials = (_HUMAN | _SYNTHETIC | _ENGLISH)[name](Sets(speech, tuning=True))
    path = cache_folder() / "benchmark-searches" / f"{model} {language} {name}.pickle"
    if again or not path.exists():
        print(f"Searching {path.stem}", file=sys.stderr)
        recogniser = whisper(model, language, threads=1)
        longest = (max(utterances(trial.samples), key=len, default=np.zeros(0)) for trial in trials)
        found = [
            recogniser.search(cut, trial.expectation) for cut, trial in zip(longest, trials, strict=True)
        ]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(found))
    return [(trial, *found) for trial, found in zip(trials, pickle.loads(path.read_bytes()), strict=True)]


def _batch(speech: Path, model: str, language: str, name: str, again: bool) -> Batch:
    rows = searched(speech, model, language, name, again)
    each = [evidence_of(hypotheses, transcript) for _, hypotheses, transcript in rows]
    words = np.zeros((len(rows), *np.max([evidence.words.shape for evidence in each], axis=0)))
    is_command, is_right = np.zeros((2, len(rows), words.shape[1] + 1), bool)
    for row, ((trial, hypotheses, transcript), evidence) in enumerate(zip(rows, each, strict=True)):
        words[row, : len(evidence.words), : evidence.words.shape[1]] = evidence.words
        texts = {column: found.text for column, found in enumerate(hypotheses) if found.is_whole}
        for column, text in (texts | {-1: transcript.text}).items():
            if meaning := trial.expectation.meaning(text):
                is_command[row, column], is_right[row, column] = True, meaning.command == trial.meant
    evidence = Evidence(words, np.array([evidence.transcript for evidence in each]))
    was_command = np.array([trial.meant is not None for trial, _, _ in rows])
    return Batch(model, language, name, evidence, is_command, is_right, was_command)


def loss(batches: Iterable[Batch], calibration: Calibration) -> float:
    """The weighted surprise at what was really said. Where the search lost it, "no command" is right."""
    total = 0.0
    for batch in batches:
        chances = np.column_stack(probabilities(batch.evidence, calibration))
        right, none = (chances * batch.is_right).sum(axis=1), 1 - (chances * batch.is_command).sum(axis=1)
        surprise = -np.log(_HOPELESS + (1 - _HOPELESS) * np.where(batch.is_right.any(axis=1), right, none))
        weights = np.where(batch.was_command, 1, _NO_COMMAND_WEIGHT)
        total += surprise @ weights * (_SYNTHETIC_WEIGHT if batch.name in _SYNTHETIC else 1)
    return float(total)


def fit(batches: list[Batch], start: Calibration, without: tuple[str, str] | None = None) -> Calibration:
    names = [(group, name) for group, weights in start for name in weights if (group, name) != without]

    def calibration(values: Iterable[float]) -> Calibration:
        groups = {group: {} for group, _ in start}
        for (group, name), value in zip(names, values, strict=True):
            groups[group][name] = float(value)
        return Calibration(**groups)

    first = [getattr(start, group)[name] for group, name in names]

    def cost(values: np.ndarray) -> float:
        return loss(batches, calibration(values)) + _WEIGHT_DECAY * values @ values

    found = minimize(cost, first, method="BFGS", tol=0.5)
    return calibration(found.x.round(2))


def _prove(batches: list[Batch], fitted: Calibration) -> None:
    human = [batch for batch in batches if batch.name not in _SYNTHETIC]
    print(f"Loss on human speech: {loss(human, fitted):.0f}")
    for group, weights in fitted:
        for name in weights:
            print(f"  without {group}.{name}: {loss(human, fit(batches, fitted, (group, name))):.0f}")
    for field, value in (("model", "whisper-base"), ("language", "en")):
        left_out = [batch for batch in batches if getattr(batch, field) == value]
        blind = fit([batch for batch in batches if getattr(batch, field) != value], fitted)
        print(f"Loss on {value}: {loss(left_out, fitted):.0f}; fitted without: {loss(left_out, blind):.0f}")


def _write(calibration: Calibration) -> None:
    path = MODELS / "calibration.yaml"
    text = path.read_text(encoding="utf-8")
    for group, weights in calibration:
        text = re.sub(f"(?m)^{group}: .*", f"{group}: {weights}".replace("'", ""), text)
    path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
