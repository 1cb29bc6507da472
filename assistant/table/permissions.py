"""What a device may do. A tap is judged by what it leads to, and not by what it is called."""

from dataclasses import dataclass
from random import Random
from typing import Generic

from assistant.games.plug import LEADER, Game, Refusal, Role, StateT, Step, Viewer
from assistant.language.command import Command
from assistant.table.checkpoint import Checkpoint
from assistant.table.result import CommandResult
from assistant.table.session import Session
from assistant.telling.events import Event, event


@dataclass(frozen=True)
class Tapper:
    """The game's commands are judged by the view that was tapped, and the machine's by the device's role."""

    viewer: Viewer
    # The leader's device may be showing the table's view.
    is_leaders_device: bool = False


class Barred(Exception):
    """Not this device's to do. Nothing changes, and only that device is told."""

    def __init__(self, why: Event) -> None:
        super().__init__(why)
        self.why = why


class Permissions(Generic[StateT]):
    """Each method raises Barred. With no tapper, as for what is said or typed, all is allowed."""

    def __init__(self, game: Game[StateT], tapper: Tapper | None = None) -> None:
        self._game = game
        self._tapper = tapper

    def apply(self, state: StateT, command: Command, dice: Random) -> Step[StateT]:
        """The game's own `apply`, with the command checked both as it was given and as it was completed."""
        self._check(state, command, "not_yours")
        try:
            step = self._game.apply(state, command, dice)
        except Refusal as refusal:
            # Why the rules refuse may itself be somebody's secret.
            self._check(state, refusal.command or command, "not_yours")
            raise
        self._check(state, step.command, "not_yours")
        return step

    def check_undo(self, left: Checkpoint[StateT], earlier: Checkpoint[StateT]) -> None:
        """A device takes back only what it could have done."""
        if self._tapper and left.command:
            command = Command.from_json(left.command)
            if command.intent == "confirm_new_game" and self._tapper.viewer.role is Role.PLAYER:
                raise Barred(event("leaders_alone"))
            self._check(earlier.state, command, "not_yours_to_undo")

    def check_new_game(self) -> None:
        if self._tapper and self._tapper.viewer != LEADER:
            raise Barred(event("new_game_needs_the_words"))

    def check_effect(self, before: Session[StateT], result: CommandResult[StateT]) -> None:
        """What the table's own commands do beyond the game."""
        tapper, after = self._tapper, result.session
        if tapper is None or tapper.viewer == LEADER or tapper.is_leaders_device:
            return
        if after.settings != before.settings:
            raise Barred(event("leaders_settings"))
        opens_the_screen = result.command is not None and result.command.intent == "show_screen"
        if opens_the_screen or (after.stack.wants_new_game and tapper.viewer.role is Role.PLAYER):
            raise Barred(event("leaders_alone"))

    def _check(self, state: StateT, command: Command, line: str) -> None:
        if self._tapper is None or self._game.may_tap(state, self._tapper.viewer, command):
            return
        players = self._game.players(state)
        owners = [name for name in players if self._game.may_tap(state, Viewer(Role.PLAYER, name), command)]
        raise Barred(event(line, owners=(*owners, event("the_leader"))))
