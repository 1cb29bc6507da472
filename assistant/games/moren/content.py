"""The roles, cards and texts in `content/moren/`."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Annotated, Literal, Protocol, TypeVar, get_args

from pydantic import AfterValidator, Field, field_validator

from assistant.files.places import CONTENT
from assistant.files.yaml_file import Strict, load_yaml
from assistant.games.moren.descriptor import GAME
from assistant.story.core.conditions import Clause, Condition, fact
from assistant.story.core.story import Go, Say, Section, Story
from assistant.story.core.text import Blank, text_of

MAX_TEXT = 600
MAX_POINTS = 30
MAX_DIFFICULTY = 60
FINALE_DIFFICULTIES = (10, 15, 20)
# The story's one blank, and the one fact that it tests.
PLAYER_COUNT = "antall"
HAS_STARTED = fact("spillet er i gang")

_UNTIL_THE_START = Go(None, Condition.that(~Clause(HAS_STARTED)))

AchievementId = Literal["hope", "loser", "helper", "supporter"]
RewardKind = Literal["any", "existing", "new"]
Text = Annotated[str, Field(min_length=1, max_length=MAX_TEXT)]
Names = Annotated[tuple[Text, ...], Field(min_length=1)]
SkillName = Annotated[Text, AfterValidator(str.lower)]


class Identified(Protocol):
    @property
    def id(self) -> str: ...


EntryT = TypeVar("EntryT", bound=Identified)


def _distinct(entries: tuple[EntryT, ...]) -> tuple[EntryT, ...]:
    ids = [entry.id for entry in entries]
    if repeated := next((each for each in ids if ids.count(each) > 1), None):
        raise ValueError(f"id-en «{repeated}» er brukt to ganger")
    return entries


Entries = Annotated[tuple[EntryT, ...], Field(min_length=1, max_length=100), AfterValidator(_distinct)]


class Role(Strict):
    id: Text
    title: Text
    aliases: tuple[Text, ...] = ()
    about: Text
    skills: dict[SkillName, Annotated[int, Field(ge=1, le=MAX_POINTS)]] = Field(min_length=3)


class Card(Strict):
    id: Text
    name: Text = "Moren-kortet"
    # Any of these points to the card, in a line that names one.
    words: tuple[Text, ...] = ()
    difficulty: int = Field(ge=1, le=MAX_DIFFICULTY)
    text: Text


class Achievement(Strict):
    id: AchievementId
    title: Text
    aliases: tuple[Text, ...] = ()
    deed: Text
    reward: Text


class Entrance(Strict):
    id: Text
    name: Text
    aliases: tuple[Text, ...] = ()
    text: Text


class Finale(Strict):
    id: Text
    text: Text
    challenges: dict[int, Text]

    @field_validator("challenges")
    @classmethod
    def _has_all_three(cls, challenges: dict[int, str]) -> dict[int, str]:
        if set(challenges) != set(FINALE_DIFFICULTIES):
            raise ValueError("en finale har tre utfordringer, 10, 15 og 20")
        return dict(sorted(challenges.items()))


class Chapter(Strict):
    id: Text
    title: Text
    aliases: tuple[Text, ...] = ()
    text: Text


class SecretCardNames(Strict):
    cards: dict[Literal["personal", "anyone"], Names]
    rewards: dict[RewardKind, Names]


class _Roles(Strict):
    roles: Entries[Role]
    skill_aliases: dict[SkillName, tuple[Text, ...]] = Field(default_factory=dict)
    told_as: dict[SkillName, tuple[Text, ...]] = Field(default_factory=dict)
    fates: dict[SkillName, Text] = Field(default_factory=dict)


class _Deck(Strict):
    cards: Entries[Card]


class _Achievements(Strict):
    achievements: Entries[Achievement]

    @field_validator("achievements")
    @classmethod
    def _has_all_four(cls, achievements: tuple[Achievement, ...]) -> tuple[Achievement, ...]:
        if len(achievements) != len(get_args(AchievementId)):
            raise ValueError(f"alle fire må være med: {', '.join(get_args(AchievementId))}")
        return achievements


class OwnEntrances(Strict):
    # By the name that is said aloud.
    common: dict[Text, tuple[Text, ...]] = Field(default_factory=dict)
    # A name that holds one of these is never said back, and is called `nameless`.
    unspoken: tuple[Text, ...] = ()
    nameless: Text = "bakveien"


class _Entrances(Strict):
    own: OwnEntrances = OwnEntrances()
    entrances: Entries[Entrance]


class _Finales(Strict):
    finales: Entries[Finale]


@dataclass(frozen=True, kw_only=True)
class MorenStory(Story):
    # By the section's id.
    aliases: Mapping[str, tuple[str, ...]]
    # The sections that are told when the game starts.
    opening: tuple[str, ...]


class _Story(Strict):
    introduction: Entries[Chapter]
    opening: Entries[Chapter]
    reference: Entries[Chapter]

    def compiled(self) -> MorenStory:
        """The introduction runs on into the opening once the game has started. Nothing leads to the rest."""
        told, sections = [*self.introduction, *self.opening], {}
        for chapter, following in zip_longest([*told, *self.reference], told[1:]):
            first, *rest = chapter.text.split(f"{{{PLAYER_COUNT}}}")
            say = Say(text_of(first, *(piece for words in rest for piece in (Blank(PLAYER_COUNT), words))))
            steps = (say, _UNTIL_THE_START) if chapter is self.introduction[-1] else (say,)
            onward = following.id if following else None
            sections[chapter.id] = Section(chapter.id, chapter.title, steps, onward=onward)
        aliases = {each.id: each.aliases for each in (*told, *self.reference)}
        opening = tuple(each.id for each in self.opening)
        return MorenStory(title=GAME.title, sections=sections, aliases=aliases, opening=opening)


FILES: dict[str, type[Strict]] = {
    "roles.yaml": _Roles,
    "deck.yaml": _Deck,
    "achievements.yaml": _Achievements,
    "entrances.yaml": _Entrances,
    "finales.yaml": _Finales,
    "secret-cards.yaml": SecretCardNames,
    "story.yaml": _Story,
}


@dataclass(frozen=True)
class Content:
    roles: tuple[Role, ...]
    skill_aliases: dict[str, tuple[str, ...]]
    told_as: dict[str, tuple[str, ...]]
    fates: dict[str, str]
    deck: tuple[Card, ...]
    achievements: tuple[Achievement, ...]
    entrances: tuple[Entrance, ...]
    own_entrances: OwnEntrances
    finales: tuple[Finale, ...]
    secret_cards: SecretCardNames
    story: MorenStory


def find(entries: tuple[EntryT, ...], wanted: object) -> EntryT | None:
    return next((entry for entry in entries if entry.id == wanted), None)


def load_content(folder: Path = CONTENT / "moren") -> Content:
    roles = load_yaml(folder / "roles.yaml", _Roles)
    entrances = load_yaml(folder / "entrances.yaml", _Entrances)
    return Content(
        roles=roles.roles,
        skill_aliases=roles.skill_aliases,
        told_as=roles.told_as,
        fates=roles.fates,
        deck=load_yaml(folder / "deck.yaml", _Deck).cards,
        achievements=load_yaml(folder / "achievements.yaml", _Achievements).achievements,
        entrances=entrances.entrances,
        own_entrances=entrances.own,
        finales=load_yaml(folder / "finales.yaml", _Finales).finales,
        secret_cards=load_yaml(folder / "secret-cards.yaml", SecretCardNames),
        story=load_yaml(folder / "story.yaml", _Story).compiled(),
    )
