"""The words in `characters.yaml`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from assistant.files.places import CONTENT
from assistant.files.yaml_file import Strict, load_yaml
from assistant.telling.script import Manner, Voice

Gender = Literal["han", "hun"]

# A shorter last part ends too many other words to tell anything of a compound.
_SHORTEST_PART = 3


class CharactersFile(Strict):
    women: dict[Voice, str]
    men: dict[Voice, str]
    others: dict[Voice, str]
    titles: str
    children: str
    adults: str
    womens_names: str
    mens_names: str
    womens_endings: str
    mens_endings: str
    says: str
    whispers: str
    calls: str


@dataclass(frozen=True)
class Noun:
    # The same for all forms of the word, but another in the plural.
    key: str
    gender: Gender | None = None
    voice: Voice | None = None
    is_definite: bool = True
    is_plural: bool = False


class Lexicon:
    def __init__(self, file: CharactersFile) -> None:
        groups: tuple[tuple[Gender | None, dict[Voice, str]], ...] = (
            (None, file.others),
            ("han", file.men),
            ("hun", file.women),
        )
        self.nouns = {
            form: noun
            for gender, by_voice in groups
            for voice, entries in by_voice.items()
            for words in (entry.split("/") for entry in entries.split())
            for word in reversed(words)
            for form, noun in inflected(word, Noun(words[0], gender, voice))
        }
        self.titles = frozenset(file.titles.split())
        self.children = frozenset(file.children.split())
        self.adults = frozenset(file.adults.split())
        self.first_names: dict[str, Gender] = dict.fromkeys(file.mens_names.lower().split(), "han")
        self.first_names |= dict.fromkeys(file.womens_names.lower().split(), "hun")
        self._endings: dict[str, Gender] = dict.fromkeys(file.mens_endings.split(), "han")
        self._endings |= dict.fromkeys(file.womens_endings.split(), "hun")
        verbs = {Manner.PLAIN: file.says, Manner.WHISPER: file.whispers, Manner.CALL: file.calls}
        self.speech_verbs = {
            form: manner for manner, listed in verbs.items() for form in listed.replace("/", " ").split()
        }

    def gender_of(self, name: str) -> Gender | None:
        by_ending = (gender for ending, gender in self._endings.items() if name.endswith(ending))
        return self.first_names.get(name) or next(by_ending, None)

    def last_part(self, word: str) -> Noun | None:
        """What a compound is a kind of: "skogmusa" is a mouse."""
        tails = (word[start:] for start in range(2, len(word) - _SHORTEST_PART + 1))
        return next((self.nouns[tail] for tail in tails if tail in self.nouns), None)


def inflected(word: str, noun: Noun) -> Iterator[tuple[str, Noun]]:
    stem = word.removesuffix("e")
    several = replace(noun, key=f"{noun.key}+", gender=None, is_plural=True)
    yield from ((f"{stem}ene", several), (f"{stem}er", replace(several, is_definite=False)))
    yield from ((form, noun) for form in (f"{stem}en", f"{stem}et", f"{stem}a", f"{word}en", f"{word}men"))
    yield word, replace(noun, is_definite=word.endswith("a") and len(word) > 3)


@cache
def load_lexicon() -> Lexicon:
    return Lexicon(load_yaml(CONTENT / "characters.yaml", CharactersFile))
