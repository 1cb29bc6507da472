"""A passage as sections of an adventure. Each holds at most one challenge, so a passage may need several."""

import re
from dataclasses import dataclass
from itertools import pairwise

from assistant.story.adventure import section_id
from assistant.story.format.keywords import ARROW
from assistant.story.format.notes import has_note
from assistant.story.importing.cues import cue, wording
from assistant.story.importing.findings import Challenge, Passage
from assistant.story.importing.roles import Role, Sentence
from assistant.story.importing.secret_marks import label_of


@dataclass
class Part:
    title: str
    sentences: list[Sentence]
    challenge: Challenge | None = None

    @property
    def id(self) -> str:
        return section_id(self.title)

    @property
    def outcomes(self) -> set[Sentence]:
        """Told only once the challenge is over."""
        return {each for told in (self.challenge.told.values() if self.challenge else ()) for each in told}


class Headings:
    def __init__(self) -> None:
        # The highest number given to each id so far.
        self._taken: dict[str, int] = {}

    def plain(self, title: str) -> str:
        heading = " ".join(ARROW.sub(" ", title).split()).strip("# ")
        if has_note(heading):
            heading = " ".join(re.findall(r"\w+", heading))
        return heading if section_id(heading) else wording("title_for_the_nameless")

    def unique(self, title: str) -> str:
        candidate = heading = self.plain(title)
        while section_id(candidate) in self._taken:
            self._taken[section_id(heading)] += 1
            candidate = f"{heading} {self._taken[section_id(heading)]}"
        self._taken[section_id(candidate)] = 1
        return candidate


def parts_of(passage: Passage, headings: Headings) -> list[Part]:
    sentences, challenges = passage.sentences, passage.challenges
    outcomes = {each for challenge in challenges for told in challenge.told.values() for each in told}
    cuts = [0, *(_end_of(earlier, later.start, passage) for earlier, later in pairwise(challenges))]
    parts = [(cut, challenge) for cut, challenge in zip(cuts, [*challenges, None], strict=False)]
    if challenges:
        # What is told after the last challenge must wait for it.
        rest = range(challenges[-1].start + 1, len(sentences))
        later = (at for at in rest if passage.is_told(sentences[at]) and sentences[at] not in outcomes)
        aftermath = next((at for at in later if _is_aftermath(passage, at)), len(sentences))
        if aftermath < len(sentences) or passage.following is None:
            parts.append((aftermath, None))
    ends = [cut for cut, _ in parts[1:]] + [len(sentences)]
    title = passage.marked.section.title
    return [
        Part(headings.unique(title), sentences[cut:end], challenge)
        for (cut, challenge), end in zip(parts, ends, strict=True)
    ]


def _end_of(challenge: Challenge, next_start: int, passage: Passage) -> int:
    """Where the next challenge's own story begins."""
    sentences = passage.sentences
    own = {*passage.set_aside, *challenge.told[True], *challenge.told[False]}
    return next(
        (
            at
            for at in range(challenge.start + 1, next_start)
            if sentences[at] not in own and sentences[at].line != sentences[challenge.start].line
        ),
        next_start,
    )


def _is_aftermath(passage: Passage, place: int) -> bool:
    sentence, challenge = passage.sentences[place], passage.challenges[-1]
    if challenge.leads_to and not passage.is_ending:
        return False
    has_settled = any(told and told[0].line < sentence.line for told in challenge.told.values())
    is_reward = (
        sentence in passage.also_told and not label_of("riddle", sentence.text) and not challenge.answers
    )
    opens_with_it = cue("<opening_of_the_aftermath>").match(sentence.text)
    is_past_the_answer = bool(challenge.answers) and any(
        each.role is Role.SECRET for each in passage.sentences[challenge.start : place]
    )
    return has_settled or is_reward or bool(opens_with_it) or is_past_the_answer
