"""Fits a game's tagger on models/statements/GAME/, and writes models/statements/GAME.zip.

Run it with .venv's Python after changing an example. docs/conversation.md describes the files.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from assistant.files.places import MODELS
from assistant.language.regression import Regression
from assistant.language.tagger import NOTHING, features, plain, weights_of
from assistant.language.words import keys_of
from script.fitting import digest_of, example_files, fit_into

# It states nothing in any game.
_TALK_IN_THE_ROOM = MODELS / "acts" / "examples" / "room.lines"

_INVERSE_PENALTY = 100.0
_FEWEST_ROWS = 2
_FOLDS = 5
_JOINED_LINES = 1500
_LONGEST_HALF = 10
_LONGEST_TAKEN_BACK = 6
_ONE_IS_TAKEN_BACK_IN = 12
_NOT = "ikke"
_SUPPOSING = (("hvis",), ("og", "hvis"), ("tenk", "om"), ("hva", "om"), ("dersom",), ("kanskje",))
_JOINS = ((), ("og",), ("og", "så"), ("men",))


class Example(NamedTuple):
    words: tuple[str, ...]
    # By the place of the marked word. None is the line as a whole.
    labels: dict[int | None, str]


def examples_digest(game: str) -> str:
    return digest_of(_files(game))


def _files(game: str) -> list[Path]:
    return [*example_files(weights_of(game).with_suffix("")), _TALK_IN_THE_ROOM]


def read_examples(game: str) -> Iterator[Example]:
    for path in _files(game):
        lines = path.read_text(encoding="utf-8").splitlines()
        yield from (_example(line) for line in lines if line.strip() and not line.startswith("## "))


def _example(line: str) -> Example:
    words: list[str] = []
    labels: dict[int | None, str] = {}
    for token in line.split():
        word, mark, label = token.partition(":")
        if mark and not label:
            labels[None] = word
            continue
        words += [word[0]] if word[0] in "@#%&$" else map(plain, keys_of(word))
        if label:
            labels[len(words) - 1] = label.rstrip(",.!?")
    return Example(tuple(words), labels)


def in_one_breath(examples: Sequence[Example], random: Random) -> Iterator[Example]:
    """What is stated of a word still holds when another statement is said beside it."""
    short = [each for each in examples if each.labels and len(each.words) <= _LONGEST_HALF]
    short = [each for each in short if None not in each.labels]
    for _ in range(min(_JOINED_LINES, len(short) // 2)):
        first, second = random.sample(short, 2)
        opening = (*first.words, *random.choice(_JOINS))
        moved = {place + len(opening): label for place, label in second.labels.items()}
        yield Example((*opening, *second.words), first.labels | moved)


def taken_back(examples: Sequence[Example], random: Random) -> Iterator[Example]:
    """A short statement states nothing when it is only supposed, or is negated."""
    short = [each.words for each in examples if each.labels and len(each.words) <= _LONGEST_TAKEN_BACK]
    for words in random.sample(short, len(short) // _ONE_IS_TAKEN_BACK_IN):
        yield Example((*random.choice(_SUPPOSING), *words), {})
        if _NOT not in words:
            # Before an order, or after the verb.
            place = random.choice((0, 2))
            yield Example((*words[:place], _NOT, *words[place:]), {})


def fit(examples: Sequence[Example], path: Path, digest: str = "") -> None:
    lines = [*examples, *in_one_breath(examples, Random(0)), *taken_back(examples, Random(0))]
    rows = [(each, place) for each in lines for place in (None, *range(len(each.words)))]
    fit_into(
        path,
        rows,
        lambda row: features(row[0].words, row[1]),
        [each.labels.get(place, NOTHING) for each, place in rows],
        inverse_penalty=_INVERSE_PENALTY,
        fewest_rows=_FEWEST_ROWS,
        digest=digest,
    )


def show_misses(examples: list[Example]) -> None:
    """Fits on most of the examples, and lists what it then gets wrong among the rest."""
    Random(0).shuffle(examples)
    with TemporaryDirectory() as folder:
        fit([each for at, each in enumerate(examples) if at % _FOLDS], Path(folder, "weights.zip"))
        tagger = Regression(Path(folder, "weights.zip"))
    counts: Counter[str] = Counter()
    for each in examples[::_FOLDS]:
        for place in (None, *range(len(each.words))):
            chances = dict(zip(tagger.labels, tagger.chances(features(each.words, place)), strict=True))
            label = max(chances.keys() - {NOTHING}, key=chances.__getitem__)
            wanted, chance = each.labels.get(place, NOTHING), chances[label]
            level = "sure" if chance >= 0.9 else "unsure" if chance >= 0.25 else "missed"
            if wanted != NOTHING or level != "missed":
                counts[level if label == wanted or level == "missed" else f"wrong and {level}"] += 1
                if label != wanted or level == "missed":
                    word = "(line)" if place is None else each.words[place]
                    print(f"{word} is {wanted}, got {label} {chance:.2f}: {' '.join(each.words)}")
    print(dict(counts.most_common()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--misses", action="store_true", help="hold a fifth out and list its misses instead")
    arguments = parser.parse_args()
    examples, path = list(read_examples(arguments.game)), weights_of(arguments.game)
    if arguments.misses:
        show_misses(examples)
    else:
        fit(examples, path, examples_digest(arguments.game))
        print(f"Fitted {len(examples)} examples into {path.stat().st_size} bytes.")


if __name__ == "__main__":
    main()
