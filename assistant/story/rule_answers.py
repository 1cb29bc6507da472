"""Short spoken answers to questions about the rules."""

from pathlib import Path

from pydantic import Field

from assistant.files.yaml_file import Strict, read_yaml
from assistant.language.words import spoken_form


class RuleAnswer(Strict):
    topic: str = Field(min_length=1)
    # What stands after "hvordan virker", "hva er" or "hva skjer når".
    phrases: tuple[str, ...] = Field(min_length=1)
    answer: str = Field(min_length=1)


class _RuleAnswerFile(Strict):
    answers: tuple[RuleAnswer, ...]


def load_rule_answers(path: Path) -> tuple[RuleAnswer, ...]:
    file = read_yaml(path)
    answers = file.as_model(_RuleAnswerFile).answers
    topic_by_phrase: dict[str, str] = {}
    topics: set[str] = set()
    for index, entry in enumerate(answers):
        if entry.topic in topics:
            raise file.fault(("answers", index, "topic"), f"emnet «{entry.topic}» står to ganger.")
        topics.add(entry.topic)
        for phrase in entry.phrases:
            topic = topic_by_phrase.setdefault(spoken_form(phrase), entry.topic)
            if topic != entry.topic:
                raise file.fault(("answers", index, "phrases"), f"«{phrase}» hører allerede til «{topic}».")
    return answers
