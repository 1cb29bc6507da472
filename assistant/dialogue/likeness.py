"""How far a word that was said stands for a word of the story."""

from functools import lru_cache

from assistant.language.morphology import compound_parts, is_kind_of, is_misspelt, roots, same_word
from assistant.language.talk_words import TalkWords

SAME = 1.0
SYNONYM = 0.9
# A compound is a kind of its last part: "tømmerflåte". A misspelling counts as much.
KIND_OF = 0.8
POINTS_TO = 0.6

# A word that begins with a root this long is likely made from it: "fnisinga".
_SHORTEST_STEM = 4
_REMEMBERED = 100_000


@lru_cache(_REMEMBERED)
def likeness(said: str, word: str, talk: TalkWords) -> float:
    if same_word(said, word):
        return SAME
    if any(same_word(synonym, word) for root in roots(said) for synonym in talk.synonyms.get(root, ())):
        return SYNONYM
    if is_misspelt(said, word) or is_kind_of(said, word) or is_kind_of(word, said):
        return KIND_OF
    if said.startswith(tuple(talk["intensifiers"])):
        return 0.0
    for whole, part in ((said, word), (word, said)):
        if any(same_word(first, part) for first, _ in compound_parts(whole)):
            return POINTS_TO
    if any(len(root) >= _SHORTEST_STEM and said.startswith(root) for root in roots(word)):
        return POINTS_TO
    things = (thing for root in roots(said) for thing in talk.pointers.get(root, ()))
    return POINTS_TO if any(is_kind_of(word, thing) for thing in things) else 0.0
