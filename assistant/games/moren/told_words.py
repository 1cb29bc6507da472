"""The words by which a told sentence points to a skill or to one of the finale's challenges."""

from collections import Counter
from collections.abc import Iterable

from assistant.games.moren.move import GameContext
from assistant.language.command import Value
from assistant.language.morphology import forms_of
from assistant.language.morphology.words import word_classes
from assistant.language.words import split_words

_SHORTEST_TELLING_WORD = 4


def skill_words(books: GameContext, skills: Iterable[str]) -> dict[str, Value]:
    """A skill that a card has invented is known by the forms of its own words."""
    listed = books.content.told_as
    words = _distinct({skill: _forms(skill) for skill in skills if skill not in listed})
    return words | {word: skill for skill in skills for word in listed.get(skill, ())}


def challenge_words(books: GameContext) -> dict[str, Value]:
    """Only from what the table has heard: understanding a word of a hidden finale would give it away."""
    state = books.state
    if state.phase != "finale":
        return {}
    known = {each: text for each, text in state.known_challenges.items() if each in state.remaining}
    whole: dict[str, Value] = {text: each for each, text in known.items()}
    return whole | _distinct({each: _forms(text) for each, text in known.items()})


def _forms(text: str) -> list[str]:
    # A name, such as Moren's own, turns up in every other sentence.
    words = [word.key for at, word in enumerate(split_words(text)) if not (at and word.written.istitle())]
    small = word_classes().function_words
    telling = (word for word in words if len(word) >= _SHORTEST_TELLING_WORD and word not in small)
    forms = (form for word in telling for form in forms_of(word) if form not in small)
    return list(dict.fromkeys(forms))


def _distinct(words: dict[Value, list[str]]) -> dict[str, Value]:
    """A word that two have in common points to neither."""
    counts = Counter(word for each in words.values() for word in each)
    return {word: value for value, each in words.items() for word in each if counts[word] == 1}
