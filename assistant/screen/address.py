"""Where the page can be reached."""

import io
import os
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

    def url(self, key: str | None = None) -> str:
        """A key, a pairing's or the leader's, comes at the start of the path."""
        return f"http://{self.host}:{self.port}/" + (f"{key}/" if key else "")

    def is_own(self, host_header: str) -> bool:
        """False for any other name, since a foreign site can point its own name at this machine."""
        name, _, port = host_header.lower().partition(":")
        return name in (self.host, LOOPBACK, "localhost") and (port or "80") == str(self.port)


def terminal_code(url: str) -> str:
    code = io.StringIO()
    segno.make_qr(url).terminal(code, compact=True, border=2)
    return code.getvalue()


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
