"""One command being carried out, on a copy of the state that a refusal simply throws away."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import NoReturn, TypeVar

from assistant.games.helter.naming import own_name, plain
from assistant.games.helter.scene import Scene, Subject
from assistant.games.helter.state import Enemy, Figure, Pending, QuestionKind, RollCall
from assistant.games.plug import Doubt, Refusal, Retelling
from assistant.language.command import TOLD, Command, Slot
from assistant.telling.cast.casting import bit_part
from assistant.telling.events import Told
from assistant.telling.script import Role

OptionT = TypeVar("OptionT", bound=str)

FIGURE_SLOTS = ("actor", "target", "who")
# Words that a template must take in, but that the rules have no use for.
IDLE_SLOTS = ("asker", "chooser", "guesser", "foe", "idea", "left", "lock", "place", TOLD)


class Asking(Exception):
    """The command stops here and waits for an answer."""

    def __init__(self, question: Pending, is_worded: bool = False) -> None:
        super().__init__(question.kind)
        self.question = question
        # True when what is already told asks the question.
        self.is_worded = is_worded


@dataclass
class Play(Scene):
    command: Command
    dice: Random
    # What was awaited when the command came.
    awaited: Pending | None
    # How far the roll call had come. The command has most likely ended it.
    roll_call_was: RollCall | None = None
    told: list[Told] = field(default_factory=list)
    confirmed: bool = False
    # Whether to end by saying where play stands, even if that has not changed.
    prompts: bool = False
    # A hero whose spell ends the encounter gets that mana straight back, and has nothing to rub out.
    refunded: str | None = None
    # The heroes who were told to wake just before this command.
    woken: list[str] = field(default_factory=list)
    # The hero whose die this command settled, outside an attack.
    roller: str | None = None

    @property
    def plain_command(self) -> Command:
        named = {slot: plain(text) for slot in FIGURE_SLOTS if (text := self.command.text(slot))}
        return self.command.with_slots(**named, **dict.fromkeys(IDLE_SLOTS))

    def fill(self, **slots: Slot | None) -> None:
        self.command = self.command.with_slots(**slots)

    def option(self, slot: str, options: Sequence[OptionT]) -> OptionT:
        """A slot that must hold one of a few fixed words."""
        said = self.command.text(slot)
        return next((option for option in options if option == said), None) or self.refuse("not_now")

    def tell(self, line: str, /, **subjects: Subject) -> None:
        self.told.append(self.event(line, **subjects))

    def tell_as(self, enemy: Enemy, line: str) -> None:
        """The line's quotes get the voice that the enemy has in the story."""
        self.told.append(replace(self.event(line, who=enemy), speaker=self._role_of(enemy)))

    def _role_of(self, enemy: Enemy) -> Role:
        card = enemy.card
        if card.own_name:
            role = self.cast.role_called(card.own_name, card.definite)
        elif any(other.card.own_name for other in self.state.enemies if other.kind == enemy.kind):
            # To the story, "goblinen" is the one with the name.
            role = bit_part(card.definite)
        else:
            role = self.cast.role_called(card.definite)
        return replace(role, name=own_name(self.state, enemy) or role.name)

    def refuse(self, line: str, /, **subjects: Subject) -> NoReturn:
        raise Refusal(self.event(line, **subjects), command=self.plain_command)

    @property
    def is_told(self) -> bool:
        return TOLD in self.command.slots

    def retell(self, line: str, /, **subjects: Subject) -> NoReturn:
        """It is so already. Only a plain command needs to hear that."""
        raise (Retelling if self.is_told else Refusal)(
            self.event(line, **subjects), command=self.plain_command
        )

    def doubt(self, *why: Told) -> None:
        """Returns only if the command was plain, or has been read back."""
        if self.is_told:
            raise Doubt(*why)

    def ask(self, kind: QuestionKind, line: str = "", **if_no: Slot) -> NoReturn:
        self.ask_for(self.command, kind, line, **if_no)

    def ask_for(self, command: Command, kind: QuestionKind, line: str = "", **if_no: Slot) -> NoReturn:
        """`command` is the one that the answer will complete."""
        raise Asking(
            Pending(kind=kind, intent=command.intent, slots=dict(command.slots), line=line, if_no=if_no)
        )

    def ask_for_figure(self, slot: str, line: str, options: Sequence[Figure]) -> NoReturn:
        self.fill(**{slot: None})
        intent, slots = self.command.intent, dict(self.command.slots)
        ids = [figure.id for figure in options]
        raise Asking(Pending(kind="target", intent=intent, slots=slots, line=line, slot=slot, options=ids))

    def confirm(self, line: str, **if_no: Slot) -> None:
        """Returns only once somebody has said yes."""
        if not self.confirmed:
            self.ask("confirm", line, **if_no)


Handler = Callable[[Play], None]
