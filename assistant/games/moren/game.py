"""The plug: picks the rule for a command, and ends the reply with whatever is asked next."""

from collections.abc import Sequence
from random import Random
from typing import Any

from assistant.dialogue.question import Question
from assistant.games.moren import (
    achievements,
    chairs,
    challenges,
    compounds,
    deck,
    devices,
    duels,
    entrances,
    explaining,
    finale,
    names,
    narration,
    odds,
    points,
    private_entry,
    questions,
    reports,
    rolls,
    rounds,
    seating,
    secret_cards,
    secret_lines,
    views,
)
from assistant.games.moren.content import Content, load_content
from assistant.games.moren.move import GameContext, Missing, Move, refusal
from assistant.games.moren.questions import open_question
from assistant.games.moren.state import Asking, MorenState
from assistant.games.moren.suggestions import suggestions
from assistant.games.moren.undoing import differences
from assistant.games.moren.vocabulary import vocabulary
from assistant.games.plug import Listening, Refusal, Step, Viewer
from assistant.language.command import Command
from assistant.language.vocabulary import Vocabulary
from assistant.telling.events import Told, event

REPORTS = reports.HANDLERS | odds.HANDLERS | explaining.HANDLERS
ACTIONS = (
    seating.HANDLERS
    | chairs.HANDLERS
    | names.HANDLERS
    | narration.HANDLERS
    | rounds.HANDLERS
    | entrances.HANDLERS
    | deck.HANDLERS
    | challenges.HANDLERS
    | duels.HANDLERS
    | rolls.HANDLERS
    | points.HANDLERS
    | achievements.HANDLERS
    | secret_cards.HANDLERS
    | private_entry.HANDLERS
    | finale.HANDLERS
    | compounds.HANDLERS
    | questions.HANDLERS
)


class Moren:
    name = "moren"
    listening: Listening = "wake"
    state_type = MorenState

    def __init__(self, content: Content) -> None:
        self.content = content

    def new_state(self) -> MorenState:
        return MorenState()

    def vocabulary(self, state: MorenState) -> Vocabulary:
        return vocabulary(self._books(state))

    def apply(self, state: MorenState, command: Command, dice: Random) -> Step[MorenState]:
        command = questions.as_answer(state.asking, command)
        is_answer = command.intent in questions.ANSWERS
        if is_answer:
            command = questions.joined(self._books(state), command)
        draft = state.model_copy(deep=True)
        # A report or a secret leaves an open question standing, unless it was the report that asked.
        if is_answer or command.intent not in REPORTS | private_entry.HANDLERS:
            draft.asking = None
        move = Move(draft, self.content, command.intent, dict(command.slots), dice, state.asking)
        try:
            return self._carry_out(move, state)
        except Missing as missing:
            asking = Asking(
                intent=move.intent,
                slots=move.slots,
                slot=missing.slot,
                line=missing.line,
                facts=missing.facts,
                cards=missing.cards,
            )
            waiting = state.model_copy(update={"asking": asking})
            return Step(waiting, self.question(waiting).prompt, move.command, asked=True)
        except Refusal as refused:
            raise Refusal(*refused.told, command=_public(move), private=refused.private) from None

    def _carry_out(self, move: Move, before: MorenState) -> Step[MorenState]:
        state = move.state
        if move.intent in REPORTS:
            REPORTS[move.intent](move)
            return Step(state, move.told, move.command)
        if move.intent not in ACTIONS:
            raise refusal("unknown_command")
        ACTIONS[move.intent](move)
        is_passed_over = questions.is_same_point(before, state)
        # A command that changed nothing must not become a step to undo.
        if state != before:
            state.point_is_passed_over = is_passed_over
            rounds.announce(move, before, is_asking=not is_passed_over and open_question(move) is not None)
        if finale.is_told_stuck(state) and not finale.is_told_stuck(before):
            move.tell("finale_out_of_reach")
            move.tell("way_out")
        if not is_passed_over and (question := open_question(move)):
            move.told.extend(question.prompt)
        awaits_dice = state.contest is not None and (
            state.contest != before.contest or move.intent in ("use_skill", "assist", "roll")
        )
        return Step(state, move.told, _public(move), asked=awaits_dice, private=move.private)

    def question(self, state: MorenState) -> Question:
        return open_question(self._books(state)) or Question()

    def possible(self, state: MorenState) -> Sequence[Command]:
        return suggestions(self._books(state))

    def greeting(self, state: MorenState) -> Sequence[Told]:
        return [event("welcome_back" if state.seats else "welcome"), reports.standing(self._books(state))]

    def undone(self, left: MorenState, restored: MorenState) -> Sequence[Told]:
        return differences(left, self._books(restored))

    def summary(self, state: MorenState) -> dict[str, Any]:
        return views.summary(state)

    def scoreboard(self, state: MorenState) -> Sequence[str]:
        return views.scoreboard(self._books(state))

    def view(self, state: MorenState, viewer: Viewer) -> dict[str, Any]:
        return views.view(self._books(state), viewer)

    def players(self, state: MorenState) -> Sequence[str]:
        return [seat.player for seat in state.seats]

    def may_tap(self, state: MorenState, viewer: Viewer, command: Command) -> bool:
        return devices.may_tap(state, viewer, command)

    def renamed(self, before: MorenState, after: MorenState) -> dict[str, str]:
        return names.renamed(before, after)

    def looks_secret(self, text: str) -> bool:
        return secret_lines.looks_secret(text)

    def _books(self, state: MorenState) -> GameContext:
        return GameContext(state, self.content)


def _public(move: Move) -> Command:
    """Of a secret, only whose it is."""
    if move.intent not in private_entry.HANDLERS:
        return move.command
    author = private_entry.author_of(move.state, move.command)
    return Command(move.intent).with_slots(author=author.role if author else None)


def load_moren() -> Moren:
    return Moren(load_content())
