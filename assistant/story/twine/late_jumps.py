"""SugarCube's <<goto>> leaves only when the rest of the passage, or of the link, has run."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import dropwhile

from assistant.story.twine.tree import Assign, Goto, If, Link, Muted, Node, Region, with_its_target_kept


def with_late_jumps(nodes: Sequence[Node], outside: Callable[[], list[Node]] = list) -> Iterator[Node]:
    """Each such jump comes after a copy of the changes that follow it. `outside` gives those further out."""

    def following(at: int) -> list[Node]:
        rest = dropwhile(lambda each: isinstance(each, If) and each.is_else, nodes[at + 1 :])
        return [*_changes(rest), *outside()]

    for at, node in enumerate(nodes):
        match node:
            case Goto(is_late=True) if changes := following(at):
                keeping, jump = with_its_target_kept(node)
                yield from (*keeping, *changes, jump)
            case If() | Muted() | Region():
                yield replace(node, body=[*with_late_jumps(node.body, partial(following, at))])
            case Link():
                yield replace(node, body=[*with_late_jumps(node.body)])
            case _:
                yield node


def _changes(nodes: Iterable[Node]) -> list[Node]:
    """An arm that changes nothing stays, since an else may hang on it."""
    kept = [
        each if isinstance(each, Assign) else replace(each, body=_changes(each.body))
        for each in nodes
        if isinstance(each, Assign | If | Muted | Region)
    ]
    return [*kept] if any(isinstance(each, Assign) or each.body for each in kept) else []
