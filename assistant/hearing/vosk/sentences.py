"""A phrase graph as the list of sentences that Vosk wants."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from assistant.language.phrase_graph import ANY_WORD, START, Node, PhraseGraph

_MAX_NODES = 30_000


@dataclass(frozen=True)
class Sentences:
    sentences: list[str]
    # The words that the model lacks.
    missing: set[str]


def sentences_for(graph: PhraseGraph, is_known: Callable[[str], bool]) -> Sentences:
    """Vosk only learns which word may follow which, so one beginning for each pair of words is enough."""
    graph = graph.outline()
    sentences, missing = [], set()
    pairs: set[tuple[str, ...]] = set()
    beginnings: dict[Node, tuple[str, ...]] = {START: ()}
    waiting = deque([START])
    while waiting:
        node = waiting.popleft()
        for written, (target, _) in graph.arcs(node).items():
            word = written.lower()
            if written == ANY_WORD:
                continue
            if not is_known(word):
                missing.add(word)
                continue
            words = (*beginnings[node], word)
            if words[-2:] not in pairs:
                pairs.add(words[-2:])
                sentences.append(" ".join(words))
            if target not in beginnings and len(beginnings) < _MAX_NODES:
                beginnings[target] = words
                waiting.append(target)
    return Sentences(sentences, missing)
