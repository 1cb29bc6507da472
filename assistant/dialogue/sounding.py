"""Which option a garbled transcript sounds like: "den som snorra rent". Enough to ask, never to act."""

from rapidfuzz import fuzz

from assistant.dialogue.question import Question
from assistant.dialogue.terms import CLUE, OptionTerms, Terms
from assistant.language.morphology import forms_of
from assistant.language.sounds import sounds_in

# Any word finds a stretch that is about this much like it.
_BY_CHANCE = 0.6
# In sounds that agree beyond chance.
_ENOUGH = 0.55
_ENOUGH_AMID_TALK = 1.2
_CLEAR_LEAD = 0.2


def option_sounding_like(transcript: str, question: Question, terms: Terms) -> int | None:
    if not question.named_options or question.needs_cue:
        return None
    heard = sounds_in(transcript)
    agreements = [_agreement(each, heard) for each in terms.options]
    best, second, *_ = sorted([*agreements, 0.0], reverse=True)
    is_enough = best >= (_ENOUGH_AMID_TALK if question.is_amid_talk else _ENOUGH)
    return agreements.index(best) if is_enough and best - second >= _CLEAR_LEAD else None


def _agreement(terms: OptionTerms, heard: str) -> float:
    weights = {} if terms.option.is_secret else dict.fromkeys(terms.clues, CLUE) | terms.names
    sounds = ((sounds_in(form), weight) for word, weight in weights.items() for form in forms_of(word))
    return max(
        (
            weight * len(word) / 2 * (fuzz.partial_ratio(word, heard) / 100 - _BY_CHANCE)
            for word, weight in sounds
        ),
        default=0.0,
    )
