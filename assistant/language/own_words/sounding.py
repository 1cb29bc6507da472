"""Which option a garbled transcript sounds like: "den som snorra rent". Enough to ask, never to act."""

from rapidfuzz import fuzz

from assistant.language.asked import Option
from assistant.language.morphology import forms_of
from assistant.language.own_words.terms import Question, Terms
from assistant.language.sounds import sounds_in

# Any word finds a stretch that is about this much like it.
_BY_CHANCE = 0.6
# In sounds that agree beyond chance.
_ENOUGH = 0.55
_ENOUGH_AMID_TALK = 1.2
_CLEAR_LEAD = 0.2


def option_sounding_like(transcript: str, question: Question) -> Option | None:
    asked, heard = question.asked, sounds_in(transcript)
    if not question.options or asked.needs_cue or asked.by_place_only:
        return None
    ranked = sorted(
        ((_agreement(terms, heard), terms.option) for terms in question.options), key=lambda p: -p[0]
    )
    (best, option), second = ranked[0], ranked[1][0] if len(ranked) > 1 else 0.0
    is_enough = best >= (_ENOUGH_AMID_TALK if asked.is_amid_talk else _ENOUGH)
    return option if is_enough and best - second >= _CLEAR_LEAD else None


def _agreement(terms: Terms, heard: str) -> float:
    words = ((sounds_in(form), term.weight) for term in terms.terms for form in forms_of(term.word))
    return max(
        (
            weight * len(word) / 2 * (fuzz.partial_ratio(word, heard) / 100 - _BY_CHANCE)
            for word, weight in words
        ),
        default=0.0,
    )
