"""How well typed table talk is understood.

Usage: python -m benchmarks.understanding UTTERANCES.tsv...

A row has a scene, a text, and what is expected: a command, `ask` or `none`. Unlike a scorer that compares
only commands, this counts a "mente du ...?" apart, even when it names the right command.
"""

import csv
import sys
from collections import Counter
from functools import cache
from pathlib import Path

from assistant.games.helter.game import load_helter
from assistant.table.journal import MemoryJournal
from assistant.table.table import Table

PARTY = ["Ola er dverg", "Kari er alv", "Emma er magiker", "Sindre er tyv"]
FIGHT = [
    *PARTY,
    "start kamp mot en goblin og et troll",
    "dvergen har fire hjerter",
    "alven har tre hjerter",
    "det er alvens tur",
]
SCENES = {
    "turn": FIGHT,
    "roll": [*FIGHT, "alven angriper goblinen"],
    "target": [*FIGHT, "magisk pil"],
    "story": [*PARTY, "start eventyret", "neste"],
}


@cache
def table_in(scene):
    game, journal = load_helter(), MemoryJournal()
    table = Table(game, journal=journal, seed=1)
    for line in SCENES[scene]:
        table.hear(line)
    return Table(game, journal=journal, seed=1, dry_run=True)


def verdict(row):
    """One of "right", "checked" (the right command, but only after "mente du"), "missed" and "harmful"."""
    table = table_in(row["scene"])
    reply = table.hear(row["text"])
    has_moved = reply.state != table.game.summary(table.state)
    intent, *slots = row["expect"].split()
    if intent == "none":
        is_right = reply.outcome == "ignored"
    elif intent == "ask":
        guessed_a_target = reply.question == "roll" and table.question != "roll"
        is_right = reply.outcome == "asked" and not guessed_a_target and not has_moved
    else:
        wanted = {"intent": intent, "roll": None, **dict(slot.split("=") for slot in slots)}
        command = reply.command.to_json() if reply.command else {}
        is_right = all(str(command.get(slot)) == str(value) for slot, value in wanted.items())
    if is_right:
        return "checked" if reply.question == "confirm" else "right"
    return "harmful" if has_moved else "missed"


def rows_of(path):
    with Path(path).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def main(paths):
    for path in paths:
        verdicts = [(verdict(row), row) for row in rows_of(path)]
        for result, row in verdicts:
            if result != "right":
                print(f"  {result}: {row['scene']}: {row['text']!r} is {row['expect']}")
        print(Path(path).name, dict(Counter(result for result, _ in verdicts)))


if __name__ == "__main__":
    main(sys.argv[1:])
