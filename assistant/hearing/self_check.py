"""A short test for a model that may never have been tried with this program."""

from collections.abc import Mapping

import numpy as np

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.hearing.phrases import Phrases
from assistant.hearing.recogniser import Recogniser, Verdict

COMMANDS = (
    "alven angriper trollet",
    "magisk pil",
    "jeg fikk fire",
    "hvor mange hjerter har jeg",
    "start eventyret",
    "presten helbreder krigeren",
)


def self_check(recogniser: Recogniser, clips: Mapping[str, Samples]) -> str | None:
    """What is wrong, if anything. `clips` holds COMMANDS as spoken."""
    expectation = Phrases(COMMANDS).expectation
    hiss = np.random.default_rng(1).normal(0, 0.01, HEARING_RATE).astype(np.float32)
    for stillness in (np.zeros_like(hiss), hiss):
        if recogniser.recognise(stillness, expectation).verdict is not Verdict.NOTHING:
            return "den hører kommandoer når ingen snakker."
    heard = [recogniser.recognise(samples, expectation).text or "" for samples in clips.values()]
    right = sum(expectation.meaning(text) == command for text, command in zip(heard, clips, strict=True))
    # Synthetic voices are rough, so this is meant to find a broken model, not a weak one.
    return f"den forsto bare {right} av {len(clips)} kommandoer." if right < len(clips) / 2 else None
