"""The phrase lists that fill slots: the game's own, their possessives, and the numbers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from assistant.language.command import Value
from assistant.language.lexicon import Phrase
from assistant.language.numbers import DIE_FACES, NUMBERS, ORDINALS, spell
from assistant.language.vocabulary import Vocabulary
from assistant.language.words import split_words

FREE_TEXT_LENGTHS = {"name": 1, "person": 1, "newcomer": 1, "word": 1, "text": 8, "rest": 0}
"""The sources that take new words instead of a list, and how many. `rest` takes all that is left."""

_POSSESSIVE = "'s"


@dataclass(frozen=True, eq=False)
class Item:
    keys: Phrase
    written: Phrase
    value: Value
    # False for rare forms, which would only slow a recogniser's search.
    is_common: bool = True


class PhraseSet:
    def __init__(self, items: list[Item]) -> None:
        self.items = items
        self.by_first_word: dict[str, list[Item]] = defaultdict(list)
        for item in items:
            self.by_first_word[item.keys[0]].append(item)


def _items(phrases: Mapping[str, Value]) -> Iterator[Item]:
    for phrase, value in phrases.items():
        if words := split_words(phrase):
            written = (word.key if word.written.isdecimal() else word.written for word in words)
            yield Item(tuple(word.key for word in words), tuple(written), value)


def _possessives(item: Item) -> Iterator[Item]:
    ending = "" if item.keys[-1].endswith(("s", "x", "z")) else "s"
    keys, written = ((*words[:-1], words[-1] + ending) for words in (item.keys, item.written))
    yield Item(keys, written, item.value)
    for word in ("sin", "sitt", "sine", "si"):
        yield Item((*item.keys, word), (*item.written, word), item.value, is_common=word != "si")


def _number_items(common_up_to: int) -> list[Item]:
    def is_common(word: str, number: int) -> bool:
        return word in ("ett", "et", "syv") or (word == spell(number) and number <= common_up_to)

    items = [Item((word,), (word,), number, is_common(word, number)) for word, number in NUMBERS.items()]
    for number in range(21, 100):
        if ones := number % 10:
            tens_word, ones_word = spell(number - ones), spell(ones)
            items.append(Item((tens_word, ones_word), (tens_word, ones_word), number, is_common=False))
            olden = (word for word, value in NUMBERS.items() if value == number - ones)
            items += (Item((ones_word, "og", word), (ones_word, "og", word), number, False) for word in olden)
    return items


NUMBER_LISTS = {
    "number": PhraseSet(_number_items(common_up_to=60)),
    # Numbers that no die shows are listed too, or "tolv" would be bent into "to".
    "die": PhraseSet(
        [*_number_items(common_up_to=20), *_items({word: n for n, word in enumerate(DIE_FACES, 1)})]
    ),
    "ordinal": PhraseSet(list(_items({word: n for n, word in enumerate(ORDINALS, 1)} | {"syvende": 7}))),
}


class Lists:
    def __init__(self, vocabulary: Vocabulary, weighty: Iterable[str]) -> None:
        self.named = {name: PhraseSet(list(_items(phrases))) for name, phrases in vocabulary.lists.items()}
        # The lists that commands act on. A name from one of them is never skipped as small talk.
        self.weighty = {name: self.named[name] for name in weighty if name in self.named}
        self._all = {**self.named, **NUMBER_LISTS}
        self.people = frozenset(word.key for name in vocabulary.people for word in split_words(name))

    def __getitem__(self, name: str) -> PhraseSet:
        """A list that the game does not give just now is empty."""
        if name not in self._all:
            owners = self[name.removesuffix(_POSSESSIVE)].items if name.endswith(_POSSESSIVE) else []
            self._all[name] = PhraseSet([form for item in owners for form in _possessives(item)])
        return self._all[name]

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(
            key for phrases in self.named.values() for item in phrases.items for key in item.keys
        )
