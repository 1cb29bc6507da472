"""The options that every running table has, and the wiring from them to a runner."""

import argparse
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import get_args

from assistant.cli.play.launches import Launch
from assistant.cli.play.runner import GameRunner
from assistant.cli.play.screen import Screen
from assistant.cli.play.sound import has_microphone
from assistant.cli.play.stopping import stoppable
from assistant.cli.terminal.display import Terminal
from assistant.cli.terminal.keys import has_keyboard
from assistant.games.plug import Listening
from assistant.table.settings import Settings, load_settings

_USUAL_PORT = -1
_OVERRIDES = ("listening", "microphone", "speaker", "engine", "model", "voice")


def add_table_arguments(parser: argparse.ArgumentParser) -> None:
    hearing = parser.add_argument_group("det Bordvenn hører")
    source = hearing.add_mutually_exclusive_group()
    source.add_argument("--typed", action="store_true", help="skriv kommandoene, én på hver linje")
    source.add_argument(
        "--audio", type=Path, nargs="+", metavar="FIL", help="bruk opptak i stedet for mikrofonen"
    )
    hearing.add_argument(
        "--listen",
        dest="listening",
        choices=get_args(Listening),
        help="lytt hele tiden (open), etter vekkeordet (wake) eller etter mellomromstasten (button)",
    )
    telling = parser.add_argument_group("det Bordvenn sier og viser")
    sink = telling.add_mutually_exclusive_group()
    sink.add_argument("--mute", action="store_true", help="vis svarene uten å lese dem høyt")
    sink.add_argument(
        "--speak-to", type=Path, metavar="MAPPE", help="lagre hvert svar som en nummerert WAV-fil"
    )
    telling.add_argument("--json", action="store_true", help="skriv én JSON-linje for hvert svar")
    telling.add_argument(
        "--screen", type=_port, nargs="?", const=_USUAL_PORT, metavar="PORT", help="vis spillet i nettleseren"
    )
    telling.add_argument(
        "--screen-lan", action="store_true", help="åpne skjermen for et nettbrett på hjemmenettet"
    )
    add_sound_arguments(parser)


def add_sound_arguments(parser: argparse.ArgumentParser) -> None:
    sound = parser.add_argument_group("utstyr og modeller")
    sound.add_argument("--microphone", metavar="NAVN", help="hele eller en del av navnet på mikrofonen")
    sound.add_argument("--speaker", metavar="NAVN", help="hele eller en del av navnet på høyttaleren")
    sound.add_argument("--engine", choices=("whisper", "vosk"), help="motor for talegjenkjenning")
    sound.add_argument("--model", metavar="NAVN_ELLER_MAPPE", help="modell for talegjenkjenning")
    sound.add_argument("--voice", metavar="NAVN_ELLER_FIL", help="stemmen som leser")


def chosen_settings(arguments: argparse.Namespace) -> Settings:
    """The settings file, with the command line on top."""
    chosen = {name: value for name in _OVERRIDES if (value := getattr(arguments, name, None))}
    return load_settings().model_copy(update=chosen)


def is_at_the_table(arguments: argparse.Namespace, settings: Settings) -> bool:
    """Whether people are playing, at a terminal or a microphone, and not a script."""
    if arguments.audio:
        return False
    return has_keyboard() or (not arguments.typed and has_microphone(settings.microphone))


def run_table(first: Launch, arguments: argparse.Namespace, settings: Settings) -> int:
    """Runs until the input ends or Ctrl-C."""
    with _runner(arguments, settings) as (runner, screen):

        def serve() -> None:
            if arguments.screen is not None or arguments.screen_lan:
                screen.serve(
                    None if arguments.screen == _USUAL_PORT else arguments.screen, arguments.screen_lan
                )

        runner.run(first, when_ready=serve)
    return 0


def run_from_home(first: Launch, arguments: argparse.Namespace, settings: Settings) -> int:
    """The same game, with the home screen open in the browser. Models are fetched while that is in use."""
    from assistant.hearing.catalogue import default_model

    with _runner(arguments, settings) as (runner, screen):
        screen.show_home()
        wants_default = settings.engine == "whisper" and not settings.model
        if wants_default and not default_model() and has_microphone(settings.microphone):
            runner.fetch_models()
        runner.run_for_page(first)
    return 0


@contextmanager
def _runner(arguments: argparse.Namespace, settings: Settings) -> Iterator[tuple[GameRunner, Screen]]:
    with ExitStack() as stack:
        terminal = Terminal(as_json=arguments.json)
        stack.callback(terminal.close)
        stack.enter_context(stoppable())
        runner = GameRunner(arguments, settings, terminal, stack)
        screen = Screen(runner, terminal.note, stack)
        runner.on_show_screen = screen.show
        yield runner, screen


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65_535:
        raise argparse.ArgumentTypeError("porten må være et tall fra 0 til 65535")
    return int(text)
