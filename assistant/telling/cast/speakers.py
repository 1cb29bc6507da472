"""Who says each quote: by the reporting clause, by who acts beside it, or else by whose turn it is."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from assistant.telling.cast.characters import Character, Characters
from assistant.telling.cast.lexicon import load_lexicon
from assistant.telling.cast.mentions import DISTINCTIONS, Mention, ReportingClause, reporting_clause
from assistant.telling.cast.quotes import Quote, find_quotes
from assistant.telling.script import Manner

# The teller, the listeners, a group, or someone we cannot name. They all have the narrator's voice.
NARRATOR = Character("forteller")

_SENTENCE = re.compile(r"[^.!?…\n]*[^\W\d][^.!?…\n]*[.!?…]*")
_CLAUSE = re.compile(r"[^\w.!?…\n]*\w(?:(?!, (?:og|men) )[^.!?…\n])*[.!?…]*")
_WRITTEN = re.compile(
    r"\b(?:(?:sto|stod|står) (?:det|der)|det (?:sto|stod|står)|skrevet|skr[ei]ver?|skrev|bokstaver"
    r"|\w*(?:skilt|lapp|plakat|brev)(?:et|en)?)\b[^,]*$",
    re.IGNORECASE,
)
_SAID_TO = re.compile(r",? [a-zæøå]+(?: \w+){1,3} til ")
_WORD = re.compile(r"\w+")
_REMEMBERED = 8
# With more narration than this between two quotes, the second is no answer to the first.
_SHORT_ASIDE = 160


@dataclass(frozen=True)
class Line:
    quote: Quote
    # None when nobody says it, or when we cannot tell who.
    speaker: Character | None
    manner: Manner = Manner.PLAIN


class Dialogue:
    """Follows a story from passage to passage."""

    def __init__(self, characters: Characters) -> None:
        self._characters = characters
        self._verbs = load_lexicon().speech_verbs
        # Both have the latest first.
        self._in_mind: list[Character] = []
        self._talking: list[Character] = []
        self._addressed: Character | None = None
        self._text = ""

    def lines(self, text: str, given: Mapping[int, Character] | None = None) -> list[Line]:
        """`given` has the speakers that the author named, by where their quotes start."""
        self._text = text
        quotes = find_quotes(text)
        lines: list[Line] = []
        for index, quote in enumerate(quotes):
            start = quotes[index - 1].end if index else 0
            previous = lines[-1] if lines else None
            subjects = self._read(start, quote.start, previous)
            if not self._is_close(start, quote):
                self._talking.clear()
            line = self._line(quote, start, subjects, previous, quotes[index + 1 : index + 3])
            lines.append(
                Line(quote, given[quote.start], line.manner) if given and quote.start in given else line
            )
            self._note(lines[-1])
        self._read(quotes[-1].end if quotes else 0, len(text), lines[-1] if lines else None)
        return [Line(line.quote, None, line.manner) if line.speaker is NARRATOR else line for line in lines]

    def _line(
        self,
        quote: Quote,
        start: int,
        subjects: Sequence[tuple[int, Character]],
        previous: Line | None,
        coming: Sequence[Quote],
    ) -> Line:
        paragraph = self._text.rfind("\n", 0, quote.start) + 1
        beats = [subject for at, subject in subjects if at >= paragraph]
        goes_on = previous is not None and start > paragraph
        if clause := self._clause(quote):
            is_answer = not beats and not goes_on and self._is_close(start, quote)
            return Line(
                quote, self._reported(clause, quote, is_answer), self._verbs.get(clause.verb, Manner.PLAIN)
            )
        lead_in = self._lead_in(start, quote)
        if lead_in or _WRITTEN.match(self._text[quote.end : quote.end + 12].strip(" ,")):
            return self._introduced(quote, lead_in, subjects, previous if goes_on else None)
        if goes_on and previous and previous.speaker and beats[-1:] in ([], [previous.speaker]):
            return Line(quote, previous.speaker, previous.manner if len(beats) < 2 else Manner.PLAIN)
        addressed = self._addressee(quote)
        near = [*reversed(beats), *self._after(quote, coming)]
        speaker = next((each for each in near if each is not addressed), None)
        return Line(quote, speaker or self._by_turn(quote, start, subjects, coming))

    def _clause(self, quote: Quote) -> ReportingClause | None:
        clause = reporting_clause(self._text, quote)
        is_sentence = re.search(r"[,?!….][^\w\s]{0,3},? ?$", self._text[quote.end - 4 : quote.end + 1])
        if (
            clause
            and clause.verb not in ("sto", "stod", "står")
            and (is_sentence or clause.verb in self._verbs)
        ):
            return clause
        return None

    def _reported(self, clause: ReportingClause, quote: Quote, is_answer: bool) -> Character | None:
        at = clause.subject_at
        words = _WORD.findall(self._text[at : at + 40])
        mention = next(self._mentions(at, at + 80), None)
        if mention and mention.start == at:
            if self._text.startswith(" og ", mention.end) and self._starts_at(mention.end + len(" og ")):
                return NARRATOR
            shunned = [self._addressee(quote), *(self._talking[:1] if is_answer else ())]
            return self._resolve(mention, shunned)
        if words[0] in ("den", "det") and words[1:2] and words[1] in DISTINCTIONS:
            return next((each for each in self._in_mind if DISTINCTIONS[words[1]][1] in each.kinds), None)
        if words[0] == "den" or (words[0] == "det" and words[1:2] not in (["i"], ["fra"], ["på"], ["inni"])):
            return next((each for each in self._in_mind if _may_be(each, "det")), None)
        return None

    def _lead_in(self, start: int, quote: Quote) -> str:
        """The unfinished sentence that runs into the quote, if there is one."""
        before = self._text[max(start, quote.start - 400) : quote.start].rstrip("*_ ")
        before = before.rstrip() if before.rstrip().endswith(":") else before
        unfinished = re.split(r"[.!?…\n]", before)[-1]
        return unfinished if _WORD.search(unfinished) else ""

    def _introduced(
        self, quote: Quote, lead_in: str, subjects: Sequence[tuple[int, Character]], previous: Line | None
    ) -> Line:
        """ "Reven sa: «…»", and also "Det sto «…»", which nobody says."""
        verbs = [word for word in _WORD.finditer(lead_in) if word[0] in self._verbs]
        start = self._text.rfind(lead_in, 0, quote.start)
        is_direct = lead_in.endswith((":", ",")) or bool(verbs and verbs[-1].end() == len(lead_in))
        if not is_direct or _WRITTEN.search(lead_in[verbs[-1].end() if verbs else 0 :]):
            return Line(quote, None)
        if not verbs and _WRITTEN.search(self._text[max(start - 80, 0) : start + len(lead_in)]):
            return Line(quote, None)
        speaker = subjects[-1][1] if subjects and subjects[-1][0] >= start else None
        if not verbs:
            return Line(quote, speaker or (previous.speaker if previous else None))
        verb = verbs[-1]
        for mention in self._mentions(start, quote.start):
            touches = mention.start == start + verb.end() + 1 or mention.end == start + verb.start() - 1
            if touches and not mention.is_oblique and not (mention.pronoun in ("han", "hun") and speaker):
                speaker = self._resolve(mention)
                break
        return Line(quote, speaker, self._verbs[verb[0]])

    def _after(self, quote: Quote, coming: Sequence[Quote]) -> Iterator[Character]:
        """Who acts right after the quote, in its paragraph."""
        end = coming[0].start if coming else len(self._text)
        sentence = _SENTENCE.match(
            self._text, quote.end + (self._text[quote.end : quote.end + 1] == "."), end
        )
        subject = self._subject(*sentence.span()) if sentence else None
        if subject and (character := self._resolve(subject, [self._addressee(quote), *self._talking[:1]])):
            yield character

    def _by_turn(
        self, quote: Quote, start: int, subjects: Sequence[tuple[int, Character]], coming: Sequence[Quote]
    ) -> Character | None:
        """Two who talk take turns, so it is neither the one who just spoke nor the one who answers."""
        shunned = [self._addressee(quote)]
        if coming and not _WORD.search(self._text[quote.end : coming[0].start]):
            clause = self._clause(coming[0])
            mention = clause and next(self._mentions(clause.subject_at, clause.subject_at + 80), None)
            if clause and mention and mention.start == clause.subject_at and not mention.pronoun:
                shunned.append(self._resolve(mention))
        asides = [subject for at, subject in subjects if "\n" in self._text[start:at] or not start]
        if asides:
            candidates = [asides[-1], *(self._talking[:2] if self._is_close(start, quote) else ())]
        elif self._is_close(start, quote) and self._talking:
            shunned.append(self._talking[0])
            candidates = [
                *filter(None, [self._addressed]),
                *self._talking[1:2],
            ]
        else:
            return None
        return next((each for each in candidates if each not in shunned), None)

    def _is_close(self, start: int, quote: Quote) -> bool:
        return start > 0 and quote.start - start < _SHORT_ASIDE

    def _read(self, start: int, end: int, previous: Line | None) -> list[tuple[int, Character]]:
        """Keeps in mind those who are told of. Gives the subject of each sentence, with its place."""
        subjects = []
        for sentence in _CLAUSE.finditer(self._text, start, end):
            mention = self._subject(*sentence.span())
            if previous and sentence.start() == start and self._clause(previous.quote):
                subject = previous.speaker
            else:
                subject = self._resolve(mention) if mention else None
            others = [self._resolve(each) for each in self._mentions(*sentence.span()) if not each.pronoun]
            for character in filter(None, [*others, subject]):
                _put_first(self._in_mind, character)
            if subject and (subject.may_speak or subject is NARRATOR):
                subjects.append((sentence.end() - 1, subject))
        return subjects

    def _note(self, line: Line) -> None:
        if line.speaker:
            self._addressed = (
                self._addressee(line.quote)
                or self._spoken_to(line.quote)
                or (self._addressed if self._talking[:1] == [line.speaker] else None)
            )
            _put_first(self._talking, line.speaker)
            _put_first(self._in_mind, line.speaker)
        elif self._clause(line.quote) or not self._lead_in(0, line.quote):
            self._addressed = None
            _put_first(self._talking, NARRATOR)

    def _subject(self, start: int, end: int) -> Mention | None:
        mentions = [each for each in self._mentions(start, end) if each.pronoun or self._resolve(each)]
        if len(mentions) > 1 and self._text[mentions[0].end : mentions[1].start] in (" het ", " heter "):
            return mentions[1]
        return next((each for each in mentions if each.is_owner or not each.is_oblique), None)

    def _resolve(self, mention: Mention, shunned: Sequence[Character | None] = ()) -> Character | None:
        """Of those who fit, the latest in mind. The shunned are taken only if nobody else will do."""
        if mention.pronoun in ("han", "hun"):
            fitting = [each for each in self._in_mind if _may_be(each, mention.pronoun)]
            # One who is known to be a she comes before one who only may be.
            fitting.sort(key=lambda each: each.gender is None and each is not self._in_mind[0])
            others = [each for each in fitting if each not in shunned]
            if fitting and fitting[0] in shunned and others:
                # Only someone who is surely there takes the word from the one who fits best.
                others = [each for each in others if each in (*self._talking[:2], *self._in_mind[:2])]
                others = [each for each in others if each.gender or not fitting[0].gender]
            return next(iter(others + fitting), None)
        if mention.pronoun:
            return NARRATOR
        meant = self._characters.meant_by(mention)
        if not meant:
            return NARRATOR
        meant = [each for each in meant if each.is_alive]
        known = [each for each in self._in_mind if each in meant]
        return next(iter(sorted(known, key=lambda each: each in shunned) or meant), None)

    def _addressee(self, quote: Quote) -> Character | None:
        """The one who is spoken to by name: "Kom hit, Mina!"."""
        for mention in self._mentions(quote.start, quote.end):
            before = self._text[quote.start : mention.start].strip('«“"–—- ')
            after = self._text[mention.end : mention.end + 1]
            is_set_off = (not before or before[-1] in ",.!?") and after in ',.!?»”"'
            if (
                is_set_off
                and not mention.pronoun
                and not mention.is_indefinite
                and (before or after in ",!?")
            ):
                return next(iter(self._characters.meant_by(mention)), None)
        return None

    def _spoken_to(self, quote: Quote) -> Character | None:
        """ "…, sier han til snømannen." """
        found = _SAID_TO.match(self._text, quote.end)
        mention = next(self._mentions(found.end(), found.end() + 40), None) if found else None
        return next(iter(self._characters.meant_by(mention)), None) if mention else None

    def _starts_at(self, position: int) -> bool:
        mention = next(self._mentions(position, position + 40), None)
        return mention is not None and mention.start == position and not mention.pronoun

    def _mentions(self, start: int, end: int) -> Iterator[Mention]:
        return self._characters.finder.find(self._text, start, end)


def _may_be(character: Character, pronoun: str) -> bool:
    return character.may_speak and not character.is_plural and character.gender in (pronoun, None)


def _put_first(characters: list[Character], character: Character) -> None:
    characters[:] = [character, *(other for other in characters if other is not character)][:_REMEMBERED]
