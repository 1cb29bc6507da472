"""The endings of a noun, by rule, so that they also suit one that a story has made up."""

from typing import Literal, NamedTuple

from assistant.language.morphology.compounds import head_among
from assistant.language.morphology.words import VOWELS, word_classes

Article = Literal["en", "ei", "et"]

_DEFINITE = {"en": "en", "ei": "a", "et": "et"}


class Form(NamedTuple):
    is_definite: bool
    is_plural: bool


class Declension(NamedTuple):
    article: Article
    name: str
    definite: str
    plural: str


def declension(name: str, article: Article) -> Declension:
    """The forms to say."""
    stem = _stem(name)
    plural = f"{stem}er"
    if name.endswith("er"):
        plural = f"{name[:-2]}re" if article == "et" else f"{name}e"
    elif article == "et" and stem == name:
        plural = name
    return Declension(article, name, stem + _DEFINITE[article], _irregular_plural(name) or plural)


def definite_plural(plural: str) -> str:
    """ "Gobliner" gives "goblinene", "røvere" "røverne", and "menn" "mennene"."""
    if plural.endswith(("ere", "ær")):
        return plural.removesuffix("e") + "ne"
    return plural.removesuffix("e" if plural.endswith("e") else "er") + "ene"


def inflections(name: str, article: Article | None = None) -> dict[str, Form]:
    """The forms to look for, in Bokmål and Nynorsk. With no article, those of every gender."""
    stems = [_stem(name), name + "m" * name.endswith("m")]
    if name.endswith(("er", "el")) and not VOWELS.isdisjoint(name[:-2]):
        stems.append(name[:-2] + name[-1])
    definite = [] if article == "et" else ["en", "a"]
    endings = {
        Form(is_definite=False, is_plural=True): ["er", "e"] if name.endswith("er") else ["er"],
        Form(is_definite=True, is_plural=True): ["ene", "ane", *["ne"] * name.endswith("er"), "a"],
        Form(is_definite=True, is_plural=False): definite + ["et"] * (article in ("et", None)),
    }
    forms = {stem + ending: form for form, each in endings.items() for ending in each for stem in stems}
    if plural := _irregular_plural(name):
        forms |= {
            plural: Form(is_definite=False, is_plural=True),
            definite_plural(plural): Form(is_definite=True, is_plural=True),
        }
    # "Mamma" needs no ending to be someone we know.
    return forms | {name: Form(is_definite=name.endswith("a") and len(name) > 3, is_plural=False)}


def _irregular_plural(name: str) -> str | None:
    plurals = word_classes().irregular_plurals
    head = head_among(name, plurals)
    return name.removesuffix(head) + plurals[head] if head else None


def _stem(name: str) -> str:
    """The "e" of "drage" goes before an ending, but not that of "fe"."""
    return name if VOWELS.isdisjoint(name[:-1]) else name.removesuffix("e")
