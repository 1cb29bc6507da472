"""What a misspelt name in a file may have been."""

from collections.abc import Iterable

from rapidfuzz import fuzz, process

_LONGEST_NAME = 100


def closest(name: str, known: Iterable[str], min_percent: int = 60) -> str | None:
    best = process.extractOne(
        name[:_LONGEST_NAME], list(known), scorer=fuzz.ratio, processor=str.lower, score_cutoff=min_percent
    )
    return best[0] if best else None


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence to add to a fault, or nothing."""
    close = closest(name, known)
    return f" Mente du «{close}»?" if close else ""
