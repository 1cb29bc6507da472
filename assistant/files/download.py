"""Named files from a Hugging Face repository. This is the only module that uses the network.

Files go to the standard Hugging Face cache, which gives each its name only once it is whole. A set counts
as present only when all of its files are, so an interruption never leaves half a model in use.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from assistant.errors import BordvennError, cause_of
from assistant.files.progress import Progress, ProgressBar, Step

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


def download(repository: str, files: Sequence[str], progress: Progress | None = None) -> Path:
    """The folder that holds all of `files`. Progress goes to a bar, unless it is asked for."""
    if folder := downloaded(repository, files):
        return folder
    from huggingface_hub import hf_hub_download

    progress, label = progress or ProgressBar(), f"Henter {repository}"
    try:
        sizes = _sizes(repository, files)
        for index, name in enumerate(files):
            start = Step(label, sum(sizes[:index]), sum(sizes))
            progress(start)
            hf_hub_download(repository, name, tqdm_class=_reporting(progress, start))
        progress(Step(label, sum(sizes), sum(sizes)))
    # The HTTP client's errors share no base class with the hub's, and differ between its versions.
    except Exception as error:
        raise _failure(repository, error) from error
    if folder := downloaded(repository, files):
        return folder
    raise DownloadFailed(repository, "modellen ble endret underveis. Prøv igjen.")


def _sizes(repository: str, files: Sequence[str]) -> list[int]:
    """Fails at once where a download would retry for minutes, and before anything large is fetched."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    return [get_hf_file_metadata(hf_hub_url(repository, name)).size or 0 for name in files]


def _reporting(progress: Progress, start: Step) -> Any:
    """The hub reports only to a tqdm class, so this is one that draws nothing."""
    from tqdm import tqdm

    def begin(bar: Any, **options: Any) -> None:
        tqdm.__init__(bar, total=options.get("total"), initial=options.get("initial", 0), disable=True)

    def update(bar: Any, count: float = 1) -> None:
        bar.n += count
        progress(Step(start.label, min(start.done + int(bar.n), start.total), start.total))

    return type("Reporting", (tqdm,), {"__init__": begin, "update": update})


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
        return DownloadFailed(repository, f"filen kunne ikke lagres ({cause_of(error)}).")
    return DownloadFailed(repository, "ingen kontakt med tjeneren. Sjekk nettet, og prøv igjen.")
