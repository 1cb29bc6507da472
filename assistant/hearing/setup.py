"""Fetches, builds and checks a Whisper model, once."""

import shutil
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from filelock import FileLock

from assistant.errors import BordvennError, UnfitModel
from assistant.files.download import DownloadFailed
from assistant.files.progress import Progress
from assistant.files.refusals import is_refused, note_refusal
from assistant.hearing.catalogue import Model, default_model, find_model, load_catalogue, make_default

if TYPE_CHECKING:
    from assistant.audio.samples import Samples

Tell = Callable[[str], None]
Speak = Callable[[Sequence[str]], Mapping[str, "Samples"]]
"""Says the texts that a model is tried on. Without a Norwegian voice it gives none."""


def set_up_default(speak: Speak, tell: Tell, progress: Progress | None = None) -> Model:
    """The first default that works. One that was refused or failed the check is not tried again."""
    for model in map(find_model, load_catalogue().defaults):
        if model == default_model():
            return model
        if is_refused(model.name):
            continue
        try:
            build(model, tell, progress)
            fault, is_final = _fault_in(model, speak, tell), True
        except BordvennError as error:
            was_refused = isinstance(error, DownloadFailed) and error.refused
            fault, is_final = str(error), was_refused or isinstance(error, UnfitModel)
        if fault is None:
            make_default(model)
            return model
        tell(fault)
        if is_final:
            note_refusal(model.name)
    raise BordvennError(
        "Fant ingen modell for talegjenkjenning. Sjekk nettet og kjør «bordvenn models --retry», oppgi en "
        "mappe med --model, eller skriv kommandoene med --typed."
    )


def set_up(name: str, speak: Speak, tell: Tell, progress: Progress | None = None) -> Model:
    """A model that was asked for by name is used even if it understands little, but not if it is unfit."""
    model = find_model(name)
    if build(model, tell, progress) and (fault := _fault_in(model, speak, tell)):
        tell(f"Advarsel: {fault}")
    return model


def build(model: Model, tell: Tell, progress: Progress | None = None) -> bool:
    """Whether there was anything to do. An interruption leaves nothing that will be taken for a model."""
    target = model.built
    if target.is_dir():
        return False
    source = model.fetch(progress)
    from assistant.hearing.whisper.graphs import write_graphs

    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(target.parent / "building.lock"):
        if target.is_dir():
            return False
        tell(f"Gjør {model.name} klar for denne maskinen. Det skjer bare én gang …")
        unfinished = target.parent / "unfinished"
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir()
        try:
            write_graphs(source, unfinished)
            unfinished.rename(target)
        finally:
            shutil.rmtree(unfinished, ignore_errors=True)
    for outdated in model.outdated_builds:
        shutil.rmtree(outdated, ignore_errors=True)
    return True


def _fault_in(model: Model, speak: Speak, tell: Tell) -> str | None:
    from assistant.hearing.self_check import COMMANDS, check_window, self_check
    from assistant.hearing.whisper.recogniser import WhisperRecogniser

    tell(f"Prøver {model.name} …")
    try:
        recogniser, clips = WhisperRecogniser(model.built, model.name), speak(COMMANDS)
        check_window(recogniser, clips.values())
    except (UnfitModel, KeyboardInterrupt):
        # A model that is there is taken to have passed.
        shutil.rmtree(model.built, ignore_errors=True)
        raise
    fault = self_check(recogniser, clips)
    return fault and f"{model.name} besto ikke selvtesten: {fault}"
