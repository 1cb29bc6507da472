"""Prints the recognition tables of docs/performance.md, and draws its plot.

python -m benchmarks.recognition SHARED_FOLDER [--rows peer words ...] [--plot FILE]
"""

import argparse
import sys
from pathlib import Path

from assistant.cli.models import ready_recogniser
from benchmarks.recognition import accuracy, speed
from benchmarks.recognition.accuracy import Bench, Row

# The timed rows come first, while the machine is cool.
ROWS = {
    "peer": speed.peer,
    "scale": speed.scale,
    "words": accuracy.words,
    "noise": accuracy.noise,
    "room": accuracy.room,
    "dice": accuracy.dice,
    "commands": accuracy.commands,
    "commands-in-noise": accuracy.commands_in_noise,
    "free-wordings": accuracy.free_wordings,
    "negations": accuracy.negations,
    "moren": accuracy.moren,
    "scraps": accuracy.talk_scraps,
    "talk": accuracy.talk,
}
KINDS = ("human", "synthetic")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, nargs="?", help="the folder that holds speech/")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--practice", type=Path, help="clips kept by `bordvenn doctor --practice`")
    parser.add_argument("--plot", type=Path, help="where to draw accuracy against noise")
    parser.add_argument("--model", help="as for `bordvenn play`")
    parser.add_argument("--tuning", action="store_true", help="measure on the half that is for tuning")
    arguments = parser.parse_args()
    if not arguments.shared and not arguments.practice:
        parser.error("give the shared folder, or --practice")

    recogniser = ready_recogniser(model=arguments.model)
    rows = accuracy.practice(recogniser, arguments.practice) if arguments.practice else []
    if arguments.shared:
        bench = Bench(arguments.shared / "speech", recogniser, arguments.model, arguments.tuning)
        for name in arguments.rows:
            for row in ROWS[name](bench):
                print(f"{row.measure}: {row.result}", file=sys.stderr)
                rows.append(row)
    print(recogniser.name)
    print_tables(rows)
    if arguments.plot:
        plot(rows, recogniser.name, arguments.plot)


def print_tables(rows: list[Row]) -> None:
    for kind in KINDS:
        if lines := [
            f"| {row.measure} | {row.result} | {row.target} |" for row in rows if row.speech == kind
        ]:
            print(f"\n| {kind.title()} speech | Result | Target |", "|---|---|---|", *lines, sep="\n")


def plot(rows: list[Row], title: str, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6, 3.6), layout="tight")
    axes = figure.subplots()
    for kind, label in zip(
        KINDS, ("Human words, list of 100", "Synthetic commands, full grammar"), strict=True
    ):
        curve = {level: right for row in rows if row.speech == kind for level, right in row.curve.items()}
        axes.plot(curve.keys(), curve.values(), marker="o", label=label)
    axes.set(
        title=title, xlabel="Speech over café noise (dB)", ylabel="Acted on and right (%)", ylim=(0, 100)
    )
    axes.set_xticks(accuracy.DECIBELS)
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path)


if __name__ == "__main__":
    main()
