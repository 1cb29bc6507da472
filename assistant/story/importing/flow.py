"""Where a passage leads when it does not say, and which passages can be reached."""

from collections.abc import Sequence
from itertools import pairwise

from assistant.language.words import spoken_form
from assistant.story.importing.cues import cue
from assistant.story.importing.findings import Passage

_SHORTEST_CONTENTS = 3


def link_up(passages: Sequence[Passage]) -> None:
    """Sets `following` and `is_reached`, and notes each guess among the doubts."""
    stops = [at for at, each in enumerate(passages) if each.has_story or each.is_a_bare_heading]
    onward = None
    for index in reversed(range(len(passages))):
        passages[index].following = None if passages[index].is_ending else onward
        onward = stops.pop() if stops and stops[-1] == index else onward
    _end_the_branches(passages)
    reached = _reached(passages)
    for index, passage in enumerate(passages):
        passage.is_reached = index in reached
        if passage.has_story and not passage.is_reached:
            passage.doubts.append("ingen vei fører hit.")


def _end_the_branches(passages: Sequence[Passage]) -> None:
    """A passage that names no way on must not run on into a branch that was not chosen."""
    leading = [each for at, each in enumerate(passages) if not _is_the_contents(each, passages, at)]
    targeted = {target for each in leading for target in each.targets}
    forks = _forks(passages)
    told = [at for at, each in enumerate(passages) if each.has_story or at in targeted]
    marks_endings = any(each.is_ending for each in passages)
    mostly_jumps = 2 * sum(bool(each.targets) for each in passages) > sum(each.has_story for each in passages)
    names_every_way = not _relies_on_running_on(passages, told, targeted)
    skipped_to = {each.onward for each in passages if _has_a_bare_way_on(each)}
    first_broken = next(
        (at for at, each in enumerate(passages) if each.has_a_broken_way and each.targets), len(passages)
    )
    for index, after in pairwise(told):
        passage = passages[index]
        says_to_read_on = cue("<reading_on>").search(passage.marked.section.text)
        if passage.following is None or passage.targets or says_to_read_on:
            continue
        ahead, title = range(index + 1, after + 1), passages[after].marked.section.title
        is_another_branch = any(forks.get(each, index) < index for each in ahead)
        is_a_meeting = index in targeted and not targeted.isdisjoint(ahead)
        # The way that is broken may be the one that should have led there.
        is_an_orphan = first_broken < index and index in targeted and targeted.isdisjoint(ahead)
        would_have_said = mostly_jumps or (names_every_way and skipped_to.isdisjoint(ahead))
        is_a_dead_end = is_a_meeting and would_have_said and not (marks_endings or passage.challenges)
        if is_another_branch or (passage.has_story and (is_an_orphan or is_a_dead_end)):
            passage.following = None
            passage.doubts.append(f"fant ingen vei videre herfra. Eventyret slutter her, før «{title}».")
        elif is_a_meeting:
            passage.doubts.append(f"fant ingen vei videre herfra. Eventyret fortsetter med «{title}».")


def _relies_on_running_on(passages: Sequence[Passage], told: Sequence[int], targeted: set[int]) -> bool:
    """Whether some passage after the first jump is only reached from the one above it."""
    first_jump = next((at for at in told if passages[at].targets), len(passages))
    return any(
        passages[index].has_story and not passages[index].targets
        for index, after in pairwise(told)
        if index > first_jump and targeted.isdisjoint(range(index + 1, after + 1))
    )


def _has_a_bare_way_on(passage: Passage) -> bool:
    """A link that only says "Videre" names no place of its own, so it skips to the story that all share."""
    links = (link for line in passage.marked.section.lines for link in line.links)
    return any(cue("<bare_way_on>").fullmatch(link.text) for link in links)


def _forks(passages: Sequence[Passage]) -> dict[int, int]:
    """For each passage that is one of several ways on, the first passage that offers it."""
    forks: dict[int, int] = {}
    for index, passage in enumerate(passages):
        has_several = len({*passage.targets}) + (passage.falls_through or passage.has_a_broken_way) > 1
        if has_several and not _is_the_contents(passage, passages, index):
            for target in passage.targets:
                forks.setdefault(target, index)
    return forks


def _is_the_contents(passage: Passage, passages: Sequence[Passage], index: int) -> bool:
    """It asks nothing, and lists the very next passages by their titles."""
    section = passage.marked.section
    links = [spoken_form(link.text) for line in section.lines for link in line.links]
    titles = [spoken_form(each.marked.section.title) for each in passages[index + 1 : index + 1 + len(links)]]
    is_asking = "?" in section.text or any(cue("<choosing>").match(each.text) for each in passage.sentences)
    return len(links) >= _SHORTEST_CONTENTS and links == titles and not is_asking


def _reached(passages: Sequence[Passage]) -> set[int]:
    reached, waiting = set[int](), [0]
    while waiting:
        if (index := waiting.pop()) not in reached:
            reached.add(index)
            passage = passages[index]
            waiting += passage.targets
            waiting += [passage.following] if passage.following is not None and passage.falls_through else []
    return reached
