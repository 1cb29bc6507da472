"""What a test recording says about the microphone and the echo."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from assistant.audio.echo import MAX_DELAY, Canceller, find_echo
from assistant.audio.levels import decibels, is_dead
from assistant.audio.samples import Samples
from assistant.audio.source import Captured

_WEAK_DECIBELS = -45
_CLIPPED_LEVEL = 0.99
_CLIPPED_SHARE = 0.002
_ECHO_LIKENESS = 0.15
_ENOUGH_CANCELLED_DECIBELS = 15


class Grade(StrEnum):
    GOOD = "I orden"
    ADVICE = "Obs"
    FAULT = "Feil"


@dataclass(frozen=True)
class Finding:
    grade: Grade
    text: str


def judge_microphone(speech: Samples | None, everything: Samples) -> Finding:
    """`speech` is what the person said, if anything, and `everything` is all else that was recorded."""
    if speech is None and is_dead(everything):
        return Finding(
            Grade.FAULT,
            "Den er helt stille. Se om den er dempet, og om terminalen har lov til å bruke mikrofonen.",
        )
    if speech is None:
        return Finding(
            Grade.ADVICE, "Den gir lyd, men ingen tale ble hørt. Flytt den nærmere, og prøv igjen."
        )
    level = f"Talen ligger på {decibels(speech):.0f} dB."
    if (np.abs(speech) > _CLIPPED_LEVEL).mean() > _CLIPPED_SHARE:
        return Finding(Grade.ADVICE, f"{level} Det skurrer. Skru ned mikrofonen i lydinnstillingene.")
    if decibels(speech) < _WEAK_DECIBELS:
        return Finding(
            Grade.ADVICE, f"{level} Det er svakt. Skru opp mikrofonen, eller sett den midt på bordet."
        )
    return Finding(Grade.GOOD, level)


def judge_echo(recorded: Sequence[Captured]) -> Finding:
    heard = np.concatenate([captured.heard for captured in recorded])
    played = np.concatenate([captured.played for captured in recorded])
    # The canceller needs the first half to learn the room.
    half = len(heard) // 2
    echo = find_echo(heard[half:], np.pad(played, (MAX_DELAY, 0))[half:])
    if echo.likeness < _ECHO_LIKENESS:
        return Finding(
            Grade.ADVICE,
            "Mikrofonen hører ikke høyttaleren. Det er fint med hodetelefoner. "
            "Hørte ikke du heller noe, så skru opp lyden eller velg en annen med --speaker.",
        )
    cancelled = decibels(heard[half:]) - decibels(Canceller().clean(heard, played)[half:])
    if cancelled < _ENOUGH_CANCELLED_DECIBELS:
        return Finding(
            Grade.ADVICE,
            f"Ekkoet dempes bare {cancelled:.0f} dB, så det kan bli vanskelig å avbryte med stemmen. "
            "Skru ned lyden, flytt mikrofonen bort fra høyttaleren, og bruk helst ledning.",
        )
    return Finding(
        Grade.GOOD, f"Ekkoet dempes {cancelled:.0f} dB, så dere kan avbryte mens Bordvenn snakker."
    )
