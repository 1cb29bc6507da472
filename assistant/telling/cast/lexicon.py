"""The words in `characters.yaml`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from typing import Literal, TypeVar

from assistant.files.places import CONTENT
from assistant.files.yaml_file import Strict, load_yaml
from assistant.telling.script import Manner, Voice

Gender = Literal["han", "hun"]
Key = TypeVar("Key")

# A shorter last part ends too many other words to tell anything of a compound.
_SHORTEST_PART = 3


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
    women: dict[Voice, str]
    men: dict[Voice, str]
    others: dict[Voice, str]
    neuter: str
    titles: str
    children: str
    adults: str
    womens_names: str
    mens_names: str
    says: dict[Manner, str]
    says_after: dict[Manner, str]
    pronouns: dict[Gender, str]
    contrasts: list[str]
    another: str
    my_name_is: list[str]
    small_words: dict[str, str]


@dataclass(frozen=True)
class Noun:
    # The same for all words and forms that mean this being, but another in the plural.
    key: str
    gender: Gender | None = None
    voice: Voice | None = None
    is_definite: bool = True
    is_plural: bool = False


class Lexicon:
    def __init__(self, file: CharactersFile) -> None:
        groups: dict[Gender | None, dict[Voice, str]] = {
            None: file.others,
            "han": file.men,
            "hun": file.women,
        }
        neuter = file.neuter.split()
        self.nouns = {
            form: noun
            for gender, by_voice in groups.items()
            for voice, entries in by_voice.items()
            for word, key in _synonyms(entries).items()
            for form, noun in _inflected(word, Noun(key, gender, voice), is_neuter=key in neuter)
        }
        self.titles = frozenset(file.titles.split())
        self.children = frozenset(file.children.split())
        self.adults = frozenset(file.adults.split())
        self.first_names: dict[str, Gender] = _by_word({"han": file.mens_names, "hun": file.womens_names})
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

    def noun_like(self, word: str) -> Noun | None:
        """The noun itself, or what a compound is a kind of: "skogmusa" is a mouse."""
        tails = (word[start:] for start in (0, *range(2, len(word) - _SHORTEST_PART + 1)))
        return next((self.nouns[tail] for tail in tails if tail in self.nouns), None)


def _by_word(lists: dict[Key, str]) -> dict[str, Key]:
    return {word: key for key, words in lists.items() for word in words.replace("/", " ").split()}


def _synonyms(entries: str) -> dict[str, str]:
    return {word: entry.split("/")[0] for entry in entries.split() for word in entry.split("/")}


def _inflected(word: str, noun: Noun, *, is_neuter: bool) -> Iterator[tuple[str, Noun]]:
    stem = word.removesuffix("e")
    several = replace(noun, key=f"{noun.key}+", gender=None, is_plural=True)
    yield from ((stem + ending, several) for ending in ("ene", "ane"))
    yield f"{stem}er", replace(several, is_definite=False)
    yield from ((stem + ending, noun) for ending in (("et",) if is_neuter else ("en", "a")))
    yield from ((word + ending, noun) for ending in ("en", "met" if is_neuter else "men"))
    yield word, replace(noun, is_definite=word.endswith("a") and len(word) > 3)


@cache
def load_lexicon() -> Lexicon:
    return Lexicon(load_yaml(CONTENT / "characters.yaml", CharactersFile))
