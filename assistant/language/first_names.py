"""Common first names, so that a recogniser can find a new player's name and spell it right."""

from functools import cache

from assistant.files.places import CONTENT
from assistant.files.yaml_file import Strict, load_yaml


class FirstNames(Strict):
    first_names: str


@cache
def first_names() -> tuple[str, ...]:
    return tuple(load_yaml(CONTENT / "first-names.yaml", FirstNames).first_names.split())
