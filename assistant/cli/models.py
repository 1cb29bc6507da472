"""`bordvenn models`: fetches and lists models. Other commands get their recogniser here."""

import argparse
import gc
import sys
from contextlib import closing

from assistant.errors import BordvennError
from assistant.hearing.catalogue import Model, default_model, find_model, load_catalogue
from assistant.hearing.engines import ENGINES, load_recogniser
from assistant.hearing.recogniser import Recogniser
from assistant.hearing.setup import set_up, set_up_default
from assistant.voice.catalogue import describe_voices, fetch_voice

_MODEL_HELP = "navnet på en modell, eller en mappe"
_YOUNG_COLLECTIONS_PER_FULL = 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="MODELL", help=f"hent denne: {_MODEL_HELP}")
    parser.add_argument("--model", metavar="MODELL", help="det samme som MODELL")
    parser.add_argument("--engine", choices=ENGINES, default="whisper", help="motoren modellen hører til")
    parser.add_argument("--voice", metavar="STEMME", help="hent denne stemmen")
    parser.add_argument("--retry", action="store_true", help="prøv standardmodellene på nytt")
    parser.add_argument("--list", action="store_true", help="bare vis, uten å hente noe")


def run(arguments: argparse.Namespace) -> int:
    model = arguments.name or arguments.model
    if not arguments.list:
        if arguments.voice:
            _tell(fetch_voice(arguments.voice))
        if model or arguments.engine != "whisper":
            _tell(f"{ready_recogniser(arguments.engine, model).name} er klar. Velg den med --model.")
        elif not arguments.voice:
            _set_up_defaults(retry=arguments.retry)
    print("Talegjenkjenning:", *_describe_recognisers(), sep="\n  ")
    print("Stemmer:", *describe_voices(), sep="\n  ")
    return 0


def ready_recogniser(engine: str = "whisper", model: str | None = None) -> Recogniser:
    """Fetches and builds what is missing, talking on standard error. After that it is offline."""
    if engine == "whisper" and model:
        set_up(model, _check, _tell)
    elif engine == "whisper":
        _set_up_defaults()
    recogniser = load_recogniser(engine, model)
    _spare_the_collector()
    return recogniser


def _spare_the_collector() -> None:
    """A full collection holds up the reply and the sound card's thread, so it should be short and rare."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _YOUNG_COLLECTIONS_PER_FULL)


def _set_up_defaults(retry: bool = False) -> None:
    if default_model() and not retry:
        return
    _tell(fetch_voice())
    model = set_up_default(_check, _tell, retry=retry)
    _tell(f"Talegjenkjenningen bruker {model.name}.")
    if model != find_model(load_catalogue().defaults[0]):
        _tell("Det er reservemodellen. «bordvenn models --retry» prøver førstevalget igjen.")


def _check(recogniser: Recogniser) -> str | None:
    from assistant.audio.samples import HEARING_RATE
    from assistant.hearing.self_check import COMMANDS, self_check
    from assistant.voice.engines import load_synthesiser

    try:
        with closing(load_synthesiser(warn=lambda _message: None)) as voice:
            commands = COMMANDS if voice.is_norwegian else ()
            clips = {text: voice.render(text).at_rate(HEARING_RATE).samples for text in commands}
    except BordvennError:
        clips = {}
    if not clips:
        _tell("Fant ingen norsk stemme å prøve modellen med, så den prøves bare med stillhet.")
    return self_check(recogniser, clips)


def _describe_recognisers() -> list[str]:
    in_use = default_model()
    lines = []
    for name, listed in load_catalogue().models.items():
        model = Model(listed.repository)
        status = "i bruk" if model == in_use else "hentet" if model.built.is_dir() else "ikke hentet"
        lines.append(f"{name}: {listed.about}. {listed.megabytes} MB, {status}. Lisens: {listed.licence}.")
    return lines


def _tell(message: str) -> None:
    print(message, file=sys.stderr)
