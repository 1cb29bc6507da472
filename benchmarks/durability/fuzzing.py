"""Mangled input for each parser of ours: `python -m benchmarks.durability.fuzzing [CASES]`. Unix only.

A case may be refused with a BordvennError. Any other exception is a failure, and so is passing the cap on
processor time or memory. The tests run the first few cases.
"""

import json
import os
import re
import resource
import signal
import sys
import tempfile
import traceback
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from random import Random
from unittest.mock import create_autospec

from pydantic import ValidationError, validate_call

from assistant.cli.games import load_game
from assistant.cli.saves import open_table
from assistant.errors import BordvennError
from assistant.files import places
from assistant.games.catalogue import adventure_rules
from assistant.games.plug import LEADER
from assistant.home.host import Host, Status
from assistant.language.grammar import grammar_files, load_grammar
from assistant.screen.actions.editor import Editor
from assistant.screen.connection import Message
from assistant.table.settings import Settings, load_settings, settings_path, store_settings
from assistant.table.table import Table

CAP_SECONDS = 10
CAP_BYTES = 3_000_000_000

SAVES = Path(__file__).parents[2] / "tests" / "table" / "sample_saves" / "46747f5"
# fmt: off
ODD = [
    *"{}[]()<>|*~&:#->,.!?«»\"'\\\t\n\r\0 ",
    "...", "->", "{helt}", "{pause 99999}", "{sier }", "{lyd ..}", "-1", "0", "9" * 5000, "1e999", "²", "٣",
    "\u202e", "\ufeff", "İ", "ß", "😀", "a" * 3000, "(" * 500, "[a|" * 200, " og" * 300, "\n## \n", "\n---\n",
]
VALUES = [
    None, "", "alv", "dverg", "goblin", "troll", "størsten", "minsten", "slåss", "Anne", "yes", "me", "left",
    -1, 0, 1, 4, 7, 15, 10**30, "²", "x" * 3000, "<b>", [], [6, 5, 4], ["alv", 1], [1] * 100, ["Ola", "Ola"],
]
# fmt: on
OPENINGS = {
    "helter": [
        "Ola er dverg",
        "Kari er alv",
        "start eventyret",
        "start kamp mot en goblin og et troll",
        "ja",
    ],
    "moren": [
        *("Anne er Størsten", "Per er Tvilling en", "Nora er Minsten", "start spillet"),
        *("vi velger den første inngangen", "Størsten bruker slåss", "Størsten fikk seks fem og fire"),
    ],
}


def mangled(text, chance):
    for _ in range(chance.choice((1, 1, 2, 5, 20))):
        parts = re.split(chance.choice((r"(?<=\n)", r"(?<= )", r"\b")), text)
        at, other = chance.randrange(len(parts)), chance.choice(parts)
        parts[at] = chance.choice(
            (
                "",
                other,
                parts[at] * chance.choice((2, 30)),
                parts[at] + chance.choice(ODD),
                chance.choice(ODD),
            )
        )
        text = "".join(parts)
    return text


def some_of(paths, chance, lines):
    """The start of one of the files, which keeps a case quick."""
    return "".join(chance.choice(sorted(paths)).read_text("utf-8").splitlines(True)[:lines])


def written(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def hear(table, lines):
    table.greet()
    for line in lines:
        table.hear(line)
        json.dumps(table.view(LEADER))


def adventures(folder, chance):
    samples = [adventure_rules().template, places.CONTENT / "helter" / "lesson.txt"]
    text = some_of(samples, chance, 200).replace(
        "\n## ", "\nStemmer: trollet dyp\n\n## ", chance.randrange(2)
    )
    path = written(folder / "eventyr.txt", mangled(text, chance))
    if faults := adventure_rules().check(path.read_text("utf-8"), path).faults:
        raise BordvennError(str(faults[0]))
    table = Table(load_game("helter", Settings(), [path]), seed=1)
    hear(table, ["Ola er dverg", "start eventyret", "den andre", "jeg angriper", "seks", "hint", "neste"])


def _play_with_grammar(text):
    written(places.config_folder() / "grammars" / "helter" / "egen.yaml", text)
    hear(Table(load_game("helter", Settings()), seed=1), ["alven angriper goblinen", "hjelp"])


def grammars(_folder, chance):
    _play_with_grammar(mangled(some_of(places.GRAMMARS.glob("helter/*"), chance, 40), chance))


def templates(_folder, chance):
    said = "[{figure:actor}] (angriper | ~(slår)) {figure:target} [med ...] ({number:roll+})* {who=me}"
    template = json.dumps(mangled(said, chance), ensure_ascii=False)
    _play_with_grammar(f"intents:\n  - intent: attack\n    say: [{template}]\n")


def settings(_folder, chance):
    written(
        settings_path(), mangled('# Våre\nspeed: 0,9  # sakte\nwake_word: "Trollmor"\ncast: nei\n', chance)
    )
    store_settings({"volume": 1.2, "cast": True})
    assert load_settings().volume == 1.2


def saved_games(folder, chance):
    game = chance.choice(("helter", "moren"))
    written(folder / f"{game}.jsonl", mangled((SAVES / f"{game}.jsonl").read_text("utf-8"), chance))
    with open_table(load_game(game, Settings()), Settings(), folder) as table:
        hear(table, ["angre", "status"])


@cache
def _words_of(game):
    """Its intents, and the names of its slots."""
    intents = {entry.intent for entry in load_grammar(grammar_files(game)).entries}
    source = "".join(path.read_text("utf-8") for path in grammar_files(game))
    slots = {*re.findall(r"\{[\w']+:(\w+)", source), *re.findall(r"\{(\w+)\+?=", source)}
    return sorted({*intents, "answer", "choose", "guess", "which"}), sorted(
        {*slots, "value", "picks", "among"}
    )


def page_messages(_folder, chance):
    game = chance.choice(sorted(OPENINGS))
    intents, slots = _words_of(game)
    table = Table(load_game(game, Settings()), seed=1)
    hear(table, OPENINGS[game][: chance.randrange(8)])
    for _ in range(40):
        tap = {slot: chance.choice(VALUES) for slot in chance.sample(slots, chance.choice((0, 2, 10, 25)))}
        text = json.dumps({"tap": {**tap, "intent": chance.choice(intents)}})
        try:
            message = Message.model_validate_json(text if chance.random() < 0.9 else mangled(text, chance))
        except ValidationError:
            continue
        if message.tap:
            table.tap(message.tap.command())
            json.dumps(table.view(LEADER))
            table.expectation()


def page_requests(_folder, chance):
    host = create_autospec(Host, instance=True, status=Status())
    editor = Editor(host)
    known = {"game": "helter", "adventure": editor.new("helter"), "text": "# A", "based_on": "", "time": 1}
    for name in ("new", "open", "save", "check", "versions", "version", "remove"):
        action = getattr(editor, name)
        names = action.__code__.co_varnames[1 : action.__code__.co_argcount]
        odd = [*VALUES, *ODD, "../../x", "1-dronningens-krone"]
        values = {each: known.get(each) if chance.random() < 0.6 else chance.choice(odd) for each in names}
        with suppress(BordvennError, ValidationError):
            validate_call(action)(**values)


TARGETS = (adventures, grammars, templates, settings, saved_games, page_messages, page_requests)


@contextmanager
def _capped():
    def too_slow(*_):
        raise TimeoutError

    before = signal.signal(signal.SIGPROF, too_slow)
    signal.setitimer(signal.ITIMER_PROF, CAP_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def try_case(target, seed):
    """Whether the input was taken. Raises whatever went wrong."""
    with tempfile.TemporaryDirectory() as folder, _capped():
        os.environ.update(BORDVENN_CONFIG=f"{folder}/config", BORDVENN_DATA=f"{folder}/data")
        try:
            target(Path(folder), Random(seed))
        except BordvennError:
            return False
    return True


def main():
    resource.setrlimit(resource.RLIMIT_AS, (CAP_BYTES, CAP_BYTES))
    cases, failures = int(sys.argv[1]) if sys.argv[1:] else 200, 0
    for target in TARGETS:
        taken = 0
        for seed in range(cases):
            try:
                taken += try_case(target, seed)
            except Exception as fault:
                failures += 1
                frames = traceback.extract_tb(fault.__traceback__)[-3:]
                where = ", ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
                print(f"  {target.__name__}, seed {seed}: {repr(fault)[:120]} in {where}")
        print(f"{target.__name__}: {cases} cases, {taken} of them taken", flush=True)
    print(f"{failures} failures")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
