"""Where a passage leads when it does not say, and which passages can be reached."""

from collections import deque
from collections.abc import Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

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
    reached = _stages(passages)
    for index, passage in enumerate(passages):
        passage.is_reached = index in reached
        if passage.has_story and not passage.is_reached:
            passage.doubts.append("ingen vei fører hit.")


def _end_the_branches(passages: Sequence[Passage]) -> None:
    """A passage must not run on into a branch that was not chosen."""
    story = _Story(passages)
    for seam in story.seams:
        passage, title = passages[seam.above], passages[seam.below[-1]].marked.section.title
        if passage.following is None or not passage.falls_through or passage.says_to_read_on:
            continue
        if story.is_another_branch(seam) or story.is_cut_off(seam) or story.is_a_dead_end(seam):
            passage.following = None
            passage.doubts.append(_why_it_stops(passage, title))
        elif story.is_a_meeting(seam):
            passage.doubts.append(f"{_lacking(passage)} Eventyret fortsetter med «{title}».")
        elif cue("<here_ends>").search(passage.marked.section.text):
            passage.doubts.append(f"dette kan være en slutt, men eventyret fortsetter med «{title}».")


def _why_it_stops(passage: Passage, title: str) -> str:
    if passage.ways:
        return f"{_lacking(passage)} Eventyret går ikke videre til «{title}» av seg selv."
    return f"{_lacking(passage)} Eventyret slutter her, før «{title}»."


def _lacking(passage: Passage) -> str:
    if passage.ways:
        return "fant ingen vei videre utenom valgene."
    return f"fant ingen vei videre {'når heltene klarer det' if passage.targets else 'herfra'}."


class _Seam(NamedTuple):
    """Where one passage would run on into the next."""

    above: int
    # The next, and any with nothing to tell that stand before it.
    below: range


class _Story:
    """The ways that the booklet names. Each `is_` method is a rule in docs/booklets.md."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self._passages = passages
        self._stages = _stages(passages)
        # For each passage that is jumped to, those that do so.
        self._sources: dict[int, list[int]] = {}
        for index, passage in enumerate(passages):
            for target in () if _is_the_contents(passage, passages, index) else passage.targets:
                self._sources.setdefault(target, []).append(index)
        told = [at for at, each in enumerate(passages) if each.has_story or at in self._sources]
        self.seams = [_Seam(above, range(above + 1, below + 1)) for above, below in pairwise(told)]
        broken = (at for at, each in enumerate(passages) if each.has_a_broken_way and each.targets)
        self._first_broken = next(broken, len(passages))
        self._marks_endings = any(each.is_ending for each in passages)
        jumping = sum(bool(each.targets) for each in passages)
        self._mostly_jumps = 2 * jumping > sum(each.has_story for each in passages)
        self._relies_on_running_on = self._has_a_passage_that_is_only_run_into()
        self._skipped_to = {each.onward for each in passages if _has_a_bare_way_on(each)}

    def is_another_branch(self, seam: _Seam) -> bool:
        """The next passage is one of several ways from a fork that the party may have passed."""
        return any(
            _is_a_fork(self._passages[source]) and self._may_come_before(source, seam.above)
            for source in self._jumps_into(seam)
            if source != seam.above or not _may_share_its_jump(self._passages[source])
        )

    def is_cut_off(self, seam: _Seam) -> bool:
        """Nothing leads to the next passage, so it may be where an earlier broken link should have led."""
        return self._first_broken < seam.above and self._is_a_leaf(seam.above) and not self._jumps_into(seam)

    def is_a_dead_end(self, seam: _Seam) -> bool:
        """A game book that marks no ending would have named the way on, if there were one."""
        names_every_way = not self._relies_on_running_on and self._skipped_to.isdisjoint(seam.below)
        return (
            (self._mostly_jumps or names_every_way)
            and not self._marks_endings
            and self._is_a_leaf(seam.above)
            and self.is_a_meeting(seam)
        )

    def is_a_meeting(self, seam: _Seam) -> bool:
        """Another branch jumps to the next passage. A way back to the opening is no branch."""
        return any(
            seam.above in self._sources or self._may_come_before(source, seam.above)
            for source in self._jumps_into(seam)
        )

    def _jumps_into(self, seam: _Seam) -> list[int]:
        return [source for each in seam.below for source in self._sources.get(each, ())]

    def _is_a_leaf(self, index: int) -> bool:
        """It is jumped to, has something to tell, and has no jump of its own."""
        passage = self._passages[index]
        return index in self._sources and passage.has_story and not passage.targets

    def _may_come_before(self, source: int, index: int) -> bool:
        """It stands no later, or the story gets there without running on from `index`."""
        return source <= index or self._stages.get(source, inf) <= self._stages.get(index, -1)

    def _has_a_passage_that_is_only_run_into(self) -> bool:
        """After the first jump."""
        passages = self._passages
        first_jump = next((at for at, each in enumerate(passages) if each.targets), len(passages))
        return any(
            passages[seam.above].has_story and not passages[seam.above].targets
            for seam in self.seams
            if seam.above > first_jump and not self._jumps_into(seam)
        )


def _has_a_bare_way_on(passage: Passage) -> bool:
    """A link that only says "Videre" names no place of its own, so it skips to the story that all share."""
    links = (link for line in passage.marked.section.lines for link in line.links)
    return any(cue("<bare_way_on>").fullmatch(link.text) for link in links)


def _may_share_its_jump(passage: Passage) -> bool:
    """After a sentence about each outcome, "Så går dere til 5" may be for both."""
    return not passage.ways and any(all(each.told.values()) for each in passage.challenges)


def _is_a_fork(passage: Passage) -> bool:
    return len({*passage.targets}) + (passage.falls_through or passage.has_a_broken_way) > 1


def _is_the_contents(passage: Passage, passages: Sequence[Passage], index: int) -> bool:
    """It asks nothing, and lists the very next passages by their titles."""
    section = passage.marked.section
    links = [spoken_form(link.text) for line in section.lines for link in line.links]
    titles = [spoken_form(each.marked.section.title) for each in passages[index + 1 : index + 1 + len(links)]]
    is_asking = "?" in section.text or any(cue("<choosing>").match(each.text) for each in passage.sentences)
    return len(links) >= _SHORTEST_CONTENTS and links == titles and not is_asking


def _stages(passages: Sequence[Passage]) -> dict[int, int]:
    """For each passage that can be reached, the fewest times that the story must run on to get there."""
    stages, waiting = dict[int, int](), deque([(0, 0)])
    while waiting:
        index, stage = waiting.popleft()
        if index not in stages:
            stages[index], passage = stage, passages[index]
            waiting.extendleft((target, stage) for target in passage.targets)
            if passage.following is not None and passage.falls_through:
                waiting.append((passage.following, stage + 1))
    return stages
