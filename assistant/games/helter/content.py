"""The shipped cards and adventures, with the family's own on top."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from assistant.errors import FileFault
from assistant.files.yaml_file import Strict, load_yaml, read_yaml
from assistant.games.helter.cards import EnemyKind, GiftKind, HeroClass, Words
from assistant.games.helter.knowledge import Knowledge, load_knowledge
from assistant.games.helter.library import SHIPPED, Library, family_folder, load_library
from assistant.story.adventure import Adventure
from assistant.story.rule_answers import RuleAnswer, load_rule_answers

MAX_KINDS = 500


class Clues(Strict):
    classes: dict[str, str]
    gifts: dict[GiftKind, str]
    actions: dict[str, str]


class LooseRiddle(Strict):
    text: str
    answers: tuple[Words, ...] = Field(min_length=1)


class RiddlesFile(Strict):
    riddles: tuple[LooseRiddle, ...] = Field(min_length=1)


@dataclass(frozen=True)
class Content:
    classes: Mapping[str, HeroClass]
    bestiary: Mapping[str, EnemyKind]
    gifts: Mapping[str, Mapping[GiftKind, str]]
    clues: Clues
    library: Library
    rule_answers: tuple[RuleAnswer, ...]
    knowledge: Knowledge
    riddles: tuple[LooseRiddle, ...]

    @property
    def adventures(self) -> Mapping[str, Adventure]:
        """In the order they are played. The lesson is among them, but is only started by asking for it."""
        return self.library.adventures


class _Gifts(Strict):
    open: Words
    defence: Words
    attack: Words


def load_content(extra_adventures: Sequence[Path] = ()) -> Content:
    bestiary = read_bestiary(SHIPPED / "bestiary.yaml")
    if (own := family_folder() / "bestiary.yaml").exists():
        bestiary |= read_bestiary(own)
    return Content(
        classes=read_heroes(SHIPPED / "heroes.yaml"),
        bestiary=bestiary,
        gifts=read_gifts(SHIPPED / "gifts.yaml"),
        clues=load_yaml(SHIPPED / "clues.yaml", Clues),
        library=load_library(extra_adventures),
        rule_answers=load_rule_answers(SHIPPED / "rule-answers.yaml"),
        knowledge=load_knowledge(SHIPPED, family_folder()),
        riddles=load_yaml(SHIPPED / "riddles.yaml", RiddlesFile).riddles,
    )


def read_heroes(path: Path) -> dict[str, HeroClass]:
    return {kind: card.named(kind) for kind, card in load_yaml(path, dict[str, HeroClass]).items()}


def read_bestiary(path: Path) -> dict[str, EnemyKind]:
    file = read_yaml(path)
    cards = file.as_model(dict[str, EnemyKind])
    if len(cards) > MAX_KINDS:
        raise FileFault(path, f"for mange fiender. Grensen er {MAX_KINDS}.")
    classes = read_heroes(SHIPPED / "heroes.yaml")
    for kind in cards:
        if not kind.replace(" ", "").isalpha():
            raise file.fault((kind,), f"navnet «{kind}» kan bare ha bokstaver.")
        if kind.lower() in classes:
            raise file.fault((kind,), f"«{kind}» er en helteklasse. Gi fienden et annet navn.")
    return {kind.lower(): card.named(kind.lower()) for kind, card in cards.items()}


def read_gifts(path: Path) -> dict[str, dict[GiftKind, str]]:
    return {
        kind: {"open": gifts.open, "defence": gifts.defence, "attack": gifts.attack}
        for kind, gifts in load_yaml(path, dict[str, _Gifts]).items()
    }
