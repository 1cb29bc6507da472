"""The words for people and creatures, from `beings.yaml`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from assistant.files.places import CONTENT
from assistant.files.yaml_file import Strict, load_yaml
from assistant.language.morphology.compounds import head_among
from assistant.language.morphology.nouns import Article, inflections

Gender = Literal["han", "hun"]
Pitch = Literal["dyp", "mørk", "mild", "lys", "pipende"]


class BeingsFile(Strict):
    women: dict[Pitch, str]
    men: dict[Pitch, str]
    people: dict[Pitch, str]
    creatures: dict[Pitch, str]
    things: str
    neuter: str
    names: dict[Gender, str]


@dataclass(frozen=True)
class Being:
    """One form of a word."""

    singular: str
    # The same for all the words that mean this being: "mor" and "mamma".
    key: str
    gender: Gender | None = None
    pitch: Pitch | None = None
    is_person: bool = False
    article: Article = "en"
    is_definite: bool = True
    is_plural: bool = False


class Beings:
    def __init__(self, file: BeingsFile) -> None:
        self.things = frozenset(file.things.split())
        self.names = {name: gender for gender, names in file.names.items() for name in names.split()}
        neuter = file.neuter.split()
        listed = [replace(each, article="et") if each.key in neuter else each for each in _listed(file)]
        forms = [
            (word, replace(each, **form._asdict()))
            for each in listed
            for word, form in inflections(each.singular, each.article).items()
        ]
        # "Fisker" is a fisherman before it is several fish.
        self.forms = dict(forms) | {word: each for word, each in forms if word == each.singular}


def _listed(file: BeingsFile) -> Iterator[Being]:
    yield from (Being(word, word) for word in file.things.split())
    groups: list[tuple[Gender | None, dict[Pitch, str]]]
    groups = [(None, file.creatures), (None, file.people), ("han", file.men), ("hun", file.women)]
    for gender, group in groups:
        for pitch, entries in group.items():
            for words in (entry.split("/") for entry in entries.split()):
                # The first word comes last, so that "kongen" is a form of "konge" and not of "kong".
                yield from (
                    Being(word, words[0], gender, pitch, group is not file.creatures) for word in words[::-1]
                )


@cache
def all_beings() -> Beings:
    return Beings(load_yaml(CONTENT / "beings.yaml", BeingsFile))


def listed_being(word: str) -> Being | None:
    """What the word or its last part is. "Kjemperottene" has the singular "kjemperotte"."""
    forms = all_beings().forms
    head = head_among(word, forms)
    return replace(forms[head], singular=word.removesuffix(head) + forms[head].singular) if head else None


def being(word: str) -> str | None:
    """What a story goes on to call it: "fugleungen" is an "unge", but a "steintroll" is not just any troll.

    The word may have a capital, and a name is no being: "Karen", "Oskar".
    """
    lower, beings = word.lower(), all_beings()
    head = head_among(lower, beings.forms)
    if head is None or (word in beings.names and lower != beings.forms[head].singular):
        return None
    found = beings.forms[head]
    return found.singular if found.is_person else lower.removesuffix(head) + found.singular


def is_someone(word: str) -> bool:
    """A word for a living being, which is no first name: "mamma" and "katten", but not "stein" or "bjørn"."""
    found = listed_being(word)
    return (
        found is not None and found.key not in all_beings().things and word.title() not in all_beings().names
    )
