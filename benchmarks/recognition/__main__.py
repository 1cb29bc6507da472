"""Prints the recognition tables of docs/performance.md, and draws its plot.

python -m benchmarks.recognition SHARED_FOLDER [--rows peer words ...] [--plot FILE]
"""

import argparse
import sys
from pathlib import Path

from benchmarks.recognition import accuracy, speed
from benchmarks.recognition.accuracy import Bench, Row
from benchmarks.recognition.recognisers import THREADS
from benchmarks.recognition.sets import Sets

# The timed rows come first, while the machine is cool.
ROWS = {
    "peer": speed.peer,
    "scale": speed.scale,
    "words": accuracy.words,
    "sentences": accuracy.sentences,
    "other-models": accuracy.other_models,
    "children": accuracy.children,
    "orders": accuracy.orders,
    "dice": accuracy.dice,
    "commands": accuracy.commands,
    "free-wordings": accuracy.free_wordings,
    "negations": accuracy.negations,
    "moren": accuracy.moren,
    "talk": accuracy.talk,
}
RHINO = {6: 96, 9: 97, 12: 98, 15: 99, 18: 99, 21: 99, 24: 99}
KINDS = ("human", "synthetic")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, nargs="?", help="the folder that holds speech/")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--practice", type=Path, help="clips kept by `bordvenn doctor --practice`")
    parser.add_argument("--plot", type=Path, help="where to draw accuracy against noise")
    parser.add_argument("--model", default="whisper-small", help="for the rows that name none")
    parser.add_argument("--threads", type=int, default=THREADS, help="for the rows that are not timed")
    parser.add_argument("--tuning", action="store_true", help="measure on the half that is for tuning")
    arguments = parser.parse_args()
    if not arguments.shared and not arguments.practice:
        parser.error("give the shared folder, or --practice")

    bench = Bench(
        Sets((arguments.shared or Path()) / "speech", arguments.tuning), arguments.model, arguments.threads
    )
    rows = list(accuracy.practice(bench, arguments.practice)) if arguments.practice else []
    if arguments.shared:
        for name in arguments.rows:
            for row in ROWS[name](bench):
                print(f"{row.measure}: {row.result}", file=sys.stderr)
                rows.append(row)
    print(arguments.model)
    print_tables(rows)
    if arguments.plot:
        plot(rows, arguments.plot)


def print_tables(rows: list[Row]) -> None:
    for kind in KINDS:
        if lines := [
            f"| {row.measure} | {row.result} | {row.target} |" for row in rows if row.speech == kind
        ]:
            print(f"\n| {kind.title()} speech | Result | Target |", "|---|---|---|", *lines, sep="\n")


def plot(rows: list[Row], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6, 3.6), layout="tight")
    axes = figure.subplots()
    (curve,) = (row.curve for row in rows if row.curve)
    axes.plot(curve.keys(), curve.values(), marker="o", label=f"Bordvenn, {accuracy.BASE}")
    axes.plot(RHINO.keys(), RHINO.values(), marker="o", label="Rhino, as published by Picovoice")
    axes.set(
        title="Spoken orders in English",
        xlabel="Speech over kitchen noise (dB)",
        ylabel="Acted on and right (%)",
        ylim=(80, 100),
    )
    axes.set_xticks(accuracy.DECIBELS)
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path)


if __name__ == "__main__":
    main()
