"""What a recogniser is told about the moment it listens in."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from assistant.language.phrase_graph import PhraseGraph


def _never(_text: str) -> bool:
    return False


@dataclass(frozen=True, eq=False)
class Expectation:
    """The same object comes back whenever the vocabulary is the same, so it can key a cache."""

    graph: PhraseGraph
    # Any text, in the graph or not, to what it asks for. Equal for two ways of saying one thing,
    # and None for what is not a command.
    meaning: Callable[[str], Hashable | None]
    # Whether a text negates, supposes or remembers, and so must never be bent into a command.
    is_vetoed: Callable[[str], bool] = _never
    # Whether a text is a command that lacks nothing, so that there is no need to wait for more.
    is_complete: Callable[[str], bool] = _never
    # Whether a text answers the question just asked, and so needs no wake word.
    is_answer: Callable[[str], bool] = _never
    # What a question is waiting for ("roll", "target", ...).
    awaited: str | None = None
