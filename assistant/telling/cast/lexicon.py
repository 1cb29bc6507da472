"""The words in `characters.yaml`."""

from dataclasses import replace
from enum import StrEnum
from functools import cache
from typing import TypeVar

from assistant.files.places import CONTENT
from assistant.files.yaml_file import Strict, load_yaml
from assistant.language.morphology import Being, Gender, all_beings, head_among
from assistant.telling.script import Manner

Key = TypeVar("Key")


class Kind(StrEnum):
    """What a word does. Each kind is one letter, so that a sentence can be matched by a pattern."""

    SAYS = "V"
    SAYS_AFTER = "v"
    HE_OR_SHE = "H"
    SOMEONE = "X"
    DEFINITE = "d"
    INDEFINITE = "i"
    ADJECTIVE = "j"
    PREPOSITION = "p"
    OPENER = "O"
    CONJUNCTION = "&"
    SUBJUNCTION = "S"
    NEGATION = "N"
    IS = "="
    IS_CALLED = "C"
    NOUN = "n"
    BARE_NOUN = "b"
    TITLE = "t"
    NAME = "M"
    GENITIVE = "g"
    POSSESSIVE = "o"
    OTHER = "w"
    # A whole phrase for someone: "den lille reven Mikkel".
    BEING = "B"
    QUOTE = "Q"
    STOP = "."
    COMMA = ","
    COLON = ":"
    PARAGRAPH = "\n"


class CharactersFile(Strict):
    titles: str
    children: str
    adults: str
    says: dict[Manner, str]
    says_after: dict[Manner, str]
    pronouns: dict[Gender, str]
    contrasts: list[str]
    another: str
    my_name_is: list[str]
    small_words: dict[str, str]


class Lexicon:
    def __init__(self, file: CharactersFile) -> None:
        # In the plural it is another character.
        self.nouns = {
            word: replace(noun, key=f"{noun.key}+", gender=None) if noun.is_plural else noun
            for word, noun in all_beings().forms.items()
            if noun.pitch
        }
        self.titles = frozenset(file.titles.split())
        self.children = frozenset(file.children.split())
        self.adults = frozenset(file.adults.split())
        self.first_names = all_beings().names
        self.pronouns = _by_word(file.pronouns)
        self.manners = _by_word(file.says) | _by_word(file.says_after)
        # For each adjective, what it measures and its value.
        self.contrasts = {
            word: (measure, value)
            for measure, entries in enumerate(file.contrasts)
            for word, value in _synonyms(entries).items()
        }
        self.another = _synonyms(file.another)
        self.my_name_is = file.my_name_is
        self.kinds = (
            dict.fromkeys(self.another, Kind.ADJECTIVE)
            | dict.fromkeys(self.manners, Kind.SAYS_AFTER)
            | dict.fromkeys(_by_word(file.says), Kind.SAYS)
            | dict.fromkeys(self.pronouns, Kind.HE_OR_SHE)
            | {word: Kind[name.upper()] for word, name in _by_word(file.small_words).items()}
        )

    def noun_like(self, word: str) -> Being | None:
        """The noun itself, or what a compound is a kind of: "skogmusa" is a mouse."""
        return self.nouns.get(head_among(word, self.nouns) or "")


def _by_word(lists: dict[Key, str]) -> dict[str, Key]:
    return {word: key for key, words in lists.items() for word in words.replace("/", " ").split()}


def _synonyms(entries: str) -> dict[str, str]:
    return {word: entry.split("/")[0] for entry in entries.split() for word in entry.split("/")}


@cache
def load_lexicon() -> Lexicon:
    return Lexicon(load_yaml(CONTENT / "characters.yaml", CharactersFile))
