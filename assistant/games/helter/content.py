"""The shipped cards and adventures, with the family's own on top."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from assistant.errors import FileFault
from assistant.files import places
from assistant.files.yaml_file import Strict, load_yaml, read_yaml
from assistant.games.helter.cards import EnemyKind, GiftKind, HeroClass, Words
from assistant.story.adventure import Adventure
from assistant.story.loading import load_adventure
from assistant.story.parser import adventure_files
from assistant.story.rule_answers import RuleAnswer, load_rule_answers

SHIPPED = places.CONTENT / "helter"
LESSON = "lesson"
MAX_KINDS = 500


class Clues(Strict):
    classes: dict[str, str]
    gifts: dict[GiftKind, str]
    actions: dict[str, str]


@dataclass(frozen=True)
class Content:
    classes: Mapping[str, HeroClass]
    bestiary: Mapping[str, EnemyKind]
    gifts: Mapping[str, Mapping[GiftKind, str]]
    clues: Clues
    # In the order they are played. The lesson is among them, but is only started by asking for it.
    adventures: Mapping[str, Adventure]
    rule_answers: tuple[RuleAnswer, ...]
    # The family's adventures that were left out, so that one typing error does not stop the evening.
    faults: tuple[FileFault, ...]
    asked_for: tuple[str, ...] = ()


class _Gifts(Strict):
    open: Words
    defence: Words
    attack: Words


def family_folder() -> Path:
    return places.config_folder() / "helter"


def load_content(extra_adventures: Sequence[Path] = ()) -> Content:
    bestiary = read_bestiary(SHIPPED / "bestiary.yaml")
    if (own := family_folder() / "bestiary.yaml").exists():
        bestiary |= read_bestiary(own)
    adventures, faults = _adventures(extra_adventures)
    return Content(
        classes=read_heroes(SHIPPED / "heroes.yaml"),
        bestiary=bestiary,
        gifts=read_gifts(SHIPPED / "gifts.yaml"),
        clues=load_yaml(SHIPPED / "clues.yaml", Clues),
        adventures=adventures,
        rule_answers=load_rule_answers(SHIPPED / "rule-answers.yaml"),
        faults=faults,
        asked_for=tuple(path.stem for path in extra_adventures),
    )


def with_adventure(content: Content, path: Path) -> Content:
    """With the adventure that a saved game is in. One of that name that was asked for tonight goes first."""
    known = content.adventures.get(path.stem)
    if (known and (known.id in content.asked_for or known.path == path)) or not path.is_file():
        return content
    try:
        return replace(content, adventures={**content.adventures, path.stem: load_adventure(path)})
    except FileFault as fault:
        return replace(content, faults=(fault, *content.faults))


def own_file(adventure: Adventure) -> str | None:
    return None if adventure.path.is_relative_to(SHIPPED) else str(adventure.path)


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


def _adventures(extra: Sequence[Path]) -> tuple[dict[str, Adventure], tuple[FileFault, ...]]:
    """Those asked for by name come first, and win over any other with the same file name."""
    chosen = {adventure.id: adventure for adventure in (load_adventure(path.absolute()) for path in extra)}
    shipped = [*adventure_files(SHIPPED / "adventures"), SHIPPED / f"{LESSON}.txt"]
    rest = {adventure.id: adventure for adventure in map(load_adventure, shipped)}
    faults = []
    for path in adventure_files(family_folder().absolute() / "adventures"):
        try:
            adventure = load_adventure(path)
        except FileFault as fault:
            faults.append(fault)
        else:
            rest[adventure.id] = adventure
    return chosen | rest | chosen, tuple(faults)
