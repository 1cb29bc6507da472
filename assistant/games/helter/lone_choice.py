"""A section's only choice decides nothing. It may be a line to call out, or a thing to guess."""

from functools import cache

from assistant.files.yaml_file import Strict, load_yaml
from assistant.games.helter.library import SHIPPED
from assistant.language.morphology import infinitive, present_tense, same_word
from assistant.language.words import keys_of
from assistant.story.core.story import Choice


class QuestionWords(Strict):
    calling_out: str
    asking_what: str
    doing: str
    together: str


@cache
def _words() -> QuestionWords:
    return load_yaml(SHIPPED / "question-words.yaml", QuestionWords)


def is_to_guess(choice: Choice, question: str) -> bool:
    asks_what = _has_any(question, _words().asking_what) and not asks_what_to_do(question)
    return asks_what and not _is_said(choice, question)


def asks_what_to_do(question: str) -> bool:
    return _has_any(question, _words().asking_what) and _has_any(question, _words().doing)


def line_that_offers(label: str, can_be_passed: bool) -> str:
    """Only an infinitive can follow "vil dere". A word by itself may only look like one, as "kake" does."""
    verbs = [phrase.split()[0] for phrase in label.lower().split(" og ")]
    can_follow = " " in label and all(infinitive(present_tense(verb)) == verb for verb in verbs)
    return "ask_only_choice" if can_follow else "ask_quoted_choice" if can_be_passed else "name_only_choice"


def is_to_call_out(choice: Choice, question: str) -> bool:
    return _has_any(question, _words().calling_out) and _is_said(choice, question)


def is_to_do_together(question: str) -> bool:
    """ "Kan dere nyse" asks for no answer of each child's own."""
    return keys_of(question)[:2] in map(keys_of, _words().together.split(","))


def _is_said(choice: Choice, question: str) -> bool:
    said = keys_of(question)
    return all(any(same_word(word, each) for each in said) for word in keys_of(choice.label))


def _has_any(question: str, words: str) -> bool:
    return not set(keys_of(question)).isdisjoint(words.split())
