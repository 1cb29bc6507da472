"""A macro can only show or rewrite a region that is there."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from assistant.story.twine.tree import If, Link, Muted, Node, Refusal, Region, Rewrite

_Branch = tuple[int, ...]


def check_regions(nodes: Sequence[Node]) -> None:
    """Raises Refusal if the region stands under a condition that the macro does not."""
    found = [*_with_branches(nodes, ())]
    homes = defaultdict[str, set[_Branch]](set)
    for node, branch in found:
        if isinstance(node, Region):
            homes[node.name].add(branch)
    for node, branch in found:
        for name in _named_by(node):
            if homes[name] and homes[name].isdisjoint(branch[:depth] for depth in range(len(branch) + 1)):
                raise Refusal(f"Teksten «{name}» står under et vilkår, og er ikke alltid der.", node.origin)


def _with_branches(nodes: Sequence[Node], branch: _Branch) -> Iterator[tuple[Region | Rewrite, _Branch]]:
    for node in nodes:
        if isinstance(node, Region | Rewrite):
            yield node, branch
        if isinstance(node, If | Link | Muted | Rewrite) or (isinstance(node, Region) and node.name):
            yield from _with_branches(node.body, (*branch, id(node)) if isinstance(node, If) else branch)


def _named_by(node: Region | Rewrite) -> list[str]:
    if isinstance(node, Rewrite):
        return [node.region] if node.region and node.body else []
    return [] if node.name else [each.name for each in node.body if isinstance(each, Region)]
