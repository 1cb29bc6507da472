"""`bordvenn models`: fetches and lists models. Other commands get their recogniser here."""

import argparse
import gc
import sys

from assistant.hearing.engines import ENGINES, load_recogniser
from assistant.hearing.machine import check_machine
from assistant.hearing.recogniser import Recogniser
from assistant.home.models import Listing, fetch_missing, fetch_recogniser, list_recognisers, list_voices
from assistant.language.languages import NORWEGIAN
from assistant.voice.catalogue import fetch_default_voices, load_catalogue

_MODEL_HELP = "navnet på en modell, eller en mappe"
_YOUNG_COLLECTIONS_PER_FULL = 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="MODELL", help=f"hent denne: {_MODEL_HELP}")
    parser.add_argument("--model", metavar="MODELL", help="det samme som MODELL")
    parser.add_argument("--engine", choices=ENGINES, default="whisper", help="motoren modellen hører til")
    parser.add_argument("--voice", metavar="STEMME", help="hent denne stemmen")
    parser.add_argument("--retry", action="store_true", help="prøv også modeller som ble avvist før")
    parser.add_argument("--list", action="store_true", help="bare vis, uten å hente noe")


def run(arguments: argparse.Namespace) -> int:
    model = arguments.name or arguments.model
    if not arguments.list:
        if arguments.voice:
            load_catalogue().fetch(arguments.voice)
            _tell(f"Stemmen {arguments.voice} er klar.")
        if model or arguments.engine != "whisper":
            _tell(f"{ready_recogniser(arguments.engine, model).name} er klar. Velg den med --model.")
        elif not arguments.voice:
            check_machine()
            fetch_missing(_tell, retry=arguments.retry)
    print("Talegjenkjenning:", *(_described(each, "i bruk") for each in list_recognisers()), sep="\n  ")
    print("Stemmer:", *(_described(each, "standard") for each in list_voices()), sep="\n  ")
    print("  system: maskinens egen norske stemme. Brukes når standardstemmen mangler.")
    return 0


def ready_recogniser(
    engine: str = "whisper", model: str | None = None, language: str = NORWEGIAN
) -> Recogniser:
    """Fetches and builds what is missing, talking on standard error. After that it is offline."""
    check_machine()
    if engine == "whisper":
        if not model:
            # The check of a new model speaks with the voice.
            fetch_default_voices(_tell)
        fetch_recogniser(model, _tell)
    recogniser = load_recogniser(engine, model, language)
    _spare_the_collector()
    return recogniser


def _spare_the_collector() -> None:
    """A full collection holds up the reply and the sound card's thread, so it should be short and rare."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _YOUNG_COLLECTIONS_PER_FULL)


def _described(listed: Listing, if_default: str) -> str:
    name = f"{listed.name} ({if_default})" if listed.is_default else listed.name
    status = "hentet" if listed.is_fetched else "ikke hentet"
    return f"{name}: {listed.about}. {listed.megabytes} MB, {status}. Lisens: {listed.licence}."


def _tell(message: str) -> None:
    print(message, file=sys.stderr)
