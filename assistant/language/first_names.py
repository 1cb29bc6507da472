"""Common first names, so that a recogniser can find a new player's name and spell it right."""

from functools import cache

from assistant.files.places import CONTENT
from assistant.files.yaml_file import Strict, load_yaml
from assistant.language.morphology import all_beings, is_norwegian, is_proper_name


class FirstNames(Strict):
    first_names: str


@cache
def first_names() -> tuple[str, ...]:
    return tuple(load_yaml(CONTENT / "first-names.yaml", FirstNames).first_names.split())


def is_first_name(word: str) -> bool:
    """A made-up name needs its capital, and so does a rarer one that is also a word: "Storm"."""
    name, lower = word.capitalize(), word.lower()
    if name in first_names() or is_proper_name(lower):
        return True
    signs = (word[:1].isupper(), name in all_beings().names, not is_norwegian(lower))
    return sum(signs) > 1
