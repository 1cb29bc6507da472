"""One section of a booklet as a passage of a game: what is told, what is noted, and what happens."""

from dataclasses import dataclass, field

from assistant.language.morphology import lemma
from assistant.story.importing.cues import cue
from assistant.story.importing.enemies import Enemy
from assistant.story.importing.roles import Marked, Role, Sentence


@dataclass
class Challenge:
    # The sentence where it begins.
    start: int
    enemies: list[Enemy] = field(default_factory=list)
    needed: int = 0
    answers: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    # By whether it went well: where it leads, and what is told on the way.
    leads_to: dict[bool, int] = field(default_factory=dict)
    told: dict[bool, list[Sentence]] = field(default_factory=lambda: {True: [], False: []})


@dataclass
class Way:
    label: str
    target: int
    # A thing that the party must have, or else must lack.
    requires: str = ""
    must_lack: bool = False

    @property
    def flag(self) -> str:
        return lemma(self.requires.lower())


@dataclass
class Passage:
    marked: Marked
    # Not to be read as story: the rules' own words, and what is told only after a challenge.
    set_aside: set[Sentence] = field(default_factory=set)
    # To be read, though the booklet does not mark it so.
    also_told: set[Sentence] = field(default_factory=set)
    # What the table must not hear, in play or in a reading.
    secrets: set[Sentence] = field(default_factory=set)
    # Of those set aside, the ones that offer a choice.
    offers: set[Sentence] = field(default_factory=set)
    challenges: list[Challenge] = field(default_factory=list)
    ways: list[Way] = field(default_factory=list)
    onward: int | None = None
    is_ending: bool = False
    gives_rest: bool = False
    # Its prose says what the party gets. In Twine the code does.
    has_rewards_in_prose: bool = False
    # Where it leads if it does not say. None for an ending.
    following: int | None = None
    is_reached: bool = True
    # What a person should look at.
    doubts: list[str] = field(default_factory=list)
    # Its links, buttons and jumps that lead nowhere we can go, as they follow "kan ikke følge".
    unfollowed: list[str] = field(default_factory=list)
    # One of those is a way to a part of this booklet, which we cannot find.
    has_a_broken_way: bool = False

    @property
    def sentences(self) -> list[Sentence]:
        return self.marked.sentences

    @property
    def targets(self) -> list[int]:
        leads = [target for challenge in self.challenges for target in challenge.leads_to.values()]
        return [*leads, *(way.target for way in self.ways), *([] if self.onward is None else [self.onward])]

    @property
    def has_story(self) -> bool:
        return any(map(self.is_told, self.sentences)) or bool(self.challenges or self.targets)

    @property
    def is_a_bare_heading(self) -> bool:
        return not (self.sentences or self.marked.is_secret)

    @property
    def says_to_read_on(self) -> bool:
        return bool(cue("<reading_on>").search(self.marked.section.text))

    @property
    def falls_through(self) -> bool:
        """Whether `following` can be taken."""
        if self.onward is not None or (self.challenges and True in self.challenges[-1].leads_to):
            return False
        tests = {(way.flag, way.must_lack) for way in self.ways if way.requires}
        has_opposites = any((flag, not must_lack) in tests for flag, must_lack in tests)
        return bool(self.challenges) or (all(way.requires for way in self.ways) and not has_opposites)

    def is_told(self, sentence: Sentence) -> bool:
        """Whether it is read as story in play."""
        return not (sentence in self.secrets or sentence in self.set_aside or sentence.role is Role.LABEL)

    def challenge_at(self, place: int) -> Challenge | None:
        earlier = [challenge for challenge in self.challenges if challenge.start <= place]
        return earlier[-1] if earlier else next(iter(self.challenges), None)
