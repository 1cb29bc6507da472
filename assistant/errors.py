"""Faults that a person can do something about."""

import errno
from pathlib import Path

_SYSTEM_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: "disken er full",
    errno.EDQUOT: "disken er full",
    errno.EROFS: "disken er skrivebeskyttet",
    errno.EACCES: "du har ikke tilgang",
    errno.EPERM: "du har ikke tilgang",
    errno.ENOENT: "filen eller mappen finnes ikke",
    errno.EISDIR: "dette er en mappe, ikke en fil",
    errno.ENOTDIR: "en fil står der det skulle vært en mappe",
    errno.EEXIST: "en fil har allerede det navnet",
    errno.ENAMETOOLONG: "navnet er for langt",
}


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


def cause_of(error: OSError) -> str:
    """In Bokmål for the usual faults, and otherwise in the system's own words."""
    return _SYSTEM_CAUSES.get(error.errno) or error.strerror or str(error)


def for_people(error: Exception) -> str:
    """One sentence for the page, where the names of this machine's folders would mean nothing."""
    if isinstance(error, FileFault):
        where = f"Linje {error.line} i {error.path.name}: " if error.line else ""
        return where + error.cause[:1].upper() + error.cause[1:]
    if isinstance(error, BordvennError):
        return str(error)
    if isinstance(error, OSError):
        return f"Systemfeil: {cause_of(error)}."
    return f"Uventet feil i Bordvenn: {error!r}"
