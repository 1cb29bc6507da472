"""Fetches, builds and checks a Whisper model, once."""

import shutil
from collections.abc import Callable

from filelock import FileLock

from assistant.errors import BordvennError
from assistant.files.download import DownloadFailed
from assistant.files.progress import Progress
from assistant.files.refusals import is_refused, note_refusal
from assistant.hearing.catalogue import Model, default_model, find_model, load_catalogue, make_default
from assistant.hearing.recogniser import Recogniser

Tell = Callable[[str], None]
Check = Callable[[Recogniser], str | None]
"""Tries a recogniser out, and says what is wrong with it, if anything."""


def set_up_default(check: Check, tell: Tell, progress: Progress | None = None) -> Model:
    """The first default that works. One that was refused or failed the check is not tried again."""
    for model in map(find_model, load_catalogue().defaults):
        if model == default_model():
            return model
        if is_refused(model.name):
            continue
        try:
            build(model, tell, progress)
            fault, is_final = _fault_in(model, check, tell), True
        except BordvennError as error:
            fault, is_final = str(error), isinstance(error, DownloadFailed) and error.refused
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


def set_up(name: str, check: Check, tell: Tell, progress: Progress | None = None) -> Model:
    """A model that was asked for by name is used even if it does badly in the check."""
    model = find_model(name)
    if build(model, tell, progress) and (fault := _fault_in(model, check, tell)):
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
    return True


def _fault_in(model: Model, check: Check, tell: Tell) -> str | None:
    from assistant.hearing.whisper.recogniser import WhisperRecogniser

    tell(f"Prøver {model.name} …")
    fault = check(WhisperRecogniser(model.built, model.name))
    return fault and f"{model.name} besto ikke selvtesten: {fault}"
