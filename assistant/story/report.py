"""What an adventure holds, section by section, in words that a parent can check against the booklet."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from assistant.language.morphology import inflections
from assistant.language.words import listed, spoken_form
from assistant.story.adventure import Adventure
from assistant.story.challenges import Darkness, Fight, Lock, Monster, Riddle, Roll
from assistant.story.core.conditions import ALWAYS, Condition, one_always_holds
from assistant.story.core.story import BACK, UNDO, Call, Go, Note, Section, Set
from assistant.story.creatures import noun, singular
from assistant.story.doubts import UNFOLLOWED, doubts_in, doubts_of, is_secret, shortened
from assistant.story.format.keywords import LABELLED
from assistant.story.format.printer import condition_text
from assistant.story.format.values import STAT_NAMES

_CHOICE, _FIGHT, _ROLL, _RIDDLE, _GAIN = "Valg", "Kamp", "Terningkast", "Gåte", "Får"
_END, _SECRET, UNSURE = "Slutt", "Hemmelig", "Usikkert"
_COUNTED = {
    _CHOICE: ("valg", "valg"),
    _FIGHT: ("kamp", "kamper"),
    _ROLL: ("terningkast", "terningkast"),
    _RIDDLE: ("gåte", "gåter"),
    _GAIN: ("ting å ta med", "ting å ta med"),
    _END: ("slutt", "slutter"),
    _SECRET: ("hemmelighet", "hemmeligheter"),
}


@dataclass(frozen=True)
class Finding:
    kind: str
    text: str


@dataclass(frozen=True)
class SectionReport:
    title: str
    line: int
    findings: list[Finding]


@dataclass(frozen=True)
class Report:
    """It gives away answers and secrets, so it is for the leader alone."""

    # Such as "3 kamper".
    counts: list[str]
    # Only those with something to report.
    sections: list[SectionReport]
    # Each names its section.
    unfollowed: list[str]


def report_on(adventure: Adventure) -> Report:
    sections = list(adventure.sections.values())
    reports = [
        SectionReport(section.title, section.line, [*_Reading(adventure, section).findings(following)])
        for section, following in zip_longest(sections, sections[1:])
    ]
    found = Counter(finding.kind for each in reports for finding in each.findings)
    counts = [f"{found[kind]} {names[found[kind] > 1]}" for kind, names in _COUNTED.items() if found[kind]]
    return Report(
        [f"{len(sections)} {'del' if len(sections) == 1 else 'deler'}", *counts],
        [each for each in reports if each.findings],
        [f"I «{title}»: {text}" for title, text in doubts_of(adventure) if text.startswith(UNFOLLOWED)],
    )


class _Reading:
    def __init__(self, adventure: Adventure, section: Section) -> None:
        self._adventure = adventure
        self._section = section

    def findings(self, following: Section | None) -> Iterator[Finding]:
        section = self._section
        yield from self._steps()
        yield from self._challenge()
        for choice in section.choices:
            yield Finding(_CHOICE, f"«{choice.label}» fører {self._to(choice.target)}{_if(choice.when)}.")
        is_implied = {choice.target for choice in section.choices} or {following.id if following else ""}
        if section.onward and not section.challenge and section.onward not in is_implied:
            yield Finding("Videre", f"eventyret går {self._to(section.onward)}.")
        conditions = [choice.when for choice in section.choices]
        if not (section.onward or section.is_spare or one_always_holds(conditions)):
            yield Finding(_END, f"eventyret slutter her{' når ingen valg er åpne' * bool(conditions)}.")
        yield from (Finding(_SECRET, " / ".join(map(shortened, each))) for each in _secrets(section))
        yield from (Finding(UNSURE, each) for each in doubts_in(section) if not each.startswith(UNFOLLOWED))

    def _steps(self) -> Iterator[Finding]:
        for step in self._section.steps:
            match step:
                case Set() if thing := self._adventure.things.get(step.name):
                    yield Finding("Mister" if step.values == (0,) else _GAIN, f"{thing}{_if(step.when)}.")
                case Go(target=None):
                    yield Finding(_END, f"eventyret slutter her{_if(step.when)}.")
                case Go(target=str(target)):
                    yield Finding("Videre", f"eventyret går {self._to(target)}{_if(step.when)}.")
                case Call():
                    yield Finding(
                        "Besøk", f"eventyret går {self._to(step.target)} og tilbake{_if(step.when)}."
                    )

    def _challenge(self) -> Iterator[Finding]:
        match task := self._section.challenge:
            case Fight():
                foes = Counter(foe.written for foe in task.foes)
                enemies = listed(self._enemy(task, name, count) for name, count in foes.items())
                fewer = " Et lite følge møter færre." * any(foe.min_heroes > 1 for foe in task.foes)
                yield Finding(_FIGHT, f"{enemies}.{fewer} {self._outcomes()}")
            case Roll():
                yield Finding(_ROLL, f"terningen må vise minst {task.needed}. {self._outcomes()}")
            case Riddle():
                answers = listed((f"«{each}»" for each in task.answers), "eller")
                yield Finding(_RIDDLE, f"svaret er {answers}. {self._outcomes()}")
            case Lock() | Darkness():
                kind = "Lås" if isinstance(task, Lock) else "Mørke"
                yield Finding(kind, f"{task.thing}. {self._outcomes()}")

    def _enemy(self, fight: Fight, name: str, count: int) -> str:
        words = spoken_form(name).split()
        monsters = {spoken_form(each.name): each for each in (*self._adventure.all_monsters, *fight.monsters)}
        # "Goblinen Grums" may have the values of Grums, or of this adventure's goblins.
        alike = (each for known, each in monsters.items() if inflections(known).keys() & words)
        monster = monsters.get(" ".join(words)) or next(alike, None)
        if count > 1:
            *before, last = name.split()
            name = " ".join([str(count), *before, noun(singular(last.lower(), ())).plural])
        return f"{name} ({_values(monster)})"

    def _outcomes(self) -> str:
        onward, otherwise = self._section.onward, self._section.otherwise
        if onward == otherwise:
            return f"Etterpå går eventyret {self._to(onward)}."
        return f"Klarer heltene det, går de {self._to(onward)}. Ellers går de {self._to(otherwise)}."

    def _to(self, target: str | None) -> str:
        if target in (BACK, UNDO):
            return "tilbake"
        section = self._adventure.sections.get(target or "")
        return f"til «{section.title}»" if section else "til en del som mangler"


def _secrets(section: Section) -> list[list[str]]:
    """Notes in a row are the paragraphs of one secret, until one has a label of its own."""
    secrets: list[list[str]] = []
    is_open = False
    for step in section.steps:
        note = step.text if isinstance(step, Note) and is_secret(step.text) else ""
        if note and is_open and not LABELLED.fullmatch(note):
            secrets[-1].append(note)
        elif note:
            secrets.append([note])
        is_open = bool(note)
    return secrets


def _values(monster: Monster | None) -> str:
    values = [f"{STAT_NAMES[stat]} {value}" for stat, value in (monster.values if monster else ())]
    return ", ".join(values) or "spillets egne verdier"


def _if(condition: Condition) -> str:
    return "" if condition == ALWAYS else f" (krever: {condition_text(condition)})"
