"""The lists in `pronunciation.yaml`: ours, and then the family's own from the config folder."""

import re
from functools import lru_cache
from pathlib import Path

from pydantic import Field

from assistant.files.places import CONTENT, config_folder
from assistant.files.yaml_file import Strict, load_yaml
from assistant.language.morphology import head_among

_FILE_NAME = "pronunciation.yaml"
_WORD = re.compile(r"[^\W\d_]+")
_LONGEST_WORD = 40


class PronunciationFile(Strict):
    words: dict[str, str] = Field(default_factory=dict)
    abbreviations: dict[str, str] = Field(default_factory=dict)
    units: dict[str, tuple[str, str]] = Field(default_factory=dict)
    neuter: tuple[str, ...] = ()


class Pronunciation:
    def __init__(self, *files: PronunciationFile) -> None:
        self._words = {word.lower(): said for file in files for word, said in file.words.items()}
        self._abbreviations = {
            _compact(short): said for file in files for short, said in file.abbreviations.items()
        }
        self._neuter = frozenset(noun.lower() for file in files for noun in file.neuter)
        self.units = {unit: forms for file in files for unit, forms in file.units.items()}
        spellings = sorted((short for file in files for short in file.abbreviations), key=len, reverse=True)
        # "f.eks." is also written "f. eks." and "f.eks".
        patterns = (re.escape(short.rstrip(".")).replace(r"\.", r"\. ?") for short in spellings)
        self._abbreviation = re.compile(rf"(?<![\w.])(?:{'|'.join(patterns)})(?!\w)\.?", re.IGNORECASE)

    def expand(self, text: str) -> str:
        return self._abbreviation.sub(
            lambda found: self._abbreviations.get(_compact(found[0]), found[0]), text
        )

    def respell(self, text: str) -> str:
        return _WORD.sub(lambda word: self._respelt(word[0]), text)

    def is_neuter(self, word: str) -> bool:
        """A compound takes its gender from its last part."""
        return head_among(word.lower(), self._neuter) is not None

    def _respelt(self, word: str) -> str:
        lower = word.lower()
        if lower in self._words:
            return self._words[lower]
        for length in range(min(len(lower), _LONGEST_WORD), 0, -1):
            if (stem := self._words.get(f"{lower[:length]}*")) is not None:
                return stem + lower[length:]
        return word


def read_pronunciation(path: Path) -> PronunciationFile:
    return load_yaml(path, PronunciationFile)


def load_pronunciation() -> Pronunciation:
    return _load(config_folder() / _FILE_NAME)


@lru_cache(1)
def _load(own: Path) -> Pronunciation:
    paths = [CONTENT / _FILE_NAME, *([own] if own.is_file() else [])]
    return Pronunciation(*map(read_pronunciation, paths))


def _compact(abbreviation: str) -> str:
    return abbreviation.lower().replace(" ", "").rstrip(".")
