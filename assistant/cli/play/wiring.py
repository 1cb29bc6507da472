"""The options that every running table has, and the wiring from them to a loop."""

import argparse
import signal
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, get_args

from assistant.cli.play.screen import Screen
from assistant.cli.play.sound import SoundSystem, has_microphone
from assistant.cli.terminal.display import Terminal
from assistant.cli.terminal.keyboard import Keyboard
from assistant.cli.terminal.keys import has_keyboard, key_presses
from assistant.cli.terminal.lines import standard_input_lines
from assistant.games.plug import Listening
from assistant.language.command import Command
from assistant.table.live.loop import Loop
from assistant.table.settings import Settings, load_settings
from assistant.table.table import Table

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


def run_table(
    table: Table[Any],
    arguments: argparse.Namespace,
    keys: Mapping[str, Command] | None = None,
    onward: Command | None = None,
) -> int:
    """Runs until the input ends or Ctrl-C. Keys are named as in `terminal.keys`; for `onward`, see Loop."""
    with ExitStack() as stack:
        terminal = Terminal(as_json=arguments.json)
        stack.callback(terminal.close)
        # Being asked to stop puts the terminal and the devices back, just as Ctrl-C does.
        stack.callback(
            signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, signal.default_int_handler)
        )

        sound = SoundSystem(arguments, table.settings, terminal.note, stack)
        loop = Loop(table, sound.speech, terminal.show, onward)
        listener = sound.connect(loop)

        screen = Screen(loop, listener.hold_button if listener else None, terminal.note, stack)
        if arguments.screen is not None or arguments.screen_lan:
            screen.serve(None if arguments.screen == _USUAL_PORT else arguments.screen, arguments.screen_lan)
        table.watch_for("show_screen", screen.show)

        if not arguments.audio:
            button = listener.press_button if listener else None
            _take_typing(loop, terminal, keys or {}, button, stack)
        loop.run()
    return 0


def _take_typing(
    loop: Loop,
    terminal: Terminal,
    keys: Mapping[str, Command],
    button: Callable[[], None] | None,
    stack: ExitStack,
) -> None:
    if not has_keyboard():
        loop.feed(standard_input_lines(), loop.type_line, then_end=button is None)
        return
    how = "Snakk, eller skriv en kommando. Mellomrom er snakkeknappen" if button else "Skriv en kommando"
    terminal.note(f"{how}, og Ctrl-C avslutter.")
    Keyboard(loop, terminal, keys, button).start(stack.enter_context(key_presses()))


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65_535:
        raise argparse.ArgumentTypeError("porten må være et tall fra 0 til 65535")
    return int(text)
