"""One run through some nodes, such as a passage or the inside of a link, laid out on a timeline."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple, TypeVar

from assistant.story.core.conditions import ALWAYS, Condition
from assistant.story.core.story import BACK, UNDO, Count, Go, Set
from assistant.story.core.text import Blank, Piece, Vary, text_of
from assistant.story.twine.evaluation import (
    Evaluator,
    Held,
    defined_key,
    joined_parts,
    numbers_between,
    texts_if_any,
)
from assistant.story.twine.labels import wordings
from assistant.story.twine.logic import NEVER, any_of
from assistant.story.twine.project import Project
from assistant.story.twine.source import HARLOWE, Passage
from assistant.story.twine.table_play import marks_a_secret
from assistant.story.twine.timeline import Guard, Timeline, Words
from assistant.story.twine.tree import (
    MAX_DEPTH,
    PREVIOUS,
    RESTART,
    TOO_DEEP,
    UNDOING,
    UNSET,
    Assign,
    Constant,
    Expression,
    Goto,
    If,
    Include,
    Link,
    Muted,
    Node,
    Operation,
    Origin,
    Print,
    Refusal,
    Region,
    Rewrite,
    Script,
    Variable,
    blaming,
    with_its_target_kept,
)
from assistant.story.twine.variables import within_limits

_LETTERS_AS_A_NODE = 20
_T = TypeVar("_T")


@dataclass(frozen=True)
class Context:
    guard: Guard = field(default_factory=Guard)
    # The passages that are being included, and the regions that it stands in.
    passages: tuple[str, ...] = ()
    regions: tuple[str, ...] = ()
    depth: int = 0
    is_muted: bool = False
    is_label: bool = False
    is_in_link: bool = False


class Offer(NamedTuple):
    link: Link
    label: str
    context: Context


class Lowering:
    """A branch that can never hold is gone through too, since that may be only for want of knowledge.

    The target of a `Go` is a passage's name here, unless it is BACK, UNDO or the end.
    """

    def __init__(self, project: Project, passage: Passage, nodes: Sequence[Node], context: Context) -> None:
        self.timeline = Timeline()
        self.offers: list[Offer] = []
        self.replaced: list[tuple[str, Guard]] = []
        self.mentioned: list[str] = []
        self._project, self._passage, self._variables = project, passage, project.variables
        self._evaluator = Evaluator(
            project.variables, self.timeline, passage, project.spend, project.source.format == HARLOWE
        )
        self._run(nodes, context)
        self.offers = [*map(self._on_its_words, self.offers)]

    def _run(self, nodes: Sequence[Node], context: Context) -> None:
        if context.depth > 2 * MAX_DEPTH:
            raise Refusal(TOO_DEEP)
        self._project.spend(
            sum(1 + len(each) // _LETTERS_AS_A_NODE if isinstance(each, str) else 1 for each in nodes)
        )
        context = replace(context, depth=context.depth + 1)
        # What is left for an else, and the number of the last arm.
        rest: Guard | None = None
        chain, arm = object(), 0
        for node in _with_whole_strings(nodes):
            if isinstance(node, str):
                self._tell(node, context)
                continue
            with blaming(node.origin):
                if not isinstance(node, If):
                    self._do(node, context)
                    continue
                if node.is_else and rest is None:
                    raise Refusal("Det står ikke noe vilkår foran.")
                outer = rest if rest and node.is_else else context.guard
                chain, arm = (chain, arm + 1) if node.is_else else (object(), 0)
                holds = self._evaluator.test(node.test)
                rest = self._within(outer, self._evaluator.opposite(holds))
                guard = self._within(outer, holds, (*context.guard.arms, (chain, arm)))
                self._run(node.body, replace(context, guard=guard))

    def _do(self, node: Node, context: Context) -> None:
        match node:
            case Print() if not context.is_muted:
                self._print(node.value, node.origin, context)
            case Assign():
                self._assign(node, context.guard)
            case Goto():
                self._go(node, context)
            case Link() if not (context.is_muted or context.is_label):
                self._offer(node, context)
            case Include():
                self._include(node, context)
            case Region():
                self._run(node.body, replace(context, regions=(*context.regions, node.name)))
            case Rewrite():
                if not context.is_in_link:
                    raise Refusal("Tekst kan bare byttes ut av en lenke.")
                replaced = node.region if node.is_replacing else None
                self.replaced += [(replaced, context.guard)] if replaced else []
                regions = (*context.regions, replaced or "")
                self._run([*node.body, "\n"], replace(context, is_muted=False, regions=regions))
            case Muted():
                self._run(node.body, replace(context, is_muted=True))
            case Script():
                self._project.pass_over(node, self._passage.name)

    def _include(self, node: Include, context: Context) -> None:
        for guard, name in self._passages(
            self._evaluator.constants(node.passage), node.origin, context.guard
        ):
            if name in context.passages:
                raise Refusal(f"«{name}» ville blitt satt inn i seg selv.")
            self._project.include(name)
            nodes = self._project.nodes(self._project.source.passages[name])
            self._run(nodes, replace(context, guard=guard, passages=(*context.passages, name)))

    def _within(
        self, outer: Guard, condition: Condition, arms: tuple[tuple[object, int], ...] | None = None
    ) -> Guard:
        both = self._evaluator.both(self.timeline.condition(outer), condition)
        return self.timeline.guard(both, outer.arms if arms is None else arms)

    def _arms(self, outer: Guard, cases: Sequence[tuple[Condition, _T]]) -> list[tuple[Guard, _T]]:
        """All are judged before any is used, which may change what they read."""
        if [when for when, _ in cases] == [ALWAYS]:
            return [(outer, cases[0][1])]
        chain = object()
        return [
            (self._within(outer, when, (*outer.arms, (chain, arm))), each)
            for arm, (when, each) in enumerate(cases)
        ]

    def _tell(self, piece: Piece, context: Context) -> None:
        if not context.is_muted:
            self.timeline.events.append(Words(piece, context.guard, self.timeline.now, context.is_label))

    def _print(self, value: Expression, origin: Origin, context: Context) -> None:
        if (parts := joined_parts(value))[1:]:
            for part in parts:
                self._print(part, origin, context)
        elif options := self._plain_options(value, origin):
            self._tell(Vary(tuple(map(text_of, options))), context)
        elif isinstance(value, Variable) and not self._variables[value.name].is_set:
            self._print_unset(value.name, origin, context)
        else:
            match self._evaluator.cases(value):
                case [(_, Held(slot, 0))] if not slot.has_codes:
                    self._tell(Blank(slot.name), context)
                case cases:
                    told = texts_if_any(self._evaluator.spelt_out(cases))
                    for guard, text in self._arms(context.guard, told):
                        self._run(self._project.printed(str(text), origin), replace(context, guard=guard))

    def _plain_options(self, value: Expression, origin: Origin) -> list[str]:
        """Those of an `either` between mere words."""
        options = value.operands if isinstance(value, Operation) and value.name == "either" else ()
        if not all(isinstance(each, int | str) for each in options):
            return []
        read = [self._project.printed(str(each), origin) for each in options]
        if not all(isinstance(node, str) and node != "\n" for nodes in read for node in nodes):
            return []
        texts = ["".join(map(str, nodes)) for nodes in read]
        return texts if all(text.strip() and text == " ".join(text.split()) for text in texts) else []

    def _print_unset(self, name: str, origin: Origin, context: Context) -> None:
        if origin.code == name and name[0] == "_":
            # Emphasis, then, and no variable.
            self._tell(name[1:], context)
        elif self._project.prints_unset_as_zero:
            self._tell("0", context)
            self._doubt(f"«{name}» får aldri noen verdi, og blir lest som 0.", context.guard)
        else:
            self._refuse_if_it_stands(f"«{name}» får aldri noen verdi.", origin, context.guard)

    def _assign(self, node: Assign, guard: Guard) -> None:
        variables, slot = self._variables, self._variables[node.name]
        knowledge = variables.knowledge
        changes: list[tuple[Condition, Set | Count]] = []
        if lots := _lots(node.value):
            changes.append((ALWAYS, Set(slot.name, tuple(variables.keep(slot, each) for each in lots))))
        for when, term in [] if lots else self._evaluator.cases(node.value):
            if not (isinstance(term, Held) and term.slot is slot):
                told = self._evaluator.spelt_out([(when, term)])
                changes += ((own, Set(slot.name, (variables.keep(slot, each),))) for own, each in told)
            elif term.plus:
                variables.count(slot)
                changes.append((when, Count(slot.name, within_limits(term.plus))))
        # One that is never anything but 0 is left out of the adventure.
        for own, step in self._arms(guard, changes) if slot.is_counter or len(slot.values) > 1 else ():
            self.timeline.add(step, own)
        if defined_key(node.name) in variables:
            is_defined, value = variables[defined_key(node.name)], int(node.value != UNSET)
            self.timeline.add(Set(is_defined.name, (variables.keep(is_defined, value),)), guard)
        if variables.knowledge != knowledge:
            self._project.last_news = node.origin

    def _go(self, node: Goto, context: Context) -> None:
        if node.target in (UNDOING, RESTART):
            self.timeline.add(Go(UNDO if node.target == UNDOING else None), context.guard)
        elif node.target == PREVIOUS and not self._project.tracks_previous:
            self.timeline.add(Go(BACK), context.guard)
        else:
            cases = self._evaluator.constants(node.target)
            if node.target == PREVIOUS:
                # Only the start can be without one.
                is_start = self._passage.name == self._project.source.start or not cases[1:]
                cases = [(when, name or self._passage.name) for when, name in cases if name or is_start]
            ways = self._passages(cases, node.origin, context.guard)
            for number, (guard, name) in enumerate(ways, 1):
                self.mentioned.append(name)
                # The last of all the cases is what is left.
                self.timeline.add(Go(name), context.guard if number == len(cases) else guard)

    def _passages(
        self, cases: list[tuple[Condition, Constant]], origin: Origin, guard: Guard
    ) -> list[tuple[Guard, str]]:
        """A variable that is not yet set names none."""
        passages = self._project.source.passages
        named = [(when, " ".join(str(value).split())) for when, value in cases if value]
        found = [(when, name) for when, name in named if name in passages and passages[name].is_prose]
        missing = [name for _, name in named if name not in passages]
        if missing or not found:
            reason = f"Ingen avsnitt heter «{missing[0]}»." if missing else "Det nevner ikke noe avsnitt."
            self._refuse_if_it_stands(reason, origin, guard)
        return self._arms(guard, found)

    def _offer(self, link: Link, context: Context) -> None:
        if all(isinstance(each, str) for each in (*link.label, *link.body)) and marks_a_secret(
            label := "".join(map(str, link.label))
        ):
            # As a line with that label, it is kept from the table.
            words = " ".join("".join(map(str, link.body)).split())
            self._run(["\n", f"{label.strip().capitalize()}: {words}", "\n"], context)
            return
        if not link.is_on_other_words:
            self._run(link.label, replace(context, is_label=True))
        link = self._aimed(link, context.guard)
        said = wordings(link.label, self._evaluator, self._project)
        for guard, label in self._arms(context.guard, said):
            self.offers.append(Offer(link, label, replace(context, guard=guard)))

    def _aimed(self, link: Link, guard: Guard) -> Link:
        """A passage that the link itself names is settled when it is shown, and not when it is taken."""
        match link.body:
            case [*steps, Goto() as last] if last.origin == link.origin:
                keeping, jump = with_its_target_kept(last, len(self.offers) + 1)
                for each in keeping:
                    self._assign(each, guard)
                return replace(link, body=[*steps, jump])
        return link

    def _on_its_words(self, offer: Offer) -> Offer:
        """Words that are not shown cannot be clicked."""
        if not (offer.link.is_on_other_words and offer.label):
            return offer
        self._project.spend(self.timeline.now // 10)
        words = (each for each in self.timeline.events if isinstance(each, Words))
        guards = [each.guard for each in words if offer.label in str(each.piece)]
        shown = self.timeline.small(any_of([*map(self.timeline.condition, guards)])) if guards else ALWAYS
        return offer._replace(context=replace(offer.context, guard=self._within(offer.context.guard, shown)))

    def can_hold(self, guard: Guard) -> bool:
        return guard.condition != NEVER and self.timeline.left_at is None

    def _doubt(self, text: str, guard: Guard) -> None:
        if self.can_hold(guard):
            self._project.doubts[self._passage.name][text] = None

    def _refuse_if_it_stands(self, reason: str, origin: Origin, guard: Guard) -> None:
        if self.can_hold(guard):
            self._project.refusals.setdefault(self._passage.name, Refusal(reason, origin))


def _with_whole_strings(nodes: Sequence[Node]) -> Iterator[Node]:
    for is_prose, group in groupby(nodes, lambda node: isinstance(node, str) and node != "\n"):
        alike = [*group]
        yield from filter(None, ["".join(map(str, alike))]) if is_prose else alike


def _lots(value: Expression) -> Sequence[Constant]:
    """The values, if it is simply a draw between constants."""
    if not isinstance(value, Operation) or value.name not in ("either", "random"):
        return ()
    constants = [each for each in value.operands if isinstance(each, int | str)]
    if len(constants) < len(value.operands):
        return ()
    return constants if value.name == "either" else numbers_between(*constants)
