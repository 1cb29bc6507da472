"""A passage as the core's sections: its own, and a silent one for each link that changes something.

A link that stays in the passage leads back into the passage's own section, which then takes only that
link's steps. Flags remember which links are open, as the rest of the passage is not run again.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from assistant.language.words import spoken_form
from assistant.story.adventure import section_id
from assistant.story.core.conditions import ALWAYS, Clause, Condition
from assistant.story.core.story import BACK, UNDO, Choice, Go, Note, Say, Section, Set, Step
from assistant.story.format.draft import MAX_CHOICES, MAX_CHOICES_IN_ALL
from assistant.story.twine.logic import NEVER, all_of, any_of, negated
from assistant.story.twine.lowering import Context, Lowering, Offer
from assistant.story.twine.naming import JUST_TAKEN, OPEN_LINK, TAKEN_LINK, Unique, label_for, title_for
from assistant.story.twine.paragraphs import paragraphs
from assistant.story.twine.project import Project
from assistant.story.twine.source import Passage
from assistant.story.twine.timeline import Guard
from assistant.story.twine.tree import Node, Refusal, blaming

_MOST_LINKS = 200
_TOO_MANY = (
    f"Avsnittet har for mange lenker. Grensen er {MAX_CHOICES}, eller {MAX_CHOICES_IN_ALL} med vilkår."
)
_NO_WORDS = "gå videre"
_GOING_BACK = ("tilbake", "gå tilbake")


@dataclass(eq=False)
class _Part:
    """The passage itself, or what one of its links does."""

    run: Lowering
    says: Mapping[int, Say]
    offer: Offer | None = None
    parent: "_Part | None" = None
    # When the link is open, and the flag that says so if it needs one.
    when: Condition = ALWAYS
    flag: str = ""

    @property
    def steps(self) -> list[Step]:
        return [*self.run.timeline.steps(self.says)]

    @property
    def stays(self) -> bool:
        """Whether anything is told, or the passage's links may still be wanted afterwards."""
        return bool(self.says) or self.run.timeline.left_at is None

    def closes_before(self, other: "_Part") -> bool:
        """Whether the two links are never open together."""
        assert self.offer and other.offer
        if other.parent is self.parent:
            return self.offer.context.guard.excludes(other.offer.context.guard)
        above = other.parent
        while above and above is not self:
            above = above.parent
        return above is self and not self.offer.link.is_repeatable


class PassageSections:
    """`names` has the title of each passage's own section, and `titles` gives out further ones."""

    def __init__(
        self,
        project: Project,
        passage: Passage,
        nodes: Sequence[Node],
        names: Mapping[str, str],
        titles: Unique,
    ) -> None:
        self._project, self._passage, self._names, self._titles = project, passage, names, titles
        self._title = names[passage.name]
        self._silent: list[Section] = []
        # The passages that it names, even in a branch that cannot hold.
        self.mentioned: list[str] = []
        self._own, *self._links = self._parts(nodes)

    def sections(self) -> list[Section]:
        staying = [each for each in self._links if each.stays]
        self._judge_links(has_flags=bool(staying))
        choices = _with_a_way_back(
            self._distinct([(each, self._choice(each, staying)) for each in self._links])
        )
        steps = self._steps(self._own)
        if staying:
            steps = [*(Set(each.flag, (0,)) for each in self._links if each.flag), *steps]
            parts = [steps, *map(self._steps, staying)]
            steps = [Set(TAKEN_LINK, (0,), Condition.that(~Clause(JUST_TAKEN))), Set(JUST_TAKEN, (0,))]
            steps += (_only_for(number, step) for number, own in enumerate(parts) for step in own)
        own = _section(self._title, steps, choices)
        comes_round = bool(staying) or self._passage.name in self.mentioned
        if any(BACK in each.targets for each in self._silent) or (comes_round and BACK in own.targets):
            self._project.track_previous()
        return [own, *self._silent]

    def _parts(self, nodes: Sequence[Node]) -> list[_Part]:
        parts = [self._part(nodes, Context(passages=(self._passage.name,)))]
        live = {parts[0]}
        for part in parts:
            for offer in part.run.offers:
                context = replace(offer.context, guard=Guard(), depth=0, is_in_link=True)
                with blaming(offer.link.origin):
                    if len(parts) > _MOST_LINKS:
                        raise Refusal(_TOO_MANY)
                    link = replace(self._part(offer.link.body, context), offer=offer, parent=part)
                parts.append(link)
                # A story that has ended can be started again without a link for it.
                if link.steps == [Go(None)]:
                    if part is parts[0] and offer.context.guard.condition == ALWAYS:
                        self._project.restarting.add(section_id(self._title))
                elif part in live and part.run.can_hold(offer.context.guard):
                    live.add(link)
        return [each for each in parts if each in live]

    def _part(self, nodes: Sequence[Node], context: Context) -> _Part:
        run = Lowering(self._project, self._passage, nodes, context)
        self.mentioned += run.mentioned
        return _Part(run, paragraphs(run.timeline))

    def _judge_links(self, has_flags: bool) -> None:
        replaced = {name for each in self._links for name, _ in each.run.replaced}
        for number, link in enumerate(self._links, 1):
            assert link.offer and link.parent
            context = link.offer.context
            is_lasting = link.parent is self._own and replaced.isdisjoint(context.regions)
            is_lasting &= link.offer.link.is_repeatable or not link.stays
            if has_flags and not (is_lasting and context.guard.condition == ALWAYS):
                link.flag = f"{OPEN_LINK}{number}"
            link.when = link.parent.run.timeline.condition(context.guard)

    def _steps(self, part: _Part) -> list[Step]:
        """With the opening and closing of links, and with sections for targets."""
        closing = [
            Set(link.flag, (0,), when)
            for name, guard in part.run.replaced
            if (when := part.run.timeline.condition(guard)) != NEVER
            for link in self._links
            if link.flag and link.offer and name in link.offer.context.regions
        ]
        opening = [
            Set(link.flag, (1,), link.when) for link in self._links if link.flag and link.parent is part
        ]
        steps = [
            replace(each, target=self._id(each.target)) if isinstance(each, Go) else each
            for each in part.steps
        ]
        return [*steps, *closing, *opening] if part is self._own or part.stays else steps

    def _id(self, target: str | None) -> str | None:
        return target if target in (BACK, UNDO, None) else section_id(self._names[str(target)])

    def _choice(self, link: _Part, staying: list[_Part]) -> Choice:
        assert link.offer
        steps = self._steps(link)
        jumps = [each.target for each in steps if isinstance(each, Go)]
        # A picture or an arrow has no words to say.
        label = next(filter(None, map(label_for, [link.offer.label, *link.run.mentioned])), _NO_WORDS)
        self._project.written[self._passage.name][label] = " ".join(link.offer.label.split())
        when = Condition.that(Clause(link.flag)) if link.flag else link.when
        if not link.stays and len(jumps) == 1 and jumps[0] and (len(steps) == 1 or jumps == [UNDO]):
            return Choice(label, jumps[0], when=when)
        if UNDO in jumps:
            raise Refusal("En lenke som angrer, kan ikke gjøre noe annet.", link.offer.link.origin)
        if link.stays:
            steps = [Set(TAKEN_LINK, (staying.index(link) + 1,)), Set(JUST_TAKEN)]
            steps += [] if link.offer.link.is_repeatable else [Set(link.flag, (0,))]
            steps.append(Go(section_id(self._title)))
        self._silent.append(_section(self._titles.name(title_for(f"{self._title} {label}")), steps))
        return Choice(label, self._silent[-1].id, when=when)

    def _distinct(self, choices: list[tuple[_Part, Choice]]) -> list[Choice]:
        """Links with the same words are one choice if they lead the same way, and else are told apart."""
        kept: list[tuple[_Part, Choice]] = []
        labels = Unique(section_id(choice.label) for _, choice in choices)
        for link, choice in choices:
            assert link.offer
            label, when = choice.label, choice.when
            for at, (earlier, other) in enumerate(kept):
                if spoken_form(other.label) != spoken_form(label):
                    continue
                if other.target == choice.target:
                    kept[at] = earlier, replace(other, when=any_of([other.when, choice.when]))
                    break
                if other.when.excludes(when):
                    continue
                if not earlier.closes_before(link):
                    label = labels.name(label)
                elif len(other.when.clauses) == 1:
                    # It says so in a way that `check` can see.
                    when = all_of(when, negated(other.when))
            else:
                kept += [(link, replace(choice, label=label, when=when))] if when != NEVER else []
            if len(kept) > MAX_CHOICES_IN_ALL or sum(each.when == ALWAYS for _, each in kept) > MAX_CHOICES:
                self._project.refusals.setdefault(
                    self._passage.name, Refusal(_TOO_MANY, link.offer.link.origin)
                )
                break
        return [choice for _, choice in kept]


def _with_a_way_back(choices: list[Choice]) -> list[Choice]:
    """The game's own "tilbake" undoes the step, so a link that goes back takes that word while it is open."""
    found = [each for each in choices if spoken_form(each.label).startswith(_GOING_BACK)]
    said = {spoken_form(each.label) for each in choices}
    synonyms = tuple(each for each in _GOING_BACK if each not in said)
    return [replace(each, synonyms=synonyms) if [each] == found else each for each in choices]


def _only_for(link: int, step: Step) -> Step:
    assert not isinstance(step, Note)
    return replace(step, when=all_of(Condition.that(Clause(TAKEN_LINK, equals=link)), step.when))


def _section(title: str, steps: list[Step], choices: Sequence[Choice] = ()) -> Section:
    last = steps[-1] if steps else None
    if isinstance(last, Go) and last.when == ALWAYS:
        return Section(section_id(title), title, tuple(steps[:-1]), onward=last.target)
    return Section(section_id(title), title, tuple(steps), tuple(choices))
