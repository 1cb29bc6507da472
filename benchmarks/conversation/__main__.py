"""Prints the conversation table of docs/performance.md.

python -m benchmarks.conversation [SHARED] [--rows ROW...] [--tuning] [--transcript SEED]
"""

import argparse
from collections import Counter
from pathlib import Path

from benchmarks.conversation import children, speech
from benchmarks.conversation.acts import REAL_TALK_AT, acts, misheard, picks, real_talk
from benchmarks.conversation.lines import HERE, game_with, rows_in, table_for, verdict
from benchmarks.conversation.sittings import improvised, moren, sittings

GAMES = 100


def own_adventures(name: str, shows: bool = False) -> str:
    verdicts = []
    for row in rows_in(name):
        reply = table_for(row).hear(row["text"])
        verdicts.append((row["expect"].partition(":")[0], verdict(row, reply)))
        if shows and verdicts[-1][1] != "right":
            print(
                f"  {verdicts[-1][1]}: {row['text']!r} is {row['expect']}, got {reply.act}: {reply.say[:70]}"
            )
    totals, right = (
        Counter(kind for kind, _ in verdicts),
        Counter(kind for kind, each in verdicts if each == "right"),
    )
    kinds = ", ".join(f"{kind} {right[kind]}/{total}" for kind, total in totals.most_common())
    wrong = sum(each == "moved wrongly" for _, each in verdicts)
    share = right.total() / totals.total()
    return f"{right.total()} of {totals.total()} right ({share:.1%}), {wrong} moved wrongly. {kinds}"


def game_for(name: str, seed: int):
    """The shipped adventures, and one that is offered first."""
    adventures = sorted((HERE / name).glob("*.txt"))
    return game_with(adventures[seed % len(adventures)])


def alone(name: str, shows: bool = False) -> str:
    games = [children.play(game_for(name, seed), seed) for seed in range(GAMES)]
    stuck = [seed for seed, (has_ended, _) in enumerate(games) if not has_ended]
    turns = sorted(sum(line.startswith(">") for line in transcript) for _, transcript in games)
    return f"{GAMES - len(stuck)} of {GAMES} ended, in a median of {turns[GAMES // 2]} turns. Stuck: {stuck}"


ROWS = {
    "acts": acts,
    "misheard": misheard,
    "picks": picks,
    "sittings": sittings,
    "improvised": improvised,
    "moren": moren,
    "adventures": own_adventures,
    "children": alone,
    "care": speech.care,
    "spoken": speech.spoken,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", nargs="?", type=Path, help="a folder with conversation/real-talk.txt")
    parser.add_argument("--rows", nargs="*", choices=ROWS, default=list(ROWS))
    parser.add_argument(
        "--tuning", action="store_true", help="measure on the tuning set, and list its misses"
    )
    parser.add_argument("--transcript", type=int, metavar="SEED", help="print one child's game instead")
    arguments = parser.parse_args()
    name = "tuning" if arguments.tuning else "unseen"
    if arguments.transcript is not None:
        print(*children.play(game_for(name, arguments.transcript), arguments.transcript)[1], sep="\n")
        return
    for row in arguments.rows:
        print(f"{row}: {ROWS[row](name, arguments.tuning)}", flush=True)
    for moment, setup in REAL_TALK_AT.items() if arguments.shared else ():
        print(
            f"real talk at {moment}: {real_talk(arguments.shared / 'conversation' / 'real-talk.txt', setup)}"
        )


if __name__ == "__main__":
    main()
