"""Where bookmarks are kept, and which booklet each is for."""

import shutil
from pathlib import Path

from pydantic import BaseModel, ValidationError

from assistant.files.places import data_folder
from assistant.files.writing import write_file
from assistant.home.shelf import StoredBooklet, booklet_with
from assistant.table.saved_game import sole_use

_LABEL = "booklet.json"


class BookmarkLabel(BaseModel):
    """Says which booklet the bookmark beside it is for."""

    path: Path
    digest: str
    # The least checksums of its paragraphs, which a mended copy mostly shares.
    sample: list[int]
    # The booklet's id, if it is on the shelf. Its file and all its text may change, but not this.
    shelved: str | None = None

    def store(self, folder: Path) -> None:
        write_file(folder / _LABEL, self.model_dump_json().encode(), private=True)


def bookmarks_folder(save: Path | None = None) -> Path:
    return (save or data_folder()) / "booklets"


def label_in(folder: Path) -> BookmarkLabel | None:
    """A bookmark from 0.1.0 has none."""
    try:
        label = BookmarkLabel.model_validate_json((folder / _LABEL).read_bytes())
    except (OSError, ValidationError):
        return None
    label.shelved = label.shelved or shelved_as(label.path)
    return label


def shelved_as(path: Path) -> str | None:
    booklet = booklet_with(path)
    return booklet.id if booklet else None


def bookmarks_in(booklet: StoredBooklet) -> list[Path]:
    folders = bookmarks_folder().glob("*")
    return [folder for folder in folders if (label := label_in(folder)) and label.shelved == booklet.id]


def forget_bookmarks(booklet: StoredBooklet) -> None:
    for folder in bookmarks_in(booklet):
        # Refuses if another Bordvenn is reading it. Windows cannot delete a lock that is held.
        with sole_use(folder):
            pass
        shutil.rmtree(folder)
