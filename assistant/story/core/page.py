"""One visit to a section: its steps taken, and what is then told and on offer."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from assistant.story.core.conditions import ALONE, FIRST_VISIT, Value, Values, fact
from assistant.story.core.story import BACK, Call, Choice, Count, Go, Grant, Say, Section, Set, Story, Task
from assistant.story.core.text import Text, told
from assistant.telling.marks import taken_apart

# The runtime keeps its own records among the values, so that going back restores them too.
CAME_FROM = fact("kom fra")
RETURNS = fact("skal tilbake til")


class Place(NamedTuple):
    section: str
    # Other than 0 only on coming back from a call.
    step: int = 0

    def __str__(self) -> str:
        return f"{self.section}#{self.step}"

    @classmethod
    def of(cls, written: str) -> "Place":
        section, _, step = written.rpartition("#")
        return cls(section, int(step))


def seen_mark(section: Section) -> str:
    return fact(f"har vært i {section.id}")


@dataclass(frozen=True)
class Page:
    section: Section
    step: int
    turn: int
    # Each with the values that it met, facts included.
    paragraphs: tuple[tuple[Text, Values], ...]
    # The story's own, as the steps have left them, and then the same with the facts.
    values: Values
    with_facts: Values
    things: Mapping[str, str]
    rewards: tuple[str, ...] = ()
    # Those that are open, and those whose condition does not hold.
    choices: tuple[Choice, ...] = ()
    closed: tuple[Choice, ...] = ()
    challenge: Task | None = None
    onward: str | None = None
    otherwise: str | None = None
    # Where the call that `onward` leads into comes back to.
    resumes_at: Place | None = None

    @property
    def id(self) -> str:
        return self.section.id

    @property
    def title(self) -> str:
        return self.section.title

    @property
    def is_ending(self) -> bool:
        return self.onward is None

    @property
    def is_silent(self) -> bool:
        """Such a page is passed through."""
        return not (self.paragraphs or self.choices or self.challenge or self.rewards or self.is_ending)

    @property
    def bag(self) -> list[str]:
        return [self.things[name] for name, value in self.values.items() if value and name in self.things]

    def marked_text(self, names: Mapping[str, str]) -> str:
        """A paragraph to a line, with the author's directions. `names` fill the host's blanks."""
        lines = (told(text, values, self.turn, {**self.things, **names}) for text, values in self.paragraphs)
        return "\n".join(filter(None, lines))

    def text(self, names: Mapping[str, str]) -> str:
        lines = (taken_apart(line)[0].strip() for line in self.marked_text(names).split("\n"))
        return "\n".join(filter(None, lines))

    def outcome(self, is_won: bool) -> "Page":
        """What is told when the challenge is over."""
        texts = self.section.on_success if is_won else self.section.on_failure
        return replace(self, paragraphs=tuple((text, self.with_facts) for text in texts))

    def leave(self, target: str, story: Story) -> tuple[Place, Values]:
        """Where a target other than UNDO leads, and the values that are carried there."""
        values, place = dict(self.values), Place(target)
        returns = str(values.pop(RETURNS, "")).split()
        if self.resumes_at and target == self.onward:
            # A call that is met again before it has come back takes the place of the earlier one.
            here = str(self.resumes_at)
            returns = [*returns[: returns.index(here) if here in returns else None], here]
        elif target == BACK:
            place = Place.of(returns.pop() if returns else str(values.get(CAME_FROM, Place(story.start.id))))
        if story.leads_back and not self.is_silent:
            values[CAME_FROM] = str(Place(self.id, self.step))
        if returns:
            values[RETURNS] = " ".join(returns)
        return (place if place.section in story.sections else Place(story.start.id)), values


def page_at(
    story: Story,
    place: Place,
    values: Values | None = None,
    facts: Container[str] = (),
    turn: int = 0,
    *,
    facts_now: Container[str] | None = None,
    drawn: Mapping[int, Value] | None = None,
) -> Page:
    """`facts` held on arrival. The choices go by `facts_now`, and so do the words for one or for several.

    `drawn` fixes the lots of these steps.
    """
    section, own = story.sections[place.section], dict(values or {})
    facts_now = facts if facts_now is None else facts_now
    always: dict[str, int] = {}
    listeners = {ALONE: int(ALONE in facts_now)}
    if FIRST_VISIT in section.tested:
        always[FIRST_VISIT] = int(not own.get(seen_mark(section)))
        own[seen_mark(section)] = 1
    given = dict.fromkeys(section.tested_among(facts), 1) | always
    paragraphs: list[tuple[Text, Values]] = []
    rewards: list[str] = []
    met: Values = {**given, **own}

    def so_far() -> Page:
        return Page(
            section,
            place.step,
            turn,
            tuple(paragraphs),
            own,
            {**met, **listeners},
            story.things,
            tuple(rewards),
        )

    for number, step in enumerate(section.steps[place.step :], place.step):
        match step:
            case Say() if step.when.holds(heard := {**met, **listeners}):
                paragraphs.append((step.text, heard))
            case Grant() if step.when.holds(met) and step.reward not in rewards:
                rewards.append(step.reward)
            case Set() | Count() if step.when.holds(met):
                if isinstance(step, Count):
                    own[step.name] = _counted(own.get(step.name, 0), step.by, story.ranges[step.name])
                else:
                    own[step.name] = (drawn or {}).get(number, _by_lot(step, f"{section.id} {number} {turn}"))
                if own[step.name] == 0:
                    del own[step.name]
                met = {**given, **own}
            case Go() | Call() if step.when.holds(met):
                resumes_at = Place(section.id, number + 1) if isinstance(step, Call) else None
                if resumes_at and always.get(FIRST_VISIT):
                    # The first visit goes on after the call.
                    del own[seen_mark(section)]
                return replace(so_far(), onward=step.target, otherwise=step.target, resumes_at=resumes_at)
    now = {**dict.fromkeys(section.tested_among(facts_now), 1), **always, **own}
    choices = tuple(choice for choice in section.choices if choice.when.holds(now))
    onward = section.onward or next((choice.target for choice in choices), None)
    return replace(
        so_far(),
        choices=choices,
        closed=tuple(choice for choice in section.choices if not choice.when.holds(now)),
        challenge=section.challenge,
        onward=onward,
        otherwise=section.otherwise or onward,
    )


def _counted(value: Value, by: int, limit: int) -> int:
    return max(-limit, min((value if isinstance(value, int) else 0) + by, limit))


def _by_lot(step: Set, seed: str) -> Value:
    return Random(seed).choice(step.values) if step.values[1:] else step.values[0]
