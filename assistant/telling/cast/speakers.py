"""Who says each quote. A quote gets a speaker only when the text says who it is."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from assistant.language.morphology import Gender
from assistant.telling.cast.characters import Character, Characters
from assistant.telling.cast.lexicon import Kind, load_lexicon
from assistant.telling.cast.quotes import Quote
from assistant.telling.cast.tags import SUBJECT, Tag, continuations, find_tags
from assistant.telling.script import Manner

# The letters in these patterns are those of `Kind`.
_SUBJECT = re.compile(rf"Q,?[Vv](?P<speaker>[BH])|{SUBJECT}")
# A sentence with narration in it, or a paragraph that is only a quote.
_SENTENCE = re.compile(r"[^.\n]*[^.\nQ,:Vv][^.\n]*|(?<![^\n])Q(?=\.?\n)")
# "En fremmed" and "noen" may be anyone.
_STRANGER = re.compile(r"[iX]")
# A quote that opens its paragraph, right after another speech.
_ANSWER = re.compile(r"Q[^.\nQ]*\.?\nQ$")
# How many words back the one who is meant may stand.
_REACH = 150


@dataclass(frozen=True)
class Line:
    quote: Quote
    # None when nobody says it, or when the text does not say who.
    speaker: Character | None
    manner: Manner = Manner.PLAIN


class Dialogue:
    def __init__(self, characters: Characters, text: str) -> None:
        self._characters = characters
        self._lexicon = load_lexicon()
        self._passage = characters.vocabulary.passage(text)
        self._words, self._kinds = self._passage.words, self._passage.kinds
        # Who was found for the subject of each tag so far, by its place.
        self._found: dict[int, Character | None] = {}

    def lines(self, given: Mapping[int, Character | None]) -> list[Line]:
        """`given` has the speakers that the author named, by where their quotes start."""
        tags, earlier = find_tags(self._passage), continuations(self._passage)
        lines: list[Line] = []
        for at, quote in self._passage.quotes.items():
            if tag := tags.get(at):
                is_answer = _ANSWER.search(self._kinds, max(at - _REACH, 0), at + 1)
                line = self._tagged(quote, tag, lines[-1].speaker if is_answer else None)
            elif at in earlier and not self._is_shared(at, tags):
                line = replace(lines[-1], quote=quote)
            else:
                line = Line(quote, None)
            lines.append(replace(line, speaker=given.get(quote.start, line.speaker)))
        return lines

    def _is_shared(self, at: int, tags: Mapping[int, Tag]) -> bool:
        """Whether several speak in this paragraph, so that a quote may as well be an answer."""
        start = max(self._kinds.rfind(Kind.PARAGRAPH, 0, at) + 1, at - _REACH)
        paragraph = self._kinds[start : at + _REACH].partition(Kind.PARAGRAPH)[0]
        subjects = (tags[place].who for place in range(start, start + len(paragraph)) if place in tags)
        speakers = {self._named(place) for place in subjects if place is not None}
        return len(speakers - {None}) > 1 or Kind.QUOTE * 2 in paragraph

    def _tagged(self, quote: Quote, tag: Tag, answered: Character | None) -> Line:
        manner = self._lexicon.manners[self._words[tag.verb].text.lower()]
        if tag.who is None:
            return Line(quote, None, manner)
        speaker = self._named(tag.who)
        if not speaker:
            speaker = self._referred_to(tag.who)
            speaker = None if speaker is answered else speaker
        self._found[tag.who] = speaker
        return Line(quote, speaker, manner)

    def _named(self, at: int) -> Character | None:
        meant = self._characters.meant_by(self._words[at])
        return meant[0] if len(meant) == 1 and meant[0] not in self._characters.doubtful else None

    def _referred_to(self, at: int) -> Character | None:
        word = self._words[at]
        if word.kind is Kind.HE_OR_SHE:
            return self._he_or_she(at, self._lexicon.pronouns[word.text.lower()])
        meant = self._characters.meant_by(word)
        if len(meant) > 1:
            return self._only_one_of(at, meant)
        if meant and meant[0].gender and meant[0].words <= self._lexicon.children:
            child = self._he_or_she(at, meant[0].gender)
            return child if child in self._characters.doubtful[meant[0]] else None
        return None

    def _only_one_of(self, at: int, meant: list[Character]) -> Character | None:
        """ "Bukken" is the goat that the text last told of, if it told of only one."""
        for sentence in self._sentences_before(at):
            if told_of := {self._named(place) for place in sentence} & set(meant):
                return told_of.pop() if len(told_of) == 1 else None
        return None

    def _he_or_she(self, at: int, gender: Gender) -> Character | None:
        """The one in the sentence before, if nobody else in it could be meant.

        A sentence about someone of the other gender is passed over, and any other sentence ends the search.
        """
        for sentence in self._sentences_before(at):
            if not (found := _SUBJECT.search(self._kinds, sentence.start, sentence.stop)):
                return None
            subject = max(found.start("speaker"), found.start("who"))
            fitting = [place for place in sentence if self._may_be(place, gender)]
            # A pronoun after the subject, as in "Ola tok sekken og så gikk han", is nobody new.
            fitting[1:] = [place for place in fitting[1:] if self._kinds[place] == Kind.BEING]
            if len({self._named(place) or place for place in fitting}) > 1:
                return None
            if _STRANGER.search(self._kinds, min(fitting, default=sentence.start), sentence.stop):
                return None
            if fitting and (fitting[0] in self._found or self._kinds[fitting[0]] == Kind.BEING):
                one = self._found.get(fitting[0]) or self._named(fitting[0])
                # A fox may be either, so it must be what this very paragraph is about.
                is_the_topic = fitting[0] == subject and Kind.PARAGRAPH not in self._kinds[subject:at]
                return one if one and (one.gender or is_the_topic) else None
        return None

    def _may_be(self, at: int, gender: Gender) -> bool:
        word = self._words[at]
        if word.kind is Kind.HE_OR_SHE:
            return self._lexicon.pronouns[word.text.lower()] == gender
        meant = self._characters.meant_by(word)
        fits = any(each.gender in (gender, None) and not each.is_plural for each in meant)
        return word.kind is Kind.BEING and (fits or not meant)

    def _sentences_before(self, at: int) -> Iterator[range]:
        """The nearest first."""
        found = list(_SENTENCE.finditer(self._kinds, max(at - _REACH, 0), at))
        return (range(*each.span()) for each in reversed(found))
