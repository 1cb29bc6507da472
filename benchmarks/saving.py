"""Does a kill lose anything that was announced, and does a long game open as fast as a short one?

Usage: python -m benchmarks.saving
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from random import Random

from assistant.cli.games import load_game
from assistant.cli.saves import open_table
from assistant.table.settings import Settings
from assistant.table.table import Table

KILLS = 200
GAME = load_game("helter", Settings())
PARTY = ["Ola er dverg", "Kari er alv"]
ROUND = [
    "start kamp mot en goblin og et troll",
    "alven angriper trollet",
    "fire",
    "seks",
    "angre",
    "to",
    "dvergen har fem hjerter",
    "magisk pil på goblinen",
    "møtet er fullført",
    "dvergen har seks hjerter",
]


def evening(commands):
    return PARTY + list(islice(cycle(ROUND), commands - len(PARTY)))


def loses_something(lines, states, chance):
    """Kills the real program while it plays. The save may be ahead of what was printed, never behind."""
    with tempfile.TemporaryDirectory() as folder:
        command = [
            sys.executable,
            "-m",
            "assistant",
            "--typed",
            "--json",
            "--mute",
            "--seed",
            "1",
            "--save",
            folder,
        ]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as program:
            program.stdin.write("\n".join(lines).encode() + b"\n")
            program.stdin.flush()
            printed = program.stdout.readline()
            time.sleep(chance.uniform(0, 0.3))
            program.kill()
            printed += program.stdout.read()
        announced = sum("heard" in json.loads(line) for line in printed.split(b"\n")[:-1])
        if announced == len(lines):
            sys.exit("The game ended before the kill; give it more lines.")
        with open_table(GAME, Settings(), Path(folder)) as table:
            return table.state not in states[announced : announced + 2]


def kills():
    lines, table, chance = evening(500), Table(GAME, seed=1), Random(1)
    states = [table.state]
    for line in lines:
        table.hear(line)
        states.append(table.state)
    return sum(loses_something(lines, states, chance) for _ in range(KILLS))


def seconds_to_resume(commands):
    with tempfile.TemporaryDirectory() as folder:
        with open_table(GAME, Settings(), Path(folder)) as table:
            for line in evening(commands):
                table.hear(line)
        times = []
        for _ in range(21):
            start = time.perf_counter()
            with open_table(GAME, Settings(), Path(folder)) as table:
                table.greet()
            times.append(time.perf_counter() - start)
    return statistics.median(times)


def main():
    short, long = seconds_to_resume(100), seconds_to_resume(10_000)
    print(f"Resuming: {short * 1000:.1f} ms after 100 commands, {long * 1000:.1f} ms after 10,000")
    print(f"Ratio: {long / short:.2f} (target: at most 2)")
    lost = kills()
    print(f"{KILLS} kills: {lost} lost something that was announced")
    return int(lost > 0 or long > 2 * short)


if __name__ == "__main__":
    sys.exit(main())
