"""The same sentence in a plainer shape, so that templates need only one."""

from itertools import groupby

from assistant.language.spelling import NUMBER_WORDS
from assistant.language.utterance import Utterance
from assistant.language.words import Word

_FRONTED = frozenset({("nå",), ("da",), ("så",)})
# "Så får du en stjerne" explains the rules to a child.
_LISTENER = frozenset({("du",), ("dere",)})


def without_stutter(utterance: Utterance) -> tuple[Word, ...] | None:
    """Numbers are left alone: "fire fire" may be two dice."""
    words = tuple(next(same) for _, same in groupby(utterance.words, key=lambda word: word.key))
    numbers = [word for word in utterance.words if word.key in NUMBER_WORDS]
    has_all_numbers = numbers == [word for word in words if word.key in NUMBER_WORDS]
    return words if len(words) < len(utterance) and has_all_numbers else None


def subject_first(utterance: Utterance) -> tuple[Word, ...] | None:
    """Norwegian puts the verb second, so "nå vil jeg angripe" is "jeg vil angripe"."""
    words = tuple(utterance.words)
    for verb in sorted(utterance.past_fillers[0]):
        subject = verb + 1
        if not utterance.has(_FRONTED, 0, verb) or utterance.is_filler(verb, subject):
            continue
        ends = [
            mention.end
            for mention in utterance.mentions
            if mention.start == subject and not mention.is_number
        ]
        if utterance.starts_with(utterance.lexicon.subjects - _LISTENER, subject):
            ends.append(subject + 1)
        if ends:
            return (*words[subject : ends[0]], words[verb], *words[ends[0] :])
    return None
