"""Which values can still decide where a story goes. `routes` forgets the rest, or they would multiply."""

from collections import defaultdict
from collections.abc import Iterator

from assistant.story.core.conditions import ALWAYS, FIRST_VISIT, Condition, Value, Values
from assistant.story.core.page import CAME_FROM, RETURNS, seen_mark
from assistant.story.core.story import BACK, Call, Count, Go, Note, Section, Set, Step, Story


class Steering:
    def __init__(self, story: Story) -> None:
        self._story = story
        # The variables and facts that decide a way, or a value that does.
        self.names: set[str] = set()
        self._find_names()
        self._bits = {name: 1 << number for number, name in enumerate(self.names)}
        self._live = self._find_live()
        self._ceilings = self._find_ceilings()

    def that_matter(self, section: str, values: Values) -> frozenset[tuple[str, Value]]:
        live, ceilings = self._live[section], self._ceilings
        return frozenset(
            (name, min(value, ceilings[name]) if name in ceilings and isinstance(value, int) else value)
            for name, value in values.items()
            if name == RETURNS or self._bits.get(name, 0) & live
        )

    def facts_in(self, section: Section) -> list[str]:
        guards = [*map(self._guard, section.steps), *(choice.when for choice in section.choices)]
        names = {clause.name for guard in guards for clause in guard.clauses}
        return sorted(names - self._story.variables - {FIRST_VISIT})

    def _guard(self, step: Step) -> Condition:
        """Its condition, if the step can steer. Where BACK leads depends on which sections were told."""
        if isinstance(step, Note):
            return ALWAYS
        if isinstance(step, Set | Count):
            return step.when if step.name in self.names else ALWAYS
        return step.when if isinstance(step, Go | Call) or self._story.leads_back else ALWAYS

    def _find_names(self) -> None:
        waiting, feeds = [CAME_FROM], defaultdict[str, list[str]](list)
        for section in self._story.sections.values():
            waiting += (name for choice in section.choices for name in _read(choice.when, section))
            for step in section.steps:
                if isinstance(step, Set | Count):
                    feeds[step.name] += _read(step.when, section)
                else:
                    waiting += _read(self._guard(step), section)
        while waiting:
            name = waiting.pop()
            self.names.add(name)
            waiting += feeds.pop(name, ())

    def _find_live(self) -> dict[str, int]:
        """For each section, as bits: the names that may be read from there on before they are set."""
        sections = self._story.sections
        uses = {section.id: self._uses(section) for section in sections.values()} | {BACK: (0, 0)}
        leading_to = defaultdict[str, list[str]](list)
        for section in sections.values():
            leading_to[section.id].append(BACK)
            for target in section.targets:
                leading_to[target].append(section.id)
        live = {name: read for name, (read, _) in uses.items()}
        waiting = dict.fromkeys(live)
        while waiting:
            name, _ = waiting.popitem()
            for earlier in leading_to[name]:
                carried = live[name] & ~uses[earlier][1]
                if carried & ~live[earlier]:
                    live[earlier] |= carried
                    waiting[earlier] = None
        return live

    def _uses(self, section: Section) -> tuple[int, int]:
        """What it reads before setting, and what it sets whatever happens."""
        read = overwritten = 0
        may_have_left = False
        for step in section.steps:
            read |= self._as_bits(_read(self._guard(step), section)) & ~(0 if may_have_left else overwritten)
            if isinstance(step, Set) and step.when == ALWAYS and not may_have_left:
                overwritten |= self._bits.get(step.name, 0)
            may_have_left |= isinstance(step, Go | Call)
        has_calls = any(isinstance(step, Call) for step in section.steps)
        overwritten = 0 if has_calls else overwritten
        for choice in section.choices:
            read |= self._as_bits(_read(choice.when, section)) & ~overwritten
        if BACK in section.targets:
            read |= self._bits[CAME_FROM]
        if not has_calls and not may_have_left and any(each.when == ALWAYS for each in section.paragraphs):
            overwritten |= self._bits[CAME_FROM]
        return read, overwritten

    def _find_ceilings(self) -> dict[str, int]:
        """A counter that only grows is the same at every value above those that it is compared with."""
        shrinking = {step.name for step in self._story.changes() if isinstance(step, Count) and step.by < 0}
        ceilings = dict.fromkeys(self._story.ranges.keys() - shrinking, 1)
        for clause in self._story.clauses():
            if clause.name in ceilings:
                above = clause.equals + 1 if isinstance(clause.equals, int) else clause.at_least
                ceilings[clause.name] = max(ceilings[clause.name], above)
        return ceilings

    def _as_bits(self, names: Iterator[str]) -> int:
        return sum({self._bits.get(name, 0) for name in names})


def _read(condition: Condition, section: Section) -> Iterator[str]:
    return (seen_mark(section) if each.name == FIRST_VISIT else each.name for each in condition.clauses)
