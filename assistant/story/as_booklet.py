"""An adventure as it is read aloud and not played: its pages in words, and the whole of it as a booklet."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import zip_longest
from pathlib import Path

from assistant.files.places import CONTENT
from assistant.files.yaml_file import Strict, load_yaml
from assistant.language.words import listed
from assistant.story.adventure import Adventure, hero_names
from assistant.story.booklet.booklet import UNTITLED, Booklet, Section
from assistant.story.booklet.layout import Line
from assistant.story.challenges import Fight, Riddle, Roll
from assistant.story.core import story as core
from assistant.story.core.conditions import ALWAYS, Values
from assistant.story.core.page import Page, Place, page_at
from assistant.story.core.text import Either, Text
from assistant.story.format.braces import WHEN_ALONE
from assistant.story.readable import readable
from assistant.story.twine.detection import is_twine
from assistant.telling.marks import taken_apart


class KeywordsAloud(Strict):
    hero: str
    party: str
    section: str
    back: str
    choice: str
    links: str
    either: str
    onward: str
    onward_back: str
    otherwise: str
    ending: str
    roll: str
    fight: str
    success: str
    failure: str
    answer: str
    wrong_answer: str
    hint: str
    sometimes: str
    other_times: str
    won: tuple[str, ...]
    lost: tuple[str, ...]
    straight_on: tuple[str, ...]


@cache
def keywords_aloud() -> KeywordsAloud:
    return load_yaml(CONTENT / "reader" / "keywords-aloud.yaml", KeywordsAloud)


@dataclass(frozen=True)
class AdventureBooklet(Booklet):
    """Its spoilers are all its secrets: the format says which they are, so none are looked for."""

    # With a section for each of the booklet's.
    adventure: Adventure = field(kw_only=True, compare=False, repr=False)
    # False for Twine, where the reader sees neither the passages' names nor their order.
    has_order: bool = True


def as_booklet(text: str, path: Path) -> AdventureBooklet:
    """Each section is as it would be after those above it. What it tells at other times is a spoiler."""
    has_order = not is_twine(path)
    adventure, secret = readable(text, path, with_cover=has_order)
    sections: list[Section] = []
    values: Values = {}
    for section, following in zip_longest(adventure.sections.values(), [*adventure.sections][1:]):
        wording, lines = Wording(adventure, following), list[Line]()
        place: Place | None = Place(section.id)
        while place:
            page = page_at(adventure, place, values)
            lines += wording.whole(page)
            place, values = page.resumes_at, page.values
        plain = (replace(line, text=taken_apart(line.text)[0].strip()) for line in lines)
        lines = [line for line in plain if line.text]
        text = "\n".join(line.text for line in lines)
        sections.append(Section(section.title, text, tuple(lines), is_spoiler=section.id in secret))
    title = path.stem if adventure.title == UNTITLED else adventure.title
    return AdventureBooklet(title, tuple(sections), adventure=adventure, has_order=has_order)


@dataclass(frozen=True)
class Wording:
    """A page's lines, with the author's directions still in them."""

    story: core.Story
    # The section that goes without saying as the way on.
    following: str | None
    words: KeywordsAloud = field(default_factory=keywords_aloud)

    def told(self, page: Page, *, with_other_times: bool = False) -> Iterator[Line]:
        """Its paragraphs, notes and challenge."""
        paragraphs = list(page.paragraphs)
        for step in page.section.steps[page.step : page.resumes_at.step if page.resumes_at else None]:
            if isinstance(step, core.Note):
                yield Line(step.text, is_spoiler=True)
            elif isinstance(step, core.Say):
                is_told = bool(paragraphs) and paragraphs[0][0] is step.text
                values = paragraphs.pop(0)[1] if is_told else page.with_facts
                said = self._said(page, step.text, values) if is_told else ""
                yield from [Line(said)] if said else ()
                if with_other_times:
                    wordings = (self._said(page, each, values) for each in (step.text, *_branches(step.text)))
                    yield from (
                        self._other_times(each) for each in dict.fromkeys(wordings) if each not in ("", said)
                    )
        yield from self._challenge(page)

    def ways(self, page: Page) -> Iterator[Line]:
        yield from (Line(self._choice(each)) for each in page.choices)
        is_a_choice = not page.challenge and page.onward in [each.target for each in page.choices]
        if page.onward and page.onward != self.following and not is_a_choice:
            yield Line(self._onward(page.onward))
        if page.otherwise and page.otherwise != page.onward:
            yield Line(self.words.otherwise.format(way=self._way_to(page.otherwise)))

    def links(self, page: Page) -> Iterator[Line]:
        """The choices without where they lead."""
        if page.choices:
            labels = listed((f"«{each.label}»" for each in page.choices), self.words.either)
            yield Line(self.words.links.format(labels=labels))
        elif page.is_ending and not page.paragraphs:
            yield Line(self.words.ending)

    def whole(self, page: Page) -> Iterator[Line]:
        """With all that other values would have made of it."""
        section, words = page.section, self.words
        yield from self.told(page, with_other_times=True)
        yield from self.ways(page)
        if page.resumes_at:
            return
        closed = (each for each in section.choices if each not in page.choices)
        yield from (Line(words.sometimes.format(text=self._choice(each))) for each in closed)
        if not page.challenge:
            yield from (
                self._other_times(each.text)
                for each in self._challenge(replace(page, challenge=section.challenge))
            )
        jumps = (
            step for step in section.steps if isinstance(step, core.Go | core.Call) and step.when != ALWAYS
        )
        for target in dict.fromkeys(step.target for step in jumps if step.target != page.onward):
            yield self._other_times(self._onward(target) if target else words.ending)

    def _challenge(self, page: Page) -> Iterator[Line]:
        words = self.words
        match page.challenge:
            case None:
                return
            case Roll(needed=needed):
                yield Line(words.roll.format(needed=needed))
            case Fight() as fight:
                yield Line(words.fight.format(foes=", ".join(dict.fromkeys(fight.enemies(1)))))
            case Riddle() as riddle:
                lists = ((words.answer, riddle.answers), (words.wrong_answer, riddle.wrong_answers))
                yield from (
                    Line(line.format(text=", ".join(each)), is_spoiler=True) for line, each in lists if each
                )
                yield from (Line(words.hint.format(text=each), is_spoiler=True) for each in riddle.hints)
        for line, texts in (
            (words.success, page.section.on_success),
            (words.failure, page.section.on_failure),
        ):
            said = (self._said(page, each, page.with_facts) for each in texts)
            yield from (Line(line.format(text=each)) for each in said if each)

    def _said(self, page: Page, text: Text, values: Values) -> str:
        names = hero_names(self.words.hero, self.words.party)
        return replace(page, paragraphs=((text, values),)).marked_text(names)

    def _choice(self, choice: core.Choice) -> str:
        return self.words.choice.format(choice=choice.label, way=self._way_to(choice.target))

    def _onward(self, target: str) -> str:
        section = self.story.sections.get(target)
        return self.words.onward.format(title=section.title) if section else self.words.onward_back

    def _way_to(self, target: str) -> str:
        section = self.story.sections.get(target)
        return self.words.section.format(title=section.title) if section else self.words.back

    def _other_times(self, text: str) -> Line:
        return Line(self.words.other_times.format(text=text), is_spoiler=True)


def _branches(text: Text) -> Iterator[Text]:
    """The paragraph once for each branch of a condition in it."""
    for at, piece in enumerate(text):
        if isinstance(piece, Either) and piece.condition != WHEN_ALONE:
            for branch in (piece.then, piece.otherwise):
                yield from ((*text[:at], *each, *text[at + 1 :]) for each in (branch, *_branches(branch)))
