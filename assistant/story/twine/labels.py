"""The words by which a link is chosen, when its label holds a variable."""

from collections.abc import Sequence

from assistant.story.core.conditions import ALWAYS, Condition
from assistant.story.twine.evaluation import Evaluator, Held, joined_parts, texts_if_any
from assistant.story.twine.logic import any_of
from assistant.story.twine.project import Project
from assistant.story.twine.tree import Node, Print

_MOST_WORDINGS = 3


def wordings(label: Sequence[Node], evaluator: Evaluator, project: Project) -> list[tuple[Condition, str]]:
    """Exactly one of them holds. A counter, or a value that can be many things, is left out of the words."""
    project.spend(len(label))
    found = [(ALWAYS, "")]
    for node in label:
        options = _printed(node, evaluator, project) if isinstance(node, Print) else []
        if not 0 < len(found) * len(options) <= _MOST_WORDINGS:
            options = [(ALWAYS, node if isinstance(node, str) else "")]
        found = [(evaluator.both(one, other), start + end) for one, start in found for other, end in options]
    return found


def _printed(node: Print, evaluator: Evaluator, project: Project) -> list[tuple[Condition, str]]:
    if (parts := joined_parts(node.value))[1:]:
        return wordings([Print(node.origin, each) for each in parts], evaluator, project)
    cases = evaluator.cases(node.value)
    if not cases or any(isinstance(term, Held) and not term.slot.has_texts for _, term in cases):
        return []
    *others, (_, last) = texts_if_any(evaluator.spelt_out(cases))
    rest = evaluator.opposite(evaluator.timeline.small(any_of(when for when, _ in others)))
    return [
        (evaluator.both(when, own), words)
        for when, text in (*others, (rest, last))
        for own, words in wordings(project.printed(str(text), node.origin), evaluator, project)
    ]
