"""How far a word that was said stands for a word of the story."""

from functools import lru_cache

from rapidfuzz.distance import OSA

from assistant.language.morphology import is_norwegian, lemma, roots
from assistant.language.sounds import sound_of
from assistant.language.talk_words import TalkWords

SAME = 1.0
SYNONYM = 0.9
# A compound is a kind of its last part: "tømmerflåte". A misspelling counts as much.
KIND_OF = 0.8
POINTS_TO = 0.6

_SHORTEST_PART = 3
_SHORTEST_MISSPELT = 5
_REMEMBERED = 100_000


@lru_cache(_REMEMBERED)
def likeness(said: str, word: str, talk: TalkWords) -> float:
    if is_same(said, word):
        return SAME
    if any(is_same(synonym, word) for root in roots(said) for synonym in talk.synonyms.get(root, ())):
        return SYNONYM
    if is_misspelt(said, word):
        return KIND_OF
    for whole, part in ((said, word), (word, said)):
        if any(is_same(last, part) for _, last in halves(whole, talk)):
            return KIND_OF
    for whole, part in ((said, word), (word, said)):
        if any(is_same(first, part) for first, _ in halves(whole, talk)):
            return POINTS_TO
    things = {thing for root in roots(said) for thing in talk.pointers.get(root, ())}
    heads = (word, *(last for _, last in halves(word, talk)))
    return POINTS_TO if any(is_same(thing, head) for thing in things for head in heads) else 0.0


def is_same(one: str, other: str) -> bool:
    return not roots(one).isdisjoint(roots(other))


def is_misspelt(said: str, word: str) -> bool:
    if is_norwegian(said):
        return False
    slips = 1 if len(said) >= _SHORTEST_MISSPELT else 0
    return any(OSA.distance(sound_of(said), sound_of(form)) <= slips for form in (word, lemma(word)))


@lru_cache(_REMEMBERED)
def halves(word: str, talk: TalkWords) -> tuple[tuple[str, str], ...]:
    """The ways to read it as a compound of two real words."""
    base = lemma(word)
    found = []
    for cut in range(_SHORTEST_PART - 1, len(base) - _SHORTEST_PART + 1):
        first, last = base[:cut], base[cut:]
        first = next(filter(is_norwegian, (first, first.removesuffix("s"), first.removesuffix("e"))), "")
        if first and is_norwegian(last) and talk["small"].isdisjoint((first, last)):
            found.append((first, last))
    return tuple(found)
