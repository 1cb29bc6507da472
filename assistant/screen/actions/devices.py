"""Pairing a tablet or a phone, and withdrawing a pairing."""

from typing import Annotated, Any, Protocol

import segno
from pydantic import StringConstraints

from assistant.errors import BordvennError
from assistant.games.plug import Role, Viewer
from assistant.home import pairings
from assistant.home.belonging import belongs_to, pair_player
from assistant.home.host import Host
from assistant.screen.address import Address
from assistant.screen.connection import Connections

_Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=80)]


class Network(Protocol):
    def open_home_network(self) -> Address: ...


class Devices:
    def __init__(self, host: Host, network: Network, connections: Connections) -> None:
        self._host = host
        self._network = network
        self._connections = connections

    def overview(self) -> dict[str, Any]:
        connected, remote = self._connections.pairings(), self._host.remote
        return {
            "players": remote.players() if remote else (),
            "devices": [
                {
                    **each.model_dump(include={"id", "role", "player"}),
                    "is_connected": each.id in connected,
                    "is_elsewhere": remote is not None and not belongs_to(each, remote.whereabouts),
                }
                for each in pairings.list_pairings()
            ],
        }

    def pair(self, role: Role, player: _Name = "") -> str:
        if role is not Role.PLAYER:
            self._network.open_home_network()
            return pairings.pair(Viewer(role)).id
        remote = self._host.remote
        if remote is None or player not in remote.players():
            raise BordvennError("Velg en av spillerne som er med i spillet nå.")
        self._network.open_home_network()
        return pair_player(player, remote.whereabouts).id

    def code(self, device: str) -> dict[str, Any]:
        pairing = next((each for each in pairings.list_pairings() if each.id == device), None)
        if pairing is None:
            raise BordvennError("Denne enheten er koblet fra.")
        url = self._network.open_home_network().url(pairing.key)
        return {"url": url, "picture": segno.make_qr(url).svg_data_uri(light="white", omitsize=True)}

    def withdraw(self, device: str) -> None:
        pairings.withdraw(device)
        self._connections.drop(device)
