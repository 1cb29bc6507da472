"""Which sentence of the story so far answers a question about it."""

from collections.abc import Sequence

from assistant.language.own_words.likeness import SYNONYM, likeness
from assistant.language.own_words.line import Line
from assistant.language.words import keys_of


def sentence_about(line: Line, told: Sequence[str]) -> int | None:
    """The one with most of the question's words, and the latest of those. No word may be new to the story."""
    asked = [token for token in line.tokens if token.has_content and not token.is_a("veto")]
    if not asked or not line.opening or not line.opening[0].is_a("asking"):
        return None
    hits = [
        {
            token.position
            for token in asked
            if any(likeness(token.key, key, line.talk) >= SYNONYM for key in keys)
        }
        for keys in map(keys_of, told)
    ]
    answers = [index for index, sentence in enumerate(told) if hits[index] and not sentence.endswith("?")]
    known = set().union(*hits)
    unknown = [token for token in asked if token.position not in known]
    if not answers or len(unknown) * 2 >= len(asked) or any(t.is_a("household", "family") for t in unknown):
        return None
    return max(answers, key=lambda index: (len(hits[index]), index))
