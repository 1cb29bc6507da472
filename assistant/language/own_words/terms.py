"""The words that stand for each option: those of its name, and those that the text says of it alone."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from assistant.language.asked import Asked, Option
from assistant.language.morphology import lemma, roots
from assistant.language.own_words.likeness import KIND_OF, SAME, SYNONYM, is_same, likeness
from assistant.language.own_words.line import Line, Token
from assistant.language.talk_words import TalkWords
from assistant.language.words import keys_of

CLUE = 0.6
# "Opp" or "rundt" can tell two options apart, and "gå" hardly can.
WAY = 0.5
LIGHT_VERB = 0.3

_SENTENCE = re.compile(r"[^.!?\n]+[.!?]*")
_CLAUSE_BREAK = re.compile(r"[,;:]| (?:og|eller|men|mens) ")


@dataclass(frozen=True)
class Term:
    word: str
    weight: float
    # As the "åpne" of "ikke åpne døra".
    # None where it only describes, as in "sola som ikke ville stå opp".
    is_negated: bool | None = False
    is_clue: bool = False


@dataclass
class Terms:
    option: Option
    terms: list[Term] = field(default_factory=list)
    # "klatre" in "klatre i stigen", and "eplet" in "spise eplet".
    verb: str | None = None
    has_object: bool = False
    # "gå over" in "gå over brua".
    pairs: set[tuple[str, str]] = field(default_factory=set)

    def is_its_verb(self, token: Token, talk: TalkWords) -> bool:
        return self.verb is not None and token.has_content and likeness(token.key, self.verb, talk) >= SYNONYM


class Question:
    """An `Asked`, worked through once."""

    def __init__(self, asked: Asked, line_of: Callable[[str], Line], told: Sequence[str] = ()) -> None:
        self._told = told
        self.asked = asked
        self._line_of = line_of
        self._background = [token.key for text in asked.background for token in line_of(text).tokens]
        self._background += line_of("").talk[asked.cue]
        self.options = [self._named(option) for option in asked.options]
        sentences = [sentence.strip(' «»"') for sentence in _SENTENCE.findall(asked.text)]
        questions = [sentence for sentence in sentences if sentence.endswith("?")]
        self.last_question = line_of(questions[-1] if questions else "")
        self._topic = {token.key for text in sentences for token in line_of(text).tokens if token.has_content}
        self._topic.update(self._background)
        self.in_order = self._in_spoken_order(questions[-1] if questions else "")
        for terms, text in list(self._descriptions(sentences)):
            words = (token.key for token in line_of(text).tokens if token.has_content or token.is_a("sides"))
            terms.terms += [Term(word, CLUE, is_clue=True) for word in words if not self._is_background(word)]

    def is_topic(self, token: Token) -> bool:
        talk = self.last_question.talk
        return token.has_content and any(likeness(token.key, word, talk) >= KIND_OF for word in self._topic)

    def is_in_the_story(self, token: Token) -> bool:
        return token.has_content and not roots(token.key).isdisjoint(self._told_roots)

    @cached_property
    def _told_roots(self) -> frozenset[str]:
        return frozenset(root for sentence in self._told for key in keys_of(sentence) for root in roots(key))

    def has_background(self, line: Line) -> bool:
        return any(self._is_background(token.key) for token in line.main)

    def named_in(self, line: Line) -> list[Terms]:
        """The options that these words name, in the order that they do."""
        found: list[Terms] = []
        for token in (each for each in line.tokens if not each.is_a("stating")):
            owners = [
                terms
                for terms in self.options
                if any(
                    t.weight == SAME and likeness(token.key, t.word, line.talk) >= KIND_OF
                    for t in terms.terms
                )
            ]
            if len(owners) == 1 and owners[0] not in found:
                found += owners
        return found

    def _named(self, option: Option) -> Terms:
        terms = Terms(option)
        for phrase in option.phrases:
            tokens = self._line_of(phrase).tokens
            first = next((token for token in tokens if token.is_a("negation", "relative")), None)
            has_negation = any(token.is_a("negation") for token in tokens)
            is_negated = None if has_negation and first and first.is_a("relative") else has_negation
            has_content = any(token.has_content for token in tokens)
            for token in tokens:
                # The "hallo" of "rope hallo" is no filler.
                is_the_object = token is tokens[-1] and token.parts == {"filler"}
                weight = SAME if is_the_object else _weight(token, has_content)
                if weight and not self._is_background(token.key):
                    terms.terms.append(Term(token.key, weight, is_negated))
            terms.pairs |= {
                (lemma(verb.key), way.key)
                for verb, way in pairwise(tokens)
                if verb.is_a("light") and way.is_a("ways")
            }
        self._find_verb(terms, [t for t in self._line_of(option.name).tokens if not t.is_a("choosers")])
        return terms

    def _find_verb(self, terms: Terms, tokens: Sequence[Token]) -> None:
        if len(tokens) > 1 and (tokens[0].has_content or tokens[0].is_a("light")):
            verb = lemma(tokens[0].key)
            terms.verb = verb if verb[-1] in "aeiouyøå" else None
            following = next((token for token in tokens[1:] if not token.is_a("articles")), tokens[1])
            terms.has_object = terms.verb is not None and following.has_content

    def _is_background(self, word: str) -> bool:
        return any(is_same(word, other) for other in self._background)

    def _in_spoken_order(self, question: str) -> list[Terms]:
        for text in (question, self.asked.text):
            named = self.named_in(self._line_of(text))
            if len(named) == len(self.options):
                return named
        return self.options

    def _descriptions(self, sentences: Sequence[str]) -> Iterator[tuple[Terms, str]]:
        yield from ((terms, terms.option.about) for terms in self.options)
        if len(self.options) < 2:
            return
        subject: Terms | None = None
        for sentence in sentences:
            several = len(self.named_in(self._line_of(sentence))) > 1
            for part in _CLAUSE_BREAK.split(sentence) if several else [sentence]:
                line = self._line_of(part)
                named = self.named_in(line)
                goes_on = not named and any(token.is_a("pointing") for token in line.tokens[:1])
                subject = named[0] if len(named) == 1 else subject if goes_on else None
                if subject:
                    yield subject, part


def _weight(token: Token, phrase_has_content: bool) -> float:
    if token.has_content:
        return SAME
    if token.is_a("ways"):
        return WAY if phrase_has_content else SAME
    if token.is_a("light"):
        return LIGHT_VERB if phrase_has_content else WAY
    is_all_there_is = not phrase_has_content and not token.is_a("small", "choosers", "negation", "yes", "no")
    return WAY if is_all_there_is else 0.0
