"""The practice lines, how well they were heard, and what to advise."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from assistant.audio.samples import Samples
from assistant.cli.games import load_game
from assistant.dialogue.expectation import Expectation
from assistant.dialogue.policy import Action, decide
from assistant.files.places import CONTENT
from assistant.files.yaml_file import Strict, load_yaml
from assistant.games.catalogue import DEFAULT_GAME
from assistant.hearing.recogniser import Recogniser
from assistant.listening.endpointer import FIRST_PAUSE
from assistant.listening.patience import endpoint_timeout
from assistant.table.settings import Settings
from assistant.table.table import Table


class PracticeScript(Strict):
    setup: tuple[str, ...]
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Exercise:
    text: str
    expectation: Expectation


@dataclass(frozen=True, eq=False)
class Attempt:
    exercise: Exercise
    # None if nothing was said.
    speech: Samples | None


@dataclass(frozen=True)
class Score:
    commands: int = 0
    right: int = 0
    # Times the game would have done something that nobody asked for.
    wrong: int = 0
    misses: tuple[str, ...] = ()
    # Times it would have asked "mente du ...?".
    asked: int = 0
    # For each utterance, the seconds from the end of speech until the game would have had it.
    waits: tuple[float, ...] = ()

    @property
    def merit(self) -> int:
        """A wrong act is much worse than having to repeat oneself."""
        return self.right - 3 * self.wrong

    def __add__(self, other: "Score") -> "Score":
        return Score(
            self.commands + other.commands,
            self.right + other.right,
            self.wrong + other.wrong,
            self.misses + other.misses,
            self.asked + other.asked,
            self.waits + other.waits,
        )

    def __str__(self) -> str:
        return f"{self.right} av {self.commands} kommandoer ble forstått, og {self.wrong} ble misforstått."


@cache
def exercises() -> tuple[Exercise, ...]:
    script = load_yaml(CONTENT / "table" / "practice.yaml", PracticeScript)
    table = Table(load_game(DEFAULT_GAME, Settings()), seed=1)
    for line in script.setup:
        table.hear(line)
    found = []
    for line in script.lines:
        found.append(Exercise(line, table.expectation()))
        table.hear(line)
    return tuple(found)


def score(recogniser: Recogniser, attempts: Sequence[Attempt]) -> Score:
    return sum((_score_one(recogniser, attempt) for attempt in attempts), Score())


def advice(result: Score) -> str:
    if result.right < result.commands / 2 or result.wrong > result.commands / 10:
        return (
            "knappen (--listen button). La en voksen gjenta det barna vil, "
            "eller la dem trykke på skjermen (--screen)."
        )
    if result.wrong:
        return "vekkeord (--listen wake), så vanlig prat ikke blir tatt for kommandoer."
    return "åpen mikrofon (--listen open)."


def _score_one(recogniser: Recogniser, attempt: Attempt) -> Score:
    text, expectation = attempt.exercise.text, attempt.exercise.expectation
    meant = expectation.meaning(text)
    commands = int(meant is not None)
    if attempt.speech is None:
        return Score(commands, misses=(f"«{text}» ble ikke hørt.",))
    started = time.perf_counter()
    recognition = recogniser.recognise(attempt.speech, expectation)
    # Recognition begins at the first pause, and runs while the endpoint waits for more.
    wait = max(
        FIRST_PAUSE + time.perf_counter() - started, endpoint_timeout(recognition, decide(recognition))
    )
    decision, heard = decide(recognition), Score(commands, waits=(wait,))
    if not decision.command or not decision.candidate:
        misses = (f"«{text}» ble ikke forstått.",) if commands else ()
        return replace(heard, misses=misses, asked=int(decision.action is Action.ASK))
    if meant and decision.command == meant.command:
        return replace(heard, right=1)
    return replace(heard, wrong=1, misses=(f"«{text}» ble tatt for «{decision.candidate.text}».",))
