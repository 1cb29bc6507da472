"""The settings, the sound check and the models, and the leader's other errands."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from assistant.audio.devices import Kind, NoDevice, list_devices, rescan
from assistant.errors import BordvennError
from assistant.games.catalogue import playable_games
from assistant.home import parties
from assistant.home.host import Host, Phase
from assistant.home.losses import Losses, losses_with_party
from assistant.screen.connection import Connections
from assistant.table.settings import SPEEDS, VOLUMES, is_fit_wake_word, settings_model, store_settings
from assistant.telling.cast.casting import Cast

if TYPE_CHECKING:
    from assistant.home.sound_check import LevelMeter

_SAMPLE = "Hei! Jeg heter Bordvenn. «Og jeg er et snilt troll», sier trollet. Hører dere oss godt?"
_SYSTEM_VOICE = "system"


class SettingsScreen:
    def __init__(self, host: Host, connections: Connections) -> None:
        self._host = host
        self._connections = connections
        self._meter: LevelMeter | None = None
        host.watch(self._give_way)

    def overview(self) -> dict[str, Any]:
        from assistant.home.models import list_recognisers, list_voices

        return {
            "values": settings_model()().model_dump() | self._host.settings.model_dump(),
            "ranges": {"speed": SPEEDS, "volume": VOLUMES},
            "microphones": _device_names(Kind.MICROPHONE),
            "speakers": _device_names(Kind.SPEAKER),
            "voices": list_voices(),
            "recognisers": list_recognisers(),
            "games": [
                {"name": name, "title": game.title, "house_rules": game.house_rules}
                for name, game in playable_games().items()
            ],
            "parties": [party for party in parties.list_parties() if parties.party_files(party.name)],
        }

    def change(self, changes: dict[str, str | bool | float | None]) -> None:
        self._refuse_what_cannot_work(changes)
        try:
            checked = settings_model().model_validate(changes).model_dump(include=set(changes))
        except ValidationError:
            raise BordvennError("Denne verdien kan ikke brukes.") from None
        store_settings(checked)
        self._host.change_settings(checked)

    def find_devices(self) -> None:
        """For one that has just been plugged in."""
        self._host.rest()
        self.stop_listening()
        rescan()

    def level(self) -> float | None:
        from assistant.home.sound_check import LevelMeter

        if self._host.status.phase in (Phase.STARTING, Phase.PLAYING):
            raise BordvennError("Spillet bruker mikrofonen nå.")
        self._meter = self._meter or LevelMeter()
        return self._meter.level(self._host.settings.microphone)

    def start_listening(self) -> None:
        self._host.rest()

    def stop_listening(self) -> None:
        if self._meter:
            self._meter.close()

    def try_voice(self) -> None:
        from assistant.home.recordings import spoken
        from assistant.home.sound_check import play_aloud

        self._host.rest()
        play_aloud(spoken(Cast([_SAMPLE]).sentences(_SAMPLE), self._host.settings), self._host.settings)

    def fetch_defaults(self) -> None:
        self._host.fetch_models()

    def fetch(self, name: str) -> None:
        from assistant.home.models import fetch_recogniser, list_recognisers, list_voices
        from assistant.voice.catalogue import load_catalogue

        start = partial(self._host.jobs.start, f"model {name}", f"Henter {name}")
        if any(each.name == name for each in list_recognisers()):
            start(partial(fetch_recogniser, name))
        elif any(each.name == name for each in list_voices()):
            start(lambda _tell, progress: load_catalogue().fetch(name, progress))
        else:
            raise BordvennError("Denne modellen finnes ikke.")

    def losses(self, party: str) -> Losses:
        return losses_with_party(party)

    def delete_party(self, party: str) -> None:
        folder = parties.party_folder(party)
        if was_open := self._host.status.party == folder.name:
            self._host.close()
        for device in parties.delete_party(party):
            self._connections.drop(device)
        if was_open:
            self._host.switch_party(parties.chosen_party())

    def quit(self) -> None:
        self._host.quit()

    def _refuse_what_cannot_work(self, changes: dict[str, Any]) -> None:
        """A voice or a model may be a path in the file, but from the page it is one that is ready."""
        from assistant.home.models import list_recognisers, list_voices

        ready = {
            "voice": [_SYSTEM_VOICE, *(each.name for each in list_voices() if each.is_fetched)],
            "model": [each.name for each in list_recognisers() if each.is_fetched],
        }
        for setting, names in ready.items():
            if changes.get(setting) not in (None, *names):
                raise BordvennError("Hent modellen først.")
        if "wake_word" in changes and not is_fit_wake_word(str(changes["wake_word"])):
            raise BordvennError(
                "Vekkeordet må være ett ord på 4 til 30 bokstaver, og ikke et stygt ord. "
                f"Det er fortsatt «{self._host.settings.wake_word}»."
            )

    def _give_way(self) -> None:
        if self._host.status.phase is Phase.STARTING:
            self.stop_listening()


def _device_names(kind: Kind) -> list[str]:
    with suppress(NoDevice):
        return list(dict.fromkeys(device.name for device in list_devices(kind)))
    return []
