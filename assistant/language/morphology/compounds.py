"""A compound is a kind of its last part. A word that merely ends like another is not: "skatt", "katt"."""

from collections.abc import Container

from assistant.language.morphology.words import is_norwegian, lemma, remembered, same_word, word_classes

_SHORTEST_PART = 3


@remembered
def compound_parts(word: str) -> tuple[tuple[str, str], ...]:
    """The ways to read it as two real words: "tømmer" and "flåte"."""
    base = lemma(word)
    cuts = ((_first_part(base, cut), base[cut:]) for cut in _cuts(base) if _takes_endings(base[cut:]))
    return tuple((first, last) for first, last in cuts if first)


@remembered
def is_kind_of(word: str, head: str) -> bool:
    return same_word(word, head) or any(
        same_word(word[cut:], head) and _divides(word, cut) for cut in _cuts(word)
    )


def head_among(word: str, heads: Container[str]) -> str | None:
    """The word itself or its longest last part, of those that are among `heads` just as they are written."""
    cuts = (cut for cut in (0, *_cuts(word)) if word[cut:] in heads)
    return next((word[cut:] for cut in cuts if not cut or _divides(word, cut)), None)


def _cuts(word: str) -> range:
    return range(_SHORTEST_PART - 1, len(word) - _SHORTEST_PART + 1)


def _divides(word: str, cut: int) -> bool:
    """A made-up word may begin with anything, unless a longer last part is a word: "blubbskatt"."""
    if _first_part(word, cut):
        return True
    is_made_up = cut >= _SHORTEST_PART and not is_norwegian(word)
    return is_made_up and not any(_is_a_part(word[earlier:]) for earlier in range(cut))


def _first_part(word: str, cut: int) -> str:
    """Without its linking letter. An "s" that can begin the last part does so: "gullskatt"."""
    first = word[:cut]
    takes_the_s = first.endswith("s") and _is_a_part(word[cut - 1 :]) and _is_a_part(first[:-1])
    if takes_the_s or _is_one_piece(lemma(word), cut):
        return ""
    return next(filter(_is_a_part, (first, first.removesuffix("s"), first.removesuffix("e"))), "")


def _is_one_piece(base: str, cut: int) -> bool:
    """In "labben", "ben" is mostly an ending. "Takvindu" divides before "vindu", but not within it."""
    pieces = (piece for piece in word_classes().no_compounds if base.endswith(piece.lstrip("-")))
    return len(base) - cut < max(map(len, pieces), default=_SHORTEST_PART - 1)


def _is_a_part(word: str) -> bool:
    """The dictionary also has letters and abbreviations, but they are short and take no endings."""
    return _is_a_full_word(word) and (
        len(word) > _SHORTEST_PART or any(map(_takes_endings, (word, lemma(word))))
    )


@remembered
def _takes_endings(word: str) -> bool:
    forms = filter(is_norwegian, (word + ending for ending in ("en", "et", "n", "t")))
    return _is_a_full_word(word) and any(lemma(form) in (word, f"{word}e", lemma(word)) for form in forms)


def _is_a_full_word(word: str) -> bool:
    return len(word) > 1 and word not in word_classes().function_words and is_norwegian(word)
