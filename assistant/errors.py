"""Faults that a person can do something about."""

from pathlib import Path


class BordvennError(Exception):
    """The message is for the user: Bokmål, naming the cause and what to do."""


class FileFault(BordvennError):
    """A fault in a file, with the line when it is known."""

    def __init__(self, path: Path, cause: str, line: int | None = None) -> None:
        super().__init__(f"{path}:{line}: {cause}" if line else f"{path}: {cause}")
        self.path = path
        self.cause = cause
        self.line = line


class UnfitModel(BordvennError):
    """A recogniser's weights cannot be run our way, however often it is tried."""


def for_people(error: Exception) -> str:
    """One sentence for the page, where the names of this machine's folders would mean nothing."""
    if isinstance(error, FileFault):
        where = f"Linje {error.line} i {error.path.name}: " if error.line else ""
        return where + error.cause[:1].upper() + error.cause[1:]
    if isinstance(error, BordvennError):
        return str(error)
    if isinstance(error, OSError):
        return f"Systemfeil: {error.strerror or error}"
    return f"Uventet feil i Bordvenn: {error!r}"
