"""Chooses and loads the recogniser. Nothing here uses the network."""

from pathlib import Path

from assistant.errors import BordvennError
from assistant.hearing.catalogue import default_model, find_model
from assistant.hearing.recogniser import Recogniser
from assistant.language.languages import NORWEGIAN

ENGINES = ("whisper", "vosk")


def load_recogniser(
    engine: str = "whisper", model: str | None = None, language: str = NORWEGIAN
) -> Recogniser:
    if engine == "vosk":
        return _vosk(model)
    chosen = find_model(model) if model else default_model()
    if chosen is None or not chosen.built.is_dir():
        command = f"bordvenn models --model {model}" if model else "bordvenn models"
        raise BordvennError(f"Modellen for talegjenkjenning er ikke hentet. Kjør «{command}».")
    from assistant.hearing.whisper.recogniser import WhisperRecogniser

    return WhisperRecogniser(chosen.built, chosen.name, language)


def _vosk(model: str | None) -> Recogniser:
    if not model:
        raise BordvennError("Vosk har ingen norsk modell å hente. Oppgi mappen til din egen med --model.")
    try:
        from assistant.hearing.vosk.recogniser import VoskRecogniser
    except ImportError:
        raise BordvennError("Vosk er ikke installert. Kjør «.venv/bin/pip install 'vosk<0.4'».") from None
    return VoskRecogniser(Path(model).expanduser())
