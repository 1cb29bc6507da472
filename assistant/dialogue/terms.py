"""The words that stand for each option: those of its name, and those that the text says of it alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from assistant.dialogue.likeness import KIND_OF, SAME, likeness
from assistant.dialogue.question import Option, Question
from assistant.language.morphology import same_word
from assistant.language.talk_words import TalkWords
from assistant.language.words import keys_of
from assistant.telling.sentences import split_sentences

CLUE = 0.6
# "Opp" or "rundt" can tell two options apart, and "gå" hardly can.
WAY = 0.5
LIGHT_VERB = 0.3

_PHRASE_BREAK = re.compile(r"[,;:]| (?:og|eller|men|mens) ")


@dataclass
class OptionTerms:
    option: Option
    # Each word of its phrases, and how far that word alone names it.
    names: dict[str, float]
    clues: set[str] = field(default_factory=set)


class Terms:
    """A question, worked through once."""

    def __init__(self, question: Question, talk: TalkWords) -> None:
        self.talk = talk
        self.background = {*keys_of(" ".join(question.opponents)), *talk[question.cue]}
        self.options = [OptionTerms(option, self._names(option)) for option in question.options]
        self.closed = [OptionTerms(option, self._names(option)) for option in question.closed]
        sentences = split_sentences(question.text)
        self.last_question = keys_of(next((each for each in reversed(sentences) if "?" in each), ""))
        in_question = self._named_in(self.last_question)
        in_text = self._named_in(keys_of(question.text))
        # As they were offered, which is how "den første" counts.
        self.in_order = (
            in_question
            if len(in_question) > 1
            else in_text
            if len(in_text) == len(self.options)
            else list(range(len(self.options)))
        )
        # What "ja" takes after "vil dere ta båten?".
        is_open = not talk["either"].isdisjoint(self.last_question)
        self.proposed = in_question[0] if len(in_question) == 1 and not is_open else question.proposed
        for index, text in self._descriptions(sentences):
            self.options[index].clues.update(filter(self._tells_apart, keys_of(text)))

    def is_background(self, word: str) -> bool:
        return any(same_word(word, other) for other in self.background)

    def _tells_apart(self, word: str) -> bool:
        return self.talk.has_content(word) and not self.is_background(word)

    def _names(self, option: Option) -> dict[str, float]:
        names: dict[str, float] = {}
        for words in map(keys_of, option.phrases):
            has_content = any(map(self.talk.has_content, words))
            for word in (word for word in words if not self.is_background(word)):
                names[word] = max(names.get(word, 0.0), self._weight(word, has_content))
        return {word: weight for word, weight in names.items() if weight}

    def _weight(self, word: str, phrase_has_content: bool) -> float:
        if word in self.talk["ways"]:
            return WAY if phrase_has_content else SAME
        if word in self.talk["light"]:
            return LIGHT_VERB if phrase_has_content else WAY
        return SAME if self.talk.has_content(word) else 0.0

    def _named_in(self, words: Sequence[str]) -> list[int]:
        """The options that these words name, in the order that they do."""
        owners = (
            [
                index
                for index, terms in enumerate(self.options)
                if any(
                    weight == SAME and likeness(word, name, self.talk) >= KIND_OF
                    for name, weight in terms.names.items()
                )
            ]
            for word in words
            if word not in self.talk["small"]
        )
        return list(dict.fromkeys(each[0] for each in owners if len(each) == 1))

    def _descriptions(self, sentences: Sequence[str]) -> Iterator[tuple[int, str]]:
        # What the question's own text has, such as a character's name, belongs to no one option's sequel.
        told = set(keys_of(" ".join(sentences)))
        for index, terms in enumerate(self.options):
            yield index, " ".join(word for word in keys_of(terms.option.about) if word not in told)
        subject: list[int] = []
        for sentence in sentences if len(self.options) > 1 else ():
            names_several = len(self._named_in(keys_of(sentence))) > 1
            for part in _PHRASE_BREAK.split(sentence) if names_several else [sentence]:
                words = keys_of(part)
                goes_on = not self.talk["pointing"].isdisjoint(words[:1])
                subject = self._named_in(words) or (subject if goes_on else [])
                if len(subject) == 1:
                    yield subject[0], part
