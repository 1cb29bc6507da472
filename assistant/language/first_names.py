"""Common first names, so that a recogniser can find a new player's name and spell it right."""

from functools import cache

from assistant.files.places import CONTENT
from assistant.files.yaml_file import Strict, load_yaml
from assistant.language.morphology import is_norwegian


class FirstNames(Strict):
    first_names: str


@cache
def first_names() -> tuple[str, ...]:
    return tuple(load_yaml(CONTENT / "first-names.yaml", FirstNames).first_names.split())


def is_first_name(word: str) -> bool:
    """A listed name, or a word with a capital that is no ordinary word."""
    return word.capitalize() in first_names() or (word[:1].isupper() and not is_norwegian(word.lower()))
