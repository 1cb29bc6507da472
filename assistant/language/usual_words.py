"""The words to expect most: those of the examples, the plainest wordings and the table."""

from collections.abc import Iterable, Iterator

from assistant.language.grammar import Entry
from assistant.language.numbers import DIE_FACES, spell
from assistant.language.template import NOTHING, Choice, Literal, Series, Template
from assistant.language.vocabulary import Vocabulary

_DICE = (*DIE_FACES, *(spell(number) for number in range(1, len(DIE_FACES) + 1)))


def usual_words(entries: Iterable[Entry], vocabulary: Vocabulary) -> frozenset[str]:
    phrases = {phrase for listed in vocabulary.lists.values() for phrase in listed}
    for entry in entries:
        phrases.update(entry.examples, _plainest(entry.template))
    return frozenset(word for phrase in phrases for word in phrase.split()).union(_DICE) - vocabulary.rare


def _plainest(template: Template) -> Iterator[str]:
    match template:
        case Literal():
            yield template.written
        case Series():
            for part in template.parts:
                yield from _plainest(part)
        case Choice():
            yield from _plainest(next((option for option in template.options if option != NOTHING), NOTHING))
