"""Prints the conversation table of docs/performance.md.

python -m benchmarks.conversation [--rows typed children spoken] [--tuning] [--transcript SEED]
"""

import argparse
from collections import Counter
from dataclasses import replace
from itertools import cycle

from assistant.listening.clips import recognise_clip
from assistant.listening.policy import decide
from benchmarks.conversation import children
from benchmarks.conversation.lines import HERE, game_with, rows_in, table_for, verdict

GAMES = 100
_MOST_CLIPS = 120


def typed(name: str) -> str:
    verdicts = [
        (row["expect"].partition(":")[0], verdict(row, table_for(row).hear(row["text"])))
        for row in rows_in(name)
    ]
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


def alone(name: str) -> str:
    games = [children.play(game_for(name, seed), seed) for seed in range(GAMES)]
    stuck = [seed for seed, (has_ended, _) in enumerate(games) if not has_ended]
    turns = sorted(sum(line.startswith(">") for line in transcript) for _, transcript in games)
    return f"{GAMES - len(stuck)} of {GAMES} ended, in a median of {turns[GAMES // 2]} turns. Stuck: {stuck}"


def spoken(name: str) -> str:
    """Lines that should move the story. "Mente du ...?" is answered with a typed "ja"."""
    from benchmarks.recognition.recognisers import whisper
    from benchmarks.recognition.sounds import REPORT_VOICES, TUNING_VOICES, synthesised

    recogniser, outcomes = whisper("whisper-small"), Counter()
    rows = [row for row in rows_in(name) if row["expect"].startswith("go")][:_MOST_CLIPS]
    for row, voice in zip(rows, cycle(TUNING_VOICES if name == "tuning" else REPORT_VOICES)):
        table = table_for(row)
        recognition = recognise_clip(recogniser, synthesised(row["text"], voice), table.expectation())
        if (decision := decide(recognition)).candidate:
            reply = table.take(
                "", replace(decision.candidate.meaning.reading, is_sure=bool(decision.command))
            )
        else:
            reply = table.misheard(recognition.transcript, decision.guess)
        if reply.question == "confirm" and verdict(row, reply) == "missed":
            outcomes[
                "right after a question" if verdict(row, table.hear("ja")) == "right" else "asked amiss"
            ] += 1
        else:
            outcomes[verdict(row, reply) if reply.command else "asked again" if reply.say else "silence"] += 1
    share = (outcomes["right"] + outcomes["right after a question"]) / len(rows)
    return f"{share:.1%} of {len(rows)} right within one question: {dict(outcomes)}"


ROWS = {"typed": typed, "children": alone, "spoken": spoken}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--tuning", action="store_true", help="measure on the set that is for tuning")
    parser.add_argument("--transcript", type=int, metavar="SEED", help="print one child's game instead")
    arguments = parser.parse_args()
    name = "tuning" if arguments.tuning else "unseen"
    if arguments.transcript is not None:
        print(*children.play(game_for(name, arguments.transcript), arguments.transcript)[1], sep="\n")
        return
    for row in arguments.rows:
        print(f"{row}: {ROWS[row](name)}", flush=True)


if __name__ == "__main__":
    main()
