"""The Norwegian cue words of content/reader/game-cues.yaml, as regular expressions."""

import re
from functools import cache
from pathlib import Path

from assistant.files.places import CONTENT
from assistant.files.yaml_file import read_yaml
from assistant.language.numbers import DIE_FACES, NUMBERS

CUES_FILE = CONTENT / "reader" / "game-cues.yaml"
_NAME = re.compile(r"(?<!\?P)<([a-z_]+)>")
_LARGEST_NUMBER_WORD = 40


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
def _written() -> dict[str, list[str]]:
    return read_cues(CUES_FILE)


@cache
def _numbers() -> dict[str, int]:
    faces = {face: number for number, face in enumerate(DIE_FACES, 1)}
    return NUMBERS | dict.fromkeys(words_for("also_one"), 1) | faces


@cache
def _cues() -> dict[str, list[str]]:
    small = [
        word
        for word, number in _numbers().items()
        if number <= _LARGEST_NUMBER_WORD and word not in words_for("only_heard_as_a_number")
    ]
    return _written() | {"number": [r"\d{1,4}", *sorted(small, key=len, reverse=True)]}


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
    return _written()[name]


def wording(name: str) -> str:
    """For an entry that is one phrase, which the importer writes."""
    return words_for(name)[0]


def number_in(word: str) -> int:
    return int(word) if word.isdecimal() else _numbers()[word.lower()]
