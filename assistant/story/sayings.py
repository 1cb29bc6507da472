"""The ways to say a choice."""

import re
from functools import lru_cache

from assistant.language.morphology import present_tense
from assistant.language.words import spoken_form
from assistant.story.core.story import Choice


def phrases_of(choice: Choice) -> tuple[str, ...]:
    """As they are written, then as people reword them: "kile ham" is also "kiler ham" and "kile han"."""
    return _phrases((choice.label, *choice.synonyms))


@lru_cache(2000)
def _phrases(items: tuple[str, ...]) -> tuple[str, ...]:
    written = [*filter(None, map(spoken_form, items))]
    tensed = [*written, *map(_in_the_present, written)]
    return tuple(dict.fromkeys([*tensed, *(re.sub(r"\bham\b", "han", phrase) for phrase in tensed)]))


def _in_the_present(phrase: str) -> str:
    verb, *rest = phrase.split()
    return " ".join([verb if verb in rest else present_tense(verb), *rest])
