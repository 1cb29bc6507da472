"""An adventure written in our own format, so that the parser gives the same adventure back."""

import re
from collections.abc import Iterator
from itertools import groupby, zip_longest

from assistant.story.adventure import Adventure
from assistant.story.challenges import Darkness, Fight, Lock, Monster, Riddle, Roll
from assistant.story.core.conditions import ALWAYS, Clause, Condition, words_of
from assistant.story.core.story import Call, Count, Go, Grant, Note, Say, Section, Set, Step, Task
from assistant.story.core.text import Blank, Either, Text, Vary
from assistant.story.format.braces import WHEN_ALONE
from assistant.story.format.changes import tested_in
from assistant.story.format.draft import NAMED_TARGETS
from assistant.story.format.keywords import AND, AT_LEAST, AT_MOST, IS, LITERAL_MARK, NOT, OR, Key
from assistant.story.format.syntax import entries
from assistant.story.format.syntax import is_the_leaders_heading as is_secret
from assistant.story.format.values import SET_TO, STAT_NAMES
from assistant.telling.marks import MARK

_OURS = r"[{}]"
_OURS_IN_BRACES = r"[{}|/:]"
# All that could be taken for a keyword, a note or an arrow.
_MISLEADING = r"[{}|/:()\[\]>→⇒➔\uf0e0–—-]"


class Labelled(Say):
    """A paragraph that is printed after "Les høyt:", as its author wrote it."""


def print_adventure(adventure: Adventure) -> str:
    """A title must give its section's id, and a label or an answer can have no comma, slash or arrow."""
    voices = ", ".join(f"{'/'.join(each.names)} {each.voice}" for each in adventure.castings)
    about = {Key.AUTHOR: adventure.author, Key.ABOUT: adventure.about, Key.VOICES: voices}
    heading = [f"# {adventure.title}", *(keyword(key, value) for key, value in about.items() if value)]
    blocks = ["\n".join([*heading, *map(_monster, adventure.monsters)])]
    sections = list(adventure.sections.values())
    for section, following in zip_longest(sections, sections[1:]):
        blocks += _Section(adventure, section).blocks(following)
    return "\n\n".join(blocks) + "\n"


def keyword(key: Key, value: str = "") -> str:
    return f"{key.capitalize()}: {value}" if value else key.capitalize()


def condition_text(condition: Condition) -> str:
    return f" {OR} ".join(f" {AND} ".join(map(_clause, each)) for each in condition.alternatives)


class _Section:
    def __init__(self, adventure: Adventure, section: Section) -> None:
        self._adventure = adventure
        self._section = section
        # The names that the steps so far have tested.
        self._tested: set[str] = set()

    def blocks(self, following: Section | None) -> Iterator[str]:
        """A blank line ends each paragraph and note, or the next line could run on in it."""
        section = self._section
        yield f"## {section.title}"
        for is_prose, steps in groupby(section.steps, lambda step: isinstance(step, Say | Note)):
            lines = []
            for step in steps:
                lines.append(self._step(step))
                self._tested |= tested_in([step])
            yield ("\n\n" if is_prose else "\n").join(lines)
        if lines := [*_challenge(section.challenge), *self._ways(following)]:
            yield "\n".join(lines)

    def _step(self, step: Step) -> str:
        if isinstance(step, Note):
            return keyword(Key.NOTE, step.text)
        opening = "" if step.when == ALWAYS else f"{keyword(Key.IF)} {condition_text(step.when)}: "
        match step:
            case Say():
                return self._paragraph(opening, step.text, isinstance(step, Labelled))
            case Set():
                return opening + self._setting(step)
            case Count():
                amount = "" if step.by == 1 else f" {'-' if step.by < 0 else '+'} {abs(step.by)}"
                return opening + keyword(Key.COUNT, step.name + amount)
            case Grant():
                return opening + keyword(Key.REWARD, step.reward)
            case Call():
                return opening + keyword(Key.CALL, self._title(step.target))
            case Go():
                assert opening, "a jump with no condition is the section's way on"
                return opening + (
                    keyword(Key.ONWARD, self._title(step.target)) if step.target else keyword(Key.END)
                )

    def _paragraph(self, opening: str, text: Text, is_labelled: bool) -> str:
        if opening:
            return _line(opening, Key.IF, text)
        if is_labelled:
            return _line(f"{keyword(Key.READ_ALOUD)}: ", Key.READ_ALOUD, text)
        line = _written(text, _OURS)
        if not is_secret(self._section.title) and '{"' not in line and _reads_as(line, Key.TEXT, line):
            return line
        if len(text) == 1 and isinstance(text[0], str) and not MARK.search(text[0]):
            return f"{LITERAL_MARK} {text[0]}"
        return _line(f"{keyword(Key.READ_ALOUD)}: ", Key.READ_ALOUD, text)

    def _setting(self, step: Set) -> str:
        spoken = self._adventure.things.get(step.name)
        if step.values == (0,):
            return keyword(Key.LOSE if spoken else Key.FORGET, step.name)
        if step.values == (1,) and spoken:
            return keyword(Key.GAIN, spoken)
        # "Husk" would be moved to the top, and so be seen by the lines above.
        if step.values == (1,) and (step.when != ALWAYS or step.name not in self._tested):
            return keyword(Key.FLAG, step.name)
        options = "|".join(
            _written((str(each),), _MISLEADING) if isinstance(each, str) else str(each)
            for each in step.values
        )
        return keyword(
            Key.SET, f"{step.name} {SET_TO} " + (f"{{{options}}}" if step.values[1:] else options)
        ).rstrip()

    def _ways(self, following: Section | None) -> Iterator[str]:
        section = self._section
        for key, texts in ((Key.SUCCESS, section.on_success), (Key.FAILURE, section.on_failure)):
            yield from (_line(f"{keyword(key)}: ", key, text) for text in texts)
        for choice in section.choices:
            said = ", ".join([choice.label, *choice.synonyms])
            yield keyword(Key.CHOICE, f"{said} -> {self._title(choice.target)}")
            if choice.picture:
                yield keyword(Key.PICTURE, choice.picture)
            if choice.when != ALWAYS:
                yield keyword(Key.REQUIRES, condition_text(choice.when))
        if section.onward and not self._goes_without_saying(following):
            yield keyword(Key.ONWARD, self._title(section.onward))
        if section.otherwise and section.otherwise != section.onward:
            yield keyword(Key.OTHERWISE, self._title(section.otherwise))
        if section.onward is None:
            yield keyword(Key.END)
        if section.is_spare:
            yield keyword(Key.SPARE)

    def _goes_without_saying(self, following: Section | None) -> bool:
        section = self._section
        if section.choices or section.challenge:
            always = (choice.target for choice in section.choices if choice.when == ALWAYS)
            return not section.challenge and section.onward == next(always, None)
        return following is not None and section.onward == following.id and not is_secret(following.title)

    def _title(self, target: str) -> str:
        named = next((name for name, each in NAMED_TARGETS.items() if each == target), None)
        return named.capitalize() if named else self._adventure.sections[target].title


def _line(opening: str, key: Key, text: Text) -> str:
    plain = _written(text, _OURS)
    # A long condition is known only within its file, and any other reads the rest of the line the same way.
    if _reads_as(f"{keyword(key)}{' x' * (key is Key.IF)}: {plain}", key, plain):
        return opening + plain
    careful = _written(text, _MISLEADING)
    # "Slutt" is a keyword with no sign in it.
    return opening + (careful if careful != plain else f'{{"{plain[0]}"}}{plain[1:]}')


def _reads_as(line: str, key: Key, value: str) -> bool:
    return [(each.key, each.value) for each in entries(line)] == [(key, value)]


def _written(text: Text, quoted: str) -> str:
    """`quoted` finds the signs that must not be taken for our own."""
    inner = _OURS_IN_BRACES if quoted == _OURS else quoted
    parts = []
    for piece in text:
        match piece:
            case str():
                parts.append(re.sub(f"{MARK.pattern}|{quoted}", _sign_or_direction, piece))
            case Blank():
                parts.append(f"{{{piece.name}}}")
            case Vary():
                parts.append(f"{{{'|'.join(_written(each, inner) for each in piece.options)}}}")
            case Either() if piece.condition == WHEN_ALONE:
                parts.append(f"{{{_written(piece.then, inner)}/{_written(piece.otherwise, inner)}}}")
            case Either():
                options = [piece.then, *filter(None, [piece.otherwise])]
                said = "|".join(_written(each, inner) for each in options)
                parts.append(f"{{{Key.IF} {condition_text(piece.condition)}:{said}}}")
    return "".join(parts)


def _sign_or_direction(found: re.Match[str]) -> str:
    if found[1] is None:
        return f'{{"{found[0]}"}}'
    return f"{{{f'{found[1]} {found[2]}'.strip()}}}" + found[0].partition("\ufdd1")[2]


def _clause(clause: Clause) -> str:
    name = words_of(clause.name)
    if clause.equals is not None:
        said = f"{name} {IS} {clause.equals}"
    elif clause.at_least == 1:
        said = name
    elif clause.wanted:
        said = f"{AT_LEAST} {clause.at_least} {name}"
    else:
        return f"{AT_MOST} {clause.at_least - 1} {name}"
    return said if clause.wanted else f"{NOT} {said}"


def _challenge(task: Task | None) -> Iterator[str]:
    match task:
        case Fight():
            yield from map(_monster, task.monsters)
            foes = []
            for foe, alike in groupby(task.foes):
                count = len([*alike])
                party = f" fra {foe.min_heroes} helter" if foe.min_heroes > 1 else ""
                foes.append(f"{count} {foe.written}{party}".removeprefix("1 "))
            yield keyword(Key.FIGHT, ", ".join(foes))
        case Riddle():
            yield keyword(Key.ANSWER, ", ".join(task.answers))
            if task.wrong_answers:
                yield keyword(Key.WRONG_ANSWER, ", ".join(task.wrong_answers))
            yield from (keyword(Key.HINT, hint) for hint in task.hints)
        case Lock():
            yield keyword(Key.LOCK if task.yields_to_spell else Key.SPECIAL_LOCK, task.thing)
        case Darkness():
            yield keyword(Key.DARKNESS, task.thing)
        case Roll():
            yield keyword(Key.ROLL, str(task.needed))


def _monster(monster: Monster) -> str:
    name = f"{monster.article or ''} {monster.name}".strip()
    return keyword(
        Key.MONSTER, ", ".join([name, *(f"{STAT_NAMES[stat]} {value}" for stat, value in monster.values)])
    )
