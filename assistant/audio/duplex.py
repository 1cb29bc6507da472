"""A microphone and a speaker on one sound card, wired so that we can tell our own sound from the room's."""

from collections.abc import Callable

from assistant.audio.capture import Capture
from assistant.audio.devices import Device, Kind
from assistant.audio.player import Player
from assistant.audio.sound_card import SoundCard
from assistant.audio.streams import Microphone, Speaker


class Duplex:
    """Sound comes in through `capture` and goes out through `player`."""

    def __init__(
        self,
        microphone: str | None,
        speaker: str | None,
        player: Player,
        changed: Callable[[Kind, bool], None] = lambda _kind, _works: None,
    ) -> None:
        """The devices are named as in the settings. `changed` is told when one is lost or comes back."""
        self.player = player
        self.capture = Capture()
        self.microphone = Microphone(microphone, self.capture)
        self.speaker = Speaker(speaker, player, self.capture)
        self._card = SoundCard(changed)

    def open(self, kind: Kind) -> Device:
        """Raises NoDevice."""
        return self._card.open(self.microphone if kind is Kind.MICROPHONE else self.speaker)

    def close(self) -> None:
        self.capture.close()
        self._card.close()
