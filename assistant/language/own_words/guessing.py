"""Whether a line answers a riddle, and whether it is right."""

from collections.abc import Callable
from enum import Enum, auto

from assistant.language.asked import Option
from assistant.language.morphology import is_norwegian, lemma
from assistant.language.numbers import NUMBERS
from assistant.language.own_words.likeness import KIND_OF, SYNONYM, halves, is_misspelt, is_same, likeness
from assistant.language.own_words.line import Line, Token

_LONGEST_GUESS = 3


class Guess(Enum):
    RIGHT = auto()
    # The answer is there, but in a line that may be about something else.
    PERHAPS = auto()
    WRONG = auto()


def guess_in(line: Line, solution: Option, line_of: Callable[[str], Line]) -> Guess | None:
    said = [token for token in line.tokens if not _is_denied(line, token)]
    found = max((_mention(said, line_of(answer), line) for answer in solution.phrases), key=len)
    if not found:
        pointers = (likeness(token.key, answer, line.talk) for token in said for answer in solution.phrases)
        if _is_a_guess(line) and any(alike >= KIND_OF for alike in pointers):
            return Guess.PERHAPS
        return Guess.WRONG if _is_a_guess(line) and any(token in said for token in line.content) else None
    if _is_a_guess(line):
        return Guess.RIGHT
    if line.is_talk({token.position for token in found}) or line.is_past:
        return None
    is_about_it = line.is_question or (line.verb is not None and not line.has("thinking"))
    return Guess.PERHAPS if is_about_it else Guess.RIGHT


def _is_denied(line: Line, token: Token) -> bool:
    """ "Det er ikke en sau", but not "er det ikke en sau?"."""
    before = [other for other in line.tokens[: token.position] if other.clause == token.clause]
    is_asked = bool(before) and before[0].is_a("stating")
    return not is_asked and any(other.is_a("negation") for other in before)


def _mention(said: list[Token], answer: Line, line: Line) -> list[Token]:
    """The words that say this answer. Of "en rød ballong", "ballong" will do, but not "blå ballong"."""
    words = [token.key for token in answer.tokens if token.has_content]
    if not words:
        keys = {token.key for token in answer.tokens if not token.is_a("articles")} or {answer.tokens[0].key}
        return [] if line.content else [token for token in said if token.key in keys]
    numbers = [token for token in said if token.key in NUMBERS and not token.is_a("articles")]
    said = [token for token in said if token.has_content and token not in numbers[:-1]]
    found = [[token for token in said if _says(token.key, word, line)] for word in words]
    is_enough = all(found) or (len(said) == 1 and bool(found[0] if words[0] in NUMBERS else found[-1]))
    return [token for tokens in found for token in tokens] if is_enough else []


def _says(said: str, answer: str, line: Line) -> bool:
    if said in NUMBERS and answer in NUMBERS:
        return NUMBERS[said] == NUMBERS[answer]
    if likeness(said, answer, line.talk) >= SYNONYM or is_misspelt(said, answer):
        return True
    # A "kjempeegg" is an egg, but a "sommerfugl" is no bird.
    return any(
        (is_same(last, answer) and (first in line.talk["sizes"] or not is_norwegian(said)))
        or (is_same(first, answer) and last in line.talk["young"])
        for first, last in halves(said, line.talk)
    )


def _is_a_guess(line: Line) -> bool:
    keys = [token.key for token in line.main]
    if not 0 < len(line.content) <= _LONGEST_GUESS + 2 * line.has("thinking") or line.is_past:
        return False
    if any(token.is_a("veto") and not token.is_a("hedges") for token in line.main):
        return False
    if line.opening and line.opening[0].is_a("asking"):
        return not line.is_question
    if line.has("thinking") or line.says("guessing"):
        return line.has("articles") or not line.is_talk()
    if line.has("choosers", "listeners", "wanting", "stating", "person"):
        return False
    is_an_order = len(keys) > 1 and not line.has("articles", "hedges") and line.is_talk()
    return not is_an_order and not any(lemma(key) in line.talk["orders"] for key in keys[:1])
