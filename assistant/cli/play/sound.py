"""Sets up the voice, the recogniser and the devices that the options ask for.

Every import of sound is late, so that muted typed play starts at once.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from threading import Thread
from typing import TYPE_CHECKING

from assistant.audio.devices import Kind, NoDevice, find_device
from assistant.errors import BordvennError
from assistant.table.live.loop import Loop
from assistant.table.live.speech import Muted, Speech
from assistant.table.settings import Settings

if TYPE_CHECKING:
    from assistant.audio.player import Player
    from assistant.audio.source import Source
    from assistant.hearing.recogniser import Recogniser
    from assistant.listening.listener import Listener
    from assistant.table.live.guarded_voice import GuardedVoice

# Only a listener that is stuck waits this out. A slow one must be let finish.
_CLOSE_SECONDS = 120.0
_WITHOUT = {
    Kind.MICROPHONE: "Du kan skrive kommandoene i stedet.",
    Kind.SPEAKER: "Svarene vises bare som tekst.",
}


def has_microphone(name: str | None) -> bool:
    try:
        find_device(Kind.MICROPHONE, name)
    except NoDevice:
        return False
    return True


class SoundSystem:
    """A missing microphone or speaker is explained, and the game goes on without it."""

    def __init__(
        self,
        arguments: argparse.Namespace,
        settings: Settings,
        recognisers: Callable[[str, str | None], Recogniser],
        note: Callable[[str], None],
        stack: ExitStack,
    ) -> None:
        self._arguments = arguments
        self._settings = settings
        self._note = note
        self._stack = stack
        self._player: Player | None = None
        self._threads: list[Thread] = []
        stack.callback(self._let_listening_end)
        self._check_recordings()
        is_live = not arguments.audio and not arguments.typed
        self._has_microphone = is_live and self._finds(Kind.MICROPHONE, settings.microphone)
        # First, since the first start fetches the voice along with the recogniser.
        listens = self._has_microphone or arguments.audio
        self._recogniser = recognisers(settings.engine, settings.model) if listens else None
        self.speech = self._choose_speech()

    def connect(self, loop: Loop) -> Listener | None:
        """Sound begins to flow. Gives the listener if there is a live microphone."""
        if not self._recogniser and not self._player:
            return None
        from assistant.audio.source import recordings

        if not self._arguments.audio:
            source = self._open_devices(loop)
            return self._listen(loop, source, then_end=False) if source else None
        if self._player:
            self._open_devices(loop)
        if loop.table.listening == "button":
            self._note("Med --listen button blir ingenting hørt i opptak, for ingen trykker på knappen.")
        self._listen(loop, loop.paced(recordings(self._arguments.audio)), then_end=True)
        return None

    def _listen(self, loop: Loop, source: Source, then_end: bool) -> Listener | None:
        from assistant.listening.listener import Listener
        from assistant.table.live.voice_input import VoiceInput

        if not self._recogniser:
            return None
        listener = Listener(VoiceInput(loop), self._recogniser, self._note)
        self._threads.append(loop.start_worker(partial(listener.listen, source), then_end))
        return listener

    def _open_devices(self, loop: Loop) -> Source | None:
        from assistant.audio.duplex import Duplex
        from assistant.audio.player import Player

        names = self._settings.microphone, self._settings.speaker
        devices = Duplex(*names, self._player or Player(), partial(_announce_device, loop))
        self._stack.callback(devices.close)

        def opens(kind: Kind) -> bool:
            return self._works(kind, partial(devices.open, kind))

        listens = self._has_microphone and opens(Kind.MICROPHONE)
        if self._player:
            opens(Kind.SPEAKER)
        return devices.capture if listens else None

    def _let_listening_end(self) -> None:
        # If the recogniser is still running when Python exits, the process aborts.
        for thread in self._threads:
            thread.join(_CLOSE_SECONDS)

    def _check_recordings(self) -> None:
        if self._arguments.audio:
            from assistant.audio.files import check_sound

            for path in self._arguments.audio:
                check_sound(path)

    def _choose_speech(self) -> Speech:
        if self._arguments.speak_to:
            from assistant.table.live.spoken_to_files import SpokenToFiles

            return SpokenToFiles(self._load_voice(), self._arguments.speak_to)
        if self._arguments.mute or not self._finds(Kind.SPEAKER, self._settings.speaker):
            return Muted()
        from assistant.audio.player import Player
        from assistant.table.live.spoken_aloud import SpokenAloud

        try:
            voice = self._load_voice()
        except BordvennError as fault:
            if self._arguments.voice:
                raise
            self._note(f"{fault} {_WITHOUT[Kind.SPEAKER]}")
            return Muted()
        self._player = Player()
        return SpokenAloud(voice, self._player)

    def _load_voice(self) -> GuardedVoice:
        from assistant.table.live.guarded_voice import GuardedVoice
        from assistant.voice.catalogue import fetch_default_voices
        from assistant.voice.engines import load_narrator

        if not self._settings.voice and not self._recogniser:
            fetch_default_voices(self._note)
        narrator = load_narrator(self._settings.voice, self._settings.cast, self._note)
        voice = GuardedVoice(narrator, self._note)
        self._stack.callback(voice.close)
        self._note(f"Stemme: {narrator.name}")
        return voice

    def _finds(self, kind: Kind, name: str | None) -> bool:
        return self._works(kind, lambda: find_device(kind, name))

    def _works(self, kind: Kind, attempt: Callable[[], object]) -> bool:
        try:
            attempt()
        except NoDevice as fault:
            self._note(f"{fault} {_WITHOUT[kind]}")
            return False
        return True


def _announce_device(loop: Loop, kind: Kind, works: bool) -> None:
    """From any thread."""
    if kind is Kind.SPEAKER:
        loop.notify("speaker_back" if works else "speaker_lost")
    elif works:
        loop.notify("microphone_back")
    else:
        loop.post(partial(loop.set_listening, False))
        loop.notify("microphone_lost")
