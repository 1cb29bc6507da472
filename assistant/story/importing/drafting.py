"""A game that was found in a booklet, as an adventure. Every word of the booklet is in it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, zip_longest

from assistant.language.words import spoken_form
from assistant.story.adventure import Adventure
from assistant.story.challenges import Fight, Foe, Reward, Riddle, Roll
from assistant.story.core.conditions import ALWAYS, Clause, Condition
from assistant.story.core.story import Choice, Grant, Note, Say, Section, Set, Step, Task
from assistant.story.core.text import Text
from assistant.story.doubts import QUOTED, UNFOLLOWED, doubt
from assistant.story.format.keywords import Key
from assistant.story.format.names import MAX_THINGS, thing_name
from assistant.story.format.notes import has_note
from assistant.story.format.printer import Labelled
from assistant.story.format.values import MAX_FOES, MAX_NAME_LENGTH
from assistant.story.importing.cues import cue, wording
from assistant.story.importing.enemies import Enemy
from assistant.story.importing.findings import Challenge, Passage
from assistant.story.importing.importer import Game
from assistant.story.importing.parts import Headings, Part, parts_of
from assistant.story.importing.roles import Role, Sentence
from assistant.story.importing.things import gains_in
from assistant.telling.tables import is_row, tables_as_sentences

_OUTCOME_LABEL = r"^[-•*] |^[^.!?«]{1,30}: "


def draft(game: Game) -> Adventure:
    """For the printer, and not for play: it is parsing the printed text that checks it."""
    return _Drafter(game).adventure()


class _Drafter:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._headings = Headings()
        self._parts = [parts_of(passage, self._headings) for passage in game.passages]
        self._starts = [parts[0].id for parts in self._parts]
        self._required = {way.flag for each in game.passages for way in each.ways if way.requires}
        self._gains = {
            part.id: gains_in(passage, part, self._required)
            for passage, parts in zip(game.passages, self._parts, strict=True)
            for part in parts
        }
        gains = [gain for each in self._gains.values() for gain in each]
        self._gained = {gain.flag for gain in gains}
        # A choice that tested one of the others could be closed to a party that has the thing.
        self._testable = self._gained - {gain.flag for gain in gains if not gain.is_set}
        spoken = [*dict.fromkeys(gain.spoken for gain in gains if 0 < len(gain.spoken) <= MAX_NAME_LENGTH)]
        self._things = {thing_name(each): each for each in reversed(spoken[:MAX_THINGS])}

    def adventure(self) -> Adventure:
        sections = (section for index in range(len(self._parts)) for section in self._sections(index))
        return Adventure(
            title=self._headings.plain(self._game.booklet.title),
            sections={section.id: section for section in sections},
            things=self._things,
        )

    def _sections(self, index: int) -> Iterator[Section]:
        passage, parts = self._game.passages[index], self._parts[index]
        for part, after in zip_longest(parts, parts[1:]):
            steps = [*_words(passage, part), *self._changes(passage, part)]
            if passage.is_a_bare_heading and index and not self._game.is_branching:
                steps.append(Say((passage.marked.section.title,)))
            lost = part.challenge.leads_to.get(False) if part.challenge else None
            yield Section(
                part.id,
                part.title,
                (*steps, *(map(doubt, self._doubts(passage)) if part is parts[0] else ())),
                choices=() if after else tuple(self._choices(passage)),
                challenge=_task(part.challenge) if part.challenge else None,
                onward=after.id if after else self._onward(index, part),
                otherwise=None if lost is None else self._starts[lost],
                on_success=_outcome(passage, part, True),
                on_failure=_outcome(passage, part, False),
                is_spare=not passage.is_reached,
            )

    def _changes(self, passage: Passage, part: Part) -> Iterator[Step]:
        names, gains = [], self._gains[part.id]
        for flag, spoken in ((gain.flag, gain.spoken) for gain in gains if gain.is_set):
            is_a_thing = thing_name(spoken) in self._things
            names += [thing_name(spoken)] if is_a_thing else []
            names += [flag] if flag in self._required or not is_a_thing else []
        yield from map(Set, dict.fromkeys(names))
        if passage.gives_rest and not part.challenge:
            yield Grant(Reward.REST)
        if passage.has_rewards_in_prose:
            yield from (doubt(gain.doubt) for gain in gains if gain.doubted)

    def _doubts(self, passage: Passage) -> Iterator[str]:
        yield from (f"{UNFOLLOWED} {each}" for each in passage.unfollowed)
        yield from passage.doubts
        for way in passage.ways:
            if way.requires and way.flag not in self._gained:
                yield f"fant ikke hvor heltene får «{way.requires}», så «{way.label}» tilbys alltid."
            elif way.requires and way.flag not in self._testable:
                yield f"det er uklart når heltene har «{way.requires}», så «{way.label}» tilbys alltid."

    def _choices(self, passage: Passage) -> Iterator[Choice]:
        labels = set[str]()
        for way in passage.ways:
            choice = Choice(way.label, self._starts[way.target])
            if spoken_form(way.label) in labels:
                words = (way.label, wording("word_before_a_target"), spoken_form(choice.target))
                choice = replace(choice, label=" ".join(words))
            labels.add(spoken_form(choice.label))
            when = Condition.that(Clause(way.flag, wanted=not way.must_lack))
            yield replace(choice, when=when if way.flag in self._testable else ALWAYS)

    def _onward(self, index: int, last: Part) -> str | None:
        passage = self._game.passages[index]
        ways = [
            passage.challenges[-1].leads_to.get(True) if passage.challenges else None,
            passage.onward,
            passage.following if passage.falls_through else None,
        ]
        if last.challenge:
            ways += [*passage.targets, index]
        return next((self._starts[way] for way in ways if way is not None), None)


def _words(passage: Passage, part: Part) -> Iterator[Say | Note]:
    outcomes = part.outcomes

    def kind(sentence: Sentence) -> tuple[int, bool, bool]:
        is_told = passage.is_told(sentence) and sentence not in outcomes
        return -1 if is_row(sentence.text) else sentence.line, is_told, sentence in passage.secrets

    label = ""
    for (_, is_told, is_secret), group in groupby(part.sentences, kind):
        sentences = list(group)
        if sentences[-1].role is Role.LABEL and spoken_form(sentences[-1].text) == Key.READ_ALOUD:
            label = sentences.pop().text
        texts = [each.text for each in sentences]
        is_a_table = bool(texts) and is_row(texts[0])
        lines = [" ".join(texts)] if not is_a_table else tables_as_sentences(texts) if is_told else texts
        for line in filter(None, (" ".join(line.split()) for line in lines)):
            if is_told:
                yield (Labelled if label else Say)((line,))
                label = ""
            else:
                yield Note(line if is_secret else f"{QUOTED} {line}")
    if label:
        yield Note(f"{QUOTED} {label}")


def _task(challenge: Challenge) -> Task:
    if enemies := challenge.enemies:
        return Fight(_foes(enemies), tuple(enemy.monster for enemy in enemies))
    if challenge.needed:
        return Roll(challenge.needed)
    return Riddle(tuple(challenge.answers), tuple(hint for hint in challenge.hints if not has_note(hint)))


def _foes(enemies: Sequence[Enemy]) -> tuple[Foe, ...]:
    """If they are too many, the most numerous give way: twelve rats do not crowd out the troll."""
    in_turn = [at for turn in range(MAX_FOES) for at, enemy in enumerate(enemies) if turn < enemy.count]
    return tuple(Foe(enemies[at].name) for at in sorted(in_turn[:MAX_FOES]))


def _outcome(passage: Passage, part: Part, has_succeeded: bool) -> tuple[Text, ...]:
    sentences = part.challenge.told[has_succeeded] if part.challenge else []
    text = cue(_OUTCOME_LABEL).sub("", " ".join(each.text for each in sentences if passage.is_told(each)))
    return ((text,),) if text and not has_note(text) else ()
