"""The characters of a story, each with all the words that it goes by."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

from assistant.language.morphology import Gender, is_kind_of
from assistant.telling.cast.lexicon import Kind, load_lexicon
from assistant.telling.cast.tags import continuations, find_tags
from assistant.telling.cast.words import Passage, Vocabulary, Word
from assistant.telling.script import Voice

# Two phrases for the same one, of which one is a name. The letters are those of `Kind`.
_INTRODUCTIONS = [
    re.compile(pattern)
    for pattern in (
        # en rev som het Mikkel
        r"(B),?SC(B)",
        # Der satt en rev. Han het Mikkel.
        r"(?<!p)(B)[^B.\n]*[.,]&?[Hd]C(B)",
        # Mikkel var en rev. Reven het Mikkel.
        r"(?<![^.\n])(B)[=C](B)",
        # Der kom Mikkel, reven deres. It is no list.
        r"(?<!B,)(B)o?,(B)o?(?=\.|,[^B&])",
    )
]


@dataclass(eq=False)
class Character:
    # As the text first has it: "Mikkel", or "Reven".
    name: str
    # Its names, the keys of its nouns, and what tells it from others of its kind.
    words: set[str] = field(default_factory=set)
    gender: Gender | None = None
    voice: Voice | None = None
    is_plural: bool = False


class Characters:
    def __init__(self, story: str, declared: Sequence[Sequence[str]] = ()) -> None:
        """Each of `declared` is the names that the author has given one character."""
        self._lexicon = load_lexicon()
        self.vocabulary = Vocabulary(story, [name for names in declared for name in names])
        passage = self.vocabulary.passage(story)
        beings = [word for word in passage.words if word.kind is Kind.BEING]
        self._contrasts: dict[tuple[str, int], set[str]] = defaultdict(set)
        for being in beings:
            for noun, (measure, value) in product(being.nouns, being.contrasts):
                self._contrasts[noun.key, measure].add(value)
        self._by_word: dict[str, list[Character]] = defaultdict(list)
        self.declared = [Character(_capitalised(names[0])) for names in declared]
        for character, names in zip(self.declared, declared, strict=True):
            self._describe(character, *map(self.vocabulary.being, names))
        for first, second in self._introductions(passage):
            if bool(first.names) != bool(second.names) and len(self._genders(first, second)) < 2:
                self._add(first, second)
        # The fullest first, so that "reven" finds "reven Mikkel".
        for being in sorted(self._single(beings), key=lambda being: (-len(self._words(being)), being.is_new)):
            if not self.meant_by(being):
                self._add(being)
        # Those who may be only another word for someone else, with whom that could be.
        self.doubtful = dict(self._doubtful(passage))

    def meant_by(self, being: Word) -> list[Character]:
        """Several, when the words fit more than one."""
        words = self._words(being)
        return [each for each in self._by_word.get(min(words, default=""), ()) if words <= each.words]

    def called(self, name: str) -> Character | None:
        return next(iter(self.meant_by(self.vocabulary.being(name))), None)

    def _words(self, being: Word) -> set[str]:
        """With a small goat and a big one, size tells them apart. With one small goat it does not."""
        keys = {noun.key for noun in being.nouns}
        contrasts = {
            value
            for measure, value in being.contrasts
            if any(len(self._contrasts.get((key, measure), ())) > 1 for key in keys)
        }
        return keys | contrasts | set(being.names)

    def _introductions(self, passage: Passage) -> Iterator[tuple[Word, Word]]:
        for found in (found for each in _INTRODUCTIONS for found in each.finditer(passage.kinds)):
            yield passage.words[found.start(1)], passage.words[found.start(2)]
        # «Jeg heter Plim», sa skapningen.
        my_name = re.compile(rf"\b(?i:{'|'.join(self._lexicon.my_name_is)}) ([A-ZÆØÅ]\w+)")
        tags, earlier = find_tags(passage), continuations(passage)
        for at in passage.quotes:
            tag, told = tags.get(at) or tags.get(earlier.get(at, at)), my_name.search(passage.words[at].text)
            if told and tag and tag.who is not None and passage.words[tag.who].nouns:
                yield passage.words[tag.who], self.vocabulary.being(told[1])

    def _single(self, beings: Sequence[Word]) -> Iterator[Word]:
        """In "så spurte reven Ola" there are two, if we have met each of them alone."""
        met_alone: set[str] = set()
        for being in beings:
            words = {noun.key for noun in being.nouns} | set(being.names)
            if len(words) == 1:
                met_alone |= words
            if len(words) == 1 or not words <= met_alone:
                yield being

    def _add(self, *beings: Word) -> None:
        """ "Trollet Brumle" is the Brumle we know, but "fru Hansen" is not "herr Hansen"."""
        names = {name for being in beings for name in being.names}
        has_contrast = any(self._words(being) & self._lexicon.contrasts.keys() for being in beings)
        namesakes = (
            other
            for other in self._by_word.get(min(names, default=""), ())
            if names <= other.words and len({other.gender, *self._genders(*beings)} - {None}) < 2
        )
        known = None if has_contrast else next(namesakes, None)
        shown = max(beings, key=lambda being: len(being.names))
        self._describe(known or Character(self._shown(shown)), *beings)

    def _describe(self, character: Character, *beings: Word) -> None:
        for being in beings:
            for word in self._words(being) - character.words:
                character.words.add(word)
                self._by_word[word].append(character)
            in_names = (name.lower() for name in being.names if name not in self._lexicon.first_names)
            nouns = [*being.nouns, *filter(None, map(self._lexicon.noun_like, in_names))]
            genders = [*(noun.gender for noun in nouns), *map(self._lexicon.first_names.get, being.names[:1])]
            character.gender = character.gender or next(filter(None, genders), None)
            character.voice = character.voice or next(
                (Voice(noun.pitch) for noun in nouns if noun.pitch), None
            )
            character.is_plural |= any(noun.is_plural for noun in being.nouns)

    def _genders(self, *beings: Word) -> set[Gender]:
        by_noun = {noun.gender for being in beings for noun in being.nouns}
        by_name = {self._lexicon.first_names.get(name) for being in beings for name in being.names[:1]}
        return {gender for gender in by_noun | by_name if gender}

    def _doubtful(self, passage: Passage) -> Iterator[tuple[Character, list[Character]]]:
        """ "Gutten" and "anda", who were never introduced, may be the Ola and the "badeanda" we have met.

        One being must not get two voices, so only one side is trusted: the one met first, if a tag names it.
        """
        tagged = (passage.words[tag.who] for tag in find_tags(passage).values() if tag.who is not None)
        speakers = {character for being in tagged for character in self.meant_by(being)}
        beside: dict[Character, set[Character]] = {}
        possibly = {}
        for sentence in re.finditer(r"[^.\n]+", passage.kinds):
            beings = passage.words[sentence.start() : sentence.end()]
            here = {each: being for being in reversed(beings) for each in self.meant_by(being)}
            for character, being in here.items():
                if character not in beside and len(character.words) == 1 and being.nouns and not being.is_new:
                    possibly[character] = [other for other in beside if self._describes(being, other)]
                beside.setdefault(character, set()).update(here)
        for character in (each for each in possibly if each in speakers and each not in self.declared):
            others = [other for other in possibly[character] if other not in beside[character]]
            if speakers.isdisjoint(others):
                yield from ((other, []) for other in others if other not in self.declared)
            else:
                yield character, others

    def _describes(self, being: Word, other: Character) -> bool:
        noun = being.nouns[0]
        if noun.key in self._lexicon.children | self._lexicon.adults:
            # The voice that suits them tells a child from an adult.
            return other.gender == noun.gender and other.voice in (None, noun.pitch)
        compounds = (word for word in other.words if word.islower() and word not in self._lexicon.nouns)
        return any(is_kind_of(word, noun.key) for word in compounds)

    def _shown(self, being: Word) -> str:
        """With no more words than it takes: "Mikkel", "Fru Holm", "Reven", "Den store bukken"."""
        words = being.text.split()
        if self._words(being) & self._lexicon.contrasts.keys() or self._lexicon.another.keys() & set(words):
            return _capitalised(being.text)
        named = [word for word in words if word in being.names or word.lower() in self._lexicon.titles]
        return _capitalised(" ".join(named if being.names else words[-1:]))


def _capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]
