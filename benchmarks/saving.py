"""Does a long game open as fast as a short one?

Usage: python -m benchmarks.saving
"""

import statistics
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from assistant.cli.games import load_game
from assistant.cli.saves import open_table
from assistant.table.settings import Settings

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
    return int(long > 2 * short)


if __name__ == "__main__":
    sys.exit(main())
