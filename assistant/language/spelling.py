"""Which known words an unknown one may stand for. Numbers and negations are never guessed."""

from collections import defaultdict

from rapidfuzz import process
from rapidfuzz.distance import OSA

from assistant.language.grammar import Grammar
from assistant.language.morphology import head_among
from assistant.language.numbers import DIE_FACES, NUMBERS, ORDINALS
from assistant.language.sounds import sound_of, spelling_of
from assistant.language.template import spoken_words_in

NUMBER_WORDS = frozenset((*NUMBERS, *DIE_FACES, *ORDINALS))

SAME_WORD_COST = 0.1
NEAR_MISS_COST = 0.5
# A short word has many real neighbours ("neste", "beste"), so it takes more of a sentence to back the guess.
# A short word that is text-only is too rare to be guessed at all.
LONG_SHOT_COST = 1.5
# More than a new name costs, so that Marius is seated beside Markus and not in his place.
LIKE_A_PERSON_COST = 0.75

# In letters of `sound_of`. Shorter names are never guessed: "Mari" is not "Kari".
_SHORTEST_NEAR_NAME = 5
_SHORTEST_NEAR_WORD = 6
_SHORTEST_NEAR_VERB = 8
_SHORTEST_WITH_TWO_SLIPS = 8
# Not the short ones: "to er" and "tre er" begin many sentences.
_LONG_DIE_FACES = DIE_FACES[3:]
_REMEMBERED_WORDS = 20_000
_GLUED_WORDS = ("på", "mot", "til", "med", "ikke")
_PAST_TENSE = ("et", "te", "de", "dd")
# Nynorsk and dialect endings, and the Bokmål endings they stand for.
_ENDINGS = (
    ("ar", "er"), ("ane", "ene"), ("an", "en"), ("an", "ene"), ("a", "en"), ("a", "er"), ("a", "e"),
    ("e", "er"), ("e", "et"), ("n", "en"), ("", "e"), ("", "er"),
)  # fmt: skip


class Speller:
    def __init__(self, grammar: Grammar, names: frozenset[str], people: frozenset[str] = frozenset()) -> None:
        self._people = people
        self._known = grammar.words | grammar.lexicon.words | names | NUMBER_WORDS
        self._variants = grammar.lexicon.variants
        self._names = names
        self._template_words = grammar.words
        self._usual = frozenset().union(*(spoken_words_in(entry.template) for entry in grammar.entries))
        exact_only = NUMBER_WORDS | {phrase[0] for phrase in grammar.lexicon.negations}
        self._by_spelling = _grouped({word: spelling_of(word) for word in self._known})
        self._by_sound = _grouped({word: sound_of(word) for word in (grammar.words | names) - exact_only})
        self._sounds = sorted(self._by_sound)
        self._inflected = (grammar.words | names | set(DIE_FACES)) - set(NUMBERS)

    def readings(self, word: str) -> dict[str, float]:
        """The words that this one may be, each with the cost of assuming so."""
        found = {phrase[0]: SAME_WORD_COST for phrase in self._variants.get(word, ()) if len(phrase) == 1}
        if not found and word not in self._known and word.isalpha():
            found = self._near_misses(word) | dict.fromkeys(self._same_word(word), SAME_WORD_COST)
            # "Alvens" is a possessive, not a misspelt "alven".
            found.pop(word.removesuffix("s"), None)
            found |= dict.fromkeys(found.keys() & self._people, LIKE_A_PERSON_COST)
        return {**found, word: 0.0}

    def halves(self, word: str) -> tuple[str, str] | None:
        """A small word stuck to the end of a known one: "pilpå"."""
        if word in self._known or word in self._variants or self._same_word(word):
            return None
        cuts = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 1))
        return next((cut for cut in cuts if cut[0] in self._known and cut[1] in _GLUED_WORDS), None)

    def readings_of_joined(self, word: str) -> dict[str, float]:
        """Two words are one only if they sound just like it: "av snitt", "hell breder"."""
        if word in self._variants or word in _LONG_DIE_FACES:
            return self.readings(word)
        return dict.fromkeys(self._by_sound.get(sound_of(word), ()), SAME_WORD_COST)

    def _same_word(self, word: str) -> list[str]:
        if len(word) > 2 and (alike := self._by_spelling.get(spelling_of(word))):
            return alike
        if len(word) > 4 and (alike := self._by_sound.get(sound_of(word))):
            return alike
        stems = ((word.removesuffix(ending), bokmal) for ending, bokmal in _ENDINGS if word.endswith(ending))
        forms = (stem + bokmal for stem, bokmal in stems if len(stem) > 3)
        return [form for form in forms if form in self._inflected]

    def _near_misses(self, word: str) -> dict[str, float]:
        sound = sound_of(word)
        slips = 2 if len(sound) >= _SHORTEST_WITH_TWO_SLIPS else 1
        matches = process.extract(sound, self._sounds, scorer=OSA.distance, score_cutoff=slips, limit=None)
        # The last part of a compound says what it is: "kjempetrollet" is a troll.
        head = head_among(word, self._names - self._template_words) or ""
        found = {head: NEAR_MISS_COST} if len(head) >= _SHORTEST_NEAR_WORD else {}
        for near_sound, distance, _ in matches:
            for near in self._by_sound[near_sound]:
                if near in self._names and len(near_sound) >= _SHORTEST_NEAR_NAME:
                    found[near] = NEAR_MISS_COST * max(distance, 1)
                elif near in self._template_words and len(word) > 2 and not _is_own_word(word, near):
                    if len(near_sound) >= _SHORTEST_NEAR_WORD:
                        found[near] = NEAR_MISS_COST * max(distance, 1)
                    elif near in self._usual:
                        found[near] = LONG_SHOT_COST
        return found


def _grouped(keys: dict[str, str]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for word, key in sorted(keys.items()):
        groups[key].append(word)
    return groups


def _is_own_word(word: str, near: str) -> bool:
    """The past tense "helbredet" is no misspelling of "helbreder", nor the verb "stirrer" of "stikker"."""
    if word.endswith(_PAST_TENSE) and word[-2:] != near[-2:]:
        return True
    return word.endswith("er") and near.endswith("er") and len(sound_of(near)) < _SHORTEST_NEAR_VERB
