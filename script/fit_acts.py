"""Fits the act classifier on models/acts/examples/, and writes models/acts/weights.npz.

Run it with .venv's Python after changing an example. docs/conversation.md describes the files.
"""

import hashlib
import math
import re
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from assistant.language.acts import Label, Setting
from assistant.language.classifier import ENEMY, OPTION, OTHER_OPTION, PERSON, PLACEHOLDERS, WEIGHTS, vector
from assistant.language.words import keys_of

EXAMPLES = WEIGHTS.with_name("examples")

_MARK = re.compile(r"(\{[^}]*\}|<[^>]*>|[@#]\S*)")
_PLACEHOLDER = {"{": OPTION, "<": OTHER_OPTION, "@": PERSON, "#": ENEMY}
_SWAPPED = {OPTION: OTHER_OPTION, OTHER_OPTION: OPTION}

_INVERSE_PENALTY = 30.0
# A feature is kept when this many rows have it.
_FEWEST_ROWS = 3
_SLIPS_A_WORD = 0.25
_STRAY_OPTIONS_A_LINE = 0.15
_SHORTEST_STRAY = 5
_ALIKE_LETTERS = ("aeiouyæøå", "ptkbdg", "mnlrj", "sfvh")


class Example(NamedTuple):
    label: str
    words: tuple[str, ...]
    settings: tuple[Setting, ...]


def examples_digest() -> str:
    texts = (f"{path.stem}\n{path.read_text(encoding='utf-8')}" for path in sorted(EXAMPLES.glob("*.txt")))
    return hashlib.sha256("".join(texts).encode()).hexdigest()


def read_examples() -> Iterator[Example]:
    for path in sorted(EXAMPLES.glob("*.txt")):
        settings = tuple(Setting)
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("## "):
                settings = tuple(Setting) if line == "## any" else tuple(map(Setting, line.split()[1:]))
            elif words := _words(line):
                yield Example(path.stem, words, settings)
                if path.stem == "pick" and OTHER_OPTION in words:
                    yield Example("refuse.option", tuple(_SWAPPED.get(w, w) for w in words), settings)


def _words(line: str) -> tuple[str, ...]:
    parts = filter(None, _MARK.split(line))
    return tuple(
        word for part in parts for word in ([_PLACEHOLDER[part[0]]] if _MARK.match(part) else keys_of(part))
    )


def as_heard(example: Example, random: Random) -> tuple[str, ...]:
    """As it may reach us: misheard in part, or with a word that happens to be an option's too."""
    words = [_slip(word, random) if random.random() < _SLIPS_A_WORD else word for word in example.words]
    long = [place for place, word in enumerate(words) if len(word) >= _SHORTEST_STRAY]
    if len(long) > 1 and OPTION not in words and random.random() < _STRAY_OPTIONS_A_LINE:
        words[random.choice(long)] = OPTION
    return tuple(words)


def _slip(word: str, random: Random) -> str:
    if word in PLACEHOLDERS:
        return word
    place = random.randrange(len(word))
    alike = next((letters for letters in _ALIKE_LETTERS if word[place] in letters), word[place])
    return word[:place] + random.choice(alike) + word[place + 1 :]


def fit(examples: list[Example]) -> dict[str, np.ndarray]:
    random = Random(0)
    rows = [
        (example.label, words, random.choice(example.settings))
        for example in examples
        for words in (example.words, as_heard(example, random))
    ]
    counts = Counter(feature for _, *line in rows for feature in vector(*line, lambda _: 1.0))
    kept = {feature: count for feature, count in counts.items() if count >= _FEWEST_ROWS}

    def rarity(feature: str) -> float:
        return 1 + math.log(len(rows) / kept.get(feature, _FEWEST_ROWS))

    columns = DictVectorizer(dtype=np.float32).fit([kept])
    labels = [label for label, *_ in rows]
    model = LogisticRegression(C=_INVERSE_PENALTY, max_iter=200, tol=1e-4).fit(
        columns.transform(vector(*line, rarity) for _, *line in rows), labels, _balanced(labels)
    )
    step = np.abs(model.coef_).max() / np.iinfo(np.int8).max
    return {
        "labels": model.classes_,
        "features": np.frombuffer("\n".join(columns.feature_names_).encode(), np.uint8),
        "rarities": np.array([*map(rarity, [*columns.feature_names_, ""])], np.float16),
        "weights": np.ascontiguousarray(np.round(model.coef_.T / step).astype(np.int8)),
        "step": step,
        "bias": model.intercept_,
    }


def _balanced(labels: list[str]) -> list[float]:
    """Every act weighs the same. How common each is depends on the situation, which is added in play."""
    acts = [Label.named(label).act for label in labels]
    counts = Counter(acts)
    return [len(acts) / len(counts) / counts[act] for act in acts]


def main() -> None:
    examples = list(read_examples())
    fitted = fit(examples)
    np.savez_compressed(WEIGHTS, **fitted, examples_digest=examples_digest())
    print(f"{len(examples)} examples, {len(fitted['weights'])} features, {WEIGHTS.stat().st_size} bytes")


if __name__ == "__main__":
    main()
