"""The forms of a creature's name, from `creatures.yaml` and from how the story itself writes it."""

from collections.abc import Collection
from functools import cache
from typing import Literal, NamedTuple

from assistant.files.places import CONTENT
from assistant.files.yaml_file import Strict, load_yaml

Article = Literal["en", "ei", "et"]

_ENDINGS = ("", "n", "en", "t", "et", "a", "r", "er", "ne", "ene", "e")
_PLURAL_ENDINGS = ("er", "ene", "ne")
_SHORTEST_FIRST_PART = 3


class Creatures(Strict):
    en: str
    et: str


class Noun(NamedTuple):
    article: Article
    name: str
    definite: str
    plural: str


@cache
def _articles() -> dict[str, Article]:
    lists = load_yaml(CONTENT / "reader" / "creatures.yaml", Creatures)
    articles: dict[str, Article] = dict.fromkeys(lists.en.split(), "en")
    return articles | dict.fromkeys(lists.et.split(), "et")


@cache
def _singulars() -> dict[str, str]:
    forms = {form: name for name in _articles() for form in inflections(name)}
    return forms | {name: name for name in _articles()}


def inflections(name: str) -> set[str]:
    """More forms than the word has, which does no harm when they are only looked for."""
    stems = {name, name.removesuffix("e"), name + name[-1:] * name.endswith("m")}
    if name.endswith(("er", "el")):
        stems.add(name[:-2] + name[-1])
    return {name} | {stem + ending for stem in stems for ending in _ENDINGS if ending}


def known_creature(word: str) -> str | None:
    """The singular of a word that is a creature or ends in one: "kjemperottene" gives "kjemperotte"."""
    for start in (0, *range(_SHORTEST_FIRST_PART, len(word) - 2)):
        if name := _singulars().get(word[start:]):
            return word[:start] + name
    return None


def singular(word: str, words: Collection[str], *, is_plural: bool = False) -> str:
    """`words` are the story's, which may show the plain form of a creature that is not listed."""
    if name := known_creature(word):
        return name
    ending = next((each for each in (*_PLURAL_ENDINGS, "en", "et") if word.endswith(each)), "")
    stem = word.removesuffix(ending)
    shown = next((each for each in (stem, stem + "e") if each in words), None)
    return shown or (stem if is_plural and ending in _PLURAL_ENDINGS else word)


def noun(name: str, words: Collection[str] = (), article: Article | None = None) -> Noun:
    stem = name.removesuffix("e")
    listed = next((_articles()[name[at:]] for at in range(len(name)) if name[at:] in _articles()), None)
    article = article or ("et" if stem + "et" in words else listed or "en")
    definite = stem + {"en": "en", "ei": "a", "et": "et"}[article]
    if name.endswith("er"):
        return Noun(article, name, definite, name[:-2] + "re" if article == "et" else name + "e")
    is_unchanged = name.endswith(("mus", "maur", "mygg")) or (article == "et" and stem == name)
    return Noun(article, name, definite, name if is_unchanged else stem + "er")
