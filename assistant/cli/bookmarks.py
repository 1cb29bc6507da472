"""Finds the bookmark that belongs to a booklet, though its file may have been moved or mended."""

import hashlib
import zlib
from itertools import count
from pathlib import Path

from assistant.games.reader.bookmark import ALIKE, Bookmark, found_again, shares
from assistant.games.reader.game import Reader
from assistant.home.bookmarks import BookmarkLabel, bookmarks_folder, label_in, shelved_as
from assistant.story.booklet.booklet import Booklet
from assistant.table.checkpoint import Checkpoint
from assistant.table.journal import MemoryJournal
from assistant.table.retelling import retelling
from assistant.table.saved_game import SavedGame, sole_use

_SAMPLE_SIZE = 64
_JOURNAL = f"{Reader.name}.jsonl"


def bookmark_folder(booklet: Booklet, path: Path, save: Path | None) -> Path:
    """The folder of this booklet's own bookmark, which is made to agree with the text as it is now."""
    shelf = bookmarks_folder(save)
    reader, label = Reader(booklet), _label(booklet, path)
    folders = [*([save] if save else []), *sorted(shelf.glob("*"))]
    likeness = {each: _likeness(each, label, reader) for each in folders if (each / _JOURNAL).exists()}
    if any(likeness.values()):
        folder = max(likeness, key=likeness.__getitem__)
    else:
        fresh = (shelf / f"{label.digest[:16]}-{number}" for number in count(1))
        folder = save if save and save not in likeness else next(new for new in fresh if new not in likeness)
    with sole_use(folder):
        before = label_in(folder)
        if moments := [*SavedGame(folder / _JOURNAL, reader, read_only=True).newest_first()]:
            state, told = moments[0].state, moments[0].narration
            # A section may now be read as several, and only how far the voice got shows which is meant.
            exact = found_again(reader.book, state, told.sentences, told.position)
            is_mended = before and before.digest != label.digest
            may_hold_secrets = any(each.state.reads_secrets for each in moments)
            if is_mended or may_hold_secrets or exact != found_again(reader.book, state, told.sentences):
                _begin_anew(folder, reader, moments[0].model_copy(update={"state": exact}))
        # Last, so that a crash cannot leave the old text under the new label.
        label.shelved = label.shelved or (before.shelved if before else None)
        label.store(folder)
    return folder


def _label(booklet: Booklet, path: Path) -> BookmarkLabel:
    texts = [f"{section.title}\n{section.text}" for section in booklet.sections]
    lines = {line for section in booklet.sections for line in section.text.split("\n") if line}
    sums = sorted(zlib.crc32(line.encode(errors="replace")) for line in lines)
    digest = hashlib.sha256("\n".join(texts).encode(errors="replace")).hexdigest()
    return BookmarkLabel(
        path=path.resolve(), digest=digest, sample=sums[:_SAMPLE_SIZE], shelved=shelved_as(path)
    )


def _likeness(folder: Path, label: BookmarkLabel, reader: Reader) -> float:
    """0 for another booklet's bookmark."""
    if not (other := label_in(folder)):
        # A bookmark from 0.1.0 has no label. The sentences last read show whose it is.
        moment = _last_moment(folder, reader)
        share = max(shares(moment.narration.sentences, reader.book.booklet)) if moment else 0
        return share / 2 if share > ALIKE else 0
    if label.shelved and other.shelved:
        return 5 if label.shelved == other.shelved else 0
    if other.digest == label.digest:
        return 3 + (other.path == label.path)
    shared = len(set(other.sample) & set(label.sample)) / max(len(other.sample), 1)
    if other.path == label.path:
        return 1 + shared if shared else 0
    return shared if shared >= 0.5 and not other.path.exists() else 0


def _last_moment(folder: Path, reader: Reader) -> Checkpoint[Bookmark] | None:
    return next(SavedGame(folder / _JOURNAL, reader, read_only=True).newest_first(), None)


def _begin_anew(folder: Path, reader: Reader, moment: Checkpoint[Bookmark]) -> None:
    """With no steps before it, since those hold the text as it was read then."""
    fresh = folder / f"{_JOURNAL}.ny"
    fresh.unlink(missing_ok=True)
    journal = retelling(MemoryJournal[Bookmark](), reader)
    journal.append(moment.model_copy(update={"depth": 0, "command": None}))
    SavedGame(fresh, reader).append(next(journal.newest_first()))
    fresh.replace(folder / _JOURNAL)
