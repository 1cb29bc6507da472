"""1,000 kills at random moments: `python -m benchmarks.durability.kills`. Unix only.

Each victim is a fork of this process, so that the kills hit the work and not the imports.
"""

import io
import json
import os
import shutil
import signal
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from mutagen.mp3 import MP3

from assistant.audio.files import read_sound
from assistant.cli.main import main as bordvenn
from assistant.cli.saves import open_table
from assistant.files.text import read_text
from assistant.home.adventures import AdventureShelf
from assistant.screen.actions.editor import Editor
from assistant.table.settings import Settings
from assistant.table.table import Table
from benchmarks.saving import GAME, evening


def killed(work, seconds):
    """The whole lines that `work` printed. It is killed so long after the first. None if it had ended."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        os.setsid()
        os.dup2(writing, 1)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        sys.stdout = io.TextIOWrapper(io.FileIO(1, "w"), "utf-8", line_buffering=True)
        try:
            work()
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as output:
        printed = output.readline()
        time.sleep(seconds)
        os.killpg(child, signal.SIGKILL)
        was_killed = os.WIFSIGNALED(os.waitpid(child, 0)[1])
        return (printed + output.read()).decode(errors="replace").split("\n")[:-1] if was_killed else None


def in_play(folder, chance, kills):
    """The save may be one step ahead of what was printed, and never behind."""
    lines, table = evening(300), Table(GAME, seed=1)
    states = [table.state, *((table.hear(line), table.state)[1] for line in lines)]
    (folder / "lines").write_text("\n".join(lines) + "\n", encoding="utf-8")

    def play():
        os.dup2(os.open(folder / "lines", os.O_RDONLY), 0)
        bordvenn(["--typed", "--json", "--mute", "--seed", "1", "--save", str(folder / "save")])

    for _ in range(kills):
        shutil.rmtree(folder / "save", ignore_errors=True)
        announced = sum("heard" in json.loads(line) for line in killed(play, chance.uniform(0, 0.2)))
        with open_table(GAME, Settings(), folder / "save") as opened:
            yield opened.state in states[announced : announced + 2]


def in_the_editor(_folder, chance, kills):
    """The file is the last text that was acknowledged, or the next. Every earlier version is whole."""
    editor, shelf = Editor(host=None), AdventureShelf("helter")

    def text(number):
        # Every third is much shorter, which has the one before kept as a version.
        return f"# Utgave {number}\n\n## Start\n" + "Det var en gang. " * (3000 if number % 3 else 30) + "\n"

    adventure = shelf.add("Prøve", text(0))

    def write():
        opened = editor.open("helter", adventure)
        version, number = opened["version"], int(opened["text"].split()[2])
        while number := number + 1:
            version = editor.save("helter", adventure, text(number), version)["version"]
            print(number)

    for _ in range(kills):
        last = int(killed(write, chance.uniform(0, 0.05))[-1])
        kept = map(read_text, shelf.versions(adventure).values())
        are_whole = all(each == text(int(each.split()[2])) for each in kept)
        yield are_whole and editor.open("helter", adventure)["text"] in (text(last), text(last + 1))


def in_an_export(folder, chance, kills):
    """Each export goes on from the last. Every track that was named is there, and every track plays."""
    booklet, tracks = folder / "hefte.md", folder / "lydbok"
    parts = "".join(f"# Del {number}\n\nHei på deg, sa musa.\n\n" for number in range(60))
    booklet.write_text(parts, encoding="utf-8")

    def export():
        bordvenn(["read", str(booklet), "--audiobook", str(tracks), "--voice", "system"])

    for _ in range(kills):
        if len([*tracks.glob("*.mp3")]) > 25:
            shutil.rmtree(tracks)
        named = set(map(Path, killed(export, chance.uniform(0, 0.3))))
        there = set(tracks.glob("*.mp3"))
        plays = all(read_sound(each).seconds > 1 and "TRCK" in MP3(each) for each in there)
        yield bool(named) and named <= there and plays


def main():
    losses = 0
    for where, kills in ((in_play, 450), (in_the_editor, 450), (in_an_export, 100)):
        with tempfile.TemporaryDirectory() as folder:
            os.environ.update(BORDVENN_CONFIG=f"{folder}/config", BORDVENN_DATA=f"{folder}/data")
            lost = sum(not is_whole for is_whole in where(Path(folder), Random(1), kills))
        print(f"{kills} kills {where.__name__.replace('_', ' ')}: {lost} lost something", flush=True)
        losses += lost
    return int(losses > 0)


if __name__ == "__main__":
    sys.exit(main())
