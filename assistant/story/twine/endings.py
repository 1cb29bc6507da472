"""Endings that offer to start over. Twine has no mark for an ending, so these would go round for ever.

A wrong ending is worse than a loop. So links are left out only if nothing in the story is lost by it.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from assistant.story.core.conditions import ALWAYS
from assistant.story.core.routes import Survey, TooManyWays, survey
from assistant.story.core.story import BACK, UNDO, Choice, Section, Story
from assistant.story.doubts import doubt
from assistant.story.importing.cues import cue, has

# By section, the choices to leave out.
_Cuts = Mapping[str, list[Choice]]


def with_endings(sections: Mapping[str, Section], restarting: Collection[str]) -> Mapping[str, Section]:
    """`restarting` are the sections that had a link with Twine's own restart, which is already left out."""
    story = Story(title="", sections=sections)
    reading = _Reading(story, restarting)
    sure = {name: cut for name, each in sections.items() if (cut := [*reading.starting_over(each)])}
    likely = {name: [*each.choices] for name, each in sections.items() if reading.seems_an_ending(each)}
    if not (sure or likely):
        return sections
    try:
        before = survey(story)
        for cuts in [sure] if before.endings else [likely | sure, sure]:
            # Where it can end already, the link is there for another try.
            cuts = {name: cut for name, cut in cuts.items() if name not in before.endings}
            ended = {name: _without(cuts.get(name, []), each) for name, each in sections.items()}
            if cuts and _loses_nothing(before, survey(replace(story, sections=ended)), cuts, story):
                return ended
    except TooManyWays:
        pass
    return sections


class _Reading:
    def __init__(self, story: Story, restarting: Collection[str]) -> None:
        self._sections, self._restarting = story.sections, restarting
        # The start, and what follows it before there is anything to choose.
        self._last, self._opening = story.start, {story.start.id: story.start}
        while (
            len(ways := self._last.targets) == 1
            and ways[0] in story.sections
            and ways[0] not in self._opening
        ):
            self._last = self._opening[ways[0]] = story.sections[ways[0]]
        self._told = [each for each in self._opening.values() if each.paragraphs]
        # A restart that also stands where the story goes on, as in a footer, is no sign of an ending.
        self._is_a_sign = not any(
            choice.when == ALWAYS and not (_goes_back(choice) or self._restarts(choice))
            for each in story.sections.values()
            if each.id in restarting or any(map(self._restarts, each.choices))
            for choice in each.choices
        )

    def starting_over(self, section: Section) -> Iterator[Choice]:
        """The links that say that they start over, if nothing but a way back is open beside them."""
        restarts = [each for each in section.choices if self._restarts(each)]
        for when in {each.when for each in restarts} | (
            {ALWAYS} if section.id in self._restarting else set()
        ):
            beside = [each for each in section.choices if not each.when.excludes(when)]
            if all(
                each in restarts or (self._is_a_sign and _goes_back(each) and when in (ALWAYS, each.when))
                for each in beside
            ):
                yield from beside

    def seems_an_ending(self, section: Section) -> bool:
        """It leads only back or to the start, and is no side room of a hub."""
        choices = section.choices
        if not choices or not all(_goes_back(each) or self._leads_to_the_opening(each) for each in choices):
            return False
        leads_on = section.id in self._opening and section is not self._last
        if leads_on or any(each.when != ALWAYS for each in choices):
            return False
        if cue("<last_words>").search(section.prose.rpartition("\n")[2]):
            return True
        return all(
            not _goes_back(each) and (has("trying_again", each.label) or self._is_a_title_page(each))
            for each in choices
        )

    def _is_a_title_page(self, choice: Choice) -> bool:
        """Whether it leads to a first page that is always the same, with one way on into a longer story."""
        told = self._told
        is_first = len(told) > 1 and self._arrival(choice) is told[0] and choice not in told[1].choices
        # Only a link that says "tilbake" has synonyms.
        return is_first and not (told[0].conditions or told[0].blanks or choice.synonyms)

    def _restarts(self, choice: Choice) -> bool:
        return bool(cue("<starting_over>").fullmatch(choice.label)) and self._leads_to_the_opening(choice)

    def _leads_to_the_opening(self, choice: Choice) -> bool:
        arrival = self._arrival(choice)
        return arrival is not None and arrival.id in self._opening

    def _arrival(self, choice: Choice) -> Section | None:
        """Past the silent section that holds a link's setters."""
        section = self._sections.get(choice.target)
        if section and not (section.paragraphs or section.choices or section.targets[1:]):
            return self._sections.get(section.onward or "")
        return section


def _goes_back(choice: Choice) -> bool:
    return choice.target in (BACK, UNDO)


def _without(cut: list[Choice], section: Section) -> Section:
    if not cut:
        return section
    labels = " og ".join(f"«{each.label}»" for each in section.choices if each in cut)
    return replace(
        section,
        steps=(doubt(f"dette er lest som en slutt, så {labels} er ikke tatt med."), *section.steps),
        choices=tuple(each for each in section.choices if each not in cut),
        onward=None,
        otherwise=None,
    )


def _loses_nothing(before: Survey, after: Survey, cuts: _Cuts, story: Story) -> bool:
    """A story may need another round, with what was found in the first."""
    left_out = {(name, choice) for name, cut in cuts.items() for choice in cut}
    is_told = all(not story.sections[name].paragraphs for name in before.reached - after.reached)
    return is_told and before.endings <= after.endings and before.offered <= after.offered | left_out
