"""How common each act is at this moment, and which get no reply, by models/acts/situations.yaml."""

from dataclasses import dataclass
from functools import cache
from math import prod

from assistant.dialogue.question import Question
from assistant.files.places import MODELS
from assistant.files.yaml_file import Strict, load_yaml
from assistant.language.acts import Act, Label, Setting


class _Rule(Strict):
    when: list[str] = []
    unless: list[str] = []
    often: dict[str, float] = {}
    silent: list[str] = []


class SituationsFile(Strict):
    situations: list[_Rule]


@dataclass(frozen=True)
class Situation:
    rules: tuple[_Rule, ...]

    def weigh(self, chances: dict[Label, float]) -> dict[Label, float]:
        weighed = {
            label: chance * prod(rule.often.get(name, 1.0) for rule in self.rules for name in label.names)
            for label, chance in chances.items()
        }
        total = sum(weighed.values())
        return {label: weight / total for label, weight in weighed.items()}

    def is_silent(self, label: Label) -> bool:
        return any(name in rule.silent for rule in self.rules for name in label.names)


def setting_of(question: Question, is_held: bool) -> Setting:
    if is_held:
        return Setting.WAITING
    if question.kind == "confirm":
        return Setting.CONFIRM
    if question.kind == "roll":
        return Setting.ROLL
    if question.opponents:
        return Setting.TURN
    if any(option.is_secret for option in question.options):
        return Setting.GUESS
    if question.kind and any(option.act is Act.PICK for option in question.options):
        return Setting.CHOICE
    return Setting.ALONG if question.any_answer or question.text.endswith("?") else Setting.OPEN


@cache
def situation_with(tags: frozenset[str]) -> Situation:
    return Situation(
        tuple(rule for rule in load_rules() if tags.issuperset(rule.when) and tags.isdisjoint(rule.unless))
    )


@cache
def load_rules() -> list[_Rule]:
    return load_yaml(MODELS / "acts" / "situations.yaml", SituationsFile).situations
