"""Fetches, builds and checks a Whisper model, once."""

import shutil
from collections.abc import Callable

from filelock import FileLock

from assistant.errors import BordvennError
from assistant.hearing.catalogue import Model, default_model, find_model, load_catalogue, make_default
from assistant.hearing.recogniser import Recogniser

Tell = Callable[[str], None]
Check = Callable[[Recogniser], str | None]
"""Tries a recogniser out, and says what is wrong with it, if anything."""


def set_up_default(check: Check, tell: Tell, *, retry: bool = False) -> Model:
    """The first default that works. The choice is kept, so one that was refused is not asked for again."""
    if (chosen := default_model()) and not retry:
        return chosen
    for model in map(find_model, load_catalogue().defaults):
        try:
            build(model, tell)
            fault = _fault_in(model, check, tell)
        except BordvennError as error:
            fault = str(error)
        if fault is None:
            make_default(model)
            return model
        tell(fault)
    raise BordvennError(
        "Fant ingen modell for talegjenkjenning. Sjekk nettet og kjør «bordvenn models», oppgi en mappe "
        "med --model, eller skriv kommandoene med --typed."
    )


def set_up(name: str, check: Check, tell: Tell) -> Model:
    """A model that was asked for by name is used even if it does badly in the check."""
    model = find_model(name)
    if build(model, tell) and (fault := _fault_in(model, check, tell)):
        tell(f"Advarsel: {fault}")
    return model


def build(model: Model, tell: Tell) -> bool:
    """Whether there was anything to do. An interruption leaves nothing that will be taken for a model."""
    target = model.built
    if target.is_dir():
        return False
    source = model.fetch()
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
