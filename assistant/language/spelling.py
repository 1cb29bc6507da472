"""Which known words an unknown one may stand for. Numbers and negations are never guessed."""

import re
from collections import defaultdict

from rapidfuzz import process
from rapidfuzz.distance import OSA

from assistant.language.grammar import Grammar
from assistant.language.numbers import DIE_FACES, NUMBERS, ORDINALS

NUMBER_WORDS = frozenset((*NUMBERS, *DIE_FACES, *ORDINALS))

SAME_WORD_COST = 0.1
NEAR_MISS_COST = 0.5

# Shorter words have too many real neighbours: "neste" and "beste", "Kari" and "Mari".
_SHORTEST_NEAR_NAME = 5
_SHORTEST_NEAR_WORD = 6
_SHORTEST_WITH_TWO_SLIPS = 9
_PAST_TENSE = ("et", "te", "de", "dd")
# Nynorsk and dialect endings, and the Bokmål endings they stand for.
_ENDINGS = (
    ("ar", "er"), ("ane", "ene"), ("an", "en"), ("an", "ene"), ("a", "en"), ("a", "er"), ("a", "e"),
    ("e", "er"), ("e", "et"), ("n", "en"), ("", "e"), ("", "er"),
)  # fmt: skip
_SAME_SOUND = (
    ("ph", "f"), ("th", "t"), ("ch", "k"), ("c", "k"), ("x", "ks"), ("z", "s"), ("w", "v"), ("aa", "å"),
    ("hv", "v"), ("hj", "j"), ("gj", "j"), ("skj", "sj"), ("rd", "r"), ("ah", "a"),
)  # fmt: skip


def sound_of(word: str) -> str:
    """The same for spellings that are read alike: "pill" and "pil", "Sofie" and "Sophie"."""
    for spelling, sound in _SAME_SOUND:
        word = word.replace(spelling, sound)
    return re.sub(r"(.)\1+", r"\1", word)


class Speller:
    def __init__(self, grammar: Grammar, names: frozenset[str]) -> None:
        self.known = grammar.words | grammar.lexicon.words | names | NUMBER_WORDS
        self._variants = grammar.lexicon.variants
        self._names = names
        self._by_sound: dict[str, list[str]] = defaultdict(list)
        for word in sorted(grammar.words | names | NUMBER_WORDS | {"ikke"}):
            self._by_sound[sound_of(word)].append(word)
        exact_only = NUMBER_WORDS | {phrase[0] for phrase in grammar.lexicon.negations}
        near = {word for word in grammar.words if len(word) >= _SHORTEST_NEAR_WORD}
        near |= {name for name in names if len(name) >= _SHORTEST_NEAR_NAME}
        self._near = sorted(near - exact_only)
        self._inflected = (grammar.words | names | set(DIE_FACES)) - set(NUMBERS)

    def readings(self, word: str) -> dict[str, float]:
        """The words that this one may be, each with the cost of assuming so."""
        found = {phrase[0]: SAME_WORD_COST for phrase in self._variants.get(word, ()) if len(phrase) == 1}
        if word.endswith("s") and word[:-1] in self._names:
            return {word: 0.0}
        if not found and word not in self.known and word.isalpha():
            found = dict.fromkeys(self._same_word(word), SAME_WORD_COST) or self._near_misses(word)
        return {**found, word: 0.0}

    def _same_word(self, word: str) -> list[str]:
        if len(word) > 2 and (alike := self._by_sound.get(sound_of(word))):
            return alike
        stems = ((word.removesuffix(ending), bokmal) for ending, bokmal in _ENDINGS if word.endswith(ending))
        forms = (stem + bokmal for stem, bokmal in stems if len(stem) > 3)
        return [form for form in forms if form in self._inflected]

    def _near_misses(self, word: str) -> dict[str, float]:
        slips = 2 if len(word) >= _SHORTEST_WITH_TWO_SLIPS else 1
        matches = process.extract(word, self._near, scorer=OSA.distance, score_cutoff=slips, limit=4)
        return {
            near: NEAR_MISS_COST * distance
            for near, distance, _ in matches
            if near in self._names or not _is_other_tense(word, near)
        }


def _is_other_tense(word: str, near: str) -> bool:
    """ "Helbredet" tells of what happened, and is no misspelling of "helbreder"."""
    return word.endswith(_PAST_TENSE) and word[-2:] != near[-2:]
