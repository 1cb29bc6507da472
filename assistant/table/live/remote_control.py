"""The page's hold on a running loop."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from assistant.games.plug import LEADER, TABLE, Role, Viewer
from assistant.table.live.loop import Loop
from assistant.table.remote import Snapshot, Tap
from assistant.telling.script import speaker_of


class RemoteControl:
    """Make it on the game's thread. Snapshots are taken there too, so the page never touches the table."""

    def __init__(self, loop: Loop, hold: Callable[[bool], None] | None) -> None:
        """`hold` works the talk button, if there is a microphone."""
        self.whereabouts = loop.table.whereabouts
        self._loop = loop
        self._hold = hold
        self._watchers: list[Callable[[], None]] = []
        self._refresh()
        loop.watch(self._refresh)

    def snapshot(self, viewer: Viewer) -> Snapshot:
        """A player who is not seated sees what the table sees."""
        snapshots = self._snapshots
        return snapshots.get(viewer) or replace(snapshots[TABLE], role=viewer.role, player=viewer.player)

    def players(self) -> Sequence[str]:
        return [viewer.player for viewer in self._snapshots if viewer.player]

    def watch(self, changed: Callable[[], None]) -> None:
        self._watchers.append(changed)

    def tap(self, tap: Tap) -> None:
        self._loop.tap(tap)

    def type_line(self, line: str) -> None:
        self._loop.try_post(partial(self._loop.type_line, line))

    def hold_to_talk(self, held: bool) -> None:
        if self._hold:
            self._loop.post(partial(self._hold, held))

    def _refresh(self) -> None:
        table = self._loop.table
        players = (Viewer(Role.PLAYER, name) for name in table.game.players(table.state))
        self._snapshots = {viewer: self._take(viewer) for viewer in (TABLE, LEADER, *players)}
        for changed in self._watchers:
            changed()

    def _take(self, viewer: Viewer) -> Snapshot:
        loop, table = self._loop, self._loop.table
        return Snapshot(
            game=table.game.name,
            view=table.view(viewer),
            question=table.question,
            paused=table.paused,
            mode=table.listening,
            listening=loop.listening,
            speaking=loop.speaking,
            heard=loop.heard,
            sentences=tuple({"text": str(each), "speaker": speaker_of(each)} for each in loop.sentences),
            reading=loop.reading if loop.speaking else None,
            question_id=table.question_id,
            microphone=self._hold is not None,
            wants_new_game=table.wants_new_game,
            is_own_question=table.is_own_question,
            role=viewer.role,
            player=viewer.player,
        )
