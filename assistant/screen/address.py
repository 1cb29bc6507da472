"""Where the page can be reached, and who may reach it."""

import io
import os
import secrets
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import segno

from assistant.errors import BordvennError

LOOPBACK = "127.0.0.1"
LAN_VARIABLE = "BORDVENN_LAN_ADDRESS"

# Likeliest first: home routers mostly hand out the first, and VPNs and containers the others.
_HOME_NETWORKS = (IPv4Network("192.168.0.0/16"), IPv4Network("10.0.0.0/8"), IPv4Network("172.16.0.0/12"))


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    # Every path starts with it. None when only this machine can connect.
    token: str | None = None

    @property
    def root(self) -> str:
        return f"/{self.token}/" if self.token else "/"

    @property
    def url(self) -> str:
        return f"http://{self.host}:{self.port}{self.root}"

    @property
    def announcement(self) -> str:
        if not self.token:
            return f"Skjermen er klar: {self.url}"
        code = io.StringIO()
        segno.make_qr(self.url).terminal(code, compact=True, border=2)
        return f"Skann koden med nettbrettet, eller åpne {self.url}\n{code.getvalue()}"

    def is_own(self, host_header: str) -> bool:
        """False for any other name, since a foreign site can point its own name at this machine."""
        name, _, port = host_header.lower().partition(":")
        return name in (self.host, LOOPBACK, "localhost") and (port or "80") == str(self.port)

    def admits(self, path: str) -> bool:
        return secrets.compare_digest(path[: len(self.root)].encode(errors="replace"), self.root.encode())


def new_token() -> str:
    return secrets.token_urlsafe(16)


def home_address() -> str:
    """This machine on the home network; never an address that the internet can reach."""
    if chosen := os.environ.get(LAN_VARIABLE):
        return _checked(chosen)
    own = [
        IPv4Address(entry.ip)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    for network in _HOME_NETWORKS:
        for address in own:
            if address in network:
                return str(address)
    raise BordvennError("Fant ikke noe hjemmenett. Koble maskinen til det samme nettet som nettbrettet.")


def _checked(chosen: str) -> str:
    try:
        address = IPv4Address(chosen)
    except ValueError:
        raise BordvennError(f"{LAN_VARIABLE} må være en adresse som 192.168.1.20, ikke «{chosen}».") from None
    if not (address.is_loopback or any(address in network for network in _HOME_NETWORKS)):
        raise BordvennError(f"{LAN_VARIABLE} må være en adresse på hjemmenettet, og det er ikke {chosen}.")
    return str(address)
