"""The page's hold on a running loop."""

from collections.abc import Callable
from functools import partial

from assistant.games.plug import Audience
from assistant.table.live.loop import Loop
from assistant.table.remote import Snapshot
from assistant.table.tap import Tap


class RemoteControl:
    """Make it on the game's thread. Snapshots are taken there too, so the page never touches the table."""

    def __init__(self, loop: Loop, hold: Callable[[bool], None] | None) -> None:
        """`hold` works the talk button, if there is a microphone."""
        self._loop = loop
        self._hold = hold
        self._watchers: list[Callable[[], None]] = []
        self._refresh()
        loop.watch(self._refresh)

    def snapshot(self, audience: Audience) -> Snapshot:
        return self._snapshots[audience]

    def watch(self, changed: Callable[[], None]) -> None:
        self._watchers.append(changed)

    def tap(self, tap: Tap) -> None:
        self._loop.tap(tap)

    def hold_to_talk(self, held: bool) -> None:
        if self._hold:
            self._loop.post(partial(self._hold, held))

    def _refresh(self) -> None:
        self._snapshots = {audience: self._take(audience) for audience in Audience}
        for changed in self._watchers:
            changed()

    def _take(self, audience: Audience) -> Snapshot:
        loop, table = self._loop, self._loop.table
        return Snapshot(
            game=table.game.name,
            view=table.view(audience),
            question=table.question,
            paused=table.paused,
            mode=table.listening,
            listening=loop.listening,
            speaking=loop.speaking,
            heard=loop.heard,
            sentence=loop.sentence,
            question_id=table.question_id,
        )
