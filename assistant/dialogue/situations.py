"""How common each act is at this moment, and which get no reply, by models/acts/situations.yaml."""

from dataclasses import dataclass
from functools import cache
from math import prod

from assistant.dialogue.line import Line
from assistant.dialogue.question import Question
from assistant.dialogue.stack import MAX_ASKINGS, Stack
from assistant.files.places import MODELS
from assistant.files.yaml_file import Strict, load_yaml
from assistant.language.acts import Act, Label, Setting
from assistant.language.classifier import load_classifier

_LONGEST_SHORT_LINE = 7


class _Rule(Strict):
    when: list[str] = []
    unless: list[str] = []
    often: dict[str, float] = {}
    silent: list[str] = []


class SituationsFile(Strict):
    situations: list[_Rule]


@dataclass(frozen=True)
class Situation:
    setting: Setting
    rules: tuple[_Rule, ...]

    def classify(self, words: list[str]) -> dict[Label, float]:
        weighed = {
            label: chance * prod(rule.often.get(name, 1.0) for rule in self.rules for name in label.names)
            for label, chance in load_classifier().classify(words, self.setting).items()
        }
        total = sum(weighed.values())
        return {label: weight / total for label, weight in weighed.items()}

    def is_silent(self, label: Label) -> bool:
        return any(name in rule.silent for rule in self.rules for name in label.names)


def situation_of(line: Line, question: Question, stack: Stack, is_called: bool) -> Situation:
    setting = _setting(question, stack)
    tags = {setting, *_tags(line, question, stack, is_called)}
    rules = (rule for rule in load_rules() if tags.issuperset(rule.when) and tags.isdisjoint(rule.unless))
    return Situation(setting, tuple(rules))


def _setting(question: Question, stack: Stack) -> Setting:
    if stack.is_held and not stack.offered:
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


def _tags(line: Line, question: Question, stack: Stack, is_called: bool) -> set[str]:
    tags = {
        question.audience: True,
        "amid_talk": question.is_amid_talk and not question.leads,
        "fight": bool(question.opponents),
        "untold": not question.text,
        "held": stack.is_held,
        "telling": stack.is_telling,
        "asked_enough": not question.leads and stack.askings >= MAX_ASKINGS,
        "called": is_called,
        "aimed": line.target is not None,
        "opens_with_yes": line.opens_with("yes"),
        "opens_with_no": line.opens_with("no"),
        "asks": line.opens_with("asking"),
        "named": line.names_an_option,
        "hinted": bool(line.options) and not line.names_an_option,
        "cued": bool(line.options) and line.has_cue and (question.needs_cue or not line.left_over),
        "negated": line.is_negated,
        "long": len(line.words) > _LONGEST_SHORT_LINE,
        "left_over": line.left_over > 0,
        "supposed": line.is_supposed,
        "on_topic": line.touches_the_question,
        "echo": line.echoes_the_question and question.any_answer is not None,
    }
    return {tag for tag, is_on in tags.items() if is_on}


@cache
def load_rules() -> list[_Rule]:
    return load_yaml(MODELS / "acts" / "situations.yaml", SituationsFile).situations
