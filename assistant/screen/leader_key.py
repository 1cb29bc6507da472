"""The key that gives a browser on this machine the leader's role, and the ways that it gets there."""

import hmac
import html
import secrets
from contextlib import suppress
from pathlib import Path

from assistant.errors import BordvennError
from assistant.files import places
from assistant.files.writing import sole_writer, write_file

KEY_LENGTH = 22
# The longest that browsers allow. Every visit with the key starts it anew.
COOKIE_SECONDS = 400 * 24 * 3600

_FORWARDING = """<!doctype html><html lang="nb"><meta charset="utf-8"><title>Bordvenn</title>
<meta http-equiv="refresh" content="0;url={url}"><p><a href="{url}">Åpne Bordvenn</a></p></html>"""


def leader_key() -> str:
    """The same at every start, so that an open tab or a bookmark keeps its role."""
    fresh, path = secrets.token_urlsafe(16), _folder() / "leader-key"
    # Where nothing can be kept, the key lasts for this run.
    with suppress(OSError, BordvennError), sole_writer(path):
        kept = path.read_bytes().strip() if path.exists() else b""
        if len(kept) == KEY_LENGTH and kept.translate(None, b"-_").isalnum():
            return kept.decode()
        write_file(path, fresh.encode())
    return fresh


def cookie_for(key: str, port: int) -> tuple[str, str]:
    """Its name and value. A browser hands its cookies to every port, so this one opens only its own."""
    return f"bordvenn-{port}", hmac.new(key.encode(), str(port).encode(), "sha256").hexdigest()


def is_same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def forwarding_file(url: str, port: int) -> Path:
    """A page that leads to `url`, for the browser to be started with: any account can read a command line."""
    # A browser that is a snap, as on Ubuntu, cannot read hidden folders.
    folder = Path.home() if (Path.home() / "snap").is_dir() else _folder()
    path = folder / f"bordvenn-{port}.html"
    write_file(path, _FORWARDING.format(url=html.escape(url)).encode(), private=True)
    return path.absolute()


def _folder() -> Path:
    return places.data_folder() / "devices"
