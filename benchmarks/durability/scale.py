"""Time and memory at ten times the size: `python -m benchmarks.durability.scale`."""

import sys
import tempfile
import time
import tracemalloc
from itertools import islice, product
from pathlib import Path

from assistant.games.catalogue import adventure_rules
from assistant.language.grammar import load_grammar

MOST = 12


def _words(count):
    return list(islice(map("".join, product("bdfgklmnprstv", "aeiouy", "klmnprst", "aeiou")), count))


def adventure(folder, size):
    parts = (
        f"## Rom {number}\nHer står en {word}. Vil dere gå videre, eller snu?\n"
        f"Valg: dytte {word} -> Rom {number + 1}\nValg: krype -> Rom {max(number - 1, 0)}\n"
        for number, word in enumerate(_words(size))
    )
    text = f"# Stort\n{''.join(parts)}## Rom {size}\nHjemme.\nSlutt\n"
    return lambda: adventure_rules().check(text, folder / "stort.txt")


def grammar(folder, size):
    entries = (
        f"  - intent: attack\n    say: ['[jeg] ({word} | {word}r) {{figure:target}}']\n"
        for word in _words(size)
    )
    (path := folder / f"{size}.yaml").write_text(f"intents:\n{''.join(entries)}", encoding="utf-8")
    return lambda: load_grammar([path])


def cost(work):
    seconds = []
    for _ in range(3):
        started = time.process_time()
        work()
        seconds.append(time.process_time() - started)
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak


def main():
    worst = 0
    with tempfile.TemporaryDirectory() as folder:
        for make, usual in ((adventure, 50), (grammar, 200)):
            small, large = (cost(make(Path(folder), size)) for size in (usual, 10 * usual))
            times, memory = large[0] / small[0], large[1] / small[1]
            print(
                f"{make.__name__}, {10 * usual} beside {usual}: time {times:.1f}, memory {memory:.1f} times"
            )
            worst = max(worst, times, memory)
    return int(worst > MOST)


if __name__ == "__main__":
    sys.exit(main())
