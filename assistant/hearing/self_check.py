"""A model that may never have been tried with this program proves itself before it is used."""

from collections.abc import Iterable, Mapping

import numpy as np

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.dialogue.phrases import Phrases
from assistant.errors import UnfitModel
from assistant.hearing.recogniser import Recogniser
from assistant.hearing.whisper.recogniser import WhisperRecogniser
from assistant.language.sounds import likeness

COMMANDS = (
    "alven angriper trollet",
    "magisk pil",
    "jeg fikk fire",
    "hvor mange hjerter har jeg",
    "start eventyret",
    "presten helbreder krigeren",
)

# Synthetic voices are rough, so these are meant to find a broken model, not a weak one.
_LEAST_AGREEMENT = 0.5
_LEAST_SHARE_RIGHT = 0.5


def self_check(recogniser: Recogniser, clips: Mapping[str, Samples]) -> str | None:
    """What is wrong, if anything. `clips` holds COMMANDS as spoken."""
    expectation = Phrases(COMMANDS).expectation
    hiss = np.random.default_rng(1).normal(0, 0.01, HEARING_RATE).astype(np.float32)
    if recogniser.recognise(hiss, expectation).no_command < 1 / 2:
        return "den hører kommandoer når ingen snakker."
    heard = {text: recogniser.recognise(samples, expectation).best for text, samples in clips.items()}
    right = sum(bool(best and best.meaning == expectation.meaning(text)) for text, best in heard.items())
    is_enough = right >= _LEAST_SHARE_RIGHT * len(clips)
    return None if is_enough else f"den forsto bare {right} av {len(clips)} kommandoer."


def check_window(recogniser: WhisperRecogniser, clips: Iterable[Samples]) -> None:
    """Raises UnfitModel if the padding's stand-ins make it hear otherwise than its full window does."""
    expectation = Phrases(COMMANDS).expectation
    agreement = [
        likeness(recogniser.search(samples, expectation)[1].text, recogniser.transcribe_full_window(samples))
        for samples in clips
    ]
    if agreement and np.mean(agreement) < _LEAST_AGREEMENT:
        raise UnfitModel(
            f"{recogniser.name} kan ikke brukes: den hører noe annet i korte lydklipp enn i Whispers fulle "
            "vindu på 30 sekunder. Velg en annen med --model."
        )
