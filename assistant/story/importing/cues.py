"""The Norwegian cue words of content/reader/game-cues.yaml, as regular expressions."""

import re
from functools import cache
from pathlib import Path

from assistant.files.places import CONTENT
from assistant.files.yaml_file import read_yaml
from assistant.language.numbers import DIE_FACES, NUMBERS

CUES_FILE = CONTENT / "reader" / "game-cues.yaml"
_NAME = re.compile(r"(?<!\?P)<([a-z_]+)>")
_NUMBER_WORDS = NUMBERS | {"én": 1} | {face: number for number, face in enumerate(DIE_FACES, 1)}
_SMALL_NUMBERS = [word for word, number in _NUMBER_WORDS.items() if number <= 40 and word != "enn"]


def read_cues(path: Path) -> dict[str, list[str]]:
    file = read_yaml(path)
    cues = file.as_model(dict[str, list[str]])
    for name, patterns in cues.items():
        for index, pattern in enumerate(patterns):
            try:
                re.compile(pattern)
            except re.error as error:
                raise file.fault((name, index), f"mønsteret har en feil: {error.msg}.") from None
            if unknown := set(_NAME.findall(pattern)) - {*cues, "number"}:
                raise file.fault((name, index), f"<{min(unknown)}> står ikke i filen.")
    return cues


@cache
def _cues() -> dict[str, list[str]]:
    return read_cues(CUES_FILE) | {"number": [r"\d{1,4}", *sorted(_SMALL_NUMBERS, key=len, reverse=True)]}


@cache
def cue(pattern: str) -> re.Pattern[str]:
    """`<name>` in the pattern stands for any of that cue's own patterns."""
    return re.compile(_expanded(pattern), re.IGNORECASE)


def _expanded(pattern: str) -> str:
    return _NAME.sub(lambda name: f"(?:{'|'.join(map(_expanded, _cues()[name[1]]))})", pattern)


def has(name: str, text: str) -> bool:
    """Whether the text holds this cue as whole words."""
    return cue(rf"(?<!\w)<{name}>(?!\w)").search(text) is not None


def words_for(name: str) -> list[str]:
    """For a cue that is a plain list of words."""
    return _cues()[name]


def number_in(word: str) -> int:
    return int(word) if word.isdecimal() else _NUMBER_WORDS[word.lower()]
