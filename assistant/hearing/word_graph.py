"""The words that the search may take next: the grammar's, and those that turn a command into talk."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from assistant.files.places import GRAMMARS
from assistant.files.yaml_file import Strict, load_yaml
from assistant.language.first_names import first_names
from assistant.language.phrase_graph import ANY_WORD, START, Arc, Node, PhraseGraph

OPENING: Node = "opening"
"""The node before START, where an utterance begins."""

_REMEMBERED_NODES = 150
# Chances of what the grammar does not hold: a stop in mid-command, and a name that is not common.
UNFINISHED = 0.005
_NEW_NAME = 0.3


class ListeningWords(Strict):
    """grammars/listening.yaml explains each."""

    openings: dict[str, float]
    anywhere: dict[str, float]
    endings: dict[str, float]
    wishes: frozenset[str]
    suppositions: tuple[str, ...]
    strangers: str
    each_stranger: float
    before_infinitive: frozenset[str]
    subjects: frozenset[str]
    loanwords: dict[str, str]


@cache
def listening_words() -> ListeningWords:
    return load_yaml(GRAMMARS / "listening.yaml", ListeningWords)


class Step(NamedTuple):
    word: str
    node: Node
    log_chance: float
    # The grammar lacks the word, and it is spelt as it was heard.
    is_new: bool = False


class _BeforeInfinitive(NamedTuple):
    """A node after "vil" or "kan jeg". The grammar lets "vil angriper" pass, but nobody says it."""

    inner: Node


class WordGraph:
    def __init__(self, graph: PhraseGraph) -> None:
        self._graph = graph
        self.after = lru_cache(_REMEMBERED_NODES)(self._likeliest_first)

    def is_final(self, node: Node) -> bool:
        return node != OPENING and self._graph.chance_of_ending(_plain(node)) > 0

    def log_chance_of_ending(self, node: Node) -> float:
        return _log(self._graph.chance_of_ending(_plain(node)) if self.is_final(node) else UNFINISHED)

    def _likeliest_first(self, node: Node) -> list[Step]:
        return sorted(self._steps(node), key=lambda step: -step.log_chance)

    def _steps(self, node: Node) -> list[Step]:
        if node == OPENING:
            return [*self.after(START), *_asides(listening_words().openings, START)]
        arcs = dict(self._graph.arcs(_plain(node)))
        if isinstance(node, _BeforeInfinitive):
            arcs = _without_present_tense(arcs)
        new_word = arcs.pop(ANY_WORD, None)
        steps = [Step(word, _following(node, word, arc.node), _log(arc.chance)) for word, arc in arcs.items()]
        # "Angrip ikke goblinen" gets a path of its own, which means nothing and so can outbid the attack.
        steps += _asides(listening_words().anywhere, node)
        if new_word:
            each_name = _log(new_word.chance * (1 - _NEW_NAME) / len(first_names()))
            steps += [Step(name, new_word.node, each_name) for name in first_names() if name not in arcs]
            steps.append(Step(ANY_WORD, new_word.node, _log(new_word.chance * _NEW_NAME), is_new=True))
        return steps


def _plain(node: Node) -> Node:
    return node.inner if isinstance(node, _BeforeInfinitive) else node


def _following(before: Node, word: str, node: Node) -> Node:
    words = listening_words()
    is_still_before = isinstance(before, _BeforeInfinitive) and word in words.subjects
    return _BeforeInfinitive(node) if is_still_before or word in words.before_infinitive else node


def _without_present_tense(arcs: dict[str, Arc]) -> dict[str, Arc]:
    """Each infinitive gets the chance that its present tense had."""
    kept = dict(arcs)
    for word, arc in arcs.items():
        if present := kept.pop(f"{word}r", None):
            kept[word] = Arc(arc.node, arc.chance + present.chance)
    return kept


def _asides(chances: dict[str, float], node: Node) -> list[Step]:
    return [Step(words, node, _log(chance)) for words, chance in chances.items()]


def _log(chance: float) -> float:
    # Rounded, so that equal chances stay equal whatever order they were summed in.
    return round(math.log(chance), 6)
