"""Fetches the models and voices that are missing, and says which there are. Nothing here prints."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from assistant.errors import BordvennError
from assistant.files.progress import Progress
from assistant.files.refusals import forget_refusals
from assistant.hearing import catalogue as recognisers
from assistant.hearing.setup import set_up, set_up_default
from assistant.voice import catalogue as voices

if TYPE_CHECKING:
    from assistant.audio.samples import Samples

Tell = Callable[[str], None]


@dataclass(frozen=True)
class Listing:
    name: str
    about: str
    megabytes: int
    licence: str
    is_fetched: bool
    is_default: bool


def fetch_missing(tell: Tell, progress: Progress | None = None, *, retry: bool = False) -> None:
    """The default voices and recogniser. With `retry`, also a recogniser that was refused before.

    Raises BordvennError if that leaves no recogniser.
    """
    if retry:
        forget_refusals()
    voices.fetch_default_voices(tell, progress, even_if_refused=True)
    fetch_recogniser(None, tell, progress)


def fetch_recogniser(name: str | None, tell: Tell, progress: Progress | None = None) -> None:
    """A Whisper model, or with None the best default that can be had."""
    speak = partial(_spoken, tell=tell)
    if name:
        set_up(name, speak, tell, progress)
        return
    before = recognisers.default_model()
    model = set_up_default(speak, tell, progress)
    if model != before:
        tell(f"Talegjenkjenningen bruker {model.name}.")
        if model != recognisers.find_model(recognisers.load_catalogue().defaults[0]):
            tell("Det er reservemodellen. «bordvenn models --retry» prøver førstevalget igjen.")


def list_recognisers() -> list[Listing]:
    in_use = recognisers.default_model()
    return [
        Listing(name, listed.about, listed.megabytes, listed.licence, model.built.is_dir(), model == in_use)
        for name, listed in recognisers.load_catalogue().models.items()
        for model in [recognisers.Model(listed.repository)]
    ]


def list_voices() -> list[Listing]:
    known = voices.load_catalogue()
    return [
        Listing(
            name, voice.about, voice.megabytes, voice.licence, bool(known.find(name)), name == known.default
        )
        for name, voice in known.voices.items()
    ]


def _spoken(texts: Sequence[str], tell: Tell) -> dict[str, "Samples"]:
    from assistant.audio.samples import HEARING_RATE
    from assistant.voice.engines import load_synthesiser

    try:
        with closing(load_synthesiser(warn=lambda _message: None)) as voice:
            commands = texts if voice.is_norwegian else ()
            clips = {text: voice.render(text).at_rate(HEARING_RATE).samples for text in commands}
    except BordvennError:
        clips = {}
    if not clips:
        tell("Fant ingen norsk stemme å prøve modellen med, så den prøves bare med stillhet.")
    return clips
