"""Chooses and loads the voice."""

import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from assistant.errors import BordvennError
from assistant.voice.actors import actors_for
from assistant.voice.catalogue import load_catalogue
from assistant.voice.narrator import Narrator
from assistant.voice.synthesiser import Synthesiser

Warn = Callable[[str], None]

_SPEAKER = re.compile(r"(?P<model>.+):(?P<speaker>[0-9]{1,4})")


def _to_standard_error(message: str) -> None:
    print(message, file=sys.stderr)


def load_synthesiser(voice: str | None = None, warn: Warn = _to_standard_error) -> Synthesiser:
    """`voice` is a listed name or a path, either with an optional ":SPEAKER"; or "system[:NAME]".

    The network is used only for a listed voice that is asked for by name and has not been fetched.
    """
    synthesiser = _chosen(voice) if voice else _default(warn)
    if not synthesiser.is_norwegian:
        warn(
            f"Advarsel: {synthesiser.name} er ikke en norsk stemme, så uttalen blir dårlig. "
            "«bordvenn models» henter en norsk."
        )
    return synthesiser


def load_narrator(voice: str | None, has_cast: bool, warn: Warn = _to_standard_error) -> Narrator:
    synthesiser = load_synthesiser(voice, warn)
    try:
        return Narrator(synthesiser, actors_for(synthesiser, _speakers(synthesiser)) if has_cast else None)
    except BordvennError as fault:
        warn(f"{fault} Fortelleren leser alle rollene.")
        return Narrator(synthesiser)


def _speakers(narrator: Synthesiser) -> Sequence[Synthesiser]:
    """Those of its own model, or of the one that is listed as its cast."""
    from assistant.voice.piper_voice import PiperSynthesiser

    if not isinstance(narrator, PiperSynthesiser):
        return ()
    catalogue = load_catalogue()
    listed = catalogue.voices.get(narrator.name.removeprefix("Piper "))
    model = catalogue.find(listed.cast) if listed and listed.cast else None
    return (PiperSynthesiser(model) if model else narrator).other_speakers()


def _default(warn: Warn) -> Synthesiser:
    catalogue = load_catalogue()
    if model := catalogue.find(catalogue.default):
        try:
            return _piper(model)
        except BordvennError as fault:
            warn(f"{fault} Systemstemmen brukes i stedet.")
    else:
        warn("Piper-stemmen er ikke hentet, så systemstemmen brukes. «bordvenn models» prøver å hente den.")
    return _system()


def _chosen(voice: str) -> Synthesiser:
    engine, _, system_name = voice.partition(":")
    if engine == "system":
        return _system(system_name)
    numbered = _SPEAKER.fullmatch(voice)
    name, speaker = (numbered["model"], int(numbered["speaker"])) if numbered else (voice, None)
    path = Path(name).expanduser()
    if path.is_dir():
        path = min(path.glob("*.onnx"), default=path / "stemme.onnx")
    is_path = path.suffix == ".onnx" or path.exists()
    return _piper(path if is_path else load_catalogue().fetch(name), speaker)


def _piper(model: Path, speaker: int | None = None) -> Synthesiser:
    from assistant.voice.piper_voice import PiperSynthesiser

    return PiperSynthesiser(model, speaker)


def _system(name: str = "") -> Synthesiser:
    from assistant.voice.system_voice import SystemSynthesiser

    return SystemSynthesiser(name)
