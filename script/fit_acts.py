"""Fits the act classifier on models/acts/examples/, and writes models/acts/weights.zip.

Run it with .venv's Python after changing an example. docs/conversation.md describes the files.
"""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from rapidfuzz import fuzz, process

from assistant.language.acts import Label, Setting
from assistant.language.classifier import ENEMY, OPTION, OTHER_OPTION, PERSON, PLACEHOLDERS, WEIGHTS, features
from assistant.language.sounds import sound_of
from assistant.language.words import keys_of
from script.fitting import digest_of, example_files, fit_into

EXAMPLES = WEIGHTS.with_name("examples")

_MARK = re.compile(r"(\{[^}]*\}|<[^>]*>|[@#]\S*)")
_PLACEHOLDER = {"{": OPTION, "<": OTHER_OPTION, "@": PERSON, "#": ENEMY}
_SWAPPED = {OPTION: OTHER_OPTION, OTHER_OPTION: OPTION}

_INVERSE_PENALTY = 30.0
_FEWEST_ROWS = 4
_JOINED_LINES = 300
_LONGEST_HALF = 5
_NOISY_COPIES = 3
_MISHEARD_WORDS = 0.25
_COMMON_WORDS = 3000
_STRAY_OPTIONS = 0.1
_SHORTEST_STRAY = 5
_ALIKE_LETTERS = ("aeiouyæøå", "ptkbdg", "mnlrj", "sfvh")


class Example(NamedTuple):
    label: str
    words: tuple[str, ...]
    settings: tuple[Setting, ...]


def examples_digest() -> str:
    return digest_of(example_files(EXAMPLES))


def read_examples() -> Iterator[Example]:
    for path in example_files(EXAMPLES):
        settings = tuple(Setting)
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("## "):
                settings = tuple(Setting) if line == "## any" else tuple(map(Setting, line.split()[1:]))
            elif words := _words(line):
                yield Example(path.stem, words, settings)


def _words(line: str) -> tuple[str, ...]:
    parts = filter(None, _MARK.split(line))
    return tuple(
        word for part in parts for word in ([_PLACEHOLDER[part[0]]] if _MARK.match(part) else keys_of(part))
    )


def about_two_options(examples: list[Example], random: Random) -> Iterator[Example]:
    """Whoever picks one option refuses the other, and two short lines may be said in one breath."""
    picks, refusals = (
        [each.words for each in examples if each.label == label and OPTION in each.words]
        for label in ("pick", "refuse.option")
    )
    both = [words for words in picks if OTHER_OPTION in words]
    picks, refusals = (
        [words for words in each if OTHER_OPTION not in words and len(words) <= _LONGEST_HALF]
        for each in (picks, refusals)
    )
    for _ in range(_JOINED_LINES):
        wanted, unwanted, other = random.choice(picks), *random.sample(refusals, 2)
        both.append(sum(random.sample([wanted, _swapped(unwanted)], 2), ()))
        for second in (other, unwanted):
            one, two = random.sample([second, _swapped(unwanted)], 2)
            yield Example("refuse.option", (*one, *random.choice([["og"], []]), *two), tuple(Setting))
    for each in examples:
        if each.label == "unsure.all" and OTHER_OPTION in each.words:
            yield each._replace(words=_swapped(each.words))
    for words in both:
        yield Example("pick", words, tuple(Setting))
        yield Example("refuse.option", _swapped(words), tuple(Setting))


def _swapped(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(_SWAPPED.get(word, word) for word in words)


def as_heard(words: tuple[str, ...], alike: dict[str, list[str]], random: Random) -> tuple[str, ...]:
    """As it may reach us: misheard in part, or with a word that happens to be an option's too."""
    heard = [
        random.choice([_slip(word, random), *alike[word]])
        if word in alike and random.random() < _MISHEARD_WORDS
        else word
        for word in words
    ]
    long = [place for place, word in enumerate(heard) if len(word) >= _SHORTEST_STRAY]
    if len(long) > 1 and OPTION not in heard and random.random() < _STRAY_OPTIONS:
        heard[random.choice(long)] = OPTION
    return tuple(heard)


def words_alike(examples: list[Example]) -> dict[str, list[str]]:
    """For each word, the common words that sound most like it."""
    counts = Counter(word for example in examples for word in example.words if word not in PLACEHOLDERS)
    common = {word: sound_of(word) for word, _ in counts.most_common(_COMMON_WORDS)}
    nearest = {word: process.extract(sound_of(word), common, scorer=fuzz.ratio, limit=4) for word in counts}
    return {word: [other for _, _, other in found if other != word] for word, found in nearest.items()}


def _slip(word: str, random: Random) -> str:
    place = random.randrange(len(word))
    alike = next((letters for letters in _ALIKE_LETTERS if word[place] in letters), word[place])
    return word[:place] + random.choice(alike) + word[place + 1 :]


def fit(examples: list[Example], path: Path) -> None:
    random, alike = Random(0), words_alike(examples)
    rows = [
        (example.label, words, random.choice(example.settings))
        for example in (*examples, *about_two_options(examples, random))
        for words in (example.words, *(as_heard(example.words, alike, random) for _ in range(_NOISY_COPIES)))
    ]
    labels = [label for label, *_ in rows]
    fit_into(
        path,
        rows,
        lambda row: features(*row[1:]),
        labels,
        weights=_balanced(labels),
        inverse_penalty=_INVERSE_PENALTY,
        fewest_rows=_FEWEST_ROWS,
        digest=examples_digest(),
    )


def _balanced(labels: list[str]) -> list[float]:
    """Every act weighs the same. How common each is depends on the situation, which is added in play."""
    acts = [Label.named(label).act for label in labels]
    counts = Counter(acts)
    return [len(acts) / len(counts) / counts[act] for act in acts]


def main() -> None:
    examples = list(read_examples())
    fit(examples, WEIGHTS)
    print(f"Fitted {len(examples)} examples into {WEIGHTS.stat().st_size} bytes.")


if __name__ == "__main__":
    main()
