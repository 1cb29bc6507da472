"""Who each quote is given to, in tales with no casting (model-written, model-labelled).

python -m benchmarks.narration.speakers [--tuning]

In a tale, [[name]] stands before each piece of speech, and [[-]] before a quote that nobody says.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

import yaml

from assistant.telling.cast.casting import Cast


def judged(tale: str) -> Iterator[tuple[str, str]]:
    """A verdict for each labelled quote, with its opening words."""
    text, *pieces = re.split(r"\[\[(.+?)\]\]", tale)
    labels = {}
    for label, following in zip(pieces[::2], pieces[1::2], strict=True):
        labels[len(text)] = label
        text += following
    cast = Cast([text])
    lines = cast.lines(text)
    for place, label in labels.items():
        speaker = next(
            (line.speaker for line in lines if line.quote.start <= place + 1 < line.quote.end), None
        )
        shown = f"{label} / {speaker and speaker.name}: {text[max(place - 90, 0) : place + 110]!r}"
        if speaker is None:
            yield "right" if label == "-" else "left to the narrator", shown
        else:
            words = speaker.names | speaker.kinds | {speaker.name.lower()}
            is_right = cast.role_called(label).name == speaker.name or label.lower() in words
            yield "right" if is_right and label != "-" else "wrong", shown
    roles = {cast.role(line.speaker) for line in lines if line.speaker}
    for one, other in combinations(roles, 2):
        yield "pairs with one voice" if one.voice is other.voice else "pairs apart", f"{one} {other}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="measure on the tales that are for tuning")
    is_tuning = parser.parse_args().tuning
    tales = yaml.safe_load(
        Path(__file__).with_name("tuning.yaml" if is_tuning else "unseen.yaml").read_text("utf-8")
    )
    totals: Counter[str] = Counter()
    for verdict, shown in (each for tale in tales for each in judged(tale["text"])):
        totals[verdict] += 1
        if is_tuning and verdict not in ("right", "pairs apart"):
            print(f"  {verdict}: {shown}")
    print(*(f"{name}: {count}" for name, count in sorted(totals.items())), sep="\n")


if __name__ == "__main__":
    main()
