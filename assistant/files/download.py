"""Named files from a Hugging Face repository. This is the only module that uses the network.

Files go to the standard Hugging Face cache, which gives each its name only once it is whole. A set counts
as present only when all of its files are, so an interruption never leaves half a model in use.
"""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from assistant.errors import BordvennError

_NOT_FOR_US = (401, 403, 404, 451)


class DownloadFailed(BordvennError):
    """`refused` tells a server that said no from one that could not be reached."""

    def __init__(self, repository: str, cause: str, *, refused: bool = False) -> None:
        super().__init__(f"Fikk ikke hentet {repository}: {cause}")
        self.refused = refused


def downloaded(repository: str, files: Sequence[str]) -> Path | None:
    """The folder that holds all of `files` under their own names, or None. Never uses the network."""
    from huggingface_hub.constants import HF_HUB_CACHE

    # Any revision will do: fetching a second voice from a newer one must not hide the first.
    revisions = Path(HF_HUB_CACHE, f"models--{repository.replace('/', '--')}", "snapshots").glob("*")
    whole = [folder for folder in revisions if all((folder / name).is_file() for name in files)]
    return max(whole, key=lambda folder: folder.stat().st_mtime, default=None)


def download(repository: str, files: Sequence[str]) -> Path:
    """The folder that holds all of `files`, fetching what is missing with a bar on standard error."""
    if folder := downloaded(repository, files):
        return folder
    from huggingface_hub import hf_hub_download

    try:
        _ask_for(repository, files)
        print(f"Henter {repository} …", file=sys.stderr)
        for name in files:
            hf_hub_download(repository, name, tqdm_class=_progress_bar())
    # The HTTP client's errors share no base class with the hub's, and differ between its versions.
    except Exception as error:
        raise _failure(repository, error) from error
    if folder := downloaded(repository, files):
        return folder
    raise DownloadFailed(repository, "modellen ble endret underveis. Prøv igjen.")


def _ask_for(repository: str, files: Sequence[str]) -> None:
    """Fails at once where a download would retry for minutes, and before anything large is fetched."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    for name in files:
        get_hf_file_metadata(hf_hub_url(repository, name))


def _progress_bar() -> Any:
    """The hub's own bar hides when standard error is not a terminal, and a long silence looks like a hang."""
    from tqdm import tqdm

    def start(bar: Any, **options: Any) -> None:
        shown = {name: options[name] for name in ("desc", "total", "initial") if name in options}
        tqdm.__init__(bar, unit="B", unit_scale=True, mininterval=0.1 if sys.stderr.isatty() else 5, **shown)

    return type("ProgressBar", (tqdm,), {"__init__": start})


def _failure(repository: str, error: Exception) -> DownloadFailed:
    from huggingface_hub.errors import HFValidationError

    status = getattr(getattr(error, "response", None), "status_code", None)
    if status in _NOT_FOR_US:
        return DownloadFailed(repository, f"den er ikke tilgjengelig herfra (HTTP {status}).", refused=True)
    if isinstance(error, HFValidationError):
        return DownloadFailed(repository, "navnet må ha formen «eier/modell».", refused=True)
    if status:
        return DownloadFailed(repository, f"tjeneren har problemer (HTTP {status}). Prøv igjen senere.")
    if isinstance(error, OSError) and error.strerror and not isinstance(error, ConnectionError):
        return DownloadFailed(repository, f"filen kunne ikke lagres ({error.strerror}).")
    return DownloadFailed(repository, "ingen kontakt med tjeneren. Sjekk nettet, og prøv igjen.")
