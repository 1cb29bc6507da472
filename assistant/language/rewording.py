"""The same sentence in a plainer shape, so that templates need only one."""

from dataclasses import replace
from itertools import groupby

from assistant.language.spelling import NUMBER_WORDS
from assistant.language.tokenized import TokenizedText
from assistant.language.words import Word

_FRONTED = frozenset({("nå",), ("da",), ("så",)})
# "Så får du en stjerne" explains the rules to a child.
_LISTENER = frozenset({("du",), ("dere",)})
_OBJECT_PRONOUNS = frozenset({("han",), ("ham",), ("henne",), ("hun",), ("den",), ("det",)})
# Not "han der" or "den andre", which point at someone new.
_AFTER_AN_OBJECT = frozenset({("med",), ("i",), ("på",), ("og",)})
_WORDS_BEFORE_REFERRING_BACK = 3


def without_stutter(utterance: TokenizedText) -> tuple[Word, ...] | None:
    """Numbers are left alone: "fire fire" may be two dice."""
    words = tuple(next(same) for _, same in groupby(utterance.words, key=lambda word: word.key))
    numbers = [word for word in utterance.words if word.key in NUMBER_WORDS]
    has_all_numbers = numbers == [word for word in words if word.key in NUMBER_WORDS]
    return words if len(words) < len(utterance) and has_all_numbers else None


def object_last(utterance: TokenizedText) -> tuple[Word, ...] | None:
    """The object may come first too: "trollet vil jeg angripe" is "jeg vil angripe trollet"."""
    words = tuple(utterance.words)
    first = next(iter(utterance.mentions), None)
    if first is None or first.is_number or not utterance.is_filler(0, first.start):
        return None
    verb, subject = first.end, first.end + 1
    end = _end_of_subject(utterance, subject)
    # With nothing after it, the second name is the object: "trollet angriper alven".
    if end is None or end == len(words) or any(mention.start >= end for mention in utterance.mentions):
        return None
    return (*words[subject:end], words[verb], *words[end:], *words[first.start : first.end])


def subject_first(utterance: TokenizedText) -> tuple[Word, ...] | None:
    """Norwegian puts the verb second, so "nå vil jeg angripe" is "jeg vil angripe"."""
    words = tuple(utterance.words)
    for verb in sorted(utterance.past_fillers[0]):
        subject = verb + 1
        if not utterance.has(_FRONTED, 0, verb) or utterance.is_filler(verb, subject):
            continue
        if end := _end_of_subject(utterance, subject):
            return (*words[subject:end], words[verb], *words[end:])
    return None


def name_for_pronoun(utterance: TokenizedText) -> tuple[Word, ...] | None:
    """With only one name said, "Ola er skadet, jeg helbreder han" can only be about Ola."""
    words = tuple(utterance.words)
    names = [mention for mention in utterance.mentions if not mention.is_number]
    if len(names) != 1:
        return None
    name = tuple(replace(word, after_pause=False) for word in words[names[0].start : names[0].end])
    for start, end in reversed(utterance.spans(_OBJECT_PRONOUNS)):
        is_object = end == len(words) or utterance.starts_with(_AFTER_AN_OBJECT, end)
        if is_object and start - names[0].end >= _WORDS_BEFORE_REFERRING_BACK:
            return words[:start] + name + words[end:]
    return None


def _end_of_subject(utterance: TokenizedText, start: int) -> int | None:
    names = (
        mention.end for mention in utterance.mentions if mention.start == start and not mention.is_number
    )
    is_pronoun = utterance.starts_with(utterance.lexicon.subjects - _LISTENER, start)
    return next(names, start + 1 if is_pronoun else None)
