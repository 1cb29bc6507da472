"""The words that turn a command into talk: negations, and words that suppose, remember or report."""

from functools import cache

from assistant.files.places import GRAMMARS
from assistant.language.grammar import load_grammar
from assistant.language.lexicon import Lexicon
from assistant.language.words import keys_of


@cache
def _lexicon() -> Lexicon:
    return load_grammar([GRAMMARS / "common" / "words.yaml"]).lexicon


@cache
def stoppers() -> tuple[str, ...]:
    return tuple(sorted(map(" ".join, _lexicon().negations | _lexicon().vetoes)))


def stoppers_in(text: str) -> set[str]:
    padded = f" {' '.join(keys_of(text))} "
    return {stopper for stopper in stoppers() if f" {stopper} " in padded}
